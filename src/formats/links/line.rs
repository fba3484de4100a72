//! Finding the links in a line, and weighing each by what stands beside it.

use std::ops::Range;

use super::link::{Link, cells_in};
use super::{address, hodoku, sites, solo, sudokupad};
use crate::formats::Unsolved;
use crate::formats::symbols::Reading;
use crate::sudoku::{Grid, Variants};

/// It takes a link's place, so that the line keeps its fields and still parts the rows above from those below.
const STAND_IN: &str = "Link";
/// A line with one of these says where its file came from.
const CITING_WORDS: [&str; 12] = [
    "source",
    "sources",
    "from",
    "via",
    "see",
    "visit",
    "more",
    "credit",
    "credits",
    "thanks",
    "copyright",
    "©",
];

pub(in crate::formats) struct Links {
    pub puzzles: Vec<Reading<Unsolved>>,
    /// The faults of links that stand as a puzzle would, though above the first they may name the file's source.
    pub pages: Vec<String>,
    /// Of the links that are passed over, though they might lead to a puzzle.
    pub warnings: Vec<String>,
    /// The line with a word in place of each link.
    pub rest: String,
}

/// `None` if the line has no link. One that names no rule is taken to be of the `usual` variant.
pub(in crate::formats) fn split_off(line: &str, usual: Variants) -> Option<Links> {
    let found = links_in(line, usual);
    if found.is_empty() {
        return None;
    }
    let mut rest = line.to_string();
    for (span, _) in found.iter().rev() {
        rest.replace_range(span.clone(), STAND_IN);
    }
    let is_delimiter = |mark: char| mark.is_whitespace() || "\"'`<>[](){}|,;:".contains(mark);
    let words = || rest.split(is_delimiter);
    let beside: Vec<(String, Grid)> =
        words().filter_map(|word| Some((word.into(), cells_in(word).filter(|it| !it.is_full())?))).collect();
    let is_cited = words().any(|word| CITING_WORDS.iter().any(|citing| citing.eq_ignore_ascii_case(word)));
    // Or it has only a label, such as "Puzzle 2".
    let is_alone =
        words().filter(|word| *word != STAND_IN && word.contains(char::is_alphabetic)).count() <= 1;

    let (mut puzzles, mut pages, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for (_, link) in found {
        match link {
            Link::Puzzle(puzzle) => puzzles.push(puzzle),
            // Beside a puzzle's cells, it says where they came from.
            Link::Elsewhere(fault) if beside.is_empty() => puzzles.push(Err(fault)),
            Link::Keyed(fault) if beside.is_empty() && !is_cited => puzzles.push(Err(fault)),
            Link::Page(fault) if beside.is_empty() && !is_cited && is_alone => pages.push(fault),
            Link::Elsewhere(fault) | Link::Keyed(fault) | Link::Page(fault) => warnings.push(fault),
            Link::Site => {}
        }
    }
    // Markdown and HTML may show a link, or its cells, as the link's own text.
    puzzles.dedup();
    for (word, grid) in beside {
        if puzzles.iter().flatten().any(|puzzle| puzzle.givens == grid) {
            rest = rest.replace(&word, STAND_IN);
        }
    }
    Some(Links { puzzles, pages, warnings, rest })
}

/// The puzzle of a field that is one link and nothing else.
pub(in crate::formats) fn lone_puzzle(field: &str, usual: Variants) -> Option<Reading<Unsolved>> {
    let field = field.trim();
    match link_at(field, usual).filter(|&(length, _)| length == field.len())?.1 {
        Link::Puzzle(puzzle) => Some(puzzle),
        Link::Elsewhere(fault) | Link::Keyed(fault) => Some(Err(fault)),
        Link::Page(_) | Link::Site => None,
    }
}

fn links_in(line: &str, usual: Variants) -> Vec<(Range<usize>, Link)> {
    let mut links = Vec::new();
    // Most lines are cells alone, and every kind of link has one of these.
    if !line.bytes().any(|byte| matches!(byte, b':' | b'/' | b'?' | b'#' | b'f' | b'N')) {
        return links;
    }
    let bytes = line.as_bytes();
    let mut start = 0;
    while start < bytes.len() {
        let begins_word = (bytes[start].is_ascii_alphanumeric() || bytes[start] == b':')
            && (start == 0 || !bytes[start - 1].is_ascii_alphanumeric());
        match begins_word.then(|| link_at(&line[start..], usual)).flatten() {
            Some((length, link)) => {
                links.push((start..start + length, link));
                start += length;
            }
            None => start += 1,
        }
    }
    links
}

/// The link that the text begins with, and its length.
fn link_at(text: &str, usual: Variants) -> Option<(usize, Link)> {
    hodoku::link_at(text, usual)
        .or_else(|| solo::link_at(text))
        .or_else(|| {
            let length = address::begins_with_address(text).then(|| address::end_of_word(text))?;
            Some((length, sites::link_to(&text[..length], usual)))
        })
        .or_else(|| sudokupad::link_at(text, usual))
}
