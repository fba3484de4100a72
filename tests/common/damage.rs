//! Damaging a text at random, for the tests that fuzz the readers.

use proptest::sample::Index;

/// Where a stretch starts, its length, and what takes its place. With nothing, it is doubled.
pub type Edit = (Index, usize, Option<String>);

pub fn damaged(text: &str, edits: Vec<Edit>) -> String {
    let mut text: Vec<char> = text.chars().collect();
    for (start, length, new) in edits {
        let start = start.index(text.len() + 1);
        let span = start..text.len().min(start + length);
        let new = new.map_or_else(|| text[span.clone()].repeat(2), |new| new.chars().collect());
        text.splice(span, new);
    }
    text.into_iter().collect()
}
