//! Finds the square of cells that each grid fills.

use std::collections::BTreeSet;

use super::leftovers::leftovers;
use super::sheet::{Content, Place, Sheet};
use crate::base::{Message, message, quoted};
use crate::formats::input::Table;
use crate::formats::puzzle_files::symbols::{Symbol, decode, has_clash, is_map};
use crate::formats::puzzle_files::{Reading, samurai};
use crate::puzzle::sudoku::Grid;

const EXTENTS: [usize; 8] = [4, 6, 8, 9, 12, 16, samurai::EXTENT, 25];
/// The search stops after so many cells that begin no grid, and what is left is an error.
const MAX_MISSES: usize = 300;

struct Square {
    corner: Place,
    extent: usize,
    /// The number of cells that hold a digit or a mark for a blank.
    count: usize,
    /// Whether it shows its highest digit, which proves that the grid is no smaller.
    has_highest_digit: bool,
    /// Whether no other digit or blank touches its sides.
    stands_alone: bool,
    grid: Reading<Grid>,
    is_sound: bool,
}

/// Searches the rows with these indices. Returns each grid or fault with the number of its first row.
pub(crate) fn find(table: &Table, rows: impl Iterator<Item = usize>) -> Vec<(usize, Reading<Grid>)> {
    let mut sheet = Sheet::new(table);
    rows.for_each(|index| sheet.add_row(index));
    sheet.mark_labels();
    let is_symbol = |content: &Content| matches!(content, Content::Symbol(_));
    let places = Vec::from_iter(sheet.cells.iter().filter(|(_, it)| is_symbol(it)).map(|(&place, _)| place));
    let mut found = Vec::new();
    let mut misses = 0;
    for place in places {
        if misses > MAX_MISSES {
            break;
        } else if !is_symbol(&sheet.cells[&place]) {
            continue;
        }
        let mut squares = best_squares(&sheet, place);
        let Some(square) = squares.pop() else {
            misses += 1;
            continue;
        };

        let (top, left) = square.corner;
        let is_clear = squares.is_empty() && !square.may_include_its_labels(&sheet);
        found.push((
            sheet.number(top),
            if is_clear { square.grid } else { Err(message!("cells.unclear-edge")) },
        ));
        for row in top..top + square.extent {
            sheet.cells.extend((left..left + square.extent).map(|column| ((row, column), Content::Taken)));
        }
    }
    found.extend(leftovers(&sheet));
    found
}

/// Returns the squares that may be the grid at or next to a place. All cells above the place are accounted for.
fn best_squares(sheet: &Sheet, (row, column): Place) -> Vec<Square> {
    let mut squares = Vec::new();
    for extent in EXTENTS {
        // Two empty rows in one band would leave a puzzle with two solutions, so only one can lie above.
        for top in row.saturating_sub(1)..=row + 1 {
            let lefts = column.saturating_sub(extent - 1)..=column + 1;
            squares.extend(lefts.filter_map(|left| Square::at(sheet, (top, left), extent)));
        }
    }
    keep_best(&mut squares, |square| square.extent == samurai::EXTENT && square.is_sound);
    // A grid with an empty row or column at its edge fits two squares. In a text, where grids often touch, touching
    // rules out neither.
    let alone = Vec::from_iter(
        squares
            .iter()
            .filter(|it| it.stands_alone && sheet.table.sheet.is_none())
            .map(|it| (it.extent, it.count)),
    );
    keep_best(&mut squares, |it| it.stands_alone || it.is_sound && alone.contains(&(it.extent, it.count)));
    // A square that clashes and touches other cells may have its highest digit from the next grid.
    let is_proof = |square: &&Square| square.has_highest_digit && (square.is_sound || square.stands_alone);
    let proven = squares.iter().filter(is_proof).map(|square| square.extent).max();
    squares.retain(|square| Some(square.extent) >= proven);
    keep_best(&mut squares, |square| square.is_sound);
    // Where grids touch above and below, the fullest square may have a row of each.
    if !squares.iter().any(|it| it.is_sound && !it.stands_alone && it.corner.0 != squares[0].corner.0) {
        keep_best(&mut squares, |square| square.count);
    }
    squares
}

fn keep_best<T: Ord>(squares: &mut Vec<Square>, merit: impl Fn(&Square) -> T) {
    let best = squares.iter().map(&merit).max();
    squares.retain(|square| Some(merit(square)) == best);
}

