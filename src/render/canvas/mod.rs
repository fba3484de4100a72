//! Provides what pages are drawn with: lengths, paths, fonts, pictures, and the frames that hold them. Text
//! is measured once, as it is placed in a frame, so that all export formats agree.
//!
//! The origin is at the top left, and `y` runs down the page.

mod cache;
mod characters;
mod color;
mod column;
mod document;
mod element;
mod font;
mod font_source;
mod fonts;
mod frame;
mod geometry;
mod glyph_run;
mod image;
mod mixed_text;
mod path;
mod placing;
mod shaper;
mod tagging;
mod text_style;
mod tracer;
mod typeface;
mod word;
mod wrapping;

pub(crate) use cache::Cache;
pub(crate) use color::Color;
pub(crate) use column::{Align, Column};
pub(crate) use document::{Bleed, Bookmark, ColorModel, Document, Flip, Metadata};
pub(crate) use element::{Description, Element};
pub(crate) use font::Font;
pub(crate) use font_source::{BuiltInFont, FontRole, FontSource};
pub(crate) use fonts::Fonts;
pub(crate) use frame::{Frame, Item, Primitive};
pub(crate) use geometry::{Extent, Length, Point, Rect, inches, mm, pt};
pub(crate) use glyph_run::{Glyph, GlyphRun};
pub(crate) use image::{FilledPath, Image, Jpeg, MAX_PICTURE_SIZE, Pixels, PlacedImage};
pub(crate) use mixed_text::MixedText;
pub(crate) use path::{Paint, Path, Pen, Segment};
pub(crate) use placing::{Placing, Turn};
pub(crate) use text_style::TextStyle;
pub(crate) use typeface::Typeface;

#[cfg(test)]
mod tests;
