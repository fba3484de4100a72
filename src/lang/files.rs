//! How a built-in language's file is read.

use std::collections::BTreeMap;

use toml::de::DeTable;

/// A language's phrases by their keys, which have the form `table.name`.
pub(crate) type Phrases = BTreeMap<String, String>;

/// Parses a built-in language's file. Only tests see the error.
pub(super) fn read(text: &str) -> Result<Phrases, String> {
    let file = DeTable::parse(text).map_err(|error| error.to_string())?;
    let mut phrases = Phrases::new();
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
