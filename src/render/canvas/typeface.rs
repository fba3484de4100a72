//! Defines the `Typeface`, which is a font with its fallbacks. It chooses a font for each piece of a word,
//! and caches the shaped words.

use std::sync::{Arc, OnceLock};

use harfrust::Script;

use super::Font;
use super::cache::Cache;
use super::characters::{can_be_spaced, has_capitals, is_invisible, joins_previous, script_of};
use super::font::{LINING_TOLERANCE, Metrics};
use super::shaper::ShapingMode;
use super::word::{Piece, Word};
use crate::base::Setting;

/// A symbol is centred by its advance if the middle of that is within this many ems of the middle of its ink.
const CENTRING_TOLERANCE: f32 = 0.03;
const ASCII: usize = 128;

/// A character that stands alone, as in a cell.
#[derive(Clone)]
pub(super) struct Symbol {
    pub word: Arc<Word>,
    /// The point that goes in the middle of a cell, in ems from the symbol's origin, with `y` upward.
    pub middle: (f32, f32),
}

pub(crate) struct Typeface {
    /// The fonts in the order in which they are tried, each with its index among the book's fonts. There is
    /// at least one.
    fonts: Vec<(u8, Arc<Font>)>,
    /// The shaped words, indexed by whether they run from right to left and then by whether they are
    /// letter-spaced.
    words: [[Cache<String, Arc<Word>>; 2]; 2],
    /// A cache for ASCII symbols that needs no lock, since a large book looks up millions of digits.
    ascii_symbols: Vec<OnceLock<Symbol>>,
}

impl Typeface {
    pub(super) fn new(fonts: Vec<(u8, Arc<Font>)>) -> Self {
        Self { fonts, words: Default::default(), ascii_symbols: vec![OnceLock::new(); ASCII] }
    }

    /// Returns the first font that is for text rather than pictures.
    pub(super) fn first(&self) -> &Font {
        &self.fonts.iter().find(|(_, font)| font.setting != Setting::Pictures).unwrap_or(&self.fonts[0]).1
    }

    /// Returns whether some font can show a character. The shaper makes any kind of space from a plain one.
    pub(super) fn has(&self, character: char) -> bool {
        character.is_whitespace()
            || is_invisible(character)
            || self.fonts.iter().any(|(_, font)| font.has(character))
    }

    /// Returns the metrics of a character that stands alone.
    pub fn metrics(&self, symbol: char) -> Metrics {
        self.with_symbol(symbol, |symbol| symbol.word.metrics)
    }

    pub(super) fn with_symbol<T>(&self, character: char, read: impl FnOnce(&Symbol) -> T) -> T {
        match self.ascii_symbols.get(character as usize) {
            Some(known) => read(known.get_or_init(|| self.symbol(character))),
            None => read(&self.symbol(character)),
        }
    }

    fn symbol(&self, character: char) -> Symbol {
        let alone = |character: char| self.word(character.encode_utf8(&mut [0; 4]), false, false);
        let word = alone(character);
        let own = word.metrics;
        // Lining figures share a baseline, and so do capitals. Anything else is centred by its own ink.
        let model = alone(if character.is_ascii_digit() { '8' } else { 'H' }).metrics;
        let lines_up = match character {
            '0'..='9' => (own.top - model.top).abs() + (own.bottom - model.bottom).abs() < LINING_TOLERANCE,
            _ => script_of(character).is_none_or(has_capitals),
        };
        let Metrics { top, bottom, .. } = if lines_up { model } else { own };
        // A designer's own centring is better than the ink's, where the two nearly agree.
        let by_advance = own.advance / 2.0;
        let by_ink = (own.left + own.right) / 2.0;
        let across = if (by_advance - by_ink).abs() < CENTRING_TOLERANCE { by_advance } else { by_ink };
        Symbol { word, middle: (across, (top + bottom) / 2.0) }
    }

    /// Shapes a word, which is text that runs in one direction and has no space except at its end.
    pub(super) fn word(&self, text: &str, is_right_to_left: bool, is_spaced: bool) -> Arc<Word> {
        self.words[usize::from(is_right_to_left)][usize::from(is_spaced)].get_or_insert_with(text, || {
            let text = text.replace('\n', " ");
            let mut pieces =
                self.pieces(&text, ShapingMode { is_right_to_left, is_spaced, ..ShapingMode::PLAIN });
            if is_right_to_left {
                pieces.reverse();
            }
            let mut word = Word::default();
            word.is_right_to_left = is_right_to_left;
            for piece in &pieces {
                word.push(&text, piece);
            }
            Arc::new(word)
        })
    }

    /// Divides a word wherever its script or its font changes.
    fn pieces(&self, text: &str, mode: ShapingMode) -> Vec<Piece<'_>> {
        let mut pieces: Vec<Piece> = Vec::new();
        let mut start = 0;
        for (script, stretch) in by_script(text) {
            let mode = ShapingMode { script, is_spaced: mode.is_spaced && can_be_spaced(script), ..mode };
            // Letters from one font look alike and can join, so one that has them all is preferred.
            let for_letters = self.font_with(stretch.chars().filter(|&c| script_of(c).is_some()));
            for cluster in clusters(stretch) {
                let is_letter = cluster.chars().any(|c| script_of(c).is_some());
                let (font_index, font) = for_letters
                    .filter(|(_, font)| is_letter && has_all(font, cluster.chars()))
                    .or_else(|| self.font_with(cluster.chars()))
                    .or_else(|| self.font_with(cluster.chars().take(1)))
                    .unwrap_or(&self.fonts[0]);
                let end = start + cluster.len();
                match pieces.last_mut() {
                    Some(last) if (last.font_index, last.mode) == (*font_index, mode) => last.bytes.end = end,
                    _ => pieces.push(Piece { bytes: start..end, font, font_index: *font_index, mode }),
                }
                start = end;
            }
        }
        pieces
    }

    fn font_with(&self, characters: impl Iterator<Item = char> + Clone) -> Option<&(u8, Arc<Font>)> {
        self.fonts.iter().find(|(_, font)| has_all(font, characters.clone()))
    }
}

fn has_all(font: &Font, mut characters: impl Iterator<Item = char>) -> bool {
    characters.all(|character| is_invisible(character) || font.has(character))
}

/// Divides text by script. A character that scripts share goes with the letters before it, or else with those
/// after it.
fn by_script(mut text: &str) -> Vec<(Script, &str)> {
    let mut stretches = Vec::new();
    while !text.is_empty() {
        let script = text.chars().find_map(script_of).unwrap_or(Script::LATIN);
        let end = text.find(|c| script_of(c).is_some_and(|other| other != script)).unwrap_or(text.len());
        stretches.push((script, &text[..end]));
        text = &text[end..];
    }
    stretches
}

/// Returns each character together with the accents and joiners that follow it.
fn clusters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let next = text.char_indices().skip(1).find(|&(_, character)| !joins_previous(character));
        let cluster;
        (cluster, text) = text.split_at(next.map_or(text.len(), |(at, _)| at));
        Some(cluster).filter(|cluster| !cluster.is_empty())
    })
}
