//! Pages, and what a file says about them.

use super::{Color, Frame, Length};

/// The edge of the sheet that a two-sided printer turns it about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flip {
    Short,
    Long,
}

impl Flip {
    pub const ALL: [Self; 2] = [Self::Short, Self::Long];

    pub fn name(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Long => "long",
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Bookmark {
    pub title: String,
    /// Counted from 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

#[derive(Debug, Clone)]
pub(crate) struct Metadata {
    pub title: String,
    pub author: Option<String>,
    pub subject: Option<String>,
    pub language: String,
}

/// The colours that a file may have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ColorModel {
    /// Grey and sRGB.
    #[default]
    AsDrawn,
    Grey,
    /// Grey, and the four inks of a press.
    Cmyk,
}

impl ColorModel {
    pub fn printed(self, color: Color) -> Color {
        if self == Self::Grey { color.in_grey() } else { color }
    }
}

/// Pages of one extent, and what a PDF says about them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Document {
    pub pages: Vec<Frame>,
    /// Paper around each page that the print shop cuts off.
    pub bleed: Length,
    pub colors: ColorModel,
    /// Whether pictures lose their transparency.
    pub is_flat: bool,
    pub metadata: Option<Metadata>,
    pub bookmarks: Vec<Bookmark>,
    /// Whether the pages' links are kept.
    pub has_links: bool,
    pub duplex: Option<Flip>,
}
