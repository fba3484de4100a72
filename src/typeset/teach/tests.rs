use super::*;
use crate::puzzle::grade::{self, Technique, Unlocking};
use crate::puzzle::sudoku::{Cell, Digit};
use crate::testing::puzzles;
use crate::typeset::lang::{BuiltInLang, Lang};
use crate::typeset::spec::Symbols;
use crate::{Input, Settings, Solved};

#[test]
fn every_technique_is_explained_in_every_language() {
    for (technique, _, puzzle) in grade::tests::examples() {
        for lang in BuiltInLang::ALL.map(Lang::built_in) {
            let lines = walkthrough(&puzzle, lang);
            assert!(lines.iter().any(|line| line.contains(lang.technique(technique))));
            for line in &lines {
                let is_whole = line.ends_with('.')
                    && !["{", " .", " ,", ",,", "(): "].iter().any(|gap| line.contains(gap))
                    && !line.trim().contains("  ");
                assert!(is_whole, "{line}");
            }
        }
    }
}

#[test]
fn an_explanation_names_each_placement_truly() {
    let puzzle = puzzles("difficulty=expert").remove(0);
    let mut grid = puzzle.givens.clone();
    for line in walkthrough(&puzzle, Lang::english()) {
        if let Some([row, b'c', column, b' ', b'i', b's', b' ', digit, b'.']) =
            line.rsplit_once("So r").map(|(_, rest)| rest.as_bytes())
        {
            assert_eq!(
                grid[Cell::new((row - b'1').into(), (column - b'1').into(), 9)]
                    .replace(Digit::at((digit - b'1').into())),
                None
            );
        }
    }
    assert_eq!(grid, puzzle.solution);
}

#[test]
fn strong_links_name_their_houses_in_the_order_of_their_pairs() {
    for (line, houses, pairs) in [
        (
            "3....4.6.4..5...71..8.7..4..4...51......2......71...9..2..1.9..15...2..4.3.6....2",
            "In columns 4, 8 and 5,",
            "r3c4 or r5c4; r5c8 or r8c8; r8c5 or r2c5.",
        ),
        (
            "..123...527...5....8..1..7..59..8...6.......9...3..25..4..7..2....8...317...925..",
            "In row 4, in box 1 and in column 4,",
            "r4c9 or r4c1; r1c1 or r2c3; r2c4 or r5c4.",
        ),
    ] {
        let solved = crate::solve(&Input::text(line), &Settings::new()).unwrap();
        let [Solved::One(puzzle)] = &solved[..] else { panic!("{line}") };
        let steps = walkthrough(puzzle, Lang::english());
        let step = steps.iter().find(|step| step.contains(pairs)).unwrap();
        assert!(step.contains(houses), "{step}");
    }
}

#[test]
fn a_hint_names_the_symbols_that_the_page_shows() {
    let puzzle = puzzles("size=4").remove(0);
    let single = Unlocking::all(&puzzle, &puzzle.shape(), &puzzle.grade()).remove(0).single;
    let digit = single.placement.unwrap().digit.index();
    let sought = |symbols| {
        let symbols = Symbols::parse(symbols).unwrap();
        hint(&puzzle, &puzzle.grade(), &symbols, Lang::english()).unwrap().what_to_look_for.remove(0)
    };
    assert!(sought("letters").ends_with(["A.", "B.", "C.", "D."][digit]));
    assert!(sought("shapes").ends_with(["circle.", "cross.", "square.", "triangle."][digit]));
}

#[test]
fn no_puzzle_of_the_course_needs_a_technique_before_its_lesson() {
    use Technique::*;
    let order = [
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        XWing,
        Swordfish,
        Skyscraper,
        XyWing,
    ];
    let course = puzzles("template=course count=24");
    assert_eq!(course.len(), 24);
    for (index, puzzle) in course.iter().enumerate() {
        let (grade, taught) = (puzzle.grade(), &order[..=index / 2]);
        assert_eq!(grade.hardest.map(|(_, technique)| technique).as_ref(), taught.last());
        assert!(grade.used.iter().all(|technique| taught.contains(&technique.topic())), "{index}");
    }
}

