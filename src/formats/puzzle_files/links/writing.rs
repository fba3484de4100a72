//! Writes links that open a puzzle in SudokuPad.

use crate::base::{Error, Result, message};
use crate::formats::puzzle_files::{About, LinkText, fpuzzles};

use crate::puzzle::sudoku::{Grid, Kind, Puzzle, Rules, Size, Variant};

const SITE: &str = "https://sudokupad.app/";

/// Returns the shortest link that holds the puzzle with all its rules.
///
/// The 81 cells are spelled out. SudokuPad also reads a packed form, but first tries to decompress it, which
/// now and then succeeds and opens another grid.
pub(crate) fn sudokupad_link(puzzle: &Puzzle, describe: impl FnOnce(Kind) -> LinkText) -> Result<String> {
    let kind = puzzle.kind();
    check_linkable(kind)?;
    Ok(match short_rule(kind) {
        Some(rule) => format!("{SITE}scf{}{rule}", puzzle.givens().replace('.', "0")),
        None => fpuzzles_link(&puzzle.rules, &puzzle.givens, None, None, describe),
    })
}

pub(crate) fn has_short_link(kind: Kind) -> bool {
    short_rule(kind).is_some()
}

/// Returns the suffix that follows the cells in the short form, if that form can hold the kind.
fn short_rule(kind: Kind) -> Option<&'static str> {
    match kind.variant().only().filter(|_| kind.size() == Size::NINE)? {
        Variant::Classic => Some(""),
        Variant::Diagonal => Some("*x"),
        Variant::Windoku => Some("*w"),
        _ => None,
    }
}

/// Refuses a kind that no link can hold, before there is any puzzle of it.
pub(crate) fn check_linkable(kind: Kind) -> Result<()> {
    let Some(obstacle) = fpuzzles::obstacle(kind) else { return Ok(()) };
    Err(Error::request(message!("web-link.cannot-hold", kind))
        .with_detail(obstacle)
        .with_hint(message!("web-link.do-without")))
}

/// Returns a link in the f-puzzles form. The kind must have passed [`check_linkable`].
pub(crate) fn fpuzzles_link(
    rules: &Rules,
    givens: &Grid,
    solution: Option<&Grid>,
    about: Option<&About>,
    describe: impl FnOnce(Kind) -> LinkText,
) -> String {
    format!("{SITE}fpuzzles{}", fpuzzles::pack(&fpuzzles::json_of(rules, givens, solution, about, describe)))
}
