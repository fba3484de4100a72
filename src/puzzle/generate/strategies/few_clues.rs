//! Finds a classic 9x9 with very few clues, which digging alone hardly ever reaches.
//!
//! The least useful clues are dropped until the wanted number is left, so the grid has many solutions. Then one
//! clue at a time is moved to where it leaves the least *doubt*, with some noise in the choice, until no doubt
//! is left. Doubt is the number of surplus candidates that simple steps leave. No move needs a search, so one
//! costs less than digging one puzzle.
//!
//! A grid that is met on the way is *promising* if it may have one solution: it has no doubt left or, if a hard
//! puzzle is wanted, only a little. Promising grids are passed to the solver.

use std::collections::HashSet;

use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::attempt::work;
use crate::puzzle::generate::difficulty::nearness::is_on_target;
use crate::puzzle::generate::difficulty::singles::BoxSingles;
use crate::puzzle::generate::request::recipe::Target;
use crate::puzzle::grade::{Level, Technique};
use crate::puzzle::solve::Solutions;
use crate::puzzle::solve::classic::Reach;
use crate::puzzle::sudoku::{Candidate, Cell, Grid, Shape};

// These were tuned on 17 clues. With much less noise the moves run in circles, and with much more they never
// settle.
const MAX_MOVES: usize = 2_000;
/// The number of clues that are compared for each move. The least useful one is moved.
const CONTENDERS: usize = 8;
/// The number of new places that are tried for that clue.
const PLACES_TRIED: usize = 32;
/// A random amount up to this is added to the doubt that each place would leave.
const NOISE: usize = 25;
/// A clue that has just moved stays put for this many moves.
const RESTING_MOVES: usize = 3;
/// Scores are finer than doubt by this factor, so that ties are rare.
const SCORE_PER_DOUBT: usize = 4;
/// With more doubt than this, a grid seldom has one solution.
const MAX_PROMISING_DOUBT: usize = 60;
/// This many grids fill the SIMD lanes.
const GRIDS_SOLVED_AT_ONCE: usize = 32;
/// With this many clues or fewer, a puzzle has too few neighbours for `walk.rs` to reach a target from it.
const MAX_ISOLATED_CLUES: usize = 18;

struct ClueMover<'a, 'b> {
    shape: Shape,
    grid: Grid,
    /// Whether to go on until a puzzle meets the target, instead of stopping at the first that is unique.
    is_persistent: bool,
    /// Whether the score also counts the doubt that hidden singles in boxes leave.
    wants_easy: bool,
    max_promising_doubt: usize,
    promising: Vec<Grid>,
    seen: HashSet<Grid>,
    context: &'a mut AttemptContext<'b>,
}

/// Turns a dug puzzle into one with `wanted_clues` clues, which may not meet the recipe's target yet.
pub(super) fn reduce(start: Draft, wanted_clues: usize, context: &mut AttemptContext) -> Option<Draft> {
    if start.clues.len() == wanted_clues {
        return Some(start);
    }
    let target = context.recipe.target;
    let wants_easy = target.likely_level() == Some(Level::Easy);
    let is_persistent = wants_easy
        || wanted_clues <= MAX_ISOLATED_CLUES
            && target != Target::ANY
            && target.likely_level() != Some(Level::Extreme);
    let wants_more_than_reach = is_persistent && *target.ratings().end() > Technique::Claiming.highest();
    let mut mover = ClueMover {
        grid: start.givens(),
        shape: start.shape,
        is_persistent,
        wants_easy,
        max_promising_doubt: if wants_more_than_reach { MAX_PROMISING_DOUBT } else { 0 },
        promising: Vec::new(),
        seen: HashSet::new(),
        context,
    };
    while mover.grid.clue_count() > wanted_clues {
        let (weakest, _) = mover.weakest(&Vec::from_iter(mover.grid.filled().iter()))?;
        mover.grid[weakest] = None;
    }
    mover.move_clues()
}

impl ClueMover<'_, '_> {
    fn move_clues(mut self) -> Option<Draft> {
        let mut resting_until = [0; 81];
        for number in 0..MAX_MOVES {
            let clues = self.grid.digits().map(|(cell, _)| cell);
            let mut movable = Vec::from_iter(clues.filter(|cell| resting_until[cell.index()] <= number));
            self.context.rng.shuffle(&mut movable);
            let (weakest, reach) = self.weakest(movable.get(..CONTENDERS)?)?;
            if !self.context.spend(work::CLUE_MOVE) {
                return None;
            }
            let left = Candidate { cell: weakest, digit: self.grid[weakest].take()? };
            let (clue, doubt) = self.best_further_clue(&reach).unwrap_or((left, reach.doubt()));
            self.grid[clue.cell] = Some(clue.digit);
            resting_until[clue.cell.index()] = number + RESTING_MOVES;
            if doubt == 0 {
                self.queue_for_solving(self.grid.clone());
            }
            let is_due =
                self.promising.len() >= if self.max_promising_doubt == 0 { 1 } else { GRIDS_SOLVED_AT_ONCE };
            if is_due && let Some(draft) = self.first_acceptable() {
                return Some(draft);
            }
        }
        self.first_acceptable()
    }

