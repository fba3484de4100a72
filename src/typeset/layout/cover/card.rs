//! Draws *cards*: the book's puzzles on white squares, tinted so that their kinds can be told in a thumbnail.

use std::sync::Arc;

use super::art::{Pose, cropped, posed};
use super::context::CoverContext;
use super::palette::{BRIGHTS, is_dark};
use crate::puzzle::sudoku::{CellSet, Puzzle};
use crate::render::canvas::{
    Color, Element, Extent, Frame, Item, Length, Paint, Path, Pen, Point, Primitive, Rect, mm, pt,
};
use crate::typeset::layout::board::{GridPainter, GridRole, GridStyle};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::ornament::rounded;
use crate::typeset::spec::CoverDesign;

/// The width of the white border, as a share of the card.
const BORDER: f32 = 0.035;
// These lengths are multiples of the border's width.
const SHADOW_OFFSET: f32 = 0.6;
const KEYLINE: f32 = 0.3;
const CORNER: f32 = 1.2;
/// The fewest rows that a card shows of a grid that is too large for it.
const MIN_ROWS: f32 = 3.0;
/// The share of the next row that such a card also shows, so that nobody takes the part for a whole grid.
const CUT_CELL: f32 = 0.5;
/// A grid with larger cells is drawn with these and then enlarged, so that its lines grow with it.
const MAX_DRAWN_CELL: Length = pt(32.0);
/// A board that is shown without its type is drawn with these cells and then reduced.
const BARE_CELL: Length = pt(14.0);
/// A card is left out if it is smaller than this, or in a showcase than so many units.
const SMALLEST: Length = mm(10.0);
const MIN_SIDE: f32 = 20.0;
/// The share of a bright colour in the tint of a box, a region or a cage.
const TINT: f32 = 0.36;
/// The slope of the outer cards of a fan.
const FAN_SLOPE: f32 = 0.16;

/// Draws a card. `hue` chooses its tint. If the grid's type would be under the minimum size, the card shows the grid's
/// top left corner, or the bare lines of a board of several grids. Returns `None` if even a corner is too large.
pub(super) fn card(cover: &CoverContext, entry: &Entry, side: Length, hue: usize) -> Option<Frame> {
    let (spec, fonts, palette) = (cover.style.spec, cover.style.fonts, cover.palette);
    if side < SMALLEST {
        return None;
    }
    let style = GridStyle::plain(entry.puzzle.kind(), GridRole::Puzzle);
    let area = Rect::square(Point::ORIGIN, side);
    let border = side * BORDER;
    let inner = area.inset(border);
    let min_cell = style.cell_for_type(spec);
    let max_width = style.width_for(spec, MAX_DRAWN_CELL.max(min_cell));
    let is_legible = style.cell_in(spec, inner.width()) >= min_cell;
    let has_several_grids = style.kind.extent() > style.kind.side();

    let grid = if is_legible || has_several_grids {
        let width = if is_legible {
            inner.width().min(max_width)
        } else {
            style.width_for(spec, min_cell.max(BARE_CELL))
        };
        let grid = tinted_grid(cover, entry, GridPainter::new(spec, style, width), hue, is_legible);
        let ink = grid.ink()?;
        let scale = inner.width() / width;
        let mut placed = Frame::default();
        if scale == 1.0 {
            placed.place(Point::new(side / 2.0 - ink.centre().x, side / 2.0 - ink.centre().y), grid);
        } else {
            placed =
                posed(&grid, Pose { pivot: ink.centre(), centre: area.centre(), scale, slope: 0.0 }, fonts);
        }
        placed
    } else {
        let painter = GridPainter::new(spec, style, style.width_for(spec, min_cell));
        let (cell, edge) = (painter.metrics.cell, painter.metrics.margin() + painter.metrics.wall.width);
        let fitting = ((inner.width() - edge) / cell - CUT_CELL).floor();
        if fitting < MIN_ROWS {
            return None;
        }
        let rows = fitting.min((style.kind.side() * 2 / 3) as f32).max(MIN_ROWS);
        let scale = inner.width() / (edge + cell * (rows + CUT_CELL));
        let pose = Pose { scale, ..Pose::at(inner.corner(), 0.0) };
        cropped(&posed(&tinted_grid(cover, entry, painter, hue, true), pose, fonts), inner.inset(-pt(0.2)))
    };

    let is_round = matches!(cover.design, CoverDesign::Rays | CoverDesign::Balloons | CoverDesign::Discs);
    let outline = |area: Rect| if is_round { rounded(area, border * CORNER) } else { Path::rect(area) };
    let mut frame = Frame::new(Extent::new(side, side));
    let shadow = Rect::square(Point::ORIGIN.moved(border, SHADOW_OFFSET, SHADOW_OFFSET), side);
    match cover.design {
        CoverDesign::Chequer => frame.fill(outline(area.inset(-border * KEYLINE / 2.0)), palette.shadow()),
        CoverDesign::Frame => frame.fill(outline(area.inset(-border * KEYLINE)), palette.accent),
        _ if palette.ground == Color::WHITE => {
            frame.fill(outline(area.inset(-border * KEYLINE)), palette.ink)
        }
        _ => {
            frame.fill(outline(shadow), palette.shadow());
            // A keyline parts the card from a pale ground, and from another card under it.
            let keyline = if is_dark(palette.ground) { palette.shadow() } else { palette.ink };
            frame.fill(outline(area.inset(-border * KEYLINE / 2.0)), keyline);
        }
    }
    frame.fill(outline(area), Color::WHITE);
    frame.place(Point::ORIGIN, grid);
    Some(frame.tagged(Element::Ornament))
}

