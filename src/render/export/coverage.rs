//! Works out with tiny-skia how much of each pixel a path covers. A path's coverage can be kept and painted
//! again, which is far quicker than filling it again.

use tiny_skia::{
    FillRule, IntRect, LineCap, LineJoin, Mask, PathBuilder, PathStroker, Stroke, StrokeDash, Transform,
};

use crate::render::canvas::{Length, Paint, Path, Pen, Segment};

/// Pixels are kept and painted in blocks of this many, side by side.
const BLOCK: usize = 8;

/// The blocks of pixels that a path touches.
#[derive(Default)]
pub(super) struct Coverage(Vec<Block>);

struct Block {
    x: i32,
    y: i32,
    shares: [u8; BLOCK],
}

/// A picture's pixels, row by row. Each has either a grey level, or red, green, blue and opacity, premultiplied.
pub(super) struct Surface {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub samples: Vec<u8>,
}

impl Coverage {
    /// Measures a path, whose points `scale` turns into pixels. What lies outside the `window`, if there is one, is left out.
    pub fn of(path: &Path, paint: Paint, scale: Transform, window: Option<IntRect>) -> Self {
        Self::measure(path, paint, scale, window).unwrap_or_default()
    }

    fn measure(path: &Path, paint: Paint, scale: Transform, window: Option<IntRect>) -> Option<Self> {
        let (shape, strength) = match paint {
            Paint::Fill(_) => (converted(path)?, 1.0),
            Paint::Stroke(pen) => stroked(converted(path)?, pen, scale)?,
        };
        let shape = shape.transform(scale)?;
        let bounds = shape.bounds().round_out()?;
        let bounds = window.map_or(Some(bounds), |window| bounds.intersect(&window))?;
        let width = bounds.width().next_multiple_of(BLOCK as u32);
        let mut mask = Mask::new(width, bounds.height())?;
        let to_mask = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(&shape, FillRule::Winding, true, to_mask);

        let mut blocks = Vec::new();
        for (y, row) in (bounds.y()..).zip(mask.data().chunks(width as usize)) {
            let placed = (bounds.x()..).step_by(BLOCK).zip(row.as_chunks::<BLOCK>().0);
            blocks.extend(placed.filter(|(_, shares)| **shares != [0; BLOCK]).map(|(x, &shares)| Block {
                x,
                y,
                shares,
            }));
        }
        for block in blocks.iter_mut().filter(|_| strength < 1.0) {
            block.shares = block.shares.map(|share| (f32::from(share) * strength) as u8);
        }
        Some(Self(blocks))
    }

    /// Paints the coverage in a colour, moved right and down by whole pixels.
    pub fn paint(&self, surface: &mut Surface, [red, green, blue]: [u8; 3], offset: [i32; 2]) {
        match surface.channels {
            1 => self.blend(surface, [red], offset),
            _ => self.blend(surface, [red, green, blue, u8::MAX], offset),
        }
    }

    fn blend<const N: usize>(&self, surface: &mut Surface, ink: [u8; N], [right, down]: [i32; 2]) {
        let (width, height) = (surface.width, surface.height);
        let pixels = surface.samples.as_chunks_mut::<N>().0;
        for Block { x, y, shares } in &self.0 {
            let Some(y) = usize::try_from(y + down).ok().filter(|&y| y < height) else { continue };
            let (x, row) = (x + right, &mut pixels[y * width..][..width]);
            let rest = row.get_mut(x.max(0) as usize..).unwrap_or_default();
            match rest.first_chunk_mut::<BLOCK>().filter(|_| x >= 0) {
                // A whole block is apart, so that the compiler can paint it at once.
                Some(whole) => *whole = std::array::from_fn(|place| mixed(whole[place], ink, shares[place])),
                None => {
                    let shares = shares.iter().skip(x.min(0).unsigned_abs() as usize);
                    rest.iter_mut()
                        .zip(shares)
                        .for_each(|(pixel, &share)| *pixel = mixed(*pixel, ink, share));
                }
            }
        }
    }
}

/// Returns a pixel with this share of it covered in ink.
#[inline]
fn mixed<const N: usize>(pixel: [u8; N], ink: [u8; N], share: u8) -> [u8; N] {
    let share = u16::from(share);
    std::array::from_fn(|channel| {
        ((u16::from(ink[channel]) * share + u16::from(pixel[channel]) * (255 - share) + 127) / 255) as u8
    })
}

fn converted(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x.pt(), to.y.pt()),
            Segment::Line(to) => builder.line_to(to.x.pt(), to.y.pt()),
            Segment::Curve([a, b, to]) => {
                builder.cubic_to(a.x.pt(), a.y.pt(), b.x.pt(), b.y.pt(), to.x.pt(), to.y.pt())
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

/// Returns the outline of a line, and the strength of its ink. A line that is thinner than a pixel could fall
/// between the samples, so it is made a pixel wide, and paler.
fn stroked(mut path: tiny_skia::Path, pen: Pen, scale: Transform) -> Option<(tiny_skia::Path, f32)> {
    let pixels_per_point = PathStroker::compute_resolution_scale(&scale);
    if let Some(dash) = pen.dashes.and_then(|lengths| StrokeDash::new(lengths.map(Length::pt).to_vec(), 0.0))
    {
        path = path.dash(&dash, pixels_per_point)?;
    }
    let line_cap = if pen.round { LineCap::Round } else { LineCap::Butt };
    let line_join = if pen.round { LineJoin::Round } else { LineJoin::Miter };
    let width = pen.width.pt().max(1.0 / pixels_per_point);
    let outline =
        path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, pixels_per_point)?;
    Some((outline, pen.width.pt() / width))
}
