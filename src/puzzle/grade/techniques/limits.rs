//! Bounds an equation between cells. One side is at least the sum of its smallest digits, and the other at
//! most the sum of its largest. A candidate is false if it would use up more than the margin between the two.

use crate::puzzle::grade::{Candidates, Group, SumLimits};
use crate::puzzle::sudoku::{CageCells, Candidate, Cell, Digit, DigitSet, HouseSet, Shape, bits};

/// A person does not keep more groups than this in mind.
const MAX_GROUPS: usize = 9;

/// Cells that may count several times. Each layer holds those that count once more than the layer before.
#[derive(Default)]
struct Side(Vec<CageCells>);

impl Side {
    /// Counts each of the cells once more. A cell that is on the `other` side cancels there instead.
    fn add(&mut self, mut cells: CageCells, other: &mut Self) {
        for layer in other.0.iter_mut().rev() {
            (*layer, cells) = (*layer - cells, cells - *layer);
        }
        for layer in &mut self.0 {
            (*layer, cells) = (*layer | cells, cells & *layer);
        }
        if !cells.is_empty() {
            self.0.push(cells);
        }
    }
}

/// The statement that the cells on the left add up to those on the right plus a constant.
#[derive(Default)]
pub(super) struct Equation {
    left: Side,
    right: Side,
    constant: isize,
}

impl Equation {
    /// Adds the equation which says that these cells make this sum.
    pub fn add(&mut self, cells: CageCells, sum: isize) {
        self.left.add(cells, &mut self.right);
        self.constant += sum;
    }

    pub fn subtract(&mut self, cells: CageCells, sum: isize) {
        self.right.add(cells, &mut self.left);
        self.constant -= sum;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Least,
    Greatest,
}

/// Returns the limits that eliminate a wanted candidate, with all that they eliminate.
pub(super) fn find(board: &Candidates, equation: &Equation) -> Option<(SumLimits, Vec<Candidate>)> {
    let [left, right] = [&equation.left, &equation.right].map(|side| groups_of(board.shape, side));
    if left.len() + right.len() > MAX_GROUPS {
        return None;
    }
    let both_ways = [(&left, &right, equation.constant), (&right, &left, -equation.constant)];
    both_ways.into_iter().find_map(|(low, high, constant)| {
        let at_their = |groups: &[CageCells], end| {
            let group = |&cells: &CageCells| {
                let digits = extreme_digits(cells, end, |cell| board.candidates(cell))?;
                Some(Group { cells: cells.resized(), digits })
            };
            groups.iter().map(group).collect::<Option<Vec<Group>>>()
        };
        let (low, high) = (at_their(low, End::Least)?, at_their(high, End::Greatest)?);
        let limits = SumLimits { rules: Vec::new(), low, high, constant };
        let layers = equation.left.0.len().max(equation.right.0.len());
        // No candidate of a cell moves one group by as much as the highest digit.
        if limits.margin() >= (layers * (board.shape.side() - 1)) as isize {
            return None;
        }
        let beyond = beyond_the_margin(board, &limits);
        let is_wanted = beyond.iter().any(|it| board.wanted.intersects(it.cell, DigitSet::of(it.digit)));
        is_wanted.then_some((limits, beyond))
    })
}

/// Divides a side into groups of cells that all see each other. Large groups give close limits, so it takes
/// the house with the most cells each time.
fn groups_of(shape: &Shape, side: &Side) -> Vec<CageCells> {
    let mut groups = Vec::new();
    for mut rest in side.0.iter().copied() {
        let mut houses = HouseSet::EMPTY;
        rest.iter().for_each(|cell| houses |= shape.houses_of(cell));
        let houses = Vec::from_iter(houses.iter().map(|house| shape.houses()[house].set.resized()));
        while let Some(mut group) = houses.iter().rev().map(|&house| rest & house).max_by_key(CageCells::len)
            && !group.is_empty()
        {
            for cell in (rest - group).iter() {
                if group.is_within(shape.all_peers()[cell.index()].resized()) {
                    group.insert(cell);
                }
            }
            rest = rest - group;
            groups.push(group);
        }
    }
    groups
}

/// Returns the different digits with the least or the greatest sum that the cells can hold, or `None` if
/// they cannot all differ. Taking each digit in turn, if the cells can make room for it, is exact.
fn extreme_digits(cells: CageCells, end: End, candidates: impl Fn(Cell) -> DigitSet) -> Option<DigitSet> {
    let mut matching = Matching::default();
    let mut untried = DigitSet::EMPTY;
    let mut unfilled = 0;
    for (at, cell) in cells.iter().enumerate() {
        candidates(cell).iter().for_each(|digit| matching.places[digit.index()] |= 1 << at);
        untried |= candidates(cell);
        unfilled += 1;
    }
    let mut digits = DigitSet::EMPTY;
    while unfilled > 0 {
        let digit = if end == End::Least { untried.first()? } else { untried.last()? };
        untried = untried.without(digit);
        if matching.make_room(digit, &mut 0) {
            digits |= DigitSet::of(digit);
            unfilled -= 1;
        }
    }
    Some(digits)
}

/// An assignment of different digits to the cells of one group.
#[derive(Default)]
struct Matching {
    /// For each digit, the cells that may take it, as bits.
    places: [u32; Digit::MAX_COUNT],
    held: [Option<Digit>; Digit::MAX_COUNT],
}

impl Matching {
    fn make_room(&mut self, digit: Digit, visited: &mut u32) -> bool {
        let places = self.places[digit.index()] & !*visited;
        *visited |= places;
        let free = bits(places).find(|&at| self.held[at].is_none());
        let place = free.or_else(|| {
            bits(places).find(|&at| self.held[at].is_some_and(|other| self.make_room(other, visited)))
        });
        place.inspect(|&at| self.held[at] = Some(digit)).is_some()
    }
}

/// Returns the candidates that would use up more than the margin, by standing in a group or by keeping a
/// digit out of one.
fn beyond_the_margin(board: &Candidates, limits: &SumLimits) -> Vec<Candidate> {
    let side = board.shape.side();
    let mut costs = vec![0; board.grid().cells().len() * side];
    let low = limits.low.iter().map(|group| (group, End::Least));
    for (group, end) in low.chain(limits.high.iter().map(|group| (group, End::Greatest))) {
        let cells: CageCells = group.cells.resized();
        // A candidate that leaves the group unfillable is a matter for the steps on sets.
        let cost = |digits: Option<DigitSet>| digits.map_or(0, |it| it.sum().abs_diff(group.digits.sum()));
        for cell in cells.iter() {
            for digit in board.candidates(cell).iter() {
                let others =
                    extreme_digits(cells.without(cell), end, |other| board.candidates(other).without(digit));
                costs[cell.index() * side + digit.index()] += cost(others.map(|it| it | DigitSet::of(digit)));
            }
        }
        for digit in group.digits.iter() {
            let without = cost(extreme_digits(cells, end, |cell| board.candidates(cell).without(digit)));
            let seeing = board.shape.seeing_all(group.cells & board.holding(digit)) & board.holding(digit);
            seeing.iter().for_each(|cell| costs[cell.index() * side + digit.index()] += without);
        }
    }
    let margin = limits.margin();
    let beyond = costs.iter().enumerate().filter(|&(_, &cost)| cost > 0 && cost as isize > margin);
    beyond.map(|(at, _)| Candidate { cell: Cell::at(at / side), digit: Digit::at(at % side) }).collect()
}
