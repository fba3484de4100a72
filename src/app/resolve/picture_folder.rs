//! Reads a folder of the user's pictures, one for each digit.

use std::path::{Path, PathBuf};

use path_clean::PathClean;

use super::SectionRequest;
use super::own_files::{OwnFiles, Placement};
use crate::base::{Argument, Error, Fix, Result, Setting, message};
use crate::puzzle::sudoku::Size;
use crate::typeset::spec::{PictureSet, Symbols};

const ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "svg"];

pub(super) fn load_pictures(sections: &mut [SectionRequest], files: &mut OwnFiles) -> Result<()> {
    for section in sections {
        let Symbols::OwnPictures(own) = &mut section.symbols else { continue };
        let paths = first_pictures(&own.folder, section.kind.side(), files);
        let images =
            paths.and_then(|paths| paths.iter().map(|path| files.picture(path, Placement::Pages)).collect());
        own.images = images.map_err(|error| {
            error.about(Setting::Pictures).within(section.layer.place_of(Setting::Pictures))
        })?;
    }
    Ok(())
}

/// Returns the folder's first `count` pictures, in the order of their names. A record keeps to the pictures
/// that it names, whatever else the folder holds by now.
fn first_pictures(folder: &Path, count: usize, files: &OwnFiles) -> Result<Vec<PathBuf>> {
    let recorded = files.recorded.files.iter().map(|file| &file.name);
    let mut paths: Vec<PathBuf> = recorded
        .filter(|name| name.parent().is_some_and(|it| it.clean() == folder.clean()) && is_picture(name))
        .cloned()
        .collect();
    let mut others = Vec::new();
    if paths.is_empty() {
        let all = files.files.files_in(folder)?.ok_or_else(|| no_folder(folder))?;
        (paths, others) =
            all.into_iter().filter(|path| !name_of(path).starts_with('.')).partition(|path| is_picture(path));
    }
    paths.sort_by_cached_key(|path| (leading_number(path), name_of(path).to_lowercase(), path.clone()));
    if paths.len() < count {
        return Err(too_few(folder, paths.len(), count, others));
    }
    paths.truncate(count);
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Returns the number that a file's name begins with, so that 2 sorts before 10.
fn leading_number(path: &Path) -> u64 {
    name_of(path)
        .split(|c: char| !c.is_ascii_digit())
        .next()
        .and_then(|figures| figures.parse().ok())
        .unwrap_or(u64::MAX)
}

fn is_picture(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

fn no_folder(folder: &Path) -> Error {
    let sets = Argument::list(PictureSet::ALL.map(|set| Argument::value(Setting::Pictures, set.name())));
    let suggestion = PictureSet::named(&name_of(folder)).err().and_then(|error| error.hint().cloned());
    Error::request(message!("own-file.no-folder", folder))
        .with_detail(message!("own-file.picture-sets", sets))
        .with_hint(suggestion.unwrap_or(message!("own-file.name-set-or-folder")))
}

fn too_few(folder: &Path, found: usize, count: usize, mut others: Vec<PathBuf>) -> Error {
    let mut error = Error::request(message!("own-file.too-few-pictures", count, folder, found));
    others.sort();
    if let Some(other) = others.first() {
        error = error.with_detail(message!("own-file.picture-formats", file = name_of(other)));
    }
    let smaller = Size::ALL.into_iter().rev().map(Size::side).filter(|&side| side <= found);
    error
        .with_first_of(smaller.map(|side| Fix::set(Setting::Size, side)))
        .with_hint(message!("own-file.add-pictures"))
}
