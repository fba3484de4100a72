//! Defines a draft, and digs it: removes clues in random order, as long as the puzzle keeps one solution.
//!
//! A [`Dig`] does not call the solver. It proposes removals through [`Removals`], so that the solver can work
//! on many digs at once.

use super::rng::SeededRng;
use crate::puzzle::solve::{Removals, Verdict};
use crate::puzzle::sudoku::{Cell, CellSet, Grid, Orbit, Shape, Symmetry};

/// A puzzle in the making: a solution, and the cells that are to be its clues.
#[derive(Clone)]
pub(crate) struct Draft {
    pub shape: Shape,
    pub solution: Grid,
    pub clues: CellSet,
}

impl Draft {
    pub fn givens(&self) -> Grid {
        self.solution.keeping(self.clues)
    }

    /// Returns the orbits that are not clues.
    pub fn empty_orbits(&self, symmetry: Symmetry) -> Vec<Orbit> {
        symmetry
            .orbits(self.shape.topology())
            .iter()
            .copied()
            .filter(|orbit| !orbit.is_in(self.clues))
            .collect()
    }
}

/// How far to dig.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Dig to this many clues, and give up as soon as that is out of reach.
    Exactly(usize),
    /// Dig as near to this many clues as possible.
    Towards(usize),
    /// Dig until no orbit can be removed.
    Minimal,
}

/// The state of one pass over a draft, which tries to remove each orbit of clues once.
pub(crate) struct Dig {
    pub draft: Draft,
    /// The number of the draft's clues.
    pub count: usize,
    /// The number of guesses that the general solver has made, which count as work.
    pub guesses: u64,
    /// Whether a clue was kept only because the solver reached its bound.
    is_undecided: bool,
    depth: Depth,
    /// The length of every orbit that has more than one cell.
    orbit_len: usize,
    /// The orbits that are still to be tried. The next one is the last.
    waiting: Vec<Orbit>,
    /// The number of cells in `waiting`. The next field counts those that are orbits by themselves.
    waiting_cells: usize,
    waiting_lone_cells: usize,
    /// The orbit that is being removed. `lifted` counts its cells that are already out.
    trial: Orbit,
    lifted: usize,
    /// A bit for each of the first 64 houses, which is set if the house may have an empty cell.
    opened_houses: u64,
}

impl Dig {
    /// Prepares to remove the draft's orbits in random order. Those in `last` are tried after all others.
    pub fn new(draft: Draft, symmetry: Symmetry, depth: Depth, last: CellSet, rng: &mut SeededRng) -> Self {
        let mut waiting = symmetry.orbits(draft.shape.topology()).to_vec();
        let count = draft.clues.len();
        let orbit_len = symmetry.order();
        let is_full = count == draft.shape.rules().kind.cell_count();
        if !is_full {
            waiting.retain(|orbit| orbit.is_in(draft.clues));
        }
        rng.shuffle(&mut waiting);
        if !last.is_empty() {
            waiting.sort_by_key(|orbit| !orbit.is_in(last));
        }
        // If the wanted count needs the removal of a one-cell orbit, try one first, while removals still
        // succeed.
        if let Depth::Exactly(wanted_clues) | Depth::Towards(wanted_clues) = depth
            && !count.saturating_sub(wanted_clues).is_multiple_of(orbit_len)
            && let Some(lone) = waiting.iter().rposition(|orbit| orbit.len() == 1)
        {
            waiting[lone..].rotate_left(1);
        }
        Self {
            draft,
            count,
            guesses: 0,
            is_undecided: false,
            depth,
            orbit_len,
            waiting_cells: count,
            waiting_lone_cells: if orbit_len == 1 {
                count
            } else {
                waiting.iter().filter(|orbit| orbit.len() == 1).count()
            },
            waiting,
            trial: Orbit::default(),
            lifted: 0,
            opened_houses: if is_full { 0 } else { u64::MAX },
        }
    }

    pub fn reached_depth(&self) -> bool {
        match self.depth {
            Depth::Exactly(wanted_clues) | Depth::Towards(wanted_clues) => self.count == wanted_clues,
            Depth::Minimal => !self.is_undecided,
        }
    }

    /// Returns the next orbit whose removal leaves the wanted count within reach.
    #[inline]
    fn next_orbit(&mut self) -> Option<Orbit> {
        loop {
            let excess = match self.depth {
                Depth::Exactly(wanted_clues) if self.count > wanted_clues + self.waiting_cells => {
                    return None;
                }
                Depth::Exactly(wanted_clues) | Depth::Towards(wanted_clues) if self.count <= wanted_clues => {
                    return None;
                }
                Depth::Exactly(wanted_clues) | Depth::Towards(wanted_clues) => self.count - wanted_clues,
                Depth::Minimal => return self.waiting.pop(),
            };
            let orbit = self.waiting.pop()?;
            self.waiting_cells -= orbit.len();
            self.waiting_lone_cells -= usize::from(orbit.len() == 1);
            if orbit.len() <= excess
                && can_add_up_to(excess - orbit.len(), self.orbit_len, self.waiting_lone_cells)
            {
                return Some(orbit);
            }
        }
    }
}

/// Returns whether whole orbits of `orbit_len` cells, and up to `lone_cells` single cells, can add up to
/// `cells`. `orbit_len` must be a power of two.
pub(crate) fn can_add_up_to(cells: usize, orbit_len: usize, lone_cells: usize) -> bool {
    cells & (orbit_len - 1) <= lone_cells
}

impl Removals for Dig {
    fn shape(&self) -> &Shape {
        &self.draft.shape
    }

    fn solution(&self) -> &Grid {
        &self.draft.solution
    }

    fn clues(&self) -> CellSet {
        self.draft.clues
    }

    #[inline(always)]
    fn remove_next(&mut self) -> Option<Cell> {
        loop {
            if self.lifted == self.trial.len() {
                self.trial = self.next_orbit()?;
                self.lifted = 0;
            }
            let cell = self.trial.cells()[self.lifted];
            self.lifted += 1;
            self.count -= 1;
            self.draft.clues.remove(cell);
            // A full house can always lose one clue, so the solver need not be asked.
            let houses = self.draft.shape.houses_of(cell).low_bits();
            if houses & !self.opened_houses == 0 {
                return Some(cell);
            }
            self.opened_houses |= houses;
        }
    }

    #[inline]
    fn record_verdict(&mut self, verdict: Verdict, guesses: u32) {
        self.guesses += u64::from(guesses);
        if verdict != Verdict::Redundant {
            for &cell in self.trial.cells() {
                self.draft.clues.insert(cell);
            }
            self.count += self.lifted;
            self.lifted = self.trial.len();
            if verdict == Verdict::Undecided {
                // Further removals would only be harder for the solver.
                self.is_undecided = true;
                self.waiting.clear();
            }
        }
    }
}
