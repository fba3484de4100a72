//! Tells a puzzle that is typed as an argument from the name of a missing file.

use std::path::Path;

use sudokubook::{Input, Result, Settings};

const MIN_PUZZLE_LENGTH: usize = 8;
/// A text with more cells than this is a puzzle: no file's name has so many, and a 6x6 has 36.
const MAX_CELLS_IN_A_NAME: usize = 35;

/// Reads a file of puzzles, or a puzzle that is typed in place of one.
pub fn puzzles_in(argument: &Path, settings: &Settings) -> Result<Input> {
    match argument.to_str() {
        Some(text) if looks_like_a_puzzle(text) && !argument.is_file() => Ok(Input::text(text)),
        _ => settings.input(argument),
    }
}

fn looks_like_a_puzzle(text: &str) -> bool {
    let is_cell = |character: char| character.is_numeric() || ".*_-xX?+·".contains(character);
    let cells = text.chars().filter(|&character| is_cell(character)).count();
    let is_mostly_cells = cells * 4 >= text.chars().count() * 3;
    let is_large_grid =
        text.chars().all(|character| character.is_ascii_hexdigit() || ".G".contains(character));
    let has_many_cells = cells > MAX_CELLS_IN_A_NAME && !has_extension(text);
    let is_written_out = is_mostly_cells || is_large_grid || has_many_cells || text.contains(['\n', '{']);
    text.len() >= MIN_PUZZLE_LENGTH && is_written_out || is_a_link(text) || is_a_game_id(text)
}

fn has_extension(text: &str) -> bool {
    let is_extension =
        |ending: &str| (2..=10).contains(&ending.len()) && ending.chars().all(|it| it.is_ascii_lowercase());
    text.rsplit_once('.').is_some_and(|(_, ending)| is_extension(ending))
}

fn is_a_link(text: &str) -> bool {
    let is_host = |name: &str| [".com", ".org", ".net", ".app"].iter().any(|ending| name.ends_with(ending));
    let has_no_scheme =
        text.split_once('/').is_some_and(|(first, _)| is_host(first)) || text.starts_with("scf");
    text.contains("://") || text.contains('?') && text.contains('=') || has_no_scheme && !has_extension(text)
}

/// Returns whether the text is a game ID of Simon Tatham's Solo, such as `3x3:...` or `9j#...`.
fn is_a_game_id(text: &str) -> bool {
    text.split_once([':', '#']).is_some_and(|(head, _)| {
        head.starts_with(|character: char| character.is_ascii_digit())
            && head.contains(['x', 'j'])
            && head.chars().all(|character| character.is_ascii_alphanumeric())
            && !has_extension(text)
    })
}
