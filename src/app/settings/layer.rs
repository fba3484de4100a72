//! Holds the settings from one source, such as the flags, a template's top or a section, and merges such layers.

use std::ops::Deref;
use std::path::PathBuf;

use super::key::{Command, Key, Scope};
use super::rivals::{are_rivals, displaces};
use super::table::Values;
use super::values;
use crate::base::{Error, Fix, Message, Result, Setting, message};
use crate::formats::puzzle_files::Format;
use crate::puzzle::sudoku::{Kind, Size};

/// A value as the user wrote it. It has a place unless it came from a flag.
#[derive(Debug, Clone)]
struct RawValue {
    key: &'static Key,
    text: String,
    place: Option<Message>,
}

/// The settings from one source. It dereferences to the parsed [`Values`], as in `layer.per_page`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Layer {
    values: Values,
    /// The values as they were written, in the order in which they were set.
    raw: Vec<RawValue>,
}

impl Deref for Layer {
    type Target = Values;

    fn deref(&self) -> &Values {
        &self.values
    }
}

impl Layer {
    pub fn set(&mut self, setting: Setting, text: &str, place: Option<Message>) -> Result<()> {
        let key = Key::of(setting);
        self.values.read(key, text).map_err(|error| error.about(key.setting))?;
        self.keep_raw(RawValue { key, text: text.into(), place });
        Ok(())
    }

    fn keep_raw(&mut self, value: RawValue) {
        if !value.key.is_repeatable() {
            self.raw.retain(|earlier| earlier.key.setting != value.key.setting);
        }
        self.raw.push(value);
    }

    /// Merges two layers. This one's values win, and also remove their rivals from `below`.
    pub fn over(&self, below: &Self) -> Self {
        // A list is replaced whole, like any other value. Only the puzzles to exclude add up.
        let below = below
            .only(|key| !(key.is_repeatable() && key.setting != Setting::Exclude && self.has(key.setting)));
        let below = below.only(|lower| !self.keys().any(|upper| displaces(upper.setting, lower.setting)));
        let mut merged = Self { values: self.values.over(&below.values), raw: below.raw };
        for value in &self.raw {
            merged.keep_raw(value.clone());
        }
        merged
    }

    /// Refuses a layer that sets two rival keys, since neither can win.
    pub fn check_rivals(&self) -> Result<()> {
        for one in self.keys().map(Key::setting) {
            if let Some(other) = self.keys().map(Key::setting).find(|&other| are_rivals(one, other)) {
                return Err(Error::request(message!("key.rivals", one, other))
                    .about(other)
                    .with_fix(Fix::unset(one))
                    .with_fix(Fix::unset(other))
                    .with_hint(message!("key.keep-one"))
                    .within(self.place_of(other)));
            }
        }
        Ok(())
    }

    pub fn only(&self, keeps: impl Fn(&Key) -> bool) -> Self {
        let raw: Vec<RawValue> = self.raw.iter().filter(|value| keeps(value.key)).cloned().collect();
        Self {
            values: self.values.only(&|setting| raw.iter().any(|value| value.key.setting == setting)),
            raw,
        }
    }

    pub fn without(&self, setting: Setting) -> Self {
        self.only(|key| key.setting != setting)
    }

    /// Returns the layer without whatever `upper` would override.
    pub fn yielding_to(&self, upper: &Self) -> Self {
        self.only(|key| {
            !upper.keys().any(|it| it.setting == key.setting || displaces(it.setting, key.setting))
        })
    }

    /// Returns the kind of puzzle that `size` and `variant` name.
    pub fn kind(&self) -> Result<Kind> {
        Kind::new(self.size.unwrap_or(Size::NINE), self.variant.unwrap_or_default())
            .map_err(|error| error.within(self.place_of(Setting::Variant)))
    }

    pub fn set_kind(&mut self, kind: Kind) -> Result<()> {
        self.set(Setting::Size, &kind.side().to_string(), None)?;
        self.set(Setting::Variant, &kind.variant().to_string(), None)
    }

    /// Returns the layer with a repeatable key's values replaced by these.
    pub fn with_paths(&self, setting: Setting, paths: &[PathBuf]) -> Result<Self> {
        let mut layer = self.without(setting);
        for path in paths {
            layer.set(setting, &path.to_string_lossy(), self.place_of(setting).cloned())?;
        }
        Ok(layer)
    }

    fn raw_value(&self, setting: Setting) -> Option<&RawValue> {
        self.raw.iter().rfind(|value| value.key.setting == setting)
    }

    pub fn has(&self, setting: Setting) -> bool {
        self.raw_value(setting).is_some()
    }

    /// Returns the keys that are set.
    pub fn keys(&self) -> impl Iterator<Item = &'static Key> {
        self.raw.iter().map(|value| value.key)
    }

    /// Returns the file and line that set a key, or `None` if it is unset or came from a flag.
    pub fn place_of(&self, setting: Setting) -> Option<&Message> {
        self.raw_value(setting)?.place.as_ref()
    }

    /// Returns a key's value as it was written.
    pub fn text(&self, setting: Setting) -> Option<&str> {
        Some(&self.raw_value(setting)?.text)
    }

    /// Returns each key and value as written, in the order in which they were set.
    pub fn pairs(&self) -> Vec<(&str, &str)> {
        self.raw.iter().map(|value| (value.key.name(), value.text.as_str())).collect()
    }

    /// Returns each key that names a file to read, with the file.
    pub fn input_files(&self) -> impl Iterator<Item = (Setting, PathBuf)> {
        let files = self.raw.iter().filter(|value| value.key.reads_file(&value.text));
        files.map(|value| (value.key.setting, PathBuf::from(&value.text)))
    }

    /// Returns the settings that a record stores for the whole book. Its sections store the rest.
    pub fn book_keys(&self) -> Self {
        self.only(|key| matches!(key.scope, Scope::Heading | Scope::Book) || key.reaches_beyond_sections())
            .without(Setting::From)
    }

    /// Returns the format asked for, which must be one of the command's, or else the command's first.
    pub fn format_for(&self, command: Command) -> Result<Format> {
        let formats = Format::of(command);
        let name = self.format.or(formats.first().copied()).map_or("", Format::name);
        values::one_of(name, formats, Format::name).map_err(|error| {
            error.about(Setting::Format).at(message!("place.flag", setting = Setting::Format))
        })
    }
}
