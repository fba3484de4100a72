//! Parses JSON and JSON Lines. A value becomes nodes only when it is read, so a large file needs little memory.

use std::borrow::Cow;
use std::fmt;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize as _, Deserializer as _};
use serde_json::value::RawValue;

use super::node::{KeyCache, MAX_DEPTH, MAX_NODES, Node, Value};
use crate::base::{Error, Result, message};
use crate::formats::input::{Input, LineCounter};

/// A list of more bytes than this is a [`Value::LongList`].
const MAX_LIST_LENGTH: usize = 1 << 20;

/// Returns whether the text is one well-formed list, or starts with an object. An object that has a program's `None`,
/// single quotes, comment or trailing comma is text, unless it is a record.
pub(in crate::formats::puzzle_files) fn is_json(text: &str) -> bool {
    let object = text.trim_start_matches(|it: char| it == '[' || it.is_whitespace()).strip_prefix('{');
    let key = object.and_then(|rest| rest.trim_start().strip_prefix('"')?.split_once('"'));
    if !key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':')) {
        return serde_json::from_str::<IgnoredAny>(without_fence(text)).is_ok();
    }
    let Err(cause) = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_str(text)) else {
        return true;
    };
    let line = text.lines().nth(cause.line().saturating_sub(1)).unwrap_or_default();
    let culprit = line.as_bytes().get(cause.column().saturating_sub(1));
    cause.is_eof() || !culprit.is_some_and(|byte| b"NTF'#/]}".contains(byte)) || text.contains("\"sections\"")
}

/// Drops the end of a block of code in Markdown.
pub(super) fn without_fence(text: &str) -> &str {
    text.trim_end().trim_end_matches('`')
}

/// Turns parts of one input into nodes.
pub(super) struct Parser<'a> {
    input: &'a Input,
    lines: LineCounter<'a>,
    keys: KeyCache,
    /// How many more nodes the value in hand may have.
    room: usize,
    /// How many long lists the value in hand lies within.
    pub depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(input: &'a Input) -> Self {
        Self { input, lines: LineCounter::new(&input.text), keys: KeyCache::default(), room: 0, depth: 0 }
    }

    pub fn offset(&self, raw: &RawValue) -> usize {
        raw.get().as_ptr() as usize - self.input.text.as_ptr() as usize
    }

    pub fn parse<'j>(&mut self, raw: &'j RawValue) -> Result<Node<'j>> {
        self.room = MAX_NODES;
        self.node(raw, self.depth)
    }

    fn node<'j>(&mut self, raw: &'j RawValue, depth: usize) -> Result<Node<'j>> {
        let (input, json, offset) = (self.input, raw.get(), self.offset(raw));
        let line = self.lines.line_at(offset);
        if depth > MAX_DEPTH || self.room == 0 {
            let fault = if self.room == 0 {
                message!("structured.too-many-values")
            } else {
                message!("structured.json-too-deep")
            };
            return Err(Error::request(fault)
                .with_hint(message!("structured.give-a-list"))
                .at(input.place(line)));
        }
        self.room -= 1;
        let value = match json.as_bytes()[0] {
            b'[' if json.len() > MAX_LIST_LENGTH => Value::LongList(raw),
            b'[' => {
                let mut items = Vec::new();
                for_each_child(raw, &mut |_, item| self.node(item, depth + 1).map(|node| items.push(node)))?;
                Value::List(items)
            }
            b'{' => {
                let mut fields = Vec::new();
                for_each_child(raw, &mut |name, value| {
                    let node = self.node(value, depth + 1)?;
                    fields.push(self.keys.field(name, node));
                    Ok(())
                })?;
                Value::Object(fields)
            }
            b'"' => Value::Scalar(string(json)),
            b'n' => Value::Scalar("".into()),
            _ => Value::Scalar(json.into()),
        };
        Ok(Node { line, value })
    }
}

/// Undoes a string's escapes. One that is no Unicode, such as half an emoji, leaves the string as it is written.
fn string(json: &str) -> Cow<'_, str> {
    let unescaped = json.contains('\\').then(|| serde_json::from_str::<String>(json).ok()).flatten();
    unescaped.map_or(Cow::Borrowed(&json[1..json.len() - 1]), Cow::Owned)
}

type Callback<'c, 'j> = &'c mut dyn FnMut(Cow<'j, str>, &'j RawValue) -> Result<()>;

/// Calls back with each field of an object, or each item of a list, whose name is empty.
pub(super) fn for_each_child<'j>(raw: &'j RawValue, callback: Callback<'_, 'j>) -> Result<()> {
    let mut outcome = Ok(());
    // The value is known to be well formed, so serde fails only when the callback has made the visitor stop early.
    let _ = raw.deserialize_any(Children { callback, outcome: &mut outcome });
    outcome
}

struct Children<'c, 'j> {
    callback: Callback<'c, 'j>,
    outcome: &'c mut Result<()>,
}

impl<'j> Visitor<'j> for Children<'_, 'j> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'j>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        while self.outcome.is_ok()
            && let Some(item) = items.next_element()?
        {
            *self.outcome = (self.callback)("".into(), item);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'j>>(self, mut fields: A) -> std::result::Result<(), A::Error> {
        while self.outcome.is_ok()
            && let Some((name, value)) = fields.next_entry::<&RawValue, _>()?
        {
            *self.outcome = (self.callback)(string(name.get()), value);
        }
        Ok(())
    }
}
