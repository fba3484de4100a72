//! Finds the record whose puzzles a book keeps.

use std::path::{Path, PathBuf};

use super::document::Document;
use crate::app::resolve::Request;
use crate::app::settings::{Files, Layer};
use crate::base::{Monitor, Result, Setting, message};
use crate::formats::input::Input;
use crate::formats::puzzle_files::{MAX_ZIP_SIZE, is_zip_name, looks_like_a_record};

/// The most names that are tried for a template's record.
const MAX_NUMBER: u64 = 1000;

pub(in crate::app::book) struct Lock {
    pub document: Document,
    /// Whether the record is the template's own, which this run writes again.
    pub is_the_templates: bool,
    /// Whether its puzzles are wanted. If not, it still says which files the book wrote and which volumes came
    /// before.
    pub keeps_puzzles: bool,
}

impl Lock {
    pub fn new(document: Document, top: &Layer, is_the_templates: bool) -> Self {
        let seeds = top.seed.zip(document.outline.history.seed.as_ref());
        let has_another_seed = seeds.is_some_and(|(wanted, used)| wanted.to_string() != *used);
        Self { keeps_puzzles: top.new_puzzles != Some(true) && !has_another_seed, document, is_the_templates }
    }

    /// Returns the record that the caller handed over, or else the template's own, if there is one yet.
    pub fn find(
        request: &Request,
        handed_over: Option<&[u8]>,
        monitor: &dyn Monitor,
    ) -> Result<Option<Self>> {
        let Request { flags, top, files, .. } = request;
        if let Some(json) = handed_over {
            let input = Input { name: message!("record.unnamed"), ..Input::bytes("", json)? };
            return Ok(Some(Self::new(Document::read(&input, files, monitor)?, top, false)));
        }
        let Some(wanted) = top.record.as_ref().filter(|_| flags.template.is_some()) else { return Ok(None) };
        // If another file had the name, an earlier run gave the record a number. A flag's name never gets one.
        let last = if flags.has(Setting::Record) { 1 } else { MAX_NUMBER };
        for path in (1..=last).map(|number| numbered(wanted, number)).take_while(|path| files.has(path)) {
            let is_an_input =
                top.from.iter().chain(&top.exclude).any(|it| files.full_name(it) == files.full_name(&path));
            if is_an_input || !is_record(&path, files) {
                continue;
            }
            let read = files.puzzles(&path).and_then(|input| Document::read(&input, files, monitor));
            let document = read
                .map_err(|error| error.about(Setting::Record).with_hint(message!("record.mend-or-move")))?;
            if flags.has(Setting::Record) || !is_another_books(&document, flags, files) {
                return Ok(Some(Self::new(document, top, true)));
            }
        }
        Ok(None)
    }

    /// Returns the year in which the kept puzzles were first published.
    pub fn copyright_year(&self) -> Option<usize> {
        self.document.outline.top.copyright_year.filter(|_| self.keeps_puzzles)
    }

    /// Returns the seed that the kept puzzles were drawn with.
    pub fn seed(&self) -> Option<u64> {
        self.document.outline.history.seed.as_ref()?.parse().ok().filter(|_| self.keeps_puzzles)
    }
}

/// Returns whether the file is a record, even a damaged one, and not something else of that name.
pub(crate) fn is_record(path: &Path, files: &Files) -> bool {
    let bytes = files.read(path, MAX_ZIP_SIZE).unwrap_or_default();
    looks_like_a_record(&String::from_utf8_lossy(&bytes)) || is_zip_name(path) && files.puzzles(path).is_ok()
}

/// Returns whether another template wrote the record and still exists, as happens when a template is copied.
fn is_another_books(document: &Document, flags: &Layer, files: &Files) -> bool {
    let templates = document.outline.history.template.as_ref().zip(flags.template.as_ref());
    templates
        .is_some_and(|(its, ours)| files.has(its) && files.full_name(its) != files.full_name(ours.as_ref()))
}

/// Adds a number to a name, as in `name-2.json`. The number 1 leaves the name as it is.
pub(crate) fn numbered(path: &Path, number: u64) -> PathBuf {
    if number == 1 {
        return path.into();
    }
    let mut name = path.file_stem().unwrap_or(path.as_os_str()).to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
