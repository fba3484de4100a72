//! Reads a grid that is typed as n lines of n cells each.

use std::rc::Rc;

use super::lines::{Line, Lines, drawn_rules_fault};
use super::whole::grids_in;
use super::words::{Word, cells, runs, without_remark};
use crate::base::message;
use crate::formats::puzzle_files::symbols::{Symbol, counts_up, decode, has_clash};
use crate::formats::puzzle_files::{Reading, samurai};
use crate::puzzle::sudoku::{Grid, Size};

/// The numbers of rows that a grid may have, in the order in which they are tried.
const EXTENTS: [usize; 9] = [25, samurai::EXTENT, 16, 12, 9, 8, 7, 6, 4];
const BULLET: Symbol = Symbol::Blank('-');
/// The most rules that may stand between two rows.
const MAX_RULES: usize = 3;

pub(super) struct Block {
    /// The number of the first row's line.
    pub line: usize,
    /// How many lines it takes up, with its rules.
    pub length: usize,
    pub grid: Reading<Grid>,
}

#[derive(Clone, Copy)]
struct Layout {
    extent: usize,
    /// Whether each row begins with its number or a bullet, which would otherwise pass for a cell.
    has_labels: bool,
}

struct Row {
    /// The row's place among the lines ahead.
    index: usize,
    cells: Vec<Symbol>,
}

/// Reads the grid that starts at the next line, if one does.
pub(super) fn block_at(lines: &mut Lines) -> Option<Block> {
    let (layout, rows) = find_rows(lines, 0)?;
    let (first, last) = (rows.first()?, rows.last()?);
    let mut with_digits =
        rows[1..].iter().filter_map(|row| lines.get(row.index)).filter(|line| !line.is_rule());
    let label = with_digits.next().and_then(|line| layout.label(&line));
    // A title such as "Level 1024", or a whole 4x4, may read as a row. It is none if a grid starts below it.
    let is_doubtful = |line: Rc<Line>| !line.is_rule() && layout.label(&line) != label || has_grid(&line);
    let sure = rows.iter().find(|row| !lines.get(row.index).is_some_and(is_doubtful))?;
    if sure.index > first.index && starts_block(lines, sure.index) {
        return None;
    }
    // Nor is a rule an empty row if it stands above a smaller grid, whose labels make its rows as long.
    if lines.get(first.index)?.is_rule()
        && find_rows(lines, rows[1].index).is_some_and(|(it, _)| it.has_labels && !layout.has_labels)
    {
        return None;
    }
    let mut block =
        Block { line: lines.get(first.index)?.number, length: last.index + 1, grid: grid_of(&rows) };
    let mut end = block.length;
    while let Some(line) =
        lines.get(end).filter(|it| !it.follows_blank_line && end <= last.index + 1 + MAX_RULES)
    {
        end += 1;
        let cells = Layout { has_labels: false, ..layout }.parse(&line, 0);
        let is_row = cells.is_some_and(|cells| !line.is_rule() || has_same_blanks(&cells, &rows));
        let fault = if line.fault.as_ref().is_some_and(|fault| *fault == drawn_rules_fault()) {
            drawn_rules_fault()
        } else if is_row
            && (line.is_rule() || layout.label(&line) == label)
            && !has_grid(&line)
            && !starts_block(lines, end - 1)
        {
            // Nothing says which of the rows is the odd one out.
            message!("cells.too-many-rows", rows = layout.extent)
        } else if line.is_rule() {
            continue;
        } else {
            break;
        };
        (block.length, block.grid) = (end, Err(fault));
        break;
    }
    Some(block)
}

/// Returns whether a grid starts so many lines ahead.
pub(super) fn starts_block(lines: &mut Lines, index: usize) -> bool {
    find_rows(lines, index).is_some()
}

fn find_rows(lines: &mut Lines, start: usize) -> Option<(Layout, Vec<Row>)> {
    let first = lines.get(start)?;
    for extent in EXTENTS {
        let layouts = [true, false].map(|has_labels| Layout { extent, has_labels });
        let mut rows_from = |start| layouts.into_iter().find_map(|it| Some((it, it.rows(lines, start)?)));
        let found = rows_from(start).filter(|(_, rows)| rows[0].index == start);
        // A line that counts the columns is a header, unless it is the first row of a solution.
        let is_solution =
            |(_, rows): &(_, Vec<Row>)| grid_of(rows).is_ok_and(|it| it.is_full() && !has_clash(&it));
        let is_header = layouts[1].parse(&first, 0).is_some_and(|cells| counts_up(&cells))
            && !found.as_ref().is_some_and(is_solution);
        if let Some(found) = is_header.then(|| rows_from(start + 1)).flatten().or(found) {
            return Some(found);
        }
    }
    None
}

