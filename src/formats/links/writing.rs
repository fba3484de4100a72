//! Links that open a puzzle in SudokuPad.

use super::sudokupad::{CELLS_PREFIX, PACKED};
use crate::error::{Error, Result};
use crate::formats::fpuzzles;
use crate::sudoku::{Grid, Kind, Puzzle, Rules, Size, Variant};

const SITE: &str = "https://sudokupad.app/";
/// So many empty cells go into one character with the cell before them.
const MOST_EMPTY_PACKED: usize = 5;

/// The shortest link that holds the puzzle with all its rules.
pub(crate) fn sudokupad_link(puzzle: &Puzzle) -> Result<String> {
    let kind = puzzle.kind();
    check_linkable(kind)?;
    let Some(rule) = short_rule(kind) else { return Ok(fpuzzles_link(&puzzle.rules, &puzzle.givens, None)) };
    Ok(format!("{SITE}{CELLS_PREFIX}{}{rule}", packed(&puzzle.givens)))
}

pub(crate) fn has_short_link(kind: Kind) -> bool {
    short_rule(kind).is_some()
}

/// What follows the cells in the short form, if that can hold the kind.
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
    Err(Error::request(format!("no SudokuPad link can hold a {kind} sudoku"))
        .with_detail(obstacle)
        .with_hint("do without links for these puzzles"))
}

/// For a kind that is linkable.
pub(in crate::formats) fn fpuzzles_link(rules: &Rules, givens: &Grid, solution: Option<&Grid>) -> String {
    format!("{SITE}fpuzzles{}", fpuzzles::pack(&fpuzzles::json_of(rules, givens, solution)))
}

fn packed(givens: &Grid) -> String {
    let mut text = String::new();
    let mut rest = givens.cells();
    while let [first, after @ ..] = rest {
        let empty = after.iter().take(MOST_EMPTY_PACKED).take_while(|cell| cell.is_none()).count();
        text.push(char::from(PACKED.as_bytes()[first.map_or(0, |digit| digit.value()) + 10 * empty]));
        rest = &after[empty..];
    }
    text
}
