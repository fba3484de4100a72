use proptest::prelude::*;

use super::*;
use crate::puzzle::sudoku::{Candidate, CellSet, Digit, DigitSet, Kind, Puzzle, Variant};
use crate::testing::{puzzles, seeded};
use crate::{Input, Settings, Solved};

/// Returns a puzzle of our own making for each technique, with the rating of that step in it.
pub(crate) fn examples() -> Vec<(Technique, Rating, Puzzle)> {
    let text = include_str!("../../../tests/fixtures/techniques.jsonl");
    let solved = crate::solve(&Input::text(text), &Settings::new()).unwrap();
    let example = |(line, solved): (&str, Solved)| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let Solved::One(puzzle) = solved else { panic!("{line}") };
        let technique = Technique::all().iter().find(|technique| row["needs"] == technique.name()).unwrap();
        (*technique, Rating((row["at"].as_f64().unwrap() * 10.0).round() as u8), puzzle)
    };
    text.lines().zip(solved).map(example).collect()
}

/// Asserts that each line of the proof follows from the candidates and the lines before it, and that its
/// cases are complete.
fn assert_follows(proof: &Proof, step: &Step, board: &Candidates) {
    let shape = board.shape;
    let in_cell = |cell| board.marked(CellSet::of(cell), shape.digits());
    let in_house = |digit, house: usize| board.marked(shape.houses()[house].set, DigitSet::of(digit));
    let concluded = step.placement.or(step.eliminations.first().copied()).unwrap();
    let conclusion = Statement { candidate: concluded, is_true: step.placement.is_some() };
    let opposite = |it: Statement| Statement { is_true: !it.is_true, ..it };
    for branch in &proof.branches {
        for (line, &(Statement { candidate, is_true }, reason)) in branch.iter().enumerate() {
            let holds =
                |candidate, is_true| branch[..line].iter().any(|it| it.0 == Statement { candidate, is_true });
            let is_last_of = |group: Vec<Candidate>| {
                is_true && group.into_iter().all(|it| it == candidate || holds(it, false))
            };
            let follows = match reason {
                Reason::Assumed => line == 0,
                Reason::Rival(rival) => {
                    let is_seen =
                        rival.digit == candidate.digit && shape.peers(rival.cell).contains(candidate.cell);
                    !is_true
                        && holds(rival, true)
                        && rival != candidate
                        && (is_seen || rival.cell == candidate.cell)
                }
                Reason::LastDigit => is_last_of(in_cell(candidate.cell)),
                Reason::LastPlace(house) => is_last_of(in_house(candidate.digit, house)),
                Reason::Pattern(technique, cells) if technique.needs_a_variant() => {
                    let left = |cell| {
                        let is_left = |&digit: &Digit| !holds(Candidate { cell, digit }, false);
                        board.options(cell).iter().filter(is_left).collect()
                    };
                    let rules_it_out = |rule: &OpenRule| {
                        let at = rule.cells.iter().position(|&cell| cell == candidate.cell).unwrap();
                        rule.narrowed(shape, rule.options(left))
                            .is_none_or(|it| !it[at].contains(candidate.digit))
                    };
                    !is_true && board.open_rules().iter().filter(|rule| rule.set == cells).any(rules_it_out)
                }
                Reason::Pattern(..) => !is_true && step.technique == Technique::DynamicPlus,
            };
            assert!(follows, "line {line} of {branch:?}");
        }
        let end = branch.last().unwrap().0;
        match proof.cases {
            Cases::Contradiction => assert!(branch.iter().any(|it| it.0 == opposite(end))),
            _ => assert_eq!(end, conclusion),
        }
    }
    let assumed = Vec::from_iter(proof.branches.iter().map(|branch| branch[0].0));
    let each = |group: Vec<Candidate>| {
        Vec::from_iter(group.into_iter().map(|candidate| Statement { candidate, is_true: true }))
    };
    let cases = match proof.cases {
        Cases::Contradiction => vec![opposite(conclusion)],
        Cases::TrueOrFalse => vec![assumed[0], opposite(assumed[0])],
        Cases::DigitsOf(cell) => each(in_cell(cell)),
        Cases::PlacesOf(digit, house) => each(in_house(digit, house)),
    };
    assert!(assumed.len() == cases.len() && cases.iter().all(|case| assumed.contains(case)), "{proof:?}");
}

