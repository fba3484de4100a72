//! Writes a puzzle's hint in three stages, each of which gives more away.

use super::narrator::Narrator;
use crate::puzzle::grade::{Candidates, Grade, Step, Technique, Unlocking, Way};
use crate::puzzle::sudoku::{Cage, HouseKind, HouseSet, Puzzle};
use crate::typeset::lang::{Lang, NO_BREAK_SPACE, Slots};
use crate::typeset::spec::Symbols;

/// The limit on a paragraph of a proof. A page can end only between paragraphs, so a long proof is split up.
const MAX_SENTENCES: usize = 6;

/// The paragraphs of each stage of a hint.
#[derive(Debug, Clone, Default)]
pub(crate) struct Hint {
    pub where_to_look: Vec<String>,
    pub what_to_look_for: Vec<String>,
    pub the_move: Vec<String>,
}

struct HintWriter<'a> {
    /// Names a symbol as the object of a sentence, such as "the circle".
    naming: Narrator<'a>,
    /// Names a symbol by itself, as a step's reasons need. It is `None` for shapes and pictures, which have no such
    /// form.
    reasoning: Option<Narrator<'a>>,
}

/// Returns the hint for a puzzle, or `None` if its grid is full.
pub(crate) fn hint(puzzle: &Puzzle, grade: &Grade, symbols: &Symbols, lang: &Lang) -> Option<Hint> {
    let shape = puzzle.shape();
    let Unlocking { position, way, single } = Unlocking::of(&with_lone_cages_filled(puzzle), &shape, grade)
        .or_else(|| Unlocking::of(puzzle, &shape, grade))?;
    let writer = HintWriter {
        naming: Narrator::new(lang, &shape).with_symbols(symbols, puzzle),
        reasoning: Narrator::new(lang, &shape).with_bare_symbols(symbols, puzzle),
    };
    Some(match way {
        Way::Steps(steps) if steps.is_empty() => writer.first_move(&single),
        Way::Steps(steps) => writer.run(&steps, &single, Candidates::new(&shape, &position)),
        Way::Trial(_) => writer.trial(&single),
    })
}

/// Fills in every cage of one cell. Its sum shows its digit, so nobody needs a hint for it.
fn with_lone_cages_filled(puzzle: &Puzzle) -> Puzzle {
    let mut filled = puzzle.clone();
    let with_sums = puzzle.rules.cages.iter().filter(|cage| cage.sum != Cage::NO_SUM);
    for cell in with_sums.filter_map(|cage| cage.cells.only()) {
        filled.givens[cell] = puzzle.solution[cell];
    }
    filled
}

/// Labels steps a to z, then aa, ab and so on. Numbers would be mistaken for digits.
fn step_label(index: usize) -> String {
    const LETTERS: usize = 26;
    let earlier = (index / LETTERS).checked_sub(1).map(step_label).unwrap_or_default();
    format!("{earlier}{}", char::from(b'a' + (index % LETTERS) as u8))
}

