//! Tracks the puzzles that must not appear again: those already delivered, and those that the user excludes.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use super::canonical::canonical;
use super::solutions::{SolutionId, UsedSolutions, has_few_solutions};
use crate::base::{Workers, digest};
use crate::puzzle::sudoku::{Cage, Digit, Grid, Kind, Mark, Puzzle};

/// With this many clues or fewer, so few puzzles exist that separate searches find equivalent ones.
const FEW_CLUES: usize = 22;

#[derive(Clone, Default)]
pub(crate) struct Seen {
    /// The puzzles' hashes. A collision only costs another attempt.
    digests: HashSet<u64>,
    pub(super) digester: Digester,
    pub(super) solutions: UsedSolutions,
    fingerprint: u64,
}

/// Hashes puzzles, so that two that count as the same get the same digest.
#[derive(Clone, Copy, Default)]
pub(super) struct Digester {
    /// Whether some puzzles are excluded. Every solution is then tracked, and every classic 9x9 is compared in
    /// its canonical form, not only those with few clues.
    has_exclusions: bool,
    /// Whether the book letters its digits to spell a word, which can make two puzzles print alike.
    is_spelled: bool,
}

fn digest_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn has_few_clues(givens: &Grid) -> bool {
    // `filter` counts without a branch, which would be mispredicted here.
    givens.cells().iter().filter(|cell| cell.is_some()).count() <= FEW_CLUES
}

/// Hashes what a reader would recognise. Regions are left out: the same givens in other regions would be
/// another puzzle, but would not look like one.
fn digest_as_printed(givens: &Grid, cages: &[Cage], marks: &[Mark]) -> u64 {
    let line = Vec::from_iter(givens.cells().iter().map(|digit| digit.map_or(0, Digit::value) as u8));
    digest_of((line, cages, marks))
}

impl Digester {
    pub fn digest(self, puzzle: &Puzzle) -> u64 {
        if puzzle.kind() == Kind::CLASSIC && (self.has_exclusions || has_few_clues(&puzzle.givens)) {
            digest_of(canonical(puzzle))
        } else if self.is_spelled {
            digest_as_printed(&puzzle.spelled_givens(), &puzzle.rules.cages, &puzzle.rules.marks)
        } else {
            digest_as_printed(&puzzle.givens, &puzzle.rules.cages, &puzzle.rules.marks)
        }
    }

    /// Identifies the puzzle's solution. Returns `None` if solutions of its kind never repeat by chance.
    pub fn solution_id(self, puzzle: &Puzzle) -> Option<SolutionId> {
        let is_watched = self.has_exclusions || has_few_solutions(puzzle.kind());
        is_watched.then(|| SolutionId::of(&puzzle.solution, puzzle.size()))
    }
}

impl Seen {
    pub fn new(has_exclusions: bool, is_spelled: bool) -> Self {
        Self { digester: Digester { has_exclusions, is_spelled }, ..Self::default() }
    }

    /// Excludes puzzles. An `Err` is a grid that has no single solution under the rules that it came with.
    pub fn exclude(&mut self, known: &[Result<Puzzle, &Grid>], workers: &Workers) {
        let digests = |known: &Result<Puzzle, &Grid>| match known {
            Ok(puzzle) => [
                self.digester.digest(puzzle),
                digest_as_printed(&puzzle.givens, &puzzle.rules.cages, &puzzle.rules.marks),
            ],
            Err(givens) => [digest_as_printed(givens, &[], &[]); 2],
        };
        let digests: Vec<u64> = workers.install(|| known.par_iter().flat_map_iter(digests).collect());
        self.digests.extend(digests);
        for puzzle in known.iter().flatten() {
            self.solutions.add(self.digester.solution_id(puzzle));
        }
        for givens in known.iter().map(|known| known.as_ref().map_or_else(|&givens| givens, |it| &it.givens))
        {
            self.fingerprint = self.fingerprint.wrapping_add(digest(givens.to_string().bytes()));
        }
    }

    /// Returns a number that depends on the excluded puzzles, but not on their order. With none it is 0.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub fn contains(&self, puzzle: &Puzzle) -> bool {
        !self.digests.is_empty() && self.digests.contains(&self.digester.digest(puzzle))
    }

    /// Adds a puzzle that an earlier batch of this run found.
    pub fn remember(&mut self, puzzle: &Puzzle) {
        self.digests.insert(self.digester.digest(puzzle));
        self.solutions.add(self.digester.solution_id(puzzle));
    }

    pub(super) fn has(&self, digest: u64) -> bool {
        self.digests.contains(&digest)
    }

    /// Adds a hash, and returns whether it is new.
    pub(super) fn insert(&mut self, digest: u64) -> bool {
        self.digests.insert(digest)
    }
}
