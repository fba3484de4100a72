//! Reads SudokuPad's puzzle IDs. An `scf` ID lists the cells, and an `fpuzzles` ID holds the rules too.

use super::address::{Address, end_of_word};
use super::link::{Link, trimmed, trimmings};
use crate::base::{message, quoted};
use crate::formats::puzzle_files::{Reading, Unsolved, fpuzzles};
use crate::puzzle::sudoku::{Digit, Grid, Size, Variant, Variants};

const CELLS_PREFIX: &str = "scf";
const F_PUZZLES_PREFIX: &str = "fpuz";
/// The JSON of f-puzzles begins with `{"`, which lz-string compresses to this.
const F_PUZZLES_START: &str = "N4I";
const DRAWING_PREFIXES: [&str; 2] = ["scl", "ctc"];
/// The alphabet of packed cells. A character's index is a digit, plus ten for each empty cell after it.
const PACKED_ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/// A shorter ID is a key or a word, whatever its prefix, since a character stands for at most six cells.
const MIN_ID_LENGTH: usize = 17;

pub(super) fn link_to(address: &Address, usual: Variants) -> Link {
    let in_path = address.path.strip_prefix("sudoku/").unwrap_or(&address.path).trim_end_matches('/');
    let id = address.parameter("puzzleid").or(address.parameter("load")).unwrap_or(in_path);
    if trimmed(id).is_empty() {
        return Link::Site;
    }
    parse_id(id, usual).unwrap_or_else(|| {
        let key = quoted(id);
        Link::Elsewhere(message!("web-link.sudokupad-key", key))
    })
}

/// Reads an ID that stands at the start of the text without the site's address. Returns its length and the link.
pub(super) fn link_at(text: &str, usual: Variants) -> Option<(usize, Link)> {
    if ![CELLS_PREFIX, F_PUZZLES_PREFIX, F_PUZZLES_START].iter().any(|start| text.starts_with(start)) {
        return None;
    }
    let id = &text[..end_of_word(text)];
    Some((id.len(), parse_id(id, usual)?))
}

/// Reads an ID that holds its own data. Returns `None` for one that is only a key on the server.
fn parse_id(id: &str, usual: Variants) -> Option<Link> {
    if id.len() < MIN_ID_LENGTH {
        None
    } else if let Some(payload) = id.strip_prefix(CELLS_PREFIX) {
        Some(Link::Puzzle(parse_scf(payload, usual)))
    } else if let Some(payload) = id.strip_prefix(F_PUZZLES_PREFIX) {
        Some(f_puzzles(payload.strip_prefix("zles").unwrap_or(payload)))
    } else if id.starts_with(F_PUZZLES_START) && id.contains(|character: char| character.is_ascii_lowercase())
    {
        Some(f_puzzles(id))
    } else if DRAWING_PREFIXES.iter().any(|prefix| id.starts_with(prefix)) {
        let prefix = &id[..DRAWING_PREFIXES[0].len()];
        Some(Link::Elsewhere(message!("web-link.drawing", prefix)))
    } else {
        None
    }
}

pub(super) fn f_puzzles(payload: &str) -> Link {
    Link::Puzzle(fpuzzles::unpack(payload).and_then(|json| fpuzzles::read(&json)))
}

/// Parses the cells of an `scf` ID, and the rules that may follow a `*`.
fn parse_scf(payload: &str, usual: Variants) -> Reading<Unsolved> {
    let (packed, rules) = payload.split_once('*').unwrap_or((payload, ""));
    let packed = packed.trim_end();
    let trimmed_cells = trimmings(packed).find_map(|text| unpack_cells(text).ok());
    let givens = trimmed_cells.map_or_else(|| unpack_cells(packed), Ok)?;
    let variant = match trimmed(rules).replace(['*', ' '], "").as_str() {
        "" => usual,
        "x" => Variant::Diagonal.into(),
        "w" => Variant::Windoku.into(),
        "xw" | "wx" => Variants::from(Variant::Diagonal).with(Variant::Windoku),
        _ => {
            return Err(message!("web-link.unknown-suffix", suffix = quoted(&format!("*{rules}"))));
        }
    };
    Unsolved::plain(givens, variant)
}

fn unpack_cells(packed: &str) -> Reading<Grid> {
    let mut cells = Vec::new();
    for character in packed.chars() {
        let value = if character == '.' { Some(0) } else { PACKED_ALPHABET.find(character) };
        let value =
            value.ok_or_else(|| message!("web-link.scf-character", character = format!("{character:?}")))?;
        cells.push((value % 10).checked_sub(1).map(Digit::at));
        cells.extend(std::iter::repeat_n(None, value / 10));
    }
    if cells.len() != Size::NINE.cells() {
        return Err(message!("web-link.scf-count", count = cells.len()));
    }
    Ok(cells.into_iter().collect())
}
