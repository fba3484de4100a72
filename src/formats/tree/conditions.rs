//! The rules that an object names for the puzzles in it.

use std::collections::HashMap;

use serde::de::DeserializeOwned;

use super::candidate::{Candidate, NamedRules};
use super::node::{Node, Value};
use super::roles::{Role, are_all_among, has_word, name_a_rule, words_of};
use crate::base::quoted;
use crate::sudoku::{Variant, Variants};

/// Words that name or spell out the classic rules, and no other.
const CLASSIC_WORDS: &str = "classic classical standard normal regular plain vanilla traditional basic default \
    usual none sudoku sudokus puzzle puzzles is has rule rules apply applies fill place put the a grid with in \
    into to from so that such each every all empty cell cells row rows column columns box boxes and or digit \
    digits number numbers contain contains must appear appears exactly once of";
const OTHER_NAMES: [(Variant, &str); 8] = [
    (Variant::Diagonal, "diagonal diagonals x sudokux xsudoku"),
    (Variant::Windoku, "windoku hyper hypersudoku"),
    (Variant::Jigsaw, "jigsaw irregular squiggly"),
    (Variant::Killer, "killer"),
    (Variant::Samurai, "samurai gattai"),
    (Variant::AntiKnight, "anti knight antiknight"),
    (Variant::AntiKing, "anti king antiking"),
    (Variant::NonConsecutive, "non consecutive nonconsecutive"),
];

/// Names come again with every puzzle, and working out a role is slow.
#[derive(Default)]
pub(in crate::formats) struct KnownRoles(HashMap<String, Role>);

impl KnownRoles {
    pub fn of(&mut self, name: &str) -> Role {
        const MOST_KEPT: usize = 4096;
        if let Some(&role) = self.0.get(name) {
            return role;
        }
        let role = Role::of(name);
        if self.0.len() < MOST_KEPT {
            self.0.insert(name.into(), role);
        }
        role
    }
}

#[derive(Default)]
pub(super) struct Conditions {
    rules: NamedRules,
    /// The variants that have a key to themselves. They hold whatever else a puzzle below names.
    flagged: Variants,
    /// The first reason why the puzzles cannot be taken.
    fault: Option<String>,
    /// f-puzzles has a flag for each diagonal, and we have only both.
    lone_diagonal: Option<String>,
    /// Flags and lists of numbers under names that say nothing.
    pub doubtful_keys: Vec<String>,
}

/// The variant of ours that the name stands for, if it says nothing more.
fn variant_named(name: &str) -> Option<Variants> {
    if let Ok(variant) = Variants::named(name) {
        return Some(variant);
    }
    // The x of 9x9 is no variant.
    let is_size =
        |word: &&str| word.starts_with(|mark: char| mark.is_ascii_digit()) && word.contains(['x', 'X']);
    let mut words: Vec<String> =
        name.split([' ', '_', '-']).filter(|word| !is_size(word)).flat_map(words_of).collect();
    words.retain(|word| !has_word(std::slice::from_ref(word), CLASSIC_WORDS));
    match words.is_empty() {
        true => name.contains(char::is_alphabetic).then_some(Variants::CLASSIC),
        false => {
            // "Anti" or "king" alone names no rule for sure.
            let is_whole =
                |it: Variant| !it.name().contains('-') || it.name().replace('-', "") == words.concat();
            let mut named = OTHER_NAMES.into_iter().filter(|(_, names)| are_all_among(&words, names));
            named.find(|&(it, _)| is_whole(it)).map(|(it, _)| it.into())
        }
    }
}

pub(in crate::formats) fn is_beyond_classic(name: &str) -> bool {
    variant_named(name).map_or_else(|| name_a_rule(&words_of(name)), |variant| variant != Variants::CLASSIC)
}

/// As in `R1C2 R1C3`, and unlike a move such as `r1c2=5`.
pub(in crate::formats) fn names_cells(text: &str) -> bool {
    let is_a_cell = |name: &[u8]| matches!(name, [b'R' | b'r', b'0'..=b'9', b'C' | b'c', b'0'..=b'9']);
    let mut words = text.split(|mark: char| !mark.is_alphanumeric()).filter(|it| !it.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| word.as_bytes().chunks(4).all(is_a_cell))
}

/// Whether it lists cells: by name, as groups of numbers in a list, or under a key that says so.
fn lists_cells(node: &Node) -> bool {
    let is_number = |node: &Node| node.text().is_some_and(|text| text.parse::<u8>().is_ok());
    let is_place = |key: &str| ["cell", "cells", "row", "col", "path"].contains(&key);
    match &node.value {
        Value::Text(text) => names_cells(text) || text.starts_with("[[") || text.starts_with("[{"),
        Value::List(items) => items.iter().any(|item| {
            lists_cells(item)
                || item.items().is_some_and(|it| it.iter().any(is_number))
                || item.fields().is_some_and(|it| it.len() > 1 && it.iter().all(|(_, node)| is_number(node)))
        }),
        Value::Fields(fields) => fields.iter().any(|(key, node)| is_place(key) && !node.says_nothing()),
        Value::Unopened { .. } | Value::Excess => false,
    }
}

fn joined(known: Option<Variants>, more: Variants) -> Variants {
    known.unwrap_or_default().iter().chain(more.iter()).collect()
}

