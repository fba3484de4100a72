//! Parses what files write in a cell, and tells which digit that stands for once the whole grid is known.

use super::{Reading, overlapping};
use crate::base::message;
use crate::puzzle::sudoku::{Digit, DigitSet, Grid, Kind, Shape, Size, Topology, Variant};

/// The value of A where letters follow the figures.
const FIRST_LETTER: usize = 10;
const BLANK_MARKS: &str = ".xX*_-?·•∙・□○–—−";
/// What people and programs write for an empty cell between separators.
const BLANK_WORDS: &str = "-1 -1.0 null none nil na nan undefined n/a .. -- __ ** ?? xx";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol {
    /// An empty cell, with the mark that was used for it.
    Blank(char),
    /// 0 is mostly a blank, but is the first digit of a grid that counts from 0.
    Number(u8),
    /// Letters count from 0 for A.
    Letter(u8),
}

impl Symbol {
    /// An empty cell that has no mark.
    pub const VOID: Self = Self::Blank(' ');
    /// A player's entry, such as `+7`, is not a given.
    pub const ENTRY: Self = Self::Blank('+');

    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '0'..='9' => Some(Self::Number(character as u8 - b'0')),
            _ if BLANK_MARKS.contains(character) => Some(Self::Blank(character.to_ascii_lowercase())),
            'A'..='Y' | 'a'..='y' => Some(Self::Letter(character.to_ascii_uppercase() as u8 - b'A')),
            _ => None,
        }
    }

    /// Parses one cell that stands by itself: `7`, `12`, `07`, `7.0`, `+7`, `B`, `.`, `-1`, `null`, or nothing.
    pub fn parse(text: &str) -> Option<Self> {
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            (None, _) => return Some(Self::VOID),
            (Some(only), None) => return Self::from_char(only),
            (Some('+'), Some('1'..='9')) => return Self::parse(&text[1..]).map(|_| Self::ENTRY),
            _ => {}
        }
        let figures = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
        if (1..=2).contains(&figures.len()) && figures.bytes().all(|byte| byte.is_ascii_digit()) {
            return figures.parse().ok().filter(|&it| usize::from(it) <= Digit::MAX_COUNT).map(Self::Number);
        }
        let mut words = BLANK_WORDS.as_bytes().split(|&byte| byte == b' ');
        words.any(|word| word.eq_ignore_ascii_case(text.as_bytes())).then_some(Self::VOID)
    }

    /// Parses a text that has a character for each cell.
    pub fn parse_packed(text: &str) -> Option<Vec<Self>> {
        let mut symbols = Vec::with_capacity(text.len());
        let mut characters = text.chars();
        while let Some(character) = characters.next() {
            symbols.push(match character {
                '+' => Self::from_char(characters.next()?)?.is_filled().then_some(Self::ENTRY)?,
                _ => Self::from_char(character)?,
            });
        }
        Some(symbols)
    }

    /// Returns whether it is a digit, given that 0 is not.
    pub fn is_filled(self) -> bool {
        !matches!(self, Self::Blank(_) | Self::Number(0))
    }

    /// Returns whether a grid with this side can hold it. Only grids larger than 9x9 have letters.
    pub fn fits(self, side: usize) -> bool {
        match self {
            Self::Blank(_) => true,
            Self::Number(number) => usize::from(number) <= side,
            Self::Letter(letter) => side > 9 && usize::from(letter) < side,
        }
    }
}

/// Returns whether the symbols run 1, 2, 3 or A, B, C, as the labels of rows and columns do.
pub(super) fn counts_up(symbols: &[Symbol]) -> bool {
    let is_number = |(&symbol, nth)| symbol == Symbol::Number(nth);
    let is_letter = |(&symbol, letter)| Some(symbol) == Symbol::from_char(letter);
    symbols.iter().zip(1..=u8::MAX).all(is_number) || symbols.iter().zip('A'..='Z').all(is_letter)
}

/// Returns whether cells alone can make a puzzle of this size. The other sizes need a jigsaw's regions.
pub(super) fn has_boxes(size: Size) -> bool {
    size.box_shape().0 > 1
}

