//! Searches for the best position for each lesson, and writes `positions.jsonl`.

use rayon::prelude::*;
use serde_json::json;

use super::textbook::is_textbook;
use super::{UNTAUGHT, all_subjects};
use crate::puzzle::grade::{self, Rating, Step, Technique};
use crate::puzzle::sudoku::{Cell, Grid, Kind, Puzzle, Shape, Variant};
use crate::testing::{mark_json, puzzles};
use crate::typeset::teach::lesson::diagram::Link;
use crate::typeset::teach::lesson::example::{Example, View, plain_marks};
use crate::typeset::teach::lesson::positions::Position;
use crate::typeset::teach::lesson::{Diagram, Subject};

/// A seed that no user's book is likely to have.
const SEED: u64 = 7_411_930_265_118;
/// A classic lesson keeps a spare position, for a book that holds the puzzle of the first.
const KEPT_OF_A_CLASSIC: usize = 2;

struct Find {
    subject: Subject,
    penalty: usize,
    line: String,
}

/// Keeps the stored positions that still hold, and searches for those of the subjects that are left with too few.
/// `VARIANTS` may name the only variants to search, with commas between them.
#[test]
#[ignore = "takes minutes, and rewrites the stored positions"]
fn remake_the_lesson_positions() {
    let all = all_subjects();
    let mut lines = String::new();
    for kind in Kind::all().filter(|&kind| all.iter().any(|subject| subject.kind == kind)) {
        let kept = if kind.variant() == Variant::Classic { KEPT_OF_A_CLASSIC } else { 1 };
        let own = all.iter().copied().filter(|subject| subject.kind == kind);
        let (whole, subjects): (Vec<Subject>, _) = own.partition(|&it| lines_that_hold(it).len() >= kept);
        lines.extend(whole.into_iter().flat_map(lines_that_hold));
        let is_wanted = |names: String| names.split(',').any(|name| name == kind.variant().name());
        if subjects.is_empty() || !std::env::var("VARIANTS").map_or(true, is_wanted) {
            continue;
        }
        let mut finds: Vec<Find> =
            puzzles_of(kind).par_iter().flat_map_iter(|it| best_in(it, &subjects)).collect();
        finds.sort_by_key(|find| find.penalty);
        for subject in subjects {
            let own = finds.iter().filter(|find| find.subject == subject);
            let least = own.clone().next().map(|find| find.penalty);
            println!("{kind}, {}: {} found, lowest penalty {least:?}", subject.name(), own.clone().count());
            lines.extend(own.take(kept).map(|find| format!("{}\n", find.line)));
        }
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/typeset/teach/lesson/positions.jsonl"), lines)
        .unwrap();
}

fn lines_that_hold(subject: Subject) -> Vec<String> {
    let line = |position: Position| {
        let shape = Shape::new(position.rules);
        let example = Example::find(&shape, &position.givens, subject.technique, position.rating)?;
        let diagram = example.diagram();
        is_textbook(subject, &example, &diagram).then(|| line_for(subject, position.rating, &diagram) + "\n")
    };
    Position::all_for(subject)
        .into_iter()
        .filter(|it| it.rules.kind == subject.kind)
        .filter_map(line)
        .collect()
}

fn puzzles_of(kind: Kind) -> Vec<Puzzle> {
    let flags = match kind.variant().only() {
        _ if kind == Kind::CLASSIC => "count=40000 clues=minimal",
        Some(Variant::Classic) => "count=200 clues=minimal",
        _ if kind.is_overlapping() => "count=100 difficulty=medium",
        _ => "count=400 difficulty=medium",
    };
    puzzles(&format!("seed={SEED} size={} variant={} {flags}", kind.side(), kind.variant().name()))
}

/// Returns the best example of each subject on the way to the puzzle's solution.
fn best_in(puzzle: &Puzzle, subjects: &[Subject]) -> Vec<Find> {
    let shape = puzzle.shape();
    let mut finds = Vec::new();
    let mut is_new = true;
    grade::solve_stepwise(&shape, &puzzle.givens, Rating(UNTAUGHT.0 - 1), |marks, step| {
        // A classic lesson is for the moment at which scanning the boxes fails, or for the very start.
        let is_of_interest = puzzle.kind() != Kind::CLASSIC
            || step.rating > Technique::HiddenSingle.highest()
            || marks.grid() == &puzzle.givens;
        // With enough digits, a position is part of no answer but its own.
        if is_new && is_of_interest && marks.grid().clue_count() * 4 >= shape.cells().len() {
            finds.extend(finds_at(&shape, marks.grid(), subjects));
        }
        is_new = step.placement.is_some();
        true
    });
    finds.sort_by_key(|find| find.penalty);
    let best =
        |subject: &Subject| Some(finds.remove(finds.iter().position(|find| find.subject == *subject)?));
    subjects.iter().filter_map(best).collect()
}

fn finds_at(shape: &Shape, position: &Grid, subjects: &[Subject]) -> Vec<Find> {
    let mut finds = Vec::new();
    let shares_marks =
        |a: &Subject, b: &Subject| !a.technique.needs_a_variant() && !b.technique.needs_a_variant() || a == b;
    for group in subjects.chunk_by(shares_marks) {
        let marks = plain_marks(shape, position, group[0].technique);
        let has_a_single = grade::available_steps(&marks, Technique::NakedSingle.highest())
            .any(|step| matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle));
        let ceiling = if has_a_single && shape.is_classic_nine() {
            Technique::NakedSingle.highest()
        } else {
            group.iter().map(|subject| subject.technique.highest()).max().unwrap().min(Rating(UNTAUGHT.0 - 1))
        };
        let offered = Vec::from_iter(grade::available_steps(&marks, ceiling));
        for (at, step) in offered.iter().enumerate() {
            let Some(&subject) = group.iter().find(|subject| subject.technique == step.technique) else {
                continue;
            };
            let Some(example) = Example::new(marks.clone(), step.clone()) else { continue };
            let diagram = example.diagram();
            if is_textbook(subject, &example, &diagram) {
                let penalty =
                    penalty_for_simpler_steps(&example, &offered[..at]) + clutter(&example, &diagram);
                finds.push(Find { subject, penalty, line: line_for(subject, step.rating, &diagram) });
            }
        }
    }
    finds
}

