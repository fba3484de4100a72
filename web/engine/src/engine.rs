//! Builds books, and keeps the last one so that its pages can be drawn and its puzzles reused.

use std::collections::BTreeMap;
use std::sync::Arc;

use sudokubook::{
    Book, Drawings, FileKind, FirstPuzzles, Input, Monitor, OutputFile, Part, Plan, Puzzles, Settings,
    SharedSearch,
};
use wasm_bindgen::prelude::*;

use crate::diagnostic::Thrown;
use crate::monitor::{WorkerMonitor, report_panics};
use crate::protocol::{
    Command, Diagnostic, Edit, NameList, Outline, PartName, PrintingStep, RecordSettings, Request, Summary,
};
use crate::sharing::{Round, read_findings};
use crate::to_json;

const PARTS: [(PartName, Part); 4] = [
    (PartName::Pages, Part::Pages),
    (PartName::Answers, Part::Answers),
    (PartName::Sheets, Part::Sheets),
    (PartName::Cover, Part::Cover),
];

/// The name under which the next volume's record is opened.
const NEXT_VOLUME: &str = "next.zip";
/// The name under which loose pictures write the record that keeps their puzzles.
const PICTURES_RECORD: &str = "pictures.json";

enum Built {
    Book { name: String, puzzles: Puzzles, book: Box<Book>, parts: Vec<(PartName, Drawings)> },
    Pictures { settings: Box<Settings>, svgs: Vec<OutputFile>, record: Option<Vec<u8>> },
}

/// A book that is waiting for errands.
struct Underway {
    plan: Plan,
    /// The monitor holds the plan's warnings.
    monitor: WorkerMonitor,
    /// The number of puzzles on the first pages, once those have been drawn.
    shown: Option<usize>,
}

#[wasm_bindgen]
pub struct Engine {
    files: BTreeMap<String, Arc<[u8]>>,
    built: Option<Built>,
    search: SharedSearch,
    /// The errands that the last call ended with.
    round: Option<Round>,
    underway: Option<Underway>,
    first_pages: Option<Drawings>,
    /// Whether a page of Markdown has arrived since the last book was built.
    has_new_page: bool,
}

#[derive(Clone)]
#[wasm_bindgen(getter_with_clone)]
pub struct Output {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A record as a book that can be edited.
#[wasm_bindgen(getter_with_clone)]
pub struct Opened {
    /// The [`RecordSettings`].
    pub settings: String,
    pub files: Vec<Output>,
    pub record: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    pub fn start() -> Self {
        report_panics();
        Self {
            files: BTreeMap::new(),
            built: None,
            search: SharedSearch::default(),
            round: None,
            underway: None,
            first_pages: None,
            has_new_page: false,
        }
    }

    /// Stores a file that requests may name, or removes it if there are no bytes.
    #[wasm_bindgen(js_name = setFile)]
    pub fn set_file(&mut self, name: String, bytes: Option<Vec<u8>>) {
        let is_a_page = |ending: &&str| name.to_lowercase().ends_with(&format!(".{ending}"));
        self.has_new_page |= bytes.is_some() && FileKind::MARKDOWN_EXTENSIONS.iter().any(is_a_page);
        match bytes {
            Some(bytes) => self.files.insert(name, bytes.into()),
            None => self.files.remove(&name),
        };
    }

    /// Forgets the last search. This comes before the first call of `build` or `next_volume` for each request.
    #[wasm_bindgen(js_name = beginSearch)]
    pub fn begin_search(&mut self) {
        self.search.clear();
        self.underway = None;
    }

    /// Returns the errands that `build` or `next_volume` has stopped for. Call it again once they are done.
    #[wasm_bindgen(js_name = takeRound)]
    pub fn take_round(&mut self) -> Option<Round> {
        self.round.take()
    }

    #[wasm_bindgen(js_name = addFindings)]
    pub fn add_findings(&self, findings: &[u8]) {
        self.search.add(read_findings(findings));
    }

