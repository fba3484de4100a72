//! Tracks the puzzles that must not appear again: those already delivered, and those that the user excludes.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use super::canonical::canonical;
use super::solutions::{SolutionId, UsedSolutions, has_few_solutions};
use crate::base::{Workers, digest};
use crate::puzzle::generate::layouts::group::{Group, layers_of};
use crate::puzzle::generate::request::recipe::Recipe;
use crate::puzzle::generate::request::style::Style;
use crate::puzzle::sudoku::{Cage, CellSet, Digit, Grid, Kind, Mark, Puzzle};

/// With this many clues or fewer, so few puzzles exist that separate searches find equivalent ones.
const FEW_CLUES: usize = 22;

#[derive(Clone, Default)]
pub(crate) struct Seen {
    /// The puzzles' hashes. A collision only costs another attempt.
    digests: HashSet<u64>,
    /// The hashes of their layouts.
    layouts: HashSet<u64>,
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

/// Hashes what the eye sees first: the regions, cages and chosen marks, or else the places of the clues. A layout
/// that is turned or reflected gets the same hash. Returns `None` if there are too few layouts to keep them apart.
fn layout_digest(puzzle: &Puzzle) -> Option<u64> {
    const MIN_SIDE: usize = 6;
    let (kind, clues) = (puzzle.kind(), puzzle.givens.filled());
    let mut pieces = layers_of(&puzzle.rules).concat();
    if pieces.is_empty() && (kind.side()..kind.cell_count() - kind.side()).contains(&clues.len()) {
        pieces.push(clues);
    }
    if pieces.is_empty() || kind.side() < MIN_SIDE {
        return None;
    }
    let turned = Group::FULL.turns().map(|turn| {
        let cells = |&piece: &CellSet| Vec::from_iter(turn.of_cells(piece, kind.extent()).iter());
        let mut pieces = Vec::from_iter(pieces.iter().map(cells));
        pieces.sort();
        pieces
    });
    Some(digest_of((kind, turned.min())))
}

/// Returns the hash of the puzzle's layout, if its recipe calls for one that the book does not have yet.
pub(super) fn layout_id(puzzle: &Puzzle, recipe: &Recipe) -> Option<u64> {
    let is_chosen = recipe.style == Style::Crafted && recipe.clues.pattern().is_none();
    is_chosen.then(|| layout_digest(puzzle))?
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
        self.add_layout(layout_digest(puzzle));
        self.solutions.add(self.digester.solution_id(puzzle));
    }

    pub(super) fn has_layout(&self, layout: Option<u64>) -> bool {
        layout.is_some_and(|layout| self.layouts.contains(&layout))
    }

    pub(super) fn add_layout(&mut self, layout: Option<u64>) {
        self.layouts.extend(layout);
    }

    pub(super) fn has(&self, digest: u64) -> bool {
        self.digests.contains(&digest)
    }

    /// Adds a hash, and returns whether it is new.
    pub(super) fn insert(&mut self, digest: u64) -> bool {
        self.digests.insert(digest)
    }
}
