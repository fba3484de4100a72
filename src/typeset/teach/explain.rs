//! Explains a solving step in plain sentences: first why it holds, and then what follows from it.

use super::narrator::Narrator;
use crate::puzzle::grade::{self, Candidates, Rating, Step, Technique, UniquenessType};
use crate::puzzle::sudoku::{Candidate, CellSet, DigitSet, HouseSet, Puzzle};
use crate::typeset::lang::{Lang, NO_BREAK_SPACE, Slots};

/// Explains a whole solution, with a numbered line for each step and a further line for each part of a proof.
pub(crate) fn walkthrough(puzzle: &Puzzle, lang: &Lang) -> Vec<String> {
    let shape = puzzle.shape();
    let narrator = Narrator::new(lang, &shape);
    let mut lines = vec![lang.cell_key(puzzle.kind()).to_string()];
    let mut number = 0;
    let ascent = grade::solve_stepwise(&shape, &puzzle.givens, Rating::MAX, |marks, step| {
        number += 1;
        let name = lang.technique(step.technique);
        let sentences =
            narrator.explain(step, marks).join(if step.proof.is_some() { "\n     " } else { " " });
        lines.extend(format!("{number:>3}. {name} ({}): {sentences}", step.rating).lines().map(String::from));
        true
    });
    if ascent.empty > 0 {
        lines.push(lang.word("reason.stuck").into());
    }
    // No-break spaces are of no use in a terminal, and would defeat a search of the text.
    lines.iter().map(|line| line.replace(NO_BREAK_SPACE, " ")).collect()
}

