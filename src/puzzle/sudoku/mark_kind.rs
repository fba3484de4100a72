//! Lists the kinds of mark, each with its form and its rule.

use super::DigitSet;
use super::mark_form::{MarkForm, Reach};
use super::rule::{
    Rule, WholeRule, arrow, between, distinct, listed, palindrome, sandwich, skyscrapers, sums, x_sum,
};

pub(crate) struct MarkDescriptor {
    pub name: &'static str,
    pub form: MarkForm,
    pub rule: Rule,
    /// The name of the technique that reasons from one such mark. Several kinds may share one.
    pub technique: &'static str,
    pub label: Label,
    pub total: Total,
    /// The places along the mark that have a ring, in which a given hides nothing. -1 is the last place.
    pub rings: &'static [isize],
    /// Whether its digits all differ, even in cells that do not see each other.
    pub all_differ: bool,
    /// Whether it has no more cells than there are digits.
    pub is_short: bool,
    /// Whether it may come back to a cell, as a loop or a line with branches does.
    pub may_return: bool,
    /// Whether its last cell may be its first, even if it may not come back otherwise.
    pub may_close: bool,
    /// The key that lists such marks in f-puzzles.
    pub fpuzzles_key: Option<&'static str>,
    /// The colour of the line that a link must add, since SudokuPad draws none, and its width in cells.
    pub link_line: Option<(&'static str, f64)>,
}

/// Given the values of a mark's digits, returns a bit for the place of each that its number takes in.
type Counted = fn(&[usize]) -> u32;

/// What is written at a mark.
#[derive(Clone, Copy)]
pub(crate) enum Label {
    None,
    Sum(Counted),
    Count(Counted),
    /// Some of its digits. The generator lists one of these numbers of them.
    Digits(&'static [usize]),
}

impl Label {
    /// Returns the name of its field in JSON.
    pub fn field(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Sum(_) => Some("sum"),
            Self::Count(_) => Some("count"),
            Self::Digits(_) => Some("digits"),
        }
    }
}

/// What a mark's digits add up to, which lets the grader weigh it against other sums.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Total {
    Unknown,
    Fixed(usize),
    /// The sum is the mark's label.
    Stated,
    /// The first digit is the sum of the others.
    FirstCell,
}

/// The values of the fields that a row leaves out.
const PLAIN: MarkDescriptor = MarkDescriptor {
    name: "",
    form: MarkForm::Line,
    rule: Rule::None,
    technique: "",
    label: Label::None,
    total: Total::Unknown,
    rings: &[],
    all_differ: false,
    is_short: false,
    may_return: false,
    may_close: false,
    fpuzzles_key: None,
    link_line: None,
};

