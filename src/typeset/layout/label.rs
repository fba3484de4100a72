//! Draws labels: the filled-in phrases of a caption, a header or a footer, at the left, centre and right of a line.

use std::sync::Arc;

use super::ornament::{badge, badge_width, stars, stars_width};
use super::style::Style;
use crate::puzzle::grade::Level;
use crate::render::canvas::{Element, Extent, Frame, Length, Point, Rect, TextStyle};
use crate::typeset::spec::{Outline, Side};

/// The distance from the baseline up to the middle of a figure, as a share of the type size.
pub(super) const MIDDLE_OF_FIGURES: f32 = 0.34;

#[derive(Debug, Clone)]
pub(super) enum LabelContent {
    Text(String),
    /// A number on a filled shape.
    Badge(String, Outline),
    Stars(Level),
    /// Stars that are drawn already, at the label's size.
    Drawn(Arc<Frame>),
}

#[derive(Debug, Clone)]
pub(super) struct Label {
    pub content: LabelContent,
    pub text_style: TextStyle,
    pub side: Side,
    pub link: Option<usize>,
}

impl LabelContent {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Text(text) | Self::Badge(text, _) if text.is_empty())
    }

    pub fn width(&self, style: &Style, text_style: TextStyle) -> Length {
        match self {
            Self::Text(text) => style.fonts.width(text, text_style),
            Self::Badge(text, _) => badge_width(style, text, text_style),
            Self::Stars(level) => stars_width(style, *level, text_style.size),
            Self::Drawn(drawing) => drawing.extent.width,
        }
    }
}

impl Label {
    pub fn width(&self, style: &Style) -> Length {
        self.content.width(style, self.text_style)
    }

    fn draw(&self, style: &Style, page: &mut Frame, start: Point, width: Length) {
        let Some(target) = self.link else { return self.draw_content(style, page, start) };
        page.tag(Element::Link, |page| {
            self.draw_content(style, page, start);
            let corner = Point::new(start.x, start.y - self.text_style.ascent());
            page.link(Rect::new(corner, Extent::new(width, self.text_style.height())), target);
        });
    }

    fn draw_content(&self, style: &Style, page: &mut Frame, start: Point) {
        let text_style = self.text_style;
        let middle = start.moved(text_style.size, 0.0, -MIDDLE_OF_FIGURES);
        let mut place =
            |drawing: Arc<Frame>| page.place(middle.moved(drawing.extent.height, 0.0, -0.5), drawing);
        match &self.content {
            LabelContent::Badge(text, outline) => place(badge(style, text, text_style, *outline).into()),
            LabelContent::Stars(level) => place(stars(style, *level, text_style.size).into()),
            LabelContent::Drawn(drawing) => place(drawing.clone()),
            LabelContent::Text(text) => page.text(style.fonts.line(text, text_style, start)),
        }
    }
}

/// The position and spacing of a line of labels.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub left: Length,
    pub right: Length,
    pub baseline: Length,
    /// The space between labels.
    pub space: Length,
    /// The space between the labels at the left.
    pub left_space: Length,
}

impl Line {
    /// Draws labels that are known to fit the line. Those in the centre move aside for a long neighbour.
    pub fn draw(self, style: &Style, page: &mut Frame, labels: &[Label]) {
        let widths: Vec<Length> = labels.iter().map(|label| label.width(style)).collect();
        let space_at = |side| if side == Side::Left { self.left_space } else { self.space };
        let at = |side| labels.iter().zip(&widths).filter(move |(label, _)| label.side == side);
        // Each side's width includes the space after its last label.
        let [left, centre, right] = [Side::Left, Side::Centre, Side::Right]
            .map(|side| at(side).map(|(_, &width)| width + space_at(side)).sum::<Length>());
        let right_start = self.right + self.space - right;
        let centre_start = ((self.left + self.right + self.space - centre) / 2.0)
            .max(self.left + left)
            .min(right_start - centre);
        for (side, mut x) in
            [(Side::Left, self.left), (Side::Centre, centre_start), (Side::Right, right_start)]
        {
            for (label, &width) in at(side) {
                label.draw(style, page, Point::new(x, self.baseline), width);
                x += width + space_at(side);
            }
        }
    }
}
