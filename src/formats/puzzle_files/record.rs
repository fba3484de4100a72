//! Reads and writes records. A record holds a book's settings and puzzles, so that any later release can print it.
//!
//! docs/reference/formats.md describes the format. Every record that a release has written must still open, so a
//! change to the shape or meaning of a field raises [`VERSION`], and the code that reads the old version stays.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::conditions::Conditions;
use super::puzzle_json::{PuzzleFields, without_position};
use super::record_fields::{EarlierPuzzle, History, Note, Record, SectionFields, Written};
use super::symbols::{Symbol, decode};
use super::{About, Collection, Found, Reading, Unsolved};
use crate::base::{Error, Result, message, quoted};
use crate::formats::input::{Input, KeptFile, LineCounter};
use crate::puzzle::sudoku::{Grid, Puzzle, Rules, Variants};

const FORMAT: &str = "sudokubook-record";
const VERSION: u64 = 3;
/// Books had only one design in version 1, which is now this theme.
const THEME_OF_VERSION_1: &str = "plain";

/// A puzzle to write, with its title and its setter.
pub(crate) type RecordedPuzzle<'a> = (&'a Puzzle, Option<&'a About>);

#[derive(Serialize, Deserialize)]
struct Section<P> {
    settings: Written,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    request: Option<String>,
    puzzles: Vec<P>,
}

#[derive(Serialize, Deserialize)]
struct Body<P> {
    settings: Written,
    #[serde(default)]
    history: History,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<KeptFile>,
    sections: Vec<Section<P>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<EarlierPuzzle>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Credits {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruleset: Option<String>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    note: Note,
    #[serde(flatten)]
    credits: Credits,
    #[serde(flatten)]
    fields: PuzzleFields,
}

impl Row {
    fn new((puzzle, about): RecordedPuzzle, note: Note) -> Self {
        let About { title, author, ruleset, .. } = about.cloned().unwrap_or_default();
        let fields = PuzzleFields::new(&puzzle.rules, &puzzle.givens, Some(&puzzle.solution));
        Self { note, credits: Credits { title, author, ruleset }, fields }
    }
}

/// Writes a record. `puzzles` has a puzzle for each of its notes.
pub(crate) fn write_record(record: Record, puzzles: Vec<RecordedPuzzle>, generator: u32) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct File {
        format: &'static str,
        version: u64,
        generator: u32,
        #[serde(flatten)]
        body: Body<Row>,
    }
    let Record { settings, history, files, sections, notes, earlier, .. } = record;
    let mut rows = puzzles.into_iter().zip(notes).map(|(puzzle, note)| Row::new(puzzle, note));
    let section = |(SectionFields { settings, keys, request }, count)| Section {
        settings,
        keys,
        request,
        puzzles: rows.by_ref().take(count).collect(),
    };
    let body =
        Body { settings, history, files, sections: sections.into_iter().map(section).collect(), earlier };
    to_json(&File { format: FORMAT, version: VERSION, generator, body })
}

/// Writes puzzles as a plain list, with the fields that a record gives them.
pub(crate) fn write_puzzle_list<'a>(puzzles: impl Iterator<Item = RecordedPuzzle<'a>>) -> Result<Vec<u8>> {
    to_json(&Vec::from_iter(puzzles.map(|puzzle| Row::new(puzzle, Note::default()))))
}

fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_string_pretty(value).map(|text| (text + "\n").into_bytes()).map_err(cannot_write_record)
}

pub(crate) fn cannot_write_record(cause: impl ToString) -> Error {
    Error::failure(message!("record-file.cannot-write", cause = cause.to_string()))
}

impl EarlierPuzzle {
    pub fn new(rules: &Rules, givens: &Grid) -> Result<Self> {
        let json = match rules.kind.variant() == Variants::CLASSIC {
            true => to_raw_value(&givens.to_string()),
            false => to_raw_value(&PuzzleFields::new(rules, givens, None)),
        };
        json.map(Self).map_err(cannot_write_record)
    }

    pub fn parse(&self) -> Result<Unsolved> {
        parse_puzzle(self.json(), Variants::CLASSIC).map_err(|cause| {
            Error::request(message!("record-file.damaged", cause))
                .with_hint(message!("record-file.use-unedited"))
        })
    }
}

