//! Finds the locked candidates, pairs and X-wings that arise during a run. All follow one rule: if the
//! candidates of some *base* groups lie within as many *cover* groups, the covers lose their other
//! candidates.

use super::graph::{Graph, GroupId, Node};
use crate::puzzle::grade::Technique;
use crate::puzzle::sudoku::{CellSet, Shape};

pub(super) struct Pattern {
    pub technique: Technique,
    pub cells: CellSet,
    /// The nodes whose elimination created the pattern.
    pub cleared: Vec<Node>,
    pub struck: Vec<Node>,
}

struct Position<'a> {
    graph: &'a Graph,
    shape: &'a Shape,
    is_left: &'a dyn Fn(Node) -> bool,
}

/// Returns all the patterns of the simplest kind that there is. `left` has each group's number of candidates.
pub(super) fn find(
    graph: &Graph,
    shape: &Shape,
    left: &[u8],
    is_left: &dyn Fn(Node) -> bool,
) -> Vec<Pattern> {
    let position = Position { graph, shape, is_left };
    let several = graph.house_groups().filter(|&group| left[usize::from(group)] >= 2);
    let locked: Vec<Pattern> = several.flat_map(|base| position.locked(base)).collect();
    if !locked.is_empty() {
        return locked;
    }
    let mut pairs = Vec::new();
    for base in (0..graph.house_groups().end).filter(|&group| left[usize::from(group)] == 2) {
        position.add_pairs(base, left, &mut pairs);
    }
    let kinds = [Technique::HiddenPair, Technique::NakedPair, Technique::XWing];
    let simplest = kinds.into_iter().find(|&kind| pairs.iter().any(|pattern| pattern.technique == kind));
    pairs.retain(|pattern| Some(pattern.technique) == simplest);
    pairs
}

impl Position<'_> {
    fn left_in(&self, group: GroupId) -> impl Iterator<Item = Node> {
        self.graph.members.of(group).iter().copied().filter(|&node| (self.is_left)(node))
    }

    fn is_in(&self, node: Node, group: GroupId) -> bool {
        self.graph.groups.of(node).contains(&group)
    }

    fn is_line(&self, group: GroupId) -> bool {
        self.graph.place_of(group).is_some_and(|(house, _)| self.shape.houses()[house].kind.is_line())
    }

    fn locked(&self, base: GroupId) -> impl Iterator<Item = Pattern> {
        let covers = self.left_in(base).take(1).flat_map(|first| &self.graph.groups.of(first)[1..]);
        let technique = if self.is_line(base) { Technique::Claiming } else { Technique::Pointing };
        covers
            .filter(move |&&cover| cover != base && self.left_in(base).all(|node| self.is_in(node, cover)))
            .filter_map(move |&cover| self.pattern(technique, &[base], &[cover]))
    }

    /// Adds the pairs and X-wings that `base` forms with each later group of two candidates.
    fn add_pairs(&self, base: GroupId, left: &[u8], pairs: &mut Vec<Pattern>) {
        let graph = self.graph;
        let [first, second] = Vec::from_iter(self.left_in(base))[..] else { return };
        for &cover in graph.groups.of(first).iter().filter(|&&cover| cover != base) {
            for partner in self.left_in(cover).filter(|&partner| partner != first && partner != second) {
                let is_a_pair =
                    |&&other: &&GroupId| other > base && other != cover && left[usize::from(other)] == 2;
                for &other in graph.groups.of(partner).iter().filter(is_a_pair) {
                    let Some(far) =
                        self.left_in(other).find(|&node| node != partner && node != first && node != second)
                    else {
                        continue;
                    };
                    for &far_cover in graph.groups.of(second).iter().filter(|&&group| self.is_in(far, group))
                    {
                        let (bases, covers) = ([base, other], [cover, far_cover]);
                        pairs.extend(
                            self.name(bases, covers).and_then(|name| self.pattern(name, &bases, &covers)),
                        );
                    }
                }
            }
        }
    }

    /// Names the pattern that two bases and two covers form, or returns `None` if it is no pair or X-wing.
    fn name(&self, bases: [GroupId; 2], covers: [GroupId; 2]) -> Option<Technique> {
        let houses =
            |groups: [GroupId; 2]| groups.map(|group| self.graph.place_of(group).map(|(house, _)| house));
        match (houses(bases), houses(covers)) {
            ([Some(a), Some(b)], [None, None]) if a == b => Some(Technique::HiddenPair),
            ([None, None], [Some(a), Some(b)]) if a == b => Some(Technique::NakedPair),
            _ if covers[0] != covers[1] && bases.iter().chain(&covers).all(|&it| self.is_line(it)) => {
                Some(Technique::XWing)
            }
            _ => None,
        }
    }

    /// Returns the pattern, if it eliminates something and was not there before the run.
    fn pattern(&self, technique: Technique, bases: &[GroupId], covers: &[GroupId]) -> Option<Pattern> {
        let is_outside =
            |node: Node, groups: &[GroupId]| groups.iter().all(|&group| !self.is_in(node, group));
        let in_covers = covers.iter().flat_map(|&cover| self.left_in(cover));
        let struck: Vec<Node> = in_covers.filter(|&node| is_outside(node, bases)).collect();
        if struck.is_empty() {
            return None;
        }
        let in_bases = bases.iter().flat_map(|&base| self.graph.members.of(base)).copied();
        let cleared: Vec<Node> = in_bases.filter(|&node| is_outside(node, covers)).collect();
        let cells = bases
            .iter()
            .flat_map(|&base| self.left_in(base))
            .map(|node| self.graph.candidate(node).cell)
            .collect();
        (!cleared.is_empty()).then_some(Pattern { technique, cells, cleared, struck })
    }
}
