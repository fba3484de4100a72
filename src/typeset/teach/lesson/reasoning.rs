//! Explains a lesson's example in words. Unlike a walkthrough, it spells out all the working.

use super::example::Example;
use crate::puzzle::grade::Technique;
use crate::puzzle::sudoku::{Cage, Candidate, CellSet, Digit, DigitSet};
use crate::typeset::lang::{Lang, NO_BREAK_SPACE, Slots};
use crate::typeset::teach::arithmetic::{added, calculation, values};
use crate::typeset::teach::narrator::Narrator;

struct ReasoningWriter<'a> {
    example: &'a Example<'a>,
    narrator: Narrator<'a>,
    sentences: Vec<String>,
}

/// Explains why the step holds, what it does, and which digit follows.
pub(super) fn reasoning(example: &Example, lang: &Lang) -> String {
    use Technique::*;
    let Example { marks, step, .. } = example;
    let mut writer =
        ReasoningWriter { example, narrator: Narrator::new(lang, marks.shape), sentences: Vec::new() };
    match step.technique {
        HiddenSingle | NakedSingle => writer.single(),
        StrongLinks | XChain | YCycle | Chain => writer.chain(),
        WxyzWing | LargeWing => writer.wing_with_a_set(),
        AlignedPair => writer.aligned_pair(),
        NeighbourPointing => writer.neighbours(),
        SumLimits | BlockedCombination => writer.sentences = writer.narrator.reasons(step, marks),
        technique if technique.needs_cages() || step.constraint.is_some() => writer.cage_or_mark(),
        _ => writer.sentences = writer.narrator.reasons(step, marks),
    }
    writer.sentences.extend(writer.narrator.conclusions(step));
    writer.follow_up();
    writer.sentences.join(" ")
}

