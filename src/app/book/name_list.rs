//! Shows what was read from a list of names: as a table for a front end, and as lines of the summary.

use super::output::counted;
use super::typeset::Book;
use crate::app::resolve::{Purpose, Request, SectionRequest, choices_of, section_for_group};
use crate::app::settings::Settings;
use crate::base::{Error, Result, Setting, message};
use crate::formats::input::Input;
use crate::formats::lists::{Choices, PeopleTable, normalize_group};
use crate::formats::puzzle_files;
use crate::puzzle::sudoku::Variants;

/// A table has this many columns at most, besides those of the names and groups.
const MAX_COLUMNS: usize = 40;

/// The list that `names` names, as a table that a user can check and correct. It is given even where a book is
/// refused because the columns are not certain.
///
/// ```
/// use sudokubook::{NameList, Settings};
///
/// let list = "Class 3B\nSurname,First name,Group\nRuiz,Ana,A\n";
/// let settings = Settings::new().with_file("class.csv", list.as_bytes()).set("names", "class.csv")?;
/// let list = NameList::read(&settings)?;
/// assert_eq!((list.name_columns, list.group_column), (vec![2, 1], Some(3)));
/// assert_eq!((list.rows[0].name.as_deref(), list.rows[1].name.as_deref()), (None, Some("Ana Ruiz")));
/// # Ok::<(), sudokubook::Error>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct NameList {
    /// The number of each column, counted from 1, and its heading, which may be empty.
    pub columns: Vec<(usize, String)>,
    /// The columns that are joined to make a name. There are none if they are not certain.
    pub name_columns: Vec<usize>,
    /// The column of the groups, if there is one and it is certain.
    pub group_column: Option<usize>,
    /// Every row but that of the headings.
    pub rows: Vec<ListRow>,
    /// The groups, in the order in which they first appear.
    pub groups: Vec<ListGroup>,
    /// The numbers of the rows that a workbook hides, which are not read.
    pub hidden_rows: Vec<usize>,
    /// The names of a workbook's sheets after the first, which are not read.
    pub other_sheets: Vec<String>,
}

/// A row of a [`NameList`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ListRow {
    /// What `skip-rows` calls the row.
    pub id: String,
    /// The row's text in each of the list's columns. A title or a note is one text instead.
    pub cells: Vec<String>,
    /// Whether the row is a title or a note.
    pub is_note: bool,
    /// The name on its sheet, if the row gives one.
    pub name: Option<String>,
    /// Whether `skip-rows` leaves the row out.
    pub is_skipped: bool,
}

/// The people of a [`NameList`] who are in one group, or in none.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ListGroup {
    /// The group as the list first writes it.
    pub name: Option<String>,
    /// How many people are in it.
    pub people: usize,
    /// The index of the template's first section for the group, if it has one.
    pub section: Option<usize>,
}

impl NameList {
    /// Reads the list with the settings' template, encoding and choice of columns.
    pub fn read(settings: &Settings) -> Result<Self> {
        let Request { template, top, files, .. } = Request::new(settings, Purpose::Loose)?;
        let no_list =
            || Error::request(message!("class-set.no-list")).with_hint(message!("class-set.name-a-list"));
        let input = files.list(top.names.as_ref().ok_or_else(no_list)?)?;
        let table = PeopleTable::read(&input, &choices_of(&top, &template.sections))?;
        let name_columns = table.name_columns.clone().unwrap_or_default();
        let group_column = table.group_column.clone().unwrap_or_default();
        let is_shown = |&(index, column): &(usize, usize)| {
            index < MAX_COLUMNS || name_columns.contains(&column) || group_column == Some(column)
        };
        let columns =
            Vec::from_iter(table.layout.columns().into_iter().enumerate().filter(is_shown).map(|it| it.1));
        let (mut rows, mut groups) = (Vec::new(), Vec::<ListGroup>::new());
        for line in &table.layout.lines {
            let name = table.name_on(line);
            if name.is_some() && !line.is_skipped {
                let group = table.group_on(line);
                let plain = group.as_deref().map(normalize_group);
                match groups.iter_mut().find(|it| it.name.as_deref().map(normalize_group) == plain) {
                    Some(known) => known.people += 1,
                    None => {
                        let section = section_for_group(group.as_deref(), &top, &template.sections);
                        groups.push(ListGroup { name: group, people: 1, section });
                    }
                }
            }
            let cells = match line.is_note {
                true => vec![line.text()],
                false => columns.iter().map(|&column| line.row.text(column).into()).collect(),
            };
            rows.push(ListRow {
                id: line.id.clone(),
                cells,
                is_note: line.is_note,
                name,
                is_skipped: line.is_skipped,
            });
        }
        Ok(Self {
            columns: columns.iter().map(|&it| (it + 1, table.layout.headings.text(it).into())).collect(),
            name_columns: name_columns.iter().map(|column| column + 1).collect(),
            group_column: group_column.map(|column| column + 1),
            rows,
            groups,
            hidden_rows: input.tables.first().map(|it| it.hidden_rows.clone()).unwrap_or_default(),
            other_sheets: input.tables.iter().skip(1).filter_map(|it| it.sheet.clone()).collect(),
        })
    }
}