    /// Builds what the [`Request`] asks for, and returns its [`Summary`], or nothing if it has errands first. A book
    /// keeps each puzzle of the record whose request still holds. An error leaves the last book in place.
    pub fn build(
        &mut self,
        request: &str,
        record: Option<Vec<u8>>,
        min_step: usize,
    ) -> Result<Option<String>, Thrown> {
        let request: Request = serde_json::from_str(request)?;
        let mut settings = self.settings(&request)?;
        if let Some(record) = record {
            settings = settings.keeping(record);
        }
        let finished = match request.command {
            Command::Make => self.build_book(&settings, request.name, min_step)?,
            Command::Export => self.build_pictures(settings, min_step)?,
        };
        let Some((built, summary)) = finished else { return Ok(None) };
        self.built = Some(built);
        self.first_pages = None;
        self.has_new_page = false;
        Ok(Some(to_json(&summary)))
    }

    /// Lays out the first pages of the book that is waiting for errands, with up to `max_puzzles`, and returns their
    /// [`Summary`]. It returns nothing if they have not grown. If they fail, the finished book will say why.
    #[wasm_bindgen(js_name = firstPages)]
    pub fn first_pages(&mut self, max_puzzles: usize) -> Option<String> {
        let underway = self.underway.as_mut()?;
        let first = FirstPuzzles::new(&underway.plan, puzzles_of(self.built.as_ref()), max_puzzles).ok()?;
        if underway.shown.replace(first.count()) == Some(first.count()) {
            return None;
        }
        let (pages, puzzle_pages) = first.draw().ok()?;
        let summary = Summary::of_first_pages(first.count(), &pages, puzzle_pages)?;
        self.first_pages = Some(pages);
        Some(to_json(&summary))
    }

    #[wasm_bindgen(js_name = firstPageSvg)]
    pub fn first_page_svg(&self, page: usize) -> Option<Vec<u8>> {
        Some(self.first_pages.as_ref()?.svg(page)?.into_bytes())
    }

    /// Returns the request's [`NameList`], whether or not a book can be made of it.
    #[wasm_bindgen(js_name = readList)]
    pub fn read_list(&self, request: &str) -> Result<String, Thrown> {
        let settings = self.settings(&serde_json::from_str(request)?)?;
        Ok(to_json(&NameList::from(sudokubook::NameList::read(&settings)?)))
    }

    /// Returns the last book's [`PrintingStep`]s. They are not in the summary, because wording them parses every
    /// language's catalogue, which would delay the first preview.
    #[wasm_bindgen(js_name = printingSteps)]
    pub fn printing_steps(&self) -> String {
        let steps = match &self.built {
            Some(Built::Book { book, .. }) => book.printing_steps(),
            Some(Built::Pictures { settings, .. }) => sudokubook::PrintingStep::for_pictures(settings),
            None => Vec::new(),
        };
        to_json(&Vec::from_iter(steps.into_iter().map(PrintingStep::from)))
    }

    pub fn svg(&self, part: &str, page: usize) -> Option<Vec<u8>> {
        match self.built.as_ref()? {
            Built::Book { .. } => Some(self.drawings(part)?.svg(page)?.into_bytes()),
            Built::Pictures { svgs, .. } => Some(svgs.get(page)?.bytes().to_vec()),
        }
    }

    /// Returns a small PNG of a book's page. Exported pictures have no thumbnails.
    pub fn thumbnail(&self, part: &str, page: usize, pixels: u32) -> Option<Vec<u8>> {
        self.drawings(part)?.thumbnail(page, pixels)
    }

    /// Returns the book's front cover in one design, as SVG. A design that the book does not fit has no picture.
    #[wasm_bindgen(js_name = coverThumbnail)]
    pub fn cover_thumbnail(&self, design: &str) -> Option<Vec<u8>> {
        Some(self.book()?.cover_thumbnail(design).ok()?.into_bytes())
    }

    pub fn outputs(&self) -> Result<Vec<Output>, Thrown> {
        let monitor = WorkerMonitor::default();
        let files = match &self.built {
            Some(Built::Book { name, book, .. }) => book.files(name, &monitor)?,
            Some(Built::Pictures { settings, .. }) => sudokubook::pictures(settings, &monitor)?,
            None => Vec::new(),
        };
        Ok(files.iter().map(Output::from).collect())
    }

