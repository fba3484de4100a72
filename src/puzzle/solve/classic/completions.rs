//! Finds every way to make a grid with many solutions unique by adding one orbit of clues. An orbit is a
//! group of cells that the symmetry fills together.
//!
//! Searching each possible addition in turn would be slow. But a solution found for one addition is also a
//! solution for dozens of others, and an addition with two known solutions needs no search at all.

use std::collections::HashMap;

use super::Vectors;
use super::bitboard::{Bitboard, WORDS};
use super::lane_words::LANES;
use super::lanes::{Question, QuestionSource, answer_all, eliminate_all};
use crate::puzzle::sudoku::{Candidate, Digit, Grid, Orbit, Symmetry, Topology, bits};

/// An addition that makes a grid unique: filling `orbit` of grid number `source` from `solution` leaves only
/// that solution.
pub(crate) struct Completion {
    pub source: usize,
    pub orbit: Orbit,
    pub solution: Grid,
}

/// Returns the completions of all the grids, in a fixed order. Each grid comes with the length of the orbit
/// to add.
pub(crate) fn completions(vectors: Vectors, symmetry: Symmetry, grids: &[(Grid, usize)]) -> Vec<Completion> {
    let mut boards: Vec<Bitboard> = grids.iter().map(|(grid, _)| Bitboard::of_puzzle(grid)).collect();
    eliminate_all(vectors, boards.clone().into_iter().map(Question::new), |index, board| {
        boards[index] = board
    });
    let mut finder = CompletionFinder {
        grids: Vec::with_capacity(grids.len()),
        started: 0,
        asked: Default::default(),
        unique: Vec::new(),
    };
    for ((grid, length), board) in grids.iter().zip(boards) {
        let filled = grid.filled();
        let free = symmetry
            .orbits(Topology::NINE)
            .iter()
            .filter(|orbit| orbit.len() == *length && !orbit.is_in(filled));
        finder.grids.push(GridAdditions::new(board, free.copied().collect(), symmetry));
    }
    answer_all(vectors, &mut finder);
    finder.unique.sort_by_key(|&(source, addition, _)| (source, addition));
    let completion = |&(source, addition, solution): &(usize, Addition, Bitboard)| Completion {
        source,
        orbit: finder.grids[source].orbits[addition.orbit],
        solution: solution.grid(),
    };
    finder.unique.iter().map(completion).collect()
}

/// A choice of digits for one of a grid's empty orbits. `digits` encodes them as a number in base nine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Addition {
    orbit: usize,
    digits: usize,
}

/// How many solutions have been seen with each addition.
#[expect(clippy::large_enum_variant, reason = "only a handful exist at a time")]
enum SolutionCounts {
    /// Without symmetry an addition is a candidate, so bitboards can do the counting. `once` has those seen
    /// in a solution, and `alive` those not yet seen in two.
    Cells {
        once: Bitboard,
        alive: Bitboard,
        unasked: Bitboard,
        orbit_of: [u8; 81],
    },
    Orbits {
        seen: HashMap<Addition, u8>,
        unasked: Vec<Addition>,
    },
}

impl SolutionCounts {
    fn of_cells(board: Bitboard, orbits: &[Orbit]) -> Self {
        let unsolved = Question::new(board).unsolved;
        let alive = Bitboard(std::array::from_fn(|word| board.0[word] & unsolved[word / 9]));
        let mut orbit_of = [0; 81];
        for (index, orbit) in orbits.iter().enumerate() {
            orbit_of[orbit.cells()[0].index()] = index as u8;
        }
        Self::Cells { once: Bitboard::default(), alive, unasked: alive, orbit_of }
    }

    fn of_orbits(board: Bitboard, orbits: &[Orbit]) -> Self {
        let mut unasked = Vec::new();
        for (index, orbit) in orbits.iter().enumerate() {
            unasked
                .extend(fillings(&board, orbit).into_iter().map(|digits| Addition { orbit: index, digits }));
        }
        Self::Orbits { seen: HashMap::new(), unasked }
    }
}

/// Returns each way to give the orbit's cells one of their candidates, encoded as [`Addition::digits`].
fn fillings(board: &Bitboard, orbit: &Orbit) -> Vec<usize> {
    let mut numbers = vec![0];
    for &cell in orbit.cells().iter().rev() {
        let digits = board.digits_of(cell).iter();
        numbers =
            digits.flat_map(|digit| numbers.iter().map(move |number| number * 9 + digit.index())).collect();
    }
    numbers
}

/// Hashes a solution. Two that collide count as one, which costs an extra search but loses no answer.
fn hash_of(solution: &Bitboard) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mut hash = 0u64;
    for (word, &cells) in solution.0.iter().enumerate() {
        let multiplier = GOLDEN_RATIO.rotate_left(word as u32 * 2) | 1;
        hash = hash.wrapping_add(u64::from(cells).wrapping_mul(multiplier));
    }
    hash
}

/// The state of the search on one grid.
struct GridAdditions {
    board: Bitboard,
    orbits: Vec<Orbit>,
    /// The hashes of the solutions seen, so that none counts twice.
    hashes: Vec<u64>,
    counts: SolutionCounts,
}

impl GridAdditions {
    fn new(board: Bitboard, orbits: Vec<Orbit>, symmetry: Symmetry) -> Self {
        let counts = match symmetry {
            Symmetry::None => SolutionCounts::of_cells(board, &orbits),
            _ => SolutionCounts::of_orbits(board, &orbits),
        };
        Self { board, orbits, hashes: Vec::new(), counts }
    }

