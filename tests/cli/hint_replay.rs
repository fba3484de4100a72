//! Hints, replayed as a solver would from each place where the simpler steps run out.

use serde_json::{Value, json};

use crate::Desk;
use crate::naive::Naive;
use crate::pencil::{Candidate, Pencil, digits_of, peers_of};

const LEVELS: [&str; 6] = ["easy", "medium", "hard", "expert", "diabolical", "extreme"];

/// Set HINT_PUZZLES for a longer run.
fn times_as_many() -> usize {
    std::env::var("HINT_PUZZLES").map_or(1, |factor| factor.parse().unwrap())
}

fn hinted(desk: &Desk, flags: &str, count: usize) -> Vec<Value> {
    let count = count * times_as_many();
    desk.write("in.json", desk.ok(&format!("generate --seed 1 --format json --count {count} {flags}")).out);
    let rated = desk.ok("rate --hints --format json in.json").out;
    let puzzles = Vec::from_iter(rated.lines().map(|line| serde_json::from_str(line).unwrap()));
    assert_eq!(puzzles.len(), count);
    puzzles
}

fn candidate(pair: &Value) -> Candidate {
    (pair[0].as_u64().unwrap() as usize, pair[1].as_u64().unwrap() as usize)
}

fn hints_of(puzzle: &Value) -> Vec<&Value> {
    [&puzzle["hint"]].into_iter().chain(puzzle["more_hints"].as_array().unwrap()).collect()
}

/// Replays every hint, and gives the number of steps whose pattern was found on the grid as well.
fn replay(puzzle: &Value) -> usize {
    let (rules, solution) = (Naive::of_json(puzzle), digits_of(&puzzle["solution"]));
    let peers = peers_of(&rules, solution.len());
    let rating = puzzle["rating"].as_f64().unwrap_or(f64::MAX);
    let is_classic = puzzle["variant"] == "classic";
    let mut known = digits_of(&puzzle["puzzle"]);
    let mut found = 0;
    for hint in hints_of(puzzle) {
        let grid = digits_of(&hint["grid"]);
        let is_right = |cell: usize| grid[cell] == solution[cell] || grid[cell] == 0 && known[cell] == 0;
        assert!((0..grid.len()).all(is_right), "{hint}: {puzzle}");
        if is_classic {
            let mut by_singles = Pencil::new(&rules, &peers, &known);
            by_singles.fill_singles();
            assert!(by_singles.candidates.iter().all(|it| grid[it.0] == 0), "a gap before {hint}: {puzzle}");
        }
        let mut pencil = Pencil::new(&rules, &peers, &grid);
        let steps = hint["steps"].as_array().unwrap();
        assert!(rating <= 1.5 || pencil.hidden_singles().is_empty(), "not stuck at {hint}: {puzzle}");
        assert!(rating <= 2.3 || !steps.is_empty(), "{hint}: {puzzle}");
        for step in steps {
            assert!(rating <= 2.3 || pencil.singles().is_empty(), "a step too many in {hint}: {puzzle}");
            let struck = Vec::from_iter(step["eliminations"].as_array().unwrap().iter().map(candidate));
            assert!(!struck.is_empty(), "{puzzle}");
            let is_there = pencil.shows(step["technique"].as_str().unwrap(), &struck);
            assert_ne!(is_there, Some(false), "{step} is not on the grid: {puzzle}");
            found += usize::from(is_there.is_some());
            for (cell, digit) in struck {
                assert!(
                    solution[cell] != digit && pencil.candidates.remove(&(cell, digit)),
                    "{step}: {puzzle}"
                );
            }
        }
        let (cell, digit) = candidate(&hint["unlocks"]);
        assert!(pencil.singles().contains(&(cell, digit)) && solution[cell] == digit, "{hint}: {puzzle}");
        known = grid;
        known[cell] = digit;
    }
    if is_classic {
        let mut rest = Pencil::new(&rules, &peers, &known);
        rest.fill_singles();
        assert!(rest.candidates.is_empty(), "stuck after the last hint: {puzzle}");
    }
    found
}

#[test]
fn in_the_course_each_puzzles_hints_include_its_chapters_technique() {
    let desk = Desk::new();
    desk.ok(&format!("make --template course --seed 1 --count {} --record book.json", 24 * times_as_many()));
    let rated = desk.ok("rate --hints --format json book.json").out;
    assert_eq!(rated.lines().count(), 24 * times_as_many());
    for puzzle in rated.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        replay(&puzzle);
        let rules = Naive::of_json(&puzzle);
        let peers = peers_of(&rules, 81);
        let uses_it = |hint: &&Value| {
            let steps = hint["steps"].as_array().unwrap();
            let hidden = Pencil::new(&rules, &peers, &digits_of(&hint["grid"])).hidden_singles();
            match puzzle["technique"].as_str().unwrap() {
                "hidden-single" => steps.is_empty() && hidden.contains(&candidate(&hint["unlocks"])),
                "naked-single" => steps.is_empty() && hidden.is_empty(),
                technique => steps.iter().any(|step| step["technique"] == technique),
            }
        };
        assert!(hints_of(&puzzle).iter().any(uses_it), "{puzzle}");
    }
}

