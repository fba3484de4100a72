//! Plain text: a puzzle a line, or a row a line, among titles, rules and comments.
//!
//! Whatever is mostly cells must turn out to be a puzzle or a row of one. If it does not, it is reported.

use super::cells::{self, is_cell, is_empty_mark, is_spacer, marks_of};
use super::{Found, sheet};
use crate::sudoku::{Size, Variant};

/// What one line of the file is.
enum Line<'a> {
    Blank,
    /// A frame or the line between two bands. With dashes for empty cells, it may be an empty row.
    Rule {
        dashes: usize,
    },
    Title,
    Puzzle(&'a str),
    Row(String),
    /// A row from a spreadsheet.
    Fields(Vec<char>),
    Faulty(String),
}

fn is_side(count: usize) -> bool {
    Size::new(count).is_some()
}

/// A date, or a move in a Simple Sudoku log: digits enough for a row, but no row.
fn is_numeric_title(text: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_date = |mark| {
        let parts: Vec<&str> = text.split(mark).collect();
        matches!(parts.iter().map(|part| part.len()).collect::<Vec<_>>()[..], [4, 2, 2] | [2, 2, 4])
            && parts.into_iter().all(is_digits)
    };
    let is_move = (4..=6).contains(&text.len())
        && text.strip_prefix(|c: char| c.is_ascii_uppercase() && c != 'X').is_some_and(is_digits);
    is_move || text.len() == 10 && ['-', '.', '/'].into_iter().any(is_date)
}

/// Whether digits and marks for empty make up most of the text.
fn is_mostly_cells(text: &str, least: usize) -> bool {
    let (count, plain) = (
        marks_of(text).count(),
        marks_of(text).filter(|&mark| mark.is_ascii_digit() || is_empty_mark(mark)).count(),
    );
    count >= least && (plain * 4 >= count * 3 || count >= 11 && marks_of(text).all(is_cell))
}

fn classify(line: &str) -> Line<'_> {
    let (head, rest) = line.split_at_checked(81).unwrap_or((line, ""));
    if cells::is_plain_nine(head) && rest.bytes().next().is_none_or(|byte| b" \t,;:".contains(&byte)) {
        return Line::Puzzle(head);
    }
    if let Some(fields) = sheet::fields_of(line) {
        return Line::Fields(fields);
    }
    let text =
        ["#", "//"].iter().fold(line, |text, comment| text.split(comment).next().unwrap_or(text)).trim();
    if text.is_empty() {
        return if line.trim().is_empty() { Line::Blank } else { Line::Title };
    }
    let (count, dashes) = (marks_of(text).count(), text.matches('-').count());
    let is_stroke = |mark| matches!(mark, '-' | '=' | '~' | '–' | '—');
    let is_ruled = marks_of(text).all(|mark| is_stroke(mark) || matches!(mark, '*' | '.' | '_'))
        && marks_of(text).filter(|&mark| is_stroke(mark)).count() * 2 > count;
    let is_ornament = ['*', '_'].iter().any(|&one| marks_of(text).all(|mark| mark == one)) && !is_side(count);
    if count == 0 || (is_ruled || is_ornament) && dashes != 81 {
        return Line::Rule { dashes: if dashes == count && !text.contains('+') { dashes } else { 0 } };
    }
    if text.starts_with(['%', ';']) && !is_mostly_cells(text, 16) || is_numeric_title(text) {
        return Line::Title;
    }
    // A comment, rating or solution may follow a puzzle, and a number or hash may come before it.
    let tokens = || text.split(is_spacer).filter(|token| is_mostly_cells(token, 13));
    let is_whole = |token: &str| Size::with_cells(marks_of(token).count()).is_some();
    let is_groups = Size::with_cells(count).is_some_and(|size| size.side() > 4)
        && marks_of(text).all(is_cell)
        && tokens().all(|token| token.len() < 20 || token.len() == 27);
    let is_hash = |token: &str| {
        token.len() <= 64
            && token.bytes().all(|byte| byte.is_ascii_hexdigit())
            && token.bytes().any(|byte| byte.is_ascii_lowercase())
    };
    let is_id = |token: &&str| {
        tokens().any(|other| other.len() > token.len() && is_whole(other))
            && (token.len() < 20 || is_hash(token))
    };
    let rounded = text
        .split([' ', '\t', ';', '"'])
        .chain(text.split([',', '"']))
        .find(|token| cells::is_rounded_number(token));
    match (rounded, tokens().find(|token| !is_id(token))) {
        _ if is_groups => Line::Puzzle(text),
        (Some(number), token)
            if token.is_none_or(|token| !is_whole(token) || token.as_ptr() > number.as_ptr()) =>
        {
            Line::Faulty(cells::rounded_number_fault(number))
        }
        (_, Some(token)) if token.chars().count() > 17 || is_whole(token) && count > 16 => {
            Line::Puzzle(token)
        }
        _ if is_mostly_cells(text, 4)
            || is_side(count) && marks_of(text).all(|mark| mark.is_ascii_digit() || is_empty_mark(mark)) =>
        {
            Line::Row(marks_of(text).collect())
        }
        _ => Line::Title,
    }
}

