//! A large grid with a line for each row.

use super::cells::{LARGEST, SAMURAI, Written, is_lettered_puzzle, largest};
use crate::formats::symbols::Reading;
use crate::sudoku::{Cell, CellSet, Grid, Topology};

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// In bytes: 25 cells with a word for each blank, and a frame.
const LONGEST_LINE: usize = 256;
/// Rules and blank lines between two rows.
const WIDEST_GAP: usize = 3;
/// With more rows that do not fit, the text is no damaged samurai but something else.
const MOST_MISFITS: usize = 3;
/// A row of a samurai's upper grids.
const NARROWEST_TOP: usize = 18;
/// Down to the last row that the middle grid has to itself, which tells a samurai from grids side by side.
const FEWEST_SAMURAI_ROWS: usize = 12;

struct Row {
    /// Its place among the lines.
    line: usize,
    cells: Vec<Written>,
    /// For a table's row, which of its fields are not empty.
    used: Vec<usize>,
}

pub(super) fn is_separator(mark: char) -> bool {
    mark.is_whitespace()
        || matches!(mark, '|' | '!' | '+' | '[' | ']' | '{' | '}' | '"' | '\'' | '\u{2500}'..='\u{257f}')
}

pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

fn row_of(line: usize, text: &str) -> Option<Row> {
    let mut cells: Vec<&str> = if text.contains(DELIMITERS) {
        text.split(DELIMITERS).map(|field| field.trim_matches(is_separator)).collect()
    } else {
        text.split(is_separator).filter(|word| !word.is_empty()).collect()
    };
    let mut used = Vec::new();
    if text.contains(DELIMITERS) {
        used.extend((0..cells.len()).filter(|&at| !cells[at].is_empty()));
    } else if cells.len() != LARGEST.side() {
        cells = cells.into_iter().flat_map(characters).collect();
    }
    Some(Row { line, cells: cells.into_iter().map(Written::of).collect::<Option<_>>()?, used })
}

/// The rows that follow one another from the first line on, up to one more than a grid can have.
fn rows_from<'a>(mut lines: impl Iterator<Item = &'a str>) -> Vec<Row> {
    let Some(first) = lines.next().filter(|line| (NARROWEST_TOP..LONGEST_LINE).contains(&line.len())) else {
        return Vec::new();
    };
    let dashes_are_blanks = first.contains('-') && first.contains(char::is_alphanumeric);
    let is_a_rule = |line: &str| {
        let may_be_a_row = dashes_are_blanks && line.contains('-') && !line.contains(['+', '=']);
        !may_be_a_row
            && !line.contains('\t')
            && line.chars().all(|mark| is_separator(mark) || "-=".contains(mark))
    };
    let is_a_top =
        |row: &Row| !is_a_rule(first) && (NARROWEST_TOP..2 * LARGEST.side()).contains(&row.cells.len());
    let mut rows = Vec::from_iter(row_of(0, first).filter(is_a_top));
    for (index, line) in (1..).zip(lines) {
        let goes_on = rows.last().is_some_and(|last| index - last.line <= WIDEST_GAP + 1);
        if !goes_on || rows.len() > LARGEST.side() || line.len() > LONGEST_LINE {
            break;
        } else if !is_a_rule(line) {
            let Some(row) = row_of(index, line) else { break };
            rows.push(row);
        }
    }
    rows
}

/// The grid that begins at the first line, and the number of lines that it takes.
pub(in crate::formats) fn grid_at<'a>(
    lines: impl Iterator<Item = &'a str>,
) -> Option<(usize, Reading<Grid>)> {
    let rows = rows_from(lines);
    let has_digit = |row: &Row| row.cells.iter().any(|&cell| cell.digit_of_nine() != Some(None));
    let read = |topology: Topology| {
        let own = rows.get(..topology.extent())?;
        // An empty first row may be an ornament, and the grid begin below it.
        if !has_digit(&own[0]) && (topology == LARGEST || rows.get(own.len()).is_some_and(has_digit)) {
            return None;
        }
        let cells = cropped(own, topology.extent());
        let grid = match topology {
            SAMURAI => samurai(&cells),
            _ if cells.iter().all(|row| row.len() == topology.side()) => largest(&cells.concat()),
            _ => None,
        };
        Some((own[own.len() - 1].line + 1, grid?))
    };
    if rows.len() > LARGEST.side() && numbers_the_columns(&rows[0]) {
        let below = cropped(&rows[1..], LARGEST.side()).concat();
        let grid = (below.len() == LARGEST.cell_count()).then(|| largest(&below))??;
        return Some((rows[LARGEST.side()].line + 1, grid));
    }
    short_samurai(&rows)
        .or_else(|| read(SAMURAI))
        .or_else(|| read(LARGEST))
        .or_else(|| damaged_largest(&rows))
}

