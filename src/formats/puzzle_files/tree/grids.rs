//! Reads lists that have the shape of a grid.

use super::node::{Node, Value};
use super::saves;
use crate::base::message;
use crate::formats::puzzle_files::symbols::{
    Symbol, are_small_grids, decode, decode_rows, is_cell_count, is_run,
};
use crate::formats::puzzle_files::{Reading, overlapping};
use crate::puzzle::sudoku::{Grid, Size, Topology};

/// Reads a list of cells, or a list of rows of cells. Returns `None` for a list of anything else.
pub(super) fn grid_of_list(items: &[Node]) -> Option<Reading<Grid>> {
    if let Some(grid) = saves::grid_by_positions(items) {
        return Some(grid);
    }
    let rows = items
        .iter()
        .map(|item| row_of(item, items.len()).filter(|row| row.len() >= 3))
        .collect::<Option<_>>();
    let rows: Vec<Vec<Symbol>> = rows.or_else(|| Some(vec![cells_of(items)?]))?;
    let symbols = rows.concat();
    let side = rows.len();
    let is_square = rows.iter().all(|row| row.len() == side);
    // Sixteen lists of sixteen cells are the rows of one grid, unless all their digits are low.
    let are_grids =
        rows.iter().all(|row| is_cell_count(row.len())) && (!is_square || are_small_grids(side, &symbols));
    let has_its_rows = |board: &Topology| {
        board.extent() == side
            && (0..).zip(&rows).all(|(nth, row)| row.len() == overlapping::row_width(*board, nth))
    };
    if (side == 1 && items.len() > 1 || is_square && !are_grids) && is_cell_count(symbols.len()) {
        return Some(saves::check_flags(items).and_then(|()| decode(&symbols)));
    } else if are_grids || !is_run(&symbols) {
        return None;
    } else if let Some(board) = Topology::boards().find(has_its_rows) {
        return Some(decode_rows(board, rows.iter()));
    }
    Some(match rows.iter().position(|row| row.len() != side).filter(|_| Size::new(side).is_some()) {
        Some(odd) => Err(message!("structured.odd-row", row = odd + 1, count = rows[odd].len(), side)),
        None => decode(&symbols).and_then(|_| Err(message!("structured.not-rows"))),
    })
}

fn cells_of(items: &[Node]) -> Option<Vec<Symbol>> {
    let cell =
        |item: &Node| item.text().map_or_else(|| saves::symbol_of(item), |it| Symbol::parse(it.trim()));
    items.iter().map(cell).collect()
}

/// Reads a list of cells, which XML wraps in an element. `side` is the number of rows.
fn row_of(node: &Node, side: usize) -> Option<Vec<Symbol>> {
    match &node.value {
        Value::List(items) => cells_of(items),
        Value::Object(_) => {
            let mut lists = node.children().filter(|child| child.text().is_none());
            match (lists.next(), lists.next()) {
                (Some(list), None) if !list.items().is_empty() => {
                    cells_of(list.items()).filter(|row| row.len() <= 25)
                }
                (None, _) => row_of(&node.fields().iter().find(|field| field.name == "value")?.node, side),
                _ => None,
            }
        }
        // Strings of cells are left to the reader of text, unless they have spaces for blanks.
        Value::Scalar(text) => Symbol::parse_packed(&text.replace(' ', "."))
            .filter(|row| row.len() <= 25 && !has_separators(text, side)),
        Value::LongList(_) => None,
    }
}

/// Returns whether a string is a word, or has spaces between its cells or boxes. Spaces are cells if the row is then
/// as long as the grid is high, or as a large grid that has lost a row.
fn has_separators(text: &str, side: usize) -> bool {
    let length = text.chars().count();
    let is_word =
        text.chars().all(char::is_alphabetic) && text.contains(char::is_lowercase) && !text.contains('x');
    let are_cells = length == side || length == side + 1 && length > 8 && !text.contains(['.', '0']);
    is_word || text.contains(' ') && !are_cells
}

/// Reads a string that has spaces for blanks, and no other blank.
pub(super) fn grid_with_spaces(text: &str) -> Option<Reading<Grid>> {
    let is_such = text.contains(' ') && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let symbols = Symbol::parse_packed(&Some(text).filter(|_| is_such)?.replace(' ', "."))?;
    (is_cell_count(symbols.len()) && is_run(&symbols)).then(|| decode(&symbols))
}

/// Reads a list of flags, one for each cell of a grid.
pub(super) fn mask_of(node: &Node) -> Option<Vec<bool>> {
    let leaves = node.leaves();
    is_cell_count(leaves.len()).then(|| leaves.into_iter().map(Node::flag).collect())?
}
