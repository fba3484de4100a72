//! Turns a puzzle's marks, and the edges that have none, into a list of constraints.

use super::pairs::Relation;
use super::{arrow, distinct, sandwich};
use crate::puzzle::sudoku::{
    Cage, Candidate, Cell, CellSet, DigitSet, Grid, Mark, MarkKind, Rules, Variants,
};

const ODD_DIGITS: DigitSet = DigitSet(0b1_0101_0101);
const EVEN_DIGITS: DigitSet = DigitSet(0b0_1010_1010);
/// Some variants have a rule about unmarked edges. Either mark of a family lifts that rule for both.
const EDGE_FAMILIES: [[MarkKind; 2]; 2] =
    [[MarkKind::WhiteDot, MarkKind::BlackDot], [MarkKind::X, MarkKind::V]];

/// The reason for a constraint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Mark(MarkKind),
    /// Neighbours with no dot between them.
    NoDot,
    /// Neighbours with neither an X nor a V.
    NoLetter,
}

#[derive(Debug, Clone, Copy)]
enum Requirement {
    OneOf(DigitSet),
    Pairs(Relation),
    Arrow(arrow::Arrow),
    Renban { side: usize },
    Sandwich { sum: usize },
}

/// One rule's requirement on a few cells.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Constraint {
    pub origin: Origin,
    requirement: Requirement,
    cells: [Cell; Self::MAX_CELLS],
    len: u8,
    /// The same cells, a bit for each.
    pub bits: u128,
}

impl Constraint {
    pub const MAX_CELLS: usize = Cage::MAX_CELLS;

    fn new(origin: Origin, requirement: Requirement, cells: &[Cell]) -> Self {
        let mut all = [Cell::default(); Self::MAX_CELLS];
        all[..cells.len()].copy_from_slice(cells);
        let bits = cells.iter().fold(0, |bits, cell| bits | 1 << cell.index());
        Self { origin, requirement, cells: all, len: cells.len() as u8, bits }
    }

    /// Returns the cells in the mark's order, each once.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }

    /// Returns the relation between each cell and the next, if that is the whole constraint.
    pub fn relation(&self) -> Option<&Relation> {
        if let Requirement::Pairs(relation) = &self.requirement { Some(relation) } else { None }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.bits >> cell.index() & 1 != 0
    }

    pub fn set(&self) -> CellSet {
        self.cells().iter().copied().collect()
    }

    /// Returns the cells next to this one in a pairwise constraint, with what each may hold if this one holds
    /// the digit.
    pub fn partners(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.cells().windows(2).filter_map(move |pair| match &self.requirement {
            Requirement::Pairs(relation) if pair[0] == cell => {
                Some((pair[1], relation.after(DigitSet::of(digit))))
            }
            Requirement::Pairs(relation) if pair[1] == cell => {
                Some((pair[0], relation.before(DigitSet::of(digit))))
            }
            _ => None,
        })
    }

    /// Returns the sum, if the constraint is a sandwich.
    pub fn sum(&self) -> Option<usize> {
        if let Requirement::Sandwich { sum } = self.requirement { Some(sum) } else { None }
    }

    /// Narrows the candidates of the constraint's cells, and returns some digits that must be among them.
    /// Returns `None` if the cells cannot be filled.
    pub fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        let is_possible = match &self.requirement {
            Requirement::OneOf(digits) => {
                candidates[0] = candidates[0] & *digits;
                !candidates[0].is_empty()
            }
            Requirement::Pairs(relation) => relation.narrow(candidates),
            Requirement::Arrow(arrow) => arrow.narrow(candidates),
            Requirement::Renban { side } => return distinct::narrow_renban(candidates, *side),
            Requirement::Sandwich { sum } => sandwich::narrow(candidates, *sum),
        };
        is_possible.then_some(DigitSet::EMPTY)
    }

    /// Like [`Self::narrow`], but returns the narrowed candidates of each cell, in order.
    pub fn narrowed(&self, candidates_of: impl Fn(Cell) -> DigitSet) -> Option<[DigitSet; Self::MAX_CELLS]> {
        let mut candidates = [DigitSet::EMPTY; Self::MAX_CELLS];
        for (digits, &cell) in candidates.iter_mut().zip(self.cells()) {
            *digits = candidates_of(cell);
        }
        self.narrow(&mut candidates[..self.cells().len()]).map(|_| candidates)
    }

    /// Returns whether a full grid satisfies the constraint. For a partial grid, `false` means that it cannot.
    pub fn allows(&self, grid: &Grid) -> bool {
        self.left_by(grid).is_some()
    }

    /// Returns the candidates of each cell, going only by the digits in the constraint's own cells.
    pub fn left_by(&self, grid: &Grid) -> Option<[DigitSet; Self::MAX_CELLS]> {
        let any = DigitSet::all(grid.extent());
        self.narrowed(|cell| grid[cell].map_or(any, DigitSet::of))
    }
}

