//! Names and encodes a book's files in memory: its PDFs, cover, record and preview.

use std::path::{Path, PathBuf};

use super::record::Finished;
use super::sheets::fronts_and_backs;
use crate::app::book::plan::{Plan, Planned};
use crate::app::book::record::{Document as RecordDocument, Lock};
use crate::app::book::typeset::Book;
use crate::app::resolve::ResolvedBook;
use crate::app::settings::Files;
use crate::base::{Message, Monitor, Result, Setting};
use crate::render::canvas::Document;
use crate::render::export;
use crate::typeset::layout;
use crate::typeset::spec::Answers;

const ANSWERS_SUFFIX: &str = "-answers";

/// A file that has not been written anywhere.
#[derive(Debug, Clone)]
pub struct OutputFile {
    pub(in crate::app::book) name: PathBuf,
    pub(in crate::app::book) bytes: Vec<u8>,
}

impl OutputFile {
    /// Returns the name that the file would be written under.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Returns the file's contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// The name that the settings give to the cover, the record or the preview.
pub(crate) struct OtherName {
    pub key: Setting,
    pub path: PathBuf,
    /// The template and line, unless a flag gave the name.
    pub place: Option<Message>,
}

impl Plan {
    /// Returns the names that [`Book::files`] will give, for a book of this name.
    pub fn file_names(&self, book: impl AsRef<Path>) -> Vec<PathBuf> {
        let mut names = self.pdf_names(book.as_ref());
        names.extend(self.other_names().into_iter().map(|other| other.path));
        names
    }

    /// Returns the names of the PDFs of a book of this name, in the order of [`Book::contents`].
    pub(crate) fn pdf_names(&self, book: &Path) -> Vec<PathBuf> {
        let mut names = self.document_names(book, "");
        if self.0.book.spec.answers == Answers::Separate {
            names.extend(self.document_names(book, ANSWERS_SUFFIX));
        }
        names
    }

    /// Returns the names that would pass for this book's answers, if it writes no file of them.
    pub(crate) fn unused_answer_names(&self, book: &Path) -> Vec<PathBuf> {
        if self.0.book.spec.answers == Answers::Separate {
            Vec::new()
        } else {
            self.document_names(book, ANSWERS_SUFFIX)
        }
    }

    /// Returns the names of a document's files: one, or two for a one-sided printer.
    fn document_names(&self, book: &Path, suffix: &str) -> Vec<PathBuf> {
        let is_one_sided = self.0.book.spec.folding.is_some_and(|folding| folding.manual_duplex);
        let sides: &[&str] = if is_one_sided { &["-fronts", "-backs"] } else { &[""] };
        sides.iter().map(|side| with_suffix(book, &format!("{suffix}{side}"))).collect()
    }

    /// Returns the names of the files that follow the PDFs.
    pub(crate) fn other_names(&self) -> Vec<OtherName> {
        let top = &self.0.job.list.top;
        let mut names = Vec::new();
        for (key, path) in
            [(Setting::Cover, &top.cover), (Setting::Record, &top.record), (Setting::Preview, &top.preview)]
        {
            if let Some(path) = path {
                names.push(OtherName { key, path: path.clone(), place: top.place_of(key).cloned() });
            }
        }
        names
    }

    /// Returns the record that the template's last run wrote, which this run replaces.
    pub(crate) fn old_record(&self) -> Option<&RecordDocument> {
        self.0.job.lock.as_ref().filter(|lock| lock.is_the_templates).map(|Lock { document, .. }| document)
    }

    /// Returns whether the settings name a template, which makes their record a lock file.
    pub(crate) fn has_template(&self) -> bool {
        self.0.job.request.flags.template.is_some()
    }

    /// Returns the user's own template, if it is what names the record.
    pub(crate) fn template_with_record(&self) -> Option<&Path> {
        let request = &self.0.job.request;
        let names_it = request.has_own_template && !request.flags.has(Setting::Record);
        request.flags.template.as_deref().filter(|_| names_it).map(Path::new)
    }

    /// Returns whether this is a reprint of a book that had a cover, without one.
    pub(crate) fn lacks_its_cover(&self) -> bool {
        let job = &self.0.job;
        job.list.top.cover.is_none() && job.source.as_ref().is_some_and(|record| record.history.has_cover)
    }

    /// Returns the files that the job reads, which it must not overwrite.
    pub(crate) fn inputs(&self) -> Vec<PathBuf> {
        [self.0.job.inputs(), self.0.book.picture_files.clone()].concat()
    }
}

/// Turns `book.pdf` into `book-answers.pdf`. A dot in a name such as `Vol. 1` begins no extension.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let extension = path.extension().filter(|extension| extension.eq_ignore_ascii_case("pdf"));
    let stem = if extension.is_some() { path.file_stem() } else { path.file_name() };
    let Some(stem) = stem.filter(|_| !suffix.is_empty()) else { return path.into() };
    let mut name = stem.to_owned();
    name.push(suffix);
    name.push(".");
    name.push(extension.unwrap_or("pdf".as_ref()));
    path.with_file_name(name)
}

