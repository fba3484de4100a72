//! Lays out the answer key for sheets that bear people's names.
//!
//! A *shelf* is one person's name over a row of that person's answers. A page is divided into as many columns, or
//! *lanes*, as fit. A shelf takes whole lanes, and shelves share a line where they can. The grids are as large as
//! they can be without adding a page.

use crate::typeset::layout::headings::Rank;
use std::ops::Range;

use super::answers::start_page;
use super::context::PageContext;
use crate::base::{Result, message};
use crate::render::canvas::{Align, Column, Frame, Length, Point, TextStyle, mm};
use crate::typeset::layout::answer_plan::heading;
use crate::typeset::layout::board::{GridPainter, GridRole, GridStyle};
use crate::typeset::layout::facts::Facts;
use crate::typeset::layout::plan::PagePlan;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::SectionSpec;

const MIN_CELL: Length = mm(3.0);
const MIN_PICTURE_CELL: Length = mm(4.4);
const MAX_CELL: Length = mm(5.5);
// Each section's cells are at least the smallest legible size times a scale, and at most `MAX_CELL` times it. Scales
// are tried from the largest down, and the least gives the smallest legible size exactly.
const MIN_SCALE: f32 = 0.5;
const MAX_SCALE: f32 = 4.0;
const SCALE_STEP: f32 = 0.95;
/// A key of more pages than this is not worth the search for a scale above 1.
const MAX_ENLARGED_PAGES: usize = 2;
// These lengths are multiples of the small type size.
const MIN_LANE_WIDTH: f32 = 11.0;
const BETWEEN_LANES: f32 = 1.8;
const BETWEEN_GRIDS: f32 = 0.7;
const BETWEEN_LINES: f32 = 1.2;
/// The height for a grid's number, in multiples of its type size.
const NUMBER_HEIGHT: f32 = 1.45;
const NUMBER_SIZE: f32 = 0.8;

pub(crate) struct KeyPage {
    shelves: Vec<Shelf>,
    is_first: bool,
}

/// A name over one row of grids.
struct Shelf {
    section: usize,
    entries: Range<usize>,
    /// The shelf's position, from the corner of the page's area for shelves.
    origin: Point,
    lanes: usize,
    name: Frame,
    grid: Length,
}

impl KeyPage {
    pub fn entries(&self) -> Range<usize> {
        let start = self.shelves.first().map_or(0, |shelf| shelf.entries.start);
        start..self.shelves.last().map_or(start, |shelf| shelf.entries.end)
    }
}

/// The measurements that all shelves share.
struct ShelfMetrics<'a> {
    style: &'a Style<'a>,
    small: Length,
    lanes: usize,
}

impl<'a> ShelfMetrics<'a> {
    fn new(style: &'a Style<'a>) -> Self {
        let small = style.small().size;
        let lanes = ((style.width() / small + BETWEEN_LANES) / (MIN_LANE_WIDTH + BETWEEN_LANES)) as usize;
        // The number of lanes is even, so that two shelves can share a line.
        Self { style, small, lanes: (lanes / 2 * 2).max(1) }
    }

    fn pitch(&self) -> Length {
        (self.style.width() + self.small * BETWEEN_LANES) / self.lanes as f32
    }

    fn width_of(&self, lanes: usize) -> Length {
        self.pitch() * lanes as f32 - self.small * BETWEEN_LANES
    }

    fn number_type(&self) -> TextStyle {
        TextStyle::regular((self.small * NUMBER_SIZE).max(self.style.min_type()))
    }

    /// Returns the distance from a shelf's top to its grids.
    fn above_grids(&self, shelf: &Shelf) -> Length {
        shelf.name.extent.height + self.number_type().size * NUMBER_HEIGHT
    }

    /// Returns a section's shelves, with cells at least `scale` times the smallest but none above `puzzle_cell`.
    fn shelves(&self, index: usize, entries: Range<usize>, scale: f32, puzzle_cell: Length) -> Vec<Shelf> {
        let (spec, gap) = (self.style.spec, self.small * BETWEEN_GRIDS);
        let section = &spec.sections[index];
        let grid_style = GridStyle::of(section, GridRole::Answer);
        let cell = if section.symbols.are_pictures() { MIN_PICTURE_CELL } else { MIN_CELL };
        let cell = grid_style.cell_for_type(spec).max(cell);
        let as_puzzle = grid_style.width_with(spec, puzzle_cell);
        let least =
            grid_style.width_for(spec, cell * scale).min(as_puzzle).max(grid_style.width_for(spec, cell));
        let grids_in = |lanes: usize| ((self.width_of(lanes) + gap) / (least + gap)) as usize;
        let lanes = (1..self.lanes)
            .find(|&lanes| {
                grids_in(lanes) >= entries.len() && (scale <= 1.0 || self.lanes.is_multiple_of(lanes))
            })
            .unwrap_or(self.lanes);
        let most = grids_in(lanes).clamp(1, entries.len().max(1));
        let in_a_row = entries.len().div_ceil(entries.len().div_ceil(most).max(1)).max(1);
        let largest = grid_style.width_with(spec, MAX_CELL * scale).min(as_puzzle).max(least);
        let grid = ((self.width_of(lanes) + gap) / in_a_row as f32 - gap).min(largest).max(least);
        let shelf = |first: usize| Shelf {
            section: index,
            entries: first..entries.end.min(first + in_a_row),
            origin: Point::ORIGIN,
            lanes,
            name: self.name_of(section, self.width_of(lanes)),
            grid,
        };
        entries.clone().step_by(in_a_row).map(shelf).collect()
    }

