//! Works out what a lesson's picture shows. `layout/pages/lesson` decides how it is drawn.

use super::example::{Example, View};
use crate::puzzle::grade::Technique;
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, DigitSet, Grid, Rules};

/// A position, with the cells and candidates that a lesson marks up in it.
pub(crate) struct Diagram {
    pub rules: Rules,
    pub position: Grid,
    /// The pencil marks that are shown, in order.
    pub shown: Vec<Candidate>,
    /// The candidates that make up the pattern.
    pub ringed: Vec<Candidate>,
    /// The candidates that the step removes.
    pub struck: Vec<Candidate>,
    pub links: Vec<Link>,
    pub pivot: Option<Cell>,
    /// The cells in which the pattern is found.
    pub base: CellSet,
    /// The cells that the pattern acts on.
    pub cover: CellSet,
    /// For a single, the written digits that it relies on.
    pub witnesses: CellSet,
    /// For a hidden single, the cells in which the witnesses rule its digit out.
    pub crossed: CellSet,
    /// The digit that can be written after the step.
    pub follows: Candidate,
}

impl Diagram {
    /// Returns the cells that are marked up in any way.
    pub fn focus(&self) -> CellSet {
        let marked: CellSet = self.shown.iter().chain([&self.follows]).map(|mark| mark.cell).collect();
        marked | self.base | self.cover | self.witnesses | self.crossed
    }
}

/// A line between two candidates. At least one end of a strong link is true, and at most one end of a weak link.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Link {
    pub ends: [Candidate; 2],
    pub is_strong: bool,
}

fn weak(from: Candidate, to: Cell) -> Link {
    Link { ends: [from, Candidate { cell: to, ..from }], is_strong: false }
}

