//! Makes one attempt at a puzzle, from an empty grid to a draft that meets the recipe.
//!
//! [`begin`] fills a grid and prepares the first dig. The caller runs that dig, together with those of other
//! attempts. [`finish`] then applies whichever strategy the recipe needs.

use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Depth, Dig, Draft};
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::layouts::all_marks::all_marks;
use crate::puzzle::generate::layouts::cages::CageCutter;
use crate::puzzle::generate::layouts::{fill, regions};
use crate::puzzle::generate::request::limits;
use crate::puzzle::generate::request::recipe::{Clues, Recipe, Target};
use crate::puzzle::generate::request::variants::requires_every_rule;
use crate::puzzle::generate::strategies::{add_clues, by_technique, pattern, redig, repair, steer, walk};
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Cell, CellSet, Grid, Kind, Rules, Shape, Variant};

/// Whole orbits of any symmetry can make up a multiple of this number of cells.
const MAX_ORBIT_LEN: usize = 4;

/// Picks the number of clues that this attempt is to end with. Here and in the strategies, `None` stands for a
/// minimal puzzle.
pub(super) fn choose_clue_count(recipe: &Recipe, rng: &mut SeededRng) -> Option<usize> {
    if let Clues::Exactly(clues) = recipe.clues {
        return Some(clues);
    }
    let symmetry = recipe.chosen_symmetry();
    let counts = recipe.clue_counts()?;
    let next_above = counts.end().next_multiple_of(symmetry.order());
    let allowed: Vec<usize> =
        counts.filter(|&count| symmetry.allows(recipe.kind.topology(), count)).collect();
    Some(rng.pick(&allowed).unwrap_or(next_above))
}

/// Returns the clue count to dig to. Hard puzzles with many clues hardly ever turn up by chance, so they are
/// found with the usual number and then given more.
fn clues_to_dig_to(recipe: &Recipe, wanted_clues: usize) -> usize {
    let level = recipe.target.likely_level();
    if level <= Some(Level::Easy) || recipe.kind.variant().has_cages() {
        return wanted_clues;
    }
    let surplus = wanted_clues.saturating_sub(*limits::usual_clues(recipe.kind, level).end());
    wanted_clues - surplus / MAX_ORBIT_LEN * MAX_ORBIT_LEN
}

fn full_grid(kind: Kind, rng: &mut SeededRng) -> Option<(Shape, Grid)> {
    let has_regions = kind.variant().has_regions();
    if has_regions && kind.has(Variant::NonConsecutive) && kind.side() >= 8 {
        // Hardly any regions can be filled under this rule, so the digits come first.
        let solution = fill::fill(&Shape::plain(kind.without(Variant::Jigsaw)), rng)?;
        return Some((Shape::new(regions::jigsaw(kind, Some(&solution), rng)?), solution));
    }
    let shape = Shape::new(if has_regions { regions::jigsaw(kind, None, rng)? } else { Rules::plain(kind) });
    let solution = fill::fill(&shape, rng)?;
    Some((shape, solution))
}

/// Makes fresh rules and a fresh full grid, and returns them ready to dig.
pub(super) fn begin(recipe: &Recipe, wanted_clues: Option<usize>, rng: &mut SeededRng) -> Option<Dig> {
    let kind = recipe.kind;
    let symmetry = recipe.chosen_symmetry();
    let (shape, solution) = full_grid(kind, rng)?;
    let mut draft = Draft { shape, solution, clues: kind.topology().cells() };
    if recipe.uses_repair() {
        return begin_repair(draft, recipe, wanted_clues, rng);
    }
    if let Clues::At(places) = recipe.clues
        && !kind.variant().has_cages()
    {
        draft.clues = places;
        return Some(Dig::new(draft, symmetry, Depth::Exactly(places.len()), CellSet::EMPTY, rng));
    }
    let depth = match wanted_clues.map(|wanted_clues| clues_to_dig_to(recipe, wanted_clues)) {
        None => Depth::Minimal,
        Some(wanted_clues) if kind.variant().has_cages() => {
            // The cages will make the solution unique, so any clues will do and nothing is left to dig.
            let cutter = CageCutter::new(&draft.solution, recipe.target.likely_level());
            draft.shape = Shape::new(cutter.recut(draft.shape.rules(), Cell::default(), rng)?);
            draft.clues =
                recipe.clues.pattern().or_else(|| add_clues::anywhere(kind, symmetry, wanted_clues, rng))?;
            Depth::Exactly(wanted_clues)
        }
        Some(wanted_clues) if walk::applies_to(recipe) || redig::applies_to(recipe) => {
            Depth::Towards(wanted_clues)
        }
        Some(wanted_clues) => Depth::Exactly(wanted_clues),
    };
    Some(Dig::new(draft, symmetry, depth, CellSet::EMPTY, rng))
}

