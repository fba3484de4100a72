//! Reads the puzzle in a web address, in the way that its site writes it.

use super::address::Address;
use super::link::{Link, cells_in, damage_in, trimmed};
use super::{solo, sudokupad};
use crate::base::{Message, message, quoted};
use crate::formats::puzzle_files::keys::{Key, is_among, variant_named};
use crate::formats::puzzle_files::{Reading, Unsolved};
use crate::puzzle::sudoku::{Grid, Variant, Variants};

const SUDOKUPAD_HOSTS: [&str; 4] =
    ["sudokupad.app", "sudokupad.svencodes.com", "app.crackingthecryptic.com", "test.crackingthecryptic.com"];
/// The names of sudokuwiki's pages for classic puzzles are made of these words.
const SUDOKUWIKI_CLASSIC: [&str; 7] = ["sudoku", "print", "solver", "mobile", "player", "daily", "_"];

/// The parameters of other sites that are known to be no rule.
const HARMLESS_PARAMETERS: &str = "d difficulty level lang hl id no n size ref source title date page mode";

/// Reads a web address. A link that names no rule is taken to be of the `usual` variant.
pub(super) fn link_to(text: &str, usual: Variants) -> Link {
    let address = Address::new(text);
    let known = if SUDOKUPAD_HOSTS.iter().any(|host| address.is_at(host)) {
        Some(sudokupad::link_to(&address, usual))
    } else if address.is_at("sudokuwiki.org") || address.is_at("scanraid.com") {
        address.parameter("bd").map(|board| sudokuwiki(&address, board, usual))
    } else if address.is_at("sudokuexchange.com") {
        address.parameter("s").map(|board| plain_cells(board, usual))
    } else if address.is_at("f-puzzles.com") {
        let keyed = |key| Link::Elsewhere(message!("web-link.fpuzzles-key", key = quoted(key)));
        address.parameter("load").map(sudokupad::f_puzzles).or_else(|| address.parameter("id").map(keyed))
    } else {
        // Solo's web page, wherever it is served, has the game ID after the `#`.
        solo::link_at(&address.query).map(|(_, link)| link)
    };
    known.unwrap_or_else(|| unknown_site(&address, usual))
}

/// Reads a link to sudokuwiki, where only the page's name tells the variant.
fn sudokuwiki(address: &Address, board: &str, usual: Variants) -> Link {
    let page = address.segments().next_back().unwrap_or_default();
    let name = page.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let rule = SUDOKUWIKI_CLASSIC.iter().fold(name, |name, word| name.replace(word, ""));
    match rule.as_str() {
        "" => plain_cells(board, usual),
        "x" => plain_cells(board, Variant::Diagonal.into()),
        "windoku" => plain_cells(board, Variant::Windoku.into()),
        _ => Link::Puzzle(Err(message!("web-link.sudokuwiki-page", page = quoted(page)))),
    }
}

fn plain_cells(board: &str, variant: Variants) -> Link {
    match (cells_in(board), damage_in(board)) {
        (Some(givens), _) => Link::Puzzle(Unsolved::plain(givens, variant)),
        (_, Some(fault)) => Link::Puzzle(Err(fault)),
        _ => Link::Elsewhere(message!("web-link.packed")),
    }
}

/// Reads a link to a site that is not known. Any part of its address may be the cells.
fn unknown_site(address: &Address, usual: Variants) -> Link {
    let values = address.parameters().map(|(_, value)| value);
    let parts = Vec::from_iter(address.segments().chain(values).flat_map(|part| part.split(['/', ':', '='])));
    let mut grids = Vec::from_iter(parts.iter().filter_map(|part| cells_in(part)));
    // A full grid beside the cells is their solution.
    grids.sort_by_key(Grid::is_full);
    grids.dedup_by(|grid, earlier| grid == earlier || grid.is_full());
    if grids.len() > 1 {
        Link::Puzzle(Err(message!("web-link.several-grids")))
    } else if let Some(givens) = grids.pop() {
        Link::Puzzle(check_rules(address, &parts, usual).and_then(|()| Unsolved::plain(givens, usual)))
    } else if let Some(fault) = parts.iter().find_map(|part| damage_in(part)) {
        Link::Puzzle(Err(fault))
    } else if parts.iter().all(|part| trimmed(part).is_empty()) {
        Link::Site
    } else {
        let host = quoted(&address.host);
        Link::Page(message!("web-link.no-cells", host))
    }
}

/// Refuses an address that names a rule other than the `usual` ones, or has a parameter that might be one.
fn check_rules(address: &Address, parts: &[&str], usual: Variants) -> Reading<()> {
    let refusal = |sign: &str, advice: Message| {
        Err(message!("web-link.possible-rule", host = quoted(&address.host), part = quoted(sign), advice))
    };
    let cells_alone = || message!("web-link.give-cells");
    let names = parts.iter().copied().chain(address.host.split('.')).filter(|part| cells_in(part).is_none());
    for name in names.flat_map(|part| part.split(['.', '_', '-']).chain([part])) {
        match variant_named(name).filter(|&variant| variant != Variant::Classic && !usual.has(variant)) {
            Some(variant) => return refusal(name, message!("web-link.add-variant", variant)),
            None if Key::of(name) == Key::Unsupported => return refusal(name, cells_alone()),
            None => {}
        }
    }
    let is_harmless = |&(name, value): &(&str, &str)| {
        let has_cells = value.split(['/', ':']).any(|part| cells_in(part).is_some());
        let is_known =
            is_among(name, HARMLESS_PARAMETERS) || name.starts_with("utm_") || variant_named(value).is_some();
        (has_cells && !Key::of(name).is_rule()) || is_known
    };
    match address.parameters().find(|parameter| !is_harmless(parameter)) {
        Some((name, value)) => refusal(&format!("{name}={value}"), cells_alone()),
        None => Ok(()),
    }
}
