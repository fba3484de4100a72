//! Draws each design's background pattern. The fold's position varies in print, so whatever reaches it is in tones
//! of the background colour.

use super::context::{CoverContext, Panel};
use crate::render::canvas::{Color, Frame, Length, Path, Pen, Point, Rect};
use crate::typeset::layout::ornament::{diamond, star};
use crate::typeset::spec::CoverDesign;

const COLUMNS: usize = 9;
// These are shares of the cover's height.
const CHEQUER_HEIGHT: f32 = 0.52;
const ABOVE_BAND: f32 = 0.68;
// These lengths are multiples of [`Panel::unit`].
const FRAME_INSET: f32 = 5.5;
const LATTICE_PITCH: f32 = 7.0;
const RAYS_A_SIDE: usize = 8;
const CONFETTI_COLORS: [Color; 4] = [
    Color::Rgb([0xff, 0xd2, 0x33]),
    Color::Rgb([0xff, 0x7a, 0x59]),
    Color::WHITE,
    Color::Rgb([0x8f, 0xe0, 0x7a]),
];
/// For each piece of confetti: its side of the card, how far down the card it lies, and its radius in units.
const CONFETTI: [(f32, f32, f32); 8] = [
    (-1.0, 0.04, 4.6),
    (1.0, 0.14, 3.0),
    (-1.0, 0.36, 1.9),
    (1.0, 0.42, 4.8),
    (-1.0, 0.64, 3.6),
    (1.0, 0.7, 1.8),
    (-1.0, 0.93, 2.2),
    (1.0, 0.95, 3.8),
];

/// Fills the background of the back, the spine and the front alike. `sheet` includes the bleed.
pub(super) fn draw_under_all(cover: &CoverContext, frame: &mut Frame, sheet: Rect) {
    frame.fill(Path::rect(sheet), cover.background);
    if cover.design == CoverDesign::Bands {
        let band = sheet.below(sheet.height() * ABOVE_BAND);
        frame.fill(Path::rect(band), cover.background.mixed(Color::BLACK, 0.2));
    }
}

/// Draws the pattern on the front. `card` is where the puzzle lies.
pub(super) fn draw(cover: &CoverContext, frame: &mut Frame, panel: &Panel, card: Rect) {
    match cover.design {
        CoverDesign::Chequer => chequer(cover, frame, panel),
        CoverDesign::Frame => lattice_in_frame(cover, frame, panel),
        CoverDesign::Discs => discs(cover, frame, panel, card),
        CoverDesign::Rays => rays(cover, frame, panel, card),
        CoverDesign::Bands => {}
    }
}

/// Returns a number from a sudoku-like pattern, in which no row of nine has a number twice.
fn number_at(row: usize, column: usize) -> usize {
    (column * 4 + row * 3 + row / 3) % COLUMNS
}

/// Draws squares that get stronger towards the foot, like a grid filling up.
fn chequer(cover: &CoverContext, frame: &mut Frame, Panel { visible: front, outer }: &Panel) {
    let pitch = front.width() / COLUMNS as f32;
    let rows = (front.height() * CHEQUER_HEIGHT / pitch) as usize;
    for (row, column) in (0..rows).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let strength =
            number_at(row, column) as f32 / (COLUMNS - 1) as f32 * (rows - row) as f32 / rows as f32;
        let corner = Point::new(front.left, front.bottom).moved(pitch, column as f32, -(row as f32) - 1.0);
        // The outer squares run on through the bleed.
        let mut square = Rect::square(corner, pitch);
        if column == COLUMNS - 1 {
            square.right = outer.right;
        }
        if row == 0 {
            square.bottom = outer.bottom;
        }
        frame.fill(Path::rect(square), cover.tone(strength * 0.2));
    }
}

