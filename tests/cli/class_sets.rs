//! A teacher's jobs: named sheets, pictures, cut-outs and spelling words.

use std::collections::HashSet;

use serde_json::Value;

use crate::Desk;
use crate::pdf::Page;

const LIST: &str =
    "Year 2 Robins,,\nSurname,First name,Group\nFernández,Ana,A\nLee,Sam,C\nLee,Sam,b\nLi,Zoë,\n";
const PUPILS: [(&str, usize); 4] = [("Ana Fernández", 4), ("Sam Lee", 6), ("Sam Lee", 4), ("Zoë Li", 6)];

fn has(page: &Page, text: &str) -> bool {
    page.texts.iter().any(|it| it == text)
}

fn sorted(symbols: impl Iterator<Item = char>) -> String {
    let mut symbols = Vec::from_iter(symbols);
    symbols.sort();
    String::from_iter(symbols)
}

#[test]
fn each_pupil_gets_a_named_sheet_for_their_group_and_a_place_in_the_key() {
    let desk = Desk::new();
    desk.write("class.csv", LIST);
    let run = desk.ok("make --template class --names class.csv --record class.json -o class.pdf");
    assert!(run.err.contains("line 5: Sam Lee is in the list again"), "{}", run.err);
    for line in [
        "Read 4 names",
        "1 got 4x4 (step 1), as group A: Ana Fernández",
        "1 got 6x6 (step 3): Zoë Li",
        "line 1: \"Year 2 Robins\"",
    ] {
        assert!(run.err.contains(line), "{}", run.err);
    }
    let (sheets, key) = (desk.pdf("class.pdf"), desk.pdf("class-answers.pdf"));
    assert_eq!((sheets.pages.len(), key.pages.len()), (4, 1));
    for (page, (name, side)) in sheets.pages.iter().zip(PUPILS) {
        assert!(has(page, name), "{:?}", page.texts);
        assert_eq!(Vec::from_iter(page.grids.iter().map(|grid| grid.cells.len())), [side * side; 4]);
        let text = page.texts.join(" ");
        assert!(
            text.contains("empty squares")
                && !["Easy", "clues", "×", "steps"].iter().any(|it| text.contains(it))
        );
    }
    let named = key.pages[0].texts.iter().filter(|text| PUPILS.iter().any(|(name, _)| name == text));
    assert_eq!(Vec::from_iter(named), PUPILS.map(|(name, _)| name));
    let answers = &key.pages[0].grids;
    assert_eq!(HashSet::<_>::from_iter(answers.iter().map(|grid| &grid.cells)).len(), 16);
    assert_eq!(Vec::from_iter(answers.iter().map(|grid| grid.bold.clone())), sheets.puzzles());

    let record: Value = serde_json::from_slice(&desk.read("class.json")).unwrap();
    assert_eq!(record["sections"][3]["puzzles"][0]["name"], "Zoë Li");
    std::fs::remove_file(desk.path("class.csv")).unwrap();
    desk.ok("make --from class.json -o again.pdf");
    assert!(desk.read("again.pdf") == desk.read("class.pdf"));
    assert!(desk.read("again-answers.pdf") == desk.read("class-answers.pdf"));
}

#[test]
fn a_list_needs_no_template_and_shares_out_the_teachers_own_puzzles() {
    let desk = Desk::new();
    desk.write("class.txt", "Ana\nBen\n");
    let mine = desk.ok("generate --size 4 --count 6").out;
    desk.write("mine.txt", &mine);
    desk.ok("make --names class.txt --from mine.txt --header {name} -o class.pdf");
    let pdf = desk.pdf("class.pdf");
    assert_eq!(pdf.puzzles(), Vec::from_iter(mine.lines()));
    assert!(has(&pdf.pages[1], "Ben") && pdf.pages[1].grids.len() == 3 && !has(&pdf.pages[1], "Easy"));
}

