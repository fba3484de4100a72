#!/usr/bin/env bash
# Makes every picture of the manual and the README. It needs ImageMagick and poppler.
# It builds the command and the browser page, unless SUDOKUBOOK and SUDOKUBOOK_PAGE give their full paths.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
sudokubook() { ${SUDOKUBOOK:-cargo run --quiet --release --} "$@"; }
small=(-resize 1000x +dither -colors 24 -strip -define png:exclude-chunks=date,time)

for template in $(sudokubook templates | cut -d' ' -f1); do
    cover=()
    if [ "$template" = paperback ]; then cover=(--cover "$scratch/cover.pdf" --title "Winter Sudoku"); fi
    sudokubook make --quiet --seed 1 --template "$template" "${cover[@]}" \
        -o "$scratch/$template.pdf" --preview "$scratch/preview.png"
    convert "$scratch/preview.png" "${small[@]}" "$template.png"
done

# strip PICTURE BOOK:PAGE... sets the pages side by side.
strip() {
    local pages=()
    for page in "${@:2}"; do
        pdftoppm -r 100 -f "${page#*:}" -l "${page#*:}" -png -singlefile "$scratch/${page%:*}.pdf" "$scratch/$page"
        pages+=("png:$scratch/$page.png")
    done
    convert "${pages[@]}" -bordercolor '#d1d1d1' -border 20 +append -resize 1400x +dither -colors 24 \
        -strip -define png:exclude-chunks=date,time "$1"
}
strip pages.png classic:1 classic:11 course:27 classic:28

for lang in en es; do
    for set in fruit animals vehicles; do
        sudokubook make --quiet --seed 1 --lang "$lang" --template worksheet --size 4 --pictures "$set" --cut-outs \
            -o "$scratch/$set-$lang.pdf"
    done
done
strip cut-outs.png fruit-en:1 animals-en:1 vehicles-en:1
strip cut-outs-es.png fruit-es:1 animals-es:1 vehicles-es:1

sudokubook export --quiet --seed 1 --template daily --start-date 2027-01-04 --end-date 2027-01-10 --answers next \
    --caption "{day} | {level}" --format png --dpi 150 -o "$scratch/series"
montage "$scratch"/series/puzzle-2027-01-0[579].png -tile 3x -geometry +30+16 png:- | convert - "${small[@]}" series.png

# sheet PICTURE KEY COLUMNS VALUE... has a puzzle for each value of the key. `width` may say how wide.
sheet() {
    local tiles=()
    for value in "${@:4}"; do
        sudokubook export --quiet --seed 1 --difficulty easy "--$2" "$value" --format png --dpi 150 \
            --width "${width:-80mm}" -o "$scratch/$2-$value"
        tiles+=(-label "$value" "$scratch/$2-$value"/puzzle*.png)
    done
    montage -pointsize 26 "${tiles[@]}" -tile "$3x" -geometry +24+16 png:- | convert - "${small[@]/1000x/1400x}" "$1"
}
sheet variants.png variant 5 samurai killer+diagonal consecutive kropki xv greater-than odd-even thermo arrow \
    renban whispers sandwich palindrome between region-sum quadruples little-killer skyscrapers x-sums frame
width=125mm sheet boards.png variant 4 twodoku gattai-3 butterfly flower sohei windmill samurai killer+samurai
sheet patterns.png pattern 6 heart star tree cat snowflake s

for look in elegant modern:teal playful:orange clear plain; do
    theme=${look%:*} color=()
    if [ "$theme" != "$look" ]; then color=(--color "${look#*:}"); fi
    sudokubook make --quiet --seed 1 --count 48 --title "Winter Sudoku" --theme "$theme" "${color[@]}" -o "$scratch/$theme.pdf"
    first=$(pdftotext "$scratch/$theme.pdf" - | awk -v RS='\f' '/Answer p/ && !seen++ { print NR }')
    last=$(pdfinfo "$scratch/$theme.pdf" | awk '/^Pages/ { print $2 }')
    strip "theme-$theme.png" "$theme:1" "$theme:$first" "$theme:$((first + 7))" "$theme:$((last - 1))"
done

# front DESIGN THEME COLOR TITLE FLAG... adds a cover to the sheet of all designs.
fronts=()
front() {
    sudokubook make --quiet --seed 1 --paper 6x9in --author "Your Name" --cover-design "$1" --theme "$2" \
        --cover-color "$3" --title "$4" "${@:5}" --cover "$scratch/$1-cover.pdf" -o "$scratch/inside.pdf"
    pdftoppm -r 100 -png -singlefile "$scratch/$1-cover.pdf" "$scratch/$1-cover"
    fronts+=("$scratch/$1-cover.png")
}
front count modern red "300 Sudoku Puzzles" --count 300 --style random
front closeup modern teal "Killer Sudoku" --variant killer --count 50 --difficulty easy,medium
front collage modern purple "Sudoku Variety" --template variety --paper 8x12in
front quiet elegant navy "A Quiet Hour of Sudoku"
front balloons playful blue "Sudoku for Children" --template kids
front frame elegant '#1b4538' "The Big Book of Sudoku" --volume 2
front rays playful orange "Holiday Sudoku"
front bands clear blue "Winter Sudoku" --template large-print --paper 8x12in
front discs modern navy "Coffee Break Sudoku"
front chequer plain green "Sudoku Every Day" --volume 3
montage "${fronts[@]}" -tile 5x -geometry 240x360+8+8 -background '#d1d1d1' png:- |
    convert - +dither -colors 255 -strip -define png:exclude-chunks=date,time png8:covers.png
sudokubook make --quiet --seed 1 --template ../../examples/lighthouse/book.toml -o "$scratch/inside.pdf" \
    --cover "$scratch/lighthouse.pdf" --record "$scratch/lighthouse.json"
pdftoppm -r 70 -png -singlefile "$scratch/lighthouse.pdf" "$scratch/lighthouse"
convert "$scratch/lighthouse.png" +dither -colors 128 -strip -define png:exclude-chunks=date,time lighthouse.png

(
    cd ../../web
    [ -n "${SUDOKUBOOK_PAGE:-}" ] || ./build
    rm -rf dist/screenshots
    source ./tools
    source ./browsers
    run_script screenshots
)
for shot in ../../web/dist/screenshots/*.png; do
    convert "$shot" -bordercolor '#d1d1d1' -border 1 +dither -colors 64 -strip -define png:exclude-chunks=date,time \
        "$(basename "$shot")"
done
