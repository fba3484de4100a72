//! Defines what a link can hold, and reads the cells that an address spells out.

use crate::base::{Message, message};
use crate::formats::puzzle_files::symbols::{Symbol, decode, is_cell_count};
use crate::formats::puzzle_files::{Reading, Unsolved};
use crate::puzzle::sudoku::Grid;

/// These may follow a link in a sentence or in Markdown. Most of them also mark an empty cell.
const PUNCTUATION: [char; 6] = ['.', '!', '?', ':', '*', '_'];

pub(crate) enum Link {
    /// The link holds a puzzle, or was meant to.
    Puzzle(Reading<Unsolved>),
    /// The link leads to a puzzle that is out of reach, for this reason.
    Elsewhere(Message),
    /// The link leads to a page that may show a puzzle, or may be where the file came from.
    Page(Message),
    /// The link is a site's bare address, as a title might have.
    Site,
}

impl Link {
    pub fn givens(&self) -> Option<&Grid> {
        if let Self::Puzzle(Ok(puzzle)) = self { Some(&puzzle.givens) } else { None }
    }

    /// Returns whether it holds a puzzle, or is known to lead to one.
    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::Elsewhere(_))
    }
}

/// Returns the text, and then its shorter forms, each without one more punctuation mark at the end.
pub(super) fn trimmings(text: &str) -> impl Iterator<Item = &str> {
    const MAX_MARKS: usize = 4;
    std::iter::successors(Some(text), |text| text.strip_suffix(PUNCTUATION)).take(1 + MAX_MARKS)
}

pub(super) fn trimmed(text: &str) -> &str {
    text.trim_end_matches(PUNCTUATION)
}

/// Returns the grid, if the text has a character for each of its cells.
pub(super) fn cells_in(text: &str) -> Option<Grid> {
    trimmings(text).find_map(|text| {
        let symbols = Symbol::parse_packed(text).filter(|symbols| is_cell_count(symbols.len()))?;
        decode(&symbols).ok().filter(|grid| grid.clue_count() > 0)
    })
}

/// Returns the fault, if the text is so much like cells that it must be a damaged puzzle.
pub(super) fn damage_in(text: &str) -> Option<Message> {
    /// Posts and videos have numbers of up to twenty figures.
    const MIN_LENGTH: usize = 24;
    let cells = text.bytes().filter(|byte| byte.is_ascii_digit() || b".-_*".contains(byte)).count();
    (text.len() >= MIN_LENGTH && cells * 10 >= text.len() * 9).then(|| {
        let fault = Symbol::parse_packed(text).and_then(|symbols| decode(&symbols).err());
        let fault = fault.unwrap_or_else(|| message!("web-link.not-digits"));
        message!("web-link.bad-cells", fault)
    })
}
