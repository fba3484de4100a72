//! The user's own translation: a TOML file with the keys of the English one.

use toml::de::DeValue;

use super::values;
use crate::base::{Error, Monitor, Result, quoted};
use crate::input::{Input, LineCounter, in_order};
use crate::lang::{Lang, Phrases, check_slots};

const WHERE_KEYS_ARE: &str = "`sudokubook languages en` prints every key";
/// A phrase may be so many times as long as the English one, which keeps phrases within phrases in bounds.
const MOST_GROWTH: usize = 4;
/// In characters: what any phrase may have, however short the English one.
const AMPLE_LENGTH: usize = 120;
/// Of each part of a language's code, by BCP 47.
const LONGEST_SUBTAG: usize = 8;

pub(super) fn read(input: &Input, monitor: &dyn Monitor) -> Result<Lang> {
    let mut own = phrases_of(input)?;
    own.retain(|_, phrase| !phrase.is_empty());
    if own.is_empty() {
        return Err(Error::request(format!("{} holds no phrase", input.name)).with_hint(WHERE_KEYS_ARE));
    }
    let english = Lang::english();
    // The name is only for the list of built-in languages.
    for key in english.keys().filter(|&key| !own.contains_key(key) && key != "language.name") {
        monitor.warn(format!(
            "{} lacks {key}, so the English {} is used",
            input.name,
            quoted(english.word(key))
        ));
    }
    Ok(Lang::translated(own))
}

fn phrases_of(input: &Input) -> Result<Phrases> {
    let file = input.toml()?;
    let mut lines = LineCounter::new(&input.text);
    let mut phrases = Phrases::new();
    for (table, entries) in in_order(&file) {
        let mut add = |key: &str, value: &DeValue, offset: usize| {
            add_phrase(&mut phrases, key, value).map_err(|error| error.at(input.place(lines.line_at(offset))))
        };
        match entries.get_ref() {
            DeValue::Table(entries) => {
                for (name, value) in in_order(entries) {
                    add(
                        &format!("{}.{}", table.get_ref(), name.get_ref()),
                        value.get_ref(),
                        name.span().start,
                    )?;
                }
            }
            value => add(table.get_ref(), value, table.span().start)?,
        }
    }
    Ok(phrases)
}

fn add_phrase(phrases: &mut Phrases, written_key: &str, value: &DeValue) -> Result<()> {
    let key = values::folded(written_key);
    let english = Lang::english().find(&key).ok_or_else(|| unknown_key(written_key))?;
    let phrase = checked(&key, value, english).map_err(|error| error.at(&key))?;
    if phrases.contains_key(&key) {
        return Err(Error::request(format!("{key} is set twice")).with_hint("keep one of the two"));
    }
    phrases.insert(key, phrase);
    Ok(())
}

fn checked(key: &str, value: &DeValue, english: &str) -> Result<String> {
    let Some(text) = value.as_str() else {
        return Err(Error::request("this is not a single text").with_hint("write key = \"phrase\""));
    };
    let text = values::prose(text, AMPLE_LENGTH.max(english.len() * MOST_GROWTH))?;
    // The page decides where lines end.
    let phrase = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    match key {
        _ if phrase.is_empty() => Ok(phrase),
        "language.code" => language_code(&phrase),
        _ => check_slots(&phrase, english).map(|()| phrase),
    }
}

fn language_code(text: &str) -> Result<String> {
    let code = text.replace('_', "-");
    let is_subtag = |part: &str| {
        (1..=LONGEST_SUBTAG).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphanumeric())
    };
    let language = code.split('-').next().unwrap_or_default();
    let is_language = (2..=3).contains(&language.len()) && language.chars().all(|c| c.is_ascii_alphabetic());
    if is_language && code.split('-').all(is_subtag) {
        return Ok(code);
    }
    Err(Error::request(format!("{} is not a language's code", quoted(text)))
        .with_hint("use one such as nl or pt-PT"))
}

fn unknown_key(written: &str) -> Error {
    let wrong = values::folded(written);
    let (table, name) = wrong.split_once('.').unwrap_or(("", &wrong));
    let keys = || Lang::english().keys().filter_map(|key| key.split_once('.'));
    let nearest_table = values::nearest(table, keys().map(|(table, _)| table));
    let in_that_table = || keys().filter(|&(table, _)| Some(table) == nearest_table);
    let nearest_name = values::nearest(name, in_that_table().map(|(_, name)| name));
    // A right name under the wrong table is likelier than a slip in it.
    let mut meant: Vec<(&str, &str)> = in_that_table().filter(|&(_, right)| right == name).collect();
    if meant.is_empty() {
        meant.extend(keys().filter(|&(_, right)| right == name));
    }
    if meant.is_empty() {
        meant.extend(in_that_table().filter(|&(_, right)| Some(right) == nearest_name));
    }
    let tables: Vec<String> = meant.iter().map(|(table, _)| format!("[{table}]")).collect();
    Error::request(format!("unknown key {}", quoted(written))).with_hint(match meant.first() {
        Some((_, name)) => format!("did you mean \"{name}\", under {}?", tables.join(" or ")),
        None => WHERE_KEYS_ARE.into(),
    })
}
