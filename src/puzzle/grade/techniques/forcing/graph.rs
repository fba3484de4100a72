//! Numbers a position's candidates, and links each to its groups and to the candidates that it conflicts
//! with.

use std::ops::Range;

use crate::puzzle::grade::Candidates;
use crate::puzzle::sudoku::{Candidate, Digit, HouseId};

/// A candidate's number. Candidates are numbered cell by cell, and within a cell by digit.
pub(super) type Node = u16;
pub(super) type GroupId = u16;

/// Many lists stored end to end, which saves an allocation for each.
#[derive(Default)]
pub(super) struct Lists {
    items: Vec<u16>,
    ends: Vec<u32>,
}

impl Lists {
    fn push(&mut self, list: impl IntoIterator<Item = u16>) {
        self.items.extend(list);
        self.ends.push(self.items.len() as u32);
    }

    pub fn of(&self, index: u16) -> &[u16] {
        let index = usize::from(index);
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.items[start as usize..self.ends[index] as usize]
    }
}

/// A position's candidates and their relations, in a form that is quick to follow.
pub(super) struct Graph {
    pub candidates: Vec<Candidate>,
    /// The nodes of each group. The cells' groups come first, and `cell_groups` is their number.
    pub members: Lists,
    pub cell_groups: GroupId,
    /// The house and digit of each group that is not a cell's.
    places: Vec<(HouseId, Digit)>,
    /// The groups of each node: its cell's, then its box's, then those of its lines and any further houses.
    pub groups: Lists,
    /// For each node, the nodes that cannot be true with it: first those in its cell, and then those in its
    /// peers.
    pub rivals: Lists,
}

impl Graph {
    pub fn new(board: &Candidates) -> Self {
        let shape = board.shape;
        let candidates = board.marked(board.empty(), shape.digits());
        let key = |Candidate { cell, digit }: Candidate| cell.index() * shape.side() + digit.index();
        let mut nodes = vec![0; board.grid().cells().len() * shape.side()];
        let mut members = Lists::default();
        let mut next = 0;
        for in_cell in candidates.chunk_by(|a, b| a.cell == b.cell) {
            let first = next;
            for &candidate in in_cell {
                nodes[key(candidate)] = next;
                next += 1;
            }
            members.push(first..next);
        }
        let cell_groups = members.ends.len() as GroupId;
        let mut places = Vec::new();
        let mut group_of_place = vec![0; shape.houses().len() * shape.side()];
        for (id, house) in shape.houses().iter().enumerate() {
            for digit in shape.digits().iter().filter(|&digit| board.places(id, digit) != 0) {
                group_of_place[id * shape.side() + digit.index()] = members.ends.len() as GroupId;
                let cells = crate::puzzle::sudoku::bits(board.places(id, digit))
                    .map(|position| house.cells[position]);
                members.push(cells.map(|cell| nodes[key(Candidate { cell, digit })]));
                places.push((id, digit));
            }
        }

        let mut graph = Self {
            candidates,
            members,
            cell_groups,
            places,
            groups: Lists::default(),
            rivals: Lists::default(),
        };
        for cell_group in 0..cell_groups {
            let in_cell = graph.members.of(cell_group);
            let cell = graph.candidates[usize::from(in_cell[0])].cell;
            let mut houses: Vec<HouseId> = shape.houses_of(cell).iter().collect();
            houses.sort_by_key(|&house| !shape.houses()[house].kind.is_block());
            for &node in in_cell {
                let digit = graph.candidates[usize::from(node)].digit;
                let of_houses =
                    houses.iter().map(|house| group_of_place[house * shape.side() + digit.index()]);
                graph.groups.push([cell_group].into_iter().chain(of_houses));
                // Peers are listed house by house, since their order decides which of two proofs is found.
                let mut peers = shape.peers(cell) & board.holding(digit);
                let by_house =
                    houses.iter().map(|&house| shape.houses()[house].set).chain([peers]).flat_map(|set| {
                        let here = peers & set;
                        peers = peers - set;
                        here.iter()
                    });
                let in_peers = by_house.map(|cell| nodes[key(Candidate { cell, digit })]);
                graph.rivals.push(in_cell.iter().copied().filter(|&other| other != node).chain(in_peers));
            }
        }
        graph
    }

    pub fn candidate(&self, node: Node) -> Candidate {
        self.candidates[usize::from(node)]
    }

    pub fn house_groups(&self) -> Range<GroupId> {
        self.cell_groups..self.members.ends.len() as GroupId
    }

    /// Returns a group's house and digit, or `None` for a cell's group.
    pub fn place_of(&self, group: GroupId) -> Option<(HouseId, Digit)> {
        group.checked_sub(self.cell_groups).map(|index| self.places[usize::from(index)])
    }
}