    /// Returns the least useful of these clues, and how far simple steps get without it.
    fn weakest(&self, clues: &[Cell]) -> Option<(Cell, Reach)> {
        let reaches = Reach::without_each(self.context.backend.vectors(), &self.grid, clues);
        let sound = clues.iter().zip(reaches).filter_map(|(&cell, reach)| Some((cell, reach?)));
        sound.min_by_key(|&(cell, reach)| {
            let easy_reach = self
                .wants_easy
                .then(|| BoxSingles::of(self.grid.digits().filter(|&(other, _)| other != cell)));
            score(reach.doubt(), easy_reach)
        })
    }

    /// Returns the new clue that leaves the least doubt, give or take some noise, and the doubt that it leaves.
    fn best_further_clue(&mut self, reach: &Reach) -> Option<(Candidate, usize)> {
        let clues = strongest(&reach.open_candidates(), PLACES_TRIED, &mut self.context.rng);
        let doubts = reach.doubt_with_each(self.context.backend.vectors(), &clues);
        let easy_reach = self.wants_easy.then(|| BoxSingles::of(self.grid.digits()));
        let sound = clues.into_iter().zip(doubts).filter_map(|(clue, doubt)| Some((clue, doubt?)));
        sound.min_by_key(|&(clue, doubt)| {
            if doubt <= self.max_promising_doubt {
                let mut grid = self.grid.clone();
                grid[clue.cell] = Some(clue.digit);
                self.queue_for_solving(grid);
            }
            score(doubt, easy_reach.map(|it| it.with(clue))) + self.context.rng.below(SCORE_PER_DOUBT * NOISE)
        })
    }

    fn queue_for_solving(&mut self, grid: Grid) {
        if self.seen.insert(grid.clone()) {
            self.promising.push(grid);
        }
    }

    fn first_acceptable(&mut self) -> Option<Draft> {
        let promising = std::mem::take(&mut self.promising);
        let questions = Vec::from_iter(promising.iter().map(|grid| (&self.shape, grid)));
        let answers = self.context.backend.solve_all(&questions);
        promising.iter().zip(answers).find_map(|(grid, answer)| {
            let Solutions::One(solution) = answer else { return None };
            let draft = Draft { shape: self.shape.clone(), solution, clues: grid.filled() };
            (!self.is_persistent || is_on_target(&draft, self.context)).then_some(draft)
        })
    }
}

/// Scores a position by its doubt. A lower score is better.
fn score(doubt: usize, easy_reach: Option<BoxSingles>) -> usize {
    easy_reach.map_or(SCORE_PER_DOUBT * doubt, |easy| SCORE_PER_DOUBT * (doubt + easy.doubt()) / 2)
}

/// A random number of rivals up to this is added. Without it, the same few clues would be tried again and
/// again.
const RIVAL_NOISE: usize = 5;
/// There are 324 groups and 729 candidates. Rounding up to powers of two lets a cheap remainder replace a
/// bounds check.
const GROUPS: usize = 512;
const PLACES: usize = 1024;

fn groups_of(Candidate { cell, digit }: Candidate) -> [u16; 4] {
    let (row, column) = (cell.row(9), cell.column(9));
    let first = 81 + 27 * digit.index();
    [cell.index(), first + row, first + 9 + column, first + 18 + row / 3 * 3 + column / 3].map(|it| it as u16)
}

/// Returns the `count` open candidates with the most rivals, give or take some noise. As clues, these promise
/// to remove the most candidates.
///
/// A candidate has four *groups* of rivals: its cell's other digits, and its digit's other places in its row,
/// its column and its box.
pub(super) fn strongest(open: &[Candidate], count: usize, rng: &mut SeededRng) -> Vec<Candidate> {
    if open.len() <= count {
        return open.to_vec();
    }
    let groups = Vec::from_iter(open.iter().map(|&it| groups_of(it)));
    let mut sizes = [0u8; GROUPS];
    for &group in groups.as_flattened() {
        sizes[usize::from(group) % GROUPS] += 1;
    }
    let ranks = groups.iter().enumerate().map(|(place, groups)| {
        let rivals: usize = groups.iter().map(|&group| usize::from(sizes[usize::from(group) % GROUPS])).sum();
        ((4 * rivals + rng.below(4 * RIVAL_NOISE)) * PLACES + place) as u32
    });
    let mut ranks = Vec::from_iter(ranks);
    let (_, _, best) = ranks.select_nth_unstable(open.len() - count - 1);
    // The selection's own order may change with Rust's version.
    best.sort_unstable();
    best.iter().map(|&rank| open[rank as usize % PLACES]).collect()
}
