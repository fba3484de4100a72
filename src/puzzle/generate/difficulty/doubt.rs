//! Estimates how far givens and marks are from a puzzle, many times faster than the grader can.
//!
//! It applies singles and the rules of marks and cages in any order, and keeps no record of the steps. What is left
//! undecided is the *doubt*. Nothing that it says is final: the grader and the solver judge the finished puzzle.

use crate::puzzle::sudoku::{
    Cage, Cell, CellSet, Constraint, Digit, DigitSet, Grid, Relation, Shape, Topology, narrow_to_sets,
};

/// The doubt of a cell by its number of candidates: ten times their logarithm to base 2.
pub(super) const DOUBT: [usize; 17] = [0, 0, 10, 16, 20, 23, 26, 28, 30, 32, 33, 35, 36, 37, 38, 39, 40];
/// The rule of 45 is followed for sets of up to this many cells, once no more than three are open.
const MAX_LEFTOVER_CELLS: usize = 5;
/// Work is counted in ticks, of which this many make a unit.
const TICKS_PER_UNIT: usize = 700;
pub(super) const TICKS_PER_DIGIT: usize = 40;
/// A cell's candidates take this many bits. Once its digit has left its peers, the bits above repeat it.
const CANDIDATE_BITS: u32 = 16;
const CANDIDATES: u32 = (1 << CANDIDATE_BITS) - 1;

/// How much reasoning is applied. The first three roughly match the levels easy, medium and hard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// A mark is read only by the digits that are written on it.
    Written,
    /// Candidates are compared along pairs and short marks.
    Weighed,
    /// Candidates are compared over whole marks and cages.
    Arranged,
    /// Pointing and claiming are added.
    Locked,
}

/// The candidates of each place on the board, as bits.
#[derive(Clone)]
pub(crate) struct Position {
    candidates: Vec<u32>,
    /// The cells whose digit has not yet been eliminated from their peers.
    open: Vec<u16>,
    /// The cells that may have changed since the marks and cages were last applied.
    changed: u128,
    /// The cells that are no longer open.
    placed: u128,
    strength: Strength,
    topology: Topology,
}

fn is_single(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

impl Position {
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet(self.candidates[cell.index()] & CANDIDATES)
    }

    pub fn keep(&mut self, cell: Cell, digits: DigitSet) {
        if !self.candidates(cell).is_within(digits) {
            self.candidates[cell.index()] &= digits.0 & CANDIDATES;
            // Only open cells are searched for a contradiction, and this one may have been filled already.
            if self.candidates[cell.index()] == 0 {
                self.open.push(cell.index() as u16);
            }
            self.changed |= 1u128.wrapping_shl(cell.index() as u32);
        }
    }

    /// Returns a copy that has the grid's digits in these cells.
    pub fn with(&self, grid: &Grid, cells: CellSet) -> Self {
        let mut position = Self { changed: u128::MAX, ..self.clone() };
        for cell in cells.iter() {
            position.keep(cell, grid[cell].map_or(DigitSet::EMPTY, DigitSet::of));
        }
        position
    }

    /// Returns the doubt, in tenths of a bit.
    pub fn doubt(&self) -> usize {
        self.open.iter().map(|&cell| DOUBT[self.candidates[usize::from(cell)].count_ones() as usize]).sum()
    }

    pub(super) fn open_cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.open.iter().map(|&cell| Cell::at(cell.into()))
    }

    /// Returns the lowest candidate of each cell, which is the solution once no doubt is left.
    pub fn grid(&self) -> Grid {
        Grid::on(self.topology, self.candidates.iter().map(|&digits| DigitSet(digits & CANDIDATES).first()))
    }
}

/// Cells whose sum a killer's solver knows: a cage, or what the rule of 45 leaves over.
struct Area {
    cells: Vec<Cell>,
    bits: u128,
    is_cage: bool,
    all_differ: bool,
}

/// The rules that change while a design's houses and cages stay.
#[derive(Clone, Copy)]
pub(crate) struct Clauses<'a> {
    pub constraints: &'a [Constraint],
    /// The sums from [`Deducer::sums`]. With none, a cage only keeps its digits apart.
    pub sums: &'a [usize],
}

