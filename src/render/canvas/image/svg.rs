//! Reads an SVG picture. One that has only solid shapes stays as paths, and any other is rendered to pixels.

use std::path::Path as FileName;

use resvg::usvg::{self, Group, Node, Tree};
use tiny_skia::{PathSegment, Pixmap, Transform};

use super::limits::decoder_error;
use super::pixels::Pixels;
use super::svg_checks::{self, too_complex};
use super::svg_values::without_icc_colors;
use crate::base::{Error, Result, SizeLimit, message};
use crate::render::canvas::{Color, Path, Point, Segment, pt};

const MAX_SVG_SIZE: SizeLimit = SizeLimit { megabytes: 8 };
/// The limit on layers. A layer is a group that is drawn apart and then blended, which costs a pass over the
/// pixels.
const MAX_LAYERS: usize = 500;
const MAX_NESTED_LAYERS: usize = 8;
/// How many pixels are rendered at a time. This bounds the memory, since a layer may be many times as large
/// as the area that is rendered.
const PIXELS_PER_BAND: usize = 400_000;

/// An outline in one solid colour.
pub(crate) struct FilledPath {
    pub path: Path,
    pub color: Color,
    pub is_even_odd: bool,
}

impl FilledPath {
    /// The side of the square that the path lies in, which is stretched to the picture's shape. It is large
    /// so that a stroke's outline stays smooth on any page.
    pub const SQUARE: f32 = 2000.0;
}

pub(super) struct Svg {
    tree: Tree,
    /// The picture as solid paths, or `None` if it has gradients, dashes, clipping or transparency.
    pub filled_paths: Option<Vec<FilledPath>>,
}

impl Svg {
    pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        MAX_SVG_SIZE.check(FileName::new(name), text.len() as u64)?;
        // The parser counts lines by `\n` alone, and refuses a second byte-order mark or a closing Ctrl-Z.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "");
        let text = without_icc_colors(&text);
        let document = svg_checks::parse(name, &text)?;
        let tree = Tree::from_xmltree(&document, &usvg::Options::default(), &no_external_resources())
            .map_err(|cause| decoder_error(name, cause))?;
        if !tree.root().has_children() {
            return Err(
                Error::request(message!("picture.empty", name)).with_hint(message!("picture.export-again"))
            );
        } else if !tree.filters().is_empty() || !is_within_layer_limits(tree.root(), 0, &mut 0) {
            return Err(too_complex(name));
        }
        let size = tree.size();
        let to_square =
            Transform::from_scale(FilledPath::SQUARE / size.width(), FilledPath::SQUARE / size.height());
        let mut filled_paths = Vec::new();
        let is_plain = add_filled_paths(tree.root(), to_square, &mut filled_paths).is_some();
        Ok(Self { tree, filled_paths: is_plain.then_some(filled_paths) })
    }

    /// Returns the width divided by the height.
    pub(super) fn aspect(&self) -> f32 {
        self.tree.size().width() / self.tree.size().height()
    }

    pub(super) fn render(&self, [width, height]: [usize; 2]) -> Pixels {
        let size = self.tree.size();
        let scale = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
        let rows = (PIXELS_PER_BAND / width).max(1);
        let mut samples = Vec::with_capacity(width * height * 4);
        for top in (0..height).step_by(rows) {
            let Some(mut band) = Pixmap::new(width as u32, rows.min(height - top) as u32) else { break };
            resvg::render(&self.tree, scale.post_translate(0.0, -(top as f32)), &mut band.as_mut());
            for pixel in band.pixels().iter().map(|pixel| pixel.demultiply()) {
                samples.extend([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
            }
        }
        Pixels { width, height, channels: 4, samples }
    }
}

fn no_external_resources() -> usvg::Resolvers<'static> {
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    resolvers
}

