//! Defines the two styles of puzzle, and what each variant looks like when it is crafted.

use std::ops::RangeInclusive;

use super::variants::has_chosen_marks;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Kind, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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

/// Whether it matters which way a path runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ends {
    Alike,
    /// The ends differ, but a path may run against its image, as a thermometer's twin must with no givens.
    Reversible,
    /// The first cell catches the eye, so it must have the symmetry too.
    Fixed,
}

/// The paths along which a variant's chosen marks are drawn on a 9x9. Other sizes are scaled from it.
#[derive(Clone, Copy)]
pub(crate) struct Motifs {
    /// The fewest and the most cells of a path.
    pub lengths: (usize, usize),
    pub ends: Ends,
    /// Whether paths may run diagonally. Wide bands would then overlap.
    pub may_slant: bool,
    /// The fewest and the most dots, or else cells, of all paths together.
    pub cover: (usize, usize),
}

/// How a variant is crafted.
pub(crate) struct Craft {
    /// A variant with chosen marks and no motifs is always made in the random style.
    pub motifs: Option<Motifs>,
    /// The usual clues on a 9x9 at easy, medium, hard and above, if they differ from the random style's.
    usual_clues: Option<[(usize, usize); 4]>,
    /// The fewest clues on a 9x9, if that is fewer than the random style reaches.
    min_clues: Option<usize>,
}

pub(crate) fn craft_of(variant: Variant) -> Craft {
    use Ends::*;
    use Variant::*;
    let paths = |lengths, ends, cover| Some(Motifs { lengths, ends, may_slant: true, cover });
    let square_paths = |lengths, cover| Some(Motifs { lengths, ends: Alike, may_slant: false, cover });
    let row = |motifs, usual, min_clues| Craft { motifs, usual_clues: Some(usual), min_clues };
    match variant {
        Classic => row(None, [(36, 42), (28, 32), (26, 29), (24, 29)], None),
        Thermo => row(paths((4, 6), Reversible, (32, 56)), [(10, 14), (4, 6), (4, 6), (4, 6)], Some(0)),
        Arrow => row(paths((3, 4), Fixed, (30, 52)), [(16, 20), (10, 14), (8, 10), (8, 10)], Some(3)),
        Renban => row(square_paths((3, 5), (32, 52)), [(16, 20), (12, 14), (10, 12), (10, 12)], Some(6)),
        Whispers => row(paths((4, 8), Alike, (32, 52)), [(12, 16), (8, 10), (6, 10), (6, 10)], Some(4)),
        KropkiPairs => row(square_paths((3, 6), (20, 40)), [(10, 14), (6, 8), (4, 8), (4, 8)], Some(0)),
        ConsecutivePairs => {
            row(square_paths((2, 5), (20, 40)), [(12, 16), (8, 10), (6, 10), (6, 10)], Some(2))
        }
        XvPairs => row(square_paths((2, 3), (16, 34)), [(12, 16), (8, 10), (6, 10), (6, 10)], Some(2)),
        OddEven => Craft { motifs: paths((2, 5), Alike, (18, 36)), usual_clues: None, min_clues: None },
        // Without a given, the 1 and the 9 could always be swapped.
        Sandwich => Craft { motifs: None, usual_clues: None, min_clues: Some(1) },
        _ => Craft { motifs: None, usual_clues: None, min_clues: None },
    }
}

fn craft_of_nine(kind: Kind) -> Option<Craft> {
    kind.variant().only().filter(|_| kind.side() == 9).map(craft_of)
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
