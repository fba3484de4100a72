//! Places an example beside the text of the rules, or under it.

use super::choice::{caption_key, examples, showpieces, symbols_for};
use crate::render::canvas::{Align, Column, Extent, Frame, Length, Point};
use crate::typeset::layout::board::{Excerpt, GridMetrics, GridRole, GridStyle};
use crate::typeset::layout::choices::RuleAids;
use crate::typeset::layout::spoken;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::{BookSpec, SectionSpec};

// These lengths are multiples of the body type size.
const CELL: f32 = 1.25;
/// The larger cell for shapes, small grids and a jigsaw's winding walls.
const ROOMY_CELL: f32 = 1.6;
const MARKED_CELL: f32 = 1.9;
const CAGED_CELL: f32 = 2.25;
/// The cells to try for an example that has a page to itself.
const LARGE_CELLS: [f32; 8] = [3.6, 3.3, 3.0, 2.7, 2.4, 2.1, 1.8, 1.5];
const GAP_BESIDE: f32 = 1.4;
const GAP_BETWEEN: f32 = 1.0;
const GAP_ABOVE: f32 = 1.0;
const GAP_ABOVE_CAPTION: f32 = 0.35;
const MIN_TEXT_WIDTH: f32 = 15.0;

/// The largest side that gets `ROOMY_CELL`.
const MAX_ROOMY_SIDE: usize = 6;
/// The largest share of a page's height for the text and the example together. The rest is for a heading.
const MAX_SHARE_OF_PAGE: f32 = 0.7;
/// Up to this share of the page, a grid of the section's own size under the text is preferred to a smaller one
/// beside it.
const MODEST_SHARE: f32 = 0.45;
/// The thinnest wall, in widths of a thin line. Small cells would otherwise get walls that hardly stand out.
const WALL: f32 = 3.0;
/// Keeps type that is raised to the least size from falling short of it through rounding.
const JUST_OVER: f32 = 1.001;

/// Adds what `add_words` adds to a column, and an example if one fits.
pub(crate) fn add_with_example(
    style: &Style,
    column: &mut Column,
    section: &SectionSpec,
    add_words: &dyn Fn(&mut Column),
) {
    let placer =
        ExamplePlacer { style, section, add_words, width: column.width(), align: column.align(), cell: None };
    match placer.best() {
        Some(block) => drop(column.frame(block)),
        None => add_words(column),
    }
}

/// Returns the fullest example that fits in `room`, as large as it can be, with its caption.
pub(crate) fn example_within(
    style: &Style,
    section: &SectionSpec,
    room: Extent,
    align: Align,
) -> Option<Frame> {
    let examples = showpieces(section);
    let set = |example: &[Excerpt], cell: f32| {
        let placer = ExamplePlacer {
            style,
            section,
            add_words: &|_| {},
            width: room.width,
            align,
            cell: Some(style.em * cell),
        };
        let grids = placer.grids(example, room.width);
        let mut column = Column::new(style.fonts, room.width, align);
        let fits = grids.extent.width <= room.width;
        placer.add_caption(column.frame(grids).gap(style.em * GAP_ABOVE_CAPTION), example);
        (fits && column.height() <= room.height).then(|| column.finish())
    };
    examples.iter().find_map(|example| LARGE_CELLS.into_iter().find_map(|cell| set(example, cell)))
}

/// Returns the smallest example of the first section's rules, in large cells and without any words.
pub(crate) fn example_alone(spec: &BookSpec) -> Option<Frame> {
    let (style, section) = (&Style::new(spec, 0), &spec.sections[0]);
    let (width, cell) = (style.width(), Some(style.em * LARGE_CELLS[0]));
    let placer = ExamplePlacer { style, section, add_words: &|_| {}, width, align: Align::Left, cell };
    Some(placer.grids(examples(section, RuleAids::SmallExample).last()?, width))
}

struct ExamplePlacer<'a> {
    style: &'a Style<'a>,
    section: &'a SectionSpec,
    add_words: &'a dyn Fn(&mut Column),
    width: Length,
    align: Align,
    /// The size of the cells, if it is not the usual one for an example beside its rules.
    cell: Option<Length>,
}

