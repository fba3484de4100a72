//! Deduces what follows without a guess: singles, and whatever the sums and constraints eliminate.

use super::matching::can_all_differ;
use super::node::SearchNode;
use super::sums::{Sum, sums_of};
use crate::puzzle::sudoku::{Cell, CellSet, Constraint, DigitSet, HouseId, Partners, Shape, bits};

/// What to blame for a contradiction.
pub(super) enum DeadEnd {
    Cell(Cell),
    House(HouseId),
    /// A constraint or a sum, by its index in a list of the constraints followed by the sums.
    Rule(usize),
}

/// A rule between two cells, by which the candidates of `from` limit those of `to`.
struct Link {
    from: Cell,
    to: Cell,
    partners: &'static Partners,
    rule: usize,
}

pub(super) struct Propagator<'a> {
    pub shape: &'a Shape,
    sums: Vec<Sum>,
    /// The constraints that bind pairs of cells, in the order of the cells that they lead from.
    links: Vec<Link>,
    /// For each cell, the index of its first link, followed by the total. It is empty if there are no links.
    first_links: Vec<usize>,
    /// The index of each sum and each constraint that is not a link, with its cells as bits.
    watched: Vec<(usize, u128)>,
    /// Whether to also check that each house's cells can all differ, which is slower but stronger.
    pub is_thorough: bool,
}

impl<'a> Propagator<'a> {
    pub fn new(shape: &'a Shape) -> Self {
        let sums = sums_of(shape);
        let mut links = Vec::new();
        let mut watched = Vec::new();
        for (rule, constraint) in shape.constraints().iter().enumerate() {
            let Some(relation) = constraint.relation() else {
                watched.push((rule, constraint.bits));
                continue;
            };
            for pair in constraint.cells().windows(2) {
                links.push(Link { from: pair[0], to: pair[1], partners: &relation.after, rule });
                links.push(Link { from: pair[1], to: pair[0], partners: &relation.before, rule });
            }
        }
        for (rule, sum) in (shape.constraints().len()..).zip(&sums) {
            watched.push((
                rule,
                sum.cells.iter().fold(0, |bits, cell| bits | 1u128.wrapping_shl(cell.index() as u32)),
            ));
        }
        links.sort_by_key(|link| link.from);
        let cells = (0..=shape.extent().pow(2)).take_while(|_| !links.is_empty());
        let first_links = cells.map(|cell| links.partition_point(|link| link.from.index() < cell)).collect();
        Self { shape, sums, links, first_links, watched, is_thorough: false }
    }

    pub fn culprits<'b>(&'b self, dead_end: &'b DeadEnd) -> &'b [Cell] {
        match dead_end {
            DeadEnd::Cell(cell) => std::slice::from_ref(cell),
            DeadEnd::House(house) => &self.shape.houses()[*house].cells,
            DeadEnd::Rule(rule) => self.cells_of(*rule),
        }
    }

    fn cells_of(&self, rule: usize) -> &[Cell] {
        let constraints = self.shape.constraints();
        constraints
            .get(rule)
            .map_or_else(|| &self.sums[rule - constraints.len()].cells[..], Constraint::cells)
    }

    pub fn propagate(&self, node: &mut SearchNode) -> Result<(), DeadEnd> {
        loop {
            while !node.ready.is_empty() {
                std::mem::take(&mut node.ready).iter().try_for_each(|cell| self.place(node, cell))?;
            }
            if !node.stale.is_empty() {
                std::mem::take(&mut node.stale)
                    .iter()
                    .try_for_each(|house| self.find_hidden_singles(node, house))?;
                continue;
            }
            let changed = std::mem::take(&mut node.changed);
            if !self.links.is_empty() {
                let changed = changed & self.shape.cells().low_bits();
                for cell in bits(changed as u64).chain(bits((changed >> 64) as u64).map(|cell| cell + 64)) {
                    self.follow_links(node, cell)?;
                }
            }
            for &(rule, watched) in &self.watched {
                if watched & (changed | node.changed) != 0 {
                    self.apply(node, rule)?;
                }
            }
            if node.changed == 0 {
                return Ok(());
            }
        }
    }

    fn follow_links(&self, node: &mut SearchNode, cell: usize) -> Result<(), DeadEnd> {
        for link in &self.links[self.first_links[cell]..self.first_links[cell + 1]] {
            let left = node.of(link.to) & link.partners.of(node.of(link.from));
            if left.is_empty() {
                return Err(DeadEnd::Rule(link.rule));
            } else if left != node.of(link.to) {
                node.narrow(self.shape, link.to, left);
            }
        }
        Ok(())
    }

    fn place(&self, node: &mut SearchNode, cell: Cell) -> Result<(), DeadEnd> {
        let digit = node.of(cell);
        if digit.is_empty() {
            return Err(DeadEnd::Cell(cell));
        }
        node.open.remove(cell);
        self.strike(node, self.shape.peers(cell), digit);
        Ok(())
    }

    #[inline]
    fn strike(&self, node: &mut SearchNode, cells: CellSet, digit: DigitSet) {
        for cell in (cells & node.open).filter(|cell| node.of(cell).intersects(digit)).iter() {
            node.narrow(self.shape, cell, node.of(cell) - digit);
        }
    }

    fn find_hidden_singles(&self, node: &mut SearchNode, id: HouseId) -> Result<(), DeadEnd> {
        let house = &self.shape.houses()[id];
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        let mut undecided = DigitSet::EMPTY;
        for &cell in &house.cells {
            let digits = node.of(cell);
            twice |= once & digits;
            once |= digits;
            undecided |= if digits.has_several() { digits } else { DigitSet::EMPTY };
        }
        let digits_at = |at: usize| node.of(house.cells[at]);
        if once != self.shape.digits() || self.is_thorough && !can_all_differ(house.cells.len(), &digits_at) {
            return Err(DeadEnd::House(id));
        }
        let hidden = undecided - twice;
        if !hidden.is_empty() {
            for &cell in &house.cells {
                let own = node.of(cell) & hidden;
                if own.has_several() {
                    return Err(DeadEnd::House(id));
                } else if !own.is_empty() {
                    node.narrow(self.shape, cell, own);
                }
            }
        }
        Ok(())
    }

    /// Applies a constraint or a sum. A digit that it must contain is eliminated from the cells that see all
    /// its places.
    fn apply(&self, node: &mut SearchNode, rule: usize) -> Result<(), DeadEnd> {
        let cells = self.cells_of(rule);
        let mut narrowed = [DigitSet::EMPTY; Constraint::MAX_CELLS];
        let narrowed = &mut narrowed[..cells.len()];
        for (digits, &cell) in narrowed.iter_mut().zip(cells) {
            *digits = node.of(cell);
        }
        let constraints = self.shape.constraints();
        let certain = match constraints.get(rule) {
            Some(constraint) => constraint.narrow(narrowed),
            None => self.sums[rule - constraints.len()].narrow(narrowed),
        };
        let mut certain = certain.ok_or(DeadEnd::Rule(rule))?;
        for (&digits, &cell) in narrowed.iter().zip(cells) {
            if digits != node.of(cell) {
                node.narrow(self.shape, cell, digits);
            }
            if !digits.has_several() {
                certain = certain - digits;
            }
        }
        for digit in certain.iter() {
            let places = cells.iter().zip(&*narrowed).filter(|(_, digits)| digits.contains(digit));
            let seeing = places.fold(node.open, |seeing, (&cell, _)| seeing & self.shape.peers(cell));
            self.strike(node, seeing, DigitSet::of(digit));
        }
        Ok(())
    }
}
