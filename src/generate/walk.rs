//! Few clues on the classic 9x9 grid, where digging alone all but never gets.
//!
//! Take a clue out, find every other clue (any cell, any digit) that makes the puzzle unique again, and
//! drop whatever has become redundant. The puzzles met wait in a queue, the most promising first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::attempt::Bench;
use super::dig::{Depth, Dig, Draft};
use super::recipe::{Clues, Recipe, Target};
use super::steer;
use crate::solve::classic::completions;
use crate::sudoku::{CellSet, Grid, Kind, Orbit, Symmetry};

fn env(name: &str, default: usize) -> usize {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}
static P: std::sync::LazyLock<[usize; 6]> = std::sync::LazyLock::new(|| {
    [env("ROUND", 24), env("H", 0), env("W", 1000), env("STAM", 100000), env("AGE", 0), env("NOISE", 1)]
});

/// Whether walking is quicker than digging fresh grids until one comes down far enough.
pub(super) fn suits(recipe: &Recipe) -> bool {
    let digging_reaches = if recipe.chosen_symmetry() == Symmetry::None { 22 } else { 24 };
    recipe.kind == Kind::CLASSIC && matches!(recipe.clues, Clues::Exactly(clues) if clues < digging_reaches)
}

/// A puzzle that has been met, without one of its orbits.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    promise: Reverse<usize>,
    puzzle: usize,
    orbit: usize,
}

#[derive(Default)]
struct Walk {
    puzzles: Vec<Grid>,
    leads: BinaryHeap<Lead>,
    met: HashSet<Grid>,
    followed: HashSet<Grid>,
}

fn open_candidates(shape: &crate::sudoku::Shape, givens: &Grid, without: CellSet) -> usize {
    let empty = CellSet::all(9) - (givens.filled() - without);
    let mut free = [empty; 9];
    for (cell, digit) in givens.digits().filter(|(c, _)| !without.contains(*c)) {
        free[digit.index()] = free[digit.index()] - shape.peers(cell);
    }
    free.iter().map(|f| f.len()).sum()
}

impl Walk {
    fn meet(&mut self, draft: &Draft, bench: &mut Bench) {
        let (clues, givens) = (draft.clues.len(), draft.givens());
        let orbits: Vec<(usize, &Orbit)> = bench
            .symmetry
            .orbits(9)
            .iter()
            .enumerate()
            .filter(|(_, orbit)| orbit.is_in(draft.clues))
            .collect();
        let subs: Vec<Grid> = orbits.iter().map(|(_, o)| givens.keeping(draft.clues - o.set())).collect();
        let left = if P[1] >= 3 {
            crate::solve::classic::candidates_left(bench.backend.vectors(), &subs)
        } else {
            vec![]
        };
        for (i, &(orbit, o)) in orbits.iter().enumerate() {
            let h = match P[1] {
                0 => 0,
                1 => open_candidates(&draft.shape, &givens, CellSet::EMPTY),
                2 => open_candidates(&draft.shape, &givens, o.set()),
                3 => left[i],
                4 => left.iter().sum::<usize>() / left.len(),
                _ => (left[i] + left.iter().sum::<usize>() / left.len()) / 2,
            };
            let promise =
                (1 << 30) + (clues * P[2] + h + bench.dice.below(P[5])) * 1000 - self.puzzles.len() * P[4];
            self.leads.push(Lead { promise: Reverse(promise), puzzle: self.puzzles.len(), orbit });
        }
        self.puzzles.push(givens);
    }

    fn next_lead(&mut self, orbits: &[Orbit]) -> Option<(Grid, usize)> {
        loop {
            let Lead { puzzle, orbit, .. } = self.leads.pop()?;
            let mut grid = self.puzzles[puzzle].clone();
            orbits[orbit].cells().iter().for_each(|&cell| grid[cell] = None);
            if self.followed.insert(grid.clone()) {
                return Some((grid, orbits[orbit].len()));
            }
        }
    }
}

/// Walks from a dug puzzle to one with `goal` clues that meets the recipe's target.
pub(super) fn descend(start: Draft, goal: usize, bench: &mut Bench) -> Option<Draft> {
    let shape = start.shape.clone();
    let (mut walk, mut arrivals) = (Walk::default(), vec![start]);
    loop {
        for draft in arrivals {
            if draft.clues.len() == goal && (bench.recipe.target == Target::ANY || steer::hits(&draft, bench))
            {
                return Some(draft);
            }
            walk.meet(&draft, bench);
        }
        let leads: Vec<_> =
            std::iter::from_fn(|| walk.next_lead(bench.symmetry.orbits(9))).take(P[0]).collect();
        if leads.is_empty()
            || walk.followed.len() > P[3]
            || !bench.spend(leads.len() as u64 * 40 * bench.symmetry.order().pow(2) as u64)
        {
            return None;
        }
        let mut digs: Vec<Dig> = Vec::new();
        for found in completions(bench.backend.vectors(), bench.symmetry, &leads) {
            let clues = leads[found.source].0.filled() | found.orbit.set();
            let draft = Draft { shape: shape.clone(), solution: found.solution, clues };
            if walk.met.insert(draft.givens()) {
                digs.push(bench.dig(draft, Depth::Towards(goal), found.orbit.set()));
            }
        }
        bench.backend.judge(&mut digs);
        arrivals = digs.into_iter().map(|dig| dig.draft).collect();
    }
}
