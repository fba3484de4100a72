//! Parses TOML for the readers of templates, themes and language files, with errors that name the line.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{Input, LineCounter};
use crate::base::{Error, Message, Result, message, quoted};

pub(crate) type TomlKey<'a> = Spanned<DeString<'a>>;

impl Input {
    /// Parses the text as TOML. Keys and values keep their positions in the text.
    pub(crate) fn toml(&self) -> Result<DeTable<'_>> {
        let table = DeTable::parse(&self.text).map_err(|error| self.syntax_error(&error))?.into_inner();
        let mut lines = LineCounter::new(&self.text);
        in_order(&table).into_iter().try_for_each(|(_, value)| self.check_value(value, &mut lines))?;
        Ok(table)
    }

    /// Refuses a string that could not be decoded, at any depth. A comment may hold anything.
    fn check_value(&self, value: &Spanned<DeValue>, lines: &mut LineCounter) -> Result<()> {
        match value.get_ref() {
            DeValue::Table(table) => {
                in_order(table).into_iter().try_for_each(|it| self.check_value(it.1, lines))
            }
            DeValue::Array(items) => items.iter().try_for_each(|item| self.check_value(item, lines)),
            DeValue::String(_) => (lines.line_at(value.span().start)..)
                .zip(self.text[value.span()].lines())
                .try_for_each(|(line, text)| self.check_decoded(text, line)),
            _ => Ok(()),
        }
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Error {
        let line = LineCounter::new(&self.text).line_at(error.span().map_or(0, |span| span.start));
        let text = self.text.lines().nth(line - 1).unwrap_or_default();
        if let Err(undecodable) = self.check_decoded(text.split('#').next().unwrap_or_default(), line) {
            return undecodable;
        }
        let hint = match text {
            _ if error.message().contains("duplicate") => {
                message!("toml.give-keys-once")
            }
            // Between two straight quotes, curly ones are only text.
            _ if text.contains(['“', '”', '„', '«', '‘', '’']) && text.matches('"').count() < 2 => {
                message!("toml.use-straight-quotes")
            }
            _ if text.contains('\\') => message!("toml.use-slashes"),
            _ => message!("toml.write-key-and-value"),
        };
        Error::request(message!("toml.syntax", text = quoted(text.trim())))
            .with_detail(Message::verbatim(error.message()))
            .with_hint(hint)
            .at(self.place(line))
    }
}

/// Returns a table's entries in the order of the file, so that the first mistake is the one reported.
pub(crate) fn in_order<'a>(table: &'a DeTable<'a>) -> Vec<(&'a TomlKey<'a>, &'a Spanned<DeValue<'a>>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

/// Returns a value as the text that a flag would give, or `None` for an array or a table.
pub(crate) fn text_of(value: &DeValue) -> Option<String> {
    Some(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => match i128::from_str_radix(number.as_str(), number.radix()) {
            Ok(decimal) => decimal.to_string(),
            Err(_) => number.to_string(),
        },
        DeValue::Float(number) => number.as_str().into(),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Datetime(date) => date.to_string(),
        DeValue::Array(_) | DeValue::Table(_) => return None,
    })
}
