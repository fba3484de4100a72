//! Edits a record on the disk, or writes the one that follows it.

use std::path::Path;

use super::naming::free_name;
use super::outputs;
use super::paths::FileIdentity;
use super::staged::{Commit, Durability, Staged};
use super::summary::Summary;
use crate::app::book::{Document, Edit, Revised, Revision, counted};
use crate::app::settings::Settings;
use crate::base::{Error, Monitor, Result, message};

/// Makes the edits in a record, and writes it to `output`, or else back in its place: whole, or not at all. The
/// book is made first, so a record that could not be printed is never written.
///
/// ```
/// use sudokubook::{Edit, Settings};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let (book, record) = (folder.path().join("winter.pdf"), folder.path().join("winter.json"));
/// let settings = Settings::new().set("count", 8)?.set("record", record.display())?;
/// sudokubook::make(&settings, Some(&book), &())?;
/// let summary = sudokubook::edit(&record, &[Edit::Replace(3), Edit::Remove(8)], None, &())?;
/// assert_eq!(summary.puzzles(), 7);
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn edit(record: &Path, edits: &[Edit], output: Option<&Path>, monitor: &dyn Monitor) -> Result<Summary> {
    if edits.is_empty() && output.is_none() {
        return Err(Error::request(message!("edit.nothing-to-do")).with_hint(message!("edit.name-an-edit")));
    }
    revise(record, Revision::Edit, edits, output.unwrap_or(record), true, monitor)
}

/// Writes the record of the following volume, week or year, as [`Book::next`](crate::Book::next) describes it. With
/// no `output` it goes beside `record`, under the first free name such as `winter-2.json`.
pub fn next(record: &Path, edits: &[Edit], output: Option<&Path>, monitor: &dyn Monitor) -> Result<Summary> {
    match output {
        Some(output) => revise(record, Revision::Next, edits, output, true, monitor),
        None => revise(record, Revision::Next, edits, &free_name(record, &[]), false, monitor),
    }
}

fn revise(
    record: &Path,
    revision: Revision,
    edits: &[Edit],
    output: &Path,
    may_replace: bool,
    monitor: &dyn Monitor,
) -> Result<Summary> {
    let settings = Settings::new();
    let old = Document::open(record, &settings, monitor)?;
    let is_in_place = revision == Revision::Edit && FileIdentity::of(output) == FileIdentity::of(record);
    let mut inputs = Vec::from_iter(old.outline.files.iter().map(|file| file.name.clone()));
    inputs.extend(edits.iter().filter_map(Edit::input_file));
    inputs.extend((!is_in_place).then(|| record.into()));
    outputs::check(&[output.into()], &inputs)?;

    let Revised { mut document, book, changes } = old.revise(revision, edits, &settings, monitor)?;
    if !is_in_place {
        // The files that the old record's template wrote are not the new one's to replace.
        (document.outline.history.template, document.outline.history.outputs) = (None, Vec::new());
    }
    let bytes = document.to_file(output, &settings.files)?;
    let mut staged = Staged::new(monitor, Durability::OnDisk);
    if may_replace { staged.add(output, &bytes) } else { staged.add_fresh(output, &bytes) }?;
    if staged.commit_unless_taken()? == Commit::NameTaken {
        return Err(Error::failure(message!("disk.names-taken")).with_hint(message!("disk.name-the-files")));
    }

    let (name, puzzles) = (output.display(), document.len());
    let description = book.as_ref().map_or_else(|| counted(puzzles, "puzzle"), |book| book.description());
    let mut lines = vec![format!("Wrote {name}: {description}")];
    let replaced = edits.iter().filter(|edit| edit.replaces_a_puzzle()).count();
    match (revision, changes) {
        (Revision::Next, _) => lines.push(document.describe_next()?),
        (_, Some(changes)) => lines.push(changes.to_string()),
        (_, None) if replaced > 0 => lines.push(format!("Replaced {}", counted(replaced, "puzzle"))),
        _ => {}
    }
    let template = document.outline.history.template.as_ref().filter(|template| template.exists());
    let has_new_keys = edits.iter().any(Edit::is_for_keys);
    if let Some(template) = template.filter(|_| has_new_keys) {
        monitor.warn(message!("edit.template-wins", template));
    }
    lines.push(match (book, template.filter(|_| !has_new_keys)) {
        (Some(_), Some(template)) => {
            format!("To print it: sudokubook make --template {}", template.display())
        }
        (Some(_), None) if document.outline.history.has_cover => {
            format!("To print it: sudokubook make --from {name} -o BOOK.pdf --cover COVER.pdf")
        }
        (Some(_), None) => format!("To print it: sudokubook make --from {name}"),
        (None, _) => format!("To draw it: sudokubook export --from {name} -o FOLDER"),
    });
    Ok(Summary { files: vec![output.into()], puzzles, seed: document.outline.top.seed, lines })
}