/// Declares the enum and its descriptors from one table.
macro_rules! marks {
    ($($(#[$doc:meta])* $kind:ident $name:literal { $($field:ident: $value:expr),* $(,)? })+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
        pub(crate) enum MarkKind {
            $($(#[$doc])* $kind),+
        }

        impl MarkKind {
            pub const ALL: &[Self] = &[$(Self::$kind),+];
        }

        const DESCRIPTORS: &[MarkDescriptor] = &[$(MarkDescriptor { name: $name, $($field: $value,)* ..PLAIN }),+];
    };
}

marks! {
    WhiteDot "white-dot" {
        form: MarkForm::Edge,
        rule: Rule::Steps(|first, second| first.abs_diff(second) == 1),
        technique: "dot",
        fpuzzles_key: Some("difference"),
    }
    BlackDot "black-dot" {
        form: MarkForm::Edge,
        rule: Rule::Steps(|first, second| first == 2 * second || second == 2 * first),
        technique: "dot",
        fpuzzles_key: Some("ratio"),
    }
    X "x" {
        form: MarkForm::Edge,
        rule: Rule::Steps(|first, second| first + second == 10),
        technique: "x-or-v",
        total: Total::Fixed(10),
        fpuzzles_key: Some("xv"),
    }
    V "v" {
        form: MarkForm::Edge,
        rule: Rule::Steps(|first, second| first + second == 5),
        technique: "x-or-v",
        total: Total::Fixed(5),
        fpuzzles_key: Some("xv"),
    }
    /// The cells are the one with the smaller digit, and then the one with the larger.
    Less "less" {
        form: MarkForm::Edge,
        rule: Rule::Steps(|first, second| first < second),
        technique: "sign",
    }
    Odd "odd" {
        form: MarkForm::Cells,
        rule: Rule::EachCell(DigitSet(0b1_0101_0101)),
        technique: "parity",
        fpuzzles_key: Some("odd"),
    }
    Even "even" {
        form: MarkForm::Cells,
        rule: Rule::EachCell(DigitSet(0b0_1010_1010)),
        technique: "parity",
        fpuzzles_key: Some("even"),
    }
    /// The cells start at the bulb.
    Thermo "thermo" {
        rule: Rule::Steps(|first, second| first < second),
        technique: "thermometer",
        is_short: true,
        fpuzzles_key: Some("thermometer"),
    }
    /// The cells are the ring, and then the shaft.
    Arrow "arrow" {
        rule: Rule::Whole(arrow::RULE),
        technique: "arrow",
        total: Total::FirstCell,
        rings: &[0],
        is_short: true,
        fpuzzles_key: Some("arrow"),
    }
    Renban "renban" {
        rule: Rule::Whole(distinct::RENBAN),
        technique: "renban",
        all_differ: true,
        is_short: true,
        may_return: true,
        fpuzzles_key: Some("renban"),
        link_line: Some(("#F067F0", 0.4)),
    }
    Whisper "whisper" {
        rule: Rule::Steps(|first, second| first.abs_diff(second) >= 5),
        technique: "whisper",
        may_return: true,
        fpuzzles_key: Some("whispers"),
        link_line: Some(("#67F067", 0.3)),
    }
    Sandwich "sandwich" {
        form: MarkForm::Outside(Reach::EitherEnd),
        rule: Rule::Whole(sandwich::RULE),
        technique: "sandwich",
        label: Label::Sum(sandwich::filling),
        fpuzzles_key: Some("sandwichsum"),
    }
    ExtraRegion "extra-region" {
        form: MarkForm::Cells,
        all_differ: true,
        is_short: true,
        fpuzzles_key: Some("extraregion"),
    }
    LittleKiller "little-killer" {
        form: MarkForm::Outside(Reach::Diagonal),
        rule: Rule::Whole(sums::STATED),
        technique: "little-killer",
        label: Label::Sum(|_| u32::MAX),
        total: Total::Stated,
        fpuzzles_key: Some("littlekillersum"),
    }
    Skyscrapers "skyscrapers" {
        form: MarkForm::Outside(Reach::WholeLine),
        rule: Rule::Whole(skyscrapers::RULE),
        technique: "skyline",
        label: Label::Count(skyscrapers::visible),
        fpuzzles_key: Some("skyscraper"),
    }
    XSum "x-sum" {
        form: MarkForm::Outside(Reach::WholeLine),
        rule: Rule::Whole(x_sum::RULE),
        technique: "x-sum",
        label: Label::Sum(x_sum::added),
        fpuzzles_key: Some("xsum"),
    }
    Frame "frame" {
        form: MarkForm::Outside(Reach::NearestBox),
        rule: Rule::Whole(sums::STATED),
        technique: "frame-sum",
        label: Label::Sum(|_| u32::MAX),
        total: Total::Stated,
    }
    Outside "outside" {
        form: MarkForm::Outside(Reach::NearestBox),
        rule: Rule::Whole(listed::RULE),
        technique: "outside-digit",
        label: Label::Digits(&[1, 2, 2, 2, 3]),
    }
    Quadruple "quadruple" {
        form: MarkForm::Corner,
        rule: Rule::Whole(listed::RULE),
        technique: "quadruple",
        label: Label::Digits(&[2, 3, 3, 4, 4]),
        fpuzzles_key: Some("quadruple"),
    }
    Between "between" {
        rule: Rule::Whole(between::RULE),
        technique: "between",
        rings: &[0, -1],
        fpuzzles_key: Some("betweenline"),
    }
    RegionSum "region-sum" {
        rule: Rule::Whole(sums::EQUAL_PIECES),
        technique: "region-sum",
        may_close: true,
        fpuzzles_key: Some("regionsumline"),
        link_line: Some(("#2ECBFF", 0.25)),
    }
    /// The cells are the ring's tens and ones, and then the shaft. f-puzzles lists it among the arrows.
    TwoDigitArrow "two-digit-arrow" {
        rule: Rule::Whole(sums::TWO_DIGIT_ARROW),
        technique: "arrow",
        rings: &[0, 1],
        fpuzzles_key: Some("arrow"),
    }
    Palindrome "palindrome" {
        rule: Rule::Whole(palindrome::RULE),
        technique: "palindrome",
        fpuzzles_key: Some("palindrome"),
    }
}

impl MarkKind {
    pub const fn descriptor(self) -> &'static MarkDescriptor {
        &DESCRIPTORS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// Looks a name up, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn form(self) -> MarkForm {
        self.descriptor().form
    }

    pub fn has_label(self) -> bool {
        self.descriptor().label.field().is_some()
    }

    /// Returns the rule, if it binds all the mark's cells at once.
    pub fn whole_rule(self) -> Option<&'static WholeRule> {
        if let Rule::Whole(rule) = &self.descriptor().rule { Some(rule) } else { None }
    }

    /// Returns whether digits of these values may follow each other in such a mark.
    pub fn fits(self, first: usize, second: usize) -> bool {
        if let Rule::Steps(fits) = self.descriptor().rule { fits(first, second) } else { true }
    }
}
