//! Parses XML. Attributes and child elements become fields, and children of one name in a row become a list.

use quick_xml::events::{BytesStart, Event};

use super::node::{Field, KeyCache, MAX_DEPTH, MAX_NODES, Node, Value};
use crate::base::{Error, Message, Result, message};
use crate::formats::input::{Input, LineCounter};
use crate::formats::puzzle_files::Reading;
use crate::formats::puzzle_files::keys::Key;

/// Returns whether the text, which starts with `<`, is markup. A title such as `<Monday>` is closed nowhere.
pub(in crate::formats::puzzle_files) fn is_xml(text: &str) -> bool {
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
    let mut lines = LineCounter::new(&input.text);
    let mut tree = Tree { open: vec![Element::default()], keys: KeyCache::default() };
    loop {
        let line = lines.line_at(start + reader.buffer_position() as usize);
        let event = reader.read_event().map_err(Message::verbatim);
        match event.and_then(|event| tree.take(event, line)) {
            Ok(Some(root)) => return Ok(root),
            Ok(None) => {}
            Err(cause) => {
                let error = Error::request(message!("structured.damaged-xml", cause));
                return Err(error.with_hint(message!("structured.export-again")).at(input.place(line)));
            }
        }
    }
}

struct Tree {
    /// The elements that are open, below one that stands for the document.
    open: Vec<Element>,
    keys: KeyCache,
}

#[derive(Default)]
struct Element {
    name: String,
    line: usize,
    attributes: Vec<Field<'static>>,
    children: Vec<Field<'static>>,
    text: String,
}

impl Tree {
    /// Returns the whole tree at the end of the document.
    fn take(&mut self, event: Event, line: usize) -> Reading<Option<Node<'static>>> {
        match event {
            Event::Start(tag) => self.open(&tag, line)?,
            Event::Empty(tag) => self.open(&tag, line).map(|()| self.close())?,
            Event::End(_) => self.close(),
            Event::Text(text) => self.write(&text),
            Event::CData(text) => self.write(&text),
            Event::GeneralRef(name) => self.write(&unescape(&format!("&{};", &*name))),
            Event::Eof if self.open.len() > 1 => return Err(message!("structured.unclosed")),
            Event::Eof => return Ok(self.open.pop().map(Element::into_node)),
            _ => {}
        }
        Ok(None)
    }

    fn open(&mut self, tag: &BytesStart, line: usize) -> Reading<()> {
        if self.open.len() > MAX_DEPTH {
            return Err(message!("structured.xml-too-deep"));
        }
        let mut element = Element { name: tag.local_name().as_ref().into(), line, ..Element::default() };
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(Message::verbatim)?;
            let name = String::from(attribute.key.local_name().as_ref());
            element.attributes.push(self.keys.field(name.into(), scalar(line, unescape(&attribute.value))));
        }
        self.open.push(element);
        Ok(())
    }

    fn write(&mut self, text: &str) {
        self.open.last_mut().into_iter().for_each(|element| element.text += text);
    }

    fn close(&mut self) {
        let Some(mut element) = self.open.pop() else { return };
        let mut field = self.keys.field(std::mem::take(&mut element.name).into(), element.into_node());
        // An element such as `<antiknight/>` says yes by being there.
        if matches!(field.key, Key::Flag(_) | Key::Unsupported) && field.node.text() == Some("") {
            field.node.value = Value::Scalar("true".into());
        }
        if let Some(parent) = self.open.last_mut() {
            parent.children.push(field);
        }
    }
}

impl Element {
    fn into_node(self) -> Node<'static> {
        let Self { line, attributes: mut fields, children, text, .. } = self;
        if fields.is_empty() && children.is_empty() {
            return scalar(line, text);
        } else if !text.trim().is_empty() {
            fields.push(Field { name: "value".into(), key: Key::Other, node: scalar(line, text) });
        }
        let mut children = children.into_iter().peekable();
        while let Some(mut field) = children.next() {
            if children.peek().is_some_and(|next| next.name == field.name) {
                let line = field.node.line;
                let rest =
                    std::iter::from_fn(|| children.next_if(|next| next.name == field.name).map(|it| it.node));
                field.node =
                    Node { line, value: Value::List(std::iter::once(field.node).chain(rest).collect()) };
            }
            fields.push(field);
        }
        Node { line, value: Value::Object(fields) }
    }
}

fn scalar(line: usize, text: String) -> Node<'static> {
    Node { line, value: Value::Scalar(text.into()) }
}

/// An entity that the document itself defines is left as it is written, since entities can make a small file huge.
fn unescape(text: &str) -> String {
    quick_xml::escape::unescape(text).map_or_else(|_| text.into(), String::from)
}
