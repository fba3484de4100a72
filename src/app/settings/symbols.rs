//! Parses the settings that say what stands for the digits.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::values;
use crate::base::{Error, Message, Result, message, quoted};
use crate::typeset::spec::{NUMERALS, PictureSet, Symbols};

const MAX_WORD_LENGTH: usize = 100;
/// The separators that may stand between the ends of a run, as in `R..Z`.
const RUN_SEPARATORS: [&str; 5] = ["..", "...", "…", "-", "–"];

impl Symbols {
    pub const NAMED: [(&str, Self); 4] = [
        ("digits", Self::Digits),
        ("letters", Self::Letters),
        ("shapes", Self::Shapes),
        ("figures", Self::Figures(None)),
    ];

    pub fn parse(text: &str) -> Result<Self> {
        if let Some((_, symbols)) =
            Self::NAMED.into_iter().find(|(name, _)| *name == values::normalize_name(text))
        {
            return Ok(symbols);
        }
        let text = values::clean_text(text, MAX_WORD_LENGTH)?;
        let capitals = text.to_uppercase();
        if let Some(counted) = Self::parse_numerals(&capitals) {
            return Ok(counted);
        }
        let word: Vec<char> = capitals.chars().collect();
        if let [first, mark @ .., last] = &word[..]
            && RUN_SEPARATORS.contains(&String::from_iter(mark).trim())
        {
            return Self::parse_run(*first, *last);
        }
        Self::parse_word(&text).map_err(|flaw| {
            Error::request(message!("symbols.bad-word", flaw)).with_hint(message!("symbols.choices"))
        })
    }

    /// Parses a word of different letters. The error is a sentence such as `"TREE" has the letter E twice`.
    pub fn parse_word(text: &str) -> std::result::Result<Self, Message> {
        let word: Vec<char> = text.to_uppercase().chars().collect();
        let mut seen = BTreeSet::new();
        match word.iter().find(|&&letter| !letter.is_alphabetic() || !seen.insert(letter)) {
            _ if word.contains(&' ') => Err(message!("symbols.several-words", word = quoted(text))),
            Some(letter) if letter.is_alphabetic() => {
                Err(message!("symbols.repeated-letter", word = quoted(text), letter))
            }
            Some(other) => {
                Err(message!("symbols.not-a-letter", word = quoted(text), character = format!("{other:?}")))
            }
            None if word.is_empty() => Err(message!("symbols.empty-word", word = quoted(text))),
            None => Ok(Self::Word(word)),
        }
    }

    /// Parses a run that begins with 0 or 1, such as `0..F` or `1..16`.
    fn parse_numerals(text: &str) -> Option<Self> {
        let first = text.chars().next().filter(|first| ['0', '1'].contains(first))?;
        let rest = text[1..].trim_start();
        let last = RUN_SEPARATORS.iter().rev().find_map(|mark| rest.strip_prefix(mark))?.trim();
        if let ('1', Ok(last @ 2..=MAX_WORD_LENGTH)) = (first, last.parse()) {
            return Some(Self::Figures(Some(last)));
        }
        let numerals = NUMERALS.get(NUMERALS.find(first)?..=NUMERALS.find(last.parse::<char>().ok()?)?)?;
        Some(Self::Numerals(numerals.chars().collect()))
    }

    fn parse_run(first: char, last: char) -> Result<Self> {
        let letters: Vec<char> =
            (first..=last).filter(|letter| letter.is_alphabetic()).take(MAX_WORD_LENGTH).collect();
        if letters.first() == Some(&first) && letters.last() == Some(&last) {
            return Ok(Self::Run(letters));
        }
        Err(Error::request(message!("symbols.not-a-run", first, last))
            .with_hint(message!("symbols.write-run")))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PictureSource {
    BuiltIn(PictureSet),
    Folder(PathBuf),
}

impl PictureSource {
    /// Parses the name of a built-in set. Any other name is taken for a folder.
    pub(super) fn parse(text: &str) -> Result<Self> {
        PictureSet::named(text).map(Self::BuiltIn).or_else(|_| values::path(text).map(Self::Folder))
    }
}

impl PictureSet {
    pub fn named(text: &str) -> Result<Self> {
        values::one_of(text, &Self::ALL, Self::name)
    }
}
