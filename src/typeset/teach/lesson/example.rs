//! Finds a lesson's example in a position: a step that a reader can check, and the digit that follows from it.

use crate::puzzle::grade::{
    self, Candidates, Combination, Level, Obstacle, Rating, Step, Technique, Working,
};
use crate::puzzle::sudoku::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid, HouseId, Shape};

pub(super) struct Example<'a> {
    pub marks: Candidates<'a>,
    pub step: Step,
    pub follow_up: FollowUp,
}

/// The digit that an example's step places, or frees to be placed.
#[derive(Clone, Copy)]
pub(super) struct FollowUp {
    pub placed: Candidate,
    /// The house in which the step leaves the digit only one place. It is `None` if the cell has only one digit
    /// left.
    pub house: Option<HouseId>,
}

/// Which pencil marks a lesson shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    NoMarks,
    /// Every place of one digit.
    OneDigit(Digit),
    /// Every candidate of some cells.
    WholeCells,
}

impl<'a> Example<'a> {
    pub fn find(shape: &'a Shape, position: &Grid, technique: Technique, rating: Rating) -> Option<Self> {
        let marks = plain_marks(shape, position, technique);
        let is_wanted = |step: &Step| (step.technique, step.rating) == (technique, rating);
        let step = grade::available_steps(&marks, rating).find(is_wanted)?;
        Self::new(marks, step)
    }

    /// Builds the example of a step, or returns `None` if no digit follows from it at once.
    pub fn new(marks: Candidates<'a>, mut step: Step) -> Option<Self> {
        if step.working.is_some() {
            // What follows in the step's own cells is enough for one picture.
            step.eliminations.retain(|struck| step.cells.contains(struck.cell));
        } else if step.constraint.is_some()
            && let Some(Candidate { cell, digit }) = step.placement.take()
        {
            // A mark's rule is easier to learn from the candidates that it strikes.
            step.eliminations = marks.marked(CellSet::of(cell), marks.shape.digits().without(digit));
        }
        let follow_up = match step.placement {
            Some(placed) => FollowUp { placed, house: None },
            None => freed_single(&step, &marks)?,
        };
        Some(Self { marks, step, follow_up })
    }

    pub fn view(&self) -> View {
        view_of(&self.step)
    }

    pub fn struck_cells(&self) -> CellSet {
        self.step.eliminations.iter().map(|struck| struck.cell).collect()
    }

    /// Returns the cell whose candidates the reasoning tries in turn.
    pub fn pivot(&self) -> Option<Cell> {
        let step = &self.step;
        match step.technique {
            Technique::XyWing | Technique::XyzWing => {
                step.cells.iter().find(|&cell| self.marks.candidates(cell) == step.digits)
            }
            Technique::WxyzWing | Technique::LargeWing => step.ends.only(),
            Technique::AlignedPair => (step.cells - self.struck_cells()).only(),
            Technique::MarkWing => self.struck_cells().only(),
            _ => None,
        }
    }

    /// Returns the whole cage, if the step is about a single cage.
    pub fn cage(&self) -> Option<Cage> {
        let is_on_one_cage = self.step.sum > 0 && self.step.houses.is_empty();
        self.marks.shape.cages().find(|cage| is_on_one_cage && self.step.cells.is_within(cage.cells)).copied()
    }
}

