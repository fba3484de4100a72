//! Reads and writes records. A record holds a book's settings and puzzles, so that any later release can print it.
//!
//! docs/formats.md describes the format. Every record that a release has written must still open, so a change to
//! the shape or meaning of a field raises [`VERSION`], and the code that reads the old version stays.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::conditions::Conditions;
use super::puzzle_json::{PuzzleFields, without_position};
use super::symbols::{Symbol, decode};
use super::{Collection, Found, Note, Reading, Record, Unsolved, Written};
use crate::base::{Error, Result, message, quoted};
use crate::formats::input::{Input, KeptFile, LineCounter};
use crate::puzzle::sudoku::{Puzzle, Variants};

const FORMAT: &str = "sudokubook-record";
const VERSION: u64 = 2;
/// Books had only one design in version 1, which is now this theme.
const THEME_OF_VERSION_1: &str = "plain";

#[derive(Serialize, Deserialize)]
struct Section<P> {
    settings: Written,
    puzzles: Vec<P>,
}

#[derive(Serialize, Deserialize)]
struct Body<P> {
    settings: Written,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<KeptFile>,
    sections: Vec<Section<P>>,
}

pub(crate) fn write_record(
    settings: Written,
    files: Vec<KeptFile>,
    sections: Vec<(Written, Vec<(&Puzzle, Note)>)>,
    generator: u32,
) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct File {
        format: &'static str,
        version: u64,
        generator: u32,
        #[serde(flatten)]
        body: Body<Row>,
    }
    #[derive(Serialize)]
    struct Row {
        #[serde(flatten)]
        note: Note,
        #[serde(flatten)]
        fields: PuzzleFields,
    }
    let row = |(puzzle, note): (&Puzzle, Note)| Row {
        note,
        fields: PuzzleFields::new(&puzzle.rules, &puzzle.givens, Some(&puzzle.solution)),
    };
    let section = |(settings, puzzles): (_, Vec<_>)| Section {
        settings,
        puzzles: puzzles.into_iter().map(row).collect(),
    };
    let body = Body { settings, files, sections: sections.into_iter().map(section).collect() };
    let text = serde_json::to_string_pretty(&File { format: FORMAT, version: VERSION, generator, body });
    text.map(|text| (text + "\n").into_bytes())
        .map_err(|cause| Error::failure(message!("record-file.cannot-write", cause = cause.to_string())))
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
    let sections =
        body.sections.into_iter().map(|section| (section.settings, section.puzzles.len())).collect();
    let record = Record { settings: body.settings, sections, files: body.files, notes };
    Ok(Some(Collection { found, record: Some(record) }))
}

/// Parses an object with a puzzle's fields, or just its cells as a string.
fn parse_puzzle(json: &str, usual: Variants) -> Reading<Unsolved> {
    let fields = match serde_json::from_str(json) {
        Ok(puzzle) => PuzzleFields { puzzle, ..PuzzleFields::default() },
        Err(_) => serde_json::from_str(json)
            .map_err(|cause| message!("record-file.bad-field", cause = without_position(&cause)))?,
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
    conditions.apply(decode(&symbols)?)
}
