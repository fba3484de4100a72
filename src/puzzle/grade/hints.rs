//! Finds a puzzle's hints: each position where its routine steps run out, and the way to one more digit there.
//!
//! The *routine* steps are those that the puzzle's solver takes without help. They are the singles that are
//! simpler than its hardest step, and the steps on cages and marks from the levels below its own, up to
//! medium. An easy puzzle has no level below it, so it gets one hint, for its first real move.

use super::techniques::{self, RungId};
use super::unlocking::{Goal, Move, Search};
use super::{Candidates, Grade, Level, Rating, Step, Technique, TechniqueSet};
use crate::puzzle::sudoku::{Candidate, Grid, Puzzle, Shape};

/// The content of a hint: where a solver gets stuck, and how to get one more digit there.
pub(crate) struct Unlocking<'a> {
    /// The grid and its candidates, once every routine step is made.
    pub stuck: Candidates<'a>,
    /// The single that the steps lead to.
    pub single: Step,
    /// Whether no technique frees any cell, so that the single comes from the solution.
    pub is_trial: bool,
    /// The routine steps that eliminated candidates in the stuck grid.
    routine: Vec<Move>,
    run: Vec<Move>,
}

impl<'a> Unlocking<'a> {
    /// Returns the puzzle's hints in solving order. Each one's digit and the routine steps lead to the next
    /// one's grid, and the last one's to the solution, except in an easy puzzle.
    pub fn all(puzzle: &Puzzle, shape: &'a Shape, grade: &Grade) -> Vec<Self> {
        let routine = routine_rungs(shape, grade);
        let mut hints = Vec::new();
        let mut grid = with_lone_cages_filled(puzzle, shape);
        let mut forcing_work: u64 = 0;
        loop {
            let (mut stuck, moves) = until_stuck(shape, &grid, &routine);
            // The hints of a puzzle with no rating share one bound on forcing chains, or each would use it up.
            stuck.add_forcing_work(if grade.hardest.is_none() { forcing_work } else { 0 });
            let Some(hint) = Self::at(stuck, moves, puzzle, grade) else { break };
            let work = if hint.is_trial { u64::MAX } else { hint.steps().map(|step| step.work).sum() };
            forcing_work = forcing_work.saturating_add(work);
            grid = hint.stuck.grid().clone();
            hint.single.placement.iter().for_each(|placed| grid[placed.cell] = Some(placed.digit));
            hints.push(hint);
            if grade.level() == Level::Easy {
                break;
            }
        }
        if hints.is_empty() {
            hints.extend(Self::at(Candidates::new(shape, &puzzle.givens), Vec::new(), puzzle, grade));
        }
        hints
    }

    /// Returns the hint for these candidates, or `None` if the grid is full.
    fn at(stuck: Candidates<'a>, routine: Vec<Move>, puzzle: &Puzzle, grade: &Grade) -> Option<Self> {
        let tightest = stuck.empty().iter().min_by_key(|&cell| stuck.candidates(cell).len())?;
        let ceiling = grade.hardest.map_or(Rating::MAX, |(rating, _)| rating);
        let topics =
            grade.used.iter().map(Technique::topic).fold(TechniqueSet::default(), TechniqueSet::with);
        let found = Search::new(&stuck, Goal::AnySingle(ceiling), topics, ceiling).shortest();
        let is_trial = found.is_none();
        let placed = Candidate { cell: tightest, digit: puzzle.solution[tightest]? };
        let (run, single) = found.unwrap_or((Vec::new(), Step::single(Technique::NakedSingle, placed)));
        Some(Self { stuck, single, is_trial, routine, run })
    }

    /// Returns the steps from the stuck candidates. Each holds once the earlier ones' eliminations are made,
    /// and one that places a digit eliminates its cell's other candidates.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + Clone {
        self.run.iter().map(|it| &it.step)
    }

    /// Returns steps that start from every candidate that the written digits leave. They are those of
    /// [`Self::steps`], after the routine ones that they depend on.
    pub fn steps_from_the_digits(&self) -> Vec<Step> {
        let (Some(placed), false) = (self.single.placement, self.routine.is_empty()) else {
            return self.steps().cloned().collect();
        };
        let fresh = Candidates::new(self.stuck.shape, self.stuck.grid());
        let mut search = Search::new(&fresh, Goal::Only(placed), TechniqueSet::ALL, Rating::MAX);
        let run = search.without_idle_moves([&self.routine[..], &self.run].concat());
        run.into_iter().map(|it| it.step).collect()
    }

    /// Returns the rating and the technique of the hint's hardest step. A trial is harder than any.
    pub fn hardest(&self) -> (Rating, Technique) {
        let of = |step: &Step| (step.rating, step.technique);
        let single = if self.is_trial { (Rating::MAX, self.single.technique) } else { of(&self.single) };
        self.steps().map(of).max().unwrap_or(single)
    }
}

fn routine_rungs(shape: &Shape, grade: &Grade) -> Vec<RungId> {
    let hardest = grade.hardest.map_or(Rating::MAX, |(rating, _)| rating);
    let own_level = *grade.level().min(Level::Hard).ratings().start();
    let on_marks = own_level.max(Technique::HiddenSingle.lowest());
    let singles = if grade.level() == Level::Easy { on_marks } else { hardest };
    let is_routine = |rung: &RungId| {
        rung.lowest() < hardest
            && (rung.finds_singles() && rung.lowest() < singles
                || rung.reads_marks() && rung.lowest() < on_marks)
    };
    techniques::rungs(shape, hardest).filter(is_routine).collect()
}

/// Fills in every cage of one cell. Its sum shows its digit, so nobody needs a hint for it.
fn with_lone_cages_filled(puzzle: &Puzzle, shape: &Shape) -> Grid {
    let mut filled = puzzle.givens.clone();
    for cell in shape.cages().filter_map(|cage| cage.cells.only()) {
        filled[cell] = puzzle.solution[cell];
    }
    filled
}

/// Takes the steps of these rungs until there is none. Returns the candidates that are left, and the steps
/// that lead to them from the last grid's digits.
fn until_stuck<'a>(shape: &'a Shape, from: &Grid, rungs: &[RungId]) -> (Candidates<'a>, Vec<Move>) {
    let mut board = Candidates::new(shape, from);
    loop {
        let mut moves = Vec::new();
        let empty = board.empty();
        while let Some((rung, step)) = rungs.iter().find_map(|&it| Some((it, it.find(&board, Rating::MAX)?)))
        {
            board.apply(&step);
            moves.push(Move::eliminating(rung, step));
        }
        if board.empty() == empty {
            return (board, moves);
        }
        board = Candidates::new(shape, board.grid());
    }
}