    fn clues_of(&self, addition: Addition) -> impl Iterator<Item = Candidate> + '_ {
        self.orbits[addition.orbit].cells().iter().scan(addition.digits, |digits, &cell| {
            let digit = Digit::at(*digits % 9);
            *digits /= 9;
            Some(Candidate { cell, digit })
        })
    }

    /// Returns an addition that has not been searched and may still give a unique solution.
    fn next_addition(&mut self) -> Option<Addition> {
        match &mut self.counts {
            SolutionCounts::Cells { alive, unasked, orbit_of, .. } => {
                let (word, bit) = (0..WORDS)
                    .find_map(|word| Some((word, bits(alive.0[word] & unasked.0[word]).next()?)))?;
                let candidate = Bitboard::candidate(word, bit);
                unasked.strike(candidate);
                Some(Addition {
                    orbit: orbit_of[candidate.cell.index()].into(),
                    digits: candidate.digit.index(),
                })
            }
            SolutionCounts::Orbits { seen, unasked } => std::iter::from_fn(|| unasked.pop())
                .find(|addition| seen.get(addition).is_none_or(|&n| n < 2)),
        }
    }

    fn count(&mut self, solution: &Bitboard) {
        let hash = hash_of(solution);
        if self.hashes.contains(&hash) {
            return;
        }
        self.hashes.push(hash);
        match &mut self.counts {
            SolutionCounts::Cells { once, alive, .. } => {
                for word in 0..WORDS {
                    alive.0[word] &= !(once.0[word] & solution.0[word]);
                    once.0[word] |= solution.0[word];
                }
            }
            SolutionCounts::Orbits { seen, .. } => {
                let grid = solution.grid();
                for (index, orbit) in self.orbits.iter().enumerate() {
                    let cells = orbit.cells().iter().rev();
                    let digits =
                        cells.fold(0, |number, &cell| number * 9 + grid[cell].map_or(0, Digit::index));
                    let count = seen.entry(Addition { orbit: index, digits }).or_default();
                    *count = count.saturating_add(1);
                }
            }
        }
    }

    fn is_ambiguous(&self, addition: Addition) -> bool {
        match &self.counts {
            SolutionCounts::Cells { alive, .. } => self.clues_of(addition).any(|clue| !alive.has(clue)),
            SolutionCounts::Orbits { seen, .. } => seen.get(&addition).is_some_and(|&count| count > 1),
        }
    }

    /// Records that an addition has no solution. If it is one cell, that candidate is removed, which shortens
    /// later searches.
    fn refute(&mut self, addition: Addition) {
        if let [cell] = *self.orbits[addition.orbit].cells() {
            self.board.strike(Candidate { cell, digit: Digit::at(addition.digits) });
        }
    }
}

enum Found {
    Nothing,
    One(Bitboard),
    NotUnique,
}

/// The addition that a lane is searching.
struct Asked {
    source: usize,
    addition: Addition,
    found: Found,
}

struct CompletionFinder {
    grids: Vec<GridAdditions>,
    /// How many of the grids some lane has begun on.
    started: usize,
    asked: [Option<Asked>; LANES],
    unique: Vec<(usize, Addition, Bitboard)>,
}

impl CompletionFinder {
    /// Picks a lane's next addition. A lane stays with its own grid, where each answer saves later searches.
    /// Then it starts a new grid, and helps other lanes only when there is none.
    fn next_addition(&mut self, lane: usize, own: Option<usize>) -> Option<(usize, Addition)> {
        let total = self.grids.len();
        if let Some(source) = own
            && let Some(addition) = self.grids[source].next_addition()
        {
            return Some((source, addition));
        }
        while self.started < total {
            let source = self.started;
            self.started += 1;
            if let Some(addition) = self.grids[source].next_addition() {
                return Some((source, addition));
            }
        }
        let mut others = (0..total).map(|offset| (total - 1 - offset + lane) % total);
        others.find_map(|source| Some((source, self.grids[source].next_addition()?)))
    }
}

impl QuestionSource for CompletionFinder {
    fn next(&mut self, lane: usize) -> Option<Question> {
        let mut own = None;
        if let Some(Asked { source, addition, found }) = self.asked[lane].take() {
            match found {
                Found::Nothing => self.grids[source].refute(addition),
                Found::One(solution) => self.unique.push((source, addition, solution)),
                Found::NotUnique => {}
            }
            own = Some(source);
        }
        let (source, addition) = self.next_addition(lane, own)?;
        let additions = &self.grids[source];
        let mut board = additions.board;
        for clue in additions.clues_of(addition) {
            board.place(clue);
        }
        self.asked[lane] = Some(Asked { source, addition, found: Found::Nothing });
        Some(Question::new(board))
    }

    fn wants_more(&mut self, lane: usize, solution: impl FnOnce() -> Bitboard) -> bool {
        let Some(asked) = &mut self.asked[lane] else { return false };
        let additions = &mut self.grids[asked.source];
        let solution = solution();
        additions.count(&solution);
        let may_be_unique = matches!(asked.found, Found::Nothing) && !additions.is_ambiguous(asked.addition);
        asked.found = if may_be_unique { Found::One(solution) } else { Found::NotUnique };
        may_be_unique
    }

    fn give_up(&mut self, lane: usize) {
        if let Some(asked) = &mut self.asked[lane] {
            asked.found = Found::NotUnique;
        }
    }

    // Solutions that use candidates which are still alive rule out the most additions.
    fn preferred_guesses(&self, lane: usize) -> Option<&Bitboard> {
        match &self.grids[self.asked[lane].as_ref()?.source].counts {
            SolutionCounts::Cells { alive, .. } => Some(alive),
            SolutionCounts::Orbits { .. } => None,
        }
    }
}
