//! Tests the variants with marks or moves, and combinations. The naive solver is the judge.

use std::collections::HashSet;

use super::{assert_sound, flags_of, refusal};
use crate::puzzle::generate::request::limits;
use crate::puzzle::generate::request::variants::{
    UNSOLVABLE_COMBINATIONS, has_chosen_marks, requires_every_rule,
};
use crate::puzzle::generate::usual_levels;
use crate::puzzle::grade::Level;
use crate::puzzle::solve::{Solutions, solve_within};
use crate::puzzle::sudoku::{
    Cell, Digit, Grid, Kind, MarkForm, Puzzle, Rules, Shape, Size, Symmetry, Variant, Variants,
};
use crate::testing::{naive_solutions, puzzles};

fn newer_kinds() -> impl Iterator<Item = Kind> {
    Kind::all().filter(|&kind| requires_every_rule(kind))
}

pub(super) fn assert_each_rule_matters(puzzle: &Puzzle) {
    for variant in puzzle.kind().variant().iter().filter(|&variant| variant != Variant::Jigsaw) {
        let mut rules = Rules { kind: puzzle.kind().without(variant), ..puzzle.rules.clone() };
        rules.marks.retain(|mark| !variant.marks().contains(&mark.kind));
        rules.cages.retain(|_| variant != Variant::Killer);
        assert_eq!(naive_solutions(&rules, &puzzle.givens).len(), 2, "{} {variant:?}", puzzle.kind());
    }
}

#[test]
fn every_newer_kind_has_one_solution_and_needs_its_rule() {
    for kind in newer_kinds().filter(|kind| !kind.is_overlapping()) {
        let puzzle = puzzles(&format!("{} difficulty=easy", flags_of(kind))).remove(0);
        assert_eq!((puzzle.kind(), puzzle.grade().level()), (kind, Level::Easy));
        assert_sound(&puzzle);
        assert_each_rule_matters(&puzzle);
    }
}

#[test]
fn every_newer_kind_on_a_small_grid_has_each_of_its_usual_levels() {
    for kind in newer_kinds().filter(|kind| kind.side() <= 6) {
        for level in usual_levels(kind) {
            let puzzle = puzzles(&format!("{} difficulty={level}", flags_of(kind))).remove(0);
            assert_eq!(puzzle.grade().level(), level, "{kind}");
            assert!(limits::usual_clues(kind, Some(level)).contains(&puzzle.clues()), "{kind} {level}");
            assert_sound(&puzzle);
        }
    }
}

#[test]
fn every_newer_kind_on_a_small_grid_reaches_its_fewest_clues() {
    for kind in newer_kinds().filter(|kind| kind.side() <= 6) {
        let fewest = *limits::clue_range(kind, Symmetry::None).start();
        assert_eq!(puzzles(&format!("{} clues={fewest}", flags_of(kind)))[0].clues(), fewest, "{kind}");
    }
}

#[test]
fn a_kind_with_few_solutions_uses_them_again_once_they_run_out() {
    let puzzles = puzzles("variant=non-consecutive size=6 difficulty=medium count=70");
    let solutions = HashSet::<_>::from_iter(puzzles.iter().map(Puzzle::solution)).len();
    assert_eq!(puzzles.len(), 70);
    assert!((40..=48).contains(&solutions), "{solutions}");
}

#[test]
fn each_rule_of_a_combination_matters_and_its_clues_are_exact() {
    for (flags, clues) in [
        ("variant=killer+diagonal size=6", 2),
        ("variant=thermo+anti-knight", 14),
        ("variant=arrow+renban+jigsaw", 19),
        ("variant=kropki+thermo size=6", 1),
        ("variant=jigsaw+non-consecutive size=8", 15),
        ("variant=whispers+xv-pairs+windoku", 16),
        ("variant=little-killer+palindrome", 18),
        ("variant=region-sum+jigsaw size=6", 7),
        ("variant=quadruples+asterisk", 14),
        ("variant=between+disjoint", 16),
    ] {
        let puzzle = puzzles(&format!("{flags} clues={clues}")).remove(0);
        assert_eq!(puzzle.clues(), clues);
        assert_sound(&puzzle);
        assert_each_rule_matters(&puzzle);
    }
}

