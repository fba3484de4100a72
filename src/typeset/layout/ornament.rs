//! Draws small ornaments in the theme's colours: rules, borders, badges and stars.

use std::f32::consts::PI;

use super::style::{BADGE_HEIGHT, Style};
use crate::puzzle::grade::Level;
use crate::render::canvas::{Color, Extent, Frame, Length, Path, Pen, Point, Rect, Segment, TextStyle};
use crate::typeset::spec::{Border, Outline, Rule, ink_on};

// These lengths are multiples of the bar's width.
const HEAVY_RULE: f32 = 3.5;
const DOT_PITCH: f32 = 2.6;
const DOUBLE_GAP: f32 = 1.2;
// These lengths are in ems.
const DIAMOND_RADIUS: f32 = 0.36;
const WAVE_LENGTH: f32 = 1.3;
const WAVE_HEIGHT: f32 = 0.28;
const BORDER_CORNER: f32 = 2.5;
// These lengths are shares of the type size.
const BADGE_PADDING: f32 = 0.35;
const STAR_PITCH: f32 = 0.98;
const STAR_RADIUS: f32 = 0.48;
/// The distance of a star's inner corners from its centre, as a share of its radius.
const STAR_WAIST: f32 = 0.46;
/// The number of stars on the scale. The hardest level gets one more.
const STARS: usize = 5;

/// Draws a horizontal rule, in a frame that is exactly as high as its ink.
pub(super) fn rule(style: &Style, kind: Rule, width: Length) -> Frame {
    let color = style.spec.colors.ornaments;
    let bar = Pen { color, ..style.bar() };
    let hairline = Pen { color, ..style.hairline() };
    let mut frame = Frame::new(Extent::new(width, Length::ZERO));
    let mut add = |pen: Pen, gap: Length| {
        let top = frame.extent.height + gap;
        frame.rule([Length::ZERO, width], top + pen.width / 2.0, pen);
        frame.extent.height = top + pen.width;
    };
    match kind {
        Rule::None => {}
        Rule::Line => add(hairline, Length::ZERO),
        Rule::Bar => add(bar, Length::ZERO),
        Rule::Heavy => add(Pen { width: bar.width * HEAVY_RULE, ..bar }, Length::ZERO),
        Rule::Dots => add(dotted(bar, width - bar.width), Length::ZERO),
        Rule::Double => {
            add(bar, Length::ZERO);
            add(hairline, bar.width * DOUBLE_GAP);
        }
        Rule::Diamond => return diamond_rule(style, width, hairline),
        Rule::Wave => return wave(style, width, bar.round()),
    }
    frame
}

/// Returns a dotted pen that puts a dot at each end of a path of this length.
fn dotted(pen: Pen, length: Length) -> Pen {
    // Some viewers leave out a dash of zero length.
    let dot = pen.width / 100.0;
    let pitch = (length - dot) / (length / (pen.width * DOT_PITCH)).round().max(1.0);
    Pen { dashes: Some([dot, (pitch - dot).max(dot)]), ..pen.round() }
}

pub(super) fn diamond(centre: Point, radius: Length) -> Path {
    Path::polygon([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| centre.moved(radius, x, y)))
}

fn diamond_rule(style: &Style, width: Length, pen: Pen) -> Frame {
    let radius = (style.em * DIAMOND_RADIUS).min(width / 6.0);
    let centre = Point::new(width / 2.0, radius);
    let mut frame = Frame::new(Extent::new(width, radius * 2.0));
    frame.fill(diamond(centre, radius), pen.color);
    frame.rule([Length::ZERO, centre.x - radius * 2.0], radius, pen);
    frame.rule([centre.x + radius * 2.0, width], radius, pen);
    frame
}

fn wave(style: &Style, width: Length, pen: Pen) -> Frame {
    let length = width - pen.width;
    let slopes = 2 * (length / (style.em * WAVE_LENGTH)).round().max(1.0) as usize;
    let run = length / slopes as f32;
    let rise = style.em * WAVE_HEIGHT;
    let turn = |slope: usize| {
        Point::new(run * slope as f32, if slope.is_multiple_of(2) { rise } else { Length::ZERO })
            .moved(pen.width, 0.5, 0.5)
    };
    let slope = |to: usize| {
        Segment::Curve([turn(to - 1).moved(run, 0.4, 0.0), turn(to).moved(run, -0.4, 0.0), turn(to)])
    };
    let mut frame = Frame::new(Extent::new(width, rise + pen.width));
    frame.stroke(Path([Segment::Move(turn(0))].into_iter().chain((1..=slopes).map(slope)).collect()), pen);
    frame
}

