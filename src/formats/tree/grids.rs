//! Whether a value has the shape of a grid, whatever its name.

use std::collections::HashSet;

use super::cell_objects::grid_of_objects;
use super::node::Node;
use crate::base::quoted;
use crate::formats::large;
use crate::formats::symbols::{Glyph, Reading, Symbol, grid_of_symbols, is_blank_mark, packed};
use crate::sudoku::{Digit, Grid, Size, Topology};

/// A list is judged by so many items, which is more than any grid has.
const MOST_JUDGED: usize = 1024;
const FEWEST_FILLED: usize = 3;
/// Cells lost or gained by a slip.
const SLIP: usize = 2;
const SMALLEST: usize = 16;
const LONGEST_ROW: usize = 16;

fn is_spacer(mark: char) -> bool {
    mark.is_whitespace() || "|,;:[]()\"'".contains(mark)
}

/// Whether a text that is no grid may be a damaged one, or several. Dates, checksums and UUIDs are not.
pub(in crate::formats) fn resembles_cells(text: &str) -> bool {
    const LONGER_THAN_A_DATE: usize = 34;
    const LONGER_THAN_A_CHECKSUM: usize = 130;
    if text.len() < SMALLEST - SLIP {
        return false;
    }
    let marks = || text.chars().filter(|&mark| !is_spacer(mark));
    let count = marks().count();
    let figures = marks().filter(|mark| mark.is_numeric() && *mark != '0').count();
    let blanks = marks().filter(|&mark| mark == '0' || is_blank_mark(mark)).count();
    if count < LONGER_THAN_A_DATE {
        // A date has dashes too, but never two together.
        let is_blank = |mark| is_blank_mark(mark) && (mark != '-' || text.contains("--"));
        let is_low = marks().all(|mark| matches!(mark, '0'..='4') || is_blank(mark));
        return is_low && count.abs_diff(SMALLEST) <= SLIP && figures >= FEWEST_FILLED && blanks * 3 >= count;
    }
    let is_mostly_cells = (figures + blanks) * 4 >= count * 3 || count > LONGER_THAN_A_CHECKSUM;
    let has_few_symbols = || marks().collect::<HashSet<_>>().len() <= Size::NINE.side() + SLIP;
    figures >= FEWEST_FILLED
        && (is_mostly_cells && blanks * 4 >= count
            || count.abs_diff(Size::NINE.cells()) <= SLIP && has_few_symbols())
}

fn symbol_of(node: &Node) -> Option<Symbol> {
    Symbol::of_field(node.text()?.trim())
}

/// What an element such as `<row n="1">` holds, without its labels.
fn content_of<'a, 'b>(node: &'a Node<'b>) -> &'a Node<'b> {
    let is_content = |node: &&Node| node.text().is_none_or(|text| text.len() > FEWEST_FILLED);
    let mut contents = node.fields().unwrap_or_default().iter().map(|(_, node)| node).filter(is_content);
    let is_row = |node: &Node| {
        row_of(node, 0).is_some()
            || node
                .items()
                .is_some_and(|it| it.len() > FEWEST_FILLED && it.iter().any(|it| it.fields().is_some()))
    };
    match (contents.next(), contents.next()) {
        (Some(only), None) if is_row(only) => only,
        _ => node,
    }
}

/// The cells of what may be one row among `side`. `None` stands for a cell that cannot be read.
fn row_of(node: &Node, side: usize) -> Option<Vec<Option<Symbol>>> {
    let row: Vec<Option<Symbol>> = match node.items() {
        Some(items) => items.iter().take(MOST_JUDGED).map(symbol_of).collect(),
        None => row_of_text(node.text().filter(|text| text.len() < MOST_JUDGED)?, side),
    };
    let is_cell = |symbol: &&Symbol| side > Size::NINE.side() || !matches!(symbol.glyph, Glyph::Letter(_));
    let cells = row.iter().flatten().filter(is_cell).count();
    (cells >= FEWEST_FILLED && cells + 1 >= row.len() && row.len() <= LONGEST_ROW + SLIP).then_some(row)
}

