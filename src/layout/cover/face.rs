//! What all parts of a cover share: its design, its colours and its words.

use crate::canvas::{Align, Color, Column, FontRole, Frame, Image, Length, TextStyle};
use crate::layout::content::Entry;
use crate::layout::style::Style;
use crate::layout::titles::{SEPARATOR, levels_title};
use crate::settings::CoverDesign;
use crate::spec::{BookSpec, LARGE_PRINT, ink_on};
use crate::sudoku::Kind;

const GOLD: Color = Color::Rgb([0xe6, 0xc2, 0x72]);
const YELLOW: Color = Color::Rgb([0xff, 0xd2, 0x33]);
const MIDNIGHT: Color = Color::Rgb([0x16, 0x28, 0x48]);
/// Between the lumas of an accent and its ground.
const LEAST_CONTRAST: f32 = 70.0;
/// The luma of a ground that is taken from the user's art.
const GROUND_UNDER_ART: f32 = 52.0;
const MORE_COLOR: f32 = 2.2;
/// More kinds than this are counted, not named.
const MOST_KINDS_NAMED: usize = 6;

pub(super) struct Face<'a> {
    pub style: Style<'a>,
    pub entries: &'a [Entry],
    pub design: CoverDesign,
    pub ground: Color,
    pub ink: Color,
    /// For the badge and the ornaments.
    pub accent: Color,
}

impl<'a> Face<'a> {
    pub fn new(spec: &'a BookSpec, entries: &'a [Entry], pages: usize) -> Self {
        let design = spec.theme.cover.design;
        let from_art = spec.matter.cover_image.as_deref().map(deep_tone_of);
        let ground = spec.cover_color.or(from_art).unwrap_or(spec.theme.cover.color);
        let ink = ink_on(ground);
        let wanted = if design == CoverDesign::Frame { GOLD } else { YELLOW };
        let accent = match (wanted.luma() - ground.luma() >= LEAST_CONTRAST, ink == Color::WHITE) {
            (true, _) => wanted,
            (false, true) => Color::WHITE,
            (false, false) => MIDNIGHT,
        };
        Self { style: Style::new(spec, pages), entries, design, ground, ink, accent }
    }

    /// The ground with a share of the ink in it, for patterns that words can stand on.
    pub fn tone(&self, share: f32) -> Color {
        self.ground.mixed(Color::WHITE, if self.ink == Color::WHITE { share } else { share * 3.0 })
    }

    pub fn align(&self) -> Align {
        if self.design == CoverDesign::Discs { Align::Left } else { Align::Centre }
    }

    /// Never under the least size.
    pub fn type_of(&self, role: FontRole, size: Length) -> TextStyle {
        TextStyle::new(role, size.max(self.style.least_type())).colored(self.ink)
    }

    /// On so many lines, shrunk by a third at the most for that. Empty words give an empty frame.
    pub fn words(&self, text: &str, style: TextStyle, width: Length, lines: usize) -> Frame {
        let mut column = Column::new(self.style.fonts, width, self.align());
        if !text.is_empty() {
            column.title(text, style, (style.size / 1.5).max(self.style.least_type()), lines);
        }
        column.finish()
    }

    /// The user's, or else what the badge leaves unsaid of the count and the levels.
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
            None if spec.least_type >= LARGE_PRINT => spec.lang.word("book.large-print").into(),
            None => self.count(),
        }
    }

    fn count(&self) -> String {
        self.style.lang.count("book.puzzles", self.entries.len())
    }

    /// The first puzzle of each kind that is inside.
    pub fn one_of_each_kind(&self) -> Vec<&'a Entry> {
        let mut firsts: Vec<&Entry> = Vec::new();
        for entry in self.entries {
            if firsts.iter().all(|first| first.puzzle.kind() != entry.puzzle.kind()) {
                firsts.push(entry);
            }
        }
        firsts
    }

    /// Empty for a book of ordinary sudoku.
    pub fn kinds(&self) -> String {
        let lang = self.style.lang;
        let kinds: Vec<Kind> = self.one_of_each_kind().iter().map(|entry| entry.puzzle.kind()).collect();
        if kinds == [Kind::CLASSIC] {
            String::new()
        } else if kinds.len() > MOST_KINDS_NAMED {
            lang.count("book.kinds", kinds.len())
        } else {
            // A line ends between two names, and never within one.
            Vec::from_iter(kinds.iter().map(|&kind| lang.kind_name(kind).replace(' ', "\u{a0}")))
                .join("\u{a0}· ")
        }
    }
}

/// The picture's mean colour, dark enough for white type.
fn deep_tone_of(image: &Image) -> Color {
    let pixels = image.preview().clone().flattened(Color::WHITE);
    let longer_side = pixels.width.max(pixels.height);
    let [red, green, blue, _] = pixels.reduced(longer_side).rgba().next().unwrap_or_default();
    // A mean is always greyer than the picture looks.
    let grey = Color::Rgb([red, green, blue]).in_grey();
    let mean = grey.mixed(Color::Rgb([red, green, blue]), MORE_COLOR);
    mean.mixed(Color::BLACK, (1.0 - GROUND_UNDER_ART / mean.luma().max(1.0)).max(0.0))
}
