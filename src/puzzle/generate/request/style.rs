//! Defines the two styles of puzzle, and the clues that a crafted one has.

use std::ops::RangeInclusive;

use super::variants::has_chosen_marks;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Craft, Kind};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Style {
    /// The layout is designed first, and digits are then found that give a good solving path.
    Crafted,
    /// A grid is filled first, and its clues and marks are taken as they fall.
    Random,
}

impl Style {
    pub const ALL: [Self; 2] = [Self::Crafted, Self::Random];

    pub fn name(self) -> &'static str {
        ["crafted", "random"][self as usize]
    }
}

fn craft_of_nine(kind: Kind) -> Option<Craft> {
    kind.variant().only().filter(|_| kind.side() == 9).map(|variant| variant.descriptor().craft)
}

/// Returns a crafted puzzle's usual clues, if they differ from the random style's.
pub(super) fn usual_clues(kind: Kind, level: Option<Level>) -> Option<RangeInclusive<usize>> {
    let usual = craft_of_nine(kind)?.usual_clues?;
    let (fewest, most) = usual[level.unwrap_or(Level::Medium).min(Level::Expert) as usize];
    Some(fewest..=most)
}

/// Returns the fewest clues that crafting reaches, if the random style needs more.
pub(super) fn min_clues(kind: Kind) -> Option<usize> {
    craft_of_nine(kind)?.min_clues
}

/// Returns whether the generator chooses regions, cages or marks for the kind, which a symmetry then binds.
pub(crate) fn has_layout(kind: Kind) -> bool {
    let variants = kind.variant();
    variants.has_regions() || variants.has_cages() || variants.iter().any(has_chosen_marks)
}
