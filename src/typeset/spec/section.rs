//! What holds for one section, and for one puzzle's place in it.

use time::{Date, Duration};

use super::{EasyStep, NewPage, RulesShown, Symbols, Wording};
use crate::base::{Message, Setting};
use crate::puzzle::generate::Target;
use crate::puzzle::grade::Technique;
use crate::puzzle::sudoku::Kind;

/// A run of puzzles of one kind, and how it is to be set.
#[derive(Debug, Clone)]
pub(crate) struct SectionSpec {
    /// The section's index in the book.
    pub index: usize,
    /// The index of the section that this one was copied or divided from, for a person or a month.
    pub origin: usize,
    pub title: Option<String>,
    pub subtitle: Option<String>,
    /// The title of the part that the user put it in.
    pub part: Option<String>,
    pub new_page: NewPage,
    pub kind: Kind,
    pub target: Target,
    pub step: Option<EasyStep>,
    /// Whether the clues make a picture.
    pub has_pattern: bool,
    /// Whether the section is for one group of a class.
    pub is_for_a_group: bool,
    /// The most empty cells that any of its puzzles can have, which is known before they are made.
    pub max_empty_cells: usize,
    pub per_page: GridsPerPage,
    pub answers_per_page: GridsPerPage,
    pub symbols: Symbols,
    pub candidates: bool,
    /// Whether the puzzles' rows and columns are numbered.
    pub coordinates: bool,
    pub qr_codes: Option<QrCodes>,
    pub hints: bool,
    pub lessons: bool,
    pub rules: RulesShown,
    pub cut_outs: bool,
    // Where one of these four is `None`, the theme's holds.
    pub caption: Option<Wording>,
    pub answer_caption: Option<Wording>,
    pub header: Option<Wording>,
    pub footer: Option<Wording>,
    pub owner: Option<Owner>,
    /// The first day of the section's month, if the book has a section for each.
    pub month: Option<Date>,
    pub origins: Origins,
}

impl SectionSpec {
    /// Whether its puzzles can be solved by filling in the last cell of a house, again and again.
    pub fn is_gentle(&self) -> bool {
        self.target.technique == Some(Technique::LastCell)
    }
}

/// How many grids a page is to have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridsPerPage {
    /// The layout chooses.
    Open,
    /// The user asked for this many.
    Firm(usize),
    /// This many if they fit, and otherwise fewer with a warning. The number is a record's, whose layout new flags
    /// may have changed, or a flag's that overrules a section's own smaller one.
    Remembered(usize),
}

/// What the layout must know of a section's QR codes before there are puzzles.
#[derive(Debug, Clone, Copy)]
pub(crate) struct QrCodes {
    /// An estimate of the characters in one address.
    pub likely_length: usize,
    /// Whether they open the puzzle in SudokuPad, and not at the publisher's own address.
    pub open_the_puzzle: bool,
}

/// The person whose sheets a section is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Owner {
    /// The person's index in the list, since two people may have one name.
    pub number: usize,
    pub name: String,
}

/// The settings that were given for a section, each with the file and line that gave it. They are kept only so that
/// an error can blame the right one.
#[derive(Debug, Clone, Default)]
pub(crate) struct Origins(pub Vec<(Setting, Option<Message>)>);

impl Origins {
    pub fn is_given(&self, setting: Setting) -> bool {
        self.0.iter().any(|(given, _)| *given == setting)
    }

    /// Returns the file and line that gave the setting, unless a flag did.
    pub fn place_of(&self, setting: Setting) -> Option<&Message> {
        self.0.iter().rfind(|(given, _)| *given == setting)?.1.as_ref()
    }
}

/// What belongs to a puzzle's place in the book, whichever puzzle stands there.
#[derive(Debug, Clone, Default)]
pub(crate) struct Tag {
    pub date: Option<Date>,
    /// A word whose letters take the place of the section's symbols.
    pub word: Option<Symbols>,
}

/// Returns the Monday on or before a date.
pub(crate) fn week_of(date: Date) -> Date {
    date.saturating_sub(Duration::days(date.weekday().number_days_from_monday().into()))
}