#[test]
fn no_chosen_mark_can_be_spared() {
    let kinds = newer_kinds().filter(|kind| kind.side() == 6 && kind.variant().iter().all(has_chosen_marks));
    for puzzle in kinds.flat_map(|kind| puzzles(&format!("{} count=2 difficulty=medium", flags_of(kind)))) {
        assert!(puzzle.rules.marks.len() > 1);
        for place in 0..puzzle.rules.marks.len() {
            let mut rules = puzzle.rules.clone();
            rules.marks.remove(place);
            assert_eq!(naive_solutions(&rules, &puzzle.givens).len(), 2, "{}", puzzle.kind());
        }
    }
}

#[test]
fn lines_share_no_cell_and_never_cross() {
    for variants in ["thermo", "arrow+whispers", "renban+thermo", "between+region-sum"] {
        for puzzle in puzzles(&format!("variant={variants} count=4 difficulty=medium")) {
            let lines = puzzle.rules.marks.iter().filter(|mark| mark.kind.form() == MarkForm::Line);
            // In half cells, so that two steps which cross have the same middle.
            let middle = |a: Cell, b: Cell| (a.row(9) + b.row(9), a.column(9) + b.column(9));
            let mut points = HashSet::new();
            for line in lines {
                assert!(line.cells.iter().all(|&cell| points.insert(middle(cell, cell))));
                assert!(line.cells.windows(2).all(|step| points.insert(middle(step[0], step[1]))));
            }
            assert!(points.len() >= 20, "{variants}");
        }
    }
}

#[test]
fn the_largest_grid_has_one_solution() {
    assert_sound(&puzzles("size=25 difficulty=easy")[0]);
}

#[test]
fn the_rules_that_are_said_to_have_no_grid_have_none() {
    for &(side, rules) in UNSOLVABLE_COMBINATIONS {
        let variants = Variants::from_iter(rules.iter().copied());
        let shape = Shape::plain(Kind::new(Size::new(side).unwrap(), variants).unwrap());
        let mut grid = Grid::empty(side);
        // Where digits can be renamed, any grid can be given this middle row.
        for column in (0..side).filter(|_| !variants.is_arithmetic()) {
            grid[Cell::new(side / 2, column, side)] = Some(Digit::at(column));
        }
        assert_eq!(solve_within(&shape, &grid, 300_000), Solutions::None, "{side} {rules:?}");
    }
}

#[test]
fn what_cannot_be_set_is_refused_with_the_reason() {
    for (flags, saying) in [
        ("variant=anti-knight+anti-king size=6", "no full 6x6 grid"),
        ("variant=thermo+diagonal+windoku+anti-knight", "together: diagonal, windoku, anti-knight"),
        ("variant=kropki+xv", "the same edges"),
        ("variant=x-sums+skyscrapers", "the same places"),
        ("variant=frame+jigsaw", "speaks of boxes"),
        ("variant=asterisk+windoku", "both shade cells"),
        ("variant=disjoint+centre-dot", "already includes"),
        ("variant=killer+quadruples", "crowd the cages"),
        ("variant=consecutive+non-consecutive", "forbids"),
        ("variant=samurai+thermo", "too small"),
        ("variant=extra-regions", "not generated"),
        ("variant=sandwich size=6 difficulty=hard", "its levels are: easy, medium"),
        ("size=25 difficulty=diabolical", "too long to find"),
        ("size=25 clues=minimal", "takes too long"),
        ("variant=thermo technique=unique-rectangle", "does not hold"),
        ("variant=thermo clues=70", "left to decide"),
    ] {
        let error = refusal(flags);
        assert!(error.to_string().contains(saying) && error.fixes().count() > 0, "{flags}: {error}");
    }
}
