//! The pages and pictures that a publisher adds to the puzzles.

use std::sync::Arc;

use crate::render::canvas::{Extent, Image, inches};
use crate::typeset::prose::Block;

/// By how much a picture's shape may differ from a page's, and still be meant as one.
const SHAPE_TOLERANCE: f32 = 0.03;

pub(crate) struct Matter {
    pub front: Vec<OwnPages>,
    pub back: Vec<OwnPages>,
    /// The pages at the start of each section.
    pub intros: Vec<Vec<OwnPages>>,
    /// The logo as the pages print it, which may be in grey.
    pub logo: Option<Arc<Image>>,
    pub cover_logo: Option<Arc<Image>>,
    pub cover_image: Option<Arc<Image>>,
}

impl Matter {
    /// Whether a picture fills a page of this size to its edges.
    pub fn fills_a_page_of(&self, page: Extent) -> bool {
        let mut all = self.front.iter().chain(self.intros.iter().flatten()).chain(&self.back);
        all.any(|own| matches!(own, OwnPages::Picture(image) if has_shape_of(image, page)))
    }
}

/// The contents of one of the user's files.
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
