//! Arranges a design's paths around one idea for the whole grid, such as parallel ranks or concentric rings.

use std::ops::RangeInclusive;

use super::group::{Group, Turn};
use super::masks::Stroke;
use super::motifs::{Course, Hand, Offset, Path, Pen, any_of, ring};
use super::ranks::{Rank, Repetition, SHIFTS, ranks};
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::sudoku::{Cell, CellSet, Ends, MarkForm, MarkKind, Motifs};

/// Letters are drawn in the boxes of a 9x9.
const BOX: usize = 3;
/// A smaller grid has no room for an idea of the whole.
const MIN_SIDE_FOR_A_PLAN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    /// A motif stands wherever there is room, and only the symmetry orders it.
    Scattered,
    /// Copies of a motif stand side by side.
    Ranks,
    /// Two or three lines spread from each bulb or ring.
    Fans,
    /// Each box holds a letter-like path.
    Letters,
    /// The paths are arcs of rings that share a centre.
    Rings,
    /// Whole rings stand alone, or one inside another.
    Loops,
    /// A few long strokes make a picture with their images.
    Freehand,
}

/// What a design is to look like. It lasts for several designs, and each draws its details afresh.
#[derive(Clone, Copy)]
pub(crate) struct Idea {
    /// What the clues form, where there are no marks.
    pub stroke: Stroke,
    /// Whether some of the givens count up or down.
    pub has_run: bool,
    /// Whether the givens are to be as few as they can be.
    pub is_sparse: bool,
    /// Whether each line runs against its image under a half turn. A thermo with no givens is then far quicker to
    /// find, since whatever follows in one half of the grid also follows in the other.
    pub has_opposed_twins: bool,
    plan: Plan,
    course: Course,
    pen: Pen,
}

impl Idea {
    pub fn random(rng: &mut SeededRng) -> Self {
        use Plan::*;
        let plans = [(Scattered, 1), (Ranks, 4), (Fans, 3), (Letters, 4), (Rings, 4), (Freehand, 4)];
        let plan = rng.pick_weighted(&plans).unwrap_or(Ranks);
        let angles = match plan {
            Freehand => [(1, 5), (2, 2), (3, 0)],
            Letters => [(1, 0), (2, 3), (3, 2)],
            Rings => [(1, 1), (2, 2), (3, 0)],
            _ => [(1, 2), (2, 6), (3, 1)],
        };
        Self {
            stroke: Stroke::random(rng),
            has_run: !rng.one_in(3),
            is_sparse: rng.one_in(3),
            has_opposed_twins: false,
            plan,
            course: Course::random(rng),
            pen: Pen { heading: isize::from(rng.one_in(2)), angle: rng.pick_weighted(&angles).unwrap_or(2) },
        }
    }

    /// Returns the idea with no plan for the whole grid, which leaves the search more freedom.
    pub fn loosened(self) -> Self {
        Self { plan: Plan::Scattered, has_run: false, is_sparse: false, ..self }
    }
}

enum Arrangement {
    /// With a `facing`, all ranks are parallel.
    Ranks {
        ranks: Vec<Rank>,
        facing: Option<Turn>,
    },
    /// The letters are paths in the first box.
    Letters(Vec<Path>),
    /// The centre counts half cells. A ring's bevel is so many sixths of its radius.
    Rings {
        centre: Offset,
        sixths: isize,
    },
    Loops {
        sixths: isize,
    },
    Freehand,
}

/// The paths that one variant may have in one design.
pub(super) struct Composition {
    arrangement: Arrangement,
    hand: Hand,
    ends: Ends,
    may_close: bool,
    /// Whether its lines are bands, which must not run beside themselves.
    is_wide: bool,
    lengths: RangeInclusive<usize>,
}

