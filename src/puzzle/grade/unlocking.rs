//! Searches for the shortest run of steps that frees a cell. A cell is *freed* when it becomes a single, or
//! when a step places its digit.
//!
//! The grader's own steps are one such run, but most of them have no bearing on the cell that is freed. So
//! the unnecessary ones are dropped, and then all shorter runs are tried, as far as a limit on the work
//! allows.

use std::collections::HashSet;

use super::techniques::{self, RungId};
use super::{Candidates, Rating, Step, Technique, TechniqueSet, Wanted};
use crate::puzzle::sudoku::{Candidate, CellSet};

/// The limit on the work of pruning a run, and again of trying shorter ones. The unit is one search for a
/// simple pattern, and the limit is some hundredths of a second.
const MAX_WORK: u32 = 4_000;
/// The limit on how many steps of one technique are tried in one position.
const MAX_PATTERNS: usize = 16;
const MAX_CHAINS: usize = 2;
/// A run of more steps than this is built a second time, in rounds.
const MAX_SHORT_RUN: usize = 3;

/// A step, with the rung that can find it again in another position.
#[derive(Clone)]
pub(super) struct Move {
    rung: RungId,
    pub step: Step,
    /// The single that the step leaves, if it is one that places a digit.
    leaves: Option<Step>,
}

/// What a run must free.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Any single that is rated no higher than this.
    AnySingle(Rating),
    Only(Candidate),
}

