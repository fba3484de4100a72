//! Gathers lines of CSV, Markdown or LaTeX into a table.

use super::damage::is_run_word;
use super::lines::{Line, Lines};
use super::words::delimiter;
use crate::base::message;
use crate::formats::input::{Row, Table};
use crate::formats::puzzle_files::Reading;
use crate::formats::puzzle_files::symbols::Symbol;

/// A row has at least so many fields that are cells or empty, unless it has lost its last empty ones.
const MIN_CELLS: usize = 3;
/// A table of grids with more fields than this is refused.
const MAX_FIELDS: usize = 2_000_000;

/// Returns the first row and the delimiter of the table that starts at the next line. One row makes no table.
fn first_row(lines: &mut Lines) -> Option<(Row, char)> {
    let first = lines.get(0).filter(|line| !is_drawn_rule(line) && !line.words.iter().any(is_run_word))?;
    let delimiter = delimiter_of(&first)?;
    let row = Some(parse_row(&first, delimiter)).filter(|row| cell_count(row) >= MIN_CELLS)?;
    let second = (1..4).map_while(|index| lines.get(index)).find(|line| !is_drawn_rule(line))?;
    next_row(&row, &second, delimiter).map(|_| (row, delimiter))
}

/// Takes the table that starts at the next line, if one does.
pub(super) fn take_table(lines: &mut Lines) -> Option<Reading<Table>> {
    let (first, delimiter) = first_row(lines)?;
    let mut rows = vec![first];
    lines.advance(1);
    let mut fields = 0;
    let mut is_after_gap = false;
    while let Some(line) = lines.get(0) {
        is_after_gap |= line.follows_blank_line;
        if !(is_drawn_rule(&line) && "|&".contains(delimiter)) {
            // A blank line ends a table, unless that is still too short for a grid.
            let is_same = |row: &Row| !is_after_gap || rows.len() < row.width && row.width == rows[0].width;
            let Some(row) = next_row(rows.last()?, &line, delimiter).filter(is_same) else { break };
            fields += row.width;
            is_after_gap = false;
            rows.push(row);
        }
        if fields > MAX_FIELDS {
            return Some(Err(message!("puzzle-file.table-too-large")));
        }
        lines.advance(1);
    }
    Some(Ok(Table { rows, ..Table::default() }))
}

fn delimiter_of(line: &Line) -> Option<char> {
    let has_bars =
        line.text.trim().trim_matches('|').matches('|').count() >= 3 || line.text.matches('|').count() >= 5;
    delimiter(&line.text).filter(|_| !line.is_array()).or(has_bars.then_some('|'))
}

/// Returns whether the line is a rule such as `|---|:-:|`, or is empty without its LaTeX commands. One dash is a
/// blank.
fn is_drawn_rule(line: &Line) -> bool {
    let has_strokes = ["--", ":-", "==", "─", "━", "═"].iter().any(|stroke| line.text.contains(stroke));
    line.is_rule() && delimiter(&line.text).is_none() && (has_strokes || !line.text.contains('|'))
}

fn parse_row(line: &Line, delimiter: char) -> Row {
    // A program may assign the rows to a name.
    let text = line
        .text
        .split_once(" = ")
        .filter(|(name, _)| !name.contains(delimiter))
        .map_or(&*line.text, |it| it.1);
    // The bars at the ends of a row are optional, as in Markdown.
    let inside_bars = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let fields = inside_bars.filter(|_| delimiter == '|').unwrap_or(text).split(delimiter);
    let fields = fields.map(|field| field.trim_matches([' ', '"', '\'', '{', '}', ';']));
    Row::new(
        line.number,
        fields.map(|it| if it.contains(char::is_alphanumeric) { it.trim_matches('*') } else { it }),
    )
}

/// Counts the fields that could be cells of a grid.
fn cell_count(row: &Row) -> usize {
    row.width - row.cells.iter().filter(|cell| Symbol::parse(&cell.text).is_none()).count()
}

/// Returns the line as a row, if it belongs to the same table as the row above it.
fn next_row(above: &Row, line: &Line, delimiter: char) -> Option<Row> {
    let row = parse_row(line, delimiter);
    let is_short = delimiter != '|' && row.width > 1 && cell_count(&row) == row.width;
    let is_row = (is_short || cell_count(&row) >= MIN_CELLS) && (delimiter != ',' || !line.is_array());
    let could_be_grid = row.width >= 36 || above.width != row.width;
    let is_row = is_row && !line.words.iter().any(is_run_word);
    (is_row && line.links.is_empty() && line.fault.is_none() && (!could_be_grid || line.grids.is_empty()))
        .then_some(row)
}
