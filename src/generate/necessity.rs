//! Whether a puzzle needs all that it shows: each of its rules, each chosen mark, and a samurai's other grids.
//!
//! A part is *idle* if the puzzle has one solution without it.

use super::draft::Draft;
use super::marks::{chosen_variants, is_chosen};
use super::work;
use crate::solve;
use crate::sudoku::{Cell, CellSet, Grid, Kind, Rules, Shape, Topology, Variant};

/// The kinds of release 1.0.0 are made as they were, whether or not their rule decides anything.
pub(super) fn is_asked_of(kind: Kind) -> bool {
    kind.variant().only().is_none_or(|variant| variant > Variant::Killer)
}

/// Puts questions to the solver, and adds up their work.
pub(super) struct Examiner {
    /// A part that is not shown to be needed within so many guesses counts as idle.
    guess_limit: u32,
    pub work: u64,
}

impl Examiner {
    pub const HASTY: Self = Self { guess_limit: 1_000, work: 0 };
    /// For the gate, which may meet the same question in another order.
    pub const PATIENT: Self = Self { guess_limit: 100_000, work: 0 };

    fn has_several_solutions(&mut self, shape: &Shape, solution: &Grid, clues: CellSet) -> bool {
        let (answer, guesses) = solve::second_solution(shape, solution, clues, self.guess_limit);
        self.work += work::of_solving(shape, guesses);
        answer == Some(true)
    }

    /// Whether the mark at this place among the draft's is a chosen one, and idle.
    pub fn is_idle_mark(&mut self, draft: &Draft, place: usize) -> bool {
        let rules = draft.shape.rules();
        if !chosen_variants(rules.kind).any(|variant| variant.marks().contains(&rules.marks[place].kind)) {
            return false;
        }
        let mut fewer = rules.clone();
        fewer.marks.remove(place);
        !self.has_several_solutions(&draft.shape.remarked(fewer), &draft.solution, draft.clues)
    }

    /// How many of the rules are idle, with each grid of a samurai that can be solved alone.
    pub fn idle_rules(&mut self, draft: &Draft) -> usize {
        let rules = draft.shape.rules();
        let mut idle = 0;
        for variant in rules.kind.variant().iter() {
            idle += match variant {
                Variant::Samurai => self.independent_grids(draft),
                // Its regions stand in place of the boxes, so there is no puzzle without them.
                Variant::Jigsaw => 0,
                // Its marks are examined one by one.
                _ if is_chosen(variant) => {
                    usize::from(rules.marks.iter().all(|it| !variant.marks().contains(&it.kind)))
                }
                _ => {
                    let shape = Shape::new(without(rules, variant));
                    usize::from(!self.has_several_solutions(&shape, &draft.solution, draft.clues))
                }
            };
        }
        idle
    }

    pub fn idle_parts(&mut self, draft: &Draft) -> usize {
        let places = 0..draft.shape.rules().marks.len();
        self.idle_rules(draft) + places.filter(|&place| self.is_idle_mark(draft, place)).count()
    }

    fn independent_grids(&mut self, draft: &Draft) -> usize {
        let alone = Shape::plain(draft.shape.rules().kind.without(Variant::Samurai));
        let is_independent = |&&corner: &&(usize, usize)| {
            let cells = || Topology::Samurai.grid_at(corner);
            let solution: Grid = cells().map(|cell| draft.solution[cell]).collect();
            let clues = cells().enumerate().filter(|&(_, cell)| draft.clues.contains(cell));
            !self.has_several_solutions(&alone, &solution, clues.map(|(nth, _)| Cell::at(nth)).collect())
        };
        Topology::Samurai.corners().iter().filter(is_independent).count()
    }
}

fn without(rules: &Rules, variant: Variant) -> Rules {
    let mut rules = Rules { kind: rules.kind.without(variant), ..rules.clone() };
    rules.marks.retain(|mark| !variant.marks().contains(&mark.kind));
    if variant == Variant::Killer {
        rules.cages.clear();
    }
    rules
}
