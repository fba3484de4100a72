//! Checks the lines that gave no grid. They are an error if they hold a run of cells, and otherwise notes.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::damage::{MIN_SIDE, cells_of, describe, is_pencil_marks, is_run_word, meant_as_cells};
use super::lines::Line;
use super::row::Row;
use super::words::{Word, delimiter};
use crate::base::{Message, message};
use crate::formats::puzzle_files::findings::Findings;
use crate::formats::puzzle_files::symbols::{Symbol, is_map, is_run};
use crate::puzzle::sudoku::Size;

/// No row has more cells, even if it lists their candidates.
const MAX_ROW: usize = 81;
/// One error covers at most so many lines.
const MAX_LINES: usize = 100;

/// The lines since the last thing that was read.
#[derive(Default)]
pub(super) struct Leftovers {
    scraps: Vec<Scrap>,
    /// Whether nothing but rules has come since the last of them.
    is_open: bool,
}

/// A line, with all that could be meant as its cells.
struct Scrap {
    line: Rc<Line>,
    cells: Vec<Symbol>,
    has_words: bool,
    /// Whether it has bars or delimiters, between which a blank may be a space or a word such as `empty`.
    is_framed: bool,
}

impl Leftovers {
    pub fn push(&mut self, line: Rc<Line>, findings: &mut Findings) {
        self.is_open =
            if line.is_rule() { self.is_open && !line.follows_blank_line } else { !line.counts_columns() };
        // A line such as `r1 1 2 3 4` has a row's label, and so is no header. Four cells may count up by chance.
        let is_long = line.rows.iter().any(|row| row.cells.len() > MIN_SIDE);
        if line.counts_columns() && is_long && line.label(9).is_none_or(|letters| letters == 0) {
            return;
        }
        let scrap = Scrap::new(line);
        // A rule counts only if it could be an empty row.
        if !scrap.line.is_rule()
            || !scrap.line.text.contains("-----") && (scrap.is_framed || !scrap.cells.is_empty())
        {
            self.scraps.push(scrap);
        }
        if self.scraps.len() > 2 * MAX_LINES {
            self.report_all_but(MAX_LINES, findings);
        }
    }

    /// Returns whether the line goes on from rows that made no grid, and so cannot start one.
    pub fn is_continued_by(&self, line: &Line) -> bool {
        let last = self.scraps.iter().rfind(|scrap| !scrap.line.is_rule());
        let Some(last) = last.filter(|_| self.is_open && !line.follows_blank_line) else { return false };
        let is_same = |row: &Row| line.rows.iter().any(|own| own.cells.len() == row.cells.len());
        let is_row = last.line.rows.iter().any(is_same) && last.line.label(9) == line.label(9);
        is_row || last.cells.len() >= 9 && !last.has_words && delimiter(&last.line.text).is_some()
    }

    pub fn report(&mut self, findings: &mut Findings) {
        self.report_all_but(0, findings);
    }

    fn report_all_but(&mut self, kept: usize, findings: &mut Findings) {
        let mut start = 0;
        while start + kept < self.scraps.len() {
            let (rows, length) = similar_lines(&self.scraps[start..]);
            match fault_of(&self.scraps[start..], &rows) {
                Some((line, fault)) => {
                    findings.add(line, Err(fault));
                    start += length;
                }
                None => start += 1,
            }
        }
        self.scraps.drain(..start);
    }
}

impl Scrap {
    fn new(line: Rc<Line>) -> Self {
        let words =
            BTreeSet::from_iter(line.words.iter().filter(|word| is_word(word)).map(|word| &word.text));
        let (has_words, has_bars) = (!words.is_empty(), line.text.contains('|'));
        let is_framed = words.len() <= 2 && (has_bars || delimiter(&line.text).is_some());
        let cells = if has_bars && !has_words && !line.words.iter().any(|word| word.is_label) {
            line.text.chars().filter_map(Symbol::from_char).collect()
        } else {
            cells_of(if is_framed { &line.words } else { longest_stretch(&line.words) })
        };
        Self { line, cells, has_words, is_framed }
    }

    fn has_run(&self) -> bool {
        let Line { words, links, .. } = &*self.line;
        let single_cells = Vec::from_iter(words.iter().filter(|it| it.is_cells(9)).filter_map(|it| it.cell));
        is_run(&self.cells)
            || is_run(&single_cells)
            || words.iter().any(is_run_word)
            || links.iter().any(|link| link.is_puzzle())
    }

    /// Returns whether it could be a row of a grid that has a row of this width.
    fn is_row(&self, width: usize) -> bool {
        let count = self.cells.len();
        let is_lettered =
            || self.line.words.iter().filter(|it| it.is_cells(16) && !it.is_cells(9)).count() >= 2;
        count <= MAX_ROW
            && (self.is_framed
                || count > 0 && !self.has_words
                || count.max(width) >= MIN_SIDE && count.abs_diff(width) <= 1
                || count >= MIN_SIDE && is_lettered()
                || !self.line.rows.is_empty())
    }
}

/// Returns whether the line cannot be the start of a puzzle.
pub(super) fn is_title(line: Rc<Line>) -> bool {
    let scrap = Scrap::new(line);
    let has_few_cells =
        scrap.line.is_rule() || scrap.cells.len() < if scrap.has_words { 9 } else { MIN_SIDE };
    has_few_cells && !scrap.has_run() && !scrap.line.text.contains(['[', '{'])
}

