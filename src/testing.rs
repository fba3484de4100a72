//! What the unit tests share.

#[path = "../tests/common/damage.rs"]
mod damage;
#[allow(dead_code)]
#[path = "../tests/common/naive.rs"]
mod naive;

pub use damage::damaged;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

pub(crate) use crate::app::resolve::english_link_text;
use crate::app::settings::Settings;
use crate::base::Workers;
use crate::puzzle::sudoku::{Cage, Grid, Mark, Puzzle, Rules};

/// Flags as one would type them, without the dashes: `"count=3 clues=30"`.
pub fn settings(flags: &str) -> Settings {
    let pairs = flags.split_whitespace().map(|flag| flag.split_once('=').unwrap_or((flag, "true")));
    pairs.fold(Settings::new(), |settings, (key, value)| settings.set(key, value).unwrap())
}

/// With seed 1, unless the flags name another.
pub fn puzzles(flags: &str) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    let made = crate::generate(&settings(&format!("seed=1 {flags}")), &(), |puzzle| puzzles.push(puzzle));
    made.unwrap_or_else(|error| panic!("{flags}: {error}"));
    puzzles
}

/// A mark as our JSON has it.
pub fn mark_json(mark: &Mark) -> serde_json::Value {
    let mut fields = json!({"kind": mark.kind.name(), "cells": Vec::from_iter(mark.cells.iter().map(|cell| cell.index()))});
    if let Some(field) = mark.kind.descriptor().label.field() {
        fields[field] =
            mark.number.map_or(mark.digits.iter().map(|digit| digit.value()).collect(), Into::into);
    }
    fields
}

/// Up to two solutions, by the tests' own solver.
pub fn naive_solutions(rules: &Rules, givens: &Grid) -> Vec<String> {
    let cage = |cage: &Cage| json!({"sum": cage.stated_sum(), "cells": cage.cells()});
    let fields = json!({
        "size": rules.kind.side(),
        "variant": rules.kind.variant().name(),
        "regions": rules.regions,
        "cages": Vec::from_iter(rules.cages.iter().map(cage)),
        "marks": Vec::from_iter(rules.marks.iter().map(mark_json)),
    });
    naive::Naive::of_json(&fields).solutions(&givens.to_string())
}

/// The same cases on every run. To fuzz, set `PROPTEST_RNG_SEED` and a large `PROPTEST_CASES`.
pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(1);
    proptest::test_runner::contextualize_config(Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Config::default()
    })
}

impl Workers {
    pub fn pool_of(threads: usize) -> Self {
        Self::Pool(rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().into())
    }
}
