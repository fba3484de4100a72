//! Looks keys up in the table, by command, by setting or by the name that a user typed.

use super::key::{Command, Key, ValueKind};
use super::table::{KEYS, Values};
use super::values;
use crate::base::{Error, Result, Setting, message, quoted};
use crate::formats::puzzle_files::Format;

/// Returns the keys that a command takes, in groups, with the choices that it has for them.
///
/// ```
/// use sudokubook::{Command, keys};
///
/// let format = keys(Command::Export).into_iter().find(|key| key.name() == "format").unwrap();
/// assert_eq!(format.choices(), ["svg", "png", "pdf"]);
/// assert!(format.check("csv").is_err());
/// ```
pub fn keys(command: Command) -> Vec<Key> {
    let mut keys: Vec<Key> = KEYS.iter().filter(|key| key.commands.contains(&command)).cloned().collect();
    for key in keys.iter_mut().filter(|key| key.setting == Setting::Format) {
        key.form.choices = Format::of(command).iter().map(|format| format.name().into()).collect();
        key.default = match command {
            Command::Generate => Some("line; json for a variant".into()),
            _ => key.form.choices.first().cloned(),
        };
    }
    keys
}

impl Key {
    pub(crate) fn of(setting: Setting) -> &'static Self {
        KEYS.iter().find(|key| key.setting == setting).expect("a test finds each setting in the table")
    }

    /// Finds a key by its name, accepting other spellings such as `Per_Page` and `--per-page`.
    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        let plain = values::normalize_key(name.trim().trim_start_matches('-'));
        if let Some(key) = KEYS.iter().find(|key| key.name() == plain) {
            return Ok(key);
        }
        let error = Error::request(message!("key.unknown", name = quoted(name)));
        Err(match values::closest_name(&plain, KEYS.iter().map(Key::name)) {
            Some(key) => error.with_hint(message!("value.did-you-mean", near = key)),
            None => error.with_hint(message!("key.see-help", command = "sudokubook make --help")),
        })
    }

    /// Refuses a value that cannot be read, or that the key's command has no use for.
    pub fn check(&self, value: &str) -> Result<()> {
        let in_table = Self::of(self.setting);
        let outcome = if self.kind() == ValueKind::Choice && self.choices() != in_table.choices() {
            let choices: Vec<&str> = self.choices().iter().map(String::as_str).collect();
            values::one_of(value, &choices, |choice| choice).map(drop)
        } else {
            Values::default().read(self, value)
        };
        outcome.map_err(|error| error.about(self.setting).at(message!("place.flag", setting = self.setting)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_each_setting_exactly_once() {
        let mut in_table = Vec::from_iter(KEYS.iter().map(Key::setting));
        in_table.sort();
        assert_eq!(in_table, Setting::ALL);
    }
}