impl Example<'_> {
    pub fn diagram(&self) -> Diagram {
        let shape = self.marks.shape;
        let step = &self.step;
        let houses = shape.cells_of(step.houses);
        let (base, cover) = match (step.technique, self.cage(), self.pivot()) {
            (_, Some(cage), _) => (cage.cells, self.blockers()),
            (_, _, Some(pivot)) => (CellSet::of(pivot), (step.cells | step.ends) - self.struck_cells()),
            (Technique::NakedSingle, ..) => (step.cells, shape.seeing_all(step.cells)),
            (Technique::RuleOf45 | Technique::HiddenCage | Technique::SumLimits, ..) => (step.cells, houses),
            _ if houses.is_empty() => (step.cells, self.blockers()),
            _ => (houses, shape.cells_of(step.cover)),
        };
        Diagram {
            rules: shape.rules().clone(),
            position: self.marks.grid().clone(),
            shown: self.shown(),
            ringed: self.ringed(),
            struck: step.eliminations.clone(),
            links: self.links(),
            pivot: self.pivot(),
            base,
            cover,
            witnesses: self.witnesses(),
            crossed: self.crossed(),
            follows: self.follow_up.placed,
        }
    }

    fn shown(&self) -> Vec<Candidate> {
        use Technique::*;
        let shape = self.marks.shape;
        let step = &self.step;
        let searched = match step.technique {
            Bug => shape.cells(),
            NakedPair | NakedTriple | NakedQuad | HiddenPair | HiddenTriple | HiddenQuad
            | NeighbourPointing => shape.cells_of(step.houses),
            _ => step.cells | step.ends | self.blockers(),
        };
        let cells =
            searched | self.struck_cells() | shape.cells_of(self.follow_up.house.into_iter().collect());
        match self.view() {
            View::NoMarks => Vec::new(),
            View::OneDigit(digit) => self.marks.marked(shape.cells(), DigitSet::of(digit)),
            View::WholeCells => self.marks.marked(cells, shape.digits()),
        }
    }

    fn ringed(&self) -> Vec<Candidate> {
        use Technique::*;
        let step = &self.step;
        let mut ringed = match step.technique {
            _ if self.view() == View::NoMarks => Vec::new(),
            SumLimits => Vec::new(),
            BlockedCombination => self.marks.marked(self.blockers(), self.marks.shape.digits()),
            CageClaiming | MarkClaiming => self.marks.marked(step.cells, step.digits),
            technique if technique.needs_cages() || step.constraint.is_some() => Vec::new(),
            XChain | YCycle | Chain | MarkWing => step.chain.clone(),
            _ if self.pivot().is_some() => {
                self.marks.marked((step.cells | step.ends) - self.struck_cells(), self.marks.shape.digits())
            }
            _ => self.marks.marked(step.cells, step.digits),
        };
        ringed.retain(|candidate| {
            !step.eliminations.contains(candidate) && *candidate != self.follow_up.placed
        });
        ringed
    }

    fn links(&self) -> Vec<Link> {
        use Technique::*;
        let step = &self.step;
        let to_peers = |from: Candidate, among: CellSet| {
            let seen = among & self.marks.shape.peers(from.cell) & self.marks.holding(from.digit);
            seen.iter().map(move |cell| weak(from, cell))
        };
        match step.technique {
            HiddenSingle => self.sight_lines(),
            Skyscraper | Kite | TurbotFish | StrongLinks | XChain | YCycle | Chain => self.chain_links(),
            XyWing | XyzWing | WxyzWing | LargeWing | AlignedPair => {
                // A tip is a cell that holds either the struck digit or one other, which it shares with the rest of
                // the wing.
                let tips = match step.technique {
                    XyzWing => step.ends - CellSet::from_iter(self.pivot()),
                    _ => step.ends,
                };
                let rest = step.cells - tips - self.struck_cells();
                let mut links = Vec::new();
                for (tip, shared) in tips.iter().flat_map(|tip| self.tip_of_a_wing(tip)) {
                    links.push(Link { ends: [tip, shared], is_strong: true });
                    links.extend(to_peers(shared, rest));
                }
                if let (XyWing, [x, y]) = (step.technique, &self.marks.marked(rest, step.digits)[..]) {
                    links.push(Link { ends: [*x, *y], is_strong: true });
                }
                links
            }
            MarkWing => {
                step.chain.iter().chain(&step.eliminations).flat_map(|&it| to_peers(it, step.ends)).collect()
            }
            ChessPointing => {
                let places = self.marks.marked(step.cells, step.digits);
                places.into_iter().flat_map(|place| to_peers(place, self.struck_cells())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Returns the two candidates of a wing's tip: that of the struck digit, and the other one.
    pub fn tip_of_a_wing(&self, cell: Cell) -> Option<(Candidate, Candidate)> {
        let struck = self.step.struck_digits().only()?;
        let other = self.marks.candidates(cell).without(struck).only()?;
        Some((Candidate { cell, digit: struck }, Candidate { cell, digit: other }))
    }

    fn chain_links(&self) -> Vec<Link> {
        let chain = &self.step.chain;
        let is_a_cycle = self.step.ends.is_empty();
        let link = |at: usize| Link {
            ends: [chain[at], chain[(at + 1) % chain.len()]],
            is_strong: at.is_multiple_of(2),
        };
        (0..chain.len()).filter(|at| is_a_cycle || at + 1 < chain.len()).map(link).collect()
    }

    pub fn witnesses(&self) -> CellSet {
        let shape = self.marks.shape;
        let position = self.marks.grid();
        let placed = self.follow_up.placed;
        if self.step.technique == Technique::NakedSingle {
            let first_peer_with =
                |digit| shape.peers(placed.cell).iter().find(|&cell| position[cell] == Some(digit));
            return shape.digits().iter().filter_map(first_peer_with).collect();
        }
        let rules_out = |&cell: &Cell| {
            position[cell] == Some(placed.digit) && shape.peers(cell).intersects(self.crossed())
        };
        shape.cells().iter().filter(rules_out).collect()
    }

    fn crossed(&self) -> CellSet {
        if self.step.technique != Technique::HiddenSingle {
            return CellSet::EMPTY;
        }
        (self.marks.shape.cells_of(self.step.houses) & self.marks.empty()) - self.step.cells
    }

    /// Links each witness to the cells that it rules out. Along one row or column, only the nearest cell is linked.
    fn sight_lines(&self) -> Vec<Link> {
        let extent = self.marks.shape.extent();
        let mut links = Vec::new();
        for witness in self.witnesses().iter() {
            let seen = self.crossed() & self.marks.shape.peers(witness);
            let hides = |near: Cell, far: Cell| match [near, far].map(|cell| witness.distance(cell, extent)) {
                [(0, near), (0, far)] | [(near, 0), (far, 0)] => near < far,
                _ => false,
            };
            let nearest = seen.iter().filter(|&far| !seen.iter().any(|near| hides(near, far)));
            links
                .extend(nearest.map(|cell| weak(Candidate { cell: witness, ..self.follow_up.placed }, cell)));
        }
        links
    }
}
