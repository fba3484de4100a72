//! Paints a frame as pixels.

use std::sync::Arc;

use tiny_skia::{ColorU8, FilterQuality, IntRect, Pattern, Pixmap, PixmapMut, SpreadMode, Transform};

use super::coverage::{Coverage, Surface};
use crate::base::{Error, Message, Monitor, Result, Setting, check_cancelled, message};
use crate::render::canvas::{
    Cache, Fonts, Frame, Glyph, GlyphRun, Item, Paint, Path, PlacedImage, Placing, Point, Primitive, Rect, pt,
};

/// A glyph is placed to the nearest of this many steps in a pixel, which is as fine as tiny-skia's samples.
const STEPS: i32 = 4;

/// The coverage of glyphs and stamps, which the pictures of one job share. They must have the same fonts.
#[derive(Default)]
pub(crate) struct RasterCache {
    glyphs: Cache<[u32; 9], Arc<Coverage>>,
    stamps: Cache<(usize, [u32; 7]), Arc<KnownStamp>>,
}

struct KnownStamp {
    /// A stamp is known by its address, so it is kept alive.
    _stamp: Arc<Frame>,
    layers: Vec<(Coverage, Paint)>,
}

pub(super) struct Rasteriser<'a> {
    pub surface: Surface,
    /// Turns points into pixels.
    pub scale: Transform,
    pub fonts: &'a Fonts,
    pub cache: &'a RasterCache,
    pub monitor: &'a dyn Monitor,
}

pub(super) fn failure(cause: Message) -> Error {
    Error::failure(message!("render.png-failed", cause))
        .about(Setting::Dpi)
        .with_hint(message!("render.use-smaller"))
}

pub(super) fn too_large() -> Error {
    failure(message!("render.too-large"))
}

impl Rasteriser<'_> {
    pub fn frame(&mut self, frame: &Frame, placing: Placing) -> Result<()> {
        for item in &frame.items {
            check_cancelled(self.monitor)?;
            match item {
                Item::Primitive(Primitive::Path(path, paint)) => {
                    self.coverage(path, *paint, placing).paint(&mut self.surface, paint.color().rgb(), [0, 0])
                }
                Item::Primitive(Primitive::Text(run)) => {
                    run.glyphs.iter().for_each(|it| self.glyph(it, run, placing))
                }
                Item::Primitive(Primitive::Image(image)) => self.image(image, placing)?,
                Item::Group(inner, frame) => self.frame(frame, placing.then(*inner))?,
                Item::Stamp(stamp) => self.stamp(stamp, placing),
                Item::Primitive(Primitive::Link(..)) | Item::Begin(_) | Item::End => {}
            }
        }
        Ok(())
    }

    fn coverage(&self, path: &Path, paint: Paint, placing: Placing) -> Coverage {
        let window = IntRect::from_xywh(0, 0, self.surface.width as u32, self.surface.height as u32);
        Coverage::of(&path.map(|point| placing.point(point)), paint, self.scale, window)
    }

    fn stamp(&mut self, stamp: &Arc<Frame>, placing: Placing) {
        let numbers = [placing.origin.x.pt(), placing.origin.y.pt(), self.scale.sx, self.scale.sy];
        let [x, y, across, down] = numbers.map(f32::to_bits);
        let (width, height) = (self.surface.width as u32, self.surface.height as u32);
        let key = (Arc::as_ptr(stamp).addr(), [x, y, across, down, placing.turn as u32, width, height]);
        let known = self.cache.stamps.get_or_insert_with(&key, || {
            let mut layers = Vec::new();
            stamp.walk(&mut |inner, primitive| {
                if let Primitive::Path(path, paint) = primitive {
                    layers.push((self.coverage(path, *paint, placing.then(inner)), *paint));
                }
            });
            Arc::new(KnownStamp { _stamp: stamp.clone(), layers })
        });
        for (coverage, paint) in &known.layers {
            coverage.paint(&mut self.surface, paint.color().rgb(), [0, 0]);
        }
    }

    fn glyph(&mut self, glyph: &Glyph, run: &GlyphRun, placing: Placing) {
        let (origin, Transform { sx, sy, .. }) = (placing.point(glyph.origin), self.scale);
        let steps = [origin.x.pt() * sx, origin.y.pt() * sy].map(|at| (at * STEPS as f32).round() as i32);
        let [right, down] = steps.map(|steps| steps.rem_euclid(STEPS) as f32 / STEPS as f32);
        let [a, b, c, d, e, f] =
            [right, down, sx, sy, run.style.size.pt(), run.style.slant].map(f32::to_bits);
        let key = [glyph.font.into(), glyph.id.into(), placing.turn as u32, a, b, c, d, e, f];
        let coverage = self.cache.glyphs.get_or_insert_with(&key, || {
            let within_pixel = Placing { origin: Point::new(pt(right / sx), pt(down / sy)), ..placing };
            let outline =
                self.fonts.glyph_outline(glyph, Point::ORIGIN, run.style).map(|it| within_pixel.point(it));
            Arc::new(Coverage::of(&outline, Paint::Fill(run.style.color), self.scale, None))
        });
        coverage.paint(&mut self.surface, run.style.color.rgb(), steps.map(|steps| steps.div_euclid(STEPS)));
    }

    /// Paints a picture. The surface must have four channels.
    fn image(&mut self, placed: &PlacedImage, placing: Placing) -> Result<()> {
        let PlacedImage { image, area, window, .. } = placed;
        let pixels = image.pixels(area.width().pt() * self.scale.sx)?;
        let mut source = Pixmap::new(pixels.width as u32, pixels.height as u32).ok_or_else(too_large)?;
        for (target, [red, green, blue, opacity]) in source.pixels_mut().iter_mut().zip(pixels.rgba()) {
            *target = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
        }
        let to_area = Transform::from_scale(
            area.width().pt() / pixels.width as f32,
            area.height().pt() / pixels.height as f32,
        )
        .post_translate(area.left.pt(), area.top.pt());
        let shader = Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, to_area);
        let (cos, sin) = placing.turn.cos_and_sin();
        let placing = Transform::from_row(cos, sin, -sin, cos, placing.origin.x.pt(), placing.origin.y.pt());
        let Rect { left, top, right, bottom } = *window;
        let Surface { width, height, samples, .. } = &mut self.surface;
        let mut pixmap =
            PixmapMut::from_bytes(samples, *width as u32, *height as u32).ok_or_else(too_large)?;
        if let Some(window) = tiny_skia::Rect::from_ltrb(left.pt(), top.pt(), right.pt(), bottom.pt()) {
            let paint = tiny_skia::Paint { shader, ..Default::default() };
            pixmap.fill_rect(window, &paint, self.scale.pre_concat(placing), None);
        }
        Ok(())
    }
}
