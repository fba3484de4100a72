//! Finds a typed grid: n lines that are each a row of n cells, with no further such line against them.

use std::cmp::Reverse;
use std::rc::Rc;

use super::damage::cells_of;
use super::lines::{Line, Lines, drawn_rules_fault};
use super::row::Row;
use crate::base::message;
use crate::formats::puzzle_files::symbols::{
    Symbol, are_small_grids, decode, decode_rows, has_clash, is_plausible,
};
use crate::formats::puzzle_files::{Reading, overlapping};
use crate::puzzle::sudoku::{Grid, Size, Topology};

/// The most rules that may stand between two rows.
const MAX_RULES: usize = 3;

pub(super) struct Square {
    /// The number of the first row's line.
    pub line: usize,
    /// How many lines it takes up, with its rules.
    pub length: usize,
    pub grid: Reading<Grid>,
}

/// What all the rows of one grid have in common.
#[derive(Clone, Copy, PartialEq)]
struct Form {
    extent: usize,
    marking: Marking,
    /// The overlapping grids, if the rows may leave out the gaps between them.
    board: Option<Topology>,
}

/// What each row begins with, in the order in which the forms are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Marking {
    Numbered,
    Lettered,
    Bare,
    Bulleted,
}

/// A line that is a row of the form in hand.
struct Member {
    /// The line's place among the lines ahead.
    index: usize,
    line: Rc<Line>,
    /// Which of the line's rows it is.
    row: usize,
}

impl Member {
    fn row(&self) -> &Row {
        &self.line.rows[self.row]
    }
}

/// Reads the grid that starts at the next line, if one does.
pub(super) fn next_square(lines: &mut Lines) -> Option<Square> {
    square_at(lines, 0)
}

/// Returns whether a grid starts so many lines ahead. Only the grid at the next line may ask, so that the reader
/// never looks further than that grid's neighbour.
fn has_square_below(lines: &mut Lines, start: usize, index: usize) -> bool {
    start == 0 && square_at(lines, index).is_some_and(|square| square.grid.is_ok())
}

fn square_at(lines: &mut Lines, start: usize) -> Option<Square> {
    let first = lines.get(start)?;
    let mut forms = Vec::from_iter(first.rows.iter().flat_map(forms_of));
    forms.sort_by_key(|form| (form.marking, form.board.is_some(), Reverse(form.extent)));
    forms.dedup();
    // Labels or padding can make the rows of a grid pass for those of a larger one, which then is no puzzle.
    let mut doubtful = Vec::new();
    for square in forms.into_iter().filter_map(|form| form.square(lines, start)) {
        if square.grid.as_ref().is_ok_and(is_plausible) {
            return Some(square);
        }
        doubtful.push(square);
    }
    doubtful.into_iter().min_by_key(|square| square.grid.is_err())
}

/// Returns the forms that a grid with this first row can have.
fn forms_of(row: &Row) -> impl Iterator<Item = Form> {
    let width = row.cells.len();
    let square = (Size::new(width).is_some() || overlapping::is_extent(width)).then_some((width, None));
    let boards = Topology::boards().map(|board| (board.extent(), Some(board)));
    let forms = square.into_iter().chain(boards);
    forms
        .filter_map(|(extent, board)| Some(Form { extent, marking: marking(row, 0)?, board }))
        .filter(|form| form.admits(row, 0))
}

/// Returns `None` if the row has a number or a letter, and not that of the row with this index.
fn marking(row: &Row, nth: usize) -> Option<Marking> {
    match row.marker {
        None => Some(Marking::Bare),
        Some(Symbol::Blank('-' | '*')) => Some(Marking::Bulleted),
        Some(Symbol::Number(number)) if usize::from(number) == nth + 1 => Some(Marking::Numbered),
        Some(Symbol::Letter(letter)) if usize::from(letter) == nth => Some(Marking::Lettered),
        Some(_) => None,
    }
}

