//! Tries each family of forcing chains in turn, and returns the shortest proof in the first family that has
//! one.

use super::graph::{Graph, GroupId, Node};
use super::run::{Claim, Mode, Run, Runner};
use crate::puzzle::grade::techniques::chains::tenths_for;
use crate::puzzle::grade::{Candidates, Cases, Proof, Rating, Step, Technique};
use crate::puzzle::sudoku::{DigitSet, HouseSet};

/// The limit on the links followed for all the forcing steps of one puzzle. It is some tenths of a second.
const MAX_WORK: u64 = 150_000_000;
/// The limit on a position's candidates. A run is kept for each, so the memory grows with the square of their
/// number.
const MAX_CANDIDATES: usize = 1500;

const FAMILIES: [(Mode, Technique); 4] = [
    (Mode::OneDigit, Technique::Nishio),
    (Mode::Static, Technique::CellChains),
    (Mode::Dynamic, Technique::DynamicChains),
    (Mode::WithPatterns, Technique::DynamicPlus),
];

/// Where a conclusion comes from. Between proofs of equal length, the kind that is listed first wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    BothWays(Node),
    Group(GroupId),
    /// An assumption that cannot hold.
    Contradiction,
}

#[derive(Clone, Copy)]
struct Finding {
    source: Source,
    conclusion: Claim,
    length: usize,
}

struct Search<'a> {
    board: &'a Candidates<'a>,
    runner: Runner<'a>,
    /// For each node, the run in which it is true.
    runs: Vec<Run>,
    mode: Mode,
    best: Option<Finding>,
}

/// Finds the simplest forcing step. Families whose steps are all rated above `ceiling` are not tried.
pub(in crate::puzzle::grade::techniques) fn find(board: &Candidates, ceiling: Rating) -> Option<Step> {
    let graph = Graph::new(board);
    if graph.candidates.len() > MAX_CANDIDATES {
        return None;
    }
    let runs = graph.candidates.iter().map(|_| Run::default()).collect();
    let mut search =
        Search { board, runner: Runner::new(&graph, board), runs, mode: Mode::OneDigit, best: None };
    for (mode, technique) in FAMILIES.into_iter().take_while(|(_, technique)| technique.lowest() <= ceiling) {
        search.mode = mode;
        search.try_all(MAX_WORK.saturating_sub(board.forcing_work()))?;
        if let Some(finding) = search.best {
            return Some(search.step(finding, technique));
        }
    }
    None
}

