//! Draws a lesson's legend: a sample of each sign in its picture, with what the sign means.

use super::markup::Markup;
use super::picture::SHADE;
use super::spots::{RING, Spot};
use crate::render::canvas::{Align, Column, Element, Extent, Frame, Length, Path, Point, Rect, TextStyle};
use crate::typeset::layout::style::Style;
use crate::typeset::teach::Diagram;

// These lengths are multiples of the legend's type size.
const SAMPLE_WIDTH: f32 = 1.9;
const GAP_AFTER_A_SAMPLE: f32 = 0.45;
const GAP_BETWEEN_ENTRIES: f32 = 1.3;
const GAP_BETWEEN_ROWS: f32 = 0.4;
/// The distance from the top of a line to the middle of its letters.
const MIDDLE: f32 = 0.62;

/// Draws the legend. Its entries follow each other like words, and a long one runs over several lines.
pub(super) fn legend(style: &Style, diagram: &Diagram, text: TextStyle) -> Frame {
    let mut legend = Frame::new(Extent::new(style.width(), Length::ZERO));
    let mut corner = Point::ORIGIN;
    for (key, sample) in samples(style, diagram, text.size) {
        let words = style.lang.word(key);
        let indent = sample.extent.width + text.size * GAP_AFTER_A_SAMPLE;
        let width = indent + style.fonts.width(words, text);
        if corner.x > Length::ZERO && corner.x + width > style.width() {
            corner = Point::new(Length::ZERO, legend.extent.height);
        }
        let words = Column::new(style.fonts, style.width() - corner.x - indent, Align::Left)
            .text(words, text)
            .finish();
        let bottom = corner.y + words.extent.height + text.size * GAP_BETWEEN_ROWS;
        legend.extent.height = legend.extent.height.max(bottom);
        legend.place(corner, sample.tagged(Element::Ornament));
        legend
            .place(corner.moved(indent, 1.0, 0.0), words.tagged(Element::ListBody).tagged(Element::ListItem));
        corner.x += width + text.size * GAP_BETWEEN_ENTRIES;
    }
    legend.tagged(Element::List { is_numbered: false })
}

fn samples(style: &Style, diagram: &Diagram, size: Length) -> Vec<(&'static str, Frame)> {
    let markup = Markup { spec: style.spec, size };
    let radius = size * RING;
    // Each sample has an outline of some width, which must stay inside the margin.
    let spot = Spot { centre: Point::new(radius * 1.1, size * MIDDLE), radius };
    let mut samples = Vec::new();
    let mut add = |key, width, draw: &dyn Fn(&mut Frame)| {
        let mut sample = Frame::new(Extent::new(width, size));
        draw(&mut sample);
        samples.push((key, sample));
    };
    let round = spot.centre.x * 2.0;
    if diagram.pivot.is_some() {
        let square = Rect::square(spot.centre.moved(radius, -0.85, -0.85), radius * 1.7);
        add("legend.pivot", round, &|sample| {
            sample.fill(Path::rect(square), style.spec.shading(SHADE));
            markup.pivot(sample, square, Length::ZERO);
        });
    }
    if let Some(ringed) = diagram.ringed.first() {
        add("legend.ringed", round, &|sample| markup.ringed(sample, ringed.digit, spot));
    }
    if !diagram.crossed.is_empty() {
        add("legend.crossed", round, &|sample| markup.cross(sample, spot.centre, radius * 0.6));
    }
    if let Some(struck) = diagram.struck.first() {
        add("legend.struck", round, &|sample| markup.struck(sample, struck.digit, spot));
    }
    add("legend.follows", round, &|sample| markup.follows(sample, diagram.follows.digit, spot, size));
    for (key, is_strong) in [("legend.strong", true), ("legend.weak", false)] {
        // The lines from a single's witnesses need no explanation.
        if diagram.crossed.is_empty() && diagram.links.iter().any(|link| link.is_strong == is_strong) {
            let line = Path::through([0.1, SAMPLE_WIDTH].map(|x| Point::new(size * x, spot.centre.y)));
            add(key, size * SAMPLE_WIDTH, &|sample| markup.link(sample, line.clone(), is_strong));
        }
    }
    samples
}