fn row_of_text(text: &str, side: usize) -> Vec<Option<Symbol>> {
    let fields: Vec<&str> = text.split([',', ';', '\t']).map(str::trim).collect();
    let words: Vec<&str> = text.split(is_spacer).filter(|word| !word.is_empty()).collect();
    if let Some(cells) = [&fields, &words].into_iter().find(|cells| cells.len() == side) {
        cells.iter().map(|cell| Symbol::of_field(cell)).collect()
    } else if text.chars().count() == side && !text.contains(|mark| mark != ' ' && is_spacer(mark)) {
        text.chars()
            .map(|mark| if mark == ' ' { Some(Symbol::VOID) } else { Symbol::of_char(mark) })
            .collect()
    } else {
        packed(&words.concat()).collect()
    }
}

/// Whether there are both digits and blanks enough for a puzzle.
fn is_sparse<'a>(symbols: impl Iterator<Item = &'a Option<Symbol>> + Clone) -> bool {
    let filled = symbols.clone().flatten().filter(|symbol| symbol.is_filled()).count();
    let count = symbols.clone().count();
    filled >= FEWEST_FILLED && (symbols.flatten().count() - filled) * 4 >= count
}

/// The one grid that the nodes make together, as its cells or its rows; or why they fail to.
pub(super) fn grid_of_nodes<'a, 'b: 'a>(nodes: impl Iterator<Item = &'a Node<'b>>) -> Option<Reading<Grid>> {
    let is_rule = |text: &str| text.contains("-+-") && text.chars().all(|mark| "-+| ".contains(mark));
    let nodes: Vec<&Node> =
        nodes.take(MOST_JUDGED).filter(|node| !node.text().is_some_and(is_rule)).collect();
    let rows: Vec<&Node> = nodes.iter().map(|node| content_of(node)).collect();
    if let Some(grid) = large_grid_of(&rows) {
        return Some(grid);
    }
    grid_of_cells(&nodes).or_else(|| grid_of_rows(&rows)).or_else(|| grid_of_objects(&nodes)).or_else(|| {
        let rows: Vec<&[Node]> = rows.iter().map(|row| row.items()).collect::<Option<_>>()?;
        let is_a_row = |row: &&[Node]| row.len() <= LONGEST_ROW + SLIP;
        let cells = Vec::from_iter(rows.iter().copied().filter(is_a_row).flatten());
        let grid = grid_of_objects(&cells).filter(|_| rows.iter().all(is_a_row))?;
        Some(uneven_row(rows.iter().map(|row| row.len())).map_or(grid, Err))
    })
}

/// A samurai or a 25x25, from its cells or its rows.
fn large_grid_of(nodes: &[&Node]) -> Option<Reading<Grid>> {
    if ![Topology::Samurai.extent(), Digit::MOST].contains(&nodes.len()) {
        return large::grid_of_cells(&nodes.iter().map(|node| node.text()).collect::<Option<Vec<_>>>()?);
    }
    let line_of = |row: &&Node| match row.items() {
        Some(cells) => {
            Some(cells.iter().take(MOST_JUDGED).map(Node::text).collect::<Option<Vec<_>>>()?.join(","))
        }
        None => row.text().map(String::from),
    };
    let lines: Vec<String> = nodes.iter().map(line_of).collect::<Option<_>>()?;
    large::grid_at(lines.iter().map(String::as_str))
        .filter(|&(taken, _)| taken == lines.len())
        .map(|(_, grid)| grid)
}

