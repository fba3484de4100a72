//! Finds how far elimination alone gets from some clues, with no guess. The generator uses this to compare
//! sets of clues cheaply.

use super::Vectors;
use super::bitboard::{Bitboard, WORDS};
use super::lanes::{Question, eliminate_all};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Grid, Orbit, bits};

/// The candidates that are left after singles, pointing and claiming have been applied to some clues.
#[derive(Clone, Copy)]
pub(crate) struct Reach(Bitboard);

impl Reach {
    /// Returns each grid's reach, or `None` for a grid that leads to a contradiction.
    pub fn of_all(vectors: Vectors, grids: &[Grid]) -> Vec<Option<Self>> {
        Self::of_questions(vectors, grids.iter().map(|grid| Question::new(Bitboard::of_puzzle(grid))))
    }

    /// Returns the reach of the grid without each of these clues in turn.
    pub fn without_each(vectors: Vectors, grid: &Grid, clues: &[Cell]) -> Vec<Option<Self>> {
        let whole = Question::new(Bitboard::of_puzzle(grid));
        let without = |cell: &Cell| {
            let Question { mut board, mut unsolved } = whole;
            let (band, bit) = (cell.index() / 27, 1 << (cell.index() % 27));
            board.0[9 * band..9 * band + 9].iter_mut().for_each(|cells| *cells |= bit);
            unsolved[band] |= bit;
            Question { board, unsolved }
        };
        Self::of_questions(vectors, clues.iter().map(without))
    }

    /// Returns the [`Self::doubt`] that would be left after adding each of these clues by itself.
    pub fn doubt_with_each(&self, vectors: Vectors, clues: &[Candidate]) -> Vec<Option<usize>> {
        let unsolved = Question::new(self.0).unsolved;
        let with = |&clue: &Candidate| {
            let mut question = Question { board: self.0, unsolved };
            question.board.place(clue);
            question.unsolved[clue.cell.index() / 27] &= !(1 << (clue.cell.index() % 27));
            question
        };
        let mut doubts = vec![None; clues.len()];
        eliminate_all(vectors, clues.iter().map(with), |index, board| {
            doubts[index] = Some(Self(board).doubt())
        });
        doubts
    }

    /// Returns the reach after adding each of these orbits by itself, with its digits from the solution.
    pub fn with_each_orbit(&self, vectors: Vectors, solution: &Grid, orbits: &[Orbit]) -> Vec<Option<Self>> {
        let with = |orbit: &Orbit| {
            let mut board = self.0;
            for &cell in orbit.cells() {
                solution[cell].into_iter().for_each(|digit| board.place(Candidate { cell, digit }));
            }
            Question::new(board)
        };
        Self::of_questions(vectors, orbits.iter().map(with))
    }

    /// Removes these candidates, without drawing any conclusion from that.
    pub fn without(mut self, candidates: impl Iterator<Item = Candidate>) -> Self {
        candidates.for_each(|candidate| self.0.strike(candidate));
        self
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.0.has(candidate)
    }

    fn of_questions(
        vectors: Vectors,
        questions: impl ExactSizeIterator<Item = Question>,
    ) -> Vec<Option<Self>> {
        // Lanes finish in any order, so each result is put in its own place.
        let mut reaches = vec![None; questions.len()];
        eliminate_all(vectors, questions, |index, board| reaches[index] = Some(Self(board)));
        reaches
    }

    /// Returns how many candidates are left beyond one for each cell. If that is 0, the clues have exactly
    /// one solution.
    pub fn doubt(&self) -> usize {
        self.0.candidate_count() - 81
    }

    pub fn unsolved(&self) -> CellSet {
        let bands = Question::new(self.0).unsolved;
        CellSet::from_low_bits(bands.iter().rev().fold(0, |cells, &band| cells << 27 | u128::from(band)))
    }

    /// Returns the candidates of the unsolved cells.
    pub fn open_candidates(&self) -> Vec<Candidate> {
        let unsolved = Question::new(self.0).unsolved;
        let mut open = Vec::with_capacity(self.0.candidate_count());
        for word in 0..WORDS {
            open.extend(bits(self.0.0[word] & unsolved[word / 9]).map(|bit| Bitboard::candidate(word, bit)));
        }
        open
    }
}
