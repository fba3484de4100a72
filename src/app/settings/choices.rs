//! Holds the choices that only the resolver needs, and says which formats each command offers.

use super::Command;
use crate::formats::puzzle_files::Format;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// The easiest puzzles come first, following the plan of clues.
    Climb,
    AsFound,
}

impl Order {
    pub const ALL: [Self; 2] = [Self::Climb, Self::AsFound];

    pub fn name(self) -> &'static str {
        ["climb", "as-found"][self as usize]
    }
}

/// The days that have a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Every {
    Day,
    /// Each day from Monday to Friday has one.
    Weekday,
    Week,
}

impl Every {
    pub const ALL: [Self; 3] = [Self::Day, Self::Weekday, Self::Week];

    pub fn name(self) -> &'static str {
        ["day", "weekday", "week"][self as usize]
    }
}

impl Format {
    /// Returns the formats that a command can write, with its default first.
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
