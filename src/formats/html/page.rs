//! Going through a page's tags, for its tables and the lines of its text.

use super::harvest::Harvest;
use super::table::{Line, Standing, Table, TableCell};
use crate::formats::collection::Findings;
use crate::formats::symbols::Symbol;
use crate::formats::tags::{Piece, Tag, pieces, unescaped};
use crate::formats::tree::{DEEPEST, resembles_cells};
use crate::input::LineCounter;
use crate::sudoku::Variants;

/// They do not end a line.
const INLINE_ELEMENTS: &str = "a b i u em strong span font code tt kbd samp big mark label input wbr";
const GIVEN_CLASSES: [&str; 6] = ["given", "clue", "fixed", "prefilled", "preset", "initial"];
const ENTRY_CLASSES: [&str; 8] =
    ["user", "player", "entered", "guess", "answer", "solution", "solved", "hidden"];
/// Tags and texts, which are all held in memory while their table is open.
const MOST_PIECES: usize = 6_000_000;

pub(in crate::formats) fn read(text: &str, start: usize, variant: Variants, findings: &mut Findings) {
    let mut page = Page { harvest: Harvest::new(variant, findings), flow: Vec::new(), tables: Vec::new() };
    let mut lines = LineCounter::new(text);
    let mut is_preformatted = false;
    let mut is_in_script = false;
    for (count, (at, piece)) in pieces(&text[start..], true).enumerate() {
        let line = lines.line_at(start + at);
        if count > MOST_PIECES || page.tables.len() > DEEPEST || page.harvest.findings.is_swamped() {
            return page
                .harvest
                .add(line, Err("the page is too large, or its tables nest too deeply".into()));
        }
        match piece {
            Piece::Text(text) if is_in_script => page.harvest.take_unseen(line, text),
            Piece::Text(text) => page.take_text(line, text, is_preformatted),
            Piece::Other(text) => page.harvest.take_comment(line, text),
            Piece::Open(tag) => {
                let name = tag.name.to_ascii_lowercase();
                is_in_script = matches!(&*name, "script" | "style") && !tag.is_self_closing();
                is_preformatted |= matches!(&*name, "pre" | "textarea");
                page.open(line, &name, tag);
            }
            Piece::Close(name) => {
                let name = name.to_ascii_lowercase();
                is_in_script = false;
                is_preformatted &= !matches!(&*name, "pre" | "textarea");
                page.close(line, &name);
            }
        }
    }
    page.finish();
}

/// What a tag's classes and style say of the digit within it.
fn standing_of(tag: Tag) -> Option<Standing> {
    let classes = tag.attribute("class").unwrap_or("").split_whitespace();
    let has_class = |names: &[&str]| classes.clone().any(|class| names.contains(&class));
    let style = tag.attribute("style").unwrap_or("").replace(' ', "");
    let is_hidden = style.contains("display:none")
        || style.contains("visibility:hidden")
        || tag.attribute("hidden").is_some();
    if has_class(&GIVEN_CLASSES) {
        Some(Standing::CalledGiven)
    } else {
        (is_hidden || has_class(&ENTRY_CLASSES)).then_some(Standing::Editable)
    }
}

struct Page<'a> {
    harvest: Harvest<'a>,
    /// The text outside tables, since the last of them.
    flow: Vec<Line>,
    /// Those that are open, the innermost last.
    tables: Vec<Table>,
}