/// In SadMan's files, only the `[Puzzle]` section is the puzzle.
fn wanted_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_puzzle_header = |line: &str| line.trim().eq_ignore_ascii_case("[puzzle]");
    let (has_sections, mut is_wanted) = (text.lines().any(is_puzzle_header), true);
    (1..).zip(text.lines()).filter(move |(_, line)| {
        if has_sections
            && line
                .trim()
                .strip_prefix('[')
                .is_some_and(|name| name.starts_with(char::is_alphabetic) && name.ends_with(']'))
        {
            is_wanted = is_puzzle_header(line);
        }
        is_wanted
    })
}

pub(super) fn read(text: &str, variant: Variant) -> Vec<Found> {
    let mut reader =
        Reader { variant, found: Vec::new(), block: Vec::new(), sheet: Vec::new(), last_was_typed: false };
    for (number, line) in wanted_lines(text) {
        let line = classify(line);
        let is_in_sheet = matches!(line, Line::Fields(_))
            || matches!(line, Line::Blank) && sheet::is_unfinished(&reader.sheet);
        if !is_in_sheet {
            reader.end_sheet();
        }
        if !matches!(line, Line::Blank | Line::Rule { .. } | Line::Row(_)) {
            reader.end_block();
        }
        match line {
            Line::Title => {}
            Line::Puzzle(cells) => reader.add(number, cells::plain(cells, variant), false),
            Line::Faulty(fault) => reader.add(number, Err(fault), false),
            Line::Fields(fields) => reader.sheet.push((number, fields)),
            Line::Blank if matches!(reader.block.last(), None | Some((_, Line::Blank))) => {}
            Line::Blank | Line::Rule { .. } | Line::Row(_) => reader.block.push((number, line)),
        }
    }
    reader.end_sheet();
    reader.end_block();
    reader.found
}

struct Reader<'a> {
    variant: Variant,
    found: Vec<Found>,
    /// Rows, rules and blank lines since the last line of another kind.
    block: Vec<(usize, Line<'a>)>,
    sheet: Vec<(usize, Vec<char>)>,
    last_was_typed: bool,
}

/// A typed row, and whether a blank line stands above it.
struct Row {
    line: usize,
    cells: String,
    width: usize,
    is_set_apart: bool,
}