    pub fn record(&self) -> Result<Option<Vec<u8>>, Thrown> {
        Ok(match &self.built {
            Some(Built::Book { book, .. }) => Some(book.record()?),
            Some(Built::Pictures { record, .. }) => record.clone(),
            None => None,
        })
    }

    /// Returns the record as a file that is whole by itself. That takes a zip if the book has pictures or fonts.
    #[wasm_bindgen(js_name = recordFile)]
    pub fn record_file(&self) -> Result<Option<Output>, Thrown> {
        let Some(Built::Book { name, book, .. }) = &self.built else { return Ok(None) };
        let stem = name.trim_end_matches(".pdf");
        let needs_a_zip = self
            .files
            .iter()
            .any(|(name, bytes)| matches!(FileKind::of(name, bytes), FileKind::Picture | FileKind::Font));
        Ok(Some(if needs_a_zip {
            Output { name: format!("{stem}-record.zip"), bytes: book.zipped_record()? }
        } else {
            Output { name: format!("{stem}.json"), bytes: book.record()? }
        }))
    }

    /// Applies an [`Edit`], and returns the record from which the next build makes the edited book.
    pub fn edit(&self, edit: &str) -> Result<Option<Vec<u8>>, Thrown> {
        let edits = [serde_json::from_str::<Edit>(edit)?.into()];
        Ok(self.book().map(|book| book.edited_record(&edits, &WorkerMonitor::default())).transpose()?)
    }

    /// Returns the next volume, or nothing if it has errands first.
    #[wasm_bindgen(js_name = nextVolume)]
    pub fn next_volume(&mut self, min_step: usize) -> Result<Option<Opened>, Thrown> {
        let Some(book) = self.book() else { return Ok(None) };
        let monitor = WorkerMonitor::default();
        let pass = self.search.pass(min_step, &monitor, |monitor| book.next(&[], monitor))?;
        let Some(next) = Round::keep(pass, &mut self.round) else { return Ok(None) };
        let next = Settings::new().with_file(NEXT_VOLUME, next.zipped_record()?);
        // The book's own warnings come again when the page builds it.
        let mut warnings = monitor.into_warnings();
        warnings.retain(|warning| warning.message.code.starts_with("edit."));
        Ok(Some(open_record(&next, NEXT_VOLUME, warnings)?))
    }

    #[wasm_bindgen(js_name = openRecord)]
    pub fn open_record(&self, name: &str) -> Result<Opened, Thrown> {
        Ok(open_record(&self.with_files(), name, Vec::new())?)
    }
}

impl Engine {
    fn book(&self) -> Option<&Book> {
        let Built::Book { book, .. } = self.built.as_ref()? else { return None };
        Some(book)
    }

    fn with_files(&self) -> Settings {
        self.files.iter().fold(Settings::new().sharing(&self.search), |settings, (name, bytes)| {
            settings.with_file(name, bytes.clone())
        })
    }

    fn settings(&self, request: &Request) -> Result<Settings, Thrown> {
        let mut settings = self.with_files();
        for (key, value) in &request.flags {
            settings = settings.set(key, value)?;
        }
        Ok(settings)
    }

    fn drawings(&self, part: &str) -> Option<&Drawings> {
        let Built::Book { parts, .. } = self.built.as_ref()? else { return None };
        let wanted: PartName = serde_json::from_value(part.into()).ok()?;
        parts.iter().find(|(name, _)| *name == wanted).map(|(_, drawings)| drawings)
    }

