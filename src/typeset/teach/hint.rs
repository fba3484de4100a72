//! Writes a puzzle's hints in three stages, each of which gives more away.

use std::cmp::Reverse;

use super::narrator::Narrator;
use crate::puzzle::grade::{Candidates, Grade, Step, Technique, Unlocking, Working};
use crate::puzzle::sudoku::{HouseKind, HouseSet, Puzzle, Size};
use crate::typeset::lang::{Lang, NO_BREAK_SPACE, Slots};
use crate::typeset::spec::Symbols;

/// The limit on the hints that a book prints for one puzzle.
const MAX_HINTS: usize = 3;
/// The limit on a paragraph of a proof. A page can end only between paragraphs, so a long proof is split up.
const MAX_SENTENCES: usize = 6;

/// The paragraphs of each stage of a puzzle's hints. If there are several hints, each begins in every stage
/// with the name of the cell that it fills, so the reader takes the first whose cell is still empty.
#[derive(Debug, Clone, Default)]
pub(crate) struct Hint {
    pub where_to_look: Vec<String>,
    pub what_to_look_for: Vec<String>,
    /// The first hint's move.
    pub the_move: Vec<String>,
    /// The moves of the other hints, which a book prints apart so that reading one does not show the next.
    pub later_moves: Vec<Vec<String>>,
}

struct HintWriter<'a> {
    /// Names a symbol as the object of a sentence, such as "the circle".
    naming: Narrator<'a>,
    /// Names a symbol by itself, as a step's reasons need. It is `None` for shapes and pictures, which have no such
    /// form.
    reasoning: Option<Narrator<'a>>,
}

/// Returns the hints for a puzzle, or `None` if its grid is full.
pub(crate) fn hint(puzzle: &Puzzle, grade: &Grade, symbols: &Symbols, lang: &Lang) -> Option<Hint> {
    let shape = puzzle.shape();
    let all = Unlocking::all(puzzle, &shape, grade);
    let printed = to_print(&all, grade);
    let writer = HintWriter {
        naming: Narrator::new(lang, &shape).with_symbols(symbols, puzzle),
        reasoning: Narrator::new(lang, &shape).with_bare_symbols(symbols, puzzle),
    };
    let mut hints = Hint::default();
    for unlocking in &printed {
        let is_one_of_several = printed.len() > 1;
        let is_at_the_start = unlocking.stuck.grid() == &puzzle.givens;
        let mut own = match unlocking.steps().len() {
            _ if unlocking.is_trial => writer.trial(&unlocking.single),
            0 => writer.single(&unlocking.single, is_at_the_start, is_one_of_several),
            _ => writer.run(&Vec::from_iter(unlocking.steps()), &unlocking.single, unlocking.stuck.clone()),
        };
        let cell = is_one_of_several.then(|| writer.naming.cells(unlocking.single.cells));
        if let Some(last) =
            own.where_to_look.last_mut().filter(|_| !is_at_the_start && lang.translates("hint.empty"))
        {
            let empty = lang.count("hint.empty", unlocking.stuck.empty().len());
            *last += &format!(" ({})", empty.replace(' ', &NO_BREAK_SPACE.to_string()));
        }
        hints.where_to_look.extend(labelled(own.where_to_look, cell.as_deref(), lang));
        hints.what_to_look_for.extend(labelled(own.what_to_look_for, cell.as_deref(), lang));
        let the_move = labelled(own.the_move, cell.as_deref(), lang);
        if hints.the_move.is_empty() { hints.the_move = the_move } else { hints.later_moves.push(the_move) }
    }
    (!printed.is_empty()).then_some(hints)
}

/// Chooses the hints to print, in solving order: the first, which every solver meets, and then the hardest.
/// Of equally hard singles, those with the fewest others in sight are hardest to find. A hint that only
/// repeats the steps of an earlier one is left out.
fn to_print<'a>(all: &'a [Unlocking<'a>], grade: &Grade) -> Vec<&'a Unlocking<'a>> {
    let is_the_same = |a: &Step, b: &Step| {
        (a.technique, a.digits, a.houses) == (b.technique, b.digits, b.houses) && a.cells.intersects(b.cells)
    };
    let repeats = |at: usize| {
        let is_told = |step| all[..at].iter().flat_map(Unlocking::steps).any(|it| is_the_same(step, it));
        all[at].steps().len() > 0 && all[at].steps().all(is_told)
    };
    let mut chosen = Vec::from_iter((0..all.len()).filter(|&at| !repeats(at)));
    chosen.sort_by_cached_key(|&at| {
        let is_the_puzzles_own = Some(all[at].hardest()) == grade.hardest;
        (Reverse((at == 0, is_the_puzzles_own, all[at].hardest().0)), singles_in_sight(&all[at].stuck))
    });
    chosen.truncate(MAX_HINTS);
    chosen.sort_unstable();
    chosen.into_iter().map(|at| &all[at]).collect()
}

