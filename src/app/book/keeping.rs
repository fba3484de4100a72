//! Puts a lock's puzzles in the slots whose requests they still meet.
//!
//! Each section first finds its counterpart in the lock. If it asks for just what that one did, it takes that one's
//! puzzles as they are, with every edit. Otherwise each slot takes a puzzle that was made for the same request,
//! from the counterpart if it can.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt;
use std::hash::Hash;

use super::imported_series::tag_of;
use super::record::{Document, Row};
use super::slots::{KeptPuzzle, Slot};
use crate::app::resolve::SectionList;
use crate::base::{Result, Setting};
use crate::puzzle::generate::Seen;
use crate::puzzle::grade::Grade;
use crate::puzzle::sudoku::Puzzle;

/// How a book's puzzles differ from those of the record that it keeps them from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    /// The number of the record's puzzles that the book still has.
    pub kept: usize,
    /// The number that give way to new ones.
    pub replaced: usize,
    /// The number of new puzzles that replace none.
    pub added: usize,
    /// The number that go, with nothing in their place.
    pub removed: usize,
    /// Whether so much is lost that the old record is worth keeping: one of the user's own puzzles, or all but
    /// those that the user put in place.
    pub(crate) is_costly: bool,
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kept {} {}", self.kept, if self.kept == 1 { "puzzle" } else { "puzzles" })?;
        let others = [("replaced", self.replaced), ("added", self.added), ("removed", self.removed)];
        others
            .iter()
            .filter(|(_, count)| *count > 0)
            .try_for_each(|(verb, count)| write!(f, ", {verb} {count}"))
    }
}

impl Changes {
    fn new(lock: &Document, sections: &[Vec<Slot>]) -> Self {
        let slots = || sections.iter().flatten();
        let held: HashSet<&Puzzle> = slots().flat_map(|slot| &slot.kept).map(|kept| &kept.puzzle).collect();
        let gone = Vec::from_iter(lock.rows.iter().filter(|row| !held.contains(&row.puzzle)));
        let (kept, lost) = (lock.rows.len() - gone.len(), gone.len());
        let new = slots().count() - kept;
        let replaced = new.min(lost);
        let mut ordinary = lock.rows.iter().filter(|row| !row.note.own && !is_placed(row));
        let loses_all = kept == 0 || lost > 0 && !ordinary.any(|row| held.contains(&row.puzzle));
        let is_costly = loses_all || gone.iter().any(|row| row.note.own);
        Self { kept, replaced, added: new - replaced, removed: lost - replaced, is_costly }
    }

    /// Returns the changes of a book whose slots take nothing from the lock.
    pub(super) fn afresh(lock: &Document, sections: &[Vec<Slot>]) -> Self {
        Self { is_costly: true, ..Self::new(lock, sections) }
    }
}

/// Returns whether the user inserted the puzzle, or moved it to another section.
fn is_placed(row: &Row) -> bool {
    row.note.request.as_deref() == Some(Row::PLACED)
}

/// What tells one section from another.
struct Identity<'a> {
    request: Option<&'a str>,
    owner: Option<&'a str>,
    title: Option<&'a str>,
    first_id: Option<&'a str>,
}

pub(super) struct Keeper<'a> {
    lock: &'a Document,
    /// Whether each of the lock's puzzles may still be used. One that is excluded by now may not.
    is_free: Vec<bool>,
}

impl<'a> Keeper<'a> {
    pub fn new(lock: &'a Document, excluded: &Seen) -> Self {
        let is_free = lock.rows.iter().map(|row| !excluded.contains(&row.puzzle)).collect();
        Self { lock, is_free }
    }

