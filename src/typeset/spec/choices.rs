//! Defines the choices about a book that are made among a few words.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answers {
    Back,
    None,
    Separate,
    /// Each answer is printed small, beside the next puzzle.
    Next,
}

impl Answers {
    pub const ALL: [Self; 4] = [Self::Back, Self::None, Self::Separate, Self::Next];

    pub fn are_in_the_book(self) -> bool {
        matches!(self, Self::Back | Self::Next)
    }

    pub fn name(self) -> &'static str {
        ["back", "none", "separate", "next"][self as usize]
    }
}

/// A step within the easiest level, which is the only one that a 4x4 has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EasyStep {
    /// Each row has about one empty cell.
    First,
    /// Each row has about two empty cells, and filling the last cell of a house still solves the puzzle.
    Second,
    /// The puzzle needs scanning along rows and columns.
    Third,
}

impl EasyStep {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub fn name(self) -> &'static str {
        ["1", "2", "3"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RulesShown {
    /// The rules are printed wherever a new kind of puzzle begins.
    Auto,
    EveryPage,
    Never,
}

impl RulesShown {
    pub const ALL: [Self; 3] = [Self::Auto, Self::EveryPage, Self::Never];

    pub fn name(self) -> &'static str {
        ["auto", "every-page", "never"][self as usize]
    }
}

/// Whether a section starts a page, or follows the one before it on the same page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NewPage {
    /// A section starts a page if it is long enough to deserve one.
    Auto,
    Always,
    /// A section follows on wherever its puzzles fit.
    Never,
}

impl NewPage {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Always, Self::Never];

    pub fn name(self) -> &'static str {
        ["auto", "always", "never"][self as usize]
    }
}
