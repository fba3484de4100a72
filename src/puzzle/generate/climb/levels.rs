//! Chooses a level for each puzzle of a progression.

use std::cmp::Reverse;

use super::progression::{Progression, clues_of};
use crate::puzzle::generate::request::limits::{self, usual_levels};
use crate::puzzle::generate::request::recipe::{Recipe, Target};
use crate::puzzle::generate::strategies::walk;
use crate::puzzle::grade::Level;

/// Returns a level's relative share of a progression. Hard and expert get less, since such a puzzle takes ten
/// times as long to find as a medium one.
fn share(level: Level) -> usize {
    if level < Level::Hard { 7 } else { 2 }
}

/// Returns a level for each puzzle, avoiding the `unreachable` ones. Returns `None` if the user chose the
/// level, or if the clue counts give nothing to follow.
pub(super) fn levels_along(progression: &Progression, unreachable: &[Level]) -> Option<Vec<Level>> {
    let recipe_at = |place: usize| &progression.requests[place].recipe;
    if recipe_at(0).target.likely_level().is_some() {
        return None;
    } else if progression.has_one_count() {
        return walk::applies_to(recipe_at(0)).then(|| natural_mix(progression, unreachable))?;
    }
    let mut places: Vec<usize> = (0..progression.requests.len()).collect();
    places.sort_by_key(|&place| Reverse(clues_of(recipe_at(place))));
    let ranked: Vec<&Recipe> = places.iter().map(|&place| recipe_at(place)).collect();
    let mut by_rank = assign_levels(&ranked, unreachable)?;
    if progression.ever_gains_clues() {
        // The puzzles of one count are sorted easiest first. With two levels they would run against a plan
        // whose counts rise, so each count gets a single level.
        let mut first = 0;
        for alike in ranked.chunk_by(|a, b| clues_of(a) == clues_of(b)) {
            // The higher levels have the smaller shares, so the median would skip them.
            let upper_quartile = by_rank[first + 3 * alike.len() / 4];
            by_rank[first..first + alike.len()].fill(upper_quartile);
            first += alike.len();
        }
    }
    let mut levels = by_rank.clone();
    for (place, level) in places.into_iter().zip(by_rank) {
        levels[place] = level;
    }
    Some(levels)
}

/// Returns the mix of levels that digging gives with the fewest clues that it reaches. The search for still
/// fewer clues favours easy puzzles, so without this a book of 22 clues would be easier than one of 23.
fn natural_mix(progression: &Progression, unreachable: &[Level]) -> Option<Vec<Level>> {
    const SHARES: [(Level, usize); 4] =
        [(Level::Medium, 5), (Level::Hard, 1), (Level::Expert, 2), (Level::Diabolical, 2)];
    let recipe = &progression.requests[0].recipe;
    let possible =
        SHARES.into_iter().filter(|(level, _)| !unreachable.contains(level) && can_have(recipe, *level));
    let mix: Vec<Level> = possible.flat_map(|(level, share)| std::iter::repeat_n(level, share)).collect();
    let total = progression.requests.len();
    (0..total).map(|place| mix.get((2 * place + 1) * mix.len() / (2 * total)).copied()).collect()
}

fn can_have(recipe: &Recipe, level: Level) -> bool {
    let recipe = Recipe { target: Target { level: Some(level), ..recipe.target }, ..*recipe };
    limits::suits_level(recipe.kind, level, clues_of(&recipe)) && recipe.check().is_ok()
}

/// Returns a level for each recipe. The recipes must be sorted from most clues to fewest.
fn assign_levels(ranked: &[&Recipe], unreachable: &[Level]) -> Option<Vec<Level>> {
    let total = ranked.len();
    let easy_end =
        ranked.iter().take_while(|recipe| limits::suits_easy(recipe.kind, clues_of(recipe))).count();
    let mut ladder: Vec<(Level, usize)> = usual_levels(ranked[0].kind)
        .into_iter()
        .filter(|level| !unreachable.contains(level))
        .map(|level| (level, earliest_rank(level, ranked)))
        .filter(|&(_, earliest)| earliest < total)
        .collect();
    if easy_end == 0 && ladder.len() > 1 {
        ladder.retain(|&(level, _)| level != Level::Easy);
    }
    if ladder.first()?.1 > 0 {
        return None;
    }
    let mut levels = Vec::with_capacity(total);
    for (rung, &(level, _)) in ladder.iter().enumerate() {
        let left = total - levels.len();
        let above = &ladder[rung + 1..];
        let shares = share(level) + above.iter().map(|&(level, _)| share(level)).sum::<usize>();
        let fair = (left * share(level) + shares / 2) / shares;
        // Even a short progression leaves a place for each higher level.
        let mut end = levels.len() + fair.min(left.saturating_sub(above.len())).max(1);
        if let Some(&(_, earliest)) = above.first() {
            end = if level == Level::Easy { end.min(easy_end) } else { end }.max(earliest);
        }
        levels.resize(end.min(total), level);
    }
    Some(levels)
}

/// Returns the first rank from which all the remaining recipes can have this level, so that the level never has
/// to drop again.
fn earliest_rank(level: Level, ranked: &[&Recipe]) -> usize {
    let tail = ranked.chunk_by(|a, b| a == b).rev().take_while(|alike| can_have(alike[0], level));
    ranked.len() - tail.map(<[_]>::len).sum::<usize>()
}
