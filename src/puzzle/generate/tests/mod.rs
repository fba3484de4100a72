use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use crate::base::{Error, Fix};
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::work::Heartbeat;
use crate::puzzle::generate::difficulty::singles;
use crate::puzzle::generate::request::variants::requires_every_rule;
use crate::puzzle::generate::request::{advice, limits};
use crate::puzzle::generate::search::run::{PuzzleSearch, find_puzzles};
use crate::puzzle::generate::*;
use crate::puzzle::grade::{self, Level, Technique, TechniqueSet};
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::{Cell, Kind, Puzzle, Size, Symmetry, Variant};
use crate::testing::{naive_solutions, puzzles, settings};

mod crafted;
mod overlapping;
mod variants;
mod verify;

fn assert_sound(puzzle: &Puzzle) {
    assert_eq!(puzzle.rules.flaw(), None);
    assert_eq!(naive_solutions(&puzzle.rules, &puzzle.givens), [puzzle.solution()], "{}", puzzle.givens);
}

/// Returns the kinds whose only rules are houses, and the killer. `variants.rs` tests the others.
fn plain_kinds() -> impl Iterator<Item = Kind> {
    Kind::all().filter(|&kind| !requires_every_rule(kind) && kind.side() <= 16)
}

fn flags_of(kind: Kind) -> String {
    format!("size={} variant={}", kind.side(), kind.variant().name())
}

fn classic(clues: Clues, target: Target) -> Recipe {
    Recipe { kind: Kind::CLASSIC, clues, symmetry: None, target, style: Style::Random }
}

fn of_kind(side: usize, variant: Variant, target: Target) -> Recipe {
    Recipe { kind: Kind::new(Size::new(side).unwrap(), variant).unwrap(), ..classic(Clues::Usual, target) }
}

fn at_level(level: Level) -> Target {
    Target { level: Some(level), ..Target::ANY }
}

fn needing(technique: Technique) -> Target {
    Target { technique: Some(technique), ..Target::ANY }
}

/// Limits a target to these topics and the hidden single, which every book teaches.
fn taught(topics: &[Technique], target: Target) -> Target {
    let singles = TechniqueSet::default().with(Technique::HiddenSingle);
    Target { topics: topics.iter().copied().fold(singles, TechniqueSet::with), ..target }
}

fn refusal(flags: &str) -> Error {
    crate::generate(&settings(flags), &(), drop).unwrap_err()
}

#[track_caller]
fn assert_advice(error: &Error, key: &str, saying: &str, fixes: &[&str]) {
    assert_eq!(error.key(), Some(key), "{error}");
    assert!(error.to_string().contains(saying) && error.hint().is_some(), "{error}");
    assert_eq!(Vec::from_iter(error.fixes().map(Fix::to_string)), fixes);
}

#[test]
fn every_clue_count_from_17_to_80_is_met_exactly() {
    let puzzles = puzzles("count=64 clues=17..80");
    assert_eq!(puzzles.iter().map(Puzzle::clues).collect::<Vec<_>>(), Vec::from_iter(17..=80));
    puzzles.iter().for_each(assert_sound);
}

#[test]
fn every_kind_has_one_solution_at_each_usual_level() {
    for kind in plain_kinds() {
        for level in usual_levels(kind) {
            let puzzle = puzzles(&format!("{} difficulty={level}", flags_of(kind))).remove(0);
            assert_eq!((puzzle.kind(), puzzle.grade().level()), (kind, level));
            assert!(limits::usual_clues(kind, Some(level)).contains(&puzzle.clues()), "{kind} {level}");
            assert_sound(&puzzle);
        }
    }
}

#[test]
fn the_simplest_techniques_get_clues_that_suit_them() {
    use Technique::*;
    for kind in plain_kinds() {
        let techniques = [LastCell, CageRemainder, CageCombination, HiddenSingle];
        for technique in techniques.into_iter().filter(|it| kind.variant().has_cages() || !it.needs_cages()) {
            let made = puzzles(&format!("{} technique={} count=20", flags_of(kind), technique.name()));
            assert!(made.iter().all(|puzzle| puzzle.grade().technique() == Some(technique.name())), "{kind}");
        }
    }
    assert!((63..=68).contains(&puzzles("template=large-print technique=last-cell count=1")[0].clues()));
}

