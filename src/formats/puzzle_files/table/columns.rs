//! Reads a table with a header. Each row is read as an object whose keys are the header's names.

use std::borrow::Cow;

use crate::base::{Result, message};
use crate::formats::input::{Row, unescape_formula};
use crate::formats::puzzle_files::conditions::Conditions;
use crate::formats::puzzle_files::findings::Findings;
use crate::formats::puzzle_files::keys::Key;
use crate::formats::puzzle_files::text;
use crate::formats::puzzle_files::tree::{Field, Node, Search, Value};

/// Returns whether the row names the columns of the rows below it, which have their puzzles in single cells.
pub(super) fn is_header(row: &Row, below: &[Row]) -> bool {
    let has_puzzle =
        |row: &Row| row.cells.iter().any(|cell| text::has_puzzle(cell.link.as_ref().unwrap_or(&cell.text)));
    let names = || row.cells.iter().map(|cell| &cell.text);
    if row.cells.len() < 2 || has_puzzle(row) || names().any(|name| name.parse::<u8>().is_ok()) {
        false
    } else if names().any(|name| names_puzzles(name) || Key::of(name).is_rule()) {
        below.iter().any(|other| other.width > 1 && has_puzzle(other))
    } else {
        let is_name = |name: &String| !name.contains(|it: char| it.is_numeric() || it == ' ');
        names().all(is_name) && below.first().is_some_and(|next| next.width == row.width && has_puzzle(next))
    }
}

fn names_puzzles(name: &str) -> bool {
    matches!(Key::of(name), Key::Puzzle | Key::Board)
}

/// Reads rows, the first of which is the header.
pub(super) fn read(
    mut rows: impl Iterator<Item = Row>,
    lines_before: usize,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let Some(mut header) = rows.next().map(Header::new) else { return Ok(()) };
    let mut search = Search::new(findings);
    let mut bytes_read = 0;
    for row in rows {
        let line = lines_before + row.number;
        bytes_read += row.width + row.cells.iter().map(|cell| cell.text.len()).sum::<usize>();
        search.findings.check(bytes_read)?;
        let Some(first) = row.cells.first() else { continue };
        if let Some(fault) = row.formula_error() {
            search.findings.add(line, Err(fault));
        } else if text::is_comment(&first.text) && first.text != "#" {
            let texts = Vec::from_iter(
                row.cells.iter().map(|cell| (line, cell.text.trim_start_matches(['#', '/', '%']))),
            );
            text::read_comments(&texts, conditions, search.findings)?;
        } else if search.read(&header.object(&row, line), conditions)? {
            // The row has given its puzzle.
        } else if row.cells.len() >= 2
            && row
                .cells
                .iter()
                .any(|cell| names_puzzles(&cell.text) || header.row.text(cell.column) == cell.text)
        {
            header = Header::new(row);
        } else if !is_note(&row) {
            search.findings.add(line, Err(message!("puzzle-file.empty-row")));
        }
    }
    Ok(())
}

/// Returns whether the row is a remark between or below the puzzles. A number alone is the label of a missing
/// puzzle.
fn is_note(row: &Row) -> bool {
    let [only] = &row.cells[..] else { return false };
    let is_label = row.width > 1 && !only.text.contains(char::is_alphabetic);
    !is_label && !only.text.contains('|') && text::is_title(&only.text)
}

struct Header {
    row: Row,
    /// The key of each column.
    keys: Vec<Key>,
}

impl Header {
    fn new(row: Row) -> Self {
        // A column of times or moves is a statistic, and no sign of a saved game.
        let key =
            |column| Some(Key::of(row.text(column))).filter(|&key| key != Key::Play).unwrap_or(Key::Label);
        let keys = (0..row.width).map(key).collect();
        Self { row, keys }
    }

    fn object<'a>(&'a self, row: &'a Row, line: usize) -> Node<'a> {
        let mut fields = Vec::new();
        for cell in &row.cells {
            let key = self.keys.get(cell.column).copied().unwrap_or(Key::Other);
            for text in [Some(&cell.text), cell.link.as_ref()].into_iter().flatten() {
                let node = Node { line, value: Value::Scalar(Cow::Borrowed(unescape_formula(text))) };
                fields.push(Field { name: self.row.text(cell.column).into(), key, node });
            }
        }
        Node { line, value: Value::Object(fields) }
    }
}
