//! The pages and pictures that the user adds to a book.

use std::sync::Arc;

use crate::canvas::{Extent, Image, inches};
use crate::prose::Block;

/// By how much a picture's shape may differ from a page's, and still be meant as one.
const SHAPE_TOLERANCE: f32 = 0.03;

/// What one file gives.
pub(crate) enum OwnPages {
    Text(Vec<Block>),
    Picture(Arc<Image>),
}

/// Whether a picture was made as a page of this size, with or without bleed, and so fills it to its edges.
pub(crate) fn has_shape_of(image: &Image, page: Extent) -> bool {
    let with_bleed = Extent::new(page.width + inches(0.25), page.height + inches(0.25));
    [page, with_bleed]
        .iter()
        .any(|it| (image.aspect() / (it.width / it.height) - 1.0).abs() <= SHAPE_TOLERANCE)
}
