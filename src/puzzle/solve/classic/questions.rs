//! Uses the lanes to count a grid's solutions, and to test whether a clue is needed.

use super::Vectors;
use super::bitboard::{BAND, Bitboard};
use super::lane_words::LANES;
use super::lanes::{Question, QuestionSource, answer_all};
use super::quick_check::QuickCheck;
use crate::puzzle::solve::{Removals, Solutions, Verdict};
use crate::puzzle::sudoku::{Candidate, Grid};

pub(in crate::puzzle::solve) fn solve_all(vectors: Vectors, grids: &[&Grid]) -> Vec<Solutions> {
    let mut counter = SolutionCounter { grids, answers: Vec::with_capacity(grids.len()), asked: [0; LANES] };
    answer_all(vectors, &mut counter);
    counter.answers
}

struct SolutionCounter<'a> {
    grids: &'a [&'a Grid],
    answers: Vec<Solutions>,
    asked: [usize; LANES],
}

impl QuestionSource for SolutionCounter<'_> {
    fn next(&mut self, lane: usize) -> Option<Question> {
        let grid = self.grids.get(self.answers.len())?;
        self.asked[lane] = self.answers.len();
        self.answers.push(Solutions::None);
        Some(Question::new(Bitboard::of_puzzle(grid)))
    }

    fn wants_more(&mut self, lane: usize, solution: impl FnOnce() -> Bitboard) -> bool {
        let answer = &mut self.answers[self.asked[lane]];
        let first = *answer == Solutions::None;
        *answer = if first { Solutions::One(solution().grid()) } else { Solutions::Many };
        first
    }

    fn give_up(&mut self, lane: usize) {
        self.answers[self.asked[lane]] = Solutions::Undecided;
    }
}

pub(in crate::puzzle::solve) fn test_clues<R: Removals>(vectors: Vectors, batch: &mut [R]) {
    answer_all(vectors, &mut ClueTester { waiting: batch.iter_mut(), puzzles: Default::default() });
}

/// One lane's puzzle, with its solution prepared for the quick check and for the search.
struct PuzzleInLane<'a, R> {
    removals: &'a mut R,
    solution: Bitboard,
    quick_check: QuickCheck,
    verdict: Verdict,
}

impl<'a, R: Removals> PuzzleInLane<'a, R> {
    fn new(removals: &'a mut R) -> Self {
        let solution = Bitboard::of_digits(removals.solution());
        Self {
            quick_check: QuickCheck::new(removals.solution()),
            removals,
            solution,
            verdict: Verdict::Redundant,
        }
    }

    #[inline]
    fn next_question(&mut self) -> Option<Question> {
        loop {
            let cell = self.removals.remove_next()?;
            let clues = self.removals.clues();
            if let Some(verdict) = self.quick_check.verdict(clues.low_bits(), cell) {
                self.removals.record_verdict(verdict, 0);
                continue;
            }
            // The puzzle was unique with this clue, so any new solution must differ here.
            let mut board = self.solution.opened_outside(clues);
            board.strike(Candidate { cell, digit: self.removals.solution()[cell]? });
            self.verdict = Verdict::Redundant;
            let unsolved = [0, 27, 54].map(|shift| !(clues.low_bits() >> shift) as u32 & BAND);
            return Some(Question { board, unsolved });
        }
    }
}

struct ClueTester<'a, R> {
    waiting: std::slice::IterMut<'a, R>,
    puzzles: [Option<PuzzleInLane<'a, R>>; LANES],
}

impl<R> ClueTester<'_, R> {
    fn set_verdict(&mut self, lane: usize, verdict: Verdict) {
        if let Some(puzzle) = &mut self.puzzles[lane] {
            puzzle.verdict = verdict;
        }
    }
}

impl<R: Removals> QuestionSource for ClueTester<'_, R> {
    const GUESSES_EARLY: bool = true;

    #[inline]
    fn next(&mut self, lane: usize) -> Option<Question> {
        let slot = &mut self.puzzles[lane];
        if let Some(puzzle) = slot {
            puzzle.removals.record_verdict(puzzle.verdict, 0);
        }
        loop {
            if let Some(question) = slot.as_mut().and_then(PuzzleInLane::next_question) {
                return Some(question);
            }
            *slot = Some(PuzzleInLane::new(self.waiting.next()?));
        }
    }

    fn wants_more(&mut self, lane: usize, _: impl FnOnce() -> Bitboard) -> bool {
        self.set_verdict(lane, Verdict::Needed);
        false
    }

    fn give_up(&mut self, lane: usize) {
        self.set_verdict(lane, Verdict::Undecided);
    }

    // A second solution is usually the first with a few cells changed.
    fn preferred_guesses(&self, lane: usize) -> Option<&Bitboard> {
        self.puzzles[lane].as_ref().map(|puzzle| &puzzle.solution)
    }
}
