//! CSV with a header that names the column of puzzles, or columns that bear on them.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};

use super::collection::Findings;
use super::links::lone_puzzle;
use super::symbols::Symbol;
use super::text::grid_of;
use super::tree::{Node, Role, Search, Value, names_cells, resembles_cells};
use crate::sudoku::{Size, Variants};

const PUZZLE_COLUMNS: [&str; 12] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "givens",
    "sudoku",
    "sudokus",
    "grid",
    "board",
    "problem",
];
const DELIMITERS: [u8; 4] = *b",;\t|";
/// The header is looked for in so many lines, and its puzzles in as many rows below.
const LINES_LOOKED_AT: usize = 20;
/// In bytes.
const LONGEST_HEADER: usize = 1 << 16;
/// Those of the smallest grid.
const FEWEST_CELLS: usize = 16;

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    reader.into_records().flatten()
}

/// Whether a field is a puzzle or what is left of one, as opposed to a puzzle's name or number.
fn holds_cells(field: &str) -> bool {
    let marks = field.chars().filter(|&mark| !mark.is_whitespace() && !"|!,;:/\"'[]()=+".contains(mark));
    let is_cell = |mark: &char| {
        *mark == '…' || !matches!(mark, 'H'..='P' | 'h'..='p') && Symbol::of_char(*mark).is_some()
    };
    let is_rounded =
        field.contains(['E', 'e']) && field.replace(',', ".").trim().parse::<f64>().is_ok_and(|it| it > 1e9);
    marks.take_while(is_cell).count() >= FEWEST_CELLS
        || is_rounded
        || field.len() >= FEWEST_CELLS && grid_of(field).is_ok()
        || lone_puzzle(field, Variants::CLASSIC).is_some_and(|puzzle| puzzle.is_ok())
}

/// An empty row, a rule as in Markdown, or words that stand in no column, as a footer does.
fn is_decoration(record: &StringRecord) -> bool {
    let is_words = |field: &str| {
        field.trim().contains(' ')
            && field.chars().filter(|mark| mark.is_lowercase()).count() * 2 > field.len()
    };
    record.iter().all(|field| field.chars().all(|mark| mark.is_whitespace() || "-:`".contains(mark)))
        || record.len() == 1 && is_words(&record[0]) && !record[0].split(' ').any(resembles_cells)
}

/// The text after a header that names each cell, such as `r1c1,r1c2`. Its lines keep their numbers.
pub(super) fn below_cell_names(text: &str) -> &str {
    let header = text.lines().next().filter(|line| line.len() < LONGEST_HEADER).unwrap_or("");
    let is_a_name = |name: &&str| {
        let name = name.trim_matches(['"', ' ']);
        name.starts_with(char::is_alphabetic) && name.ends_with(|mark: char| mark.is_ascii_digit())
    };
    let names: HashSet<&str> = header.split([',', ';', '\t']).filter(is_a_name).collect();
    let is_a_header =
        Size::with_cells(names.len()).is_some() && names.iter().all(|it| it.len() < FEWEST_CELLS);
    if is_a_header { &text[header.len()..] } else { text }
}

struct Header {
    names: Vec<String>,
    /// The column that must hold a puzzle in every row.
    puzzle: usize,
}

impl Header {
    /// A column called "puzzle" may as well hold the puzzles' numbers, so the rows have a say.
    fn of(record: &StringRecord, rows: impl FnOnce() -> Vec<StringRecord>) -> Option<Self> {
        let names: Vec<String> = record.iter().map(|name| name.trim().into()).collect();
        if names.iter().filter(|name| !name.is_empty()).count() < 2
            || names.iter().any(|it| resembles_cells(it))
        {
            return None;
        }
        let named = |wanted: &&str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        let mut columns: Vec<usize> = PUZZLE_COLUMNS.iter().filter_map(named).collect();
        let is_telling = |name: &String| {
            let role = Role::of(name);
            !name.contains(' ')
                && (role.bears_on_a_puzzle() || matches!(role, Role::Category | Role::Solution))
        };
        let by_name = columns.len();
        let rows = rows();
        if names.iter().any(is_telling) || rows.iter().flatten().any(names_cells) {
            columns.extend((0..names.len()).filter(|&column| Role::of(&names[column]) <= Role::Metadata));
            columns[by_name..].sort_by_key(|&column| Role::of(&names[column]));
        }
        let holds_puzzles = |&(rank, column): &(usize, usize)| {
            let fits = |row: &&StringRecord| rank < by_name || row.len() == names.len();
            rows.iter()
                .filter(fits)
                .any(|row| row.get(column).is_some_and(|it| holds_cells(it) || resembles_cells(it)))
        };
        let (_, puzzle) = columns.into_iter().enumerate().find(holds_puzzles)?;
        Some(Self { names, puzzle })
    }

