//! Short chains on one digit: skyscraper, kite, turbot fish and their longer cousins.
//!
//! A strong link splits a digit's places in a house into two ends, one of which holds the digit. When
//! links are joined by ends that see each other, one of the two free ends holds it.

use crate::grade::{Marks, Rating, Step, Technique};
use crate::sudoku::{Candidate, CellSet, Digit, HouseId, HouseKind};

#[derive(Clone, Copy)]
struct End {
    cells: CellSet,
    /// The digit's places that see all of `cells`.
    sees: CellSet,
}

#[derive(Clone, Copy)]
struct Link {
    house: HouseId,
    kind: HouseKind,
    grouped: bool,
    from: End,
    to: End,
}

/// Each link twice, once in each direction.
fn links_of(marks: &Marks, digit: Digit) -> Vec<Link> {
    let mut links = Vec::new();
    for (id, house) in marks.shape.houses().iter().enumerate() {
        let places = marks.places(id, digit);
        let grouped = places.count_ones() > 2;
        let mut parts = vec![];
        if places.count_ones() == 2 {
            parts.push(places & (places - 1));
        } else if grouped {
            let crossings = marks.shape.crossings(id);
            let is_end =
                |part: u16| part.is_power_of_two() || crossings.iter().any(|other| part & !other.here == 0);
            for part in crossings.iter().map(|crossing| places & crossing.here) {
                let rest = places & !part;
                if part != 0 && rest != 0 && is_end(rest) && !parts.contains(&part) && !parts.contains(&rest)
                {
                    parts.push(part);
                }
            }
        }
        for part in parts {
            let [from, to] = [part, places & !part].map(|positions| {
                let cells = house.cells_at(positions);
                End { cells, sees: marks.shape.seeing_all(cells) & (marks.holding(digit) - house.set) }
            });
            if !from.sees.is_empty() && !to.sees.is_empty() {
                let link = Link { house: id, kind: house.kind, grouped, from, to };
                links.extend([link, Link { from: to, to: from, ..link }]);
            }
        }
    }
    links
}

fn classify(chain: &[Link]) -> (Technique, Rating) {
    let grouped = chain.iter().any(|link| link.grouped);
    let lines = chain.iter().all(|link| matches!(link.kind, HouseKind::Row | HouseKind::Column));
    let parallel = lines && chain.iter().all(|link| link.kind == chain[0].kind);
    let (technique, tenths) = match (chain.len(), grouped, parallel) {
        (2, true, _) => (Technique::TurbotFish, 43),
        (2, _, true) => (Technique::Skyscraper, 40),
        (2, ..) if lines => (Technique::Kite, 41),
        (2, ..) => (Technique::TurbotFish, 41),
        (3, true, _) => (Technique::StrongLinks, 57),
        (3, _, true) => (Technique::StrongLinks, 54),
        (3, ..) => (Technique::StrongLinks, 55),
        (_, true, _) => (Technique::StrongLinks, 61),
        (_, _, true) => (Technique::StrongLinks, 58),
        _ => (Technique::StrongLinks, 59),
    };
    (technique, Rating(tenths))
}

/// The lowest-rated chain of exactly this many links.
pub(super) fn find(marks: &Marks, length: usize) -> Option<Step> {
    let mut best = None;
    for digit in marks.shape.digits().iter() {
        let links = links_of(marks, digit);
        let mut search = ChainSearch { links: &links, digit, length, chain: Vec::new(), best: &mut best };
        links.iter().for_each(|&first| search.extend(first, CellSet::EMPTY));
    }
    best
}

struct ChainSearch<'a> {
    links: &'a [Link],
    digit: Digit,
    length: usize,
    chain: Vec<Link>,
    best: &'a mut Option<Step>,
}

impl ChainSearch<'_> {
    fn extend(&mut self, link: Link, used: CellSet) {
        let used = used | link.from.cells | link.to.cells;
        self.chain.push(link);
        if self.chain.len() == self.length {
            self.conclude(used);
        } else {
            for &next in self.links {
                if next.from.cells.is_within(link.to.sees) && !used.meets(next.from.cells | next.to.cells) {
                    self.extend(next, used);
                }
            }
        }
        self.chain.pop();
    }

    fn conclude(&mut self, cells: CellSet) {
        let (first, last, digit) = (self.chain[0].from, self.chain[self.length - 1].to, self.digit);
        let victims = (first.sees & last.sees) - cells;
        if victims.is_empty() {
            return;
        }
        let (technique, rating) = classify(&self.chain);
        if self.best.as_ref().is_some_and(|best| best.rating <= rating) {
            return;
        }
        let nodes = self.chain.iter().flat_map(|link| [link.from.cells, link.to.cells]);
        let chain: Option<Vec<_>> = nodes.map(|node| Some(Candidate { cell: node.only()?, digit })).collect();
        let step = Step {
            rating,
            ends: first.cells | last.cells,
            houses: self.chain.iter().map(|link| link.house).collect(),
            chain: chain.unwrap_or_default(),
            ..Step::on_digit(technique, digit, cells)
        };
        *self.best = step.striking(victims.iter().map(|cell| Candidate { cell, digit }).collect());
    }
}
