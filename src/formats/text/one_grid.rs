//! A text that is known to be one grid and nothing else, as a field of JSON or CSV is.

use super::as_number::rounded_puzzle_in;
use super::diagnosis::fault_of_tokens;
use super::fields::fields_of;
use super::plain::normalised;
use super::tokens::{Class, Token, tokens_of, width_of};
use super::whole::whole_grid_in_fields;
use crate::formats::cells::plain_nine;
use crate::formats::large;
use crate::formats::symbols::{Reading, Symbol, grid_of_symbols};
use crate::sudoku::{Grid, Size};

/// In bytes: a 25x25 with a word for each blank and a frame around each cell is shorter.
const LONGEST: usize = 8192;

pub(in crate::formats) fn grid_of(text: &str) -> Reading<Grid> {
    if let Some(grid) = plain_nine(text) {
        return Ok(grid);
    }
    if text.len() > LONGEST {
        return Err("this text is too long to be one puzzle".into());
    }
    if let Some(grid) = large::grid_of_text(text) {
        return grid;
    }
    if let Some(fault) = rounded_puzzle_in(text) {
        return Err(fault);
    }
    let text = normalised(text);
    if let Some(grid) = whole_grid_in_fields(&fields_of(&text)) {
        return Ok(grid);
    }
    let tokens = tokens_of(&text);
    let one_a_token: Option<Vec<Symbol>> = tokens.iter().map(|token| Symbol::of_field(token.text)).collect();
    match one_a_token {
        Some(symbols) if Size::with_cells(symbols.len()).is_some() => grid_of_symbols(&symbols),
        _ if Size::with_cells(width_of(&tokens)).is_some()
            && tokens.iter().all(|it| it.class != Class::Word) =>
        {
            grid_of_symbols(&Vec::from_iter(tokens.iter().flat_map(Token::symbols)))
        }
        _ => Err(fault_of_tokens(&tokens)),
    }
}