impl Narrator<'_> {
    /// Returns the sentences that explain a step. `marks` are the candidates among which the step was found.
    pub fn explain(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        [self.reasons(step, marks), self.chess_moves_behind(step, marks), self.conclusions(step)].concat()
    }

    /// Returns the sentences that say which digit the step places, or which candidates it removes.
    pub fn conclusions(&self, step: &Step) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(Candidate { cell, digit }) = step.placement {
            let slots: Slots = &[
                ("cell", &self.cell(cell)),
                ("digit", &self.digit(digit)),
                ("home", &self.houses(HouseSet::from_iter(step.placement_house))),
            ];
            if step.placement_house.is_some() {
                sentences.push(self.lang.say("reason.direct", slots));
            }
            sentences.push(self.lang.say("reason.place", slots));
        }
        // Digits that are removed from the same cells share a sentence.
        let mut removals: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in step.struck_digits().iter() {
            let cells = step.eliminations.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
            match removals.iter_mut().find(|(_, same)| *same == cells) {
                Some((digits, _)) => *digits |= DigitSet::of(digit),
                None => removals.push((DigitSet::of(digit), cells)),
            }
        }
        for (digits, cells) in removals {
            let slots: Slots = &[("digits", &self.digits(digits)), ("cells", &self.cells(cells))];
            sentences.push(self.lang.say("reason.remove", slots));
        }
        sentences
    }

    /// Returns the sentences that say why the step holds.
    pub fn reasons(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        use Technique::*;
        let say = |key: &str| self.say_of(step, key, &[]);
        match step.technique {
            LastCell => vec![say("reason.last-cell")],
            HiddenSingle => vec![say("reason.hidden-single")],
            NakedSingle => vec![say("reason.naked-single")],
            Pointing | Claiming | DirectPointing | DirectClaiming => vec![say("reason.locked")],
            NakedPair | NakedTriple | NakedQuad => vec![say("reason.naked-set")],
            HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple => {
                vec![say("reason.hidden-set")]
            }
            XWing | Swordfish | Jellyfish => vec![say("reason.fish")],
            Skyscraper | Kite | TurbotFish | StrongLinks => vec![self.strong_links(step, marks)],
            XyWing => vec![self.pivot_wing(step, marks, "reason.xy-wing")],
            XyzWing => vec![self.pivot_wing(step, marks, "reason.xyz-wing")],
            WxyzWing | LargeWing => vec![say("reason.wing")],
            UniqueRectangle | UniqueLoop => vec![say("reason.deadly"), self.deadly_pattern_reason(step)],
            Bug => self.bug_reasons(step, marks),
            AlignedPair | AlignedTriplet => {
                let others = self.lang.one_of(step.ends.iter().map(|cell| self.cell(cell)));
                vec![self.say_of(step, "reason.aligned", &[("others", &others)])]
            }
            Nishio | CellChains | HouseChains | DynamicChains | DynamicPlus => {
                step.proof.iter().flat_map(|proof| self.proof(proof)).collect()
            }
            XChain | YCycle | Chain => vec![self.chain(step)],
            CageRemainder | CageCombination | CageArrangement | CageClaiming | RuleOf45 | HiddenCage => {
                self.reasons_on_a_sum(step, marks)
            }
            SumLimits | BlockedCombination => self.working(step, marks),
            MarkWing => self.mark_wing(step),
            ChessPointing => vec![say("reason.chess-pointing")],
            NeighbourPointing => vec![say("reason.neighbour-pointing")],
            OnMark(_) | NoMark | MarkClaiming => self.reasons_on_a_mark(step, marks),
        }
    }

    /// Says where the sum of a killer's step comes from, and which digits can make it.
    fn reasons_on_a_sum(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        let say = |key: &str| self.say_of(step, key, &[]);
        let mut sentences = if step.houses.is_empty() {
            Vec::from_iter(self.rest_of_the_cage(step, marks))
        } else {
            self.rule_of_45(step, marks).unwrap_or_else(|| vec![say("reason.rule-of-45")])
        };
        let ways = self.ways_to_make_the_sum(step, marks);
        match step.technique {
            Technique::CageRemainder if sentences.is_empty() => sentences.push(say("reason.cage-remainder")),
            Technique::CageClaiming => {
                sentences.extend(ways.into_iter().chain([say("reason.cage-claiming")]))
            }
            _ if step.cells.len() > 1 => sentences.push(ways.unwrap_or_else(|| say("reason.cage-fit"))),
            _ => {}
        }
        sentences
    }

    /// Fills a phrase from the slots that every step has, and from `extra`.
    pub fn say_of(&self, step: &Step, key: &str, extra: Slots) -> String {
        let common: Slots = &[
            ("digits", &self.digits(step.digits)),
            ("struck", &self.digits(step.struck_digits())),
            ("cells", &self.cells(step.cells)),
            ("either", &self.lang.one_of(step.cells.iter().map(|cell| self.cell(cell)))),
            ("ends", &self.cells(step.ends)),
            ("houses", &self.houses(step.houses)),
            ("cover", &self.houses(step.cover)),
            ("sum", &step.sum),
            ("total", &(step.houses.iter().count() * self.shape.digits().sum())),
        ];
        self.lang.say(key, &[extra, common].concat())
    }

    /// Explains a chain of strong links on one digit. It names the houses in the order of their links.
    fn strong_links(&self, step: &Step, marks: &Candidates) -> String {
        let places: CellSet = step.digits.iter().flat_map(|digit| marks.holding(digit).iter()).collect();
        let house_of = |ends: &[CellSet]| {
            step.houses.iter().find(|&house| self.shape.houses()[house].set & places == ends[0] | ends[1])
        };
        let houses = self.houses_in_order(step.link_ends.chunks_exact(2).filter_map(house_of));
        let cells: Vec<String> = step.chain.iter().map(|node| self.cell(node.cell)).collect();
        match cells.as_slice() {
            [a, b, c, d] => self.say_of(
                step,
                "reason.two-links",
                &[("houses", &houses), ("a", a), ("b", b), ("c", c), ("d", d)],
            ),
            _ => {
                let end =
                    |cells: &CellSet| Vec::from_iter(cells.iter().map(|cell| self.cell(cell))).join("/");
                let link = |ends: &[CellSet]| self.lang.one_of(ends.iter().map(end));
                let links = Vec::from_iter(step.link_ends.chunks(2).map(link)).join("; ");
                let outer = [step.link_ends.first(), step.link_ends.last()].into_iter().flatten();
                self.say_of(
                    step,
                    "reason.links",
                    &[("houses", &houses), ("links", &links), ("outer", &self.lang.one_of(outer.map(end)))],
                )
            }
        }
    }

    /// Explains an XY-wing or an XYZ-wing. In its phrase, tip `a` holds `x` or `z`, and tip `b` holds `y` or `z`.
    fn pivot_wing(&self, step: &Step, marks: &Candidates, key: &str) -> String {
        let z = step.struck_digits();
        let tips = tips_of(step, marks);
        let mut each_tip = [tips.first(), tips.iter().last()].map(CellSet::from_iter);
        each_tip.sort_by_key(|&tip| (marks.candidates_in(tip) - z).first());
        let [a, b] = each_tip;
        let slots: Slots = &[
            ("pivot", &self.cells(step.cells - tips)),
            ("a", &self.cells(a)),
            ("b", &self.cells(b)),
            ("x", &self.digits(marks.candidates_in(a) - z)),
            ("y", &self.digits(marks.candidates_in(b) - z)),
            ("z", &self.digits(z)),
        ];
        self.say_of(step, key, slots)
    }

    /// Explains how a unique rectangle or loop avoids its deadly pattern, which would allow two solutions.
    fn deadly_pattern_reason(&self, step: &Step) -> String {
        let key = match step.deadly {
            Some(UniquenessType::OneDigit) => "reason.deadly-one-digit",
            Some(UniquenessType::Subset) => "reason.deadly-subset",
            Some(UniquenessType::LockedDigit) => "reason.deadly-locked",
            Some(UniquenessType::OneCell) | None => "reason.deadly-one-cell",
        };
        self.say_of(step, key, &[("digit", &self.digits(step.digits - step.struck_digits()))])
    }

    /// Explains a step that avoids a bivalue universal grave (BUG), in which every cell has two candidates.
    fn bug_reasons(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        let in_every_exit =
            step.ends.iter().fold(self.shape.digits(), |common, cell| common & marks.candidates(cell));
        let keys: &[&str] = match step.deadly {
            None => &["reason.bug"],
            Some(UniquenessType::OneCell | UniquenessType::OneDigit) => &["reason.bug", "reason.bug-extra"],
            Some(UniquenessType::Subset) => &["reason.bug", "reason.bug-extra", "reason.bug-subset"],
            Some(UniquenessType::LockedDigit) => &["reason.bug", "reason.bug-extra", "reason.bug-locked"],
        };
        let locked = self.digits(in_every_exit - step.digits);
        keys.iter().map(|key| self.say_of(step, key, &[("digit", &locked)])).collect()
    }

    fn chain(&self, step: &Step) -> String {
        let mut nodes = Vec::new();
        for (node, sign) in step.chain.iter().zip(["≠", "="].iter().cycle()) {
            nodes.push(format!("{}{sign}{}", self.cell(node.cell), self.digit(node.digit)));
        }
        let key = if step.ends.is_empty() { "reason.cycle" } else { "reason.chain" };
        self.say_of(step, key, &[("chain", &nodes.join(", "))])
    }
}

/// Returns a wing's cells without its pivot, which is the only one that has all of the step's digits.
fn tips_of(step: &Step, marks: &Candidates) -> CellSet {
    step.cells.iter().filter(|&cell| marks.candidates(cell) != step.digits).collect()
}
