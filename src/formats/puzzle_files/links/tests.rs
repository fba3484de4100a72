use proptest::prelude::*;

use crate::formats::input::Input;
use crate::formats::puzzle_files::{Unsolved, read};
use crate::puzzle::solve::{self, Solutions};
use crate::puzzle::sudoku::{Kind, Shape, Variant, Variants};
use crate::testing::seeded;

const DOTS: &str = "....3...5...64...3.2...5.147.24.3.9...9...8...3.2.87.684.5...6.2...16...5...8....";
const OTHER: &str = ".9265.8......2.95......72.3.1....6...4.715.2...3....1.2.41......79.6......6.4317.";
/// `DOTS` in SudokuPad's short form.
const SHORT: &str = "UXZ6YDWF14H2EDddcDC8H68EZGW1aZm";
const SOLO_IDS: &str = include_str!("../../../../tests/fixtures/solo.txt");

/// `{0}` and `{.}` stand for `DOTS` with those blanks.
fn found_as(text: &str, usual: Variants) -> Vec<Result<Unsolved, String>> {
    let text = text.replace("{0}", &DOTS.replace('.', "0")).replace("{.}", DOTS);
    let collection = read(&Input::text(&text), usual, &()).unwrap_or_else(|error| panic!("{text}: {error}"));
    collection.found.into_iter().map(|found| found.grid.map_err(|fault| fault.to_string())).collect()
}

fn puzzles(text: &str) -> Vec<(String, Variants)> {
    let grids = found_as(text, Variants::CLASSIC).into_iter();
    let grids = grids.map(|grid| grid.unwrap_or_else(|fault| panic!("{text}: {fault}")));
    grids.map(|grid| (grid.givens.to_string(), grid.rules.kind.variant())).collect()
}

fn classic(cells: &str) -> (String, Variants) {
    (cells.into(), Variants::CLASSIC)
}

/// Under a sound puzzle, where it could be lost unnoticed.
fn assert_refused(line: &str, saying: &str) {
    let found = found_as(&format!("{OTHER}\n{line}"), Variants::CLASSIC);
    assert!(matches!(&found[..], [Ok(_), Err(fault)] if fault.contains(saying)), "{line}: {found:?}");
}

#[test]
fn a_link_gives_its_puzzle_and_variant_in_any_surroundings() {
    let short = format!("sudokupad.app/scf{SHORT}");
    let links = [
        ("www.sudokuwiki.org/sudoku.htm?bd={0}", Variants::CLASSIC),
        ("sudokuwiki.org/Print_Sudoku.aspx?bd={.}", Variants::CLASSIC),
        ("www.SudokuWiki.org/SudokuX.aspx?bd={0}", Variants::from(Variant::Diagonal)),
        ("sudokuexchange.com/play/?s={0}&d=2", Variants::CLASSIC),
        ("sudokuexchange.com/play/?d=2&amp;s={0}", Variants::CLASSIC),
        ("sudokupad.app/scf{0}", Variants::CLASSIC),
        ("sudokupad.app/scf{0}*x", Variants::from(Variant::Diagonal)),
        ("sudokupad.app/scf{0}%2Aw?setting-timer=0", Variants::from(Variant::Windoku)),
        ("app.crackingthecryptic.com/sudoku/scf{0}", Variants::CLASSIC),
        (
            "mail.example/open?u=https%3A%2F%2Fsudokupad.app%2Fscf{0}*x&at=1",
            Variants::from(Variant::Diagonal),
        ),
        (&short, Variants::CLASSIC),
        ("example.org/play?grid={0}&level=3", Variants::CLASSIC),
        ("example.com/#/{.}", Variants::CLASSIC),
    ];
    let surroundings = [
        "@",
        "Try @.",
        "1. [Monday](@)",
        "[@](@)",
        "<@>",
        "- **@**",
        "#3 @",
        "7,\"@\",easy",
        "7;@;easy",
        "| 7 | @ |",
        "{.} @",
        "[\"@\"]",
        "{\"puzzle\": \"@\"}",
        "name,puzzle\nMonday,@",
    ];
    for (link, variant) in links {
        for (around, scheme) in surroundings.iter().flat_map(|around| [(around, "https://"), (around, "")]) {
            let text = around.replace('@', &format!("{scheme}{link}"));
            assert_eq!(puzzles(&text), [(DOTS.into(), variant)], "{text}");
        }
    }
}

