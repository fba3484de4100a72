//! Draws a book's pages as pictures, for a front end to show.

use std::fmt;

use crate::app::book::plan::Plan;
use crate::app::book::typeset::Book;
use crate::app::settings::Layer;
use crate::base::{Monitor, Result, Setting};
use crate::render::canvas::Frame;
use crate::render::export;
use crate::typeset::layout;

/// The size limit for a thumbnail. A larger picture belongs in an export.
const MAX_PIXELS_ACROSS: u32 = 2000;

/// A part of a book that can be shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The pages as they are read.
    Pages,
    /// The pages of answers, if they are a file of their own.
    Answers,
    /// Each side of each sheet as it is printed, if the book is to be folded or has its own bleed or crop marks.
    Sheets,
    /// The cover as it is cut, if the settings name one.
    Cover,
}

/// The pages of a [`Part`], each drawn only when it is asked for.
///
/// ```
/// use sudokubook::{Book, Part, Settings};
///
/// let book = Book::new(&Settings::new().set("template", "booklet")?, &())?;
/// let sheets = book.drawings(Part::Sheets, &())?;
/// assert_eq!(sheets.len(), book.pages() / 2);
/// assert!(sheets.svg(0).is_some_and(|svg| svg.contains(r#"width="297mm""#)));
/// assert!(book.drawings(Part::Cover, &())?.is_empty());
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub struct Drawings {
    plan: Plan,
    frames: Vec<Frame>,
}

impl Book {
    /// Returns one part of the book for showing. It is empty if the book has no such part.
    pub fn drawings(&self, part: Part, monitor: &dyn Monitor) -> Result<Drawings> {
        let frames = match part {
            Part::Pages => self.typeset.book.pages.clone(),
            Part::Answers => self.typeset.answers.iter().flat_map(|answers| answers.pages.clone()).collect(),
            Part::Sheets => {
                let spec = &self.plan().book.spec;
                let has_sheets = spec.folding.is_some() || spec.press.own_bleed.is_some();
                let sheets = has_sheets.then(|| self.printed(&self.typeset.book));
                sheets
                    .iter()
                    .flat_map(|it| (0..it.pages.len()).map(|side| it.page_with_bleed(side)))
                    .collect()
            }
            Part::Cover => self.cover(monitor)?.map(|cover| cover.pages).unwrap_or_default(),
        };
        Ok(Drawings::new(&self.puzzles.plan, frames))
    }

    /// Returns the front that this book's cover would have with this value of `cover-design`, as SVG that needs no
    /// font. The settings need not name a cover, and no page is laid out again.
    ///
    /// ```
    /// use sudokubook::{Book, Settings};
    ///
    /// let book = Book::new(&Settings::new().set("count", 4)?, &())?;
    /// assert_ne!(book.cover_thumbnail("collage")?, book.cover_thumbnail("auto")?);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn cover_thumbnail(&self, design: &str) -> Result<String> {
        let spec = &self.plan().book.spec;
        let mut asked = Layer::default();
        asked.set(Setting::CoverDesign, design, None)?;
        let design = asked.cover_design.flatten().filter(|_| spec.matter.cover_image.is_none());
        let front =
            layout::cover_front(spec, &self.puzzles.content, design.unwrap_or(spec.theme.cover.design))?;
        Ok(export::svg(&front, &spec.fonts, &spec.title))
    }
}

impl Drawings {
    pub(in crate::app::book) fn new(plan: &Plan, frames: Vec<Frame>) -> Self {
        Self { plan: plan.clone(), frames }
    }

    /// Returns the number of pages.
    pub fn len(&self) -> usize {
        self.frames.len()
    }

    /// Returns whether the book has no such part.
    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    /// Returns the width and height of each page, in millimetres.
    pub fn millimetres(&self) -> Option<[f32; 2]> {
        let extent = self.frames.first()?.extent;
        Some([extent.width.mm(), extent.height.mm()])
    }

    /// Returns a page, counted from 0, as SVG that needs no font.
    pub fn svg(&self, page: usize) -> Option<String> {
        let spec = &self.plan.0.book.spec;
        Some(export::svg(self.frames.get(page)?, &spec.fonts, &spec.title))
    }

    /// Returns a page as a small PNG whose longer side has this many pixels, up to 2,000.
    pub fn thumbnail(&self, page: usize, pixels: u32) -> Option<Vec<u8>> {
        let frame = self.frames.get(page)?;
        let longer_side = frame.extent.width.max(frame.extent.height);
        let dpi = pixels.min(MAX_PIXELS_ACROSS) as f32 / longer_side.inches();
        export::png(frame, &self.plan.0.book.spec.fonts, dpi, &()).ok()
    }
}

impl fmt::Debug for Drawings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Drawings").field("pages", &self.len()).finish_non_exhaustive()
    }
}
