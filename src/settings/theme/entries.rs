//! A theme's values as they are written, each with its place, before they are understood.

use std::collections::BTreeMap;

use toml::de::DeValue;

use super::BuiltInTheme;
use crate::base::{Error, Message, Result, message, quoted};
use crate::input::{Input, LineCounter, in_order, text_of};
use crate::settings::values;

/// Names the built-in theme that gives what a file leaves out.
const BASED_ON: &str = "based-on";

struct Entry {
    /// A list has its items with commas between them.
    text: String,
    place: Message,
    line: usize,
}

/// By `table.key`.
pub(super) struct Entries(BTreeMap<String, Entry>);

impl Entries {
    pub fn built_in(theme: BuiltInTheme) -> Result<Self> {
        Self::written(&Input { name: format!("theme {}", theme.name()), ..Input::text(theme.toml()) })
    }

    /// The user's values over those of a built-in theme, which has every key that there is.
    pub fn own(input: &Input) -> Result<Self> {
        let mut own = Self::written(input)?;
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

    fn written(input: &Input) -> Result<Self> {
        let file = input.toml()?;
        let mut lines = LineCounter::new(&input.text);
        let mut entries = BTreeMap::new();
        for (outer, value) in in_order(&file) {
            let (prefix, pairs) = match value.get_ref().as_table() {
                Some(table) => (format!("{}.", spelled(outer.get_ref())), in_order(table)),
                None => (String::new(), vec![(outer, value)]),
            };
            for (key, value) in pairs {
                let name = format!("{prefix}{}", spelled(key.get_ref()));
                let line = lines.line_at(key.span().start);
                let place = Message::from(input.place(line));
                let text = joined(value.get_ref()).ok_or_else(|| {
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
        let near = elsewhere.or_else(|| values::nearest(name, names()));
        let hint = match near.map(|near| near.split_once('.').ok_or(near)) {
            Some(Ok((table, key))) => message!("theme.did-you-mean", key, table),
            Some(Err(key)) => message!("theme.did-you-mean-at-top", key),
            None => message!("theme.see-plain"),
        };
        Error::request(message!("theme.unknown-key", name = quoted(name))).with_hint(hint)
    }
}

fn spelled(name: &str) -> String {
    values::folded(name).replace("colour", "color")
}

fn joined(value: &DeValue) -> Option<String> {
    match value {
        DeValue::Array(items) => {
            Some(items.iter().map(|item| text_of(item.get_ref())).collect::<Option<Vec<_>>>()?.join(","))
        }
        single => text_of(single),
    }
}
