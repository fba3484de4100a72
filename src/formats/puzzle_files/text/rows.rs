//! Reads a grid that is typed as n lines of n cells each.

use std::rc::Rc;

use super::lines::{Line, Lines, drawn_rules_fault};
use super::row::{BULLET, Layout};
use super::whole::grids_in;
use crate::base::message;
use crate::formats::puzzle_files::symbols::{Symbol, counts_up, decode, has_clash};
use crate::formats::puzzle_files::{Reading, samurai};
use crate::puzzle::sudoku::{Grid, Size};

/// The numbers of rows that a grid may have, in the order in which they are tried.
const EXTENTS: [usize; 9] = [25, samurai::EXTENT, 16, 12, 9, 8, 7, 6, 4];
/// The most rules that may stand between two rows.
const MAX_RULES: usize = 3;

pub(super) struct Block {
    /// The number of the first row's line.
    pub line: usize,
    /// How many lines it takes up, with its rules.
    pub length: usize,
    pub grid: Reading<Grid>,
}

struct Row {
    /// The row's place among the lines ahead.
    index: usize,
    line: Rc<Line>,
    cells: Vec<Symbol>,
}

/// Reads the grid that starts at the next line, if one does.
pub(super) fn block_at(lines: &mut Lines) -> Option<Block> {
    let (layout, rows) = find_rows(lines, 0)?;
    let label = rows[1..].iter().find(|row| !row.line.is_rule()).and_then(|row| layout.label(&row.line));
    // A title such as "Level 1024", or a whole 4x4, may read as a row, though it is unlike the others.
    let is_like_others = |line: &Line| (line.is_rule() || layout.label(line) == label) && !has_grid(line);
    let first_alike = rows.iter().find(|row| is_like_others(&row.line))?;
    if first_alike.index > rows[0].index && starts_block(lines, first_alike.index) {
        return None;
    }
    // A rule may read as an empty row above a smaller grid, whose labels make its rows as long.
    let is_smaller = |(other, _): (Layout, _)| other.has_labels && !layout.has_labels;
    if rows[0].line.is_rule() && find_rows(lines, rows[1].index).is_some_and(is_smaller) {
        return None;
    }

    let (line, length) = (rows[0].line.number, rows.last()?.index + 1);
    for index in length..=length + MAX_RULES {
        let Some(next) = lines.get(index).filter(|next| !next.follows_blank_line) else { break };
        let cells = Layout { has_labels: false, ..layout }.parse(&next, 0);
        let is_row = cells.is_some_and(|cells| !next.is_rule() || has_same_blanks(&cells, &rows));
        let faulty = |fault| Some(Block { line, length: index + 1, grid: Err(fault) });
        if next.fault.as_ref().is_some_and(|fault| *fault == drawn_rules_fault()) {
            return faulty(drawn_rules_fault());
        } else if is_row && is_like_others(&next) && !starts_block(lines, index) {
            // Nothing says which of the rows is the odd one out.
            return faulty(message!("cells.too-many-rows", rows = layout.extent));
        } else if !next.is_rule() {
            break;
        }
    }
    Some(Block { line, length, grid: grid_of(&rows) })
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

pub(super) fn has_grid(line: &Line) -> bool {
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
    /// Returns the rows of the grid that starts so many lines ahead, if there is one in this layout.
    fn rows(self, lines: &mut Lines, start: usize) -> Option<Vec<Row>> {
        // The first pass finds the rows with digits, whose blank tells the second which other lines are rows.
        let filled = self.collect(lines, start, |_| self.has_labels || self.extent == samurai::EXTENT);
        if filled.is_empty() {
            return None;
        }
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
            if rows.len() == self.extent || rules > MAX_RULES {
                break;
            }
            let Some(line) = lines.get(index) else { break };
            match self.parse(&line, rows.len()) {
                // From the second row on, all rows have the same kind of label.
                Some(_) if !line.is_rule() && label.is_some_and(|it| it != self.label(&line)) => break,
                Some(cells) if cells.iter().any(|it| it.is_filled()) || is_empty_row(&cells) => {
                    label = label.or((!rows.is_empty() && !line.is_rule()).then(|| self.label(&line)));
                    rows.push(Row { index, line, cells });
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
}