impl Composition {
    /// With `is_loose` there is also a short bar, which fits almost anywhere.
    pub fn new(
        wanted: Motifs,
        mark: MarkKind,
        idea: Idea,
        group: Group,
        side: usize,
        is_loose: bool,
        rng: &mut SeededRng,
    ) -> Self {
        let is_line = mark.form() == MarkForm::Line;
        // A wide band that closes would look like a patch.
        let may_close = mark.descriptor().may_return && wanted.may_slant;
        let plan = match idea.plan {
            _ if is_loose || side < MIN_SIDE_FOR_A_PLAN => Plan::Scattered,
            // Freehand strokes can be changed in the most ways, which a puzzle with hardly any givens needs.
            _ if idea.is_sparse && rng.one_in(2) => Plan::Freehand,
            Plan::Fans | Plan::Scattered if may_close => Plan::Loops,
            // Dots show no stroke, so they need the order of ranks.
            Plan::Freehand if !is_line => Plan::Ranks,
            Plan::Scattered if wanted.ends == Ends::Fixed => Plan::Fans,
            Plan::Fans if wanted.ends == Ends::Alike || idea.has_opposed_twins => Plan::Rings,
            Plan::Letters if side != BOX * BOX => Plan::Rings,
            plan => plan,
        };
        let mut pen = Pen {
            heading: if wanted.may_slant { idea.pen.heading } else { 0 },
            angle: match idea.pen.angle {
                // A sharp corner would hide the head of an arrow.
                3 if wanted.ends == Ends::Fixed => 1,
                angle if wanted.may_slant && is_line => angle,
                _ => 2,
            },
        };
        let is_grand = match plan {
            Plan::Scattered | Plan::Fans => false,
            Plan::Ranks => idea.is_sparse || rng.one_in(3),
            Plan::Letters | Plan::Rings | Plan::Loops | Plan::Freehand => true,
        };
        let longest = match is_grand {
            true => wanted.max_length * side / 9,
            false => wanted.lengths.1.min(side - 1).min((wanted.lengths.1 * side).div_ceil(9).max(3)),
        };
        let bar = if is_line { 3 } else { 2 };
        let lengths = (wanted.lengths.0 * side / 9).max(bar).min(longest)..=longest;
        if plan == Plan::Letters && pen.angle == 2 {
            pen.heading = 0;
        }
        let hand = Hand { pen, side, group };
        let arrangement = match plan {
            Plan::Letters => letters(&hand, &lengths, rng),
            Plan::Rings => rings(&hand, rng),
            Plan::Loops => Arrangement::Loops { sixths: sixths_of(pen) },
            Plan::Freehand => Arrangement::Freehand,
            _ => {
                let course = if !is_line && plan == Plan::Ranks && rng.one_in(2) {
                    Course::Stairs
                } else {
                    idea.course
                };
                let repetition = match plan {
                    Plan::Ranks => Repetition::Ranks,
                    Plan::Fans => Repetition::Fans,
                    _ => Repetition::Scattered,
                };
                let mut ranks = ranks(repetition, course, &hand, &lengths, rng);
                if is_loose {
                    ranks.truncate(2);
                    ranks.push(Rank::new(vec![Course::Straight.motif(bar, pen)], 1..=1, rng));
                    ranks.iter_mut().for_each(|rank| rank.copies = 1..=1);
                }
                // A small group shows little order by itself, so its ranks all face one way.
                let is_parallel = !is_loose && (group.order() <= 2 && !rng.one_in(4) || rng.one_in(3));
                Arrangement::Ranks { ranks, facing: is_parallel.then(|| Turn::random(rng)) }
            }
        };
        Self {
            arrangement,
            hand,
            ends: wanted.ends,
            may_close,
            is_wide: is_line && !wanted.may_slant,
            lengths,
        }
    }

    /// Returns how many figures should be drawn, of which the largest is taken.
    pub fn contenders(&self) -> usize {
        match &self.arrangement {
            Arrangement::Ranks { ranks, .. } if *ranks[0].copies.start() == 1 => 1,
            Arrangement::Letters(_) => 1,
            _ => 3,
        }
    }

