//! Finds a path for each link in a lesson's picture: straight, or bowed just enough to keep clear of the digits and
//! of other links.

use super::spots::{Spot, Spots};
use crate::puzzle::sudoku::Candidate;
use crate::render::canvas::{Length, Path, Point, Segment, pt};

// These lengths are shares of a cell.
/// The distances by which the middle of a link may lie to one side, the straightest first.
const BOWS: [f32; 13] = [0.0, 0.1, -0.1, 0.2, -0.2, 0.32, -0.32, 0.45, -0.45, 0.6, -0.6, 0.8, -0.8];
const WRITTEN_DIGIT: f32 = 0.29;
const LINK_CLEARANCE: f32 = 0.08;
/// A bow of a whole cell costs as much as this much overlap.
const COST_OF_A_BOW: f32 = 0.12;
const POINTS_TRIED: usize = 32;

/// A parabola, from the edge of one ring to that of the other.
#[derive(Clone, Copy)]
struct Route {
    start: Point,
    control: Point,
    end: Point,
}

fn distance(a: Point, b: Point) -> Length {
    let (across, down) = ((a.x - b.x).pt(), (a.y - b.y).pt());
    pt((across * across + down * down).sqrt())
}

fn between(a: Point, b: Point, share: f32) -> Point {
    Point::new(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)
}

impl Route {
    fn new([from, to]: [Spot; 2], bow: Length) -> Self {
        let (a, b) = (from.centre, to.centre);
        let sideways = bow * 2.0 / distance(a, b);
        let control = between(a, b, 0.5) + Point::new((b.y - a.y) * sideways, (a.x - b.x) * sideways);
        let edge = |spot: Spot| between(spot.centre, control, spot.radius / distance(spot.centre, control));
        Self { start: edge(from), control, end: edge(to) }
    }

    fn points(self) -> impl Iterator<Item = Point> {
        (0..=POINTS_TRIED).map(move |nth| {
            let share = nth as f32 / POINTS_TRIED as f32;
            between(between(self.start, self.control, share), between(self.control, self.end, share), share)
        })
    }

    fn path(self) -> Path {
        let [first, second] = [self.start, self.end].map(|end| between(end, self.control, 2.0 / 3.0));
        Path(vec![Segment::Move(self.start), Segment::Curve([first, second, self.end])])
    }
}

/// Returns a path for each of the diagram's links, in order.
pub(super) fn routes(spots: &Spots) -> Vec<Path> {
    let Spots { metrics, diagram } = spots;
    let cell = metrics.cell;
    let side = cell * metrics.extent() as f32;
    let whole = |it| Spot { centre: metrics.centre(it), radius: cell * WRITTEN_DIGIT };
    let mut obstacles = Vec::from_iter((diagram.position.filled() | diagram.crossed).iter().map(whole));
    obstacles.extend(diagram.shown.iter().chain([&diagram.follows]).map(|&mark| spots.of(mark)));
    let end = |it: Candidate| if diagram.crossed.contains(it.cell) { whole(it.cell) } else { spots.of(it) };
    let mut paths = Vec::new();
    for link in &diagram.links {
        let ends = link.ends.map(end);
        let overlap = |point: Point| {
            let within =
                obstacles.iter().map(|it| (it.radius - distance(point, it.centre)).max(Length::ZERO));
            let outside = [point.x, point.y].map(|at| (-at).max(at - side).max(Length::ZERO));
            within.chain(outside).sum::<Length>() / cell
        };
        let cost = |bow: f32| {
            Route::new(ends, cell * bow).points().map(overlap).sum::<f32>() + bow.abs() * COST_OF_A_BOW
        };
        let is_within_a_cell = link.ends[0].cell == link.ends[1].cell;
        let bows = BOWS.into_iter().filter(|&bow| bow == 0.0 || !is_within_a_cell);
        let bow =
            bows.map(|bow| (cost(bow), bow)).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, bow)| bow);
        let route = Route::new(ends, cell * bow);
        obstacles.extend(route.points().map(|centre| Spot { centre, radius: cell * LINK_CLEARANCE }));
        paths.push(route.path());
    }
    paths
}