/// Replays the hints of every puzzle in any file that `rate` reads. It is too slow for the suite.
#[test]
#[ignore = "needs PUZZLES, the path of a file"]
fn no_hint_is_unsound_in_a_file() {
    let desk = Desk::new();
    desk.write("in.txt", std::fs::read_to_string(std::env::var("PUZZLES").unwrap()).unwrap());
    let rated = desk.ok("rate --hints --format json in.txt").out;
    rated.lines().for_each(|line| _ = replay(&serde_json::from_str(line).unwrap()));
    println!("every hint is sound in {} puzzles", rated.lines().count());
}

#[test]
fn at_every_level_a_hint_is_sound_and_unlocks_its_cell() {
    let desk = Desk::new();
    let puzzles = LEVELS.iter().flat_map(|level| hinted(&desk, &format!("--difficulty {level}"), 12));
    assert!(puzzles.map(|puzzle| replay(&puzzle)).sum::<usize>() > 36);
}

#[test]
fn in_every_variant_a_hint_is_sound_and_unlocks_its_cell() {
    let desk = Desk::new();
    let keys = sudokubook::keys(sudokubook::Command::Generate);
    let variants = keys.iter().find(|key| key.name() == "variant").unwrap().choices();
    assert!(variants.len() >= 20);
    let levels = if times_as_many() > 1 { &LEVELS[..4] } else { &LEVELS[2..3] };
    for variant in variants {
        for level in levels {
            hinted(&desk, &format!("--variant {variant} --difficulty {level}"), 1)
                .iter()
                .for_each(|puzzle| _ = replay(puzzle));
        }
    }
}

#[test]
fn a_kropki_with_no_clues_gets_no_idle_steps() {
    for puzzle in hinted(&Desk::new(), "--variant kropki --difficulty medium", 8) {
        replay(&puzzle);
        let steps = puzzle["hint"]["steps"].as_array().unwrap().len();
        assert!(steps <= 20, "{steps} steps: {puzzle}");
    }
}

#[test]
fn where_no_technique_helps_the_hint_says_so() {
    let desk = Desk::new();
    let (rows, columns) = ([16, 12, 11, 12, 4, 21, 12, 26, 8], [14, 29, 2, 8, 0, 3, 7, 0, 7]);
    let sandwich = |first: usize, step: usize, sum: usize| json!({"kind": "sandwich", "cells": Vec::from_iter((first..).step_by(step).take(9)), "sum": sum});
    let marks =
        Vec::from_iter((0..9).flat_map(|at| [sandwich(9 * at, 1, rows[at]), sandwich(at, 9, columns[at])]));
    let givens = ".9........................................................................5......";
    desk.write("in.txt", json!({"puzzle": givens, "variant": "sandwich", "marks": marks}).to_string());
    let puzzle: Value = serde_json::from_str(&desk.ok("rate --hints --format json in.txt").out).unwrap();
    assert!(puzzle["rating"].is_null() && puzzle["hint"]["steps"][0]["technique"] == "trial", "{puzzle}");
    replay(&puzzle);
}

#[test]
fn hints_as_data_need_json_which_reads_back() {
    let desk = Desk::new();
    let puzzle = hinted(&desk, "--difficulty expert", 1).remove(0);
    desk.refuses("rate --hints in.json", &["--format json"]);
    desk.write("hinted.json", puzzle.to_string());
    assert_eq!(desk.ok("solve hinted.json").out.trim(), puzzle["solution"]);
}

#[test]
fn a_book_prints_each_stage_in_a_list_of_its_own() {
    let desk = Desk::new();
    desk.ok("make --seed 1 --count 2 --technique xy-wing --hints --record book.json");
    let book = desk.pdf("sudoku.pdf");
    let text = Vec::from_iter(book.pages.iter().flat_map(|page| &page.texts).cloned())
        .join(" ")
        .replace('\u{a0}', " ");
    let (_, stages) = text.split_once("Where to look").unwrap();
    let (places, rest) = stages.split_once("What to look for").unwrap();
    let (patterns, moves) = rest.split_once("The move").unwrap();
    assert!(!places.contains("wing") && !patterns.contains("Remove"), "{text}");
    for line in desk.ok("rate --hints --format json book.json").out.lines() {
        let hint = &serde_json::from_str::<Value>(line).unwrap()["hint"];
        let (cell, digit) = candidate(&hint["unlocks"]);
        assert!(
            moves.contains(&format!("Put {digit} in row {}, column {}.", cell / 9 + 1, cell % 9 + 1)),
            "{moves}"
        );
        for wing in hint["steps"].as_array().unwrap().iter().filter(|step| step["technique"] == "xy-wing") {
            assert!(patterns.contains(&format!("to rule out {}.", wing["eliminations"][0][1])), "{patterns}");
        }
    }
    assert!(patterns.contains("XY-wing"), "{patterns}");
}
