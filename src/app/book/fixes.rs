//! Tries an error's fixes on the whole request, so that only those which help are offered.
//!
//! The code that refuses sees one section or one page. Its fix may be refused by the next section, or undo
//! the fix of the error before.

use std::collections::HashMap;

use crate::app::resolve::PuzzleRun;
use crate::app::settings::{Command, Key, Settings, keys};
use crate::base::{Error, ErrorKind, Fix, Monitor, OnlyStops, Result, Setting, check_cancelled};
use crate::puzzle::generate::{Recipe, is_soon_found};

/// The most trials for one error. Each trial plans the book anew.
const MAX_TRIALS: usize = 96;
/// The most short searches that may fail for one error. Each takes about a fifth of a second, whereas one that
/// succeeds takes next to nothing.
const MAX_FAILED_PROBES: usize = 8;

/// Repeats the work that failed, with other settings, up to the search for puzzles. It returns what would be
/// searched for.
pub(super) type Trial<'a> = &'a dyn Fn(&Settings, &dyn Monitor) -> Result<Vec<PuzzleRun>>;

/// What has happened along a chain of fixes, each for the error that the one before led to.
#[derive(Clone)]
struct FixChain {
    /// The settings that the errors so far have blamed.
    blamed: Vec<Option<Setting>>,
    /// Whether a short search must confirm a fix, because a search has failed or a fix has asked for other
    /// puzzles.
    needs_probe: bool,
}

/// The stage in which the error arose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failed {
    InTheSearch,
    Otherwise,
}

/// Tests the fixes of one error, by repeating the work with each of them.
pub(super) struct FixTester<'a> {
    pub command: Command,
    pub failed: Failed,
    pub trial: Trial<'a>,
    pub monitor: &'a dyn Monitor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Works,
    /// The fix leads to an error about another key, from which no fix leads back.
    LeadsOn,
    /// The fix leads to an error about a key that was blamed earlier in the chain.
    LeadsBack(Option<Setting>),
    Useless,
}

impl FixTester<'_> {
    /// Returns the error with only the fixes that help, or the stop that interrupted the trials.
    pub fn test_fixes(&self, error: Error, settings: &Settings) -> Error {
        if error.kind() != ErrorKind::Request {
            return error;
        }
        let mut trials =
            Trials { tester: self, keys: keys(self.command), left: MAX_TRIALS, probed: HashMap::new() };
        match trials.working_fixes(&error, settings) {
            Ok(fixes) => error.with_tested_fixes(fixes),
            Err(stop) => stop,
        }
    }
}

/// The state of the trials for one error.
struct Trials<'a> {
    tester: &'a FixTester<'a>,
    keys: Vec<Key>,
    left: usize,
    probed: HashMap<Recipe, bool>,
}

/// Returns the setting that the error blames, if it names a file and the error has its own hint or fix. Whoever
/// gave the file wants it used, so leaving it out is then no way out.
fn file_to_keep(error: &Error, settings: &Settings) -> Option<Setting> {
    let has_advice = error.hint().is_some() || error.fixes().next().is_some();
    error.setting().filter(|&blamed| has_advice && settings.flags.input_files().any(|(key, _)| key == blamed))
}

/// Returns the error's own ways out, followed by leaving out the key that it blames.
fn ways_out(error: &Error, settings: &Settings) -> Vec<Vec<Fix>> {
    let mut ways = error.ways_out().to_vec();
    // Without these, the user would get another book altogether.
    let is_essential = |key| [Setting::From, Setting::Exclude, Setting::Template].contains(&key);
    if let Some(key) = error.setting()
        && !is_essential(key)
        && file_to_keep(error, settings).is_none()
    {
        ways.push(vec![Fix::unset(key)]);
    }
    ways
}

