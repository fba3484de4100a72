//! The last book that was made, kept so that its pages can be drawn and its puzzles reused.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use sudokubook::{Book, Drawings, NameList, OutputFile, Part, Plan, Puzzles, Settings};
use wasm_bindgen::prelude::*;

use crate::catalogue::outline;
use crate::refusal::Refusal;
use crate::watcher::{Watcher, report_panics};
use crate::{list, summary};

const PARTS: [(&str, Part); 4] =
    [("pages", Part::Pages), ("answers", Part::Answers), ("sheets", Part::Sheets), ("cover", Part::Cover)];

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Command {
    Make,
    Export,
}

#[derive(Deserialize)]
struct Request {
    command: Command,
    flags: Vec<(String, String)>,
    /// Of the book's PDF.
    name: String,
}

enum Made {
    Book { name: String, puzzles: Puzzles, book: Box<Book>, parts: BTreeMap<&'static str, Drawings> },
    Pictures { settings: Box<Settings>, svgs: Vec<OutputFile> },
}

#[wasm_bindgen]
pub struct Engine {
    files: BTreeMap<String, Arc<[u8]>>,
    made: Option<Made>,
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
        Self { files: BTreeMap::new(), made: None }
    }

    /// With no bytes, the file is taken away.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&mut self, name: String, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.files.insert(name, bytes.into()),
            None => self.files.remove(&name),
        };
    }

    /// Gives a summary. After a refusal, what was made before is still there.
    pub fn build(&mut self, request: &str) -> Result<String, Refusal> {
        let request: Request = serde_json::from_str(request)?;
        let settings = self.settings(&request)?;
        let mut watcher = Watcher::that_may_stop();
        let (made, mut summary) = match request.command {
            Command::Make => self.book(&settings, request.name, &mut watcher)?,
            Command::Export => pictures(settings, &watcher)?,
        };
        summary["warnings"] = watcher.into_warnings().into();
        self.made = Some(made);
        Ok(summary.to_string())
    }

    /// Gives the request's list of names as a table, whether or not a book can be made of it.
    #[wasm_bindgen(js_name = readList)]
    pub fn read_list(&self, request: &str) -> Result<String, Refusal> {
        let settings = self.settings(&serde_json::from_str(request)?)?;
        Ok(list::describe(&NameList::read(&settings)?).to_string())
    }

    pub fn svg(&self, part: &str, page: usize) -> Option<Vec<u8>> {
        match self.made.as_ref()? {
            Made::Book { parts, .. } => Some(parts.get(part)?.svg(page)?.into_bytes()),
            Made::Pictures { svgs, .. } => Some(svgs.get(page)?.bytes().to_vec()),
        }
    }

    /// Only a book's pages have one.
    pub fn thumbnail(&self, part: &str, page: usize, pixels: u32) -> Option<Vec<u8>> {
        let Made::Book { parts, .. } = self.made.as_ref()? else { return None };
        parts.get(part)?.thumbnail(page, pixels)
    }

    pub fn outputs(&self) -> Result<Vec<Output>, Refusal> {
        let files = match &self.made {
            Some(Made::Book { name, book, .. }) => book.files(name, &Watcher::default())?,
            Some(Made::Pictures { settings, .. }) => sudokubook::pictures(settings, &Watcher::default())?,
            None => Vec::new(),
        };
        let output = |file: OutputFile| Output {
            name: file.name().display().to_string(),
            bytes: file.bytes().to_vec(),
        };
        Ok(files.into_iter().map(output).collect())
    }

    pub fn record(&self) -> Result<Option<Vec<u8>>, Refusal> {
        let Some(Made::Book { book, .. }) = &self.made else { return Ok(None) };
        Ok(Some(book.record()?))
    }
}

impl Engine {
    fn settings(&self, request: &Request) -> Result<Settings, Refusal> {
        let mut settings = Settings::new();
        for (name, bytes) in &self.files {
            settings = settings.with_file(name, bytes.clone());
        }
        for (key, value) in &request.flags {
            settings = settings.set(key, value)?;
        }
        Ok(settings)
    }

    fn book(
        &self,
        settings: &Settings,
        name: String,
        watcher: &mut Watcher,
    ) -> Result<(Made, Value), Refusal> {
        let plan = Plan::new(settings, watcher)?;
        let puzzles = match &self.made {
            Some(Made::Book { puzzles, .. }) => Puzzles::reusing(puzzles, &plan, watcher)?,
            _ => Puzzles::new(&plan, watcher)?,
        };
        // Giving up now would throw the search away.
        watcher.carry_on();
        let book = Box::new(Book::typeset(&puzzles, watcher)?);
        let mut parts = BTreeMap::new();
        for (name, part) in PARTS {
            parts.insert(name, book.drawings(part, watcher)?);
        }
        let summary = json!({
            "puzzles": puzzles.iter().len(),
            "parts": PARTS.iter().filter_map(|(name, _)| summary::part(name, &parts[name])).collect::<Value>(),
            "files": plan.file_names(&name),
            "puzzlePages": book.puzzle_pages().into_iter().map(summary::puzzle_page).collect::<Value>(),
            "printing": summary::printing(&book),
            "outline": outline(&plan.template()?),
        });
        Ok((Made::Book { name, puzzles, book, parts }, summary))
    }
}

/// They are shown as SVG, whatever format they will be saved in.
fn pictures(settings: Settings, watcher: &Watcher) -> Result<(Made, Value), Refusal> {
    let mut svgs = sudokubook::pictures(&settings.clone().set("format", "svg")?, watcher)?;
    svgs.retain(|file| file.name().extension().is_some_and(|ending| ending == "svg"));
    let puzzles = svgs.iter().filter(|file| file.name().to_string_lossy().starts_with("puzzle")).count();
    let summary = json!({
        "puzzles": puzzles,
        "parts": [{ "name": "pictures", "pages": svgs.len(), "aspect": svgs.first().and_then(aspect_of).unwrap_or(1.0) }],
        "files": [],
        "puzzlePages": [],
        "printing": null,
        "outline": null,
    });
    Ok((Made::Pictures { settings: Box::new(settings), svgs }, summary))
}

/// Its width over its height. A caption or an answer makes a picture higher than wide.
fn aspect_of(svg: &OutputFile) -> Option<f32> {
    let text = std::str::from_utf8(svg.bytes()).ok()?;
    let (width, height) = text.split_once("viewBox=\"0 0 ")?.1.split_once('"')?.0.split_once(' ')?;
    Some(width.parse::<f32>().ok()? / height.parse::<f32>().ok()?)
}