#[test]
fn a_faulty_list_is_refused_with_its_fault() {
    let desk = Desk::new();
    desk.write("empty.csv", "Name,Group\n");
    desk.write("red.csv", "name,group\nAna,A\nBen,Red\n");
    desk.write("long.txt", (0..501).map(|number| format!("Pupil {number}\n")).collect::<String>());
    desk.refuses("make --names empty.csv", &["empty.csv has no names"]);
    desk.refuses("make --template class --names red.csv", &["red.csv, line 3", "\"Red\"", "Ben"]);
    desk.refuses("make --names red.csv --group blue", &["\"blue\""]);
    desk.refuses("make --names long.txt", &["limit of 500"]);
    desk.refuses("make --names red.csv --answers next", &["another's sheet"]);
    desk.refuses("make --names red.csv -o red.csv", &["inputs"]);
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/lists/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Makes a class set, and returns the name and the grid's side of each sheet, with what the command said.
fn sheets(desk: &Desk, flags: &str) -> (Vec<(String, u64)>, String) {
    let run = desk.ok(&format!("make --count 1 {flags} --record class.json -o class.pdf"));
    let record: Value = serde_json::from_slice(&desk.read("class.json")).unwrap();
    let puzzles = record["sections"].as_array().unwrap().iter().map(|section| &section["puzzles"][0]);
    let side = |puzzle: &Value| (puzzle["puzzle"].as_str().unwrap().len() as u64).isqrt();
    (puzzles.map(|it| (it["name"].as_str().unwrap().into(), side(it))).collect(), run.err)
}

#[test]
fn lists_as_teachers_keep_them_give_their_pupils_or_say_what_they_need() {
    // Each file, the flags without which it is refused, its pupils, and what is reported as passed over.
    let cases = [
        ("heading-word.txt", "", "Ana|Sam|Liam|Given|Zoë|Mo", ""),
        ("commas.txt", "--name-column each", "Ana|José|Zoë|Sam|Chloé|Liam|Mo|Jo", ""),
        ("two-columns.csv", "", "Sam|Liam|Ana|Zoë", "Boys|Girls"),
        ("group-lines.txt", "", "Ana Ruiz|Sam Lee|Zoë Hall|Mo Khan", "Group A|Group C"),
        (
            "two-surnames.csv",
            "--name-column Forename --name-column 'preferred surname'",
            "Sam Lee|Mo Hall",
            "",
        ),
        ("parents.csv", "--name-column Pupil", "Sam Lee|Ana Smith", ""),
        ("first-names.csv", "", "Marta Jo Quill|Theo Oakden", ""),
        ("gradebook.csv", "", "Quill, Marta|Oakden, Theo", "Points Possible"),
        ("footer.csv", "", "Sam Lee|Ana Smith", "Mrs Jones|Printed"),
        ("polish.txt", "--encoding windows-1250", "Łukasz Wąs|Zofia Żak", ""),
        ("old-mac.txt", "--encoding macintosh", "José|Zoë|Müller", ""),
        ("hidden.xlsx", "", "Marta Quill|Theo Oakden", "row 4, which is hidden"),
    ];
    let desk = Desk::new();
    for (file, flags, pupils, passed_over) in cases {
        desk.write("list", fixture(file));
        if let Some(flag) = flags.split_whitespace().next() {
            desk.refuses("make --template class --names list", &[flag]);
        }
        let (sheets, said) = sheets(&desk, &format!("--template class --names list {flags}"));
        assert_eq!(Vec::from_iter(sheets.into_iter().map(|(name, _)| name)).join("|"), pupils, "{file}");
        let (read, rest) = said.split_once("Passed over").unwrap_or((&said, ""));
        assert!(pupils.split('|').all(|name| read.contains(name)), "{file}: {said}");
        assert!(passed_over.split('|').all(|line| rest.contains(line)), "{file}: {said}");
    }
}

#[test]
fn a_list_is_corrected_by_flags_or_by_a_template() {
    let desk = Desk::new();
    desk.write("list.csv", b"Uczen,Kolor\n\xa3ukasz,Red\nPani Nowak,\nZofia,Blue\n");
    let flags = "--names list.csv --encoding windows-1250 --name-column uczen --group-column 2 --skip-rows 3";
    desk.refuses(
        &format!("make --template class {flags}"),
        &["\"Red\"", "--group-column none", "--group-as"],
    );
    let keys = "names = 'list.csv'\nencoding = 'windows-1250'\nname-column = ['uczen']\ngroup-column = 2\n\
                skip-rows = [3]\ngroup-as = ['Red=A', 'blue=9x9']\n";
    desk.write("mine.toml", keys.to_string() + &desk.ok("templates class").out);
    for flags in
        [&format!("--template class {flags} --group-as Red=A --group-as blue=9x9"), "--template mine.toml"]
    {
        assert_eq!(sheets(&desk, flags).0, [("Łukasz".into(), 4), ("Zofia".into(), 9)], "{flags}");
        desk.ok("make --from class.json -o again.pdf");
        assert!(desk.read("again.pdf") == desk.read("class.pdf"), "{flags}");
    }
}

#[test]
fn a_spanish_class_letter_is_not_taken_for_a_level() {
    let desk = Desk::new();
    desk.write("clase.csv", "Apellidos;Nombre;Grupo\nRuiz Gil;Ana;A\n");
    desk.refuses("make --template class --names clase.csv", &["--group-column none or --group-column 3"]);
    let sheets = |flags: &str| sheets(&desk, &format!("--names clase.csv {flags}")).0;
    assert_eq!(sheets("--template class --group-column none"), [("Ana Ruiz Gil".into(), 6)]);
    assert_eq!(sheets("--template class --group-column Grupo"), [("Ana Ruiz Gil".into(), 4)]);
}

#[test]
fn the_cut_outs_are_exactly_what_is_missing_at_the_cells_size() {
    for (flags, side) in [("--size 4 --pictures animals", 4), ("--size 6 --per-page 1", 6)] {
        let desk = Desk::new();
        desk.ok(&format!(
            "make {flags} --cut-outs --count 1 --difficulty easy --sheets --rules never -o a.pdf"
        ));
        let pdf = desk.pdf("a.pdf");
        let (grid, answer) = (&pdf.pages[0].grids[0], &pdf.pages[1].grids[0]);
        let missing = grid.cells.chars().zip(answer.cells.chars()).filter(|&(given, _)| given == '.');
        let length = grid.cell * side as f32;
        let is_past_the_grid = |x: f32, y: f32| x > grid.corner.0 + length || y < grid.corner.1 - length;
        let pieces =
            pdf.pages[0].glyphs.iter().filter(|it| it.size > 0.4 * grid.cell && is_past_the_grid(it.x, it.y));
        let pieces = Vec::from_iter(pieces);
        assert_eq!(sorted(pieces.iter().map(|it| it.character)), sorted(missing.map(|(_, symbol)| symbol)));
        let pitch = (pieces[1].x - pieces[0].x).hypot(pieces[1].y - pieces[0].y);
        assert!((pitch / grid.cell - 1.0).abs() < 0.03, "{flags}: {pitch}");
    }
}

#[test]
fn every_set_has_nine_pictures_that_its_key_shows() {
    let desk = Desk::new();
    let sets = ["animals", "fruit", "vehicles", "weather", "sports", "holidays"];
    desk.write("sets.toml", sets.map(|set| format!("[[section]]\npictures = '{set}'\ncount = 1\n")).concat());
    desk.ok("make --template sets.toml --sheets --new-page always --answers separate -o sets.pdf");
    let mut all = HashSet::new();
    for (page, (_, answer)) in desk.pdf("sets.pdf").pages.iter().zip(&desk.pdf("sets-answers.pdf").grids()[1])
    {
        let pictures = sorted(answer.cells.chars().take(9));
        assert!(page.texts.iter().any(|text| sorted(text.chars()) == pictures), "{pictures}");
        all.extend(pictures.chars());
    }
    assert_eq!(all.len(), 54);
    desk.refuses("make --pictures fruit --size 12", &["nine pictures"]);
    desk.refuses("make --pictures animal", &["\"animals\""]);
}

#[test]
fn a_folder_of_pictures_comes_from_the_disk_or_as_bytes() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("pets")).unwrap();
    let mut settings = sudokubook::Settings::new();
    for width in 1..=4 {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0h{width}v4H0z"/></svg>"#
        );
        desk.write(&format!("pets/{width}.svg"), &svg);
        settings = settings.with_file(format!("pets/{width}.svg"), svg.as_bytes());
    }
    desk.write("pets/notes.txt", "not a picture");
    desk.ok("make --pictures pets --size 4 --count 1 --seed 1 --record pets.json -o pets.pdf");
    for (key, value) in [("pictures", "pets"), ("size", "4"), ("count", "1"), ("seed", "1")] {
        settings = settings.set(key, value).unwrap();
    }
    let book = sudokubook::Book::new(&settings, &()).unwrap();
    assert!(book.pdf().unwrap() == desk.read("pets.pdf"));
    let answers = book.drawings(sudokubook::Part::Pages, &()).unwrap().svg(book.pages() - 1).unwrap();
    assert_eq!(answers.matches("<use ").count(), 16);
    desk.refuses("make --pictures pets --size 6", &["needs 6 pictures", "has 4", "notes.txt"]);
    std::fs::copy(desk.path("pets/4.svg"), desk.path("pets/0.svg")).unwrap();
    desk.ok("make --from pets.json -o again.pdf");
    assert!(desk.read("again.pdf") == desk.read("pets.pdf"));
}

