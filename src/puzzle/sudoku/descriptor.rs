//! Defines what is said about a variant in the table of `variant.rs`. All other code reads it from there.

use super::mark_kind::MarkKind;
use crate::puzzle::scale::Level;

pub(crate) struct Descriptor {
    pub name: &'static str,
    /// What other programs call it, in lower case and with spaces between the names.
    pub aliases: &'static str,
    /// The key that is `true` for it in f-puzzles. A variant with marks is known there by those.
    pub fpuzzles_flag: Option<&'static str>,
    pub family: Family,
    /// The sides that it has. Those without boxes count only together with a jigsaw.
    pub sides: &'static [usize],
    /// The further sides that other people's puzzles may have.
    pub imported_sides: &'static [usize],
    /// The row and column of each grid's top left cell, if it has several grids, in reading order. Each must be
    /// the corner of a box, on a board of up to 21 rows.
    pub corners: &'static [(usize, usize)],
    pub houses: ExtraHouses,
    /// The chess moves, as rows down and columns to the right, whose two ends must hold different digits.
    pub moves: &'static [(isize, isize)],
    pub marks: &'static [MarkKind],
    /// Whether a generated puzzle shows every mark that fits. If not, the generator chooses a few.
    pub shows_all_marks: bool,
    /// The marks whose absence means something: neighbours without one must not fit it.
    pub denied: &'static [MarkKind],
    pub strength: Strength,
    pub craft: Craft,
}

/// The group that a variant is listed in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    /// Only the houses and the peers differ from a classic grid's.
    Regions,
    Overlapping,
    /// Cages, and marks on cells, edges and corners.
    Marks,
    Lines,
    Outside,
}

/// The houses that a variant adds to each grid's rows, columns and boxes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ExtraHouses {
    None,
    /// The diagonal from the top left is 0, and the one from the top right is 1.
    Diagonals(&'static [usize]),
    /// Shaded areas of a 9x9, by the indexes of their cells.
    Areas(&'static [[usize; 9]]),
    SamePlaceInBoxes,
}

/// How much a rule decides, from trials of it alone on a 9x9 in the random style.
#[derive(Clone, Copy)]
pub(crate) struct Strength {
    /// The clues at easy, medium, hard, and expert or above, and then the fewest that are quick to find. For
    /// overlapping grids they are those of the whole board.
    pub clues: [usize; 5],
    /// The fewest chosen marks with which a puzzle looks like one of this variant.
    pub marks: usize,
    /// The hardest level that is quick to find with a side of 4, and with a side of 5 to 7. Larger grids have
    /// all levels.
    pub hardest: [Level; 2],
}

impl Strength {
    /// The strength of the classic rules, measured as tightly as the variants.
    pub const PLAIN: Self = Self { clues: [28, 25, 24, 24, 20], marks: 0, hardest: [Level::Extreme; 2] };
}

/// How a variant is crafted on a 9x9. Other sizes are scaled from it.
#[derive(Clone, Copy)]
pub(crate) struct Craft {
    pub motifs: Option<Motifs>,
    /// The fewest and the most marks, if they have labels and the generator chooses them.
    pub labelled_marks: (usize, usize),
    /// The usual clues at easy, medium, hard and above, if they differ from the random style's.
    pub usual_clues: Option<[(usize, usize); 4]>,
    /// The fewest clues, if that is fewer than the random style reaches.
    pub min_clues: Option<usize>,
}

impl Craft {
    pub const PLAIN: Self = Self { motifs: None, labelled_marks: (0, 0), usual_clues: None, min_clues: None };
}

/// The paths along which a variant's chosen marks are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Motifs {
    /// The fewest and the most cells of a path.
    pub lengths: (usize, usize),
    /// The most cells of a path that is a design's centrepiece, such as a ring or a long stroke.
    pub max_length: usize,
    pub ends: Ends,
    /// Whether paths may run diagonally. Wide bands would then overlap.
    pub may_slant: bool,
    /// The fewest and the most dots, or else cells, of all paths together.
    pub cover: (usize, usize),
}

impl Motifs {
    pub const fn up_to(self, max_length: usize) -> Self {
        Self { max_length, ..self }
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
