//! Decides which columns of a list hold the names and the groups, or refuses if that is not certain.

use super::choices::{Choices, EACH, NONE, columns_with_heading};
use super::headings::{Heading, classify_heading, normalize_group, normalized_words, resembles_name_heading};
use super::layout::Layout;
use super::rows::has_letters;
use crate::base::{Argument, Error, Fix, Message, Result, Setting, message, quoted};
use crate::formats::input::Row;

const MAX_LISTED_COLUMNS: usize = 30;
const MAX_LISTED_CELLS: usize = 3;

impl Layout {
    /// Returns the columns of the name's parts, in the order in which they are printed.
    pub(super) fn name_columns(&self, choices: &Choices) -> Result<Vec<usize>> {
        if choices.has_a_name_in_each_cell() {
            return Ok(vec![0]);
        } else if choices.names.is_empty() {
            return self.certain_name_columns(choices).ok_or_else(|| {
                let each = Argument::value(Setting::NameColumn, EACH);
                self.column_error(message!("list.uncertain-names"), Setting::NameColumn)
                    .with_hint(message!("list.choose-columns", each))
            });
        }
        let parts =
            choices.names.iter().flat_map(|value| match columns_with_heading(&self.headings, value)[..] {
                [] => value.split(',').collect(),
                _ => vec![value.as_str()],
            });
        parts.map(|part| self.find_column(part, Setting::NameColumn)).collect()
    }

    /// Returns the column of the groups, or `None` if the list has none.
    pub(super) fn group_column(&self, choices: &Choices) -> Result<Option<usize>> {
        if let Some(value) = &choices.group {
            return (!value.eq_ignore_ascii_case(NONE))
                .then(|| self.find_column(value, Setting::GroupColumn))
                .transpose();
        }
        let candidates = self.group_candidates(choices);
        // In Spain and Latin America, "Grupo A" is the whole of class A.
        let is_class_letter = |&column: &usize| {
            let is_letter = |row: &Row| matches!(normalize_group(row.text(column)).as_bytes(), [b'a'..=b'z']);
            normalized_words(self.headings.text(column)) == ["grupo"] && self.entries().any(is_letter)
        };
        let reason = match candidates[..] {
            _ if choices.known_groups.is_empty() => return Ok(candidates.first().copied()),
            [only] if choices.are_groups_built_in && is_class_letter(&only) => {
                message!("list.class-or-level")
            }
            [] | [_] => return Ok(candidates.first().copied()),
            _ => message!("list.uncertain-groups"),
        };
        let error =
            self.column_error(reason, Setting::GroupColumn).with_fix(Fix::set(Setting::GroupColumn, NONE));
        Err(candidates
            .iter()
            .fold(error, |error, column| error.with_fix(Fix::set(Setting::GroupColumn, column + 1))))
    }

    fn columns_of_kind(&self, heading: Heading) -> Vec<usize> {
        let cells = self.headings.cells.iter().filter(|cell| classify_heading(&cell.text) == Some(heading));
        cells.map(|cell| cell.column).collect()
    }

    /// Returns the columns that are headed as groups, or else those without a heading that hold only known groups.
    fn group_candidates(&self, choices: &Choices) -> Vec<usize> {
        let headed = self.columns_of_kind(Heading::Group);
        if !headed.is_empty() {
            return headed;
        }
        // A column before the names holds their numbers.
        let first = self.columns_with(has_letters).first().copied().unwrap_or(usize::MAX);
        let is_group = |text: &str| text.is_empty() || choices.is_known_group(text);
        let columns = self.columns_with(|_| true).into_iter().take(MAX_LISTED_COLUMNS);
        columns
            .filter(|&column| column >= first && self.headings.text(column).is_empty())
            .filter(|&column| self.entries().all(|row| is_group(row.text(column))))
            .collect()
    }

