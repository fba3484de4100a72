//! Explains the steps that use a variant's marks or chess moves, in terms of that variant's rule.

use super::narrator::Narrator;
use crate::puzzle::grade::{Candidates, Level, Step, Technique};
use crate::puzzle::sudoku::{
    Candidate, Cell, CellSet, Constraint, DigitSet, HouseKind, HouseSet, MarkForm, MarkKind, Origin, Reach,
    Variant,
};
use crate::typeset::lang::Slots;

impl Narrator<'_> {
    /// States the rule of the step's constraint, and then how the step applies it.
    pub fn reasons_on_a_mark(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        let Some(constraint) = step.constraint.map(|id| &self.shape.constraints()[id]) else {
            return Vec::new();
        };
        let mut sentences = vec![self.rule_of(constraint)];
        let written = (step.cells - marks.empty()).iter();
        let written = Vec::from_iter(
            written.filter_map(|cell| Some(format!("{}={}", self.cell(cell), marks.grid()[cell]?))),
        );
        let is_easy = step.rating.level() == Level::Easy;
        if is_easy && !written.is_empty() {
            sentences.push(self.lang.say("mark.written", &[("written", &self.lang.all_of(written))]));
        }
        // An easy step goes by the written digits alone.
        let is_blank = |cell| is_easy && marks.grid()[cell].is_none();
        let options = |cell| if is_blank(cell) { self.shape.digits() } else { marks.options(cell) };
        sentences.extend(self.sums_on_a_mark(step, options));
        if !step.ends.is_empty() {
            let places = self.lang.one_of(step.ends.iter().map(|cell| self.cell(cell)));
            let slots: Slots = &[("digit", &self.digits(step.digits)), ("either", &places)];
            sentences.push(self.lang.say("mark.claiming", slots));
        } else if !is_easy {
            sentences
                .push(self.lang.say("mark.weighed", &[("cells", &self.cells(step.cells & marks.empty()))]));
        }
        if let Some(placed) = step.placement.filter(|_| step.digits.has_several()) {
            let either = self.lang.one_of(step.digits.iter().map(|digit| self.digit(digit)));
            let slots: Slots =
                &[("either", &either), ("cell", &self.cell(placed.cell)), ("digit", &placed.digit)];
            sentences.push(self.lang.say("mark.left", slots));
        }
        sentences
    }

    /// Explains what the false candidate would force, and which cell or house would then have no room.
    pub fn mark_wing(&self, step: &Step) -> Vec<String> {
        let Some(&Candidate { cell, digit }) = step.eliminations.first() else { return Vec::new() };
        let forced =
            self.lang.all_of(step.chain.iter().map(|it| format!("{}={}", self.cell(it.cell), it.digit)));
        let slots: Slots = &[
            ("cell", &self.cell(cell)),
            ("digit", &digit),
            ("cells", &self.cells(step.cells.without(cell))),
            ("forced", &forced),
            ("ends", &self.cells(step.ends)),
            ("cover", &self.houses(step.cover)),
            ("digits", &self.digits(step.digits)),
        ];
        let outcome = if step.ends.is_empty() { "mark.no-place" } else { "mark.no-candidate" };
        let keys = [Some("mark.supposed"), (!step.chain.is_empty()).then_some("mark.forced"), Some(outcome)];
        keys.into_iter().flatten().map(|key| self.lang.say(key, slots)).collect()
    }

    pub fn rule_of(&self, constraint: &Constraint) -> String {
        let variants = self.shape.rules().kind.variant();
        let name = match constraint.origin {
            Origin::Mark(kind) => kind.name(),
            Origin::NoLetter => "no-letter",
            Origin::NoDot if !variants.denies(MarkKind::BlackDot) => "not-consecutive",
            Origin::NoDot if !variants.denies(MarkKind::WhiteDot) => "not-double",
            Origin::NoDot => "no-dot",
        };
        let cells = constraint.cells();
        let slots: Slots = &[
            ("cells", &self.cells(constraint.set())),
            ("first", &self.cell(cells[0])),
            ("last", &self.cell(cells[cells.len() - 1])),
            ("houses", &self.houses(self.line_of(constraint))),
            ("top", &self.shape.side()),
            ("sum", &constraint.number()),
            ("n", &constraint.number()),
            ("digits", &self.lang.all_of(constraint.listed_digits().iter().map(|&digit| self.digit(digit)))),
        ];
        self.lang.say(&format!("mark.{name}"), slots)
    }

    /// Returns the row or column that holds the whole constraint, which the phrases of outside clues name.
    fn line_of(&self, constraint: &Constraint) -> HouseSet {
        let is_line =
            |&id: &usize| matches!(self.shape.houses()[id].kind, HouseKind::Row | HouseKind::Column);
        self.shape.houses_holding(constraint.set()).iter().filter(is_line).collect()
    }

    /// Says where a constraint lies, such as "on the thermometer from r2c5".
    pub fn location_of(&self, constraint: &Constraint) -> String {
        let key = match constraint.origin {
            _ if constraint.fills_a_house() => return self.houses(self.line_of(constraint)),
            Origin::Mark(MarkKind::Thermo) => "place.thermometer",
            Origin::Mark(MarkKind::Arrow | MarkKind::TwoDigitArrow) => "place.arrow",
            Origin::Mark(kind) if kind.form() == MarkForm::Line => "place.line",
            Origin::Mark(kind) if kind.form() == MarkForm::Outside(Reach::Diagonal) => "place.diagonal",
            _ => "place.cells",
        };
        self.lang.say(
            key,
            &[("cell", &self.cell(constraint.cells()[0])), ("cells", &self.cells(constraint.set()))],
        )
    }

    /// Names the written digits that a single relies on only because they are a knight's or a king's move away.
    pub fn chess_moves_behind(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        let shape = self.shape;
        let (excluded, digits) = match (step.technique, step.placement) {
            (Technique::HiddenSingle, _) => {
                ((shape.cells_of(step.houses) & marks.empty()) - step.cells, step.digits)
            }
            (Technique::NakedSingle, Some(placed)) => (step.cells, shape.digits().without(placed.digit)),
            _ => (CellSet::EMPTY, DigitSet::EMPTY),
        };
        let is_plain = |Candidate { cell, digit }| {
            shape.cells_of(shape.houses_of(cell)).iter().any(|peer| marks.grid()[peer] == Some(digit))
        };
        let mut sentences = Vec::new();
        for (variant, key) in [(Variant::AntiKnight, "mark.knight"), (Variant::AntiKing, "mark.king")] {
            let moves = variant.moves().iter().filter(|_| shape.rules().kind.has(variant));
            let moves = moves.flat_map(|&(down, right)| [(down, right), (-down, -right)]);
            let sources_of = |cell: Cell| {
                moves.clone().filter_map(move |step| cell.shifted(step, shape.extent())).filter(
                    move |&source| {
                        marks.grid()[source].is_some_and(|digit| {
                            digits.contains(digit) && !is_plain(Candidate { cell, digit })
                        })
                    },
                )
            };
            let sources: CellSet = excluded.iter().flat_map(sources_of).collect();
            if !sources.is_empty() {
                sentences.push(self.lang.say(key, &[("cells", &self.cells(sources))]));
            }
        }
        sentences
    }
}
