//! Defines the pieces of a search that can be done anywhere, and their results.

use std::fmt;
use std::sync::atomic::AtomicBool;

use super::cache::Outcome;
use crate::puzzle::generate::attempt::work::Heartbeat;
use crate::puzzle::generate::search::replacement::{Graded, Replacement};
use crate::puzzle::generate::search::run::{PuzzleSearch, find_puzzles};
use crate::puzzle::grade::Grade;
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::Puzzle;

/// A piece of a [`SharedSearch`](crate::SharedSearch). It needs no settings or files, so it can be run anywhere.
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub struct Errand(pub(super) Work);

#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Work {
    Search {
        block: Vec<PuzzleSearch>,
        /// Whether the puzzles' grades are wanted too.
        is_graded: bool,
    },
    /// A replacement, with the grade of its current puzzle if that is known.
    Replace(Box<Replacement>, Option<Grade>),
    Grade(Puzzle),
}

/// The result of an [`Errand`], for [`SharedSearch::add`](crate::SharedSearch::add).
#[derive(Default)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub struct Findings {
    pub(super) outcomes: Vec<(PuzzleSearch, Outcome)>,
    pub(super) replacements: Vec<(Replacement, Graded)>,
    pub(super) grades: Vec<Graded>,
}

impl Errand {
    /// Does the work, on the calling thread. It cannot be stopped, but it is bounded like every search.
    pub fn run(self) -> Findings {
        let halt = AtomicBool::new(false);
        let (backend, heartbeat) = (Backend::fastest(), &Heartbeat::new(&|| {}, &halt));
        let graded = |puzzle: Puzzle| Graded { grade: puzzle.grade(), puzzle };
        let mut findings = Findings::default();
        match self.0 {
            Work::Search { block, is_graded } => {
                let mut rests = block.clone();
                let puzzles = find_puzzles(&mut rests, backend, heartbeat);
                if is_graded {
                    findings.grades.extend(puzzles.iter().flatten().cloned().map(graded));
                }
                let outcomes = puzzles.into_iter().zip(rests).map(|(puzzle, rest)| Outcome { puzzle, rest });
                findings.outcomes.extend(block.into_iter().zip(outcomes));
            }
            Work::Replace(replacement, known) => {
                let best = replacement.run(known, backend, heartbeat);
                findings.replacements.push((*replacement, best));
            }
            Work::Grade(puzzle) => findings.grades.push(graded(puzzle)),
        }
        findings
    }
}

impl Findings {
    /// Returns whether a puzzle was not found. The work will then fail, so the errands after this one are not needed.
    pub fn has_failure(&self) -> bool {
        self.outcomes.iter().any(|(search, outcome)| search.attempt == 0 && outcome.puzzle.is_none())
    }
}

impl fmt::Debug for Errand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Errand").finish_non_exhaustive()
    }
}

impl fmt::Debug for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Findings").finish_non_exhaustive()
    }
}