/// Draws a lattice inside a double frame, as on a cloth-bound book.
fn lattice_in_frame(cover: &CoverContext, frame: &mut Frame, panel: &Panel) {
    let unit = panel.unit();
    let area = panel.visible.inset(unit * (FRAME_INSET + 1.3));
    let [across, down] =
        [area.width(), area.height()].map(|side| (side / (unit * LATTICE_PITCH)).round().max(1.0));
    let [wide, high] = [area.width() / across, area.height() / down];
    let tile = |(row, column): (usize, usize)| {
        let centre = area.corner() + Point::new(wide * (column as f32 + 0.5), high * (row as f32 + 0.5));
        let corners = [(0.0, -0.5), (0.5, 0.0), (0.0, 0.5), (-0.5, 0.0)];
        Path::polygon(corners.map(|(x, y)| centre + Point::new(wide * x, high * y)))
    };
    let tiles = (0..down as usize).flat_map(|row| (0..across as usize).map(move |column| (row, column)));
    frame.fill(tiles.map(tile).collect(), cover.tone(0.045));
    double_frame(cover, frame, panel.visible.inset(unit * FRAME_INSET), unit);
}

pub(super) fn double_frame(cover: &CoverContext, frame: &mut Frame, area: Rect, unit: Length) {
    let pen = |units: f32| Pen {
        color: cover.accent,
        ..Pen::new((unit * units).max(cover.style.spec.printer.min_line()))
    };
    let inner = area.inset(unit * 1.3);
    frame.stroke(Path::rect(area), pen(0.55));
    frame.stroke(Path::rect(inner), pen(0.2));
    frame.fill(inner.corners().map(|corner| diamond(corner, unit * 1.2)).into_iter().collect(), cover.accent);
}

/// Draws a field of discs behind the card, which runs off the outer edge.
fn discs(cover: &CoverContext, frame: &mut Frame, panel: &Panel, card: Rect) {
    const ACROSS_THE_CARD: f32 = 5.0;
    let pitch = (card.width() / ACROSS_THE_CARD).max(panel.unit() * 8.0);
    let rows = ((panel.outer.bottom - card.top) / pitch).ceil() as usize;
    let columns = ((panel.outer.right - card.left) / pitch).ceil() as usize;
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let centre = card.corner().moved(pitch, column as f32 + 0.5, row as f32 + 0.5);
        // Words may stand below the card, so the discs are faint there.
        let color = match number_at(row, column) {
            _ if centre.y > card.bottom || centre.x < card.right => cover.tone(0.08),
            0 | 5 => cover.accent,
            2 => cover.ink,
            3 | 7 => cover.background.mixed(Color::BLACK, 0.3),
            _ => cover.tone(0.22),
        };
        frame.fill(Path::circle(centre, pitch * 0.43), color);
    }
}

fn rays(cover: &CoverContext, frame: &mut Frame, panel: &Panel, card: Rect) {
    let centre = Point::new(card.left + card.width() / 2.0, card.top + card.height() / 2.0);
    let corners = panel.outer.corners();
    let ray = |(side, step): (usize, usize)| {
        let (from, to) = (corners[side], corners[(side + 1) % corners.len()]);
        let along = |step: usize| {
            let share = step as f32 / RAYS_A_SIDE as f32;
            from + Point::new((to.x - from.x) * share, (to.y - from.y) * share)
        };
        Path::polygon([centre, along(step), along(step + 1)])
    };
    let steps = (0..corners.len()).flat_map(|side| (0..RAYS_A_SIDE).step_by(2).map(move |step| (side, step)));
    frame.fill(steps.map(ray).collect(), cover.tone(0.1));

    let beside = (card.left - panel.visible.left) / 2.0;
    for (place, (side, down, radius)) in CONFETTI.into_iter().enumerate() {
        let at = Point::new(
            centre.x + (card.width() / 2.0 + beside * 0.85) * side,
            card.top + card.height() * down,
        );
        let radius = (panel.unit() * radius).min(beside * 0.65);
        let shape = if radius > panel.unit() * 2.5 { star(at, radius) } else { Path::circle(at, radius) };
        frame.fill(shape, CONFETTI_COLORS[place * 3 / 2 % CONFETTI_COLORS.len()]);
    }
}
