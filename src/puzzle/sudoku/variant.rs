//! Lists the variants, each of which names one rule. `descriptor.rs` explains the fields.

use super::descriptor::{Craft, Descriptor, Ends, ExtraHouses, Family, Motifs, Strength};
use super::mark_form::{MarkForm, Reach};
use super::mark_kind::MarkKind::{self, *};
use crate::base::{Argument, Setting};
use crate::puzzle::scale::Level::{self, *};

const EVERY_SIDE: &[usize] = &[4, 6, 7, 8, 9, 10, 12, 15, 16];
/// The sides whose digits are all written as figures, which a rule about their values needs.
const FIGURES: &[usize] = &[4, 6, 7, 8, 9];
const FIGURES_FROM_SIX: &[usize] = &[6, 7, 8, 9];
const DOTS: &[MarkKind] = &[WhiteDot, BlackDot];
const ALL_LEVELS: [Level; 2] = [Extreme; 2];

/// The values of the fields that a row leaves out.
const PLAIN: Descriptor = Descriptor {
    name: "",
    aliases: "",
    fpuzzles_flag: None,
    family: Family::Regions,
    sides: FIGURES,
    imported_sides: &[],
    corners: &[],
    houses: ExtraHouses::None,
    moves: &[],
    marks: &[],
    shows_all_marks: false,
    denied: &[],
    strength: Strength::PLAIN,
    craft: Craft::PLAIN,
};

const fn strength(clues: [usize; 5], marks: usize, hardest: [Level; 2]) -> Strength {
    Strength { clues, marks, hardest }
}

const fn craft(motifs: Motifs, usual_clues: [(usize, usize); 4], min_clues: usize) -> Craft {
    Craft { motifs: Some(motifs), usual_clues: Some(usual_clues), min_clues: Some(min_clues), ..Craft::PLAIN }
}

const fn labels(marks: (usize, usize), usual_clues: [(usize, usize); 4], min_clues: usize) -> Craft {
    Craft { labelled_marks: marks, usual_clues: Some(usual_clues), min_clues: Some(min_clues), motifs: None }
}

const fn paths(lengths: (usize, usize), ends: Ends, cover: (usize, usize)) -> Motifs {
    Motifs { lengths, max_length: lengths.1, ends, may_slant: true, cover }
}

const fn square_paths(lengths: (usize, usize), cover: (usize, usize)) -> Motifs {
    Motifs { may_slant: false, ..paths(lengths, Ends::Alike, cover) }
}

/// Declares the enum and its descriptors from one table.
macro_rules! variants {
    ($($variant:ident $name:literal { $($field:ident: $value:expr),* $(,)? })+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
        pub(crate) enum Variant {
            $($variant),+
        }

        impl Variant {
            /// Every variant, including those that can only be read from a file.
            pub const KNOWN: &[Self] = &[$(Self::$variant),+];
        }

        static DESCRIPTORS: &[Descriptor] = &[$(Descriptor { name: $name, $($field: $value,)* ..PLAIN }),+];
    };
}

