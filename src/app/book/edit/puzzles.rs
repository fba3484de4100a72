//! Replaces, swaps, moves, removes and inserts a record's puzzles.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::change::Edit;
use super::substitutes::Substitutes;
use crate::app::book::record::{Document, Row};
use crate::app::book::sources::{CheckedPuzzle, Source, usable_puzzles};
use crate::app::resolve::Calendar;
use crate::app::settings::{Layer, parse_date};
use crate::base::{Error, Monitor, Result, Setting, Workers, message};
use crate::formats::input::Input;
use crate::formats::puzzle_files::Note;
use crate::puzzle::sudoku::Variants;

/// The puzzles while they are being edited.
struct Editor<'a> {
    document: &'a Document,
    /// Each puzzle, with the number that it had before the edits. An inserted one has none.
    rows: Vec<(Option<usize>, Row)>,
    removed: HashSet<usize>,
    substitutes: Substitutes<'a>,
    monitor: &'a dyn Monitor,
}

impl Document {
    /// Makes the edits of puzzles, in order. If one fails, the document stays as it was.
    pub(super) fn edit_puzzles(
        &mut self,
        edits: &[Edit],
        workers: &Workers,
        monitor: &dyn Monitor,
    ) -> Result<()> {
        if edits.iter().all(Edit::is_for_keys) {
            return Ok(());
        }
        let mut editor = Editor {
            rows: (self.first_number()..).map(Some).zip(self.rows.iter().cloned()).collect(),
            removed: HashSet::new(),
            substitutes: Substitutes::new(self, workers, monitor)?,
            document: self,
            monitor,
        };
        edits.iter().try_for_each(|edit| editor.apply(edit))?;
        self.rows = editor.finish()?;
        for index in 0..self.outline.sections.len() {
            let count = self.rows_of(index).len();
            let section = &mut self.outline.sections[index];
            if count > 0 && !section.is_changed {
                section.own.set(Setting::Count, &count.to_string(), None)?;
            }
        }
        Ok(())
    }

    fn first_number(&self) -> usize {
        self.outline.top.first_number.unwrap_or(1)
    }
}

