//! Holds the settings that say how a list of people is read.

use super::headings::{normalize_group, normalized_words};
use crate::formats::input::Row;

/// The value of `name-column` that makes every cell a name.
pub(super) const EACH: &str = "each";
/// The value of `group-column` for a list without groups.
pub(super) const NONE: &str = "none";

/// What the settings say about a list of people.
#[derive(Debug, Default)]
pub(crate) struct Choices {
    /// Each value of `name-column`: a heading, a number, or several of them with commas between.
    pub names: Vec<String>,
    /// The value of `group-column`.
    pub group: Option<String>,
    /// The values of `skip-rows`.
    pub skipped_rows: Vec<String>,
    /// The groups that the template has sections for, as [`normalize_group`] gives them.
    pub known_groups: Vec<String>,
    /// Whether those groups are a built-in template's levels, and so may not be what the list means by A or B.
    pub are_groups_built_in: bool,
}

impl Choices {
    pub fn has_a_name_in_each_cell(&self) -> bool {
        matches!(&self.names[..], [only] if only.eq_ignore_ascii_case(EACH))
    }

    pub(super) fn is_known_group(&self, text: &str) -> bool {
        self.known_groups.contains(&normalize_group(text))
    }

    /// Counts the headings that the user named and that this row has.
    pub(super) fn count_chosen_headings(&self, row: &Row) -> usize {
        let values = self.names.iter().chain(self.group.iter().filter(|it| !it.eq_ignore_ascii_case(NONE)));
        let headings = values.flat_map(|value| value.split(',').chain([value.as_str()]));
        headings
            .filter(|it| it.trim().parse::<usize>().is_err() && !columns_with_heading(row, it).is_empty())
            .count()
    }
}

/// Returns the columns in which the row has this heading, ignoring case, accents and punctuation.
pub(super) fn columns_with_heading(row: &Row, heading: &str) -> Vec<usize> {
    let words = normalized_words(heading);
    let cells = row
        .cells
        .iter()
        .filter(|cell| cell.text == heading || !words.is_empty() && normalized_words(&cell.text) == words);
    cells.map(|cell| cell.column).collect()
}
