//! Telling a structured file from how it begins.

use super::collection::Findings;
use super::tags::{Piece, pieces};
use super::{links, text};
use crate::sudoku::Variants;

/// Lines of a title.
const MOST_LINES_ABOVE: usize = 20;
/// In bytes: how far the first element and a table's first cell are looked for.
const GLIMPSE: usize = 1 << 16;
const HTML_ELEMENTS: &str = "html head body meta title link style script div span p pre code br hr h1 h2 h3 h4 \
    center font b i a ul ol li section article main header figure form tbody tr";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Structure {
    Json,
    Xml,
    Html,
    Rtf,
}

/// What begins where, if no more than a title stands above it.
pub(super) fn opening(text: &str, variant: Variants) -> Option<(usize, Structure)> {
    let mut start = text.len() - text.trim_start().len();
    for line in text[start..].split_inclusive('\n').take(MOST_LINES_ABOVE) {
        let indent = line.len() - line.trim_start().len();
        if indent < line.len()
            && let Some(structure) = structure_of(&text[start + indent..])
        {
            let mut above = Findings::default();
            text::read(&text[..start], variant, &mut above, &()).ok()?;
            return above.found.is_empty().then_some((start + indent, structure));
        }
        start += line.len();
        if start > GLIMPSE {
            break;
        }
    }
    None
}

fn structure_of(text: &str) -> Option<Structure> {
    let rest = text.get(1..)?;
    match (text.as_bytes()[0], rest.trim_start().chars().next()?) {
        (b'{', '\\') if rest.starts_with("\\rtf") => Some(Structure::Rtf),
        (b'{', '"' | '\'' | '}') | (b'[', '{' | '[' | '"' | '-' | 'n' | '0'..='9') => Some(Structure::Json),
        // Markdown and mail put a link in angle brackets.
        (b'<', _) if links::begins_with_address(rest) => None,
        (b'<', _) => markup_of(&text[..text.floor_char_boundary(GLIMPSE)]),
        _ => None,
    }
}

fn markup_of(text: &str) -> Option<Structure> {
    let mut tags = pieces(text, true).filter_map(|(_, piece)| match piece {
        Piece::Open(tag) => Some(tag.name.to_ascii_lowercase()),
        _ => None,
    });
    let is_declared = text.starts_with("<?xml");
    let is_html = match tags.next() {
        Some(root) if root == "table" => tags.any(|name| name == "td" || name == "tr"),
        Some(root) => root == "html" || !is_declared && HTML_ELEMENTS.split(' ').any(|name| name == root),
        None => false,
    };
    // A title such as <Monday> is closed nowhere.
    let is_xml = match text[1..].chars().next()? {
        '?' | '!' | 'a'..='z' => true,
        first => first.is_alphabetic() && (text.contains("</") || text.contains("/>")),
    };
    match is_html && text[1..].starts_with(|mark: char| mark.is_alphabetic() || "?!".contains(mark)) {
        true => Some(Structure::Html),
        false => is_xml.then_some(Structure::Xml),
    }
}
