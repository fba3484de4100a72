//! Tilts, enlarges and crops drawings, which a frame cannot do by itself, and draws the shapes that several designs
//! share. Text in such a drawing becomes outlines.

use super::palette::{CREAM, YELLOW};
use crate::render::canvas::{
    Color, FontRole, Fonts, Frame, GlyphRun, Length, Paint, Path, Pen, PlacedImage, Point, Primitive, Rect,
    Segment, TextStyle,
};
use crate::typeset::layout::ornament::rounded;

/// The number of straight lines that stand for a curve where it is cropped.
const LINES_A_CURVE: usize = 12;

/// Where a drawing lies: its `pivot` comes to `centre`, and it is enlarged and tilted about that point.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub pivot: Point,
    pub centre: Point,
    pub scale: f32,
    /// How far the drawing's top edge falls for each step to the right. A slope needs no sine, whose last digit could
    /// differ between machines.
    pub slope: f32,
}

impl Pose {
    /// Returns the pose that puts the middle of a frame at `centre`.
    pub fn of(frame: &Frame, centre: Point, slope: f32) -> Self {
        Self { pivot: Rect::of(frame.extent).centre(), centre, scale: 1.0, slope }
    }

    /// Returns the pose for a drawing that is made around the origin.
    pub fn at(centre: Point, slope: f32) -> Self {
        Self { pivot: Point::ORIGIN, centre, scale: 1.0, slope }
    }

    pub fn point(self, point: Point) -> Point {
        let cos = self.scale / (1.0 + self.slope * self.slope).sqrt();
        let sin = self.slope * cos;
        self.centre.moved(point.x - self.pivot.x, cos, sin).moved(point.y - self.pivot.y, -sin, cos)
    }
}

/// Returns the drawing in its pose, as paths and pictures alone. Pictures move, but stay upright.
pub(super) fn posed(drawing: &Frame, pose: Pose, fonts: &Fonts) -> Frame {
    let mut frame = Frame::default();
    drawing.walk(&mut |placing, primitive| {
        let moved = |point| pose.point(placing.point(point));
        match primitive {
            Primitive::Path(path, Paint::Fill(color)) => frame.fill(path.map(moved), *color),
            Primitive::Path(path, Paint::Stroke(pen)) => {
                let dashes = pen.dashes.map(|lengths| lengths.map(|length| length * pose.scale));
                frame.stroke(path.map(moved), Pen { width: pen.width * pose.scale, dashes, ..*pen });
            }
            Primitive::Text(run) => frame.fill(fonts.outline(run).map(moved), run.style.color),
            Primitive::Image(placed) => {
                let side = placed.area.width().max(placed.area.height()) * pose.scale;
                let room = Rect::square_at(moved(placed.area.centre()), side);
                frame.image(PlacedImage::within(&placed.image, room));
            }
            Primitive::Link(..) => {}
        }
    });
    frame
}

/// Returns what lies within `area` of a drawing that [`posed`] gave, or of any other that has only paths of its own.
pub(super) fn cropped(drawing: &Frame, area: Rect) -> Frame {
    let mut frame = Frame::default();
    drawing.walk(&mut |_, primitive| match primitive {
        Primitive::Path(path, Paint::Fill(color)) => frame.fill(crop(path, area, cropped_polygon), *color),
        Primitive::Path(path, Paint::Stroke(pen)) => {
            frame.stroke(crop(path, area.inset(pen.width / 2.0), cropped_line), *pen)
        }
        Primitive::Image(placed) => {
            let Rect { left, top, right, bottom } = placed.window;
            let [left, right] = [left.max(area.left), right.min(area.right)];
            let window = Rect { left, right, top: top.max(area.top), bottom: bottom.min(area.bottom) };
            if window.left < window.right && window.top < window.bottom {
                frame.image(PlacedImage { window, ..placed.clone() });
            }
        }
        Primitive::Text(_) | Primitive::Link(..) => {}
    });
    frame
}

/// Keeps each subpath that lies within `area` as it is, and has `cut` crop the others as straight lines.
fn crop(path: &Path, area: Rect, cut: fn(Vec<Point>, Rect) -> Path) -> Path {
    let subpaths = path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))).map(|it| Path(it.to_vec()));
    let is_within = |path: &Path| path.bounds().is_none_or(|bounds| area.holds(bounds));
    subpaths.map(|path| if is_within(&path) { path } else { cut(corners_of(&path), area) }).collect()
}

fn corners_of(subpath: &Path) -> Vec<Point> {
    let mut corners: Vec<Point> = Vec::new();
    for segment in &subpath.0 {
        match (*segment, corners.last().copied()) {
            (Segment::Curve([first, second, end]), Some(start)) => {
                corners.extend((1..=LINES_A_CURVE).map(|step| {
                    let on = |from, to| along(from, to, step as f32 / LINES_A_CURVE as f32);
                    let middle = on(first, second);
                    on(on(on(start, first), middle), on(middle, on(second, end)))
                }))
            }
            (Segment::Close, Some(_)) => corners.push(corners[0]),
            _ => corners.extend(segment.points()),
        }
    }
    corners
}