fn has_grid(line: &Line) -> bool {
    grids_in(line).iter().any(Result::is_ok)
}

fn grid_of(rows: &[Row]) -> Reading<Grid> {
    decode(&Vec::from_iter(rows.iter().flat_map(|row| &row.cells).copied()))
}

/// A line without digits is an empty row if it uses the blank that the other rows use, and otherwise a rule.
fn has_same_blanks(cells: &[Symbol], rows: &[Row]) -> bool {
    let others = rows.iter().filter(|row| row.cells.iter().any(|symbol| symbol.is_filled()));
    cells.iter().all(|cell| others.clone().any(|row| row.cells.contains(cell)))
}

impl Layout {
    /// Returns the number of letters in the word before the cells, by which `Row 1:` and `Row 2:` are alike.
    /// In a large grid, letters are cells.
    fn label(self, line: &Line) -> Option<usize> {
        let word =
            line.words.first().filter(|word| self.extent <= 9 && !word.is_cells(9) && !line.is_array())?;
        Some(word.text.chars().filter(|it| it.is_alphabetic()).count())
    }

    /// Returns the rows of the grid that starts so many lines ahead, if there is one in this layout.
    fn rows(self, lines: &mut Lines, start: usize) -> Option<Vec<Row>> {
        // The first pass finds the rows with digits, whose blank tells the second which other lines are rows.
        let filled = self.collect(lines, start, |_| self.has_labels || self.extent == samurai::EXTENT);
        let rows = self.collect(lines, start, |cells| self.has_labels || has_same_blanks(cells, &filled));
        if rows.len() < self.extent || !self.has_regular_gaps(lines, &rows) {
            return None;
        }
        let mut cells = rows.iter().flat_map(|row| &row.cells);
        let first_column = Vec::from_iter(rows.iter().map(|row| row.cells[0]));
        // The rows of the next smaller grid would be just as long with their labels.
        let start = &first_column[..self.extent - 1];
        let has_bullets =
            start.iter().all(|&it| it == BULLET) && rows[0].cells[1..].iter().all(|&it| it != BULLET);
        let is_labelled = !self.has_labels
            && Size::new(self.extent - 1).is_some()
            && (counts_up(start) || has_bullets)
            && cells.clone().any(|it| !it.is_filled());
        // Sixteen lines of low digits are sixteen 4x4 grids.
        let is_small = self.extent == 16 && cells.all(|symbol| symbol.fits(4));
        (!is_labelled && !is_small).then_some(rows)
    }

    /// Gathers rows up to the first line that is neither a row nor a rule.
    fn collect(self, lines: &mut Lines, start: usize, is_empty_row: impl Fn(&[Symbol]) -> bool) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        let mut label = None;
        for index in start.. {
            let rules = index - rows.last().map_or(start, |row| row.index + 1);
            let Some(line) =
                (rows.len() < self.extent && rules <= MAX_RULES).then(|| lines.get(index)).flatten()
            else {
                break;
            };
            match self.parse(&line, rows.len()) {
                // From the second row on, all rows have the same kind of label.
                Some(_) if !line.is_rule() && label.is_some_and(|it| it != self.label(&line)) => break,
                Some(cells) if cells.iter().any(|it| it.is_filled()) || is_empty_row(&cells) => {
                    label = label.or((!rows.is_empty() && !line.is_rule()).then(|| self.label(&line)));
                    rows.push(Row { index, cells });
                }
                None if !line.is_rule() => break,
                _ => {}
            }
        }
        rows
    }

    /// Blank lines may stand between the bands of boxes, or between all the rows.
    fn has_regular_gaps(self, lines: &mut Lines, rows: &[Row]) -> bool {
        let band = Size::new(self.extent).map_or(3, |size| size.box_shape().0);
        let mut has_gap = |row: usize| {
            (rows[row - 1].index + 1..=rows[row].index)
                .any(|index| lines.get(index).is_some_and(|it| it.follows_blank_line))
        };
        let gaps = Vec::from_iter((1..rows.len()).filter(|&row| has_gap(row)));
        gaps.len() == rows.len() - 1 || gaps.iter().all(|row| row % band == 0)
    }

    /// Reads a line as the row with this index.
    fn parse(self, line: &Line, row: usize) -> Option<Vec<Symbol>> {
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
