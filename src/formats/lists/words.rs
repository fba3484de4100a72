//! Reads a spelling list. A meaning or a sentence beside a word is never taken for more words.

use super::headings::{is_in_list, normalized_words};
use super::rows::{MAX_HEADING_ROW, has_letters, read_rows, strip_list_marker};
use crate::base::{Diagnostic, Error, Monitor, Result, Setting, message, quoted};
use crate::formats::input::{Cell, Input, Row};

const MAX_WORDS: usize = 5_000;
const HEADINGS: &str = "word, words, spelling, spellings, spelling word, spelling words, spelling list, word list, \
    vocabulary, palabra, palabras, vocabulario, mot, mots, wort, worter, palavra, palavras, parola, parole";
/// Each of these ends a word, and begins its meaning.
const MEANING_SEPARATORS: [&str; 9] = [" -", "- ", "–", "—", ":", "=", "(", ". ", "→"];

fn is_heading(cell: &Cell) -> bool {
    is_in_list(&normalized_words(&cell.text).join(" "), HEADINGS)
}

/// Returns the entries as they are written, whether or not they can be a puzzle's letters.
pub(crate) fn read_words(input: &Input, monitor: &dyn Monitor) -> Result<Vec<String>> {
    let mut rows = read_rows(input, |row| row.cells.iter().filter(|cell| is_heading(cell)).count())?;
    let file = &input.name;
    let warn = |message| monitor.warn(Diagnostic::new(message).about(Setting::Words));
    if input.tables.len() > 1 {
        warn(message!("word-list.first-sheet-only", file));
    }
    keep_headed_columns(&mut rows, input);
    let (mut words, mut first_meaning) = (Vec::new(), None);
    for row in &rows {
        if let Some(reason) = row.formula_error() {
            let place = input.place(row.number);
            return Err(Error::request(reason).with_hint(message!("workbook.mend-cell")).at(place));
        }
        let (entries, meaning) = parse_row(row, rows.len() == 1);
        entries.iter().try_for_each(|entry| input.check_decoded(entry, row.number))?;
        words.extend(entries.into_iter().map(String::from));
        first_meaning = first_meaning.or(meaning.map(|meaning| (meaning, row.number)));
    }
    if let Some((meaning, row)) = first_meaning {
        warn(message!(
            "word-list.meanings-ignored",
            file,
            text = quoted(meaning),
            line = input.line_name(row)
        ));
    }
    match words.len() {
        0 => Err(Error::request(message!("word-list.no-words", file))
            .with_hint(message!("word-list.one-word-a-line"))),
        1..=MAX_WORDS => Ok(words),
        _ => Err(Error::request(message!("word-list.too-many-words", file, max = MAX_WORDS))
            .with_hint(message!("list.split"))),
    }
}

/// Keeps only the cells under headings such as "Word", if a row has one and only titles come before that row.
fn keep_headed_columns(rows: &mut Vec<Row>, input: &Input) {
    let has_heading = |row: &Row| row.cells.iter().any(is_heading);
    let Some(index) = rows.iter().take(MAX_HEADING_ROW).position(has_heading) else { return };
    let row = &rows[index];
    let is_word = |cell: &Cell| cell.text.chars().all(char::is_alphabetic);
    let is_table_title = |above: &Row| row.width > 1 && above.cells.len() < row.cells.len();
    if rows[..index].iter().any(|above| above.cells.iter().any(is_word) && !is_table_title(above))
        || index + 1 == rows.len()
    {
        return;
    }
    let columns = Vec::from_iter(row.cells.iter().filter(|cell| is_heading(cell)).map(|cell| cell.column));
    // In plain lines, "word" is as good a word as any.
    let is_table =
        !input.tables.is_empty() || input.name.to_string().to_lowercase().ends_with(".csv") || row.width > 1;
    if !is_table && row.text(0).eq_ignore_ascii_case("word") {
        return;
    }
    let is_title = row.width == 1 && input.tables.is_empty();
    rows.drain(..=index);
    for row in rows {
        row.cells.retain(|cell| is_title || columns.contains(&cell.column));
    }
}

/// Returns a row's entries, and the meaning that follows them. Spaces separate words only in a list of one line.
fn parse_row(row: &Row, is_only_row: bool) -> (Vec<&str>, Option<&str>) {
    let mut entries = Vec::new();
    for text in row.cells.iter().filter(|cell| has_letters(cell)).flat_map(|cell| cell.text.lines()) {
        let text = strip_label(strip_list_marker(text));
        let pieces = Vec::from_iter(text.split([',', ';']).map(str::trim).filter(|it| !it.is_empty()));
        if let Some(end) = MEANING_SEPARATORS.iter().filter_map(|mark| text.find(mark)).min() {
            entries.extend(Some(text[..end].trim()).filter(|word| !word.is_empty()));
            return (entries, Some(text[end..].trim_start_matches(|c: char| !c.is_alphanumeric())));
        } else if pieces.iter().all(|piece| !piece.contains(' ')) {
            entries.extend(pieces);
        } else if is_only_row && row.cells.len() == 1 && pieces.len() == 1 {
            entries.extend(text.split(' '));
        } else {
            // A phrase stays whole, and a warning will name it.
            entries.push(text);
        }
    }
    (entries, None)
}

/// Removes a label such as "Week 3:" or "Spelling words:".
fn strip_label(text: &str) -> &str {
    let is_label = |label: &str| {
        label.contains(char::is_numeric) || is_in_list(&normalized_words(label).join(" "), HEADINGS)
    };
    // "word: a unit of speech" is an entry with its meaning.
    text.split_once(':')
        .filter(|(label, _)| is_label(label) && *label != "word")
        .map_or(text, |(_, rest)| rest.trim())
}
