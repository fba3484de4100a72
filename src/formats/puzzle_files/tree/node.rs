//! Defines the tree that JSON, XML and the rows of a table are read as.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::formats::input::Input;
use crate::formats::puzzle_files::keys::{Key, is_among};

/// How deeply values may nest.
pub(super) const MAX_DEPTH: usize = 32;
/// The most nodes that are held at once.
pub(super) const MAX_NODES: usize = 3_000_000;

pub(crate) struct Node<'a> {
    pub line: usize,
    pub value: Value<'a>,
}

pub(crate) enum Value<'a> {
    /// A string, a number or a flag, as text. `null` is empty.
    Scalar(Cow<'a, str>),
    List(Vec<Node<'a>>),
    /// A list in JSON that is far too long to be a grid. Its items are parsed one at a time.
    LongList(Box<Values<'a>>),
    Object(Vec<Field<'a>>),
}

/// The values that follow each other in a file of JSON, or between the brackets of a list or an object. The names in an
/// object count as values.
#[derive(Clone, Copy)]
pub(crate) struct Values<'a> {
    pub input: &'a Input,
    pub rest: &'a str,
    /// The line on which `rest` begins.
    pub line: usize,
    pub depth: usize,
}

pub(crate) struct Field<'a> {
    pub name: Cow<'a, str>,
    pub key: Key,
    pub node: Node<'a>,
}

impl<'a> Node<'a> {
    pub fn text(&self) -> Option<&str> {
        if let Value::Scalar(text) = &self.value { Some(text) } else { None }
    }

    /// Returns a list's items. Any other value has none.
    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// Returns an object's fields. Any other value has none.
    pub fn fields(&self) -> &[Field<'a>] {
        if let Value::Object(fields) = &self.value { fields } else { &[] }
    }

    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.items().iter().chain(self.fields().iter().map(|field| &field.node))
    }

    /// Returns the items of a list, and of the lists within it.
    pub fn leaves(&self) -> Vec<&Self> {
        if let Value::List(items) = &self.value {
            items.iter().flat_map(Self::leaves).collect()
        } else {
            vec![self]
        }
    }

    /// Returns whether the test holds for this node, or for any below it.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().any(|child| child.any(test))
    }

    pub fn flag(&self) -> Option<bool> {
        let text = self.text().map(str::trim).filter(|text| text.len() <= 5)?.to_ascii_lowercase();
        let is_true = is_among(&text, "true yes y on 1");
        (is_true || text.is_empty() || is_among(&text, "false no n off 0 none null [] {}")).then_some(is_true)
    }

    /// Returns whether it is neither false nor empty.
    pub fn is_set(&self) -> bool {
        match &self.value {
            Value::Scalar(_) => self.flag() != Some(false),
            Value::LongList(_) => true,
            _ => self.children().next().is_some(),
        }
    }

    /// Converts it for serde. Text that is itself JSON, as in a column of CSV, is parsed.
    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Scalar(text) if text.is_empty() => serde_json::Value::Null,
            Value::Scalar(text) => {
                let parsed = serde_json::from_str::<serde_json::Value>(text).ok();
                parsed.filter(|it| !it.is_f64() && !it.is_string()).unwrap_or_else(|| text.as_ref().into())
            }
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::LongList(_) => "a list that is too long".into(),
            Value::Object(fields) => {
                fields.iter().map(|field| (&*field.name, field.node.to_json())).collect()
            }
        }
    }
}

/// Remembers what names mean, since a large file uses the same few again and again.
#[derive(Default)]
pub(crate) struct KeyCache(HashMap<String, Key>);

impl KeyCache {
    pub fn field<'a>(&mut self, name: Cow<'a, str>, node: Node<'a>) -> Field<'a> {
        const MAX_NAMES: usize = 1000;
        let key = self.0.get(&*name).copied().unwrap_or_else(|| Key::of(&name));
        if self.0.len() < MAX_NAMES && !self.0.contains_key(&*name) {
            self.0.insert(name.to_string(), key);
        }
        Field { name, key, node }
    }
}
