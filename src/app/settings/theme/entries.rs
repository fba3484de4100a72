//! Collects a theme's values as unparsed text, each with its place in the file.

use std::collections::BTreeMap;

use toml::de::DeValue;

use super::BuiltInTheme;
use crate::app::settings::values::{self, normalize_key};
use crate::base::{Error, Message, Result, message, quoted};
use crate::formats::input::{Input, LineCounter, in_order, text_of};

/// The key that names the built-in theme which supplies whatever a file leaves out.
const BASED_ON: &str = "based-on";

struct Entry {
    /// The value as text. The items of a list are joined by commas.
    text: String,
    place: Message,
    line: usize,
}

/// A theme's entries, by names of the form `table.key`.
pub(super) struct Entries(BTreeMap<String, Entry>);

impl Entries {
    pub fn built_in(theme: BuiltInTheme) -> Result<Self> {
        Self::parse(&Input {
            name: message!("input.built-in-theme", name = theme.name()),
            ..Input::text(theme.toml())
        })
    }

    /// Reads a user's theme, and lays it over a built-in one, which has every key.
    pub fn own(input: &Input) -> Result<Self> {
        let mut own = Self::parse(input)?;
        if own.0.is_empty() {
            return Err(Error::request(message!("theme.empty", file = &input.name))
                .with_hint(message!("theme.start-from-built-in")));
        }
        let is_based = own.0.contains_key(BASED_ON);
        let base = if is_based { own.read(BASED_ON, BuiltInTheme::named)? } else { BuiltInTheme::Plain };
        own.0.remove(BASED_ON);
        let mut all = Self::built_in(base)?;
        let unknown = own.0.iter().filter(|(name, _)| !all.0.contains_key(*name));
        if let Some((name, entry)) = unknown.min_by_key(|(_, entry)| entry.line) {
            return Err(all.no_such_key(name).at(&entry.place));
        }
        all.0.extend(own.0);
        Ok(all)
    }

    pub fn read<T>(&self, name: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let entry = self.0.get(name).ok_or_else(|| Error::failure(message!("theme.missing-key", name)))?;
        read(&entry.text).map_err(|error| error.at(Message::verbatim(name)).at(&entry.place))
    }

    fn parse(input: &Input) -> Result<Self> {
        let file = input.toml()?;
        let mut lines = LineCounter::new(&input.text);
        let mut entries = BTreeMap::new();
        for (outer, value) in in_order(&file) {
            let (prefix, pairs) = match value.get_ref().as_table() {
                Some(table) => (format!("{}.", normalize_key(outer.get_ref())), in_order(table)),
                None => (String::new(), vec![(outer, value)]),
            };
            for (key, value) in pairs {
                let name = format!("{prefix}{}", normalize_key(key.get_ref()));
                let line = lines.line_at(key.span().start);
                let place = input.place(line);
                let text = value_text(value.get_ref()).ok_or_else(|| {
                    Error::request(message!("theme.not-a-value", name = quoted(&name)))
                        .with_hint(message!("theme.write-value"))
                        .at(&place)
                })?;
                if let Some(Entry { place, .. }) = entries.insert(name.clone(), Entry { text, place, line }) {
                    return Err(Error::request(message!("key.set-twice", name))
                        .with_hint(message!("key.keep-one"))
                        .at(place));
                }
            }
        }
        Ok(Self(entries))
    }

    fn no_such_key(&self, name: &str) -> Error {
        let names = || self.0.keys().map(String::as_str).chain([BASED_ON]);
        let last_part = name.rsplit('.').next().unwrap_or(name);
        // A key under the wrong heading is as likely as a slip.
        let elsewhere = names().find(|known| known.rsplit('.').next() == Some(last_part));
        let near = elsewhere.or_else(|| values::closest_name(name, names()));
        let hint = match near.map(|near| near.split_once('.').ok_or(near)) {
            Some(Ok((table, key))) => message!("theme.did-you-mean", key, table),
            Some(Err(key)) => message!("theme.did-you-mean-at-top", key),
            None => message!("theme.see-plain"),
        };
        Error::request(message!("theme.unknown-key", name = quoted(name))).with_hint(hint)
    }
}

fn value_text(value: &DeValue) -> Option<String> {
    match value {
        DeValue::Array(items) => {
            Some(items.iter().map(|item| text_of(item.get_ref())).collect::<Option<Vec<_>>>()?.join(","))
        }
        single => text_of(single),
    }
}
