//! Writes a picture of each puzzle and each answer into a folder.

use std::path::{Path, PathBuf};

use super::outputs;
use super::staged::{Durability, Staged};
use super::stale::{old_answer_pictures, removal_note};
use super::summary::{Summary, seed_note};
use crate::app::book::{Pictures, counted};
use crate::app::settings::Settings;
use crate::base::{Error, Monitor, Result, message};

/// Writes `puzzle-001.svg`, `answer-001.svg` and so on into the folder, which is made if need be, and
/// `index.csv` that lists them. Dated puzzles are named by their dates. The settings `format` (`svg`, `png` or `pdf`), `width` and `dpi` say how.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// let settings = sudokubook::Settings::new().set("format", "png")?.set("width", "60mm")?;
/// let summary = sudokubook::export(&settings, folder.path(), &())?;
/// assert!(summary.files()[1].ends_with("answer-001.png"));
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn export(settings: &Settings, folder: &Path, monitor: &dyn Monitor) -> Result<Summary> {
    let pictures = Pictures::plan(settings, monitor)?;
    let mut files: Vec<PathBuf> = pictures.names().map(|name| folder.join(name)).collect();
    let in_folder = files.len();
    files.extend(pictures.record_name().map(PathBuf::from));
    let stale = old_answer_pictures(
        folder,
        pictures.unused_answer_names.iter().map(|name| folder.join(name)).collect(),
    )?;
    let new_folders: Vec<&Path> =
        folder.ancestors().take_while(|it| !it.as_os_str().is_empty() && !it.exists()).collect();
    if let Err(error) = write_all(&pictures, folder, &files, &stale, monitor) {
        for folder in new_folders {
            // Removing a folder fails if someone else has put a file in it, which is as it should be.
            std::fs::remove_dir(folder).ok();
        }
        return Err(error);
    }
    if let Some(next) = pictures.next.as_ref().map(|name| folder.join(name)).filter(|path| path.exists()) {
        monitor.warn(message!("disk.earlier-export", file = next));
    }
    let line = format!(
        "Wrote {} to {}{}: {}{}, {:.0} mm wide{}",
        counted(in_folder, "file"),
        folder.display(),
        pictures.record_name().map(|name| format!(", and {}", name.display())).unwrap_or_default(),
        counted(pictures.puzzles(), "puzzle"),
        if pictures.has_answers { " with answers" } else { "" },
        pictures.width.mm(),
        seed_note(pictures.seed)
    );
    let lines =
        [Some(line), removal_note(&stale), pictures.clues_by_puzzle()].into_iter().flatten().collect();
    Ok(Summary { files, puzzles: pictures.puzzles(), seed: pictures.seed, lines })
}

fn write_all(
    pictures: &Pictures,
    folder: &Path,
    files: &[PathBuf],
    stale: &[PathBuf],
    monitor: &dyn Monitor,
) -> Result<()> {
    let mut staged = Staged::new(monitor, Durability::Cached);
    std::fs::create_dir_all(folder).map_err(|cause| {
        Error::request(message!("disk.cannot-create-folder", folder, cause = cause.to_string()))
            .with_hint(message!("disk.name-another-folder"))
    })?;
    outputs::check(&[files, stale].concat(), &pictures.inputs())?;
    staged.remove(stale);
    let mut paths = files.iter();
    pictures.draw(monitor, |file| paths.next().map_or(Ok(()), |path| staged.add(path, file.bytes())))?;
    staged.commit()
}
