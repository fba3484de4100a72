//! Parses XML. Attributes and child elements become fields, and children of one name in a row become a list.

use quick_xml::events::{BytesStart, Event};

use super::node::{Field, KeyCache, MAX_DEPTH, MAX_NODES, Node, Value};
use crate::base::{Error, Message, Result, message};
use crate::formats::input::{Input, LineCounter};
use crate::formats::puzzle_files::Reading;
use crate::formats::puzzle_files::keys::Key;

/// Returns whether the text, which starts with `<`, is markup. A title such as `<Monday>` is closed nowhere.
pub(crate) fn is_xml(text: &str) -> bool {
    let is_closed = || text.contains("</") || text.contains("/>");
    text[1..].starts_with(|it: char| matches!(it, '?' | '!' | 'a'..='z') || it.is_alphabetic() && is_closed())
}

pub(super) fn parse(input: &Input, start: usize) -> Result<Node<'static>> {
    let text = &input.text[start..];
    if memchr::memchr2_iter(b'<', b'=', text.as_bytes()).nth(MAX_NODES).is_some() {
        return Err(Error::request(message!("puzzle-file.too-many-elements", file = &input.name))
            .with_hint(message!("common.check-or-split")));
    }
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut parser =
        Parser { reader, start, lines: LineCounter::new(&input.text), keys: KeyCache::default() };
    parser.element(&BytesStart::new(""), 1, 0).map_err(|cause| {
        let error = Error::request(message!("structured.damaged-xml", cause));
        error.with_hint(message!("structured.save-again")).at(input.place(parser.line()))
    })
}

struct Parser<'a> {
    reader: quick_xml::Reader<&'a [u8]>,
    /// The offset in the file at which the XML starts.
    start: usize,
    lines: LineCounter<'a>,
    keys: KeyCache,
}

impl Parser<'_> {
    fn line(&mut self) -> usize {
        self.lines.line_at(self.start + self.reader.buffer_position() as usize)
    }

    /// Parses the element that this tag has opened. The document itself has depth 0.
    fn element(&mut self, tag: &BytesStart, line: usize, depth: usize) -> Reading<Node<'static>> {
        let (mut fields, mut text) = (Vec::new(), String::new());
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(Message::verbatim)?;
            let name = String::from(attribute.key.local_name().as_ref());
            fields.push(self.keys.field(name.into(), scalar(line, unescape(&attribute.value))));
        }
        loop {
            let child_line = self.line();
            match self.reader.read_event().map_err(Message::verbatim)? {
                Event::Start(_) if depth == MAX_DEPTH => return Err(message!("structured.too-complex")),
                Event::Start(child) => {
                    let node = self.element(&child, child_line, depth + 1)?;
                    let name = String::from(child.local_name().as_ref());
                    add_child(&mut fields, self.keys.field(name.into(), node));
                }
                Event::Text(part) => text += &part,
                Event::CData(part) => text += &part,
                Event::GeneralRef(name) => text += &unescape(&format!("&{};", &*name)),
                Event::Eof if depth > 0 => return Err(message!("structured.unclosed")),
                Event::End(_) | Event::Eof => break,
                _ => {}
            }
        }
        if fields.is_empty() {
            return Ok(scalar(line, text));
        } else if !text.trim().is_empty() {
            fields.insert(0, self.keys.field("value".into(), scalar(line, text)));
        }
        Ok(Node { line, value: Value::Object(fields) })
    }
}

fn add_child(fields: &mut Vec<Field<'static>>, mut child: Field<'static>) {
    // An element such as `<antiknight/>` says yes by being there.
    if matches!(child.key, Key::Flag(_) | Key::Unsupported) && child.node.text() == Some("") {
        child.node.value = Value::Scalar("true".into());
    }
    if let Some(Field { node: earlier, .. }) = fields.pop_if(|last| last.name == child.name) {
        let line = earlier.line;
        let mut items = if let Value::List(items) = earlier.value { items } else { vec![earlier] };
        items.push(child.node);
        child.node = Node { line, value: Value::List(items) };
    }
    fields.push(child);
}

fn scalar(line: usize, text: String) -> Node<'static> {
    Node { line, value: Value::Scalar(text.into()) }
}

/// An entity that the document itself defines is left as it is written, since entities can make a small file huge.
fn unescape(text: &str) -> String {
    quick_xml::escape::unescape(text).map_or_else(|_| text.into(), String::from)
}
