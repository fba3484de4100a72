//! For children: a title in many colours, and a smiling sun over balloons that carry a puzzle above green hills.

use crate::render::canvas::{Align, Color, FontRole, Frame, Length, Path, Pen, Point, Rect, Segment};
use crate::typeset::layout::cover::art::{burst, cropped, digit};
use crate::typeset::layout::cover::badge::Shape;
use crate::typeset::layout::cover::card::{showcase, wanted_height};
use crate::typeset::layout::cover::context::{Band, CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::palette::{BRIGHTS, YELLOW};
use crate::typeset::layout::cover::title::Effect;
use crate::typeset::layout::ornament::rounded;

const GRASS: Color = Color::Rgb([0x7c, 0xcb, 0x5a]);
const FAR_GRASS: Color = Color::Rgb([0x4f, 0xae, 0x55]);
/// For each balloon: its side of the puzzle, how far out and how far down it lies as shares, and its radius.
const BALLOONS: [(f32, f32, f32, f32); 5] = [
    (-1.0, 0.42, 0.1, 8.4),
    (-1.0, 0.62, 0.38, 7.0),
    (-1.0, 0.36, 0.64, 6.2),
    (1.0, 0.55, 0.48, 7.2),
    (1.0, 0.34, 0.73, 6.0),
];

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (unit, area, palette) = (panel.unit(), panel.safe(), cover.palette);
    let set = Lettering::new(cover, unit * scale, area.width(), Align::Centre);
    let title = set.title(unit * 47.0 * scale, Effect::Cartoon)?;
    let head = Lettering { unit: set.unit * 1.25, ..set }.stack([
        set.volume(),
        title,
        set.text(&cover.words.subtitle, set.style(FontRole::Bold, 5.4), 2),
    ]);
    let on_grass = set.on(GRASS);
    let badge = set.strip(&cover.words.badge.to_uppercase(), 5.6, Shape::Pill, palette.deep());
    let foot = on_grass.stack([badge, on_grass.foot()]);
    let foot_top = area.bottom - foot.extent.height;
    let horizon = (foot_top - unit * 2.0).min(area.bottom - unit * 8.0);
    let scene =
        Rect { top: area.top + head.extent.height + unit * 5.0, bottom: horizon - unit * 3.0, ..area };
    if scene.height() < wanted_height(cover, unit, 50.0, scale) {
        return None;
    }

    let art = Rect { left: panel.for_art().left.max(panel.visible.left), ..panel.visible };
    let mut behind = Frame::default();
    for (across, down, size) in [(0.17, -0.13, 7.0), (0.93, -0.2, 8.5), (0.97, 0.62, 9.0), (0.14, 0.84, 7.0)]
    {
        let centre = Point::new(art.left + art.width() * across, scene.top + scene.height() * down);
        behind.fill(cloud(centre, unit * size), Color::WHITE.mixed(palette.ground, 0.15));
    }
    for (from, to, height, color) in [(0.3, 1.35, 13.0, FAR_GRASS), (0.0, 0.72, 9.0, GRASS)] {
        let [from, to] = [from, to].map(|share| art.left + art.width() * share);
        behind.fill(hill([from, to], horizon, unit * height * scale), color);
    }
    behind.fill(Path::rect(Rect { top: horizon, bottom: horizon + unit, ..panel.outer }), GRASS);
    let mut cards = Frame::default();
    let reach = (area.width() * if cover.kinds.len() > 1 { 0.42 } else { 0.36 }).min(unit * 44.0);
    let room =
        Rect { left: area.centre().x - reach, right: area.centre().x + reach, ..scene.below(unit * 3.0) };
    let held = showcase(cover, &mut cards, room, unit, -0.08).unwrap_or(room);
    let beside = (held.left - art.left).min(unit * 30.0);
    let size = (scene.height() / 66.0).min(unit * 1.1);
    let sun = Point::new((held.right + beside * 0.4).min(art.right - size * 14.0), scene.top + size * 11.0);

    let mut frame = Frame::default();
    frame.place(Point::ORIGIN, cropped(&behind, panel.outer));
    let mut balloons = Frame::default();
    draw_sun(&mut balloons, sun, size * 13.0, palette.ink);
    for (place, (side, out, down, radius)) in BALLOONS.into_iter().enumerate() {
        let edge = if side < 0.0 { held.left } else { held.right };
        let radius = size * radius;
        let x = (edge + beside * out * side).max(art.left + radius + unit).min(art.right - radius - unit);
        let centre = Point::new(x, (scene.top + scene.height() * down).max(scene.top + radius * 1.1));
        let knot = Point::new(edge - unit * 3.0 * side, held.bottom - unit * 3.0);
        frame.stroke(string(centre.moved(radius, 0.0, 1.2), knot), line(cover, unit * 0.3));
        draw_balloon(cover, &mut balloons, centre, radius, place);
    }
    frame.place(Point::ORIGIN, cards);
    frame.place(Point::ORIGIN, balloons);
    frame.place(area.corner(), head);
    frame.place(Point::new(area.left, foot_top), foot);
    Some(Front { frame, bands: vec![Band { top: horizon, bottom: panel.outer.bottom, color: GRASS }] })
}

