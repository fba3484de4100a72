//! Killer techniques: what a cage's sum allows, and the rule of 45 (a house's digits have a known sum).

use super::fillings::Fillings;
use crate::grade::fruitless::LocalSearch;
use crate::grade::open_cage::OpenCage;
use crate::grade::{Marks, Rating, Step, Technique};
use crate::sudoku::{Cage, CageCells, Candidate, DigitSet, HouseSet};

/// The rule of 45 is harder to see over several lines than in one house.
pub(super) const ACROSS_LINES: Rating = Technique::RuleOf45.highest();

/// The rule of 45 is not followed for more cells than this.
const MOST_HIDDEN_CELLS: usize = 3;

/// Offers what is left of each unfinished cage: its empty cells and what they add up to.
fn in_open_cages(marks: &Marks, search: LocalSearch, find: impl Fn(Cage) -> Option<Step>) -> Option<Step> {
    marks.open_cages().iter().find_map(|open| {
        marks.look(&open.fruitless, search, || find(Cage { sum: open.sum, cells: open.cells.resized() }))
    })
}

fn pattern(technique: Technique, digits: DigitSet, cage: Cage) -> Step {
    Step { sum: cage.sum, ..Step::new(technique, digits, cage.cells) }
}

/// Places the sum, if one cell has to make it alone.
fn place_sum(marks: &Marks, technique: Technique, cage: Cage) -> Option<Step> {
    let cell = cage.cells.only()?;
    let digit = marks.candidates(cell).iter().find(|digit| digit.value() == cage.sum)?;
    Some(Step { sum: cage.sum, ..Step::single(technique, Candidate { cell, digit }) })
}

pub(super) fn remainder(marks: &Marks) -> Option<Step> {
    in_open_cages(marks, LocalSearch::CageRemainder, |cage| place_sum(marks, Technique::CageRemainder, cage))
}

/// The sets of digits that make the sum, among those that the cage as a whole can still take.
fn combinations(marks: &Marks, cage: Cage) -> impl Iterator<Item = DigitSet> {
    let present = marks.candidates_in(cage.cells);
    Cage::combinations_for(marks.shape.side(), cage.cells.len(), cage.sum)
        .iter()
        .copied()
        .filter(move |set| set.is_within(present))
}

/// Digits in no combination. With two cells left, pairing their candidates up is no harder.
pub(super) fn combination(marks: &Marks) -> Option<Step> {
    in_open_cages(marks, LocalSearch::CageCombination, |cage| {
        if cage.cells.len() == 2 {
            return strike_unfitting(marks, Technique::CageCombination, cage);
        }
        let usable = combinations(marks, cage).fold(DigitSet::EMPTY, |usable, set| usable | set);
        let useless = marks.marked(cage.cells, marks.shape.digits() - usable);
        pattern(Technique::CageCombination, usable, cage).striking(&marks.wanted, useless)
    })
}

/// Candidates that are in no way of filling the whole cage.
pub(super) fn arrangement(marks: &Marks) -> Option<Step> {
    in_open_cages(marks, LocalSearch::CageArrangement, |cage| {
        strike_unfitting(marks, Technique::CageArrangement, cage)
    })
}

/// A digit that is in all of a cage's combinations cannot be in a cell that sees all its places there.
pub(super) fn claiming(marks: &Marks) -> Option<Step> {
    in_open_cages(marks, LocalSearch::CageClaiming, |cage| {
        let certain = combinations(marks, cage).reduce(|certain, set| certain & set)?;
        certain.iter().find_map(|digit| {
            let ends = cage.cells & marks.holding(digit);
            let step = Step { ends, ..pattern(Technique::CageClaiming, DigitSet::of(digit), cage) };
            step.striking(&marks.wanted, marks.ruled_out_by(digit, ends))
        })
    })
}

pub(super) fn rule_of_45_in_a_house(marks: &Marks) -> Option<Step> {
    by_rule_of_45(marks, single_houses(marks), |cage| place_sum(marks, Technique::RuleOf45, cage))
}

pub(super) fn rule_of_45_across_lines(marks: &Marks) -> Option<Step> {
    let step =
        by_rule_of_45(marks, neighbouring_lines(marks), |cage| place_sum(marks, Technique::RuleOf45, cage))?;
    Some(Step { rating: ACROSS_LINES, ..step })
}