pub(super) fn along(from: Point, to: Point, share: f32) -> Point {
    from + Point::new((to.x - from.x) * share, (to.y - from.y) * share)
}

/// Returns how far a point lies within each of the area's four sides.
fn depths(point: Point, area: Rect) -> [Length; 4] {
    [point.x - area.left, point.y - area.top, area.right - point.x, area.bottom - point.y]
}

/// Crops a polygon to one side after another, by Sutherland and Hodgman's method.
fn cropped_polygon(mut corners: Vec<Point>, area: Rect) -> Path {
    for side in 0..4 {
        let mut kept = Vec::new();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let [before, after] = [from, to].map(|point| depths(point, area)[side]);
            kept.extend((before >= Length::ZERO).then_some(from));
            if (before >= Length::ZERO) != (after >= Length::ZERO) {
                kept.push(along(from, to, before / (before - after)));
            }
        }
        corners = kept;
    }
    if corners.is_empty() { Path::default() } else { Path::polygon(corners) }
}

fn cropped_line(corners: Vec<Point>, area: Rect) -> Path {
    let mut kept = Vec::new();
    for line in corners.windows(2) {
        // These are the shares of the line at which it enters the area and leaves it.
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for (before, after) in depths(line[0], area).into_iter().zip(depths(line[1], area)) {
            match (before < Length::ZERO, after < Length::ZERO) {
                (true, true) => leaves = -1.0,
                (true, false) => enters = enters.max(before / (before - after)),
                (false, true) => leaves = leaves.min(before / (before - after)),
                (false, false) => {}
            }
        }
        if enters < leaves {
            if enters > 0.0 || kept.is_empty() {
                kept.push(Segment::Move(along(line[0], line[1], enters)));
            }
            kept.push(Segment::Line(along(line[0], line[1], leaves)));
        }
    }
    Path(kept)
}

/// Returns the outline of a digit that serves as an ornament.
pub(super) fn digit(fonts: &Fonts, number: usize, centre: Point, size: Length) -> Path {
    let mut run = GlyphRun::new(TextStyle::new(FontRole::Title, size));
    run.push_centred(&fonts[FontRole::Title], char::from(b'1' + (number % 9) as u8), centre);
    fonts.outline(&run)
}

/// Returns a number below 9 from a sudoku's pattern, in which no row or column has a number twice.
pub(super) fn number_at(row: usize, column: usize) -> usize {
    (column * 4 + row * 3 + row / 3 + 4) % 9
}

/// Returns a disc with a serrated edge, like a seal.
pub(super) fn burst(centre: Point, radius: Length, waist: f32) -> Path {
    const CORNERS: usize = 36;
    // These are the cosine and the sine of a 36th of a turn.
    const STEP: (f32, f32) = (0.984_807_7, 0.173_648_2);
    let turned = |&(x, y): &(f32, f32)| Some((x * STEP.0 - y * STEP.1, x * STEP.1 + y * STEP.0));
    let directions = std::iter::successors(Some((0.0, -1.0)), turned).take(CORNERS);
    Path::polygon(
        directions
            .zip([1.0, waist].into_iter().cycle())
            .map(|((x, y), reach)| centre.moved(radius * reach, x, y)),
    )
}

/// Draws a pencil of this length, with its point at the origin and its end to the right.
pub(super) fn pencil(length: Length, shadow: Color) -> Frame {
    const WOOD: Color = Color::Rgb([0xf2, 0xcf, 0x9b]);
    const LEAD: Color = Color::Rgb([0x2b, 0x2b, 0x30]);
    const RUBBER: Color = Color::Rgb([0xf2, 0x7d, 0x8a]);
    const ORANGE: Color = Color::Rgb([0xf5, 0xa0, 0x1e]);
    // The pencil is 20 of these long and 2 wide.
    let half = length / 20.0;
    let at = |(x, y): (f32, f32)| Point::ORIGIN.moved(half, x, y);
    let part = |from: f32, to: f32, top: f32, bottom: f32| {
        Rect::around([(from, top), (to, bottom)].map(at)).unwrap_or_default()
    };
    let mut frame = Frame::default();
    frame
        .fill(Path::polygon([(0.0, 0.0), (3.2, 0.0), (19.8, 0.5), (19.8, 1.7), (3.3, 1.35)].map(at)), shadow);
    frame.fill(rounded(part(17.0, 20.0, -1.0, 1.0), half * 0.6), RUBBER);
    frame.fill(Path::polygon([(0.0, 0.0), (3.4, -1.0), (3.4, 1.0)].map(at)), WOOD);
    frame.fill(Path::polygon([(0.0, 0.0), (1.2, -0.353), (1.2, 0.353)].map(at)), LEAD);
    frame.fill(Path::rect(part(3.4, 17.0, -1.0, 1.0)), YELLOW);
    frame.fill(Path::rect(part(3.4, 17.0, -1.0, -0.36)), YELLOW.mixed(CREAM, 0.4));
    frame.fill(Path::rect(part(3.4, 17.0, 0.36, 1.0)), ORANGE);
    frame.fill(Path::rect(part(16.8, 18.3, -1.04, 1.04)), Color::Rgb([0xb8, 0xbe, 0xc6]));
    frame
}
