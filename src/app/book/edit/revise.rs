//! Runs whole edits: changes a document, and then makes its book, so that only a record that prints is given back.

use std::path::{Path, PathBuf};

use super::change::Edit;
use crate::app::book::keeping::Changes;
use crate::app::book::loose::Pictures;
use crate::app::book::output::OutputFile;
use crate::app::book::plan::Plan;
use crate::app::book::record::Document;
use crate::app::book::typeset::Book;
use crate::app::settings::{Key, Layer, Scope, Settings, Template};
use crate::base::{Diagnostic, Error, Monitor, OnlyStops, Result, Setting, Task, message};
use crate::formats::input::Kept;

/// What is done to a record besides its edits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Revision {
    Edit,
    Next,
}

pub(crate) struct Revised {
    pub document: Document,
    /// The book, unless the record is an export's.
    pub book: Option<Book>,
    /// What became of the puzzles, if a key has asked for others.
    pub changes: Option<Changes>,
}

/// A record as a template, with the files that the template names and the record that keeps its puzzles.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct OpenedRecord {
    /// The book's settings and sections.
    pub template: Template,
    /// The record's text files, its lists of names, words and own puzzles, and the pictures and fonts of a zip.
    pub files: Vec<OutputFile>,
    /// The record to give to [`Settings::keeping`] for the template's first book.
    pub record: Vec<u8>,
    /// Whether the book was made with a cover.
    pub has_cover: bool,
    /// If [`export`](crate::export()) wrote the record, these are the keys that only flags can give, such as `format`.
    pub export_keys: Vec<(String, String)>,
}

/// Opens a record of any version as a book that can be worked on like any other.
///
/// ```
/// use sudokubook::{Book, Settings};
///
/// let book = Book::new(&Settings::new().set("count", 4)?.set("title", "Winter")?, &())?;
/// let opened = sudokubook::open_record(&Settings::new().with_file("a.json", book.record()?), "a.json", &())?;
/// assert!(opened.template.top().contains(&("title", "Winter")));
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn open_record(
    settings: &Settings,
    name: impl AsRef<Path>,
    monitor: &dyn Monitor,
) -> Result<OpenedRecord> {
    let mut document = Document::open(name.as_ref(), settings, monitor)?;
    let recovered = document.to_template()?;
    document.outline.history.is_opened = true;
    let outline = &document.outline;
    let texts =
        outline.files.iter().filter_map(|file| Some((file.name.clone(), file.contents.text()?.into())));
    let attachments = outline.attachments.iter().map(|(name, bytes)| (name.clone(), bytes.to_vec()));
    let files =
        texts.chain(attachments).chain(recovered.files).map(|(name, bytes)| OutputFile { name, bytes });
    let for_flags = outline.top.only(|key| key.scope() == Scope::Flag);
    // The files above are UTF-8, whatever those were that they came from.
    let top = recovered.template.top.without(Setting::Encoding);
    Ok(OpenedRecord {
        template: Template { top, ..recovered.template },
        files: files.collect(),
        record: document.to_json(Path::new(""), &settings.files)?,
        has_cover: outline.history.has_cover,
        export_keys: for_flags.pairs().into_iter().map(|(key, value)| (key.into(), value.into())).collect(),
    })
}

impl Book {
    /// Returns the book with these edits. Every puzzle that no edit touches stays as it is.
    ///
    /// ```
    /// use sudokubook::{Book, Edit, Settings};
    ///
    /// let book = Book::new(&Settings::new().set("count", 4)?.set("clues", 30)?, &())?;
    /// let edited = book.edit(&[Edit::Replace(2), Edit::Remove(4)], &())?;
    /// let are_alike: Vec<bool> = edited.puzzles().zip(book.puzzles()).map(|(new, old)| new == old).collect();
    /// assert_eq!(are_alike, [true, false, true]);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn edit(&self, edits: &[Edit], monitor: &dyn Monitor) -> Result<Self> {
        self.revised(Revision::Edit, edits, monitor)
    }

    /// Returns the following volume, week or year, with these edits of its keys. It has the same look, people and
    /// pictures, no ISBN, and no puzzle or solution of this book or of any before it.
    ///
    /// ```
    /// use sudokubook::{Book, Settings};
    ///
    /// let first = Book::new(&Settings::new().set("count", 4)?, &())?;
    /// let second = first.next(&[], &())?;
    /// assert!(second.puzzles().all(|new| first.puzzles().all(|old| old.solution() != new.solution())));
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn next(&self, edits: &[Edit], monitor: &dyn Monitor) -> Result<Self> {
        self.revised(Revision::Next, edits, monitor)
    }

    /// Returns the book's record with these edits of its puzzles, for [`Settings::keeping`]. This is quicker than
    /// [`Self::edit`], since it lays nothing out, and it leaves the book's settings to the caller.
    pub fn edited_record(&self, edits: &[Edit], monitor: &dyn Monitor) -> Result<Vec<u8>> {
        if edits.iter().any(Edit::is_for_keys) {
            return Err(Error::request(message!("edit.keys-need-a-book"))
                .with_hint(message!("common.change-settings")));
        }
        let job = &self.plan().job;
        let mut document = self.document()?;
        document.edit_puzzles(edits, &job.workers, monitor)?;
        document.to_json(Path::new(""), &job.request.files)
    }

    fn revised(&self, revision: Revision, edits: &[Edit], monitor: &dyn Monitor) -> Result<Self> {
        let document = self.document()?;
        let revised = document.revise(revision, edits, &self.plan().job.settings, monitor)?;
        // Only an export has no book, and this record is a book's.
        revised
            .book
            .ok_or_else(|| Error::request(message!("record.not-a-key", name = Setting::Format.name())))
    }
}