#[test]
fn a_hint_passes_over_a_cage_of_one_cell() {
    let mut lone_cages = 0;
    for puzzle in puzzles("variant=killer difficulty=easy count=8") {
        let hint = hint(&puzzle, &puzzle.grade(), &Symbols::Digits, Lang::english()).unwrap();
        for cell in puzzle.rules.cages.iter().filter_map(|cage| cage.cells.only()) {
            lone_cages += 1;
            let place = format!("row {}, column {}.", cell.row(9) + 1, cell.column(9) + 1);
            assert!(!hint.the_move.concat().replace('\u{a0}', " ").ends_with(&place), "{hint:?}");
        }
    }
    assert!(lone_cages > 0);
}

fn explained(flags: &str) -> String {
    puzzles(flags)
        .iter()
        .flat_map(|puzzle| walkthrough(puzzle, Lang::english()))
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn a_killers_explanation_shows_its_sums() {
    let text = explained("variant=killer difficulty=medium,hard count=6");
    let is_forced = ["23 in three cells is 6+8+9.", "7 in three cells is 1+2+4.", "16 in two cells is 7+9."];
    assert!(is_forced.iter().any(|sentence| text.contains(sentence)), "{text}");
    let by_45 = Vec::from_iter(text.lines().filter(|line| line.contains("Rule of 45")));
    assert!(
        !by_45.is_empty() && by_45.iter().all(|line| line.contains(" − ") && line.contains(" = ")),
        "{text}"
    );
}

#[test]
fn every_calculation_in_an_explanation_is_right() {
    let mut checked = 0;
    for variant in ["killer", "arrow", "xv"] {
        let text = explained(&format!("variant={variant} difficulty=expert count=2")).replace(['(', ')'], "");
        let text = text.replace(" + ", "+").replace(" − ", "+-").replace(" = ", "=");
        for (left, right) in text.split([' ', ',', '.', '\n']).filter_map(|word| word.split_once('=')) {
            let sum: Result<i32, _> = left.split('+').map(str::parse::<i32>).sum();
            if let (Ok(sum), Ok(result), true) = (sum, right.parse::<i32>(), left.contains('+')) {
                assert_eq!(sum, result, "{left}={right}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn a_book_prints_up_to_three_hints_and_always_the_hardest() {
    let mut with_several = 0;
    for puzzle in
        [puzzles("template=course count=24"), puzzles("difficulty=medium,diabolical count=8")].concat()
    {
        let (grade, lang) = (puzzle.grade(), Lang::english());
        let sought = hint(&puzzle, &grade, &Symbols::Digits, lang).unwrap().what_to_look_for;
        let (rating, hardest) = grade.hardest.unwrap();
        assert!((1..=3).contains(&sought.len()), "{sought:?}");
        // Above expert, several techniques share a rating, and a hint may take another of them.
        let is_named = sought.iter().any(|it| it.contains(lang.technique(hardest.topic())));
        assert!(is_named || rating.level() > grade::Level::Expert, "{hardest:?} in {sought:?}");
        if sought.len() > 1 {
            with_several += 1;
            assert!(sought.iter().all(|it| it.starts_with('r') && it[4..].starts_with(": ")), "{sought:?}");
        }
    }
    assert!(with_several > 5);
}

#[test]
fn a_language_file_without_the_arithmetic_gets_no_english_in_its_place() {
    let spanish = BuiltInLang::ALL.map(Lang::built_in).into_iter().find(|it| it.code() == "es").unwrap();
    let newer =
        ["sum.", "count.", "hint.locked", "hint.naked-set", "hint.hidden-set", "hint.one-", "hint.empty"];
    let keys = spanish.keys().filter(|key| !newer.iter().any(|start| key.starts_with(start)));
    let lang = Lang::translated(keys.map(|key| (key.into(), spanish.word(key).into())).collect());
    for flags in
        ["variant=killer difficulty=hard", "variant=arrow difficulty=hard", "difficulty=medium,hard count=4"]
    {
        for puzzle in puzzles(flags) {
            let Hint { where_to_look, what_to_look_for, .. } =
                hint(&puzzle, &puzzle.grade(), &Symbols::Digits, &lang).unwrap();
            let text = [walkthrough(&puzzle, &lang), where_to_look, what_to_look_for].concat().join(" ");
            assert!(
                ![" the ", " is ", " only ", "empty", " That "].iter().any(|it| text.contains(it)),
                "{text}"
            );
        }
    }
}
