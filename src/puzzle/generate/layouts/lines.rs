//! Finds lines that fit a solution, and look as if a person had drawn them.
//!
//! A line has its cells to itself, crosses no other, turns by a right angle at most, and never comes back
//! beside itself. Of the lines that start at a cell, long and straight ones are preferred.

use super::all_marks::value;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{
    Cell, CellSet, Fit, Grid, Mark, MarkForm, MarkKind, Rules, Shape, Trail, Variant,
};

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

/// Returns the most cells of a line. Without a limit, the search for one would take too long.
fn max_length(kind: MarkKind, side: usize) -> usize {
    const MAX_ON_A_NINE: usize = 6;
    let of_motifs = Variant::for_mark(kind).descriptor().craft.motifs.map(|motifs| motifs.lengths.1);
    let on_a_nine = of_motifs.unwrap_or(MAX_ON_A_NINE).min(MAX_ON_A_NINE);
    on_a_nine.min((2 * side / 3).max(MIN_LENGTH))
}

struct LineSearch<'a> {
    kind: MarkKind,
    draft: &'a Draft,
    side: usize,
    max_length: usize,
    /// The cells that another mark covers. `beside` holds those next to another line.
    taken: CellSet,
    beside: CellSet,
    /// The top left cell of each two-by-two that a line runs through diagonally.
    crossed: CellSet,
    path: Vec<Cell>,
    /// The solution's values along the path. `blocks` holds the boxes or regions.
    digits: Vec<usize>,
    blocks: Vec<u8>,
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
    let mut search = LineSearch {
        kind,
        draft,
        side,
        max_length: max_length(kind, side),
        taken,
        beside,
        crossed,
        path: Vec::new(),
        digits: Vec::new(),
        blocks: Vec::new(),
        best: None,
        rng,
    };
    search.extend(start, None, 0);
    search.best.map(|(_, cells)| Mark::new(kind, cells))
}

/// Returns a few lines that fit the solution and lie well apart among the `shown` cells, as an example of their rule.
pub(crate) fn example_lines(kind: MarkKind, rules: &Rules, solution: &Grid, shown: CellSet) -> Vec<Mark> {
    let draft = Draft { shape: Shape::new(rules.clone()), solution: solution.clone(), clues: CellSet::EMPTY };
    let (side, mut rng) = (rules.kind.side(), SeededRng::new(0, [0; 3]));
    let hidden = draft.shape.cells() - shown;
    let mut lines =
        Vec::from_iter(shown.iter().filter_map(|start| line_from(kind, &draft, start, hidden, &mut rng)));
    let slants =
        |line: &Mark| line.cells.windows(2).filter(|it| corner(it[0], it[1], side).is_some()).count();
    lines.sort_by_key(|line| slants(line) as isize - 2 * line.cells.len().min(side / 2 + 1) as isize);
    let mut taken = CellSet::EMPTY;
    lines.retain(|line| {
        let is_free = !line.set().intersects(taken);
        if is_free {
            taken |= line.cells.iter().flat_map(|&cell| cell.neighbours(side).chain([cell])).collect();
        }
        is_free
    });
    lines
}

/// Returns the top left cell of the two-by-two that a diagonal step runs through.
fn corner(from: Cell, to: Cell, side: usize) -> Option<Cell> {
    let corner = Cell::new(from.row(side).min(to.row(side)), from.column(side).min(to.column(side)), side);
    (from.distance(to, side) == (1, 1)).then_some(corner)
}

impl LineSearch<'_> {
    fn extend(&mut self, cell: Cell, heading: Option<usize>, mut score: isize) {
        self.path.push(cell);
        self.digits.push(value(&self.draft.solution, cell));
        self.blocks.push(self.draft.shape.block_of(cell));
        score += CELL_SCORE;
        score += if self.draft.clues.contains(cell) { CLUE_SCORE } else { 0 };
        score += if self.beside.contains(cell) { CONTACT_SCORE } else { 0 };
        let contacts = self.path.iter().filter(|&&cell| self.beside.contains(cell)).count();
        let fit = if contacts <= MAX_CONTACTS { self.fit() } else { Fit::Never };
        if fit != Fit::Never {
            if fit == Fit::Whole && self.path.len() >= MIN_LENGTH {
                let score = score + self.rng.below(NOISE) as isize;
                if self.best.as_ref().is_none_or(|(best, _)| score > *best) {
                    self.best = Some((score, self.path.clone()));
                }
            }
            if self.path.len() < self.max_length {
                self.try_each_direction(cell, heading, score);
            }
        }
        self.path.pop();
        self.digits.pop();
        self.blocks.pop();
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

    fn fit(&self) -> Fit {
        match (self.kind.whole_rule(), &self.digits[..]) {
            (Some(rule), digits) => {
                (rule.fit)(&Trail { digits, blocks: &self.blocks, max_length: self.max_length })
            }
            (None, &[.., before, last]) => Fit::of(self.kind.fits(before, last), true),
            (None, _) => Fit::Whole,
        }
    }
}
