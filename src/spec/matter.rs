//! All that a publisher adds to the puzzles: pages, a logo and the cover's art.

use std::path::PathBuf;
use std::sync::Arc;

use super::SectionSpec;
use super::own_files::OwnFiles;
use super::own_pages::{OwnPages, has_shape_of};
use crate::base::Result;
use crate::canvas::{Extent, Image};
use crate::input::KeptFile;
use crate::settings::Layer;

pub(crate) struct Matter {
    pub front: Vec<OwnPages>,
    pub back: Vec<OwnPages>,
    /// For each section.
    pub intros: Vec<Vec<OwnPages>>,
    // As the pages and the cover print it.
    pub logo: Option<Arc<Image>>,
    pub cover_logo: Option<Arc<Image>>,
    pub cover_image: Option<Arc<Image>>,
    /// What a record keeps of the files.
    pub kept: Vec<KeptFile>,
    /// Where the pictures were found.
    pub picture_files: Vec<PathBuf>,
}

impl Matter {
    pub(super) fn load(top: &Layer, sections: &[SectionSpec], mut files: OwnFiles) -> Result<Self> {
        let mut pages = |layer: &Layer, key: &'static str, paths: &[PathBuf]| -> Result<Vec<OwnPages>> {
            let loaded: Result<_> = paths.iter().map(|path| files.pages(path)).collect();
            loaded.map_err(|error| error.about(key).within(layer.place_of(key)))
        };
        let front = pages(top, "front", &top.front)?;
        let intros =
            sections.iter().map(|it| pages(&it.layer, "intro", &it.layer.intro)).collect::<Result<_>>()?;
        let back = pages(top, "back", &top.back)?;
        let mut picture = |key: &'static str, path: &Option<PathBuf>, is_for_pages| {
            let loaded = path.as_ref().map(|path| files.picture(path, is_for_pages)).transpose();
            loaded.map_err(|error| error.about(key).within(top.place_of(key)))
        };
        let logo = picture("logo", &top.logo, true)?;
        let cover_logo = picture("logo", &top.logo, false)?;
        let cover_image = picture("cover-image", &top.cover_image, false)?;
        let (kept, picture_files) = (files.read.kept, files.read.places);
        Ok(Self { front, back, intros, logo, cover_logo, cover_image, kept, picture_files })
    }

    pub(super) fn fills_a_page_of(&self, page: Extent) -> bool {
        let mut all = self.front.iter().chain(self.intros.iter().flatten()).chain(&self.back);
        all.any(|own| matches!(own, OwnPages::Picture(image) if has_shape_of(image, page)))
    }
}