/// The rule of 45 gives the sum of two or three cells, which then act as a cage.
pub(super) fn hidden_cage(marks: &Marks) -> Option<Step> {
    by_rule_of_45(marks, single_houses(marks).chain(neighbouring_lines(marks)), |cage| {
        match cage.cells.len() {
            2 | 3 => strike_unfitting(marks, Technique::HiddenCage, cage),
            _ => None,
        }
    })
}

fn single_houses(marks: &Marks) -> impl Iterator<Item = HouseSet> {
    (0..marks.shape.houses().len()).map(HouseSet::of)
}

/// Two or three neighbouring rows, or columns.
fn neighbouring_lines(marks: &Marks) -> impl Iterator<Item = HouseSet> {
    (2..=3).flat_map(move |count| {
        let firsts = marks.shape.lines().flatten().flat_map(move |lines| lines.start..=lines.end - count);
        firsts.map(move |first| (first..first + count).collect())
    })
}

/// Offers, for each group of houses, the empty cells that its cages leave over and those that stick out.
fn by_rule_of_45(
    marks: &Marks,
    mut groups: impl Iterator<Item = HouseSet>,
    use_sum: impl Fn(Cage) -> Option<Step>,
) -> Option<Step> {
    let offer = |cells: CageCells, sum| {
        let is_few = (1..=MOST_HIDDEN_CELLS).contains(&cells.len());
        if is_few { use_sum(Cage { sum, cells: cells.resized() }) } else { None }
    };
    let cage_houses = Vec::from_iter(marks.open_cages().iter().map(|cage| cage.houses));
    let side = marks.shape.side();
    // Each cage across the border leaves a cell over and sticks one out. Counting them rules most areas out.
    let is_much_crossed = |houses: HouseSet| {
        let Some(first) = houses.first().filter(|&first| first < 3 * side) else { return false };
        let own = houses.low_bits();
        let others = ((1 << side) - 1) << (first / side * side) & !own;
        let crosses = |cage: &u64| usize::from((cage & own != 0) & (cage & others != 0));
        cage_houses.iter().map(crosses).sum::<usize>() > MOST_HIDDEN_CELLS
    };
    groups.find_map(|houses| {
        if is_much_crossed(houses) {
            return None;
        }
        let mut empty = CageCells::EMPTY;
        let mut missing = 0;
        for house in houses.iter() {
            empty |= marks.shape.houses()[house].set.resized() & marks.empty().resized();
            missing += marks.missing_digits(house).sum();
        }
        // Of cages that overlap, only the first counts, or their shared cells would be added twice.
        let add = |(counted, total): &mut (CageCells, usize), cage: &OpenCage| {
            if !counted.meets(cage.cells) {
                *counted |= cage.cells;
                *total += cage.sum;
            }
        };
        let mut inside = (CageCells::EMPTY, 0);
        let mut touching = (CageCells::EMPTY, 0);
        for cage in marks.open_cages().iter().filter(|cage| cage.cells.meets(empty)) {
            add(&mut touching, cage);
            if cage.cells.is_within(empty) {
                add(&mut inside, cage);
            }
        }
        if let Some(step) = offer(empty - inside.0, missing.checked_sub(inside.1)?) {
            return Some(Step { houses, ..step });
        }
        if !empty.is_within(touching.0) {
            return None;
        }
        Some(Step { houses, ..offer(touching.0 - empty, touching.1.checked_sub(missing)?)? })
    })
}

/// Strikes the candidates that are in no way of filling the cells, peers differing, to make the sum.
fn strike_unfitting(marks: &Marks, technique: Technique, cage: Cage) -> Option<Step> {
    let supported = Fillings::supported(marks, cage);
    let mut useless = Vec::new();
    for (cell, supported) in cage.cells.iter().zip(supported) {
        useless.extend((marks.candidates(cell) - supported).iter().map(|digit| Candidate { cell, digit }));
    }
    if useless.is_empty() {
        return None;
    }
    pattern(technique, supported.iter().fold(DigitSet::EMPTY, |all, &set| all | set), cage)
        .striking(&marks.wanted, useless)
}
