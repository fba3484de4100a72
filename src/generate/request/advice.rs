//! What to say when a search fails. The fixes are untried: whoever shows them tries them first.

use super::recipe::{Clues, Recipe, Target};
use crate::base::{Error, Fix};
use crate::grade::{Level, TechniqueSet};
use crate::sudoku::Symmetry;

pub(crate) fn nothing_found(recipe: &Recipe) -> Error {
    let mut offered = vec![*recipe];
    let mut error = Error::request(format!("found no puzzle for {recipe}"))
        .about(key_to_blame(recipe))
        .with_detail("the search reached its bound: such a puzzle is very rare, or does not exist");
    for way_out in [keeping_the_target(recipe), keeping_the_clues(recipe)] {
        let mut fixes = Vec::new();
        for other in way_out {
            if !offered.contains(&other) && other.check().is_ok() {
                fixes.push(fix_between(recipe, &other));
                offered.push(other);
            }
        }
        error = error.with_first_of(fixes);
    }
    let variants = recipe.kind.variant();
    if variants.only().is_none() {
        let fewer = variants.in_order().into_iter().rev().map(|rule| variants.without(rule));
        error = error
            .with_detail(
                "each rule must be left something to decide, which strong rules seldom allow together",
            )
            .with_first_of(fewer.map(|fewer| Fix::set("variant", fewer.name())));
    }
    if recipe.clues.pattern().is_some() {
        return error.with_hint(pattern_hint(recipe));
    }
    error.with_hint("ask for fewer things at once")
}

fn key_to_blame(recipe: &Recipe) -> &'static str {
    if recipe.target.technique.is_some() {
        "technique"
    } else if recipe.target.rating.is_some() {
        "rating"
    } else if recipe.clues.pattern().is_some() {
        "pattern"
    } else if recipe.clues != Clues::Usual {
        "clues"
    } else if recipe.target.is_limited_to_taught() {
        "only-taught"
    } else if recipe.target.level.is_some() {
        "difficulty"
    } else if recipe.symmetry.is_none() && recipe.kind.variant().only().is_none() {
        "variant"
    } else {
        "symmetry"
    }
}

/// Recipes that give up the pattern of clues, and then as little of the target as they can.
fn keeping_the_target(recipe: &Recipe) -> Vec<Recipe> {
    let target = recipe.target;
    let any_pattern = Recipe { clues: Clues::Usual, symmetry: None, ..*recipe };
    let mut recipes = vec![
        Recipe { symmetry: None, ..*recipe },
        Recipe { clues: Clues::Usual, ..*recipe },
        any_pattern,
        Recipe { target: Target { topics: TechniqueSet::ALL, ..target }, ..any_pattern },
    ];
    for level in Level::ALL.into_iter().rev().filter(|&level| Some(level) <= target.likely_level()) {
        recipes.push(Recipe {
            target: Target { level: Some(level), technique: None, rating: None, ..target },
            ..any_pattern
        });
    }
    recipes
}

fn keeping_the_clues(recipe: &Recipe) -> Vec<Recipe> {
    match recipe.clues {
        Clues::Usual => Vec::new(),
        Clues::Exactly(_) | Clues::Minimal | Clues::At(_) => vec![Recipe { target: Target::ANY, ..*recipe }],
    }
}

/// The keys that differ, where `to` sets nothing of its own but a level.
fn fix_between(from: &Recipe, to: &Recipe) -> Fix {
    let mut fix = match to.target.level {
        level if level == from.target.level => Fix::default(),
        Some(level) => Fix::set("difficulty", level),
        None => Fix::unset("difficulty"),
    };
    for (key, is_given_up) in [
        (if from.clues.pattern().is_some() { "pattern" } else { "clues" }, from.clues != to.clues),
        ("symmetry", from.symmetry != to.symmetry),
        ("technique", from.target.technique != to.target.technique),
        ("rating", from.target.rating != to.target.rating),
        ("only-taught", from.target.topics != to.target.topics),
    ] {
        if is_given_up {
            fix = fix.and(Fix::unset(key));
        }
    }
    fix
}

pub(crate) fn none_left(recipe: &Recipe, found: usize) -> Error {
    let flags = recipe.to_string();
    let request = if flags.is_empty() { String::new() } else { format!(" for {flags}") };
    let mut error = Error::request(format!("cannot find enough different puzzles{request}"))
        .about("count")
        .with_detail(format!("after {found} puzzles, every further one was a repeat"));
    if found > 0 {
        error = error.with_fix(Fix::set("count", found));
    }
    if recipe.chosen_symmetry() != Symmetry::None {
        error = error.with_fix(Fix::set("symmetry", Symmetry::None.name()));
    }
    let level = recipe.target.likely_level().unwrap_or(Level::Easy);
    error
        .with_first_of(recipe.larger_sizes(level))
        .with_hint("ask for fewer puzzles, or another number of clues")
}

/// For a search that found nothing.
fn pattern_hint(recipe: &Recipe) -> &'static str {
    if recipe.target.likely_level() > Some(Level::Easy) {
        "ask for an easier level; a hard puzzle needs a pattern of few clues, spread over the grid"
    } else {
        "spread the pattern over more of the boxes, or add clues where it leaves most room"
    }
}
