//! Finds the puzzle that takes another's place.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::app::book::excluded::seen_of;
use crate::app::book::record::{Document, Row};
use crate::app::resolve::SectionRequest;
use crate::app::settings::{CluePlan, Layer};
use crate::base::{Argument, Error, Monitor, OnlyStops, Result, Setting, Workers, digest, message};
use crate::puzzle::generate::{Batch, Clues, Known, Recipe, Seen, Style, Target, levels_of, suits_level};
use crate::puzzle::grade::{Grade, Level};
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::Puzzle;

/// Where no neighbour bounds a puzzle's effort, it may differ from the old one's by this part.
const LEEWAY: u32 = 8;

pub(super) struct Substitutes<'a> {
    document: &'a Document,
    /// The puzzles of earlier volumes.
    earlier: Seen,
    /// Those puzzles, and all that the book has or had.
    seen: Seen,
    workers: &'a Workers,
    monitor: &'a dyn Monitor,
}

impl<'a> Substitutes<'a> {
    pub fn new(document: &'a Document, workers: &'a Workers, monitor: &'a dyn Monitor) -> Result<Self> {
        let earlier = seen_of(&document.outline.earlier, workers, monitor)?;
        let mut seen = earlier.clone();
        document.rows.iter().for_each(|row| seen.remember(&row.puzzle));
        Ok(Self { document, earlier, seen, workers, monitor })
    }

    pub fn earlier(&self) -> &Seen {
        &self.earlier
    }

    pub fn remember(&mut self, puzzle: &Puzzle) {
        self.seen.remember(puzzle);
    }

    /// Returns a puzzle for the row's place, whose level is lower than, equal to or higher than the row's.
    pub fn find(&mut self, row: &Row, neighbours: [Option<&Row>; 2], level: Ordering) -> Result<Puzzle> {
        let grade = row.puzzle.grade();
        let outline = &self.document.outline;
        let section =
            SectionRequest::new(&Layer::default(), &outline.sections[row.section].own, &outline.top, false)?;
        let (recipes, efforts) = match level {
            Ordering::Equal => {
                (same_recipes(row, &grade, &section), efforts_between(row, &grade, neighbours))
            }
            _ => (recipes_at(next_level(row, &grade, level)?, row, &section), 0..=u32::MAX),
        };
        let recipe = recipes.iter().find(|recipe| recipe.check().is_ok()).unwrap_or(&recipes[0]);
        recipe.check()?;
        // The old puzzle is part of the seed, so replacing a puzzle again never brings the first one back.
        let seed = digest(row.puzzle.givens().bytes().chain(row.puzzle.solution().bytes()));
        let (workers, monitor) = (self.workers, &OnlyStops(self.monitor));
        let seen = self.seen.clone();
        let mut batch = Batch {
            seed,
            backend: Backend::fastest(),
            workers,
            monitor,
            seen,
            known: Known::default(),
            memory: None,
        };
        let puzzle = batch.substitute(*recipe, row.puzzle.clues(), efforts)?.puzzle;
        self.remember(&puzzle);
        Ok(puzzle)
    }
}

/// Returns the recipes for a puzzle like the row's. The first also meets the section's request, if the row does.
fn same_recipes(row: &Row, grade: &Grade, section: &SectionRequest) -> Vec<Recipe> {
    let (puzzle, level) = (&row.puzzle, Some(grade.level()));
    let asked = section.recipe(asked_clues(puzzle, section));
    let exact = if asked.clues == Clues::Usual { Clues::Exactly(puzzle.clues()) } else { asked.clues };
    let mut recipes = Vec::new();
    if asked.is_met_by(puzzle, || *grade) {
        let alike = Recipe { clues: exact, target: Target { level, ..asked.target }, ..asked };
        // Naming a level or a count must not change the symmetry that is chosen where the user names none.
        if asked.style == Style::Random && alike.chosen_symmetry() != asked.chosen_symmetry() {
            recipes.push(Recipe { symmetry: Some(asked.chosen_symmetry()), ..alike });
        }
        recipes.push(alike);
    }
    let (clues, target) = (Clues::Exactly(puzzle.clues()), Target { level, ..Target::ANY });
    recipes.push(Recipe { kind: puzzle.kind(), clues, symmetry: None, target, ..asked }.crafted_if_needed());
    recipes
}

/// Returns the recipes for a puzzle of another level, with the section's clues if that level can have them.
fn recipes_at(level: Level, row: &Row, section: &SectionRequest) -> Vec<Recipe> {
    let (kind, target) = (row.puzzle.kind(), Target { level: Some(level), ..Target::ANY });
    let asked = Recipe { kind, target, ..section.recipe(asked_clues(&row.puzzle, section)) };
    let usual = Recipe { clues: Clues::Usual, ..asked };
    let mut recipes = vec![asked, usual, Recipe { symmetry: None, ..usual }];
    recipes.retain(|it| it.clues == Clues::Usual || suits_level(kind, level, row.puzzle.clues()));
    recipes
}

/// Returns what the section asks of this puzzle's clues.
fn asked_clues(puzzle: &Puzzle, section: &SectionRequest) -> Clues {
    let planned = section.layer.clues.as_ref().map(CluePlan::values);
    match planned {
        _ if section.layer.has(Setting::Pattern) => Clues::At(puzzle.givens.filled()),
        Some(values)
            if values.contains(&Clues::Minimal) && !values.contains(&Clues::Exactly(puzzle.clues())) =>
        {
            Clues::Minimal
        }
        Some(_) => Clues::Exactly(puzzle.clues()),
        None => Clues::Usual,
    }
}

fn next_level(row: &Row, grade: &Grade, direction: Ordering) -> Result<Level> {
    let beyond =
        levels_of(row.puzzle.kind()).iter().copied().filter(|it| it.cmp(&grade.level()) == direction);
    let next = if direction == Ordering::Less { beyond.max() } else { beyond.min() };
    next.ok_or_else(|| {
        let level = Argument::value(Setting::Difficulty, grade.level().name());
        let reason = match direction {
            Ordering::Less => message!("edit.no-easier", level),
            _ => message!("edit.no-harder", level),
        };
        Error::request(reason).with_hint(message!("edit.replace-instead"))
    })
}

/// Returns the efforts that keep the climb: no easier than the puzzle before, and no harder than the one after.
fn efforts_between(row: &Row, grade: &Grade, neighbours: [Option<&Row>; 2]) -> RangeInclusive<u32> {
    let effort_of =
        |other: &Row| (other.puzzle.kind() == row.puzzle.kind()).then(|| other.puzzle.grade().effort);
    let [before, after] = neighbours.map(|neighbour| neighbour.and_then(effort_of));
    let (own, leeway) = (grade.effort, grade.effort.div_ceil(LEEWAY));
    before.filter(|&effort| effort <= own).unwrap_or(own - leeway)
        ..=after.filter(|&effort| effort >= own).unwrap_or(own + leeway)
}
