//! Writes a book and the files that go with it.

use std::path::{Path, PathBuf};

use super::naming::{Output, is_listed, name_outputs};
use super::outputs;
use super::own_files::{backup_name, backup_note, own_files};
use super::paths::FoldedPath;
use super::staged::{Commit, Durability, Staged};
use super::stale::{contents_of, old_answer_books, removal_note};
use super::summary::{Summary, seed_note};
use crate::app::book::{Book, Plan};
use crate::app::settings::Settings;
use crate::base::{Error, Monitor, Result, message};
use crate::formats::input::{Kept, KeptFile};

/// The limit on attempts to pick free names. A second attempt is needed only if another program takes a name first.
const MAX_NAMING_ATTEMPTS: usize = 1000;

/// Writes the book to `output`, and its cover, record and preview if the settings name them: all of these
/// files, or none. With no `output` the name is `sudoku.pdf`, or `sudoku-2.pdf` and so on if that is taken.
/// A file that only a template names replaces nothing either, and gets the same number.
///
/// With a template, an existing `record` is the book's lock file: its puzzles are kept, and the files that it lists
/// are written again.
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
    let own = plan.old_record().map(|record| own_files(record, settings, monitor)).unwrap_or_default();
    let planned = name_outputs(&plan, output, &own);
    for file in &planned {
        file.check_within_current_folder()?;
    }
    let planned = paths_of(planned);
    let mut stale = plan.unused_answer_names(output.unwrap_or(&planned[0]));
    stale.retain(|name| !planned.contains(name));
    let stale = old_answer_books(stale)?;
    outputs::check(&[&planned[..], &stale].concat(), &plan.inputs())?;
    if let Some(path) = output
        && path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
    {
        monitor.warn(message!("disk.always-pdf", file = path));
    }

    let book = Book::for_disk(&plan, monitor)?;
    let contents = book.contents(monitor)?;
    let lost = plan.old_record().filter(|_| plan.changes().is_some_and(|changes| changes.is_costly));
    let backup = lost.map(|record| backup_name(&record.outline.path, &planned));
    let set = FileSet {
        plan: &plan,
        book: &book,
        name: output,
        own: &own,
        stale: &stale,
        backup: backup.as_deref(),
    };
    let written = set.write(&contents, monitor)?;
    for note in written.iter().filter_map(Output::rename_warning) {
        monitor.warn(note);
    }

    let files = paths_of(written);
    let names: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
    let mut lines =
        vec![format!("Wrote {}: {}{}", names.join(", "), book.description(), seed_note(book.seed()))];
    lines.extend(plan.changes().map(|changes| match plan.old_record() {
        Some(record) => format!("{changes} (from {})", record.outline.path.display()),
        None => changes.to_string(),
    }));
    lines.extend(book.changed_settings()?);
    lines.extend(backup.as_deref().map(backup_note));
    lines.extend(
        plan.lacks_its_cover().then(|| "The book has a cover: to write it too, add --cover FILE".into()),
    );
    lines.extend(removal_note(&stale));
    lines.extend(book.clues_by_page());
    lines.extend(book.roster_lines());
    lines.extend(book.printing_advice());
    Ok(Summary { files, puzzles: book.puzzles().len(), seed: book.seed(), lines })
}

/// The files of one run.
struct FileSet<'a> {
    plan: &'a Plan,
    book: &'a Book,
    /// The name that a flag gives the book.
    name: Option<&'a Path>,
    /// The files that the book wrote before.
    own: &'a [KeptFile],
    /// The answers to an earlier book of this name, which are removed.
    stale: &'a [PathBuf],
    /// The name under which the old record is kept.
    backup: Option<&'a Path>,
}

impl FileSet<'_> {
    /// Writes all the files. Free names are chosen only now, and chosen again if another program takes one first.
    fn write(&self, contents: &[Option<Vec<u8>>], monitor: &dyn Monitor) -> Result<Vec<Output>> {
        for _ in 0..MAX_NAMING_ATTEMPTS {
            let mut staged = Staged::new(monitor, Durability::OnDisk);
            staged.remove(self.stale);
            let outputs = name_outputs(self.plan, self.name, self.own);
            for (output, bytes) in outputs.iter().zip(contents) {
                let bytes = match bytes {
                    Some(bytes) => bytes,
                    None => &self.record(&output.path, &outputs, contents)?,
                };
                output.check_within_current_folder()?;
                if output.is_fresh() {
                    staged.add_fresh(&output.path, bytes)
                } else {
                    staged.add(&output.path, bytes)
                }?;
            }
            if let Some((backup, old)) = self.backup.zip(self.plan.old_record()) {
                staged.add_fresh(backup, &contents_of(&old.outline.path))?;
            }
            if staged.commit_unless_taken()? == Commit::Done {
                return Ok(outputs);
            }
        }
        Err(Error::failure(message!("disk.names-taken")).with_hint(message!("disk.name-the-files")))
    }

    /// Returns the record. A template's record lists the files that its next run may replace.
    fn record(&self, path: &Path, outputs: &[Output], contents: &[Option<Vec<u8>>]) -> Result<Vec<u8>> {
        let mut document = self.book.document()?;
        let history = &mut document.outline.history;
        history.template = self.plan.template_with_record().map(PathBuf::from);
        if self.plan.has_template() {
            let is_rewritten = |file: &&KeptFile| {
                let mut names = outputs.iter().map(|output| &output.path).chain(self.stale);
                names.any(|name| FoldedPath::of(name) == FoldedPath::of(&file.name))
            };
            history.outputs.extend(self.own.iter().filter(|file| !is_rewritten(file)).cloned());
            for (output, bytes) in outputs.iter().zip(contents) {
                if let Some(bytes) =
                    bytes.as_ref().filter(|_| !output.is_given() || is_listed(&output.path, self.own))
                {
                    history
                        .outputs
                        .push(KeptFile { name: output.path.clone(), contents: Kept::fingerprint_of(bytes) });
                }
            }
        }
        document.to_file(path, self.book.own_files())
    }
}

fn paths_of(outputs: Vec<Output>) -> Vec<PathBuf> {
    outputs.into_iter().map(|output| output.path).collect()
}
