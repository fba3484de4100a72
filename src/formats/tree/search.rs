//! Going through a tree of values for every puzzle in it.

use std::collections::{BTreeMap, BTreeSet};

use super::candidate::Candidate;
use super::cell_objects::marks_givens;
use super::conditions::{Conditions, KnownRoles, lists_marks};
use super::game::{Mask, Member, apply_mask, keep_puzzles, weigh_other_games};
use super::grids::{grid_of_nodes, mask_of};
use super::lists::{List, numbers_in};
use super::names::Names;
use super::node::{Field, Node, Value};
use super::roles::Role;
use super::setters;
use crate::base::quoted;
use crate::formats::collection::{Findings, MOST_FAULTS};
use crate::formats::links;
use crate::formats::symbols::{Reading, has_clash};
use crate::input::LineCounter;
use crate::sudoku::{Grid, Variants};

/// In bytes, as in the smallest grid.
pub(super) const SHORTEST_GRID: usize = 16;
const MOST_WARNINGS: usize = 20;

pub(in crate::formats) struct Search<'a> {
    variant: Variants,
    lines: LineCounter<'a>,
    roles: KnownRoles,
    names: Names,
    faults: usize,
    /// Each with the place where it first came.
    doubtful_keys: BTreeMap<String, usize>,
}

impl<'a> Search<'a> {
    /// For nodes whose places are in this text.
    pub fn new(text: &'a str, variant: Variants) -> Self {
        let (roles, names, doubtful_keys) = Default::default();
        Self { variant, lines: LineCounter::new(text), roles, names, faults: 0, doubtful_keys }
    }

    pub fn line_at(&mut self, at: usize) -> usize {
        self.lines.line_at(at)
    }

    /// Adds the node's puzzles and faults, and says whether it had any.
    pub fn read(&mut self, node: &Node, findings: &mut Findings) -> bool {
        let mut candidates = self.in_node(node, Role::Unknown);
        candidates.sort_by_key(|candidate| candidate.at);
        let has_any = !candidates.is_empty();
        for candidate in candidates {
            findings.add(self.lines.line_at(candidate.at), candidate.unsolved(self.variant));
        }
        has_any
    }

    pub fn finish(mut self, findings: &mut Findings) {
        self.add_damaged(findings);
        for (key, at) in self.doubtful_keys {
            let warning = format!("{} is not understood, and is taken to be no rule", quoted(&key));
            findings.warnings.push((self.lines.line_at(at), warning));
        }
    }

    fn add_damaged(&mut self, findings: &mut Findings) {
        let mut faults = Vec::from_iter(self.names.faults().take(MOST_FAULTS + 1));
        if faults.is_empty() {
            return;
        }
        faults.sort();
        let faulty = findings.found.iter().filter(|found| found.grid.is_err());
        let known: BTreeSet<usize> = faulty.map(|found| found.line).collect();
        for (at, fault) in faults {
            let line = self.lines.line_at(at);
            if !known.contains(&line) {
                findings.add(line, Err(fault));
            }
        }
        findings.found.sort_by_key(|found| found.line);
    }

    fn in_node(&mut self, node: &Node, role: Role) -> Vec<Candidate> {
        if self.faults > 2 * MOST_FAULTS {
            return Vec::new();
        }
        let node = &*node.opened();
        match &node.value {
            Value::Text(text) => self.in_text(node.at, text, role),
            Value::List(items) => match grid_of_nodes(items.iter()) {
                Some(grid) if role != Role::Solution && marks_givens(node) => {
                    self.weighed(node.at, Role::Givens, grid)
                }
                Some(grid) => self.weighed(node.at, role, grid),
                None => self.in_items(items, role),
            },
            Value::Fields(fields) => match setters::puzzle_of(node, fields) {
                Some(grid) => {
                    self.faults += usize::from(grid.is_err());
                    vec![Candidate::of_unsolved(node.at, Role::Givens, grid)]
                }
                None => self.in_fields(node.at, fields, role),
            },
            Value::Unopened { .. } | Value::Excess => self.weighed(
                node.at,
                Role::Puzzle,
                Err("the values here nest too deeply, or are too many".into()),
            ),
        }
    }

    /// Under a name that does not promise a puzzle, a grid must look more like one.
    pub(super) fn weighed(&mut self, at: usize, role: Role, grid: Reading<Grid>) -> Vec<Candidate> {
        let candidate = Candidate::new(at, role, grid);
        self.faults += usize::from(candidate.givens.is_err() && !candidate.is_secondary());
        let counts = match (role, &candidate.givens) {
            (Role::Unknown | Role::Metadata, Ok(grid)) => grid.clue_count() + 1 >= grid.side(),
            _ => true,
        };
        if counts { vec![candidate] } else { Vec::new() }
    }

    /// An item without a puzzle is a fault among items that each have one.
    fn in_items(&mut self, items: &[Node], role: Role) -> Vec<Candidate> {
        let mut found = Vec::new();
        let mut barren = Vec::new();
        let mut entries = 0;
        for item in items {
            // A bare text or grid in a list is there as a puzzle, though the list be called "levels".
            let within = self.in_node(
                item,
                if role == Role::Metadata && item.text().is_none() { Role::Unknown } else { role },
            );
            entries += usize::from(within.iter().any(|it| it.at == item.at && !it.is_secondary()));
            if within.is_empty() && barren.len() <= MOST_FAULTS {
                barren.push(item);
            }
            found.extend(within);
        }
        let list = List { role, length: items.len(), entries };
        let mut conditions = Conditions::default();
        for item in barren {
            let item = item.opened();
            if let Some(name) = item.text().filter(|it| entries > 0 && self.names_a_rule(it)) {
                conditions.name_variant(name);
            } else if entries > 0
                && let Some(Err(fault)) = item.text().and_then(|it| links::lone_puzzle(it, self.variant))
            {
                found.extend(self.weighed(item.at, Role::Puzzle, Err(fault)));
            } else if let Some(grid) = list.missed_in(&item) {
                found.extend(self.weighed(item.at, Role::Puzzle, grid));
            }
        }
        conditions.apply(found.iter_mut());
        found
    }