/// Draws the puzzle with tints under it, and with its own greys in colour.
fn tinted_grid(
    cover: &CoverContext,
    entry: &Entry,
    painter: GridPainter,
    hue: usize,
    has_type: bool,
) -> Frame {
    let bright = |offset: usize| BRIGHTS[(hue + offset) % BRIGHTS.len()];
    let mut frame = Frame::default();
    if !painter.has_own_greys(&entry.puzzle.rules) {
        let origin = painter.metrics.origin(Point::ORIGIN);
        for (cells, offset) in tints(&entry.puzzle) {
            let outline = painter.metrics.outline(cells).map(|point| point + origin);
            frame.fill(outline, Color::WHITE.mixed(bright(offset), TINT));
        }
    }
    let mut grid = Frame::default();
    painter.draw(&mut grid, Point::ORIGIN, &entry.puzzle, entry.symbols(cover.style.spec));
    recolor(&mut grid, bright(0), has_type);
    frame.place(Point::ORIGIN, grid);
    frame
}

/// Turns a grid's shadings and pale marks into tints of `bright`, and removes its type unless `has_type` is set.
fn recolor(grid: &mut Frame, bright: Color, has_type: bool) {
    /// A colour with a luma in this range is a shading.
    const PALE: std::ops::Range<f32> = 150.0..254.0;
    /// A shading that is this much darker than white gets the bright colour at its full strength.
    const FULL_STRENGTH: f32 = 80.0;
    grid.items.retain(|item| has_type || !matches!(item, Item::Primitive(Primitive::Text(_))));
    for item in &mut grid.items {
        match item {
            Item::Group(_, inner) => recolor(Arc::make_mut(inner), bright, has_type),
            Item::Primitive(Primitive::Path(_, Paint::Fill(color) | Paint::Stroke(Pen { color, .. })))
                if PALE.contains(&color.luma()) =>
            {
                *color =
                    Color::WHITE.mixed(bright, ((255.0 - color.luma()) / FULL_STRENGTH).clamp(TINT, 1.0));
            }
            _ => {}
        }
    }
}

/// Returns the areas to tint, each with its hue. Neighbouring cages or irregular regions get different hues, and boxes
/// are tinted like a chessboard.
fn tints(puzzle: &Puzzle) -> Vec<(CellSet, usize)> {
    let (rules, extent) = (&puzzle.rules, puzzle.kind().extent());
    let cages = Vec::from_iter(rules.cages.iter().map(|cage| cage.cells));
    let are_boxes = cages.is_empty() && !puzzle.kind().variant().has_regions();
    let areas = if cages.is_empty() { Vec::from_iter(rules.region_cells()) } else { cages };
    if are_boxes {
        let (height, width) = puzzle.kind().size().box_shape();
        let is_dark = |area: &CellSet| {
            area.first().is_some_and(|it| (it.row(extent) / height + it.column(extent) / width) % 2 == 1)
        };
        // A board of several grids is told by its shape, which shows best if all of it is tinted.
        let is_tinted = |area: &CellSet| extent > puzzle.kind().side() || is_dark(area);
        return areas.into_iter().filter(is_tinted).map(|area| (area, 0)).collect();
    }
    let touch = |one: CellSet, other: CellSet| {
        one.iter().any(|a| {
            other.iter().any(|b| {
                a.row(extent).abs_diff(b.row(extent)) + a.column(extent).abs_diff(b.column(extent)) == 1
            })
        })
    };
    let mut tints: Vec<(CellSet, usize)> = Vec::new();
    for area in areas {
        let taken =
            Vec::from_iter(tints.iter().filter(|(other, _)| touch(area, *other)).map(|(_, hue)| *hue));
        let mut hues = (0..BRIGHTS.len()).map(|hue| (tints.len() + hue) % BRIGHTS.len());
        tints.push((area, hues.find(|hue| !taken.contains(hue)).unwrap_or(0)));
    }
    tints
}

