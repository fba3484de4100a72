//! How much one run may be asked for.

use crate::base::{Error, Fix, Setting, message};

pub(crate) const MOST_SECTIONS: usize = 1000;
/// Ten years of days.
pub(crate) const MOST_DATES: usize = 3_660;
pub(crate) const MOST_IN_A_BOOK: usize = 50_000;
pub(crate) const MOST_IN_A_STREAM: usize = 10_000_000;

pub(crate) fn too_many(puzzles: usize, most: usize) -> Error {
    Error::request(message!("value.too-many-puzzles", puzzles, max = most))
        .about(Setting::Count)
        .with_fix(Fix::set(Setting::Count, most))
        .with_hint(message!("value.split-puzzles"))
}
