//! Lets a run follow the cages and marks. Whenever its singles run out, each rule whose cells have lost a
//! candidate narrows them further.

use std::collections::HashMap;
use std::ops::Range;

use super::graph::{Graph, Node};
use super::patterns::Pattern;
use crate::puzzle::grade::open_rule::Options;
use crate::puzzle::grade::{Candidates, OpenRule};
use crate::puzzle::sudoku::{Cell, Constraint, DigitSet};

/// The work of looking a rule up, and of narrowing each of its cells afresh, in links followed.
const WORK_TO_LOOK_UP: u64 = 12;
const WORK_PER_CELL: u64 = 60;

pub(super) struct RuleRunner<'a> {
    board: &'a Candidates<'a>,
    graph: &'a Graph,
    rules: Vec<OpenRule>,
    /// The nodes of each cell, and the rules on it.
    nodes: Vec<Range<Node>>,
    rules_at: Vec<Vec<usize>>,
    /// What each rule gave for these options. The runs over one graph meet the same ones again and again.
    cache: HashMap<(usize, [u16; Constraint::MAX_CELLS]), Option<Options>>,
}

impl<'a> RuleRunner<'a> {
    /// Returns `None` if the position has no open cage or mark.
    pub fn new(graph: &'a Graph, board: &'a Candidates<'a>) -> Option<Self> {
        let rules = board.open_rules();
        rules.first()?;
        let mut nodes = vec![0..0; board.grid().cells().len()];
        for group in 0..graph.cell_groups {
            let members = graph.members.of(group);
            nodes[graph.candidate(members[0]).cell.index()] = members[0]..members[0] + members.len() as Node;
        }
        let mut rules_at = vec![Vec::new(); nodes.len()];
        for (id, rule) in rules.iter().enumerate() {
            rule.cells.iter().for_each(|cell| rules_at[cell.index()].push(id));
        }
        Some(Self { board, graph, rules, nodes, rules_at, cache: HashMap::new() })
    }

    /// Returns the eliminations of the rules on the cells of these eliminated nodes. A rule that cannot be
    /// filled eliminates all that is left of one cell.
    pub fn narrow(
        &mut self,
        eliminated: impl Iterator<Item = Node>,
        is_left: &impl Fn(Node) -> bool,
        work: &mut u64,
    ) -> Vec<Pattern> {
        let mut changed = Vec::new();
        for &id in eliminated.flat_map(|node| &self.rules_at[self.graph.candidate(node).cell.index()]) {
            if !changed.contains(&id) {
                changed.push(id);
            }
        }
        let mut found = Vec::new();
        for id in changed {
            let rule = &self.rules[id];
            let nodes = |cell: &Cell| self.nodes[cell.index()].clone();
            let digit = |node| self.graph.candidate(node).digit;
            let before = rule.options(|cell| match self.board.grid()[cell] {
                Some(written) => DigitSet::of(written),
                None => nodes(&cell).filter(|&node| is_left(node)).map(digit).collect(),
            });
            *work += WORK_TO_LOOK_UP;
            let after = *self.cache.entry((id, before.map(|digits| digits.0 as u16))).or_insert_with(|| {
                *work += WORK_PER_CELL * rule.cells.len() as u64
                    + rule.combinations(self.board.shape).len() as u64;
                rule.narrowed(self.board.shape, before)
            });
            let struck: Vec<Node> = match after {
                Some(after) if after == before => continue,
                Some(after) => {
                    let cells = rule.cells.iter().zip(after);
                    let lost = cells
                        .flat_map(|(cell, kept)| nodes(cell).filter(move |&it| !kept.contains(digit(it))));
                    lost.filter(|&node| is_left(node)).collect()
                }
                None => {
                    let left = |cell| Vec::from_iter(nodes(cell).filter(|&node| is_left(node)));
                    rule.cells
                        .iter()
                        .map(left)
                        .filter(|it| !it.is_empty())
                        .min_by_key(Vec::len)
                        .unwrap_or_default()
                }
            };
            let cleared = rule.cells.iter().flat_map(nodes).filter(|&node| !is_left(node)).collect();
            found.push(Pattern {
                technique: rule.technique(self.board.shape),
                cells: rule.set,
                cleared,
                struck,
            });
        }
        found
    }
}
