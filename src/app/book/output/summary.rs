//! Describes a book in the lines of the command's summary.

use std::collections::BTreeSet;

use crate::app::book::plan::Planned;
use crate::app::book::slots::Slot;
use crate::app::book::typeset::Book;
use crate::app::resolve::{ResolvedBook, SectionList};
use crate::app::settings::{Key, Layer};
use crate::base::Result;
use crate::puzzle::generate::Clues;

/// Returns a count with its English noun, as in "1 page" or "2 pages".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says where each value of a list of clues went, since a list stretches over as many pages as there are.
/// `number_of` gives the number of an entry's page, or of its puzzle, as `noun` says.
pub(in crate::app::book) fn clue_summary(
    list: &SectionList,
    slots: &[Slot],
    noun: &str,
    number_of: impl Fn(usize) -> usize,
) -> Option<String> {
    let departs = |slot: &Slot| {
        let asked = slot.request.map(|request| request.recipe.clues);
        slot.kept
            .as_ref()
            .is_some_and(|kept| matches!(asked, Some(Clues::Exactly(it)) if it != kept.puzzle.clues()))
    };
    // After an edit, the plan may no longer say where the clues are.
    if !list.has_list_of_clues() || slots.iter().any(departs) {
        return None;
    }
    let mut values = Vec::new();
    let mut first = 0;
    let clues_of = |slot: &Slot| slot.request.map_or(Clues::Usual, |request| request.recipe.clues);
    for slots in slots.chunk_by(|a, b| clues_of(a) == clues_of(b)) {
        let end = first + slots.len();
        let [from, to] = [first, end - 1].map(&number_of);
        first = end;
        let places = if from == to { format!("{noun} {from}") } else { format!("{noun}s {from}-{to}") };
        match clues_of(&slots[0]) {
            Clues::Exactly(clues) => values.push(format!("{clues} on {places}")),
            Clues::Minimal => values.push(format!("minimal on {places}")),
            Clues::Usual | Clues::At(_) => {}
        }
    }
    Some(format!("Clues: {}", values.join(", ")))
}

impl Book {
    /// Says which pages got which value of a list of clues.
    pub(crate) fn clues_by_page(&self) -> Option<String> {
        let Planned { job, book: ResolvedBook { spec, .. }, filling, .. } = self.plan();
        clue_summary(&job.list, &filling.slots, "page", |entry| {
            spec.page_number(self.typeset.puzzle_pages[entry])
        })
    }

    /// Names the settings of the whole book in which it differs from the record that it replaces.
    pub(crate) fn changed_settings(&self) -> Result<Option<String>> {
        let Some(old) = self.puzzles.plan.old_record() else { return Ok(None) };
        let new = self.document()?;
        // A file's folder is left out, since the two may name the same file in different ways.
        let values = |top: &Layer, key: &Key| {
            let pairs = top.pairs().into_iter().filter(|(name, _)| *name == key.name());
            Vec::from_iter(pairs.map(|(_, value)| value.rsplit(['/', '\\']).next().map(String::from)))
        };
        let (old, new) = (&old.outline.top, &new.outline.top);
        let keys = old.keys().chain(new.keys()).filter(|key| values(old, key) != values(new, key));
        let names = Vec::from_iter(BTreeSet::from_iter(keys.map(Key::name)));
        Ok((!names.is_empty()).then(|| format!("Changed since the record: {}", names.join(", "))))
    }

    /// Describes the book, as in "100 puzzles, 36 pages, A4".
    pub(crate) fn description(&self) -> String {
        let noun = if self.plan().book.spec.is_blank { "empty grid" } else { "puzzle" };
        let puzzles = counted(self.puzzles().len(), noun);
        format!("{puzzles}, {}, {}", counted(self.pages(), "page"), self.plan().book.spec.paper)
    }
}
