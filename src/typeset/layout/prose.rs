//! Sets the user's Markdown in the theme's type, as pieces that `pages/own.rs` distributes over pages.

use std::sync::Arc;

use super::headings::{add_divider, heading_block};
use super::style::Style;
use crate::render::canvas::{
    Align, Column, Extent, Frame, Image, Length, MixedText, PlacedImage, Point, Rect, TextStyle, inches,
};
use crate::typeset::prose::{Block, Content, Span, plain_text};

/// The type size in ems. Pages of continuous text need a little more than captions and rules do.
const TEXT_SIZE: f32 = 1.12;
// These lengths are multiples of that type size.
const MAX_LINE_LENGTH: f32 = 36.0;
const LEADING: f32 = 0.22;
const GAP_BETWEEN_PARAGRAPHS: f32 = 0.85;
const GAP_BETWEEN_ITEMS: f32 = 0.4;
const GAP_AROUND_PICTURES: f32 = 1.3;
const GAP_ABOVE_HEADING: f32 = 1.5;
const INDENT: f32 = 1.7;
const SUBHEADING: f32 = 1.3;
/// The largest indent, as a share of the column. On a narrow page the indents shrink, to leave room for the text.
const MAX_INDENT: f32 = 0.1;
/// A picture is never enlarged to fewer pixels an inch than this, unless the user gives its width.
const PIXELS_AN_INCH: f32 = 300.0;
// These heights are shares of the page's height.
const USUAL_PICTURE_HEIGHT: f32 = 0.42;
const MAX_PICTURE_HEIGHT: f32 = 0.9;

/// A line or a picture, which is never split between pages. It is as wide as the type area.
pub(super) struct Piece {
    pub frame: Frame,
    /// The gap above the piece, which is dropped at the top of a page.
    pub gap_above: Length,
    pub stays_with_next: bool,
}

struct BlockSetter<'a> {
    style: &'a Style<'a>,
    text: TextStyle,
    /// The column's left edge within the type area.
    left: Length,
    width: Length,
}

/// Sets one block as pieces. A page break gives none.
pub(super) fn pieces(style: &Style, block: &Block, before: Option<&Block>) -> Vec<Piece> {
    let text = TextStyle::regular(style.size(TEXT_SIZE));
    let column = style.width().min(text.size * MAX_LINE_LENGTH);
    let indent = (text.size * INDENT).min(column * MAX_INDENT) * block.depth as f32;
    let is_centred = block.is_centred || style.spec.theme.ornaments.heading_align == Align::Centre;
    let left = if is_centred { (style.width() - column) / 2.0 } else { Length::ZERO };
    let setter = BlockSetter { style, text, left: left + indent, width: column - indent };
    let align = if block.is_centred { Align::Centre } else { Align::Left };
    let (mut pieces, gap) = match &block.content {
        Content::PageBreak => return Vec::new(),
        Content::Heading { level: 1, spans, .. } => {
            let frame = heading_block(style, &plain_text(spans), None);
            return vec![Piece { frame, gap_above: Length::ZERO, stays_with_next: true }];
        }
        Content::Heading { level, spans, .. } => (setter.subheading(*level, spans, align), GAP_ABOVE_HEADING),
        Content::Paragraph(spans) => (setter.paragraph(spans, text, align), gap_above(block, before)),
        Content::Picture { image, width } => (vec![setter.picture(image, *width)], GAP_AROUND_PICTURES),
        Content::Divider => (vec![setter.divider()], GAP_AROUND_PICTURES),
    };
    if let Some(first) = pieces.first_mut() {
        first.gap_above = text.size * gap;
        if let Some(marker) = &block.marker {
            setter.draw_marker(&mut first.frame, marker);
        }
    }
    pieces
}

fn gap_above(paragraph: &Block, before: Option<&Block>) -> f32 {
    match before {
        Some(Block { content: Content::Heading { .. }, .. }) => GAP_BETWEEN_ITEMS,
        Some(Block { content: Content::Picture { .. } | Content::Divider, .. }) => GAP_AROUND_PICTURES,
        Some(before) if before.depth > 0 && paragraph.marker.is_some() => GAP_BETWEEN_ITEMS,
        _ => GAP_BETWEEN_PARAGRAPHS,
    }
}

impl BlockSetter<'_> {
    fn piece(&self, frame: Frame) -> Piece {
        let mut wide = Frame::new(Extent::new(self.style.width(), frame.extent.height));
        wide.place(Point::new(self.left, Length::ZERO), frame);
        Piece { frame: wide, gap_above: self.text.size * LEADING, stays_with_next: false }
    }

    /// Sets a paragraph so that none of its lines stands alone at the foot or the head of a page.
    fn paragraph(&self, spans: &[Span], usual: TextStyle, align: Align) -> Vec<Piece> {
        let mut text = MixedText::new(self.style.fonts);
        for span in spans {
            let weighted =
                if span.is_bold && !usual.role.is_bold() { TextStyle::bold(usual.size) } else { usual };
            text.push(
                &span.text,
                if span.is_italic { self.style.fonts.emphasised(weighted) } else { weighted },
            );
        }
        let lines = text.lines(self.width, align, usual);
        let count = lines.len();
        let piece = |(number, line)| Piece {
            stays_with_next: count > 1 && (number == 0 || number == count - 2),
            ..self.piece(line)
        };
        lines.into_iter().enumerate().map(piece).collect()
    }

    fn subheading(&self, level: usize, spans: &[Span], align: Align) -> Vec<Piece> {
        let size = self.text.size;
        let style = if level == 2 { self.style.title(size * SUBHEADING) } else { TextStyle::bold(size) };
        let lines = self.paragraph(spans, style, align).into_iter();
        lines.map(|line| Piece { stays_with_next: true, ..line }).collect()
    }

    fn picture(&self, image: &Arc<Image>, share: Option<f32>) -> Piece {
        let page = self.style.area_under_head(0).height();
        let sharp = image.size().map_or(self.width, |[pixels, _]| inches(pixels as f32 / PIXELS_AN_INCH));
        let room = match share {
            Some(share) => Extent::new(self.width * share, page * MAX_PICTURE_HEIGHT),
            None => Extent::new(self.width.min(sharp), page * USUAL_PICTURE_HEIGHT),
        };
        let mut frame = Frame::new(Extent::new(self.width, image.fitted(room).height));
        frame.image(PlacedImage::within(image, Rect::of(frame.extent)));
        self.piece(frame)
    }

    fn divider(&self) -> Piece {
        let mut column = Column::new(self.style.fonts, self.width, Align::Centre);
        self.piece(add_divider(self.style, &mut column, self.width).finish())
    }

    /// Draws a list item's marker in the indent. A number that is too long for it reaches out to the left, as far
    /// as the type area goes.
    fn draw_marker(&self, first_line: &mut Frame, marker: &str) {
        let left = self.left - self.text.size * GAP_BETWEEN_ITEMS - self.style.fonts.width(marker, self.text);
        let start = Point::new(left.max(Length::ZERO), self.text.ascent());
        first_line.text(self.style.fonts.line(marker, self.text, start));
    }
}
