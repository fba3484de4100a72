//! The formats in which output can be written.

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
}
