//! Parses JSON and JSON Lines. A value becomes nodes only when it is read, so a large file needs little memory.

use std::borrow::Cow;

use serde::Deserialize as _;
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::node::{KeyCache, MAX_DEPTH, MAX_NODES, Node, Value, Values};
use crate::base::{Error, Message, Result, message};
use crate::formats::input::{Input, LineCounter};
use crate::formats::puzzle_files::puzzle_json::without_position;

/// A list of more bytes than this is a [`Value::LongList`].
const MAX_LIST_LENGTH: usize = 1 << 20;

/// Returns whether the text is one well-formed list, or starts with an object. An object that has a program's `None`,
/// single quotes, comment or trailing comma is text, unless it is a record.
pub(crate) fn is_json(text: &str) -> bool {
    let object = text.trim_start_matches(|it: char| it == '[' || it.is_whitespace()).strip_prefix('{');
    let key = object.and_then(|rest| rest.trim_start().strip_prefix('"')?.split_once('"'));
    if !key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':')) {
        return serde_json::from_str::<IgnoredAny>(without_fence(text)).is_ok();
    }
    let Err(cause) = IgnoredAny::deserialize(&mut Deserializer::from_str(text)) else { return true };
    let line = text.lines().nth(cause.line().saturating_sub(1)).unwrap_or_default();
    let culprit = line.as_bytes().get(cause.column().saturating_sub(1));
    cause.is_eof() || !culprit.is_some_and(|byte| b"NTF'#/]}".contains(byte)) || text.contains("\"sections\"")
}

/// Drops the end of a block of code in Markdown.
fn without_fence(text: &str) -> &str {
    text.trim_end().trim_end_matches('`')
}

impl<'a> Values<'a> {
    /// Returns the values of a file from this offset on.
    pub fn of_file(input: &'a Input, start: usize) -> Self {
        let line = LineCounter::new(&input.text).line_at(start);
        Self { input, rest: without_fence(&input.text[start..]), line, depth: 0 }
    }

    /// Returns the offset in the file up to which the values have been read.
    pub fn offset(&self) -> usize {
        self.rest.as_ptr() as usize - self.input.text.as_ptr() as usize
    }

    pub fn next_node(&mut self, keys: &mut KeyCache) -> Result<Option<Node<'a>>> {
        let mut room = MAX_NODES;
        self.next_within(&mut room, keys)
    }

    /// Parses the next value, which may have `room` nodes.
    fn next_within(&mut self, room: &mut usize, keys: &mut KeyCache) -> Result<Option<Node<'a>>> {
        let Some((line, json)) = self.next_text()? else { return Ok(None) };
        if self.depth > MAX_DEPTH || *room == 0 {
            return Err(self.error(
                line,
                message!("structured.too-complex"),
                message!("structured.give-a-list"),
            ));
        }
        *room -= 1;
        let inside = json.get(1..json.len() - 1).unwrap_or_default();
        let mut inside = Self { rest: inside, line, depth: self.depth + 1, ..*self };
        let value = match json.as_bytes()[0] {
            b'[' if json.len() > MAX_LIST_LENGTH => Value::LongList(Box::new(inside)),
            b'[' => Value::List(
                std::iter::from_fn(|| inside.next_within(room, keys).transpose()).collect::<Result<_>>()?,
            ),
            b'{' => {
                let mut fields = Vec::new();
                while let Some(((_, name), node)) = inside.next_text()?.zip(inside.next_within(room, keys)?) {
                    fields.push(keys.field(string(name), node));
                }
                Value::Object(fields)
            }
            b'"' => Value::Scalar(string(json)),
            b'n' => Value::Scalar("".into()),
            _ => Value::Scalar(json.into()),
        };
        Ok(Some(Node { line, value }))
    }

    /// Returns the next value's line and text. serde checks the whole value, with the punctuation within it.
    fn next_text(&mut self) -> Result<Option<(usize, &'a str)>> {
        self.advance(self.rest.bytes().take_while(|byte| b" \t\n,:".contains(byte)).count());
        if self.rest.is_empty() {
            return Ok(None);
        }
        let line = self.line;
        let raw = <&RawValue>::deserialize(&mut Deserializer::from_str(self.rest)).map_err(|cause| {
            let fault = message!("structured.damaged-json", cause = without_position(&cause));
            self.error(line + cause.line().saturating_sub(1), fault, message!("structured.save-again"))
        })?;
        self.advance(raw.get().len());
        Ok(Some((line, raw.get())))
    }

    fn advance(&mut self, length: usize) {
        self.line += self.rest.bytes().take(length).filter(|&byte| byte == b'\n').count();
        self.rest = &self.rest[length..];
    }

    fn error(&self, line: usize, fault: Message, hint: Message) -> Error {
        Error::request(fault).with_hint(hint).at(self.input.place(line))
    }
}

/// Undoes a string's escapes. One that is no Unicode, such as half an emoji, leaves the string as it is written.
fn string(json: &str) -> Cow<'_, str> {
    let unescaped = json.contains('\\').then(|| serde_json::from_str::<String>(json).ok()).flatten();
    unescaped.map_or(Cow::Borrowed(&json[1..json.len() - 1]), Cow::Owned)
}
