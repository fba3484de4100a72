//! Captions, headers and footers, and where numbers start.

use crate::Desk;

const SMALL: &str = "make --count 8 --clues 40,30 --per-page 4 --title-page --seed 1 -o book.pdf";

fn texts(desk: &Desk, page: usize) -> Vec<String> {
    desk.pdf("book.pdf").pages.remove(page - 1).texts
}

fn has(desk: &Desk, page: usize, text: &str) -> bool {
    texts(desk, page).iter().any(|it| it == text)
}

#[test]
fn a_caption_has_its_fields_at_the_left_centre_and_right() {
    let desk = Desk::new();
    desk.ok(&format!(
        "{SMALL} --caption 'No. {{number}} | {{{{{{clues}}}}}} | see {{Answer_Page}}  hint {{hint-page}}' --answer-caption 'For {{number}} \\| {{variant}}'"
    ));
    assert!(texts(&desk, 4).windows(3).any(|line| line == ["No. 5", "{30}", "see 5"]));
    assert!(has(&desk, 5, "For 8 | Sudoku"));
    let book = desk.pdf("book.pdf");
    let page = &book.pages[3];
    let x_of = |character| page.glyphs.iter().find(|glyph| glyph.character == character).unwrap().x;
    let middle = page.grids[0].corner.0 + 4.5 * page.grids[0].cell;
    assert!(((x_of('{') + x_of('}')) / 2.0 - middle).abs() < 1.0);
    // With no level in the captions, nothing explains levels; and with no hint, its words go.
    assert!(
        book.pages[1..]
            .iter()
            .flat_map(|page| &page.texts)
            .all(|text| !text.contains("Easy") && !text.contains("hint"))
    );
}

#[test]
fn empty_wordings_leave_only_the_grids() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --theme plain --caption= --header= --footer="));
    assert_eq!(texts(&desk, 3).len(), 4);
}

#[test]
fn a_header_is_on_every_numbered_page_and_a_section_may_have_its_own() {
    let desk = Desk::new();
    let template = "header = 'Rose House | {section}'\nfooter = '| Page {page} |'\ncount = 2\ndifficulty = 'easy'\nseed = 1\n\
        [[section]]\ntitle = 'Monday'\nheader = 'Day room'\n[[section]]\ntitle = 'Tuesday'";
    desk.write("home.toml", template);
    desk.ok("make --template home.toml --title-page --contents -o book.pdf --record book.json");
    assert_eq!([2, 3, 4, 5].map(|page| has(&desk, page, "Rose House")), [true, false, true, true]);
    assert!(has(&desk, 3, "Day room") && (2..=5).all(|page| has(&desk, page, &format!("Page {page}"))));
    desk.ok("make --from book.json -o again.pdf");
    assert!(desk.read("book.pdf") == desk.read("again.pdf"));
}

#[test]
fn puzzles_and_pages_count_from_where_they_are_told() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --first-number 101 --first-page 41 --hints --contents --difficulty easy"));
    for (page, words) in [
        (2, &["Puzzles 101–108", "43", "45", "46"][..]),
        (3, &["101", "104", "Hint p. 45", "Answer p. 46", "43"]),
        (5, &["101", "108"]),
        (6, &["Puzzle 101", "p. 43", "Puzzle 108", "p. 44", "46"]),
    ] {
        assert!(words.iter().all(|text| has(&desk, page, text)), "{:?}", texts(&desk, page));
    }
    desk.ok("export --count 2 --first-number 999 -o .");
    assert!(desk.files().ends_with(&["puzzle-0999.svg".into(), "puzzle-1000.svg".into()]));
}

#[test]
fn a_wording_that_cannot_be_set_is_refused() {
    let desk = Desk::new();
    desk.refuses(
        "make --caption {numbr}",
        &["\"{numbr}\" is not a field", "{number} {level} {stars}", "did you mean {number}?"],
    );
    desk.refuses("make --footer {page", &["never closed"]);
    desk.refuses("make --header a|b|c|d", &["more than three parts"]);
    desk.refuses("make --header 日", &["no character '日'"]);
    desk.refuses(&format!("{SMALL} --footer {}", "W".repeat(200)), &["the footer is too long"]);
    desk.refuses(&format!("{SMALL} --caption {}", "W".repeat(200)), &["the caption is too long"]);
}
