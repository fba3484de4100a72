//! Draws any of a section's symbols at one size, for a cell, a key, or a row to tick off.

use super::shapes::shape;
use crate::render::canvas::{Frame, GlyphRun, Length, Path, Pen, PlacedImage, Point, Rect, TextStyle};
use crate::typeset::spec::{BookSpec, Symbols};

/// The gap between the ink of a number's two figures, in ems.
const FIGURE_GAP: f32 = 0.06;
/// The line width of the built-in pictures, in ems.
const PICTURE_LINE: f32 = 0.033;

/// Collects symbols with [`Self::put`], and adds them all to a frame with [`Self::finish`].
pub(crate) struct SymbolWriter<'a> {
    spec: &'a BookSpec,
    symbols: &'a Symbols,
    run: GlyphRun,
    shapes: Vec<Path>,
    images: Vec<PlacedImage>,
}

impl<'a> SymbolWriter<'a> {
    /// Creates a writer. A shape or a picture will fill a square of the type's size.
    pub fn new(spec: &'a BookSpec, symbols: &'a Symbols, style: TextStyle) -> Self {
        Self { spec, symbols, run: GlyphRun::new(style), shapes: Vec::new(), images: Vec::new() }
    }

    /// Makes the type smaller, if a number of two figures would be wider than this.
    pub fn within(mut self, width: Length, side: usize) -> Self {
        let widest = self.symbols.alphabet(side).into_iter().filter_map(|symbol| self.figures_of(symbol));
        if let Some(ems) =
            widest.map(|[(_, first), (_, second)]| first + FIGURE_GAP + second).reduce(f32::max)
        {
            self.run.style.size = self.run.style.size.min((width / ems).max(self.spec.min_type));
        }
        self
    }

    /// Makes the built-in pictures smaller, if their lines would be heavier than this.
    pub fn no_heavier_than(mut self, line: Length) -> Self {
        if matches!(self.symbols, Symbols::Pictures(_)) {
            self.run.style.size = self.run.style.size.min((line / PICTURE_LINE).max(self.spec.min_type));
        }
        self
    }

    /// Adds `symbol`, which must be in the alphabet of the section's symbols.
    pub fn put(&mut self, symbol: char, centre: Point) {
        let size = self.run.style.size;
        let typeface = &self.spec.fonts[self.run.style.role];
        if *self.symbols == Symbols::Shapes {
            self.shapes.push(shape(symbol as usize - '1' as usize, centre, size / 2.0));
        } else if let Some(image) = self.symbols.image_of(symbol) {
            self.images.push(PlacedImage::within(image, Rect::square(centre.moved(size, -0.5, -0.5), size)));
        } else if let Some([(first, first_width), (second, second_width)]) = self.figures_of(symbol) {
            self.run.push_centred(
                typeface,
                first,
                centre.moved(size, -(second_width + FIGURE_GAP) / 2.0, 0.0),
            );
            self.run.push_centred(
                typeface,
                second,
                centre.moved(size, (first_width + FIGURE_GAP) / 2.0, 0.0),
            );
        } else {
            self.run.push_centred(typeface, symbol, centre);
        }
    }

    /// Adds all the symbols to `frame`. `line` is the line width for shapes.
    pub fn finish(self, frame: &mut Frame, line: Length) {
        frame.stroke(
            Path::from_iter(self.shapes),
            Pen { color: self.run.style.color, ..Pen::new(line) }.round(),
        );
        self.images.into_iter().for_each(|image| frame.image(image));
        frame.text(self.run);
    }

    /// Returns a symbol's two figures, each with the width of its ink in ems, if it is printed as two.
    fn figures_of(&self, symbol: char) -> Option<[(char, f32); 2]> {
        if !matches!(self.symbols, Symbols::Figures(_)) {
            return None;
        }
        let figures: [char; 2] = Vec::from_iter(self.symbols.text_of(symbol).chars()).try_into().ok()?;
        Some(figures.map(|figure| {
            let metrics = self.spec.fonts[self.run.style.role].metrics(figure);
            (figure, metrics.right - metrics.left)
        }))
    }
}
