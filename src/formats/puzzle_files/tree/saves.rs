//! Reads the givens of saved games. Most apps save an object for each cell, such as
//! `{"row": 0, "col": 2, "value": 4, "fixed": true}`, and OpenSudoku a string of fields.

use super::node::Node;
use crate::base::{message, quoted};
use crate::formats::puzzle_files::Reading;
use crate::formats::puzzle_files::keys::{Key, is_among, normalize};
use crate::formats::puzzle_files::symbols::{Symbol, decode};
use crate::puzzle::sudoku::{Grid, Size};

const VALUE_NAMES: &str = "value val v digit number num n";

fn field<'n, 'a>(cell: &'n Node<'a>, names: &str) -> Option<&'n Node<'a>> {
    let mut fields = cell.fields().iter();
    fields.find(|field| is_among(&normalize(&field.name), names)).map(|field| &field.node)
}

/// Says whether the cell is a given, if it has a flag for that.
fn is_given(cell: &Node) -> Option<bool> {
    cell.fields().iter().find_map(|field| match field.key {
        Key::Givens => field.node.flag().or(Some(true)),
        Key::Editable => field.node.flag().map(|is_editable| !is_editable),
        _ => None,
    })
}

/// Reads a cell's given. An object that holds a list of rows or a long text is no cell.
pub(super) fn symbol_of(cell: &Node) -> Option<Symbol> {
    let is_small = |node: &Node| node.text().map_or(node.items().len() <= 25, |text| text.len() < 16);
    let is_object = cell.text().is_none() && cell.items().is_empty() && cell.children().all(is_small);
    let value = field(cell, "value digit").or_else(|| field(cell, VALUE_NAMES));
    let symbol = match value {
        Some(value) => Symbol::parse(value.text()?.trim())?,
        None if cell.children().all(|child| child.text().is_some() || is_given(cell).is_some()) => {
            Symbol::VOID
        }
        None => return None,
    };
    is_object.then_some(if is_given(cell) == Some(false) { Symbol::VOID } else { symbol })
}

/// Refuses cells whose givens are uncertain. If only some digits are flagged as givens, the others may be a
/// player's. If none is, an unknown flag may be what tells them apart.
pub(super) fn check_flags(items: &[Node]) -> Reading<()> {
    let cells = Vec::from_iter(items.iter().flat_map(Node::leaves));
    let filled = Vec::from_iter(cells.iter().filter(|cell| symbol_of(cell).is_some_and(Symbol::is_filled)));
    let flagged = filled.iter().filter(|cell| is_given(cell).is_some()).count();
    let is_denied_somewhere = cells.iter().any(|cell| is_given(cell) == Some(false));
    if flagged > 0 && flagged < filled.len() && !is_denied_somewhere {
        return Err(message!("structured.some-flagged"));
    }
    let mut fields = filled.iter().flat_map(|cell| cell.fields());
    match fields.find(|field| flagged == 0 && !is_denied_somewhere && field.node.text() == Some("true")) {
        Some(field) => Err(message!("structured.unclear-flag", name = quoted(&field.name))),
        None => Ok(()),
    }
}

fn position(cell: &Node) -> Option<(usize, usize)> {
    let number = |node: &Node| node.text()?.trim().parse().ok();
    match field(cell, "position pos").map(Node::items) {
        Some([row, column]) => number(row).zip(number(column)),
        _ => number(field(cell, "row r y")?).zip(number(field(cell, "column col c x")?)),
    }
}

/// Reads cells that name their own rows and columns, from 0 or from 1. Empty cells may be left out.
pub(super) fn grid_by_positions(items: &[Node]) -> Option<Reading<Grid>> {
    let is_listed = |item| field(item, VALUE_NAMES).is_some() || Size::with_cells(items.len()).is_some();
    let cell = |item| position(item).zip(symbol_of(item)).filter(|_| is_listed(item));
    let cells: Vec<_> = items.iter().map(cell).collect::<Option<_>>().filter(|it: &Vec<_>| it.len() >= 4)?;
    let lines = || cells.iter().flat_map(|&((row, column), _)| [row, column]);
    let first = usize::from(lines().all(|line| line > 0));
    let last = lines().max()? - first;
    let size = Size::new(last.saturating_add(1))
        .filter(|size| cells.iter().all(|(_, symbol)| symbol.fits(size.side())));
    let Some(side) = size.map(Size::side) else {
        return Some(Err(message!("structured.unclear-size")));
    };
    let mut symbols = vec![None; side * side];
    for &((row, column), symbol) in &cells {
        if symbols[(row - first) * side + column - first].replace(symbol).is_some() {
            return Some(Err(message!("structured.cell-twice", row, column)));
        }
    }
    let symbols = Vec::from_iter(symbols.into_iter().map(|symbol| symbol.unwrap_or(Symbol::VOID)));
    Some(check_flags(items).and_then(|()| decode(&symbols)))
}

/// Reads OpenSudoku's data, or returns `None` for any other text. A cell's first field is its digit, and its last
/// is 0 for a given.
pub(super) fn opensudoku_givens(data: &str) -> Option<Reading<Grid>> {
    let rest = data.trim_start().strip_prefix("version:")?.trim_start();
    let (version, cells) = rest.split_at(rest.find(|character: char| !character.is_ascii_digit())?);
    let fields_per_cell = match version {
        _ if !cells.contains('|') => return None,
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Some(Err(message!("structured.game-version", version))),
    };
    // An empty field is skipped, unless it is needed for a cell's notes.
    let mut fields = Vec::from_iter(cells.trim().split_terminator('|').map(str::trim));
    if !Size::ALL.iter().any(|size| size.cells() * fields_per_cell == fields.len()) {
        fields.retain(|field| !field.is_empty());
    }
    let given = |cell: &[&str]| match *cell.get(fields_per_cell - 1)? {
        "0" => Symbol::parse(cell[0]),
        "1" => Some(Symbol::VOID),
        _ => None,
    };
    let symbols: Option<Vec<Symbol>> = fields.chunks(fields_per_cell).map(given).collect();
    Some(symbols.map_or_else(|| Err(message!("structured.game-cell")), |symbols| decode(&symbols)))
}
