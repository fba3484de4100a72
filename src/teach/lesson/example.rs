//! A step among pencil marks that a reader can check, and the digit that follows from it.

use crate::grade::{self, Level, Marks, Rating, Step, Technique};
use crate::sudoku::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid, HouseId, Shape};

pub(super) struct Example<'a> {
    pub marks: Marks<'a>,
    pub step: Step,
    pub sequel: Sequel,
}

#[derive(Clone, Copy)]
pub(super) struct Sequel {
    pub placed: Candidate,
    /// Where the step leaves the digit one place, unless it leaves the cell one digit.
    pub house: Option<HouseId>,
}

/// Which pencil marks matter.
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
        let step = grade::steps_on_offer(&marks, rating).find(is_wanted)?;
        Self::new(marks, step)
    }

    /// `None` if no digit follows at once.
    pub fn new(marks: Marks<'a>, mut step: Step) -> Option<Self> {
        // A mark's rule is easier to learn from the candidates that it strikes.
        if step.constraint.is_some()
            && let Some(Candidate { cell, digit }) = step.placement.take()
        {
            step.eliminations = marks.marked(CellSet::of(cell), marks.shape.digits().without(digit));
        }
        let sequel = match step.placement {
            Some(placed) => Sequel { placed, house: None },
            None => freed_by(&step, &marks)?,
        };
        Some(Self { marks, step, sequel })
    }

    pub fn view(&self) -> View {
        view_of(&self.step)
    }

    pub fn struck_cells(&self) -> CellSet {
        self.step.eliminations.iter().map(|struck| struck.cell).collect()
    }

    /// The cell whose candidates the reasoning tries in turn.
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

    /// The whole cage that a step on one cage is about.
    pub fn cage(&self) -> Option<Cage> {
        let is_on_one_cage = self.step.technique.needs_cages() && self.step.houses.is_empty();
        self.marks.shape.cages().find(|cage| is_on_one_cage && self.step.cells.is_within(cage.cells)).copied()
    }
}

/// What no written digit rules out. A lesson on a harder step of a variant takes the easy ones as known.
pub(super) fn plain_marks<'a>(shape: &'a Shape, position: &Grid, technique: Technique) -> Marks<'a> {
    let mut marks = Marks::new(shape, position);
    if technique.needs_a_variant() && technique.lowest().level() >= Level::Hard {
        let allowed = |cell| {
            let cage = shape.cages().find(|cage| cage.cells.contains(cell));
            cage.map_or_else(|| marks.allowed(cell), |cage| digits_that_complete(cage, position))
        };
        let ruled_out = |cell| marks.marked(CellSet::of(cell), shape.digits() - allowed(cell));
        let eliminations = marks.empty().iter().flat_map(ruled_out).collect();
        marks.apply(&Step { eliminations, ..Step::new(technique, DigitSet::EMPTY, CellSet::EMPTY) });
    }
    marks
}

fn digits_that_complete(cage: &Cage, position: &Grid) -> DigitSet {
    let written: DigitSet = cage.cells.iter().filter_map(|cell| position[cell]).collect();
    let sets = Cage::combinations_for(position.side(), cage.cells.len(), cage.sum)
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

/// The single that takes the fewest further pencil marks to see.
fn freed_by(step: &Step, marks: &Marks) -> Option<Sequel> {
    let shape = marks.shape;
    let mut after = marks.clone();
    after.apply(step);
    let mut sequels = Vec::new();
    for &Candidate { cell, digit } in &step.eliminations {
        if view_of(step) == View::WholeCells {
            let only = after.candidates(cell).only();
            sequels.extend(only.map(|digit| Sequel { placed: Candidate { cell, digit }, house: None }));
        }
        for house in shape.houses_of(cell).iter() {
            let only = (shape.houses()[house].set & after.holding(digit)).only();
            sequels.extend(only.map(|cell| Sequel { placed: Candidate { cell, digit }, house: Some(house) }));
        }
    }
    sequels.into_iter().min_by_key(|sequel| sequel.house.map(|house| marks.empty_places(house).count_ones()))
}
