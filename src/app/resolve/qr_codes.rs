//! Decides what a section's QR codes hold, and how much room they need.

use crate::app::settings::{CodeTarget, Layer};
use crate::base::{Error, Fix, Result, Setting, message};
use crate::formats::puzzle_files::{LinkText, check_linkable, has_short_link, sudokupad_link};
use crate::puzzle::sudoku::{Kind, Puzzle};
use crate::typeset::lang::Lang;
use crate::typeset::spec::QrCodes;

// These are the numbers of characters that a code gets room for. A link that holds regions, cages or marks is
// many times as long as a short one.
const SHORT_LINK: usize = 108;
const LINK_WITHOUT_CELLS: usize = 300;
const LINK_FOR_EACH_CELL: usize = 4;
const LINK_FOR_EACH_CELL_AND_RULE: usize = 5;
const WIDEST_NUMBER: usize = 9_999_999;

/// Returns what the section's codes open, and refuses codes that would lose some of its puzzles' rules.
pub(super) fn target(layer: &Layer, kind: Kind) -> Result<CodeTarget> {
    let target = layer.qr.clone().unwrap_or(CodeTarget::None);
    let outcome = match &target {
        CodeTarget::SudokuPad => {
            check_linkable(kind).map_err(|error| error.with_hint(message!("resolve.no-code-for-section")))
        }
        CodeTarget::Own(address) if address.holds_puzzle() && per_puzzle_rules(kind) > 0 => {
            Err(Error::request(message!("resolve.address-lacks-rules", kind))
                .with_fix(Fix::set(Setting::Qr, "sudokupad"))
                .with_hint(message!("resolve.use-number")))
        }
        CodeTarget::Own(_) | CodeTarget::None => Ok(()),
    };
    outcome.map_err(|error| {
        error.about(Setting::Qr).with_fix(Fix::unset(Setting::Qr)).within(layer.place_of(Setting::Qr))
    })?;
    Ok(target)
}

/// Counts the rules whose regions, cages or marks differ from puzzle to puzzle.
fn per_puzzle_rules(kind: Kind) -> usize {
    let variants = kind.variant();
    let marked = variants.iter().filter(|variant| !variant.marks().is_empty()).count();
    marked + usize::from(variants.has_regions()) + usize::from(variants.has_cages())
}

fn link_text(kind: Kind, lang: &Lang) -> LinkText {
    LinkText { title: lang.kind_name(kind), rules: lang.link_rules(kind) }
}

/// Returns the title and the rules for a link that is written outside any book.
pub(crate) fn english_link_text(kind: Kind) -> LinkText {
    link_text(kind, Lang::english())
}

impl CodeTarget {
    /// Returns the address in a puzzle's code, if it has one. `number` is the puzzle's number in the book.
    pub fn address(&self, puzzle: &Puzzle, number: usize, lang: &Lang) -> Result<Option<String>> {
        match self {
            Self::None => Ok(None),
            Self::SudokuPad => sudokupad_link(puzzle, |kind| link_text(kind, lang)).map(Some),
            Self::Own(address) => Ok(Some(address.filled(&puzzle.givens(), number))),
        }
    }

    /// Describes the codes before there is any puzzle, if there are to be codes.
    pub(super) fn qr_codes(&self, kind: Kind) -> Option<QrCodes> {
        let cells = kind.cell_count();
        let likely_length = match self {
            Self::None => return None,
            Self::SudokuPad if has_short_link(kind) => SHORT_LINK,
            Self::SudokuPad => {
                LINK_WITHOUT_CELLS
                    + cells * (LINK_FOR_EACH_CELL + LINK_FOR_EACH_CELL_AND_RULE * per_puzzle_rules(kind))
            }
            Self::Own(address) => address.filled(&".".repeat(cells), WIDEST_NUMBER).len(),
        };
        Some(QrCodes { likely_length, open_the_puzzle: *self == Self::SudokuPad })
    }
}
