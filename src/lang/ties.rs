//! Keeps a word and its number on one line, as in "column 8" or "p. 12".

pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';

/// The key prefixes of the phrases that name a place or a symbol, and so need no-break spaces.
const TIED_KEYS: [&str; 6] =
    ["place.", "symbol.", "book.page", "book.answer-on", "book.hint-on", "book.example"];
const NUMBER_SLOTS: [&str; 4] = ["{n}", "{row}", "{column}", "{symbol}"];

/// Puts a no-break space before each number in such a phrase, so that a translator need not type one.
pub(super) fn tied(key: &str, phrase: String) -> String {
    if !TIED_KEYS.iter().any(|start| key.starts_with(start)) {
        return phrase;
    }
    let is_number = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            || NUMBER_SLOTS.iter().any(|slot| word.starts_with(slot))
    };
    let mut tied = String::new();
    for word in phrase.split(' ') {
        if !tied.is_empty() {
            tied.push(if is_number(word) { NO_BREAK_SPACE } else { ' ' });
        }
        tied += word;
    }
    tied
}
