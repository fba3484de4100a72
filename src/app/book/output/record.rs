//! Chooses what a book's record keeps, and writes it.

use serde_json::Value;

use crate::app::book::job::Job;
use crate::app::resolve::ResolvedBook;
use crate::app::settings::{Files, Key, Layer, NameOrFile};
use crate::base::{Result, Setting};
use crate::formats::input::{Input, KeptFile};
use crate::formats::puzzle_files::{self, Note, Written};
use crate::puzzle::generate;
use crate::puzzle::sudoku::Variants;
use crate::typeset::layout::Entry;
use crate::typeset::spec::BookSpec;

impl Input {
    /// Returns whether this is a record, which brings a book's settings besides its puzzles.
    pub fn is_record(&self) -> bool {
        puzzle_files::read(self, Variants::CLASSIC, &()).is_ok_and(|collection| collection.record.is_some())
    }
}

pub(in crate::app::book) fn record_of(
    job: &Job,
    book: &ResolvedBook,
    entries: &[Entry],
    seed: Option<u64>,
) -> Result<Vec<u8>> {
    let spec = &book.spec;
    let mut settings =
        to_record_settings(&job.list.top.book_keys().without(Setting::Group), &job.settings.files)?;
    // The usual theme may change, and a record's must not.
    if let NameOrFile::BuiltIn(theme) = book.theme_source {
        settings.insert("theme".into(), theme.name().into());
    }
    // The files bear this date, and a reprint must have the same bytes.
    if let Some(date) = spec.press.pdf_x {
        settings.entry("file-date".into()).or_insert(date.to_string().into());
    }
    if let Some(year) = spec.copyright_year.filter(|_| spec.has_default_copyright()) {
        settings.entry("copyright-year".into()).or_insert(year.to_string().into());
    }
    if let Some(seed) = seed {
        settings.insert("seed".into(), seed.to_string().into());
    }
    let mut sections = Vec::new();
    for entries in entries.chunk_by(|a, b| a.section == b.section) {
        // Each puzzle has its own name and word, so a reprint needs neither list.
        let layer = job.list.sections[entries[0].section]
            .layer
            .without(Setting::Pages)
            .without(Setting::Words)
            .without(Setting::Group);
        let mut own = to_record_settings(&layer, &job.settings.files)?;
        own.insert("count".into(), entries.len().to_string().into());
        sections.push((own, entries.iter().map(|entry| (&entry.puzzle, note_on(spec, entry))).collect()));
    }
    let lasting =
        |file: &KeptFile| KeptFile { name: job.settings.files.path_for_record(&file.name), ..file.clone() };
    puzzle_files::write_record(
        settings,
        book.kept_files.iter().map(lasting).collect(),
        sections,
        generate::VERSION,
    )
}

fn note_on(spec: &BookSpec, entry: &Entry) -> Note {
    Note {
        date: entry.tag.date.map(|date| date.to_string()),
        name: spec.sections[entry.section].owner.as_ref().map(|owner| owner.name.clone()),
        word: entry.tag.word.as_ref().map(|word| String::from_iter(word.letters())),
    }
}

/// Converts settings for a record. A file gets a name that holds in any folder, and a repeatable key gets a
/// list.
fn to_record_settings(layer: &Layer, files: &Files) -> Result<Written> {
    let mut settings = Written::new();
    for (name, text) in layer.pairs() {
        let key = Key::named(name)?;
        let value = match key.reads_file(text) {
            true => files.path_for_record(text.as_ref()).display().to_string().into(),
            false => Value::from(text),
        };
        match settings.entry(name.into()).or_insert(Value::Array(Vec::new())) {
            Value::Array(list) if key.is_repeatable() => list.push(value),
            only => *only = value,
        }
    }
    Ok(settings)
}
