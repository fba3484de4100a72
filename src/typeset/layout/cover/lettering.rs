//! Sets each part of the front's words, for the designs to arrange.

use super::context::CoverContext;
use super::palette::Palette;
use super::wording::FrontWords;
use crate::render::canvas::{Align, Color, Column, FontRole, Frame, Length, TextStyle};
use crate::typeset::layout::featured::lists_of;
use crate::typeset::layout::titles::SEPARATOR;

// These sizes are in units.
const VOLUME_TYPE: f32 = 3.9;
const SUBTITLE_TYPE: f32 = 5.6;
const KINDS_TYPE: f32 = 4.2;
const AUTHOR_TYPE: f32 = 4.8;
const GAP: f32 = 3.0;

/// A column of the front: its words, width, alignment and colours, and how large its type is.
#[derive(Clone, Copy)]
pub(super) struct Lettering<'a> {
    pub cover: &'a CoverContext<'a>,
    pub words: &'a FrontWords,
    pub palette: Palette,
    /// The panel's unit, made smaller if the words do not fit otherwise.
    pub unit: Length,
    pub width: Length,
    pub align: Align,
}

impl<'a> Lettering<'a> {
    pub fn new(cover: &'a CoverContext<'a>, unit: Length, width: Length, align: Align) -> Self {
        Self { cover, words: &cover.words, palette: cover.palette, unit, width, align }
    }

    /// Returns the lettering for words that stand on another colour.
    pub fn on(self, ground: Color) -> Self {
        Self { palette: self.palette.on(ground), ..self }
    }

    /// Returns a style in the ink, of so many units but never under the minimum type size.
    pub fn style(self, role: FontRole, units: f32) -> TextStyle {
        TextStyle::new(role, (self.unit * units).max(self.cover.style.min_type())).colored(self.palette.ink)
    }

    /// Sets text on at most so many lines, shrinking it by up to a third for that. Empty text gives an empty frame.
    pub fn text(self, text: &str, style: TextStyle, lines: usize) -> Frame {
        let mut column = Column::new(self.cover.style.fonts, self.width, self.align);
        if !text.is_empty() {
            column.title(text, style, (style.size / 1.5).max(self.cover.style.min_type()), lines);
        }
        column.finish()
    }

    pub fn subtitle(self) -> Frame {
        self.text(&self.words.subtitle, self.style(FontRole::Italic, SUBTITLE_TYPE), 2)
    }

    pub fn volume(self) -> Frame {
        self.capitals(&self.words.volume, VOLUME_TYPE)
    }

    /// Sets a few words in spaced capitals, in the accent.
    pub fn capitals(self, text: &str, units: f32) -> Frame {
        let style = self.style(FontRole::Bold, units).spaced().colored(self.palette.highlight());
        self.text(&text.to_uppercase(), style, 1)
    }

    pub fn author(self) -> Frame {
        self.text(&self.words.author, self.style(FontRole::Bold, AUTHOR_TYPE), 1)
    }

    /// Names as many of the kinds as one or two lines hold. A line ends between two names, and never with a dot.
    pub fn kinds(self, lines: usize) -> Frame {
        let (fonts, lang) = (self.cover.style.fonts, self.cover.style.lang);
        let style = self.style(FontRole::Bold, KINDS_TYPE).colored(self.palette.highlight());
        if let ([kind], [_]) = (&self.words.kinds[..], &self.cover.kinds[..]) {
            return self.text(&lang.kind_name(*kind), style, lines);
        }
        let width_of = |lines: &Vec<String>| {
            lines.iter().map(|line| fonts.width(line, style)).fold(Length::ZERO, Length::max)
        };
        let set = |names: Vec<String>| {
            let whole = vec![names.join(SEPARATOR)];
            let halves =
                (1..names.len()).map(|at| vec![names[..at].join(SEPARATOR), names[at..].join(SEPARATOR)]);
            let evenest = halves.min_by(|a, b| width_of(a).pt().total_cmp(&width_of(b).pt()));
            [whole]
                .into_iter()
                .chain(evenest.filter(|_| lines > 1))
                .find(|lines| width_of(lines) <= self.width)
        };
        let text = match lists_of(lang, &self.words.kinds).find_map(set) {
            Some(lines) => lines.join("\n"),
            None if self.words.kinds.is_empty() => String::new(),
            None => lang.count("book.kinds", self.cover.kinds.len()),
        };
        self.text(&text, style, lines)
    }

    /// Sets the kinds above the author, as most designs have them at the foot.
    pub fn foot(self) -> Frame {
        Self { unit: self.unit * 0.7, ..self }.stack([self.kinds(2), self.author()])
    }

    /// Stacks the parts that are not empty, with a gap between them.
    pub fn stack(self, parts: impl IntoIterator<Item = Frame>) -> Frame {
        let mut column = Column::new(self.cover.style.fonts, self.width, self.align);
        for (index, part) in parts.into_iter().filter(|part| !part.is_empty()).enumerate() {
            column.gap(if index == 0 { Length::ZERO } else { self.unit * GAP }).frame(part);
        }
        column.finish()
    }
}
