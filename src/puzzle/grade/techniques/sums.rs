//! Chooses the sums to weigh together: those of a few arrows, or those of the cages and marks in an area
//! against the area's own. Each choice gives an equation between empty cells, which `limits.rs` bounds.

use super::areas;
use super::limits::{self, Equation};
use crate::puzzle::grade::{Candidates, OpenRule, Rating, Step, Technique, Working};
use crate::puzzle::sudoku::{Cell, CellSet, Digit, HouseSet, Total, bits};

/// The rating for sums that no single house brings together.
pub(super) const ACROSS_HOUSES: Rating = Technique::SumLimits.highest();

/// The limits on the marks that are added up, in one house and across several.
const MAX_MARKS_IN_A_HOUSE: usize = 3;
const MAX_MARKS: usize = 6;
/// The limit on the choices of arrows that are tried in one position. The smaller choices come first.
const MAX_CHOICES: usize = 4_000;
/// An area is passed over if more cages and marks than this cross its border.
const MAX_CROSSING: usize = 7;
/// The limits on the cells that an area leaves over or that stick out of it, not counting arrows' circles.
const MAX_CELLS_IN_A_HOUSE: usize = 5;
const MAX_CELLS: usize = 7;

/// A cage or a mark whose empty `cells` add up to `constant` plus the digit in `circle`.
struct Sum<'a> {
    rule: &'a OpenRule,
    cells: CellSet,
    circle: Option<Cell>,
    constant: isize,
}

impl<'a> Sum<'a> {
    fn of(rule: &'a OpenRule, board: &Candidates) -> Option<Self> {
        let written = |cell: &Cell| board.grid()[*cell].map_or(0, Digit::value) as isize;
        let (circle, summed, total) = match rule.total(board.shape) {
            Total::Fixed(total) => (None, &rule.cells[..], total as isize),
            Total::FirstCell => (Some(rule.cells[0]), &rule.cells[1..], written(&rule.cells[0])),
            _ => return None,
        };
        Some(Self {
            rule,
            cells: summed.iter().copied().collect::<CellSet>() & board.empty(),
            circle: circle.filter(|&cell| board.empty().contains(cell)),
            constant: total - summed.iter().map(written).sum::<isize>(),
        })
    }

    fn is_an_arrow(&self, board: &Candidates) -> bool {
        self.rule.total(board.shape) == Total::FirstCell
    }
}

pub(super) fn in_a_house(board: &Candidates) -> Option<Step> {
    let rules = board.open_rules();
    let sums = Vec::from_iter(rules.iter().filter_map(|rule| Sum::of(rule, board)));
    sums.first()?;
    let of_arrows = board.shape.houses().iter().find_map(|house| {
        let there = sums.iter().filter(|sum| sum.is_an_arrow(board) && sum.cells.intersects(house.set));
        among_arrows(board, &Vec::from_iter(there), MAX_MARKS_IN_A_HOUSE)
    });
    of_arrows.or_else(|| {
        areas::single_houses(board.shape).find_map(|area| in_area(board, &sums, area, MAX_CELLS_IN_A_HOUSE))
    })
}

pub(super) fn across_houses(board: &Candidates) -> Option<Step> {
    let rules = board.open_rules();
    let sums = Vec::from_iter(rules.iter().filter_map(|rule| Sum::of(rule, board)));
    sums.first()?;
    let arrows = Vec::from_iter(sums.iter().filter(|sum| sum.is_an_arrow(board)));
    let step = among_arrows(board, &arrows, MAX_MARKS).or_else(|| {
        areas::all(board.shape).into_iter().find_map(|area| in_area(board, &sums, area, MAX_CELLS))
    })?;
    Some(Step { rating: ACROSS_HOUSES, ..step })
}

/// Tries each choice of two to `most` arrows.
fn among_arrows(board: &Candidates, arrows: &[&Sum], most: usize) -> Option<Step> {
    let mut choices = Vec::from_iter((0..arrows.len()).map(|at| vec![at]));
    let mut next = 0;
    while let Some(smaller) = choices.get(next).filter(|it| it.len() < most && choices.len() < MAX_CHOICES) {
        let smaller = smaller.clone();
        for added in smaller[smaller.len() - 1] + 1..arrows.len() {
            let choice = [&smaller[..], &[added]].concat();
            if let Some(step) =
                weigh(board, &Vec::from_iter(choice.iter().map(|&at| arrows[at])), HouseSet::EMPTY)
            {
                return Some(step);
            }
            choices.push(choice);
        }
        next += 1;
    }
    None
}

/// Sets an area against the sums inside it, and against each choice of those that cross its border.
fn in_area(board: &Candidates, sums: &[Sum], area: HouseSet, max_cells: usize) -> Option<Step> {
    let empty = board.shape.cells_of(area) & board.empty();
    let (inside, crossing): (Vec<&Sum>, Vec<&Sum>) = sums
        .iter()
        .filter(|sum| sum.cells.intersects(empty))
        .partition(|sum| sum.cells.is_within(empty) && sum.circle.is_none());
    if crossing.len() > MAX_CROSSING {
        return None;
    }
    let left_over = inside.iter().fold(empty, |left, sum| left - sum.cells).len() as isize;
    // Taking a sum in covers its cells in the area, and adds those that stick out.
    let change = |sum: &&Sum| (sum.cells - empty).len() as isize - (sum.cells & empty).len() as isize;
    let changes = Vec::from_iter(crossing.iter().map(change));
    (0..1u32 << crossing.len()).find_map(|choice| {
        if left_over + bits(choice).map(|at| changes[at]).sum::<isize>() > max_cells as isize {
            return None;
        }
        let chosen = Vec::from_iter(inside.iter().copied().chain(bits(choice).map(|at| crossing[at])));
        chosen.first()?;
        weigh(board, &chosen, area)
    })
}

/// Adds up the sums, subtracts the area's, and returns the step that the limits of what is left give.
fn weigh(board: &Candidates, sums: &[&Sum], area: HouseSet) -> Option<Step> {
    let mut equation = Equation::default();
    for sum in sums {
        equation.add(sum.cells.resized(), sum.constant);
        equation.subtract(sum.circle.into_iter().collect(), 0);
    }
    for house in area.iter() {
        let empty = board.shape.houses()[house].set & board.empty();
        equation.subtract(empty.resized(), board.missing_digits(house).sum() as isize);
    }
    let (mut limits, eliminations) = limits::find(board, &equation)?;
    limits.rules = sums.iter().map(|sum| sum.rule.clone()).collect();
    let cells = limits.low.iter().chain(&limits.high).fold(CellSet::EMPTY, |all, group| all | group.cells);
    let digits = eliminations.iter().map(|struck| struck.digit).collect();
    let working = Some(Box::new(Working::Limits(limits)));
    Some(Step { houses: area, working, eliminations, ..Step::new(Technique::SumLimits, digits, cells) })
}
