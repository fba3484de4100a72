//! Walks from one classic 9x9 with few clues to the next, until one has the wanted clue count and target.
//!
//! A step removes an orbit of clues, finds every other orbit (any cells, any digits) that makes the puzzle
//! unique again, and drops the clues that have become redundant. The puzzles found wait in a queue, the most
//! promising first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::few_clues;
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Depth, Dig, Draft};
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::nearness::is_on_target;
use crate::puzzle::generate::request::recipe::{Clues, Recipe, Target};
use crate::puzzle::solve::classic::completions;
use crate::puzzle::sudoku::{CellSet, Grid, Kind, Orbit, Shape, Symmetry, Topology};

/// The number of leads that are followed at once. More would fill the SIMD lanes better, but follow worse
/// leads.
const LEADS_PER_ROUND: usize = 4;
/// After following this many leads, the search starts from a fresh grid.
const MAX_LEADS: usize = 4_000;
/// The fewest clues that digging fresh grids soon comes down to, without symmetry and with it.
const DUG_WITHOUT_SYMMETRY: usize = 23;
const DUG_WITH_SYMMETRY: usize = 24;
/// Leads that are equally good are ordered by a random number below this.
const RANDOM_RANKS: usize = 1_000;

/// Returns whether a walk is quicker than digging fresh grids until one has few enough clues.
pub(crate) fn applies_to(recipe: &Recipe) -> bool {
    match recipe.clues {
        Clues::Exactly(clues) if recipe.kind == Kind::CLASSIC && clues < DUG_WITH_SYMMETRY => {
            clues < DUG_WITHOUT_SYMMETRY || recipe.chosen_symmetry() != Symmetry::None
        }
        _ => false,
    }
}

/// A possible next step: a puzzle that has been found, with one of its orbits removed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// The number of clues, and then of the candidates that they leave. Fewer are better, since strong clues
    /// make others redundant.
    promise: Reverse<(usize, usize)>,
    /// This and `orbit` are indexes into the walk's puzzles and the symmetry's orbits.
    puzzle: usize,
    orbit: usize,
}

#[derive(Default)]
struct Walk {
    puzzles: Vec<Grid>,
    leads: BinaryHeap<Lead>,
    seen: HashSet<Grid>,
    followed: HashSet<Grid>,
}

/// Counts the candidates that these of the draft's clues do not rule out directly.
fn open_candidates(draft: &Draft, clues: CellSet) -> usize {
    let mut open = [CellSet::all(9) - clues; 9];
    for (cell, digit) in clues.iter().filter_map(|cell| Some((cell, draft.solution[cell]?))) {
        open[digit.index()] = open[digit.index()] - draft.shape.peers(cell);
    }
    open.iter().map(|cells| cells.len()).sum()
}

impl Walk {
    /// Adds a lead for each of the draft's orbits.
    fn add_leads(&mut self, draft: &Draft, wanted_clues: usize, context: &mut AttemptContext) {
        let clues = draft.clues.len();
        for (orbit, cells) in
            context.symmetry.orbits(Topology::NINE).iter().enumerate().filter(|(_, it)| it.is_in(draft.clues))
        {
            // At the wanted count only the level is still sought, and strong clues would keep it low.
            let weakness = if clues == wanted_clues {
                context.rng.below(RANDOM_RANKS)
            } else {
                open_candidates(draft, draft.clues - cells.set())
            };
            self.leads.push(Lead { promise: Reverse((clues, weakness)), puzzle: self.puzzles.len(), orbit });
        }
        self.puzzles.push(draft.givens());
    }

    /// Returns the best lead not yet followed: its grid, and the number of clues that it lacks.
    fn next_lead(&mut self, orbits: &[Orbit]) -> Option<(Grid, usize)> {
        loop {
            let Lead { puzzle, orbit, .. } = self.leads.pop()?;
            let mut grid = self.puzzles[puzzle].clone();
            for &cell in orbits[orbit].cells() {
                grid[cell] = None;
            }
            if self.followed.insert(grid.clone()) {
                return Some((grid, orbits[orbit].len()));
            }
        }
    }

    /// Returns the new puzzles that complete the leads, each dug as far towards `wanted_clues` as it goes.
    fn follow(
        &mut self,
        leads: &[(Grid, usize)],
        shape: &Shape,
        wanted_clues: usize,
        context: &mut AttemptContext,
    ) -> Vec<Draft> {
        let mut digs: Vec<Dig> = Vec::new();
        for found in completions(context.backend.vectors(), context.symmetry, leads) {
            let (lead, _) = &leads[found.source];
            let clues = lead.filled() | found.orbit.set();
            let draft = Draft { shape: shape.clone(), solution: found.solution, clues };
            if self.seen.insert(draft.givens()) {
                digs.push(context.dig(draft, Depth::Towards(wanted_clues), found.orbit.set()));
            }
        }
        context.backend.test_clues(&mut digs);
        digs.into_iter().map(|dig| dig.draft).collect()
    }
}

/// Turns a dug puzzle into one with `wanted_clues` clues that meets the recipe's target.
pub(crate) fn descend(start: Draft, wanted_clues: usize, context: &mut AttemptContext) -> Option<Draft> {
    let symmetry = context.symmetry;
    let start =
        if symmetry == Symmetry::None { few_clues::reduce(start, wanted_clues, context)? } else { start };
    let shape = start.shape.clone();
    let mut walk = Walk::default();
    let mut arrivals = vec![start];
    loop {
        for draft in arrivals {
            if draft.clues.len() == wanted_clues
                && (context.recipe.target == Target::ANY || is_on_target(&draft, context))
            {
                return Some(draft);
            }
            walk.add_leads(&draft, wanted_clues, context);
        }
        let leads: Vec<_> = std::iter::from_fn(|| walk.next_lead(symmetry.orbits(Topology::NINE)))
            .take(LEADS_PER_ROUND)
            .collect();
        if leads.is_empty()
            || walk.followed.len() > MAX_LEADS
            || !context.spend(work::of_completing(leads.len(), symmetry))
        {
            return None;
        }
        arrivals = walk.follow(&leads, &shape, wanted_clues, context);
    }
}
