//! Indexes a table's cells by their places, so that grids can be taken out one by one.

use std::collections::BTreeMap;

use crate::base::{Message, message};
use crate::formats::input::{Cell, Row, Table};
use crate::formats::puzzle_files::symbols::{Symbol, has_boxes};
use crate::puzzle::sudoku::Size;

/// A row and a column, counted from 0.
pub(super) type Place = (usize, usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// A digit, or a mark for a blank.
    Symbol(Symbol),
    /// Figures that make no cell, such as `247` or `5 3`.
    Figures,
    /// One of a few digits that count up along a line. They label a small grid, or are givens of a larger one.
    Counting(Symbol),
    /// A word, or any other label.
    Label,
    /// Part of a grid that has been read. The cell may be empty.
    Taken,
}

pub(super) struct Sheet<'a> {
    pub table: &'a Table,
    pub cells: BTreeMap<Place, Content>,
    /// The numbers of rows and of columns. A workbook's sheet has no end.
    pub size: (usize, usize),
}

impl<'a> Sheet<'a> {
    pub fn new(table: &'a Table) -> Self {
        let width = table.rows.iter().map(|row| row.width).max().unwrap_or(0);
        let size = if table.sheet.is_some() { (usize::MAX, usize::MAX) } else { (table.rows.len(), width) };
        Self { table, cells: BTreeMap::new(), size }
    }

    /// Adds the table's row with this index.
    pub fn add_row(&mut self, index: usize) {
        let row = &self.table.rows[index];
        // A workbook leaves its empty rows out, and a text may have blank lines and rules between its rows.
        let top = if self.table.sheet.is_some() { row.number - 1 } else { index };
        for cell in &row.cells {
            let is_figures = cell.text.chars().all(|it| it.is_ascii_digit() || " .".contains(it));
            let other = if is_figures { Content::Figures } else { Content::Label };
            self.cells.insert((top, cell.column), Symbol::parse(&cell.text).map_or(other, Content::Symbol));
        }
    }

    /// Returns the line, or the sheet's row number, of a row.
    pub fn number(&self, row: usize) -> usize {
        if self.table.sheet.is_some() { row + 1 } else { self.table.rows[row].number }
    }

    fn source(&self, (top, column): Place) -> Option<(&Row, &Cell)> {
        let rows = &self.table.rows;
        let index =
            if self.table.sheet.is_some() { rows.partition_point(|row| row.number <= top) } else { top };
        let row = rows.get(index)?;
        Some((row, row.cells.get(row.cells.partition_point(|cell| cell.column < column))?))
    }

    pub fn text(&self, place: Place) -> &str {
        self.source(place).map_or("", |(_, cell)| &cell.text)
    }

    /// Returns what a spreadsheet calls a cell that holds something, such as `C3`.
    pub fn address(&self, place: Place) -> String {
        self.source(place).map(|(row, cell)| row.address(cell)).unwrap_or_default()
    }

    /// Returns the contents of a rectangle, with both of its corners.
    pub fn between(&self, first: Place, last: Place) -> impl Iterator<Item = (Place, Content)> {
        let rows = (first.0..=last.0).flat_map(move |row| self.cells.range((row, first.1)..=(row, last.1)));
        rows.map(|(&place, &content)| (place, content))
    }

    /// Describes a row of a text's table that alone among these has lost or gained a field.
    pub fn uneven_row(&self, top: usize, bottom: usize) -> Option<Message> {
        let rows = self.table.rows.get(top..=bottom).filter(|_| self.table.sheet.is_none())?;
        let usual = if rows[0].width == rows[1].width { rows[0].width } else { rows[2].width };
        let [row] = Vec::from_iter(rows.iter().filter(|row| row.width != usual))[..] else { return None };
        let has_note = row.cells.last().is_some_and(|cell| Symbol::parse(&cell.text).is_none());
        (!has_note).then(|| message!("cells.uneven-line", line = row.number, count = row.width, usual))
    }

    /// Marks the labels of rows and columns. Labels fill a side of a grid, and count up or are all the same.
    pub fn mark_labels(&mut self) {
        let mut labels = Vec::new();
        for &place in self.cells.keys() {
            for step in [(0, 1), (1, 0)] {
                let line = self.labels_from(place, step);
                let is_counting =
                    (2..=6).contains(&line.len()) && self.cells[&line[0]] != self.cells[&line[1]];
                labels.extend(line.iter().map(|&place| match self.cells[&place] {
                    Content::Symbol(symbol) if is_counting => (place, Content::Counting(symbol)),
                    _ => (place, Content::Label),
                }));
            }
        }
        self.cells.extend(labels);
    }

    fn labels_from(&self, first: Place, step: Place) -> Vec<Place> {
        let value = |place: &Place| match self.cells.get(place)? {
            Content::Symbol(Symbol::Number(number)) => Some(usize::from(*number)),
            Content::Symbol(Symbol::Letter(letter)) => Some(1000 + usize::from(*letter)),
            Content::Figures => self.text(*place).parse::<u32>().ok().map(|it| it as usize),
            _ => None,
        };
        let back = |place: Place, step: Place| place.0.checked_sub(step.0).zip(place.1.checked_sub(step.1));
        let ahead = |nth: usize| (first.0 + nth * step.0, first.1 + nth * step.1);
        let Some((start, next)) = value(&first).zip(value(&ahead(1))) else { return Vec::new() };
        let Some(rise) = next.checked_sub(start).filter(|&rise| rise == 1 || rise == 0 && start > 0) else {
            return Vec::new();
        };
        if back(first, step).and_then(|place| value(&place)).is_some_and(|before| before + rise == start) {
            return Vec::new();
        }
        let length = (0..).take_while(|&nth| value(&ahead(nth)) == Some(start + nth * rise)).count();

        // Labels lie at the edge. So does the first row of a solution, but its full grid is exactly as wide as it is long.
        let across = (step.1, step.0);
        let is_cell = |place: Place| {
            value(&place).is_some() || matches!(self.cells.get(&place), Some(Content::Symbol(_)))
        };
        let is_at_edge = (0..length).all(|nth| !back(ahead(nth), across).is_some_and(is_cell));
        let inward =
            |depth: usize, nth: usize| (ahead(nth).0 + depth * across.0, ahead(nth).1 + depth * across.1);
        let is_full = |depth| (0..length).all(|nth| value(&inward(depth, nth)).is_some_and(|it| it != 0));
        let differs = |depth| (0..length).all(|nth| value(&inward(depth, nth)) != Some(start + nth * rise));
        let starts_solution =
            || (1..length).all(|depth| is_full(depth) && differs(depth)) && !is_full(length);
        let is_first = rise == 0 || start % 1000 <= 1 || start + length > 10;
        let fills_a_side = length > 9 || is_first && Size::new(length).is_some_and(has_boxes);
        if fills_a_side && (rise == 0 || is_at_edge && !starts_solution()) {
            (0..length).map(ahead).collect()
        } else {
            Vec::new()
        }
    }
}
