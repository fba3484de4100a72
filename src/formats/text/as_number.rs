//! What is left of a puzzle that a spreadsheet has taken for a number.

use crate::base::quoted;
use crate::formats::symbols::{grid_of_symbols, packed};
use crate::solve::{self, Solutions};
use crate::sudoku::{Grid, Kind, Shape, Size};

/// Whether zeros in front would make a puzzle with one solution, which is no accident.
pub(super) fn lacks_leading_zeros(cells: &str) -> bool {
    const GUESSES: u32 = 1_000;
    if cells.starts_with('0') || !cells.contains('0') || !cells.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let is_solved_at = |kind: Kind| {
        let padded = format!("{cells:0>0$}", kind.size().cells());
        let grid: Option<Grid> = grid_of_symbols(&Vec::from_iter(packed(&padded).flatten())).ok();
        let grid = grid.filter(|grid| grid.side() == kind.side());
        grid.is_some_and(|grid| {
            matches!(solve::solve_within(&Shape::plain(kind), &grid, GUESSES), Solutions::One(_))
        })
    };
    let kinds = Kind::all()
        .filter(|kind| kind.variant().iter().next().is_none() && kind.size().cells() > cells.len());
    kinds.take(1).any(is_solved_at)
}

/// `4.3E+80`, which is all that a spreadsheet keeps of 81 digits.
pub(super) fn rounded_puzzle_in(text: &str) -> Option<String> {
    /// Leading zeros lower the power.
    const MOST_LEADING_ZEROS: usize = 20;
    let is_figures = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_rounded = |word: &&str| {
        let Some((mantissa, power)) = word.split_once(['E', 'e']) else { return false };
        let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, "0"));
        let power = power.strip_prefix('+').or(Some(power).filter(|_| whole != mantissa));
        let figures = power
            .filter(|power| is_figures(power))
            .and_then(|power| power.parse::<usize>().ok())
            .map(|power| power.saturating_add(1));
        let fits = |figures: usize| {
            Size::ALL.iter().any(|size| {
                (size.cells() - MOST_LEADING_ZEROS.min(size.cells() / 4)..=size.cells()).contains(&figures)
            })
        };
        whole.len() == 1 && is_figures(whole) && is_figures(fraction) && figures.is_some_and(fits)
    };
    if !text.contains(['E', 'e']) {
        return None;
    }
    let number = text.split([' ', '\t', ';', '"', '|']).chain(text.split([',', '"'])).find(is_rounded)?;
    Some(format!(
        "a spreadsheet has rounded this puzzle to {}, and its cells are lost; format the column as text and paste it again",
        quoted(number)
    ))
}
