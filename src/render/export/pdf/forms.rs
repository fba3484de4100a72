//! Has printpdf draw a document's stamps, such as its grids' lines, as forms. A form is a drawing that a PDF stores
//! once and reuses.

use std::collections::HashMap;
use std::sync::Arc;

use foldhash::fast::RandomState;
use lopdf::Stream;
use printpdf::{
    Line, LineCapStyle, LineDashPattern, LineJoinStyle, LinePoint, Op, PaintMode, Polygon, PolygonRing, Pt,
    WindingOrder,
};

use super::conventions::{color, point, rounded};
use super::encoding::encode;
use crate::render::canvas::{ColorModel, Extent, Frame, Paint, Path, Pen, Primitive, Segment};

#[derive(PartialEq)]
struct Form {
    extent: Extent,
    paths: Vec<(Path, Paint)>,
}

/// The forms of a document. Stamps that look the same share one.
#[derive(Default)]
pub(super) struct Forms {
    all: Vec<Form>,
    /// The index of each stamp's form, by the stamp's address.
    indices: HashMap<usize, usize, RandomState>,
    /// The stamps are kept alive, so that no other gets the address of one.
    stamps: Vec<Arc<Frame>>,
}

impl Forms {
    pub fn add(&mut self, stamp: &Arc<Frame>) {
        self.indices.entry(Arc::as_ptr(stamp).addr()).or_insert_with(|| {
            self.stamps.push(stamp.clone());
            let form = Form::of(stamp);
            self.all.iter().position(|known| *known == form).unwrap_or_else(|| {
                self.all.push(form);
                self.all.len() - 1
            })
        });
    }

    /// Returns the index of the form for a stamp, which must have been added.
    pub fn index_of(&self, stamp: &Arc<Frame>) -> usize {
        self.indices[&Arc::as_ptr(stamp).addr()]
    }

    /// Returns each form's size and content.
    pub fn encode(&self, colors: ColorModel) -> lopdf::Result<Vec<(Extent, Stream)>> {
        let streams = encode(self.all.iter().map(|form| form.operations(colors)))?;
        Ok(self.all.iter().map(|form| form.extent).zip(streams).collect())
    }
}

impl Form {
    fn of(stamp: &Frame) -> Self {
        let mut paths = Vec::new();
        stamp.walk(&mut |placing, primitive| {
            if let Primitive::Path(path, paint) = primitive {
                paths.push((path.map(|point| placing.point(point)), *paint));
            }
        });
        Self { extent: stamp.extent, paths }
    }

    /// Returns the operations that draw the form. A form inherits the page's colours and pen, so each path sets all
    /// that it uses.
    fn operations(&self, colors: ColorModel) -> Vec<Op> {
        let mut ops = Vec::new();
        for (path, paint) in &self.paths {
            let lines = path.subpaths().map(line_of);
            match *paint {
                Paint::Stroke(pen) => {
                    ops.extend(pen_operations(pen, colors));
                    ops.extend(lines.map(|line| Op::DrawLine { line }));
                }
                Paint::Fill(fill) => {
                    let rings = lines.map(|line| PolygonRing { points: line.points }).collect();
                    let polygon =
                        Polygon { rings, mode: PaintMode::Fill, winding_order: WindingOrder::NonZero };
                    ops.extend([Op::SetFillColor { col: color(fill, colors) }, Op::DrawPolygon { polygon }]);
                }
            }
        }
        ops
    }
}

fn pen_operations(pen: Pen, colors: ColorModel) -> [Op; 5] {
    let pattern = pen.dashes.into_iter().flatten().map(rounded).collect();
    [
        Op::SetOutlineThickness { pt: Pt(rounded(pen.width)) },
        Op::SetOutlineColor { col: color(pen.color, colors) },
        Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } },
        Op::SetLineCapStyle { cap: if pen.round { LineCapStyle::Round } else { LineCapStyle::Butt } },
        Op::SetLineJoinStyle { join: if pen.round { LineJoinStyle::Round } else { LineJoinStyle::Miter } },
    ]
}

/// Converts one subpath.
fn line_of(segments: &[Segment]) -> Line {
    let end = |at| LinePoint { p: point(at), bezier: false };
    let control = |at| LinePoint { p: point(at), bezier: true };
    let mut points = Vec::new();
    for segment in segments {
        match *segment {
            Segment::Move(to) | Segment::Line(to) => points.push(end(to)),
            Segment::Curve([first, second, to]) => points.extend([control(first), control(second), end(to)]),
            Segment::Close => {}
        }
    }
    Line { points, is_closed: segments.last() == Some(&Segment::Close) }
}
