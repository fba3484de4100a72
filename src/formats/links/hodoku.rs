//! HoDoKu's library lines: `:technique:digits:grid:struck:eliminations:placements`, and perhaps one field more.

use super::link::Link;
use crate::formats::symbols::{Reading, Symbol, grid_of_symbols, packed};
use crate::formats::{Unsolved, cells};
use crate::sudoku::Variants;

/// Of a technique's code, a list of digits, or a candidate.
const LONGEST_WORD: usize = 12;
/// The smallest grid's cells.
const SHORTEST_GRID: usize = 16;
/// After the grid.
const MOST_FIELDS: usize = 4;

/// The line that the text begins with, and its length.
pub(super) fn link_at(text: &str, usual: Variants) -> Option<(usize, Link)> {
    let is_code = |field: &&str| {
        field.len() <= LONGEST_WORD && field.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let mut fields = text.strip_prefix(':')?.splitn(4, ':');
    fields.next().filter(is_code).filter(|technique| !technique.is_empty())?;
    fields.next().filter(is_code)?;
    let grid = fields.next().filter(|grid| grid.len() >= SHORTEST_GRID)?;
    let symbols: Vec<Symbol> = packed(grid).collect::<Option<_>>()?;
    let rest = after_candidates(fields.next()?);
    Some((text.len() - rest.len(), Link::Puzzle(puzzle(symbols, usual))))
}

fn puzzle(mut symbols: Vec<Symbol>, usual: Variants) -> Reading<Unsolved> {
    for placed in symbols.iter_mut().filter(|symbol| symbol.follows_plus) {
        *placed = Symbol::VOID;
    }
    cells::without_marks(grid_of_symbols(&symbols)?, usual)
}

/// Candidates such as `512 634` would pass for cells. Whatever else follows is left to be accounted for.
fn after_candidates(mut rest: &str) -> &str {
    for _ in 0..MOST_FIELDS {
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
