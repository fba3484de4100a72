//! Tests of the final check of each puzzle.

use std::sync::atomic::AtomicBool;

use super::{at_level, classic, needing, of_kind, taught};
use crate::puzzle::generate::attempt::work::Heartbeat;
use crate::puzzle::generate::search::run::{PuzzleSearch, find_puzzles, find_puzzles_with};
use crate::puzzle::generate::search::verify::{self, Fault, Submission};
use crate::puzzle::generate::*;
use crate::puzzle::grade::{Level, Technique};
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::{Digit, Puzzle, Symmetry, Variant};
use crate::testing::puzzles;

fn verdict(recipe: Recipe, puzzle: &Puzzle) -> Result<(), Fault> {
    let Puzzle { givens, solution, .. } = puzzle;
    verify::verify(
        &[Submission { recipe: &recipe, shape: &puzzle.shape(), givens, solution }],
        Backend::fastest(),
    )[0]
}

fn changed(puzzle: &Puzzle, change: impl FnOnce(&mut Puzzle)) -> Puzzle {
    let mut puzzle = puzzle.clone();
    change(&mut puzzle);
    puzzle
}

#[test]
fn verification_rejects_wrong_grids() {
    let recipe = classic(Clues::Minimal, Target::ANY);
    let sound = puzzles("clues=minimal").remove(0);
    let (clue, digit) = sound.givens.digits().next().unwrap();
    let other = Some(Digit::at((digit.index() + 1) % 9));
    assert_eq!(verdict(recipe, &sound), Ok(()));
    assert_eq!(verdict(of_kind(9, Variant::Diagonal, Target::ANY), &sound), Err(Fault::Kind));
    assert_eq!(verdict(recipe, &changed(&sound, |it| it.solution[clue] = other)), Err(Fault::Solution));
    assert_eq!(verdict(recipe, &changed(&sound, |it| it.solution[clue] = None)), Err(Fault::Solution));
    assert_eq!(verdict(recipe, &changed(&sound, |it| it.givens[clue] = other)), Err(Fault::Givens));
    assert_eq!(verdict(recipe, &changed(&sound, |it| it.givens[clue] = None)), Err(Fault::Uniqueness));

    let diagonal = of_kind(9, Variant::Diagonal, Target::ANY);
    assert_eq!(verdict(diagonal, &changed(&sound, |it| it.rules.kind = diagonal.kind)), Err(Fault::Solution));

    let recipe = of_kind(6, Variant::Killer, Target::ANY);
    let sound = puzzles("size=6 variant=killer").remove(0);
    let middling = sound.rules.cages.iter().position(|it| it.cells.len() == 2 && it.sum < 11).unwrap();
    assert_eq!(verdict(recipe, &sound), Ok(()));
    assert_eq!(verdict(recipe, &changed(&sound, |it| it.rules.cages.clear())), Err(Fault::Kind));
    assert_eq!(
        verdict(recipe, &changed(&sound, |it| it.rules.cages[middling].sum += 1)),
        Err(Fault::Solution)
    );
    assert_eq!(verdict(recipe, &changed(&sound, |it| it.rules.cages.truncate(2))), Err(Fault::Uniqueness));
}

#[test]
fn verification_rejects_wrong_patterns() {
    for made in Symmetry::ALL {
        let puzzle = puzzles(&format!("clues=28 symmetry={}", made.name())).remove(0);
        let recipe = |clues, symmetry| Recipe { symmetry: Some(symmetry), ..classic(clues, Target::ANY) };
        for clues in [Clues::Exactly(27), Clues::Exactly(29), Clues::Usual] {
            assert_eq!(verdict(recipe(clues, made), &puzzle), Err(Fault::ClueCount));
        }
        for asked in Symmetry::ALL {
            let holds = [Symmetry::None, made].contains(&asked)
                || (made, asked) == (Symmetry::Quarter, Symmetry::Rotational);
            let expected = if holds { Ok(()) } else { Err(Fault::Symmetry) };
            assert_eq!(verdict(recipe(Clues::Exactly(28), asked), &puzzle), expected, "{made:?} {asked:?}");
        }
    }
}

#[test]
fn verification_rejects_wrong_grades() {
    let recipe = |target| classic(Clues::Exactly(28), target);
    for made in Level::ALL {
        let puzzle = puzzles(&format!("clues=28 difficulty={made}")).remove(0);
        for asked in Level::ALL {
            let expected = if asked == made { Ok(()) } else { Err(Fault::Level) };
            assert_eq!(verdict(recipe(at_level(asked)), &puzzle), expected, "{made} {asked}");
        }
        // The steps that are taught get stuck, which is all that the verification looks for.
        let expected = match made {
            Level::Easy => Ok(()),
            Level::Extreme => Err(Fault::Topics),
            _ => Err(Fault::Level),
        };
        if made != Level::Medium {
            assert_eq!(verdict(recipe(taught(&[], at_level(made))), &puzzle), expected, "{made}");
        }
    }
    let x_wing = puzzles("clues=28 technique=x-wing").remove(0);
    assert_eq!(verdict(recipe(needing(Technique::XWing)), &x_wing), Ok(()));
    for other in [Technique::NakedPair, Technique::Swordfish] {
        assert_eq!(verdict(recipe(needing(other)), &x_wing), Err(Fault::Technique));
    }
}

#[test]
fn a_search_goes_on_past_a_puzzle_that_is_turned_away_but_only_within_its_bound() {
    let recipe = classic(Clues::Exactly(40), Target::ANY);
    let start = PuzzleSearch { recipe, seed: 1, stream: 0, index: 0, attempt: 0, budget: 1_000 };
    let halt = AtomicBool::new(false);
    let heartbeat = Heartbeat::new(&|| (), &halt);
    let after_refusals = |mut refusals: usize| {
        let verify = |submissions: &[Submission]| {
            let verdict = if refusals == 0 { Ok(()) } else { Err(Fault::Level) };
            refusals = refusals.saturating_sub(1);
            vec![verdict; submissions.len()]
        };
        find_puzzles_with(&mut [start], Backend::fastest(), &heartbeat, verify).remove(0)
    };
    let mut search = [start];
    let [first, second] =
        [(); 2].map(|()| find_puzzles(&mut search, Backend::fastest(), &heartbeat).remove(0).unwrap());
    assert_ne!(first, second);
    assert_eq!(after_refusals(0), Some(first));
    assert_eq!(after_refusals(1), Some(second));
    assert_eq!(after_refusals(usize::MAX), None);
}
