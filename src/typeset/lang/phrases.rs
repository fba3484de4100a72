//! Defines [`Lang`], which looks phrases up and fills them in.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use super::BuiltInLang;
use super::built_in::{self, Phrases};
use super::slots::{Slots, fill, slot_names, slot_value};
use crate::puzzle::grade::{Level, Technique};

/// The text that a book prints for a phrase that not even English has.
pub(super) const MISSING: &str = "[missing phrase]";

/// Most phrases fit in this many bytes when they are filled in.
const USUAL_LENGTH: usize = 80;

/// The phrases of one language. The default is English, and a clone is cheap.
#[derive(Debug, Clone)]
pub(crate) struct Lang {
    phrases: Arc<Phrases>,
    is_users_own: bool,
}

impl Default for Lang {
    fn default() -> Self {
        Self::english().clone()
    }
}

impl Lang {
    pub fn english() -> &'static Self {
        Self::built_in(BuiltInLang::ENGLISH)
    }

    pub fn built_in(name: BuiltInLang) -> &'static Self {
        static CACHE: [OnceLock<Lang>; BuiltInLang::ALL.len()] = [const { OnceLock::new() }; _];
        CACHE[name.0].get_or_init(|| {
            let fallback =
                if name == BuiltInLang::ENGLISH { &Phrases::default() } else { &*Self::english().phrases };
            Self { phrases: parse_with_fallback(fallback, name.toml()).into(), is_users_own: false }
        })
    }

    /// Builds a language from the user's own phrases, with English for any that are missing. Phrases for screen
    /// readers come from the built-in language of the same code, if there is one.
    pub fn translated(mut own: Phrases) -> Self {
        if let Some(kin) = Self::kin_of(&own) {
            for (key, phrase) in kin.phrases.iter().filter(|(key, _)| Self::is_spoken(key)) {
                own.entry(key.clone()).or_insert_with(|| phrase.clone());
            }
        }
        Self { phrases: merge(&Self::english().phrases, own).into(), is_users_own: true }
    }

    /// Returns the built-in language that a user's phrases are a form of, as those for `pt-PT` are of `pt`.
    pub fn kin_of(own: &Phrases) -> Option<&'static Self> {
        let code = own.get("language.code").map_or("en", String::as_str).split('-').next()?;
        BuiltInLang::ALL.into_iter().find(|name| name.code().eq_ignore_ascii_case(code)).map(Self::built_in)
    }

    /// Returns whether a phrase is only for screen readers, and so is never printed.
    pub fn is_spoken(key: &str) -> bool {
        key.starts_with("spoken")
    }

    /// Returns the language in which figures are described, with its code if it is not this one. A user's file
    /// without those phrases gets English throughout, so that a screen reader can change to an English voice.
    pub fn spoken(&self) -> (&Self, Option<&'static str>) {
        if self.translates("spoken.blank") { (self, None) } else { (Self::english(), Some("en")) }
    }

    /// Returns this language with simpler words: a phrase such as `child.rules-boxes` replaces `rules.boxes`.
    pub fn for_children(&self) -> Self {
        let is_english = |key: &str| self.find(key) == Self::english().find(key);
        let mut simpler = Phrases::default();
        for (key, phrase) in self.phrases.iter() {
            let Some(usual) = key.strip_prefix("child.").map(|name| name.replacen('-', ".", 1)) else {
                continue;
            };
            // If only the usual phrase is translated, it is kept, since the child's phrase would be in English.
            if !is_english(key) || is_english(&usual) {
                simpler.insert(usual, phrase.clone());
            }
        }
        self.with(simpler)
    }

    pub fn with(&self, phrases: Phrases) -> Self {
        Self { phrases: merge(&self.phrases, phrases).into(), is_users_own: self.is_users_own }
    }

    /// Returns the language's code, such as `pt-BR`.
    pub fn code(&self) -> &str {
        self.word("language.code")
    }

    /// Returns all keys in alphabetical order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        let mut keys = Vec::from_iter(self.phrases.keys().map(String::as_str));
        keys.sort_unstable();
        keys.into_iter()
    }

    /// Looks up a phrase that need not exist.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.phrases.get(key).map(String::as_str)
    }

    /// Returns whether a phrase is in this language, and not the English that fills a gap in a user's file.
    pub fn translates(&self, key: &str) -> bool {
        !self.is_users_own || self.code().starts_with("en") || self.find(key) != Self::english().find(key)
    }

    /// Returns text with which to check that the fonts cover this language, before any puzzle is made. For a
    /// built-in language, its rules, levels and dates are enough.
    pub fn sample(&self) -> String {
        let is_sampled = |key: &str| match key.split('.').next() {
            Some("level" | "rules" | "month" | "weekday") => true,
            Some("language" | "link" | "print") => false,
            _ => self.is_users_own && !Self::is_spoken(key),
        };
        let mut phrases = Vec::from_iter(self.phrases.iter().filter(|(key, _)| is_sampled(key)));
        phrases.sort_unstable();
        phrases.into_iter().flat_map(|(_, phrase)| phrase.split(['{', '}']).step_by(2)).collect()
    }

    /// Returns a phrase as it is written. An unknown key is a bug: a debug build panics, and a release prints
    /// [`MISSING`].
    pub fn word(&self, key: &str) -> &str {
        debug_assert!(self.find(key).is_some(), "there is no phrase {key}");
        self.word_or_marker(key)
    }

    pub(super) fn word_or_marker(&self, key: &str) -> &str {
        self.find(key).unwrap_or(MISSING)
    }

    /// Returns a phrase with its slots filled.
    pub fn say(&self, key: &str, slots: Slots) -> String {
        let mut said = String::with_capacity(USUAL_LENGTH);
        self.say_into(&mut said, key, slots);
        said
    }

    /// Like [`Self::say`], but appends the phrase to `said`.
    pub fn say_into(&self, said: &mut String, key: &str, slots: Slots) {
        let phrase = self.word(key);
        debug_assert!(
            slot_names(phrase).all(|name| slot_value(name, slots).is_some()),
            "a slot of {key} is unfilled"
        );
        fill(said, phrase, slots)
    }

    /// Returns a phrase with `number` in its `{n}` slot. For 1, the phrase `KEY-one` is used if there is one.
    pub fn count(&self, key: &str, number: usize) -> String {
        if number == 1
            && let Some(singular) = self.find(&format!("{key}-one"))
        {
            return singular.into();
        }
        self.say(key, &[("n", &number)])
    }

    /// Joins the items as "a, b and c".
    pub fn all_of<T: Display>(&self, items: impl IntoIterator<Item = T>) -> String {
        self.list("list.and", items)
    }

    /// Joins the items as "a, b or c".
    pub fn one_of<T: Display>(&self, items: impl IntoIterator<Item = T>) -> String {
        self.list("list.or", items)
    }

    fn list<T: Display>(&self, conjunction: &str, items: impl IntoIterator<Item = T>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                format!("{} {} {last}", items.join(", "), self.word(conjunction))
            }
            Some(only) => only,
            None => String::new(),
        }
    }

    pub fn level(&self, level: Level) -> &str {
        self.word(&format!("level.{level}"))
    }

    pub fn technique(&self, technique: Technique) -> &str {
        self.word(&format!("technique.{}", technique.name()))
    }
}

