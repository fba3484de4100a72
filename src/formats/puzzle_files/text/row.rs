//! Reads one line as a row of a typed grid.

use super::lines::Line;
use super::words::{Word, cells, delimiter, runs, without_remark};
use crate::formats::puzzle_files::samurai;
use crate::formats::puzzle_files::symbols::Symbol;
use crate::puzzle::sudoku::Size;

pub(super) const BULLET: Symbol = Symbol::Blank('-');

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The number of rows.
    pub extent: usize,
    /// Whether each row begins with its number or a bullet, which would otherwise pass for a cell.
    pub has_labels: bool,
}

impl Layout {
    /// Returns the number of letters in the word before the cells, by which `Row 1:` and `Row 2:` are alike.
    /// In a large grid, letters are cells.
    pub fn label(self, line: &Line) -> Option<usize> {
        let word =
            line.words.first().filter(|word| self.extent <= 9 && !word.is_cells(9) && !line.is_array())?;
        Some(word.text.chars().filter(|it| it.is_alphabetic()).count())
    }

    /// Reads a line as the row with this index.
    pub fn parse(self, line: &Line, row: usize) -> Option<Vec<Symbol>> {
        if line.text.len() < self.extent.min(9) || !line.links.is_empty() {
            return None;
        } else if self.extent != samurai::EXTENT {
            return self
                .cells_in(line, row, self.extent)
                .or_else(|| framed_cells(&line.text, self.extent).filter(|_| !self.has_labels));
        }
        let without_gaps = || {
            Some(samurai::with_gaps(row, self.cells_in(line, row, samurai::row_width(row))?, Symbol::VOID))
        };
        self.cells_in(line, row, self.extent).or_else(without_gaps)
    }

    /// Finds the one run of so many cells among the line's words.
    fn cells_in(self, line: &Line, row: usize, count: usize) -> Option<Vec<Symbol>> {
        let side = if self.extent == samurai::EXTENT { 9 } else { self.extent };
        // Outside an array, an empty field belongs to a table, whose grid may lie anywhere in it.
        let mut words = &line.words[..];
        if !line.is_array() {
            words =
                words.split_last().filter(|(last, _)| last.text.is_empty()).map_or(words, |(_, rest)| rest);
            words.iter().all(|word| !word.text.is_empty()).then_some(())?;
        }
        let length = |run: &[Word]| run.iter().map(Word::length).sum::<usize>().max(run.len());
        let mut run = runs(words, side).max_by_key(|run| length(run))?;
        if runs(words, side).filter(|other| length(other) >= count).count() > 1 {
            return None;
        }
        if self.has_labels {
            run = run.split_first().filter(|(first, _)| is_row_label(first, row))?.1;
        }
        // Fields of several lengths are a table's numbers, and no boxes.
        if run.len() < count
            && delimiter(&line.text).is_some()
            && run.iter().any(|it| it.length() != run[0].length())
        {
            return None;
        }
        let symbols = cells(run, count).or_else(|| cells(without_remark(run, words)?, count))?;
        symbols.iter().all(|symbol| symbol.fits(side)).then_some(symbols)
    }
}

fn is_row_label(word: &Word, row: usize) -> bool {
    let labels = [Symbol::Number(row as u8 + 1), Symbol::Letter(row as u8), BULLET, Symbol::Blank('*')];
    word.cell.is_some_and(|cell| labels.contains(&cell))
}

/// Reads a row such as `| 5 3   |   7   |       |`, which has spaces for blanks and bars between its boxes.
fn framed_cells(text: &str, side: usize) -> Option<Vec<Symbol>> {
    let (box_count, box_width) = Size::new(side)?.box_shape();
    let mut boxes = Vec::from_iter(text.split('|').map(|part| Vec::from_iter(part.chars())));
    let is_closed = boxes.len() == box_count + 2;
    if is_closed {
        // Only a label or a remark may stand outside the frame.
        let outside = [boxes.pop()?, boxes.remove(0)];
        outside.iter().all(|it| it.iter().filter(|it| it.is_numeric()).count() <= 2).then_some(())?;
    } else if boxes.len() != box_count || box_count < 2 {
        return None;
    }
    // Each cell takes up the same number of characters, and a space may be left over.
    let pitch = Some(boxes[0].len() / box_width).filter(|&pitch| pitch > usize::from(!is_closed))?;
    let mut symbols = Vec::new();
    for (index, mut characters) in boxes.into_iter().enumerate() {
        if !is_closed && index + 1 == box_count && characters.len() < pitch * box_width {
            characters.resize(pitch * box_width, ' ');
        }
        let (inside, left_over) = characters.split_at_checked(pitch * box_width)?;
        (left_over.is_empty() || pitch > 1 && left_over == [' ']).then_some(())?;
        for cell in inside.chunks(pitch) {
            symbols.push(Symbol::parse(String::from_iter(cell).trim()).filter(|it| it.fits(side))?);
        }
    }
    // Where another mark is the blank, spaces only part the cells.
    symbols.iter().all(|&it| it.is_filled() || it == Symbol::VOID || side > 9).then_some(symbols)
}
