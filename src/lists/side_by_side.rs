//! Lists that stand side by side on one sheet, put one under the other.

use super::headings::{Heading, heading_of};
use super::rows::Row;

/// The first row has the headings. Wherever its first comes again, another list begins.
pub(super) fn stacked(rows: Vec<Row>) -> Vec<Row> {
    let Some((headings, first)) = rows.first().and_then(|row| Some((&row.cells, row.filled().next()?)))
    else {
        return rows;
    };
    let mut starts = Vec::from_iter((0..headings.len()).filter(|&column| headings[column] == first));
    // Spanish lists have two columns of surnames.
    if starts.len() < 2 || heading_of(first) == Some(Heading::Last) && starts[1] == starts[0] + 1 {
        return rows;
    }
    starts.push(usize::MAX);
    let part = |row: &Row, span: &[usize]| {
        let cells = row.cells.iter().take(span[1]).skip(span[0]).cloned().collect();
        Some(Row { line: row.line, cells }).filter(|row| row.filled().next().is_some())
    };
    let bodies = starts.windows(2).flat_map(|span| rows[1..].iter().filter_map(move |row| part(row, span)));
    part(&rows[0], &starts).into_iter().chain(bodies).collect()
}

/// A column for each group, headed "Group A", "Group B" and so on, as a list of names and groups.
pub(super) fn under_their_groups(rows: &[Row]) -> Option<Vec<Row>> {
    let names_a_group =
        |cell: &str| cell.split_once(' ').is_some_and(|(first, _)| heading_of(first) == Some(Heading::Group));
    let place = rows.iter().position(|row| row.filled().count() > 1)?;
    let (groups, body) = rows[place..].split_first().filter(|(row, _)| row.filled().all(names_a_group))?;
    let mut listed = vec![Row { line: groups.line, cells: vec!["Name".into(), "Group".into()] }];
    for column in 0..body.iter().map(|row| row.cells.len()).max()? {
        for row in body.iter().filter(|row| !row.cell(column).is_empty()) {
            listed.push(Row {
                line: row.line,
                cells: vec![row.cell(column).into(), groups.cell(column).into()],
            });
        }
    }
    Some(listed)
}