impl Square {
    /// Returns whether the labels above or to the left, such as `1 2 3 4`, could as well be the grid's first row or
    /// column, because its last one is empty.
    fn may_include_its_labels(&self, sheet: &Sheet) -> bool {
        let (corner, extent) = (self.corner, self.extent);
        let is_sound_when_shifted = |(down, across): Place| {
            let (top, left) = (corner.0.checked_sub(down)?, corner.1.checked_sub(across)?);
            let (bottom, right) = (top + extent - 1, left + extent - 1);
            let mut symbols = vec![Symbol::VOID; extent * extent];
            let mut count = 0;
            for (place, _) in sheet.between((top, left), (bottom, right)) {
                symbols[(place.0 - top) * extent + place.1 - left] = Symbol::parse(sheet.text(place))?;
                count += 1;
            }
            Some(count == self.count + extent && !has_clash(&decode(&symbols).ok()?))
        };
        [(1, 0), (0, 1)].into_iter().any(|step| is_sound_when_shifted(step) == Some(true))
    }

    fn at(sheet: &Sheet, corner: Place, extent: usize) -> Option<Self> {
        let (top, left) = corner;
        let last = (top + extent - 1, left + extent - 1);
        if last.0 >= sheet.size.0 || last.1 >= sheet.size.1 {
            return None;
        }
        let side = if extent == samurai::EXTENT { 9 } else { extent };
        let mut symbols = vec![Symbol::VOID; extent * extent];
        let mut count = 0;
        let mut stray = None;
        for (place, content) in sheet.between(corner, last) {
            match content {
                Content::Taken => return None,
                Content::Symbol(symbol) if symbol.fits(side) => {
                    symbols[(place.0 - top) * extent + place.1 - left] = symbol;
                    count += 1;
                }
                _ => stray = stray.or(Some(place)),
            }
        }
        // Only a grid with letters can have 0 as a digit.
        let is_digit = |symbol: &&Symbol| symbol.is_filled() || side > 9 && **symbol == Symbol::Number(0);
        let digits = BTreeSet::from_iter(symbols.iter().filter(is_digit));
        if digits.len() + 1 < side || extent == samurai::EXTENT && !is_samurai(&symbols) {
            return None;
        }
        let has_highest_digit = digits.len() >= side || digits.contains(&Symbol::Number(side as u8));
        let hidden = sheet.table.hidden_rows.iter().find(|&&number| (top + 1..=last.0 + 1).contains(&number));
        let grid = match (stray, hidden) {
            (Some(place), _) => Err(stray_fault(sheet, place, side, corner, last)),
            (_, Some(number)) => Err(message!("cells.hidden-row", number)),
            _ => decode(&symbols),
        };
        let is_sound = grid.as_ref().is_ok_and(|grid| !has_clash(grid));
        let grid = sheet.uneven_row(top, last.0).map_or(grid, Err);
        let is_outside =
            |(row, column): Place| !(top..=last.0).contains(&row) ^ !(left..=last.1).contains(&column);
        let mut around =
            sheet.between((top.saturating_sub(1), left.saturating_sub(1)), (last.0 + 1, last.1 + 1));
        let stands_alone = !around.any(|(place, it)| is_outside(place) && matches!(it, Content::Symbol(_)));
        ((has_highest_digit || is_sound) && (stands_alone || stray.is_none())).then_some(Self {
            corner,
            extent,
            count,
            has_highest_digit,
            stands_alone,
            grid,
            is_sound,
        })
    }
}

/// Returns whether the gaps are empty and the middle grid is not, as it would be between four separate grids.
fn is_samurai(symbols: &[Symbol]) -> bool {
    let filled = || {
        (0..symbols.len())
            .filter(|&index| symbols[index].is_filled())
            .map(|index| (index / samurai::EXTENT, index % samurai::EXTENT))
    };
    filled().all(|(row, column)| samurai::is_on_board(row, column))
        && filled().any(|(row, _)| (9..12).contains(&row))
        && [(0, 0), (0, 2), (2, 0), (2, 2)]
            .iter()
            .all(|&corner| filled().any(|(row, column)| (row / 7, column / 7) == corner))
}

fn stray_fault(sheet: &Sheet, stray: Place, side: usize, first: Place, last: Place) -> Message {
    let texts = Vec::from_iter(sheet.between(first, last).map(|(place, _)| sheet.text(place)));
    if texts.len() == side * side && is_map(&texts) && texts.iter().all(|text| !["0", "."].contains(text)) {
        return message!("cells.map");
    }
    message!("cells.stray-text", cell = sheet.address(stray), text = quoted(sheet.text(stray)), side)
}