#[test]
fn the_ends_of_each_stated_range_are_reached() {
    // The 12x12 and 16x16 floors take the better part of a second each, and the naive solver far longer.
    for kind in plain_kinds().filter(|kind| kind.side() <= 9) {
        for symmetry in [Symmetry::None, Symmetry::Rotational] {
            let allowed = || {
                limits::clue_range(kind, symmetry).filter(|&clues| symmetry.allows(kind.topology(), clues))
            };
            for clues in [allowed().next().unwrap(), allowed().next_back().unwrap()] {
                let puzzle =
                    puzzles(&format!("{} clues={clues} symmetry={}", flags_of(kind), symmetry.name()))
                        .remove(0);
                assert_eq!(puzzle.clues(), clues);
                assert_sound(&puzzle);
            }
        }
    }
}

#[test]
fn symmetries_hold_cell_by_cell() {
    type Image = fn(usize, usize, usize) -> (usize, usize);
    let images: [(&str, Image); 4] = [
        ("rotational", |row, column, last| (last - row, last - column)),
        ("quarter", |row, column, last| (column, last - row)),
        ("mirror", |row, column, last| (row, last - column)),
        ("diagonal", |row, column, _| (column, row)),
    ];
    for (name, image) in images {
        for flags in [
            "clues=29",
            "clues=21",
            "clues=minimal",
            "difficulty=hard",
            "size=6 clues=16",
            "variant=killer clues=8",
        ] {
            let puzzle = puzzles(&format!("symmetry={name} {flags}")).remove(0);
            let side = puzzle.size();
            for (cell, _) in puzzle.givens.digits() {
                let (row, column) = image(cell.row(side), cell.column(side), side - 1);
                assert!(puzzle.givens[Cell::new(row, column, side)].is_some(), "{name} {flags}");
            }
            assert_sound(&puzzle);
        }
    }
}

#[test]
fn a_minimal_puzzle_can_spare_nothing() {
    for (flags, symmetry) in [
        ("", Symmetry::None),
        ("symmetry=rotational", Symmetry::Rotational),
        ("size=6 variant=jigsaw", Symmetry::None),
        ("difficulty=hard", Symmetry::None),
        ("technique=swordfish", Symmetry::None),
    ] {
        for puzzle in puzzles(&format!("count=3 clues=minimal {flags}")) {
            let clues = puzzle.givens.filled();
            for orbit in symmetry.orbits(puzzle.kind().topology()).iter().filter(|orbit| orbit.is_in(clues)) {
                assert_eq!(
                    naive_solutions(&puzzle.rules, &puzzle.givens.keeping(clues - orbit.set())).len(),
                    2
                );
            }
        }
    }
}

#[test]
fn clues_level_and_technique_are_met_together() {
    for (clues, level) in [
        (18, Level::Expert),
        (24, Level::Easy),
        (26, Level::Extreme),
        (45, Level::Diabolical),
        (55, Level::Hard),
    ] {
        let puzzle = puzzles(&format!("clues={clues} difficulty={level}")).remove(0);
        assert_eq!((puzzle.clues(), puzzle.grade().level()), (clues, level));
        assert_sound(&puzzle);
    }
    for technique in ["naked-pair", "x-wing", "swordfish", "xy-wing"] {
        let puzzle = puzzles(&format!("clues=28 symmetry=mirror technique={technique}")).remove(0);
        assert_eq!((puzzle.clues(), puzzle.grade().technique()), (28, Some(technique)));
    }
}

#[test]
fn seventeen_clues_come_easy_and_expert() {
    for level in [Level::Easy, Level::Expert] {
        let puzzle = puzzles(&format!("clues=17 difficulty={level}")).remove(0);
        assert_eq!((puzzle.clues(), puzzle.grade().level()), (17, level));
        assert_sound(&puzzle);
    }
}

#[test]
fn every_set_and_fish_is_found_with_any_clues() {
    for technique in ["naked-triple", "hidden-triple", "naked-quad", "hidden-quad", "swordfish", "jellyfish"]
    {
        for flags in ["count=3", "clues=33", "clues=minimal", "symmetry=rotational"] {
            for puzzle in puzzles(&format!("technique={technique} {flags}")) {
                assert_eq!(puzzle.grade().technique(), Some(technique), "{flags}");
                assert!(flags != "clues=33" || puzzle.clues() == 33);
                assert_sound(&puzzle);
            }
        }
    }
}

