//! Loads all that a publisher adds to the puzzles: pages, a logo and the cover's art.

use std::path::PathBuf;

use super::SectionRequest;
use super::own_files::OwnFiles;
use crate::base::{Result, Setting};
use crate::settings::Layer;
use crate::spec::{Matter, OwnPages};

pub(super) fn load(top: &Layer, sections: &[SectionRequest], files: &mut OwnFiles) -> Result<Matter> {
    let mut pages = |layer: &Layer, setting: Setting, paths: &[PathBuf]| -> Result<Vec<OwnPages>> {
        let loaded: Result<_> = paths.iter().map(|path| files.pages(path)).collect();
        loaded.map_err(|error| error.about(setting).within(layer.place_of(setting)))
    };
    let front = pages(top, Setting::Front, &top.front)?;
    let intros =
        sections.iter().map(|it| pages(&it.layer, Setting::Intro, &it.layer.intro)).collect::<Result<_>>()?;
    let back = pages(top, Setting::Back, &top.back)?;
    let mut picture = |setting: Setting, path: &Option<PathBuf>, is_for_pages| {
        let loaded = path.as_ref().map(|path| files.picture(path, is_for_pages)).transpose();
        loaded.map_err(|error| error.about(setting).within(top.place_of(setting)))
    };
    let logo = picture(Setting::Logo, &top.logo, true)?;
    let cover_logo = picture(Setting::Logo, &top.logo, false)?;
    let cover_image = picture(Setting::CoverImage, &top.cover_image, false)?;
    Ok(Matter { front, back, intros, logo, cover_logo, cover_image })
}
