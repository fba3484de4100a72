//! Describes a whole output document: its pages, bleed, colours, bookmarks and metadata.

use super::{Color, Extent, Frame, Length, Point, Rect};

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
    /// The page that it leads to, counted from 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

impl Bookmark {
    pub fn new(title: String, page: usize) -> Self {
        Self { title, page, children: Vec::new() }
    }
}

/// Paper around a page that the print shop cuts off.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Bleed {
    pub outside: Length,
    pub at_spine: Length,
}

impl Bleed {
    pub fn all_round(width: Length) -> Self {
        Self { outside: width, at_spine: width }
    }

    /// Returns a page's area with its bleed. `number` counts from 0, and page 0 is a right-hand page.
    pub fn around(self, page: Rect, number: usize) -> Rect {
        let all_round = page.inset(-self.outside);
        if number.is_multiple_of(2) {
            Rect { left: page.left - self.at_spine, ..all_round }
        } else {
            Rect { right: page.right + self.at_spine, ..all_round }
        }
    }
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
    /// Colours stay as they are, in grey and sRGB.
    #[default]
    AsDrawn,
    Grey,
    /// Colours are converted to the four inks of a press, and greys stay grey.
    Cmyk,
}

impl ColorModel {
    pub fn printed(self, color: Color) -> Color {
        if self == Self::Grey { color.in_grey() } else { color }
    }
}

/// Pages of one size, with everything else that a PDF says about them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Document {
    pub pages: Vec<Frame>,
    /// If there is a bleed, even one of zero width, each page records where it is to be trimmed.
    pub bleed: Option<Bleed>,
    /// The paper beyond the bleed, which holds the crop marks.
    pub slug: Length,
    /// If this is set, the file is written as PDF/X-1a and bears this date.
    pub pdf_x: Option<time::Date>,
    pub colors: ColorModel,
    /// Whether pictures lose their transparency.
    pub is_flat: bool,
    pub metadata: Option<Metadata>,
    pub bookmarks: Vec<Bookmark>,
    /// Whether the file is for screens too, and so keeps its links and its tags. With metadata, it is PDF/UA-1.
    pub is_tagged: bool,
    pub duplex: Option<Flip>,
}

impl Document {
    /// Returns the area of a page with its bleed, in the page's own coordinates. `page` counts from 0.
    pub fn bleed_box(&self, page: usize) -> Rect {
        self.bleed.unwrap_or_default().around(Rect::of(self.pages[page].extent), page)
    }

    /// Like [`Self::bleed_box`], but with the room for crop marks.
    pub fn sheet(&self, page: usize) -> Rect {
        self.bleed_box(page).inset(-self.slug)
    }

    /// Returns a page as a frame that includes its bleed and crop marks.
    pub fn page_with_bleed(&self, page: usize) -> Frame {
        let sheet = self.sheet(page);
        let mut frame = Frame::new(Extent::new(sheet.width(), sheet.height()));
        frame.place(Point::new(-sheet.left, -sheet.top), self.pages[page].clone());
        frame
    }
}
