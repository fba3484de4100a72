//! A nudge that spoils little.

use super::narrator::Narrator;
use crate::grade::{self, Level, Marks, Rating, Step, Technique};
use crate::lang::Lang;
use crate::settings::Symbols;
use crate::sudoku::{Candidate, Cell, HouseKind, HouseSet, Puzzle, Shape};

#[derive(Debug)]
pub(super) enum Hint {
    /// A first step for an easy puzzle.
    Start(Step),
    /// The hardest step, and the next cell to be filled: by it or the step after, or only later.
    Crux { step: Step, unlocked: Cell, at_once: bool },
    /// A cell of the solution, where the ladder runs out.
    Beyond(Candidate),
}

impl Hint {
    /// `None` for a full grid, which has no step to point to.
    pub fn of(puzzle: &Puzzle, shape: &Shape) -> Option<Self> {
        let (steps, marks) = grade::path(shape, &puzzle.givens);
        if let Some(cell) = marks.empty().iter().min_by_key(|&cell| marks.candidates(cell).len()) {
            return Some(Self::Beyond(Candidate { cell, digit: puzzle.solution[cell]? }));
        }
        let top = steps.iter().map(|step| step.rating).max()?;
        if top.level() != Level::Easy {
            return Self::crux(&steps, top);
        }
        let first = steps.into_iter().next()?;
        if first.technique == Technique::HiddenSingle
            && let Some(step) = fullest_box(puzzle, shape)
        {
            return Some(Self::Start(step));
        }
        Some(Self::Start(first))
    }

    /// The technique that the caption's level comes from, at the first time that it fills a cell at once,
    /// or else at its first use.
    fn crux(steps: &[Step], top: Rating) -> Option<Self> {
        let technique = steps.iter().find(|step| step.rating == top)?.technique;
        let mut first_use = None;
        for (index, step) in steps.iter().enumerate() {
            if step.rating == top
                && step.technique == technique
                && let Some((wait, unlocked)) = next_placement(&steps[index..])
            {
                let at_once = wait <= 1;
                let crux = Self::Crux { step: step.clone(), unlocked, at_once };
                if at_once {
                    return Some(crux);
                }
                first_use.get_or_insert(crux);
            }
        }
        first_use
    }
}

/// How many steps come before the first that fills a cell, and that cell.
fn next_placement(steps: &[Step]) -> Option<(usize, Cell)> {
    steps.iter().enumerate().find_map(|(wait, step)| Some((wait, step.placement?.cell)))
}

/// The grader takes the boxes in order, but a person is best sent to the fullest one that has a single.
fn fullest_box(puzzle: &Puzzle, shape: &Shape) -> Option<Step> {
    let marks = Marks::new(shape, &puzzle.givens);
    let boxes = shape.houses().iter().enumerate().filter(|(_, house)| house.kind.is_block());
    let singles = boxes.filter_map(|(id, house)| Some((id, house, marks.lone_digits(id).first()?)));
    let (id, house, digit) = singles.min_by_key(|&(id, ..)| marks.empty_places(id).count_ones())?;
    let cell = house.cells_at(marks.places(id, digit)).only()?;
    Some(Step::single(Technique::HiddenSingle, Candidate { cell, digit }).in_house(id))
}

pub(crate) fn hint(puzzle: &Puzzle, symbols: &Symbols, lang: &Lang) -> String {
    let shape = puzzle.shape();
    let narrator = Narrator::new(lang, &shape).with_symbols(symbols, puzzle);
    let point_to = |key, step: &Step| {
        let technique = lang.technique(step.technique);
        let digits = narrator.digits(step.digits);
        lang.say(
            key,
            &[("technique", &technique), ("digits", &digits), ("where", &whereabouts(step, &narrator))],
        )
    };
    match Hint::of(puzzle, &shape) {
        None => String::new(),
        Some(Hint::Start(step)) if step.constraint.is_some() => point_to("hint.start-at-mark", &step),
        Some(Hint::Start(step)) => point_to("hint.start", &step),
        Some(Hint::Crux { step, unlocked, at_once }) => {
            let payoff = lang.say(
                if at_once { "hint.unlocks" } else { "hint.leads-to" },
                &[("cell", &narrator.cell_in_full(unlocked))],
            );
            let weighs_a_mark = step.technique == Technique::MarkWing
                || step.constraint.is_some() && step.technique != Technique::MarkClaiming;
            format!(
                "{} {payoff}",
                point_to(if weighs_a_mark { "hint.crux-at-mark" } else { "hint.crux" }, &step)
            )
        }
        Some(Hint::Beyond(Candidate { cell, digit })) => lang
            .say("hint.beyond", &[("cell", &narrator.cell_in_full(cell)), ("digit", &narrator.digit(digit))]),
    }
}

/// Houses where that is enough to find the pattern, since cells would give more away.
fn whereabouts(step: &Step, narrator: &Narrator) -> String {
    let shape = narrator.shape;
    if let Some(id) = step.constraint {
        return narrator.whereabouts_of(&shape.constraints()[id]);
    }
    if step.technique == Technique::NakedSingle
        && let Some(cell) = step.cells.only()
    {
        let row = shape.houses_of(cell).iter().find(|&house| shape.houses()[house].kind == HouseKind::Row);
        return narrator.houses(HouseSet::from_iter(row));
    }
    let houses_suffice = step.houses != HouseSet::default()
        && step.ends.is_within(shape.cells_of(step.houses))
        && step.deadly.is_none();
    if houses_suffice {
        narrator.houses(step.houses)
    } else {
        narrator.lang.say("place.cells", &[("cells", &narrator.cells(step.cells))])
    }
}
