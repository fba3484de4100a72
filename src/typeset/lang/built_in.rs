//! Lists the languages that come with the program, and parses their TOML files.

use std::collections::HashMap;

use foldhash::fast::RandomState;
use toml::de::DeTable;

/// Each language's code and file. English comes first: it is the default, and fills the others' gaps.
/// This is a static because a constant's text is copied into each part of the program that uses it.
static FILES: &[(&str, &str)] = &[
    ("en", include_str!("en.toml")),
    ("es", include_str!("es.toml")),
    ("fr", include_str!("fr.toml")),
    ("de", include_str!("de.toml")),
    ("pt", include_str!("pt.toml")),
    ("it", include_str!("it.toml")),
];

/// Identifies one of the built-in languages by its index in [`FILES`]. The default is English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct BuiltInLang(pub(super) usize);

impl BuiltInLang {
    pub const ENGLISH: Self = Self(0);

    pub const ALL: [Self; FILES.len()] = {
        let mut all = [Self::ENGLISH; _];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index);
            index += 1;
        }
        all
    };

    pub fn code(self) -> &'static str {
        FILES[self.0].0
    }

    pub fn toml(self) -> &'static str {
        FILES[self.0].1
    }
}

/// A language's phrases by their keys, which have the form `table.name`. They are in no order.
pub(crate) type Phrases = HashMap<String, String, RandomState>;

/// Parses a built-in language's file. Only tests see the error.
pub(super) fn parse(text: &str) -> Result<Phrases, String> {
    let file = DeTable::parse(text).map_err(|error| error.to_string())?;
    let mut phrases = Phrases::default();
    for (table, entries) in file.get_ref() {
        let table = table.get_ref();
        let entries = entries.get_ref().as_table().ok_or_else(|| format!("{table} is not a table"))?;
        for (key, value) in entries {
            let key = format!("{table}.{}", key.get_ref());
            let phrase = value.get_ref().as_str().ok_or_else(|| format!("{key} is not text"))?;
            phrases.insert(key, phrase.into());
        }
    }
    Ok(phrases)
}