/// Returns a penalty for each simpler step that is on offer, which is high if that step removes the same
/// candidates.
fn penalty_for_simpler_steps(example: &Example, earlier: &[Step]) -> usize {
    let step = &example.step;
    let simpler = earlier.iter().filter(|other| other.technique.topic() != step.technique);
    let does_the_same = |other: &Step| other.eliminations.iter().any(|it| step.eliminations.contains(it));
    simpler.map(|other| if does_the_same(other) { 60 } else { 8 }).sum()
}

fn clutter(example: &Example, diagram: &Diagram) -> usize {
    let extent = diagram.position.extent();
    let filled = diagram.position.filled();
    let digits_passed = |link: &Link| {
        let [from, to] = link.ends.map(|end| end.cell);
        let steps = |a: Cell, b: Cell| a.distance(b, extent).0 + a.distance(b, extent).1;
        let is_between = |&cell: &Cell| steps(from, cell) + steps(cell, to) == steps(from, to);
        filled.without(from).iter().filter(is_between).count()
    };
    let crowding = |own: &[_]| [0, 0, 0, 1, 3, 8, 12][own.len()];
    let is_one_digit = matches!(example.view(), View::OneDigit(_));
    // A lesson on overlapping grids is best where no grid would do by itself. A butterfly has no such single.
    let board = diagram.position.topology();
    let is_within_one_grid =
        board.is_overlapping() && board.grids().any(|it| diagram.witnesses.is_within(it));
    // A grid that is nearly full has no need of a lesson.
    let too_full = (filled.len() * 9).saturating_sub(diagram.rules.kind.cell_count() * 5) / 18;
    diagram.links.iter().map(|link| 2 + digits_passed(link)).sum::<usize>()
        + diagram.shown.chunk_by(|a, b| a.cell == b.cell).map(crowding).sum::<usize>()
        + diagram.shown.len() / if is_one_digit { 3 } else { 2 }
        + diagram.struck.len()
        + too_full
        + if is_within_one_grid { 20 } else { 0 }
}

fn line_for(subject: Subject, rating: Rating, Diagram { rules, position, .. }: &Diagram) -> String {
    let mut line = format!(
        r#"{{"teaches":"{}","tenths":{},"variant":"{}","puzzle":"{position}""#,
        subject.name(),
        rating.0,
        rules.kind.variant().name()
    );
    for (name, list) in [
        ("regions", json!(rules.regions)),
        ("cages", rules.cages.iter().map(|cage| json!({"sum": cage.sum, "cells": cage.cells()})).collect()),
        ("marks", rules.marks.iter().map(mark_json).collect()),
    ] {
        if list != json!([]) {
            line += &format!(r#","{name}":{list}"#);
        }
    }
    line + "}"
}