impl ExamplePlacer<'_> {
    fn best(&self) -> Option<Frame> {
        let page = self.style.area_without_head(0).height();
        let room = page * MAX_SHARE_OF_PAGE;
        let examples = examples(self.section, self.style.rule_aids_of(self.section));
        let blocks = |set: fn(&Self, &[Excerpt]) -> Option<Frame>| {
            let blocks = examples.iter().filter_map(move |example| set(self, example));
            blocks.filter(move |block| block.extent.height <= room)
        };
        match self.style.rule_aids_of(self.section) {
            RuleAids::LargeExample => {
                let own_size = examples.iter().filter(|example| example[0].rules.kind == self.section.kind);
                let beside = own_size.clone().filter_map(|example| self.beside(example));
                let under = own_size.filter_map(|example| self.under(example));
                let modest = beside.chain(under).filter(|block| block.extent.height <= page * MODEST_SHARE);
                modest.chain(blocks(Self::beside)).chain(blocks(Self::under)).next()
            }
            RuleAids::SmallExample => {
                let first = blocks(Self::beside).next().into_iter().chain(blocks(Self::under));
                first
                    .reduce(|best, other| if other.extent.height < best.extent.height { other } else { best })
            }
            _ => None,
        }
    }

    /// Sets the example beside the text. Returns `None` if the text is centred, or would be too narrow.
    fn beside(&self, example: &[Excerpt]) -> Option<Frame> {
        let size = self.style.body().size;
        let grid = self.grids(example, self.width - size * (GAP_BESIDE + MIN_TEXT_WIDTH));
        let text_width = self.width - grid.extent.width - size * GAP_BESIDE;
        if self.align != Align::Left || text_width < size * MIN_TEXT_WIDTH {
            return None;
        }
        let mut words = self.words(text_width);
        self.add_caption(&mut words, example);
        let mut block = Frame::new(Extent::new(self.width, words.height().max(grid.extent.height)));
        block.place(Point::ORIGIN, words.finish());
        block.place(Point::new(self.width - grid.extent.width, Length::ZERO), grid);
        Some(block)
    }

    fn under(&self, example: &[Excerpt]) -> Option<Frame> {
        let grid = Some(self.grids(example, self.width)).filter(|grid| grid.extent.width <= self.width)?;
        let mut block = self.words(self.width);
        block.gap(self.style.body().size * GAP_ABOVE).frame(grid);
        self.add_caption(&mut block, example);
        Some(block.finish())
    }

    fn words(&self, width: Length) -> Column<'_> {
        let mut column = Column::new(self.style.fonts, width, self.align);
        (self.add_words)(&mut column);
        column
    }

    fn add_caption(&self, column: &mut Column, example: &[Excerpt]) {
        let caption = self.style.lang.word(caption_key(self.section, example));
        column.gap(self.style.body().size * GAP_ABOVE_CAPTION).text(caption, self.style.small());
    }

    /// Sets the example's grids side by side, in as many rows as it takes.
    fn grids(&self, example: &[Excerpt], width: Length) -> Frame {
        let gap = self.style.body().size * GAP_BETWEEN;
        let mut all = Frame::default();
        let mut next = Point::ORIGIN;
        for grid in example.iter().map(|excerpt| self.grid(excerpt)) {
            if next.x > Length::ZERO && next.x + grid.extent.width > width {
                next = Point::new(Length::ZERO, all.extent.height + gap);
            }
            let (right, bottom) = (next.x + grid.extent.width, next.y + grid.extent.height);
            all.extent = Extent::new(all.extent.width.max(right), all.extent.height.max(bottom));
            all.place(next, grid);
            next.x = right + gap;
        }
        all
    }

    fn grid(&self, example: &Excerpt) -> Frame {
        let (spec, section) = (self.style.spec, self.section);
        let kind = example.rules.kind;
        let grid_style = GridStyle { kind, ..GridStyle::of(section, GridRole::Answer) };
        let sizes = if grid_style.has_corner_type() {
            CAGED_CELL
        } else if grid_style.has_marks_inside() {
            MARKED_CELL
        } else if section.symbols.are_drawn()
            || kind.variant().has_regions()
            || grid_style.cells_outside() > 0.0
            || section.kind.side() <= MAX_ROOMY_SIDE
        {
            ROOMY_CELL
        } else {
            CELL
        };
        let least = grid_style.cell_for_type(spec) * JUST_OVER;
        let cell = self.cell.unwrap_or(self.style.em * sizes).max(least);
        let mut metrics = GridMetrics::new(spec, grid_style, grid_style.width_for(spec, cell));
        metrics.wall.width = metrics.wall.width.max(metrics.thin.width * WALL);
        let symbols = symbols_for(section, example);
        example.draw(&metrics, &symbols).described(spoken::example(&spec.lang, example, &symbols))
    }
}
