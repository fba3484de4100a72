//! Holds a grid with its candidates, indexed by cell, by digit and by house, and applies steps to it.

use super::failed_searches::{FailedSearches, LocalSearch};
use super::open_cage::OpenCage;
use super::{OpenRule, Step, Wanted};
use crate::puzzle::sudoku::{
    Candidate, Cell, CellSet, Constraint, Crossing, Digit, DigitSet, Grid, House, HouseId, HouseSet,
    Positions, Shape,
};

/// A grid that is being solved, with the candidates that are left in its empty cells.
#[derive(Clone)]
pub(crate) struct Candidates<'a> {
    pub shape: &'a Shape,
    grid: Grid,
    empty: CellSet,
    candidates: Vec<DigitSet>,
    holding: Vec<CellSet>,
    houses: Vec<HouseCandidates>,
    cages: Vec<OpenCage>,
    constraints: Vec<OpenConstraint>,
    /// The houses with exactly one empty cell.
    nearly_full: HouseSet,
    /// For each cell, the digits that its constraints allow, given the digits written in them. It is empty if
    /// there are no constraints.
    allowed: Vec<DigitSet>,
    /// The work spent so far on finding forcing steps.
    forcing_work: u64,
    /// Searches skip the patterns that make none of these eliminations.
    pub wanted: Wanted,
}

/// A constraint that has an empty cell.
#[derive(Clone)]
pub(super) struct OpenConstraint {
    /// The constraint's index in the shape.
    pub id: usize,
    /// Its cells, a bit for each.
    pub bits: u128,
    pub failed_searches: FailedSearches,
}

#[derive(Clone, Default)]
struct HouseCandidates {
    places: [Positions; Digit::MAX_COUNT],
    empty: Positions,
    /// The digits with exactly one place.
    lone: DigitSet,
    failed_searches: FailedSearches,
}

/// Grids with up to this many digits use shorter loops. It fills three vectors on any processor.
const FEW_DIGITS: usize = 12;

impl HouseCandidates {
    /// Indexes a house's candidates. With a fixed number of digits and no branch, the compiler vectorises the
    /// loops.
    fn new<const DIGITS: usize>(house: &House, board: &Candidates) -> Self {
        let mut new = Self::default();
        for (position, &cell) in house.cells.iter().enumerate() {
            let DigitSet(candidates) = board.candidates(cell);
            for digit in 0..DIGITS {
                new.places[digit] |= if candidates & 1 << digit != 0 { 1 << position } else { 0 };
            }
            new.empty |= Positions::from(board.empty.contains(cell)) << position;
        }
        for digit in 0..DIGITS {
            new.lone.0 |= u32::from(new.places[digit].is_power_of_two()) << digit;
        }
        new
    }

    #[inline]
    fn locked<const DIGITS: usize>(&self, crossed: &Self, crossing: &Crossing) -> DigitSet {
        let mut locked = 0;
        for digit in 0..DIGITS {
            let places = self.places[digit];
            let is_locked = (places != 0)
                & (places & !crossing.here == 0)
                & (crossed.places[digit] & !crossing.there != 0);
            locked |= if is_locked { 1 << digit } else { 0 };
        }
        DigitSet(locked)
    }
}

impl<'a> Candidates<'a> {
    /// Gives each empty cell every digit that no given rules out.
    pub fn new(shape: &'a Shape, givens: &Grid) -> Self {
        let empty = shape.cells() - givens.filled();
        let mut board = Self {
            shape,
            grid: givens.clone(),
            empty,
            candidates: vec![DigitSet::EMPTY; givens.cells().len()],
            holding: vec![empty; shape.side()],
            houses: Vec::new(),
            cages: shape
                .cages()
                .map(|cage| OpenCage::new(cage, shape, givens))
                .filter(OpenCage::is_open)
                .collect(),
            constraints: Vec::new(),
            nearly_full: HouseSet::EMPTY,
            allowed: Vec::new(),
            forcing_work: 0,
            wanted: Wanted::default(),
        };
        for (cell, digit) in givens.digits() {
            board.holding[digit.index()] = board.holding[digit.index()] - shape.peers(cell);
        }
        for digit in shape.digits().iter() {
            for cell in board.holding[digit.index()].iter() {
                board.candidates[cell.index()] |= DigitSet::of(digit);
            }
        }
        let index = if shape.side() <= FEW_DIGITS {
            HouseCandidates::new::<FEW_DIGITS>
        } else {
            HouseCandidates::new::<{ Digit::MAX_COUNT }>
        };
        board.houses = shape.houses().iter().map(|house| index(house, &board)).collect();
        board.nearly_full =
            (0..board.houses.len()).filter(|&id| board.empty_places(id).is_power_of_two()).collect();
        if !shape.constraints().is_empty() {
            board.allowed = vec![shape.digits(); givens.cells().len()];
            let constraints = shape.constraints().iter().enumerate();
            for (id, constraint) in constraints.filter(|(_, it)| it.bits & empty.low_bits() != 0) {
                board.apply_constraint(constraint);
                let failed_searches = FailedSearches::default();
                board.constraints.push(OpenConstraint { id, bits: constraint.bits, failed_searches });
            }
        }
        board
    }

