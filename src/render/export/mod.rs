//! Writes frames as PDF, SVG and PNG files. Nothing here knows what a sudoku is.

mod contact_sheet;
mod impose;
mod marks;
mod outlines;
mod pdf;
mod png;
mod svg;
mod tiling;

pub(crate) use contact_sheet::contact_sheet;
pub(crate) use impose::{Imposition, impose, impose_alone, impose_zine};
pub(crate) use marks::add_crop_marks;
pub(crate) use outlines::Background;
pub(crate) use pdf::{check_embedding, is_our_pdf, pdf};
pub(crate) use png::{png, png_on};
pub(crate) use svg::{svg, svg_on};
pub(crate) use tiling::Tiling;