    /// Makes one try at paths that avoid the `taken` cells. Their images are still to be checked.
    pub fn paths(&self, taken: CellSet, rng: &mut SeededRng) -> Option<Vec<Path>> {
        let side = self.hand.side;
        let start = Cell::at(rng.below(side * side));
        let paths = match &self.arrangement {
            Arrangement::Ranks { ranks, facing } => {
                let facing = facing.unwrap_or_else(|| Turn::random(rng));
                ranks[rng.below(ranks.len())].placed(start, facing, taken, side, rng)?
            }
            Arrangement::Letters(letters) => {
                let corner = |line: usize| (line - line % BOX) as isize;
                let corner = (corner(start.row(side)), corner(start.column(side)));
                vec![shifted(&letters[rng.below(letters.len())], corner, side)?]
            }
            Arrangement::Rings { centre, sixths } => self.arcs(*centre, *sixths, rng)?,
            Arrangement::Loops { sixths } => self.loops(start, *sixths, rng)?,
            Arrangement::Freehand => self.strokes(start, taken, rng)?,
        };
        let is_free = paths.iter().flatten().all(|&cell| !taken.contains(cell));
        (is_free && paths.iter().all(|path| self.is_legible(path))).then_some(paths)
    }

    pub fn allows(&self, path: &[Cell]) -> bool {
        self.lengths.contains(&path.len()) && self.is_legible(path)
    }

    fn is_legible(&self, path: &[Cell]) -> bool {
        let touches_itself = |(nth, cell): (usize, &Cell)| {
            cell.neighbours(self.hand.side).any(|it| path[..nth.saturating_sub(1)].contains(&it))
        };
        !self.is_wide || !path.iter().enumerate().any(touches_itself)
    }

    /// Returns a cell that the path could go on to. Only a freehand stroke may take a new direction.
    pub fn continued(&self, path: &[Cell], rng: &mut SeededRng) -> Option<Cell> {
        let may_turn = matches!(self.arrangement, Arrangement::Freehand);
        self.hand.continued(path, if may_turn { rng.pick(&[-1, 0, 1])? } else { 0 })
    }

    /// Cuts one ring, or a part of it that lies in the grid, into equal arcs.
    fn arcs(&self, centre: Offset, sixths: isize, rng: &mut SeededRng) -> Option<Vec<Path>> {
        let side = self.hand.side;
        let radius = 2 * (1 + rng.below(side - 1) as isize) - centre.0 % 2;
        let ring = ring(centre, radius, sixths);
        let mut cells = Vec::from_iter(ring.iter().map(|&it| Cell::at(0).shifted(it, side)));
        let is_whole = cells.iter().all(Option::is_some);
        cells.rotate_left(rng.below(ring.len()));
        if rng.one_in(2) {
            cells.reverse();
        }
        let outside = cells.iter().position(Option::is_none).unwrap_or(0);
        cells.rotate_left(outside);
        let mut track = Vec::from_iter(cells.iter().skip_while(|it| it.is_none()).map_while(|&it| it));
        if is_whole && self.may_close && track.len() <= *self.lengths.end() + 2 && !rng.one_in(4) {
            track.push(track[0]);
            return Some(vec![track]);
        }
        let fewest = track.len().div_ceil(self.lengths.end() + 1).max(1) + usize::from(rng.one_in(3));
        let count = if is_whole { fewest.next_power_of_two() } else { fewest };
        let span = (track.len() / count).max(1);
        let length = (span - usize::from(is_whole && rng.one_in(3))).min(*self.lengths.end());
        // The symmetry may draw the other arcs, and may run them the other way.
        let drawn = rng.pick(&[count, count.div_ceil(2), count.div_ceil(4)])?;
        let arcs = track.chunks_exact(span).take(drawn).map(|arc| arc[..length].to_vec());
        Some(Vec::from_iter(arcs)).filter(|arcs| !arcs.is_empty() && self.lengths.contains(&length))
    }

