//! Lists the themes that come with the program.

use crate::app::settings::values;
use crate::base::{Result, message};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BuiltInTheme {
    Plain,
    Elegant,
    Modern,
    Playful,
    Clear,
}

impl BuiltInTheme {
    pub const ALL: [Self; 5] = [Self::Elegant, Self::Modern, Self::Playful, Self::Clear, Self::Plain];

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Elegant => "elegant",
            Self::Modern => "modern",
            Self::Playful => "playful",
            Self::Clear => "clear",
        }
    }

    pub(super) fn toml(self) -> &'static str {
        match self {
            Self::Plain => include_str!("../../../../themes/plain.toml"),
            Self::Elegant => include_str!("../../../../themes/elegant.toml"),
            Self::Modern => include_str!("../../../../themes/modern.toml"),
            Self::Playful => include_str!("../../../../themes/playful.toml"),
            Self::Clear => include_str!("../../../../themes/clear.toml"),
        }
    }

    pub(super) fn named(name: &str) -> Result<Self> {
        values::one_of(name, &Self::ALL, Self::name)
    }
}

/// Returns each built-in theme's name, with a line that says how it looks.
pub fn themes() -> impl Iterator<Item = (&'static str, &'static str)> {
    let first_line = |theme: BuiltInTheme| theme.toml().lines().next().unwrap_or_default();
    BuiltInTheme::ALL.into_iter().map(move |theme| (theme.name(), first_line(theme).trim_start_matches("# ")))
}

/// Returns a built-in theme's TOML, from which a user can start their own.
pub fn theme(name: &str) -> Result<&'static str> {
    BuiltInTheme::named(name).map(BuiltInTheme::toml).map_err(|error| error.at(message!("theme.place")))
}
