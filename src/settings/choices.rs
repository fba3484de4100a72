//! The values of keys that choose among a few words.

use super::Command;
use crate::formats::Format;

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

impl Format {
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
