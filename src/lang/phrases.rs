//! Looking a phrase up.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use super::BuiltInLang;
use super::files::{self, Phrases};
use super::slots::{Slots, fill, filling, slot_names};
use super::ties::tied;
use crate::grade::{Level, Technique};

/// What a book prints for a phrase that not even English has.
pub(super) const MISSING: &str = "[missing phrase]";

/// A language's phrases, English by default. It is cheap to clone.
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
        static READ: [OnceLock<Lang>; BuiltInLang::ALL.len()] = [const { OnceLock::new() }; _];
        READ[name.0].get_or_init(|| {
            let fallback =
                if name == BuiltInLang::ENGLISH { &Phrases::new() } else { &*Self::english().phrases };
            Self { phrases: read_over(fallback, name.toml()).into(), is_users_own: false }
        })
    }

    /// The user's own phrases, with English for any that they lack.
    pub fn translated(own: Phrases) -> Self {
        Self { phrases: laid_over(&Self::english().phrases, own).into(), is_users_own: true }
    }

    /// With each phrase such as `child.rules-boxes` in the place of `rules.boxes`.
    pub fn for_children(&self) -> Self {
        let is_english = |key: &str| self.find(key) == Self::english().find(key);
        let mut simpler = Phrases::new();
        for (key, phrase) in self.phrases.iter() {
            let Some(usual) = key.strip_prefix("child.").map(|name| name.replacen('-', ".", 1)) else {
                continue;
            };
            // A translation that has only the usual phrase keeps it.
            if !is_english(key) || is_english(&usual) {
                simpler.insert(usual, phrase.clone());
            }
        }
        self.with(simpler)
    }

    pub fn with(&self, phrases: Phrases) -> Self {
        Self { phrases: laid_over(&self.phrases, phrases).into(), is_users_own: self.is_users_own }
    }

    /// Such as `pt-BR`.
    pub fn code(&self) -> &str {
        self.word("language.code")
    }

    /// In the order of the alphabet.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.phrases.keys().map(String::as_str)
    }

    /// For a phrase that need not exist.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.phrases.get(key).map(String::as_str)
    }

    /// The words to try the fonts on before any puzzle is made. A built-in language's rules and levels stand
    /// for the rest.
    pub fn sample(&self) -> String {
        let is_sampled = |key: &str| match key.split('.').next() {
            Some("level" | "rules" | "month" | "weekday") => true,
            Some("language" | "link" | "print") => false,
            _ => self.is_users_own,
        };
        let phrases = self.keys().filter(|key| is_sampled(key)).map(|key| self.word(key));
        phrases.flat_map(|phrase| phrase.split(['{', '}']).step_by(2)).collect()
    }

    /// An unknown key is a bug, which stops a debug build and shows on the page in a release.
    pub fn word(&self, key: &str) -> &str {
        debug_assert!(self.find(key).is_some(), "there is no phrase {key}");
        self.word_or_marker(key)
    }

    pub(super) fn word_or_marker(&self, key: &str) -> &str {
        self.find(key).unwrap_or(MISSING)
    }

    /// A phrase with its slots filled.
    pub fn say(&self, key: &str, slots: Slots) -> String {
        let phrase = self.word(key);
        debug_assert!(
            slot_names(phrase).all(|name| filling(name, slots).is_some()),
            "a slot of {key} is unfilled"
        );
        fill(phrase, slots)
    }

    /// A phrase about a number, which takes the key's `-one` form for 1.
    pub fn count(&self, key: &str, number: usize) -> String {
        if number == 1
            && let Some(singular) = self.find(&format!("{key}-one"))
        {
            return singular.into();
        }
        self.say(key, &[("n", &number)])
    }

    /// "a, b and c".
    pub fn all_of<T: Display>(&self, items: impl IntoIterator<Item = T>) -> String {
        self.list("list.and", items)
    }

    /// "a, b or c".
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

/// A file's phrases, with those of `fallback` for any that it lacks, or for all if it cannot be read.
pub(super) fn read_over(fallback: &Phrases, text: &str) -> Phrases {
    // The files are built in, so it is a test that says what is wrong with one.
    laid_over(fallback, files::read(text).unwrap_or_default())
}

fn laid_over(fallback: &Phrases, own: Phrases) -> Phrases {
    let mut phrases = fallback.clone();
    for (key, phrase) in own {
        phrases.insert(key.clone(), tied(&key, phrase));
    }
    phrases
}
