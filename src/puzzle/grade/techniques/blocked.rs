//! Finds blocked combinations. A cage or a mark has few combinations left, and some would take the digits
//! that a cell, a house or another cage or mark needs. A candidate that none of the rest allows is false.

use crate::puzzle::grade::open_rule::Options;
use crate::puzzle::grade::{Candidates, Combination, Obstacle, OpenRule, Rating, Step, Technique, Working};
use crate::puzzle::sudoku::{Candidate, CellSet, Digit, DigitSet, HouseSet, Origin};

/// The rating for going through more than [`FEW`] combinations.
pub(super) const AMONG_MANY: Rating = Technique::BlockedCombination.highest();
const FEW: usize = 4;
const MANY: usize = 16;
/// A mark that can be filled in more ways than this is not gone through.
const MAX_WAYS: usize = 400;

/// One combination, and what each cell of its rule may then hold.
struct Case {
    digits: Vec<Digit>,
    options: Options,
    /// The digits that the empty cells must then hold.
    certain: DigitSet,
}

pub(super) fn among_few(board: &Candidates) -> Option<Step> {
    find(board, FEW)
}

pub(super) fn among_many(board: &Candidates) -> Option<Step> {
    find(board, MANY).map(|step| Step { rating: AMONG_MANY, ..step })
}

fn find(board: &Candidates, max_cases: usize) -> Option<Step> {
    let rules = board.open_rules();
    let mut listed = Vec::from_iter(rules.iter().filter_map(|it| Some((it, cases(board, it, max_cases)?))));
    listed.sort_by_key(|(_, cases)| cases.len());
    listed.into_iter().find_map(|(rule, cases)| try_each(board, &rules, rule, cases))
}

/// Lists the rule's combinations, or returns `None` if there are too many.
fn cases(board: &Candidates, rule: &OpenRule, max_cases: usize) -> Option<Vec<Case>> {
    let start = rule.options(|cell| board.options(cell));
    let mut cases = Vec::new();
    if let Some(id) = rule.constraint {
        let constraint = &board.shape.constraints()[id];
        // A whole row holds every digit, and a bare edge is no mark that anybody lists.
        if !matches!(constraint.origin, Origin::Mark(_)) || constraint.fills_a_house() {
            return None;
        }
        let mut ways = 0;
        rule.for_each_way(board.shape, start, &mut |way| {
            add_way(board, rule, way, &mut cases);
            ways += 1;
            (ways <= MAX_WAYS && cases.len() <= max_cases).then_some(())
        })?;
        cases.sort_by(|a, b| a.digits.iter().rev().cmp(b.digits.iter().rev()));
    } else {
        let sets = rule.fitting_sets(board.shape, start).take(max_cases + 1);
        cases.extend(sets.map(|(set, options)| Case { digits: set.iter().collect(), options, certain: set }));
        cases.sort_by(|a, b| a.digits.cmp(&b.digits));
    }
    (2..=max_cases).contains(&cases.len()).then_some(cases)
}

fn add_way(board: &Candidates, rule: &OpenRule, way: &Options, cases: &mut Vec<Case>) {
    let mut digits = Vec::from_iter(way.iter().filter_map(|digits| digits.first()));
    digits.sort_unstable();
    if let Some(case) = cases.iter_mut().find(|case| case.digits == digits) {
        case.options.iter_mut().zip(way).for_each(|(options, &digit)| *options |= digit);
    } else {
        let in_empty = rule.cells.iter().zip(way).filter(|(cell, _)| board.grid()[**cell].is_none());
        let certain = in_empty.fold(DigitSet::EMPTY, |all, (_, &digit)| all | digit);
        cases.push(Case { digits, options: *way, certain });
    }
}

fn try_each(board: &Candidates, rules: &[OpenRule], rule: &OpenRule, cases: Vec<Case>) -> Option<Step> {
    let mut possible = vec![DigitSet::EMPTY; board.grid().cells().len()];
    let mut combinations = Vec::new();
    for case in cases {
        let (left, changed) = supposing(board, rule, &case);
        let obstacle = obstacle(board, rules, rule, &left, changed);
        if obstacle.is_none() {
            possible.iter_mut().zip(left).for_each(|(possible, left)| *possible |= left);
        }
        combinations.push(Combination { digits: case.digits, obstacle });
    }
    // With no obstacle, this is a matter for the steps on one rule.
    combinations.iter().find(|it| it.obstacle.is_some())?;
    combinations.iter().find(|it| it.obstacle.is_none())?;
    let lost = board.empty().iter().flat_map(|cell| {
        (board.candidates(cell) - possible[cell.index()]).iter().map(move |digit| Candidate { cell, digit })
    });
    let step = Step {
        constraint: rule.constraint,
        sum: rule.sum,
        working: Some(Box::new(Working::Combinations(combinations))),
        ..Step::new(Technique::BlockedCombination, DigitSet::EMPTY, rule.set)
    };
    let step = step.with_eliminations(&board.wanted, lost.collect())?;
    Some(Step { digits: step.struck_digits(), ..step })
}

/// Returns what each cell may hold in this case, and the cells that lose a candidate by it.
fn supposing(board: &Candidates, rule: &OpenRule, case: &Case) -> (Vec<DigitSet>, CellSet) {
    let mut left = board.all_options();
    let mut changed = rule.set & board.empty();
    for (cell, &options) in rule.cells.iter().zip(&case.options) {
        left[cell.index()] = options;
    }
    for digit in case.certain.iter() {
        let places = (rule.set & board.empty()).iter().filter(|cell| left[cell.index()].contains(digit));
        for cell in (board.shape.seeing_all(places.collect()) & board.holding(digit)).iter() {
            left[cell.index()] = left[cell.index()].without(digit);
            changed.insert(cell);
        }
    }
    (left, changed)
}

fn obstacle(
    board: &Candidates,
    rules: &[OpenRule],
    own: &OpenRule,
    left: &[DigitSet],
    changed: CellSet,
) -> Option<Obstacle> {
    let shape = board.shape;
    let mut houses = HouseSet::EMPTY;
    for cell in changed.iter() {
        if left[cell.index()].is_empty() {
            return Some(Obstacle::Cell(cell));
        }
        houses |= shape.houses_of(cell);
    }
    let shut_out = houses.iter().find_map(|house| {
        let cells = shape.houses()[house].cells.iter();
        Some(Obstacle::Place(cells.fold(shape.digits(), |lost, it| lost - left[it.index()]).first()?, house))
    });
    shut_out.or_else(|| {
        let mut others = rules.iter().filter(|&other| other.set.intersects(changed) && other != own);
        let stuck = others.find(|it| it.narrowed(shape, it.options(|cell| left[cell.index()])).is_none())?;
        Some(Obstacle::Rule(stuck.clone()))
    })
}