    fn build_book(
        &mut self,
        settings: &Settings,
        name: String,
        min_step: usize,
    ) -> Result<Option<(Built, Summary)>, Thrown> {
        let underway = match self.underway.take() {
            Some(underway) => underway,
            None => {
                let monitor = WorkerMonitor::stoppable();
                Underway { plan: Plan::new(settings, &monitor)?, monitor, shown: None }
            }
        };
        let find = |monitor: &dyn Monitor| match puzzles_of(self.built.as_ref()) {
            Some(earlier) => Puzzles::reusing(earlier, &underway.plan, monitor),
            None => Puzzles::new(&underway.plan, monitor),
        };
        let pass = self.search.pass(min_step, &underway.monitor, find)?;
        let Some(puzzles) = Round::keep(pass, &mut self.round) else {
            self.underway = Some(underway);
            return Ok(None);
        };
        // The puzzles have their own cache.
        self.search.clear();
        let Underway { plan, mut monitor, .. } = underway;
        // Stopping after this point would throw the finished search away.
        monitor.can_stop = false;
        let book = Box::new(Book::typeset(&puzzles, &monitor)?);
        let mut parts = Vec::new();
        for (name, part) in PARTS {
            parts.push((name, book.drawings(part, &monitor)?));
        }
        let mut summary = Summary::of_book(&plan, &book, &name, &parts)?;
        if let Some(old) = self.drawings("pages").filter(|_| self.has_new_page) {
            let front_pages = summary.puzzle_pages.first().map_or(0, |first| first.page);
            // A small book gains a title page with its first own page, so that is looked at last.
            let mut pages = (1..front_pages).chain(0..front_pages.min(1));
            summary.changed_page = pages.find(|&page| parts[0].1.svg(page) != old.svg(page));
        }
        summary.warnings = monitor.into_warnings();
        Ok(Some((Built::Book { name, puzzles, book, parts }, summary)))
    }

    /// Draws the pictures as SVG for the preview, whatever format they will be saved in. The search keeps its
    /// findings, since saving them draws them afresh.
    fn build_pictures(
        &mut self,
        settings: Settings,
        min_step: usize,
    ) -> Result<Option<(Built, Summary)>, Thrown> {
        let for_preview = settings.clone().set("format", "svg")?.set("record", PICTURES_RECORD)?;
        let monitor = WorkerMonitor::stoppable();
        let pass =
            self.search.pass(min_step, &monitor, |monitor| sudokubook::pictures(&for_preview, monitor))?;
        let Some(mut svgs) = Round::keep(pass, &mut self.round) else { return Ok(None) };
        let record =
            svgs.iter().find(|file| file.name().ends_with(PICTURES_RECORD)).map(|file| file.bytes().to_vec());
        svgs.retain(|file| file.name().extension().is_some_and(|extension| extension == "svg"));
        let summary = Summary { warnings: monitor.into_warnings(), ..Summary::of_pictures(&svgs) };
        Ok(Some((Built::Pictures { settings: Box::new(settings), svgs, record }, summary)))
    }
}

fn puzzles_of(built: Option<&Built>) -> Option<&Puzzles> {
    let Built::Book { puzzles, .. } = built? else { return None };
    Some(puzzles)
}

fn open_record(settings: &Settings, name: &str, warnings: Vec<Diagnostic>) -> sudokubook::Result<Opened> {
    let opened = sudokubook::open_record(settings, name, &())?;
    let settings = RecordSettings {
        outline: Outline::from(&opened.template),
        has_cover: opened.has_cover,
        export_flags: opened.export_keys,
        warnings,
    };
    let files = opened.files.iter().map(Output::from).collect();
    Ok(Opened { settings: to_json(&settings), files, record: opened.record })
}

impl From<&OutputFile> for Output {
    fn from(file: &OutputFile) -> Self {
        Self { name: file.name().display().to_string(), bytes: file.bytes().to_vec() }
    }
}

impl From<Edit> for sudokubook::Edit {
    fn from(edit: Edit) -> Self {
        match edit {
            Edit::Replace { number } => Self::Replace(number),
            Edit::Easier { number } => Self::Easier(number),
            Edit::Harder { number } => Self::Harder(number),
            Edit::Remove { number } => Self::Remove(number),
            Edit::Move { number, to } => Self::Move { from: number, to },
            Edit::Swap { number, to } => Self::Swap(number, to),
            Edit::Paste { number, text } => Self::Paste { number, puzzle: Input::text(text) },
            Edit::Insert { number, text } => Self::Insert { at: number, puzzles: Input::text(text) },
        }
    }
}
