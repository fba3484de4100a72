//! Names the user's files relative to a record, so that it gives no folder away and survives a move.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::app::settings::{Files, Key, Layer};
use crate::base::Result;
use crate::formats::input::KeptFile;
use crate::formats::puzzle_files::Written;

/// Converts settings for a record. `name_of` names a file, and a repeatable key gets a list.
pub(super) fn to_written(layer: &Layer, name_of: &dyn Fn(&Path) -> PathBuf) -> Result<Written> {
    let mut settings = Written::new();
    for (name, text) in layer.pairs() {
        let key = Key::named(name)?;
        let mut value = text.to_string();
        if key.reads_file(text) {
            value = name_of(text.as_ref()).to_string_lossy().into_owned();
            // A bare name might be taken for a built-in theme or set of pictures.
            if !key.reads_file(&value) {
                value.insert_str(0, "./");
            }
        }
        match settings.entry(name.into()).or_insert(Value::Array(Vec::new())) {
            Value::Array(list) if key.is_repeatable() => list.push(value.into()),
            only => *only = value.into(),
        }
    }
    Ok(settings)
}

/// Returns the deepest folder that holds all these files, which have `/` between the parts of their names. It
/// is empty, or ends in `/`.
pub(super) fn common_folder(names: &[String]) -> &str {
    let Some(first) = names.first() else { return "" };
    let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
    folders.find(|folder| names.iter().all(|name| name.starts_with(folder))).unwrap_or("")
}

/// Migrates the full paths of a record of version 1 or 2. If the files are no longer there, the book's folder
/// has moved, and they are named from the record's folder instead.
pub(super) fn make_relative<'a>(
    settings: impl Iterator<Item = &'a mut Written>,
    kept: &mut [KeptFile],
    folder: &Path,
    files: &Files,
) {
    let mut values: Vec<&mut String> = Vec::new();
    for (key, value) in settings.flatten() {
        let Ok(key) = Key::named(key) else { continue };
        let list = match value {
            Value::Array(list) => &mut list[..],
            single => std::slice::from_mut(single),
        };
        for value in list {
            if let Value::String(text) = value
                && key.reads_file(text)
            {
                values.push(text);
            }
        }
    }
    let with_slashes = |name: &str| name.replace('\\', "/");
    let mut names = Vec::from_iter(kept.iter().map(|file| with_slashes(&file.name.to_string_lossy())));
    names.extend(values.iter().map(|text| with_slashes(text)));
    let is_full = |name: &String| name.starts_with('/') || name.get(1..3) == Some(":/");
    if !names.iter().all(is_full) || names.iter().any(|name| files.host.has_file(name.as_ref())) {
        return;
    }
    let common = common_folder(&names);
    let finds_a_file =
        |length: &usize| names.iter().any(|name| files.host.has_file(&folder.join(&name[*length..])));
    let length = common.rmatch_indices('/').map(|(at, _)| at + 1).find(finds_a_file).unwrap_or(common.len());
    let mut relative = names.iter().map(|name| &name[length..]);
    kept.iter_mut().zip(&mut relative).for_each(|(file, name)| file.name = name.into());
    values.into_iter().zip(relative).for_each(|(text, name)| *text = format!("./{name}"));
}
