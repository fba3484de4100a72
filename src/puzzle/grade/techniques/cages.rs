//! Finds the killer techniques: what a cage's sum allows, and the rule of 45 (a house's digits have a known
//! sum).

use super::areas;
use super::fillings::Fillings;
use crate::puzzle::grade::failed_searches::LocalSearch;
use crate::puzzle::grade::{Candidates, Rating, Step, Technique};
use crate::puzzle::sudoku::{CAGE_WORDS, Cage, Candidate, CellBits, DigitSet, HouseSet, NARROW};

/// The rule of 45 is harder to see over several lines than in one house.
pub(super) const ACROSS_LINES: Rating = Technique::RuleOf45.highest();

/// The rating of a hidden cage that has more than a few cells, or that comes from a wide area.
pub(super) const WIDE: Rating = Technique::HiddenCage.highest();

/// The usual limits on the lines that the rule of 45 takes together, and on the cells whose sum it gives.
const FEW_LINES: usize = 3;
const FEW_CELLS: usize = 3;
/// The rule of 45 is never followed for more cells than this.
const MAX_CELLS: usize = 5;

/// Calls `find` with the empty cells and remaining sum of each unfinished cage, until it returns a step.
fn in_open_cages(
    board: &Candidates,
    search: LocalSearch,
    find: impl Fn(Cage) -> Option<Step>,
) -> Option<Step> {
    board.open_cages().iter().find_map(|open| {
        board.search_once(&open.failed_searches, search, || find(Cage::new(open.sum, open.cells.resized())))
    })
}

fn pattern(technique: Technique, digits: DigitSet, cage: Cage) -> Step {
    Step { sum: cage.sum, ..Step::new(technique, digits, cage.cells) }
}

/// Places the sum, if one cell has to make it alone.
fn place_sum(board: &Candidates, technique: Technique, cage: Cage) -> Option<Step> {
    let cell = cage.cells.only()?;
    let digit = board.candidates(cell).iter().find(|digit| digit.value() == cage.sum)?;
    Some(Step { sum: cage.sum, ..Step::single(technique, Candidate { cell, digit }) })
}

pub(super) fn remainder(board: &Candidates) -> Option<Step> {
    in_open_cages(board, LocalSearch::CageRemainder, |cage| place_sum(board, Technique::CageRemainder, cage))
}

/// Returns the sets of digits that make the sum, among those that the cage as a whole can still take.
fn combinations(board: &Candidates, cage: Cage) -> impl Iterator<Item = DigitSet> {
    let present = board.candidates_in(cage.cells);
    DigitSet::combinations_for(board.shape.side(), cage.cells.len(), cage.sum)
        .iter()
        .copied()
        .filter(move |set| set.is_within(present))
}

/// Eliminates the digits that are in no combination. With two cells left it pairs their candidates up, which
/// is no harder.
pub(super) fn combination(board: &Candidates) -> Option<Step> {
    in_open_cages(board, LocalSearch::CageCombination, |cage| {
        if cage.cells.len() == 2 {
            return strike_unfitting(board, Technique::CageCombination, cage);
        }
        let usable = combinations(board, cage).fold(DigitSet::EMPTY, |usable, set| usable | set);
        let useless = board.marked(cage.cells, board.shape.digits() - usable);
        pattern(Technique::CageCombination, usable, cage).with_eliminations(&board.wanted, useless)
    })
}

/// Eliminates the candidates that are in no way of filling the whole cage.
pub(super) fn arrangement(board: &Candidates) -> Option<Step> {
    in_open_cages(board, LocalSearch::CageArrangement, |cage| {
        strike_unfitting(board, Technique::CageArrangement, cage)
    })
}

/// Eliminates a digit that is in all of a cage's combinations from the cells that see all its places there.
pub(super) fn claiming(board: &Candidates) -> Option<Step> {
    in_open_cages(board, LocalSearch::CageClaiming, |cage| {
        let certain = combinations(board, cage).reduce(|certain, set| certain & set)?;
        certain.iter().find_map(|digit| {
            let ends = cage.cells & board.holding(digit);
            let step = Step { ends, ..pattern(Technique::CageClaiming, DigitSet::of(digit), cage) };
            step.with_eliminations(&board.wanted, board.ruled_out_by(digit, ends))
        })
    })
}

pub(super) fn rule_of_45_in_a_house(board: &Candidates) -> Option<Step> {
    let place = |cage| place_sum(board, Technique::RuleOf45, cage);
    by_rule_of_45(board, areas::single_houses(board.shape), FEW_CELLS, place)
}

pub(super) fn rule_of_45_across_lines(board: &Candidates) -> Option<Step> {
    let place = |cage| place_sum(board, Technique::RuleOf45, cage);
    let step = by_rule_of_45(board, areas::neighbouring_lines(board.shape, FEW_LINES), FEW_CELLS, place)?;
    Some(Step { rating: ACROSS_LINES, ..step })
}

