//! What an SVG may hold. The renderer would leave some things out without a word, and spend without bound on others.

use std::collections::{HashMap, HashSet};

use quick_xml::events::Event;
use roxmltree::{Document, Node, NodeId, ParsingOptions};

use super::limits::damaged;
use super::svg_values::unreadable_value;
use crate::base::{Error, Result, quoted};

const DEEPEST: usize = 48;
const MOST_ELEMENTS: usize = 100_000;
/// Of its text, once every entity and every reference to another element is written out.
const MOST_BYTES_UNFOLDED: usize = 24 << 20;
/// What an element costs in memory beside its attributes, as bytes of text.
const ELEMENT_BYTES: usize = 120;
const EXPORT_AS_PNG: &str = "export it as PNG, at 300 pixels for each printed inch";

pub(super) fn parse<'a>(name: &str, text: &'a str) -> Result<Document<'a>> {
    if !is_shallow(text) || !has_tame_entities(text) {
        return Err(too_intricate(name));
    }
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|cause| damaged(name, cause))?;
    let mentioned: HashSet<&str> = text.split('#').skip(1).map(id_at).collect();
    for element in document.descendants().filter(Node::is_element) {
        let unreadable = || {
            let value = unreadable_value(element).filter(|_| is_svg(element))?;
            Some((quoted(&value), "write colours as #rrggbb and lengths in px or mm, or export it as PNG"))
        };
        let flaw = flaw(element, &mentioned).map(|(what, way_out)| (what.to_string(), way_out));
        if let Some((what, way_out)) = flaw.or_else(unreadable) {
            let line = document.text_pos_at(element.range().start).row;
            return Err(Error::request(format!("the picture holds {what}, which cannot be drawn"))
                .with_hint(way_out)
                .at(format!("{name}, line {line}")));
        }
    }
    let by_id = document.descendants().filter_map(|it| Some((it.attribute("id")?, it))).collect();
    let mut unfolding = Unfolding { by_id, sizes: HashMap::new() };
    unfolding.size_of(document.root_element(), 0).ok_or_else(|| too_intricate(name))?;
    Ok(document)
}

pub(super) fn too_intricate(name: &str) -> Error {
    Error::request(format!("the picture {name} is too intricate to draw")).with_hint(EXPORT_AS_PNG)
}

/// Checked without building a tree, which would go as deep on the stack.
fn is_shallow(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut depth, mut elements) = (0, 0);
    while depth <= DEEPEST && elements <= MOST_ELEMENTS {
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

/// Illustrator names its namespaces and styles so. They hold no markup, and no other entity.
fn has_tame_entities(text: &str) -> bool {
    let uses = text.matches('&').count();
    text.split("<!ENTITY").skip(1).all(|rest| {
        let Some(start) = rest.find(['"', '\'']) else { return true };
        let value = rest[start + 1..].split(&rest[start..=start]).next().unwrap_or_default();
        !value.contains(['&', '<']) && value.len().saturating_mul(uses) <= MOST_BYTES_UNFOLDED
    })
}

/// An editor keeps its own state in elements of other namespaces, which draw nothing.
fn is_svg(element: Node) -> bool {
    element.tag_name().namespace().is_none_or(|namespace| namespace == "http://www.w3.org/2000/svg")
}

fn id_at(text: &str) -> &str {
    text.split([')', '"', '\'', '&']).next().unwrap_or_default().trim()
}

/// What the element is, if it cannot be drawn, and the way out.
fn flaw(element: Node, mentioned: &HashSet<&str>) -> Option<(&'static str, &'static str)> {
    let has_words =
        || element.descendants().any(|it| it.is_text() && it.text().is_some_and(|it| !it.trim().is_empty()));
    let is_used = element.attribute("id").is_some_and(|id| mentioned.contains(id));
    let is_elsewhere = |it: roxmltree::Attribute| it.name() == "href" && !it.value().trim().starts_with('#');
    let what = match element.tag_name().name() {
        "text" | "flowRoot" if has_words() => {
            return Some(("text", "convert its text to outlines or paths, or export it as PNG"));
        }
        "image" => "another picture",
        "use" if element.attributes().any(is_elsewhere) => "part of another file",
        "foreignObject" if !element.has_attribute("requiredExtensions") => "part of a web page",
        "filter" if is_used => "an effect such as a shadow or a blur",
        "pattern" if is_used => "a pattern fill",
        "marker" if is_used => "arrowheads or other markers",
        _ => return None,
    };
    Some((what, EXPORT_AS_PNG))
}

struct Unfolding<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    sizes: HashMap<NodeId, usize>,
}

impl<'a> Unfolding<'a> {
    /// `None` if it is past the limit, or refers to itself.
    fn size_of(&mut self, element: Node<'a, 'a>, depth: usize) -> Option<usize> {
        if let Some(&size) = self.sizes.get(&element.id()) {
            return Some(size);
        } else if depth > DEEPEST {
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
            size = Some(size + self.size_of(part, depth + 1)?).filter(|&size| size <= MOST_BYTES_UNFOLDED)?;
        }
        self.sizes.insert(element.id(), size);
        Some(size)
    }
}
