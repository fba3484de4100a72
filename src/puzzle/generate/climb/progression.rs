//! Divides the requests into progressions: runs of puzzles that get harder together.

use std::ops::Range;

use crate::puzzle::generate::batch::PuzzleRequest;
use crate::puzzle::generate::request::limits;
use crate::puzzle::generate::request::recipe::{Clues, Recipe};
use crate::puzzle::grade::Level;

/// The requests of one section, or of several sections that continue one plan of clue counts.
///
/// It is derived from the clue counts alone, so that a plan gives the same book however it was written.
pub(super) struct Progression<'a> {
    /// The indexes of its requests among all the requests.
    pub places: Range<usize>,
    pub requests: &'a [PuzzleRequest],
}

/// Returns the clue count by which a recipe is ranked.
pub(super) fn clues_of(recipe: &Recipe) -> usize {
    match recipe.clues {
        Clues::Exactly(clues) => clues,
        Clues::At(places) => places.len(),
        Clues::Minimal | Clues::Usual => *limits::usual_clues(recipe.kind, Some(Level::Expert)).start(),
    }
}

/// Whether the clue count ever falls, and whether it ever rises, from one puzzle to the next.
#[derive(Clone, Copy, Default)]
struct Trend {
    falls: bool,
    rises: bool,
}

impl Trend {
    fn of(requests: &[PuzzleRequest]) -> Self {
        Self::default().through(requests)
    }

    fn through(mut self, requests: &[PuzzleRequest]) -> Self {
        for pair in requests.windows(2) {
            let [before, after] = [&pair[0], &pair[1]].map(|request| clues_of(&request.recipe));
            self.falls |= after < before;
            self.rises |= after > before;
        }
        self
    }

    fn is_flat(self) -> bool {
        !self.falls && !self.rises
    }

    fn turns(self) -> bool {
        self.falls && self.rises
    }
}

impl<'a> Progression<'a> {
    /// Returns the progressions of the sections for which `climbs` is true and whose clues are planned.
    pub fn all(requests: &'a [PuzzleRequest], climbs: impl Fn(usize) -> bool) -> Vec<Self> {
        let mut runs: Vec<(Range<usize>, Trend)> = Vec::new();
        for section in sections(requests, 0) {
            let first = &requests[section.start];
            if !climbs(first.section) || !first.recipe.clues.are_planned() {
                continue;
            }
            if let Some((run, trend)) = runs.last_mut()
                && run.end == section.start
                && are_alike(&requests[run.start].recipe, &first.recipe)
                && let joined = trend.through(&requests[section.start - 1..section.end])
                && !joined.turns()
            {
                (run.end, *trend) = (section.end, joined);
            } else {
                runs.push((section.clone(), Trend::of(&requests[section])));
            }
        }
        // Sections that all have the same count follow no plan, so each is a progression by itself.
        let parted = runs.into_iter().flat_map(|(run, trend)| {
            if trend.is_flat() { sections(&requests[run.clone()], run.start) } else { vec![run] }
        });
        parted.map(|places| Self { requests: &requests[places.clone()], places }).collect()
    }

    pub fn has_one_count(&self) -> bool {
        Trend::of(self.requests).is_flat()
    }

    pub fn ever_gains_clues(&self) -> bool {
        Trend::of(self.requests).rises
    }
}

/// Returns each section's range of indexes, counted from `first`.
fn sections(requests: &[PuzzleRequest], mut first: usize) -> Vec<Range<usize>> {
    let places = |section: &[PuzzleRequest]| {
        first += section.len();
        first - section.len()..first
    };
    requests.chunk_by(|a, b| a.section == b.section).map(places).collect()
}

fn are_alike(a: &Recipe, b: &Recipe) -> bool {
    a.kind.size() == b.kind.size()
        && a.kind.variant().has_cages() == b.kind.variant().has_cages()
        && (a.target.ratings(), a.target.technique) == (b.target.ratings(), b.target.technique)
}
