//! Finds short chains on one digit: the skyscraper, the kite, the turbot fish and their longer forms.
//!
//! A strong link splits a digit's places in a house into two ends, one of which holds the digit. When
//! links are joined by ends that see each other, one of the two free ends holds it.

use crate::puzzle::grade::{Candidates, Rating, Step, Technique, Wanted};
use crate::puzzle::sudoku::{Candidate, CellBits, Digit, HouseId, HouseKind, NARROW, Positions, WIDE, bits};

/// The lowest rating of a chain of four links.
pub(super) const FOUR_LINKS: Rating = Rating(58);

#[derive(Clone, Copy)]
struct End<const W: usize> {
    cells: CellBits<W>,
    /// The digit's places that see all of `cells`.
    sees: CellBits<W>,
}

#[derive(Clone, Copy)]
struct Link<const W: usize> {
    house: HouseId,
    kind: HouseKind,
    /// Whether an end has more than one cell.
    grouped: bool,
    from: End<W>,
    to: End<W>,
}

impl<const W: usize> Link<W> {
    fn may_follow(&self, before: &Self) -> bool {
        self.from.cells.is_within(before.to.sees)
            && !self.to.cells.intersects(before.from.cells | before.to.cells)
    }
}

/// Returns a digit's strong links, each once in either direction.
fn links_of<const W: usize>(board: &Candidates, digit: Digit) -> Vec<Link<W>> {
    let holding = board.holding(digit).resized();
    let peers = board.shape.all_peers();
    let mut links = Vec::with_capacity(32);
    // This holds one end of each of the current house's links, as positions.
    let mut parts = Vec::new();
    for (id, house) in board.shape.houses().iter().enumerate() {
        let places = board.places(id, digit);
        let grouped = places.count_ones() > 2;
        parts.clear();
        if places.count_ones() == 2 {
            parts.push(places & (places - 1));
        } else if grouped {
            let crossings = board.shape.crossings(id);
            let is_end = |part: Positions| {
                part.is_power_of_two() || crossings.iter().any(|other| part & !other.here == 0)
            };
            for part in crossings.iter().map(|crossing| places & crossing.here) {
                let rest = places & !part;
                if part != 0 && rest != 0 && is_end(rest) && !parts.contains(&part) && !parts.contains(&rest)
                {
                    parts.push(part);
                }
            }
        }
        for &part in &parts {
            let [from, to] = [part, places & !part].map(|positions| {
                let mut end = End { cells: CellBits::EMPTY, sees: holding - house.set.resized() };
                for cell in bits(positions).map(|position| house.cells[position]) {
                    end.cells.insert(cell);
                    end.sees = end.sees & peers[cell.index()].resized();
                }
                end
            });
            if !from.sees.is_empty() && !to.sees.is_empty() {
                let link = Link { house: id, kind: house.kind, grouped, from, to };
                links.extend([link, Link { from: to, to: from, ..link }]);
            }
        }
    }
    links
}

/// Returns Sudoku Explainer's name and rating for a chain, by its length and the houses of its links.
fn classify<const W: usize>(chain: &[&Link<W>]) -> (Technique, Rating) {
    let grouped = chain.iter().any(|link| link.grouped);
    let lines = chain.iter().all(|link| matches!(link.kind, HouseKind::Row | HouseKind::Column));
    let parallel = lines && chain.iter().all(|link| link.kind == chain[0].kind);
    match chain.len() {
        2 if grouped => (Technique::TurbotFish, Rating(43)),
        2 if parallel => (Technique::Skyscraper, Rating(40)),
        2 if lines => (Technique::Kite, Rating(41)),
        2 => (Technique::TurbotFish, Rating(41)),
        3 if grouped => (Technique::StrongLinks, Rating(57)),
        3 if parallel => (Technique::StrongLinks, Rating(54)),
        3 => (Technique::StrongLinks, Rating(55)),
        _ if grouped => (Technique::StrongLinks, Rating(61)),
        _ if parallel => (Technique::StrongLinks, FOUR_LINKS),
        _ => (Technique::StrongLinks, Rating(59)),
    }
}

/// Finds the lowest-rated chain of exactly this many links.
pub(super) fn find(board: &Candidates, length: usize) -> Option<Step> {
    if board.shape.is_narrow() {
        find_with::<NARROW>(board, length)
    } else {
        find_with::<WIDE>(board, length)
    }
}

/// Does the work of [`find`], with sets of cells that are `W` words long.
fn find_with<const W: usize>(board: &Candidates, length: usize) -> Option<Step> {
    let mut best = None;
    // With fewer places than the ends and one elimination need, there is no chain.
    for digit in board.shape.digits().iter().filter(|&digit| board.holding(digit).len() > 2 * length) {
        let links = links_of::<W>(board, digit);
        let mut search = ChainSearch::new(&board.wanted, &links, digit, length, &mut best);
        for (first, link) in links.iter().enumerate() {
            search.extend(first, link.from.sees, CellBits::EMPTY);
        }
    }
    best
}