/// Returns the candidates that no written digit rules out. A lesson on a variant's harder step takes its easy steps
/// as known, so what those remove is left out too.
pub(super) fn plain_marks<'a>(shape: &'a Shape, position: &Grid, technique: Technique) -> Candidates<'a> {
    let mut marks = Candidates::new(shape, position);
    if technique.needs_a_variant() && technique.lowest().level() >= Level::Hard {
        let allowed = |cell| {
            let cage = shape.cages().find(|cage| cage.cells.contains(cell));
            cage.map_or_else(|| marks.allowed(cell), |cage| digits_that_complete(cage, position))
        };
        let ruled_out = |cell| marks.marked(CellSet::of(cell), shape.digits() - allowed(cell));
        let eliminations = marks.empty().iter().flat_map(ruled_out).collect();
        marks.apply(&Step { eliminations, ..Step::new(technique, DigitSet::EMPTY, CellSet::EMPTY) });
    }
    // A step on several cages or marks must not take the credit for what one of them gives.
    if matches!(technique, Technique::SumLimits | Technique::BlockedCombination) {
        let is_on_one = |step: &Step| step.technique.needs_a_variant() && step.placement.is_none();
        let ceiling = Technique::CageArrangement.lowest();
        let next = |marks: &Candidates| grade::available_steps(marks, ceiling).find(is_on_one);
        while let Some(step) = next(&marks) {
            marks.apply(&step);
        }
    }
    marks
}

fn digits_that_complete(cage: &Cage, position: &Grid) -> DigitSet {
    let written: DigitSet = cage.cells.iter().filter_map(|cell| position[cell]).collect();
    let sets = DigitSet::combinations_for(position.extent(), cage.cells.len(), cage.sum)
        .iter()
        .filter(|&&set| written.is_within(set));
    sets.fold(DigitSet::EMPTY, |all, &set| all | set)
}

fn view_of(step: &Step) -> View {
    use Technique::*;
    match (step.technique, step.digits.only()) {
        (HiddenSingle | NakedSingle | CageRemainder | RuleOf45, _) => View::NoMarks,
        (Pointing | Claiming | ChessPointing | XWing | Swordfish | Jellyfish, Some(digit))
        | (Skyscraper | Kite | TurbotFish | StrongLinks | XChain, Some(digit)) => View::OneDigit(digit),
        _ => View::WholeCells,
    }
}

/// Returns the single that the step frees and that takes the fewest further pencil marks to see.
fn freed_single(step: &Step, marks: &Candidates) -> Option<FollowUp> {
    let shape = marks.shape;
    let mut after = marks.clone();
    after.apply(step);
    let mut follow_ups = Vec::new();
    for &Candidate { cell, digit } in &step.eliminations {
        if view_of(step) == View::WholeCells {
            let only = after.candidates(cell).only();
            follow_ups.extend(only.map(|digit| FollowUp { placed: Candidate { cell, digit }, house: None }));
        }
        for house in shape.houses_of(cell).iter() {
            let only = (shape.houses()[house].set & after.holding(digit)).only();
            follow_ups
                .extend(only.map(|cell| FollowUp { placed: Candidate { cell, digit }, house: Some(house) }));
        }
    }
    follow_ups
        .into_iter()
        .min_by_key(|follow_up| follow_up.house.map(|house| marks.empty_places(house).count_ones()))
}

impl Example<'_> {
    pub fn open_cells(&self) -> CellSet {
        self.step.cells & self.marks.empty()
    }

    /// Lists every way to fill the open cells of the step's cage or mark from their candidates. Each way has a
    /// digit for each cell, in reading order. A stored position has only a few.
    pub fn ways(&self) -> Vec<Vec<Digit>> {
        let Self { marks, step, .. } = self;
        let rule = step.rule(marks.shape);
        let ways = rule.ways(marks.shape, rule.options(|cell| marks.options(cell)), usize::MAX);
        let in_reading_order = |way: Vec<Digit>| {
            let digit_of = |cell| Some(way[rule.cells.iter().position(|&own| own == cell)?]);
            self.open_cells().iter().filter_map(digit_of).collect()
        };
        let mut ways: Vec<Vec<Digit>> = ways.into_iter().flatten().map(in_reading_order).collect();
        ways.sort_unstable();
        ways
    }

    /// Returns the cells that a blocked combination would leave without a candidate.
    pub fn blockers(&self) -> CellSet {
        let Some(Working::Combinations(combinations)) = self.step.working.as_deref() else {
            return CellSet::EMPTY;
        };
        let cell =
            |it: &Combination| if let Some(Obstacle::Cell(cell)) = it.obstacle { Some(cell) } else { None };
        combinations.iter().filter_map(cell).collect()
    }
}
