//! A cover's designs and its back, read from finished files.

use crate::Desk;
use crate::pdf::Pdf;

const SMALL: &str =
    "make --seed 1 --count 4 --difficulty easy --style random --paper a5 --cover c.pdf -o b.pdf";
const DESIGNS: [&str; 10] =
    ["count", "closeup", "collage", "quiet", "balloons", "frame", "rays", "bands", "discs", "chequer"];

fn text(pdf: &Pdf, page: usize) -> String {
    pdf.pages[page - 1].texts.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The greys of a front, 42 pixels wide.
fn thumbnail(desk: &Desk) -> Vec<u8> {
    let picture = desk.pdf("c.pdf").picture(1, 0.1);
    (0..picture.height)
        .flat_map(|y| (0..picture.width).map(move |x| (x, y)))
        .map(|(x, y)| picture.grey(x, y))
        .collect()
}

#[test]
fn any_two_designs_differ_in_a_thumbnail_of_one_theme_and_colour() {
    let desk = Desk::new();
    let thumbnails = DESIGNS.map(|design| {
        desk.ok(&format!("{SMALL} --theme plain --title 'Winter Sudoku' --cover-design {design}"));
        thumbnail(&desk)
    });
    for (place, one) in thumbnails.iter().enumerate() {
        for (other, name) in thumbnails[..place].iter().zip(DESIGNS) {
            let differing = one.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > 48).count();
            assert!(differing * 4 > one.len(), "{} and {name}: {differing} of {}", DESIGNS[place], one.len());
        }
    }
    desk.refuses(&format!("{SMALL} --cover-design colage"), &["collage"]);
}

#[test]
fn a_themes_own_design_is_the_default() {
    let desk = Desk::new();
    for design in ["chequer", "frame", "discs", "rays", "bands", "count"] {
        desk.write("mine.toml", format!("[cover]\ndesign = '{design}'"));
        let [unasked, auto, named] =
            ["", "--cover-design auto", &format!("--cover-design {design}")].map(|flag| {
                desk.ok(&format!("{SMALL} --theme mine.toml {flag}"));
                desk.read("c.pdf")
            });
        assert!(unasked == named && auto == named, "{design}");
    }
}

#[test]
fn a_series_keeps_its_design() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --cover-design quiet --volume 1 --record one.json"));
    let first = desk.read("c.pdf");
    desk.ok("make --from one.json --cover c.pdf -o b.pdf");
    assert!(desk.read("c.pdf") == first);
    desk.ok("next one.json -o two.json");
    desk.ok("make --from two.json --cover c.pdf -o b.pdf");
    let second = thumbnail(&desk);
    desk.ok(&format!("{SMALL} --cover-design quiet --volume 2"));
    assert!(second == thumbnail(&desk));
}

#[test]
fn the_back_lists_what_is_true_of_the_book() {
    let desk = Desk::new();
    desk.write(
        "t.toml",
        "count = 2\n[[section]]\ndifficulty = 'easy'\n[[section]]\nvariant = 'diagonal'\ndifficulty = 'hard'",
    );
    desk.ok("make --seed 1 --style random --template t.toml --min-type 18pt --per-page 1 --hints --cover c.pdf -o b.pdf");
    let back = text(&desk.pdf("c.pdf"), 2);
    let book = desk.pdf("b.pdf");
    let sizes = book.pages.iter().map(|page| {
        Vec::from_iter(page.glyphs.iter().filter(|it| it.character.is_ascii_digit()).map(|it| it.size))
    });
    // A puzzle's page has more of these digits than any other page.
    let digits = sizes.filter_map(|sizes| {
        sizes.iter().copied().find(|&size| size > 25.0 && sizes.iter().filter(|&&it| it == size).count() > 16)
    });
    let digits = format!("digits of {} pt or more", digits.reduce(f32::min).unwrap().floor());
    for point in [
        "4 puzzles",
        "2 levels: Easy and Hard",
        "2 kinds of sudoku: Diagonal and Classic",
        "nothing under 18 pt",
        &digits,
        "Hints for",
        "answers at the back",
    ] {
        assert!(back.contains(point), "{point}: {back}");
    }
    for (flags, untrue) in [
        ("--answers none", "answers"),
        ("--answers separate", "answers"),
        ("", "Large print"),
        ("", "Hints"),
        ("--blank", "puzzle"),
    ] {
        desk.ok(&format!("{SMALL} {flags}"));
        assert!(!text(&desk.pdf("c.pdf"), 2).contains(untrue), "{flags}");
    }
}

#[test]
fn the_back_takes_markdown() {
    let desk = Desk::new();
    let markdown =
        "# For Gran\n\nWith **love** -- from\n*all* of us\n\n1. Tea\n2. [More](https://example.com)";
    let indented = markdown.replace('\n', "\n    ");
    for written in [markdown, &indented] {
        desk.write("t.toml", format!("back-text = '''\n{written}'''"));
        let run = desk.ok(&format!("{SMALL} --template t.toml"));
        assert!(!run.err.contains("warning"), "{}", run.err);
        let back = text(&desk.pdf("c.pdf"), 2);
        assert!(back.contains("For Gran With love – from all of us 1. Tea 2. More (example.com)"), "{back}");
        assert!(
            !back.contains("puzzles")
                && desk.pdf("c.pdf").pages[1].texts.iter().any(|line| line.trim().ends_with("from"))
        );
    }
    desk.ok("make --template t.toml --fold --count 4 --difficulty easy -o b.pdf");
    assert!(text(&desk.pdf("b.pdf"), 1).contains("With love – from"));

    let run = desk.ok(&format!("{SMALL} --back-text 'For <name>, with `love`'"));
    assert!(run.err.contains("is printed as it was typed"), "{}", run.err);
    assert!(text(&desk.pdf("c.pdf"), 2).contains("For <name>, with `love`"));
}

#[test]
fn a_large_print_book_keeps_its_spine_text() {
    let desk = Desk::new();
    let run = desk.ok("make --template large-print --count 70 --style random --printer kdp --paper letter --cover c.pdf -o b.pdf");
    assert!(!run.err.contains("spine is left blank"), "{}", run.err);
    // This spine is 0.2 in wide, which leaves room for capitals alone.
    assert_eq!(desk.pdf("c.pdf").pages[0].texts.last().unwrap(), "LARGE PRINT SUDOKU");
}

#[test]
fn a_logo_shows_on_the_cover_and_the_title_page_whatever_its_colour() {
    let desk = Desk::new();
    for (fill, flags) in [
        ("white", "--cover-color navy"),
        ("white", "--cover-design quiet"),
        ("black", "--cover-color black"),
        ("white", "--cover-design bands --cover-color yellow"),
    ] {
        let mut pictures = Vec::new();
        // Two logos that differ in one bar must give pages that differ by much.
        for bar in ["", "M40 0h20v50h-20z"] {
            let svg = format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 50'><path fill='{fill}' d='M0 0h20v50H0zM80 0h20v50H80z{bar}'/></svg>"
            );
            desk.write("logo.svg", svg);
            desk.ok(&format!("{SMALL} --logo logo.svg {flags}"));
            pictures.push([desk.pdf("c.pdf").picture(2, 0.3), desk.pdf("b.pdf").picture(1, 0.3)]);
        }
        for (one, other) in pictures[0].iter().zip(&pictures[1]) {
            let mut pixels = (0..one.height).flat_map(|y| (0..one.width).map(move |x| (x, y)));
            assert!(pixels.any(|(x, y)| one.grey(x, y).abs_diff(other.grey(x, y)) > 150), "{fill} {flags}");
        }
    }
}
