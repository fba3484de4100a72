//! Tests the boards of overlapping grids. The naive solver is the judge.

use super::{assert_sound, refusal};
use crate::puzzle::generate::layouts::group::Group;
use crate::puzzle::generate::request::limits;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Cage, Cell, Grid, Puzzle, Rules, Symmetry, Topology};
use crate::testing::{naive_solutions, puzzles};

fn names() -> impl Iterator<Item = &'static str> {
    Topology::boards().map(|board| board.board().unwrap().name())
}

fn assert_no_grid_is_solvable_alone(puzzle: &Puzzle) {
    let board = puzzle.kind().topology();
    for grid in board.grids() {
        let place = |cell| Cell::at(grid.iter().position(|it| it == cell).unwrap());
        let cages = puzzle.rules.cages.iter().filter(|cage| cage.cells.is_within(grid));
        let cages = cages.map(|cage| Cage::new(cage.sum, cage.cells.iter().map(place).collect())).collect();
        let alone = Rules { cages, ..Rules::plain(puzzle.kind().without(board.board().unwrap())) };
        let givens: Grid = grid.iter().map(|cell| puzzle.givens[cell]).collect();
        assert_eq!(naive_solutions(&alone, &givens).len(), 2, "{}", puzzle.kind());
    }
}

#[test]
fn every_board_has_one_solution_at_each_level_and_no_grid_that_can_be_solved_alone() {
    let plain = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(|level| ("", level));
    for name in names() {
        for (added, level) in plain.into_iter().chain([("+diagonal", Level::Medium)]) {
            let puzzle = puzzles(&format!("variant={name}{added} difficulty={level}")).remove(0);
            assert_eq!(puzzle.grade().level(), level, "{name}{added}");
            assert!(
                limits::usual_clues(puzzle.kind(), Some(level)).contains(&puzzle.clues()),
                "{name}{added}"
            );
            assert_sound(&puzzle);
            assert_no_grid_is_solvable_alone(&puzzle);
        }
    }
}

#[test]
fn a_killer_on_a_board_is_caged_all_over_and_has_exact_clues() {
    for (flags, clues) in [("twodoku", 20), ("butterfly", 15), ("samurai", 57)] {
        let puzzle = puzzles(&format!("variant=killer+{flags} difficulty=easy clues={clues}")).remove(0);
        assert_eq!(puzzle.clues(), clues);
        assert_eq!(
            puzzle.cages().iter().map(|cage| cage.cells().len()).sum::<usize>(),
            puzzle.kind().cell_count()
        );
        assert_sound(&puzzle);
        assert_no_grid_is_solvable_alone(&puzzle);
    }
}

#[test]
fn a_crafted_board_has_a_symmetry_of_its_own_shape() {
    for (name, group) in [
        ("twodoku", Group::HALF_TURN),
        ("gattai-3", Group::RISING_DIAGONAL),
        ("windmill", Group::HALF_TURN),
        ("killer+butterfly", Group::HALF_TURN),
    ] {
        let puzzle = puzzles(&format!("variant={name} difficulty=medium style=crafted")).remove(0);
        let cages = Vec::from_iter(puzzle.cages().iter().map(|cage| cage.cells));
        let pieces = if cages.is_empty() { vec![puzzle.givens.filled()] } else { cages };
        assert!(group.keeps(&pieces, puzzle.kind().extent()), "{name}");
    }
}

#[test]
fn a_symmetry_that_the_board_lacks_is_refused() {
    let all = "none rotational quarter mirror diagonal";
    for (board, expected) in Topology::boards().zip([
        all,
        "none rotational diagonal",
        "none",
        all,
        all,
        all,
        "none rotational quarter",
    ]) {
        let fitting = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.fits(board));
        assert_eq!(Vec::from_iter(fitting.map(Symmetry::name)).join(" "), expected, "{board:?}");
    }
    let error = refusal("variant=windmill symmetry=mirror clues=120");
    assert_eq!((error.key(), error.fixes().count()), (Some("symmetry"), 2));
    assert!(error.to_string().contains("none, rotational, quarter"), "{error}");
    // A sohei has no middle cell, so a half turn needs an even number of clues.
    assert_eq!(refusal("variant=sohei symmetry=rotational clues=101").key(), Some("clues"));
}