/// Gives the draft its first marks and cages, and random clues. The dig that it returns has nothing left to
/// remove.
fn begin_repair(
    mut draft: Draft,
    recipe: &Recipe,
    wanted_clues: Option<usize>,
    rng: &mut SeededRng,
) -> Option<Dig> {
    let symmetry = recipe.chosen_symmetry();
    let mut rules = draft.shape.rules().clone();
    rules.marks = all_marks(&rules, &draft.solution, rng);
    if recipe.kind.variant().has_cages() {
        rules = CageCutter::new(&draft.solution, recipe.target.likely_level()).recut(
            &rules,
            Cell::default(),
            rng,
        )?;
    }
    draft.shape = draft.shape.with_cages_and_marks(rules);
    // A minimal puzzle is dug out of one with the usual clues.
    let wanted_clues = wanted_clues.or_else(|| {
        choose_clue_count(&Recipe { clues: Clues::Usual, symmetry: Some(symmetry), ..*recipe }, rng)
    })?;
    draft.clues =
        recipe.clues.pattern().or_else(|| add_clues::anywhere(recipe.kind, symmetry, wanted_clues, rng))?;
    Some(Dig::new(draft, symmetry, Depth::Exactly(wanted_clues), CellSet::EMPTY, rng))
}

fn finish_repair(draft: Draft, wanted_clues: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    let mut draft = repair::repair(draft, context)?;
    if wanted_clues.is_none() {
        let dig = context.dig_to_minimal(draft);
        let is_minimal = context.spend_on(&dig) && dig.reached_depth();
        draft = is_minimal.then_some(dig.draft)?;
        if context.recipe.target != Target::ANY {
            draft = steer::steer(draft, Depth::Minimal, context)?;
        }
    }
    Some(Draft { shape: draft.shape.with_sorted_marks(), ..draft })
}

/// Takes the result of the first dig the rest of the way to the recipe. Returns `None` if the attempt fails.
pub(super) fn finish(dig: Dig, wanted_clues: Option<usize>, context: &mut AttemptContext) -> Option<Draft> {
    let recipe = context.recipe;
    if recipe.uses_repair() {
        return finish_repair(dig.draft, wanted_clues, context);
    }
    context.spend_on(&dig);
    if recipe.clues.pattern().is_some() && !recipe.kind.variant().has_cages() {
        return pattern::search(dig.draft, context);
    }
    if by_technique::applies_to(recipe) {
        return by_technique::search(&dig.draft.shape, wanted_clues, context);
    }
    let depth = match wanted_clues {
        Some(wanted_clues) => Depth::Exactly(clues_to_dig_to(recipe, wanted_clues)),
        None => Depth::Minimal,
    };
    let draft = match depth {
        Depth::Exactly(wanted_clues) if walk::applies_to(recipe) => {
            return walk::descend(dig.draft, wanted_clues, context);
        }
        _ if dig.reached_depth() => dig.draft,
        Depth::Exactly(wanted_clues) if redig::applies_to(recipe) => {
            redig::down_to(dig, wanted_clues, context)?
        }
        _ => return None,
    };
    if recipe.target == Target::ANY && !recipe.kind.variant().has_cages() && !requires_every_rule(recipe.kind)
    {
        return Some(draft);
    }
    let draft = steer::steer(draft, depth, context)?;
    match wanted_clues {
        Some(wanted_clues) if wanted_clues > draft.clues.len() => {
            add_clues::on_target(draft, wanted_clues, context)
        }
        _ => Some(draft),
    }
}