impl Book {
    /// Returns the book as one PDF, with both sides of any folded sheets and without separate answers.
    /// [`Self::files`] has the rest.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        self.encode(&self.printed(&self.typeset.book), &())
    }

    /// Returns everything that [`make`](crate::make) would write for a book of this name: its PDFs, and then
    /// the cover, record and preview if the settings name them.
    ///
    /// ```
    /// use sudokubook::{Book, Settings};
    ///
    /// let settings = Settings::new().set("template", "worksheet")?.set("record", "class.json")?;
    /// let files = Book::new(&settings, &())?.files("class.pdf", &())?;
    /// let names: Vec<_> = files.iter().map(|file| file.name().to_string_lossy()).collect();
    /// assert_eq!(names, ["class.pdf", "class-answers.pdf", "class.json"]);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn files(&self, name: impl AsRef<Path>, monitor: &dyn Monitor) -> Result<Vec<OutputFile>> {
        let mut files = Vec::new();
        for (name, bytes) in self.puzzles.plan.file_names(name).into_iter().zip(self.contents(monitor)?) {
            let bytes = bytes.map_or_else(|| self.document()?.to_file(&name, self.own_files()), Ok)?;
            files.push(OutputFile { name, bytes });
        }
        Ok(files)
    }

    /// Returns the record, from which any later release prints the same puzzles, whether or not the settings
    /// name one.
    pub fn record(&self) -> Result<Vec<u8>> {
        let name = self.plan().job.list.top.record.as_deref();
        self.document()?.to_json(name.and_then(Path::parent).unwrap_or(Path::new("")), self.own_files())
    }

    /// Returns the record as a zip, which also holds the book's pictures and fonts.
    pub fn zipped_record(&self) -> Result<Vec<u8>> {
        self.document()?.to_zip(self.own_files())
    }

    pub(crate) fn document(&self) -> Result<RecordDocument> {
        let Planned { job, book, filling, .. } = self.plan();
        Finished { job, book, filling, entries: &self.puzzles.content.entries, seed: self.seed() }.document()
    }

    pub(crate) fn own_files(&self) -> &Files {
        &self.plan().job.request.files
    }

    /// Returns the bytes of each file, in the order of [`Plan::file_names`]. The record has none yet, since it
    /// depends on where the files go.
    pub(crate) fn contents(&self, monitor: &dyn Monitor) -> Result<Vec<Option<Vec<u8>>>> {
        let Planned { job, book: ResolvedBook { spec, .. }, .. } = self.plan();
        let mut contents = self.pdfs(monitor)?;
        let mut samples = self.typeset.samples.clone();
        if let Some(cover) = self.cover(monitor)? {
            samples.extend((0..cover.pages.len()).map(|page| cover.page_with_bleed(page)));
            contents.push(self.encode(&self.printed_cover(&cover), monitor)?);
        }
        let mut contents = Vec::from_iter(contents.into_iter().map(Some));
        if job.list.top.record.is_some() {
            contents.push(None);
        }
        if job.list.top.preview.is_some() {
            contents.push(Some(export::contact_sheet(&samples, &spec.fonts, monitor)?));
        }
        Ok(contents)
    }

    /// Returns the PDFs of the book's pages and of its separate answers.
    fn pdfs(&self, monitor: &dyn Monitor) -> Result<Vec<Vec<u8>>> {
        let Planned { job, book: ResolvedBook { spec, .. }, choices, .. } = self.plan();
        if let Some(glyphs) = &self.typeset.glyphs {
            let (content, pages) = (&self.puzzles.content, (&self.typeset, glyphs));
            return job.workers.install(|| layout::redrawn_pdfs(spec, choices, content, pages, monitor));
        }
        let mut contents = Vec::new();
        for document in [&self.typeset.book].into_iter().chain(&self.typeset.answers) {
            let printed = self.printed(document);
            if spec.folding.is_some_and(|folding| folding.manual_duplex) {
                for sides in fronts_and_backs(&printed) {
                    contents.push(self.encode(&sides, monitor)?);
                }
            } else {
                contents.push(self.encode(&printed, monitor)?);
            }
        }
        Ok(contents)
    }

    /// Lays out the cover, if the settings name one.
    pub(super) fn cover(&self, monitor: &dyn Monitor) -> Result<Option<Document>> {
        let Planned { job, book: ResolvedBook { spec, .. }, .. } = self.plan();
        let draw = |_| layout::cover(spec, &self.puzzles.content, &self.typeset.book.pages, monitor);
        job.list.top.cover.as_ref().map(draw).transpose()
    }

    fn encode(&self, document: &Document, monitor: &dyn Monitor) -> Result<Vec<u8>> {
        let Planned { job, book: ResolvedBook { spec, .. }, .. } = self.plan();
        job.workers.install(|| export::pdf(document, &spec.fonts, monitor))
    }
}
