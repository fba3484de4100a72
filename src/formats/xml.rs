//! XML: OpenSudoku's, and any other with puzzles in its attributes or its text.

use roxmltree::{Document, ParsingOptions};

use super::collection::Findings;
use super::tags::{Piece, pieces};
use super::tree::{DEEPEST, KnownRoles, Node, Role, Search, Value};
use crate::base::{Error, Result};
use crate::input::{Input, LineCounter};
use crate::sudoku::Variants;

/// With the white space between them, so many games fit in memory.
const MOST_NODES: u32 = 4_000_000;

pub(super) fn read(input: &Input, start: usize, variant: Variants, findings: &mut Findings) -> Result<()> {
    let (text, mut lines) = (&input.text[start..], LineCounter::new(&input.text));
    let damaged = |cause: &dyn std::fmt::Display, line: usize| {
        Error::request(format!("the XML is damaged: {cause}"))
            .with_hint("mend it, or export the file again")
            .at(input.place(line))
    };
    if let Err(offset) = open_elements(text) {
        return Err(damaged(&"its elements nest too deeply", lines.line_at(start + offset)));
    }
    // Entities could make a small file huge. A bare doctype is harmless.
    let allow_dtd = !text.contains("<!ENTITY");
    let options = ParsingOptions { allow_dtd, nodes_limit: MOST_NODES, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|cause| match cause {
        roxmltree::Error::NodesLimitReached => {
            Error::request(format!("{} has too many elements", input.name))
                .with_hint("split it into several files")
        }
        roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
            damaged(&cause, input.text.lines().count())
        }
        _ => damaged(&cause, lines.line_at(start) + cause.pos().row as usize - 1),
    })?;
    let mut search = Search::new(&input.text, variant);
    search.read(&node_of(document.root(), start, &mut KnownRoles::default()), findings);
    search.finish(findings);
    Ok(())
}

/// Attributes and children become fields, and children of one name in a row become a list.
fn node_of<'a>(element: roxmltree::Node<'a, '_>, start: usize, roles: &mut KnownRoles) -> Node<'a> {
    let at = start + element.range().start;
    let text: String = element.children().filter(|it| it.is_text()).filter_map(|it| it.text()).collect();
    let children: Vec<_> = element.children().filter(|child| child.is_element()).collect();
    let attributes = element.attributes().map(|it| (it.name().into(), Node::of_text(at, it.value())));
    let mut fields: Vec<_> = attributes.collect();
    if fields.is_empty() && children.is_empty() {
        // An element such as <antiknight/> says yes by being there.
        let is_a_flag = text.is_empty() && roles.of(element.tag_name().name()) == Role::Rule;
        return Node::of_text(at, if is_a_flag { "true".into() } else { text });
    }
    if !text.trim().is_empty() {
        fields.push(("".into(), Node::of_text(at, text)));
    }
    for run in children.chunk_by(|a, b| a.tag_name() == b.tag_name()) {
        let name = run[0].tag_name().name();
        let mut items: Vec<Node> = run.iter().map(|&child| node_of(child, start, roles)).collect();
        let node = match items.len() {
            1 => items.remove(0),
            _ => Node { at: items[0].at, value: Value::List(items) },
        };
        fields.push((name.into(), node));
    }
    Node { at, value: Value::Fields(fields) }
}

/// The names of the elements that are open at the end, or the place where they nest too deeply.
fn open_elements(text: &str) -> std::result::Result<Vec<&str>, usize> {
    let mut open = Vec::new();
    for (at, piece) in pieces(text, false) {
        match piece {
            Piece::Open(_) if open.len() == DEEPEST => return Err(at),
            Piece::Open(tag) if !tag.is_self_closing() => open.push(tag.name),
            Piece::Close(_) => drop(open.pop()),
            _ => {}
        }
    }
    Ok(open)
}

/// The start of a document, ended so that it can be read by itself.
pub(super) fn completed(text: &str) -> String {
    let whole = &text[..pieces(text, false).last().map_or(0, |(at, _)| at)];
    let open = open_elements(whole).unwrap_or_default();
    open.iter().rev().fold(whole.into(), |text, name| format!("{text}</{name}>"))
}
