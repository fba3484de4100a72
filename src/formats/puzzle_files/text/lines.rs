//! Queues the lines that may hold puzzles, and splits them into words as the reader looks ahead.

use std::collections::VecDeque;
use std::rc::Rc;

use super::normalize::normalize;
use super::row::{Row, rows_in};
use super::whole::grids_in;
use super::words::{Word, split};
use crate::base::{Message, message, quoted};
use crate::formats::puzzle_files::Reading;
use crate::formats::puzzle_files::grid_text::{CAGE_LABEL, MARK_LABEL};
use crate::formats::puzzle_files::keys::{Key, is_among, variant_named};
use crate::formats::puzzle_files::links::{self, Link};
use crate::formats::puzzle_files::symbols::{
    Symbol, counts_up, is_cell_count, is_plausible, is_run, plain_nine,
};
use crate::puzzle::sudoku::{Grid, Variant, Variants};

const MAX_LINE_LENGTH: usize = 1 << 20;
/// The most lines of comments that are searched for puzzles.
const MAX_COMMENTS: usize = 100_000;
/// The sections of SadMan's files that hold a player's progress.
const PROGRESS_SECTIONS: &str = "[state] [pencilmarks] [colours] [colors] [solution]";

/// Returns the fault of a grid whose cages or marks are listed below it, as `--format grid` writes them.
pub(super) fn drawn_rules_fault() -> Message {
    message!("puzzle-file.drawn-rules")
}

#[derive(Default)]
pub(super) struct Line {
    pub number: usize,
    /// The normalised text, without its links.
    pub text: String,
    pub words: Vec<Word>,
    pub links: Vec<Link>,
    /// The whole grids that it holds.
    pub grids: Vec<Reading<Grid>>,
    /// The ways to read it as one row of a grid.
    pub rows: Vec<Row>,
    pub follows_blank_line: bool,
    /// Why the line is an error, whatever stands around it.
    pub fault: Option<Message>,
}

impl Line {
    fn new(number: usize, text: String, links: Vec<Link>) -> Self {
        let words = split(&text);
        let grids = grids_in(&words, !links.is_empty());
        let mut line = Self { number, text, words, links, grids, ..Self::default() };
        // The cells of a whole 4x4 or 5x5 may also be a row of a 16x16 or 25x25.
        if line.links.is_empty() && line.grids.iter().flatten().all(|grid| grid.extent() <= 5) {
            line.rows = rows_in(&line.text, &line.words, line.is_array());
        }
        line
    }

    /// Returns whether it runs 1, 2, 3 or A, B, C, as a header does. A 0 or a blank may fill the corner.
    pub fn counts_columns(&self) -> bool {
        let has_corner =
            |cells: &[Symbol]| cells.len() > 4 && !cells[0].is_filled() && counts_up(&cells[1..]);
        self.rows.iter().any(|row| row.marker.is_none() && (counts_up(&row.cells) || has_corner(&row.cells)))
    }

    pub fn has_sound_grid(&self) -> bool {
        self.grids.iter().flatten().any(is_plausible)
    }

    /// Returns the number of letters in the word before the cells, by which `Row 1:` and `Row 2:` are alike.
    /// In a grid with more than nine rows, letters are cells.
    pub fn label(&self, extent: usize) -> Option<usize> {
        let word = self.words.first().filter(|word| !word.is_cells(extent.max(9)) && !self.is_array())?;
        Some(word.text.chars().filter(|it| it.is_alphabetic()).count())
    }

    /// Returns whether the line is a row of a program's array, or the start of one.
    pub fn is_array(&self) -> bool {
        const BRACKETS: [char; 3] = ['[', '{', '('];
        let value = self.text.split_once('=').map(|(_, value)| value);
        self.text.trim_start().starts_with(BRACKETS) || value.is_some_and(|value| value.contains(BRACKETS))
    }

    /// Returns whether the line has no digit and no word. It is then a rule, or an empty row.
    pub fn is_rule(&self) -> bool {
        let has_content = self.text.contains(|it: char| it.is_alphanumeric() && !"0xX".contains(it));
        !has_content && self.links.is_empty() && self.fault.is_none()
    }
}

/// A queue of lines, without blank lines, comments and saved progress.
pub(super) struct Lines<'s, 'a> {
    source: std::iter::Peekable<&'s mut dyn Iterator<Item = (usize, &'a str)>>,
    ahead: VecDeque<Rc<Line>>,
    /// The variant of a link that names none.
    usual: Variants,
    has_puzzle_section: bool,
    is_in_progress_section: bool,
    pub bytes_read: usize,
    /// The text of each comment so far, with its line.
    pub comments: Vec<(usize, &'a str)>,
}

