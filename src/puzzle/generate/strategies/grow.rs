//! Builds a classic 9x9 around a planted subset or fish, for techniques that digging meets too seldom.
//!
//! It starts from the clues that the pattern requires. Among the clues that leave the pattern intact, it adds
//! those that make the pattern's eliminations matter most. When none is left to add, it takes a few back. Once
//! the eliminations leave no *doubt* (no surplus candidates after simple steps), the puzzle has one solution,
//! which singles, pointing and claiming cannot find without the pattern.

use super::planted::{Cells, IndexedSolution, PatternSize, PlantedPattern};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::nearness::is_on_target;
use crate::puzzle::generate::layouts::fill;
use crate::puzzle::solve::classic::Reach;
use crate::puzzle::sudoku::{Orbit, Shape, Topology};

/// The number of patterns that are tried in each solution, to choose one from.
const PATTERNS_PER_GRID: usize = 12;
/// After taking clues back this many times without a gain, the search starts from a fresh grid.
const MAX_FAILED_TRIES: usize = 8;
const ORBITS_TAKEN_BACK: usize = 4;
/// A random number of candidates up to this is added to what a clue is worth.
const NOISE: usize = 5;

/// Returns a draft on target, with any number of clues, or `None` once the budget is used up.
pub(super) fn grow(size: PatternSize, shape: &Shape, context: &mut AttemptContext) -> Option<Draft> {
    while context.spend(work::PLANTING) {
        let Some(solution) = fill::fill(shape, &mut context.rng) else { continue };
        let mut draft = Draft { shape: shape.clone(), solution, clues: shape.cells() };
        let Some(pattern) = best_pattern(size, &draft, context) else { continue };
        draft.clues = pattern.required_clues.resized();
        if let Some(draft) = (Growth { pattern, draft, added: Vec::new(), context }).finish() {
            return Some(draft);
        }
    }
    None
}

fn cells_of(orbit: &Orbit) -> Cells {
    orbit.cells().iter().copied().collect()
}

/// Plants several patterns, and returns the one that requires the fewest clues, since it leaves the most
/// freedom.
fn best_pattern(size: PatternSize, draft: &Draft, context: &mut AttemptContext) -> Option<PlantedPattern> {
    let indexed = IndexedSolution::new(&draft.shape, &draft.solution);
    let orbits = Vec::from_iter(context.symmetry.orbits(Topology::NINE).iter().map(cells_of));
    let whole =
        |cells: Cells| orbits.iter().filter(|it| it.intersects(cells)).fold(cells, |all, &it| all | it);
    let mut patterns = Vec::from_iter(
        (0..PATTERNS_PER_GRID).filter_map(|_| PlantedPattern::draw(size, &indexed, &mut context.rng)),
    );
    patterns.iter_mut().for_each(|pattern| pattern.required_clues = whole(pattern.required_clues));
    patterns.retain(|pattern| !pattern.required_clues.intersects(pattern.cells));
    let grids = Vec::from_iter(
        patterns.iter().map(|pattern| draft.solution.keeping(pattern.required_clues.resized())),
    );
    let reaches = Reach::of_all(context.backend.vectors(), &grids);
    let standing = patterns
        .into_iter()
        .zip(reaches)
        .filter(|(pattern, reach)| reach.is_some_and(|it| pattern.is_intact_in(&it)));
    standing.map(|(pattern, _)| pattern).min_by_key(|pattern| pattern.required_clues.len())
}

struct Growth<'a, 'b> {
    pattern: PlantedPattern,
    draft: Draft,
    added: Vec<Orbit>,
    context: &'a mut AttemptContext<'b>,
}

/// How far simple steps get before the pattern's eliminations, and after them.
#[derive(Clone, Copy)]
struct Prospect {
    before: Reach,
    after: Reach,
}

impl Growth<'_, '_> {
    fn finish(mut self) -> Option<Draft> {
        let (mut min_doubt, mut best) = (usize::MAX, Vec::new());
        let mut tries_left = MAX_FAILED_TRIES;
        loop {
            match self.add_clues()? {
                0 if is_on_target(&self.draft, self.context) => return Some(self.draft),
                // An easier technique solves it too, which a few other clues may change.
                0 => {}
                doubt if doubt <= min_doubt => {
                    tries_left = if doubt < min_doubt { MAX_FAILED_TRIES } else { tries_left };
                    (min_doubt, best) = (doubt, self.added.clone());
                }
                _ => {}
            }
            tries_left = tries_left.checked_sub(1)?;
            self.added.clone_from(&best);
            self.context.rng.shuffle(&mut self.added);
            self.added.truncate(best.len().saturating_sub(ORBITS_TAKEN_BACK));
            self.draft.clues =
                self.added.iter().fold(self.pattern.required_clues.resized(), |all, it| all | it.set());
        }
    }

    /// Adds clues until no doubt is left, or until any further one would break the pattern. Returns the doubt
    /// that is left after the pattern's eliminations.
    fn add_clues(&mut self) -> Option<usize> {
        let before = Reach::of_all(self.context.backend.vectors(), &[self.draft.givens()]).pop()??;
        let mut now = Prospect { before, after: before.without(self.pattern.eliminations()) };
        let mut open = self.context.symmetry.orbits(Topology::NINE).to_vec();
        open.retain(|orbit| !cells_of(orbit).intersects(self.pattern.cells));
        while now.after.doubt() > 0 {
            let unsolved = now.before.unsolved().resized();
            open.retain(|orbit| cells_of(orbit).intersects(unsolved));
            self.context.spend(work::GROWING).then_some(())?;
            let prospects = self.prospects(now, &mut open);
            let worth = |(_, it): &(&Orbit, Prospect)| match it.after.doubt() {
                0 => usize::MAX,
                doubt => it.before.doubt().saturating_sub(doubt) + self.context.rng.below(NOISE),
            };
            let Some((&orbit, prospect)) = open.iter().zip(prospects).max_by_key(worth) else { break };
            now = prospect;
            self.added.push(orbit);
            self.draft.clues |= orbit.set();
        }
        Some(now.after.doubt())
    }

    /// Returns the prospect of adding each of the `open` orbits. An orbit that breaks the pattern would do so
    /// later too, so it is removed from `open`.
    fn prospects(&self, now: Prospect, open: &mut Vec<Orbit>) -> Vec<Prospect> {
        let (vectors, solution) = (self.context.backend.vectors(), &self.draft.solution);
        let reaches = open.iter().zip(now.before.with_each_orbit(vectors, solution, open));
        let standing = reaches
            .filter_map(|(&orbit, reach)| Some((orbit, reach.filter(|it| self.pattern.is_intact_in(it))?)));
        let befores: Vec<Reach>;
        (*open, befores) = standing.unzip();
        let afters = now.after.with_each_orbit(vectors, solution, open);
        befores
            .into_iter()
            .zip(afters)
            .map(|(before, after)| Prospect { before, after: after.unwrap_or(before) })
            .collect()
    }
}
