//! Shows the arithmetic of the steps on one cage or mark, and of the rule of 45.
//!
//! A user's language file may lack these phrases. Its steps are then explained without their arithmetic.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::narrator::Narrator;
use crate::puzzle::grade::{Candidates, OpenRule, Step, Technique};
use crate::puzzle::sudoku::{Cage, Cell, CellSet, Digit, DigitSet, HouseSet, MarkKind, Total};
use crate::typeset::lang::{NO_BREAK_SPACE, Slots};

/// A sentence lists no more ways than this in the order of their cells, nor more combinations than this.
const MAX_ORDERED: usize = 6;
const MAX_COMBINATIONS: usize = 12;
/// The limit on the ways that are gone through to find the combinations.
const MAX_WAYS: usize = 20_000;
/// The same for a mark that may be long, and so has too many combinations to list if it has more ways.
const MAX_LONG_WAYS: usize = 600;

/// Writes terms as in "6+8+9".
pub(super) fn added<T: Display>(terms: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(terms.into_iter().map(|term| term.to_string())).join("+")
}

pub(super) fn values(digits: impl IntoIterator<Item = Digit>) -> Vec<usize> {
    digits.into_iter().map(Digit::value).collect()
}

/// Writes a calculation with its result, as in "45 − 17 + 3 = 31". A single term stands alone.
pub(super) fn calculation(terms: impl IntoIterator<Item = isize>) -> String {
    let terms = Vec::from_iter(terms.into_iter().filter(|&term| term != 0));
    let mut text = terms.first().unwrap_or(&0).to_string();
    if terms.len() > 1 {
        terms[1..].iter().for_each(|&term| text += &signed(term));
        text += &format!(" ={NO_BREAK_SPACE}{}", terms.iter().sum::<isize>());
    }
    text.replace('-', "−")
}

/// Writes a further term, as in " − 17".
pub(super) fn signed(term: isize) -> String {
    format!(" {}{NO_BREAK_SPACE}{}", if term < 0 { '−' } else { '+' }, term.abs())
}

/// Writes the digits of an arrow, circle first, as in "1+8=9".
pub(super) fn arrow_sum(way: &[usize]) -> String {
    format!("{}={}", added(&way[1..]), way[0])
}

fn written_in<'a>(marks: &'a Candidates, cells: CellSet) -> impl Iterator<Item = isize> + 'a {
    cells.iter().filter_map(|cell| marks.grid()[cell]).map(|digit| digit.value() as isize)
}

/// Returns the different sets of digits among the ways. The first `fixed` digits of each keep their places.
fn combinations(ways: &[Vec<usize>], fixed: usize) -> Vec<Vec<usize>> {
    let mut sets = ways.to_vec();
    sets.iter_mut().for_each(|set| set[fixed..].sort_unstable());
    sets.sort_unstable();
    sets.dedup();
    sets
}

