//! Answers are packed in aligned rows, hints in columns, and a class's key fills its page.

use proptest::prelude::*;

use crate::pdf::{Grid, Page};
use crate::{Desk, seeded};

fn side(grid: &Grid) -> f32 {
    grid.cells.len().isqrt() as f32
}

/// Returns the middles of the page's grids, row by row.
fn rows_of(page: &Page) -> Vec<Vec<f32>> {
    let rows = page.grids.chunk_by(|a, b| (a.corner.1 - b.corner.1).abs() < 1.0);
    rows.map(|row| row.iter().map(|grid| grid.corner.0 + grid.cell * side(grid) / 2.0).collect()).collect()
}

/// Returns the share of the paper's height down to the foot of the last grid.
fn filled(page: &Page) -> f32 {
    let foot = page.grids.iter().map(|grid| grid.corner.1 - grid.cell * side(grid)).fold(f32::MAX, f32::min);
    1.0 - foot / page.size[1]
}

fn template(sections: &[(&str, usize)]) -> String {
    let sections = sections.iter().map(|(kind, count)| format!("[[section]]\n{kind}\ncount = {count}\n"));
    format!(
        "difficulty = 'easy'\nseed = 1\nthreads = 1\nanswers = 'separate'\n{}",
        String::from_iter(sections)
    )
}

const KINDS: [&str; 7] = [
    "size = 4",
    "size = 6",
    "size = 9",
    "size = 12",
    "variant = 'diagonal'",
    "variant = 'killer'\nsize = 6",
    "variant = 'jigsaw'\nsize = 6",
];

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn answers_of_any_kinds_line_up_without_holes(
        sections in prop::collection::vec((prop::sample::select(&KINDS[..]), 1..12usize), 1..5),
        look in "--paper (a4|a5|letter|6x9in|a4 --landscape) --theme (plain|elegant|modern|playful|clear)",
    ) {
        let desk = Desk::new();
        desk.write("book.toml", template(&sections));
        desk.ok(&format!("make --template book.toml {look} -o book.pdf"));
        let pages = desk.pdf("book-answers.pdf").pages;
        let total: usize = sections.iter().map(|(_, count)| count).sum();
        prop_assert_eq!(pages.iter().map(|page| page.grids.len()).sum::<usize>(), total);
        for (number, page) in (1..).zip(&pages) {
            let rows = rows_of(page);
            for (place, row) in (1..).zip(&rows) {
                let is_the_last = number == pages.len() && place == rows.len();
                prop_assert!(row.len() == rows[0].len() || is_the_last, "page {number} has a hole: {rows:?}");
                prop_assert!(row.iter().zip(&rows[0]).all(|(a, b)| (a - b).abs() < 1.0), "page {number}: {rows:?}");
            }
            prop_assert!(number == pages.len() || filled(page) > 0.55, "page {number}: {}", filled(page));
        }
    }
}

#[test]
fn four_answers_of_any_kinds_take_one_page_in_two_rows() {
    let desk = Desk::new();
    let magazine = [("", 1), ("variant = 'killer'", 1), ("size = 6", 1), ("variant = 'jigsaw'", 1)];
    for sections in [&magazine[..], &[("", 4)]] {
        desk.write("book.toml", template(sections));
        desk.ok("make --template book.toml -o book.pdf");
        let [page] = &desk.pdf("book-answers.pdf").pages[..] else { panic!("{sections:?}") };
        assert_eq!(Vec::from_iter(rows_of(page).iter().map(Vec::len)), [2, 2]);
    }
}

#[test]
fn answers_per_page_is_printed_across_kinds() {
    let desk = Desk::new();
    desk.write("book.toml", template(&[("size = 4", 3), ("", 5), ("size = 6", 6)]));
    for (number, expected) in [(6, vec![6, 6, 2]), (5, vec![5, 5, 4]), (12, vec![12, 2])] {
        desk.ok(&format!("make --template book.toml --answers-per-page {number} -o book.pdf"));
        let pages = desk.pdf("book-answers.pdf").pages;
        assert_eq!(Vec::from_iter(pages.iter().map(|page| page.grids.len())), expected);
    }
}

