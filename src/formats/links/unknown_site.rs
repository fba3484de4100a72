//! Links to any other site. Their cells are read only if nothing else in them could be a rule.

use super::address::Address;
use super::link::{Link, OPEN_IT, cells_in, damaged, is_like_cells, trimmed};
use crate::base::quoted;
use crate::formats::symbols::Reading;
use crate::formats::{Unsolved, cells};
use crate::sudoku::{Grid, Variant, Variants};

const DIAGONAL_WORDS: &str = "diag sudokux xsudoku";
const WINDOKU_WORDS: &str = "windoku hyper";
const OTHER_RULE_WORDS: &str = "killer cage jigsaw irregular squiggl region knight antiking thermo arrow kropki \
    sandwich consecutive whisper renban palindrom samurai disjoint colour color oddeven evenodd asterisk \
    girandola argyle greater futoshiki kenken kakuro str8ts chess miracle variant";
/// Parameters that say nothing of the rules, whatever their value.
const HARMLESS_NAMES: &str = "d diff difficulty level rating clues lang language locale hl id n no num number \
    title name author date day seed size source src from ref t time timer theme page v version fbclid gclid";
/// Values that say nothing of the rules, whatever their name.
const HARMLESS_VALUES: &str =
    "classic standard normal regular sudoku 9x9 play solve solver print easy medium hard expert top";
const SHORTENERS: [&str; 8] =
    ["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd", "ow.ly", "git.io", "tiny.cc"];
/// What follows one of these in a path is a puzzle's key.
const BEFORE_A_KEY: &str = "puzzle game play share p s id";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(trimmed(word)))
}

pub(super) fn link_to(address: &Address, usual: Variants) -> Link {
    let values = address.parameters().flat_map(|(_, value)| value.split(['/', ':', '=']));
    let parts: Vec<&str> = [address.host.as_str()]
        .into_iter()
        .chain(address.path.split(['/', ':', '=']))
        .chain(values)
        .collect();
    let mut grids: Vec<Grid> = parts.iter().filter_map(|part| cells_in(part)).collect();
    if grids.iter().any(|grid| !grid.is_full()) {
        grids.retain(|grid| !grid.is_full());
    }
    grids.dedup();
    if grids.len() > 1 {
        Link::Puzzle(Err("this link holds several grids; give the puzzle's cells alone".into()))
    } else if let Some(givens) = grids.pop() {
        Link::Puzzle(puzzle(address, givens, usual))
    } else if let Some(cells) = parts.iter().find(|part| is_like_cells(part)) {
        Link::Puzzle(Err(damaged(cells)))
    } else {
        without_cells(address)
    }
}

fn puzzle(address: &Address, givens: Grid, usual: Variants) -> Reading<Unsolved> {
    let host = quoted(&address.host);
    for (sign, variant) in signs_of_rules(address) {
        let sign = quoted(&sign);
        match variant {
            Some(variant) if variant == usual => {}
            Some(variant) => {
                let name = variant.name();
                return Err(format!(
                    "links to {host} are not known, and {sign} suggests a {name} puzzle; if so, add --variant {name}"
                ));
            }
            None => {
                return Err(format!(
                    "links to {host} are not known, and {sign} may be a rule; if it is none, give the cells alone"
                ));
            }
        }
    }
    cells::without_marks(givens, usual)
}

/// Each part of the address that may be a rule, with the variant that it names, if we have it.
fn signs_of_rules(address: &Address) -> Vec<(String, Option<Variants>)> {
    let mut signs = Vec::new();
    for part in [address.host.as_str()].into_iter().chain(address.segments()) {
        signs.extend(rule_in(part).map(|variant| (part.into(), variant)));
    }
    for (name, value) in address.parameters() {
        let is_harmless =
            is_among(HARMLESS_NAMES, name) || name.starts_with("utm_") || is_among(HARMLESS_VALUES, value);
        let text = if name.is_empty() { value.into() } else { format!("{name}={value}") };
        if value.split(['/', ':']).any(|part| cells_in(part).is_some()) {
            // A map of regions is a full grid too.
            signs.extend(rule_in(&text).map(|variant| (text.clone(), variant)));
        } else if !is_harmless {
            let variant = rule_in(&text).flatten();
            signs.push((text, variant));
        }
    }
    signs
}

/// `Some(None)` for a rule that a link's cells cannot carry.
fn rule_in(text: &str) -> Option<Option<Variants>> {
    let parts = text.split(['/', ':', '=']).filter(|part| cells_in(part).is_none());
    let text = Vec::from_iter(parts).join("/").to_ascii_lowercase();
    let joined = text.replace(['-', '_', '+'], "");
    let has = |words: &str| words.split(' ').any(|word| joined.contains(word));
    if has(DIAGONAL_WORDS) || text.split(['/', '-', '_', '.']).any(|word| word == "x") {
        Some(Some(Variant::Diagonal.into()))
    } else if has(WINDOKU_WORDS) {
        Some(Some(Variant::Windoku.into()))
    } else {
        has(OTHER_RULE_WORDS).then_some(None)
    }
}

fn without_cells(address: &Address) -> Link {
    let mut segments = address.segments().rev().map(trimmed);
    let last = segments.next().unwrap_or_default();
    let is_keyed = address.parameters().any(is_a_key_parameter)
        || is_a_key(last)
        || segments.next().is_some_and(|before| is_among(BEFORE_A_KEY, before))
            && !is_among(HARMLESS_VALUES, last)
        || !last.is_empty() && SHORTENERS.iter().any(|host| address.is_at(host));
    let host = quoted(&address.host);
    let fault =
        format!("the link to {host} holds no cells, and nothing is fetched; {OPEN_IT}, or put # before it");
    if is_keyed {
        Link::Keyed(fault)
    } else if last.is_empty() {
        Link::Site
    } else {
        Link::Page(fault)
    }
}

fn is_a_key_parameter((name, value): (&str, &str)) -> bool {
    match name {
        "" => value.split('/').any(is_a_key),
        _ => !name.starts_with("utm_") && !is_among("lang hl ref page", name) && !trimmed(value).is_empty(),
    }
}

/// A number, or a jumble, as opposed to words such as `top95.txt` and `Getting_Started`.
fn is_a_key(text: &str) -> bool {
    const LONGEST_WORD: usize = 24;
    let is_number =
        text.starts_with(|mark: char| mark.is_ascii_digit()) && !text.contains(char::is_alphabetic);
    let is_jumble = |word: &str| {
        let pairs = || word.as_bytes().windows(2);
        let humps =
            pairs().filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()).count();
        let has_inner_figure = pairs().any(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic());
        word.len() > LONGEST_WORD
            || word.len() > "16x16".len() && (has_inner_figure || humps * 4 > word.len())
    };
    is_number || text.split(['-', '_', '.']).any(is_jumble)
}
