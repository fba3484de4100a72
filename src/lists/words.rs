//! A spelling list.

use super::headings::{is_among, plain_words};
use super::rows::{HEADING_ROWS, Row, rows_of, unnumbered};
use crate::base::{Error, Monitor, Result};
use crate::input::Input;

const MOST_WORDS: usize = 5_000;
const HEADINGS: &str = "word spelling vocabulary palabra mot wort worter palavra parola parole";

fn is_heading(cell: &str) -> bool {
    let words = plain_words(cell);
    !words.is_empty() && words.iter().all(|word| is_among(word, HEADINGS))
}

/// Its entries as they are written, whether or not they can be a puzzle's letters.
pub(crate) fn read_words(input: &Input, monitor: &dyn Monitor) -> Result<Vec<String>> {
    let rows = rows_of(input, is_heading, monitor)?;
    let cells: Vec<&str> = match headed_column(input, &rows) {
        Some((place, first)) => {
            let columns = (first..rows[place].cells.len()).filter(|&it| is_heading(rows[place].cell(it)));
            columns.flat_map(|column| rows[place + 1..].iter().map(move |row| row.cell(column))).collect()
        }
        None => rows.iter().flat_map(Row::filled).flat_map(|cell| cell.split([',', ';'])).collect(),
    };
    let mut entries: Vec<&str> = cells.into_iter().map(|cell| unnumbered(cell.trim())).collect();
    entries.retain(|entry| entry.contains(char::is_alphabetic));
    // Among single words, a phrase is a title. With none, spaces part the words.
    if entries.iter().all(|entry| entry.contains(' ')) {
        let has_a_title = entries.len() > 1
            && entries[0].split(' ').next().is_some_and(is_heading)
            && entries[0].split(' ').count() == 2;
        entries =
            entries.into_iter().skip(usize::from(has_a_title)).flat_map(str::split_whitespace).collect();
    }
    match entries.len() {
        0 => Err(Error::request(format!("the list {} has no words", input.name))
            .with_hint("write one word a line")),
        1..=MOST_WORDS => Ok(entries.into_iter().map(String::from).collect()),
        _ => Err(Error::request(format!(
            "the list {} has more than the limit of {MOST_WORDS} words",
            input.name
        ))
        .with_hint("split it over several runs")),
    }
}

/// The row and column of the first heading. In plain lines, "word" is as good a word as any.
fn headed_column(input: &Input, rows: &[Row]) -> Option<(usize, usize)> {
    let is_table = !input.sheets.is_empty() || input.name.to_lowercase().ends_with(".csv");
    // Titles, which are phrases, may stand above it.
    let is_title = |row: &&Row| row.filled().all(|cell| cell.contains(' ') && !is_heading(cell));
    let place = rows.iter().take(HEADING_ROWS).take_while(is_title).count();
    let row = rows.get(place).filter(|_| place + 1 < rows.len())?;
    let column = row.cells.iter().position(|cell| is_heading(cell))?;
    (is_table || row.cells.len() > 1 || !row.cell(column).eq_ignore_ascii_case("word"))
        .then_some((place, column))
}
