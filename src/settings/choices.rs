//! The values of keys that choose among a few words.

use super::Command;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answers {
    Back,
    None,
    Separate,
    /// Small, with the puzzle that follows.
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// Easiest first, following the plan of clues.
    Climb,
    AsFound,
}

impl Order {
    pub const ALL: [Self; 2] = [Self::Climb, Self::AsFound];

    pub fn name(self) -> &'static str {
        ["climb", "as-found"][self as usize]
    }
}

/// Which days have a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Every {
    Day,
    /// Monday to Friday.
    Weekday,
    Week,
}

impl Every {
    pub const ALL: [Self; 3] = [Self::Day, Self::Weekday, Self::Week];

    pub fn name(self) -> &'static str {
        ["day", "weekday", "week"][self as usize]
    }
}

/// A step within the easiest level, which is the only one that a 4x4 has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EasyStep {
    /// About one empty cell a row.
    First,
    /// About two, and still the last cell of a house solves it.
    Second,
    /// It needs a look along the rows and columns.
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
    /// Wherever a new kind of puzzle begins.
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Line,
    Grid,
    Csv,
    Json,
    Table,
    /// A SudokuPad link.
    Fpuzzles,
    Svg,
    Png,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 9] = [
        Self::Line,
        Self::Grid,
        Self::Csv,
        Self::Json,
        Self::Table,
        Self::Fpuzzles,
        Self::Svg,
        Self::Png,
        Self::Pdf,
    ];

    pub fn name(self) -> &'static str {
        ["line", "grid", "csv", "json", "table", "fpuzzles", "svg", "png", "pdf"][self as usize]
    }

    /// Those that a command writes, its default first.
    pub fn of(command: Command) -> &'static [Self] {
        match command {
            Command::Make => &[Self::Pdf],
            Command::Generate => &[Self::Line, Self::Grid, Self::Csv, Self::Json, Self::Fpuzzles],
            Command::Export => &[Self::Svg, Self::Png, Self::Pdf],
            Command::Solve => &[Self::Line],
            Command::Rate => &[Self::Table, Self::Csv, Self::Json, Self::Fpuzzles],
        }
    }
}
