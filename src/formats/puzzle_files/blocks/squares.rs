//! Finds the square of cells that each grid fills.

use std::collections::BTreeSet;

use super::leftovers::leftovers;
use super::sheet::{Content, Place, Sheet};
use crate::base::{Message, message, quoted};
use crate::formats::input::Table;
use crate::formats::puzzle_files::symbols::{Symbol, decode, has_boxes, has_clash, is_map};
use crate::formats::puzzle_files::{Reading, overlapping};
use crate::puzzle::sudoku::{Digit, Grid, Size};

/// The search stops after so many cells that begin no grid, and what is left is an error.
const MAX_MISSES: usize = 300;

/// A square of cells that could be a grid.
struct Square {
    corner: Place,
    extent: usize,
    /// The number of cells that hold a digit or a mark for a blank.
    count: usize,
    /// Whether it shows its highest digit, which proves that the grid is no smaller.
    has_highest_digit: bool,
    /// Whether no other digit or blank touches its sides.
    stands_alone: bool,
    /// Whether it marks all of its blanks, or none.
    has_even_blanks: bool,
    /// Whether it holds only cells, and no two of them clash.
    is_sound: bool,
    grid: Reading<Grid>,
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
        let squares = squares_at(&sheet, place);
        let best = best_of(&squares);
        let Some(&square) = best.last() else {
            misses += 1;
            continue;
        };
        let has_rival = best.len() > 1 || squares.iter().any(|other| square.is_rivalled_by(other));
        let is_clear =
            !has_rival && !square.may_begin_with_labels() && !square.may_include_its_labels(&sheet);
        found.push((
            square.corner,
            if is_clear { square.grid.clone() } else { Err(message!("cells.unclear-edge")) },
        ));
        let (top, left) = square.corner;
        for row in top..top + square.extent {
            sheet.cells.extend((left..left + square.extent).map(|column| ((row, column), Content::Taken)));
        }
    }
    found.extend(leftovers(&sheet));
    // A solution must come after its puzzle, whose first digit may lie lower.
    found.sort_by_key(|&(corner, _)| corner);
    Vec::from_iter(found.into_iter().map(|((top, _), grid)| (sheet.number(top), grid)))
}

/// Returns the squares that may be the grid at or next to a place. All cells above the place are accounted for.
fn squares_at(sheet: &Sheet, (row, column): Place) -> Vec<Square> {
    let mut squares = Vec::new();
    let is_extent = |&it: &usize| Size::new(it).is_some_and(has_boxes) || overlapping::is_extent(it);
    for extent in (1..=Digit::MAX_COUNT).filter(is_extent) {
        // Two empty rows in one band would leave a puzzle with two solutions, so only one can lie above.
        for top in row.saturating_sub(1)..=row + 1 {
            let lefts = column.saturating_sub(extent - 1)..=column + 1;
            squares.extend(lefts.filter_map(|left| Square::at(sheet, (top, left), extent)));
        }
    }
    // Labels along a whole side say in which rows, or in which columns, a grid of that size lies.
    for is_left in [true, false] {
        let span = |it: &Square| (it.extent, if is_left { it.corner.0 } else { it.corner.1 });
        let labelled = Vec::from_iter(squares.iter().filter(|it| it.has_labels(sheet, is_left)).map(span));
        squares.retain(|it| labelled.contains(&span(it)) || labelled.iter().all(|span| span.0 != it.extent));
    }
    squares
}

/// Narrows the squares down, step by step. More than one is left if nothing tells them apart.
fn best_of(squares: &[Square]) -> Vec<&Square> {
    let mut best = Vec::from_iter(squares);
    keep_best(&mut best, |it| it.is_sound && it.grid.as_ref().is_ok_and(|it| it.topology().is_overlapping()));
    // A grid with an empty edge fits two squares of the same cells, and either may be the one that touches another.
    let alone = Vec::from_iter(best.iter().filter(|it| it.stands_alone).map(|it| (it.extent, it.count)));
    keep_best(&mut best, |it| it.stands_alone || it.is_sound && alone.contains(&(it.extent, it.count)));
    // A square that clashes and touches other cells may have its highest digit from the next grid.
    let proofs = best.iter().filter(|it| it.has_highest_digit && (it.is_sound || it.stands_alone));
    let proven = proofs.map(|it| it.extent).max();
    best.retain(|it| Some(it.extent) >= proven);
    keep_best(&mut best, |it| (it.is_sound, it.has_even_blanks, it.count));
    best
}

