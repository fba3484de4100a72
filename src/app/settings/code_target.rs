//! Parses the value of `qr`, which says where each puzzle's QR code leads.

use super::values;
use crate::base::{Error, Result, message, quoted};

const PUZZLE: &str = "{puzzle}";
const NUMBER: &str = "{number}";
const MAX_ADDRESS_LENGTH: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum CodeTarget {
    /// No code is printed. This lets one section opt out in a book that has codes.
    None,
    SudokuPad,
    Own(Address),
}

/// A publisher's web address, with a field for the puzzle or its number.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Address(String);

impl CodeTarget {
    pub const NAMES: [&str; 2] = ["sudokupad", "none"];

    pub(super) fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        match values::normalize_name(text).replace('-', "").as_str() {
            "sudokupad" => return Ok(Self::SudokuPad),
            "none" | "" => return Ok(Self::None),
            _ => {}
        }
        let bare = text.replace(PUZZLE, "").replace(NUMBER, "");
        let flaw = if !["https://", "http://"].iter().any(|scheme| text.to_lowercase().starts_with(scheme)) {
            message!("value.address-scheme")
        } else if bare.contains(['{', '}']) || bare == text {
            message!("value.address-fields")
        } else if !text.chars().all(|character| character.is_ascii_graphic()) {
            message!("value.address-characters")
        } else if text.len() > MAX_ADDRESS_LENGTH {
            message!("value.address-too-long", max = MAX_ADDRESS_LENGTH)
        } else {
            return Ok(Self::Own(Address(text.into())));
        };
        Err(Error::request(message!("value.not-an-address", text = quoted(text)))
            .with_detail(flaw)
            .with_hint(message!("value.write-address")))
    }
}

impl Address {
    pub fn holds_puzzle(&self) -> bool {
        self.0.contains(PUZZLE)
    }

    /// Returns the address for one puzzle. Empty cells become zeros, as sites expect, since a dot at the end of a
    /// link is often cut off.
    pub fn filled(&self, givens: &str, number: usize) -> String {
        self.0.replace(PUZZLE, &givens.replace('.', "0")).replace(NUMBER, &number.to_string())
    }
}
