//! Classifies the lines that make no grid. They are an error if they hold a run of cells, and otherwise notes.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::damage::{
    MIN_SIDE, cells_of, describe, is_map_word, is_pencil_marks, is_run_word, meant_as_cells,
};
use super::lines::{Line, Lines};
use super::words::{Word, delimiter};
use super::{delimited, rows, whole};
use crate::base::{Message, message};
use crate::formats::puzzle_files::symbols::{Symbol, is_map, is_run};
use crate::puzzle::sudoku::Size;

/// No row has more cells, even if it lists their candidates.
const MAX_ROW: usize = 81;
/// One error covers at most so many lines.
const MAX_LINES: usize = 100;

pub(super) struct Unread {
    pub line: usize,
    /// How many lines the fault covers.
    pub length: usize,
    pub fault: Message,
}

/// Returns the fault of the next line and those that go with it, or `None` if the line is a note.
pub(super) fn fault_at(lines: &mut Lines) -> Option<Unread> {
    let first = lines.get(0).filter(|line| !is_stroke(line))?;
    if let Some(length) = map_at(lines) {
        return Some(Unread { line: first.number, length, fault: message!("cells.map") });
    }
    let (rows, length) = similar_lines(lines, &first);
    let is_lone_row =
        !has_words(&first) && !first.is_rule() && cells_in(&first).len() >= 9 && first.text.contains("..");
    let (line, fault) = match &rows[..] {
        _ if is_pencil_marks(&first.words) => (first.number, message!("cells.pencil-marks")),
        _ if first.words.iter().any(is_map_word) => (first.number, message!("cells.map")),
        [_] if has_run(&first) => (first.number, describe(longest_stretch(&first.words))),
        _ if are_run(&rows) || rows.windows(MIN_SIDE).any(are_run) || is_lone_row || has_run(&first) => {
            describe_rows(&rows)
        }
        _ => return None,
    };
    Some(Unread { line, length, fault })
}

/// Returns whether the line cannot be the start of a puzzle.
pub(super) fn is_title(line: &Line) -> bool {
    let has_few_cells = line.is_rule() || cells_in(line).len() < if has_words(line) { 9 } else { MIN_SIDE };
    has_few_cells && !has_run(line) && !line.text.contains(['[', '{'])
}

/// Returns whether the line by itself holds a puzzle, be it a damaged one.
pub(super) fn has_run(line: &Line) -> bool {
    let single_cells =
        Vec::from_iter(line.words.iter().filter(|word| word.is_cells(9)).filter_map(|word| word.cell));
    is_run(&cells_in(line))
        || is_run(&single_cells)
        || line.words.iter().any(is_run_word)
        || line.links.iter().any(|link| link.is_puzzle())
}

/// Returns whether three or more lines hold a run of cells between them.
fn are_run(rows: &[Rc<Line>]) -> bool {
    let mut cells = Vec::from_iter(rows.iter().flat_map(|line| cells_in(line)));
    let unwritten_blanks = rows.iter().filter(|line| is_framed(line)).count() * MIN_SIDE;
    cells.extend(vec![Symbol::VOID; unwritten_blanks]);
    rows.len() >= 3 && is_run(&cells)
}

/// Returns the lines that could be rows of one grid with the first, and how many lines they span. One line among
/// them may be too damaged to tell.
fn similar_lines(lines: &mut Lines, first: &Rc<Line>) -> (Vec<Rc<Line>>, usize) {
    let width = cells_in(first).len();
    let is_row = |line: &Line| {
        let own_width = cells_in(line).len();
        let has_same_width = own_width >= MIN_SIDE && own_width.abs_diff(width) <= 1;
        let is_lettered = line.words.iter().filter(|it| it.is_cells(16) && !it.is_cells(9)).count() >= 2;
        own_width <= MAX_ROW
            && (has_same_width
                || is_lettered && own_width >= MIN_SIDE
                || is_framed(line)
                || own_width > 0 && !has_words(line))
    };
    let (mut rows, mut length, mut misfits) = (vec![first.clone()], 1, 0);
    // A blank line, a note or a second rule since the last row sets the next line apart from the rows.
    let mut is_apart = false;
    for index in (1..MAX_LINES).take_while(|_| is_row(first)) {
        let Some(line) = lines.get(index) else { break };
        is_apart |= line.follows_blank_line || index > length + 1;
        let goes_on = width > MIN_SIDE && !has_words(first) && cells_in(&line).len() == width && !is_apart;
        if !goes_on && is_readable(lines, index) {
            break;
        } else if is_row(&line) && !is_stroke(&line) {
            rows.push(line);
            (length, is_apart) = (index + 1, false);
        } else if !line.is_rule() {
            is_apart |= has_words(&line);
            misfits += 1;
            if misfits > 1 || has_run(&line) {
                break;
            }
        }
    }
    (rows, length)
}