/// Returns the height that a design should leave for its showcase: so many `units` at this `scale` of the words. In
/// large print it is more, if a little smaller words let the first puzzle be shown whole.
pub(super) fn wanted_height(cover: &CoverContext, unit: Length, units: f32, scale: f32) -> Length {
    const MIN_SCALE: f32 = 0.7;
    const MAX_UNITS: f32 = 66.0;
    /// This allows for the card's border and its tilt.
    const CARD_PER_GRID: f32 = 1.18;
    let spec = cover.style.spec;
    let style = cover.kinds.first().map(|entry| GridStyle::plain(entry.puzzle.kind(), GridRole::Puzzle));
    let whole = style.map(|style| style.width_for(spec, style.cell_for_type(spec)) * CARD_PER_GRID);
    whole
        .filter(|&side| scale > MIN_SCALE && side < unit * MAX_UNITS)
        .unwrap_or_default()
        .max(unit * units * scale)
}

/// Lays a card with its middle at `centre`. An upright card keeps its type as text.
fn lay(cover: &CoverContext, frame: &mut Frame, card: Frame, centre: Point, slope: f32) {
    if slope == 0.0 {
        frame.place(centre.moved(card.extent.width, -0.5, -0.5), card);
    } else {
        frame.place(Point::ORIGIN, posed(&card, Pose::of(&card, centre, slope), cover.style.fonts));
    }
}

/// Shows what is inside the book, in the middle of `room`: one card, or a fan of up to three if the book has several
/// kinds. `slope` tilts a card that is alone. Returns the area that the cards take.
pub(super) fn showcase(
    cover: &CoverContext,
    frame: &mut Frame,
    room: Rect,
    unit: Length,
    slope: f32,
) -> Option<Rect> {
    let centre = room.centre();
    // A tilted square needs about this much more room than an upright one.
    let side_in = |length: Length, slope: f32| length / (1.0 + slope.abs());
    let card_of = |place: usize, side: Length| {
        card(cover, cover.kinds.get(place)?, side, place).filter(|_| side >= unit * MIN_SIDE)
    };
    let fan = || {
        if cover.kinds.len() == 2 {
            let side = side_in(room.height(), FAN_SLOPE).min(room.width() * 0.56);
            let reach = ((room.width() - side * 1.1) / 2.0).min(side * 0.46);
            return Some(vec![
                (card_of(1, side)?, reach, FAN_SLOPE / 2.0),
                (card_of(0, side)?, -reach, -FAN_SLOPE / 2.0),
            ]);
        }
        let side = room.height().min(room.width() * 0.52);
        let lesser = side * 0.84;
        let reach = ((room.width() - lesser * (1.0 + FAN_SLOPE)) / 2.0).min(side * 0.75);
        let behind = [(card_of(1, lesser)?, -reach, -FAN_SLOPE), (card_of(2, lesser)?, reach, FAN_SLOPE)];
        Some(Vec::from_iter(behind.into_iter().chain([(card_of(0, side)?, Length::ZERO, 0.0)])))
    };
    let alone =
        || Some(vec![(card_of(0, side_in(room.width().min(room.height()), slope))?, Length::ZERO, slope)]);
    let mut area = Rect::square(centre, Length::ZERO);
    for (card, offset, slope) in (cover.kinds.len() > 1).then(fan).flatten().or_else(alone)? {
        let centre = centre.moved(offset, 1.0, 0.0);
        area = area.union(Rect::square_at(centre, card.extent.width));
        lay(cover, frame, card, centre, slope);
    }
    Some(area)
}
