//! Reads the pattern that says where the clues stand: a built-in picture or letter, or the user's own mask.

use std::sync::LazyLock;

use super::{Files, NameOrFile};
use crate::base::{Error, Fix, Message, Result, Setting, SizeLimit, message};
use crate::formats::input::Input;
use crate::puzzle::sudoku::{Cell, CellSet, Size};

const MAX_MASK_SIZE: SizeLimit = SizeLimit { megabytes: 1 };
/// The characters that stand for a clue. Digits are among them, so that any puzzle serves as a mask.
const CLUE_CHARACTERS: &str = "#Xx*@■█●123456789";
const EMPTY_CHARACTERS: &str = ".-_0·□";
const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct BuiltInPattern {
    name: &'static str,
    rows: &'static str,
}

impl BuiltInPattern {
    pub(super) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<BuiltInPattern>> = LazyLock::new(|| {
            let named = include_str!("patterns.txt").split("\n\n").filter_map(|it| it.split_once('\n'));
            named.map(|(name, rows)| BuiltInPattern { name, rows }).collect()
        });
        &ALL
    }

    pub(super) fn name(self) -> &'static str {
        self.name
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pattern {
    size: Size,
    clues: CellSet,
}

impl Pattern {
    pub fn load(source: &NameOrFile<BuiltInPattern>, files: &Files) -> Result<Self> {
        Self::read(&match source {
            NameOrFile::BuiltIn(pattern) => Input::text(pattern.rows),
            NameOrFile::File(path) => files.input(path, MAX_MASK_SIZE)?,
        })
    }

    fn read(input: &Input) -> Result<Self> {
        let refusal = |reason: Message| Error::request(reason).with_hint(message!("pattern.how-to-write"));
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(input.text.lines()) {
            let row = parse_row(line).map_err(|character| {
                refusal(message!("pattern.unknown-character", character = format!("{character:?}")))
                    .at(input.place(number))
            })?;
            if !row.is_empty() {
                rows.push((number, row));
            }
        }
        // A spreadsheet may save empty columns after the last.
        let side = rows.len();
        if side > 1
            && input.text.contains(DELIMITERS)
            && rows.iter().all(|(_, row)| !row.iter().skip(side).any(|&it| it))
        {
            rows.iter_mut().for_each(|(_, row)| row.truncate(side));
        }
        let cells: Vec<bool> = rows.iter().flat_map(|(_, row)| row).copied().collect();
        if rows.len() > 1
            && let Some((number, row)) = rows.iter().find(|(_, row)| row.len() != rows.len())
        {
            let reason = message!("pattern.not-square", rows = rows.len(), width = row.len());
            return Err(refusal(reason).at(input.place(*number)));
        }
        let Some(size) = Size::with_cells(cells.len()) else {
            return Err(refusal(message!("pattern.no-such-size", cells = cells.len(), file = &input.name)));
        };
        Ok(Self { size, clues: Cell::all(size.side()).filter(|cell| cells[cell.index()]).collect() })
    }

    pub fn clues_on(self, size: Size) -> Result<CellSet> {
        if size == self.size {
            return Ok(self.clues);
        }
        Err(Error::request(message!("pattern.wrong-size", own = self.size, size))
            .with_fix(Fix::set(Setting::Size, self.size.side()))
            .with_hint(message!("pattern.use-own-file", size, how = message!("pattern.how-to-write"))))
    }
}

/// Parses a row into whether each cell is a clue. The error is a character that means neither. In a row from a
/// spreadsheet, a cell may be left empty.
fn parse_row(line: &str) -> std::result::Result<Vec<bool>, char> {
    let is_clue =
        |character: char| match (CLUE_CHARACTERS.contains(character), EMPTY_CHARACTERS.contains(character)) {
            (false, false) => Err(character),
            (is_clue, _) => Ok(is_clue),
        };
    let fields = line.split(DELIMITERS).map(|field| field.trim_matches([' ', '"']));
    if fields.clone().nth(1).is_some() && fields.clone().all(|field| field.chars().count() <= 1) {
        fields.map(|field| field.chars().next().map_or(Ok(false), is_clue)).collect()
    } else {
        line.chars().filter(|character| !character.is_whitespace()).map(is_clue).collect()
    }
}
