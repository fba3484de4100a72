//! Reads HTML. Each `<table>` goes to the reader of tables, and the rest of the page to the reader of text.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::conditions::Conditions;
use super::findings::{Findings, MAX_PREFACE};
use super::keys::is_among;
use super::{links, table, text};
use crate::base::{Error, Result, message};
use crate::formats::input::{LineCounter, Row, Table};

const MAX_DEPTH: usize = 32;
/// The most cells, or lines of text between two tables, that are held at once.
const MAX_PIECES: usize = 2_000_000;
/// A page begins with one of these, and other XML does not.
const FIRST_ELEMENTS: &str = "html head body meta title link style script div span p pre code br hr h1 h2 h3 h4 \
    center font b i a ul ol li section article main header figure form tbody tr";
/// Any other element starts a new line.
const INLINE_ELEMENTS: &str =
    "a b code em font i img input kbd label mark s samp small span strong sub sup tt u";
/// A cell of one of these classes holds what a player has written.
const ENTRY_CLASSES: &str = "user entry guess player candidate candidates pencil notes";

pub(super) fn is_html(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let mut names = Tokenizer::new(start).flatten().filter_map(|token| match token {
        Token::StartTag(tag) => Some(String::from_utf8_lossy(&tag.name).into_owned()),
        _ => None,
    });
    let is_markup = text[1..].starts_with(|it: char| it.is_alphabetic() || "?!".contains(it));
    is_markup
        && names.next().is_some_and(|root| match &*root {
            "html" => true,
            "table" => names.any(|name| name == "td" || name == "tr"),
            _ => !text.starts_with("<?xml") && is_among(&root, FIRST_ELEMENTS),
        })
}

pub(super) fn read(conditions: &Conditions, findings: &mut Findings) -> Result<()> {
    let source = &*findings.input.text;
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut lines = LineCounter::new(source);
    let decode = String::from_utf8_lossy;
    let mut page =
        Page { conditions, findings, text: Vec::new(), tables: Vec::new(), skipped: None, pieces: 0 };
    for token in Tokenizer::new_with_emitter(source, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                page.open(&tag, lines.line_at(tag.span.start))?;
                page.check(tag.span.start)?;
            }
            Token::EndTag(tag) => page.close(&decode(&tag.name), lines.line_at(tag.span.start))?,
            Token::String(text) => page.write(&decode(&text), lines.line_at(text.span.start))?,
            _ => {}
        }
    }
    while !page.tables.is_empty() {
        page.close_table()?;
    }
    page.flush_text()
}

struct Page<'a, 'b> {
    conditions: &'a Conditions,
    findings: &'a mut Findings<'b>,
    /// The lines of text since the last table, each with its line in the source.
    text: Vec<(usize, String)>,
    /// The tables that are open, from the outermost.
    tables: Vec<HtmlTable>,
    /// The name of the open element whose text a visitor does not see.
    skipped: Option<String>,
    pieces: usize,
}

#[derive(Default)]
struct HtmlTable {
    /// Each row's line and cells.
    rows: Vec<(usize, Vec<HtmlCell>)>,
    is_in_cell: bool,
}

#[derive(Default)]
struct HtmlCell {
    text: String,
    /// The value of an `<input>` that can be changed. It is a given only if the table has no others.
    typed: String,
    has_picture: bool,
    tables: Vec<HtmlTable>,
}

impl Page<'_, '_> {
    fn open(&mut self, tag: &StartTag<usize>, line: usize) -> Result<()> {
        let name = &*String::from_utf8_lossy(&tag.name);
        let attribute =
            |name: &str| tag.attributes.get(name.as_bytes()).map(|it| String::from_utf8_lossy(it));
        if is_among(name, "td th tr table") {
            self.skipped = None;
        }
        match (name, self.tables.last_mut()) {
            ("table", _) => self.tables.push(HtmlTable::default()),
            ("tr", Some(table)) => table.open_row(line),
            ("td" | "th", Some(table)) => table.open_cell(line),
            ("input", _) if attribute("type").is_none_or(|it| it != "hidden") => {
                let value = attribute("value").unwrap_or_default();
                match self.cell().filter(|_| attribute("readonly").or(attribute("disabled")).is_none()) {
                    Some(cell) => cell.typed += &value,
                    None => self.write(&value, line)?,
                }
            }
            ("img", _) => match (attribute("alt").filter(|alt| !alt.is_empty()), self.cell()) {
                (None, Some(cell)) => cell.has_picture = true,
                (alt, _) => self.write(&alt.unwrap_or_default(), line)?,
            },
            ("a", _) => {
                if let Some(address) = attribute("href").filter(|it| links::holds_puzzle(it)) {
                    self.write(&format!(" {address} "), line)?;
                }
            }
            _ if !is_among(name, INLINE_ELEMENTS) => self.write("\n", line)?,
            _ => {}
        }
        let is_hidden = attribute("hidden").is_some()
            || attribute("style").is_some_and(|it| it.replace(' ', "").contains("display:none"));
        let is_entry =
            attribute("class").is_some_and(|it| it.split(' ').any(|it| is_among(it, ENTRY_CLASSES)));
        let has_content = !is_among(name, "input img br");
        if is_among(name, "script style") || (is_hidden || is_entry) && has_content && self.cell().is_some() {
            self.skipped.get_or_insert(name.into());
        }
        Ok(())
    }

