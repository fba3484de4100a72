//! Draws one grid. A [`GridPainter`] stacks the layers, which the other files here draw.

mod cages;
mod coordinates;
mod corner_marks;
mod edge_marks;
mod excerpt;
mod extra_houses;
mod line_marks;
mod lines;
mod marks;
mod metrics;
mod miniature;
mod outline;
mod outside_clues;
mod painter;
mod pencil_marks;
mod shapes;
mod style;
mod symbol_writer;
mod symbols;
mod window;

pub(super) use excerpt::Excerpt;
pub(super) use metrics::GridMetrics;
pub(super) use miniature::miniature;
pub(super) use painter::{GridDesign, GridPainter, Shading};
pub(super) use pencil_marks::pencil_marks;
pub(super) use shapes::shape;
pub(super) use style::{DIGIT, GridRole, GridStyle};
pub(super) use symbol_writer::SymbolWriter;
pub(super) use symbols::{digits, draw_in_cells};
pub(super) use window::Window;

#[cfg(test)]
mod tests;
