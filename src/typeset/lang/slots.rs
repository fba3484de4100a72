//! Fills the `{slots}` of a phrase, and checks the slots of a user's translation.

use std::fmt::{Display, Write};

use crate::base::{Argument, Error, Message, Result, message, quoted};

/// The suffix that asks for a slot's value in lower case, as in `{level:lower}`.
const LOWER: &str = ":lower";
/// A translation may use a slot this many more times than the English phrase does.
const MAX_EXTRA_USES: usize = 3;

/// The names and values that fill a phrase's `{slots}`.
pub(crate) type Slots<'a> = &'a [(&'a str, &'a dyn Display)];

pub(super) fn slot_names(phrase: &str) -> impl Iterator<Item = &str> {
    let slots = phrase.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    slots.map(|slot| slot.strip_suffix(LOWER).unwrap_or(slot))
}

pub(super) fn slot_value<'a>(name: &str, slots: Slots<'a>) -> Option<&'a dyn Display> {
    slots.iter().find(|(slot, _)| slot.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
}

/// Appends a phrase with its slots filled. A slot written as `{Slot}` begins a sentence, so its value gets a capital. A slot with
/// no value stays as written.
pub(super) fn fill(said: &mut String, phrase: &str, slots: Slots) {
    let mut rest = phrase;
    while let Some((before, opened)) = split_at_byte(rest, b'{')
        && let Some((slot, after)) = split_at_byte(opened, b'}')
    {
        *said += before;
        let name = slot.strip_suffix(LOWER).unwrap_or(slot);
        match slot_value(name, slots) {
            Some(value) if name != slot => *said += &value.to_string().to_lowercase(),
            Some(value) if name.starts_with(char::is_uppercase) => *said += &capitalised(&value.to_string()),
            // Writing to a string cannot fail.
            Some(value) => write!(said, "{value}").unwrap_or_default(),
            None => said.extend(["{", slot, "}"]),
        }
        rest = after;
    }
    *said += rest;
}

/// Does what `split_once` does for an ASCII character, in a fraction of its time on texts as short as phrases.
fn split_at_byte(text: &str, byte: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|other| other == byte)?;
    Some((&text[..at], &text[at + 1..]))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Checks that a translated phrase has all the slots of the English phrase, and no others.
pub(crate) fn check_slots(phrase: &str, english: &str) -> Result<()> {
    let Some(problem) = find_problem(phrase, english) else { return Ok(()) };
    let mut wanted: Vec<String> =
        slot_names(english).map(|name| format!("{{{}}}", name.to_lowercase())).collect();
    wanted.sort();
    wanted.dedup();
    let hint = match wanted.len() {
        0 => message!("phrase.omit-braces"),
        _ => message!("phrase.keep-slots", slots = Argument::list(wanted)),
    };
    Err(Error::request(problem).with_detail(message!("phrase.in-english", english)).with_hint(hint))
}

fn find_problem(phrase: &str, english: &str) -> Option<Message> {
    let in_braces = |name: &str| format!("{{{name}}}");
    let uses = |name: &str, text| slot_names(text).filter(|other| other.eq_ignore_ascii_case(name)).count();
    if phrase.matches(['{', '}']).count() != 2 * slot_names(phrase).count() {
        Some(message!("phrase.unpaired-brace"))
    } else if let Some(name) = slot_names(phrase).find(|name| uses(name, english) == 0) {
        Some(message!("phrase.unknown-slot", slot = quoted(&in_braces(name))))
    } else if let Some(name) = slot_names(english).find(|name| uses(name, phrase) == 0) {
        Some(message!("phrase.missing-slot", slot = in_braces(name)))
    } else {
        let name =
            slot_names(english).find(|name| uses(name, phrase) > uses(name, english) + MAX_EXTRA_USES)?;
        Some(message!("phrase.overused-slot", slot = in_braces(name)))
    }
}