impl Editor<'_> {
    fn apply(&mut self, edit: &Edit) -> Result<()> {
        match *edit {
            Edit::Replace(number) => self.substitute(number, Ordering::Equal)?,
            Edit::Easier(number) => self.substitute(number, Ordering::Less)?,
            Edit::Harder(number) => self.substitute(number, Ordering::Greater)?,
            Edit::Swap(one, other) => {
                let [one, other] = [self.index_of(one)?, self.index_of(other)?];
                let [first, second] = [one, other].map(|index| self.rows[index].1.clone());
                self.rows.swap(one, other);
                self.rows[one].1.take_the_place_of(&first);
                self.rows[other].1.take_the_place_of(&second);
                // Each now stands for the other's request.
                self.rows[one].1.note.request = first.note.request;
                self.rows[other].1.note.request = second.note.request;
            }
            Edit::Move { from, to } => {
                let [from, to] = [self.index_of(from)?, self.index_of(to)?];
                let target = self.rows[to].1.clone();
                let mut moved = self.rows.remove(from);
                if moved.1.section != target.section {
                    moved.1.note.request = Some(Row::PLACED.into());
                }
                moved.1.take_the_place_of(&target);
                self.rows.insert(to, moved);
            }
            Edit::Remove(number) => {
                if !self.removed.contains(&number) {
                    self.index_of(number)?;
                    self.removed.insert(number);
                }
            }
            Edit::Insert { at, ref puzzles } => {
                let is_at_the_end = at == self.document.first_number() + self.document.rows.len();
                let index = if is_at_the_end { self.rows.len() } else { self.place_of(at)? };
                let neighbour = self.rows[index.min(self.rows.len() - 1)].1.clone();
                let rows = self.own_rows(puzzles, &neighbour, None)?;
                self.rows.splice(index..index, rows.into_iter().map(|row| (None, row)));
            }
            Edit::Paste { number, ref puzzle } => {
                let index = self.index_of(number)?;
                let old = self.rows[index].1.clone();
                let rows = self.own_rows(puzzle, &old, Some(index))?;
                let [row] = <[Row; 1]>::try_from(rows).map_err(|rows| {
                    Error::request(message!("edit.several-pasted", file = &puzzle.name, count = rows.len()))
                        .with_hint(message!("edit.paste-one"))
                })?;
                self.rows[index].1 = Row { note: Note { own: true, ..old.note }, ..row };
            }
            Edit::Set { .. } | Edit::Unset { .. } => {}
        }
        Ok(())
    }

    /// Returns where the puzzle that had this number stands now, even if it is to be removed.
    fn place_of(&self, number: usize) -> Result<usize> {
        self.rows.iter().position(|(its, _)| *its == Some(number)).ok_or_else(|| {
            let first = self.document.first_number();
            Error::request(message!("edit.no-such-puzzle", number)).with_hint(message!(
                "edit.puzzles-are",
                first,
                last = first + self.document.rows.len() - 1
            ))
        })
    }

    fn index_of(&self, number: usize) -> Result<usize> {
        if self.removed.contains(&number) {
            return Err(
                Error::request(message!("edit.is-removed", number)).with_hint(message!("key.keep-one"))
            );
        }
        self.place_of(number)
    }

    fn substitute(&mut self, number: usize, level: Ordering) -> Result<()> {
        let index = self.index_of(number)?;
        let row = |index: Option<usize>| Some(&self.rows.get(index?)?.1);
        let neighbours = [row(index.checked_sub(1)), row(Some(index + 1))];
        let found = self.substitutes.find(&self.rows[index].1, neighbours, level);
        let puzzle = found.map_err(|error| error.map_fixes(|_| None).at(message!("edit.puzzle", number)))?;
        let row = &mut self.rows[index].1;
        (row.puzzle, row.about, row.note.own) = (puzzle, None, false);
        Ok(())
    }

    /// Reads and checks the user's puzzles for a place beside `neighbour`. `leaving` is a puzzle that they replace.
    fn own_rows(&mut self, input: &Input, neighbour: &Row, leaving: Option<usize>) -> Result<Vec<Row>> {
        let read = |variant| {
            let source = Source::read(input, variant, self.monitor)?;
            usable_puzzles(
                &[source],
                None,
                &Layer::default(),
                self.substitutes.earlier(),
                false,
                self.monitor,
            )
        };
        // Plain cells cannot name a rule such as diagonal, so they have that of their section.
        let variant = neighbour.puzzle.kind().variant();
        let is_plain = !variant.has_drawn_rules() && variant.board().is_none();
        let puzzles = read(if is_plain { variant } else { Variants::CLASSIC })
            .map_err(|error| error.map_fixes(|_| None))?;
        let mut rows = Vec::new();
        for CheckedPuzzle { puzzle, about, .. } in puzzles {
            let is_alike =
                |(index, (_, row)): &(usize, &(_, Row))| row.puzzle == puzzle && Some(*index) != leaving;
            let mut others = self.rows.iter().enumerate().filter(is_alike).map(|(_, (number, _))| *number);
            if others.any(|number| number.is_none_or(|number| !self.removed.contains(&number))) {
                return Err(Error::request(message!("edit.repeat", file = &input.name))
                    .with_hint(message!("edit.move-instead")));
            }
            self.substitutes.remember(&puzzle);
            let mut row = Row {
                section: 0,
                puzzle,
                about,
                note: Note { own: true, request: Some(Row::PLACED.into()), ..Note::default() },
            };
            row.take_the_place_of(neighbour);
            rows.push(row);
        }
        Ok(rows)
    }

    fn finish(self) -> Result<Vec<Row>> {
        let Self { document, rows, removed, .. } = self;
        let stays =
            |(number, _): &(Option<usize>, Row)| number.is_none_or(|number| !removed.contains(&number));
        let mut rows = Vec::from_iter(rows.into_iter().filter(stays).map(|(_, row)| row));
        if rows.is_empty() {
            return Err(Error::request(message!("edit.nothing-left")).with_hint(message!("edit.keep-one")));
        }
        // The places of each person, as they were, say who owns a section and which days it has.
        let mut rest = &mut rows[..];
        for places in document.rows.chunk_by(Row::has_the_owner_of) {
            let last = places[places.len() - 1].section;
            let own =
                rest.split_off_mut(..rest.partition_point(|row| row.section <= last)).unwrap_or_default();
            for (index, row) in own.iter_mut().enumerate() {
                row.note.namesake = index == 0 && places[0].note.namesake;
            }
            redate(own, places, document)?;
        }
        for section in rows.chunk_by(|a, b| a.section == b.section) {
            let has_words = document.rows_of(section[0].section).iter().any(|row| row.note.word.is_some());
            if section.iter().any(|row| row.note.word.is_some() != has_words) {
                return Err(
                    Error::request(message!("edit.needs-word")).with_hint(message!("edit.change-the-words"))
                );
            }
        }
        Ok(rows)
    }
}

/// Dates belong to places. So the puzzles take the old places in turn, and any more take the following days.
fn redate(rows: &mut [Row], places: &[Row], document: &Document) -> Result<()> {
    let Some(last) = places.last().and_then(|row| row.note.date.as_deref()) else { return Ok(()) };
    let every = document.every(&document.dates()?);
    let mut following = Calendar::starting(parse_date(last)?, every).days().skip(1);
    for (index, row) in rows.iter_mut().enumerate() {
        row.section = places[index.min(places.len() - 1)].section;
        row.note.date = match places.get(index) {
            Some(place) => place.note.date.clone(),
            None => following.next().map(|date| date.to_string()),
        };
    }
    Ok(())
}

impl Row {
    /// Moves the puzzle to the section, the person and the day of another.
    fn take_the_place_of(&mut self, other: &Self) {
        self.section = other.section;
        self.note.name.clone_from(&other.note.name);
        self.note.date.clone_from(&other.note.date);
    }
}