impl<'s, 'a> Lines<'s, 'a> {
    pub fn new(source: &'s mut dyn Iterator<Item = (usize, &'a str)>, usual: Variants) -> Self {
        Self {
            source: source.peekable(),
            ahead: VecDeque::new(),
            usual,
            has_puzzle_section: false,
            is_in_progress_section: false,
            bytes_read: 0,
            comments: Vec::new(),
        }
    }

    /// Takes the next line if it is a [`plain_line`]. Most large files have nothing else.
    pub fn next_plain_nine(&mut self) -> Option<(usize, Grid)> {
        let is_next = self.ahead.is_empty() && !self.is_in_progress_section;
        let &(number, text) = self.source.peek().filter(|_| is_next)?;
        let grid = plain_nine(text).or_else(|| plain_line(text))?;
        self.bytes_read += text.len();
        self.source.next();
        Some((number, grid))
    }

    /// Looks ahead by so many lines.
    pub fn get(&mut self, index: usize) -> Option<Rc<Line>> {
        let mut follows_blank_line = false;
        let start = self.bytes_read;
        while self.ahead.len() <= index {
            let (number, text) = self.source.next()?;
            self.bytes_read += text.len() + 1;
            if self.bytes_read - start > MAX_LINE_LENGTH && (text.is_empty() || is_comment(text)) {
                // An empty line among endless comments lets the reader check its limits.
                self.ahead.push_back(Rc::new(Line { number, ..Line::default() }));
            } else if text.trim_matches(' ').is_empty() {
                follows_blank_line = true;
            } else if let Some(line) = self.parse(number, text) {
                self.ahead.push_back(Rc::new(Line { follows_blank_line, ..line }));
                follows_blank_line = false;
            }
        }
        Some(self.ahead[index].clone())
    }

    pub fn advance(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    fn parse(&mut self, number: usize, raw: &'a str) -> Option<Line> {
        let faulty = |fault| Some(Line { number, fault: Some(fault), ..Line::default() });
        if raw.len() > MAX_LINE_LENGTH {
            return faulty(message!("puzzle-file.long-line", megabytes = MAX_LINE_LENGTH >> 20));
        } else if self.is_progress(raw.trim()) {
            return None;
        } else if raw.starts_with(CAGE_LABEL) || raw.starts_with(MARK_LABEL) {
            return faulty(drawn_rules_fault());
        }
        let text = normalize(raw);
        if is_comment(&text) {
            if self.comments.len() < MAX_COMMENTS && raw.len() >= 4 {
                self.comments.push((number, raw.trim_start_matches([' ', '\t', '#', '/', '%'])));
            }
            return None;
        } else if let Some(rule) = rule_in(&text) {
            return faulty(message!("puzzle-file.rule-in-text", rule = quoted(rule)));
        }
        let (links, text) = links::extract(text, self.usual);
        Some(Line::new(number, text, links))
    }

    /// Returns whether the line is in one of SadMan's sections of progress, or in Simple Sudoku's log of moves.
    fn is_progress(&mut self, line: &str) -> bool {
        if line.starts_with('[') && line.ends_with(']') && line[1..].starts_with(char::is_alphabetic) {
            let name = line.to_ascii_lowercase();
            self.has_puzzle_section |= name == "[puzzle]";
            self.is_in_progress_section = self.has_puzzle_section && is_among(&name, PROGRESS_SECTIONS);
        }
        let is_move = matches!(line.as_bytes(), [b'I', _, _, _] | [b'E', _, _, _, _, _])
            && line.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        self.is_in_progress_section || is_move
    }
}

/// Reads 81 plain cells that have at most their solution and three short words, such as a rating, beside them.
fn plain_line(text: &str) -> Option<Grid> {
    let (mut grid, mut short_words) = (None, 0);
    for word in text.as_bytes().split(|byte| matches!(byte, b' ' | b'\t' | b',' | b';')) {
        if word.len() <= 12 && word.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'.') {
            short_words += usize::from(!word.is_empty());
        } else if grid.is_none() {
            grid = Some(plain_nine(str::from_utf8(word).ok()?)?);
        } else if word.len() != 81 || !word.iter().all(|byte| matches!(byte, b'1'..=b'9')) {
            return None;
        }
    }
    grid.filter(|_| short_words <= 3)
}

/// `#2` and `# 2` number a puzzle, and are no comments.
pub(crate) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") || line.starts_with('%') };
    let first_word = rest.trim_start().split([' ', '\t', ':', ',', ';', ')']).next().unwrap_or_default();
    let is_number = first_word.len() <= 6 && first_word.trim_end_matches('.').parse::<u32>().is_ok();
    // A number that has run into its cells leaves too many of them.
    let has_run_in = rest.starts_with(char::is_numeric)
        && Symbol::parse_packed(first_word)
            .is_some_and(|cells| is_run(&cells) && !is_cell_count(cells.len()));
    !is_number && !has_run_in && !rest.starts_with([',', ';', '\t'])
}

/// Finds a rule or a state of play that a program's literal sets, as in `antiKnight: true` or `'variant': 'thermo'`.
fn rule_in(line: &str) -> Option<&str> {
    const QUOTES: [char; 2] = ['"', '\''];
    line.split([',', '{']).find_map(|field| {
        let (name, value) = field.split_once(':')?;
        let (name, value) = (name.trim().trim_matches(QUOTES), value.trim());
        let is_set = value.to_ascii_lowercase().starts_with("true")
            || value.starts_with('[') && !value.starts_with("[]");
        let text = value.strip_prefix(QUOTES).and_then(|rest| rest.split(QUOTES).next());
        match Key::of(name) {
            key if (key.is_rule() || key == Key::Editable) && is_set => Some(name),
            Key::Progress if is_set || text.is_some_and(|text| text.len() >= 16 && !text.contains(' ')) => {
                Some(name)
            }
            Key::Variant => text.filter(|text| variant_named(text) != Some(Variant::Classic)),
            Key::Rules | Key::Category => text.filter(|text| Key::of(text).is_rule()),
            _ => None,
        }
    })
}
