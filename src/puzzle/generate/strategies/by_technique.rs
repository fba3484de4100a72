//! Searches for a classic 9x9 whose hardest step is a given technique.
//!
//! Far more puzzles use a technique than can be finished with it. So the search has three stages:
//!
//! 1. Dig until a draft uses the technique at all. For the rarest techniques, `grow.rs` does this stage and the next.
//! 2. Add clues where the grader is stuck, as long as the technique stays needed, until the draft is solved.
//! 3. Remove clues down to the wanted number. That hardly ever makes the technique unnecessary, so each
//!    removal only has to leave the draft solvable.

use super::grow::grow;
use super::planted::PatternSize;
use super::{add_clues, redig, walk};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Depth, Draft};
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::nearness::is_on_target;
use crate::puzzle::generate::difficulty::singles::{head_start, is_solved_by_singles};
use crate::puzzle::generate::layouts::fill;
use crate::puzzle::generate::request::recipe::{Clues, Recipe};
use crate::puzzle::grade::{self, Technique};
use crate::puzzle::solve::Solutions;
use crate::puzzle::solve::classic::Reach;
use crate::puzzle::sudoku::{CellSet, Kind, Shape, Topology};

/// Together, these two give enough digs to keep the SIMD lanes busy.
const GRIDS_PER_ROUND: usize = 8;
const DIGS_PER_GRID: usize = 4;
/// The number of rounds of exchanging clues, for a draft that has too many and can lose none.
const TRADES: usize = 8;

pub(crate) fn applies_to(recipe: &Recipe) -> bool {
    let Some(technique) = recipe.target.technique.filter(|_| recipe.kind == Kind::CLASSIC) else {
        return false;
    };
    match recipe.clues {
        Clues::At(_) => false,
        Clues::Minimal => PatternSize::of(technique, recipe.chosen_symmetry()).is_some(),
        _ => {
            !walk::applies_to(recipe)
                && (Technique::DirectPointing..=Technique::DynamicPlus).contains(&technique)
        }
    }
}

/// Searches until it has a draft on target, or the budget is used up. With no `wanted_clues`, the draft is
/// minimal.
pub(crate) fn search(
    shape: &Shape,
    wanted_clues: Option<usize>,
    context: &mut AttemptContext,
) -> Option<Draft> {
    let mut search = TechniqueSearch { shape, technique: context.recipe.target.technique?, context };
    loop {
        let draft = match PatternSize::of(search.technique, search.context.symmetry) {
            Some(size) => grow(size, shape, search.context)?,
            None => search.find_by_digging()?,
        };
        let settled = match wanted_clues {
            Some(wanted_clues) => search.adjust_clue_count(draft, wanted_clues),
            None => search.minimal(draft),
        };
        if settled.is_some() {
            return settled;
        }
    }
}

/// How far a draft that uses the technique is from the target.
#[derive(Clone, Copy)]
struct Shortfall {
    unsolved: CellSet,
    /// The number of steps whose techniques are not yet taught.
    untaught: usize,
}

impl Shortfall {
    fn size(&self) -> (usize, usize) {
        (self.unsolved.len(), self.untaught)
    }
}

struct TechniqueSearch<'a, 'b> {
    shape: &'a Shape,
    technique: Technique,
    context: &'a mut AttemptContext<'b>,
}

impl TechniqueSearch<'_, '_> {
    /// Returns a draft on target, with any number of clues, or `None` once the budget is used up.
    fn find_by_digging(&mut self) -> Option<Draft> {
        loop {
            let drafts = self.dig_fresh_grids()?;
            for (draft, unsolved) in self.drop_too_easy(drafts) {
                if let Some(shortfall) = self.shortfall(&draft, unsolved)
                    && let Some(draft) = self.add_clues_until_on_target(draft, shortfall)
                {
                    return Some(draft);
                }
            }
        }
    }

    fn dig_fresh_grids(&mut self) -> Option<Vec<Draft>> {
        let (shape, context) = (self.shape, &mut *self.context);
        let mut digs = Vec::with_capacity(GRIDS_PER_ROUND * DIGS_PER_GRID);
        for _ in 0..GRIDS_PER_ROUND {
            let Some(solution) = fill::fill(shape, &mut context.rng) else { continue };
            let full = Draft { shape: shape.clone(), solution, clues: shape.cells() };
            digs.extend(
                (0..DIGS_PER_GRID).map(|_| context.dig(full.clone(), Depth::Minimal, CellSet::EMPTY)),
            );
        }
        context.backend.test_clues(&mut digs);
        let is_allowed =
            context.spend(work::ROUND_OF_CHANGES) && digs.iter().all(|dig| context.spend_on(dig));
        is_allowed.then(|| digs.into_iter().map(|dig| dig.draft).collect())
    }

    /// Drops the drafts that a quick solver finishes, to save grading them. Returns the others with their
    /// unsolved cells.
    fn drop_too_easy(&self, mut drafts: Vec<Draft>) -> Vec<(Draft, CellSet)> {
        let unsolved: Vec<CellSet> = if self.technique > Technique::Claiming {
            let grids = Vec::from_iter(drafts.iter().map(Draft::givens));
            let reaches = Reach::of_all(self.context.backend.vectors(), &grids);
            reaches.into_iter().map(|reach| reach.map_or(CellSet::EMPTY, |it| it.unsolved())).collect()
        } else {
            drafts.retain(|it| self.technique <= Technique::NakedSingle || !is_solved_by_singles(it));
            drafts.iter().map(|it| head_start(it).unsolved).collect()
        };
        drafts.into_iter().zip(unsolved).filter(|(_, unsolved)| !unsolved.is_empty()).collect()
    }

