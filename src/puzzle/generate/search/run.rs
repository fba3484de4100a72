//! Runs the search for a puzzle. Attempts are numbered, and the lowest that succeeds gives the puzzle.

use std::sync::atomic::{AtomicBool, Ordering};

use super::stages;
use super::verify::{self, Fault, Submission};
use crate::base::{Error, Monitor, check_cancelled};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Dig, Draft};
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::attempt::work::{self, FIRST_BUDGET, Heartbeat};
use crate::puzzle::generate::craft::run::craft;
use crate::puzzle::generate::request::recipe::{Recipe, lacks_a_digit};
use crate::puzzle::generate::request::style::Style;
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::{Grid, Kind, Puzzle};

/// This many digs keep every SIMD lane busy.
const DIGS_PER_ROUND: usize = 48;
/// A search whose crafted puzzles have been repeats this often goes on in the random style, which reaches more.
const MAX_CRAFTED_ATTEMPTS: u64 = 8;

/// Everything that the search for one puzzle depends on, which makes it a key for the cache.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PuzzleSearch {
    pub recipe: Recipe,
    pub seed: u64,
    pub stream: u64,
    pub index: u64,
    /// The number of the next attempt.
    pub attempt: u64,
    /// The work that is left.
    pub budget: u64,
}

/// Runs each search until it has a verified puzzle, or has used up its budget.
pub(crate) fn find_puzzles(
    searches: &mut [PuzzleSearch],
    backend: Backend,
    heartbeat: &Heartbeat,
) -> Vec<Option<Puzzle>> {
    find_puzzles_with(searches, backend, heartbeat, |submissions| {
        let verdicts = verify::verify(submissions, backend);
        for (Submission { recipe, givens, .. }, verdict) in submissions.iter().zip(&verdicts) {
            debug_assert!(
                matches!(verdict, Ok(()) | Err(Fault::Undecided)),
                "{verdict:?} in {givens} for {recipe:?}"
            );
        }
        verdicts
    })
}

/// Like [`find_puzzles`], with any function in place of the verification. A search whose puzzle is rejected
/// goes on with its next attempt.
pub(crate) fn find_puzzles_with(
    searches: &mut [PuzzleSearch],
    backend: Backend,
    heartbeat: &Heartbeat,
    mut verify: impl FnMut(&[Submission]) -> Vec<Result<(), Fault>>,
) -> Vec<Option<Puzzle>> {
    let mut puzzles = vec![None; searches.len()];
    let mut pending: Vec<usize> = (0..searches.len()).collect();
    while !pending.is_empty() {
        let drafts = find_drafts(searches, std::mem::take(&mut pending), backend, heartbeat);
        let givens: Vec<Grid> = drafts.iter().map(|(_, draft)| draft.givens()).collect();
        let mut submissions = Vec::with_capacity(drafts.len());
        for ((slot, Draft { shape, solution, .. }), givens) in drafts.iter().zip(&givens) {
            submissions.push(Submission { recipe: &searches[*slot].recipe, shape, givens, solution });
        }
        let verdicts = verify(&submissions);
        for (((slot, draft), givens), verdict) in drafts.into_iter().zip(givens).zip(verdicts) {
            if verdict.is_ok() {
                puzzles[slot] =
                    Some(Puzzle { rules: draft.shape.rules().clone(), givens, solution: draft.solution });
            } else if searches[slot].budget > 0 {
                pending.push(slot);
            }
        }
    }
    puzzles
}

/// Returns a draft for each of the `pending` searches that succeeds, with the search's index in `searches`.
fn find_drafts(
    searches: &mut [PuzzleSearch],
    mut pending: Vec<usize>,
    backend: Backend,
    heartbeat: &Heartbeat,
) -> Vec<(usize, Draft)> {
    let mut drafts = Vec::with_capacity(pending.len());
    pending.retain(|&slot| match find_crafted(&mut searches[slot], backend, heartbeat) {
        Some(draft) => {
            drafts.push((slot, draft));
            false
        }
        None => searches[slot].recipe.style == Style::Random,
    });
    let mut is_open = vec![true; searches.len()];
    let mut round = Round::default();
    let mut max_ahead = 1;
    while !pending.is_empty() && !heartbeat.is_halted() {
        // Later attempts are started early to fill idle SIMD lanes. They change nothing if an earlier one
        // succeeds.
        let ahead = DIGS_PER_ROUND.div_ceil(pending.len()).min(max_ahead);
        for &slot in &pending {
            let attempts = if searches[slot].recipe.kind == Kind::CLASSIC { ahead } else { 1 };
            round.begin(slot, &searches[slot], attempts as u64);
        }
        backend.test_clues(&mut round.digs);
        let mut digs = round.digs.drain(..);
        for begun in round.attempts.drain(..) {
            let slot = begun.slot;
            let dig = if begun.has_dig { digs.next() } else { None };
            if !is_open[slot] {
                continue;
            }
            let draft = begun.finish(dig, &mut searches[slot], backend, heartbeat);
            is_open[slot] = draft.is_none() && searches[slot].budget > 0;
            if let Some(draft) = draft {
                drafts.push((slot, draft));
            }
        }
        pending.retain(|&slot| is_open[slot]);
        max_ahead = DIGS_PER_ROUND.min(2 * max_ahead);
    }
    drafts
}