    /// Fills the slots of each section. `requests` has the hash of each section's requests.
    pub fn fill(
        mut self,
        sections: &mut [Vec<Slot>],
        requests: &[String],
        list: &SectionList,
    ) -> Result<Changes> {
        let is_opened = self.is_opened_as(sections);
        let counterparts = self.counterparts(sections, requests, list, is_opened);
        let mut is_whole = vec![false; sections.len()];
        for (section, slots) in sections.iter_mut().enumerate() {
            let Some(old) = counterparts[section] else { continue };
            let stored = &self.lock.outline.sections[old];
            let is_the_same = if is_opened {
                !stored.is_changed
            } else {
                stored.request.as_ref() == Some(&requests[section])
            };
            if is_the_same && self.indexes_of(old).all(|index| self.is_free[index]) {
                *slots = self.take_whole(old, section, slots)?;
                is_whole[section] = true;
            }
        }
        let mut open = Vec::new();
        for (slots, _) in sections.iter_mut().zip(&is_whole).filter(|(_, is_whole)| !**is_whole) {
            open.extend(slots);
        }
        let date = |slot: &Slot| slot.tag.date.map(|date| date.to_string());
        let has_dates = |row: &Row| row.note.date.is_some() && list.is_dated();
        let dated = |row: &Row| row.note.date.clone().filter(|_| has_dates(row));
        let are_both_dated = self.lock.rows.iter().any(has_dates);
        self.take_by(
            &mut open,
            |slot| (counterparts[slot.source], slot.id.clone(), date(slot).filter(|_| are_both_dated)),
            |row| (Some(row.section), row.note.request.clone(), dated(row)),
        );
        self.take_by(
            &mut open,
            |slot| (slot.id.clone(), date(slot).filter(|_| are_both_dated)),
            |row| (row.note.request.clone(), dated(row)),
        );
        self.take_by_inspection(&mut open, are_both_dated);
        self.drop_moved_of_other_kinds(sections);
        for (section, slots) in sections.iter_mut().enumerate() {
            if let Some(old) = counterparts[section].filter(|_| !is_whole[section]) {
                self.insert_placed(old, section, slots, is_opened);
            }
        }
        // A puzzle that the user has moved out of a file's section must not come from the file a second time.
        let mut met = HashSet::new();
        for slots in sections.iter_mut() {
            slots.retain(|slot| {
                slot.kept.as_ref().is_none_or(|it| !it.is_own || met.insert(it.puzzle.clone()))
            });
        }
        Ok(Changes::new(self.lock, sections))
    }

    fn indexes_of(&self, section: usize) -> std::ops::Range<usize> {
        let start = self.lock.rows.partition_point(|row| row.section < section);
        start..start + self.lock.rows_of(section).len()
    }

    fn filled_sections(&self) -> impl Iterator<Item = usize> {
        self.lock.rows.chunk_by(|a, b| a.section == b.section).map(|rows| rows[0].section)
    }

    /// Returns whether these sections come from a template that was made from the lock.
    fn is_opened_as(&self, sections: &[Vec<Slot>]) -> bool {
        self.lock.outline.history.is_opened && self.filled_sections().count() == sections.len()
    }

    /// Returns the lock's section for each of the book's.
    fn counterparts(
        &self,
        sections: &[Vec<Slot>],
        requests: &[String],
        list: &SectionList,
        is_opened: bool,
    ) -> Vec<Option<usize>> {
        if is_opened {
            return self.filled_sections().map(Some).collect();
        }
        let new = Vec::from_iter(list.sections.iter().enumerate().map(|(index, section)| Identity {
            request: Some(&requests[index]),
            owner: section.owner.as_ref().map(|owner| owner.name.as_str()),
            title: section.layer.text(Setting::Title),
            first_id: sections[index].first().and_then(|slot| slot.id.as_deref()),
        }));
        let old =
            Vec::from_iter(self.lock.outline.sections.iter().enumerate().map(|(index, section)| Identity {
                request: section.request.as_deref(),
                owner: self.lock.rows_of(index).first().and_then(|row| row.note.name.as_deref()),
                title: section.own.text(Setting::Title),
                first_id: self.lock.rows_of(index).iter().find_map(|row| row.note.request.as_deref()),
            }));
        // The surest signs come first. A title that both have counts for more than a request that others may share.
        let signs: [fn(&Identity, &Identity) -> bool; 6] = [
            |a, b| (a.owner, a.title, a.request) == (b.owner, b.title, b.request),
            |a, b| (a.owner, a.title) == (b.owner, b.title) && a.title.is_some(),
            |a, b| (a.owner, a.request) == (b.owner, b.request),
            |a, b| (a.owner, a.first_id) == (b.owner, b.first_id),
            |a, b| a.request == b.request,
            |a, b| (a.owner, a.title) == (b.owner, b.title),
        ];
        let mut counterparts = vec![None; new.len()];
        let mut unpaired = Vec::from_iter(0..old.len());
        for is_alike in signs {
            for (section, counterpart) in new.iter().zip(&mut counterparts).filter(|(_, it)| it.is_none()) {
                let place = unpaired.iter().position(|&index| is_alike(section, &old[index]));
                *counterpart = place.map(|place| unpaired.remove(place));
            }
        }
        counterparts
    }

    fn take(&mut self, index: usize) -> KeptPuzzle {
        self.is_free[index] = false;
        let Row { puzzle, about, note, .. } = &self.lock.rows[index];
        KeptPuzzle { puzzle: puzzle.clone(), about: about.clone(), is_own: note.own }
    }

