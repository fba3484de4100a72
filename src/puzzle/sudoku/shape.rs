//! Indexes a puzzle's rules for solving, as houses, peers and constraints. The solvers and the grader see
//! nothing else.

use std::ops::Range;
use std::sync::Arc;

use super::constraint::{add_mark, constraints_of};
use super::geometry::Geometry;
use super::house::{Crossing, HousePosition};
use super::rule::Surroundings;
use super::{
    Cage, Cell, CellSet, Constraint, Digit, DigitSet, Grid, House, HouseId, HouseSet, Kind, Mark, NARROW,
    Rules, Topology,
};

#[derive(Debug, Clone)]
pub(crate) struct Shape {
    rules: Rules,
    geometry: Arc<Geometry>,
    /// This is `None` if the houses are all of the rules.
    own: Option<Arc<OwnRules>>,
}

/// The peers and constraints that a puzzle's own cages and marks add to its geometry.
#[derive(Debug)]
struct OwnRules {
    /// All the peers of each cell. It is empty if they are the same as the geometry's.
    peers: Vec<CellSet>,
    constraints: Vec<Constraint>,
    has_listed_digits: bool,
}

impl Shape {
    pub fn new(rules: Rules) -> Self {
        Self::on(Geometry::of(&rules), rules)
    }

    /// Returns a shape with other cages or marks. `rules` must have the same houses, which are reused.
    pub fn with_cages_and_marks(&self, rules: Rules) -> Self {
        Self::on(self.geometry.clone(), rules)
    }

    /// Returns the same shape with its marks in the order that a finished puzzle has.
    pub fn with_sorted_marks(&self) -> Self {
        let mut rules = self.rules.clone();
        rules.marks.sort();
        self.with_cages_and_marks(rules)
    }

    fn on(geometry: Arc<Geometry>, rules: Rules) -> Self {
        let own =
            (!rules.kind.variant().has_only_houses()).then(|| Arc::new(OwnRules::new(&rules, &geometry)));
        Self { rules, geometry, own }
    }

    pub fn plain(kind: Kind) -> Self {
        Self::new(Rules::plain(kind))
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the number of digits.
    pub fn side(&self) -> usize {
        self.rules.kind.side()
    }

    /// Returns the number of rows of the whole board, which is also its number of columns.
    pub fn extent(&self) -> usize {
        self.rules.kind.extent()
    }

    pub fn topology(&self) -> Topology {
        self.rules.kind.topology()
    }

    /// Returns the cells that take a digit.
    pub fn cells(&self) -> CellSet {
        self.geometry.cells
    }

    /// Returns whether a set of this shape's cells fits in [`NARROW`] words.
    pub fn is_narrow(&self) -> bool {
        self.extent().pow(2) <= NARROW * 64
    }

    /// Returns whether this is a classic 9x9, with no other rule at all.
    pub fn is_classic_nine(&self) -> bool {
        let Rules { kind, regions, cages, marks } = &self.rules;
        *kind == Kind::CLASSIC && regions.is_empty() && cages.is_empty() && marks.is_empty()
    }

    /// Returns whether the houses are the only rules.
    pub fn has_only_houses(&self) -> bool {
        self.own.is_none()
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::all(self.side())
    }

    /// Returns the boxes or regions, then each grid's rows and columns, and then any extra houses.
    pub fn houses(&self) -> &[House] {
        &self.geometry.houses
    }

    /// Returns the rows and the columns of each grid. Overlapping grids may share some.
    pub fn lines(&self) -> impl Iterator<Item = [Range<HouseId>; 2]> + Clone {
        let side = self.side();
        self.geometry.first_lines.iter().map(move |firsts| firsts.map(|first| first..first + side))
    }

    pub fn crossings(&self, house: HouseId) -> &[Crossing] {
        &self.geometry.crossings[house]
    }

    pub fn house_positions(&self, cell: Cell) -> &[HousePosition] {
        &self.geometry.house_positions[cell.index()]
    }

    /// Returns the number of the cell's box or region.
    pub fn block_of(&self, cell: Cell) -> u8 {
        self.geometry.block_of(cell)
    }

    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.geometry.house_sets[cell.index()]
    }