/// Deduces within the houses and cages of one design, on a grid of up to 16 digits.
pub(crate) struct Deducer {
    shape: Shape,
    peers: Vec<Vec<u16>>,
    /// The cells of each house, one house after another.
    houses: Vec<u16>,
    /// For each two houses that cross, their shared cells and the other cells of each.
    crossings: Vec<[Vec<u16>; 3]>,
    areas: Vec<Area>,
    ticks: std::cell::Cell<usize>,
}

fn indexes(cells: CellSet) -> Vec<u16> {
    cells.iter().map(|cell| cell.index() as u16).collect()
}

impl Deducer {
    pub fn new(shape: &Shape) -> Self {
        let houses = shape.houses();
        let mut crossings = Vec::new();
        // Without marks or cages, a guess costs less than the search for locked candidates.
        for (id, house) in houses.iter().enumerate().filter(|_| !shape.has_only_houses()) {
            for other in shape.crossings(id).iter().filter(|it| it.other > id).map(|it| houses[it.other].set)
            {
                crossings.push([house.set & other, house.set - other, other - house.set].map(indexes));
            }
        }
        Self {
            shape: shape.clone(),
            peers: shape.all_peers().iter().copied().map(indexes).collect(),
            houses: houses.iter().flat_map(|house| indexes(house.set)).collect(),
            crossings,
            areas: areas_of(shape),
            ticks: 0.into(),
        }
    }

    /// Returns the work done since the last call.
    pub fn take_work(&self) -> u64 {
        let ticks = self.ticks.get();
        self.ticks.set(ticks % TICKS_PER_UNIT);
        (ticks / TICKS_PER_UNIT) as u64
    }

    pub(super) fn count(&self, ticks: usize) {
        self.ticks.set(self.ticks.get() + ticks);
    }

    /// Returns the position in which every cell may take every digit.
    pub fn blank(&self) -> Position {
        let cells = self.shape.cells();
        let digits = |cell| if cells.contains(cell) { self.shape.digits().0 } else { 0 };
        let candidates = Cell::all(self.shape.extent()).map(digits).collect();
        Position {
            candidates,
            open: indexes(cells),
            changed: u128::MAX,
            placed: 0,
            strength: Strength::Written,
            topology: self.shape.topology(),
        }
    }

    /// Returns the sums that this solution gives the cages, and those that follow from them.
    pub fn sums(&self, solution: &Grid) -> Vec<usize> {
        let sum = |area: &Area| area.cells.iter().filter_map(|&cell| solution[cell]).map(Digit::value).sum();
        self.areas.iter().map(sum).collect()
    }

    /// Deduces all that it can. Returns `None` on a contradiction.
    pub fn settle(&self, position: &mut Position, clauses: Clauses, strength: Strength) -> Option<()> {
        if position.strength < strength.min(Strength::Arranged) {
            position.changed = u128::MAX;
        }
        position.strength = strength;
        loop {
            self.place_singles(position)?;
            let changed = std::mem::take(&mut position.changed);
            for constraint in clauses.constraints.iter().filter(|it| it.bits & changed != 0) {
                self.apply_constraint(position, constraint)?;
            }
            for (area, &sum) in self.areas.iter().zip(clauses.sums).filter(|(it, _)| it.bits & changed != 0) {
                self.apply_sum(position, area, sum)?;
            }
            // The slower searches wait until the quicker ones have nothing left.
            if position.changed != 0
                || !position.open.is_empty() && self.find_hidden_singles(&mut position.candidates)?
            {
                continue;
            }
            if strength == Strength::Locked && !position.open.is_empty() {
                self.strike_locked(position);
            }
            if position.changed == 0 {
                return Some(());
            }
        }
    }