impl Reader<'_> {
    fn add(&mut self, line: usize, grid: cells::Reading<super::Unsolved>, is_typed: bool) {
        // Programs that print a grid print its solution under it, as `generate --solutions` does.
        let before = self
            .found
            .last()
            .and_then(|found| found.grid.as_ref().ok())
            .filter(|_| self.last_was_typed && is_typed);
        let is_solution = before.zip(grid.as_ref().ok()).is_some_and(|(before, this)| {
            let cells = this.givens.cells().len();
            let fills = this.givens.clue_count() == cells
                && before.givens.cells().len() == cells
                && before.givens.clue_count() < cells;
            fills && this.givens.keeping(before.givens.filled()) == before.givens
        });
        self.last_was_typed = is_typed && !is_solution;
        self.found.extend((!is_solution).then_some(Found { line, grid }));
    }

    fn end_sheet(&mut self) {
        for (line, cells) in sheet::grids_of(&std::mem::take(&mut self.sheet)) {
            self.add(line, cells.and_then(|cells| cells::plain(&cells, self.variant)), true);
        }
    }

    fn end_block(&mut self) {
        let rows = rows_of(std::mem::take(&mut self.block));
        let mut rest = rows.as_slice();
        while !rest.is_empty() {
            rest = &rest[self.take_grid(rest)..];
        }
    }

    /// Reads what begins at the first row, and says how many rows that took.
    fn take_grid(&mut self, rows: &[Row]) -> usize {
        let first = &rows[0];
        let is_low =
            |row: &Row| row.cells.chars().all(|mark| is_empty_mark(mark) || ('1'..='4').contains(&mark));
        let sixteens = || rows.iter().take(16).take_while(|row| row.width == 16);
        if first.width == 16 && (sixteens().all(is_low) || is_low(first) && sixteens().count() < 15)
            || first.width > 17
        {
            self.add(first.line, cells::plain(&first.cells, self.variant), false);
            return 1;
        }
        // A puzzle's number, or a year, above its grid.
        if first.width <= 4
            && first.cells.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit())
            && rows.get(1).is_none_or(|next| next.width > 5)
        {
            return 1;
        }
        let side = rows
            .iter()
            .take(3)
            .map(|row| row.width)
            .find(|&width| rows.iter().take(4).filter(|row| row.width == width).count() > 1);
        let side =
            side.filter(|&side| is_side(side) && side.abs_diff(first.width) <= 3).unwrap_or(first.width);
        // Blank lines may part the bands, or all the rows. Elsewhere they end the grid.
        let band = Size::new(side).map_or(1, |size| size.box_shape().0);
        let is_double_spaced = rows.get(1).is_some_and(|row| row.is_set_apart);
        let belongs = |&(index, row): &(usize, &Row)| {
            (!row.is_set_apart || is_double_spaced || index % band == 0) && row.width.abs_diff(side) <= 3
        };
        let rows = &rows[..rows.iter().take(side).enumerate().take_while(belongs).count().max(1)];
        match rows.iter().find(|row| row.width != side || !is_side(side)) {
            Some(row) => self.add(
                row.line,
                Err(format!(
                    "this row has {} cells{}",
                    row.width,
                    if row.width == side {
                        ", which suits no grid".into()
                    } else {
                        format!(", and the others {side}")
                    }
                )),
                true,
            ),
            None if rows.len() < side => self.add(
                first.line,
                Err(format!("the grid that starts here has {} of its {side} rows", rows.len())),
                true,
            ),
            None => {
                let stray = rows
                    .iter()
                    .find_map(|row| Some((row.line, row.cells.chars().find(|&mark| !is_cell(mark))?)));
                let grid = cells::plain(
                    &rows.iter().map(|row| row.cells.as_str()).collect::<String>(),
                    self.variant,
                );
                self.add(stray.map_or(first.line, |(line, _)| line), grid, true);
            }
        }
        rows.len()
    }
}

fn rows_of(block: Vec<(usize, Line)>) -> Vec<Row> {
    let dashed_width = block.iter().find_map(|(_, line)| match line {
        Line::Row(cells) if cells.contains('-') => Some(cells.chars().count()),
        _ => None,
    });
    let (mut rows, mut is_set_apart) = (Vec::new(), false);
    for (line, content) in block {
        let cells = match content {
            Line::Row(cells) => cells,
            Line::Rule { dashes } if Some(dashes) == dashed_width => "-".repeat(dashes),
            other => {
                is_set_apart |= matches!(other, Line::Blank);
                continue;
            }
        };
        rows.push(Row {
            line,
            width: cells.chars().count(),
            cells,
            is_set_apart: std::mem::take(&mut is_set_apart),
        });
    }
    rows
}
