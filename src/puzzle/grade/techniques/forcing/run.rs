//! Follows the consequences of one assumption, breadth first.

use super::graph::{Graph, GroupId, Node};
use super::patterns::{self, Pattern};
use super::rules::RuleRunner;
use crate::puzzle::grade::{Branch, Candidates, Reason, Statement};
use crate::puzzle::sudoku::Shape;

/// A statement about a node. It is stored as twice the node's number, plus one if the node is said to be
/// true.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim(u16);

impl Claim {
    pub fn new(node: Node, is_true: bool) -> Self {
        Self(node * 2 + u16::from(is_true))
    }

    pub fn node(self) -> Node {
        self.0 / 2
    }

    pub fn is_true(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// The claim has not been made.
    None,
    Assumed,
    Rival(Node),
    LastOf(GroupId),
    /// A pattern, by its index among the run's patterns.
    Pattern(u16),
}

/// Which deductions a run may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// A dynamic run on the assumed digit alone.
    OneDigit,
    Static,
    /// A dynamic run, which also follows the cages and marks.
    Dynamic,
    /// A dynamic run that also uses locked candidates, pairs and X-wings.
    WithPatterns,
}

/// The consequences of one assumption, each with its cause.
#[derive(Default)]
pub(super) struct Run {
    causes: Vec<Cause>,
    /// The false claims and the true ones, each in the order of their making.
    pub made: [Vec<Claim>; 2],
    /// The claim that met its opposite, which ended the run.
    pub contradiction: Option<Claim>,
    patterns: Vec<Pattern>,
}

/// The buffers and counters that all runs over one graph share.
pub(super) struct Runner<'a> {
    pub graph: &'a Graph,
    shape: &'a Shape,
    rules: Option<RuleRunner<'a>>,
    /// For each group, the number of its members. `left` counts those that the current run has not
    /// eliminated.
    sizes: Vec<u8>,
    left: Vec<u8>,
    /// For each group, the XOR of its members. `sums_left` covers only those that are left, so when one is
    /// left, it is that node.
    sums: Vec<Node>,
    sums_left: Vec<Node>,
    /// For each claim, the value of `visit` when [`Self::length`] last reached it. This saves clearing a set
    /// of visited claims.
    visits: Vec<u32>,
    visit: u32,
    ancestors: Vec<Claim>,
    /// The number of links followed so far.
    pub work: u64,
}

impl Run {
    pub fn holds(&self, claim: Claim) -> bool {
        self.causes[claim.index()] != Cause::None
    }

    /// Records a claim. Returns false if it contradicts an earlier one, which ends the run.
    fn make(&mut self, claim: Claim, cause: Cause) -> bool {
        if self.holds(claim) {
            return true;
        }
        self.causes[claim.index()] = cause;
        if self.holds(claim.opposite()) {
            self.contradiction = Some(claim);
            return false;
        }
        self.made[usize::from(claim.is_true())].push(claim);
        true
    }

    /// Records the patterns' eliminations. Returns false if one contradicts an earlier claim.
    fn apply(&mut self, patterns: Vec<Pattern>) -> bool {
        patterns.into_iter().all(|mut pattern| {
            let cause = Cause::Pattern(self.patterns.len() as u16);
            let struck = std::mem::take(&mut pattern.struck);
            self.patterns.push(pattern);
            struck.into_iter().all(|node| self.make(Claim::new(node, false), cause))
        })
    }

    fn for_each_parent(&self, graph: &Graph, claim: Claim, mut visit: impl FnMut(Claim)) {
        let struck: &[Node] = match self.causes[claim.index()] {
            Cause::None | Cause::Assumed => return,
            Cause::Rival(node) => return visit(Claim::new(node, true)),
            Cause::LastOf(group) => graph.members.of(group),
            Cause::Pattern(index) => &self.patterns[usize::from(index)].cleared,
        };
        struck.iter().filter(|&&node| node != claim.node()).for_each(|&node| visit(Claim::new(node, false)));
    }

    /// Returns whether the run reached this claim before any contradiction.
    pub fn concludes(&self, claim: Claim) -> bool {
        self.holds(claim) && self.contradiction != Some(claim)
    }
}

impl<'a> Runner<'a> {
    pub fn new(graph: &'a Graph, board: &'a Candidates<'a>) -> Self {
        let sizes: Vec<u8> =
            (0..graph.house_groups().end).map(|group| graph.members.of(group).len() as u8).collect();
        let sum_of = |group| graph.members.of(group).iter().fold(0, |sum, member| sum ^ member);
        let sums: Vec<Node> = (0..graph.house_groups().end).map(sum_of).collect();
        let visits = vec![0; graph.candidates.len() * 2];
        Self {
            graph,
            shape: board.shape,
            rules: RuleRunner::new(graph, board),
            left: sizes.clone(),
            sizes,
            sums_left: sums.clone(),
            sums,
            visits,
            visit: 0,
            ancestors: Vec::new(),
            work: 0,
        }
    }