    /// Returns the houses that hold every one of these cells. `cells` must not be empty.
    pub fn houses_holding(&self, cells: CellSet) -> HouseSet {
        cells.iter().map(|cell| self.houses_of(cell)).reduce(|shared, own| shared & own).unwrap_or_default()
    }

    /// Returns the cells that are in any of these houses.
    pub fn cells_of(&self, houses: HouseSet) -> CellSet {
        houses.iter().fold(CellSet::EMPTY, |cells, house| cells | self.houses()[house].set)
    }

    /// Returns the cages that state a sum. The others only make peers.
    pub fn cages(&self) -> impl Iterator<Item = &Cage> + Clone {
        self.rules.cages.iter().filter(|cage| cage.stated_sum().is_some())
    }

    /// Returns the constraints that come from marks, and from edges that have none.
    pub fn constraints(&self) -> &[Constraint] {
        self.own.as_ref().map_or(&[], |own| &own.constraints)
    }

    /// Returns whether some mark lists digits that must be among its cells.
    pub fn has_listed_digits(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.has_listed_digits)
    }

    /// Returns the peers of each cell.
    pub fn all_peers(&self) -> &[CellSet] {
        match &self.own {
            Some(own) if !own.peers.is_empty() => &own.peers,
            _ => &self.geometry.peers,
        }
    }

    pub fn peers(&self, cell: Cell) -> CellSet {
        self.all_peers()[cell.index()]
    }

    /// Returns the cells that see every one of these.
    pub fn seeing_all(&self, cells: CellSet) -> CellSet {
        let peers = self.all_peers();
        cells.iter().fold(self.cells(), |seeing, cell| seeing & peers[cell.index()])
    }

    /// Returns whether a line would say something here, and could be filled. That is in doubt only for a rule that
    /// depends on how the line lies among the boxes, and so splits it.
    pub fn suits(&self, line: &Mark) -> bool {
        if line.kind.whole_rule().is_none_or(|rule| rule.split.is_none()) {
            return true;
        }
        let block_of = &|cell| self.block_of(cell);
        let mut parts = Vec::new();
        add_mark(&mut parts, line, &Surroundings { side: self.side(), peers: self.all_peers(), block_of });
        !parts.is_empty() && parts.iter().all(|part| part.narrowed(|_| self.digits()).is_some())
    }

    /// Returns two peers that hold the same digit, if there are any.
    pub fn clash(&self, grid: &Grid) -> Option<(Cell, Cell)> {
        let mut holding = [CellSet::EMPTY; Digit::MAX_COUNT];
        grid.digits().find_map(|(cell, digit)| {
            holding[digit.index()].insert(cell);
            (holding[digit.index()] & self.peers(cell)).first().map(|earlier| (earlier, cell))
        })
    }
}

impl OwnRules {
    fn new(rules: &Rules, geometry: &Geometry) -> Self {
        let differing = rules.marks.iter().filter(|it| it.kind.descriptor().all_differ);
        let mut peers = Vec::new();
        for cells in rules.cages.iter().map(|cage| cage.cells).chain(differing.map(|mark| mark.set())) {
            if peers.is_empty() {
                peers.clone_from(&geometry.peers);
            }
            for cell in cells.iter() {
                peers[cell.index()] |= cells.without(cell);
            }
        }
        let surroundings = Surroundings {
            side: rules.kind.side(),
            peers: if peers.is_empty() { &geometry.peers } else { &peers },
            block_of: &|cell| geometry.block_of(cell),
        };
        let constraints = constraints_of(rules, &surroundings);
        let has_listed_digits = rules.marks.iter().any(|mark| !mark.digits.is_empty());
        Self { peers, constraints, has_listed_digits }
    }
}
