//! Reads HoDoKu's library lines: `:technique:digits:grid:struck:eliminations:placements`, and perhaps one more
//! field.

use super::link::Link;
use crate::formats::puzzle_files::Unsolved;
use crate::formats::puzzle_files::symbols::{Symbol, decode};
use crate::puzzle::sudoku::Variants;

/// The most characters in a technique's code, a list of digits, or a candidate.
const MAX_WORD_LENGTH: usize = 12;
const MIN_CELLS: usize = 16;
/// The most fields that follow the grid.
const MAX_FIELDS: usize = 4;

/// Reads the library line at the start of the text. Returns its length and the link.
pub(super) fn link_at(text: &str, usual: Variants) -> Option<(usize, Link)> {
    let is_code = |field: &&str| {
        field.len() <= MAX_WORD_LENGTH
            && field.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let mut fields = text.strip_prefix(':')?.splitn(4, ':');
    fields.next().filter(is_code).filter(|technique| !technique.is_empty())?;
    fields.next().filter(is_code)?;
    let grid = fields.next().filter(|grid| grid.len() >= MIN_CELLS)?;
    let puzzle = decode(&Symbol::parse_packed(grid)?).and_then(|givens| Unsolved::plain(givens, usual));
    let rest = after_candidates(fields.next()?);
    Some((text.len() - rest.len(), Link::Puzzle(puzzle)))
}

/// Skips the fields of candidates, such as `512 634`, which would be mistaken for cells. Returns the rest, which
/// the caller must still read.
fn after_candidates(mut rest: &str) -> &str {
    for _ in 0..MAX_FIELDS {
        let is_candidate = |word: &&str| {
            (1..=3).contains(&word.trim_end().len())
                && word.trim_end().bytes().all(|byte| byte.is_ascii_digit())
        };
        let field = rest.split([':', '"', '\t', ',', ';']).next().unwrap_or_default();
        rest = &rest[field.split_inclusive(' ').take_while(is_candidate).map(str::len).sum()..];
        match rest.strip_prefix(':') {
            Some(next) => rest = next,
            None => break,
        }
    }
    rest
}