impl HintWriter<'_> {
    /// Writes the hint for a single that needs no earlier step.
    fn first_move(&self, single: &Step) -> Hint {
        let lang = self.naming.lang;
        Hint {
            where_to_look: vec![lang.say("hint.start", &[("where", &self.location(single))])],
            what_to_look_for: vec![lang.say("hint.seek", &[("digits", &self.naming.digits(single.digits))])],
            the_move: Vec::from_iter(self.instruction(single)),
        }
    }

    /// Writes the hint for a digit that only trial and error finds.
    fn trial(&self, single: &Step) -> Hint {
        let Narrator { lang, .. } = self.naming;
        let place = lang.say("place.cells", &[("cells", &self.naming.cells(single.cells))]);
        Hint {
            where_to_look: vec![lang.say("hint.look", &[("where", &place)])],
            what_to_look_for: vec![lang.word("hint.trial").into()],
            the_move: Vec::from_iter(self.instruction(single)),
        }
    }

    /// Writes the hint for a run of steps that leads to `single`.
    fn run(&self, steps: &[Step], single: &Step, mut marks: Candidates) -> Hint {
        let lang = self.naming.lang;
        let (mut places, mut patterns, mut the_move) = (Vec::new(), Vec::new(), Vec::new());
        for (index, step) in steps.iter().enumerate() {
            let label = if steps.len() > 1 {
                format!("({}){NO_BREAK_SPACE}", step_label(index))
            } else {
                String::new()
            };
            let labelled = |text: String| label.clone() + &text;
            places.push(labelled(lang.say("hint.look", &[("where", &self.location(step))])));
            patterns.push(labelled(self.pattern(step)));
            let mut sentences = self.step_in_full(step, &marks);
            marks.apply_eliminations(step);
            if index + 1 == steps.len() {
                sentences.extend(self.explain_freed_single(single, step, &marks));
            }
            let mut paragraphs = sentences
                .chunks(if step.proof.is_some() { MAX_SENTENCES } else { usize::MAX })
                .map(|chunk| chunk.join(" "));
            the_move.extend(paragraphs.next().map(labelled));
            the_move.extend(paragraphs);
        }
        Hint { where_to_look: vec![places.join(" ")], what_to_look_for: vec![patterns.join(" ")], the_move }
    }

    /// Says where to look for a step. It names houses if they are enough to find the pattern, since cells would
    /// give more away.
    fn location(&self, step: &Step) -> String {
        let narrator = &self.naming;
        let shape = narrator.shape;
        if let Some(id) = step.constraint {
            return narrator.location_of(&shape.constraints()[id]);
        }
        if step.technique == Technique::NakedSingle
            && let Some(cell) = step.cells.only()
        {
            let row =
                shape.houses_of(cell).iter().find(|&house| shape.houses()[house].kind == HouseKind::Row);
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

    /// Says what to look for: the technique, its digits, and the digits that it removes if those are different.
    fn pattern(&self, step: &Step) -> String {
        use Technique::*;
        let struck = step.struck_digits();
        let key = match step.technique {
            _ if step.placement.is_some() => "hint.technique-placing",
            XyWing | XyzWing | HiddenPair | HiddenTriple | HiddenQuad => "hint.technique-on-and-striking",
            NakedPair | NakedTriple | NakedQuad | UniqueRectangle | UniqueLoop => "hint.technique-on",
            _ if step.digits == struck && !struck.has_several() && step.constraint.is_none() => {
                "hint.technique-on"
            }
            _ => "hint.technique-striking",
        };
        let slots: Slots = &[
            ("technique", &self.naming.lang.technique(step.technique)),
            ("digits", &self.naming.digits(step.digits)),
            ("struck", &self.naming.digits(struck)),
        ];
        self.naming.lang.say(key, slots)
    }

    fn step_in_full(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        let mut sentences =
            Vec::from_iter(self.reasoning.iter().flat_map(|narrator| narrator.reasons(step, marks)));
        if step.placement.is_none() {
            sentences.extend(self.reasoning.as_ref().unwrap_or(&self.naming).conclusions(step));
        }
        sentences
    }

    /// Explains the single that the `last` step has freed, and says where to write it.
    fn explain_freed_single(&self, single: &Step, last: &Step, marks: &Candidates) -> Vec<String> {
        let narrator = self.reasoning.as_ref().filter(|_| last.placement.is_none());
        narrator
            .iter()
            .flat_map(|narrator| narrator.reasons(single, marks))
            .chain(self.instruction(single))
            .collect()
    }

    /// Returns the sentence that tells the reader which digit to write where.
    fn instruction(&self, single: &Step) -> Option<String> {
        let placed = single.placement?;
        let slots: Slots =
            &[("digit", &self.naming.digit(placed.digit)), ("cell", &self.naming.cell_in_full(placed.cell))];
        Some(self.naming.lang.say("hint.write", slots))
    }
}
