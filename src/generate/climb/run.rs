//! A climb from first to last: find, trade for levels, trade for efforts, and sort.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::efforts::{Step, bands};
use super::levels::levels_along;
use super::slope::{Slope, clues_of};
use crate::error::Result;
use crate::generate::batch::{Batch, Offer, PuzzleRequest, Wish};
use crate::generate::refit::{Aim, Graded, Refit};
use crate::generate::work;
use crate::grade::{Grade, Level};
use crate::monitor::Phases;
use crate::sudoku::Puzzle;

/// Finding, trying the levels, trading for them, and trading for efforts.
pub(crate) const PHASES: usize = 4;

/// Once a level has been found at a clue count, its other puzzles there may take so many times longer.
const LATER_FACTOR: u64 = 10;
/// A trade may end in a repeat, and is then made again.
const ROUNDS_FOR_LEVELS: u64 = 3;
const ROUND_FOR_EFFORTS: u64 = ROUNDS_FOR_LEVELS;
const ROUND_FOR_STRAYS: u64 = ROUND_FOR_EFFORTS + 1;
const STARTS_FOR_A_STRAY: usize = 6;

struct Climb<'a, 'b> {
    batch: &'a mut Batch<'b>,
    requests: &'a [PuzzleRequest],
    slopes: &'a [Slope<'a>],
    puzzles: Vec<Puzzle>,
    grades: Vec<Option<Grade>>,
}

impl Batch<'_> {
    /// Meets the requests, in such a way that the streams for which `climbs` holds follow their clue counts.
    /// `phases` is the batch's monitor, and is left in the last of the [`PHASES`].
    pub fn climb(
        &mut self,
        requests: &[PuzzleRequest],
        climbs: impl Fn(u64) -> bool,
        phases: &Phases,
    ) -> Result<Vec<Graded>> {
        let mut puzzles = Vec::with_capacity(requests.len());
        let keep = |block| {
            puzzles.extend(block);
            Ok(())
        };
        self.run(requests.iter().copied(), requests.len(), |_, puzzle| puzzle, keep)?;
        let slopes = &Slope::all(requests, climbs);
        let mut climb = Climb { batch: self, requests, slopes, puzzles, grades: vec![None; requests.len()] };
        phases.advance();
        let levels = climb.levels_within_reach()?;
        phases.advance();
        climb.trade_for_levels(&levels)?;
        phases.advance();
        climb.trade_for_efforts()?;
        Ok(climb.sorted())
    }
}

impl Climb<'_, '_> {
    /// The level for each place. The first puzzle of each level and count is a trial, and a slope does without
    /// a level that fails one. So a level that is out of reach costs little, however long the book.
    fn levels_within_reach(&mut self) -> Result<Vec<Option<Level>>> {
        let mut barred = vec![Vec::new(); self.slopes.len()];
        loop {
            let mut levels = vec![None; self.requests.len()];
            let mut trials = Vec::new();
            for (number, slope) in self.slopes.iter().enumerate() {
                let mut tried = HashSet::new();
                let along = levels_along(slope, &barred[number]).unwrap_or_default();
                for (place, level) in slope.places.clone().zip(along) {
                    levels[place] = Some(level);
                    if tried.insert((self.requests[place].recipe, level)) {
                        trials.push((number, place, level));
                    }
                }
            }
            let wish = |&(_, place, level): &_| self.wish(place, Some(self.aim(place, level)), 0);
            let offers = self.batch.offers(trials.iter().map(wish).collect())?;
            let mut all_are_met = true;
            for (&(slope, _, level), offer) in trials.iter().zip(&offers) {
                if offer.graded.grade.level() != level {
                    barred[slope].push(level);
                    all_are_met = false;
                }
            }
            if all_are_met {
                self.take(trials.iter().map(|&(_, place, _)| place), offers);
                return Ok(levels);
            }
        }
    }

    /// Also grades the puzzles that have no level to reach.
    fn trade_for_levels(&mut self, levels: &[Option<Level>]) -> Result<()> {
        for round in 0..ROUNDS_FOR_LEVELS {
            let is_met = |place: usize| {
                self.grades[place].is_some_and(|grade| levels[place].is_none_or(|it| it == grade.level()))
            };
            let patient = |aim: Aim| Aim { allowance: aim.allowance * LATER_FACTOR, ..aim };
            let aim = |place: usize| (place, levels[place].map(|level| patient(self.aim(place, level))));
            let aims = (0..levels.len()).filter(|&place| !is_met(place)).map(aim).collect();
            self.trade(aims, round)?;
        }
        Ok(())
    }

