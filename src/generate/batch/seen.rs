//! The puzzles that may not come again.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use super::canonical::canonical;
use super::solutions::{SolutionId, UsedSolutions, has_few_solutions};
use crate::base::{Workers, digest};
use crate::sudoku::{Cage, Digit, Grid, Kind, Mark, Puzzle};

/// With this few clues or fewer, few puzzles exist and separate walks meet.
const FEW_CLUES: usize = 22;

#[derive(Clone, Default)]
pub(crate) struct Seen {
    /// A false match costs no more than another attempt.
    digests: HashSet<u64>,
    pub(super) digester: Digester,
    pub(super) solutions: UsedSolutions,
    fingerprint: u64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Digester {
    /// Whether some puzzles are excluded. Every solution is then watched, and every classic 9x9 is compared
    /// without its disguise, not only those with few clues.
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
    // `filter` counts without a branch, which could not be predicted.
    givens.cells().iter().filter(|cell| cell.is_some()).count() <= FEW_CLUES
}

/// Leaves regions out: the same givens in other regions would be another puzzle, but not look like one.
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

    /// Returns `None` where chance alone keeps solutions apart.
    pub fn solution_id(self, puzzle: &Puzzle) -> Option<SolutionId> {
        let is_watched = self.has_exclusions || has_few_solutions(puzzle.kind());
        is_watched.then(|| SolutionId::of(&puzzle.solution, puzzle.size()))
    }
}

impl Seen {
    pub fn new(has_exclusions: bool, is_spelled: bool) -> Self {
        Self { digester: Digester { has_exclusions, is_spelled }, ..Self::default() }
    }

    /// Adds puzzles, and grids that have no single solution by the rules that they came with.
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

    /// Adds a puzzle of this run, which an earlier batch found.
    pub fn remember(&mut self, puzzle: &Puzzle) {
        self.digests.insert(self.digester.digest(puzzle));
        self.solutions.add(self.digester.solution_id(puzzle));
    }

    pub(super) fn has(&self, digest: u64) -> bool {
        self.digests.contains(&digest)
    }

    /// Says whether the digest is new.
    pub(super) fn insert(&mut self, digest: u64) -> bool {
        self.digests.insert(digest)
    }
}
