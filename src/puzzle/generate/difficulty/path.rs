//! Follows the grader through a puzzle, and says how far its solving path is from one that a setter would want.
//!
//! A *stall* is a place where the simpler steps run out: in a medium puzzle the easy ones, and in a harder puzzle
//! all singles. A puzzle with one late stall is easy, then a wall, then easy again.

use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::request::recipe::Target;
use crate::puzzle::grade::{self, Level, Rating, Technique};
use crate::puzzle::sudoku::{CellSet, Grid, Shape};

// These add up to a path's flaws.
const MISSING_STALL: usize = 30;
const PERCENT_LATE: usize = 3;
const GRID_WITHOUT_A_STALL: usize = 30;
const PLAIN_OPENING_DIGIT: usize = 15;

/// A medium puzzle should stall once for this many empty cells.
const CELLS_PER_MEDIUM_STALL: usize = 9;
const MAX_MEDIUM_STALLS: usize = 7;
const HARD_STALLS: usize = 3;
const EXPERT_STALLS: usize = 2;

/// The hardest step on the way to one digit, if that is above easy.
struct Hurdle {
    level: Level,
    /// The number of digits placed before it.
    placed: usize,
    cells: CellSet,
}

pub(crate) struct Path {
    pub hardest: Option<(Rating, Technique)>,
    /// The number of candidates beyond one for each cell that is left. It is `None` if the puzzle is solved.
    pub left: Option<usize>,
    pub work: u64,
    hurdles: Vec<Hurdle>,
    empty_cells: usize,
    /// The number of digits placed before the first step that reads a mark or a cage.
    plain_opening: Option<usize>,
}

impl Path {
    /// Solves with the steps that the target allows, up to `ceiling`. The puzzle must have one solution.
    pub fn of(shape: &Shape, givens: &Grid, target: &Target, ceiling: Rating) -> Self {
        let mut hurdles: Vec<Hurdle> = Vec::new();
        let (mut placed, mut quarters, mut plain_opening) = (0, 0, None);
        let outcome = grade::solve_stepwise(shape, givens, ceiling, |_, step| {
            quarters += work::quarters_for_step(step.rating);
            let level = step.rating.level();
            match hurdles.last_mut() {
                Some(last) if last.placed == placed => last.level = last.level.max(level),
                _ if level > Level::Easy => hurdles.push(Hurdle { level, placed, cells: step.cells }),
                _ => {}
            }
            if step.technique.needs_a_variant() {
                plain_opening.get_or_insert(placed);
            }
            placed += usize::from(step.placement.is_some());
            target.topics.contains(step.technique.topic())
        });
        let left = (outcome.empty > 0).then(|| outcome.candidates.saturating_sub(outcome.empty));
        quarters += if left.is_some() { work::quarters_for_step(ceiling) } else { 0 };
        let empty_cells = (shape.cells() - givens.filled()).len();
        Self {
            hardest: outcome.hardest,
            left,
            work: work::of_grading(shape, quarters),
            hurdles,
            empty_cells,
            plain_opening,
        }
    }

    /// Returns the number of places where easy steps run out.
    pub fn hurdles(&self) -> usize {
        self.hurdles.len()
    }

    /// Returns 0 if the level shows early, more than once and in every grid, and the puzzle opens on its own rule.
    pub fn flaws(&self, shape: &Shape, level: Level) -> usize {
        let kind = shape.rules().kind;
        let opening =
            if kind.variant().is_arithmetic() { self.plain_opening.unwrap_or(kind.side()) } else { 0 };
        let mut flaws = PLAIN_OPENING_DIGIT * opening.min(kind.side());
        let (wanted, latest_percent) = match level {
            Level::Easy => return flaws,
            Level::Medium => (self.empty_cells.div_ceil(CELLS_PER_MEDIUM_STALL).min(MAX_MEDIUM_STALLS), 20),
            Level::Hard => (HARD_STALLS, 30),
            _ => (EXPERT_STALLS, 45),
        };
        let stalls = self.hurdles.iter().filter(|hurdle| hurdle.level >= level.min(Level::Hard));
        flaws += MISSING_STALL * wanted.saturating_sub(stalls.clone().count());
        let first = stalls.clone().find(|stall| stall.level >= level).map_or(0, |stall| stall.placed);
        flaws += PERCENT_LATE * (100 * first / self.empty_cells.max(1)).saturating_sub(latest_percent);
        let is_smooth = |&grid: &CellSet| !stalls.clone().any(|stall| stall.cells.is_within(grid));
        // One grid may go without, which also exempts a puzzle that has only one.
        flaws + GRID_WITHOUT_A_STALL * kind.topology().grids().filter(is_smooth).count().saturating_sub(1)
    }
}
