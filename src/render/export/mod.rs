//! Writes frames as PDF, SVG and PNG files. Nothing here knows what a sudoku is.

mod background;
mod contact_sheet;
mod coverage;
mod decimal;
mod impose;
mod marks;
mod pdf;
mod png;
mod raster;
mod svg;
mod tiling;
mod zlib;

pub(crate) use background::Background;
pub(crate) use contact_sheet::contact_sheet;
pub(crate) use impose::{Imposition, impose, impose_alone, impose_zine};
pub(crate) use marks::add_crop_marks;
pub(crate) use pdf::{EmbeddedFonts, GlyphSurvey, check_embedding, is_our_pdf, pdf, pdf_drawn_by, pdf_with};
pub(crate) use png::{png, png_on};
pub(crate) use raster::RasterCache;
pub(crate) use svg::{svg, svg_on};
pub(crate) use tiling::Tiling;