fn is_within_layer_limits(group: &Group, depth: usize, layers: &mut usize) -> bool {
    let depth = depth + usize::from(group.should_isolate());
    *layers += usize::from(group.should_isolate());
    let mut is_fine = depth <= MAX_NESTED_LAYERS && *layers <= MAX_LAYERS;
    for node in group.children() {
        if let Node::Group(inner) = node {
            is_fine = is_fine && is_within_layer_limits(inner, depth, layers);
        }
        node.subroots(|inner| is_fine = is_fine && is_within_layer_limits(inner, depth + 1, layers));
    }
    is_fine
}

/// Collects a group's paths. Returns `None` if the group has anything but solid shapes.
fn add_filled_paths(group: &Group, outer: Transform, filled_paths: &mut Vec<FilledPath>) -> Option<()> {
    if group.should_isolate() {
        return None;
    }
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(inner) => add_filled_paths(inner, transform, filled_paths)?,
            Node::Path(path) if path.is_visible() => filled_paths.extend(filled_paths_of(path, transform)?),
            _ => {}
        }
    }
    Some(())
}

fn filled_paths_of(path: &usvg::Path, transform: Transform) -> Option<Vec<FilledPath>> {
    let mut filled_paths = Vec::new();
    if let Some(fill) = path.fill() {
        let color = solid(fill.paint(), fill.opacity())?;
        let is_even_odd = fill.rule() == usvg::FillRule::EvenOdd;
        filled_paths.push(FilledPath { path: outline(path.data().clone(), transform)?, color, is_even_odd });
    }
    if let Some(stroke) = path.stroke() {
        let color = solid(stroke.paint(), stroke.opacity())?;
        let pen = stroke.to_tiny_skia();
        // A dashed stroke could become an unbounded number of outlines.
        if pen.dash.is_some() {
            return None;
        }
        let fineness = tiny_skia::PathStroker::compute_resolution_scale(&transform);
        let path = outline(path.data().stroke(&pen, fineness)?, transform)?;
        filled_paths.push(FilledPath { path, color, is_even_odd: false });
    }
    if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
        filled_paths.reverse();
    }
    Some(filled_paths)
}

fn solid(paint: &usvg::Paint, opacity: usvg::Opacity) -> Option<Color> {
    match *paint {
        usvg::Paint::Color(usvg::Color { red, green, blue }) if opacity == usvg::Opacity::ONE => {
            let is_grey = red == green && green == blue;
            Some(if is_grey { Color::Grey(f32::from(red) / 255.0) } else { Color::Rgb([red, green, blue]) })
        }
        _ => None,
    }
}

/// Transforms and converts a path. Returns `None` if its coordinates are too large for a PDF.
fn outline(path: tiny_skia::Path, transform: Transform) -> Option<Path> {
    const MAX_COORDINATE: f32 = 30_000.0;
    let path = path.transform(transform)?;
    let bounds = path.bounds();
    if [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()]
        .iter()
        .any(|side| side.abs() > MAX_COORDINATE)
    {
        return None;
    }
    let point = |at: tiny_skia::Point| Point::new(pt(at.x), pt(at.y));
    let towards =
        |from: Point, to: Point| Point::new((from.x + to.x * 2.0) / 3.0, (from.y + to.y * 2.0) / 3.0);
    let mut segments = Vec::new();
    let mut pen = Point::ORIGIN;
    for segment in path.segments() {
        let segment = match segment {
            PathSegment::MoveTo(to) => Segment::Move(point(to)),
            PathSegment::LineTo(to) => Segment::Line(point(to)),
            PathSegment::QuadTo(by, to) => {
                Segment::Curve([towards(pen, point(by)), towards(point(to), point(by)), point(to)])
            }
            PathSegment::CubicTo(first, second, to) => Segment::Curve([first, second, to].map(point)),
            PathSegment::Close => Segment::Close,
        };
        if let Segment::Move(end) | Segment::Line(end) | Segment::Curve([.., end]) = segment {
            pen = end;
        }
        segments.push(segment);
    }
    Some(Path(segments))
}
