//! Edits a record on the disk, or writes the one that follows it.

use std::path::Path;

use super::naming::free_name;
use super::outputs;
use super::own_files::{backup_name, backup_note, own_files};
use super::paths::{FileIdentity, is_special};
use super::staged::{Commit, Durability, Staged};
use super::stale::contents_of;
use super::summary::Summary;
use crate::app::book::{Document, Edit, Revised, Revision, counted, is_record};
use crate::app::settings::Settings;
use crate::base::{Error, Monitor, Result, message};

/// The most edits that a summary lists.
const MAX_LISTED: usize = 12;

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
    let mut old = Document::open(record, &settings, monitor)?;
    let is_in_place = revision == Revision::Edit && FileIdentity::of(output) == FileIdentity::of(record);
    let mut inputs = Vec::from_iter(old.outline.files.iter().map(|file| file.name.clone()));
    inputs.extend(edits.iter().filter_map(Edit::input_file));
    inputs.extend((!is_in_place).then(|| record.into()));
    outputs::check(&[output.into()], &inputs)?;
    let replaced = if is_special(output) { Vec::new() } else { contents_of(output) };
    let is_named_as_a_pdf = output.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf"));
    if is_named_as_a_pdf || !replaced.is_empty() && !is_record(output, &settings.files) {
        return Err(Error::request(message!("edit.output-is-no-record", file = output))
            .with_hint(message!("edit.name-a-record")));
    }
    if is_in_place {
        old.outline.history.outputs = own_files(&old, &settings, monitor);
    }

    let Revised { mut document, book, changes } = old.revise(revision, edits, &settings, monitor)?;
    if !is_in_place {
        // The files that the old record's template wrote are not the new one's to replace.
        (document.outline.history.template, document.outline.history.outputs) = (None, Vec::new());
    }
    let bytes = document.to_file(output, &settings.files)?;
    let mut staged = Staged::new(monitor, Durability::OnDisk);
    if may_replace { staged.add(output, &bytes) } else { staged.add_fresh(output, &bytes) }?;
    // The record of a following volume may have been corrected since it was last written.
    let loses_work = match revision {
        Revision::Edit => is_in_place && changes.is_some_and(|changes| changes.is_costly),
        Revision::Next => !replaced.is_empty() && replaced != bytes,
    };
    let backup = loses_work.then(|| backup_name(output, &[]));
    backup.iter().try_for_each(|name| staged.add_fresh(name, &replaced))?;
    if staged.commit_unless_taken()? == Commit::NameTaken {
        return Err(Error::failure(message!("disk.names-taken")).with_hint(message!("disk.name-the-files")));
    }

    let (name, puzzles) = (output.display(), document.len());
    let description = book.as_ref().map_or_else(|| counted(puzzles, "puzzle"), |book| book.description());
    let mut lines = vec![format!("Wrote {name}: {description}")];
    if revision == Revision::Next {
        lines.push(document.describe_next()?);
    } else {
        let mut done = Vec::from_iter(edits.iter().take(MAX_LISTED).map(Edit::describe));
        done.extend((edits.len() > MAX_LISTED).then(|| format!("and {} more", edits.len() - MAX_LISTED)));
        lines.extend((!done.is_empty()).then(|| format!("Edits: {}", done.join(", "))));
        lines.extend(changes.map(|changes| changes.to_string()));
        lines.extend(document.describe_dates()?.map(|dates| format!("The dates now run {dates}")));
    }
    lines.extend(backup.as_deref().map(backup_note));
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