#[test]
fn each_puzzle_spells_its_word_and_the_other_words_are_named() {
    let desk = Desk::new();
    desk.write("words.txt", "cart\napple\nplanet\nhouse\nmilk\n");
    let run = desk.ok("make --template worksheet --words words.txt --record words.json -o words.pdf");
    assert!(
        run.err.contains("\"apple\" has the letter P twice") && run.err.contains("\"house\" has 5 letters")
    );
    let answers = desk.pdf("words-answers.pdf");
    assert_eq!(answers.grids()[1].len(), 3);
    for ((_, grid), word) in answers.grids()[1].iter().zip(["CART", "MILK", "PLANET"]) {
        assert!(grid.cells.as_bytes().chunks(word.len()).any(|row| row == word.as_bytes()), "{word}");
    }
    assert!(has(&desk.pdf("words.pdf").pages[0], "Letters: A C R T"));
    desk.refuses("make --words words.txt --size 9", &["no word of words.txt", "\"planet\""]);
    desk.refuses("make --words words.txt --size 4 --count 3", &["3 puzzles", "has 2"]);
    std::fs::remove_file(desk.path("words.txt")).unwrap();
    desk.ok("make --from words.json -o again.pdf");
    assert!(desk.read("again.pdf") == desk.read("words.pdf"));
}

#[test]
fn no_puzzle_has_the_examples_solution_while_others_remain() {
    let desk = Desk::new();
    desk.ok("make --seed 1 --size 4 --count 287 --difficulty easy --record book.json");
    let example = "2143432112343412";
    assert!(desk.pdf("sudoku.pdf").pages.iter().flat_map(|page| &page.texts).any(|text| text == example));
    assert!(!desk.ok("solve book.json").out.contains(example));
}
