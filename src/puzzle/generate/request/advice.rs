//! Builds the error for a search that fails. Its fixes are not tested here: the caller tests them before it
//! shows them.

use super::recipe::{Clues, Recipe, Target};
use crate::base::{Error, Fix, Message, Setting, message};
use crate::puzzle::grade::{Level, TechniqueSet};
use crate::puzzle::sudoku::Symmetry;

pub(crate) fn nothing_found(recipe: &Recipe) -> Error {
    let mut offered = vec![*recipe];
    let reason = match recipe.as_settings() {
        Some(settings) => message!("search.failed-for", settings),
        None => message!("search.failed"),
    };
    let mut error =
        Error::request(reason).about(setting_to_blame(recipe)).with_detail(message!("search.reached-bound"));
    for way_out in [relax_clues_first(recipe), relax_target(recipe)] {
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
            .with_detail(message!("search.strong-rules"))
            .with_first_of(fewer.map(|fewer| Fix::set(Setting::Variant, fewer)));
    }
    if recipe.clues.pattern().is_some() {
        return error.with_hint(pattern_hint(recipe));
    }
    error.with_hint(message!("search.ask-less"))
}

fn setting_to_blame(recipe: &Recipe) -> Setting {
    if recipe.target.technique.is_some() {
        Setting::Technique
    } else if recipe.target.rating.is_some() {
        Setting::Rating
    } else if recipe.clues.pattern().is_some() {
        Setting::Pattern
    } else if recipe.clues != Clues::Usual {
        Setting::Clues
    } else if recipe.target.is_limited_to_taught() {
        Setting::OnlyTaught
    } else if recipe.target.level.is_some() {
        Setting::Difficulty
    } else if recipe.symmetry.is_none() && recipe.kind.variant().only().is_none() {
        Setting::Variant
    } else {
        Setting::Symmetry
    }
}

/// Returns recipes that give up the symmetry and the clues first, and then as little of the target as they can.
fn relax_clues_first(recipe: &Recipe) -> Vec<Recipe> {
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

fn relax_target(recipe: &Recipe) -> Vec<Recipe> {
    match recipe.clues {
        Clues::Usual => Vec::new(),
        Clues::Exactly(_) | Clues::Minimal | Clues::At(_) => vec![Recipe { target: Target::ANY, ..*recipe }],
    }
}

/// Returns the fix that turns one recipe into the other. `to` may set a level, and must otherwise only leave
/// settings out.
fn fix_between(from: &Recipe, to: &Recipe) -> Fix {
    let mut fix = match to.target.level {
        level if level == from.target.level => Fix::default(),
        Some(level) => Fix::set(Setting::Difficulty, level),
        None => Fix::unset(Setting::Difficulty),
    };
    for (setting, is_given_up) in [
        (
            if from.clues.pattern().is_some() { Setting::Pattern } else { Setting::Clues },
            from.clues != to.clues,
        ),
        (Setting::Symmetry, from.symmetry != to.symmetry),
        (Setting::Technique, from.target.technique != to.target.technique),
        (Setting::Rating, from.target.rating != to.target.rating),
        (Setting::OnlyTaught, from.target.topics != to.target.topics),
    ] {
        if is_given_up {
            fix = fix.and(Fix::unset(setting));
        }
    }
    fix
}

pub(crate) fn no_new_puzzle_left(recipe: &Recipe, found: usize) -> Error {
    let reason = match recipe.as_settings() {
        Some(settings) => message!("search.exhausted-for", settings),
        None => message!("search.exhausted"),
    };
    let mut error =
        Error::request(reason).about(Setting::Count).with_detail(message!("search.only-repeats", found));
    if found > 0 {
        error = error.with_fix(Fix::set(Setting::Count, found));
    }
    if recipe.chosen_symmetry() != Symmetry::None {
        error = error.with_fix(Fix::set(Setting::Symmetry, Symmetry::None.name()));
    }
    let level = recipe.target.likely_level().unwrap_or(Level::Easy);
    error.with_first_of(recipe.larger_sizes(level)).with_hint(message!("search.ask-fewer"))
}

/// Returns a hint for a pattern of clues that no puzzle was found for.
fn pattern_hint(recipe: &Recipe) -> Message {
    if recipe.target.likely_level() > Some(Level::Easy) {
        message!("search.pattern-too-hard")
    } else {
        message!("search.spread-pattern")
    }
}
