//! Killer techniques: what a cage's sum allows, and the rule of 45 (a house's digits have a known sum).

use crate::grade::{Marks, Rating, Step, Technique};
use crate::sudoku::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, HouseSet};

/// The rule of 45 is harder to see over several lines than in one house.
pub(super) const ACROSS_LINES: Rating = Technique::RuleOf45.highest();

/// The sum of the digits already written in these cells.
fn written(marks: &Marks, cells: CellSet) -> usize {
    (cells - marks.empty()).iter().filter_map(|cell| marks.grid()[cell]).map(Digit::value).sum()
}

/// What is left of each unfinished cage: its empty cells and what they add up to.
fn open_cages<'a>(marks: &'a Marks) -> impl Iterator<Item = Cage> + 'a {
    marks.shape.cages().filter(|cage| cage.cells.meets(marks.empty())).map(|cage| Cage {
        sum: cage.sum.saturating_sub(written(marks, cage.cells)),
        cells: cage.cells & marks.empty(),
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
    open_cages(marks).find_map(|cage| place_sum(marks, Technique::CageRemainder, cage))
}

/// The sets of digits that make the sum, among those that the cage as a whole can still take.
fn combinations(marks: &Marks, cage: Cage) -> impl Iterator<Item = DigitSet> {
    let present = marks.candidates_in(cage.cells);
    Cage::combinations(cage.cells.len(), cage.sum).iter().copied().filter(move |set| set.is_within(present))
}

/// Digits in no combination. With two cells left, pairing their candidates up is no harder.
pub(super) fn combination(marks: &Marks) -> Option<Step> {
    open_cages(marks).find_map(|cage| {
        if cage.cells.len() == 2 {
            return strike_unfitting(marks, Technique::CageCombination, cage);
        }
        let usable = combinations(marks, cage).fold(DigitSet::EMPTY, |usable, set| usable | set);
        let useless = marks.marked(cage.cells, marks.shape.digits() - usable);
        pattern(Technique::CageCombination, usable, cage).striking(useless)
    })
}

/// Candidates that are in no way of filling the whole cage.
pub(super) fn arrangement(marks: &Marks) -> Option<Step> {
    open_cages(marks).find_map(|cage| strike_unfitting(marks, Technique::CageArrangement, cage))
}

/// A digit that is in all of a cage's combinations cannot be in a cell that sees all its places there.
pub(super) fn claiming(marks: &Marks) -> Option<Step> {
    open_cages(marks).find_map(|cage| {
        let certain = combinations(marks, cage).reduce(|certain, set| certain & set)?;
        certain.iter().find_map(|digit| {
            let ends = cage.cells & marks.holding(digit);
            let step = Step { ends, ..pattern(Technique::CageClaiming, DigitSet::of(digit), cage) };
            step.striking(marks.ruled_out_by(digit, ends))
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
    let cages: Vec<Cage> = open_cages(marks).collect();
    groups.find_map(|houses| {
        let area = marks.shape.cells_of(houses);
        let empty = area & marks.empty();
        let missing =
            (houses.iter().count() * marks.shape.digits().sum()).checked_sub(written(marks, area))?;
        let nothing = Cage { sum: 0, cells: CellSet::EMPTY };
        let mut inside = nothing;
        let mut touching = nothing;
        for cage in cages.iter().filter(|cage| cage.cells.meets(empty)) {
            let joined = |total: Cage| Cage { sum: total.sum + cage.sum, cells: total.cells | cage.cells };
            touching = joined(touching);
            if cage.cells.is_within(empty) {
                inside = joined(inside);
            }
        }
        let left_over = Cage { sum: missing.checked_sub(inside.sum)?, cells: empty - inside.cells };
        if let Some(step) = use_sum(left_over) {
            return Some(Step { houses, ..step });
        }
        if !empty.is_within(touching.cells) {
            return None;
        }
        let sticking_out = Cage { sum: touching.sum.checked_sub(missing)?, cells: touching.cells - empty };
        Some(Step { houses, ..use_sum(sticking_out)? })
    })
}

/// Strikes the candidates that are in no way of filling the cells, peers differing, to make the sum.
fn strike_unfitting(marks: &Marks, technique: Technique, cage: Cage) -> Option<Step> {
    let mut supported = [DigitSet::EMPTY; Cage::MOST_CELLS];
    let mut useless = Vec::new();
    let mut filling = Vec::with_capacity(Cage::MOST_CELLS);
    let slot_of = |cell: Cell| cage.cells.iter().take_while(|&other| other != cell).count();
    for cell in cage.cells.iter() {
        for digit in marks.candidates(cell).iter() {
            if supported[slot_of(cell)].contains(digit) {
                continue;
            }
            filling.clear();
            filling.push(Candidate { cell, digit });
            let rest = cage.sum.checked_sub(digit.value());
            if rest.is_some_and(|rest| fill(marks, cage.cells.without(cell), rest, &mut filling)) {
                for used in &filling {
                    supported[slot_of(used.cell)] |= DigitSet::of(used.digit);
                }
            } else {
                useless.push(Candidate { cell, digit });
            }
        }
    }
    pattern(technique, supported.iter().fold(DigitSet::EMPTY, |all, &set| all | set), cage).striking(useless)
}

/// Extends `filling` to these cells so that they make the sum, if there is a way.
fn fill(marks: &Marks, cells: CellSet, sum: usize, filling: &mut Vec<Candidate>) -> bool {
    let Some(cell) = cells.first() else { return sum == 0 };
    let mut least = 0;
    let mut most = 0;
    for DigitSet(digits) in cells.iter().map(|cell| marks.candidates(cell)) {
        least += digits.trailing_zeros() + 1;
        most += u32::BITS - digits.leading_zeros();
    }
    if !(least as usize..=most as usize).contains(&sum) {
        return false;
    }
    let peers = marks.shape.peers(cell);
    let taken: DigitSet =
        filling.iter().filter(|used| peers.contains(used.cell)).map(|used| used.digit).collect();
    for digit in (marks.candidates(cell) - taken).iter().take_while(|digit| digit.value() <= sum) {
        filling.push(Candidate { cell, digit });
        if fill(marks, cells.without(cell), sum - digit.value(), filling) {
            return true;
        }
        filling.pop();
    }
    false
}
