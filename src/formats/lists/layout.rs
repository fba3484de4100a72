//! Finds a list's headings, and rearranges the list so that each person has a row.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::choices::Choices;
use super::headings::{
    Heading, classify_heading, count_headings, is_about_an_adult, is_note, split_group_label,
};
use super::rows::{MAX_HEADING_ROW, has_letters, row_text};
use crate::formats::input::{Cell, Row};

/// A list of a single line with at least this many cells has a name in each.
const MIN_NAMES_IN_A_LINE: usize = 3;

/// One person or one note: a row of the list, or the part of a row that belongs to one person.
#[derive(Debug, Clone)]
pub(crate) struct Line {
    pub row: Row,
    /// What `skip-rows` calls the line: its number, or an address such as `C3` if several people share a row.
    pub id: String,
    /// Whether the line is a title, a label or the like, and so no person.
    pub is_note: bool,
    /// Whether `skip-rows` names it.
    pub is_skipped: bool,
}

/// A list that has been split into its headings and its lines.
#[derive(Debug, Clone)]
pub(crate) struct Layout {
    /// The row of headings has no cells if the list has none.
    pub headings: Row,
    pub lines: Vec<Line>,
    /// The line of a heading that stands alone, unless `skip-rows` names it. A line above it may be a title or a
    /// person.
    pub(super) lone_heading: Option<usize>,
}

impl Line {
    pub fn text(&self) -> String {
        row_text(&self.row)
    }

    fn whole(row: Row) -> Self {
        Self { id: row.number.to_string(), row, is_note: false, is_skipped: false }
    }

    /// Makes a line of some of a row's cells, moved to the left by `shift` columns.
    fn part(row: &Row, cells: &[Cell], shift: usize) -> Option<Self> {
        let id = row.address(cells.first()?);
        let cells = cells.iter().map(|cell| Cell { column: cell.column - shift, ..cell.clone() }).collect();
        Some(Self { id, ..Self::whole(Row { number: row.number, width: row.width, cells }) })
    }
}

impl Layout {
    pub(super) fn new(mut rows: Vec<Row>, choices: &Choices) -> Self {
        let index = find_heading_row(&rows, choices).filter(|_| !choices.has_a_name_in_each_cell());
        let headings = index.map(|index| rows.remove(index)).unwrap_or_default();
        let is_lone =
            headings.cells.len() == 1 && !choices.skipped_rows.contains(&headings.number.to_string());
        let lone_heading = is_lone.then_some(headings.number);
        let mut layout = Self { headings, lines: rows.into_iter().map(Line::whole).collect(), lone_heading };
        layout.mark_notes();
        if choices.has_a_name_in_each_cell()
            || choices.names.is_empty() && layout.is_one_line_of_names(choices)
        {
            layout.split_cells();
        } else if choices.names.is_empty() && layout.has_a_column_for_each_group() {
            layout.split_cells();
            layout.lines.sort_by_key(|line| line.id.trim_end_matches(char::is_numeric).to_string());
        } else {
            layout.stack_repeated_columns();
        }
        layout.add_column_of_labels();
        for line in &mut layout.lines {
            let is_named =
                |id: &String| id.eq_ignore_ascii_case(&line.id) || *id == line.row.number.to_string();
            line.is_skipped = choices.skipped_rows.iter().any(is_named);
        }
        layout
    }

    /// Returns the rows that may be people.
    pub(super) fn entries(&self) -> impl Iterator<Item = &Row> {
        self.lines.iter().filter(|line| !line.is_note && !line.is_skipped).map(|line| &line.row)
    }

    /// Returns the columns in which some entry has a cell that passes the test.
    pub(super) fn columns_with(&self, test: fn(&Cell) -> bool) -> BTreeSet<usize> {
        self.entries().flat_map(|row| &row.cells).filter(|cell| test(cell)).map(|cell| cell.column).collect()
    }

    /// Returns every column that has a heading or a cell.
    pub fn columns(&self) -> BTreeSet<usize> {
        let rows =
            self.lines.iter().filter(|line| !line.is_note).map(|line| &line.row).chain([&self.headings]);
        rows.flat_map(|row| &row.cells).map(|cell| cell.column).collect()
    }

    /// Marks the lines that are titles, labels or repeats of the headings.
    fn mark_notes(&mut self) {
        let headings = &self.headings;
        for Line { row, is_note: is_marked, .. } in &mut self.lines {
            let texts =
                Vec::from_iter(row.cells.iter().filter(|it| has_letters(it)).map(|it| it.text.as_str()));
            let is_title = row.number < headings.number
                && (row.cells.len() < headings.cells.len()
                    || texts.first().is_some_and(|text| is_note(text)));
            let is_heading = |cell: &Cell| {
                !cell.is_error && cell.text == headings.text(cell.column)
                    || row.cells.len() == 1 && count_headings(row) > 0
            };
            let is_label = matches!(texts[..], [only] if is_note(only) || split_group_label(only).is_some());
            *is_marked |= is_title || is_label || row.cells.iter().all(is_heading);
        }
    }