pub(super) struct Search<'a> {
    start: &'a Candidates<'a>,
    goal: Goal,
    /// The techniques that may be used. A hint names none that the puzzle can do without, since the reader
    /// may not have met it.
    topics: TechniqueSet,
    ceiling: Rating,
    work_left: u32,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Candidates<'a>, goal: Goal, topics: TechniqueSet, ceiling: Rating) -> Self {
        Self { start, goal, topics, ceiling, work_left: MAX_WORK }
    }

    /// Returns the run and the single that it frees, or `None` if no technique frees a cell.
    pub fn shortest(mut self) -> Option<(Vec<Move>, Step)> {
        let run = if self.freed(self.start, None).is_some() { Vec::new() } else { self.shortest_run()? };
        let single = self.freed(&after(self.start, &run), run.last())?;
        Some((run, single))
    }

    fn shortest_run(&mut self) -> Option<Vec<Move>> {
        if let Some(one_step) = self.shorter_than(2) {
            return Some(one_step);
        }
        let run = self.simplest_run()?;
        self.ceiling = run.iter().map(|it| it.step.rating).fold(self.ceiling, Rating::max);
        self.topics = run.iter().map(|it| it.step.technique).fold(self.topics, TechniqueSet::with);
        let mut run = self.without_idle_moves(run);
        self.work_left = MAX_WORK;
        if run.len() > MAX_SHORT_RUN
            && let Some(in_rounds) = self.run_in_rounds()
        {
            run = std::cmp::min_by_key(run, self.without_idle_moves(in_rounds), Vec::len);
        }
        self.work_left = MAX_WORK;
        Some(self.shorter_than(run.len()).unwrap_or(run))
    }

    /// Shortens a run that reaches the goal.
    pub fn without_idle_moves(&mut self, mut run: Vec<Move>) -> Vec<Move> {
        let mut board = self.start.clone();
        let mut needed = 0;
        while needed < run.len() && self.freed(&board, run[..needed].last()).is_none() {
            board.apply_eliminations(&run[needed].step);
            needed += 1;
        }
        run.truncate(needed);
        // Pruning finds steps afresh, which may make other steps unnecessary, so it is repeated.
        loop {
            let pruned = self.pruned(run.clone());
            if pruned.len() >= run.len() {
                return run;
            }
            run = pruned;
        }
    }

    /// Returns the single that meets the goal among these candidates, which the move `last` has left.
    fn freed(&self, board: &Candidates, last: Option<&Move>) -> Option<Step> {
        let left = last.and_then(|it| it.leaves.clone());
        match self.goal {
            Goal::AnySingle(hardest) => {
                left.or_else(|| techniques::easiest_single(board).filter(|it| it.rating <= hardest))
            }
            Goal::Only(placed) => {
                let is_hidden = |house| board.lone_digits(house).contains(placed.digit);
                let is_single = !board.candidates(placed.cell).has_several()
                    || board.shape.houses_of(placed.cell).iter().any(is_hidden);
                is_single.then(|| Step::single(Technique::NakedSingle, placed))
            }
        }
    }

    fn frees_a_cell(&self, next: &Move, board: &Candidates) -> bool {
        self.freed(&after(board, std::slice::from_ref(next)), Some(next)).is_some()
    }

    /// Builds a run by taking the simplest step each time, until some step frees a cell.
    fn simplest_run(&mut self) -> Option<Vec<Move>> {
        let mut board = self.start.clone();
        let shape = board.shape;
        let rungs = |ceiling| techniques::rungs(shape, ceiling);
        let mut run = Vec::new();
        while self.freed(&board, run.last()).is_none() {
            let mut known = rungs(self.ceiling).filter(|rung| rung.lowest() < Technique::Nishio.lowest());
            let known = known.find_map(|rung| self.allowed_move(rung, &board));
            let mut next =
                known.or_else(|| rungs(Rating::MAX).find_map(|rung| Move::on(rung, &board, Rating::MAX)))?;
            if !self.frees_a_cell(&next, &board) {
                let mut filtered = board.clone();
                filtered.wanted = Wanted::only(&candidates_in_pairs(&board));
                let freeing = rungs(self.ceiling)
                    .find_map(|rung| self.charge_for(rung).and_then(|()| self.allowed_move(rung, &filtered)));
                next = freeing.unwrap_or(next);
            }
            board.apply_eliminations(&next.step);
            run.push(next);
        }
        Some(run)
    }

    /// Builds a run in rounds, each of which takes all the steps on cages and marks that were in sight at its
    /// start. The cell that is freed first then depends on few rounds, and so on few steps.
    fn run_in_rounds(&mut self) -> Option<Vec<Move>> {
        let mut board = self.start.clone();
        let mut run = Vec::new();
        loop {
            let (mut before, length) = (board.clone(), run.len());
            let mut remaining = board.marked(board.empty(), board.shape.digits());
            for rung in techniques::rungs(board.shape, self.ceiling).filter(|rung| rung.reads_marks()) {
                loop {
                    self.charge_for(rung)?;
                    before.wanted = Wanted::only(&remaining);
                    let Some(mut next) = self.allowed_move(rung, &before) else { break };
                    next.step.eliminations.retain(|candidate| remaining.contains(candidate));
                    remaining.retain(|candidate| !next.step.eliminations.contains(candidate));
                    board.apply_eliminations(&next.step);
                    run.push(next);
                    if self.freed(&board, run.last()).is_some() {
                        return Some(run);
                    }
                }
            }
            if run.len() == length {
                return None;
            }
        }
    }

    /// Drops each step that the rest can do without. Later steps are tried first, since fewer depend on them.
    fn pruned(&mut self, mut run: Vec<Move>) -> Vec<Move> {
        // A puzzle with marks and no clues has a long run of cheap steps, and each is tried against all the rest.
        self.work_left = MAX_WORK + (run.len() * run.len()) as u32;
        for dropped in (0..run.len().saturating_sub(1)).rev() {
            if dropped + 1 < run.len()
                && let Some(rest) = self.replayed(&run[dropped + 1..], after(self.start, &run[..dropped]))
            {
                run.truncate(dropped);
                run.extend(rest);
            }
        }
        run
    }

    /// Finds steps like these afresh in another position, and returns them if they still free a cell.
    fn replayed(&mut self, moves: &[Move], mut board: Candidates) -> Option<Vec<Move>> {
        let mut run = Vec::new();
        for Move { rung, step, .. } in moves {
            self.charge_for(*rung)?;
            board.wanted = Wanted::only(&step.eliminations);
            // The first step found may make only some of the eliminations, and a later move may depend on the
            // rest.
            while let Some(mut found) = self.allowed_move(*rung, &board) {
                if let Goal::Only(_) = self.goal {
                    // Further eliminations might free some other cell first.
                    found.step.eliminations.retain(|it| step.eliminations.contains(it));
                }
                board.apply_eliminations(&found.step);
                let is_the_same = found.step.eliminations == step.eliminations;
                run.push(found);
                if self.freed(&board, run.last()).is_some() {
                    return Some(run);
                }
                if is_the_same {
                    break;
                }
                self.charge_for(*rung)?;
            }
        }
        None
    }

    /// Searches breadth first for a run of fewer than `length` steps. Returns `None` if there is none or the
    /// work runs out.
    fn shorter_than(&mut self, length: usize) -> Option<Vec<Move>> {
        let mut runs: Vec<Vec<Move>> = vec![Vec::new()];
        let mut seen = HashSet::new();
        for _ in 1..length {
            let mut longer = Vec::new();
            for run in &runs {
                let board = after(self.start, run);
                for next in self.moves_in(board.clone())? {
                    let is_freeing = self.frees_a_cell(&next, &board);
                    let run = [&run[..], &[next]].concat();
                    if is_freeing {
                        return Some(run);
                    }
                    let mut struck =
                        Vec::from_iter(run.iter().flat_map(|it| it.step.eliminations.iter().copied()));
                    struck.sort_unstable();
                    if seen.insert(struck) {
                        longer.push(run);
                    }
                }
            }
            runs = longer;
        }
        None
    }

    /// Returns the available moves, simplest first, each with an elimination that no earlier one makes. The
    /// list ends early at a move that frees a cell.
    fn moves_in(&mut self, mut board: Candidates) -> Option<Vec<Move>> {
        let freeing = candidates_in_pairs(&board);
        let mut remaining = board.marked(board.empty(), board.shape.digits());
        let mut moves = Vec::new();
        for rung in techniques::rungs(board.shape, self.ceiling) {
            self.charge_for(rung)?;
            board.wanted = Wanted::only(&freeing);
            if let Some(found) = self.allowed_move(rung, &board) {
                moves.push(found);
                break;
            }
            for _ in 0..if rung.lowest() < Technique::XChain.lowest() { MAX_PATTERNS } else { MAX_CHAINS } {
                self.charge_for(rung)?;
                board.wanted = Wanted::only(&remaining);
                let Some(found) = self.allowed_move(rung, &board) else { break };
                remaining.retain(|candidate| !found.step.eliminations.contains(candidate));
                moves.push(found);
            }
        }
        Some(moves)
    }

    fn charge_for(&mut self, rung: RungId) -> Option<()> {
        let cost = match rung.lowest() {
            lowest if lowest < Technique::Skyscraper.lowest() => 1,
            _ if rung.weighs_several_sums() => 15,
            lowest if lowest < Technique::XChain.lowest() => 4,
            lowest if lowest < Technique::Nishio.lowest() => 25,
            _ if self.start.shape.has_only_houses() => 150,
            // A forcing chain through cages and marks takes too long to be searched for twice.
            _ => u32::MAX,
        };
        self.work_left = self.work_left.checked_sub(cost)?;
        Some(())
    }

    fn allowed_move(&self, rung: RungId, board: &Candidates) -> Option<Move> {
        Move::on(rung, board, self.ceiling).filter(|it| self.topics.contains(it.step.technique))
    }
}