    fn place_singles(&self, position: &mut Position) -> Option<()> {
        let Position { candidates, open, changed, placed, .. } = position;
        let has_clauses = !self.shape.has_only_houses();
        loop {
            let before = open.len();
            let mut at = 0;
            while let Some(&cell) = open.get(at) {
                let digit = candidates[usize::from(cell)];
                if digit == 0 {
                    return None;
                } else if !is_single(digit) {
                    at += 1;
                    continue;
                }
                self.count(TICKS_PER_DIGIT);
                for &peer in &self.peers[usize::from(cell)] {
                    candidates[usize::from(peer)] &= !digit;
                }
                candidates[usize::from(cell)] |= digit << CANDIDATE_BITS;
                if has_clauses {
                    let own = 1u128.wrapping_shl(cell.into());
                    *changed |= self.shape.all_peers()[usize::from(cell)].folded_bits() & !*placed | own;
                    // On a larger board, the bit also stands for cells that may still be open.
                    *placed |= if self.shape.is_narrow() { own } else { 0 };
                }
                open.swap_remove(at);
            }
            self.count(2 * before);
            if open.is_empty() || open.len() == before {
                return Some(());
            }
        }
    }

    /// Narrows each cell that is a digit's only place in a house, and returns whether there was one.
    fn find_hidden_singles(&self, candidates: &mut [u32]) -> Option<bool> {
        self.count(2 * self.houses.len());
        let all = self.shape.digits().0;
        let mut has_found = false;
        for house in self.houses.chunks_exact(self.shape.side()) {
            let (mut once, mut twice) = (0, 0);
            for &cell in house {
                let digits = candidates[usize::from(cell)];
                twice |= once & digits;
                once |= digits;
            }
            if once & CANDIDATES != all {
                return None;
            }
            let hidden = all & !twice & !(once >> CANDIDATE_BITS);
            for &cell in if hidden == 0 { &[] } else { house } {
                let own = candidates[usize::from(cell)] & hidden;
                if own != 0 {
                    candidates[usize::from(cell)] = is_single(own).then_some(own)?;
                    has_found = true;
                }
            }
        }
        Some(has_found)
    }

    fn strike_locked(&self, position: &mut Position) {
        self.count(40 * self.crossings.len());
        for parts in &self.crossings {
            let union = |cells: &Vec<u16>| {
                cells.iter().fold(0, |all, &it| all | position.candidates[usize::from(it)])
            };
            let [shared, first, second] = parts.each_ref().map(union);
            let locked = shared & (first ^ second) & CANDIDATES;
            for &cell in parts[1..].iter().filter(|_| locked != 0).flatten() {
                position.keep(Cell::at(cell.into()), DigitSet(!locked));
            }
        }
    }

    fn apply_constraint(&self, position: &mut Position, constraint: &Constraint) -> Option<()> {
        let cells = constraint.cells();
        if let (Some(relation), &[first, second]) = (constraint.relation(), cells) {
            self.count(constraint.cost());
            return apply_pair(position, relation, first, second);
        }
        let mut narrowed = [DigitSet::EMPTY; Constraint::MAX_CELLS];
        let narrowed = &mut narrowed[..cells.len()];
        for (at, (digits, &cell)) in narrowed.iter_mut().zip(cells).enumerate() {
            // These digits count as candidates of an open cell, so that weak reasoning learns nothing from them.
            let blurred = match position.strength {
                Strength::Written => self.shape.digits(),
                Strength::Weighed => constraint.overlooked(at, self.shape.side()),
                _ => DigitSet::EMPTY,
            };
            let own = position.candidates(cell);
            *digits = if own.has_several() { own | blurred } else { own };
        }
        self.count(constraint.cost());
        let certain = constraint.narrow(narrowed)?;
        let is_listed = !constraint.listed_digits().is_empty();
        let claims_from = if is_listed { Strength::Weighed } else { Strength::Locked };
        self.take(position, cells, narrowed, certain, claims_from);
        for &digit in constraint.listed_digits() {
            let mut places = cells.iter().filter(|&&cell| position.candidates(cell).contains(digit));
            if let (&only, None) = (places.next()?, places.next()) {
                position.keep(only, DigitSet::of(digit));
            }
        }
        Some(())
    }

