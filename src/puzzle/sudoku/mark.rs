//! Defines the marks that are drawn on a grid besides its regions and cages: dots, signs, lines, and sums at
//! its edge.

use super::{Cell, CellSet};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum MarkKind {
    WhiteDot,
    BlackDot,
    X,
    V,
    /// The cells are the one with the smaller digit, and then the one with the larger.
    Less,
    Odd,
    Even,
    /// The cells start at the bulb.
    Thermo,
    /// The cells are the circle, and then the shaft.
    Arrow,
    Renban,
    Whisper,
    Sandwich,
    ExtraRegion,
}

/// The way that a mark's cells are arranged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkForm {
    /// Two neighbours, with the mark on their edge.
    Edge,
    /// Any cells, each marked by itself.
    Cells,
    /// Each cell touches the one before, at an edge or a corner.
    Line,
    /// A whole row from the left, or a whole column from the top.
    Outside,
}

impl MarkKind {
    pub const ALL: [Self; 13] = {
        use MarkKind::*;
        [WhiteDot, BlackDot, X, V, Less, Odd, Even, Thermo, Arrow, Renban, Whisper, Sandwich, ExtraRegion]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::WhiteDot => "white-dot",
            Self::BlackDot => "black-dot",
            Self::X => "x",
            Self::V => "v",
            Self::Less => "less",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Renban => "renban",
            Self::Whisper => "whisper",
            Self::Sandwich => "sandwich",
            Self::ExtraRegion => "extra-region",
        }
    }

    pub fn form(self) -> MarkForm {
        match self {
            Self::WhiteDot | Self::BlackDot | Self::X | Self::V | Self::Less => MarkForm::Edge,
            Self::Odd | Self::Even | Self::ExtraRegion => MarkForm::Cells,
            Self::Thermo | Self::Arrow | Self::Renban | Self::Whisper => MarkForm::Line,
            Self::Sandwich => MarkForm::Outside,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mark {
    pub kind: MarkKind,
    pub cells: Vec<Cell>,
    /// A sandwich's sum. No other mark has one.
    pub sum: Option<usize>,
}

impl Mark {
    pub fn new(kind: MarkKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), sum: None }
    }

    pub fn sandwich(line: impl IntoIterator<Item = Cell>, sum: usize) -> Self {
        Self { sum: Some(sum), ..Self::new(MarkKind::Sandwich, line) }
    }

    pub fn set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }
}