impl Move {
    /// Finds the rung's step and expresses it as eliminations. A direct step becomes the pattern that it
    /// uses.
    fn on(rung: RungId, board: &Candidates, ceiling: Rating) -> Option<Self> {
        use Technique::*;
        let mut step = rung.find(board, ceiling)?;
        let shape = board.shape;
        step.eliminations = match (step.technique, step.placement) {
            (DirectPointing | DirectClaiming, _) => {
                board.marked(shape.cells_of(step.cover) - step.cells, step.digits)
            }
            (DirectHiddenPair | DirectHiddenTriple, _) => {
                board.marked(step.cells, shape.digits() - step.digits)
            }
            (_, Some(placed)) => others_in_its_cell(placed, board),
            (_, None) => step.eliminations,
        };
        let leaves = step.placement.map(|placed| match step.placement_house {
            Some(house) => Step::single(HiddenSingle, placed).in_house(house),
            None => Step::single(NakedSingle, placed),
        });
        if step.placement_house.take().is_some() {
            (step.technique, step.placement) = (step.technique.topic(), None);
        }
        Some(Self { rung, step, leaves })
    }

    /// Wraps a step that only eliminates.
    pub fn eliminating(rung: RungId, step: Step) -> Self {
        Self { rung, step, leaves: None }
    }
}

fn after<'a>(board: &Candidates<'a>, run: &[Move]) -> Candidates<'a> {
    let mut board = board.clone();
    run.iter().for_each(|it| board.apply_eliminations(&it.step));
    board
}

fn others_in_its_cell(Candidate { cell, digit }: Candidate, board: &Candidates) -> Vec<Candidate> {
    board.marked(CellSet::of(cell), board.shape.digits().without(digit))
}

/// Returns the candidates whose elimination leaves a single: those with just one other in their cell, or
/// among their digit's places in a house.
fn candidates_in_pairs(board: &Candidates) -> Vec<Candidate> {
    let shape = board.shape;
    let mut candidates = board.marked(board.empty(), shape.digits());
    candidates.retain(|&Candidate { cell, digit }| {
        board.candidates(cell).len() == 2
            || shape.houses_of(cell).iter().any(|house| board.places(house, digit).count_ones() == 2)
    });
    candidates
}