    fn apply_constraint(&mut self, constraint: &Constraint) {
        for (cell, left) in constraint.cells().iter().zip(constraint.left_by(&self.grid).unwrap_or_default())
        {
            self.allowed[cell.index()] = self.allowed[cell.index()] & left;
        }
    }

    /// Returns the candidates that a cell's constraints allow, given the digits written in them.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.allowed
            .get(cell.index())
            .map_or(self.candidates(cell), |&allowed| self.candidates(cell) & allowed)
    }

    pub fn forcing_work(&self) -> u64 {
        self.forcing_work
    }

    /// Counts work that was spent on forcing steps among other candidates of the same puzzle.
    pub(super) fn add_forcing_work(&mut self, work: u64) {
        self.forcing_work = self.forcing_work.saturating_add(work);
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// Returns a cell's candidates, of which a filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// Returns what a cell may hold: its written digit, or else its candidates.
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.grid[cell].map_or(self.candidates(cell), DigitSet::of)
    }

    pub(super) fn all_options(&self) -> Vec<DigitSet> {
        (0..self.candidates.len()).map(|index| self.options(Cell::at(index))).collect()
    }

    pub fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// Returns the cells that may take the digit.
    pub fn holding(&self, digit: Digit) -> CellSet {
        self.holding[digit.index()]
    }

    /// Returns the positions in the house that may take the digit.
    pub fn places(&self, house: HouseId, digit: Digit) -> Positions {
        self.houses[house].places[digit.index()]
    }

    /// Returns the places of each digit.
    pub fn all_places(&self, house: HouseId) -> &[Positions] {
        &self.houses[house].places[..self.shape.side()]
    }

    /// Returns the digits that are yet to be written in the house.
    pub fn missing_digits(&self, house: HouseId) -> DigitSet {
        self.shape.digits().iter().filter(|&digit| self.places(house, digit) != 0).collect()
    }

    pub(super) fn open_cages(&self) -> &[OpenCage] {
        &self.cages
    }

    pub(super) fn open_constraints(&self) -> &[OpenConstraint] {
        &self.constraints
    }

    /// Returns the constraints on an empty cell, each with its index in the shape.
    pub(super) fn constraints_at(&self, cell: Cell) -> impl Iterator<Item = (usize, &'a Constraint)> {
        let (constraints, bit) = (self.shape.constraints(), 1u128.wrapping_shl(cell.index() as u32));
        self.constraints.iter().filter(move |it| it.bits & bit != 0).map(|it| (it.id, &constraints[it.id]))
    }

    /// Returns the unfinished cages, and then the constraints that have at least two empty cells.
    pub(super) fn open_rules(&self) -> Vec<OpenRule> {
        let cages = self.cages.iter().map(|cage| OpenRule::of_sum(cage.cells.resized(), cage.sum));
        let open = self.constraints.iter().filter(|it| (it.bits & self.empty.low_bits()).count_ones() >= 2);
        cages.chain(open.map(|it| OpenRule::of_constraint(self.shape, it.id))).collect()
    }

    pub(super) fn failed_searches(&self, house: HouseId) -> &FailedSearches {
        &self.houses[house].failed_searches
    }

    /// Runs `find` unless the search is known to fail there, and remembers a failure.
    #[inline]
    pub(super) fn search_once(
        &self,
        failed_searches: &FailedSearches,
        search: LocalSearch,
        find: impl FnOnce() -> Option<Step>,
    ) -> Option<Step> {
        if failed_searches.has(search) {
            return None;
        }
        // A step is large, so it is moved only if there is one.
        if let Some(step) = find() {
            return Some(step);
        }
        if self.wanted.is_any() {
            failed_searches.note(search);
        }
        None
    }

    pub fn first_nearly_full(&self) -> Option<HouseId> {
        self.nearly_full.first()
    }

    pub fn empty_places(&self, house: HouseId) -> Positions {
        self.houses[house].empty
    }

    /// Returns the digits that have exactly one place in the house.
    pub fn lone_digits(&self, house: HouseId) -> DigitSet {
        self.houses[house].lone
    }

    /// Returns the digits whose places in the house all lie in the crossing, and that have others in the
    /// crossed house.
    #[inline]
    pub fn locked_digits(&self, house: HouseId, crossing: &Crossing) -> DigitSet {
        let [here, there] = [house, crossing.other].map(|house| &self.houses[house]);
        if self.shape.side() <= FEW_DIGITS {
            here.locked::<FEW_DIGITS>(there, crossing)
        } else {
            here.locked::<{ Digit::MAX_COUNT }>(there, crossing)
        }
    }

    /// Returns the empty cells with exactly this many candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.empty.iter().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// Returns the candidates that these cells have among these digits.
    pub fn marked(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let in_cell =
            |cell| (self.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit });
        (cells & self.empty).iter().flat_map(in_cell).collect()
    }

    /// Returns the candidates that are false if the digit is in one of these cells.
    pub fn ruled_out_by(&self, digit: Digit, cells: CellSet) -> Vec<Candidate> {
        let seeing = self.shape.seeing_all(cells) & self.holding(digit);
        seeing.iter().map(|cell| Candidate { cell, digit }).collect()
    }

    pub fn apply_eliminations(&mut self, step: &Step) {
        self.add_forcing_work(step.work);
        for &candidate in &step.eliminations {
            self.strike(candidate);
        }
        if !step.eliminations.is_empty() {
            self.forget_failed_searches(|| step.eliminations.iter().map(|struck| struck.cell).collect());
        }
    }

    fn forget_failed_searches(&mut self, cells: impl FnOnce() -> CellSet) {
        if self.cages.is_empty() && self.constraints.is_empty() {
            return;
        }
        let cells = cells();
        for constraint in self.constraints.iter_mut().filter(|it| it.bits & cells.low_bits() != 0) {
            constraint.failed_searches.forget();
        }
        let cells = cells.resized();
        for cage in self.cages.iter_mut().filter(|cage| cage.cells.intersects(cells)) {
            cage.failed_searches.forget();
        }
    }

    pub fn apply(&mut self, step: &Step) {
        self.apply_eliminations(step);
        if let Some(Candidate { cell, digit }) = step.placement {
            for other in self.candidates(cell).iter() {
                self.strike(Candidate { cell, digit: other });
            }
            let peers = self.shape.peers(cell) & self.holding(digit);
            for peer in peers.iter() {
                self.strike(Candidate { cell: peer, digit });
            }
            self.forget_failed_searches(|| peers | CellSet::of(cell));
            self.cages.retain_mut(|cage| {
                cage.write(Candidate { cell, digit }, self.shape);
                cage.is_open()
            });
            for at in self.shape.house_positions(cell) {
                let HouseCandidates { empty, failed_searches, .. } = &mut self.houses[usize::from(at.house)];
                failed_searches.forget();
                *empty &= !(1 << at.position);
                self.nearly_full.set(at.house.into(), empty.is_power_of_two());
            }
            self.empty.remove(cell);
            self.grid[cell] = Some(digit);
            if !self.constraints.is_empty() {
                self.update_constraints_at(cell);
            }
        }
    }

    /// Applies the constraints on a cell that was just filled, and drops those that are now full.
    fn update_constraints_at(&mut self, cell: Cell) {
        let (empty, bit) = (self.empty.low_bits(), 1 << cell.index());
        let mut constraints = std::mem::take(&mut self.constraints);
        constraints.retain(|open| {
            let is_open = open.bits & empty != 0;
            if is_open && open.bits & bit != 0 {
                self.apply_constraint(&self.shape.constraints()[open.id]);
            }
            is_open
        });
        self.constraints = constraints;
    }

    fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] = self.candidates(cell).without(digit);
        self.holding[digit.index()].remove(cell);
        for at in self.shape.house_positions(cell) {
            let house = &mut self.houses[usize::from(at.house)];
            let places = house.places[digit.index()] & !(1 << at.position);
            house.places[digit.index()] = places;
            house.failed_searches.forget();
            house.lone =
                house.lone.without(digit) | DigitSet(u32::from(places.is_power_of_two()) << digit.index());
        }
    }
}