fn numbers_the_columns(row: &Row) -> bool {
    let counts_up = |name: fn(usize) -> Written| row.cells.iter().copied().eq((0..LARGEST.side()).map(name));
    counts_up(Written::Letter) || counts_up(|column| Written::Number(column + 1))
}

/// Its rows would be taken for smaller grids, or it would take the first row of the next puzzle for its last.
fn short_samurai(rows: &[Row]) -> Option<(usize, Reading<Grid>)> {
    let extent = SAMURAI.extent();
    let gap_above = |row: usize| rows[row].line - rows[row - 1].line;
    let last = extent - 1;
    let last_begins_another =
        rows.len() > extent && gap_above(last) > gap_above(last - 1).max(gap_above(extent));
    let own = if last_begins_another { &rows[..last] } else { rows };
    let is_short =
        (FEWEST_SAMURAI_ROWS..extent).contains(&own.len()) && samurai(&cropped(own, extent)).is_some();
    is_short.then(|| {
        let fault = format!("the samurai that starts here has {} of its {extent} rows", own.len());
        (own[own.len() - 1].line + 1, Err(fault))
    })
}

/// Rows of letters would pass for words, and be lost.
fn damaged_largest(rows: &[Row]) -> Option<(usize, Reading<Grid>)> {
    let side = LARGEST.side();
    let rows = &rows[..rows.len().min(side)];
    let whole = rows.iter().filter(|row| row.cells.len() == side).count();
    let cells = Vec::from_iter(rows.iter().flat_map(|row| &row.cells).copied());
    let fault = match rows.iter().position(|row| row.cells.len() != side) {
        Some(row) => {
            format!("row {} of the 25x25 that starts here has {} cells", row + 1, rows[row].cells.len())
        }
        None => format!("the 25x25 that starts here has {whole} of its 25 rows"),
    };
    let is_damaged = whole > side / 2 && whole < side && is_lettered_puzzle(&cells);
    is_damaged.then(|| (rows[rows.len() - 1].line + 1, Err(fault)))
}

/// Without the empty columns that a table has around a grid.
fn cropped(rows: &[Row], extent: usize) -> Vec<Vec<Written>> {
    let used = || rows.iter().flat_map(|row| &row.used).copied();
    let first = used().min().filter(|first| used().max() == Some(first + extent - 1));
    let crop = |row: &Row| match first {
        Some(first) if row.cells.len() >= first + extent => row.cells[first..first + extent].to_vec(),
        _ => row.cells.clone(),
    };
    rows.iter().map(crop).collect()
}

fn samurai(rows: &[Vec<Written>]) -> Option<Reading<Grid>> {
    let mut grid = Grid::empty(SAMURAI.extent());
    let misfits =
        Vec::from_iter((0..rows.len()).filter(|&row| place_row(&mut grid, row, &rows[row]).is_none()));
    // Four grids in a table may lie as a samurai's outer ones do.
    let [top_left, top_right, middle, bottom_left, bottom_right] = SAMURAI.corners() else { return None };
    let outer = [top_left, top_right, bottom_left, bottom_right].map(|&corner| SAMURAI.grid_at(corner));
    let only_middle = CellSet::from_iter(SAMURAI.grid_at(*middle)) - outer.into_iter().flatten().collect();
    if misfits.len() > MOST_MISFITS || !grid.filled().meets(only_middle) {
        return None;
    }
    Some(match misfits.first() {
        None => Ok(grid),
        Some(&row) => Err(format!(
            "row {} of the samurai that starts here does not fit: it has {} marks, for {} cells and any gaps",
            row + 1,
            rows[row].len(),
            cells_of_row(row).len()
        )),
    })
}

fn cells_of_row(row: usize) -> Vec<Cell> {
    let extent = SAMURAI.extent();
    (0..extent)
        .map(|column| Cell::new(row, column, extent))
        .filter(|&cell| SAMURAI.cells().contains(cell))
        .collect()
}

/// The row has its cells alone, or a mark for each gap too, though perhaps not for the gap at its end.
fn place_row(grid: &mut Grid, row: usize, written: &[Written]) -> Option<()> {
    let extent = SAMURAI.extent();
    let mut places = cells_of_row(row);
    if written.len() != places.len() {
        let end = places.last()?.column(extent) + 1;
        [end, extent].contains(&written.len()).then_some(())?;
        places = (0..extent).map(|column| Cell::new(row, column, extent)).collect();
    }
    for (cell, written) in places.into_iter().zip(written) {
        grid[cell] =
            written.digit_of_nine().filter(|digit| digit.is_none() || SAMURAI.cells().contains(cell))?;
    }
    Some(())
}
