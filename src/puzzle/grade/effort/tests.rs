//! Checks that efforts are believable, and repeats the fit that gives the model its three constants.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::*;
use crate::puzzle::grade::solve_stepwise;
use crate::testing::puzzles;
use crate::{Input, Settings, Solved};

#[test]
fn efforts_are_believable_for_small_large_and_caged_grids() {
    for (flags, minutes) in [
        ("size=4", 0.2..1.5),
        ("size=6 difficulty=easy", 0.5..3.0),
        ("difficulty=easy", 2.0..6.0),
        ("difficulty=expert", 5.0..20.0),
        ("variant=killer difficulty=medium", 10.0..35.0),
        ("variant=samurai difficulty=easy", 15.0..60.0),
        ("variant=samurai difficulty=hard", 40.0..100.0),
        ("variant=greater-than difficulty=medium", 15.0..40.0),
        ("size=16 difficulty=easy", 15.0..60.0),
    ] {
        let sample = puzzles(&format!("seed=1 count=3 {flags}"));
        let mean = sample.iter().map(|puzzle| puzzle.grade().effort()).sum::<f64>() / 3.0;
        assert!(minutes.contains(&mean), "{flags}: {mean} minutes");
    }
}

/// A puzzle's digits, scanning and strain, with the minutes that people took.
type Timed = ([f64; 3], f64);

/// Each row of the file has a classic puzzle and people's mean time in seconds.
#[test]
#[ignore = "needs SOLVING_TIMES, the path of a CSV file"]
fn fit_the_effort_model() {
    const FOLDS: usize = 10;
    const SPLITS: u64 = 20;
    let text = std::fs::read_to_string(std::env::var("SOLVING_TIMES").unwrap()).unwrap();
    let mut rows = Vec::from_iter(text.lines().skip(1).map(timed));
    let mut agreement = 0.0;
    for split in 0..SPLITS {
        rows.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(split));
        let fit_without =
            |fold| least_squares((0..rows.len()).filter(|at| at % FOLDS != fold).map(|at| rows[at]));
        let fits = Vec::from_iter((0..FOLDS).map(fit_without));
        let predicted = rows.iter().enumerate().map(|(at, (features, _))| dot(features, &fits[at % FOLDS]));
        agreement += spearman(predicted.collect(), rows.iter().map(|row| row.1).collect()) / SPLITS as f64;
    }
    let fitted = least_squares(rows.iter().copied());
    println!("{} puzzles give {fitted:.4?}; Spearman in cross-validation {agreement:.3}", rows.len());
    for (fitted, used) in
        fitted.iter().zip([MINUTES_PER_DIGIT, MINUTES_PER_SCAN, MINUTES_PER_POINT_OF_STRAIN])
    {
        assert!((fitted / used - 1.0).abs() < 0.05, "the model has {used}, and the fit {fitted}");
    }
}

fn timed(row: &str) -> Timed {
    let fields = Vec::from_iter(row.split(','));
    let Solved::One(puzzle) = crate::solve(&Input::text(fields[0]), &Settings::new()).unwrap().remove(0)
    else {
        panic!("{row} does not have one solution")
    };
    let mut meter = EffortMeter::default();
    solve_stepwise(&puzzle.shape(), &puzzle.givens, Rating::MAX, |board, step| {
        meter.observe(board, step);
        true
    });
    ([f64::from(meter.digits), meter.scanning, meter.strain], fields[1].parse::<f64>().unwrap() / 60.0)
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// Solves the normal equations by Gauss-Jordan elimination.
fn least_squares(rows: impl Iterator<Item = Timed>) -> [f64; 3] {
    let mut equations = [[0.0; 4]; 3];
    for ([a, b, c], minutes) in rows {
        for (equation, feature) in equations.iter_mut().zip([a, b, c]) {
            equation.iter_mut().zip([a, b, c, minutes]).for_each(|(sum, term)| *sum += feature * term);
        }
    }
    for pivot in 0..3 {
        let unit = equations[pivot].map(|term| term / equations[pivot][pivot]);
        equations =
            equations.map(|equation| std::array::from_fn(|at| equation[at] - equation[pivot] * unit[at]));
        equations[pivot] = unit;
    }
    equations.map(|equation| equation[3])
}

fn spearman(one: Vec<f64>, other: Vec<f64>) -> f64 {
    // The ranks are centred on their mean, and ties share a rank.
    let ranks = |values: &[f64]| {
        let rank = |value: &f64| values.iter().map(|it| f64::from(value.total_cmp(it) as i8)).sum::<f64>();
        Vec::from_iter(values.iter().map(rank))
    };
    let (one, other) = (ranks(&one), ranks(&other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}
