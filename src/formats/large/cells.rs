//! A large grid from its cells, each as it was written.

use crate::formats::symbols::{Glyph, Reading, Symbol, has_clash};
use crate::sudoku::{Cell, Digit, Grid, Topology};

pub(super) const SAMURAI: Topology = Topology::Samurai;
pub(super) const LARGEST: Topology = Topology::Square(Digit::MOST);
/// The value of A where letters follow the figures.
const FIRST_LETTER: usize = 10;
const LETTER_X: usize = 23;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Written {
    Blank,
    Number(usize),
    /// From 0 for A.
    Letter(usize),
}

impl Written {
    pub fn of(text: &str) -> Option<Self> {
        // A data frame writes whole numbers so.
        let text = text.strip_suffix(".0").filter(|figures| !figures.is_empty()).unwrap_or(text);
        match *text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self::Letter((letter.to_ascii_uppercase() - b'A').into()))
            }
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => text.parse().ok().map(Self::Number),
            // What fills a samurai's gaps.
            [b'#'] => Some(Self::Blank),
            _ => matches!(Symbol::of_field(text)?.glyph, Glyph::Blank(_)).then_some(Self::Blank),
        }
    }

    /// A samurai's cell, if it can be one.
    pub fn digit_of_nine(self) -> Option<Option<Digit>> {
        match self {
            Self::Blank | Self::Number(0) | Self::Letter(LETTER_X) => Some(None),
            Self::Number(number @ 1..=9) => Some(Some(Digit::at(number - 1))),
            _ => None,
        }
    }
}

/// Those of a 25x25; or of a samurai: its five grids, its board, or its board without the gaps.
fn is_a_count(cells: usize) -> bool {
    [LARGEST.cell_count(), SAMURAI.listed_count(), SAMURAI.extent().pow(2), SAMURAI.cell_count()]
        .contains(&cells)
}

/// `None` if they are no such grid at all.
pub(in crate::formats) fn grid_of_cells(cells: &[&str]) -> Option<Reading<Grid>> {
    if !is_a_count(cells.len()) {
        return None;
    }
    let cells: Vec<Written> = cells.iter().map(|cell| Written::of(cell.trim())).collect::<Option<_>>()?;
    if cells.len() == LARGEST.cell_count() { largest(&cells) } else { samurai(&cells) }
}

fn samurai(cells: &[Written]) -> Option<Reading<Grid>> {
    let digits: Vec<Option<Digit>> = cells.iter().map(|cell| cell.digit_of_nine()).collect::<Option<_>>()?;
    digits.iter().flatten().next()?;
    if digits.len() == SAMURAI.listed_count() {
        return Some(Grid::from_listed(digits).ok_or(DISAGREEMENT.into()));
    }
    let mut grid = Grid::empty(SAMURAI.extent());
    let has_gaps = digits.len() > SAMURAI.cell_count();
    let places = Cell::all(SAMURAI.extent()).filter(|&cell| has_gaps || SAMURAI.cells().contains(cell));
    for (cell, digit) in places.zip(digits) {
        grid[cell] = digit;
    }
    let is_sound = grid.filled().is_within(SAMURAI.cells());
    Some(
        is_sound
            .then_some(grid)
            .ok_or("this has a samurai's 441 places, but digits where it has no cells".into()),
    )
}

pub(super) const DISAGREEMENT: &str = "two grids of the samurai disagree about a box that they share; list them as \
    top left, top right, middle, bottom left and bottom right";

/// In 1 to 25, A to Y, or 1-9 and A-P. Where another mark is the blank, 0 may be the first digit.
pub(super) fn largest(cells: &[Written]) -> Option<Reading<Grid>> {
    let side = LARGEST.side();
    let count = |wanted: Written| cells.iter().filter(|&&cell| cell == wanted).count();
    let has_figures = cells.iter().any(|cell| matches!(cell, Written::Number(1..)));
    // No digit comes more often than the side.
    let shift = usize::from(has_figures && (1..=side).contains(&count(Written::Number(0))));
    let x_is_blank = has_figures || count(Written::Letter(LETTER_X)) > side;
    let value_of = |cell: &Written| match *cell {
        Written::Blank => 0,
        Written::Letter(LETTER_X) if x_is_blank => 0,
        Written::Number(number) => number + shift,
        Written::Letter(letter) => letter + shift + if has_figures { FIRST_LETTER } else { 1 },
    };
    let values = Vec::from_iter(cells.iter().map(value_of));
    let blanks = values.iter().filter(|&&value| value == 0).count();
    let is_like_a_puzzle = (side..values.len()).contains(&blanks);
    if let Some(place) = values.iter().position(|&value| value > side) {
        let (row, column) = (place / side + 1, place % side + 1);
        let fault = format!(
            "r{row}c{column} of this 25x25 is none of 1 to 25, A to Y, or 1-9 and A-P, as the others are"
        );
        return is_like_a_puzzle.then_some(Err(fault));
    }
    let grid: Grid = values.iter().map(|value| value.checked_sub(1).map(Digit::at)).collect();
    (is_like_a_puzzle || blanks < side && !has_clash(&grid)).then_some(Ok(grid))
}

/// Mostly letters and blanks, with enough of each.
pub(super) fn is_lettered_puzzle(cells: &[Written]) -> bool {
    const LEAST_SHARE: usize = 6;
    let letters = cells.iter().filter(|cell| matches!(cell, Written::Letter(letter) if *letter != LETTER_X));
    let blanks = cells.iter().filter(|cell| cell.digit_of_nine() == Some(None));
    letters.count().min(blanks.count()) * LEAST_SHARE >= cells.len()
}