/// Returns whether so many cells make a grid.
pub(super) fn is_cell_count(count: usize) -> bool {
    Size::with_cells(count).is_some() || overlapping::is_cell_count(count)
}

/// Returns whether the symbols are so like a puzzle that they may not be passed over: two dozen cells, or a dozen
/// that could be part of a 4x4.
pub(super) fn is_run(symbols: &[Symbol]) -> bool {
    let digits = symbols.iter().filter(|symbol| symbol.is_filled()).count();
    let low = symbols.iter().filter(|symbol| matches!(symbol, Symbol::Number(1..=4))).count();
    let high = symbols.iter().filter(|symbol| matches!(symbol, Symbol::Number(5..))).count();
    symbols.len() >= 24 && digits >= 4 || symbols.len() >= 12 && low >= 3 && high <= 1
}

/// Returns whether rows of this width are each a whole small grid, as sixteen cells with low digits are.
pub(super) fn are_small_grids(width: usize, symbols: &[Symbol]) -> bool {
    Size::with_cells(width).is_some_and(|size| symbols.iter().all(|symbol| symbol.fits(size.side())))
}

/// Returns whether the names draw areas, as in `AAABCDDEE`. A grid of digits has no two alike side by side.
pub(super) fn is_map<T: Ord>(names: &[T]) -> bool {
    let alike = names.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let mut sorted = Vec::from_iter(names);
    sorted.sort();
    let largest_area = sorted.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0);
    alike * 5 >= names.len() && largest_area <= names.len().isqrt()
}

/// Turns the symbols of a whole grid, row by row, into its givens.
pub(super) fn decode(symbols: &[Symbol]) -> Reading<Grid> {
    let count = symbols.len();
    let may_be_square = Size::with_cells(count).is_some();
    if overlapping::is_cell_count(count)
        && (!may_be_square || symbols.iter().all(|symbol| symbol.fits(9)))
        && let Some(grid) = overlapping::grid_of(digits_up_to_nine(symbols)?)
    {
        return grid;
    }
    let Some(size) = Size::with_cells(count) else {
        let sizes = Size::ALL.into_iter().filter(|&size| has_boxes(size));
        let is_too_small = |size: &Size| symbols.iter().any(|symbol| !symbol.fits(size.side()));
        let size = sizes.min_by_key(|size| (is_too_small(size), size.cells().abs_diff(count)));
        let size = size.unwrap_or(Size::NINE);
        return Err(message!("cells.wrong-count", needed = size.cells(), count, size));
    };
    if symbols.iter().all(|symbol| symbol.is_filled()) && is_map(symbols) {
        return Err(message!("cells.map"));
    }
    Ok(Alphabet::of(symbols, size)?.digits(symbols, size)?.into_iter().collect())
}

/// Turns the rows of overlapping grids, with or without their gaps, into the givens.
pub(super) fn decode_rows<'a>(board: Topology, rows: impl Iterator<Item = &'a Vec<Symbol>>) -> Reading<Grid> {
    overlapping::grid_of_rows(board, rows.map(|row| digits_up_to_nine(row)).collect::<Reading<_>>()?)
}

fn digits_up_to_nine(symbols: &[Symbol]) -> Reading<Vec<Option<Digit>>> {
    Alphabet::USUAL.digits(symbols, Size::NINE)
}

/// How one grid writes its digits.
#[derive(Clone, Copy)]
struct Alphabet {
    /// The value of the letter A.
    first_letter: usize,
    counts_from_zero: bool,
    /// X is a blank, except in a 25x25 that is written in A to Y.
    has_x: bool,
}

impl Alphabet {
    const USUAL: Self = Self { first_letter: FIRST_LETTER, counts_from_zero: false, has_x: false };