    /// Files that were joined repeat their header, perhaps with the columns in another order.
    fn repeated_in(&self, record: &StringRecord) -> Option<Self> {
        let is_its_name = |name: &str| name.trim().eq_ignore_ascii_case(&self.names[self.puzzle]);
        let is_known =
            |name: &str| PUZZLE_COLUMNS.iter().any(|known| known.eq_ignore_ascii_case(name.trim()));
        let puzzle = record.iter().position(is_its_name).or_else(|| record.iter().position(is_known))?;
        let is_a_name =
            |name: &str| !name.trim().starts_with(|mark: char| mark.is_ascii_digit()) && !holds_cells(name);
        let is_a_header = record.len() > 1 && record.iter().all(is_a_name);
        is_a_header.then(|| Self { names: record.iter().map(|name| name.trim().into()).collect(), puzzle })
    }

    /// `#12` is a label, and what stands before a puzzle in a column of its own is no comment either.
    fn is_comment(&self, record: &StringRecord) -> bool {
        let Some(rest) = record.get(0).and_then(|first| first.trim().strip_prefix('#')) else { return false };
        let is_label = rest.trim_start().parse::<u32>().is_ok() && record.len() > 1;
        !is_label
            && (self.puzzle == 0
                || !record.get(self.puzzle).is_some_and(|it| holds_cells(it) || resembles_cells(it)))
    }

    fn read(&self, record: &StringRecord, at: usize, search: &mut Search, findings: &mut Findings) {
        let swallows_rows = |field: &str| {
            field.contains('\n')
                && field
                    .split([',', ';', '\t', '|', '\n'])
                    .any(|part| resembles_cells(part) && grid_of(part).is_ok() && part.len() > FEWEST_CELLS)
        };
        if record.iter().any(swallows_rows) {
            let fault = "a quotation mark is left open here, and swallows the rows below";
            return findings.add(search.line_at(at), Err(fault.into()));
        }
        let fields = record.iter().enumerate().map(|(column, field)| {
            let name = self.names.get(column).map_or("", String::as_str);
            let name = if column == self.puzzle { "puzzle" } else { name };
            (name.into(), Node::of_text(at, field.trim().trim_start_matches('=')))
        });
        let row = Node { at, value: Value::Fields(fields.collect()) };
        let cells = record.get(self.puzzle).unwrap_or("").trim();
        let before = findings.found.len();
        let has_any = search.read(&row, findings);
        // What the search passes over as too short for a puzzle is a fault in this column.
        let is_passed_over = !has_any
            || cells.len() < FEWEST_CELLS
                && !cells.is_empty()
                && findings.found[before..].iter().all(|it| it.grid.is_ok());
        if is_passed_over {
            let fault = match grid_of(cells) {
                _ if cells.is_empty() => "the puzzle's column is empty".into(),
                Ok(_) => "this row's grid cannot be a puzzle".into(),
                Err(fault) => fault,
            };
            findings.add(search.line_at(at), Err(fault));
        }
    }
}

/// The header, its place and its delimiter.
fn header_in(text: &str) -> Option<(Header, usize, u8)> {
    let mut start = 0;
    for line in text.split_inclusive('\n').take(LINES_LOOKED_AT).take_while(|it| it.len() < LONGEST_HEADER) {
        for delimiter in DELIMITERS.into_iter().filter(|delimiter| line.as_bytes().contains(delimiter)) {
            let rows = || records(&text[start..], delimiter).skip(1).take(LINES_LOOKED_AT).collect();
            if let Some(header) = records(line, delimiter).next().and_then(|record| Header::of(&record, rows))
            {
                return Some((header, start, delimiter));
            }
        }
        start += line.len();
    }
    None
}

/// Whether the text has such a header. Without one, nothing is read.
pub(super) fn read(text: &str, variant: Variants, findings: &mut Findings) -> bool {
    let Some((mut header, start, delimiter)) = header_in(text) else { return false };
    let _never_stopped = super::text::read(&text[..start], variant, findings, &());
    let mut search = Search::new(text, variant);
    for record in records(&text[start..], delimiter).skip(1) {
        let offset = start + record.position().map_or(0, |position| position.byte() as usize);
        let at = offset + text.as_bytes()[offset..].iter().take_while(|&&byte| byte == b'\n').count();
        let has_long_field = record.get(header.puzzle).is_some_and(|field| field.len() >= FEWEST_CELLS);
        if findings.is_swamped() {
            break;
        } else if header.is_comment(&record) {
            if record.iter().any(resembles_cells) {
                findings.warnings.push((search.line_at(at), "the puzzle in this comment is left out".into()));
            }
        } else if !has_long_field && let Some(repeated) = header.repeated_in(&record) {
            header = repeated;
        } else if !is_decoration(&record) {
            header.read(&record, at, &mut search, findings);
        }
    }
    search.finish(findings);
    true
}
