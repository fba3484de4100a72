//! Runs a climb: finds the puzzles, replaces those of the wrong level, then those of the wrong effort, and
//! sorts them.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::efforts::{Tier, bands};
use super::levels::levels_along;
use super::progression::{Progression, clues_of};
use crate::base::{Phases, Result};
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::batch::{Batch, Proposal, PuzzleRequest, ReplacementJob};
use crate::puzzle::generate::search::replacement::{DesiredGrade, Graded, Replacement};
use crate::puzzle::grade::{Grade, Level};
use crate::puzzle::sudoku::Puzzle;

/// The number of a climb's phases: finding, testing the levels, replacing for levels, and replacing for
/// efforts.
pub(crate) const PHASES: usize = 4;

/// Once a level has been found at a clue count, the budget for further such puzzles is multiplied by this.
const LATER_FACTOR: u64 = 10;
/// A replacement may turn out to be a repeat, and is then tried again in the next round.
const ROUNDS_FOR_LEVELS: u64 = 3;
const ROUND_FOR_EFFORTS: u64 = ROUNDS_FOR_LEVELS;
const ROUND_FOR_OUTLIERS: u64 = ROUND_FOR_EFFORTS + 1;
const STARTS_FOR_OUTLIERS: usize = 6;

struct Climb<'a, 'b> {
    batch: &'a mut Batch<'b>,
    requests: &'a [PuzzleRequest],
    progressions: &'a [Progression<'a>],
    puzzles: Vec<Puzzle>,
    grades: Vec<Option<Grade>>,
    /// The puzzles that the book has already, which are neither replaced nor moved.
    kept: &'a [Option<Graded>],
}

impl Batch<'_> {
    /// Makes a puzzle for each request that has none in `kept`. In the sections for which `climbs` is true, the
    /// difficulty follows the clue counts. `phases` must be the batch's monitor, and is left in the last of the [`PHASES`].
    pub fn climb(
        &mut self,
        requests: &[PuzzleRequest],
        kept: &[Option<Graded>],
        climbs: impl Fn(usize) -> bool,
        phases: &Phases,
    ) -> Result<Vec<Graded>> {
        let open = Vec::from_iter(requests.iter().zip(kept).filter(|it| it.1.is_none()).map(|it| *it.0));
        let mut found = self.collect(&open, |_, puzzle| puzzle)?.into_iter();
        let puzzle =
            |kept: &Option<Graded>| kept.as_ref().map(|it| it.puzzle.clone()).or_else(|| found.next());
        let puzzles = kept.iter().filter_map(puzzle).collect();
        let grades = kept.iter().map(|kept| Some(kept.as_ref()?.grade)).collect();
        let progressions = &Progression::all(requests, climbs);
        let mut climb = Climb { batch: self, requests, progressions, puzzles, grades, kept };
        phases.advance();
        let levels = climb.levels_within_reach()?;
        phases.advance();
        climb.replace_for_levels(&levels)?;
        phases.advance();
        climb.replace_for_efforts()?;
        Ok(climb.sorted())
    }
}

impl Climb<'_, '_> {
    /// Returns the level for each puzzle. The first puzzle of each level and clue count serves as a test, and a
    /// progression drops any level that fails it. So a level that is out of reach costs little, however long
    /// the book.
    fn levels_within_reach(&mut self) -> Result<Vec<Option<Level>>> {
        let mut unreachable = vec![Vec::new(); self.progressions.len()];
        loop {
            let mut levels = vec![None; self.requests.len()];
            let mut trials = Vec::new();
            for (number, progression) in self.progressions.iter().enumerate() {
                let mut tried = HashSet::new();
                let along = levels_along(progression, &unreachable[number]).unwrap_or_default();
                for (place, level) in progression.places.clone().zip(along) {
                    if self.kept[place].is_some() {
                        continue;
                    }
                    levels[place] = Some(level);
                    if tried.insert((self.requests[place].recipe, level)) {
                        trials.push((number, place, level));
                    }
                }
            }
            let job = |&(_, place, level): &_| self.job(place, Some(self.desired_grade(place, level)), 0);
            let proposals = self.batch.propose(trials.iter().map(job).collect())?;
            let mut all_are_met = true;
            for (&(progression, _, level), proposal) in trials.iter().zip(&proposals) {
                if proposal.graded.grade.level() != level {
                    unreachable[progression].push(level);
                    all_are_met = false;
                }
            }
            if all_are_met {
                self.take(trials.iter().map(|&(_, place, _)| place), proposals);
                return Ok(levels);
            }
        }
    }

    /// Replaces the puzzles that have the wrong level, and grades those that may have any.
    fn replace_for_levels(&mut self, levels: &[Option<Level>]) -> Result<()> {
        for round in 0..ROUNDS_FOR_LEVELS {
            let is_met = |place: usize| {
                self.grades[place].is_some_and(|grade| levels[place].is_none_or(|it| it == grade.level()))
            };
            let patient =
                |desired: DesiredGrade| DesiredGrade { budget: desired.budget * LATER_FACTOR, ..desired };
            let desired =
                |place: usize| (place, levels[place].map(|level| patient(self.desired_grade(place, level))));
            let desired_grades = (0..levels.len()).filter(|&place| !is_met(place)).map(desired).collect();
            self.replace(desired_grades, round)?;
        }
        Ok(())
    }

