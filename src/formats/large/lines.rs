//! A large grid within one line, or one field.

use super::cells::{LARGEST, SAMURAI, Written, grid_of_cells, is_lettered_puzzle};
use super::rows::{characters, grid_at, is_separator};
use crate::formats::symbols::Reading;
use crate::sudoku::Grid;

/// It takes a grid's place in its line.
const STAND_IN: &str = "Grid";

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark| is_separator(mark) || ",;:/=".contains(mark)).filter(|word| !word.is_empty())
}

fn grid_of_word(word: &str) -> Option<Reading<Grid>> {
    if word.len() < SAMURAI.cell_count() {
        return None;
    }
    let cells = Vec::from_iter(characters(word));
    grid_of_cells(&cells).or_else(|| {
        // A damaged one in letters would pass for a word, and be lost.
        let written: Vec<Written> = cells.iter().map(|cell| Written::of(cell)).collect::<Option<_>>()?;
        let is_damaged =
            cells.len().abs_diff(LARGEST.cell_count()) <= LARGEST.side() && is_lettered_puzzle(&written);
        is_damaged.then(|| Err(format!("there are {} cells, and a 25x25 grid has 625", cells.len())))
    })
}

/// For a text that is one grid and nothing else: a character or a word for each cell, or a word or a line
/// for each row.
pub(in crate::formats) fn grid_of_text(text: &str) -> Option<Reading<Grid>> {
    if text.len() < SAMURAI.cell_count() {
        return None;
    }
    let words = Vec::from_iter(words_of(text));
    let of_rows = |rows: &[&str]| grid_at(rows.iter().copied()).filter(|&(taken, _)| taken == rows.len());
    match words[..] {
        [only] => grid_of_word(only),
        _ => grid_of_cells(&words).or_else(|| {
            let lines = Vec::from_iter(text.trim().lines());
            of_rows(&lines).or_else(|| of_rows(&words)).map(|(_, grid)| grid)
        }),
    }
}

/// The large grids in a line, and the rest of it. `None` if it has none.
pub(in crate::formats) fn split_off(line: &str) -> Option<(Vec<Reading<Grid>>, String)> {
    if line.len() < SAMURAI.cell_count() {
        return None;
    }
    if let Some(grid) = grid_of_text(line) {
        return Some((vec![grid], STAND_IN.into()));
    }
    let mut grids = Vec::new();
    let mut rest = String::from(line);
    for (word, grid) in words_of(line).filter_map(|word| Some((word, grid_of_word(word)?))) {
        grids.push(grid);
        rest = rest.replacen(word, STAND_IN, 1);
    }
    (!grids.is_empty()).then_some((grids, rest))
}