/// Parses a language's file. Phrases that it lacks come from `fallback`, and all do if it cannot be parsed.
pub(super) fn parse_with_fallback(fallback: &Phrases, text: &str) -> Phrases {
    // The files are built in, so a test reports a broken one.
    merge(fallback, built_in::parse(text).unwrap_or_default())
}

fn merge(fallback: &Phrases, own: Phrases) -> Phrases {
    let mut phrases = fallback.clone();
    phrases.reserve(own.len().saturating_sub(fallback.len()));
    for (key, phrase) in own {
        let phrase = with_no_break_spaces(&key, phrase);
        phrases.insert(key, phrase);
    }
    phrases
}

/// Keeps a word and its number on one line, as in "column 8" or "p. 12".
pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';

/// The key prefixes of the phrases that name a place or a symbol, and so need no-break spaces.
const NO_BREAK_KEYS: [&str; 6] =
    ["place.", "symbol.", "book.page", "book.answer-on", "book.hint-on", "book.example"];
const NUMBER_SLOTS: [&str; 4] = ["{n}", "{row}", "{column}", "{symbol}"];

/// Puts a no-break space before each number in such a phrase, so that a translator need not type one.
fn with_no_break_spaces(key: &str, phrase: String) -> String {
    if !NO_BREAK_KEYS.iter().any(|start| key.starts_with(start)) {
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
