//! Says what each part of a search costs, in units of about a microsecond, and reports progress by that
//! measure.
//!
//! Work is counted, never timed, so that a seed succeeds or fails alike on every machine. For the same reason
//! these figures stay as they are when the code gets faster.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::puzzle::generate::request::limits::min_dug_clues;
use crate::puzzle::generate::request::recipe::Recipe;
use crate::puzzle::grade::{Level, Rating};
use crate::puzzle::sudoku::{ExtraHouses, Kind, Shape, Symmetry, Variant};

/// The budget for the first puzzle of a recipe, which lasts a few seconds.
pub(crate) const FIRST_BUDGET: u64 = 3_000_000;

/// The cost of a round of changes to a draft, not counting their digging and grading.
pub(crate) const ROUND_OF_CHANGES: u64 = 1;
/// The cost of moving one clue in a puzzle with few clues.
pub(crate) const CLUE_MOVE: u64 = 30;
/// The cost of filling a grid and planting a subset or a fish in it.
pub(crate) const PLANTING: u64 = 15;
/// The cost of choosing one more clue around a planted pattern.
pub(crate) const GROWING: u64 = 5;
/// The cost of proving that a killer has one solution, when the grader cannot solve it.
pub(crate) const KILLER_PROOF: u64 = 2_000;

/// Crafting does this much work in the time that other strategies take for one unit.
pub(crate) const CRAFT_WORK_PER_UNIT: u64 = 4;
/// The cost of finding a place for a figure of a crafted layout.
pub(crate) const PLACING_A_FIGURE: u64 = 10;
/// The cost of reading a sketch's sums and marks off its solution.
pub(crate) const DERIVING_RULES: u64 = 8;

/// Returns the work that crafting one puzzle may take, before the random style takes over.
pub(crate) fn craft_allowance(kind: Kind) -> u64 {
    let cells = kind.cell_count() as u64;
    if kind.variant().is_arithmetic() {
        3 * cells.pow(2) * kind.size().cells() as u64
    } else {
        16 * cells.pow(2)
    }
}

/// Returns the work without a gain after which a design is given up.
pub(crate) fn craft_patience(recipe: &Recipe) -> u64 {
    let designs = match recipe.kind.variant().is_arithmetic() {
        true if recipe.has_very_few_clues() => 75,
        true => 300,
        false => 120,
    };
    (craft_allowance(recipe.kind) / designs).max(recipe.kind.cell_count() as u64 * 10)
}

/// Returns the cost of choosing a design, with its regions and cages.
pub(crate) fn of_designing(kind: Kind) -> u64 {
    let partitions = u64::from(kind.variant().has_regions()) + u64::from(kind.variant().has_cages());
    kind.cell_count() as u64 * (1 + 16 * partitions) / 2
}

/// Returns the cost of judging how this many patterns of clues look.
pub(crate) fn of_judging_masks(kind: Kind, masks: usize) -> u64 {
    (masks * kind.cell_count()).div_ceil(Kind::CLASSIC.cell_count()) as u64
}

/// Returns the cost of making the rules and a full grid. For a classic 9x9, the cost of digging includes it.
pub(crate) fn of_filling(kind: Kind) -> u64 {
    const CELL_PAIRS_PER_UNIT: u64 = 30;
    if kind == Kind::CLASSIC {
        return 0;
    }
    let binds_the_grid = |it: &Variant| it.descriptor().houses != ExtraHouses::None || !it.moves().is_empty();
    let count = kind.variant().iter().filter(binds_the_grid).count();
    // Where few grids exist, most fills run to their bound.
    let scarcity = match kind.has(Variant::NonConsecutive) {
        true => 10,
        false if count + usize::from(kind.has(Variant::Jigsaw)) > 1 => 3,
        false => 1,
    };
    scarcity * kind.cell_count().pow(2) as u64 / CELL_PAIRS_PER_UNIT
}

/// Returns the cost of a dig in which the general solver made `guesses` guesses.
pub(crate) fn of_digging(shape: &Shape, guesses: u64) -> u64 {
    const ON_BITBOARDS: u64 = 8;
    const SETTING_UP: u64 = 2;
    const CELL_PAIRS_PER_UNIT: u64 = 100;
    const GUESSED_CELLS_PER_UNIT: u64 = 80;
    if shape.is_classic_nine() {
        return ON_BITBOARDS;
    }
    let cells = shape.side().pow(2) as u64;
    SETTING_UP
        + cells * cells / CELL_PAIRS_PER_UNIT
        + guesses * weight_of_rules(shape) * cells / GUESSED_CELLS_PER_UNIT
}

/// Returns the cost of one call to the general solver.
pub(crate) fn of_solving(shape: &Shape, guesses: u32) -> u64 {
    const SETTING_UP: u64 = 8;
    (SETTING_UP + u64::from(guesses)) * weight_of_rules(shape)
}

/// Returns how many times slower the rules make solving and grading.
fn weight_of_rules(shape: &Shape) -> u64 {
    const USUAL_COST: usize = 50;
    const COST_PER_WEIGHT: usize = 25;
    let kind = shape.rules().kind;
    let rules = kind.variant().iter().flat_map(Variant::marks).filter_map(|mark| mark.whole_rule());
    let slowest = rules.map(|rule| rule.cost.saturating_sub(USUAL_COST) / COST_PER_WEIGHT).max().unwrap_or(0);
    let sums = 3 * u64::from(kind.variant().has_cages()) + slowest as u64;
    1 + u64::from(!shape.constraints().is_empty()) + sums
}