/// Crafts a draft, if the search's recipe is in that style. If that fails and the random style can meet the recipe,
/// the search is changed to it.
fn find_crafted(search: &mut PuzzleSearch, backend: Backend, heartbeat: &Heartbeat) -> Option<Draft> {
    let PuzzleSearch { recipe, seed, stream, index, .. } = *search;
    let is_required = recipe.must_be_crafted();
    let mut is_tried = is_required || recipe.is_worth_crafting() && search.attempt < MAX_CRAFTED_ATTEMPTS;
    while is_tried && search.budget > 0 && !heartbeat.is_halted() {
        let rng = SeededRng::new(seed, [stream, index, search.attempt]);
        search.attempt += 1;
        let (symmetry, budget) = (recipe.chosen_symmetry(), &mut search.budget);
        let context = &mut AttemptContext { recipe: &recipe, symmetry, backend, rng, budget, heartbeat };
        if let Some(draft) = craft(None, context) {
            return Some(draft);
        }
        is_tried = is_required;
    }
    if !is_required {
        search.recipe.style = Style::Random;
    }
    None
}

/// A group of attempts whose first digs go to the solver together.
#[derive(Default)]
struct Round {
    attempts: Vec<BegunAttempt>,
    digs: Vec<Dig>,
}

impl Round {
    fn begin(&mut self, slot: usize, search: &PuzzleSearch, attempts: u64) {
        for number in search.attempt..search.attempt + attempts {
            let mut rng = SeededRng::new(search.seed, [search.stream, search.index, number]);
            let wanted_clues = stages::choose_clue_count(&search.recipe, &mut rng);
            let dig = stages::begin(&search.recipe, wanted_clues, &mut rng);
            self.attempts.push(BegunAttempt { slot, number, rng, wanted_clues, has_dig: dig.is_some() });
            if let Some(dig) = dig {
                self.digs.push(dig);
            }
        }
    }
}

struct BegunAttempt {
    /// The index of the attempt's search.
    slot: usize,
    number: u64,
    rng: SeededRng,
    wanted_clues: Option<usize>,
    /// This is `false` if the attempt found no full grid.
    has_dig: bool,
}

impl BegunAttempt {
    fn finish(
        self,
        dig: Option<Dig>,
        search: &mut PuzzleSearch,
        backend: Backend,
        heartbeat: &Heartbeat,
    ) -> Option<Draft> {
        search.attempt = self.number + 1;
        let mut context = AttemptContext {
            recipe: &search.recipe,
            symmetry: search.recipe.chosen_symmetry(),
            backend,
            rng: self.rng,
            budget: &mut search.budget,
            heartbeat,
        };
        context.spend(work::of_filling(search.recipe.kind));
        let draft = stages::finish(dig?, self.wanted_clues, &mut context)?;
        if lacks_a_digit(&search.recipe, || draft.givens()) { None } else { Some(draft) }
    }
}

const PROBE_BUDGET: u64 = FIRST_BUDGET / 16;

/// Tries a recipe briefly, before it is offered as a fix. Returns whether a puzzle turns up so soon that the
/// user's own run, with another seed, will find one too. Fails only if the monitor asks for a stop.
pub(crate) fn is_soon_found(recipe: &Recipe, monitor: &dyn Monitor) -> Result<bool, Error> {
    check_cancelled(monitor)?;
    if recipe.check().is_err() {
        return Ok(false);
    }
    let halt = AtomicBool::new(false);
    let on_beat = || {
        halt.fetch_or(monitor.should_stop(), Ordering::Relaxed);
    };
    let heartbeat = Heartbeat::new(&on_beat, &halt);
    // Whatever the random style finds, the crafted style finds too.
    let recipe = Recipe { style: Style::Random, ..*recipe }.crafted_if_needed();
    let search = PuzzleSearch { recipe, seed: 0, stream: 0, index: 0, attempt: 0, budget: PROBE_BUDGET };
    let puzzles = find_puzzles(&mut [search], Backend::fastest(), &heartbeat);
    if heartbeat.is_halted() {
        return Err(Error::stopped());
    }
    Ok(puzzles.iter().all(Option::is_some))
}
