//! A short trial of a recipe, before it is offered as a way out.

use std::sync::atomic::{AtomicBool, Ordering};

use super::heartbeat::Heartbeat;
use super::recipe::Recipe;
use super::search::{PuzzleSearch, pursue};
use super::work::FIRST_ALLOWANCE;
use crate::base::{Error, Monitor, Result, go_on};
use crate::solve::Backend;

const PROBE_ALLOWANCE: u64 = FIRST_ALLOWANCE / 16;

/// Whether a puzzle turns up so soon that the user's own run, with another seed, will find one too.
/// Fails only if the monitor asks for a stop.
pub(crate) fn is_soon_found(recipe: &Recipe, monitor: &dyn Monitor) -> Result<bool> {
    go_on(monitor)?;
    if recipe.check().is_err() {
        return Ok(false);
    }
    let halt = AtomicBool::new(false);
    let on_beat = || {
        halt.fetch_or(monitor.should_stop(), Ordering::Relaxed);
    };
    let heartbeat = Heartbeat::new(&on_beat, &halt);
    let search = PuzzleSearch {
        recipe: *recipe,
        seed: 0,
        stream: 0,
        index: 0,
        attempt: 0,
        allowance: PROBE_ALLOWANCE,
    };
    let puzzles = pursue(&mut [search], Backend::fastest(), &heartbeat);
    if heartbeat.is_halted() {
        return Err(Error::stopped());
    }
    Ok(puzzles.iter().all(Option::is_some))
}
