//! Trying an error's fixes on the whole request, so that only those which lead on are offered.
//!
//! The code that refuses sees one section or one page. Its fix may be refused by the next section, or undo
//! the fix of the error before.

use std::collections::HashMap;

use crate::base::{Error, ErrorKind, Fix, Monitor, OnlyStops, Result, Setting, go_on};
use crate::generate::{Recipe, is_soon_found};
use crate::resolve::Lot;
use crate::settings::{Command, Key, Settings, keys};

/// For one error. Each trial plans the book anew.
const MOST_TRIALS: usize = 96;
/// Each takes a fifth of a second or so, where one that succeeds takes next to nothing.
const MOST_FAILED_PROBES: usize = 8;

/// The work that failed, up to its search: it gives what would be searched for.
pub(super) type Trial<'a> = &'a dyn Fn(&Settings, &dyn Monitor) -> Result<Vec<Lot>>;

/// The way to a trial.
#[derive(Clone)]
struct Trail {
    /// The keys of the errors so far.
    blamed: Vec<Option<Setting>>,
    /// Whether a search has failed, or a fix has asked for other puzzles.
    doubts_the_search: bool,
}

/// When the error came up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failed {
    InTheSearch,
    Otherwise,
}

pub(super) struct Adviser<'a> {
    pub command: Command,
    pub failed: Failed,
    pub trial: Trial<'a>,
    pub monitor: &'a dyn Monitor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Works,
    /// To an error about another key, from which no fix leads back.
    LeadsOn,
    /// To an error about a key that was blamed on the way here.
    LeadsBack(Option<Setting>),
    Useless,
}

impl Adviser<'_> {
    /// The error with its fixes tried, or the stop that ended the trying.
    pub fn advise(&self, error: Error, settings: &Settings) -> Error {
        if error.kind() != ErrorKind::Request {
            return error;
        }
        let mut trials =
            Trials { adviser: self, keys: keys(self.command), left: MOST_TRIALS, probed: HashMap::new() };
        match trials.working_fixes(&error, settings) {
            Ok(fixes) => error.with_tested_fixes(fixes),
            Err(stop) => stop,
        }
    }
}

struct Trials<'a> {
    adviser: &'a Adviser<'a>,
    keys: Vec<Key>,
    left: usize,
    probed: HashMap<Recipe, bool>,
}

/// The error's own ways out, and then leaving out the key that it blames.
fn ways_out(error: &Error) -> Vec<Vec<Fix>> {
    let mut ways = error.ways_out().to_vec();
    // Without these, the user would get another book altogether.
    if let Some(key) =
        error.setting().filter(|key| ![Setting::From, Setting::Exclude, Setting::Template].contains(key))
    {
        ways.push(vec![Fix::unset(key)]);
    }
    ways
}

impl Trials<'_> {
    fn working_fixes(&mut self, error: &Error, settings: &Settings) -> Result<Vec<Fix>> {
        let trail = Trail {
            blamed: vec![error.setting()],
            doubts_the_search: self.adviser.failed == Failed::InTheSearch,
        };
        let mut fixes = Vec::new();
        for way in ways_out(error) {
            for fix in way.iter().filter_map(|fix| self.applicable(fix, settings)).collect::<Vec<_>>() {
                if fixes.contains(&fix) {
                    break;
                }
                if matches!(self.follow(&fix, settings, &trail)?, Outcome::Works | Outcome::LeadsOn) {
                    fixes.push(fix);
                    break;
                }
            }
        }
        // The blame may have fallen on a template's key, where a flag is what does not suit it.
        if fixes.is_empty() && error.setting().is_some_and(|name| Key::of(name).chooses_puzzles()) {
            for key in settings.flags.keys().filter(|key| key.chooses_puzzles()) {
                let fix = Fix::unset(key.setting());
                if self.follow(&fix, settings, &trail)? == Outcome::Works {
                    fixes.push(fix);
                }
            }
        }
        Ok(fixes)
    }

    /// The fix without its idle changes, unless none is left or the command lacks one of its keys.
    fn applicable(&self, fix: &Fix, settings: &Settings) -> Option<Fix> {
        let fix = fix.only(|key, value| settings.flags.text(key) != value);
        let is_known = |(name, _): (Setting, _)| self.keys.iter().any(|key| key.setting() == name);
        (fix != Fix::default() && fix.settings().all(is_known)).then_some(fix)
    }

    fn follow(&mut self, fix: &Fix, settings: &Settings, trail: &Trail) -> Result<Outcome> {
        go_on(self.adviser.monitor)?;
        let mut trail = trail.clone();
        trail.doubts_the_search |=
            fix.settings().any(|(name, value)| value.is_some() && Key::of(name).chooses_puzzles());
        if self.left == 0 {
            // What is not known might lead back.
            return Ok(Outcome::LeadsBack(trail.blamed[0]));
        }
        self.left -= 1;
        let Ok(changed) = settings.clone().with_fix(fix) else { return Ok(Outcome::Useless) };
        let error = match (self.adviser.trial)(&changed, &OnlyStops(self.adviser.monitor)) {
            Ok(lots) if !trail.doubts_the_search || self.are_found(&lots)? => return Ok(Outcome::Works),
            // A failed search blames one of the keys that choose puzzles, and so may the first error.
            Ok(_) => return Ok(Outcome::LeadsBack(trail.blamed[0])),
            Err(error) if error.kind() == ErrorKind::Stopped => return Err(error),
            Err(error) => error,
        };
        if trail.blamed.contains(&error.setting()) {
            return Ok(Outcome::LeadsBack(error.setting()));
        }
        trail.blamed.push(error.setting());
        for way in ways_out(&error) {
            for next in way.iter().filter_map(|fix| self.applicable(fix, &changed)).collect::<Vec<_>>() {
                match self.follow(&next, &changed, &trail)? {
                    Outcome::Works | Outcome::LeadsOn => break,
                    Outcome::LeadsBack(key) if key != error.setting() => return Ok(Outcome::LeadsBack(key)),
                    // The next error will not offer this one.
                    Outcome::LeadsBack(_) | Outcome::Useless => {}
                }
            }
        }
        Ok(Outcome::LeadsOn)
    }

    /// Whether the puzzles turn up in a short search.
    fn are_found(&mut self, lots: &[Lot]) -> Result<bool> {
        for Lot { recipe, .. } in lots.iter().filter(|lot| !lot.recipe.is_known_to_be_reached()) {
            if !self.probed.contains_key(recipe) {
                if self.probed.values().filter(|is_found| !**is_found).count() == MOST_FAILED_PROBES {
                    return Ok(false);
                }
                self.probed.insert(*recipe, is_soon_found(recipe, self.adviser.monitor)?);
            }
            if !self.probed[recipe] {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