fn assert_sound(puzzle: &Puzzle) {
    solve_stepwise(&puzzle.shape(), &puzzle.givens, Rating::MAX, |board, step| {
        assert!(step.placement.is_some() || !step.eliminations.is_empty(), "{step:?}");
        assert!((step.technique.lowest()..=step.technique.highest()).contains(&step.rating), "{step:?}");
        step.proof.iter().for_each(|proof| assert_follows(proof, step, board));
        if let Some(placed) = step.placement {
            assert_eq!(puzzle.solution[placed.cell], Some(placed.digit), "{} {step:?}", puzzle.givens);
        }
        for struck in &step.eliminations {
            assert!(board.candidates(struck.cell).contains(struck.digit), "{} {step:?}", puzzle.givens);
            assert_ne!(puzzle.solution[struck.cell], Some(struck.digit), "{} {step:?}", puzzle.givens);
        }
        true
    });
}

#[test]
fn each_technique_is_found_in_a_position_that_needs_it() {
    let examples = examples();
    assert_eq!(examples.iter().map(|example| example.0).collect::<Vec<_>>(), Technique::all());
    for (technique, rating, puzzle) in examples {
        let shape = puzzle.shape();
        let mut is_needed = false;
        solve_stepwise(&shape, &puzzle.givens, Rating::MAX, |board, step| {
            is_needed = (step.technique, step.rating) == (technique, rating)
                && techniques::next_step(board, Rating(rating.0 - 1)).is_none();
            !is_needed
        });
        assert!(is_needed, "{technique:?}");
        assert_sound(&puzzle);
    }
}

/// Returns each puzzle of the fixture, with Sudoku Explainer's rating.
fn rated_in(text: &str) -> Vec<(Puzzle, Rating)> {
    let mut rated = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let (givens, rating) = line.split_once(' ').unwrap();
        let solved = crate::solve(&Input::text(givens), &Settings::new()).unwrap().remove(0);
        let Solved::One(puzzle) = solved else { panic!("{line}") };
        rated.push((puzzle, Rating(rating.replace('.', "").parse().unwrap())));
    }
    rated
}

#[test]
fn ratings_agree_with_sudoku_explainers() {
    const EXACT_UP_TO: Rating = Rating(44);
    let rated = rated_in(include_str!("../../../tests/fixtures/explainer-ratings.txt"));
    let mut harder = 0;
    let mut gaps = Vec::new();
    for (puzzle, theirs) in &rated {
        let grade = puzzle.grade();
        assert_eq!(grade.level(), theirs.level(), "{}", puzzle.givens);
        let (ours, _) = grade.hardest.unwrap();
        if *theirs <= EXACT_UP_TO {
            assert_eq!(ours, *theirs, "{}", puzzle.givens);
        } else {
            harder += 1;
            if ours != *theirs {
                gaps.push(ours.0.abs_diff(theirs.0));
            }
        }
    }
    assert_eq!((rated.len(), harder), (353, 160));
    // As measured: of the harder puzzles, all but three agree, and those are at most 0.4 apart.
    assert!(gaps.len() <= 3 && gaps.iter().all(|&tenths| tenths <= 4), "tenths apart: {gaps:?}");
}

#[test]
fn levels_change_at_the_published_edges() {
    let levels = [14, 15, 24, 25, 39, 40, 49, 50, 74, 75].map(|tenths| Rating(tenths).level().name());
    assert_eq!(
        levels,
        [
            "easy",
            "medium",
            "medium",
            "hard",
            "hard",
            "expert",
            "expert",
            "diabolical",
            "diabolical",
            "extreme"
        ]
    );
}

#[test]
fn a_full_grid_is_not_beyond_the_ladder() {
    let puzzle = puzzles("").remove(0);
    assert_eq!(Puzzle { givens: puzzle.solution.clone(), ..puzzle }.grade().level(), Level::Easy);
}

#[test]
fn effort_grows_with_the_level() {
    let mean = |level| {
        puzzles(&format!("count=20 difficulty={level}"))
            .iter()
            .map(|puzzle| puzzle.grade().effort())
            .sum::<f64>()
            / 20.0
    };
    assert!(["easy", "medium", "hard", "diabolical", "extreme"].map(mean).is_sorted());
}

