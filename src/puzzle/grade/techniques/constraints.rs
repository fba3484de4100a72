//! Finds steps that use one dot, sign, line or outside clue, or an edge that has no mark.
//!
//! The easy steps use only the digits that are written on the mark: a 4 at a white dot leaves 3 or 5. The
//! harder ones compare the candidates of its cells with each other.

use crate::puzzle::grade::failed_searches::LocalSearch;
use crate::puzzle::grade::{Candidates, Rating, Step, Technique};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Origin};

/// The rating of a placement where a mark's written digits leave a cell few digits, and its peers rule out
/// all but one.
pub(super) const PLACING: Rating = Rating(13);
pub(super) const STRIKING: Rating = Rating(14);
/// The rating for keeping a listed digit out of the cells that see all its places at the mark.
pub(super) const CLAIMING_A_LISTED_DIGIT: Rating = Technique::DirectPointing.lowest();
/// The rating for comparing the candidates of two or three cells at a time, or for a first glance along a row.
pub(super) const WEIGHING: Rating = Rating(24);
/// The rating for comparing the candidates of a whole sum or run, as in a cage.
pub(super) const ARRANGING: Rating = Technique::CageArrangement.lowest();

type DigitsLeft = [DigitSet; Constraint::MAX_CELLS];

/// Returns the first step that `find` gives for a constraint with an empty cell. It skips the constraints where
/// this search has failed and nothing has changed since.
fn on_open_constraints(
    board: &Candidates,
    search: LocalSearch,
    find: impl Fn(usize, &Constraint) -> Option<Step>,
) -> Option<Step> {
    let constraints = board.shape.constraints();
    for open in board.open_constraints().iter().filter(|open| !open.failed_searches.has(search)) {
        if let Some(step) =
            board.search_once(&open.failed_searches, search, || find(open.id, &constraints[open.id]))
        {
            return Some(step);
        }
    }
    None
}

fn left_for(cell: Cell, constraint: &Constraint, left: &DigitsLeft) -> DigitSet {
    constraint.cells().iter().position(|&own| own == cell).map_or(DigitSet::EMPTY, |at| left[at])
}

fn pattern(board: &Candidates, id: usize, rating: Rating, digits: DigitSet) -> Step {
    let constraint = &board.shape.constraints()[id];
    Step {
        rating,
        constraint: Some(id),
        ..Step::new(Technique::of(constraint.origin), digits, constraint.set())
    }
}

/// Returns the candidates of a constraint's cells that are not in `left`.
fn ruled_out(board: &Candidates, constraint: &Constraint, left: &DigitsLeft) -> Vec<Candidate> {
    let mut ruled_out = Vec::new();
    for (&cell, &left) in constraint.cells().iter().zip(left) {
        ruled_out.extend((board.candidates(cell) - left).iter().map(|digit| Candidate { cell, digit }));
    }
    ruled_out
}

pub(super) fn placing(board: &Candidates) -> Option<Step> {
    // With more digits left than this, the step is no easier than a naked single.
    let max_digits = board.shape.side().div_ceil(2);
    board.empty().iter().find_map(|cell| {
        let digit = board.allowed(cell).only()?;
        board.constraints_at(cell).find_map(|(id, constraint)| {
            let left = left_for(cell, constraint, &constraint.left_by(board.grid())?);
            let placement = Some(Candidate { cell, digit });
            (left.len() <= max_digits && left & board.candidates(cell) == DigitSet::of(digit))
                .then(|| Step { placement, ..pattern(board, id, PLACING, left) })
        })
    })
}

/// Eliminates the candidates that a mark's written digits rule out. Like a person, it turns first to the cell
/// that will have the fewest candidates left.
pub(super) fn striking(board: &Candidates) -> Option<Step> {
    let narrowed = board
        .empty()
        .iter()
        .filter(|&cell| board.wanted.intersects(cell, board.candidates(cell) - board.allowed(cell)));
    let cell = narrowed.min_by_key(|&cell| board.allowed(cell).len())?;
    let (id, constraint) = board.constraints_at(cell).find(|(_, constraint)| {
        let left = constraint.left_by(board.grid());
        left.is_some_and(|left| {
            board.wanted.intersects(cell, board.candidates(cell) - left_for(cell, constraint, &left))
        })
    })?;
    let mut step = pattern(board, id, STRIKING, DigitSet::EMPTY);
    // All the shaded cells of one kind are one step, and so are all the bare edges of one digit.
    let is_alike = |other: &&Constraint| match step.technique {
        Technique::OnMark(_) if constraint.cells().len() == 1 => other.origin == constraint.origin,
        Technique::NoMark => {
            other.origin == constraint.origin && other.bits & constraint.bits & !board.empty().low_bits() != 0
        }
        _ => false,
    };
    let has_kin = constraint.cells().len() == 1 || step.technique == Technique::NoMark;
    let open = if has_kin { board.open_constraints() } else { &[] };
    let others = open.iter().filter(|other| other.bits != constraint.bits);
    let others = others.map(|other| &board.shape.constraints()[other.id]).filter(is_alike);
    let mut eliminations = Vec::new();
    let mut cells = CellSet::EMPTY;
    for constraint in others.chain([constraint]) {
        let before = eliminations.len();
        eliminations.extend(ruled_out(board, constraint, &constraint.left_by(board.grid())?));
        if eliminations.len() > before {
            cells |= constraint.set();
        }
    }
    step.cells = cells;
    with_struck(board, step, eliminations)
}

