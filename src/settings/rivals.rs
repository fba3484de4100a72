//! Keys that say the same thing in different ways, so that one of them must give way.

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

pub(super) fn are_rivals(one: &str, other: &str) -> bool {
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
