//! Reads what the keys of an object say about the rules of the puzzles beside and below them.

use serde::de::DeserializeOwned;

use super::grids::{grid_of_list, mask_of};
use super::node::{Field, Node, Value};
use crate::base::{message, quoted};
use crate::formats::puzzle_files::conditions::{Conditions, unsupported};
use crate::formats::puzzle_files::keys::{Key, is_among, variant_named, variants_named};
use crate::formats::puzzle_files::puzzle_json::without_position;
use crate::formats::puzzle_files::symbols::{Symbol, has_clash};
use crate::formats::puzzle_files::{links, text};
use crate::puzzle::sudoku::Variant;

/// An object with one of these keys lists the cells of some rule.
const CELL_LIST_NAMES: &str = "cell cells line lines path from to";

/// Adds what the fields say to the conditions.
pub(super) fn apply(fields: &[Field], conditions: &mut Conditions) {
    for Field { name, key, node } in fields {
        let words = || node.text().map(str::trim).filter(|text| !text.is_empty()).map(String::from);
        match key {
            Key::Title => conditions.about.title = conditions.about.title.take().or_else(words),
            Key::Author => conditions.about.author = conditions.about.author.take().or_else(words),
            _ if !node.is_set() => {}
            Key::Rules if name == "ruleset" && node.text().is_some_and(|it| variants_named(it).is_err()) => {
                conditions.about.ruleset = node.text().map(String::from);
            }
            Key::Options => apply(node.fields(), conditions),
            Key::Variant | Key::Rules => apply_names(node, *key, conditions),
            Key::Category => {
                node.leaves().into_iter().filter_map(Node::text).for_each(|it| apply_name(it, conditions))
            }
            Key::Regions => match regions_of(node) {
                Some(regions) => conditions.regions = regions,
                None => conditions.refuse(message!("structured.bad-regions")),
            },
            Key::Cages => conditions.cages = parse(name, node, conditions),
            Key::Marks => conditions.marks = parse(name, node, conditions),
            Key::Flag(variant) if node.flag().is_some() => conditions.name((*variant).into()),
            // A rule's name may also head a list of puzzles. It then holds for those alone.
            Key::Flag(_) if !holds_grid(node) => {
                conditions.refuse(message!("structured.bad-form", name = quoted(name)));
            }
            Key::Unsupported if !holds_grid(node) => conditions.refuse(unsupported(name)),
            Key::Other if lists_cells(node) && !holds_grid(node) => conditions.refuse(unsupported(name)),
            _ => {}
        }
    }
}

/// Applies a word that may be the name of a rule, or anything else.
pub(super) fn apply_name(name: &str, conditions: &mut Conditions) {
    match variant_named(name) {
        Some(Variant::Classic) => {}
        // A word such as "flower" or "frame" is no flag, and more likely a theme than a rule.
        Some(variant) if variant != Variant::Diagonal && Key::of(name) != Key::Flag(variant) => {}
        Some(variant) => conditions.name(variant.into()),
        None if Key::of(name) == Key::Unsupported => conditions.refuse(unsupported(name)),
        None => {}
    }
}

/// Applies a name, a list of names, or an object with a key for each rule.
fn apply_names(node: &Node, key: Key, conditions: &mut Conditions) {
    if let Some(text) = node.text() {
        match variants_named(text) {
            Ok(variants) => conditions.name(variants),
            Err(_) if key == Key::Rules && text.trim().contains(' ') && !Key::of(text).is_rule() => {
                conditions.about.ruleset = Some(text.into())
            }
            Err(name) => conditions.refuse(unsupported(name)),
        }
    }
    node.items().iter().for_each(|item| apply_names(item, key, conditions));
    apply(node.fields(), conditions);
    let is_unknown = |it: &&Field| it.key == Key::Other && it.node.is_set() && !holds_grid(&it.node);
    if let Some(unknown) = node.fields().iter().find(is_unknown) {
        conditions.refuse(unsupported(&unknown.name));
    }
}

/// Reads a number for each cell, or a string with a character for each.
fn regions_of(node: &Node) -> Option<Vec<u8>> {
    let number = |symbol: Symbol| match symbol {
        Symbol::Number(number) | Symbol::Letter(number) => Some(number),
        Symbol::Blank(_) => None,
    };
    let mut regions = Vec::new();
    for leaf in node.leaves() {
        for word in leaf.text()?.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()) {
            let symbols =
                Symbol::parse(word).map(|only| vec![only]).or_else(|| Symbol::parse_packed(word))?;
            regions.extend(symbols.into_iter().map(number).collect::<Option<Vec<_>>>()?);
        }
    }
    Some(regions)
}

fn parse<T: DeserializeOwned>(name: &str, node: &Node, conditions: &mut Conditions) -> Vec<T> {
    serde_json::from_value(node.to_json()).unwrap_or_else(|cause| {
        let cause = without_position(&cause);
        conditions.refuse(message!("structured.bad-field", name = quoted(name), cause));
        Vec::new()
    })
}

/// Counts the names of cells, such as `R1C1`.
fn addresses(text: &str) -> usize {
    let is_address = |it: &&[u8]| matches!(it, [b'r' | b'R', b'0'..=b'9', b'c' | b'C', b'0'..=b'9']);
    text.as_bytes().windows(4).filter(is_address).count()
}

/// Whether the value holds a puzzle. A rule's list of cells must not pass for a damaged one.
pub(super) fn holds_grid(node: &Node) -> bool {
    node.any(&|node| match &node.value {
        Value::Scalar(text) => text::has_puzzle(text) && (addresses(text) < 2 || links::holds_puzzle(text)),
        Value::List(items) => grid_of_list(items).is_some_and(|grid| grid.is_ok_and(|it| !has_clash(&it))),
        Value::LongList(_) => true,
        Value::Object(fields) => fields.iter().any(|field| field.key == Key::Puzzle),
    })
}

/// Returns whether the value picks out cells: by names such as `R1C1`, by lists of numbers, or by a flag for each.
fn lists_cells(node: &Node) -> bool {
    if let Some(text) = node.text() {
        return addresses(text) >= 2;
    }
    let is_part = |node: &Node| {
        node.text().is_some_and(|text| text.len() <= 6 && addresses(text) == 1)
            || node.fields().iter().any(|field| {
                is_among(&field.name, CELL_LIST_NAMES) && field.node.leaves().iter().all(|it| is_number(it))
            })
    };
    mask_of(node).is_some()
        || node.items().iter().any(is_list_of_numbers)
        || node.children().any(|child| is_part(child) || child.children().flat_map(Node::leaves).any(is_part))
}

/// Returns whether the value could be the number of a cell.
fn is_number(node: &Node) -> bool {
    node.text().is_some_and(|text| text.parse::<u8>().is_ok())
}

fn is_list_of_numbers(node: &Node) -> bool {
    !node.items().is_empty() && node.items().iter().all(is_number)
}

/// Returns whether the field may be a rule, though it is more likely something else.
pub(super) fn is_doubtful(field: &Field) -> bool {
    field.key == Key::Other
        && (field.node.text() == Some("true") || is_list_of_numbers(&field.node) && !holds_grid(&field.node))
}