    fn replace_for_efforts(&mut self) -> Result<()> {
        let mut desired_grades = Vec::new();
        let mut last_resorts = Vec::new();
        for progression in self.progressions {
            let tiers: Vec<(Tier, u32)> = progression.places.clone().map(|place| self.tier(place)).collect();
            let bands = bands(tiers.iter().copied());
            // With a single clue count and no level to follow, a puzzle that cannot reach the right effort at its
            // own level may take the commonest level instead.
            let takes_any_level = progression.has_one_count() && levels_along(progression, &[]).is_none();
            let commonest = bands.iter().max_by_key(|(_, band)| band.puzzles).filter(|_| takes_any_level);
            for (place, (tier, effort)) in progression.places.clone().zip(tiers) {
                let efforts = &bands[&tier].efforts;
                if efforts.contains(&effort) || self.kept[place].is_some() {
                    continue;
                }
                desired_grades.push((
                    place,
                    Some(DesiredGrade { efforts: efforts.clone(), ..self.desired_grade(place, tier.level) }),
                ));
                if let Some((common, band)) = commonest {
                    let desired = self.desired_grade(place, common.level);
                    let desired = DesiredGrade {
                        efforts: band.efforts.clone(),
                        starts: STARTS_FOR_OUTLIERS,
                        ..desired
                    };
                    last_resorts.push((place, efforts.clone(), desired));
                }
            }
        }
        self.replace(desired_grades, ROUND_FOR_EFFORTS)?;
        last_resorts.retain(|(place, efforts, _)| !efforts.contains(&self.grade(*place).effort));
        self.replace(
            last_resorts.into_iter().map(|(place, _, desired)| (place, Some(desired))).collect(),
            ROUND_FOR_OUTLIERS,
        )
    }

    /// Sorts each run of one clue count by itself, since every count must stay on its pages.
    fn sorted(self) -> Vec<Graded> {
        let grades: Vec<Grade> = (0..self.puzzles.len()).map(|place| self.grade(place)).collect();
        let mut all: Vec<Graded> =
            self.puzzles.into_iter().zip(grades).map(|(puzzle, grade)| Graded { puzzle, grade }).collect();
        for progression in self.progressions {
            let goes_by_level = !progression.has_one_count();
            let may_trade = |&a: &usize, &b: &usize| {
                self.requests[a].stream == self.requests[b].stream
                    && self.kept[a].is_none()
                    && self.kept[b].is_none()
            };
            for run in Vec::from_iter(progression.places.clone()).chunk_by(may_trade) {
                all[run[0]..][..run.len()].sort_by_key(|Graded { grade, .. }| {
                    (goes_by_level.then_some(grade.level()), grade.effort, grade.level())
                });
            }
        }
        all
    }

    fn grade(&self, place: usize) -> Grade {
        self.grades[place].unwrap_or_else(|| self.puzzles[place].grade())
    }

    fn tier(&self, place: usize) -> (Tier, u32) {
        let grade = self.grade(place);
        (Tier { level: grade.level(), clues: Reverse(clues_of(&self.requests[place].recipe)) }, grade.effort)
    }

    fn desired_grade(&self, place: usize, level: Level) -> DesiredGrade {
        let recipe = &self.requests[place].recipe;
        let budget = work::level_budget(recipe.kind, clues_of(recipe));
        DesiredGrade { level, efforts: DesiredGrade::ANY_EFFORT, starts: 1, budget }
    }

    fn job(&self, place: usize, desired: Option<DesiredGrade>, round: u64) -> ReplacementJob {
        let PuzzleRequest { recipe, stream, index, .. } = self.requests[place];
        let puzzle = self.puzzles[place].clone();
        (
            Replacement { puzzle, recipe, desired, seed: self.batch.seed, stream, index, round },
            self.grades[place],
        )
    }

    fn replace(&mut self, desired_grades: Vec<(usize, Option<DesiredGrade>)>, round: u64) -> Result<()> {
        let jobs =
            desired_grades.iter().map(|(place, desired)| self.job(*place, desired.clone(), round)).collect();
        let proposals = self.batch.propose(jobs)?;
        self.take(desired_grades.into_iter().map(|(place, _)| place), proposals);
        Ok(())
    }

    fn take(&mut self, places: impl Iterator<Item = usize>, proposals: Vec<Proposal>) {
        for (place, proposal) in places.zip(proposals) {
            if let Some(Graded { puzzle, grade }) = self.batch.accept(proposal) {
                (self.puzzles[place], self.grades[place]) = (puzzle, Some(grade));
            }
        }
    }
}
