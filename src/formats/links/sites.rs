//! The sites whose links are understood.

use super::address::Address;
use super::link::{Link, OPEN_IT, cells_in, damaged, is_like_cells, trimmed};
use super::{solo, sudokupad, unknown_site};
use crate::base::quoted;
use crate::formats::cells;
use crate::sudoku::{Variant, Variants};

const SUDOKUPAD_HOSTS: [&str; 4] =
    ["sudokupad.app", "sudokupad.svencodes.com", "app.crackingthecryptic.com", "test.crackingthecryptic.com"];
/// The name of a page for classic puzzles is made of these.
const SUDOKUWIKI_CLASSIC: [&str; 7] = ["sudoku", "print", "solver", "mobile", "player", "daily", "_"];

/// A link that names no rule is taken to be of the `usual` variant.
pub(super) fn link_to(text: &str, usual: Variants) -> Link {
    let address = Address::new(text);
    let known = if SUDOKUPAD_HOSTS.iter().any(|host| address.is_at(host)) {
        Some(sudokupad::link_to(&address, usual))
    } else if address.is_at("sudokuwiki.org") || address.is_at("scanraid.com") {
        address.parameter("bd").map(|board| sudokuwiki(&address, board, usual))
    } else if address.is_at("sudokuexchange.com") {
        address.parameter("s").map(|board| plain_cells(board, usual))
    } else if address.is_at("f-puzzles.com") {
        let keyed = |key| {
            Link::Elsewhere(format!(
                "{} is only a key on the f-puzzles server, and nothing is fetched; {OPEN_IT}",
                quoted(key)
            ))
        };
        address.parameter("load").map(sudokupad::f_puzzles).or_else(|| address.parameter("id").map(keyed))
    } else {
        // Solo's web page, wherever it is served, has the game ID after the `#`.
        solo::link_at(&address.query).map(|(_, link)| link)
    };
    known.unwrap_or_else(|| unknown_site::link_to(&address, usual))
}

/// The page's name is all that tells the variant.
fn sudokuwiki(address: &Address, board: &str, usual: Variants) -> Link {
    let page = address.segments().next_back().unwrap_or_default();
    let name = page.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let rule = SUDOKUWIKI_CLASSIC.iter().fold(name, |name, word| name.replace(word, ""));
    match rule.as_str() {
        "" => plain_cells(board, usual),
        "x" => plain_cells(board, Variant::Diagonal.into()),
        "windoku" => plain_cells(board, Variant::Windoku.into()),
        _ => Link::Puzzle(Err(format!(
            "this link is to sudokuwiki's page {}, whose rules are not read from a link; \
             a jigsaw or killer can be given as JSON or CSV",
            quoted(page)
        ))),
    }
}

fn plain_cells(board: &str, variant: Variants) -> Link {
    match cells_in(board) {
        Some(givens) => Link::Puzzle(cells::without_marks(givens, variant)),
        None if is_like_cells(board) || !trimmed(board).contains(char::is_alphabetic) => {
            Link::Puzzle(Err(damaged(board)))
        }
        None => {
            Link::Elsewhere(format!("this link holds its puzzle in the site's own packed form; {OPEN_IT}"))
        }
    }
}
