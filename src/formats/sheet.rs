//! Grids saved from a spreadsheet: a field for each cell, and an empty field for an empty cell.

use super::cells::{Reading, is_cell, is_empty_mark};
use crate::sudoku::{Digit, Size};

/// Stands for a field with nothing in it.
const VOID: char = ' ';
const WIDEST: usize = 30;

type Row = (usize, Vec<char>);

/// The line's fields, if each is one cell or none.
pub(super) fn fields_of(line: &str) -> Option<Vec<char>> {
    if line.trim().bytes().all(|byte| byte == b'|') && line.contains('|') {
        return None;
    }
    // A table drawn with bars has one at each end too.
    let line = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(line);
    let delimiter = [b'\t', b';', b',', b'|']
        .into_iter()
        .find(|&mark| line.bytes().filter(|&byte| byte == mark).count() >= 3)?;
    let cell = |field: &str| match field.trim().trim_matches('"').trim() {
        "" => Some(VOID),
        field if field.chars().count() == 1 => field.chars().next().filter(|&mark| is_cell(mark)),
        field => {
            // A column of numbers with gaps may have been saved as decimals.
            let number: usize =
                field.strip_suffix(".0").unwrap_or(field).parse().ok().filter(|&number| number <= 16)?;
            Some(number.checked_sub(1).map_or('0', |index| Digit::at(index).symbol()))
        }
    };
    // A field of one cell cannot hold a delimiter, so there is no quoting to undo.
    let fields: Vec<char> = line.split(char::from(delimiter)).map(cell).collect::<Option<_>>()?;
    let is_one_line_puzzle = Size::with_cells(fields.len()).is_some_and(|size| size.side() > 4);
    (fields.len() <= WIDEST || is_one_line_puzzle).then_some(fields)
}

fn side_of(rows: &[Row]) -> Option<usize> {
    let width = rows.iter().take(16).map(|(_, fields)| fields.len()).max()?;
    Size::ALL.into_iter().map(Size::side).rfind(|&side| side <= width && side != 7)
}

/// Whether a blank line here would fall inside the first grid.
pub(super) fn is_unfinished(rows: &[Row]) -> bool {
    side_of(rows).is_some_and(|side| rows.len() < side && !is_void(&rows[0]))
}

fn is_void((_, fields): &Row) -> bool {
    fields.iter().all(|&field| field == VOID)
}

fn text_of(fields: &[char]) -> impl Iterator<Item = char> + '_ {
    fields.iter().map(|&field| if field == VOID || is_empty_mark(field) { '.' } else { field })
}

/// Each grid's first line and its cells.
pub(super) fn grids_of(rows: &[Row]) -> Vec<(usize, Reading<String>)> {
    let Some(&(line, _)) = rows.iter().find(|row| !is_void(row)) else { return Vec::new() };
    let is_low = |(_, fields): &Row| fields.len() == 16 && text_of(fields).all(|mark| mark <= '4');
    if rows.iter().all(|row| row.1.len() > WIDEST || is_low(row)) {
        return rows
            .iter()
            .filter(|row| !is_void(row))
            .map(|(line, fields)| (*line, Ok(text_of(fields).collect())))
            .collect();
    }
    let side = side_of(rows).unwrap_or(9);
    let grid_at = |columns: usize, top: usize| {
        let cells = rows[top..top + side].iter().flat_map(|(_, fields)| {
            text_of(fields.get(columns..columns + side).unwrap_or(&[VOID; 16][..side]))
        });
        (rows[top].0, Ok(cells.collect()))
    };
    match first_column(rows, side)
        .and_then(|column| Ok((column, tops(rows, side).map_err(|fault| (line, fault))?)))
    {
        Ok((column, tops)) => tops.into_iter().map(|top| grid_at(column, top)).collect(),
        Err((line, fault)) => vec![(line, Err(fault))],
    }
}

/// Empty columns may stand beside a grid, as long as it is clear which ones they are.
fn first_column(rows: &[Row], side: usize) -> Result<usize, (usize, String)> {
    let filled = || rows.iter().filter(|row| !is_void(row));
    let usual = filled()
        .map(|(_, fields)| fields.len())
        .find(|&width| filled().take(5).filter(|row| row.1.len() == width).count() > 1);
    let width = usual.unwrap_or(side).max(side);
    if let Some((line, fields)) = filled().find(|(_, fields)| fields.len() != width) {
        return Err((
            *line,
            format!("this row has {} fields, and a row of this grid needs {width}", fields.len()),
        ));
    }
    let is_used = |&column: &usize| filled().any(|(_, fields)| fields[column] != VOID);
    let (first, last) = ((0..width).find(is_used).unwrap_or(0), (0..width).rfind(is_used).unwrap_or(0));
    let (earliest, latest) = ((last + 1).saturating_sub(side), first.min(width - side));
    let line = filled().next().map_or(0, |row| row.0);
    match earliest.cmp(&latest) {
        std::cmp::Ordering::Equal => Ok(earliest),
        std::cmp::Ordering::Less => Err((
            line,
            format!(
                "it is unclear which {side} of these {width} columns are the grid; put 0 in its empty cells"
            ),
        )),
        std::cmp::Ordering::Greater => {
            Err((line, format!("{} columns are filled, which suits no grid", last + 1 - first)))
        }
    }
}

/// The first row of each grid. A row with nothing in it may be part of a grid or lie between two, so every
/// way of dividing the rows is counted, and only a single way is trusted.
fn tops(rows: &[Row], side: usize) -> Result<Vec<usize>, String> {
    let mut ways = vec![0u8; rows.len() + 1];
    ways[rows.len()] = 1;
    let by_grid = |ways: &[u8], top: usize| {
        rows.get(top..top + side).filter(|grid| !grid.iter().all(is_void)).map_or(0, |_| ways[top + side])
    };
    for top in (0..rows.len()).rev() {
        ways[top] = (by_grid(&ways, top) + if is_void(&rows[top]) { ways[top + 1] } else { 0 }).min(2);
    }
    match ways[0] {
        0 => {
            return Err(format!(
                "a grid has {side} rows, and the run of rows that starts here has {}",
                rows.len()
            ));
        }
        1 => {}
        _ => return Err(
            "it is unclear which empty rows belong to the grid that starts here; put 0 in its empty cells"
                .into(),
        ),
    }
    let (mut tops, mut top) = (Vec::new(), 0);
    while top < rows.len() {
        let starts = by_grid(&ways, top) > 0;
        tops.extend(starts.then_some(top));
        top += if starts { side } else { 1 };
    }
    Ok(tops)
}