#[test]
fn only_the_rarest_techniques_go_without_the_half_turn() {
    let symmetry = |technique| classic(Clues::Usual, needing(technique)).chosen_symmetry();
    assert_eq!(symmetry(Technique::Swordfish), Symmetry::Rotational);
    assert_eq!(symmetry(Technique::Jellyfish), Symmetry::None);
}

/// tests/cli/pins.rs pins many more. If either fails on purpose, raise [`VERSION`] and pin the new puzzles.
#[test]
fn a_seed_gives_the_puzzles_that_it_always_gave() {
    let golden = [
        (
            "difficulty=expert",
            "6.1.....9..367.4..2...89.....24..9...3.....6...4..17.....96...2..6.348..4.....6.7",
        ),
        ("size=6 variant=killer clues=4", "1.....3......................1.....4"),
    ];
    assert_eq!(VERSION, 7);
    for (flags, puzzle) in golden {
        assert_eq!(puzzles(flags)[0].givens(), puzzle, "{flags}");
    }
}

#[test]
fn impossible_clues_are_refused_with_the_nearest_that_are_not() {
    let refused = |clues, symmetry| {
        Recipe { symmetry, ..classic(Clues::Exactly(clues), Target::ANY) }.check().unwrap_err()
    };
    assert_advice(
        &refused(16, None),
        "clues",
        "17 is the proven minimum",
        &["use --clues 17", "leave --clues out"],
    );
    assert_advice(&refused(81, None), "clues", "from 17 to 80", &["use --clues 80", "leave --clues out"]);
    let ways_out = ["use --clues 29", "use --clues 32", "use --symmetry none"];
    assert_advice(&refused(30, Some(Symmetry::Quarter)), "clues", "groups of 4", &ways_out);
    let ways_out = ["use --clues 20", "use --symmetry none"];
    assert_advice(&refused(18, Some(Symmetry::Rotational)), "clues", "goes down to 20", &ways_out);
    assert!(refusal("clues=44..26 count=7 symmetry=quarter").reason().contains("cannot have 26 clues"));
}

#[test]
fn impossible_targets_are_refused_with_ways_out() {
    let error = of_kind(4, Variant::Classic, at_level(Level::Hard)).check().unwrap_err();
    assert_advice(&error, "difficulty", "cannot be hard", &["use --difficulty easy", "use --size 6"]);
    let easy_x_wing = Target { level: Some(Level::Easy), ..needing(Technique::XWing) };
    let error = classic(Clues::Usual, easy_x_wing).check().unwrap_err();
    assert_advice(&error, "difficulty", "never easy", &["use --difficulty hard", "leave --technique out"]);
    let error = classic(Clues::Usual, needing(Technique::RuleOf45)).check().unwrap_err();
    assert_advice(&error, "technique", "for cages", &["use --variant killer", "leave --technique out"]);
    let error = of_kind(9, Variant::Killer, needing(Technique::Bug)).check().unwrap_err();
    assert_advice(&error, "technique", "does not hold", &["use --variant classic", "leave --technique out"]);
}

#[test]
fn a_technique_too_hard_for_the_grid_takes_the_blame() {
    let error = of_kind(4, Variant::Classic, needing(Technique::NakedPair)).check().unwrap_err();
    let reason = "a 4x4 sudoku never has naked-pair as its hardest step";
    assert_advice(&error, "technique", reason, &["use --size 6", "leave --technique out"]);
}

#[test]
fn a_search_that_fails_offers_fixes_of_only_the_keys_that_change() {
    let reason = "found no puzzle for --clues 78 --difficulty diabolical";
    assert_eq!(refusal("clues=78 difficulty=diabolical seed=1").reason(), reason);
    let error = advice::nothing_found(&classic(Clues::Exactly(78), at_level(Level::Diabolical)));
    assert_advice(&error, "clues", reason, &["leave --clues out", "leave --difficulty out"]);
    let error = advice::nothing_found(&of_kind(6, Variant::Classic, needing(Technique::NakedSingle)));
    assert_advice(&error, "technique", "--size 6", &["use --difficulty medium and leave --technique out"]);
}