impl Input {
    /// Returns whether this is a list of names rather than of puzzles: most of its rows have a few words but
    /// no sentence, and it holds no grid.
    pub fn is_list(&self) -> bool {
        const MAX_WORDS: usize = 6;
        let is_long = |text: &str| text.split_whitespace().count() > MAX_WORDS;
        let is_name = |text: &str| {
            text.chars().filter(|c| c.is_alphabetic()).count() * 2 > text.chars().count() && !is_long(text)
        };
        let is_sentence = |text: &str| is_long(text) && text.ends_with(['.', '!', '?']);
        let has_names = PeopleTable::read(self, &Choices::default()).is_ok_and(|table| {
            let lines = &table.layout.lines;
            let named = lines.iter().filter(|line| line.row.cells.iter().any(|cell| is_name(&cell.text)));
            2 * named.filter(|line| !is_sentence(&line.text())).count() > lines.len()
        });
        let has_grid = || {
            puzzle_files::read(self, Variants::CLASSIC, &())
                .is_ok_and(|it| it.found.iter().any(|it| it.grid.is_ok()))
        };
        has_names && !self.text.trim_start().starts_with(['{', '[']) && !has_grid()
    }
}

impl Book {
    /// Lists the names that were read under the grids that they got, and then the lines that were passed over.
    pub(crate) fn roster_lines(&self) -> Vec<String> {
        let list = &self.plan().job.list;
        let Some(roster) = &list.roster else { return Vec::new() };
        let mut by_grid: Vec<(String, Vec<&str>)> = Vec::new();
        for sections in list.sections.chunk_by(|one, other| one.owner == other.owner) {
            let Some(person) = sections[0].owner.as_ref().and_then(|it| roster.people.get(it.number)) else {
                continue;
            };
            let mut grids = Vec::from_iter(sections.iter().map(grid_of));
            grids.dedup();
            let group = person
                .group
                .as_ref()
                .map(|group| format!(", as group {}", normalize_group(group).to_uppercase()));
            let label = grids.join(" and ") + &group.unwrap_or_default();
            match by_grid.iter_mut().find(|(known, _)| *known == label) {
                Some((_, names)) => names.push(&person.name),
                None => by_grid.push((label, vec![&person.name])),
            }
        }
        let mut lines = vec![format!("Read {} from {}", counted(roster.people.len(), "name"), roster.file)];
        lines.extend(
            by_grid.iter().map(|(grid, names)| format!("  {} got {grid}: {}", names.len(), names.join("; "))),
        );
        if !roster.passed_over.is_empty() {
            lines.push("Passed over, with no sheet".into());
            lines.extend(roster.passed_over.iter().map(|line| format!("  {line}")));
        }
        lines
    }
}

/// Describes a section's puzzles, as "4x4 (step 1)" or "9x9 (easy)".
fn grid_of(section: &SectionRequest) -> String {
    match (section.layer.text(Setting::Step), section.target.level) {
        (Some(step), _) => format!("{} (step {step})", section.kind),
        (None, Some(level)) => format!("{} ({})", section.kind, level.name()),
        (None, None) => section.kind.to_string(),
    }
}