    fn is_one_line_of_names(&self, choices: &Choices) -> bool {
        let is_name = |cell: &Cell| has_letters(cell) && !choices.is_known_group(&cell.text);
        let is_names = |row: &Row| row.cells.len() >= MIN_NAMES_IN_A_LINE && row.cells.iter().all(is_name);
        self.headings.cells.len() <= 1 && self.entries().count() == 1 && self.entries().all(is_names)
    }

    /// Returns whether every column of names stands under a label such as "Group A" or "Boys".
    fn has_a_column_for_each_group(&self) -> bool {
        let is_label = |text: &str| is_note(text) || split_group_label(text).is_some();
        let columns = self.columns_with(has_letters);
        let labels = self.entries().next().filter(|_| self.headings.cells.len() <= 1 && columns.len() > 1);
        labels.is_some_and(|row| columns.iter().all(|&column| is_label(row.text(column))))
    }

    /// Gives every cell with letters a line of its own.
    fn split_cells(&mut self) {
        for line in std::mem::take(&mut self.lines) {
            if line.is_note {
                self.lines.push(line);
                continue;
            }
            let cells = line.row.cells.iter().filter(|cell| has_letters(cell));
            self.lines
                .extend(cells.flat_map(|it| Line::part(&line.row, std::slice::from_ref(it), it.column)));
        }
        self.headings = Row::default();
        self.mark_notes();
    }

    /// Puts lists that stand side by side, under the same headings, one below the other.
    fn stack_repeated_columns(&mut self) {
        let cells = &self.headings.cells;
        let period = cells.iter().skip(1).position(|cell| cell.text == cells[0].text).map(|index| index + 1);
        let Some(lists) = period.map(|period| Vec::from_iter(cells.chunks(period))) else { return };
        let shape = |list: &[Cell]| {
            Vec::from_iter(list.iter().map(|it| (it.column - list[0].column, it.text.clone())))
        };
        // Under a title such as "Parent", the same headings are not those of more pupils.
        let titles = self.lines.iter().filter(|line| line.row.number < self.headings.number);
        let has_adults =
            titles.flat_map(|line| line.row.cells.iter().skip(1)).any(|it| is_about_an_adult(&it.text));
        if has_adults || lists.iter().any(|list| shape(list) != shape(lists[0])) {
            return;
        }
        let (mut lines, entries): (Vec<Line>, Vec<Line>) =
            self.lines.drain(..).partition(|line| line.is_note);
        for (index, list) in lists.iter().enumerate() {
            let end = lists.get(index + 1).map_or(usize::MAX, |next| next[0].column);
            for Line { row, .. } in &entries {
                let [first, last] =
                    [list[0].column, end].map(|at| row.cells.partition_point(|it| it.column < at));
                lines.extend(Line::part(row, &row.cells[first..last], list[0].column - cells[0].column));
            }
        }
        self.headings.cells = lists[0].to_vec();
        self.lines = lines;
    }

    /// Turns lines such as "Group A" into a further column, unless the list has a column of groups.
    fn add_column_of_labels(&mut self) {
        if self.headings.cells.iter().any(|cell| classify_heading(&cell.text) == Some(Heading::Group)) {
            return;
        }
        let column = self.columns().last().map_or(0, |last| last + 1);
        let cell = |text: &str| Cell { column, text: text.into(), ..Cell::default() };
        let (mut heading, mut group) = (None, None);
        for line in &mut self.lines {
            if !line.is_note {
                line.row.cells.extend(group.clone());
            } else if let Some((word, name)) =
                line.row.cells.first().and_then(|it| split_group_label(&it.text))
            {
                (heading, group) = (Some(cell(word)), Some(cell(name)));
            }
        }
        self.headings.cells.extend(heading);
    }
}

/// Returns the index of the row that has the headings which the user named, or else the most known headings.
fn find_heading_row(rows: &[Row], choices: &Choices) -> Option<usize> {
    let score = |index: usize| {
        // A column that says "Student" on every row holds roles, and is not headed so.
        let neighbours = [index.wrapping_sub(1), index + 1].map(|other| rows.get(other));
        let is_repeated =
            |cell: &Cell| neighbours.iter().flatten().any(|it| it.text(cell.column) == cell.text);
        let mut row = rows[index].clone();
        row.cells.retain(|cell| !is_repeated(cell) || rows[index].cells.len() == 1);
        // "Name:" is more likely a label in a title.
        let has_no_colon = row.cells.iter().all(|cell| !cell.text.ends_with(':'));
        (
            choices.count_chosen_headings(&rows[index]),
            count_headings(&row),
            has_no_colon,
            rows[index].cells.len(),
        )
    };
    let scores = (0..rows.len().min(MAX_HEADING_ROW)).map(|index| (score(index), Reverse(index)));
    scores.filter(|((named, known, ..), _)| named + known > 0).max().map(|(_, Reverse(index))| index)
}
