//! Why something that looks like a puzzle could not be read.

use super::as_number::lacks_leading_zeros;
use super::fields::Field;
use super::line::Line;
use super::lookalikes::{
    CAGE_MAP, COORDINATES, FEWEST_COORDINATES, PENCIL_MARKS, begins_with_a_map, coordinates_in,
    has_listed_candidates, has_pencil_marks, with_separators_for_blanks,
};
use super::tokens::{Class, Token, stretches, tokens_of, width_of};
use super::weight::{holds_a_puzzles_worth, is_foreign_grid};
use crate::formats::symbols::{Symbol, grid_of_symbols, packed};
use crate::sudoku::Size;

/// With its labels and notes.
const LONGEST_SHEET_ROW: usize = 30;

/// A line's number, and what is wrong there.
pub(super) type Fault = (usize, String);

pub(super) fn faults_of(lines: &[&Line], is_in_doubt: bool) -> Vec<Fault> {
    let first = lines[0].number;
    let tokens: Vec<Vec<Token>> = lines.iter().map(|line| tokens_of(&line.text)).collect();
    if is_in_doubt {
        let is_a_sheet = !lines[0].fields.is_empty();
        let fault = if is_a_sheet {
            "it is unclear which empty rows and columns belong to the grid that starts here; put 0 in its empty cells"
        } else {
            "it is unclear which rows belong to the grid that starts here; put a blank line and a title above each grid"
        };
        return vec![(first, fault.into())];
    }
    if let Some(fault) = lookalike(lines, &tokens) {
        return vec![(first, fault.into())];
    }
    let rows = lines.len();
    let is_a_puzzles_line = |line: &Line, tokens: &[Token]| {
        line.small_grid.is_some()
            || holds_a_puzzles_worth(tokens)
                && (rows < 3 || line.width > 2 * Size::ALL[Size::ALL.len() - 1].side())
    };
    let mut faults = Vec::new();
    let mut grid_rows = Vec::new();
    for (&line, tokens) in lines.iter().zip(&tokens) {
        if let Some(fault) = with_separators_for_blanks(&line.text).and_then(|cells| stray_in(cells, true)) {
            faults.push((line.number, fault));
        } else if rows < 3 && line.field_count > LONGEST_SHEET_ROW && line.field_count > tokens.len() {
            faults.push((line.number, fault_of_fields(line.field_count)));
        } else if is_a_puzzles_line(line, tokens) {
            faults.push((line.number, fault_of_tokens(tokens)));
        } else {
            grid_rows.push(line);
        }
    }
    if !grid_rows.is_empty() {
        faults.push(fault_of_rows(&grid_rows));
    }
    faults.sort();
    faults
}

/// What the lines are as a whole, if it is something that we know and do not read.
fn lookalike(lines: &[&Line], tokens: &[Vec<Token>]) -> Option<&'static str> {
    let rows = lines.len();
    let coordinates: usize = tokens.iter().map(|line| coordinates_in(line)).sum();
    let has_two_rows =
        |line: &&&Line| line.width == 2 * rows || line.rows.iter().any(|row| row.has_row_beside);
    let has_figures = |line: &&Vec<Token>| line.iter().any(|token| token.figures() > 0);
    let without_frame = Vec::from_iter(tokens.iter().filter(has_figures).cloned());
    if begins_with_a_map(tokens) {
        Some(CAGE_MAP)
    } else if has_pencil_marks(&without_frame) || has_listed_candidates(&without_frame) {
        Some(PENCIL_MARKS)
    } else if coordinates >= FEWEST_COORDINATES {
        Some(COORDINATES)
    } else if Size::new(rows).is_some() && lines.iter().filter(has_two_rows).count() * 2 > rows {
        Some("two grids seem to stand side by side here; put one below the other")
    } else {
        None
    }
}

fn fault_of_fields(fields: usize) -> String {
    let nearest =
        Size::ALL.into_iter().min_by_key(|size| size.cells().abs_diff(fields)).unwrap_or(Size::NINE);
    format!(
        "this line has {fields} fields, and a {nearest} grid needs {} that each hold one cell or nothing",
        nearest.cells()
    )
}

pub(super) fn fault_of_tokens(tokens: &[Token]) -> String {
    if has_pencil_marks(&[tokens.to_vec()]) {
        return PENCIL_MARKS.into();
    }
    let heaviest =
        stretches(tokens, |token| token.class != Class::Word).max_by_key(|stretch| width_of(stretch));
    let mut cells = heaviest.unwrap_or(tokens);
    if let Some(foreign) = tokens.iter().find(|token| is_foreign_grid(token)) {
        cells = std::slice::from_ref(foreign);
    } else if width_of(cells) * 2 < width_of(tokens)
        && tokens.iter().filter(|token| token.width == 1).count() * 2 > tokens.len()
    {
        cells = tokens;
    } else if let Some(longest) = cells
        .iter()
        .max_by_key(|token| token.width)
        .filter(|it| it.width * 3 > width_of(cells) && it.width > 9)
    {
        cells = std::slice::from_ref(longest);
    }
    let text: String = cells.iter().map(|token| token.text).collect();
    if let Some(fault) = stray_in(&text, text.chars().count() <= Size::NINE.cells() + 2) {
        return fault;
    }
    let symbols: Vec<Symbol> = packed(&text).flatten().collect();
    match grid_of_symbols(&symbols) {
        Ok(_) => "these cells are in uneven groups, so a number among them could be taken for cells; write them in one run".into(),
        Err(fault) if lacks_leading_zeros(&text) => format!("{fault}; its leading zeros have been stripped, as a spreadsheet does to a number"),
        Err(fault) => fault,
    }
}