/// Returns whether the line has bars or delimiters, between which a blank may be a space or a word such as `empty`.
fn is_framed(line: &Line) -> bool {
    let words = BTreeSet::from_iter(line.words.iter().filter(|word| is_word(word)).map(|word| &word.text));
    words.len() <= 2 && (line.text.contains('|') || delimiter(&line.text).is_some())
}

/// Whether the line is a rule that could not be an empty row.
fn is_stroke(line: &Line) -> bool {
    line.is_rule() && (line.text.contains("-----") || !is_framed(line) && cells_in(line).is_empty())
}

fn has_words(line: &Line) -> bool {
    line.words.iter().any(is_word)
}

fn is_word(word: &Word) -> bool {
    word.text.chars().filter(|it| it.is_alphabetic()).count() > 2 && meant_as_cells(word).is_none()
}

/// Returns the neighbouring words that have the most cells. A stray letter or two do not part them.
fn longest_stretch(words: &[Word]) -> &[Word] {
    let stretches = words.split(|word| is_word(word) || word.is_label && word.length() > 2);
    stretches.max_by_key(|words| cells_of(words).len()).unwrap_or_default()
}

fn cells_in(line: &Line) -> Vec<Symbol> {
    if line.text.contains('|') && !has_words(line) && !line.words.iter().any(|word| word.is_label) {
        return line.text.chars().filter_map(Symbol::from_char).collect();
    }
    cells_of(if is_framed(line) { &line.words } else { longest_stretch(&line.words) })
}

/// Returns the number of lines, if the next ones name an area for each cell of a grid.
fn map_at(lines: &mut Lines) -> Option<usize> {
    let names = |line: Rc<Line>| match &line.words[..] {
        [only] => Vec::from_iter(only.text.chars().map(String::from)),
        words => Vec::from_iter(words.iter().map(|word| word.text.clone())),
    };
    let is_name = |name: &String| {
        (1..=2).contains(&name.len()) && name != "0" && name.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    let side = Size::new(names(lines.get(0)?).len())?.side();
    let row = |index| lines.get(index).map(names).filter(|row| row.len() == side && row.iter().all(is_name));
    is_map(&(0..side).map(row).collect::<Option<Vec<_>>>()?.concat()).then_some(side)
}

/// Says why the rows make no grid, and at which line.
fn describe_rows(rows: &[Rc<Line>]) -> (usize, Message) {
    let widths = Vec::from_iter(rows.iter().map(|line| cells_in(line).len()));
    let count = |width: &usize| widths.iter().filter(|&other| other == width).count();
    let usual = widths.iter().copied().max_by_key(count).filter(|&it| Size::new(it).is_some());
    let has_letter = |line: &&Rc<Line>| cells_in(line).iter().any(|it| matches!(it, Symbol::Letter(_)));
    let odd = widths.iter().position(|&width| Some(width) != usual);
    match (usual, rows.iter().find(has_letter), odd) {
        (Some(..=9), Some(line), _) => (line.number, describe(longest_stretch(&line.words))),
        (Some(usual), _, Some(odd)) if count(&usual) + 1 == rows.len() => {
            (rows[odd].number, message!("cells.odd-row", count = widths[odd], usual))
        }
        (Some(usual), _, None) if rows.len() < usual => {
            (rows[0].number, message!("cells.too-few-rows", count = rows.len(), usual))
        }
        (Some(usual), _, None) if !rows.len().is_multiple_of(usual) => {
            let last = rows[rows.len() - 1].number;
            (rows[0].number, message!("cells.uneven-rows", count = rows.len(), last, usual))
        }
        _ => (rows[0].number, message!("cells.no-grid")),
    }
}

/// Returns whether a grid, a link or a table starts so many lines ahead.
fn is_readable(lines: &mut Lines, index: usize) -> bool {
    lines.get(index).is_some_and(|line| {
        !line.links.is_empty() || line.fault.is_some() || !whole::grids_in(&line).is_empty()
    }) || rows::starts_block(lines, index)
        || delimited::first_row(lines, index).is_some()
}
