//! Finds alternating chains and cycles.
//!
//! If a candidate is false, its strong partner (the cell's only other candidate, or the digit's only
//! other place in a house) is true; then that one's rivals are false; and so on. Wherever this leads,
//! the first candidate or the last is true, and whatever clashes with both is false.

use crate::puzzle::grade::{Candidates, Rating, Step, Technique};
use crate::puzzle::sudoku::{Candidate, CellSet, DigitSet};

/// A chain's rating rises by a tenth for each of these lengths that it exceeds.
const LENGTHS: [usize; 14] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384];

pub(super) fn tenths_for(length: usize) -> u8 {
    LENGTHS.iter().filter(|&&bound| length > bound).count() as u8
}

pub(super) fn find(board: &Candidates) -> Option<Step> {
    let mut best = None;
    for technique in [Technique::XChain, Technique::YCycle, Technique::Chain] {
        if best.as_ref().is_none_or(|best: &Step| technique.lowest() < best.rating) {
            let graph = Graph::new(board, technique);
            let mut causes = Causes::new(graph.nodes.len());
            for start in 0..graph.nodes.len() {
                graph.search(start, &mut causes, &mut best);
            }
        }
    }
    best
}

/// The candidates that have a strong partner, and the links between them that a technique may use.
struct Graph<'a> {
    board: &'a Candidates<'a>,
    technique: Technique,
    nodes: Vec<Candidate>,
    strong: Vec<Vec<usize>>,
    weak: Vec<Vec<usize>>,
}

/// The state of a breadth-first search: for each node, what made it true and what made it false.
struct Causes {
    true_from: Vec<Option<usize>>,
    false_from: Vec<Option<usize>>,
    frontier: Vec<usize>,
    next: Vec<usize>,
}

impl Causes {
    fn new(nodes: usize) -> Self {
        Self {
            true_from: vec![None; nodes],
            false_from: vec![None; nodes],
            frontier: Vec::new(),
            next: Vec::new(),
        }
    }
}

/// Whether a chain's last candidate clashes with its first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Open,
    Cycle,
}

/// Returns the pairs of candidates of which one must be true, as far as the technique may use them.
fn strong_pairs(board: &Candidates, technique: Technique) -> Vec<Vec<Candidate>> {
    let shape = board.shape;
    let mut pairs = Vec::new();
    if technique != Technique::XChain {
        pairs.extend(board.cells_with(2).iter().map(|cell| board.marked(CellSet::of(cell), shape.digits())));
    }
    if technique != Technique::YCycle {
        for (id, house) in shape.houses().iter().enumerate() {
            let twice = shape.digits().iter().filter(|&digit| board.places(id, digit).count_ones() == 2);
            pairs.extend(twice.map(|digit| board.marked(house.set, DigitSet::of(digit))));
        }
    }
    pairs
}

/// Returns the candidates that are false if this one is true, as far as the technique may use them.
fn rivals_of(
    board: &Candidates,
    technique: Technique,
    candidate: Candidate,
) -> impl Iterator<Item = Candidate> {
    let Candidate { cell, digit } = candidate;
    let peers = board.shape.peers(cell) & board.holding(digit);
    let others =
        if technique == Technique::Chain { board.candidates(cell).without(digit) } else { DigitSet::EMPTY };
    let elsewhere = peers.iter().map(move |cell| Candidate { cell, digit });
    elsewhere.chain(others.iter().map(move |digit| Candidate { cell, digit }))
}

impl<'a> Graph<'a> {
    fn new(board: &'a Candidates, technique: Technique) -> Self {
        let linked = strong_pairs(board, technique);
        let mut nodes: Vec<Candidate> = linked.iter().flatten().copied().collect();
        nodes.sort_unstable();
        nodes.dedup();
        let number = |candidate: Candidate| nodes.binary_search(&candidate).ok();
        let mut strong = vec![Vec::new(); nodes.len()];
        for (a, b) in linked.iter().filter_map(|pair| number(pair[0]).zip(number(pair[1]))) {
            strong[a].push(b);
            strong[b].push(a);
        }
        let weak = nodes
            .iter()
            .map(|&node| rivals_of(board, technique, node).filter_map(number).collect())
            .collect();
        Self { board, technique, nodes, strong, weak }
    }

