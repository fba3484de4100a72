//! Turns a puzzle's marks, and the edges that have none, into a list of constraints.

use std::sync::{LazyLock, OnceLock};

use super::rule::{self, Relation, Rule, Surroundings, Terms, WholeRule};
use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Mark, MarkKind, Rules, Variants};

const MAX_CHAIN: usize = 9;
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
    Pairs(&'static Relation),
    Whole(&'static WholeRule, Terms),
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
    pub const MAX_CELLS: usize = rule::MAX_CELLS;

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
    pub fn relation(&self) -> Option<&'static Relation> {
        if let Requirement::Pairs(relation) = self.requirement { Some(relation) } else { None }
    }

    pub fn set(&self) -> CellSet {
        self.cells().iter().copied().collect()
    }

    /// Returns the cells next to this one in a pairwise constraint, with what each may hold if this one holds
    /// the digit.
    pub fn partners(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.cells().windows(2).filter_map(move |pair| match &self.requirement {
            Requirement::Pairs(relation) if pair[0] == cell => {
                Some((pair[1], relation.after.of(DigitSet::of(digit))))
            }
            Requirement::Pairs(relation) if pair[1] == cell => {
                Some((pair[0], relation.before.of(DigitSet::of(digit))))
            }
            _ => None,
        })
    }

    /// Returns the sum or the count that is written at the mark, or else 0.
    pub fn number(&self) -> usize {
        if let Requirement::Whole(_, terms) = &self.requirement { terms.number() } else { 0 }
    }

    /// Returns the digits that are written at the mark, and so must be among its cells.
    pub fn listed_digits(&self) -> &[Digit] {
        if let Requirement::Whole(_, terms) = &self.requirement { terms.digits() } else { &[] }
    }

    fn whole_rule(&self) -> Option<&'static WholeRule> {
        if let Requirement::Whole(rule, _) = self.requirement { Some(rule) } else { None }
    }

    /// Returns whether it binds a whole row or column, and so holds every digit.
    pub fn fills_a_house(&self) -> bool {
        self.whole_rule().is_some_and(|rule| rule.overlooked.is_some())
    }

    /// Returns whether its candidates can only be compared all together, as in a cage of more than three cells.
    /// Fitting listed digits into their cells is as hard as that, since it is like finding a hidden pair.
    pub fn is_long(&self) -> bool {
        const MAX_CELLS_AT_A_GLANCE: usize = 3;
        self.whole_rule().is_some() && self.cells().len() > MAX_CELLS_AT_A_GLANCE
            || !self.listed_digits().is_empty()
    }

    /// Returns the digits that a person who only glances at the mark does not rule out of the cell at this place.
    pub fn overlooked(&self, at: usize, side: usize) -> DigitSet {
        match self.whole_rule().and_then(|rule| rule.overlooked) {
            Some(overlooked) => overlooked(at, side),
            None if self.is_long() => DigitSet::all(side),
            None => DigitSet::EMPTY,
        }
    }

    /// Returns the work of narrowing it once.
    pub fn cost(&self) -> usize {
        const OF_A_PAIR: usize = 20;
        self.cells().len() * self.whole_rule().map_or(OF_A_PAIR, |rule| rule.cost)
    }

    /// Narrows the candidates of the constraint's cells, and returns some digits that must be among them.
    /// Returns `None` if the cells cannot be filled.
    #[inline]
    pub fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        let is_possible = match &self.requirement {
            Requirement::OneOf(digits) => {
                candidates[0] = candidates[0] & *digits;
                !candidates[0].is_empty()
            }
            Requirement::Pairs(relation) => relation.narrow(candidates),
            Requirement::Whole(rule, terms) => return rule::narrow_cached(rule, candidates, terms),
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

/// Lists the constraints of these rules.
pub(super) fn constraints_of(rules: &Rules, surroundings: &Surroundings) -> Vec<Constraint> {
    let mut list = Vec::with_capacity(rules.marks.len());
    for mark in &rules.marks {
        add_mark(&mut list, mark, surroundings);
    }
    for (family, origin) in [Origin::NoDot, Origin::NoLetter].into_iter().enumerate() {
        if let Some(relation) = unmarked_edge_relation(rules.kind.variant(), family) {
            let edges = unmarked_edges(rules, EDGE_FAMILIES[family]);
            list.extend(edges.map(|edge| Constraint::new(origin, Requirement::Pairs(relation), &edge)));
        }
    }
    list
}

pub(super) fn add_mark(list: &mut Vec<Constraint>, mark: &Mark, surroundings: &Surroundings) {
    let mut add =
        |requirement, cells: &[Cell]| list.push(Constraint::new(Origin::Mark(mark.kind), requirement, cells));
    let descriptor = mark.kind.descriptor();
    match &descriptor.rule {
        Rule::None => {}
        Rule::EachCell(digits) => {
            mark.cells.iter().for_each(|&cell| add(Requirement::OneOf(*digits), &[cell]))
        }
        Rule::Steps(_) => {
            // A line may be longer than a house, or come back to a cell. It is then split into pairs.
            let is_whole = mark.cells.len() <= MAX_CHAIN && mark.set().len() == mark.cells.len();
            for cells in mark.cells.windows(if is_whole { mark.cells.len() } else { 2 }) {
                add(Requirement::Pairs(relation_of(mark.kind)), cells);
            }
        }
        Rule::Whole(rule) => {
            let cells = if descriptor.all_differ { &Vec::from_iter(mark.set().iter()) } else { &mark.cells };
            let mut add_part = |cells: &[Cell]| {
                let terms = Terms::new(cells, mark.number.unwrap_or_default(), &mark.digits, surroundings);
                add(Requirement::Whole(rule, terms), cells);
            };
            match rule.split {
                Some(split) => split(cells, surroundings).iter().for_each(|part| add_part(part)),
                None => add_part(cells),
            }
        }
    }
}

/// Returns the relation that a mark requires between each cell and the next.
fn relation_of(kind: MarkKind) -> &'static Relation {
    static RELATIONS: LazyLock<Vec<Relation>> = LazyLock::new(|| {
        MarkKind::ALL.iter().map(|kind| Relation::new(|first, second| kind.fits(first, second))).collect()
    });
    &RELATIONS[kind as usize]
}

/// Returns the relation between neighbours that have no mark of the family with this index, if the variants have a
/// rule for them.
fn unmarked_edge_relation(variants: Variants, family: usize) -> Option<&'static Relation> {
    static RELATIONS: [[[OnceLock<Relation>; 2]; 2]; 2] =
        [const { [const { [const { OnceLock::new() }; 2] }; 2] }; 2];
    let kinds = EDGE_FAMILIES[family];
    let [first, second] = kinds.map(|kind| variants.denies(kind));
    let is_allowed = |a, b| !kinds.iter().any(|&kind| variants.denies(kind) && kind.fits(a, b));
    let relation = &RELATIONS[family][usize::from(first)][usize::from(second)];
    (first || second).then(|| relation.get_or_init(|| Relation::new(is_allowed)))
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
