//! Computes a canonical form of a classic 9x9, which is the same for all equivalent puzzles. Puzzles are
//! equivalent if they differ only by relabelling digits, by permuting rows, columns, bands or stacks, or by
//! transposing.
//!
//! The canonical form is the smallest equivalent puzzle, comparing the solution and then the clues. The first
//! row can always be relabelled to 1-9, so only the first two rows and the order of the columns have to be
//! chosen.

use std::sync::LazyLock;

use crate::puzzle::sudoku::{Cell, Digit, Puzzle};

/// A puzzle in which each cell holds twice its digit's index, plus one if it is a clue.
type Rows = [[u8; 9]; 9];

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The number of ways to order the stacks, and the columns within each.
const COLUMN_ORDER_COUNT: usize = ORDERS.len().pow(4);

static COLUMN_ORDERS: LazyLock<Vec<ColumnOrder>> =
    LazyLock::new(|| (0..COLUMN_ORDER_COUNT).map(ColumnOrder::numbered).collect());

/// An order of the columns that keeps the stacks whole.
struct ColumnOrder {
    /// For each place, the column that goes there.
    columns: [u8; 9],
    /// For each column, its place.
    places: [u8; 9],
}

impl ColumnOrder {
    fn numbered(number: usize) -> Self {
        let [first, second, third, stacks] =
            [0, 1, 2, 3].map(|power| ORDERS[number / ORDERS.len().pow(power) % ORDERS.len()]);
        let within = [first, second, third];
        let columns: [u8; 9] = std::array::from_fn(|at| (3 * stacks[at / 3] + within[at / 3][at % 3]) as u8);
        let mut places = [0; 9];
        for (place, column) in (0..).zip(columns) {
            places[usize::from(column)] = place;
        }
        Self { columns, places }
    }
}

pub(super) fn canonical(puzzle: &Puzzle) -> Rows {
    let code = |row, column| {
        let cell = Cell::new(row, column, 9);
        2 * puzzle.solution[cell].map_or(0, Digit::index) as u8 + u8::from(puzzle.givens[cell].is_some())
    };
    let upright: Rows = std::array::from_fn(|row| std::array::from_fn(|column| code(row, column)));
    let turned: Rows = std::array::from_fn(|row| std::array::from_fn(|column| code(column, row)));

    let mut choices = Vec::new();
    for first in 0..9 {
        for second in [1, 2].map(|step| first / 3 * 3 + (first + step) % 3) {
            choices.extend([&upright, &turned].map(|rows| FirstRows::new(rows, first, second)));
        }
    }
    // The signature is the same in all equivalent puzzles, so it may be used to narrow the choices.
    let rarest = choices.iter().map(|choice| choice.signature).min();
    choices.retain(|choice| Some(choice.signature) == rarest);

    // The second row is quick to work out, and rules most choices out.
    let mut min_second_row = [u8::MAX; 9];
    let mut least = [[u8::MAX; 9]; 9];
    for choice in &choices {
        for order in COLUMN_ORDERS.iter() {
            let second_row =
                |at: usize| order.places[usize::from(choice.above[usize::from(order.columns[at])])];
            // Most orders fail on the first place, and asking that alone is quicker.
            if second_row(0) <= min_second_row[0] && (0..9).map(second_row).le(min_second_row) {
                let transformed = (std::array::from_fn(second_row), choice.transform(order));
                (min_second_row, least) = transformed.min((min_second_row, least));
            }
        }
    }
    least
}

/// A choice of the first two rows.
struct FirstRows<'a> {
    rows: &'a Rows,
    first: usize,
    second: usize,
    /// For each digit, its column in the first row.
    columns: [u8; 9],
    /// For each column of the second row, where the first row has the same digit.
    above: [u8; 9],
    /// The two rows' clue counts and cycle lengths, which are the same in all equivalent puzzles.
    signature: [usize; 3],
}

impl<'a> FirstRows<'a> {
    fn new(rows: &'a Rows, first: usize, second: usize) -> Self {
        let mut columns = [0; 9];
        for (column, code) in (0..).zip(rows[first]) {
            columns[usize::from(code / 2)] = column;
        }
        let above = rows[second].map(|code| columns[usize::from(code / 2)]);
        let clues = |row: usize| rows[row].iter().filter(|&code| code % 2 == 1).count();
        Self { rows, first, second, columns, above, signature: [clues(first), clues(second), cycles(above)] }
    }

    fn transform(&self, order: &ColumnOrder) -> Rows {
        let relabel =
            |code: u8| 2 * order.places[usize::from(self.columns[usize::from(code / 2)])] + code % 2;
        let row = |row: usize| order.columns.map(|column| relabel(self.rows[row][usize::from(column)]));
        let band = self.first / 3;
        let mut others = [1, 2].map(|step| {
            let mut rows = [0, 1, 2].map(|within| row((band + step) % 3 * 3 + within));
            rows.sort_unstable();
            rows
        });
        others.sort_unstable();
        let third = (3 * band..3 * band + 3).sum::<usize>() - self.first - self.second;
        let top = [self.first, self.second, third].map(row);
        std::array::from_fn(|at| if at < 3 { top[at] } else { others[at / 3 - 1][at % 3] })
    }
}

/// Returns the sum over the columns of the length of their cycle under `above`.
fn cycles(above: [u8; 9]) -> usize {
    let mut reached = above;
    let mut is_away = [true; 9];
    let mut steps = 0;
    for _ in 0..9 {
        for column in 0..9 {
            is_away[column] &= usize::from(reached[column]) != column;
            steps += usize::from(is_away[column]);
            reached[column] = above[usize::from(reached[column])];
        }
    }
    steps
}
