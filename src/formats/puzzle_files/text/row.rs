//! Reads one line as a row of a typed grid, without regard to the lines around it.

use super::words::{Word, count_of, delimiter, longest_run, spellings, trimmings};
use crate::formats::puzzle_files::symbols::Symbol;
use crate::puzzle::sudoku::Size;

/// One way to read a line. `1 5 3 . . 7 . . .` is a row of a 9x9, or the first row of an 8x8.
pub(super) struct Row {
    pub cells: Vec<Symbol>,
    /// The row's number or bullet, if that would otherwise pass for a cell.
    pub marker: Option<Symbol>,
    /// Whether there is room between the cells.
    pub is_spaced: bool,
}

impl Row {
    /// Returns the side of its grid, if all its cells fit that. The widest rows are those of overlapping grids.
    fn side(&self) -> Option<usize> {
        let width = self.cells.len();
        let side = Size::new(width).map(Size::side).or([18, 21].contains(&width).then_some(9));
        side.filter(|&side| self.cells.iter().all(|cell| cell.fits(side)))
    }
}

/// Returns every way to read the line as a row, with the likeliest first.
pub(super) fn rows_in(text: &str, words: &[Word], is_array: bool) -> Vec<Row> {
    let mut rows = Vec::new();
    // Outside an array, an empty field belongs to a table, whose grid may lie anywhere in it.
    let has_last_delimiter = !is_array && words.last().is_some_and(|last| last.text.is_empty());
    let words = &words[..words.len() - usize::from(has_last_delimiter)];
    if is_array || words.iter().all(|word| !word.text.is_empty()) {
        let has_letters = words.iter().any(|word| word.is_cells(25) && !word.is_cells(9));
        for &side in if has_letters { &[25, 16, 15, 12, 10, 9][..] } else { &[9] } {
            // A letter is a cell in a grid that has it, and a word in any other.
            let is_in_alphabet = |row: &Row| row.side().is_some_and(|own| !has_letters || own.max(9) == side);
            let (run, rival) = longest_run(words, side);
            for (marker, run) in trimmings(run, words) {
                let spelled = spellings(run).filter(|cells| cells.len() > rival);
                let all = spelled.map(|cells| Row { is_spaced: cells.len() == run.len(), marker, cells });
                rows.extend(all.filter(|row| is_in_alphabet(row) && (row.is_spaced || are_boxes(run, text))));
            }
        }
    }
    let bars = count_of('|', text);
    if bars > 0 {
        let framed = Size::ALL.into_iter().filter_map(|size| framed_row(text, bars, size));
        rows.extend(framed.filter(|row| row.side().is_some()));
    }
    rows
}

/// Returns whether each word could be several cells. A row's number or bullet is none. Words of several lengths
/// are numbers if they are a table's fields, or if each could be one cell.
fn are_boxes(run: &[Word], text: &str) -> bool {
    let is_even = run.iter().all(|word| word.length() == run[0].length());
    let has_marker =
        run[0].length() == 1 || run[0].text.ends_with('.') && run[0].cell.is_some_and(Symbol::is_filled);
    // `1. 42 13` is a row of a 4x4 with its number, and `1. 42` one without.
    is_even && (!has_marker || run.len() <= 2 || run[0].length() > 2)
        || !has_marker && delimiter(text).is_none() && run.iter().any(|word| word.cell.is_none())
}

/// Reads a row such as `| 5 3   |   7   |       |`, which has spaces for blanks and bars between its boxes.
/// `bars` is the number of those.
fn framed_row(text: &str, bars: usize, size: Size) -> Option<Row> {
    let (box_count, box_width) = size.box_shape();
    let is_closed = bars == box_count + 1;
    (is_closed || bars + 1 == box_count).then_some(())?;
    let mut boxes = Vec::from_iter(text.split('|').map(|part| Vec::from_iter(part.chars())));
    if is_closed {
        // Only a label or a remark may stand outside the frame.
        let outside = [boxes.pop()?, boxes.remove(0)];
        outside.iter().all(|it| it.iter().filter(|it| it.is_numeric()).count() <= 2).then_some(())?;
    }
    // Each cell takes up the same number of characters, and a space may be left over.
    let pitch = Some(boxes[0].len() / box_width).filter(|&pitch| pitch > usize::from(!is_closed))?;
    let (mut cells, mut word) = (Vec::with_capacity(size.side()), String::new());
    for (index, mut characters) in boxes.into_iter().enumerate() {
        if !is_closed && index + 1 == box_count && characters.len() < pitch * box_width {
            characters.resize(pitch * box_width, ' ');
        }
        let (inside, left_over) = characters.split_at_checked(pitch * box_width)?;
        (left_over.is_empty() || pitch > 1 && left_over == [' ']).then_some(())?;
        for cell in inside.chunks(pitch) {
            word.clear();
            word.extend(cell);
            let cell = word.trim();
            cells.push(Symbol::parse(cell).filter(|_| cell.len() < 2 || size.side() > 9)?);
        }
    }
    // Where another mark is the blank, spaces only part the cells.
    let is_large_digit = |it| size.side() > 9 && matches!(it, Symbol::Number(0) | Symbol::Blank('x'));
    let has_no_marks = cells.iter().all(|&it| it.is_filled() || it == Symbol::VOID || is_large_digit(it));
    has_no_marks.then_some(Row { cells, marker: None, is_spaced: pitch > 1 })
}