impl Page<'_> {
    fn cell(&mut self) -> Option<&mut TableCell> {
        self.tables.last_mut().filter(|table| table.is_in_cell)?.rows.last_mut()?.1.last_mut()
    }

    fn lines(&mut self) -> &mut Vec<Line> {
        let row =
            self.tables.last_mut().filter(|table| table.is_in_cell).and_then(|table| table.rows.last_mut());
        row.and_then(|(_, cells)| cells.last_mut()).map_or(&mut self.flow, |cell| &mut cell.lines)
    }

    fn end_line(&mut self, line: usize) {
        let lines = self.lines();
        lines.pop_if(|(_, text)| text.trim().is_empty());
        lines.push((line, String::new()));
    }

    fn take_text(&mut self, first: usize, text: &str, is_preformatted: bool) {
        for (line, part) in (first..).zip(text.split('\n')) {
            if line > first && !is_preformatted {
                self.end_line(line);
            }
            let lines = self.lines();
            if lines.is_empty() || line > first && is_preformatted {
                lines.push((line, String::new()));
            }
            if let Some((number, text)) = lines.last_mut() {
                *number = if text.is_empty() { line } else { *number };
                *text += &unescaped(part);
            }
        }
    }

    fn open(&mut self, line: usize, name: &str, tag: Tag) {
        match (name, self.tables.last_mut()) {
            ("table", _) | ("tr", None) => {
                self.harvest.read_flow(&std::mem::take(&mut self.flow));
                self.tables.push(Table { line, rows: vec![(line, Vec::new())], is_in_cell: false });
            }
            ("tr", Some(table)) => {
                table.rows.push((line, Vec::new()));
                table.is_in_cell = false;
            }
            ("td" | "th", Some(table)) => {
                let cell = TableCell { is_heading: name == "th", ..TableCell::default() };
                table.rows.last_mut().into_iter().for_each(|(_, cells)| cells.push(cell.clone()));
                table.is_in_cell = true;
            }
            ("img", Some(_)) => {
                let digit = tag.attribute("alt").filter(|alt| Symbol::of_field(alt).is_some());
                if let Some(cell) = self.cell() {
                    cell.has_picture = true;
                }
                self.take_text(line, digit.unwrap_or(""), false);
            }
            ("input", _) => self.take_input(line, tag),
            // A cage's sum or a pencil mark must not pass for the cell's digit.
            ("sup" | "sub" | "small", Some(_)) => self.take_text(line, "^", false),
            _ => self.close(line, name),
        }
        if let Some(standing) = standing_of(tag)
            && let Some(cell) = self.cell()
            && cell.standing != Standing::CalledGiven
            && (standing == Standing::CalledGiven || cell.texts().next().is_none())
        {
            cell.standing = standing;
        }
        for (_, value) in
            tag.attributes().filter(|(_, value)| resembles_cells(value) || value.contains("://"))
        {
            self.harvest.take_unseen(line, &unescaped(value));
        }
    }

    fn take_input(&mut self, line: usize, tag: Tag) {
        let is_text = tag
            .attribute("type")
            .is_none_or(|it| ["text", "number", "tel"].contains(&&*it.to_ascii_lowercase()));
        let Some(value) = tag.attribute("value").filter(|value| is_text && !value.trim().is_empty()) else {
            return;
        };
        let is_editable = tag.attribute("readonly").or(tag.attribute("disabled")).is_none();
        match self.cell() {
            Some(cell) if is_editable && cell.standing == Standing::Printed => {
                cell.standing = Standing::Editable
            }
            Some(_) => {}
            None => self.end_line(line),
        }
        self.take_text(line, value, false);
    }

    fn close(&mut self, line: usize, name: &str) {
        match (name, self.tables.last_mut()) {
            ("table", Some(_)) => self.close_table(),
            ("td" | "th" | "tr", Some(table)) => table.is_in_cell = false,
            _ if INLINE_ELEMENTS.split(' ').any(|inline| inline == name) => {}
            _ => self.end_line(line),
        }
    }

    fn close_table(&mut self) {
        let Some(mut table) = self.tables.pop() else { return };
        table.rows.retain(|(_, cells)| !cells.is_empty());
        if table.is_a_box()
            && let Some(cell) = self.cell().filter(|cell| cell.inner.is_empty())
        {
            cell.inner = table.rows.into_iter().map(|(_, cells)| cells).collect();
            return;
        }
        // Small grids side by side in a table of their own are not the boxes of a large one.
        let inner_table = |cell: &TableCell| Table {
            line: table.line,
            rows: cell.inner.iter().map(|row| (table.line, row.clone())).collect(),
            is_in_cell: false,
        };
        let inner: Vec<Table> =
            table.cells().filter(|cell| !cell.inner.is_empty()).map(inner_table).collect();
        let are_grids = inner.iter().all(|it| it.grids().is_some_and(|(all, _)| all.is_ok()));
        if !are_grids {
            table.merge_boxes();
        }
        if table.cells().any(|cell| !cell.inner.is_empty()) {
            match are_grids {
                true => inner.iter().for_each(|inner| self.harvest.read_table(inner)),
                false => self
                    .harvest
                    .add(table.line, Err("the small tables in this one do not make a grid".into())),
            }
        }
        if table.is_a_grid_of_pictures() {
            let fault = "this grid's digits are pictures, which cannot be read; type them in";
            return self.harvest.add(table.line, Err(fault.into()));
        }
        self.harvest.read_table(&table);
    }

    fn finish(mut self) {
        if let Some(line) = self.tables.first().map(|table| table.line) {
            while !self.tables.is_empty() {
                self.close_table();
            }
            self.harvest
                .findings
                .warnings
                .push((line, "this table is never closed, so the page may be cut short".into()));
        }
        self.harvest.read_flow(&std::mem::take(&mut self.flow));
        self.harvest.finish();
    }
}