/// Lists the constraints of these rules. `peers` holds the peers of each cell.
pub(in crate::puzzle::sudoku) fn constraints_of(rules: &Rules, peers: &[CellSet]) -> Vec<Constraint> {
    let mut list = Vec::with_capacity(rules.marks.len());
    for mark in &rules.marks {
        add_mark(&mut list, mark, rules.kind.side(), peers);
    }
    for (family, origin) in EDGE_FAMILIES.into_iter().zip([Origin::NoDot, Origin::NoLetter]) {
        if let Some(relation) = unmarked_edge_relation(rules.kind.variant(), family) {
            let edges = unmarked_edges(rules, family);
            list.extend(edges.map(|edge| Constraint::new(origin, Requirement::Pairs(relation), &edge)));
        }
    }
    list
}

fn add_mark(list: &mut Vec<Constraint>, mark: &Mark, side: usize, peers: &[CellSet]) {
    use MarkKind::*;
    let mut add =
        |requirement, cells: &[Cell]| list.push(Constraint::new(Origin::Mark(mark.kind), requirement, cells));
    match mark.kind {
        Odd | Even => {
            for &cell in &mark.cells {
                add(Requirement::OneOf(if mark.kind == Odd { ODD_DIGITS } else { EVEN_DIGITS }), &[cell]);
            }
        }
        WhiteDot | BlackDot | X | V | Less | Thermo | Whisper => {
            // A whisper may be longer than a constraint can be, or come back to a cell. It is then split into
            // pairs.
            let is_whole = mark.cells.len() <= Constraint::MAX_CELLS && mark.set().len() == mark.cells.len();
            for cells in mark.cells.windows(if is_whole { mark.cells.len() } else { 2 }) {
                add(Requirement::Pairs(Relation::of(mark.kind)), cells);
            }
        }
        Arrow => add(Requirement::Arrow(arrow::Arrow::new(&mark.cells, peers)), &mark.cells),
        Renban => add(Requirement::Renban { side }, &Vec::from_iter(mark.set().iter())),
        Sandwich => add(Requirement::Sandwich { sum: mark.sum.unwrap_or_default() }, &mark.cells),
        // Its cells are peers, so it needs no constraint.
        ExtraRegion => {}
    }
}

fn unmarked_edge_relation(variants: Variants, family: [MarkKind; 2]) -> Option<Relation> {
    Relation::denying(family.into_iter().filter(|&kind| variants.denies(kind)))
}

fn unmarked_edges(rules: &Rules, family: [MarkKind; 2]) -> impl Iterator<Item = [Cell; 2]> {
    let side = rules.kind.side();
    // These are the cells with such a mark on their right edge, and those with one on their lower edge.
    let mut marked = [CellSet::EMPTY; 2];
    for mark in rules.marks.iter().filter(|mark| family.contains(&mark.kind)) {
        let is_upright = mark.cells[0].row(side) != mark.cells[1].row(side);
        marked[usize::from(is_upright)].insert(mark.cells[0].min(mark.cells[1]));
    }
    Cell::all(side).flat_map(move |cell| {
        let ways = [(0, 1), (1, 0)].into_iter().zip(marked.each_ref().map(|marked| marked.contains(cell)));
        ways.filter_map(move |(step, is_marked)| {
            Some([cell, cell.shifted(step, side).filter(|_| !is_marked)?])
        })
    })
}
