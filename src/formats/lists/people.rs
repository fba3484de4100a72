//! Reads the people of a list, and reports every line that gives no person.

use std::collections::HashSet;

use super::choices::Choices;
use super::headings::{count_headings, is_note, split_group_label};
use super::layout::{Layout, Line};
use super::rows::{normalize_text, read_rows, row_text, strip_list_marker};
use crate::base::{Diagnostic, Error, Message, Monitor, Result, Setting, message, quoted};
use crate::formats::input::{Input, Row};

const MAX_PEOPLE: usize = 500;
const MAX_NAME_LENGTH: usize = 100;
/// The most words with a capital that one name is taken to have.
const MAX_NAME_WORDS: usize = 6;

#[derive(Debug, Clone)]
pub(crate) struct Person {
    pub name: String,
    /// The group as the list writes it.
    pub group: Option<String>,
    /// The template's group that `group-as` puts the person in.
    pub group_as: Option<String>,
    /// The file and line, for messages.
    pub place: Message,
}

/// The people who were read from a list.
#[derive(Debug, Clone)]
pub(crate) struct Roster {
    pub file: Message,
    pub people: Vec<Person>,
    /// A description of each line or sheet that gave no person, for the command's summary, which is in English.
    pub passed_over: Vec<String>,
}

/// A list and its columns of names and groups. Each choice of columns is a `Result`, so that a front end can show
/// the table even when they are not certain.
pub(crate) struct PeopleTable<'a> {
    input: &'a Input,
    are_columns_chosen: bool,
    pub layout: Layout,
    pub name_columns: Result<Vec<usize>>,
    pub group_column: Result<Option<usize>>,
}

impl<'a> PeopleTable<'a> {
    pub fn read(input: &'a Input, choices: &Choices) -> Result<Self> {
        let layout = Layout::new(read_rows(input, count_headings)?, choices);
        let (name_columns, group_column) = (layout.name_columns(choices), layout.group_column(choices));
        let are_columns_chosen = !choices.names.is_empty() && !choices.has_a_name_in_each_cell();
        Ok(Self { input, are_columns_chosen, layout, name_columns, group_column })
    }

    /// Returns the name on a line, even if the line is to be skipped.
    pub fn name_on(&self, line: &Line) -> Option<String> {
        let columns = self.name_columns.as_ref().ok().filter(|_| !line.is_note)?;
        let name = normalize_text(&Vec::from_iter(columns.iter().map(|&it| line.row.text(it))).join(" "));
        let is_name = name.contains(char::is_alphanumeric) && !is_note(&name);
        // An e-mail program writes "Ana Ruiz <ana@example.org>".
        let address = name.rfind(" <").filter(|&start| name[start..].contains('@'));
        is_name.then(|| strip_list_marker(&name[..address.unwrap_or(name.len())]).into())
    }

    pub fn group_on(&self, line: &Line) -> Option<String> {
        let column = (*self.group_column.as_ref().ok()?)?;
        Some(normalize_text(line.row.text(column))).filter(|group| !group.is_empty())
    }

    /// Returns the people, or the first error in the columns or the lines.
    pub fn roster(&self, monitor: &dyn Monitor) -> Result<Roster> {
        let file = &self.input.name;
        if self.name_columns.is_err() || self.group_column.is_err() {
            // The error shows the columns' cells, so they must be legible first.
            for line in self.layout.lines.iter().filter(|line| !line.is_note) {
                self.input.check_decoded(&line.text(), line.row.number)?;
            }
        }
        let names = self.name_columns.clone().map_err(|error| error.at(file))?;
        let group = self.group_column.clone().map_err(|error| error.at(file))?;
        let mut roster = Roster { file: file.clone(), people: Vec::new(), passed_over: Vec::new() };
        for line in &self.layout.lines {
            if !line.is_skipped {
                self.check_line(line, &names, group)?;
            }
            match self.name_on(line).filter(|_| !line.is_skipped) {
                Some(name) => {
                    let place = self.input.place(line.row.number);
                    roster.people.push(Person { name, group: self.group_on(line), group_as: None, place });
                }
                None => {
                    let place = self.input.line_name(line.row.number);
                    roster.passed_over.push(format!("{place}: {}", quoted(&line.text())));
                }
            }
        }
        for &row in self.input.tables.iter().take(1).flat_map(|table| &table.hidden_rows).take(MAX_PEOPLE) {
            roster.passed_over.push(format!("{}, which is hidden", self.input.line_name(row)));
        }
        for sheet in self.input.tables.iter().skip(1).flat_map(|table| &table.sheet) {
            roster.passed_over.push(format!("sheet {}, since only the first is read", quoted(sheet)));
        }
        roster.check(monitor)?;
        Ok(roster)
    }

