//! Measures doubt on a small grid whose only rule is that peers differ, such as a classic, a jigsaw or an
//! anti-knight.
//!
//! It finds the same singles as [`super::doubt`]. With no marks to read, it can hold the candidates by digit rather
//! than by cell, and so treat all the cells or all the houses at once.

use super::doubt::{DOUBT, Deducer, TICKS_PER_DIGIT};
use super::guessing::Deduction;
use crate::puzzle::sudoku::{Candidate, Cell, CellBits, CellSet, Digit, DigitSet, Grid, NARROW, Shape, bits};

const MAX_SIDE: usize = 9;
const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
const MAX_HOUSES: usize = 32;
const POSITIONS: u16 = (1 << MAX_SIDE) - 1;
/// These bits stand in for the places of a digit that its house already has. They never look like a single.
const SOLVED: u16 = 0b11 << 14;

type Cells = CellBits<NARROW>;
/// For each house, a bit for each of some positions in it.
type InHouses = [u16; MAX_HOUSES];

/// What writing a digit in one cell affects.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Effect {
    cell: Cells,
    peers: Cells,
    own: InHouses,
    /// The positions of its peers. Its own houses are also marked as [`SOLVED`].
    seen: InHouses,
}

/// A shape, indexed for [`PlainPosition`].
pub(crate) struct PlainBoard {
    effects: Vec<Effect>,
    shape: Shape,
}

impl PlainBoard {
    /// Returns `None` if the shape is too large. Any sums and marks are ignored.
    pub fn new(shape: &Shape) -> Option<Self> {
        if shape.extent() > MAX_SIDE || shape.houses().len() > MAX_HOUSES {
            return None;
        }
        let mut effects = vec![
            Effect { cell: Cells::EMPTY, peers: Cells::EMPTY, own: [0; _], seen: [0; _] };
            shape.extent().pow(2)
        ];
        for cell in shape.cells().iter() {
            effects[cell.index()].cell = Cells::of(cell);
            for at in shape.house_positions(cell) {
                effects[cell.index()].own[usize::from(at.house)] = 1 << at.position;
            }
        }
        for (cell, peers) in shape.all_peers().iter().enumerate() {
            effects[cell].peers = peers.resized();
            let mut seen = effects[cell].own.map(|own| if own == 0 { 0 } else { SOLVED });
            peers.iter().for_each(|peer| add(&mut seen, &effects[peer.index()].own));
            effects[cell].seen = seen;
        }
        Some(Self { effects, shape: shape.clone() })
    }

    /// Returns the position in which every cell may take every digit. Its work is counted by the deducer.
    #[inline]
    pub fn blank<'a>(&'a self, deducer: &'a Deducer) -> PlainPosition<'a> {
        let (side, open) = (self.shape.side(), self.shape.cells().resized());
        // Whatever lies beyond this board's houses, positions and digits is closed.
        let mut filled = [SOLVED; MAX_HOUSES];
        filled[..self.shape.houses().len()].fill(POSITIONS << side & POSITIONS);
        let mut holding = [Cells::EMPTY; MAX_SIDE];
        holding[..side].fill(open);
        PlainPosition { board: self, deducer, open, holding, filled, barred: [[0; _]; _], digits: [None; _] }
    }
}

#[inline(always)]
fn add(positions: &mut InHouses, more: &InHouses) {
    for house in 0..MAX_HOUSES {
        positions[house] |= more[house];
    }
}

/// The candidates of a [`PlainBoard`]. Filling a cell changes only the fields of its own digit, so the other digits'
/// are read together with `open` or `filled`.
#[derive(Clone)]
#[repr(C, align(16))]
pub(crate) struct PlainPosition<'a> {
    board: &'a PlainBoard,
    deducer: &'a Deducer,
    open: Cells,
    /// For each digit, the cells that may take it.
    holding: [Cells; MAX_SIDE],
    filled: InHouses,
    /// For each digit, the positions that it cannot take.
    barred: [InHouses; MAX_SIDE],
    digits: [Option<Digit>; MAX_CELLS],
}