impl Narrator<'_> {
    /// Says what a cage still needs, if digits are written in it.
    pub fn rest_of_the_cage(&self, step: &Step, marks: &Candidates) -> Option<String> {
        self.lang.translates("sum.rest-of-cage").then_some(())?;
        let is_its_cage = |cage: &&Cage| {
            cage.cells & marks.empty() == step.cells
                && written_in(marks, cage.cells).sum::<isize>() + step.sum as isize == cage.sum as isize
        };
        let cage = self.shape.cages().find(is_its_cage).filter(|cage| cage.cells != step.cells)?;
        let terms = [cage.sum as isize].into_iter().chain(written_in(marks, cage.cells).map(|it| -it));
        Some(self.lang.say("sum.rest-of-cage", &[("sum", &cage.sum), ("working", &calculation(terms))]))
    }

    /// Lists the ways in which the step's cells can make its sum.
    pub fn ways_to_make_the_sum(&self, step: &Step, marks: &Candidates) -> Option<String> {
        let rule = step.rule(self.shape);
        let count = rule.cells.len();
        let options = rule.options(|cell| marks.candidates(cell));
        let ways = |most| Some(Vec::from_iter(rule.ways(self.shape, options, most)?.into_iter().map(values)));
        let possible = DigitSet::combinations_for(self.shape.side(), count, step.sum);
        let sets = match step.technique {
            _ if count < 2 || !self.lang.translates("sum.is") => return None,
            Technique::HiddenCage => combinations(&ways(MAX_WAYS)?, 0),
            _ => combinations(
                &Vec::from_iter(rule.fitting_sets(self.shape, options).map(|it| values(it.0.iter()))),
                0,
            ),
        };
        let is_in_a_set = |digit: Digit| sets.iter().any(|set| set.contains(&digit.value()));
        let order_matters =
            step.technique != Technique::CageClaiming && step.struck_digits().iter().any(is_in_a_set);
        let is_every_set = sets.len() == possible.len() && step.technique != Technique::HiddenCage;
        let (key, listed) = match (order_matters && count <= 5).then(|| ways(MAX_ORDERED)).flatten() {
            Some(ordered) => ("sum.in-order", ordered),
            None if sets.len() > MAX_COMBINATIONS => return None,
            None if is_every_set => ("sum.is", sets),
            None => ("sum.is-here", sets),
        };
        let slots: Slots = &[
            ("sum", &step.sum),
            ("count", &self.lang.word(&format!("count.{count}"))),
            ("cells", &self.cells(step.cells)),
            ("ways", &self.lang.one_of(listed.iter().map(added))),
        ];
        let mut text = self.lang.say(key, slots);
        if order_matters && key != "sum.in-order" {
            text = format!("{text} {}", self.lang.word("sum.not-every-order"));
        }
        Some(text)
    }

    /// Says what the houses add up to, as in "2 × 45 = 90".
    pub fn total_of(&self, houses: HouseSet) -> String {
        let (count, each) = (houses.iter().count(), self.shape.digits().sum());
        let total =
            if count == 1 { each.to_string() } else { format!("{count} × {each} = {}", count * each) };
        let total = total.replace(' ', &NO_BREAK_SPACE.to_string());
        self.lang.say("working.house", &[("houses", &self.houses(houses)), ("sum", &total)])
    }

    /// Adds up the cages, and says so if there are any.
    pub fn total_of_cages(&self, cages: &[&Cage]) -> Option<String> {
        let total = calculation(cages.iter().map(|cage| cage.sum as isize));
        (!cages.is_empty()).then(|| self.lang.say("sum.cages", &[("working", &total)]))
    }

    /// Adds up the written digits that are in the area but in none of the cages, and those that stick out of it.
    pub fn written_beside(&self, cages: &[&Cage], area: CellSet, marks: &Candidates) -> Vec<String> {
        let caged = cages.iter().fold(CellSet::EMPTY, |all, cage| all | cage.cells);
        let both = [("sum.written-inside", area - caged), ("sum.written-outside", caged - area)];
        let written = both.into_iter().filter(|&(_, cells)| !cells.is_within(marks.empty()));
        written
            .map(|(key, cells)| self.lang.say(key, &[("working", &calculation(written_in(marks, cells)))]))
            .collect()
    }

    /// Works out the sum that the rule of 45 gives for the step's cells. Returns `None` if cages overlap, since
    /// their printed sums then do not give it.
    pub fn rule_of_45(&self, step: &Step, marks: &Candidates) -> Option<Vec<String>> {
        let area = self.shape.cells_of(step.houses);
        let sticks_out = !step.cells.is_within(area);
        let is_counted = |cage: &&Cage| match cage.cells & marks.empty() {
            open if open.is_empty() => cage.cells.is_within(area),
            open if sticks_out => open.intersects(area),
            open => open.is_within(area),
        };
        let cages = Vec::from_iter(self.shape.cages().filter(is_counted));
        let caged = cages.iter().fold(CellSet::EMPTY, |all, cage| all | cage.cells);
        let total = (step.houses.iter().count() * self.shape.digits().sum()) as isize;
        let in_cages = cages.iter().map(|cage| cage.sum as isize).sum::<isize>();
        let [inside, outside] =
            [area - caged, caged - area].map(|cells| written_in(marks, cells).sum::<isize>());
        let terms = if sticks_out {
            [in_cages, inside, -outside, -total]
        } else {
            [total, outside, -in_cages, -inside]
        };
        if terms.iter().sum::<isize>() != step.sum as isize || !self.lang.translates("sum.left-over") {
            return None;
        }
        let mut sentences = vec![self.total_of(step.houses)];
        sentences.extend(self.total_of_cages(&cages));
        sentences.extend(self.written_beside(&cages, area, marks));
        let key = if sticks_out { "sum.sticks-out" } else { "sum.left-over" };
        let slots: Slots = &[("working", &calculation(terms)), ("cells", &self.cells(step.cells))];
        sentences.push(self.lang.say(key, slots));
        Some(sentences)
    }

    /// Shows the sums that fit the step's mark, if it is one that adds digits up. `options` gives the digits
    /// that the reader considers for each cell.
    pub fn sums_on_a_mark(&self, step: &Step, options: impl Fn(Cell) -> DigitSet) -> Option<String> {
        let rule = step.rule(self.shape);
        let ways = |most| {
            Some(Vec::from_iter(rule.ways(self.shape, rule.options(&options), most)?.into_iter().map(values)))
        };
        match (rule.technique(self.shape), rule.total(self.shape)) {
            _ if !self.lang.translates("sum.fits") => None,
            (Technique::OnMark(MarkKind::Sandwich), _) => self.fillings(&rule, options),
            (Technique::OnMark(MarkKind::XSum), _) => self.first_digits(&rule, options),
            (Technique::OnMark(MarkKind::RegionSum), _) => self.sums_of_a_piece(&rule, &ways(MAX_LONG_WAYS)?),
            (_, Total::FirstCell) if rule.cells.len() > 2 => self.sums_that_fit(&ways(MAX_WAYS)?),
            (_, Total::Fixed(total)) => {
                let ways =
                    Vec::from_iter(ways(MAX_LONG_WAYS)?.into_iter().map(|way| [vec![total], way].concat()));
                self.sums_that_fit(&ways).filter(|_| combinations(&ways, 1).len() <= MAX_ORDERED)
            }
            _ => None,
        }
    }

    /// Lists the sets of digits that can still make an X-sum, each with X first.
    fn first_digits(&self, rule: &OpenRule, options: impl Fn(Cell) -> DigitSet) -> Option<String> {
        let sum = self.shape.constraints()[rule.constraint?].number();
        let mut ways = Vec::new();
        for first in options(rule.cells[0]).iter() {
            for &set in DigitSet::combinations(first.value(), sum).iter().filter(|set| set.contains(first)) {
                let mut trial = rule.options(&options);
                trial[..first.value()].iter_mut().for_each(|digits| *digits = *digits & set);
                trial[0] = DigitSet::of(first);
                if rule.narrowed(self.shape, trial).is_some() {
                    ways.push(added([first].into_iter().chain(set.without(first).iter())));
                }
            }
        }
        let slots: Slots = &[("sum", &sum), ("ways", &self.lang.one_of(&ways))];
        (ways.len() <= MAX_COMBINATIONS).then(|| self.lang.say("sum.filling", slots))
    }

    /// Says which sums the pieces of a region sum line have in these ways.
    fn sums_of_a_piece(&self, rule: &OpenRule, ways: &[Vec<usize>]) -> Option<String> {
        let first = rule.cells.chunk_by(|&a, &b| self.shape.block_of(a) == self.shape.block_of(b)).next()?;
        let sums = BTreeSet::<usize>::from_iter(ways.iter().map(|way| way[..first.len()].iter().sum()));
        (sums.len() <= MAX_ORDERED)
            .then(|| self.lang.say("sum.each-piece", &[("ways", &self.lang.one_of(sums))]))
    }

    /// Lists the ways, each of which begins with its total. If there are many, it gives the extreme ones.
    fn sums_that_fit(&self, ways: &[Vec<usize>]) -> Option<String> {
        let sets = combinations(ways, 1);
        let listed = |key, ways: &[Vec<usize>]| {
            self.lang.say(key, &[("ways", &self.lang.one_of(ways.iter().map(|way| arrow_sum(way))))])
        };
        Some(if ways.len() <= MAX_ORDERED {
            listed("sum.fits", ways)
        } else if sets.len() <= MAX_ORDERED {
            listed("sum.fits-in-some-order", &sets)
        } else {
            let highest = sets.iter().rev().max_by_key(|set| set.last())?;
            self.lang.say(
                "sum.fits-from",
                &[
                    ("least", &arrow_sum(sets.first()?)),
                    ("highest", &arrow_sum(highest)),
                    ("n", highest.last()?),
                ],
            )
        })
    }

    /// Lists the sets of digits that can still lie between a sandwich's lowest and highest digit.
    fn fillings(&self, rule: &OpenRule, options: impl Fn(Cell) -> DigitSet) -> Option<String> {
        let side = self.shape.side();
        let sum = Some(self.shape.constraints()[rule.constraint?].number()).filter(|&sum| sum > 0)?;
        let inner = DigitSet::all(side - 1) - DigitSet::all(1);
        let fits_from = |filling: DigitSet, first: usize| {
            let mut trial = rule.options(&options);
            let last = first + filling.len() + 1;
            trial[first + 1..last].iter_mut().for_each(|digits| *digits = *digits & filling);
            [first, last].into_iter().for_each(|end| trial[end] = trial[end] - inner);
            rule.narrowed(self.shape, trial).is_some()
        };
        let all = (1..side - 1)
            .flat_map(|count| DigitSet::combinations(count, sum))
            .filter(|it| it.is_within(inner));
        let fitting = all.filter(|&&set| (0..side - set.len() - 1).any(|first| fits_from(set, first)));
        let sets = combinations(&Vec::from_iter(fitting.map(|set| values(set.iter()))), 0);
        let ways = self.lang.one_of(sets.iter().map(added));
        Some(self.lang.say("sum.filling", &[("sum", &sum), ("ways", &ways)]))
    }
}
