//! Builds a frame by stacking paragraphs and drawings from the top down.

use super::characters::runs_right_to_left;
use super::{Element, Extent, Fonts, Frame, Length, Pen, Point, TextStyle};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    /// Aligns to the left, except that a right-to-left paragraph is aligned to the right.
    Left,
    Centre,
}

/// A frame of fixed width that grows downward as things are added to it.
pub(crate) struct Column<'a> {
    fonts: &'a Fonts,
    align: Align,
    frame: Frame,
}

impl<'a> Column<'a> {
    /// The extra space between lines of running text, as a share of the type size.
    pub const LEADING: f32 = 0.18;

    pub fn new(fonts: &'a Fonts, width: Length, align: Align) -> Self {
        Self { fonts, align, frame: Frame::new(Extent::new(width, Length::ZERO)) }
    }

    pub fn width(&self) -> Length {
        self.frame.extent.width
    }

    pub fn align(&self) -> Align {
        self.align
    }

    pub fn height(&self) -> Length {
        self.frame.extent.height
    }

    pub fn gap(&mut self, height: Length) -> &mut Self {
        self.frame.extent.height += height;
        self
    }

    fn left_for(&self, width: Length) -> Length {
        match self.align {
            Align::Left => Length::ZERO,
            Align::Centre => (self.width() - width) / 2.0,
        }
    }

    /// Adds running text, with extra space between its lines.
    pub fn text(&mut self, text: &str, style: TextStyle) -> &mut Self {
        let lines = self.fonts.wrap(text, style, self.width());
        self.lines(&lines, style, style.size * Self::LEADING)
    }

    /// Adds a title, with lines of even length and no extra space between them. The type shrinks, down to
    /// `min_size`, if the title would take more than `max_lines`.
    pub fn title(&mut self, text: &str, style: TextStyle, min_size: Length, max_lines: usize) -> &mut Self {
        let style = self.fonts.shrink(text, style, min_size, self.width(), max_lines);
        let lines = self.even_lines(text, style);
        self.lines(&lines, style, Length::ZERO)
    }

    /// Wraps the text as narrowly as possible without adding a line, but to no less than half the column.
    fn even_lines(&self, text: &str, style: TextStyle) -> Vec<String> {
        let mut lines = self.fonts.wrap(text, style, self.width());
        if lines.len() == 1 {
            return lines;
        }
        let widest_word = self.fonts.widest_word(text, style);
        for twentieths in (10..20).rev() {
            let width = self.width() * (twentieths as f32 / 20.0);
            if width < widest_word {
                break;
            }
            let evener = self.fonts.wrap(text, style, width);
            if evener.len() != lines.len() {
                break;
            }
            lines = evener;
        }
        lines
    }

    fn lines(&mut self, lines: &[String], style: TextStyle, leading: Length) -> &mut Self {
        self.tag(Element::Paragraph, |column| {
            for (index, line) in lines.iter().enumerate() {
                column.gap(if index == 0 { Length::ZERO } else { leading });
                column.line(line, style);
            }
            column
        })
    }

    /// Tags all that `add` adds. Without that, each text and each title is a paragraph.
    pub fn tag(&mut self, element: Element, add: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let start = self.frame.items.len();
        self.frame.begin(element);
        add(self).frame.end_from(start);
        self
    }

    fn line(&mut self, text: &str, style: TextStyle) {
        // Stacked vowels reach further than any Latin letter, and get the room that they need.
        let (mut above, mut below) = (style.ascent(), style.height() - style.ascent());
        let width = self.fonts.lay_out(text, style, |word, _, _| {
            above = above.max(style.size * word.metrics.top);
            below = below.max(style.size * -word.metrics.bottom);
        });
        let left = match self.align {
            Align::Left if runs_right_to_left(text) => self.width() - width,
            _ => self.left_for(width),
        };
        self.frame.text(self.fonts.line(text, style, Point::new(left, self.height() + above)));
        self.gap(above + below);
    }

    pub fn rule(&mut self, length: Length, pen: Pen) -> &mut Self {
        let left = self.left_for(length);
        self.frame.rule([left, left + length], self.height() + pen.width / 2.0, pen);
        self.gap(pen.width)
    }

    pub fn frame(&mut self, frame: Frame) -> &mut Self {
        let corner = Point::new(self.left_for(frame.extent.width), self.height());
        let height = frame.extent.height;
        self.frame.place(corner, frame);
        self.gap(height)
    }

    pub fn finish(&mut self) -> Frame {
        std::mem::take(&mut self.frame)
    }
}