    /// Refuses a line that would lose a person, or print a wrong name.
    fn check_line(&self, line: &Line, names: &[usize], group: Option<usize>) -> Result<()> {
        let row = &line.row;
        let refusal = |reason: Message, hint: Message| {
            Err(Error::request(reason).with_hint(hint).at(self.input.place(row.number)))
        };
        let first = row.cells.first().map_or("", |cell| &cell.text);
        if first.split_once(": ").is_some_and(|(label, _)| split_group_label(label).is_some()) {
            let reason = message!("list.group-and-more", text = quoted(first));
            return refusal(reason, message!("list.one-name-a-line"));
        } else if line.is_note {
            return Ok(());
        } else if let Some(heading) = self.layout.lone_heading.filter(|&heading| row.number < heading) {
            let reason = message!("list.title-or-name", text = quoted(&line.text()));
            return refusal(reason, message!("list.skip-title-or-heading", title = row.number, heading));
        } else if count_headings(row) > 1 {
            return refusal(message!("list.second-list"), message!("list.same-columns"));
        }
        let cells = row.cells.iter().filter(|it| names.contains(&it.column) || group == Some(it.column));
        let printed = Row { cells: cells.cloned().collect(), ..*row };
        if let Some(reason) = printed.formula_error() {
            return refusal(reason, message!("workbook.mend-cell"));
        }
        self.input.check_decoded(&row_text(&printed), row.number)?;
        let name = self.name_on(line).unwrap_or_default();
        let has_lines = names.iter().any(|&column| row.text(column).contains('\n'));
        if has_lines || !self.are_columns_chosen && looks_like_several_names(&name, line) {
            let reason = message!("list.several-names", name = quoted(&name));
            refusal(reason, message!("list.split-or-choose-column"))
        } else if name.chars().count() > MAX_NAME_LENGTH {
            let reason = message!("list.long-name", name = quoted(&name), max = MAX_NAME_LENGTH);
            refusal(reason, message!("list.one-name-a-line"))
        } else {
            Ok(())
        }
    }
}

fn looks_like_several_names(name: &str, line: &Line) -> bool {
    let commas = name.replace(", Jr", "").replace(", Sr", "").matches(',').count();
    let capitals = name.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count();
    // A Spanish surname may have a "y", but so does the end of "Ana, Leo y Eva".
    let ends_a_series = name.contains(" y ") && line.id != line.row.number.to_string();
    let is_joined = [";", " & ", " / ", " and ", " 2. "].iter().any(|mark| name.contains(mark));
    commas > 1 || capitals > MAX_NAME_WORDS || ends_a_series || is_joined
}

impl Roster {
    /// Refuses a list with no names or too many, and warns of each repeated name.
    fn check(&self, monitor: &dyn Monitor) -> Result<()> {
        let file = &self.file;
        if self.people.is_empty() {
            return Err(
                Error::request(message!("list.no-names", file)).with_hint(message!("list.one-name-a-line"))
            );
        } else if self.people.len() > MAX_PEOPLE {
            return Err(Error::request(message!("list.too-many-names", file, max = MAX_PEOPLE))
                .with_hint(message!("list.split")));
        }
        let mut seen = HashSet::new();
        for Person { name, place, .. } in self.people.iter().filter(|person| !seen.insert(&person.name)) {
            monitor
                .warn(Diagnostic::new(message!("list.repeated-name", name)).about(Setting::Names).at(place));
        }
        Ok(())
    }
}
