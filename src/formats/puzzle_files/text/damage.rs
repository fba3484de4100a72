//! Tells words that were meant as cells from other words, and says what is wrong with them.

use super::words::Word;
use crate::base::{Message, message};
use crate::formats::puzzle_files::symbols::{Symbol, decode, is_map, is_run};
use crate::puzzle::sudoku::Size;

/// The side of the smallest grid.
pub(super) const MIN_SIDE: usize = 4;

/// Returns the cells that a word was meant to be, with a blank for each stray character. A word is meant as
/// cells if it is mostly figures and blanks, has only one kind of stray character, or is a third blanks.
pub(super) fn meant_as_cells(word: &Word) -> Option<Vec<Symbol>> {
    let symbols = Vec::from_iter(word.text.chars().map(|it| Symbol::from_char(it).unwrap_or(Symbol::VOID)));
    if let Some(cell) = word.cell.filter(|_| word.packed.is_none() || word.length() != 2) {
        return Some(vec![cell]);
    } else if let [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9'] = word.text.as_bytes() {
        return Some(vec![symbols[1], symbols[3]]);
    }
    let mut strays = Vec::from_iter(word.text.chars().filter(|&it| is_stray(it) && it != '+'));
    let is_checksum = strays.len() > 2 && word.text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_mostly_cells = strays.len() * 4 <= symbols.len() && !is_checksum;
    let blanks = symbols.iter().filter(|&&symbol| !symbol.is_filled() && symbol != Symbol::VOID).count();
    strays.dedup();
    let has_one_stray = strays.len() == 1 && word.text.contains(char::is_numeric);
    // A stray character may have replaced the space between two digits.
    let joins_digits = matches!(symbols[..], [Symbol::Number(_), _, Symbol::Number(_)]);
    // Dots may lead the eye along a line.
    let is_leader = symbols.len() >= 10 && !word.text.contains(char::is_alphanumeric);
    let is_cells = is_mostly_cells
        || joins_digits
        || symbols.len() >= MIN_SIDE && (has_one_stray || blanks * 3 >= symbols.len());
    (is_cells && !word.is_label && !is_leader).then_some(symbols)
}

fn is_stray(character: char) -> bool {
    !Symbol::from_char(character).is_some_and(|symbol| symbol.fits(9))
}

pub(super) fn cells_of(words: &[Word]) -> Vec<Symbol> {
    words.iter().filter_map(meant_as_cells).flatten().collect()
}

/// Returns whether the word is a puzzle, a damaged one, or what a spreadsheet has left of one.
pub(super) fn is_run_word(word: &Word) -> bool {
    let is_run = || meant_as_cells(word).is_some_and(|cells| is_run(&cells)) || is_map_word(word);
    is_rounded(word) || word.length() >= 12 && is_run() || has_run_into_label(word)
}

/// Returns whether a grid's cells follow a word with nothing between them, as in `Monday3021100340022104`.
fn has_run_into_label(word: &Word) -> bool {
    let cells = word.text.trim_start_matches(char::is_alphabetic);
    let is_figures = || cells.bytes().all(|byte| byte.is_ascii_digit() || b"._-*?".contains(&byte));
    cells.len() >= 16
        && !word.is_label
        && is_figures()
        && Symbol::parse_packed(cells).is_some_and(|it| is_run(&it))
}

/// Returns whether the word is a huge number such as `4.3E+80`.
fn is_rounded(word: &Word) -> bool {
    word.text.contains(['E', 'e'])
        && word.text.contains('+')
        && word.text.parse().is_ok_and(|it: f64| it >= 1e11)
}

fn is_map_word(word: &Word) -> bool {
    let letters = word.text.as_bytes();
    letters.len() == Size::NINE.cells() && letters.iter().all(u8::is_ascii_alphabetic) && is_map(letters)
}

/// Returns whether the words are a row of cells that list their candidates, as `247` and `.2.4..7..` do.
pub(super) fn is_pencil_marks(words: &[Word]) -> bool {
    let is_listed = |word: &&Word| {
        let digits = word.text.trim_start_matches('u').as_bytes();
        !digits.is_empty()
            && digits.iter().all(|it| matches!(it, b'1'..=b'9'))
            && digits.is_sorted_by(|a, b| a < b)
    };
    let is_placed = |word: &&Word| {
        word.length() == 9
            && word.text.bytes().zip(b'1'..).all(|(it, place)| it == place || b".0".contains(&it))
    };
    let listed = Vec::from_iter(words.iter().filter(is_listed));
    let is_list = listed.len() >= 9 && listed.iter().any(|word| word.cell.is_none());
    words.len() <= 10 && (is_list || words.iter().filter(is_placed).count() >= 9 && is_run(&cells_of(words)))
}

/// Says why a run of cells is no grid.
pub(super) fn describe(words: &[Word]) -> Message {
    let cells = cells_of(words);
    let text = String::from_iter(words.iter().filter(|it| meant_as_cells(it).is_some()).map(|it| &*it.text));
    let stray = text
        .chars()
        .enumerate()
        .find(|&(_, it)| is_stray(it) && (cells.len() < 100 || !it.is_ascii_alphabetic()));
    if words.iter().any(is_rounded) {
        message!("cells.rounded")
    } else if words.iter().any(is_map_word) {
        message!("cells.map")
    } else if let Some((index, stray)) = stray.filter(|_| words.len() == 1) {
        message!("cells.stray-character", number = index + 1, stray = format!("{stray:?}"))
    } else if (70..81).contains(&text.len())
        && text.bytes().all(|it| it.is_ascii_digit())
        && !text.starts_with('0')
    {
        message!("cells.zeros-dropped", count = text.len())
    } else {
        decode(&cells).err().filter(|_| stray.is_none()).unwrap_or_else(|| message!("cells.no-grid"))
    }
}
