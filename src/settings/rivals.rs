//! Keys that say the same thing in different ways, so that one of them must give way.

use super::Layer;
use crate::error::{Error, Result};
use crate::fix::Fix;

/// Any two from different lists of one row are rivals.
const RIVALS: [&[&[&str]]; 2] = [
    &[&["symbols"], &["pictures"], &["words"]],
    &[&["difficulty", "technique", "rating"], &["step"], &["cycle"]],
];
/// Each takes the place of these too, though they may be set beside it.
const DISPLACED: [(&str, &[&str]); 5] = [
    ("step", &["clues"]),
    ("clues", &["step"]),
    ("words", &["count", "pages"]),
    ("count", &["end-date"]),
    ("pages", &["end-date"]),
];

fn are_rivals(one: &str, other: &str) -> bool {
    RIVALS.iter().any(|lists| {
        let places = [one, other].map(|name| lists.iter().position(|list| list.contains(&name)));
        matches!(places, [Some(first), Some(second)] if first != second)
    })
}

/// Whether a key takes the place of another that a lower layer sets.
pub(super) fn displaces(upper: &str, lower: &str) -> bool {
    are_rivals(upper, lower)
        || DISPLACED.iter().any(|(name, others)| *name == upper && others.contains(&lower))
}

/// Where both stand in one layer, neither gives way.
pub(crate) fn check_rivals(layer: &Layer) -> Result<()> {
    for one in layer.keys().map(|key| key.name) {
        if let Some(other) = layer.keys().map(|key| key.name).find(|other| are_rivals(one, other)) {
            return Err(Error::request(format!("--{one} and --{other} do not go together"))
                .about(other)
                .with_fix(Fix::unset(one))
                .with_fix(Fix::unset(other))
                .with_hint("keep one of the two")
                .within(layer.place_of(other)));
        }
    }
    Ok(())
}