variants! {
    Classic "classic" {
        aliases: "standard normal regular none",
        sides: &[4, 6, 7, 8, 9, 10, 12, 15, 16, 25],
        craft: Craft { usual_clues: Some([(36, 42), (26, 31), (25, 29), (24, 29)]), ..Craft::PLAIN },
    }
    Diagonal "diagonal" {
        aliases: "x diagonals",
        sides: EVERY_SIDE,
        houses: ExtraHouses::Diagonals(&[0, 1]),
        strength: strength([26, 21, 20, 20, 16], 0, [Easy, Extreme]),
    }
    Windoku "windoku" {
        aliases: "hyper",
        sides: &[9],
        houses: ExtraHouses::Areas(&[
            [10, 11, 12, 19, 20, 21, 28, 29, 30],
            [14, 15, 16, 23, 24, 25, 32, 33, 34],
            [46, 47, 48, 55, 56, 57, 64, 65, 66],
            [50, 51, 52, 59, 60, 61, 68, 69, 70],
        ]),
        strength: strength([24, 20, 19, 19, 15], 0, ALL_LEVELS),
    }
    Jigsaw "jigsaw" {
        aliases: "irregular squiggly",
        sides: &[5, 6, 7, 8, 9, 10],
        imported_sides: &[12, 15, 16],
        strength: strength([28, 24, 23, 23, 18], 0, ALL_LEVELS),
    }
    Killer "killer" {
        family: Family::Marks,
        imported_sides: &[10, 12, 15, 16],
        strength: strength([0, 0, 0, 0, 0], 0, [Hard, Extreme]),
    }
    Samurai "samurai" {
        family: Family::Overlapping,
        sides: &[9],
        corners: &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
        strength: strength([170, 140, 122, 118, 100], 0, ALL_LEVELS),
    }
    Twodoku "twodoku" {
        family: Family::Overlapping,
        sides: &[9],
        corners: &[(0, 0), (6, 6)],
        strength: strength([74, 62, 54, 52, 44], 0, ALL_LEVELS),
    }
    Gattai3 "gattai-3" {
        family: Family::Overlapping,
        sides: &[9],
        corners: &[(0, 3), (3, 6), (6, 0)],
        strength: strength([72, 58, 50, 48, 40], 0, ALL_LEVELS),
    }
    Butterfly "butterfly" {
        family: Family::Overlapping,
        sides: &[9],
        corners: &[(0, 0), (0, 3), (3, 0), (3, 3)],
        strength: strength([54, 43, 37, 35, 30], 0, ALL_LEVELS),
    }
    Flower "flower" {
        family: Family::Overlapping,
        sides: &[9],
        corners: &[(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)],
        strength: strength([66, 53, 46, 44, 36], 0, ALL_LEVELS),
    }
    Sohei "sohei" {
        family: Family::Overlapping,
        sides: &[9],
        corners: &[(0, 6), (6, 0), (6, 12), (12, 6)],
        strength: strength([128, 104, 90, 87, 74], 0, ALL_LEVELS),
    }
    Windmill "windmill" {
        family: Family::Overlapping,
        sides: &[9],
        corners: &[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)],
        strength: strength([144, 117, 102, 98, 84], 0, ALL_LEVELS),
    }
    Consecutive "consecutive" {
        family: Family::Marks,
        marks: &[WhiteDot],
        shows_all_marks: true,
        denied: &[WhiteDot],
        strength: strength([10, 5, 3, 3, 1], 0, [Easy, Expert]),
    }
    GreaterThan "greater-than" {
        family: Family::Marks,
        marks: &[Less],
        shows_all_marks: true,
        strength: strength([14, 0, 0, 0, 0], 0, [Medium, Expert]),
    }
    OddEven "odd-even" {
        family: Family::Marks,
        marks: &[Odd, Even],
        strength: strength([21, 17, 20, 20, 14], 7, [Medium, Expert]),
        craft: Craft { motifs: Some(paths((2, 5), Ends::Alike, (18, 36)).up_to(9)), usual_clues: Some([(18, 20), (16, 18), (17, 19), (17, 19)]), ..Craft::PLAIN },
    }
    Kropki "kropki" {
        family: Family::Marks,
        marks: DOTS,
        shows_all_marks: true,
        denied: DOTS,
        strength: strength([6, 0, 0, 0, 0], 0, [Hard, Expert]),
    }
    Xv "xv" {
        family: Family::Marks,
        sides: FIGURES_FROM_SIX,
        marks: &[X, V],
        shows_all_marks: true,
        denied: &[X, V],
        strength: strength([14, 8, 5, 3, 2], 0, [Easy, Medium]),
    }
    Thermo "thermo" {
        family: Family::Lines,
        marks: &[Thermo],
        strength: strength([16, 13, 12, 12, 4], 5, [Easy, Extreme]),
        craft: craft(paths((4, 6), Ends::Reversible, (30, 60)).up_to(8), [(10, 16), (0, 6), (0, 8), (4, 10)], 0),
    }
    Arrow "arrow" {
        family: Family::Lines,
        marks: &[Arrow],
        strength: strength([18, 15, 13, 13, 8], 5, [Hard, Extreme]),
        craft: craft(paths((3, 4), Ends::Fixed, (28, 52)), [(17, 22), (13, 18), (8, 10), (8, 12)], 3),
    }
    Sandwich "sandwich" {
        family: Family::Outside,
        marks: &[Sandwich],
        shows_all_marks: true,
        strength: strength([18, 10, 8, 8, 3], 0, [Easy, Medium]),
        // Without a given, the 1 and the 9 could always be swapped.
        craft: Craft { usual_clues: Some([(17, 19), (9, 11), (5, 7), (3, 4)]), min_clues: Some(1), ..Craft::PLAIN },
    }
    Renban "renban" {
        family: Family::Lines,
        marks: &[Renban],
        strength: strength([18, 16, 14, 14, 10], 5, [Hard, Extreme]),
        craft: craft(square_paths((3, 5), (22, 62)).up_to(6), [(18, 24), (14, 20), (12, 18), (12, 16)], 6),
    }
    Whispers "whispers" {
        family: Family::Lines,
        sides: &[9],
        marks: &[Whisper],
        strength: strength([17, 15, 13, 13, 6], 5, ALL_LEVELS),
        craft: craft(paths((4, 8), Ends::Alike, (30, 56)).up_to(14), [(14, 20), (8, 17), (8, 14), (6, 12)], 4),
    }
    AntiKnight "anti-knight" {
        fpuzzles_flag: Some("antiknight"),
        sides: &[6, 7, 8, 9, 10, 12],
        moves: &[(1, -2), (1, 2), (2, -1), (2, 1)],
        strength: strength([26, 19, 16, 16, 12], 0, [Easy, Hard]),
    }
    AntiKing "anti-king" {
        fpuzzles_flag: Some("antiking"),
        sides: &[6, 7, 8, 9, 10, 12],
        moves: &[(1, -1), (1, 1)],
        strength: strength([30, 24, 22, 21, 16], 0, [Easy, Extreme]),
    }
    NonConsecutive "non-consecutive" {
        family: Family::Marks,
        sides: FIGURES_FROM_SIX,
        denied: &[WhiteDot],
        strength: strength([20, 14, 13, 13, 8], 0, [Easy, Expert]),
    }
    KropkiPairs "kropki-pairs" {
        family: Family::Marks,
        marks: DOTS,
        strength: strength([23, 15, 12, 12, 4], 7, [Expert, Extreme]),
        craft: craft(square_paths((3, 6), (20, 40)).up_to(12), [(10, 16), (6, 13), (0, 12), (5, 10)], 0),
    }
    ConsecutivePairs "consecutive-pairs" {
        family: Family::Marks,
        marks: &[WhiteDot],
        strength: strength([24, 17, 15, 15, 8], 7, [Expert, Extreme]),
        craft: craft(square_paths((2, 5), (20, 40)).up_to(10), [(16, 20), (8, 10), (6, 10), (6, 10)], 2),
    }
    XvPairs "xv-pairs" {
        family: Family::Marks,
        sides: FIGURES_FROM_SIX,
        marks: &[X, V],
        strength: strength([16, 14, 13, 13, 6], 7, [Easy, Expert]),
        craft: craft(square_paths((2, 3), (16, 34)), [(12, 16), (8, 10), (6, 10), (6, 10)], 2),
    }
    LittleKiller "little-killer" {
        family: Family::Outside,
        marks: &[LittleKiller],
        strength: strength([22, 20, 19, 19, 9], 5, [Hard, Extreme]),
        craft: labels((14, 24), [(16, 20), (10, 14), (6, 10), (10, 14)], 0),
    }
    Skyscrapers "skyscrapers" {
        aliases: "skyscraper",
        family: Family::Outside,
        marks: &[Skyscrapers],
        shows_all_marks: true,
        strength: strength([15, 11, 10, 10, 3], 0, [Easy, Expert]),
    }
    XSums "x-sums" {
        aliases: "xsum",
        family: Family::Outside,
        marks: &[XSum],
        strength: strength([14, 10, 7, 7, 3], 7, [Medium, Extreme]),
        craft: labels((14, 24), [(6, 10), (2, 6), (0, 4), (0, 4)], 0),
    }
    Frame "frame" {
        aliases: "outsidesum outsidesums",
        family: Family::Outside,
        sides: &[4, 6, 8, 9],
        marks: &[Frame],
        shows_all_marks: true,
        strength: strength([10, 4, 2, 3, 0], 0, [Easy, Expert]),
        craft: Craft { usual_clues: Some([(8, 12), (0, 4), (0, 0), (0, 0)]), ..Craft::PLAIN },
    }
    Outside "outside" {
        family: Family::Outside,
        sides: &[4, 6, 8, 9],
        marks: &[Outside],
        strength: strength([14, 10, 9, 9, 3], 9, [Medium, Expert]),
        craft: labels((14, 36), [(4, 8), (0, 0), (4, 8), (0, 6)], 0),
    }
    Quadruples "quadruples" {
        aliases: "quadruple quads",
        family: Family::Marks,
        marks: &[Quadruple],
        strength: strength([14, 11, 9, 9, 4], 6, [Hard, Extreme]),
        craft: labels((10, 20), [(6, 10), (2, 6), (0, 4), (0, 4)], 0),
    }
    Between "between" {
        aliases: "betweenline betweenlines",
        family: Family::Lines,
        sides: FIGURES_FROM_SIX,
        marks: &[Between],
        strength: strength([22, 19, 18, 18, 13], 4, ALL_LEVELS),
        craft: craft(paths((4, 6), Ends::Alike, (32, 52)), [(20, 24), (16, 20), (14, 18), (14, 18)], 10),
    }
    RegionSum "region-sum" {
        aliases: "regionsums regionsumline regionsumlines",
        family: Family::Lines,
        sides: FIGURES_FROM_SIX,
        marks: &[RegionSum],
        strength: strength([20, 17, 15, 15, 9], 4, ALL_LEVELS),
        craft: craft(paths((4, 6), Ends::Alike, (30, 52)), [(18, 22), (14, 18), (10, 14), (10, 14)], 6),
    }
    Palindrome "palindrome" {
        aliases: "palindromes",
        family: Family::Lines,
        sides: FIGURES_FROM_SIX,
        marks: &[Palindrome],
        strength: strength([22, 20, 19, 19, 13], 4, ALL_LEVELS),
        craft: craft(paths((3, 6), Ends::Alike, (16, 40)), [(22, 26), (18, 22), (17, 21), (17, 21)], 12),
    }
    Disjoint "disjoint" {
        aliases: "disjointgroups offset",
        fpuzzles_flag: Some("disjointgroups"),
        sides: &[4, 6, 8, 9],
        imported_sides: &[12, 16],
        houses: ExtraHouses::SamePlaceInBoxes,
        strength: strength([26, 20, 18, 18, 16], 0, [Easy, Expert]),
    }
    Asterisk "asterisk" {
        sides: &[9],
        houses: ExtraHouses::Areas(&[[13, 20, 24, 37, 40, 43, 56, 60, 67]]),
        strength: strength([30, 27, 25, 24, 20], 0, ALL_LEVELS),
    }
    CentreDot "centre-dot" {
        aliases: "centerdot",
        sides: &[9],
        houses: ExtraHouses::Areas(&[[10, 13, 16, 37, 40, 43, 64, 67, 70]]),
        strength: strength([30, 27, 25, 24, 20], 0, ALL_LEVELS),
    }
    Girandola "girandola" {
        sides: &[9],
        houses: ExtraHouses::Areas(&[[0, 8, 13, 37, 40, 43, 67, 72, 80]]),
        strength: strength([30, 27, 25, 24, 20], 0, ALL_LEVELS),
    }

    // The variants from here on are only read from files.
    FallingDiagonal "falling-diagonal" {
        aliases: "diagonal-",
        sides: EVERY_SIDE,
        houses: ExtraHouses::Diagonals(&[0]),
    }
    RisingDiagonal "rising-diagonal" {
        aliases: "diagonal+",
        sides: EVERY_SIDE,
        houses: ExtraHouses::Diagonals(&[1]),
    }
    ExtraRegions "extra-regions" {
        sides: EVERY_SIDE,
        marks: &[ExtraRegion],
    }
    NonDouble "non-double" {
        family: Family::Marks,
        denied: &[BlackDot],
    }
    TwoDigitArrow "two-digit-arrow" {
        family: Family::Lines,
        sides: FIGURES_FROM_SIX,
        marks: &[TwoDigitArrow],
    }
}

