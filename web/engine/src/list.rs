//! Converts a list of names into the table that the page shows.

use crate::protocol::{ListColumn, ListGroup, ListRow, NameList};

impl From<sudokubook::NameList> for NameList {
    fn from(list: sudokubook::NameList) -> Self {
        let row = |sudokubook::ListRow { id, cells, is_note, name, is_skipped, .. }| ListRow {
            id,
            cells,
            is_note,
            name,
            is_skipped,
        };
        let group = |sudokubook::ListGroup { name, people, section, .. }| ListGroup { name, people, section };
        Self {
            columns: list
                .columns
                .into_iter()
                .map(|(number, heading)| ListColumn { number, heading })
                .collect(),
            name_columns: list.name_columns,
            group_column: list.group_column,
            rows: list.rows.into_iter().map(row).collect(),
            groups: list.groups.into_iter().map(group).collect(),
            hidden_rows: list.hidden_rows.len(),
            other_sheets: list.other_sheets,
        }
    }
}