#[test]
fn a_level_that_the_taught_techniques_cannot_reach_is_refused() {
    for level in [Level::Hard, Level::Extreme] {
        let error = classic(Clues::Usual, taught(&[], at_level(level))).check().unwrap_err();
        assert_advice(
            &error,
            "difficulty",
            "reach: easy, medium",
            &["use --difficulty medium", "leave --only-taught out"],
        );
    }
    assert!(
        refusal("difficulty=extreme only-taught count=4 seed=1").reason().ends_with("makes a puzzle extreme")
    );
    assert_eq!(puzzles("difficulty=medium only-taught")[0].grade().level(), Level::Medium);
    let error = of_kind(9, Variant::Killer, taught(&[], Target::ANY)).check().unwrap_err();
    assert_advice(&error, "only-taught", "none is taught", &["leave --only-taught out"]);
}

/// Runs a search, whether or not the recipe passes its check.
fn sought(recipe: Recipe, budget: u64) -> Option<Puzzle> {
    let search = PuzzleSearch { recipe, seed: 1, stream: 0, index: 0, attempt: 0, budget };
    find_puzzles(&mut [search], Backend::fastest(), &Heartbeat::new(&|| (), &AtomicBool::new(false)))
        .remove(0)
}

#[test]
fn being_stuck_for_want_of_a_taught_technique_is_not_extreme() {
    let extreme = at_level(Level::Extreme);
    assert_eq!(sought(classic(Clues::Usual, taught(&[], extreme)), 200_000), None);
    assert_eq!(
        sought(of_kind(6, Variant::Killer, taught(&[Technique::CageCombination], extreme)), 200_000),
        None
    );
}

#[test]
fn a_failure_names_only_taught() {
    let error =
        advice::nothing_found(&classic(Clues::Usual, taught(&[Technique::Swordfish], at_level(Level::Hard))));
    assert_advice(&error, "only-taught", "for --difficulty hard --only-taught", &["leave --only-taught out"]);
}

#[test]
fn running_out_of_puzzles_offers_the_count_that_was_reached() {
    // 288 grids, each with 16 ways to leave one cell empty.
    let error = refusal("size=4 clues=15 count=5000 seed=1");
    assert!(error.reason().contains("cannot find enough different puzzles"));
    let reached: usize = error.details()[0].to_string().split(' ').nth(1).unwrap().parse().unwrap();
    assert!((4_500..=288 * 16).contains(&reached));
    let recipe = Recipe { clues: Clues::Exactly(15), ..of_kind(4, Variant::Classic, Target::ANY) };
    assert_advice(
        &advice::no_new_puzzle_left(&recipe, 4_600),
        "count",
        "repeat",
        &["use --count 4600", "use --size 6"],
    );
}

#[test]
fn jigsaw_regions_are_fresh_and_never_rectangles() {
    let puzzles = puzzles("variant=jigsaw count=20");
    assert_eq!(puzzles.iter().map(|puzzle| &puzzle.rules.regions).collect::<HashSet<_>>().len(), 20);
    for region in puzzles.iter().flat_map(|puzzle| puzzle.rules.region_cells()) {
        let spread = |line: fn(Cell, usize) -> usize| {
            region.iter().map(|cell| line(cell, 9)).collect::<HashSet<_>>().len()
        };
        assert!(spread(Cell::row) * spread(Cell::column) > 9);
    }
}

#[test]
fn a_head_start_ends_where_the_grader_does() {
    for kind in plain_kinds().filter(|kind| !kind.variant().has_cages()) {
        for flags in ["count=20", "count=5 difficulty=easy", "count=3 technique=last-cell"] {
            for puzzle in puzzles(&format!("{} {flags}", flags_of(kind))) {
                let draft = Draft {
                    shape: puzzle.shape(),
                    solution: puzzle.solution.clone(),
                    clues: puzzle.givens.filled(),
                };
                let mut unsolved = kind.topology().cells() - draft.clues;
                let ascent = grade::solve_stepwise(
                    &draft.shape,
                    &puzzle.givens,
                    Technique::HiddenSingle.lowest(),
                    |_, step| {
                        unsolved.remove(step.placement.unwrap().cell);
                        true
                    },
                );
                let start = singles::head_start(&draft);
                assert_eq!((start.unsolved, start.hardest), (unsolved, ascent.hardest), "{}", puzzle.givens);
            }
        }
    }
}
