//! Uses the general search to count a grid's solutions, and to test whether a clue is needed.

use super::Search;
use super::node::SearchNode;
use crate::solve::{Removals, Solutions, Verdict};
use crate::sudoku::{Candidate, CellSet, Digit, DigitSet, Grid, Shape};

/// The limit on guesses for a user's puzzle. It amounts to some seconds of work.
pub(in crate::solve) const SOLVE_GUESS_LIMIT: u32 = 500_000;
/// The limit on guesses for testing one clue while digging. Only the largest grids ever reach it.
const DIG_GUESS_LIMIT: u32 = 200_000;

/// Solves one grid of any shape.
pub(in crate::solve) fn solve(shape: &Shape, grid: &Grid) -> Solutions {
    solve_within(shape, grid, SOLVE_GUESS_LIMIT)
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

/// Returns whether the clues allow a solution other than this one, and the number of guesses spent. The
/// answer is `None` if it takes more than `max_guesses`.
pub(crate) fn second_solution(
    shape: &Shape,
    solution: &Grid,
    clues: CellSet,
    allowance: u32,
) -> (Option<bool>, u32) {
    let mut search = Search::new(shape, allowance);
    // Another solution is found soonest close to the known one.
    let mut known_first =
        |cell, digits: DigitSet| solution[cell].filter(|&it| digits.contains(it)).or(digits.first());
    let found = search.find_choosing(SearchNode::from_clues(shape, solution, clues), 2, &mut known_first);
    (found.map(|found| found.len() > 1), search.guesses())
}

pub(in crate::solve) fn judge_clues(removals: &mut impl Removals) {
    let shape = removals.shape().clone();
    let solution = removals.solution().clone();
    let mut search = Search::new(&shape, DIG_GUESS_LIMIT);
    let mut holding = [CellSet::EMPTY; Digit::MOST];
    for (cell, digit) in solution.digits() {
        holding[digit.index()].insert(cell);
    }
    while let Some(cell) = removals.lift() {
        let Some(digit) = solution[cell] else { return };
        let clues = removals.clues();
        let lifted = Candidate { cell, digit };
        if is_single(&shape, &holding, clues, lifted) {
            removals.settle(Verdict::Redundant, 0);
            continue;
        }
        // The puzzle was unique with this clue, so any new solution must differ here.
        let start = SearchNode::from_clues(&shape, &solution, clues).without(&shape, lifted);
        let verdict = match search.find(start, 1) {
            None => Verdict::Undecided,
            Some(found) if found.is_empty() => Verdict::Redundant,
            Some(_) => Verdict::Needed,
        };
        removals.settle(verdict, search.guesses());
    }
}

/// Returns whether the clues alone force the removed digit back, as a naked or a hidden single.
fn is_single(shape: &Shape, holding: &[CellSet; Digit::MOST], clues: CellSet, lifted: Candidate) -> bool {
    let seen = shape.peers(lifted.cell) & clues;
    if holding[..shape.side()].iter().filter(|cells| cells.meets(seen)).count() == shape.side() - 1 {
        return true;
    }
    let same_digit = holding[lifted.digit.index()] & clues;
    let barred =
        same_digit.iter().fold(clues | CellSet::of(lifted.cell), |barred, clue| barred | shape.peers(clue));
    shape.houses_of(lifted.cell).iter().any(|house| shape.houses()[house].set.is_within(barred))
}