fn keep_best<T: Ord>(squares: &mut Vec<&Square>, merit: impl Fn(&Square) -> T) {
    let best = squares.iter().map(|square| merit(square)).max();
    squares.retain(|square| Some(merit(square)) == best);
}

impl Square {
    /// Returns whether the other square may be the grid instead, while this one has cells of two grids.
    fn is_rivalled_by(&self, other: &Self) -> bool {
        let is_doubtful = !self.stands_alone || !self.is_sound;
        if self.grid.is_err() || !other.is_sound {
            false
        } else if other.extent == self.extent {
            is_doubtful && other.corner != self.corner && other.has_even_blanks >= self.has_even_blanks
        } else {
            // A large grid often has a small square without a clash in it, but seldom one that stands alone.
            other.count < self.count && (other.stands_alone || is_doubtful && self.extent < 9)
        }
    }

    /// Returns whether a puzzle's first row or column counts up, and so may be labels that touch another grid.
    fn may_begin_with_labels(&self) -> bool {
        let Some(grid) = self.grid.as_ref().ok().filter(|grid| !grid.is_full()) else { return false };
        let begins_with_labels = |step: usize| {
            let value = |nth: usize| Some((*grid.cells().get(nth * step)?)?.value());
            let follows = |nth| value(nth).is_some_and(|it| value(nth - 1) == Some(it - 1));
            // Labels with an empty corner before them make a grid look one size larger, so its first cell is no label.
            (2..self.extent).all(follows) && (self.extent > 9 || value(0) == Some(1) && follows(1))
        };
        begins_with_labels(1) || begins_with_labels(self.extent)
    }

    /// Returns whether each of its rows has a label to its left, or else each of its columns one above.
    fn has_labels(&self, sheet: &Sheet, is_left: bool) -> bool {
        let (top, left) = self.corner;
        let place =
            |nth| if is_left { (top + nth, left.wrapping_sub(1)) } else { (top.wrapping_sub(1), left + nth) };
        (0..self.extent)
            .all(|nth| matches!(sheet.cells.get(&place(nth)), Some(Content::Label | Content::Counting(_))))
    }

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
        let Filling { symbols, count, stray } = Filling::of(sheet, corner, extent)?;
        let is_low = symbols.iter().all(|symbol| symbol.fits(9));
        let side = if is_low && overlapping::is_extent(extent) { 9 } else { extent };
        // Only a large grid can have 0 as a digit, and only once in a row.
        let has_zero = side > 9 && symbols.iter().filter(|&&it| it == Symbol::Number(0)).count() <= side;
        let is_digit = |symbol: &&Symbol| symbol.is_filled() || has_zero && **symbol == Symbol::Number(0);
        let digits = BTreeSet::from_iter(symbols.iter().filter(is_digit));
        if digits.len() + 1 < side {
            return None;
        }

        let neighbours = neighbours(sheet, corner, last);
        let stands_alone = !neighbours.iter().any(|it| matches!(it, Content::Symbol(_)));
        // Only a small grid that lies by itself may be so sparse. Any other such square has parts of several.
        let may_be_sparse = extent <= 9 && stands_alone && !neighbours.contains(&Content::Taken);
        let lines = used_lines(&symbols, extent);
        if is_smaller_grid(&symbols, &lines)
            || !may_be_sparse && lines.iter().any(|used| has_gap(used))
            || !stands_alone && stray.is_some()
        {
            return None;
        }

        let grid = decode(&symbols);
        let is_sound = stray.is_none() && grid.as_ref().is_ok_and(|grid| !has_clash(grid));
        let has_highest_digit = digits.len() >= side || digits.contains(&Symbol::Number(side as u8));
        // Overlapping grids are known by their gaps, or else by having no clash.
        let has_gaps = grid.as_ref().is_ok_and(|it| it.topology().cell_count() < symbols.len());
        let is_board = has_gaps || is_sound && grid.as_ref().is_ok_and(|it| it.topology().is_overlapping());
        let is_grid = if side == extent { is_sound || has_highest_digit } else { is_board };
        let hidden = sheet.table.hidden_rows.iter().find(|&&number| (top + 1..=last.0 + 1).contains(&number));
        let fault =
            sheet.uneven_row(top, last.0).or_else(|| Some(stray_fault(sheet, stray?, side, corner, last)));
        let grid = fault.or(hidden.map(|number| message!("cells.hidden-row", number))).map_or(grid, Err);
        let has_even_blanks = count == symbols.len() || count == symbols.iter().filter(is_digit).count();
        is_grid.then_some(Self {
            corner,
            extent,
            count,
            has_highest_digit,
            stands_alone,
            has_even_blanks,
            is_sound,
            grid,
        })
    }
}