    fn name_of(&self, section: &SectionSpec, width: Length) -> Frame {
        let style = self.style;
        let name = section.owner.as_ref().map_or("", |owner| &owner.name);
        let mut column = Column::new(style.fonts, width, Align::Left);
        column.title(name, TextStyle::bold(style.body().size), self.small, 1).gap(self.small * 0.1);
        column.rule(width, style.hairline()).finish()
    }
}

/// Distributes the shelves over pages. `sections` holds the range of entries in each section.
pub(super) fn paginate(plan: &PagePlan, sections: &[Range<usize>]) -> Result<Vec<KeyPage>> {
    let smallest = paginate_at(plan, sections, MIN_SCALE)?;
    let largest = if smallest.len() > MAX_ENLARGED_PAGES { 1.0 } else { MAX_SCALE };
    let scales = std::iter::successors(Some(largest), |scale| Some(scale * SCALE_STEP));
    let mut larger =
        scales.take_while(|&scale| scale > MIN_SCALE).flat_map(|it| paginate_at(plan, sections, it));
    Ok(larger.find(|pages| pages.len() <= smallest.len()).unwrap_or(smallest))
}

fn paginate_at(plan: &PagePlan, sections: &[Range<usize>], scale: f32) -> Result<Vec<KeyPage>> {
    let style = &plan.style;
    let metrics = ShelfMetrics::new(style);
    let mut lines: Vec<Vec<Shelf>> = Vec::new();
    let mut taken = metrics.lanes;
    for mut shelf in sections.iter().enumerate().flat_map(|(index, entries)| {
        metrics.shelves(index, entries.clone(), scale, plan.answers.puzzle_cells[index])
    }) {
        if taken + shelf.lanes > metrics.lanes {
            lines.push(Vec::new());
            taken = 0;
        }
        shelf.origin.x = metrics.pitch() * taken as f32;
        taken += shelf.lanes;
        if let Some(line) = lines.last_mut() {
            line.push(shelf);
        }
    }
    let mut pages = Vec::new();
    let mut page = KeyPage { shelves: Vec::new(), is_first: true };
    let (mut top, mut room) =
        (Length::ZERO, style.area_without_head(0).height() - heading(style).extent.height);
    for line in lines {
        let height =
            line.iter().map(|shelf| metrics.above_grids(shelf) + shelf.grid).fold(Length::ZERO, Length::max);
        if top + height > room {
            pages.push(std::mem::replace(&mut page, KeyPage { shelves: Vec::new(), is_first: false }));
            (top, room) = (Length::ZERO, style.area_under_head(0).height());
        }
        if height > room || line.iter().any(|shelf| style.width().falls_short_of(shelf.grid)) {
            return Err(style.too_long_error(style.setting_to_blame(), |paper, points| {
                message!("fit.class-key", paper, points)
            }));
        }
        page.shelves
            .extend(line.into_iter().map(|shelf| Shelf { origin: Point::new(shelf.origin.x, top), ..shelf }));
        top += height + metrics.small * BETWEEN_LINES;
    }
    pages.push(page);
    Ok(pages)
}

pub(super) fn draw(context: &PageContext, number: usize, key: &KeyPage) -> Result<Frame> {
    let style = &context.plan.style;
    let (spec, metrics) = (style.spec, ShelfMetrics::new(style));
    let (mut page, area) = start_page(style, Facts::of_page(spec, number), key.is_first)?;
    for shelf in &key.shelves {
        let corner = area.corner() + shelf.origin;
        page.place(corner, shelf.name.clone().tagged(Rank::Topic.heading()));
        let painter = GridPainter::new(
            spec,
            GridStyle::of(&spec.sections[shelf.section], GridRole::Answer),
            shelf.grid,
        );
        // The page is also drawn before there are puzzles.
        let entries = context.content.entries.get(shelf.entries.clone()).unwrap_or_default();
        for (place, entry) in entries.iter().enumerate() {
            let across = (shelf.grid + metrics.small * BETWEEN_GRIDS) * place as f32;
            let grid = corner + Point::new(across, metrics.above_grids(shelf));
            let label = spec.puzzle_number(shelf.entries.start + place).to_string();
            page.text(style.fonts.line(
                &label,
                metrics.number_type(),
                grid.moved(metrics.number_type().size, 0.0, -0.35),
            ));
            painter.draw_entry(&mut page, grid, shelf.entries.start + place, entry);
        }
    }
    Ok(page)
}
