//! Writes a book and the files that go with it.

use std::path::{Path, PathBuf};

use super::naming::{Output, name_outputs};
use super::outputs;
use super::staged::{Commit, Durability, Staged};
use super::stale::{old_answer_books, removal_note};
use super::summary::{Summary, seed_note};
use crate::app::book::{Book, Plan};
use crate::app::settings::Settings;
use crate::base::{Error, Monitor, Result, message};

/// The limit on attempts to pick free names. A second attempt is needed only if another program takes a name first.
const MAX_NAMING_ATTEMPTS: usize = 1000;

/// Writes the book to `output`, and its cover, record and preview if the settings name them: all of these
/// files, or none. With no `output` the name is `sudoku.pdf`, or `sudoku-2.pdf` and so on if that is taken.
/// A file that only a template names replaces nothing either, and gets the same number.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("class.pdf");
/// let settings = sudokubook::Settings::new().set("template", "worksheet")?.set("seed", 7)?;
/// let summary = sudokubook::make(&settings, Some(&path), &())?;
/// assert_eq!(summary.files(), [path.clone(), path.with_file_name("class-answers.pdf")]);
/// assert_eq!(summary.seed(), Some(7));
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn make(settings: &Settings, output: Option<&Path>, monitor: &dyn Monitor) -> Result<Summary> {
    let plan = Plan::new(settings, monitor)?;
    if let Some(path) = output {
        outputs::check_not_a_folder(path)?;
    }
    let planned = name_outputs(&plan, output);
    for file in &planned {
        file.check_within_current_folder()?;
    }
    let planned = paths_of(planned);
    let mut stale = output.map(|book| plan.unused_answer_names(book)).unwrap_or_default();
    stale.retain(|name| !planned.contains(name));
    let stale = old_answer_books(stale)?;
    outputs::check(&[&planned[..], &stale].concat(), &plan.inputs())?;
    if let Some(path) = output
        && path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
    {
        monitor.warn(message!("disk.always-pdf", file = path));
    }

    let book = Book::of_plan(&plan, monitor)?;
    let contents = book.contents(monitor)?;
    let written = write(&plan, output, &contents, &stale, monitor)?;
    for note in written.iter().filter_map(Output::rename_warning) {
        monitor.warn(note);
    }

    let files = paths_of(written);
    let names: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
    let mut lines =
        vec![format!("Wrote {}: {}{}", names.join(", "), book.description(), seed_note(book.seed()))];
    lines.extend(removal_note(&stale));
    lines.extend(book.clues_by_page());
    lines.extend(book.roster_lines());
    lines.extend(book.printing_advice());
    Ok(Summary { files, puzzles: book.puzzles().len(), seed: book.seed(), lines })
}

/// Writes all the files. Free names are chosen only now, and chosen again if another program takes one first.
fn write(
    plan: &Plan,
    book: Option<&Path>,
    contents: &[Vec<u8>],
    stale: &[PathBuf],
    monitor: &dyn Monitor,
) -> Result<Vec<Output>> {
    let mut staged = Staged::new(monitor, Durability::OnDisk);
    staged.remove(stale);
    for (output, bytes) in name_outputs(plan, book).iter().zip(contents) {
        if !output.is_fresh() {
            staged.add(&output.path, bytes)?;
        }
    }
    for _ in 0..MAX_NAMING_ATTEMPTS {
        let outputs = name_outputs(plan, book);
        for (output, bytes) in outputs.iter().zip(contents) {
            if output.is_fresh() {
                output.check_within_current_folder()?;
                staged.add_fresh(&output.path, bytes)?;
            }
        }
        if staged.commit_unless_taken()? == Commit::Done {
            return Ok(outputs);
        }
    }
    Err(Error::failure(message!("disk.names-taken")).with_hint(message!("disk.name-the-files")))
}

fn paths_of(outputs: Vec<Output>) -> Vec<PathBuf> {
    outputs.into_iter().map(|output| output.path).collect()
}
