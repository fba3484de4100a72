//! Defines what is printed in place of the digits: letters, a word, shapes or pictures.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use crate::base::{Error, Fix, Result, Setting, message, quoted};
use crate::puzzle::sudoku::{Digit, Kind, Puzzle};
use crate::render::canvas::Image;

/// The number of built-in shapes.
const SHAPE_COUNT: usize = 6;
/// The digits and letters, in counting order.
pub(crate) const NUMERALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Symbols {
    #[default]
    Digits,
    Letters,
    Shapes,
    /// The letters of a word, as capitals in the word's order.
    Word(Vec<char>),
    /// Capitals that spell nothing, in the digits' order.
    Run(Vec<char>),
    /// Digits that continue as letters, as in 0 to F.
    Numerals(Vec<char>),
    /// The numbers 10, 11 and 12 in place of A, B and C. It holds the last number, if the user named one.
    Figures(Option<usize>),
    Pictures(PictureSet),
    OwnPictures(OwnPictures),
    /// Each puzzle has a [`Self::Word`] of its own.
    Spelling,
}

impl Symbols {
    /// Returns the letters of a word. Other symbols have none.
    pub fn letters(&self) -> &[char] {
        if let Self::Word(word) = self { word } else { &[] }
    }

    /// Returns whether a row of each solution spells a word. Consecutive letters, such as WXYZ, do not count.
    pub fn spells_word(&self) -> bool {
        *self == Self::Spelling
            || matches!(self, Self::Word(word) if word.windows(2).any(|pair| pair[0] as u32 + 1 != pair[1] as u32))
    }

    /// Returns whether the symbols are pictures or shapes, which a legend must show since text cannot list them.
    pub fn are_drawn(&self) -> bool {
        *self == Self::Shapes || self.are_pictures()
    }

    pub fn are_pictures(&self) -> bool {
        matches!(self, Self::Pictures(_) | Self::OwnPictures(_))
    }

    /// Returns the user's picture for one of the [`Self::alphabet`].
    pub fn image_of(&self, symbol: char) -> Option<&Arc<Image>> {
        let Self::OwnPictures(own) = self else { return None };
        own.images.get(NUMERALS.find(symbol)?.checked_sub(1)?)
    }

    /// Returns what is printed or said for one of the [`Self::alphabet`].
    pub fn text_of(&self, symbol: char) -> String {
        match (self, NUMERALS.find(symbol)) {
            (Self::Figures(_) | Self::OwnPictures(_), Some(number)) => number.to_string(),
            _ => symbol.into(),
        }
    }

    pub fn check(&self, kind: Kind) -> Result<()> {
        match self {
            Self::Figures(Some(last)) if *last != kind.side() => Err(Self::wrong_count_error(*last, kind)),
            Self::Digits | Self::Figures(_) => Ok(()),
            _ if kind.variant().has_cages() => Err(Error::request(message!("symbols.cages-need-digits"))
                .with_fix(Fix::set(Setting::Symbols, "digits"))),
            _ if kind.variant().is_arithmetic() => {
                Err(Error::request(message!("symbols.variant-needs-digits", name = kind.variant()))
                    .with_fix(Fix::set(Setting::Symbols, "digits")))
            }
            Self::Numerals(numerals) if numerals.len() != kind.side() => {
                Err(Self::wrong_count_error(numerals.len(), kind))
            }
            Self::Pictures(_) if kind.side() > PictureSet::SIZE => {
                Err(Error::request(message!("symbols.too-few-pictures", kind))
                    .with_fix(Fix::set(Setting::Size, PictureSet::SIZE)))
            }
            Self::Shapes if kind.side() > SHAPE_COUNT => {
                Err(Error::request(message!("symbols.too-few-shapes", kind))
                    .with_fix(Fix::set(Setting::Size, SHAPE_COUNT))
                    .with_fix(Fix::set(Setting::Symbols, "letters")))
            }
            Self::Word(word) if word.len() != kind.side() => {
                let shown = String::from_iter(word);
                let side = kind.side();
                Err(Error::request(message!(
                    "symbols.word-length",
                    word = shown,
                    count = word.len(),
                    kind,
                    side
                ))
                .with_fix(Fix::set(Setting::Size, word.len()))
                .with_hint(message!("symbols.use-word", side)))
            }
            Self::Run(letters) if letters.len() != kind.side() => {
                let (shown, count, side) = (String::from_iter(letters), letters.len(), kind.side());
                let reason = message!("symbols.run-length", run = quoted(&shown), count, kind, side);
                Err(Error::request(reason)
                    .with_fix(Fix::set(Setting::Size, count))
                    .with_hint(message!("symbols.use-run", side)))
            }
            _ => Ok(()),
        }
    }

    fn wrong_count_error(count: usize, kind: Kind) -> Error {
        let side = kind.side();
        Error::request(message!("symbols.wrong-count", count, kind, side))
            .with_fix(Fix::set(Setting::Size, count))
            .with_fix(Fix::set(Setting::Symbols, "figures"))
    }

    /// Returns the characters for a grid of this side. A word's letters are sorted, which keeps the word secret.
    /// For shapes, figures and the user's pictures, these are the digits that they stand for.
    pub fn alphabet(&self, side: usize) -> Vec<char> {
        match self {
            Self::Digits | Self::Shapes | Self::Figures(_) | Self::OwnPictures(_) => {
                (0..side).map(|index| Digit::at(index).symbol()).collect()
            }
            Self::Letters | Self::Spelling => ('A'..='Z').take(side).collect(),
            Self::Run(run) | Self::Numerals(run) => run.iter().copied().take(side).collect(),
            Self::Pictures(set) => set.pictures.chars().take(side).collect(),
            Self::Word(word) => BTreeSet::from_iter(word).into_iter().copied().collect(),
        }
    }

    /// Returns the character for each digit of a puzzle.
    pub fn characters(&self, puzzle: &Puzzle) -> Vec<char> {
        match self {
            Self::Word(word) => puzzle.spelling()[..word.len()].iter().map(|&column| word[column]).collect(),
            _ => self.alphabet(puzzle.size()),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct OwnPictures {
    pub folder: PathBuf,
    /// The picture for each digit. The list is empty until the resolver has read the folder.
    pub images: Vec<Arc<Image>>,
}

impl PartialEq for OwnPictures {
    fn eq(&self, other: &Self) -> bool {
        self.folder == other.folder
    }
}

impl Eq for OwnPictures {}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PictureSet {
    pub name: &'static str,
    /// The set's nine characters. The first four, and then the first six, are as unlike as possible.
    /// fonts/cut_pictures.py lists them too.
    pub pictures: &'static str,
}

impl PictureSet {
    pub const SIZE: usize = 9;
    pub const ALL: [Self; 6] = [
        Self { name: "animals", pictures: "🐱🐟🐘🐢🦋🦆🐰🦀🐷" },
        Self { name: "fruit", pictures: "🍏🍌🍇🍍🍒🍉🍓🍐🍋" },
        Self { name: "vehicles", pictures: "🚗⛵✈🚲🚂🚀🚁🚌🚜" },
        Self { name: "weather", pictures: "☀☁☂⚡❄🌈💧⛄🌡" },
        Self { name: "sports", pictures: "⚽🎾🏆⛸🥊⛳🛹🎳🏹" },
        Self { name: "holidays", pictures: "🎄🎃🎁⭐🎈🍀🔔🪔🥚" },
    ];

    pub fn name(self) -> &'static str {
        self.name
    }
}