/// Returns whether the text names the format of records, however damaged it is.
pub(crate) fn looks_like_a_record(text: &str) -> bool {
    text.contains(FORMAT)
}

/// Returns whether the JSON is a record. One whose `format` is damaged is still recognised by its sections, so that
/// its puzzles are not read without its settings.
fn is_record(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Probe<'a> {
        #[serde(borrow)]
        format: &'a RawValue,
        sections: Option<&'a RawValue>,
    }
    json.starts_with('{')
        && serde_json::from_str(json)
            .is_ok_and(|it: Probe| it.sections.is_some() || it.format.get().contains(FORMAT))
}

/// Reads the JSON from `start` on, or returns `None` if it is not a record.
pub(super) fn read(input: &Input, start: usize, conditions: &Conditions) -> Result<Option<Collection>> {
    #[derive(Deserialize)]
    struct Header {
        format: String,
        version: u64,
    }
    let json = &input.text[start..];
    if !is_record(json) {
        return Ok(None);
    }
    let mut lines = LineCounter::new(&input.text);
    let first_line = lines.line_at(start);
    let damaged = |cause: serde_json::Error| {
        Error::request(message!("record-file.damaged", cause = without_position(&cause)))
            .with_hint(message!("record-file.use-unedited"))
            .at(input.place(first_line + cause.line().saturating_sub(1)))
    };
    let Header { format, version } = serde_json::from_str(json).map_err(damaged)?;
    if format != FORMAT || version == 0 {
        return Err(Error::request(message!("record-file.not-a-record", file = &input.name))
            .with_hint(message!("record-file.use-a-record")));
    } else if version > VERSION {
        return Err(Error::request(message!("record-file.too-new", file = &input.name, version))
            .with_detail(message!("record-file.newest-version", version = VERSION))
            .with_hint(message!("record-file.upgrade")));
    }
    let mut body: Body<&RawValue> = serde_json::from_str(json).map_err(damaged)?;
    if version == 1 {
        body.settings.entry("theme".into()).or_insert(THEME_OF_VERSION_1.into());
    }
    let puzzles = || body.sections.iter().flat_map(|section| &section.puzzles);
    let found = |puzzle: &&RawValue| Found {
        line: lines.line_at(puzzle.get().as_ptr() as usize - input.text.as_ptr() as usize),
        grid: parse_puzzle(puzzle.get(), conditions.usual),
    };
    let found = puzzles().map(found).collect();
    let note = |puzzle: &&RawValue| match puzzle.get().starts_with('{') {
        true => serde_json::from_str(puzzle.get()).map_err(damaged),
        false => Ok(Note::default()),
    };
    let notes = puzzles().map(note).collect::<Result<_>>()?;
    let Body { settings, history, files, sections, earlier } = body;
    let section = |Section { settings, keys, request, puzzles }| {
        (SectionFields { settings, keys, request }, puzzles.len())
    };
    let sections = sections.into_iter().map(section).collect();
    let record = Record { is_old: version < 3, settings, history, files, sections, notes, earlier };
    Ok(Some(Collection { found, record: Some(record) }))
}

/// Parses an object with a puzzle's fields, or just its cells as a string.
fn parse_puzzle(json: &str, usual: Variants) -> Reading<Unsolved> {
    let bad_field = |cause| message!("record-file.bad-field", cause = without_position(&cause));
    let (fields, Credits { title, author, ruleset }) = match serde_json::from_str(json) {
        Ok(puzzle) => (PuzzleFields { puzzle, ..PuzzleFields::default() }, Credits::default()),
        Err(_) => {
            (serde_json::from_str(json).map_err(bad_field)?, serde_json::from_str(json).map_err(bad_field)?)
        }
    };
    let symbols = Symbol::parse_packed(&fields.puzzle).ok_or_else(|| message!("record-file.not-cells"))?;
    let named = |name: String| {
        Variants::parse(&name).map_err(|part| message!("record-file.unknown-variant", name = quoted(part)))
    };
    let conditions = Conditions {
        named: fields.variant.map(named).transpose()?,
        regions: fields.regions.unwrap_or_default(),
        cages: fields.cages.unwrap_or_default(),
        marks: fields.marks.unwrap_or_default(),
        ..Conditions::new(usual)
    };
    Ok(conditions.apply(decode(&symbols)?)?.with_about(About { title, author, ruleset, ..About::default() }))
}