/// The links that may follow link `i` in a chain are `links[starts[i]..starts[i + 1]]`.
struct Successors {
    links: Vec<usize>,
    starts: Vec<usize>,
}

impl Successors {
    fn new<const W: usize>(links: &[Link<W>]) -> Self {
        // These are linked lists: for each cell, the first link that starts there, and for each link, the
        // next one with the same start.
        let mut starting_at = [[None; 64]; W];
        let starting_at = starting_at.as_flattened_mut();
        let mut same_start = vec![None; links.len()];
        for (index, link) in links.iter().enumerate().rev() {
            if let Some(start) = link.from.cells.first() {
                same_start[index] = starting_at[start.index()].replace(index as u16);
            }
        }
        let mut successors = Vec::with_capacity(8 * links.len());
        let mut starts = Vec::with_capacity(links.len() + 1);
        starts.push(0);
        for link in links {
            for cell in link.to.sees.iter() {
                let nearby =
                    std::iter::successors(starting_at[cell.index()], |&next| same_start[usize::from(next)]);
                successors.extend(nearby.map(usize::from).filter(|&next| links[next].may_follow(link)));
            }
            starts.push(successors.len());
        }
        Self { links: successors, starts }
    }
}

struct ChainSearch<'a, const W: usize> {
    wanted: &'a Wanted,
    links: &'a [Link<W>],
    successors: Successors,
    /// Entry `more * links.len() + i` has all the places that a chain's far end could see, `more` links after
    /// link `i`. It prunes the search.
    horizons: Vec<CellBits<W>>,
    digit: Digit,
    length: usize,
    chain: Vec<&'a Link<W>>,
    best: &'a mut Option<Step>,
}

impl<'a, const W: usize> ChainSearch<'a, W> {
    fn new(
        wanted: &'a Wanted,
        links: &'a [Link<W>],
        digit: Digit,
        length: usize,
        best: &'a mut Option<Step>,
    ) -> Self {
        let successors = Successors::new(links);
        let mut horizons = Vec::with_capacity(length * links.len());
        horizons.extend(links.iter().map(|link| link.to.sees));
        for more in 0..length - 1 {
            for span in successors.starts.windows(2) {
                let nearer = &horizons[more * links.len()..];
                let following = &successors.links[span[0]..span[1]];
                horizons.push(following.iter().fold(CellBits::EMPTY, |seen, &next| seen | nearer[next]));
            }
        }
        Self { wanted, links, successors, horizons, digit, length, chain: Vec::new(), best }
    }

    /// Adds a link to the chain, and searches on from it. `targets` are the places that see the chain's first
    /// end.
    fn extend(&mut self, index: usize, targets: CellBits<W>, used: CellBits<W>) {
        let link = &self.links[index];
        let more = self.length - 1 - self.chain.len();
        let own = link.from.cells | link.to.cells;
        if used.intersects(own)
            || !(targets - used - own).intersects(self.horizons[more * self.links.len() + index])
        {
            return;
        }
        self.chain.push(link);
        if more == 0 {
            self.conclude(used | own);
        } else {
            for at in self.successors.starts[index]..self.successors.starts[index + 1] {
                self.extend(self.successors.links[at], targets, used | own);
            }
        }
        self.chain.pop();
    }

    fn conclude(&mut self, cells: CellBits<W>) {
        let first = self.chain[0].from;
        let last = self.chain[self.length - 1].to;
        let digit = self.digit;
        let ruled_out = (first.sees & last.sees) - cells;
        let (technique, rating) = classify(&self.chain);
        if self.best.as_ref().is_some_and(|best| best.rating <= rating) {
            return;
        }
        let nodes = self.chain.iter().flat_map(|link| [link.from.cells, link.to.cells]);
        let chain: Option<Vec<_>> =
            nodes.clone().map(|node| Some(Candidate { cell: node.only()?, digit })).collect();
        let step = Step {
            rating,
            ends: (first.cells | last.cells).resized(),
            houses: self.chain.iter().map(|link| link.house).collect(),
            link_ends: nodes.map(|node| node.resized()).collect(),
            // The chain is left empty if an end has several cells, since that is not one candidate.
            chain: chain.unwrap_or_default(),
            ..Step::on_digit(technique, digit, cells.resized())
        };
        if let Some(step) = step
            .with_eliminations(self.wanted, ruled_out.iter().map(|cell| Candidate { cell, digit }).collect())
        {
            *self.best = Some(step);
        }
    }
}