    fn names_a_rule(&mut self, text: &str) -> bool {
        !text.contains(' ') && self.roles.of(text) == Role::Rule
    }

    fn in_fields(&mut self, at: usize, fields: &[Field], outer: Role) -> Vec<Candidate> {
        let mut members: Vec<Member> = Vec::new();
        let mut masks = Vec::new();
        let mut others = Vec::with_capacity(fields.len());
        for (index, (key, node)) in fields.iter().enumerate() {
            let role = self.roles.of(key);
            if let Some(cells) = mask_of(node).filter(|_| role != Role::Puzzle && role != Role::Metadata) {
                masks.push(Mask { key, role, cells });
                continue;
            }
            let found = self.in_field(key, role, node, outer);
            match (node.text(), &found[..]) {
                _ if role.within(outer) >= Role::Solution => {}
                (Some(text), []) => self.names.note_text(key, text, at),
                (Some(_), [only]) if only.givens.is_ok() => self.names.note_puzzle(key),
                _ => {}
            }
            if found.is_empty() {
                others.push((key, role, node));
            }
            members.extend(found.into_iter().map(|candidate| (index, candidate)));
        }
        // Each row may have a key of its own.
        let rows = others.iter().filter(|(_, role, _)| *role <= Role::Unknown || *role == Role::Mark);
        if rows.clone().nth(3).is_some()
            && let Some(grid) = grid_of_nodes(rows.map(|&(_, _, node)| node))
        {
            members.extend(self.weighed(at, outer, grid).into_iter().map(|it| (fields.len(), it)));
            others.retain(|(_, role, _)| *role > Role::Unknown && *role != Role::Mark);
        }
        if members.is_empty() {
            return Vec::new();
        }
        let is_played = others.iter().any(|(_, role, node)| *role == Role::Play && !node.says_nothing())
            || members.iter().any(|(index, _)| {
                fields.get(*index).is_some_and(|(key, _)| self.roles.of(key) == Role::Play)
            });
        masks.iter().for_each(|mask| apply_mask(mask, &mut members));
        keep_puzzles(&mut members, is_played);
        weigh_other_games(&mut members, fields);

        let mut conditions = Conditions::default();
        for (key, role, node) in others {
            conditions.gather(key, role, node, &mut self.roles);
        }
        // Beside a puzzle, a grid that is none may be a map of regions or cages.
        let has_named = members.iter().any(|(_, it)| it.role <= Role::Board && it.givens.is_ok());
        members.retain(|(index, it)| {
            let own = fields
                .get(*index)
                .filter(|(_, node)| node.at == it.at && has_named && it.role == Role::Unknown);
            let map = own.filter(|(_, node)| it.givens.as_ref().map_or(node.text().is_none(), has_clash));
            map.inspect(|(key, _)| conditions.lack(key)).is_none()
        });
        for key in std::mem::take(&mut conditions.doubtful_keys) {
            if self.doubtful_keys.len() < MOST_WARNINGS {
                self.doubtful_keys.entry(key).or_insert(at);
            }
        }
        conditions.apply(members.iter_mut().map(|(_, candidate)| candidate));
        // An object with one puzzle is that puzzle, and messages name the line where it begins.
        if let [(index, only)] = &mut members[..]
            && fields.get(*index).is_none_or(|(_, node)| node.at == only.at && !is_collection(node))
        {
            only.at = at;
        }
        members.into_iter().map(|(_, candidate)| candidate).collect()
    }

    fn in_field(&mut self, key: &str, role: Role, node: &Node, outer: Role) -> Vec<Candidate> {
        if matches!(role, Role::Regions | Role::Cages) || lists_marks(key, node) {
            return Vec::new();
        }
        // An element's own text has no name but the element's.
        let own = if key.is_empty() { outer } else { role.within(outer) };
        let mut found = self.in_node(node, own);
        if let Some(text) = node.text().filter(|_| found.is_empty() && own == Role::Metadata) {
            found = self.in_label(node.at, key, text);
        }
        if role >= Role::Variant && !found.iter().any(Candidate::is_plausible) {
            return Vec::new();
        }
        if matches!(key, "columns" | "column" | "cols" | "col" | "boxes" | "box") && node.items().is_some() {
            let fault = format!("this grid is listed by {}; save it row by row", quoted(key));
            found.iter_mut().filter(|it| it.at == node.at).for_each(|it| it.refuse(&fault));
        }
        if role == Role::Rule {
            // The name of a variant, with its puzzles below.
            let mut conditions = Conditions::default();
            conditions.name_variant(key);
            conditions.apply(found.iter_mut());
        }
        if found.is_empty() && role <= Role::Board && numbers_in(node) >= SHORTEST_GRID / 2 {
            let fault = format!("{} is neither a list of a grid's cells nor of its rows", quoted(key));
            return self.weighed(node.at, own, Err(fault));
        }
        found
    }
}

/// An element such as `<folder>`, whose one puzzle lies further in.
fn is_collection(node: &Node) -> bool {
    node.fields().is_some()
}