#[test]
fn other_puzzles_move_no_answer() {
    let desk = Desk::new();
    desk.write("book.toml", template(&[("", 9), ("variant = 'killer'\nsize = 6", 5), ("size = 12", 1)]));
    let places = |seed: u64| {
        desk.ok(&format!("make --template book.toml --seed {seed} -o book.pdf"));
        let pages = desk.pdf("book-answers.pdf").pages;
        Vec::from_iter(
            pages.iter().map(|page| Vec::from_iter(page.grids.iter().map(|it| (it.corner, it.cell)))),
        )
    };
    assert_eq!(places(1), places(2));
}

#[test]
fn a_killers_answer_has_its_sums_only_where_they_can_be_read() {
    let desk = Desk::new();
    desk.write("book.toml", template(&[("variant = 'killer'", 2)]));
    for (flags, has_sums) in [("--answers-per-page 2", true), ("--answers-per-page 12 --min-type 7pt", false)]
    {
        desk.ok(&format!("make --template book.toml {flags} -o book.pdf"));
        let answers = desk.pdf("book-answers.pdf");
        let Page { grids, glyphs, .. } = &answers.pages[0];
        let Grid { corner: (left, top), cell, .. } = grids[0];
        let is_inside =
            |x: f32, y: f32| (left..left + 9.0 * cell).contains(&x) && (top - 9.0 * cell..top).contains(&y);
        assert_eq!(glyphs.iter().filter(|it| is_inside(it.x, it.y)).count() > 81, has_sums, "{flags}");
        assert!(answers.smallest_type() >= if has_sums { 5.0 } else { 7.0 });
    }
}

#[test]
fn a_short_classs_key_is_as_large_as_its_page_allows() {
    let desk = Desk::new();
    let cell_for = |pupils: usize| {
        desk.write("class.txt", String::from_iter(('A'..='Z').take(pupils).map(|it| format!("{it}nna\n"))));
        desk.ok("make --template class --names class.txt --seed 1 -o class.pdf");
        let [key] = &desk.pdf("class-answers.pdf").pages[..] else { panic!("{pupils} pupils") };
        assert!(filled(key) > 0.7, "{pupils} pupils fill {}", filled(key));
        assert!(key.grids[0].cell <= desk.pdf("class.pdf").pages[0].grids[0].cell);
        key.grids[0].cell
    };
    assert!(cell_for(4) > cell_for(12) * 1.5);
}

const STAGES: [&str; 3] = ["Where to look", "What to look for", "The move"];

#[test]
fn short_hints_take_few_pages_and_no_page_ends_with_a_title() {
    let desk = Desk::new();
    desk.ok(
        "make --count 96 --difficulty easy --hints --answers none --seed 1 --record book.json -o book.pdf",
    );
    for (count, paper, most) in
        [(96, "a4", 3), (96, "letter", 3), (96, "a5", 3), (96, "6x9in", 3), (23, "a6", 5), (40, "a6", 7)]
    {
        desk.ok(&format!("make --from book.json --count {count} --paper {paper} -o again.pdf"));
        let pages = desk.pdf("again.pdf").pages;
        let first = pages.iter().position(|page| page.texts.iter().any(|it| it == STAGES[0])).unwrap();
        assert!(pages.len() - first <= most, "{count} on {paper}: {} pages", pages.len() - first);
        for page in &pages[first..] {
            for title in (0..page.texts.len()).filter(|&at| STAGES.contains(&page.texts[at].as_str())) {
                assert_eq!(page.texts.get(title + 1).map(String::as_str), Some("1"), "{count} on {paper}");
            }
        }
    }
}

#[test]
fn a_puzzles_later_moves_stand_apart_from_its_first() {
    let desk = Desk::new();
    desk.ok("make --count 6 --difficulty expert --hints --answers none --seed 1 -o book.pdf");
    let text = Vec::from_iter(desk.pdf("book.pdf").pages.into_iter().flat_map(|page| page.texts)).join(" ");
    let (_, moves) = text.split_once("The move").unwrap();
    let (first, later) = moves.split_once("The second hint’s move").unwrap();
    assert_eq!(first.matches("Put ").count(), 6, "{first}");
    assert!(later.contains("Put "), "{later}");
}