    fn of(symbols: &[Symbol], size: Size) -> Reading<Self> {
        let side = size.side();
        // No digit comes more often than the side, so what does must be the blank.
        let could_be_digit =
            |wanted| (1..=side).contains(&symbols.iter().filter(|&&it| it == wanted).count());
        if side > 9 && !symbols.iter().any(|symbol| matches!(symbol, Symbol::Number(1..))) {
            let has_x = side == Digit::MAX_COUNT && could_be_digit(Symbol::Blank('x'));
            return Ok(Self { first_letter: 1, has_x, ..Self::USUAL });
        }
        let from_zero = Self { counts_from_zero: true, ..Self::USUAL };
        let shifted =
            could_be_digit(Symbol::Number(0)).then(|| from_zero.digits(symbols, size).ok()).flatten();
        let Some(shifted) = shifted else { return Ok(Self::USUAL) };
        if side > 9 {
            Ok(from_zero)
        } else if has_clash(&shifted.into_iter().collect()) {
            Ok(Self::USUAL)
        } else {
            Err(message!("cells.unclear-zero", side))
        }
    }

    fn digits(self, symbols: &[Symbol], size: Size) -> Reading<Vec<Option<Digit>>> {
        let shift = usize::from(self.counts_from_zero);
        let digit = |&symbol: &Symbol| {
            let value = match symbol {
                Symbol::Blank('x') if self.has_x => usize::from(b'X' - b'A') + 1,
                Symbol::Blank(_) => 0,
                Symbol::Number(number) => usize::from(number) + shift,
                Symbol::Letter(letter) => usize::from(letter) + self.first_letter + shift,
            };
            let shown = match symbol {
                Symbol::Number(number) if value > size.side() => number.to_string(),
                Symbol::Letter(letter) if value > size.side() => char::from(b'A' + letter).into(),
                _ => return Ok(value.checked_sub(1).map(Digit::at)),
            };
            Err(message!("cells.no-such-digit", count = symbols.len(), size, shown))
        };
        symbols.iter().map(digit).collect()
    }
}

/// Returns the classic kind of the grid's size or board, if there is one.
fn plain_kind(grid: &Grid) -> Option<Kind> {
    let size = Size::new(grid.topology().side()).filter(|&size| has_boxes(size))?;
    Kind::new(size, grid.topology().board().unwrap_or(Variant::Classic)).ok()
}

/// Returns whether two givens clash by the classic rules, which hold in every variant but the jigsaw.
pub(super) fn has_clash(grid: &Grid) -> bool {
    plain_kind(grid).is_some_and(|kind| Shape::plain(kind).clash(grid).is_some())
}

/// Returns whether the givens could be those of a classic puzzle. If two digits were missing, the two could be
/// swapped.
pub(super) fn is_plausible(grid: &Grid) -> bool {
    let digits: DigitSet = grid.cells().iter().flatten().copied().collect();
    plain_kind(grid).is_some_and(|kind| digits.len() + 1 >= kind.side()) && !has_clash(grid)
}

/// Returns whether the first grid has all the digits of the second, as a solution or a game in progress does.
pub(super) fn extends(grid: &Grid, givens: &Grid) -> bool {
    let mut pairs = grid.cells().iter().zip(givens.cells());
    grid.extent() == givens.extent() && pairs.all(|(digit, given)| given.is_none() || digit == given)
}

/// Reads 81 digits and dots, and nothing else. This is the quick way through nearly all input.
pub(super) fn plain_nine(text: &str) -> Option<Grid> {
    if text.len() != Size::NINE.cells() {
        return None;
    }
    // The loop has no early exit, so that the compiler can check many bytes at once.
    let mut is_plain = true;
    let mut has_dots = false;
    let mut has_zeros = false;
    for byte in text.bytes() {
        is_plain &= byte.is_ascii_digit() | (byte == b'.');
        has_dots |= byte == b'.';
        has_zeros |= byte == b'0';
    }
    // With both, 0 may be a digit. With neither, the grid is a solution or a map of regions.
    let digit = |byte: u8| (byte > b'0').then(|| Digit::at(usize::from(byte - b'1')));
    (is_plain && has_dots != has_zeros).then(|| text.bytes().map(digit).collect())
}
