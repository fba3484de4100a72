//! Applies the rules of a file's keys, and of the user's `--variant`, to the grids that a reader finds.

use super::puzzle_json::{CageFields, MarkFields};
use super::{About, Reading, Unsolved, overlapping};
use crate::base::{Message, message, quoted};
use crate::puzzle::sudoku::{Cage, Grid, Kind, Mark, Rules, Size, Variant, Variants};

#[derive(Debug, Clone, Default)]
pub(super) struct Conditions {
    /// The variant that the user asked for. It holds unless the file names one.
    pub usual: Variants,
    /// The board that the user asked for. It is not part of `usual`, since a file may list its grids one by one.
    pub usual_board: Option<Variant>,
    /// The variant that the file names.
    pub named: Option<Variants>,
    pub regions: Vec<u8>,
    pub cages: Vec<CageFields>,
    pub marks: Vec<MarkFields>,
    pub about: About,
    /// The reason why no grid can be read here, such as a rule that we lack.
    pub refusal: Option<Message>,
}

impl Conditions {
    pub fn new(usual: Variants) -> Self {
        let usual_board = usual.board();
        Self {
            usual: usual_board.map_or(usual, |board| usual.without(board)),
            usual_board,
            ..Self::default()
        }
    }

    /// Returns the variant of a grid that has no regions, cages or marks.
    pub fn variant(&self) -> Variants {
        self.named.unwrap_or(self.usual)
    }

    pub fn name(&mut self, variants: Variants) {
        let all: Variants = self.named.unwrap_or_default().iter().chain(variants.iter()).collect();
        let halves = [Variant::RisingDiagonal, Variant::FallingDiagonal];
        let has_both = halves.iter().all(|&half| all.has(half));
        self.named = Some(if has_both {
            halves.into_iter().fold(all, Variants::without).with(Variant::Diagonal)
        } else {
            all
        });
    }

    /// Makes every grid here a fault. Only the first reason is kept.
    pub fn refuse(&mut self, reason: Message) {
        self.refusal.get_or_insert(reason);
    }

    /// A link has its own rules. A title or an author beside it replaces the one within it.
    pub fn apply_to_link(&self, puzzle: Reading<Unsolved>) -> Reading<Unsolved> {
        let puzzle = self.refusal.clone().map_or(puzzle, Err)?;
        let own = puzzle.about.as_deref().cloned().unwrap_or_default();
        let (title, author) =
            (self.about.title.clone().or(own.title), self.about.author.clone().or(own.author));
        Ok(puzzle.with_about(About { title, author, ..own }))
    }

    /// Makes a puzzle of a grid. Regions, cages and marks imply their variants, unless the file says otherwise.
    pub fn apply(&self, givens: Grid) -> Reading<Unsolved> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        let has_own_rules = !self.regions.is_empty() || !self.cages.is_empty() || !self.marks.is_empty();
        if !has_own_rules && self.variant() == Variants::CLASSIC && givens.cells().len() == Size::NINE.cells()
        {
            // Nearly all grids are such, and need no checks.
            let grid = Unsolved { rules: Rules::plain(Kind::CLASSIC), givens, about: None };
            return Ok(if self.about == About::default() {
                grid
            } else {
                grid.with_about(self.about.clone())
            });
        }
        let givens = overlapping::settled(givens, self.named.and_then(Variants::board).or(self.usual_board))?;
        let cell_count = givens.cells().len();
        let cages: Vec<Cage> =
            self.cages.iter().map(|it| it.cage(givens.topology())).collect::<Reading<_>>()?;
        let marks: Vec<Mark> = self.marks.iter().map(|it| it.mark(cell_count)).collect::<Reading<_>>()?;
        let first_region = u8::from(!self.regions.contains(&0));
        let regions = Vec::from_iter(self.regions.iter().map(|region| region - first_region));

        let mut variant = self.variant();
        if self.named.is_none() && variant.has(Variant::Xv) && marks.is_empty() {
            return Err(message!("rules.needs-marks", variant = Variant::Xv));
        }
        if self.named != Some(Variants::CLASSIC) {
            let undrawn = marks.iter().filter(|mark| !self.variant().draws(mark.kind));
            let implied = undrawn.map(|mark| Variant::for_mark(mark.kind));
            let implied = implied.chain(cages.first().map(|_| Variant::Killer));
            variant = implied.chain(regions.first().map(|_| Variant::Jigsaw)).fold(variant, Variants::with);
        }
        Ok(Unsolved::new(givens, variant, regions, cages, marks)?.with_about(self.about.clone()))
    }
}

pub(super) fn unsupported(rule: &str) -> Message {
    message!("rules.unsupported", rule = quoted(rule))
}
