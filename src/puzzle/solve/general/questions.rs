//! Uses the general search to count a grid's solutions, and to test whether a clue is needed.

use super::Search;
use super::node::SearchNode;
use crate::puzzle::solve::{Removals, Solutions, Verdict};
use crate::puzzle::sudoku::{Candidate, CellSet, Digit, DigitSet, Grid, Shape};

/// The limit on guesses for a user's puzzle. It amounts to some seconds of work.
pub(in crate::puzzle::solve) const MAX_SOLVE_GUESSES: u32 = 500_000;
/// The limit on guesses for testing one clue while digging. Only the largest grids ever reach it.
const MAX_DIG_GUESSES: u32 = 200_000;

/// Solves one grid of any shape.
pub(in crate::puzzle::solve) fn solve(shape: &Shape, grid: &Grid) -> Solutions {
    solve_within(shape, grid, MAX_SOLVE_GUESSES)
}

pub(crate) fn solve_within(shape: &Shape, grid: &Grid, guesses: u32) -> Solutions {
    if shape.clash(grid).is_some() {
        return Solutions::None;
    }
    let mut search = Search::new(shape, guesses);
    let start = SearchNode::from_clues(shape, grid, grid.filled());
    match search.find(start, 2) {
        None => Solutions::Undecided,
        Some(found) if found.is_empty() => Solutions::None,
        Some(mut found) if found.len() == 1 => Solutions::One(found.remove(0)),
        Some(_) => Solutions::Many,
    }
}

/// Looks for a solution of the clues other than this one, and returns what it found with the number of guesses
/// spent. The answer is `None` if it takes more than `max_guesses`.
pub(crate) fn second_solution(
    shape: &Shape,
    solution: &Grid,
    clues: CellSet,
    max_guesses: u32,
) -> (Option<Option<Grid>>, u32) {
    let mut search = Search::new(shape, max_guesses);
    // Another solution is found soonest close to the known one.
    let mut known_first =
        |cell, digits: DigitSet| solution[cell].filter(|&it| digits.contains(it)).or(digits.first());
    let found = search.find_choosing(SearchNode::from_clues(shape, solution, clues), 2, &mut known_first);
    (found.map(|found| found.into_iter().find(|grid| grid != solution)), search.guesses())
}

pub(in crate::puzzle::solve) fn test_clues(removals: &mut impl Removals) {
    let shape = removals.shape().clone();
    let solution = removals.solution().clone();
    let mut search = Search::new(&shape, MAX_DIG_GUESSES);
    let mut holding = [CellSet::EMPTY; Digit::MAX_COUNT];
    for (cell, digit) in solution.digits() {
        holding[digit.index()].insert(cell);
    }
    while let Some(cell) = removals.remove_next() {
        let Some(digit) = solution[cell] else { return };
        let clues = removals.clues();
        let removed = Candidate { cell, digit };
        if is_single(&shape, &holding, clues, removed) {
            removals.record_verdict(Verdict::Redundant, 0);
            continue;
        }
        // The puzzle was unique with this clue, so any new solution must differ here.
        let start = SearchNode::from_clues(&shape, &solution, clues).without(&shape, removed);
        let verdict = match search.find(start, 1) {
            None => Verdict::Undecided,
            Some(found) if found.is_empty() => Verdict::Redundant,
            Some(_) => Verdict::Needed,
        };
        removals.record_verdict(verdict, search.guesses());
    }
}

/// Returns whether the clues alone force the removed digit back, as a naked or a hidden single.
fn is_single(
    shape: &Shape,
    holding: &[CellSet; Digit::MAX_COUNT],
    clues: CellSet,
    removed: Candidate,
) -> bool {
    let seen = shape.peers(removed.cell) & clues;
    if holding[..shape.side()].iter().filter(|cells| cells.intersects(seen)).count() == shape.side() - 1 {
        return true;
    }
    let same_digit = holding[removed.digit.index()] & clues;
    let barred =
        same_digit.iter().fold(clues | CellSet::of(removed.cell), |barred, clue| barred | shape.peers(clue));
    shape.houses_of(removed.cell).iter().any(|house| shape.houses()[house].set.is_within(barred))
}