    /// Works out the name's columns from the headings and cells. Returns `None` if there is any doubt.
    fn certain_name_columns(&self, choices: &Choices) -> Option<Vec<usize>> {
        let mut text_columns = self.columns_with(has_letters);
        let chosen_group =
            choices.group.as_ref().and_then(|it| self.find_column(it, Setting::GroupColumn).ok());
        for column in self.group_candidates(choices).into_iter().chain(chosen_group) {
            text_columns.remove(&column);
        }
        let columns_of_kind = |heading| {
            Vec::from_iter(self.columns_of_kind(heading).into_iter().filter(|it| text_columns.contains(it)))
        };
        let whole = [columns_of_kind(Heading::FullName), columns_of_kind(Heading::Name)].concat();
        let (first, last, second) = (
            columns_of_kind(Heading::First),
            columns_of_kind(Heading::Last),
            columns_of_kind(Heading::SecondLast),
        );
        let parts = [&first[..], &last, &second].concat();
        if [&whole, &first, &last, &second].iter().any(|columns| columns.len() > 1) {
            return None;
        } else if text_columns.len() <= 1 {
            return Some(Vec::from_iter(text_columns));
        }
        let names = match (whole.first(), first.is_empty(), last.is_empty()) {
            (None, true, _) => return None,
            (None, false, _) => parts,
            (Some(&whole), ..) => self.whole_or_parts(whole, &first, &parts)?,
        };
        // A column without a heading, beside the names or under a title, may hold more of them.
        // So may one whose heading is nearly a known one.
        let is_doubtful = |&column: &usize| {
            let is_near = self.headings.cells.len() == 1 || names.iter().any(|it| it.abs_diff(column) == 1);
            let heading = self.headings.text(column);
            heading.is_empty() && is_near
                || resembles_name_heading(heading) && (last.is_empty() || names.len() == 1)
        };
        (!text_columns.iter().any(is_doubtful)).then_some(names)
    }

    /// Chooses between a column such as "Name" and those of the name's parts. Returns `None` if they disagree, as
    /// when one is the pupil's and the others are a parent's.
    fn whole_or_parts(&self, whole: usize, first: &[usize], parts: &[usize]) -> Option<Vec<usize>> {
        let agrees = |row: &&Row| {
            let words = normalized_words(row.text(whole));
            parts.iter().flat_map(|&part| normalized_words(row.text(part))).all(|word| words.contains(&word))
        };
        let (agreeing, all) = (self.entries().filter(agrees).count(), self.entries().count());
        let has_both_parts = !first.is_empty() && parts.len() > 1;
        let may_be_a_part =
            classify_heading(self.headings.text(whole)) == Some(Heading::Name) && 2 * agreeing < all;
        match (agreeing == all, has_both_parts) {
            (true, true) => Some(parts.to_vec()),
            (true, false) => Some(vec![whole]),
            // "Nombre" beside "Apellidos" is the first name, and "Name" beside "Vorname" the surname.
            (false, false) if may_be_a_part && first.is_empty() => Some([&[whole], parts].concat()),
            (false, false) if may_be_a_part && normalized_words(self.headings.text(whole)).len() == 1 => {
                Some([parts, &[whole]].concat())
            }
            (false, _) => None,
        }
    }

    /// Finds the column that a setting names, by its heading or by its number from 1.
    fn find_column(&self, value: &str, setting: Setting) -> Result<usize> {
        let value = value.trim();
        let columns = match value.parse::<usize>() {
            Ok(number) => Vec::from_iter(number.checked_sub(1).filter(|it| self.columns().contains(it))),
            Err(_) => columns_with_heading(&self.headings, value),
        };
        let reason = match columns[..] {
            [column] => return Ok(column),
            [] => message!("list.no-such-column", column = quoted(value)),
            _ => message!("list.repeated-column", column = quoted(value)),
        };
        Err(self.column_error(reason, setting).with_hint(message!("list.give-number", setting)))
    }

    /// Makes an error that lists the columns, each with its heading and its first cells.
    fn column_error(&self, reason: Message, setting: Setting) -> Error {
        let describe = |column: usize| {
            let cells = [&self.headings].into_iter().chain(self.entries()).map(|row| row.text(column));
            let cells = cells.filter(|text| !text.is_empty()).take(MAX_LISTED_CELLS).map(quoted);
            message!("list.column", number = column + 1, cells = Argument::list(cells))
        };
        let details = self.columns().into_iter().take(MAX_LISTED_COLUMNS).map(describe);
        details.fold(Error::request(reason).about(setting), Error::with_detail)
    }
}