    /// Follows an assumption, and overwrites `run` with the result. True claims are followed before false
    /// ones.
    pub fn follow(&mut self, assumption: Claim, mode: Mode, run: &mut Run) {
        run.causes.resize(self.visits.len(), Cause::None);
        for claim in run.made.iter_mut().flat_map(|claims| claims.drain(..)).chain(run.contradiction.take()) {
            run.causes[claim.index()] = Cause::None;
        }
        run.patterns.clear();
        if mode != Mode::Static {
            self.left.copy_from_slice(&self.sizes);
            self.sums_left.copy_from_slice(&self.sums);
        }
        let [mut next_false, mut next_true, mut told_to_rules] = [0; 3];
        let follows_rules = self.rules.is_some() && matches!(mode, Mode::Dynamic | Mode::WithPatterns);
        let mut goes_on = run.make(assumption, Cause::Assumed);
        while goes_on {
            goes_on = if let Some(&claim) = run.made[1].get(next_true) {
                next_true += 1;
                self.strike_rivals(claim.node(), mode, run)
            } else if let Some(&claim) = run.made[0].get(next_false) {
                next_false += 1;
                self.fill_last_places(claim.node(), mode, run)
            } else if follows_rules && told_to_rules < next_false {
                let first = std::mem::replace(&mut told_to_rules, next_false);
                self.strike_by_rules(first, run)
            } else {
                mode == Mode::WithPatterns && self.strike_by_patterns(run)
            };
        }
    }

    fn strike_rivals(&mut self, node: Node, mode: Mode, run: &mut Run) -> bool {
        let mut rivals = self.graph.rivals.of(node);
        if mode == Mode::OneDigit {
            rivals = &rivals[usize::from(self.sizes[usize::from(self.graph.groups.of(node)[0])]) - 1..];
        }
        self.work += rivals.len() as u64;
        rivals.iter().all(|&rival| run.make(Claim::new(rival, false), Cause::Rival(node)))
    }

    fn fill_last_places(&mut self, node: Node, mode: Mode, run: &mut Run) -> bool {
        let groups = &self.graph.groups.of(node)[usize::from(mode == Mode::OneDigit)..];
        self.work += groups.len() as u64;
        groups.iter().all(|&group| {
            let at = usize::from(group);
            let (left, last) = if mode == Mode::Static {
                (self.sizes[at] - 1, self.sums[at] ^ node)
            } else {
                self.left[at] -= 1;
                self.sums_left[at] ^= node;
                (self.left[at], self.sums_left[at])
            };
            left != 1 || run.make(Claim::new(last, true), Cause::LastOf(group))
        })
    }

    fn strike_by_patterns(&mut self, run: &mut Run) -> bool {
        self.work += self.visits.len() as u64 * 4;
        let found =
            patterns::find(self.graph, self.shape, &self.left, &|node| !run.holds(Claim::new(node, false)));
        !found.is_empty() && run.apply(found)
    }

    /// Narrows the cages and marks whose cells have lost a candidate, from the false claim `first` on.
    fn strike_by_rules(&mut self, first: usize, run: &mut Run) -> bool {
        let Some(rules) = &mut self.rules else { return true };
        let struck = run.made[0][first..].iter().map(|claim| claim.node());
        let found = rules.narrow(struck, &|node| !run.holds(Claim::new(node, false)), &mut self.work);
        run.apply(found)
    }

    /// Counts this claim and those that it depends on. Counting may stop once it passes `limit`.
    pub fn length(&mut self, run: &Run, claim: Claim, limit: usize) -> usize {
        self.visit += 1;
        self.ancestors.clear();
        self.add_ancestor(claim);
        let mut next = 0;
        while let Some(&claim) = self.ancestors.get(next).filter(|_| self.ancestors.len() <= limit) {
            next += 1;
            run.for_each_parent(self.graph, claim, |parent| self.add_ancestor(parent));
        }
        self.work += self.ancestors.len() as u64;
        self.ancestors.len()
    }

    fn add_ancestor(&mut self, claim: Claim) {
        if std::mem::replace(&mut self.visits[claim.index()], self.visit) != self.visit {
            self.ancestors.push(claim);
        }
    }

    /// Returns the statements that lead to these claims, in an order in which each follows from those before.
    pub fn branch(&self, run: &Run, ends: &[Claim]) -> Branch {
        let mut ordered = Vec::new();
        ends.iter().for_each(|&end| self.add_with_ancestors(run, end, &mut ordered));
        let to_statement = |claim: Claim| {
            let reason = match run.causes[claim.index()] {
                Cause::None | Cause::Assumed => Reason::Assumed,
                Cause::Rival(node) => Reason::Rival(self.graph.candidate(node)),
                Cause::LastOf(group) => self
                    .graph
                    .place_of(group)
                    .map_or(Reason::LastDigit, |(house, _)| Reason::LastPlace(house)),
                Cause::Pattern(index) => {
                    let pattern = &run.patterns[usize::from(index)];
                    Reason::Pattern(pattern.technique, pattern.cells)
                }
            };
            (Statement { candidate: self.graph.candidate(claim.node()), is_true: claim.is_true() }, reason)
        };
        ordered.into_iter().map(to_statement).collect()
    }

    fn add_with_ancestors(&self, run: &Run, claim: Claim, ordered: &mut Vec<Claim>) {
        if !ordered.contains(&claim) {
            run.for_each_parent(self.graph, claim, |parent| self.add_with_ancestors(run, parent, ordered));
            ordered.push(claim);
        }
    }
}
