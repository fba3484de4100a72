//! Themes, colour, and what uses a page's spare room.

use std::collections::HashSet;

use crate::Desk;
use crate::book::assert_answers_solve_puzzles;
use crate::pdf::Pdf;

const SMALL: &str = "make --count 8 --difficulty easy,medium --title-page --seed 1";

fn has_colour(book: &Pdf) -> bool {
    book.document.page_iter().any(|page| {
        let operations = book.document.get_and_decode_page_content(page).unwrap().operations;
        operations.iter().any(|it| ["rg", "RG", "k", "K"].contains(&it.operator.as_str()))
    })
}

#[test]
fn each_theme_prints_the_same_puzzles_in_black_and_grey_until_it_has_a_colour() {
    let desk = Desk::new();
    let mut puzzles = HashSet::new();
    let mut files = HashSet::new();
    for line in desk.ok("themes").out.lines() {
        let name = line.split(' ').next().unwrap();
        desk.ok(&format!("{SMALL} --theme {name} -o grey.pdf"));
        desk.ok(&format!("{SMALL} --theme {name} --color teal -o teal.pdf"));
        let book = desk.pdf("grey.pdf");
        assert_answers_solve_puzzles(&book, &book, "classic");
        assert!(!has_colour(&book) && has_colour(&desk.pdf("teal.pdf")), "{name}");
        puzzles.insert(book.puzzles());
        files.insert(desk.read("grey.pdf"));
    }
    assert_eq!((files.len(), puzzles.len()), (5, 1));
}

#[test]
fn a_printed_theme_can_be_changed_and_survives_a_record() {
    let desk = Desk::new();
    let modern = desk.ok("themes modern").out;
    desk.write("mine.toml", &modern);
    desk.ok(&format!("{SMALL} --theme modern -o built-in.pdf"));
    desk.ok(&format!("{SMALL} --theme mine.toml -o mine.pdf"));
    assert!(desk.read("mine.pdf") == desk.read("built-in.pdf"));

    desk.write("mine.toml", modern.replace("digit = 0.62", "digit = 0.8"));
    desk.ok(&format!("{SMALL} --theme mine.toml --color red -o mine.pdf --record mine.json"));
    let page = &desk.pdf("mine.pdf").pages[2];
    assert!(page.glyphs.iter().any(|glyph| (glyph.size / page.grids[0].cell - 0.8).abs() < 0.01));
    desk.ok("make --from mine.json -o again.pdf");
    assert!(desk.read("mine.pdf") == desk.read("again.pdf"));
    desk.refuses("make --theme elegnt", &["did you mean \"elegant\"?"]);
}

#[test]
fn spare_height_holds_ticks_and_times_and_costs_the_grids_nothing() {
    let desk = Desk::new();
    desk.write("bare.toml", "based-on = 'elegant'\ncaptions.below = []");
    desk.ok(&format!("{SMALL} -o usual.pdf"));
    desk.ok(&format!("{SMALL} --theme bare.toml -o bare.pdf"));
    let [usual, bare] = ["usual.pdf", "bare.pdf"].map(|name| desk.pdf(name).pages.remove(2));
    for words in ["123456789", "Time", "Target "] {
        // A crafted puzzle's givens may also count up to 9, but they go on.
        let is_it =
            |text: &&String| if words == "123456789" { *text == words } else { text.starts_with(words) };
        let count = |texts: &[String]| texts.iter().filter(is_it).count();
        assert_eq!([count(&usual.texts), count(&bare.texts)], [4, 0], "{words}");
    }
    assert_eq!(usual.grids[0].cell, bare.grids[0].cell);
}

#[test]
fn large_print_has_large_digits_heavy_walls_and_inch_margins() {
    let desk = Desk::new();
    desk.ok("make --template large-print --count 2 --title-page --seed 1");
    let book = desk.pdf("sudoku.pdf");
    let page = &book.pages[2];
    let digit = page.glyphs.iter().map(|glyph| glyph.size).fold(0.0, f32::max);
    assert!(digit >= 40.0 && digit >= 0.85 * page.grids[0].cell, "{digit}");
    assert!(page.line_widths.contains(&1.5) && page.line_widths.contains(&4.5));
    for page in &book.pages {
        let [width, height] = page.size;
        assert!(
            page.glyphs
                .iter()
                .all(|it| (72.0..width - 72.0).contains(&it.x) && (72.0..height - 72.0).contains(&it.y))
        );
    }
}

#[test]
fn only_a_theme_that_nobody_asked_for_gives_way_to_plain() {
    let desk = Desk::new();
    let crowded = "make --template large-print --count 4 --per-page 12 --min-type 5pt";
    assert!(desk.ok(&format!("{crowded} -o book.pdf")).err.contains("so the book is set in plain"));
    desk.refuses(&format!("{crowded} --theme clear -o book.pdf"), &["12 puzzles a page do not fit"]);
}

#[test]
fn the_text_on_levels_names_only_those_that_the_book_holds() {
    let desk = Desk::new();
    desk.ok("make --count 8 --clues 50,26 --title-page --seed 1");
    let book = desk.pdf("sudoku.pdf");
    let levels_on = |pages: &[crate::pdf::Page]| -> HashSet<String> {
        let levels = ["Easy", "Medium", "Hard", "Expert", "Diabolical", "Extreme"];
        pages
            .iter()
            .flat_map(|page| &page.texts)
            .filter(|text| levels.contains(&text.as_str()))
            .cloned()
            .collect()
    };
    let held = levels_on(&book.pages[2..]);
    assert!((2..6).contains(&held.len()));
    assert_eq!(levels_on(&book.pages[..2]), held);
}

#[test]
fn a_folded_booklet_ends_with_its_back_cover() {
    let desk = Desk::new();
    for count in 1..=8 {
        let run = desk.ok(&format!(
            "make --fold --count {count} --difficulty easy --back-text 'Made for Gran' -o b.pdf"
        ));
        let outside = &desk.pdf("b.pdf").pages[0];
        assert!(outside.texts.contains(&"Made for Gran".into()) && !outside.texts.contains(&"Notes".into()));
        assert!(!run.err.contains("warning"), "{}", run.err);
    }
}