fn with_struck(board: &Candidates, step: Step, eliminations: Vec<Candidate>) -> Option<Step> {
    step.with_eliminations(&board.wanted, eliminations)
        .map(|step| Step { digits: step.struck_digits(), ..step })
}

fn by_candidates(
    board: &Candidates,
    id: usize,
    rating: Rating,
    options: impl Fn(Cell) -> DigitSet,
) -> Option<Step> {
    let constraint = &board.shape.constraints()[id];
    let eliminations = ruled_out(board, constraint, &constraint.narrowed(options)?);
    if eliminations.is_empty() {
        None
    } else {
        with_struck(board, pattern(board, id, rating, DigitSet::EMPTY), eliminations)
    }
}

pub(super) fn weighing(board: &Candidates) -> Option<Step> {
    on_open_constraints(board, LocalSearch::MarkWeighing, |id, constraint| {
        if !constraint.is_long() {
            return by_candidates(board, id, WEIGHING, |cell| board.options(cell));
        } else if !constraint.fills_a_house() {
            return None;
        }
        let overlooked = |cell| {
            let at = constraint
                .cells()
                .iter()
                .position(|&own| own == cell)
                .filter(|_| board.empty().contains(cell));
            at.map_or(DigitSet::EMPTY, |at| constraint.overlooked(at, board.shape.side()))
        };
        by_candidates(board, id, WEIGHING, |cell| board.options(cell) | overlooked(cell))
    })
}

pub(super) fn arranging(board: &Candidates) -> Option<Step> {
    on_open_constraints(board, LocalSearch::MarkArranging, |id, constraint| {
        constraint.is_long().then(|| by_candidates(board, id, ARRANGING, |cell| board.options(cell)))?
    })
}

/// Returns the first step that `find` gives for a digit that a mark lists and that is not yet written there. `find`
/// gets the digit, its places, and a function that builds the step's pattern.
fn on_listed_digits(
    board: &Candidates,
    rating: Rating,
    find: impl Fn(Digit, u128, &dyn Fn() -> Step) -> Option<Step>,
) -> Option<Step> {
    for open in board.open_constraints() {
        let constraint = &board.shape.constraints()[open.id];
        for &digit in constraint.listed_digits() {
            let places = open.bits & board.holding(digit).low_bits();
            let ends = CellSet::from_low_bits(places);
            let pattern = || Step { ends, ..pattern(board, open.id, rating, DigitSet::of(digit)) };
            if places != 0
                && constraint.cells().iter().all(|&cell| board.grid()[cell] != Some(digit))
                && let Some(step) = find(digit, places, &pattern)
            {
                return Some(step);
            }
        }
    }
    None
}

/// Finds a listed digit that has one place left at its mark.
pub(super) fn placing_a_listed_digit(board: &Candidates) -> Option<Step> {
    on_listed_digits(board, PLACING, |digit, places, pattern| {
        let cell = CellSet::from_low_bits(places).only()?;
        Some(Step { placement: Some(Candidate { cell, digit }), ..pattern() })
    })
}

pub(super) fn claiming_a_listed_digit(board: &Candidates) -> Option<Step> {
    on_listed_digits(board, CLAIMING_A_LISTED_DIGIT, |digit, places, pattern| {
        let ruled_out = board.ruled_out_by(digit, CellSet::from_low_bits(places));
        (!ruled_out.is_empty()).then(|| pattern().with_eliminations(&board.wanted, ruled_out))?
    })
}

/// Finds a digit that a mark must contain, and eliminates it from the cells that see all its places there.
pub(super) fn claiming(board: &Candidates) -> Option<Step> {
    on_open_constraints(board, LocalSearch::MarkClaiming, |id, constraint| {
        if !matches!(constraint.origin, Origin::Mark(_)) || constraint.fills_a_house() {
            return None;
        }
        let cells = constraint.set();
        board.candidates_in(cells).iter().find_map(|digit| {
            let without =
                |cell| board.grid()[cell].map_or(board.candidates(cell).without(digit), DigitSet::of);
            if constraint.narrowed(without).is_some() {
                return None;
            }
            let ends = cells & board.holding(digit);
            let step =
                Step { ends, constraint: Some(id), ..Step::on_digit(Technique::MarkClaiming, digit, cells) };
            step.with_eliminations(&board.wanted, board.ruled_out_by(digit, ends))
        })
    })
}