/// Returns whether the line by itself holds a puzzle, be it a damaged one.
pub(super) fn has_run(line: Rc<Line>) -> bool {
    Scrap::new(line).has_run()
}

/// Returns the lines that could be rows of one grid with the first, and how many lines they span. One line among
/// them may be too damaged to tell.
fn similar_lines(scraps: &[Scrap]) -> (Vec<&Scrap>, usize) {
    let width = scraps[0].cells.len();
    let (mut rows, mut length, mut misfits) = (vec![&scraps[0]], 1, 0);
    // The first row may be the damaged one, and is then told by the second.
    let is_first_row = scraps.iter().take(2).any(|other| scraps[0].is_row(other.cells.len()));
    for (index, scrap) in scraps.iter().enumerate().take(MAX_LINES).skip(1).filter(|_| is_first_row) {
        if scrap.is_row(width) {
            rows.push(scrap);
            length = index + 1;
        } else if misfits > 0 || scrap.has_run() {
            break;
        } else {
            misfits += 1;
        }
    }
    (rows, length)
}

/// Returns the fault of the first line and of the rows that go with it, or `None` if that line is a note.
fn fault_of(scraps: &[Scrap], rows: &[&Scrap]) -> Option<(usize, Message)> {
    let (first, line) = (&scraps[0], &scraps[0].line);
    let is_lone_row =
        !first.has_words && !line.is_rule() && first.cells.len() >= 9 && line.text.contains("..");
    if starts_with_map(scraps) {
        Some((line.number, message!("cells.map")))
    } else if is_pencil_marks(&line.words) {
        Some((line.number, message!("cells.pencil-marks")))
    } else if rows.len() == 1 && first.has_run() {
        let words = if line.words.len() == 1 { &line.words } else { longest_stretch(&line.words) };
        Some((line.number, describe(words)))
    } else {
        let is_puzzle =
            are_run(rows) || rows.windows(MIN_SIDE).any(are_run) || is_lone_row || first.has_run();
        is_puzzle.then(|| describe_rows(rows))
    }
}

/// Returns whether three or more lines hold a run of cells between them.
fn are_run(rows: &[&Scrap]) -> bool {
    let unwritten_blanks = vec![Symbol::VOID; rows.iter().filter(|row| row.is_framed).count() * MIN_SIDE];
    // A remark may have figures too, so a line that is a row in itself counts as that.
    let exact = |row: &&Scrap| row.line.rows.last().map_or(&row.cells, |it| &it.cells).clone();
    let forms =
        [Vec::from_iter(rows.iter().map(|row| row.cells.clone())), Vec::from_iter(rows.iter().map(exact))];
    rows.len() >= 3 && forms.iter().any(|cells| is_run(&[cells.concat(), unwritten_blanks.clone()].concat()))
}

fn is_word(word: &Word) -> bool {
    word.text.chars().filter(|it| it.is_alphabetic()).count() > 2 && meant_as_cells(word).is_none()
}

/// Returns the neighbouring words that have the most cells. A stray letter or two do not part them.
fn longest_stretch(words: &[Word]) -> &[Word] {
    let stretches = words.split(|word| is_word(word) || word.is_label && word.length() > 2);
    stretches.max_by_key(|words| cells_of(words).len()).unwrap_or_default()
}

/// Returns whether the first lines name an area for each cell of a grid.
fn starts_with_map(scraps: &[Scrap]) -> bool {
    let names = |scrap: &Scrap| match &scrap.line.words[..] {
        [only] => Vec::from_iter(only.text.chars().map(String::from)),
        words => Vec::from_iter(words.iter().map(|word| word.text.clone())),
    };
    let is_name = |name: &String| {
        (1..=2).contains(&name.len()) && name != "0" && name.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    let Some(side) = Size::new(names(&scraps[0]).len()).map(Size::side) else { return false };
    let rows =
        scraps.iter().take(side).map(names).take_while(|row| row.len() == side && row.iter().all(is_name));
    let all = Vec::from_iter(rows.flatten());
    all.len() == side * side && is_map(&all)
}

/// Says why the rows make no grid, and at which line.
fn describe_rows(rows: &[&Scrap]) -> (usize, Message) {
    let count = |width: &usize| rows.iter().filter(|row| row.cells.len() == *width).count();
    let usual =
        rows.iter().map(|row| row.cells.len()).max_by_key(count).filter(|&it| Size::new(it).is_some());
    let lettered = rows.iter().find(|row| row.cells.iter().any(|it| matches!(it, Symbol::Letter(_))));
    let odd = rows.iter().find(|row| Some(row.cells.len()) != usual);
    match (usual, lettered, odd) {
        (Some(..=9), Some(row), _) => (row.line.number, describe(longest_stretch(&row.line.words))),
        (Some(usual), _, Some(odd)) if count(&usual) + 1 == rows.len() => {
            (odd.line.number, message!("cells.odd-row", count = odd.cells.len(), usual))
        }
        (Some(usual), _, None) if rows.len() < usual => {
            (rows[0].line.number, message!("cells.too-few-rows", count = rows.len(), usual))
        }
        _ => (rows[0].line.number, message!("cells.no-grid")),
    }
}