    /// Returns slots for all the puzzles of one of the lock's sections, in place of those that were `planned`.
    fn take_whole(&mut self, old: usize, section: usize, planned: &[Slot]) -> Result<Vec<Slot>> {
        let mut slots = Vec::new();
        for (place, index) in self.indexes_of(old).enumerate() {
            let Row { note, puzzle, .. } = &self.lock.rows[index];
            let planned = planned.get(place).or(planned.last());
            let id = note.request.clone().or(planned.and_then(|slot| slot.id.clone()));
            let request = planned.and_then(|slot| slot.request);
            slots.push(Slot {
                request,
                tag: tag_of(note, puzzle)?,
                ..Slot::holding(section, self.take(index), id)
            });
        }
        Ok(slots)
    }

    /// Gives each open slot the first free puzzle that has the same key.
    fn take_by<K: Eq + Hash>(
        &mut self,
        open: &mut Vec<&mut Slot>,
        key_of_slot: impl Fn(&Slot) -> K,
        key_of_row: impl Fn(&Row) -> K,
    ) {
        let mut free: HashMap<K, VecDeque<usize>> = HashMap::new();
        for (index, row) in self.lock.rows.iter().enumerate().filter(|(index, _)| self.is_free[*index]) {
            free.entry(key_of_row(row)).or_default().push_back(index);
        }
        open.retain_mut(|slot| {
            let index = free.get_mut(&key_of_slot(slot)).and_then(VecDeque::pop_front);
            index.map(|index| slot.kept = Some(self.take(index))).is_none()
        });
    }

    /// Records of versions 1 and 2 do not say what each puzzle was made for, so theirs are compared with the
    /// requests themselves.
    fn take_by_inspection(&mut self, open: &mut [&mut Slot], are_both_dated: bool) {
        let rows = &self.lock.rows;
        let is_unmarked = |&index: &usize| self.is_free[index] && rows[index].note.request.is_none();
        let mut free = VecDeque::from_iter((0..rows.len()).filter(is_unmarked));
        let grades: Vec<OnceCell<Grade>> = vec![OnceCell::new(); rows.len()];
        let mut unmet = HashSet::new();
        for slot in open {
            let date = slot.tag.date.filter(|_| are_both_dated).map(|date| date.to_string());
            let suits = |&index: &usize| {
                let Row { puzzle, note, .. } = &rows[index];
                let grade = || *grades[index].get_or_init(|| puzzle.grade());
                (date.is_none() || note.date == date)
                    && match (&slot.kept, slot.request) {
                        (Some(own), _) => own.puzzle == *puzzle,
                        (None, request) => {
                            !note.own && request.is_some_and(|it| it.recipe.is_met_by(puzzle, grade))
                        }
                    }
            };
            if unmet.contains(&(slot.id.clone(), date.clone())) {
                continue;
            }
            match free.iter().position(suits).and_then(|place| free.remove(place)) {
                Some(index) => _ = slot.kept.get_or_insert(self.take(index)),
                None => _ = unmet.insert((slot.id.clone(), date)),
            }
        }
    }

    /// Gives up each generated puzzle that the user moved, if the book no longer asks for its size and variant.
    fn drop_moved_of_other_kinds(&mut self, sections: &[Vec<Slot>]) {
        let kinds: HashSet<_> =
            sections.iter().flatten().filter_map(|slot| Some(slot.request?.recipe.kind)).collect();
        for (row, is_free) in self.lock.rows.iter().zip(&mut self.is_free) {
            *is_free &= !is_placed(row) || row.note.own || kinds.contains(&row.puzzle.kind());
        }
    }

    /// Puts the puzzles that the user inserted in a section, or moved to it, back where they stood. Each takes the
    /// place of a puzzle that would have to be generated, or of any if the section's count `includes_them`.
    fn insert_placed(&mut self, old: usize, section: usize, slots: &mut Vec<Slot>, includes_them: bool) {
        for (place, index) in self.indexes_of(old).enumerate() {
            if self.is_free[index] && is_placed(&self.lock.rows[index]) {
                let is_generated = |slot: &Slot| includes_them && slot.request.is_some();
                let open = slots.iter().rposition(|slot| slot.kept.is_none());
                if let Some(gone) = open.or_else(|| slots.iter().rposition(is_generated)) {
                    slots.remove(gone);
                }
                slots.insert(
                    place.min(slots.len()),
                    Slot::holding(section, self.take(index), Some(Row::PLACED.into())),
                );
            }
        }
    }
}
