//! Finds the links in a line.

use super::link::Link;
use super::{address, hodoku, sites, solo, sudokupad};
use crate::puzzle::sudoku::Variants;

/// Returns the line's links, and the line with `@` in place of each. A link that names no rule is taken to be
/// of the `usual` variant.
pub(crate) fn extract(line: String, usual: Variants) -> (Vec<Link>, String) {
    let mut links: Vec<Link> = Vec::new();
    // Most lines are cells alone, and every kind of link has one of these.
    if !line.bytes().any(|byte| matches!(byte, b':' | b'/' | b'?' | b'#' | b'f' | b'N')) {
        return (links, line);
    }
    let mut rest = String::new();
    let mut start = 0;
    while let Some(character) = line[start..].chars().next() {
        let begins_word = (character.is_ascii_alphanumeric() || character == ':')
            && !rest.ends_with(|it: char| it.is_ascii_alphanumeric());
        let found = begins_word.then(|| link_at(&line[start..], usual)).flatten();
        rest.push(if found.is_some() { '@' } else { character });
        start += found.as_ref().map_or(character.len_utf8(), |&(length, _)| length);
        // Markdown and HTML may show a link as its own text.
        let is_repeat =
            |link: &Link| matches!((links.last(), link), (Some(Link::Puzzle(a)), Link::Puzzle(b)) if a == b);
        let link = found.map(|(_, link)| link).filter(|link| !is_repeat(link));
        links.extend(link);
    }
    (links, rest)
}

/// Returns the link that the text begins with, and its length.
fn link_at(text: &str, usual: Variants) -> Option<(usize, Link)> {
    let web_link = || {
        let length = address::begins_with_address(text).then(|| address::end_of_word(text))?;
        Some((length, sites::link_to(&text[..length], usual)))
    };
    hodoku::link_at(text, usual)
        .or_else(|| solo::link_at(text))
        .or_else(web_link)
        .or_else(|| sudokupad::link_at(text, usual))
}

/// Returns whether the text begins with a link that holds a puzzle's cells.
pub(crate) fn holds_puzzle(text: &str) -> bool {
    matches!(link_at(text, Variants::CLASSIC), Some((_, Link::Puzzle(_))))
}

/// Returns whether the text is a link to a page that holds no cells, and nothing else.
pub(crate) fn is_page(text: &str) -> bool {
    matches!(link_at(text, Variants::CLASSIC), Some((length, Link::Page(_))) if length == text.len())
}