fn singles_in_sight(marks: &Candidates) -> usize {
    let hidden = (0..marks.shape.houses().len()).map(|house| marks.lone_digits(house).len());
    hidden.sum::<usize>() + marks.cells_with(1).len()
}

/// Begins the first paragraph with the label, if there is one.
fn labelled(mut paragraphs: Vec<String>, label: Option<&str>, lang: &Lang) -> Vec<String> {
    if let Some((first, label)) = paragraphs.first_mut().zip(label) {
        *first = lang.say("hint.labelled", &[("label", &label), ("text", first)]);
    }
    paragraphs
}

/// Labels steps a to z, then aa, ab and so on. Numbers would be mistaken for digits.
fn step_label(index: usize) -> String {
    const LETTERS: usize = 26;
    let earlier = (index / LETTERS).checked_sub(1).map(step_label).unwrap_or_default();
    format!("{earlier}{}", char::from(b'a' + (index % LETTERS) as u8))
}

impl HintWriter<'_> {
    /// Writes the hint for a single that needs no earlier step.
    fn single(&self, single: &Step, is_at_the_start: bool, names_its_cell: bool) -> Hint {
        let Narrator { lang, shape, .. } = self.naming;
        let is_naked = single.technique == Technique::NakedSingle;
        let what = match single.technique {
            _ if (is_naked || names_its_cell) && !lang.translates("hint.one-digit-fits") => {
                "hint.technique-placing"
            }
            _ if is_naked => "hint.one-digit-fits",
            // The cell and the digit together would be the whole move.
            _ if names_its_cell => "hint.one-place-fits",
            // A child with a small grid has no use for the technique's name.
            Technique::HiddenSingle if shape.side() >= Size::NINE.side() => "hint.technique-on",
            _ => "hint.seek",
        };
        let slots: Slots = &[
            ("where", &self.location(single)),
            ("technique", &lang.technique(single.technique)),
            ("digits", &self.naming.digits(single.digits)),
        ];
        Hint {
            where_to_look: vec![lang.say(if is_at_the_start { "hint.start" } else { "hint.look" }, slots)],
            what_to_look_for: vec![lang.say(what, slots)],
            the_move: Vec::from_iter(self.instruction(single)),
            ..Hint::default()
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
            ..Hint::default()
        }
    }

    /// Writes the hint for a run of steps that leads to `single`.
    fn run(&self, steps: &[&Step], single: &Step, mut marks: Candidates) -> Hint {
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
        Hint {
            where_to_look: vec![places.join(" ")],
            what_to_look_for: vec![patterns.join(" ")],
            the_move,
            ..Hint::default()
        }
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
        if let Some(Working::Limits(limits)) = step.working.as_deref().filter(|_| step.houses.is_empty()) {
            return narrator.locations_of(&limits.rules);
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
            SumLimits | BlockedCombination => "hint.technique-striking",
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

    /// Gives a step's reasons and what it removes. The commonest patterns have shorter words than an
    /// explanation's, since the stage before has named them.
    fn step_in_full(&self, step: &Step, marks: &Candidates) -> Vec<String> {
        use Technique::*;
        let Some(narrator) = &self.reasoning else {
            return if step.placement.is_none() { self.naming.conclusions(step) } else { Vec::new() };
        };
        let mut sentences = match step.technique {
            _ if !narrator.lang.translates("hint.locked") => narrator.reasons(step, marks),
            Pointing | Claiming => vec![narrator.say_of(step, "hint.locked", &[])],
            NakedPair | NakedTriple | NakedQuad => vec![narrator.say_of(step, "hint.naked-set", &[])],
            HiddenPair | HiddenTriple | HiddenQuad => {
                return vec![narrator.say_of(step, "hint.hidden-set", &[])];
            }
            _ => narrator.reasons(step, marks),
        };
        if step.placement.is_none() {
            sentences.extend(narrator.conclusions(step));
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