/// Draws a border just inside `area`, and returns the room that is left within it.
pub(super) fn draw_border(style: &Style, page: &mut Frame, kind: Option<Border>, area: Rect) -> Rect {
    let color = style.spec.colors.ornaments;
    let bar = Pen { color, ..style.bar() };
    match kind {
        None => return area,
        Some(Border::Double) => {
            page.stroke(Path::rect(area.inset(bar.width / 2.0)), bar);
            page.stroke(
                Path::rect(area.inset(bar.width * (1.5 + DOUBLE_GAP))),
                Pen { color, ..style.hairline() },
            );
        }
        Some(Border::Dots) => {
            let pen = Pen { width: bar.width * 2.0, ..bar };
            let track = area.inset(pen.width / 2.0);
            let corner = (style.em * BORDER_CORNER).min(track.width().min(track.height()) / 2.0);
            let length = (track.width() + track.height()) * 2.0 - corner * (8.0 - 2.0 * PI);
            page.stroke(rounded(track, corner), dotted(pen, length));
        }
    }
    area.inset(style.em * BORDER_CORNER)
}

pub(super) fn rounded(rect: Rect, radius: Length) -> Path {
    // This is the distance from a corner to the control points of the quarter circle that rounds it, in radii.
    const CUT: f32 = 0.447_715;
    // These are the directions into and out of each corner, clockwise from the top left.
    const TURNS: [[(f32, f32); 2]; 4] = [
        [(0.0, 1.0), (1.0, 0.0)],
        [(-1.0, 0.0), (0.0, 1.0)],
        [(0.0, -1.0), (-1.0, 0.0)],
        [(1.0, 0.0), (0.0, -1.0)],
    ];
    let mut segments = Vec::new();
    for (corner, [way_in, way_out]) in rect.corners().into_iter().zip(TURNS) {
        let along = |(x, y): (f32, f32), reach: f32| corner.moved(radius * reach, x, y);
        let start = along(way_in, 1.0);
        segments.push(if segments.is_empty() { Segment::Move(start) } else { Segment::Line(start) });
        segments.push(Segment::Curve([along(way_in, CUT), along(way_out, CUT), along(way_out, 1.0)]));
    }
    segments.push(Segment::Close);
    Path(segments)
}

/// Draws one line of text in the middle of a filled shape, as on a badge or a tab.
pub(super) fn plaque(
    style: &Style,
    text: &str,
    text_style: TextStyle,
    extent: Extent,
    outline: Outline,
    background: Color,
) -> Frame {
    let area = Rect::of(extent);
    let mut frame = Frame::new(extent);
    let shape = match outline {
        Outline::Square => Path::rect(area),
        Outline::Round => rounded(area, extent.height.min(extent.width) / 2.0),
    };
    frame.fill(shape, background);
    let left = (extent.width - style.fonts.width(text, text_style)) / 2.0;
    let start = Point::new(left, extent.height / 2.0 + text_style.size * 0.35);
    frame.text(style.fonts.line(text, text_style.colored(ink_on(background)), start));
    frame
}

pub(super) fn badge_width(style: &Style, text: &str, text_style: TextStyle) -> Length {
    (style.fonts.width(text, text_style) + text_style.size * BADGE_PADDING * 2.0)
        .max(text_style.size * BADGE_HEIGHT)
}

pub(super) fn badge(style: &Style, text: &str, text_style: TextStyle, outline: Outline) -> Frame {
    let extent = Extent::new(badge_width(style, text, text_style), text_style.size * BADGE_HEIGHT);
    plaque(style, text, text_style, extent, outline, style.spec.colors.ornaments)
}

pub(super) fn star(centre: Point, radius: Length) -> Path {
    // The points are written out, since one machine's sines could differ from another's in their last digit.
    const POINTS: [(f32, f32); 5] =
        [(0.0, -1.0), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309)];
    // Each inner corner lies opposite a point.
    let corners = (0..POINTS.len()).flat_map(|point| {
        let ((x, y), (far_x, far_y)) = (POINTS[point], POINTS[(point + 3) % POINTS.len()]);
        [centre.moved(radius, x, y), centre.moved(radius * STAR_WAIST, -far_x, -far_y)]
    });
    Path::polygon(corners)
}

fn filled_stars(level: Level) -> usize {
    Level::ALL.iter().filter(|&&other| other <= level).count()
}

/// Returns the number of stars to draw, including the pale ones if the theme has a tint for them.
fn total_stars(style: &Style, level: Level) -> usize {
    if style.spec.colors.tint == Color::WHITE { filled_stars(level) } else { filled_stars(level).max(STARS) }
}

pub(super) fn stars_width(style: &Style, level: Level, size: Length) -> Length {
    size * STAR_PITCH * total_stars(style, level) as f32
}

/// Draws a level's stars to suit type of this size. Easy gets one, and each harder level one more.
pub(super) fn stars(style: &Style, level: Level, size: Length) -> Frame {
    let colors = &style.spec.colors;
    let radius = size * STAR_RADIUS;
    let star_at = |place: usize| star(Point::new(size * STAR_PITCH * (place as f32 + 0.5), radius), radius);
    let mut frame = Frame::new(Extent::new(stars_width(style, level, size), radius * 1.9));
    frame.fill((0..filled_stars(level)).map(star_at).collect(), colors.ornaments);
    frame.fill((filled_stars(level)..total_stars(style, level)).map(star_at).collect(), colors.tint);
    frame
}