impl Variant {
    /// The variants that can be generated.
    pub const GENERATED: &[Self] = Self::KNOWN.split_at(Self::FallingDiagonal as usize).0;

    pub fn descriptor(self) -> &'static Descriptor {
        &DESCRIPTORS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    pub fn marks(self) -> &'static [MarkKind] {
        self.descriptor().marks
    }

    pub fn denied(self) -> &'static [MarkKind] {
        self.descriptor().denied
    }

    pub fn corners(self) -> &'static [(usize, usize)] {
        self.descriptor().corners
    }

    pub fn moves(self) -> &'static [(isize, isize)] {
        self.descriptor().moves
    }

    /// Returns the shaded areas that it adds to a 9x9.
    pub fn areas(self) -> &'static [[usize; 9]] {
        if let ExtraHouses::Areas(areas) = self.descriptor().houses { areas } else { &[] }
    }

    /// Returns whether the rule speaks of boxes, so that a jigsaw cannot have it.
    pub fn needs_boxes(self) -> bool {
        self.descriptor().houses == ExtraHouses::SamePlaceInBoxes
            || self.marks().iter().any(|mark| mark.form() == MarkForm::Outside(Reach::NearestBox))
    }

    /// Returns the variant that draws this mark and says nothing where it is absent.
    pub fn for_mark(mark: MarkKind) -> Self {
        let draws = |variant: &&Self| variant.marks().contains(&mark) && variant.denied().is_empty();
        Self::KNOWN.iter().find(draws).copied().unwrap_or(Self::Classic)
    }

    /// Returns whether the rule has cages or marks on digits, and says more than that some digits differ.
    pub fn is_arithmetic(self) -> bool {
        !matches!(self.descriptor().family, Family::Regions | Family::Overlapping)
    }

    /// Returns whether the rule is only that some houses, the same in every puzzle or a jigsaw's, hold each digit.
    pub fn has_only_houses(self) -> bool {
        !self.is_arithmetic() && self.marks().is_empty() && self.moves().is_empty()
    }
}

impl From<Variant> for Argument {
    fn from(variant: Variant) -> Self {
        Self::value(Setting::Variant, variant.name())
    }
}
