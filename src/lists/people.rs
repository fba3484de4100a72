//! A list of people: which columns hold their names and their groups.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::headings::{Heading, heading_of, is_a_kind_of_group, may_be_a_name};
use super::rows::{HEADING_ROWS, Row, rows_of, unnumbered};
use super::side_by_side::{stacked, under_their_groups};
use super::titles::{is_a_remark, title_rows};
use crate::base::{Error, Monitor, Result, quoted};
use crate::input::Input;

const MOST_PEOPLE: usize = 500;
/// In characters.
const LONGEST_NAME: usize = 100;
/// Without headings, a single row of so many cells is a list of names, not one name in parts.
const FEWEST_IN_A_ROW: usize = 3;
/// A list that is longer than the limit by this much is refused before it is studied.
const MOST_OTHER_ROWS: usize = 500;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Person {
    pub name: String,
    pub group: Option<String>,
    /// In the file, for messages.
    pub place: String,
}

struct Columns {
    /// In the order in which they are printed.
    names: Vec<usize>,
    group: Option<usize>,
    /// Between the parts of a name.
    joint: &'static str,
}

/// Without the differences that carry no meaning: "Group A" is "a".
pub(crate) fn plain_group(group: &str) -> String {
    let group = group.trim().to_lowercase().replace('×', "x");
    match group.split_once(' ') {
        Some((first, rest)) if heading_of(first) == Some(Heading::Group) => rest.into(),
        _ => group,
    }
}

/// `groups` are those that the sections know, in their plain form.
pub(crate) fn read_people(input: &Input, groups: &[String], monitor: &dyn Monitor) -> Result<Vec<Person>> {
    let mut rows = rows_of(input, |cell| heading_of(cell).is_some(), monitor)?;
    if rows.len() > MOST_PEOPLE + MOST_OTHER_ROWS {
        return Err(too_many(input));
    }
    let pass_over = |row: &Row| {
        monitor.warn(format!("{}: {} is taken for no name", input.place(row.line), quoted(&row.text())))
    };
    rows = under_their_groups(&rows).unwrap_or(rows);
    let columns = match heading_row(&rows) {
        Some(place) => {
            rows.drain(..place).filter(|row| row.filled().count() > 1).for_each(|row| pass_over(&row));
            rows = stacked(rows);
            let headings = rows.remove(0).cells;
            // Lists that were pasted together have them again.
            rows.retain(|row| row.cells != headings);
            headed_columns(&headings, &rows)
        }
        None => {
            let titles = title_rows(&rows);
            rows.drain(..titles).for_each(|row| pass_over(&row));
            if let [only] = &rows[..]
                && only.filled().count() >= FEWEST_IN_A_ROW
            {
                rows = only.filled().map(|cell| Row { line: only.line, cells: vec![cell.into()] }).collect();
            }
            guessed_columns(input, &rows, groups)
        }
    };
    let mut people = Vec::new();
    for row in &rows {
        match person_in(row, &columns, input)? {
            Some(person) => people.push(person),
            // Rows may be numbered in advance.
            None if row.text().contains(char::is_alphabetic) => pass_over(row),
            None => {}
        }
    }
    check(input, &people, monitor)?;
    Ok(people)
}

/// The one that names the most columns, and a name's among them. Of a title "Pupils" and "Name", the second.
fn heading_row(rows: &[Row]) -> Option<usize> {
    let headings = |row: &Row| Vec::from_iter(row.filled().filter_map(heading_of));
    let is_someone = |row: &Row| {
        headings(row).len() == 1 && row.filled().count() > 1 && row.filled().skip(1).any(may_be_a_name)
    };
    let is_a_candidate = |row: &Row| headings(row).iter().any(|&it| it != Heading::Group) && !is_someone(row);
    // "Name:" is more likely a label in a title.
    let weight = |row: &Row| -> usize {
        row.filled()
            .filter(|cell| heading_of(cell).is_some())
            .map(|cell| if cell.ends_with(':') { 1 } else { 2 })
            .sum()
    };
    let is_a_title =
        |place: usize| rows[place].filled().count() == 1 && rows.get(place + 1).is_some_and(is_a_candidate);
    let places = (0..rows.len().min(HEADING_ROWS)).filter(|&place| is_a_candidate(&rows[place]));
    places.filter(|&place| !is_a_title(place)).max_by_key(|&place| (weight(&rows[place]), Reverse(place)))
}