/// Uses the rule of 45 to find the sum of two or three cells, which then act as a cage.
pub(super) fn hidden_cage(board: &Candidates) -> Option<Step> {
    let areas = areas::single_houses(board.shape).chain(areas::neighbouring_lines(board.shape, FEW_LINES));
    by_rule_of_45(board, areas, FEW_CELLS, |cage| match cage.cells.len() {
        2 | 3 => strike_unfitting(board, Technique::HiddenCage, cage),
        _ => None,
    })
}

/// Like [`hidden_cage`], but for more cells and in every area.
pub(super) fn wide_hidden_cage(board: &Candidates) -> Option<Step> {
    let strike = |cage| strike_unfitting(board, Technique::HiddenCage, cage);
    let step = by_rule_of_45(board, areas::all(board.shape).into_iter(), MAX_CELLS, strike)?;
    Some(Step { rating: WIDE, ..step })
}

/// For each group of houses, calls `use_sum` with the empty cells that its cages leave over, and with those
/// that stick out of it.
fn by_rule_of_45(
    board: &Candidates,
    groups: impl Iterator<Item = HouseSet>,
    max_cells: usize,
    use_sum: impl Fn(Cage) -> Option<Step>,
) -> Option<Step> {
    if board.shape.is_narrow() {
        search_groups::<NARROW>(board, groups, max_cells, use_sum)
    } else {
        search_groups::<CAGE_WORDS>(board, groups, max_cells, use_sum)
    }
}

/// Does the work of [`by_rule_of_45`] on sets of so many words, since it runs for dozens of groups at each step.
fn search_groups<const WORDS: usize>(
    board: &Candidates,
    mut groups: impl Iterator<Item = HouseSet>,
    max_cells: usize,
    use_sum: impl Fn(Cage) -> Option<Step>,
) -> Option<Step> {
    let offer = |cells: CellBits<WORDS>, sum| {
        let is_few = (1..=max_cells).contains(&cells.len());
        if is_few { use_sum(Cage::new(sum, cells.resized())) } else { None }
    };
    let cage_houses = Vec::from_iter(board.open_cages().iter().map(|cage| cage.houses.low_bits()));
    let side = board.shape.side();
    let is_one_grid = !board.shape.topology().is_overlapping();
    // Each cage across the border leaves a cell over and sticks one out. Counting them rules most areas out.
    let is_crossed_too_often = |houses: HouseSet| {
        let Some(first) = houses.first().filter(|&first| first < 3 * side) else { return false };
        let own = houses.low_bits();
        let others = ((1 << side) - 1) << (first / side * side) & !own;
        let crosses = |cage: &u64| usize::from((cage & own != 0) & (cage & others != 0));
        cage_houses.iter().map(crosses).sum::<usize>() > max_cells
    };
    groups.find_map(|houses| {
        if is_one_grid && is_crossed_too_often(houses) {
            return None;
        }
        let mut empty = CellBits::<WORDS>::EMPTY;
        let mut missing = 0;
        for house in houses.iter() {
            empty |= board.shape.houses()[house].set.resized() & board.empty().resized();
            missing += board.missing_digits(house).sum();
        }
        // Of cages that overlap, only the first counts, or their shared cells would be added twice.
        let add = |(counted, total): &mut (CellBits<WORDS>, usize), cells, sum| {
            if !counted.intersects(cells) {
                *counted |= cells;
                *total += sum;
            }
        };
        let mut inside = (CellBits::EMPTY, 0);
        let mut touching = (CellBits::EMPTY, 0);
        // Few of a large board's cages are near the area, and their houses tell that sooner than their cells.
        let near = board.open_cages().iter().filter(|cage| !(cage.houses & houses).is_empty());
        let cages = near.map(|cage| (cage.cells.resized::<WORDS>(), cage.sum));
        for (cells, sum) in cages.filter(|(cells, _)| cells.intersects(empty)) {
            add(&mut touching, cells, sum);
            if cells.is_within(empty) {
                add(&mut inside, cells, sum);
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

/// Eliminates the candidates that are in no filling of the cells which makes the sum and gives peers
/// different digits.
fn strike_unfitting(board: &Candidates, technique: Technique, cage: Cage) -> Option<Step> {
    let supported = Fillings::supported(board, cage);
    let mut useless = Vec::new();
    for (cell, supported) in cage.cells.iter().zip(supported) {
        useless.extend((board.candidates(cell) - supported).iter().map(|digit| Candidate { cell, digit }));
    }
    if useless.is_empty() {
        return None;
    }
    pattern(technique, supported.iter().fold(DigitSet::EMPTY, |all, &set| all | set), cage)
        .with_eliminations(&board.wanted, useless)
}