fn line(cover: &CoverContext, width: Length) -> Pen {
    Pen { color: cover.palette.ink, ..Pen::new(width.max(cover.style.spec.printer.min_line())).round() }
}

fn string(from: Point, to: Point) -> Path {
    let sag = (to.y - from.y).abs() * 0.6;
    Path(vec![Segment::Move(from), Segment::Curve([from.moved(sag, 0.0, 1.0), to.moved(sag, 0.0, -0.1), to])])
}

fn draw_balloon(cover: &CoverContext, frame: &mut Frame, centre: Point, radius: Length, place: usize) {
    const BODY: [[(f32, f32); 3]; 4] = [
        [(0.58, -1.08), (1.0, -0.64), (1.0, -0.1)],
        [(1.0, 0.5), (0.46, 1.14), (0.0, 1.14)],
        [(-0.46, 1.14), (-1.0, 0.5), (-1.0, -0.1)],
        [(-1.0, -0.64), (-0.58, -1.08), (0.0, -1.08)],
    ];
    let color = BRIGHTS[[2, 4, 0, 5, 1][place]];
    let knot =
        Path::polygon([(0.0, 1.08), (0.16, 1.32), (-0.16, 1.32)].map(|(x, y)| centre.moved(radius, x, y)));
    for shape in [knot, Path::curves(centre, radius, &BODY)] {
        frame.fill(shape.clone(), color);
        frame.stroke(shape, line(cover, radius * 0.07));
    }
    frame.fill(
        Path::circle(centre.moved(radius, -0.52, -0.56), radius * 0.14),
        color.mixed(Color::WHITE, 0.75),
    );
    frame.fill(digit(cover.style.fonts, place, centre, radius * 1.4), cover.palette.ink);
}

fn draw_sun(frame: &mut Frame, centre: Point, radius: Length, ink: Color) {
    let at = |x: f32, y: f32| centre.moved(radius, x, y);
    frame.fill(burst(centre, radius, 0.76), BRIGHTS[2].mixed(YELLOW, 0.6));
    frame.fill(Path::circle(centre, radius * 0.68), YELLOW);
    for side in [-1.0, 1.0] {
        frame.fill(Path::circle(at(0.22 * side, -0.16), radius * 0.07), ink);
        frame.fill(Path::circle(at(0.42 * side, 0.08), radius * 0.1), BRIGHTS[2].mixed(YELLOW, 0.35));
    }
    let smile = vec![
        Segment::Move(at(-0.24, 0.12)),
        Segment::Curve([at(-0.14, 0.38), at(0.14, 0.38), at(0.24, 0.12)]),
    ];
    frame.stroke(Path(smile), Pen { color: ink, ..Pen::new(radius * 0.06).round() });
}

fn cloud(centre: Point, size: Length) -> Path {
    let base =
        Rect::around([centre.moved(size, -1.3, 0.0), centre.moved(size, 1.3, 0.7)]).unwrap_or_default();
    let puffs = [(-0.5, 0.05, 0.48), (0.25, -0.1, 0.66)]
        .map(|(x, y, radius)| Path::circle(centre.moved(size, x, y), size * radius));
    puffs.into_iter().chain([rounded(base, size * 0.35)]).collect()
}

/// Returns a hill that rises gently from the horizon and sinks back to it.
fn hill([from, to]: [Length; 2], horizon: Length, height: Length) -> Path {
    let at = |across: f32, up: f32| Point::new(from + (to - from) * across, horizon - height * up);
    Path(vec![
        Segment::Move(at(0.0, 0.0)),
        Segment::Curve([at(0.18, 0.0), at(0.26, 1.0), at(0.5, 1.0)]),
        Segment::Curve([at(0.74, 1.0), at(0.82, 0.0), at(1.0, 0.0)]),
        Segment::Line(at(0.5, -0.05)),
        Segment::Close,
    ])
}