#[test]
fn a_rule_is_read_though_markdown_has_escaped_its_star() {
    assert_eq!(
        puzzles("https://sudokupad.app/scf{0}\\*x"),
        [(DOTS.into(), Variants::from(Variant::Diagonal))]
    );
}

#[test]
fn two_links_on_a_line_or_a_link_and_other_cells_are_two_puzzles() {
    let zeros = OTHER.replace('.', "0");
    for second in [format!("sudokupad.app/scf{zeros}"), OTHER.into()] {
        assert_eq!(puzzles(&format!("sudokupad.app/scf{{0}},{second}")), [classic(DOTS), classic(OTHER)]);
    }
}

#[test]
fn a_link_that_is_not_understood_names_the_cause() {
    let cases = [
        ("https://sudokupad.app/abcdefghij", "server"),
        ("Puzzle from Monday: sudokupad.app/someone/a-title", "server"),
        ("#2 https://sudokupad.app/{0}", "server"),
        ("https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcBOANCA5gJwgEwQbT", "f-puzzles"),
        ("[Two](https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT)", "f-puzzles"),
        ("https://sudokupad.app/sclN4IgzglgXgpiBcBOANCA5gJwgEwQbT", "drawing"),
        ("https://sudokupad.app/scf{0}*k", "\"*k\""),
        ("https://sudokupad.app/scf{0}1", "82 cells"),
        ("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={0}", "jigsaw.aspx"),
        ("https://www.sudokuwiki.org/ColourSudoku.htm?bd={0}", "ColourSudoku"),
        ("https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a0b2c1x5y", "packed"),
        ("https://sudokuexchange.com/play/?s={0}00", "83 cells"),
        ("https://example.org/killer/{0}", "may be a rule"),
        ("https://example.org/play?grid={0}&ak=1", "\"ak=1\""),
        ("https://example.org/sudoku-x?grid={0}", "--variant diagonal"),
        ("https://example.org/play?grid={0}5", "82 cells"),
        ("Puzzle 2: https://example.org/?set=123456", "nothing is fetched"),
        ("https://example.org/puzzle/walrus", "nothing is fetched"),
        ("https://example.org/evil/", "nothing is fetched"),
        ("Puzzle 2: https://example.org/sudoku/daily-17", "nothing is fetched"),
        ("tinyurl.com/walrus", "nothing is fetched"),
    ];
    for (line, saying) in cases {
        assert_refused(line, saying);
    }
}

#[test]
fn a_rule_that_an_unknown_site_names_is_read_with_its_variant() {
    let found = found_as("https://example.org/sudoku-x?grid={0}", Variants::from(Variant::Diagonal));
    assert_eq!(found[0].as_ref().unwrap().rules.kind.variant(), Variants::from(Variant::Diagonal));
}

#[test]
fn an_address_in_a_title_or_a_note_is_no_fault() {
    let texts = [
        "Puzzles of www.example.org\n{.}",
        "Play at https://sudokupad.app/.\n{.}",
        "https://www.sudokuwiki.org/Getting_Started\n{.}",
        "https://example.org/lists/top95.txt\n{.}",
        "Source: https://example.org/viewtopic.php?t=6539\n{.}",
        "# https://sudokupad.app/abcdefghij\n{.}",
        "{.} https://sudokupad.app/abcdefghij",
        "9x9:{0}",
        "3x3:{.}",
        "3x3:easy\n4x4#12\n{.}",
    ];
    for text in texts {
        assert_eq!(puzzles(text), [classic(DOTS)], "{text}");
    }
    assert_eq!(puzzles("4x4:1_3_3__22__3_3_1"), [classic("1.3.3..22..3.3.1")]);
}

#[test]
fn solos_own_ids_have_one_solution_by_our_rules() {
    let found: Vec<Unsolved> =
        found_as(SOLO_IDS, Variants::CLASSIC).into_iter().map(Result::unwrap).collect();
    let variants = [Variant::Classic, Variant::Diagonal, Variant::Jigsaw, Variant::Killer];
    let kinds = variants.into_iter().flat_map(|variant| Kind::sizes_of(variant.into()));
    let kinds =
        kinds.filter(|kind| ![5, 10, 15, 25].contains(&kind.side()) && kind.to_string() != "16x16 diagonal");
    assert_eq!(Vec::from_iter(found.iter().map(|grid| grid.rules.kind)), Vec::from_iter(kinds));
    for Unsolved { rules, givens, .. } in found {
        let solutions = solve::solve_within(&Shape::new(rules.clone()), &givens, u32::MAX);
        assert!(matches!(solutions, Solutions::One(_)), "{}", rules.kind);
    }
}