impl Form {
    fn square(self, lines: &mut Lines, start: usize) -> Option<Square> {
        let members = self.members(lines, start);
        let (own, later) = members.split_at_checked(self.extent).filter(|(own, _)| own[0].index == start)?;
        let rows = own.iter().map(|member| &member.row().cells);
        let cells = Vec::from_iter(rows.clone().flatten().copied());
        let grid = match self.board {
            Some(_) if cells.len() == self.extent.pow(2) => return None,
            Some(board) => decode_rows(board, rows),
            None => decode(&cells),
        };
        // A title such as "Level 1024", or the numbers of the columns, may read as a row.
        let is_title = own[0].line.label(self.extent) != own[1].line.label(self.extent)
            || own[0].line.counts_columns() && !grid.as_ref().is_ok_and(|it| it.is_full() && !has_clash(it));
        let has_gap = |pair: &[Member]| {
            (pair[0].index + 1..=pair[1].index)
                .any(|at| lines.get(at).is_some_and(|it| it.follows_blank_line))
        };
        let gaps = Vec::from_iter(members.windows(2).map(has_gap));
        // The spaces that pad a small grid's boxes are no cells of a large one.
        let is_padded =
            |row: &Row| !row.is_spaced && [row.cells[0], row.cells[row.cells.len() - 1]] == [Symbol::VOID; 2];
        if are_small_grids(self.extent, &cells)
            || self.extent > 9 && own.iter().all(|member| is_padded(member.row()))
            || !self.are_regular(&gaps)
            || is_title && has_square_below(lines, start, own[1].index)
        {
            return None;
        }

        let (line, length) = (own[0].line.number, own[self.extent - 1].index + 1 - start);
        let faulty = |last: usize, fault| Some(Square { line, length: last + 1 - start, grid: Err(fault) });
        let below = start + length;
        let mut following = (below..=below + MAX_RULES).map_while(|at| Some((at, lines.get(at)?)));
        let next = following.find(|(_, line)| !line.is_rule());
        // If the first row may be a title or a rule, a damaged row below is one too many as well.
        let is_damaged_row = |line: &Line| {
            let is_first_doubtful = is_title || own[0].line.is_rule() && own[0].line.text.contains("----");
            is_first_doubtful && !line.follows_blank_line && cells_of(&line.words).len() + 1 >= self.extent
        };
        let extra = match later.first() {
            Some(it) => (gaps[0] || !gaps[self.extent - 1]).then(|| (it.index, it.line.clone())),
            None => next.clone().filter(|(_, line)| is_damaged_row(line)),
        };
        if let Some((index, line)) = extra
            && !self.are_regular(gaps.get(self.extent..).unwrap_or_default())
            && !(line.has_sound_grid() || line.counts_columns() || has_square_below(lines, start, index))
        {
            // Nothing says which of the rows is the odd one out.
            return faulty(index, message!("cells.too-many-rows", rows = self.extent));
        }
        match next.filter(|(_, line)| line.fault == Some(drawn_rules_fault())) {
            Some((index, _)) => faulty(index, drawn_rules_fault()),
            None => Some(Square { line, length, grid }),
        }
    }

    /// Returns the number of rows in a band of boxes.
    fn band(self) -> usize {
        Size::new(self.extent).map_or(3, |size| size.box_shape().0)
    }

    /// Returns whether there are rows for a grid, given whether a blank line follows each. Blank lines may stand
    /// between the bands of boxes, or between all the rows.
    fn are_regular(self, gaps: &[bool]) -> bool {
        gaps.get(..self.extent - 1).is_some_and(|gaps| {
            !gaps.contains(&false)
                || (1..).zip(gaps).all(|(nth, &has_gap)| !has_gap || nth % self.band() == 0)
        })
    }

    /// Gathers the rows of this form, enough for two grids, up to a line that is neither such a row nor a rule.
    fn members(self, lines: &mut Lines, start: usize) -> Vec<Member> {
        let mut members: Vec<Member> = Vec::new();
        let mut filled = Vec::new();
        for index in start..start + 2 * self.extent * (MAX_RULES + 1) {
            let rules = index - members.last().map_or(start, |last| last.index + 1);
            let Some(line) =
                lines.get(index).filter(|_| rules <= MAX_RULES && filled.len() < 2 * self.extent)
            else {
                break;
            };
            // From the second row on, all rows have the same kind of label.
            let second = members.iter().skip(1).find(|it| !it.line.is_rule());
            let is_alike = second.is_none_or(|it| it.line.label(self.extent) == line.label(self.extent));
            match line.rows.iter().position(|row| self.admits(row, members.len() % self.extent)) {
                Some(row) if is_alike => {
                    filled.extend((!line.is_rule()).then(|| Member { index, line: line.clone(), row }));
                    members.push(Member { index, line, row });
                }
                _ if line.is_rule() => {}
                _ => break,
            }
        }
        // A line without digits is an empty row if it is written as the other rows are, and otherwise a rule.
        filled.truncate(self.extent);
        let is_board = self.board.is_some() || Size::new(self.extent).is_none();
        members.retain(|member| {
            let (row, label) = (member.row(), member.line.label(self.extent));
            let is_like = |other: &&Member| {
                other.row().is_spaced == row.is_spaced && other.line.label(self.extent) == label
            };
            let is_used = |blank| filled.iter().filter(is_like).any(|it| it.row().cells[1..].contains(blank));
            // Full rows show no blank. An empty row then lies among them, or they would be too few for a grid.
            let above = filled.partition_point(|it| it.index < member.index);
            let is_full = |it: &Member| is_like(&it) && it.row().cells.iter().all(|cell| cell.is_filled());
            let is_between_bands = member.line.text.contains("--") && above % self.band() == 0;
            let is_needed = (filled.len() < self.extent || (1..filled.len()).contains(&above))
                && filled.iter().take(above.max(1)).all(is_full)
                && !is_between_bands;
            !member.line.is_rule() || row.cells.iter().all(is_used) || is_needed || is_board
        });
        if filled.is_empty() { Vec::new() } else { members }
    }

    fn admits(self, row: &Row, nth: usize) -> bool {
        let width = row.cells.len();
        let is_gapless = || self.board.is_some_and(|board| width == overlapping::row_width(board, nth));
        (width == self.extent || is_gapless()) && marking(row, nth) == Some(self.marking)
    }
}