    fn trade_for_efforts(&mut self) -> Result<()> {
        let mut aims = Vec::new();
        let mut last_resorts = Vec::new();
        for slope in self.slopes {
            let steps: Vec<(Step, u32)> = slope.places.clone().map(|place| self.step(place)).collect();
            let bands = bands(steps.iter().copied());
            // With one count, any level will do for a puzzle that cannot be brought into line at its own.
            let takes_any_level = slope.has_one_count() && levels_along(slope, &[]).is_none();
            let commonest = bands.iter().max_by_key(|(_, band)| band.puzzles).filter(|_| takes_any_level);
            for (place, (step, effort)) in slope.places.clone().zip(steps) {
                let efforts = &bands[&step].efforts;
                if efforts.contains(&effort) {
                    continue;
                }
                aims.push((place, Some(Aim { efforts: efforts.clone(), ..self.aim(place, step.level) })));
                if let Some((common, band)) = commonest {
                    let aim = self.aim(place, common.level);
                    let aim = Aim { efforts: band.efforts.clone(), starts: STARTS_FOR_A_STRAY, ..aim };
                    last_resorts.push((place, efforts.clone(), aim));
                }
            }
        }
        self.trade(aims, ROUND_FOR_EFFORTS)?;
        last_resorts.retain(|(place, efforts, _)| !efforts.contains(&self.grade(*place).effort));
        self.trade(
            last_resorts.into_iter().map(|(place, _, aim)| (place, Some(aim))).collect(),
            ROUND_FOR_STRAYS,
        )
    }

    /// Each run of one clue count is sorted by itself, since the counts have their pages.
    fn sorted(self) -> Vec<Graded> {
        let grades: Vec<Grade> = (0..self.puzzles.len()).map(|place| self.grade(place)).collect();
        let mut all: Vec<Graded> =
            self.puzzles.into_iter().zip(grades).map(|(puzzle, grade)| Graded { puzzle, grade }).collect();
        for slope in self.slopes {
            let goes_by_level = !slope.has_one_count();
            let mut first = slope.places.start;
            for run in slope.requests.chunk_by(|a, b| (a.stream, a.recipe) == (b.stream, b.recipe)) {
                all[first..first + run.len()].sort_by_key(|Graded { grade, .. }| {
                    (goes_by_level.then_some(grade.level()), grade.effort, grade.level())
                });
                first += run.len();
            }
        }
        all
    }

    fn grade(&self, place: usize) -> Grade {
        self.grades[place].unwrap_or_else(|| self.puzzles[place].grade())
    }

    fn step(&self, place: usize) -> (Step, u32) {
        let grade = self.grade(place);
        (Step { level: grade.level(), clues: Reverse(clues_of(&self.requests[place].recipe)) }, grade.effort)
    }

    fn aim(&self, place: usize, level: Level) -> Aim {
        let recipe = &self.requests[place].recipe;
        let allowance = work::level_allowance(recipe.kind, clues_of(recipe));
        Aim { level, efforts: Aim::ANY_EFFORT, starts: 1, allowance }
    }

    fn wish(&self, place: usize, aim: Option<Aim>, round: u64) -> Wish {
        let PuzzleRequest { recipe, stream, index } = self.requests[place];
        let puzzle = self.puzzles[place].clone();
        (Refit { puzzle, recipe, aim, seed: self.batch.seed, stream, index, round }, self.grades[place])
    }

    fn trade(&mut self, aims: Vec<(usize, Option<Aim>)>, round: u64) -> Result<()> {
        let wishes = aims.iter().map(|(place, aim)| self.wish(*place, aim.clone(), round)).collect();
        let offers = self.batch.offers(wishes)?;
        self.take(aims.into_iter().map(|(place, _)| place), offers);
        Ok(())
    }

    fn take(&mut self, places: impl Iterator<Item = usize>, offers: Vec<Offer>) {
        for (place, offer) in places.zip(offers) {
            if let Some(Graded { puzzle, grade }) = self.batch.accept(offer) {
                (self.puzzles[place], self.grades[place]) = (puzzle, Some(grade));
            }
        }
    }
}
