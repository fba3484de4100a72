//! Reads a user's own translation, which is a TOML file with the keys of the English one.

use toml::de::DeValue;

use super::values;
use crate::base::{Argument, Diagnostic, Error, Message, Monitor, Result, Setting, message, quoted};
use crate::formats::input::{Input, LineCounter, in_order};
use crate::typeset::lang::{Lang, Phrases, check_slots};

/// A phrase may be this many times as long as the English one. The limit keeps nested phrases from growing without
/// bound.
const MAX_GROWTH: usize = 4;
/// Any phrase may have this many characters, however short the English one is.
const MIN_LENGTH_LIMIT: usize = 120;
/// If a file lacks more phrases than this, as an earlier release's does, it gets one warning for them all.
const MAX_PHRASES_NAMED: usize = 5;
/// BCP 47's limit on the length of each part of a language's code.
const MAX_SUBTAG_LENGTH: usize = 8;
/// The table and name of each key that an earlier release's translations have, and its present name. A phrase
/// without one is no longer printed.
const FORMER_KEYS: [(&str, &str, Option<&str>); 3] = [
    ("rules", "samurai-diagonal", Some("rules.diagonals-of-grids")),
    ("hint", "samurai", Some("hint.overlapping")),
    ("addition", "samurai", None),
];

pub(super) fn read(input: &Input, monitor: &dyn Monitor) -> Result<Lang> {
    let mut own = parse_phrases(input)?;
    own.retain(|_, phrase| !phrase.is_empty());
    if own.is_empty() {
        return Err(Error::request(message!("translation.empty", file = &input.name))
            .with_hint(message!("translation.see-english")));
    }
    let english = Lang::english();
    // The name is only for the list of built-in languages.
    let lacking = english.keys().filter(|&key| !own.contains_key(key) && key != "language.name");
    let (spoken, printed): (Vec<&str>, Vec<&str>) = lacking.partition(|key| Lang::is_spoken(key));
    if let Some(&key) = spoken.first().filter(|_| Lang::kin_of(&own).is_none()) {
        let missing = message!("translation.missing-spoken", file = &input.name, key);
        monitor.warn(Diagnostic::new(missing).about(Setting::Lang));
    }
    if printed.len() > MAX_PHRASES_NAMED {
        let (count, keys) = (printed.len(), Argument::list(printed[..MAX_PHRASES_NAMED].to_vec()));
        let missing = message!("translation.missing-phrases", file = &input.name, count, keys);
        monitor.warn(
            Diagnostic::new(missing).about(Setting::Lang).with_hint(message!("translation.see-english")),
        );
        return Ok(Lang::translated(own));
    }
    for key in printed {
        let missing = message!(
            "translation.missing-phrase",
            file = &input.name,
            key,
            english = quoted(english.word(key))
        );
        monitor.warn(Diagnostic::new(missing).about(Setting::Lang));
    }
    Ok(Lang::translated(own))
}

fn parse_phrases(input: &Input) -> Result<Phrases> {
    let file = input.toml()?;
    let mut lines = LineCounter::new(&input.text);
    let mut phrases = Phrases::default();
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
    let key = values::normalize_name(written_key);
    let key = match FORMER_KEYS.iter().find(|&&(table, name, _)| key.split_once('.') == Some((table, name))) {
        Some(&(.., Some(present))) => present.into(),
        Some(_) => return Ok(()),
        None => key,
    };
    let Some(english) = Lang::english().find(&key) else {
        // A translation made for an earlier release has advice on printing, which is now in the message catalogue.
        return if key.starts_with("print.") { Ok(()) } else { Err(unknown_key(written_key)) };
    };
    let phrase = parse_phrase(&key, value, english).map_err(|error| error.at(Message::verbatim(&key)))?;
    if phrases.contains_key(&key) {
        return Err(Error::request(message!("key.set-twice", name = key)).with_hint(message!("key.keep-one")));
    }
    phrases.insert(key, phrase);
    Ok(())
}

fn parse_phrase(key: &str, value: &DeValue, english: &str) -> Result<String> {
    let Some(text) = value.as_str() else {
        return Err(Error::request(message!("translation.not-a-text"))
            .with_hint(message!("translation.write-phrase")));
    };
    let text = values::clean_text(text, MIN_LENGTH_LIMIT.max(english.len() * MAX_GROWTH))?;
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
        (1..=MAX_SUBTAG_LENGTH).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphanumeric())
    };
    let language = code.split('-').next().unwrap_or_default();
    let is_language = (2..=3).contains(&language.len()) && language.chars().all(|c| c.is_ascii_alphabetic());
    if is_language && code.split('-').all(is_subtag) {
        return Ok(code);
    }
    Err(Error::request(message!("translation.not-a-code", text = quoted(text)))
        .with_hint(message!("translation.write-code")))
}

fn unknown_key(written: &str) -> Error {
    let wrong = values::normalize_name(written);
    let (table, name) = wrong.split_once('.').unwrap_or(("", &wrong));
    let keys = || Lang::english().keys().filter_map(|key| key.split_once('.'));
    let nearest_table = values::closest_name(table, keys().map(|(table, _)| table));
    let in_that_table = || keys().filter(|&(table, _)| Some(table) == nearest_table);
    let nearest_name = values::closest_name(name, in_that_table().map(|(_, name)| name));
    // A right name under the wrong table is likelier than a slip in it.
    let mut meant: Vec<(&str, &str)> = in_that_table().filter(|&(_, right)| right == name).collect();
    if meant.is_empty() {
        meant.extend(keys().filter(|&(_, right)| right == name));
    }
    if meant.is_empty() {
        meant.extend(in_that_table().filter(|&(_, right)| Some(right) == nearest_name));
    }
    let tables = meant.iter().map(|(table, _)| Message::verbatim(format!("[{table}]")));
    let tables = tables.reduce(|one, other| message!("translation.either-table", one, other));
    Error::request(message!("key.unknown", name = quoted(written))).with_hint(
        match meant.first().zip(tables) {
            Some(((_, name), tables)) => message!("translation.did-you-mean", name, tables),
            None => message!("translation.see-english"),
        },
    )
}