    /// Grades the draft. Returns `None` unless the technique is the hardest step that the grader takes.
    fn shortfall(&mut self, draft: &Draft, unsolved: CellSet) -> Option<Shortfall> {
        let mut shortfall = self.climb(draft, unsolved)?;
        if self.technique > Technique::Claiming && self.context.recipe.target.is_limited_to_taught() {
            // The steps that the quick solver took may be untaught too, so only a full grading can count them.
            shortfall.untaught = 0;
            if shortfall.unsolved.is_empty() {
                return self.climb(draft, head_start(draft).unsolved);
            }
        }
        Some(shortfall)
    }

    fn climb(&mut self, draft: &Draft, unsolved: CellSet) -> Option<Shortfall> {
        let target = self.context.recipe.target;
        let mut shortfall = Shortfall { unsolved, untaught: 0 };
        let position = draft.solution.keeping(self.shape.cells() - unsolved);
        let mut quarters = work::quarters_for_step(target.ceiling());
        let ascent = grade::solve_stepwise(self.shape, &position, target.ceiling(), |_, step| {
            quarters += work::quarters_for_step(step.rating);
            shortfall.untaught += usize::from(!target.topics.contains(step.technique.topic()));
            if let Some(placed) = step.placement {
                shortfall.unsolved.remove(placed.cell);
            }
            true
        });
        let is_allowed = self.context.spend(work::of_grading(self.shape, quarters));
        let (rating, hardest) = ascent.hardest?;
        (is_allowed && hardest == self.technique && target.ratings().contains(&rating)).then_some(shortfall)
    }

    /// Adds clues until the draft is on target. An orbit that has once made the technique unnecessary is not
    /// tried again.
    fn add_clues_until_on_target(&mut self, mut draft: Draft, mut shortfall: Shortfall) -> Option<Draft> {
        let mut spare = draft.empty_orbits(self.context.symmetry);
        self.context.rng.shuffle(&mut spare);
        while shortfall.size() != (0, 0) {
            let may_help =
                |cells: &CellSet| shortfall.unsolved.is_empty() || cells.intersects(shortfall.unsolved);
            let helpful = spare.iter().map(|orbit| orbit.set()).filter(may_help);
            let richer = helpful.map(|cells| Draft { clues: draft.clues | cells, ..draft.clone() });
            (draft, shortfall) =
                self.drop_too_easy(richer.collect()).into_iter().find_map(|(richer, unsolved)| {
                    let left = self.shortfall(&richer, unsolved);
                    if left.is_some_and(|left| left.size() >= shortfall.size()) {
                        return None;
                    }
                    spare.retain(|orbit| !orbit.is_in(richer.clues));
                    Some((richer, left?))
                })?;
        }
        Some(draft)
    }

    /// Brings a draft that is on target to `wanted_clues` clues, or to any usual number if the user named none.
    fn adjust_clue_count(&mut self, draft: Draft, wanted_clues: usize) -> Option<Draft> {
        let most = wanted_clues.max(*self.context.recipe.clue_counts()?.end());
        let mut draft = self.remove_clues(draft, wanted_clues);
        for _ in 0..TRADES {
            if draft.clues.len() <= most {
                break;
            }
            for dig in redig::variations(&draft, Depth::Towards(wanted_clues), self.context) {
                if dig.count <= draft.clues.len() && is_on_target(&dig.draft, self.context) {
                    draft = dig.draft;
                }
            }
        }
        if draft.clues.len() < wanted_clues {
            draft = add_clues::on_target(draft, wanted_clues, self.context)?;
        }
        (draft.clues.len() <= most && is_on_target(&draft, self.context)).then_some(draft)
    }

    fn minimal(&mut self, draft: Draft) -> Option<Draft> {
        let remove_clues = self.remove_clues(draft, 0);
        let dig = self.context.dig_to_minimal(remove_clues);
        (dig.reached_depth() && is_on_target(&dig.draft, self.context)).then_some(dig.draft)
    }

    /// Removes orbits while the draft stays on target, until it has no more than `wanted_clues` clues or none
    /// can go.
    fn remove_clues(&mut self, mut draft: Draft, wanted_clues: usize) -> Draft {
        let orbits =
            self.context.symmetry.orbits(Topology::NINE).iter().filter(|orbit| orbit.is_in(draft.clues));
        let mut untried = Vec::from_iter(orbits.map(|orbit| orbit.set()));
        self.context.rng.shuffle(&mut untried);
        while draft.clues.len() > wanted_clues {
            let grids =
                Vec::from_iter(untried.iter().map(|&cells| draft.solution.keeping(draft.clues - cells)));
            let answers =
                self.context.backend.solve_all(&Vec::from_iter(grids.iter().map(|grid| (self.shape, grid))));
            let spared =
                untried.into_iter().zip(answers).filter(|(_, answer)| matches!(answer, Solutions::One(_)));
            let mut spared = spared.map(|(cells, _)| cells);
            let without = |cells: CellSet| Draft { clues: draft.clues - cells, ..draft.clone() };
            let Some(poorer) = spared.by_ref().map(without).find(|it| is_on_target(it, self.context)) else {
                break;
            };
            untried = spared.collect();
            draft = poorer;
        }
        draft
    }
}