fn headed_columns(headings: &[String], rows: &[Row]) -> Columns {
    let all = |wanted| {
        Vec::from_iter((0..headings.len()).filter(|&column| heading_of(&headings[column]) == Some(wanted)))
    };
    // A column headed "Student" may hold numbers.
    let with_letters = |wanted| {
        all(wanted)
            .into_iter()
            .find(|&column| rows.iter().any(|row| row.cell(column).contains(char::is_alphabetic)))
    };
    let (whole, first, mut last) =
        (with_letters(Heading::Name), with_letters(Heading::First), all(Heading::Last));
    last.dedup_by(|one, other| rows.iter().all(|row| row.cell(*one) == row.cell(*other)));
    let holds = |whole: usize, part: usize| rows.iter().all(|row| row.cell(whole).contains(row.cell(part)));
    let names = match (first, whole, last.first()) {
        (Some(first), _, Some(_)) => [vec![first], last].concat(),
        (Some(part), Some(whole), None) | (None, Some(whole), Some(&part)) if holds(whole, part) => {
            vec![whole]
        }
        _ => first.into_iter().chain(whole).chain(last).collect(),
    };
    let names = if names.is_empty() { all(Heading::Name) } else { names };
    let group = all(Heading::Group)
        .first()
        .copied()
        .or_else(|| headings.iter().position(|it| is_a_kind_of_group(it)));
    Columns { names, group, joint: " " }
}

/// The last column holds groups if the sections know them, or if it has few values. Numbers, dates and addresses
/// are no part of a name.
fn guessed_columns(input: &Input, rows: &[Row], groups: &[String]) -> Columns {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let values = |column: usize| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let mostly = |column, test: &dyn Fn(&str) -> bool| {
        2 * values(column).filter(|cell| test(cell)).count() > values(column).count()
    };
    let is_wordy =
        |&column: &usize| mostly(column, &|cell| cell.contains(char::is_alphabetic) && !cell.contains('@'));
    let first = (0..width).find(is_wordy).unwrap_or(width);
    let is_known = |&column: &usize| mostly(column, &|cell| groups.contains(&plain_group(cell)));
    let has_few_values = |&column: &usize| {
        let different = HashSet::<_>::from_iter(values(column)).len();
        is_wordy(&column) && 2 * different <= values(column).count() && rows.len() > FEWEST_IN_A_ROW
    };
    let group = (first + 1..width).rfind(is_known).or_else(|| (first + 1..width).rfind(has_few_values));
    let names: Vec<usize> = (first..group.unwrap_or(width)).filter(is_wordy).collect();
    // "Smith, John" on a line is a name as it is written.
    let lines = || input.text.lines().filter(|line| line.contains(','));
    let is_prose =
        names.len() == 2 && width == 2 && lines().count() > 0 && lines().all(|line| line.contains(", "));
    Columns { names, group, joint: if is_prose { ", " } else { " " } }
}

fn person_in(row: &Row, columns: &Columns, input: &Input) -> Result<Option<Person>> {
    let parts = columns.names.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty());
    let name = unnumbered(&Vec::from_iter(parts).join(columns.joint)).to_string();
    if name.is_empty() || is_a_remark(row) {
        return Ok(None);
    }
    let place = input.place(row.line);
    if name.chars().count() > LONGEST_NAME {
        return Err(Error::request(format!(
            "the name {} is longer than {LONGEST_NAME} characters",
            quoted(&name)
        ))
        .with_hint("write one name a line, or put a heading such as Name above their column")
        .at(place));
    }
    let group = columns.group.map(|column| row.cell(column)).filter(|group| !group.is_empty());
    Ok(Some(Person { name, group: group.map(String::from), place }))
}

fn check(input: &Input, people: &[Person], monitor: &dyn Monitor) -> Result<()> {
    if people.is_empty() {
        return Err(Error::request(format!("the list {} has no names", input.name))
            .with_hint("write one name a line"));
    } else if people.len() > MOST_PEOPLE {
        return Err(too_many(input));
    }
    let mut seen = HashSet::new();
    for Person { name, place, .. } in people.iter().filter(|person| !seen.insert(&person.name)) {
        monitor.warn(format!("{place}: {name} is in the list again, and gets other puzzles; their numbers tell the sheets apart"));
    }
    Ok(())
}

fn too_many(input: &Input) -> Error {
    Error::request(format!("the list {} has more than the limit of {MOST_PEOPLE} names", input.name))
        .with_hint("split it over several runs")
}
