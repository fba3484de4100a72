//! Sets the user's Markdown in the theme's type, as pieces that `pages/own.rs` distributes over pages.

use super::spoken;
use std::sync::Arc;

use super::headings::{Rank, add_divider, heading_block};
use super::style::Style;
use crate::render::canvas::{
    Align, Column, Element, Extent, Frame, GlyphRun, Image, Length, MixedText, PlacedImage, Point, Rect,
    TextStyle, inches,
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

/// A list or a quotation that later blocks may belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Container {
    List { is_numbered: bool },
    Quotation,
}

impl Container {
    /// Returns how many elements stay open for it: a list also has its latest item open, and the item's body.
    fn elements(self) -> usize {
        if self == Self::Quotation { 1 } else { 3 }
    }
}

/// Sets blocks as pieces, and tags the lists and quotations that they form.
pub(super) fn all_pieces(style: &Style, blocks: &[Block]) -> Vec<Piece> {
    let mut all: Vec<Piece> = Vec::new();
    let mut open: Vec<Container> = Vec::new();
    let end = |all: &mut [Piece], elements: usize| {
        all.last_mut().into_iter().for_each(|last| (0..elements).for_each(|_| last.frame.end()))
    };
    for (index, block) in blocks.iter().enumerate() {
        let (mut pieces, marker) = pieces(style, block, blocks[..index].last());
        let Some(first) = pieces.first_mut() else { continue };
        let list = block.marker.as_ref().map(|marker| Container::List { is_numbered: marker.ends_with('.') });
        let innermost = list.or(block.is_quotation.then_some(Container::Quotation));
        let differs = |open: &[Container]| match innermost {
            Some(innermost) => open.last() != Some(&innermost),
            None => open.last() == Some(&Container::Quotation),
        };
        while (open.len() > block.depth || open.len() == block.depth && differs(&open))
            && let Some(container) = open.pop()
        {
            end(&mut all, container.elements());
        }
        if list.is_some() && open.len() == block.depth {
            end(&mut all, 2);
        }
        first.frame.prepend(|frame| {
            while open.len() < block.depth {
                // An item that begins with another list or a quotation has no block of its own to open it.
                let container =
                    list.filter(|_| open.len() + 1 == block.depth).unwrap_or(Container::Quotation);
                frame.begin(match container {
                    Container::List { is_numbered } => Element::List { is_numbered },
                    Container::Quotation => Element::Quotation,
                });
                open.push(container);
            }
            if let Some(marker) = marker {
                frame.begin(Element::ListItem);
                frame.tag(Element::Label, |frame| frame.text(marker));
                frame.begin(Element::ListBody);
            }
        });
        all.extend(pieces);
    }
    end(&mut all, open.into_iter().map(Container::elements).sum());
    all
}

/// Sets one block as pieces, of which a page break has none. Also returns the marker for the first piece.
fn pieces(style: &Style, block: &Block, before: Option<&Block>) -> (Vec<Piece>, Option<GlyphRun>) {
    let text = TextStyle::regular(style.size(TEXT_SIZE));
    let column = style.width().min(text.size * MAX_LINE_LENGTH);
    let indent = (text.size * INDENT).min(column * MAX_INDENT) * block.depth as f32;
    let is_centred = block.is_centred || style.spec.theme.ornaments.heading_align == Align::Centre;
    let left = if is_centred { (style.width() - column) / 2.0 } else { Length::ZERO };
    let setter = BlockSetter { style, text, left: left + indent, width: column - indent };
    let align = if block.is_centred { Align::Centre } else { Align::Left };
    let tagged = |mut pieces: Vec<Piece>, element: Element| {
        element.across(pieces.iter_mut().map(|piece| &mut piece.frame));
        pieces
    };
    let (mut pieces, gap) = match &block.content {
        Content::PageBreak => (Vec::new(), 0.0),
        Content::Heading { level: 1, spans, .. } => {
            let frame = heading_block(style, &plain_text(spans), None);
            (vec![Piece { frame, gap_above: Length::ZERO, stays_with_next: true }], 0.0)
        }
        Content::Heading { level, spans, .. } => {
            let heading = Element::Heading(Rank::Part as u8 + *level as u8 - 1);
            (tagged(setter.subheading(*level, spans, align), heading), GAP_ABOVE_HEADING)
        }
        Content::Paragraph(spans) => {
            (tagged(setter.paragraph(spans, text, align), Element::Paragraph), gap_above(block, before))
        }
        Content::Picture { image, width, description } => {
            (vec![setter.picture(image, *width, description)], GAP_AROUND_PICTURES)
        }
        Content::Divider => (vec![setter.divider()], GAP_AROUND_PICTURES),
    };
    if let Some(first) = pieces.first_mut() {
        first.gap_above = text.size * gap;
    }
    (pieces, block.marker.as_ref().map(|marker| setter.marker(marker)))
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

    fn picture(&self, image: &Arc<Image>, share: Option<f32>, description: &str) -> Piece {
        let page = self.style.area_under_head(0).height();
        let sharp = image.size().map_or(self.width, |[pixels, _]| inches(pixels as f32 / PIXELS_AN_INCH));
        let room = match share {
            Some(share) => Extent::new(self.width * share, page * MAX_PICTURE_HEIGHT),
            None => Extent::new(self.width.min(sharp), page * USUAL_PICTURE_HEIGHT),
        };
        let mut frame = Frame::new(Extent::new(self.width, image.fitted(room).height));
        frame.image(PlacedImage::within(image, Rect::of(frame.extent)));
        self.piece(frame.described(match description {
            "" => spoken::phrase(self.style.lang, "spoken.picture", &[]),
            own => own.into(),
        }))
    }

    fn divider(&self) -> Piece {
        let mut column = Column::new(self.style.fonts, self.width, Align::Centre);
        self.piece(add_divider(self.style, &mut column, self.width).finish())
    }

    /// Sets a list item's marker in the indent. A number that is too long for it reaches out to the left, as far
    /// as the type area goes.
    fn marker(&self, marker: &str) -> GlyphRun {
        let left = self.left - self.text.size * GAP_BETWEEN_ITEMS - self.style.fonts.width(marker, self.text);
        let start = Point::new(left.max(Length::ZERO), self.text.ascent());
        self.style.fonts.line(marker, self.text, start)
    }
}