    fn close(&mut self, name: &str, line: usize) -> Result<()> {
        self.skipped.take_if(|skipped| skipped == name || name == "table");
        match (name, self.tables.last_mut()) {
            ("table", Some(_)) => self.close_table()?,
            ("td" | "th" | "tr", Some(table)) => table.is_in_cell = false,
            _ if !is_among(name, INLINE_ELEMENTS) => self.write("\n", line)?,
            _ => {}
        }
        Ok(())
    }

    fn cell(&mut self) -> Option<&mut HtmlCell> {
        self.tables.last_mut().filter(|table| table.is_in_cell)?.rows.last_mut()?.1.last_mut()
    }

    fn write(&mut self, text: &str, line: usize) -> Result<()> {
        if self.skipped.as_deref() == Some("script") {
            text::read_comments((line..).zip(text.lines()), self.conditions, self.findings)?;
        } else if self.skipped.is_some() {
            // A visitor does not see this text.
        } else if let Some(cell) = self.cell() {
            cell.text += text;
        } else {
            for (index, part) in text.split('\n').enumerate() {
                match self.text.last_mut() {
                    // Breaks that follow each other count as one.
                    Some((number, last)) if last.trim().is_empty() => {
                        (*number, *last) = (line + index, part.into())
                    }
                    Some((_, last)) if index == 0 => *last += part,
                    _ => self.text.push((line + index, part.into())),
                }
            }
        }
        Ok(())
    }

    /// Applies the limits, once so many bytes have been read.
    fn check(&mut self, bytes_read: usize) -> Result<()> {
        self.pieces = if self.tables.is_empty() { self.text.len() } else { self.pieces + 1 };
        if self.tables.len() > MAX_DEPTH || self.pieces > MAX_PIECES {
            let error = Error::request(message!("structured.too-complex")).at(&self.findings.input.name);
            return Err(error.with_hint(message!("puzzle-file.save-as-text")));
        }
        // A long page must show a puzzle early, so its text is read at the end of a line.
        let is_between_lines = self.tables.is_empty() && self.text.last().is_none_or(|it| it.1.is_empty());
        if is_between_lines && self.findings.found.is_empty() && bytes_read > MAX_PREFACE {
            self.flush_text()?;
            return self.findings.check(bytes_read);
        }
        self.findings.check(0)
    }

    fn flush_text(&mut self) -> Result<()> {
        let lines = std::mem::take(&mut self.text);
        text::read(lines.iter().map(|(number, line)| (*number, &**line)), self.conditions, self.findings)
    }

    fn close_table(&mut self) -> Result<()> {
        let Some(table) = self.tables.pop() else { return Ok(()) };
        if let Some(cell) = self.cell() {
            cell.tables.push(table);
            return Ok(());
        }
        self.flush_text()?;
        self.read_table(table)
    }

    fn read_table(&mut self, mut table: HtmlTable) -> Result<()> {
        table.join_boxes();
        let cells = || table.rows.iter().flat_map(|(_, cells)| cells);
        let has_givens = cells().any(|cell| cell.text.contains(char::is_numeric));
        let text = |cell| shown(cell, has_givens);
        let rows =
            Vec::from_iter(table.rows.iter().map(|(line, cells)| Row::new(*line, cells.iter().map(text))));
        let is_square = rows.len() >= 4 && rows.iter().all(|row| row.width == rows.len());
        if is_square && !has_givens && cells().any(|cell| cell.has_picture) {
            self.findings.add(rows[0].number, Err(message!("cells.pictures")));
        } else {
            table::read(&Table { rows, ..Table::default() }, 0, self.conditions, self.findings)?;
        }
        let mut inner = table.rows.into_iter().flat_map(|(_, cells)| cells).flat_map(|cell| cell.tables);
        inner.try_for_each(|table| self.read_table(table))
    }
}

fn shown(cell: &HtmlCell, has_givens: bool) -> &str {
    if has_givens || cell.typed.is_empty() { &cell.text } else { &cell.typed }
}

impl HtmlTable {
    fn open_row(&mut self, line: usize) {
        self.rows.push((line, Vec::new()));
        self.is_in_cell = false;
    }

    fn open_cell(&mut self, line: usize) {
        if self.rows.is_empty() {
            self.open_row(line);
        }
        self.rows.last_mut().into_iter().for_each(|(_, cells)| cells.push(HtmlCell::default()));
        self.is_in_cell = true;
    }

    /// Makes one table of a grid that has a table for each box. A grid has as many boxes as a box has cells.
    fn join_boxes(&mut self) {
        let cell_count = |table: &Self| table.rows.iter().map(|(_, cells)| cells.len()).sum::<usize>();
        let is_box = |inner: &Self| cell_count(inner) == cell_count(self) && inner.rows.len() < 6;
        let has_box = |cell: &HtmlCell| matches!(&cell.tables[..], [inner] if is_box(inner));
        if !self.rows.iter().all(|(_, cells)| cells.iter().all(has_box)) {
            return;
        }
        for (_, boxes) in std::mem::take(&mut self.rows) {
            let first = self.rows.len();
            for inner in boxes.into_iter().flat_map(|cell| cell.tables) {
                for (index, (line, cells)) in (first..).zip(inner.rows) {
                    match self.rows.get_mut(index) {
                        Some((_, row)) => row.extend(cells),
                        None => self.rows.push((line, cells)),
                    }
                }
            }
        }
    }
}
