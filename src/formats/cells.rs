//! From the characters of a grid to the grid, with the reasons why that can fail.

use super::Unsolved;
use crate::error::quoted;
use crate::sudoku::{Cage, Digit, Grid, Kind, Rules, Size, Variant};

pub(super) type Reading<T> = Result<T, String>;

pub(super) fn is_empty_mark(mark: char) -> bool {
    matches!(mark, '.' | '0' | 'x' | 'X' | '*' | '_' | '-' | '·')
}

pub(super) fn is_cell(mark: char) -> bool {
    is_empty_mark(mark) || Digit::from_symbol(mark).is_some()
}

/// What people put between cells, rows and boxes.
pub(super) fn is_spacer(mark: char) -> bool {
    mark.is_whitespace()
        || matches!(
            mark,
            '|' | '!' | ',' | ';' | ':' | '/' | '"' | '\'' | '[' | ']' | '(' | ')' | '=' | '+' | '\u{2500}'
                ..='\u{257f}'
        )
}

/// A word processor turns three dots into an ellipsis, and this turns it back.
pub(super) fn marks_of(text: &str) -> impl Iterator<Item = char> + Clone + '_ {
    let expanded =
        |mark| if mark == '…' { std::iter::repeat_n('.', 3) } else { std::iter::repeat_n(mark, 1) };
    text.chars().filter(|&mark| !is_spacer(mark)).flat_map(expanded)
}

/// `4.3E+80`, which is all that a spreadsheet keeps of 81 digits.
pub(super) fn is_rounded_number(text: &str) -> bool {
    text.trim().split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        let digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, "0"));
        let power = exponent
            .strip_prefix('+')
            .or(Some(exponent).filter(|_| mantissa.contains(['.', ',']) && exponent.len() == 2));
        digits(whole) && digits(fraction) && power.is_some_and(|power| digits(power) && power.len() >= 2)
    })
}

pub(super) fn rounded_number_fault(text: &str) -> String {
    format!(
        "a spreadsheet has rounded this puzzle to {}, and its cells are lost; format the column as text and paste it again",
        quoted(text.trim())
    )
}

/// 81 digits and dots, and nothing else.
pub(super) fn is_plain_nine(text: &str) -> bool {
    text.len() == 81
        && text.bytes().fold(true, |plain, byte| plain & (byte.is_ascii_digit() | (byte == b'.')))
}

/// All the cells of a grid, row by row.
pub(super) fn grid_of(text: &str) -> Reading<Grid> {
    // Nearly all input is this, and reading it the careful way would cost more than solving it.
    if is_plain_nine(text) {
        return Ok(text
            .bytes()
            .map(|byte| (byte > b'0').then(|| Digit::at(usize::from(byte - b'1'))))
            .collect());
    }
    if is_rounded_number(text) {
        return Err(rounded_number_fault(text));
    }
    let marks = marks_of(text);
    if let Some((index, mark)) = marks.clone().enumerate().find(|&(_, mark)| !is_cell(mark)) {
        return Err(format!(
            "cell {} is {mark:?}, which is neither a digit nor a mark for empty such as . or 0",
            index + 1
        ));
    }
    let (grid, count): (Grid, _) = (marks.clone().map(Digit::from_symbol).collect(), marks.clone().count());
    let highest = grid.cells().iter().flatten().max();
    let fault = match (Size::with_cells(count), highest) {
        (Some(size), Some(digit)) if digit.value() > size.side() => {
            format!("{count} cells make a {size} grid, which has no {digit}")
        }
        (Some(size), Some(digit))
            if size.side() == 16 && digit.value() < 16 && text.contains('0') && text.contains('.') =>
        {
            "the symbols seem to run from 0 to F; write them from 1 to 9 and A to G, with G for 0".into()
        }
        (Some(_), _) => return Ok(grid),
        (None, _) => {
            let nearest = Size::ALL.into_iter().filter(|size| size.side() != 7).min_by_key(|size| {
                (size.side() < highest.map_or(0, |it| it.value()), size.cells().abs_diff(count))
            });
            let size = nearest.unwrap_or(Size::NINE);
            format!("there are {count} cells, and a {size} grid has {}", size.cells())
        }
    };
    let is_number = marks.clone().all(|mark| mark.is_ascii_digit())
        && marks.clone().next().is_some_and(|first| first != '0');
    Err(if is_number && count < 81 {
        format!("{fault}; a spreadsheet may have stripped its leading zeros")
    } else {
        fault
    })
}

/// A grid with its rules, if they hold together.
pub(super) fn unsolved(
    givens: Grid,
    variant: Variant,
    regions: Vec<u8>,
    cages: Vec<Cage>,
) -> Reading<Unsolved> {
    let size = Size::with_cells(givens.cells().len()).ok_or("the grid is not square")?;
    let kind =
        Kind::new(size, variant).map_err(|_| format!("there is no {size} {} sudoku", variant.name()))?;
    let rules = Rules { kind, regions, cages };
    rules.flaw().map_or(Ok(()), Err).map(|()| Unsolved { rules, givens })
}

pub(super) fn plain(text: &str, variant: Variant) -> Reading<Unsolved> {
    unsolved(grid_of(text)?, variant, Vec::new(), Vec::new())
}