impl Document {
    pub fn open(path: &Path, settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        let files = &settings.files;
        let input = files.puzzles(path)?;
        files.host.workers(settings.flags.threads)?.install(|| Self::read(&input, files, monitor))
    }

    /// Edits the document. Of `settings`, only the files and the number of threads are used.
    pub fn revise(
        mut self,
        revision: Revision,
        edits: &[Edit],
        settings: &Settings,
        monitor: &dyn Monitor,
    ) -> Result<Revised> {
        let setting_of = |edit: &Edit| match edit {
            Edit::Set { key, .. } | Edit::Unset { key, .. } => Key::named(key).ok().map(Key::setting),
            _ => None,
        };
        let mut flags = settings.flags.only(|key| key.setting() == Setting::Threads);
        let mut own_edits = Vec::new();
        for edit in edits {
            match (edit, setting_of(edit)) {
                // A template is no key of a record. It gives the book its look, as it does beside `from`.
                (Edit::Set { value, .. }, Some(Setting::Template)) => {
                    flags.set(Setting::Template, value, None)?
                }
                // A record's number of grids a page gives way if it does not fit, and a flag's does not.
                (Edit::Set { value, .. }, Some(key @ (Setting::PerPage | Setting::AnswersPerPage))) => {
                    flags.set(key, value, None)?;
                    own_edits.push(edit.clone());
                }
                _ => own_edits.push(edit.clone()),
            }
        }
        self.edit_puzzles(edits, &settings.files.host.workers(flags.threads)?, monitor)?;
        if revision == Revision::Next {
            let is_given = |setting| edits.iter().any(|edit| setting_of(edit) == Some(setting));
            self.move_on(&is_given, self.shows_a_volume(settings), settings.files.host.today(), monitor)?;
        }
        self.edit_keys(&own_edits, &settings.files)?;
        let monitor = &Revising { monitor, revision };
        let revised = self.make(flags, settings, monitor).map_err(|error| error.map_fixes(|_| None));
        let Revised { document: made, book, changes } = revised?;
        if revision == Revision::Edit && !edits.iter().any(Edit::is_for_keys) && changes.is_none() {
            // The book's own record would lack the sections that are now empty.
            return Ok(Revised { document: self, book, changes });
        }
        let mut document = made;
        document.outline.history.template = self.outline.history.template;
        document.outline.history.outputs = self.outline.history.outputs;
        document.outline.attachments = self.outline.attachments;
        Ok(Revised { document, book, changes })
    }

    /// Returns the fingerprints of the PDFs that the record prints, or none if it cannot be printed.
    pub fn fingerprints(&self, settings: &Settings, monitor: &dyn Monitor) -> Vec<Kept> {
        let monitor = &OnlyStops(monitor);
        let print = || {
            let mut flags = Layer::default();
            if self.outline.history.has_cover {
                flags.set(Setting::Cover, "cover.pdf", None)?;
            }
            Book::new(&self.to_settings(flags, settings)?, monitor)?.contents(monitor)
        };
        print().unwrap_or_default().iter().flatten().map(|bytes| Kept::fingerprint_of(bytes)).collect()
    }

    /// Returns whether the book has a title page or a cover, where the number of a volume would stand.
    fn shows_a_volume(&self, settings: &Settings) -> bool {
        let plan = || Plan::with_untested_fixes(&self.to_settings(Layer::default(), settings)?, &());
        let has_title_page = || plan().is_ok_and(|plan| plan.0.book.spec.title_page);
        !self.outline.is_export() && (self.outline.history.has_cover || has_title_page())
    }

    /// Returns settings that print the document, with these flags.
    fn to_settings(&self, mut flags: Layer, settings: &Settings) -> Result<Settings> {
        let has_name = self.outline.path.file_name().is_some();
        let name =
            if has_name { self.outline.path.with_extension("json") } else { PathBuf::from("record.json") };
        let mut files = settings.files.clone();
        let json = self.to_json(name.parent().unwrap_or(Path::new("")), &files)?;
        files.hand_over(&name, json.into());
        for (name, bytes) in &self.outline.attachments {
            files.hand_over(name, bytes.clone());
        }
        flags.set(Setting::From, &name.to_string_lossy(), None)?;
        Ok(Settings { flags, files, lock: None, shared: settings.shared.clone() })
    }

    /// Makes the book or the pictures that the document stands for.
    fn make(&self, flags: Layer, settings: &Settings, monitor: &dyn Monitor) -> Result<Revised> {
        let settings = &self.to_settings(flags, settings)?;
        if self.outline.is_export() {
            let pictures = Pictures::plan(settings, monitor)?;
            return Ok(Revised {
                document: pictures.document(monitor)?,
                book: None,
                changes: pictures.changes(),
            });
        }
        let book = Book::new(settings, monitor)?;
        Ok(Revised { document: book.document()?, changes: book.plan().filling.changes, book: Some(book) })
    }
}

/// Passes everything on, but for the warnings of what the user has just asked for.
struct Revising<'a> {
    monitor: &'a dyn Monitor,
    revision: Revision,
}

impl Monitor for Revising<'_> {
    fn working(&self, task: Task, done: usize, total: usize) {
        self.monitor.working(task, done, total);
    }

    fn warning(&self, warning: &Diagnostic) {
        let is_about_lost_puzzles = ["record.replaced", "record.dropped"].contains(&warning.message().code());
        if !(self.revision == Revision::Next && is_about_lost_puzzles) {
            self.monitor.warning(warning);
        }
    }

    fn should_stop(&self) -> bool {
        self.monitor.should_stop()
    }
}
