//! Checks an SVG before it is rendered. The renderer would silently leave some things out, and would spend
//! unbounded time or memory on others.

use std::collections::{HashMap, HashSet};

use quick_xml::events::Event;
use roxmltree::{Document, Node, NodeId, ParsingOptions};

use super::limits::decoder_error;
use super::svg_values::unreadable_value;
use crate::base::{Error, Result, message, quoted};

const MAX_DEPTH: usize = 48;
const MAX_ELEMENTS: usize = 100_000;
/// The size limit for the text once every entity and every reference to another element is expanded.
const MAX_EXPANDED_BYTES: usize = 24 << 20;
/// The memory that an element takes apart from its attributes, counted as bytes of text.
const ELEMENT_BYTES: usize = 120;

pub(super) fn parse<'a>(name: &str, text: &'a str) -> Result<Document<'a>> {
    if !is_shallow(text) || !has_simple_entities(text) {
        return Err(too_complex(name));
    }
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|cause| decoder_error(name, cause))?;
    let mentioned: HashSet<&str> = text.split('#').skip(1).map(id_at).collect();
    for element in document.descendants().filter(Node::is_element) {
        let unreadable = || {
            let value = unreadable_value(element).filter(|_| is_svg(element))?;
            let error = Error::request(message!("svg.unreadable-value", value = quoted(&value)));
            Some(error.with_hint(message!("svg.write-plain-values")))
        };
        if let Some(error) = undrawable_element(element, &mentioned).or_else(unreadable) {
            let line = document.text_pos_at(element.range().start).row;
            return Err(error.at(message!("place.line", file = name, line)));
        }
    }
    let by_id = document.descendants().filter_map(|it| Some((it.attribute("id")?, it))).collect();
    let mut expanded = ExpandedSizes { by_id, sizes: HashMap::new() };
    expanded.size_of(document.root_element(), 0).ok_or_else(|| too_complex(name))?;
    Ok(document)
}

pub(super) fn too_complex(name: &str) -> Error {
    Error::request(message!("svg.too-complex", name)).with_hint(message!("svg.export-as-png"))
}

/// Returns whether the nesting and the number of elements are within their limits. It builds no tree, since
/// that could overflow the stack.
fn is_shallow(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut depth, mut elements) = (0, 0);
    while depth <= MAX_DEPTH && elements <= MAX_ELEMENTS {
        match reader.read_event() {
            Ok(Event::Start(_)) => (depth, elements) = (depth + 1, elements + 1),
            Ok(Event::Empty(_)) => elements += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) | Err(_) => return true,
            Ok(_) => {}
        }
    }
    false
}

/// Returns whether all entities are plain text of bounded size, with no markup and no other entity. Entities
/// must be allowed, since Illustrator uses them for its namespaces and styles.
fn has_simple_entities(text: &str) -> bool {
    let uses = text.matches('&').count();
    text.split("<!ENTITY").skip(1).all(|rest| {
        let Some(start) = rest.find(['"', '\'']) else { return true };
        let value = rest[start + 1..].split(&rest[start..=start]).next().unwrap_or_default();
        !value.contains(['&', '<']) && value.len().saturating_mul(uses) <= MAX_EXPANDED_BYTES
    })
}

/// Returns whether an element is in SVG's namespace. Editors keep their own state in other namespaces, whose
/// elements draw nothing.
fn is_svg(element: Node) -> bool {
    element.tag_name().namespace().is_none_or(|namespace| namespace == "http://www.w3.org/2000/svg")
}

fn id_at(text: &str) -> &str {
    text.split([')', '"', '\'', '&']).next().unwrap_or_default().trim()
}

/// Returns the error for an element that cannot be drawn. `mentioned` has the ids that the file refers to.
fn undrawable_element(element: Node, mentioned: &HashSet<&str>) -> Option<Error> {
    let has_words =
        || element.descendants().any(|it| it.is_text() && it.text().is_some_and(|it| !it.trim().is_empty()));
    let is_used = element.attribute("id").is_some_and(|id| mentioned.contains(id));
    let is_elsewhere = |it: roxmltree::Attribute| it.name() == "href" && !it.value().trim().starts_with('#');
    let reason = match element.tag_name().name() {
        "text" | "flowRoot" if has_words() => {
            return Some(Error::request(message!("svg.text")).with_hint(message!("svg.convert-text")));
        }
        "image" => message!("svg.image"),
        "use" if element.attributes().any(is_elsewhere) => message!("svg.other-file"),
        "foreignObject" if !element.has_attribute("requiredExtensions") => message!("svg.web-page"),
        "filter" if is_used => message!("svg.filter"),
        "pattern" if is_used => message!("svg.pattern"),
        "marker" if is_used => message!("svg.marker"),
        _ => return None,
    };
    Some(Error::request(reason).with_hint(message!("svg.export-as-png")))
}

struct ExpandedSizes<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    sizes: HashMap<NodeId, usize>,
}

impl<'a> ExpandedSizes<'a> {
    /// Returns an element's expanded size, or `None` if it is past the limit or refers to itself.
    fn size_of(&mut self, element: Node<'a, 'a>, depth: usize) -> Option<usize> {
        if let Some(&size) = self.sizes.get(&element.id()) {
            return Some(size);
        } else if depth > MAX_DEPTH {
            return None;
        }
        let mut size = ELEMENT_BYTES;
        let mut parts: Vec<Node> = element.children().filter(Node::is_element).collect();
        for attribute in element.attributes() {
            let value = attribute.value();
            size += value.len();
            if attribute.name() == "href" || value.contains("url(") {
                parts.extend(value.split('#').skip(1).filter_map(|rest| self.by_id.get(id_at(rest))));
            }
        }
        for part in parts {
            size = Some(size + self.size_of(part, depth + 1)?).filter(|&size| size <= MAX_EXPANDED_BYTES)?;
        }
        self.sizes.insert(element.id(), size);
        Some(size)
    }
}
