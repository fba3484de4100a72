//! A list as rows of cells.

use unicode_normalization::UnicodeNormalization;

use crate::base::{Error, Monitor, Result};
use crate::input::Input;

/// In the order in which they are likely to be meant.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
const BULLETS: [&str; 5] = ["- ", "* ", "•", "– ", "·"];
const MOST_LINES_OF_A_CELL: usize = 8;
/// The headings of the columns are among so many rows.
pub(super) const HEADING_ROWS: usize = 20;

#[derive(Debug, Clone)]
pub(super) struct Row {
    /// Counted from 1.
    pub line: usize,
    /// At least one holds something.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.filled()).join(" ")
    }
}

/// Of a workbook, those of its first sheet. `is_heading` knows a cell that names a column.
pub(super) fn rows_of(
    input: &Input,
    is_heading: fn(&str) -> bool,
    monitor: &dyn Monitor,
) -> Result<Vec<Row>> {
    let (text, separator) = match input.sheets.first() {
        Some(sheet) => {
            if let Some((line, fault)) = sheet.faults.first() {
                return Err(Error::request(fault).with_hint("mend that cell").at(input.place(*line)));
            }
            if input.sheets.len() > 1 {
                monitor.warn(format!("only the first sheet of {} is read", input.name));
            }
            (&input.text[sheet.bytes.clone()], Some('\t'))
        }
        None => (input.text.as_str(), separator_in(&input.text, is_heading)),
    };
    let mut rows = Vec::new();
    let mut lines = (1..).zip(text.lines());
    while let Some((line, first)) = lines.next() {
        let mut whole = first.to_string();
        // A quoted cell may go on in the next line, as a title or a note often does.
        if is_open(first, separator)
            && let Some(more) =
                lines.clone().take(MOST_LINES_OF_A_CELL).position(|(_, later)| closes(later, separator))
        {
            whole.extend(lines.by_ref().take(more + 1).flat_map(|(_, later)| [" ", later]));
        }
        let row = Row { line, cells: cells_of(&whole, separator) };
        // Excel's note of its separator.
        if row.filled().next().is_some() && !first.starts_with("sep=") && !is_a_rule(first) {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// The one that parts a row of headings, or else most lines.
fn separator_in(text: &str, is_heading: fn(&str) -> bool) -> Option<char> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let parts_headings = |&separator: &char| {
        lines()
            .take(HEADING_ROWS)
            .filter(|line| line.contains(separator))
            .any(|line| cells_of(line, Some(separator)).iter().any(|cell| is_heading(cell)))
    };
    let parts_most =
        |&separator: &char| 2 * lines().filter(|line| line.contains(separator)).count() >= lines().count();
    SEPARATORS.into_iter().find(parts_headings).or_else(|| SEPARATORS.into_iter().find(parts_most))
}

fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

fn is_open(line: &str, separator: Option<char>) -> bool {
    has_odd_quotes(line)
        && line
            .rsplit_once('"')
            .is_some_and(|(before, _)| before.is_empty() || before.chars().last() == separator)
}

fn closes(line: &str, separator: Option<char>) -> bool {
    has_odd_quotes(line)
        && line
            .split_once('"')
            .is_some_and(|(_, after)| after.is_empty() || after.chars().next() == separator)
}

/// Such as `-----`, under a title or between the rows of a table.
fn is_a_rule(line: &str) -> bool {
    line.starts_with("```") || line.chars().all(|c| c.is_whitespace() || "-=_*|:+".contains(c))
}

fn cells_of(line: &str, separator: Option<char>) -> Vec<String> {
    let mut cells = Vec::new();
    let mut rest = Some(line);
    while let Some(text) = rest {
        let (cell, after) = quoted_cell(text, separator).unwrap_or_else(|| {
            match separator.and_then(|separator| text.split_once(separator)) {
                Some((cell, after)) => (cell.into(), Some(after)),
                None => (text.into(), None),
            }
        });
        cells.push(tidied(&cell));
        rest = after;
    }
    cells
}

/// The cell and what follows it. A quote that does not enclose a whole cell is part of a name: `"Bo" Smith`.
fn quoted_cell(text: &str, separator: Option<char>) -> Option<(String, Option<&str>)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell += part;
        match after.strip_prefix('"') {
            Some(more) => rest = more,
            None if after.trim_matches(' ').is_empty() => return Some((cell, None)),
            None => return Some((cell, Some(after.trim_start_matches(' ').strip_prefix(separator?)?))),
        }
        cell.push('"');
    }
}

/// With each accent joined to its letter, and single spaces.
pub(crate) fn tidied(text: &str) -> String {
    let text: String = text.nfc().filter(|c| !INVISIBLE.contains(c)).collect();
    Vec::from_iter(text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()))
        .join(" ")
}

/// Without the `1.` or the bullet before an item.
pub(super) fn unnumbered(text: &str) -> &str {
    let after_figures = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_figures.len() < text.len() {
        after_figures.strip_prefix(['.', ')', ':', ' ']).map(|rest| rest.trim_start_matches(['-', ' ']))
    } else {
        BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet))
    };
    rest.map(str::trim).filter(|rest| rest.contains(char::is_alphabetic)).unwrap_or(text)
}
