//! What a font is used for.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum FontRole {
    Regular,
    Bold,
    Italic,
    /// Titles and headings.
    Title,
    /// The bold symbols in cells, and the sums of cages.
    Givens,
    /// The symbols of an answer that were not given, and pencil marks.
    Digits,
}

impl FontRole {
    pub const ALL: [Self; 6] =
        [Self::Regular, Self::Bold, Self::Italic, Self::Title, Self::Givens, Self::Digits];

    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::Title | Self::Givens)
    }
}