/// Our own marks each have a kind, and a player's pencil marks do not. In CSV they are JSON within a text.
pub(super) fn lists_marks(key: &str, node: &Node) -> bool {
    key.eq_ignore_ascii_case("marks")
        && node.to_json().as_array().is_some_and(|marks| marks.iter().any(|mark| mark.get("kind").is_some()))
}

impl Conditions {
    /// Takes in a field that holds no puzzle.
    pub fn gather(&mut self, key: &str, role: Role, node: &Node, roles: &mut KnownRoles) {
        let is_no_rule = matches!(role, Role::Solution | Role::Progress | Role::Play);
        if node.text().is_some() && (role == Role::Metadata || is_no_rule) || node.says_nothing() {
            return;
        }
        let node = &*node.opened();
        if lists_marks(key, node) {
            self.rules.marks = self.parsed(key, node.to_json());
            return;
        }
        let is_flag = node.truth() == Some(true);
        match (role, &node.value) {
            (Role::Regions, _) => {
                let flat = node.flattened().map(|cells| cells.map(Node::to_json).collect());
                self.rules.regions = self.parsed(key, flat.unwrap_or_else(|| node.to_json()));
            }
            (Role::Cages, _) => self.rules.cages = self.parsed(key, node.to_json()),
            (Role::Rule, _) if is_flag && matches!(key, "diagonal+" | "diagonal-") => {
                self.lone_diagonal = self.lone_diagonal.take().xor(Some(key.into()));
                self.name_variant(key);
            }
            (Role::Rule | Role::Mark, _) if is_flag && (role == Role::Rule || node.text() != Some("1")) => {
                self.name_variant(key);
                self.flagged = joined(variant_named(key), self.flagged);
            }
            (Role::Rule, _) | (Role::Mark, Value::List(_) | Value::Fields(_)) => self.lack(key),
            (Role::Variant, Value::Text(_)) if is_flag => self.lack(key),
            (Role::Variant, Value::Text(name)) => self.name_variant(name),
            (Role::Category, Value::Text(name)) if is_beyond_classic(name) => self.name_variant(name),
            (Role::Variant, Value::Fields(fields)) => {
                for (inner, node) in fields {
                    match roles.of(inner) {
                        role @ (Role::Regions | Role::Cages) => self.gather(inner, role, node, roles),
                        Role::Variant | Role::Category => self.gather(key, role, node, roles),
                        _ if matches!(&**inner, "" | "name") => self.gather(key, role, node, roles),
                        _ => self.gather(inner, Role::Rule, node, roles),
                    }
                }
            }
            (Role::Unknown | Role::Mark, _) if lists_cells(node) && !has_named_rule(node, roles) => {
                self.lack(key)
            }
            (Role::Unknown, Value::Text(text)) if is_flag && text != "1" => {
                self.doubtful_keys.push(key.into())
            }
            (_, Value::List(items)) if !is_no_rule => {
                if role == Role::Unknown
                    && items.iter().all(|it| it.text().is_some_and(|it| it.parse::<u8>().is_ok()))
                {
                    self.doubtful_keys.push(key.into());
                }
                items.iter().for_each(|item| self.gather(key, role, item, roles));
            }
            (_, Value::Fields(fields)) => {
                for (inner, node) in fields {
                    let own = roles.of(inner);
                    // Within what is harmless, only a name that is known to be a rule's counts.
                    if own.bears_on_a_puzzle()
                        || role != Role::Metadata && !is_no_rule
                        || own == Role::Category && !is_no_rule
                    {
                        self.gather(inner, own, node, roles);
                    }
                }
            }
            _ => {}
        }
    }

    pub fn name_variant(&mut self, name: &str) {
        let Some(named) = variant_named(name) else { return self.lack(name) };
        self.rules.variant = Some(joined(self.rules.variant, named));
    }

    pub fn lack(&mut self, name: &str) {
        self.fault.get_or_insert_with(|| {
            format!(
                "{} is not a variant or rule that can be read, and the puzzle may depend on it",
                quoted(name)
            )
        });
    }

    fn parsed<T: DeserializeOwned + Default>(&mut self, key: &str, json: serde_json::Value) -> T {
        serde_json::from_value(json).unwrap_or_else(|cause| {
            let cause =
                cause.to_string().replace("usize", "a whole number").replace("u8", "a small whole number");
            self.fault.get_or_insert(format!("the {key} cannot be read: {cause}"));
            T::default()
        })
    }

    /// What a puzzle names for itself comes first.
    pub fn apply<'a>(mut self, candidates: impl Iterator<Item = &'a mut Candidate>) {
        if let Some(key) = self.lone_diagonal.take() {
            self.lack(&key);
        }
        for candidate in candidates {
            if let Some(fault) = &self.fault {
                candidate.refuse(fault);
            }
            let own = &mut candidate.rules;
            own.variant = own.variant.map(|own| joined(Some(own), self.flagged)).or(self.rules.variant);
            if own.regions.is_empty() {
                own.regions.clone_from(&self.rules.regions);
            }
            if own.cages.is_empty() {
                own.cages.clone_from(&self.rules.cages);
            }
            if own.marks.is_empty() {
                own.marks.clone_from(&self.rules.marks);
            }
        }
    }
}

/// Whether a field of its own will give a better name to refuse it by.
fn has_named_rule(node: &Node, roles: &mut KnownRoles) -> bool {
    node.fields().is_some_and(|fields| {
        fields.iter().any(|(key, node)| roles.of(key) == Role::Rule && !node.says_nothing())
    })
}