impl Search<'_> {
    /// Tries every assumption, keeping the best finding. Returns `None` if the work runs out.
    fn try_all(&mut self, max_work: u64) -> Option<()> {
        let graph = self.runner.graph;
        let mut denial = Run::default();
        for node in 0..graph.candidates.len() as Node {
            self.runner.follow(Claim::new(node, true), self.mode, &mut self.runs[usize::from(node)]);
            if self.mode != Mode::Static {
                self.runner.follow(Claim::new(node, false), self.mode, &mut denial);
                self.try_both_ways(node, &denial);
            }
            if self.runner.work > max_work {
                return None;
            }
        }
        if self.mode != Mode::OneDigit {
            // Groups are tried cell by cell: first the cell's own, and then the house groups whose first
            // place it is.
            for node in 0..graph.candidates.len() as Node {
                for &group in
                    graph.groups.of(node).iter().filter(|&&group| graph.members.of(group)[0] == node)
                {
                    self.try_group(group);
                }
            }
        }
        Some(())
    }

    fn max_length(&self) -> usize {
        self.best.map_or(usize::MAX, |best| best.length)
    }

    fn offer(&mut self, finding: Finding) {
        let graph = self.runner.graph;
        let rank = |Finding { source, length, .. }: Finding| match source {
            Source::BothWays(_) => (length, 0),
            Source::Group(group) => (length, 1 + usize::from(group >= graph.cell_groups)),
            Source::Contradiction => (length, 3),
        };
        let concluded = graph.candidate(finding.conclusion.node());
        let is_wanted = finding.conclusion.is_true()
            || self.board.wanted.intersects(concluded.cell, DigitSet::of(concluded.digit));
        if is_wanted && self.best.is_none_or(|best| rank(finding) < rank(best)) {
            self.best = Some(finding);
        }
    }

    fn try_both_ways(&mut self, node: Node, denial: &Run) {
        let assertion = std::mem::take(&mut self.runs[usize::from(node)]);
        for (run, is_true) in [(&assertion, true), (denial, false)] {
            if let Some(claim) = run.contradiction {
                let limit = self.max_length();
                let length =
                    [claim, claim.opposite()].map(|end| self.runner.length(run, end, limit)).iter().sum();
                self.offer(Finding {
                    source: Source::Contradiction,
                    conclusion: Claim::new(node, !is_true),
                    length,
                });
            }
        }
        // If the cell has two candidates, its own group gives the same conclusions.
        let graph = self.runner.graph;
        if self.mode != Mode::OneDigit && graph.members.of(graph.groups.of(node)[0]).len() > 2 {
            self.offer_shared(Source::BothWays(node), &[&assertion, denial]);
        }
        self.runs[usize::from(node)] = assertion;
    }

    fn try_group(&mut self, group: GroupId) {
        let graph = self.runner.graph;
        let members = graph.members.of(group);
        // Sudoku Explainer starts no static chain in a cell of two digits, not even one for a house.
        if self.mode == Mode::Static && graph.members.of(graph.groups.of(members[0])[0]).len() <= 2 {
            return;
        }
        let runs = std::mem::take(&mut self.runs);
        self.offer_shared(
            Source::Group(group),
            &Vec::from_iter(members.iter().map(|&node| &runs[usize::from(node)])),
        );
        self.runs = runs;
    }

    /// Offers each conclusion that all these runs share.
    fn offer_shared(&mut self, source: Source, runs: &[&Run]) {
        for &conclusion in runs[0].made.iter().rev().flatten() {
            if runs[1..].iter().all(|run| run.concludes(conclusion)) {
                let (mut length, limit) = (0, self.max_length());
                for run in runs {
                    length += self.runner.length(run, conclusion, limit.saturating_sub(length));
                }
                self.offer(Finding { source, conclusion, length });
            }
        }
    }

    fn step(&mut self, finding: Finding, family: Technique) -> Step {
        let graph = self.runner.graph;
        let (cases, assumptions) = match finding.source {
            Source::Contradiction => (Cases::Contradiction, vec![finding.conclusion.opposite()]),
            Source::BothWays(node) => {
                (Cases::TrueOrFalse, vec![Claim::new(node, true), Claim::new(node, false)])
            }
            Source::Group(group) => {
                let members = graph.members.of(group);
                let cases = match graph.place_of(group) {
                    Some((house, digit)) => Cases::PlacesOf(digit, house),
                    None => Cases::DigitsOf(graph.candidate(members[0]).cell),
                };
                (cases, members.iter().map(|&node| Claim::new(node, true)).collect())
            }
        };
        let assumed = || assumptions.iter().map(|claim| graph.candidate(claim.node()));
        let mut run = Run::default();
        let mut branches = Vec::new();
        for &assumption in &assumptions {
            self.runner.follow(assumption, self.mode, &mut run);
            branches.push(match run.contradiction.filter(|_| cases == Cases::Contradiction) {
                Some(claim) => self.runner.branch(&run, &[claim.opposite(), claim]),
                None => self.runner.branch(&run, &[finding.conclusion]),
            });
        }
        let (technique, houses) = match cases {
            Cases::PlacesOf(_, house) if family == Technique::CellChains => {
                (Technique::HouseChains, HouseSet::of(house))
            }
            Cases::PlacesOf(_, house) => (family, HouseSet::of(house)),
            _ => (family, HouseSet::default()),
        };
        let concluded = graph.candidate(finding.conclusion.node());
        let digits: DigitSet = assumed().map(|candidate| candidate.digit).collect();
        let step = Step {
            rating: technique.lowest().plus_tenths(tenths_for(finding.length.saturating_sub(2))),
            houses,
            proof: Some(Box::new(Proof { cases, branches })),
            work: self.runner.work,
            ..Step::new(technique, digits, assumed().map(|candidate| candidate.cell).collect())
        };
        match finding.conclusion.is_true() {
            true => Step { placement: Some(concluded), ..step },
            false => Step { eliminations: vec![concluded], ..step },
        }
    }
}
