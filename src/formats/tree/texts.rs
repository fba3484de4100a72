//! The puzzles within one text, such as a string of JSON.

use super::candidate::Candidate;
use super::grids::resembles_cells;
use super::opensudoku;
use super::roles::{Role, names_a_number};
use super::search::{SHORTEST_GRID, Search};
use crate::formats::collection::Findings;
use crate::formats::symbols::has_clash;
use crate::formats::{links, text};
use crate::sudoku::{Size, Variants};

impl Search<'_> {
    pub(super) fn in_text(&mut self, at: usize, text: &str, role: Role) -> Vec<Candidate> {
        let is_named = role <= Role::Puzzle;
        let is_a_link = links::lone_puzzle(text, Variants::CLASSIC).is_some();
        // All that a spreadsheet leaves of a puzzle is as short as 4.3E+80.
        if text.len() < SHORTEST_GRID - 2 && !is_a_link && !(is_named && text.contains("E+")) {
            return Vec::new();
        }
        if let Some(givens) = opensudoku::givens_in(text) {
            return self.weighed(at, Role::Givens, givens);
        }
        if has_spaces_for_blanks(text) {
            return self.weighed(at, role, text::grid_of(&text.replace(' ', ".")));
        }
        let has_link = is_a_link || text.contains("://");
        let mut found = match text::grid_of(text) {
            Ok(grid) if is_named || grid.is_full() || !has_clash(&grid) || resembles_cells(text) => {
                self.weighed(at, role, Ok(grid))
            }
            Err(fault) if has_link || resembles_cells(text) || is_named && text.contains("E+") => {
                let mut inner = Findings::default();
                let _never_stopped = text::read(text, Variants::CLASSIC, &mut inner, &());
                inner.found.retain(|found| found.grid.is_ok() || is_named || !has_link);
                if inner.found.iter().any(|found| found.grid.is_ok()) || has_link {
                    inner
                        .found
                        .into_iter()
                        .map(|found| Candidate::of_unsolved(at, role, found.grid))
                        .collect()
                } else {
                    self.weighed(at, role, Err(fault))
                }
            }
            Err(fault) if matches!(role, Role::Puzzle | Role::Board) && is_long_and_wordless(text) => {
                self.weighed(at, role, Err(fault))
            }
            _ => Vec::new(),
        };
        if role > Role::Board && !is_a_link && !resembles_cells_at_length(text) {
            found.retain(|it| it.is_plausible() || role != Role::Metadata && resembles_cells(text));
        }
        found
    }

    /// A damaged 4x4 under a name such as "level". One under "id" or "date" is known only by its [`names`].
    ///
    /// [`names`]: super::names
    pub(super) fn in_label(&mut self, at: usize, key: &str, text: &str) -> Vec<Candidate> {
        if text.len() > 2 * SHORTEST_GRID || !resembles_cells(text) || names_a_number(key) || is_dated(text) {
            return Vec::new();
        }
        match text::grid_of(text) {
            Ok(_) => Vec::new(),
            Err(fault) => self.weighed(at, Role::Metadata, Err(fault)),
        }
    }
}

/// It begins with a year of this century and a month, as `20240102120000` does.
fn is_dated(text: &str) -> bool {
    let figures = Vec::from_iter(text.bytes().filter(u8::is_ascii_digit));
    text.starts_with("20")
        && matches!(figures[..], [_, _, _, _, b'0', b'1'..=b'9', ..] | [_, _, _, _, b'1', b'0'..=b'2', ..])
}

/// Whether even under a name such as "title" it would be a puzzle that is lost.
fn resembles_cells_at_length(text: &str) -> bool {
    let is_bare = text.len() > 2 * SHORTEST_GRID && text.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    (is_bare || is_long_and_wordless(text)) && resembles_cells(text)
}

fn is_long_and_wordless(text: &str) -> bool {
    text.len() >= 4 * SHORTEST_GRID && !text.contains(char::is_alphabetic)
}

fn has_spaces_for_blanks(text: &str) -> bool {
    text.len() == Size::NINE.cells()
        && text.contains("  ")
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
}