impl ReasoningWriter<'_> {
    fn say(&mut self, key: &str, slots: Slots) {
        self.sentences.push(self.narrator.lang.say(key, slots));
    }

    /// Adds a sentence whose `cell` and `digit` slots name a candidate.
    fn say_of(&mut self, key: &str, Candidate { cell, digit }: Candidate, more: Slots) {
        let own: Slots = &[("cell", &self.narrator.cell(cell)), ("digit", &digit)];
        self.say(key, &[own, more].concat());
    }

    fn one_of(&self, cells: CellSet) -> String {
        self.narrator.lang.one_of(cells.iter().map(|cell| self.narrator.cell(cell)))
    }

    fn single(&mut self) {
        let Example { marks, step, follow_up } = self.example;
        self.sentences = self.narrator.reasons(step, marks);
        self.say(&format!("witness.{}", step.technique.name()), &[("digits", &follow_up.placed.digit)]);
        self.sentences.extend(self.narrator.chess_moves_behind(step, marks));
    }

    fn chain(&mut self) {
        let step = &self.example.step;
        let [first, between @ .., last] = &step.chain[..] else { return };
        self.say_of("working.suppose-not", *first, &[]);
        for link in between.chunks_exact(2) {
            let next = self.narrator.cell(link[1].cell);
            self.say_of("working.then-not", link[0], &[("next", &next), ("other", &link[1].digit)]);
        }
        let key = if step.ends.is_empty() { "working.loop-closes" } else { "working.chain-ends" };
        self.say_of(key, *last, &[("first", &self.narrator.cell(first.cell)), ("other", &first.digit)]);
    }

    fn wing_with_a_set(&mut self) {
        let Example { marks, step, .. } = self.example;
        let Some((z, x)) = self.example.pivot().and_then(|pivot| self.example.tip_of_a_wing(pivot)) else {
            return;
        };
        let slots: Slots = &[
            ("houses", &self.narrator.houses(step.houses)),
            ("cells", &self.narrator.cells(step.cells - step.ends)),
            ("digits", &self.narrator.digits(step.digits)),
            ("pivot", &self.narrator.cell(x.cell)),
            ("x", &x.digit),
            ("z", &z.digit),
            ("either", &self.one_of(step.cells & marks.holding(z.digit))),
        ];
        self.say("working.wing", slots);
    }

    fn aligned_pair(&mut self) {
        let example = self.example;
        let (Some(&struck), Some(pivot)) = (example.step.eliminations.first(), example.pivot()) else {
            return;
        };
        self.say_of("working.try-each", struck, &[("pivot", &self.narrator.cell(pivot))]);
        for (_, other) in example.step.ends.iter().filter_map(|tip| example.tip_of_a_wing(tip)) {
            self.say_of("working.empties", other, &[]);
        }
    }

    fn neighbours(&mut self) {
        let step = &self.example.step;
        let (Some(&struck), Some(digit)) = (step.eliminations.first(), step.digits.only()) else { return };
        let houses = self.narrator.houses(step.houses);
        self.say(
            "working.places",
            &[("houses", &houses), ("digit", &digit), ("either", &self.one_of(step.cells))],
        );
        for cell in step.cells.iter() {
            let key = if cell == struck.cell { "working.is-taken" } else { "working.beside-it" };
            let next = self.narrator.cell(struck.cell);
            self.say_of(key, Candidate { cell, digit }, &[("next", &next), ("other", &struck.digit)]);
        }
    }

    fn cage_or_mark(&mut self) {
        let example = self.example;
        let step = &example.step;
        match (step.constraint, example.cage()) {
            (Some(id), _) => self.rule_of_a_mark(id),
            (None, Some(cage)) => self.rest_of_a_cage(cage),
            (None, None) => self.rest_of_a_house(),
        }
        self.sentences.extend(
            step.constraint
                .and_then(|_| self.narrator.sums_on_a_mark(step, |cell| example.marks.options(cell))),
        );
        if example.open_cells().len() > 1 {
            let written = |way: Vec<Digit>| match added(values(way)) {
                sum if step.constraint.is_none() => sum,
                digits => format!("({})", digits.replace('+', &format!(",{NO_BREAK_SPACE}"))),
            };
            let ways = self.narrator.lang.one_of(example.ways().into_iter().map(written));
            self.say(
                "working.ways",
                &[("cells", &self.narrator.cells(example.open_cells())), ("ways", &ways)],
            );
        }
        if !step.ends.is_empty() {
            let digit = self.narrator.digits(step.digits);
            self.say("working.needed", &[("digit", &digit), ("either", &self.one_of(step.ends))]);
        }
    }

    fn rule_of_a_mark(&mut self, id: usize) {
        let Example { marks, step, .. } = self.example;
        self.sentences.push(self.narrator.rule_of(&marks.shape.constraints()[id]));
        if self.example.open_cells().len() == 1 {
            for (cell, digit) in marks.grid().keeping(step.cells).digits() {
                self.say_of("working.holds", Candidate { cell, digit }, &[]);
            }
        }
    }

    fn written_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.example.marks.grid()[cell]).collect()
    }

    fn rest_of_a_cage(&mut self, cage: Cage) {
        self.say("working.cage", &[("sum", &cage.sum)]);
        let written = self.written_in(cage.cells);
        if !written.is_empty() {
            self.subtract_known("working.rest-of-cage", written.iter().map(Digit::value).collect());
        }
    }

    fn rest_of_a_house(&mut self) {
        let shape = self.example.marks.shape;
        let houses = self.example.step.houses;
        let house = shape.cells_of(houses);
        let inside = shape.cages().filter(|cage| cage.cells.is_within(house));
        let loose = inside.clone().fold(house, |loose, cage| loose - cage.cells);
        let terms = inside.map(|cage| cage.sum).chain(self.written_in(loose).iter().map(Digit::value));
        self.sentences.push(self.narrator.total_of(houses));
        self.subtract_known("working.rest-of-house", terms.collect());
    }

    /// Adds up the known terms, as in "4 + 6 = 10", and says what sum that leaves for the step's cells.
    fn subtract_known(&mut self, key: &str, terms: Vec<usize>) {
        let step = &self.example.step;
        let known = calculation(terms.into_iter().map(|term| term as isize));
        self.say(key, &[("known", &known), ("sum", &step.sum), ("cells", &self.narrator.cells(step.cells))]);
    }

    fn follow_up(&mut self) {
        let Example { step, follow_up, .. } = self.example;
        if step.placement.is_none() {
            let key = if follow_up.house.is_some() { "working.one-place" } else { "working.one-digit" };
            let houses = self.narrator.houses(follow_up.house.into_iter().collect());
            self.say_of(key, follow_up.placed, &[("houses", &houses)]);
        }
    }
}
