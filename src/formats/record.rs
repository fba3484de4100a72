//! Records: a book's settings and puzzles, from which any later release can print it again.
//!
//! docs/formats.md describes the format. Whatever a release wrote must open for good, so a change to the
//! shape or meaning of a field raises [`VERSION`] and keeps the old reading beside the new.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::collection::{Collection, Note, Record, Written};
use super::puzzle_json::{JsonReader, PuzzleFields, without_position};
use crate::base::{Error, Result};
use crate::input::KeptFile;
use crate::sudoku::Puzzle;

pub(super) const FORMAT: &str = "sudokubook-record";
const VERSION: u64 = 2;
/// Version 1 knew one look, which is now this theme.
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
        .map_err(|cause| Error::failure(format!("cannot write the record: {cause}")))
}

/// Whether the text is the start of a record, which cannot be read in part.
pub(super) fn begins_in(text: &str) -> bool {
    const LABELS_END: usize = 256;
    text[..text.floor_char_boundary(LABELS_END)].contains(FORMAT)
}

pub(super) fn read(file: &RawValue, values: &mut JsonReader) -> Result<Collection> {
    #[derive(Deserialize)]
    struct Label {
        format: String,
        version: u64,
    }
    let (input, first_line) = (values.input, values.line_of(file));
    let damaged = |cause: serde_json::Error| {
        Error::request(format!("the record is damaged: {}", without_position(&cause)))
            .with_hint("use the file as --record wrote it")
            .at(input.place(first_line + cause.line().saturating_sub(1)))
    };
    let Label { format, version } = serde_json::from_str(file.get()).map_err(damaged)?;
    if format != FORMAT || version == 0 {
        return Err(Error::request(format!("{} is not a sudokubook record", input.name))
            .with_hint("use a file that --record wrote"));
    } else if version > VERSION {
        return Err(Error::request(format!(
            "{} is a version {version} record, from a newer release of sudokubook",
            input.name
        ))
        .with_detail(format!("this release reads up to version {VERSION}"))
        .with_hint("upgrade sudokubook"));
    }
    let mut body: Body<&RawValue> = serde_json::from_str(file.get()).map_err(damaged)?;
    if version == 1 {
        body.settings.entry("theme".into()).or_insert(THEME_OF_VERSION_1.into());
    }
    let found = body
        .sections
        .iter()
        .flat_map(|section| &section.puzzles)
        .map(|puzzle| values.puzzle(puzzle))
        .collect();
    let note = |puzzle: &&RawValue| match puzzle.get().starts_with('{') {
        true => serde_json::from_str(puzzle.get()).map_err(damaged),
        false => Ok(Note::default()),
    };
    let notes = body.sections.iter().flat_map(|section| &section.puzzles).map(note).collect::<Result<_>>()?;
    let sections =
        body.sections.into_iter().map(|section| (section.settings, section.puzzles.len())).collect();
    Ok(Collection {
        found,
        record: Some(Record { settings: body.settings, sections, files: body.files, notes }),
    })
}
