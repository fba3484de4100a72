//! Finds thermometers, arrows, renbans and whispers that fit a solution, and look as if a person had drawn
//! them.
//!
//! A line has its cells to itself, crosses no other, turns by a right angle at most, and never comes back
//! beside itself. Of the lines that start at a cell, long and straight ones are preferred.

use super::all_marks::value;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet, Mark, MarkForm, MarkKind};

/// The eight directions, clockwise from upwards. Those at odd indexes are diagonal.
pub(super) const STEPS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The turns that a line may take, in eighths of a circle.
const TURNS: [usize; 5] = [0, 1, 7, 2, 6];
const MIN_LENGTH: usize = 3;
/// How many of a line's cells may lie beside other lines.
const MAX_CONTACTS: usize = 2;

// These add up to a line's score, and the highest score wins.
const CELL_SCORE: isize = 10;
const CLUE_SCORE: isize = -7;
const BEND_SCORE: isize = -3;
const DIAGONAL_SCORE: isize = -2;
const CONTACT_SCORE: isize = -3;
const NOISE: usize = 8;

fn max_length(kind: MarkKind, side: usize) -> usize {
    match kind {
        MarkKind::Arrow => 4,
        MarkKind::Renban => side / 2 + 1,
        _ => (2 * side / 3).max(MIN_LENGTH),
    }
    .min(side - 1)
}

struct LineSearch<'a> {
    kind: MarkKind,
    draft: &'a Draft,
    side: usize,
    /// The cells that another mark covers. `beside` holds those next to another line.
    taken: CellSet,
    beside: CellSet,
    /// The top left cell of each two-by-two that a line runs through diagonally.
    crossed: CellSet,
    path: Vec<Cell>,
    best: Option<(isize, Vec<Cell>)>,
    rng: &'a mut SeededRng,
}

/// Returns a line from `start` that keeps clear of the `taken` cells.
pub(super) fn line_from(
    kind: MarkKind,
    draft: &Draft,
    start: Cell,
    taken: CellSet,
    rng: &mut SeededRng,
) -> Option<Mark> {
    let side = draft.shape.side();
    let lines = draft.shape.rules().marks.iter().filter(|mark| mark.kind.form() == MarkForm::Line);
    let beside = lines.clone().flat_map(|line| &line.cells).flat_map(|cell| cell.neighbours(side)).collect();
    let crossed =
        lines.flat_map(|line| line.cells.windows(2)).filter_map(|it| corner(it[0], it[1], side)).collect();
    let mut search =
        LineSearch { kind, draft, side, taken, beside, crossed, path: Vec::new(), best: None, rng };
    search.extend(start, None, 0);
    search.best.map(|(_, cells)| Mark::new(kind, cells))
}

/// Returns the top left cell of the two-by-two that a diagonal step runs through.
fn corner(from: Cell, to: Cell, side: usize) -> Option<Cell> {
    let corner = Cell::new(from.row(side).min(to.row(side)), from.column(side).min(to.column(side)), side);
    (from.distance(to, side) == (1, 1)).then_some(corner)
}

impl LineSearch<'_> {
    fn extend(&mut self, cell: Cell, heading: Option<usize>, mut score: isize) {
        self.path.push(cell);
        score += CELL_SCORE;
        score += if self.draft.clues.contains(cell) { CLUE_SCORE } else { 0 };
        score += if self.beside.contains(cell) { CONTACT_SCORE } else { 0 };
        let contacts = self.path.iter().filter(|&&cell| self.beside.contains(cell)).count();
        if contacts <= MAX_CONTACTS
            && let Some(is_whole) = self.fit()
        {
            if is_whole && self.path.len() >= MIN_LENGTH {
                let score = score + self.rng.below(NOISE) as isize;
                if self.best.as_ref().is_none_or(|(best, _)| score > *best) {
                    self.best = Some((score, self.path.clone()));
                }
            }
            if self.path.len() < max_length(self.kind, self.side) {
                self.try_each_direction(cell, heading, score);
            }
        }
        self.path.pop();
    }

    fn try_each_direction(&mut self, cell: Cell, heading: Option<usize>, score: isize) {
        for (direction, &step) in STEPS.iter().enumerate() {
            let turn = heading.map_or(0, |heading| (direction + STEPS.len() - heading) % STEPS.len());
            let Some(next) = cell.shifted(step, self.side).filter(|_| TURNS.contains(&turn)) else {
                continue;
            };
            let earlier = &self.path[..self.path.len() - 1];
            let comes_back =
                earlier.iter().any(|it| matches!(it.distance(next, self.side), (0, 0 | 1) | (1, 0)));
            let corner = corner(cell, next, self.side);
            if !self.taken.contains(next) && !comes_back && corner.is_none_or(|it| !self.crossed.contains(it))
            {
                let bend = if turn == 0 { 0 } else { BEND_SCORE };
                let slant = if corner.is_some() { DIAGONAL_SCORE } else { 0 };
                self.extend(next, Some(direction), score + bend + slant);
            }
        }
    }

    /// Returns whether the path is a valid line as it stands, or `None` if no longer path can be valid either.
    fn fit(&self) -> Option<bool> {
        let digits = self.path.iter().map(|&cell| value(&self.draft.solution, cell));
        let last = digits.clone().next_back()?;
        let mut earlier = digits.clone().rev().skip(1);
        match self.kind {
            MarkKind::Arrow => {
                let circle = digits.clone().next()?;
                let shaft: usize = digits.skip(1).sum();
                (shaft <= circle).then_some(shaft == circle)
            }
            MarkKind::Renban => {
                let span = digits.clone().max()? - digits.min()? + 1;
                let may_be_a_run =
                    span <= max_length(self.kind, self.side) && earlier.all(|digit| digit != last);
                may_be_a_run.then_some(span == self.path.len())
            }
            _ => earlier.next().is_none_or(|before| self.kind.fits(before, last)).then_some(true),
        }
    }
}