    fn apply_sum(&self, position: &mut Position, area: &Area, mut sum: usize) -> Option<()> {
        let mut cells = [Cell::default(); Cage::MAX_CELLS];
        let mut narrowed = [DigitSet::EMPTY; Cage::MAX_CELLS];
        let mut open = 0;
        self.count(5 * area.cells.len());
        for &cell in &area.cells {
            let digits = position.candidates(cell);
            if digits.has_several() {
                (cells[open], narrowed[open]) = (cell, digits);
                open += 1;
            } else {
                sum = sum.checked_sub(digits.first()?.value())?;
            }
        }
        let (cells, narrowed) = (&cells[..open], &mut narrowed[..open]);
        let is_read = match position.strength {
            _ if area.is_cage => true,
            Strength::Written => false,
            Strength::Weighed => open == 1,
            Strength::Arranged | Strength::Locked => open == 1 || open <= 3 && area.all_differ,
        };
        if open == 0 || !is_read {
            return (open > 0 || sum == 0).then_some(());
        }
        let sets = DigitSet::combinations(open, sum).iter().copied();
        self.count(15 * open * sets.len());
        let mut certain = DigitSet::EMPTY;
        if open <= 2 || position.strength >= Strength::Arranged {
            certain = narrow_to_sets(narrowed, sets)?;
        } else {
            let present = narrowed.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
            narrowed.fill(sets.filter(|set| set.is_within(present)).reduce(|all, set| all | set)?);
        }
        self.take(position, cells, narrowed, certain, Strength::Locked);
        Some(())
    }

    /// Narrows the cells. From the strength `claims_from` up, it also eliminates each digit that is `certain` to be
    /// among them from the cells that see all its places.
    fn take(
        &self,
        position: &mut Position,
        cells: &[Cell],
        narrowed: &[DigitSet],
        certain: DigitSet,
        claims_from: Strength,
    ) {
        for (&cell, &digits) in cells.iter().zip(narrowed) {
            position.keep(cell, digits);
        }
        if position.strength < claims_from {
            return;
        }
        // A digit that has a cell to itself leaves its peers as a single.
        let unsettled =
            narrowed.iter().filter(|it| !it.has_several()).fold(certain, |left, &digit| left - digit);
        for digit in unsettled.iter() {
            let places = cells.iter().zip(narrowed).filter(|(_, digits)| digits.contains(digit));
            let seeing =
                places.fold(self.shape.cells(), |seeing, (&cell, _)| seeing & self.shape.peers(cell));
            for cell in seeing.filter(|cell| position.candidates(cell).contains(digit)).iter() {
                position.keep(cell, self.shape.digits().without(digit));
            }
        }
    }
}

/// Does for two cells what [`Deducer::apply_constraint`] does for any number, and several times faster.
fn apply_pair(position: &mut Position, relation: &Relation, first: Cell, second: Cell) -> Option<()> {
    for (from, partners, to) in [(first, &relation.after, second), (second, &relation.before, first)] {
        let own = position.candidates(from);
        let is_blurred = position.strength == Strength::Written && own.has_several();
        let allowed = partners.of(if is_blurred { DigitSet(CANDIDATES) } else { own });
        position.candidates(to).intersects(allowed).then(|| position.keep(to, allowed))?;
    }
    Some(())
}

/// Returns the cages, and then the innies and outies of each house and of two or three neighbouring lines.
fn areas_of(shape: &Shape) -> Vec<Area> {
    let cages = Vec::from_iter(shape.rules().cages.iter().map(|cage| cage.cells));
    if cages.is_empty() {
        return Vec::new();
    }
    let mut groups = Vec::from_iter(shape.houses().iter().map(|house| house.set));
    for (lines, count) in shape.lines().flatten().flat_map(|lines| [(lines.clone(), 2), (lines, 3)]) {
        groups.extend(
            (lines.start..=lines.end - count).map(|first| shape.cells_of((first..first + count).collect())),
        );
    }
    let mut sets = cages.clone();
    for group in groups {
        let crossing = cages.iter().filter(|cage| cage.intersects(group) && !cage.is_within(group));
        let crossing = crossing.fold(CellSet::EMPTY, |all, &cage| all | cage);
        for set in [crossing & group, crossing - group] {
            if (1..=MAX_LEFTOVER_CELLS).contains(&set.len()) && !sets.contains(&set) {
                sets.push(set);
            }
        }
    }
    let area = |(nth, set): (usize, CellSet)| Area {
        cells: set.iter().collect(),
        bits: set.folded_bits(),
        is_cage: nth < cages.len(),
        all_differ: set.iter().all(|cell| set.without(cell).is_within(shape.peers(cell))),
    };
    sets.into_iter().enumerate().map(area).collect()
}
