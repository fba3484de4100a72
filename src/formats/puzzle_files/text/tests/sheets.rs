//! Known puzzles, laid out side by side or one below the other in a sheet, give those puzzles or a refusal.

use std::collections::BTreeMap;

use proptest::test_runner::TestRunner;

use super::dialects::{Tally, givens_of};
use super::material::Known;
use super::writer::Writer;
use crate::formats::input::{Input, Row, Table};
use crate::testing::seeded;

impl Writer {
    /// Returns the rows of a sheet that holds the puzzles, and perhaps their solutions and labels.
    fn sheet_of(&mut self, puzzles: &[&Known]) -> Vec<Vec<String>> {
        let mut cells = BTreeMap::new();
        let (mut top, mut left) = (self.below(3), self.below(4));
        let (is_stacked, gap) = (self.chance(2), self.pick(&[0, 1, 1, 1, 2, 3]));
        let (has_titles, has_solutions) = (self.chance(3), self.chance(4));
        let [row_labels, column_labels] = [self.chance(5), self.chance(5)].map(usize::from);
        let blank = self.pick(&["", "", "", "0", "."]);
        for numbers in puzzles.iter().flat_map(|known| &known[..1 + usize::from(has_solutions)]) {
            let side = numbers.len().isqrt();
            let (first_row, first_column) =
                (top + usize::from(has_titles) + column_labels, left + row_labels);
            cells.extend(has_titles.then(|| ((top, left), "Monday".into())));
            for nth in 0..side {
                cells.extend((row_labels > 0).then(|| ((first_row + nth, left), (nth + 1).to_string())));
                cells.extend(
                    (column_labels > 0).then(|| ((first_row - 1, first_column + nth), (nth + 1).to_string())),
                );
            }
            for (index, text) in self.cells(numbers, true, &[blank]).into_iter().enumerate() {
                cells.insert((first_row + index / side, first_column + index % side), text);
            }
            if is_stacked {
                top = first_row + side + gap;
            } else {
                left = first_column + side + gap;
            }
        }
        let (height, width) =
            cells.keys().fold((0, 0), |all, place| (place.0.max(all.0), place.1.max(all.1)));
        let row = |row| (0..=width).map(|column| cells.remove(&(row, column)).unwrap_or_default()).collect();
        (0..=height).map(row).collect()
    }
}

fn workbook_of(csv: &str) -> Input {
    let rows = (1..).zip(csv.lines()).map(|(number, line)| Row::new(number, line.split(',')));
    let rows = rows.filter(|row| !row.cells.is_empty()).collect();
    Input { tables: vec![Table { sheet: Some("S".into()), rows, ..Table::default() }], ..Input::text("") }
}

#[test]
fn a_workbook_does_not_prefer_the_square_that_touches_no_other_grid() {
    // The first grid's empty column is either the sheet's first, or the one against the second grid.
    let touching = ",1,,,,3,,,\n,,,4,,,,1,\n,,,3,,,4,,\n,,2,,,,,,2";
    assert!(givens_of(&workbook_of(touching)).unwrap_err().contains("unclear which empty rows"));
    let marked = ",1,0,0,0,,3,0,0,0\n,0,0,4,0,,0,0,1,0\n,0,0,3,0,,0,4,0,0\n,0,2,0,0,,0,0,0,2";
    assert_eq!(givens_of(&workbook_of(marked)).unwrap()[0], [1, 0, 0, 0, 0, 0, 4, 0, 0, 0, 3, 0, 0, 2, 0, 0]);
}

#[test]
fn labels_that_touch_another_grid_do_not_make_a_15x15_a_16x16() {
    let row = |row: usize, has_blanks: bool| {
        let digit = |column: usize| (row * 5 + row / 3 + column) % 15 + 1;
        let cell =
            |column| if has_blanks && column == row { String::new() } else { digit(column).to_string() };
        format!(",{}\n", Vec::from_iter((0..15).map(cell)).join(","))
    };
    let labels = String::from_iter((1..=15).map(|label| format!(",{label}"))) + "\n";
    let grid = |has_blanks| labels.clone() + &String::from_iter((0..15).map(|it| row(it, has_blanks)));
    let found = givens_of(&workbook_of(&(grid(true) + &grid(false))));
    assert!(found.as_ref().is_err_and(|it| it.contains("unclear which empty rows")), "{found:?}");
}

#[test]
fn fuzz_sheets_give_their_puzzles_exactly_or_a_refusal() {
    let mut runner = TestRunner::new(seeded(1000));
    let mut writer = Writer(runner.new_rng());
    let mut tally = Tally::default();
    for _ in 0..runner.config().cases {
        let known = writer.choose_puzzles();
        let csv = Vec::from_iter(writer.sheet_of(&known).iter().map(|row| row.join(","))).join("\n");
        let input = if writer.chance(3) { Input::text(&csv) } else { workbook_of(&csv) };
        // Grids that lie side by side may be listed in any order.
        let mut expected = Vec::from_iter(known.iter().map(|known| known[0].clone()));
        expected.sort();
        let found = givens_of(&input).map(|mut found| {
            found.sort();
            found
        });
        tally.add(found, &expected, &csv);
    }
    tally.check(20);
}