impl PlainPosition<'_> {
    /// Writes the digit with this index. Returns `None` if the cell cannot take it.
    #[inline(always)]
    fn place(&mut self, cell: Cell, digit: usize) -> Option<()> {
        let Effect { cell: itself, peers, own, seen } = &self.board.effects[cell.index()];
        (self.holding[digit].contains(cell) & self.open.contains(cell)).then_some(())?;
        self.digits[cell.index()] = Some(Digit::at(digit));
        self.open = self.open - *itself;
        self.holding[digit] = self.holding[digit] - *peers;
        add(&mut self.filled, own);
        add(&mut self.barred[digit], seen);
        Some(())
    }

    /// Writes the grid's digits in these cells. Returns `None` if two of them clash.
    pub fn write(&mut self, grid: &Grid, cells: CellSet) -> Option<()> {
        let cells = cells.resized::<NARROW>();
        self.deducer.count(TICKS_PER_DIGIT * cells.len());
        cells.iter().try_for_each(|cell| self.place(cell, grid[cell]?.index()))
    }

    #[inline(always)]
    fn places(&self, digit: usize, house: usize) -> u16 {
        (self.barred[digit][house] | self.filled[house]) ^ POSITIONS
    }

    fn place_singles(&mut self) -> Option<()> {
        loop {
            self.place_naked_singles()?;
            let before = self.open;
            if !before.is_empty() {
                self.place_hidden_singles()?;
            }
            if self.open == before {
                return Some(());
            }
        }
    }

    fn place_naked_singles(&mut self) -> Option<()> {
        loop {
            self.deducer.count(MAX_CELLS);
            let add = |(once, twice): (Cells, Cells), &cells| (once | cells, twice | once & cells);
            let (once, twice) = self.holding.iter().fold(Default::default(), add);
            self.open.is_within(once).then_some(())?;
            let singles = self.open - twice;
            if singles.is_empty() {
                return Some(());
            }
            // These sets hold the binary digits of each single's index.
            let mut index_bits = [Cells::EMPTY; 4];
            for (digit, &cells) in self.holding.iter().enumerate() {
                bits(digit as u8).for_each(|bit| index_bits[bit] |= cells);
            }
            for cell in singles.iter() {
                let digit =
                    index_bits.iter().rev().fold(0, |digit, it| digit << 1 | usize::from(it.contains(cell)));
                self.place(cell, digit)?;
            }
        }
    }

    /// Returns the houses in which the digit has one place or none.
    #[inline(always)]
    fn scarce_houses(&self, digit: usize) -> impl Iterator<Item = usize> + use<> {
        const LANES: usize = 8;
        // Each lane of a vector gathers a bit for every eighth house.
        let mut lanes = [0u16; LANES];
        for round in 0..MAX_HOUSES / LANES {
            for (lane, found) in lanes.iter_mut().enumerate() {
                let places = self.places(digit, round * LANES + lane);
                *found |= if places & places.wrapping_sub(1) == 0 { 1 << round } else { 0 };
            }
        }
        let bytes = u64::from_le_bytes(lanes.map(|found| found as u8));
        bits(bytes).map(|bit| bit % 8 * LANES + bit / 8)
    }

    fn place_hidden_singles(&mut self) -> Option<()> {
        let shape = &self.board.shape;
        self.deducer.count(2 * shape.houses().len() * shape.side());
        for digit in 0..shape.side() {
            for house in self.scarce_houses(digit) {
                let places = self.places(digit, house);
                if places & SOLVED == 0 {
                    self.place(*shape.houses()[house].cells.get(places.trailing_zeros() as usize)?, digit)?;
                }
            }
        }
        Some(())
    }

    /// Returns the open cells by their number of candidates.
    fn by_count(&self) -> impl Iterator<Item = (usize, Cells)> {
        // These are the binary digits of every cell's count.
        let mut counts = [Cells::EMPTY; 4];
        for mut carry in self.holding {
            for place in &mut counts {
                (*place, carry) = (*place ^ carry, *place & carry);
            }
        }
        let open = self.open;
        let having = move |count: usize| {
            (0..counts.len()).fold(open, |cells, at| {
                if count >> at & 1 == 0 { cells - counts[at] } else { cells & counts[at] }
            })
        };
        (2..=MAX_SIDE).map(move |count| (count, having(count)))
    }
}

impl Deduction for PlainPosition<'_> {
    fn settle(&mut self) -> Option<()> {
        let before = self.open;
        let outcome = self.place_singles();
        self.deducer.count(TICKS_PER_DIGIT * (before - self.open).len());
        outcome
    }

    fn doubt(&self) -> usize {
        self.by_count().map(|(count, cells)| DOUBT[count] * cells.len()).sum()
    }

    fn undecided(&self) -> CellSet {
        self.open.resized()
    }

    fn grid(&self) -> Grid {
        Grid::on(self.board.shape.topology(), self.digits[..self.board.effects.len()].iter().copied())
    }

    #[inline]
    fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet(
            self.holding.iter().rev().fold(0, |digits, cells| digits << 1 | u32::from(cells.contains(cell))),
        )
    }

    fn narrowest_cell(&self) -> Option<Cell> {
        self.deducer.count(5 * self.open.len());
        self.by_count().find_map(|(_, cells)| cells.first())
    }

    fn assume(&mut self, Candidate { cell, digit }: Candidate) {
        self.place(cell, digit.index());
    }

    fn deny(&mut self, Candidate { cell, digit }: Candidate) {
        let effect = &self.board.effects[cell.index()];
        self.holding[digit.index()] = self.holding[digit.index()] - effect.cell;
        add(&mut self.barred[digit.index()], &effect.own);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::generate::difficulty::doubt::{Clauses, Strength};
    use crate::testing::puzzles;

    #[test]
    fn it_leaves_the_same_candidates_as_the_general_deducer() {
        let mut open_cells = 0;
        for flags in ["clues=minimal", "size=6 clues=minimal", "variant=windoku", "variant=anti-knight"] {
            for puzzle in puzzles(&format!("count=10 {flags}")) {
                let shape = puzzle.shape();
                let clues = CellSet::from_iter(puzzle.givens.filled().iter().skip(1));
                let deducer = Deducer::new(&shape);
                let mut general = deducer.blank().with(&puzzle.givens, clues);
                deducer
                    .settle(&mut general, Clauses { constraints: &[], sums: &[] }, Strength::Written)
                    .unwrap();

                let board = PlainBoard::new(&shape).unwrap();
                let mut plain = board.blank(&deducer);
                plain.write(&puzzle.givens, clues).and_then(|()| plain.settle()).unwrap();
                assert_eq!(
                    (plain.doubt(), plain.undecided()),
                    (general.doubt(), general.open_cells().collect())
                );
                assert!(general.open_cells().all(|cell| plain.candidates(cell) == general.candidates(cell)));
                open_cells += general.open_cells().len();
            }
        }
        assert!(open_cells > 200);
    }
}
