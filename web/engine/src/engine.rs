//! Builds books, and keeps the last one so that its pages can be drawn and its puzzles reused.

use std::collections::BTreeMap;
use std::sync::Arc;

use sudokubook::{Book, Drawings, OutputFile, Part, Plan, Puzzles, Settings};
use wasm_bindgen::prelude::*;

use crate::diagnostic::Thrown;
use crate::monitor::{WorkerMonitor, report_panics};
use crate::protocol::{Command, NameList, PartName, PrintingStep, Request, Summary};
use crate::to_json;

const PARTS: [(PartName, Part); 4] = [
    (PartName::Pages, Part::Pages),
    (PartName::Answers, Part::Answers),
    (PartName::Sheets, Part::Sheets),
    (PartName::Cover, Part::Cover),
];

enum Built {
    Book { name: String, puzzles: Puzzles, book: Box<Book>, parts: Vec<(PartName, Drawings)> },
    Pictures { settings: Box<Settings>, svgs: Vec<OutputFile> },
}

#[wasm_bindgen]
pub struct Engine {
    files: BTreeMap<String, Arc<[u8]>>,
    built: Option<Built>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Output {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    pub fn start() -> Self {
        report_panics();
        Self { files: BTreeMap::new(), built: None }
    }

    /// Stores a file that requests may name, or removes it if there are no bytes.
    #[wasm_bindgen(js_name = setFile)]
    pub fn set_file(&mut self, name: String, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.files.insert(name, bytes.into()),
            None => self.files.remove(&name),
        };
    }

    /// Builds what the [`Request`] asks for, and returns its [`Summary`]. An error leaves the last book in place.
    pub fn build(&mut self, request: &str) -> Result<String, Thrown> {
        let request: Request = serde_json::from_str(request)?;
        let settings = self.settings(&request)?;
        let mut monitor = WorkerMonitor::stoppable();
        let (built, mut summary) = match request.command {
            Command::Make => self.build_book(&settings, request.name, &mut monitor)?,
            Command::Export => build_pictures(settings, &monitor)?,
        };
        summary.warnings = monitor.into_warnings();
        self.built = Some(built);
        Ok(to_json(&summary))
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

    pub fn outputs(&self) -> Result<Vec<Output>, Thrown> {
        let monitor = WorkerMonitor::default();
        let files = match &self.built {
            Some(Built::Book { name, book, .. }) => book.files(name, &monitor)?,
            Some(Built::Pictures { settings, .. }) => sudokubook::pictures(settings, &monitor)?,
            None => Vec::new(),
        };
        let output = |file: OutputFile| Output {
            name: file.name().display().to_string(),
            bytes: file.bytes().to_vec(),
        };
        Ok(files.into_iter().map(output).collect())
    }

    pub fn record(&self) -> Result<Option<Vec<u8>>, Thrown> {
        let Some(Built::Book { book, .. }) = &self.built else { return Ok(None) };
        Ok(Some(book.record()?))
    }
}

impl Engine {
    fn settings(&self, request: &Request) -> Result<Settings, Thrown> {
        let mut settings = Settings::new();
        for (name, bytes) in &self.files {
            settings = settings.with_file(name, bytes.clone());
        }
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
        &self,
        settings: &Settings,
        name: String,
        monitor: &mut WorkerMonitor,
    ) -> Result<(Built, Summary), Thrown> {
        let plan = Plan::new(settings, monitor)?;
        let puzzles = match &self.built {
            Some(Built::Book { puzzles, .. }) => Puzzles::reusing(puzzles, &plan, monitor)?,
            _ => Puzzles::new(&plan, monitor)?,
        };
        // Stopping after this point would throw the finished search away.
        monitor.can_stop = false;
        let book = Box::new(Book::typeset(&puzzles, monitor)?);
        let mut parts = Vec::new();
        for (name, part) in PARTS {
            parts.push((name, book.drawings(part, monitor)?));
        }
        let summary = Summary::of_book(&plan, &book, &name, &parts)?;
        Ok((Built::Book { name, puzzles, book, parts }, summary))
    }
}

/// Draws the pictures as SVG for the preview, whatever format they will be saved in.
fn build_pictures(settings: Settings, monitor: &WorkerMonitor) -> Result<(Built, Summary), Thrown> {
    let mut svgs = sudokubook::pictures(&settings.clone().set("format", "svg")?, monitor)?;
    svgs.retain(|file| file.name().extension().is_some_and(|extension| extension == "svg"));
    let summary = Summary::of_pictures(&svgs);
    Ok((Built::Pictures { settings: Box::new(settings), svgs }, summary))
}
