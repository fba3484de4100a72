//! Grids with an object or an element for each cell, as apps save them.

use super::node::Node;
use super::roles::{Role, has_word, words_of};
use crate::base::quoted;
use crate::formats::symbols::{Reading, Symbol, grid_of_symbols};
use crate::sudoku::{Grid, Size};

const UNCLEAR_PLACES: &str = "it is unclear where in the grid these cells lie; save it as rows of digits";

/// They name what an app shows in a cell, and say nothing of its digit.
const HARMLESS_WORDS: &str =
    "id notes candidates earmarks pencil marks solution box selected highlighted focused";

#[derive(Default)]
struct CellObject<'a> {
    digit: Option<Symbol>,
    is_given: Option<bool>,
    row: Option<usize>,
    column: Option<usize>,
    /// Its place is two bare numbers, which may be row and column or x and y.
    has_pair: bool,
    index: Option<usize>,
    /// A field that may change what the cell is.
    strange: Option<&'a str>,
}

impl<'a> CellObject<'a> {
    fn of(node: &'a Node) -> Option<Self> {
        let mut cell = Self::default();
        if let Some(text) = node.text() {
            return Some(Self { digit: Some(Symbol::of_field(text.trim())?), ..cell });
        }
        let number = |node: &Node| node.text()?.trim().parse().ok();
        for (key, value) in node.fields()? {
            let (words, role) = (words_of(key), Role::of(key));
            match (words.concat().as_str(), value.items()) {
                ("" | "value" | "val" | "v" | "digit" | "number" | "num" | "n", _) => {
                    cell.digit = Some(Symbol::of_field(value.text()?.trim())?);
                }
                ("row" | "r" | "y", None) => cell.row = Some(number(value)?),
                ("column" | "col" | "c" | "x", None) if number(value).is_some() => {
                    cell.column = number(value)
                }
                ("position" | "pos", Some([row, column])) => {
                    (cell.row, cell.column, cell.has_pair) = (number(row), number(column), true);
                }
                ("position" | "pos" | "index" | "idx" | "i", None) => cell.index = Some(number(value)?),
                ("region", _) => cell.strange = Some(key),
                (_, None) if role == Role::Givens && value.truth().is_some() => cell.is_given = value.truth(),
                (_, None) if has_word(&words, "editable user") && value.truth().is_some() => {
                    cell.is_given = value.truth().map(|is_editable| !is_editable);
                }
                _ if has_word(&words, HARMLESS_WORDS) => {}
                _ if value.says_nothing() => {}
                _ => cell.strange = Some(key),
            }
        }
        Some(cell)
    }
}

/// `None` unless the nodes are cells. They come row by row, or name their places.
pub(super) fn grid_of_objects(nodes: &[&Node]) -> Option<Reading<Grid>> {
    const FEWEST_GIVENS: usize = 4;
    nodes.iter().find(|node| node.fields().is_some())?;
    let cells: Vec<CellObject> = nodes.iter().map(|node| CellObject::of(node)).collect::<Option<_>>()?;
    let has_places = cells.iter().all(|cell| cell.row.is_some() && cell.column.is_some());
    let digits = cells.iter().filter(|cell| cell.digit.is_some_and(Symbol::is_filled)).count();
    let is_marked = cells.iter().any(|cell| cell.is_given.is_some());
    let is_near_a_size = Size::ALL.iter().any(|size| size.cells().abs_diff(cells.len()) <= 1);
    (digits >= FEWEST_GIVENS && (has_places || is_marked || is_near_a_size))
        .then(|| givens_of(&cells, has_places))
}

/// Whether its cells say for themselves which of them are given.
pub(super) fn marks_givens(grid: &Node) -> bool {
    let is_marked = |node| CellObject::of(node).is_some_and(|cell| cell.is_given.is_some());
    grid.flattened().is_some_and(|mut cells| cells.any(is_marked))
}

fn givens_of(cells: &[CellObject], has_places: bool) -> Reading<Grid> {
    if let Some(key) = cells.iter().find_map(|cell| cell.strange) {
        return Err(format!(
            "a cell has the field {}, which may be a rule or mark a player's entry",
            quoted(key)
        ));
    }
    // A flag that is only ever true is left out where it is false, and the other way round.
    let is_given_unless_marked = !cells.iter().any(|cell| cell.is_given == Some(true));
    let given = |cell: &CellObject| {
        cell.digit.filter(|_| cell.is_given.unwrap_or(is_given_unless_marked)).unwrap_or(Symbol::VOID)
    };
    if !has_places {
        let are_in_order = cells.is_sorted_by_key(|cell| (cell.row, cell.index));
        let has_gaps = cells.windows(2).any(|pair| match (pair[0].index, pair[1].index) {
            (Some(index), Some(next)) => next - next.min(index) != 1,
            _ => false,
        });
        if !are_in_order || has_gaps {
            return Err(UNCLEAR_PLACES.into());
        }
        return grid_of_symbols(&Vec::from_iter(cells.iter().map(given)));
    }
    if cells.iter().any(|cell| cell.has_pair) && !cells.is_sorted_by_key(|cell| cell.row) {
        return Err(UNCLEAR_PLACES.into());
    }
    let numbers = || cells.iter().flat_map(|cell| [cell.row, cell.column]).flatten();
    let first = numbers().min().unwrap_or(0).min(1);
    let side = (numbers().max().unwrap_or(0) - first).saturating_add(1);
    let mut symbols = vec![None; Size::new(side).ok_or(UNCLEAR_PLACES)?.cells()];
    for cell in cells {
        let (row, column) = cell.row.zip(cell.column).ok_or(UNCLEAR_PLACES)?;
        if symbols[(row - first) * side + column - first].replace(given(cell)).is_some() {
            return Err(format!("the cell in row {row} and column {column} comes twice"));
        }
    }
    grid_of_symbols(&Vec::from_iter(symbols.into_iter().map(|it| it.unwrap_or(Symbol::VOID))))
}