fn grid_of_cells(nodes: &[&Node]) -> Option<Reading<Grid>> {
    let symbols: Vec<Option<Symbol>> = nodes.iter().map(|node| symbol_of(node)).collect();
    let Some(stray) = symbols.iter().position(Option::is_none) else {
        let is_a_grid = Size::with_cells(nodes.len()).is_some();
        let is_near_one = nodes.len() >= SMALLEST - SLIP && is_sparse(symbols.iter());
        return (is_a_grid || is_near_one)
            .then(|| grid_of_symbols(&Vec::from_iter(symbols.into_iter().flatten())));
    };
    let is_mostly_cells = symbols.iter().flatten().count() * 4 >= nodes.len() * 3;
    let has_objects = nodes.iter().any(|node| node.fields().is_some());
    (nodes.len() >= SMALLEST - SLIP && is_mostly_cells && !has_objects && is_sparse(symbols.iter())).then(
        || {
            let shown = nodes[stray].text().map_or("a list".into(), quoted);
            Err(format!("cell {} is {shown}, which is neither a digit nor a blank", stray + 1))
        },
    )
}

fn grid_of_rows(nodes: &[&Node]) -> Option<Reading<Grid>> {
    let side = nodes.len();
    let rows: Vec<Vec<Option<Symbol>>> =
        nodes.iter().map(|node| row_of(node, side).unwrap_or_default()).collect();
    let is_low = |symbol: &Symbol| matches!(symbol.glyph, Glyph::Blank(_) | Glyph::Number(0..=4));
    let are_small_grids =
        rows.iter().any(|row| row.len() == SMALLEST) && rows.iter().flatten().flatten().all(is_low);
    let found = rows.iter().filter(|row| !row.is_empty()).count();
    if found < FEWEST_FILLED || found * 2 <= side || are_small_grids {
        return None;
    }
    let symbols: Option<Vec<Symbol>> = rows.iter().flatten().copied().collect();
    let fault = match (uneven_row(rows.iter().map(Vec::len)), symbols) {
        (None, Some(symbols)) if Size::new(side).is_some() => return Some(grid_of_symbols(&symbols)),
        (None, Some(_)) => format!("there is no sudoku of {side} rows"),
        (None, None) => "a cell of this grid is neither a digit nor a blank".into(),
        (Some(fault), _) => fault,
    };
    // Dates and codes have their marks at the same places in every row, and a puzzle has not.
    let has_fixed_mark = |at: usize| {
        let is_mark = |cell: Option<&Option<Symbol>>| {
            matches!(cell, Some(None | Some(Symbol { glyph: Glyph::Blank('-'), .. })))
        };
        rows.iter().all(|row| is_mark(row.get(at)))
    };
    // Unless its blanks are dashes and a column is empty, but then its rows are as long as they are many.
    let is_nearly_square =
        Size::new(side).is_some() && rows.iter().filter(|row| row.len() != side).count() == 1;
    let is_a_list_of_codes = !is_nearly_square && (0..LONGEST_ROW).any(has_fixed_mark);
    (is_sparse(rows.iter().flatten()) && !is_a_list_of_codes).then_some(Err(fault))
}

fn uneven_row(lengths: impl ExactSizeIterator<Item = usize> + Clone) -> Option<String> {
    let side = lengths.len();
    let (index, length) = lengths.enumerate().find(|&(_, length)| length != side)?;
    Some(match length {
        0 => format!("row {} of this grid cannot be read as cells", index + 1),
        _ => format!("this grid has {side} rows, and row {} has {length} cells", index + 1),
    })
}

/// A truth value for each cell of a grid, which may say where its givens are.
pub(super) fn mask_of(node: &Node) -> Option<Vec<bool>> {
    let mask: Vec<bool> = match node.text() {
        Some(text) => {
            Size::with_cells(text.len())?;
            text.bytes()
                .map(|byte| matches!(byte, b'0' | b'1').then_some(byte == b'1'))
                .collect::<Option<_>>()?
        }
        None => node.flattened()?.take(MOST_JUDGED).map(Node::truth).collect::<Option<_>>()?,
    };
    let side = Size::with_cells(mask.len())?.side();
    (mask.iter().filter(|&&is_set| is_set).count() >= side).then_some(mask)
}
