//! Plain text: a puzzle a line, or a row a line, among titles, rules and comments.

use super::cells::{self, is_cell, is_empty_mark};
use super::line::{Line, classify, is_side};
use super::{Found, sheet};
use crate::sudoku::{Size, Variant};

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
        let is_in_sheet = matches!(line, Line::Fields(_) | Line::Rule { .. })
            || matches!(line, Line::Blank) && sheet::is_unfinished(&reader.sheet);
        if !is_in_sheet {
            reader.end_sheet();
        }
        if !matches!(line, Line::Blank | Line::Rule { .. } | Line::Row(_)) {
            reader.end_block();
        }
        match line {
            Line::Title => {}
            Line::Cage => reader.refuse_killer(),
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

    /// Without its cages, the grid above them would pass for another puzzle.
    fn refuse_killer(&mut self) {
        if let Some(found) = self.found.last_mut() {
            found.grid = Err("a killer's cages are read only from JSON or CSV; use --format json".into());
        }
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
        let is_year = first.cells.starts_with("20")
            && rows.iter().take(6).take_while(|row| row.width == 4).count() == 5;
        if first.width <= 4
            && first.cells.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit())
            && (rows.get(1).is_none_or(|next| next.width > 5) || is_year)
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