/// What the cells of a square hold.
struct Filling {
    symbols: Vec<Symbol>,
    /// The number of cells that hold a digit or a mark for a blank.
    count: usize,
    /// The first cell that holds anything else.
    stray: Option<Place>,
}

impl Filling {
    /// Returns `None` if another grid has taken one of the cells.
    fn of(sheet: &Sheet, (top, left): Place, extent: usize) -> Option<Self> {
        let max_digit = Size::new(extent).map_or(9, Size::side);
        let mut filling = Self { symbols: vec![Symbol::VOID; extent * extent], count: 0, stray: None };
        for (place, content) in sheet.between((top, left), (top + extent - 1, left + extent - 1)) {
            match content {
                Content::Taken => return None,
                Content::Symbol(symbol) | Content::Counting(symbol)
                    if symbol.fits(max_digit) && (extent >= 9 || content == Content::Symbol(symbol)) =>
                {
                    filling.symbols[(place.0 - top) * extent + place.1 - left] = symbol;
                    filling.count += 1;
                }
                _ => filling.stray = filling.stray.or(Some(place)),
            }
        }
        Some(filling)
    }
}

/// Returns the contents of the cells that touch the sides of the square between two corners.
fn neighbours(sheet: &Sheet, (top, left): Place, (bottom, right): Place) -> Vec<Content> {
    let is_beside = |(row, column): Place| !(top..=bottom).contains(&row) ^ !(left..=right).contains(&column);
    let around = sheet.between((top.saturating_sub(1), left.saturating_sub(1)), (bottom + 1, right + 1));
    Vec::from_iter(around.filter(|&(place, _)| is_beside(place)).map(|(_, content)| content))
}

/// Returns whether a square is a smaller grid with empty lines around it. A 9x9 would otherwise pass for a 10x10, even
/// with a stray 10, and a 10x10 for a butterfly. `lines` are the square's [`used_lines`].
fn is_smaller_grid(symbols: &[Symbol], lines: &[Vec<bool>; 2]) -> bool {
    let extent = lines[0].len();
    let high = symbols.iter().filter(|symbol| !symbol.fits(9)).count();
    let short_sides = lines.iter().filter(|used| !used[0] || !used[extent - 1]).count();
    match extent {
        10 => high == 0 && short_sides > 0 || high <= 2 && short_sides == 2,
        12 => high == 0 && lines.iter().any(|used| !used[0] && !used[11]),
        _ => false,
    }
}

/// Returns whether each row holds a digit, and whether each column does.
fn used_lines(symbols: &[Symbol], extent: usize) -> [Vec<bool>; 2] {
    let is_used = |first: usize, step: usize| (0..extent).any(|nth| symbols[first + nth * step].is_filled());
    [(extent, 1), (1, extent)]
        .map(|(across, along)| (0..extent).map(|nth| is_used(nth * across, along)).collect())
}

/// Returns whether two empty lines must lie in one band. They could be swapped, which would give a second solution.
fn has_gap(used: &[bool]) -> bool {
    used.starts_with(&[false; 2]) || used.ends_with(&[false; 2]) || used.windows(3).any(|it| it == [false; 3])
}

fn stray_fault(sheet: &Sheet, stray: Place, side: usize, first: Place, last: Place) -> Message {
    let texts = Vec::from_iter(sheet.between(first, last).map(|(place, _)| sheet.text(place)));
    if texts.len() == side * side && is_map(&texts) && texts.iter().all(|text| !["0", "."].contains(text)) {
        return message!("cells.map");
    } else if Symbol::parse(sheet.text(stray)).is_some_and(|symbol| symbol.fits(side)) {
        // Digits that count up may be labels, with an empty line lost at the other edge.
        return message!("cells.unclear-edge");
    }
    message!("cells.stray-text", cell = sheet.address(stray), text = quoted(sheet.text(stray)), side)
}
