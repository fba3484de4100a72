//! Puts a [`Message`] into words, from the catalogue in `messages/`.
//!
//! An entry is a sentence with slots:
//!
//! | Slot | Stands for |
//! | --- | --- |
//! | `{count}` | The argument of that name |
//! | `{count\|page\|pages}` | The first word if that argument is 1, and otherwise the second |
//! | `{--paper}`, `{--paper a5}` | A setting, perhaps with a value. The value may be a slot: `{--size $side}` |
//! | `{{`, `}}` | A brace |

use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;

use toml::de::DeTable;

use super::message::{Argument, Message, message};
use super::setting::Setting;

pub(super) const ENGLISH: &str = "en";

/// Each language's code and TOML. English is the first.
static SOURCES: [(&str, &str); 6] = [
    ("en", include_str!("messages/en.toml")),
    ("es", include_str!("messages/es.toml")),
    ("fr", include_str!("messages/fr.toml")),
    ("de", include_str!("messages/de.toml")),
    ("pt", include_str!("messages/pt.toml")),
    ("it", include_str!("messages/it.toml")),
];

/// Returns the codes of the languages in which a [`Message`] can be worded.
pub fn message_languages() -> impl Iterator<Item = &'static str> {
    SOURCES.into_iter().map(|(language, _)| language)
}

/// A part of a worded [`Message`]. A front end shows settings in its own way, and `Display` shows them as flags.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Piece {
    /// Words to show as they are.
    Text(String),
    /// A setting, such as `--paper`, or a setting with a value, such as `--paper a5`.
    Setting {
        /// The setting's key.
        key: &'static str,
        /// The value that it is given, if any.
        value: Option<String>,
    },
    /// One of a setting's values by itself, such as `hard`.
    Value {
        /// The setting's key.
        key: &'static str,
        /// The value, as a flag would give it.
        value: String,
    },
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Value { value: text, .. } => f.write_str(text),
            Self::Setting { key, value: None } => write!(f, "--{key}"),
            Self::Setting { key, value: Some(value) } => write!(f, "--{key} {value}"),
        }
    }
}

/// Returns a language's entries by their codes. Each language is parsed when it is first needed.
pub(super) fn entries(language: &str) -> &'static HashMap<String, String> {
    static PARSED: [OnceLock<HashMap<String, String>>; SOURCES.len()] = [const { OnceLock::new() }; _];
    let index = SOURCES.iter().position(|(code, _)| *code == language).unwrap_or(0);
    PARSED[index].get_or_init(|| {
        let mut entries = HashMap::new();
        let file = DeTable::parse(SOURCES[index].1).expect("a test parses every catalogue");
        for (topic, table) in file.get_ref() {
            for (name, text) in table.get_ref().as_table().into_iter().flatten() {
                entries.insert(format!("{topic}.{name}"), text.get_ref().as_str().unwrap_or_default().into());
            }
        }
        entries
    })
}

impl Message {
    /// Words the message in one of [`message_languages`], or else in English.
    pub fn in_language(&self, language: &str) -> Vec<Piece> {
        let mut wording = Wording { language, pieces: Vec::new() };
        wording.add_message(self);
        wording.pieces
    }

    /// Returns each argument's name, with its value in English.
    pub fn arguments(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.arguments.iter().map(|(name, argument)| (*name, argument.to_string()))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_language(ENGLISH).iter().try_for_each(|piece| piece.fmt(f))
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        message!("common.verbatim", text = self).fmt(f)
    }
}

struct Wording<'a> {
    language: &'a str,
    pieces: Vec<Piece>,
}

impl Wording<'_> {
    fn entry(&self, code: &'static str) -> &'static str {
        let entry = entries(self.language).get(code);
        debug_assert!(entry.is_some(), "the catalogue has no {code}");
        entry.map_or(code, String::as_str)
    }

    fn add_message(&mut self, message: &Message) {
        let mut rest = self.entry(message.code());
        while let Some(start) = rest.find(['{', '}']) {
            self.add_text(&rest[..start]);
            rest = &rest[start..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                self.add_text(&rest[..1]);
                rest = &rest[2..];
            } else {
                let (slot, after) = rest[1..].split_once('}').unwrap_or((&rest[1..], ""));
                self.add_slot(message, slot);
                rest = after;
            }
        }
        self.add_text(rest);
    }

    fn add_slot(&mut self, message: &Message, slot: &str) {
        if let Some(flag) = slot.strip_prefix("--") {
            let (name, value) =
                flag.split_once(' ').map_or((flag, None), |(name, value)| (name, Some(value)));
            let value =
                value.map(|value| match value.strip_prefix('$').and_then(|name| message.argument(name)) {
                    Some(argument) => argument.to_string(),
                    None => value.into(),
                });
            self.pieces.extend(Setting::from_name(name).map(|it| Piece::Setting { key: it.name(), value }));
        } else if let [name, one, other] = Vec::from_iter(slot.split('|'))[..] {
            let is_one = matches!(message.argument(name), Some(Argument::Number(number)) if number == "1");
            self.add_text(if is_one { one } else { other });
        } else if let Some(argument) = message.argument(slot) {
            self.add_argument(argument);
        }
    }

    fn add_argument(&mut self, argument: &Argument) {
        match argument {
            Argument::Text(text) => self.add_text(text),
            Argument::Number(number) => {
                self.add_text(&number.replace('.', self.entry("common.decimal-mark")))
            }
            Argument::Setting(setting) => {
                self.pieces.push(Piece::Setting { key: setting.name(), value: None })
            }
            Argument::Value(setting, value) => {
                self.pieces.push(Piece::Value { key: setting.name(), value: value.clone() });
            }
            Argument::Message(message) => self.add_message(message),
            Argument::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.add_text(if index > 0 { ", " } else { "" });
                    self.add_argument(item);
                }
            }
        }
    }

    fn add_text(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece::Text(earlier)) => earlier.push_str(text),
            _ if text.is_empty() => {}
            _ => self.pieces.push(Piece::Text(text.into())),
        }
    }
}