#[test]
fn a_solo_id_may_mix_its_variants() {
    for (id, names) in [
        ("6jx:b5e2d6h1d5e4b,_bc_babababacbab__dddb", "jigsaw+diagonal"),
        (
            "6jk:zj,_d_abb___a__bc_bcb_b__aa___bd,_a_________a__a_______aa_ba_a_b__caaabaa,\
            12_7a14_5_7a7h7_11_6_8a5c13_12a9_3f",
            "jigsaw+killer",
        ),
    ] {
        let Unsolved { rules, givens, .. } = found_as(id, Variants::CLASSIC).remove(0).unwrap();
        assert_eq!(Ok(rules.kind.variant()), Variants::parse(names));
        assert!(
            matches!(solve::solve_within(&Shape::new(rules), &givens, u32::MAX), Solutions::One(_)),
            "{id}"
        );
    }
}

#[test]
fn a_solo_id_is_found_in_a_table_a_sentence_and_a_link() {
    assert_eq!(puzzles("2x2:a1d2b3d3a"), [classic(".1....2..3....3.")]);
    for id in SOLO_IDS.lines().skip(1) {
        for around in ["1,@,easy", "Try `@`.", "https://example.org/js/solo.html#@"] {
            // In an address, a comma is written so.
            let id_there = if around.contains("://") { id.replace(',', "%2C") } else { id.into() };
            let text = around.replace('@', &id_there);
            assert_eq!(found_as(&text, Variants::CLASSIC), found_as(id, Variants::CLASSIC), "{text}");
        }
    }
}

#[test]
fn a_solo_id_that_cannot_be_used_names_the_cause() {
    let cases = [
        ("3x3db#529619113385357", "holds no puzzle"),
        ("3x2:2a3_1c3b1_4l4_1b5c6_4a1", "3 rows by 2 columns"),
        ("2x7:a1b2zzzq", "no known size"),
        ("2x2:a1d2b3d3", "is damaged"),
        ("2x2:a1d2b7d3a", "is damaged"),
        ("2x2k:p,aaa__baa__a__a__", "is damaged"),
        ("3x3k:zzzc", "is damaged"),
        ("2x2k:p,aaa__baa__a__a_,3a8a4_6c9_6c4a", "is damaged"),
    ];
    for (line, saying) in cases {
        assert_refused(line, saying);
    }
}

#[test]
fn a_json_list_loses_no_id_and_no_link() {
    let list = |item: &str| found_as(&format!("[\"{OTHER}\", \"{item}\"]"), Variants::CLASSIC);
    for id in SOLO_IDS.lines().skip(1) {
        assert_eq!(list(id)[1..], found_as(id, Variants::CLASSIC), "{id}");
    }
    for item in ["3x3#1234", "https://sudokupad.app/abcdefghij"] {
        assert!(matches!(list(item)[..], [Ok(_), Err(_)]), "{item}");
    }
}

#[test]
fn a_hodoku_line_gives_its_givens_alone() {
    let played = DOTS.replacen('.', "+9", 2);
    let struck = "511 712 434 441 442 461 961 464 974 ".repeat(3);
    for rest in ["::", "511 712:411:", &format!("{}:411 412:811:5", struck.trim()), ":411:r7c39 r6c1b9"] {
        let line = format!(":0603-1:18:{played}:{rest}");
        assert_eq!(puzzles(&format!("{line}\n{line}\n{line}")), vec![classic(DOTS); 3], "{line}");
    }
    assert_eq!(puzzles(&format!(":0000:x:{played}::: {OTHER}")), [classic(DOTS), classic(OTHER)]);
    assert_refused(":0000:x:{.}.:::", "82 cells");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn fuzz_links(line in "(https://|sudokupad.app/|scf|a\\.org/|\\?bd=|[0-9]x[0-4][xjk]?[:#]|6j:|:0:x:|%[0-9A-F]{2}|[a-z_]{1,9}|[0-9.+]{1,40}|[ ,:*&é]){1,12}") {
        let found = found_as(&format!("{OTHER}\n{line}"), Variants::CLASSIC);
        prop_assert_eq!(found[0].as_ref().unwrap().givens.to_string(), OTHER);
    }
}
