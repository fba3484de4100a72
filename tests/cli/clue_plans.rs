//! Clues page by page.

use sudokubook::{Book, Level};

use crate::Desk;
use crate::library::settings;

fn book(flags: &str) -> Book {
    Book::new(&settings(&format!("seed=1 {flags}")), &()).unwrap()
}

fn clues_by_page(flags: &str) -> Vec<Vec<usize>> {
    book(&format!("order=as-found {flags}")).puzzle_pages().into_iter().map(|page| page.clues).collect()
}

#[test]
fn a_last_value_with_no_count_holds_for_the_remaining_pages() {
    for (flags, puzzles) in
        [("", 100), ("count=30", 30), ("count=30 paper=a5", 30), ("pages=5 per-page=2", 10)]
    {
        let pages = clues_by_page(&format!("clues=40x3,28 {flags}"));
        assert_eq!(pages.concat().len(), puzzles, "{flags}");
        assert!(pages[..3].concat().iter().all(|&clues| clues == 40), "{flags}");
        assert!(pages[3..].concat().iter().all(|&clues| clues == 28), "{flags}");
    }
    assert_eq!(clues_by_page("clues=40x30,36 per-page=4").len(), 31, "the default count makes room");
    Desk::new().refuses("make --count 8 --per-page 4 --clues 40x3,28", &["needs 4 pages", "--pages 4"]);
}

#[test]
fn the_summary_says_where_a_list_of_clues_went() {
    let desk = Desk::new();
    let said = desk.ok("make --count 100 --per-page 4 --clues 40,40,40,28 --order as-found").err;
    assert!(said.contains("Clues: 40 on pages 3-21, 28 on pages 22-27"), "{said}");
    let said = desk.ok("export --count 3 --clues 40,36 -o pictures").err;
    assert!(said.contains("Clues: 40 on puzzles 1-2, 36 on puzzle 3"), "{said}");
}

#[test]
fn a_ramp_runs_through_the_puzzles_of_a_single_page() {
    assert_eq!(clues_by_page("count=4 clues=44..26"), [[44, 38, 32, 26]]);
    assert_eq!(clues_by_page("count=4 per-page=2 clues=44..26"), [[44, 44], [26, 26]]);
}

#[test]
fn a_fix_changes_only_the_counts_at_fault() {
    let desk = Desk::new();
    desk.refuses("make --count 16 --clues 40,16,30,15", &["use --clues 40,17,30,17"]);
    desk.refuses("make --count 16 --clues 40..12", &["use --clues 40..17"]);
    desk.refuses("make --count 16 --clues 16x1,30", &["use --clues 17x1,30"]);
}

#[test]
fn fewer_clues_do_not_make_a_book_easier() {
    let hard_ones = |clues: &str| {
        let book = book(&format!("count=20 per-page=2 clues={clues}"));
        book.puzzles().filter(|puzzle| puzzle.grade().level() >= Level::Hard).count()
    };
    let usual = hard_ones("40..22");
    assert!(usual >= 4 && hard_ones("40..19") >= usual && hard_ones("22..20") >= usual);
    // Nearly half of the puzzles that are dug to 23 clues are hard or harder.
    assert_eq!(hard_ones("21"), 10);
}