impl Trials<'_> {
    fn working_fixes(&mut self, error: &Error, settings: &Settings) -> Result<Vec<Fix>> {
        let chain = FixChain {
            blamed: vec![error.setting()],
            needs_probe: self.tester.failed == Failed::InTheSearch,
        };
        let mut fixes = Vec::new();
        for way in ways_out(error, settings) {
            for fix in way.iter().filter_map(|fix| self.applicable(fix, settings)).collect::<Vec<_>>() {
                if fixes.contains(&fix) {
                    break;
                }
                if matches!(self.follow(&fix, settings, &chain)?, Outcome::Works | Outcome::LeadsOn) {
                    fixes.push(fix);
                    break;
                }
            }
        }
        // The blame may have fallen on a template's key, where a flag is what does not suit it.
        if fixes.is_empty() && error.setting().is_some_and(|name| Key::of(name).chooses_puzzles()) {
            let kept = file_to_keep(error, settings);
            for key in
                settings.flags.keys().filter(|key| key.chooses_puzzles() && Some(key.setting()) != kept)
            {
                let fix = Fix::unset(key.setting());
                if self.follow(&fix, settings, &chain)? == Outcome::Works {
                    fixes.push(fix);
                }
            }
        }
        Ok(fixes)
    }

    /// Returns the fix without the changes that change nothing. Returns `None` if none is left, or if the
    /// command lacks one of its keys.
    fn applicable(&self, fix: &Fix, settings: &Settings) -> Option<Fix> {
        let fix = fix.only(|key, value| settings.flags.text(key) != value);
        let is_known = |(name, _): (Setting, _)| self.keys.iter().any(|key| key.setting() == name);
        (fix != Fix::default() && fix.settings().all(is_known)).then_some(fix)
    }

    /// Tries a fix and, if that gives another error, the fixes of that error in turn.
    fn follow(&mut self, fix: &Fix, settings: &Settings, chain: &FixChain) -> Result<Outcome> {
        check_cancelled(self.tester.monitor)?;
        let mut chain = chain.clone();
        chain.needs_probe |=
            fix.settings().any(|(name, value)| value.is_some() && Key::of(name).chooses_puzzles());
        if self.left == 0 {
            // An untried fix might lead back, so it is not offered.
            return Ok(Outcome::LeadsBack(chain.blamed[0]));
        }
        self.left -= 1;
        let Ok(changed) = settings.clone().with_fix(fix) else { return Ok(Outcome::Useless) };
        let error = match (self.tester.trial)(&changed, &OnlyStops(self.tester.monitor)) {
            Ok(runs) if !chain.needs_probe || self.are_findable(&runs)? => return Ok(Outcome::Works),
            // A failed search blames one of the keys that choose puzzles, and so may the first error.
            Ok(_) => return Ok(Outcome::LeadsBack(chain.blamed[0])),
            Err(error) if error.kind() == ErrorKind::Stopped => return Err(error),
            Err(error) => error,
        };
        if chain.blamed.contains(&error.setting()) {
            return Ok(Outcome::LeadsBack(error.setting()));
        }
        chain.blamed.push(error.setting());
        for way in ways_out(&error, &changed) {
            for next in way.iter().filter_map(|fix| self.applicable(fix, &changed)).collect::<Vec<_>>() {
                match self.follow(&next, &changed, &chain)? {
                    Outcome::Works | Outcome::LeadsOn => break,
                    Outcome::LeadsBack(key) if key != error.setting() => return Ok(Outcome::LeadsBack(key)),
                    // The next error will not offer this one.
                    Outcome::LeadsBack(_) | Outcome::Useless => {}
                }
            }
        }
        Ok(Outcome::LeadsOn)
    }

    /// Returns whether the puzzles turn up in a short search.
    fn are_findable(&mut self, runs: &[PuzzleRun]) -> Result<bool> {
        for PuzzleRun { recipe, .. } in runs.iter().filter(|run| !run.recipe.is_known_to_succeed()) {
            if !self.probed.contains_key(recipe) {
                if self.probed.values().filter(|is_found| !**is_found).count() == MAX_FAILED_PROBES {
                    return Ok(false);
                }
                self.probed.insert(*recipe, is_soon_found(recipe, self.tester.monitor)?);
            }
            if !self.probed[recipe] {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