/// Returns the cost of refilling a grid around most of a pattern's clues, and assessing the result.
pub(crate) fn of_redrawing(shape: &Shape) -> u64 {
    const CELL_PAIRS_PER_UNIT: u64 = 80;
    (shape.side().pow(2) as u64).pow(2).div_ceil(CELL_PAIRS_PER_UNIT)
}

/// Returns the cost of finding every orbit that makes a puzzle unique, for `leads` incomplete puzzles.
pub(crate) fn of_completing(leads: usize, symmetry: Symmetry) -> u64 {
    const LEAD_WITHOUT_SYMMETRY: usize = 60;
    (leads * LEAD_WITHOUT_SYMMETRY * symmetry.order().pow(2)) as u64
}

/// Returns the cost of looking for a step of this rating on a 9x9 grid, in quarters of a unit.
pub(crate) fn quarters_for_step(rating: Rating) -> u64 {
    match rating.0 {
        0..=15 => 1,
        16..=39 => 20,
        40..=49 => 80,
        50..=74 => 1_000,
        _ => 4_000,
    }
}

/// Returns the cost of grading a draft whose steps would cost `quarters` on a 9x9 grid without cages.
pub(crate) fn of_grading(shape: &Shape, quarters: u64) -> u64 {
    const SETTING_UP: u64 = 2;
    const NINE_BY_NINE: u64 = 81;
    /// On a smaller grid, a step's fixed cost outweighs its cells.
    const MIN_CELLS: u64 = 40;
    /// On a larger grid, so many cells are clues that a step costs no more.
    const MAX_CELLS: u64 = 256;
    let cells = (shape.side().pow(2) as u64).clamp(MIN_CELLS, MAX_CELLS);
    let on_this_grid = quarters * cells.pow(2) / NINE_BY_NINE.pow(2);
    let constraints = shape.constraints().len() as u64;
    let is_crowded = !shape.rules().cages.is_empty() || constraints > cells;
    let with_rules = if is_crowded { 2 * on_this_grid } else { on_this_grid };
    // Each of a draft's many small steps on marks takes longer than a single does.
    let on_marks = constraints * weight_of_rules(shape) / 2;
    SETTING_UP + with_rules / 4 + on_marks
}

/// Returns the cost of grading a puzzle of this level in full, including its effort.
pub(crate) fn of_full_grading(shape: &Shape, level: Level) -> u64 {
    const QUARTERS_BY_LEVEL: [u64; 6] = [120, 200, 400, 700, 6_000, 40_000];
    of_grading(shape, QUARTERS_BY_LEVEL[level as usize])
}

/// Returns the budget for the first puzzle of a level and a clue count in a climb.
pub(crate) fn level_budget(kind: Kind, clues: usize) -> u64 {
    const ON_NINE_BY_NINE: u64 = 100_000;
    if clues < min_dug_clues(kind) {
        // Any puzzle with so few clues takes long, and a level that is given up would make the book easier.
        FIRST_BUDGET
    } else {
        ON_NINE_BY_NINE * kind.cell_count().div_ceil(Kind::CLASSIC.size().cells()) as u64
    }
}

/// Returns the budget for adjusting one puzzle's effort.
pub(crate) fn nudge_budget(recipe: &Recipe) -> u64 {
    const ON_BITBOARDS: u64 = 450;
    const CELL_PAIRS_PER_UNIT: u64 = 3;
    /// If the user chose the level, only the effort can rise through the book, so it gets more work.
    const FACTOR_FOR_ONE_LEVEL: u64 = 4;
    let cell_pairs = recipe.kind.cell_count().pow(2) as u64;
    let usual = if recipe.kind == Kind::CLASSIC { ON_BITBOARDS } else { cell_pairs / CELL_PAIRS_PER_UNIT };
    if recipe.target.likely_level().is_some() { usual * FACTOR_FOR_ONE_LEVEL } else { usual }
}

/// The work between two beats, which takes about 30 ms.
const WORK_PER_BEAT: u64 = 30_000;

/// Lets a long search report progress and notice a cancellation. It is paced by counted work, since there is no
/// clock.
pub(crate) struct Heartbeat<'a> {
    on_beat: &'a dyn Fn(),
    /// This flag is set, by any thread or by `on_beat`, once the work is no longer wanted.
    halt: &'a AtomicBool,
    work_since_beat: Cell<u64>,
}

impl<'a> Heartbeat<'a> {
    pub fn new(on_beat: &'a dyn Fn(), halt: &'a AtomicBool) -> Self {
        Self { on_beat, halt, work_since_beat: Cell::new(0) }
    }

    /// Counts work done, and beats if enough has been done since the last beat.
    pub fn count(&self, work: u64) {
        self.work_since_beat.set(self.work_since_beat.get() + work);
        if self.work_since_beat.get() >= WORK_PER_BEAT {
            self.beat();
        }
    }

    pub fn beat(&self) {
        self.work_since_beat.set(0);
        (self.on_beat)();
    }

    pub fn is_halted(&self) -> bool {
        self.halt.load(Ordering::Relaxed)
    }
}
