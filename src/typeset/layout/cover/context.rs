//! Defines what all parts of a cover share: its design, colours and words, and the panels that they are drawn in.

use crate::puzzle::sudoku::Kind;
use crate::render::canvas::{Align, Color, Column, FontRole, Frame, Image, Length, Rect, TextStyle, inches};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::style::Style;
use crate::typeset::layout::titles::{SEPARATOR, levels_title};
use crate::typeset::spec::{BookSpec, CoverDesign, LARGE_PRINT, ink_on};

const GOLD: Color = Color::Rgb([0xe6, 0xc2, 0x72]);
const YELLOW: Color = Color::Rgb([0xff, 0xd2, 0x33]);
const MIDNIGHT: Color = Color::Rgb([0x16, 0x28, 0x48]);
/// The smallest difference in luma between the accent colour and the background.
const MIN_CONTRAST: f32 = 70.0;
/// The luma of a background that is derived from the user's art.
const ART_BACKGROUND_LUMA: f32 = 52.0;
const SATURATION_BOOST: f32 = 2.2;
/// A book with more kinds of puzzle than this gives their number instead of their names.
const MAX_KINDS_NAMED: usize = 6;

pub(super) struct CoverContext<'a> {
    pub style: Style<'a>,
    pub entries: &'a [Entry],
    pub design: CoverDesign,
    pub background: Color,
    pub ink: Color,
    /// The colour of the badge and the ornaments.
    pub accent: Color,
}

impl<'a> CoverContext<'a> {
    pub fn new(spec: &'a BookSpec, entries: &'a [Entry], pages: usize) -> Self {
        let design = spec.theme.cover.design;
        let from_art = spec.matter.cover_image.as_deref().map(deep_tone_of);
        let background = spec.cover_color.or(from_art).unwrap_or(spec.theme.cover.color);
        let ink = ink_on(background);
        let wanted = if design == CoverDesign::Frame { GOLD } else { YELLOW };
        let accent = match (wanted.luma() - background.luma() >= MIN_CONTRAST, ink == Color::WHITE) {
            (true, _) => wanted,
            (false, true) => Color::WHITE,
            (false, false) => MIDNIGHT,
        };
        Self { style: Style::new(spec, pages), entries, design, background, ink, accent }
    }

    /// Returns a lighter tone of the background, for patterns that text can still be read on.
    pub fn tone(&self, share: f32) -> Color {
        self.background.mixed(Color::WHITE, if self.ink == Color::WHITE { share } else { share * 3.0 })
    }

    pub fn align(&self) -> Align {
        if self.design == CoverDesign::Discs { Align::Left } else { Align::Centre }
    }

    /// Returns a text style in the cover's ink, never under the minimum type size.
    pub fn text_style(&self, role: FontRole, size: Length) -> TextStyle {
        TextStyle::new(role, size.max(self.style.min_type())).colored(self.ink)
    }

    /// Sets text on at most so many lines, shrinking it by up to a third for that. Empty text gives an empty frame.
    pub fn words(&self, text: &str, style: TextStyle, width: Length, lines: usize) -> Frame {
        let mut column = Column::new(self.style.fonts, width, self.align());
        if !text.is_empty() {
            column.title(text, style, (style.size / 1.5).max(self.style.min_type()), lines);
        }
        column.finish()
    }

    /// Returns the user's subtitle, or else the number of puzzles and their levels, without what the badge says.
    pub fn subtitle(&self) -> String {
        if let Some(own) = &self.style.spec.subtitle {
            return own.clone();
        }
        let count = Some(self.count()).filter(|count| *count != self.badge());
        Vec::from_iter(count.into_iter().chain(levels_title(self.style.lang, self.entries))).join(SEPARATOR)
    }

    pub fn badge(&self) -> String {
        let spec = self.style.spec;
        match &spec.badge {
            Some(own) => own.clone(),
            None if spec.min_type >= LARGE_PRINT => spec.lang.word("book.large-print").into(),
            None => self.count(),
        }
    }

    fn count(&self) -> String {
        self.style.lang.count("book.puzzles", self.entries.len())
    }

    /// Returns the first puzzle of each kind in the book.
    pub fn one_of_each_kind(&self) -> Vec<&'a Entry> {
        let mut firsts: Vec<&Entry> = Vec::new();
        for entry in self.entries {
            if firsts.iter().all(|first| first.puzzle.kind() != entry.puzzle.kind()) {
                firsts.push(entry);
            }
        }
        firsts
    }

    /// Names the kinds of puzzle in the book. The result is empty for a book of classic sudoku.
    pub fn kinds(&self) -> String {
        let lang = self.style.lang;
        let kinds: Vec<Kind> = self.one_of_each_kind().iter().map(|entry| entry.puzzle.kind()).collect();
        if kinds == [Kind::CLASSIC] {
            String::new()
        } else if kinds.len() > MAX_KINDS_NAMED {
            lang.count("book.kinds", kinds.len())
        } else {
            // No-break spaces let a line end between two names, but never within one.
            Vec::from_iter(kinds.iter().map(|&kind| lang.kind_name(kind).replace(' ', "\u{a0}")))
                .join("\u{a0}· ")
        }
    }
}

/// Returns the picture's mean colour, made dark enough for white type.
fn deep_tone_of(image: &Image) -> Color {
    let pixels = image.preview().clone().flattened(Color::WHITE);
    let longer_side = pixels.width.max(pixels.height);
    let [red, green, blue, _] = pixels.reduced(longer_side).rgba().next().unwrap_or_default();
    // A mean is always greyer than the picture looks, so its saturation is raised.
    let grey = Color::Rgb([red, green, blue]).in_grey();
    let mean = grey.mixed(Color::Rgb([red, green, blue]), SATURATION_BOOST);
    mean.mixed(Color::BLACK, (1.0 - ART_BACKGROUND_LUMA / mean.luma().max(1.0)).max(0.0))
}

/// The distance between the words and any cut or fold.
const SAFETY: Length = inches(0.55);
/// That distance on a small cover, in multiples of [`Panel::unit`].
const SMALL_SAFETY: f32 = 9.5;
const MIN_SAFETY: Length = inches(0.3);
/// On a wide, low cover, the unit is derived from this share of the height.
const HEIGHT_SHARE: f32 = 0.68;

/// The area of the front or the back, measured from its own top left corner.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    /// What shows flat on the closed book, without the bleed and without a hinge or a coil.
    pub visible: Rect,
    /// The area with the bleed and the hinge, up to the fold.
    pub outer: Rect,
}

impl Panel {
    /// Returns a hundredth of the visible width. The designs are measured in this unit, so that they suit any size.
    pub fn unit(&self) -> Length {
        self.visible.width().min(self.visible.height() * HEIGHT_SHARE) / 100.0
    }

    /// Returns the area in which words may stand.
    pub fn safe(&self) -> Rect {
        let usual = SAFETY.min(self.unit() * SMALL_SAFETY).max(self.unit() * (SMALL_SAFETY - 1.0));
        self.visible.inset(usual.max(MIN_SAFETY))
    }
}
