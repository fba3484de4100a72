//! Explains the steps that weigh several cages or marks: the limits of their sums, and blocked combinations.

use super::arithmetic::{added, arrow_sum, calculation, signed, values};
use super::narrator::Narrator;
use crate::puzzle::grade::{Candidates, Combination, Group, Obstacle, OpenRule, Step, SumLimits, Working};
use crate::puzzle::sudoku::{Cage, HouseSet, Total};
use crate::typeset::lang::{NO_BREAK_SPACE, Slots};

impl Narrator<'_> {
    pub fn working(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        match step.working.as_deref() {
            Some(Working::Limits(limits)) => self.limits(limits, step.houses, marks),
            Some(Working::Combinations(combinations)) => self.blocked(combinations, step, marks),
            None => Vec::new(),
        }
    }

    /// Says where the cages and marks lie.
    pub fn locations_of<'r>(&self, rules: impl IntoIterator<Item = &'r OpenRule>) -> String {
        self.lang.all_of(rules.into_iter().map(|rule| match rule.constraint {
            Some(id) => self.location_of(&self.shape.constraints()[id]),
            None => self.lang.say("place.cage", &[("cell", &self.cell(rule.cells[0]))]),
        }))
    }

    fn limits(&self, limits: &SumLimits, houses: HouseSet, marks: &Candidates) -> Vec<String> {
        let mut sentences = Vec::from_iter((!houses.is_empty()).then(|| self.total_of(houses)));
        let whole = |rule: &OpenRule| self.shape.cages().find(|it| it.cells & marks.empty() == rule.set);
        let cages: Vec<&Cage> =
            limits.rules.iter().filter(|it| it.constraint.is_none()).filter_map(whole).collect();
        sentences.extend(self.total_of_cages(&cages));
        if !houses.is_empty() {
            sentences.extend(self.written_beside(&cages, self.shape.cells_of(houses), marks));
        }
        let drawn = self.locations_of(limits.rules.iter().filter(|it| it.constraint.is_some()));
        if !drawn.is_empty() {
            sentences.push(self.lang.say("sum.take-marks", &[("where", &drawn)]));
        }
        let cells = |groups: &[Group], constant| {
            side(groups, constant, |group| added(group.cells.iter().map(|cell| self.cell(cell))))
        };
        let digits = |groups: &[Group], constant: isize| {
            let text = side(groups, constant, |group| added(values(group.digits.iter())));
            let total = groups.iter().map(|group| group.digits.sum() as isize).sum::<isize>() + constant;
            if text == total.to_string() { text } else { format!("{text} ={NO_BREAK_SPACE}{total}") }
        };
        let SumLimits { low, high, constant, .. } = limits;
        // A constant is added to whichever side keeps it positive.
        let (to_low, to_high) = ((-constant).max(0), *constant.max(&0));
        let equation = format!("{} = {}", cells(low, to_low), cells(high, to_high));
        sentences.push(self.lang.say("sum.equation", &[("working", &equation)]));
        for (key, groups, constant) in [("sum.at-least", low, to_low), ("sum.at-most", high, to_high)] {
            if !groups.is_empty() {
                sentences.push(self.lang.say(key, &[("working", &digits(groups, constant))]));
            }
        }
        let key = if limits.margin() == 0 { "sum.no-margin" } else { "sum.margin" };
        sentences.push(self.lang.say(key, &[("n", &limits.margin())]));
        sentences
    }

    fn blocked(&self, combinations: &[Combination], step: &Step, marks: &Candidates) -> Vec<String> {
        let rule = step.rule(self.shape);
        let written = |combination: &Combination| {
            let mut digits = values(combination.digits.iter().copied());
            match rule.total(self.shape) {
                Total::Fixed(_) => added(digits),
                Total::FirstCell if digits.len() > 2 => {
                    digits.rotate_right(1);
                    arrow_sum(&digits)
                }
                _ => format!("({})", added(digits).replace('+', &format!(",{NO_BREAK_SPACE}"))),
            }
        };
        let mut sentences = Vec::from_iter(match step.constraint {
            Some(id) => Some(self.rule_of(&self.shape.constraints()[id])),
            None => self.rest_of_the_cage(step, marks),
        });
        let ways = self.lang.one_of(combinations.iter().map(written));
        sentences.push(
            self.lang.say("sum.combinations", &[("where", &self.locations_of([&rule])), ("ways", &ways)]),
        );
        for (at, obstacle) in combinations.iter().map(|it| &it.obstacle).enumerate() {
            // Combinations with the same obstacle share a sentence.
            let Some(own) =
                obstacle.as_ref().filter(|_| combinations[..at].iter().all(|it| it.obstacle != *obstacle))
            else {
                continue;
            };
            let ways =
                self.lang.one_of(combinations.iter().filter(|it| it.obstacle == *obstacle).map(written));
            let say = |key, slots: Slots| self.lang.say(key, &[&[("ways", &ways as _)], slots].concat());
            sentences.push(match own {
                Obstacle::Cell(cell) => say("sum.empties-cell", &[("cell", &self.cell(*cell))]),
                Obstacle::Place(digit, house) => {
                    let houses = self.houses(HouseSet::of(*house));
                    say("sum.shuts-out", &[("digit", &self.digit(*digit)), ("houses", &houses)])
                }
                Obstacle::Rule(other) => say("sum.blocks-rule", &[("where", &self.locations_of([other]))]),
            });
        }
        let left = self.lang.one_of(combinations.iter().filter(|it| it.obstacle.is_none()).map(written));
        sentences.push(self.lang.say("sum.remains", &[("ways", &left)]));
        sentences
    }
}

/// Writes one side of an equation. If it has several terms, each group of several cells is in brackets.
fn side(groups: &[Group], constant: isize, terms_of: impl Fn(&Group) -> String) -> String {
    if groups.is_empty() {
        return calculation([constant]);
    }
    let bracketed = |group: &Group| match terms_of(group) {
        terms if groups.len() > 1 && group.cells.len() > 1 => format!("({terms})"),
        terms => terms,
    };
    let constant = if constant == 0 { String::new() } else { signed(constant) };
    Vec::from_iter(groups.iter().map(bracketed)).join(" + ") + &constant
}