    /// Draws a whole ring round a cell or its corner, and at times another inside it.
    fn loops(&self, cell: Cell, sixths: isize, rng: &mut SeededRng) -> Option<Vec<Path>> {
        let side = self.hand.side;
        let radius = 1 + rng.below(side / 2 + 1) as isize;
        let doubled = |line: usize| 2 * line as isize + radius % 2;
        let closed = |radius| {
            let ring = ring((doubled(cell.row(side)), doubled(cell.column(side))), radius, sixths);
            ring.iter().chain(&ring[..1]).map(|&it| Cell::at(0).shifted(it, side)).collect()
        };
        let inner = (radius > 2 && rng.one_in(2)).then_some(radius - 2);
        [radius].into_iter().chain(inner).map(closed).collect()
    }

    /// Draws a stroke, at times with a parallel echo. One that starts on an axis goes on into its own image.
    fn strokes(&self, start: Cell, taken: CellSet, rng: &mut SeededRng) -> Option<Vec<Path>> {
        let Hand { side, group, .. } = self.hand;
        let free = CellSet::all(side) - taken;
        let length = any_of(&self.lengths, rng).max(any_of(&self.lengths, rng));
        let mirror = group.turn_that_keeps(start, side).filter(|_| self.ends == Ends::Alike);
        let half = if mirror.is_some() { length.div_ceil(2) } else { length };
        let mut path = self.hand.stroke(start, half, free, rng);
        if let Some(mirror) = mirror {
            let last = path[path.len() - 1];
            let closes = |&cell: &Cell| {
                let (down, across) = cell.distance(last, side);
                down.max(across) == 1 && cell != start && mirror.of_cell(cell, side) == cell
            };
            path.extend(free.iter().find(closes).filter(|_| self.may_close));
            path = path[1..].iter().rev().map(|&it| mirror.of_cell(it, side)).chain(path.clone()).collect();
        }
        if path.len() < *self.lengths.start() {
            return None;
        }
        let echo = if rng.one_in(2) { shifted(&path, rng.pick_weighted(&SHIFTS)?, side) } else { None };
        Some([path].into_iter().chain(echo).collect())
    }
}

fn shifted(path: &[Cell], shift: Offset, side: usize) -> Option<Path> {
    path.iter().map(|cell| cell.shifted(shift, side)).collect()
}

/// Invents two or three letters, each the longest of a few strokes in a box.
fn letters(hand: &Hand, lengths: &RangeInclusive<usize>, rng: &mut SeededRng) -> Arrangement {
    let hand = Hand { group: Group::NONE, ..*hand };
    let cells = Vec::from_iter((0..BOX * BOX).map(|nth| Cell::new(nth / BOX, nth % BOX, hand.side)));
    let letter = |_| {
        // A line through a whole box would say too little, or could not be filled.
        let length = any_of(lengths, rng).max(any_of(lengths, rng)).min(BOX * BOX - 1);
        let stroke = |_| {
            let start = cells[rng.below(cells.len())];
            hand.stroke(start, length, cells.iter().copied().collect(), rng)
        };
        (0..4).map(stroke).max_by_key(Vec::len).filter(|path| path.len() >= *lengths.start())
    };
    let letters = Vec::from_iter((0..3).filter_map(letter));
    if letters.is_empty() { Arrangement::Freehand } else { Arrangement::Letters(letters) }
}

/// Returns the bevel of the rings that the pen draws: octagons, diamonds or squares.
fn sixths_of(pen: Pen) -> isize {
    match pen {
        Pen { angle: 1, .. } => 2,
        Pen { heading: 1, .. } => 3,
        _ => 0,
    }
}

/// Chooses the rings' shape, and a centre: the grid's, or one on a diagonal or at the middle of an edge.
fn rings(hand: &Hand, rng: &mut SeededRng) -> Arrangement {
    let middle = hand.side as isize - 1;
    let on_diagonal = rng.below(hand.side - 3) as isize;
    let centres = [((middle, middle), 4), ((on_diagonal, on_diagonal), 4), ((middle % 2, middle), 1)];
    let sixths = sixths_of(hand.pen);
    let centre = rng.pick_weighted(&centres).unwrap_or((middle, middle));
    // A diamond's corners are cells, so its centre must be one too.
    let centre = if sixths == 3 { (centre.0 - centre.0 % 2, centre.1 - centre.1 % 2) } else { centre };
    Arrangement::Rings { centre, sixths }
}