/// `is_small` grids have no letters, unless they have nothing else.
fn stray_in(cells: &str, is_small: bool) -> Option<String> {
    let has_figures = cells.contains(|mark: char| mark.is_ascii_digit());
    let is_stray = |&(_, mark): &(usize, char)| match Symbol::of_char(mark) {
        Some(_) => {
            is_small && has_figures && mark.is_ascii_alphabetic() && !matches!(mark, 'x' | 'X' | 'A'..='G')
        }
        None => mark != '+',
    };
    let (index, mark) = cells.chars().enumerate().find(is_stray)?;
    Some(format!(
        "cell {} is {mark:?}, which is neither a digit nor a mark for empty such as . or 0",
        index + 1
    ))
}

/// The commonest of the measures, and of those the first.
fn usual(measures: &[usize]) -> usize {
    let count = |measure: &&usize| measures.iter().filter(|other| other == measure).count();
    measures.iter().take(32).rev().max_by_key(count).copied().unwrap_or(0)
}

fn fault_of_rows(lines: &[&Line]) -> Fault {
    let first = lines[0].number;
    let is_a_sheet = lines
        .iter()
        .filter(|line| line.fields.contains(&Field::VOID) && line.fields.len() > line.width)
        .count()
        * 2
        > lines.len();
    let (noun, widths): (_, Vec<usize>) = if is_a_sheet {
        ("field", lines.iter().map(|line| line.fields.len()).collect())
    } else {
        ("cell", lines.iter().map(|line| cells_in(line)).collect())
    };
    let side = usual(&widths);
    for line in lines.iter().filter(|line| line.width == side && !is_a_sheet) {
        let cells: String = tokens_of(&line.text).iter().map(|token| token.text).collect();
        if let Some(fault) = stray_in(&cells, side <= 9) {
            return (line.number, fault);
        }
    }
    if let Some((line, width)) = lines.iter().zip(&widths).find(|(_, width)| **width != side) {
        let plural = if *width == 1 { "" } else { "s" };
        return (line.number, format!("this row has {width} {noun}{plural}, and the others {side}"));
    }
    if is_a_sheet && let Some(line) = lines.iter().find(|line| has_a_word_among_its_cells(line)) {
        return (line.number, "a field of this row is neither a digit nor empty".into());
    }
    let rows = lines.len();
    let fault = match Size::new(side).filter(|_| side != 7) {
        None if is_a_sheet && rows == 1 => format!("this line's {side} fields make no grid"),
        None if side == 1 && rows == 1 => "this line has one cell; write a row a line".into(),
        None if side == 1 => {
            format!("the {rows} lines that start here have one cell each; write a row a line")
        }
        None if is_a_sheet => format!("the {rows} rows of {side} fields that start here make no grid"),
        None if rows == 1 => {
            format!("this line could be part of a puzzle, but its {side} cells suit no grid")
        }
        None => format!("these rows have {side} cells, which suits no grid"),
        Some(_) if rows < side => format!("the grid that starts here has {rows} of its {side} rows"),
        Some(_) if rows > side => {
            format!("a grid has {side} rows, and the run of rows that starts here has {rows}")
        }
        Some(_) => {
            let symbols: Vec<Symbol> = lines.iter().flat_map(|line| symbols_in(line, is_a_sheet)).collect();
            match grid_of_symbols(&symbols) {
                Err(fault) => fault,
                Ok(_) => {
                    "the rows of the grid that starts here are written in different ways, or parted unevenly"
                        .into()
                }
            }
        }
    };
    (first, fault)
}

fn has_a_word_among_its_cells(line: &Line) -> bool {
    let start = line.fields.iter().position(|field| field.is_filled()).unwrap_or(0);
    let end = line.fields.iter().rposition(|field| field.is_filled()).unwrap_or(0);
    line.fields[start..end].contains(&Field::Word)
}

fn symbols_in(line: &Line, is_a_sheet: bool) -> Vec<Symbol> {
    match line.rows.first() {
        Some(row) if !is_a_sheet => row.symbols.clone(),
        _ => line.fields.iter().filter_map(|field| field.symbol()).collect(),
    }
}

/// As a person would count them.
fn cells_in(line: &Line) -> usize {
    let tokens = tokens_of(&line.text);
    let is_cells =
        |token: &Token| token.class != Class::Word || (token.figures() + token.blanks()) * 2 >= token.width;
    let heaviest = stretches(&tokens, is_cells).max_by_key(|stretch| width_of(stretch)).unwrap_or(&tokens);
    let is_spaced =
        heaviest.len() >= 8 && heaviest.iter().all(|token| Symbol::of_field(token.text).is_some());
    if is_spaced { heaviest.len() } else { width_of(heaviest) }
}
