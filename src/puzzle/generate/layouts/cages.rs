//! Cuts a solution into killer cages, each connected and with no digit twice.

use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Cage, Cell, CellSet, DigitSet, Grid, Rules};

/// One in this many leftover cells stays a cage of its own, since a small or easy puzzle needs a place to
/// start.
const SINGLE_CELL_ODDS: usize = 3;
/// A cage of one cell is in effect a clue, so there is at most one for every this many rows of a grid.
const ROWS_PER_SINGLE_CELL: usize = 3;

/// Cuts cages from one solution, at sizes that suit a level.
pub(crate) struct CageCutter<'a> {
    solution: &'a Grid,
    extent: usize,
    /// The sizes to pick from at random, with the largest last.
    sizes: &'static [usize],
}

impl<'a> CageCutter<'a> {
    pub fn new(solution: &'a Grid, level: Option<Level>) -> Self {
        let sizes: &[usize] = match level.unwrap_or(Level::Medium) {
            Level::Easy => &[2, 2, 2, 2, 3],
            Level::Medium => &[2, 2, 2, 3, 3, 4],
            Level::Hard => &[2, 2, 3, 3, 3, 4],
            _ => &[2, 2, 3, 3, 4, 4, 5],
        };
        Self { solution, extent: solution.extent(), sizes }
    }

    /// Returns the rules with new cages at and around `near`, or everywhere if there are none yet. Returns
    /// `None` if that leaves too many cages of one cell.
    pub fn recut(&self, rules: &Rules, near: Cell, rng: &mut SeededRng) -> Option<Rules> {
        let around: CellSet = near.neighbours(self.extent).chain([near]).collect();
        let mut rules = rules.clone();
        rules.cages.retain(|cage| !cage.cells.intersects(around));
        self.cover(&mut rules.cages, rng);
        let single_cells = rules.cages.iter().filter(|cage| cage.cells.len() == 1).count();
        let rows = rules.kind.cell_count() / rules.kind.side();
        if single_cells <= rows.div_ceil(ROWS_PER_SINGLE_CELL) { Some(rules) } else { None }
    }

    /// Adds cages until every cell is in one.
    fn cover(&self, cages: &mut Vec<Cage>, rng: &mut SeededRng) {
        let mut free = cages.iter().fold(self.solution.topology().cells(), |free, cage| free - cage.cells);
        let mut leftovers = Vec::new();
        while let Some(start) = self.tightest_corner(free) {
            let cells = self.grow(start, free, rng);
            free = free - cells;
            match cells.only() {
                Some(leftover) => leftovers.push(leftover),
                None => cages.push(self.cage_of(cells)),
            }
        }
        for leftover in leftovers {
            self.attach(leftover, cages, rng);
        }
        cages.sort_by_key(|cage| cage.cells.first());
    }

    /// Returns the free cell with the fewest free neighbours. A cage that starts there cuts off the fewest
    /// cells.
    fn tightest_corner(&self, free: CellSet) -> Option<Cell> {
        free.iter()
            .min_by_key(|cell| cell.neighbours(self.extent).filter(|&next| free.contains(next)).count())
    }

    fn grow(&self, start: Cell, free: CellSet, rng: &mut SeededRng) -> CellSet {
        let mut cells = CellSet::of(start);
        let mut options = Vec::new();
        for _ in 1..self.sizes[rng.below(self.sizes.len())] {
            let taken = self.digits(cells);
            let fits =
                |&next: &Cell| free.contains(next) && !self.digits(CellSet::of(next)).intersects(taken);
            options.clear();
            options.extend(cells.iter().flat_map(|cell| cell.neighbours(self.extent)).filter(fits));
            if let Some(next) = rng.pick(&options) {
                cells.insert(next);
            }
        }
        cells
    }

    /// Joins a leftover cell to the smallest neighbouring cage that has room, or makes it a cage of its own.
    fn attach(&self, leftover: Cell, cages: &mut Vec<Cage>, rng: &mut SeededRng) {
        let alone = CellSet::of(leftover);
        let beside: CellSet = leftover.neighbours(self.extent).collect();
        let has_room = |cage: &&mut Cage| {
            cage.cells.intersects(beside)
                && cage.cells.len() <= self.sizes[self.sizes.len() - 1]
                && !self.digits(cage.cells).intersects(self.digits(alone))
        };
        let stays_single = rng.below(SINGLE_CELL_ODDS) == 0;
        match cages.iter_mut().filter(has_room).min_by_key(|cage| cage.cells.len()) {
            Some(cage) if !stays_single => *cage = self.cage_of(cage.cells | alone),
            _ => cages.push(self.cage_of(alone)),
        }
    }

    fn cage_of(&self, cells: CellSet) -> Cage {
        Cage::new(self.digits(cells).sum(), cells).on(self.solution.topology())
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.solution[cell]).collect()
    }
}