#[test]
fn extreme_puzzles_have_sudoku_explainers_ratings() {
    let rated = rated_in(include_str!("../../../tests/fixtures/extreme-ratings.txt"));
    assert_eq!(rated.len(), 30);
    for (puzzle, theirs) in rated {
        assert_eq!(puzzle.grade().hardest.unwrap().0, theirs, "{}", puzzle.givens);
        assert_sound(&puzzle);
    }
}

#[test]
fn past_the_bound_on_forcing_chains_there_is_a_level_but_no_rating() {
    let puzzle = puzzles("difficulty=extreme rating=8.3").remove(0);
    let shape = puzzle.shape();
    let mut stuck = Candidates::new(&shape, &puzzle.givens);
    while let Some(step) = techniques::next_step(&stuck, Rating(74)) {
        stuck.apply(&step);
    }
    let is_open = |board: &Candidates| {
        techniques::next_step(board, Rating::MAX).is_some_and(|step| step.proof.is_some())
    };
    assert!(is_open(&stuck));
    stuck
        .apply(&Step { work: u64::MAX / 2, ..Step::new(Technique::Nishio, DigitSet::EMPTY, CellSet::EMPTY) });
    assert!(techniques::next_step(&stuck, Rating::MAX).is_none());
    // An empty grid has hundreds of candidates, and nothing to go on.
    let open = Puzzle { givens: puzzle.solution.keeping(CellSet::EMPTY), ..puzzle }.grade();
    assert_eq!((open.level(), open.rating(), open.technique()), (Level::Extreme, None, None));
}

#[test]
fn no_step_on_a_variants_rule_removes_a_digit_of_the_solution() {
    for variant in Variant::GENERATED.iter().map(|variant| variant.name()) {
        puzzles(&format!("variant={variant} difficulty=hard")).iter().for_each(assert_sound);
        puzzles(&format!("variant={variant} count=2 clues=minimal")).iter().for_each(assert_sound);
    }
}

#[test]
fn no_step_on_overlapping_grids_with_cages_or_diagonals_removes_a_digit_of_the_solution() {
    for variant in
        ["killer+samurai", "killer+flower", "killer+gattai-3", "flower+diagonal", "windmill+diagonal"]
    {
        puzzles(&format!("variant={variant} difficulty=hard")).iter().for_each(assert_sound);
    }
}

#[test]
fn no_step_across_several_sums_removes_a_digit_of_the_solution() {
    let mut used = TechniqueSet::default();
    for flags in ["variant=killer", "variant=arrow", "variant=xv-pairs"] {
        for puzzle in puzzles(&format!("{flags} difficulty=diabolical count=2")) {
            assert_sound(&puzzle);
            used = puzzle.grade().used.iter().fold(used, TechniqueSet::with);
        }
    }
    assert!(used.contains(Technique::SumLimits) && used.contains(Technique::BlockedCombination));
}

/// Checks the steps of every puzzle in any file that `solve` reads. It is too slow for the suite.
#[test]
#[ignore = "needs PUZZLES, the path of a file"]
fn no_step_is_unsound_in_a_file() {
    let text = std::fs::read_to_string(std::env::var("PUZZLES").unwrap()).unwrap();
    let all = crate::solve(&Input::text(text), &Settings::new()).unwrap();
    for (nth, solved) in all.iter().enumerate() {
        let Solved::One(puzzle) = solved else { panic!("puzzle {nth} does not have one solution") };
        assert_sound(puzzle);
    }
    println!("every step is sound in {} puzzles", all.len());
}

fn is_quickly_dug(kind: &Kind) -> bool {
    kind.side() <= 12 && kind.variant().iter().all(|variant| variant <= Variant::Killer)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_step_removes_a_digit_of_the_solution(kind in prop::sample::select(Vec::from_iter(Kind::all().filter(is_quickly_dug))), seed: u32) {
        let flags = format!("clues=minimal count=2 threads=1 seed={seed}");
        puzzles(&format!("{flags} size={} variant={}", kind.side(), kind.variant().name())).iter().for_each(assert_sound);
        puzzles(&format!("{flags} count=20")).iter().for_each(assert_sound);
    }
}