    /// Rates a chain. Sudoku Explainer counts an open chain from the candidate that it eliminates and back,
    /// which makes it two nodes longer than a cycle.
    fn rating(&self, nodes: usize, form: Form) -> Rating {
        let length = if form == Form::Cycle { nodes - 2 } else { nodes };
        let open_on_one_digit = form == Form::Open && self.technique == Technique::XChain;
        self.technique.lowest().plus_tenths(u8::from(open_on_one_digit) + tenths_for(length))
    }

    /// Follows the consequences of `start` being false, for as long as they could beat `best`.
    fn search(&self, start: usize, causes: &mut Causes, best: &mut Option<Step>) {
        causes.true_from.fill(None);
        causes.false_from.fill(None);
        causes.false_from[start] = Some(start);
        causes.frontier.clear();
        causes.frontier.push(start);
        let mut length = 2;
        while !causes.frontier.is_empty()
            && best.as_ref().is_none_or(|best| self.rating(length, Form::Cycle) < best.rating)
        {
            while let Some(from) = causes.frontier.pop() {
                for &node in &self.strong[from] {
                    if causes.true_from[node].is_some() {
                        continue;
                    }
                    causes.true_from[node] = Some(from);
                    if length > 2 {
                        self.conclude(start, node, length, causes, best);
                    }
                    for &rival in &self.weak[node] {
                        if causes.false_from[rival].is_none() {
                            causes.false_from[rival] = Some(node);
                            causes.next.push(rival);
                        }
                    }
                }
            }
            std::mem::swap(&mut causes.frontier, &mut causes.next);
            length += 2;
        }
    }

    fn conclude(&self, start: usize, end: usize, length: usize, causes: &Causes, best: &mut Option<Step>) {
        let first = self.nodes[start];
        let last = self.nodes[end];
        if first.digit != last.digit
            && first.cell != last.cell
            && !self.board.shape.peers(first.cell).contains(last.cell)
        {
            return;
        }
        let is_cycle = self.weak[end].contains(&start);
        let rating = self.rating(length, if is_cycle { Form::Cycle } else { Form::Open });
        let allowed = is_cycle || self.technique != Technique::YCycle;
        if !allowed || best.as_ref().is_some_and(|best| best.rating <= rating) {
            return;
        }
        let mut eliminations = self.clashing_with_both(first, last);
        if eliminations.is_empty() && !is_cycle {
            return;
        }
        let chain = self.retrace(start, end, causes);
        if is_cycle {
            // A cycle can be cut at any weak link, and so one side of each is true.
            for link in chain[1..].chunks_exact(2) {
                eliminations.extend(self.clashing_with_both(link[0], link[1]));
            }
            eliminations.sort_unstable();
            eliminations.dedup();
        }
        let digits = chain.iter().map(|node| node.digit).collect();
        let pattern = Step::new(self.technique, digits, chain.iter().map(|node| node.cell).collect());
        let ends = if is_cycle { CellSet::EMPTY } else { CellSet::from_iter([first.cell, last.cell]) };
        if let Some(step) =
            (Step { rating, ends, chain, ..pattern }).with_eliminations(&self.board.wanted, eliminations)
        {
            *best = Some(step);
        }
    }

    fn retrace(&self, start: usize, end: usize, causes: &Causes) -> Vec<Candidate> {
        let mut chain = Vec::new();
        let mut node = Some(end);
        while let Some(made_true) = node
            && let Some(made_false) = causes.true_from[made_true]
        {
            chain.extend([self.nodes[made_true], self.nodes[made_false]]);
            node = if made_false == start { None } else { causes.false_from[made_false] };
        }
        chain.reverse();
        chain
    }

    fn clashing_with_both(&self, a: Candidate, b: Candidate) -> Vec<Candidate> {
        let board = self.board;
        let cells = CellSet::from_iter([a.cell, b.cell]);
        if a.cell == b.cell {
            board.marked(cells, board.shape.digits().without(a.digit).without(b.digit))
        } else if a.digit == b.digit {
            board.ruled_out_by(a.digit, cells)
        } else if board.shape.peers(a.cell).contains(b.cell) {
            let crossed = [Candidate { digit: b.digit, ..a }, Candidate { digit: a.digit, ..b }];
            crossed
                .into_iter()
                .filter(|swapped| board.candidates(swapped.cell).contains(swapped.digit))
                .collect()
        } else {
            Vec::new()
        }
    }
}
