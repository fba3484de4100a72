//! Holds a whole record in memory, and writes it as JSON or as a zip.

use std::path::{Path, PathBuf};

use super::outline::Outline;
use super::paths::{common_folder, to_written};
use crate::app::book::sources::{CheckedPuzzle, Source, usable_puzzles};
use crate::app::settings::{Files, Layer};
use crate::base::{Error, Monitor, OnlyStops, Result, Setting, message};
use crate::formats::input::{Input, Kept, KeptFile};
use crate::formats::puzzle_files::{
    self, About, MAX_ZIP_SIZE, Note, Record, RecordedPuzzle, SectionFields, is_zip_name, zip_record,
};
use crate::puzzle::generate::{self, Seen};
use crate::puzzle::sudoku::{Puzzle, Variants};

/// What a record stores in place of the hash of a section's keys, if its puzzles are still to be made for them.
const CHANGED_KEYS: &str = "changed";
/// The folder of a zip that holds the pictures and fonts.
const ZIP_FOLDER: &str = "files";

#[derive(Clone)]
pub(crate) struct Document {
    pub outline: Outline,
    /// The puzzles, in the book's order.
    pub(in crate::app::book) rows: Vec<Row>,
}

/// A puzzle in its place.
#[derive(Clone)]
pub(in crate::app::book) struct Row {
    /// The index of its section in the outline.
    pub section: usize,
    pub puzzle: Puzzle,
    pub about: Option<Box<About>>,
    pub note: Note,
}

impl Row {
    /// What a puzzle has for its request if the user has put it where no slot asks for one.
    pub const PLACED: &str = "placed";

    pub fn recorded(&self) -> RecordedPuzzle<'_> {
        (&self.puzzle, self.about.as_deref())
    }
}

impl Document {
    /// Reads a record, and checks each of its puzzles.
    pub fn read(input: &Input, files: &Files, monitor: &dyn Monitor) -> Result<Self> {
        let source = Source::read(input, Variants::CLASSIC, &OnlyStops(monitor))?;
        let Some(record) = &source.record else {
            return Err(Error::request(message!("record-file.not-a-record", file = &input.name))
                .with_hint(message!("record-file.use-a-record")));
        };
        Self::new(Outline::new(input, record, files)?, &source, monitor)
    }

    pub(in crate::app::book) fn new(
        outline: Outline,
        source: &Source,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let sources = std::slice::from_ref(source);
        let puzzles =
            usable_puzzles(sources, None, &Layer::default(), &Seen::default(), false, &OnlyStops(monitor))
                .map_err(|error| error.map_fixes(|_| None))?;
        let row = |CheckedPuzzle { puzzle, about, note, recorded_in, .. }| Row {
            section: recorded_in.map_or(0, |section| section.number),
            puzzle,
            about,
            note,
        };
        Ok(Self { outline, rows: puzzles.into_iter().map(row).collect() })
    }

    /// Returns the number of puzzles.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub(in crate::app::book) fn rows_of(&self, section: usize) -> &[Row] {
        let start = self.rows.partition_point(|row| row.section < section);
        &self.rows[start..self.rows.partition_point(|row| row.section <= section)]
    }

    /// Returns the bytes for a file of this name, which are a zip if the name says so.
    pub fn to_file(&self, path: &Path, files: &Files) -> Result<Vec<u8>> {
        if is_zip_name(path) {
            return self.to_zip(files);
        }
        let is_attached =
            |file: &&KeptFile| self.outline.attachments.iter().any(|(name, _)| *name == file.name);
        if let Some(file) = self.outline.files.iter().find(is_attached) {
            return Err(Error::request(message!("record.needs-zip", file = &file.name, record = path))
                .about(Setting::Record)
                .with_hint(message!("record.name-a-zip", record = &path.with_extension("zip"))));
        }
        self.to_json(path.parent().unwrap_or(Path::new("")), files)
    }

    /// Returns the JSON for a file in this folder.
    pub fn to_json(&self, folder: &Path, files: &Files) -> Result<Vec<u8>> {
        self.write(&|path| files.relative(path, folder), &|path| files.relative(path, folder))
    }

    pub fn to_zip(&self, files: &Files) -> Result<Vec<u8>> {
        let Outline { top, sections, files: kept, .. } = &self.outline;
        let full_name = |path: &Path| files.full_name(path).to_string_lossy().into_owned();
        let layers = sections.iter().map(|section| &section.own).chain([top]);
        let mut names = Vec::from_iter(layers.flat_map(Layer::input_files).map(|(_, path)| full_name(&path)));
        names.extend(kept.iter().map(|file| full_name(&file.name)));
        let shared = common_folder(&names);
        let name_of = |path: &Path| {
            let full = full_name(path);
            let parts = full.strip_prefix(shared).unwrap_or(&full).split('/');
            let parts = parts.filter(|part| !part.is_empty() && *part != ".." && !part.ends_with(':'));
            PathBuf::from(Vec::from_iter([ZIP_FOLDER].into_iter().chain(parts)).join("/"))
        };
        let (files, recorded) = (self.outline.with_own_files(files), self.outline.recorded());
        let mut attachments = Vec::new();
        for file in kept.iter().filter(|file| matches!(file.contents, Kept::Fingerprint(_))) {
            let bytes = files.read(&recorded.place_of_picture(&file.name, &files)?, MAX_ZIP_SIZE)?;
            attachments.push((name_of(&file.name), bytes.into()));
        }
        let folder = self.outline.path.parent().unwrap_or(Path::new(""));
        zip_record(&self.write(&name_of, &|path| files.relative(path, folder))?, &attachments)
    }

    /// Writes the JSON. `input_name` names a file that the book needs, and `other_name` a file of its history.
    fn write(
        &self,
        input_name: &dyn Fn(&Path) -> PathBuf,
        other_name: &dyn Fn(&Path) -> PathBuf,
    ) -> Result<Vec<u8>> {
        let outline = &self.outline;
        let mut sections = Vec::new();
        for (index, section) in outline.sections.iter().enumerate() {
            let keys = if section.is_changed { CHANGED_KEYS.into() } else { outline.keys_digest(index) };
            let settings = to_written(&section.own, input_name)?;
            let fields = SectionFields { settings, keys: Some(keys), request: section.request.clone() };
            sections.push((fields, self.rows_of(index).len()));
        }
        let mut history = outline.history.clone();
        for name in history.outputs.iter_mut().map(|file| &mut file.name).chain(&mut history.template) {
            *name = other_name(name);
        }
        let named = |file: &KeptFile| KeptFile { name: input_name(&file.name), ..file.clone() };
        let record = Record {
            is_old: false,
            settings: to_written(&outline.top, input_name)?,
            history,
            files: outline.files.iter().map(named).collect(),
            sections,
            notes: self.rows.iter().map(|row| row.note.clone()).collect(),
            earlier: outline.earlier.clone(),
        };
        puzzle_files::write_record(record, self.rows.iter().map(Row::recorded).collect(), generate::VERSION)
    }
}
