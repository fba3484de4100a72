//! Chooses a file's reader, once, from the start of its content.

use super::conditions::Conditions;
use super::findings::Findings;
use super::{Collection, html, links, overlapping, record, table, text, tree};
use crate::base::{Error, Monitor, Result, message};
use crate::formats::input::Input;
use crate::puzzle::sudoku::{Topology, Variants};

/// The most lines of titles and notes that may stand above JSON, markup or a table's header.
const MAX_TITLE_LINES: usize = 20;

#[derive(Clone, Copy)]
enum Format {
    Text,
    /// A table with a header, and this delimiter.
    Columns(u8),
    Json,
    Xml,
    Html,
    Rtf,
}

/// Reads any file of puzzles. Grids that do not name their variant are taken to be of this one.
pub(crate) fn read(input: &Input, variant: Variants, monitor: &dyn Monitor) -> Result<Collection> {
    let conditions = Conditions::new(variant);
    let mut findings = Findings::new(input, monitor);
    let (start, format) = choose(&input.text);
    if !matches!(format, Format::Html) {
        text::read((1..).zip(input.text[..start].lines()), &conditions, &mut findings)?;
    }
    match format {
        _ if !input.tables.is_empty() => table::read_workbook(&conditions, &mut findings)?,
        Format::Text => text::read((1..).zip(input.text.lines()), &conditions, &mut findings)?,
        Format::Columns(delimiter) => table::read_columns(start, delimiter, &conditions, &mut findings)?,
        Format::Json => match record::read(input, start, &conditions)? {
            Some(collection) => return Ok(collection),
            None => tree::read_json(start, &conditions, &mut findings)?,
        },
        Format::Xml => tree::read_xml(start, &conditions, &mut findings)?,
        Format::Html => html::read(&conditions, &mut findings)?,
        Format::Rtf => {
            return Err(Error::request(message!("puzzle-file.rtf", file = &input.name))
                .with_hint(message!("puzzle-file.save-rtf-as-text")));
        }
    }
    let found = findings.finish()?;
    let found = match variant.board().and_then(Topology::of_board) {
        Some(board) => overlapping::join_grids(found, board),
        None => found,
    };
    Ok(Collection { found, record: None })
}

/// Returns the format, and the offset at which it starts. The first line that is no title decides.
fn choose(text: &str) -> (usize, Format) {
    let mut rest = text.trim_start();
    for _ in 0..MAX_TITLE_LINES {
        let line = rest.lines().next().unwrap_or_default();
        let start = text.len() - rest.len();
        // A header may begin with a tab.
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        if let Some(format) = structure_at(rest) {
            return (start, format);
        } else if let Some(delimiter) = table::header_delimiter(&text[line_start..]) {
            return (line_start, Format::Columns(delimiter));
        } else if !text::is_title(line) {
            break;
        }
        rest = rest[line.len()..].trim_start();
    }
    (0, Format::Text)
}

fn structure_at(text: &str) -> Option<Format> {
    let mut characters = text.chars();
    let (first, rest) = (characters.next()?, characters.as_str());
    match first {
        '{' if rest.starts_with("\\rtf") => Some(Format::Rtf),
        '{' | '[' if tree::is_json(text) => Some(Format::Json),
        // Markdown and mail put a link in angle brackets.
        '<' if links::begins_with_address(rest) => None,
        '<' if html::is_html(text) => Some(Format::Html),
        '<' if tree::is_xml(text) => Some(Format::Xml),
        _ => None,
    }
}
