//! Treats the unfinished cages and marks alike, for the techniques that weigh several of them together.

use super::Technique;
use crate::puzzle::sudoku::{
    Cell, CellSet, Constraint, Digit, DigitSet, Origin, Shape, Total, narrow_to_sets,
};

/// A cage or a constraint that has empty cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct OpenRule {
    /// A cage's empty cells, or all the cells of a constraint in their order.
    pub cells: Vec<Cell>,
    pub set: CellSet,
    /// The constraint's index in the shape. A cage has none.
    pub constraint: Option<usize>,
    /// The sum that a cage's empty cells must make.
    pub sum: usize,
}

pub(crate) type Options = [DigitSet; Constraint::MAX_CELLS];

impl OpenRule {
    /// Creates the rule that these cells make this sum. If they need not all differ, as in a hidden cage, only
    /// the functions that list ways are valid.
    pub(super) fn of_sum(cells: CellSet, sum: usize) -> Self {
        Self { cells: cells.iter().collect(), set: cells, constraint: None, sum }
    }

    pub(super) fn of_constraint(shape: &Shape, id: usize) -> Self {
        let constraint = &shape.constraints()[id];
        Self { cells: constraint.cells().to_vec(), set: constraint.set(), constraint: Some(id), sum: 0 }
    }

    /// Returns the technique that reasons from this rule alone.
    pub fn technique(&self, shape: &Shape) -> Technique {
        self.constraint.map_or(Technique::CageCombination, |id| Technique::of(shape.constraints()[id].origin))
    }

    /// Returns what its digits add up to. A stated sum is given as a fixed one.
    pub fn total(&self, shape: &Shape) -> Total {
        let Some(constraint) = self.constraint.map(|id| &shape.constraints()[id]) else {
            return Total::Fixed(self.sum);
        };
        let Origin::Mark(kind) = constraint.origin else { return Total::Unknown };
        match kind.descriptor().total {
            Total::Stated => Total::Fixed(constraint.number()),
            total => total,
        }
    }

    pub fn options(&self, options_of: impl Fn(Cell) -> DigitSet) -> Options {
        let mut options = Options::default();
        for (digits, &cell) in options.iter_mut().zip(&self.cells) {
            *digits = options_of(cell);
        }
        options
    }

    /// Returns the sets of digits that make a cage's sum.
    pub(super) fn combinations(&self, shape: &Shape) -> &'static [DigitSet] {
        DigitSet::combinations_for(shape.side(), self.cells.len(), self.sum)
    }

    /// Returns each set of digits that a cage can hold with these options, and what it leaves of them.
    pub fn fitting_sets(&self, shape: &Shape, options: Options) -> impl Iterator<Item = (DigitSet, Options)> {
        self.combinations(shape).iter().filter_map(move |&set| {
            let mut left = options;
            narrow_to_sets(&mut left[..self.cells.len()], [set].into_iter()).map(|_| (set, left))
        })
    }

    /// Lists the ways to fill the cells, each with a digit for each cell in order. Returns `None` if there are
    /// more than `most`.
    pub fn ways(&self, shape: &Shape, options: Options, most: usize) -> Option<Vec<Vec<Digit>>> {
        let mut ways = Vec::new();
        self.for_each_way(shape, options, &mut |way| {
            ways.push(way.iter().filter_map(|digits| digits.first()).collect());
            (ways.len() <= most).then_some(())
        })?;
        Some(ways)
    }

    /// Visits each way to fill the cells in which peers differ, until `visit` returns `None`.
    pub(super) fn for_each_way(
        &self,
        shape: &Shape,
        options: Options,
        visit: &mut impl FnMut(&Options) -> Option<()>,
    ) -> Option<()> {
        self.fill(shape, options, 0, visit)
    }

    fn fill(
        &self,
        shape: &Shape,
        options: Options,
        at: usize,
        visit: &mut impl FnMut(&Options) -> Option<()>,
    ) -> Option<()> {
        let own = &options[..self.cells.len()];
        let total =
            |end: fn(DigitSet) -> Option<Digit>| own.iter().map(|&it| end(it).map_or(0, Digit::value)).sum();
        let narrowed = match self.constraint {
            Some(_) => self.narrowed(shape, options),
            None => (total(DigitSet::first)..=total(DigitSet::last)).contains(&self.sum).then_some(options),
        };
        let Some(options) = narrowed else { return Some(()) };
        let Some(cell) = self.cells.get(at) else { return visit(&options) };
        let peers = &shape.all_peers()[cell.index()];
        let seen = (0..at).filter(|&earlier| peers.contains(self.cells[earlier]));
        seen.fold(options[at], |left, earlier| left - options[earlier]).iter().try_for_each(|digit| {
            let mut chosen = options;
            chosen[at] = DigitSet::of(digit);
            self.fill(shape, chosen, at + 1, visit)
        })
    }

    /// Narrows the options of the cells, or returns `None` if they cannot be filled.
    pub fn narrowed(&self, shape: &Shape, mut options: Options) -> Option<Options> {
        let own = &mut options[..self.cells.len()];
        match self.constraint {
            Some(id) => shape.constraints()[id].narrow(own)?,
            None => narrow_to_sets(own, self.combinations(shape).iter().copied())?,
        };
        Some(options)
    }
}
