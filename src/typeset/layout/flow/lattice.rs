//! Finds the rows of cells that make a page's grids largest. A grid too wide for a column gets a wider cell.

use super::context::Flow;
use super::grids::NEWSPAPER_CELL;
use super::text::PageText;
use crate::render::canvas::{Extent, Frame, Length};
use crate::typeset::layout::arrangement::Arrangement;
use crate::typeset::layout::page_breaks::{Piece, puzzles_in};

/// The width of the leads where they stand beside the grids, as a multiple of the small type size.
const ASIDE_WIDTH: f32 = 17.0;
/// Leads narrow with their grids and then take more lines. This is how often both are set before a page is given up.
const MAX_ROUNDS: usize = 6;
/// A lattice with more columns must make the grids larger by this factor, so that rounding decides nothing.
const MIN_GAIN: f32 = 1.0001;
/// Grids of up to so many cells across have one width on a page, as long as their rows have as many columns.
const MAX_USUAL_EXTENT: f32 = 11.0;

/// The rows of a page, before its spare room is shared out.
pub(super) struct Lattice {
    pub rows: Vec<Row>,
    /// The rows that a full page would have below these.
    pub empty_rows: usize,
    pub shape: Shape,
    /// The height that the first row has for each block.
    pub block_height: Length,
    /// The width that the rows are spread over.
    pub width: Length,
    pub gap: Length,
}

pub(super) struct Row {
    pub cells: Vec<Cell>,
    /// The number of cells that the row has room for.
    pub columns: usize,
    /// The height of the leads above the cells.
    pub lead_height: Length,
}

pub(super) struct Cell {
    pub section: usize,
    pub arrangement: Arrangement,
    pub lead: Option<Frame>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Shape {
    pub columns: usize,
    /// Whether the leads stand beside the grids, in one column, and not above them.
    pub has_aside: bool,
}

/// What keeps a page's grids like those of other pages.
#[derive(Default)]
pub(super) struct Limits {
    /// The shape, and the height for a block, that another page of the same grids has.
    pub like: Option<(Shape, Length)>,
    /// The largest width for the grids of each piece.
    pub widths: Vec<Length>,
}

/// One puzzle of a page.
#[derive(Clone, Copy)]
struct Block {
    /// The index of its piece on the page.
    piece: usize,
    section: usize,
    is_first: bool,
}

/// The blocks of a row, with their number of columns and their claim on the page's height.
struct RowPlan {
    blocks: Vec<Block>,
    columns: usize,
    weight: Length,
}

impl Lattice {
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.rows.iter().flat_map(|row| &row.cells)
    }

    pub fn narrowest(&self) -> Length {
        self.cells().map(|cell| cell.arrangement.width).reduce(Length::min).unwrap_or_default()
    }

    /// Returns the room that each cell of a row has to spare at its side, and the distance from cell to cell.
    pub fn spacing(&self, row: &Row) -> (Length, Length) {
        let widest = row.cells.iter().map(|it| it.arrangement.block().width).fold(Length::ZERO, Length::max);
        let columns = row.columns as f32;
        let spare = (self.width - widest * columns - self.gap * (columns - 1.0)) / (columns + 1.0);
        (spare, widest + self.gap + spare)
    }
}

impl Flow<'_, '_> {
    /// Returns the best lattice for the pieces, in cells that leave room for `capacity` puzzles on the page.
    pub(super) fn lattice(
        &self,
        pieces: &[Piece],
        text: &PageText,
        capacity: usize,
        limits: &Limits,
    ) -> Option<Lattice> {
        let page = LatticeBuilder { flow: self, pieces, text, capacity, limits };
        if let Some((shape, _)) = limits.like {
            return page.build(shape);
        }
        let least = pieces.iter().map(|piece| page.least_width(piece.section, true)).reduce(Length::min)?;
        let columns =
            (1..=capacity).take_while(|&columns| columns == 1 || page.column_width(columns) >= least);
        let aside =
            text.leads.iter().any(|lead| lead.has_rules).then_some(Shape { columns: 1, has_aside: true });
        let shapes = aside.into_iter().chain(columns.map(|columns| Shape { columns, has_aside: false }));
        let ease = |lattice: &Lattice| {
            let ease = |cell: &Cell| cell.arrangement.width / self.grids[cell.section].sharing_width();
            lattice.cells().map(ease).fold(f32::MAX, f32::min)
        };
        let lattices = shapes.filter_map(|shape| page.build(shape));
        lattices.reduce(|best, other| if ease(&other) > ease(&best) * MIN_GAIN { other } else { best })
    }

    /// Returns the height that a page has under this text's header.
    pub(super) fn height_under(&self, text: &PageText) -> Length {
        let area =
            if text.has_heading { self.style.area_without_head(0) } else { self.style.area_under_head(0) };
        area.height() - text.header.extent.height
    }
}

struct LatticeBuilder<'a> {
    flow: &'a Flow<'a, 'a>,
    pieces: &'a [Piece],
    text: &'a PageText<'a>,
    capacity: usize,
    limits: &'a Limits,
}

impl LatticeBuilder<'_> {
    fn gap(&self) -> Length {
        self.flow.grids[self.pieces[0].section].full_page.gap
    }

    fn column_width(&self, columns: usize) -> Length {
        (self.flow.style.width() + self.gap()) / columns as f32 - self.gap()
    }

    /// Returns the smallest width of a section's grids, which is less if the user asked for their number.
    fn least_width(&self, section: usize, is_firm: bool) -> Length {
        let grids = &self.flow.grids[section];
        if is_firm {
            grids.grid_style().min_cell() * grids.grid_style().kind.extent() as f32
        } else {
            grids.sharing_width()
        }
    }

    /// Fills rows of up to so many columns with the blocks, in order.
    fn plan_rows(&self, columns: usize) -> Vec<RowPlan> {
        let is_uniform = self.flow.is_uniform(self.pieces);
        let need = |section: usize| self.flow.grids[section].sharing_width();
        let is_usual = |need: &Length| *need <= NEWSPAPER_CELL * MAX_USUAL_EXTENT;
        let usual =
            self.pieces.iter().map(|it| need(it.section)).filter(is_usual).fold(Length::ZERO, Length::max);
        let mut rows: Vec<RowPlan> = Vec::new();
        for (piece, &Piece { section, count, .. }) in self.pieces.iter().enumerate() {
            let least = self.least_width(section, self.flow.is_firm(section));
            let fits = |&columns: &usize| is_uniform || self.column_width(columns) >= least;
            let columns = (1..=columns).rev().find(fits).unwrap_or(1);
            let weight = need(if is_uniform { self.pieces[0].section } else { section });
            let weight = if is_uniform { weight } else { weight.max(usual) };
            for block in (0..count).map(|place| Block { piece, section, is_first: place == 0 }) {
                match rows.last_mut() {
                    Some(row) if row.blocks.len() < row.columns.min(columns) => {
                        row.blocks.push(block);
                        (row.columns, row.weight) = (row.columns.min(columns), row.weight.max(weight));
                    }
                    _ => rows.push(RowPlan { blocks: vec![block], columns, weight }),
                }
            }
        }
        rows
    }

    /// Sets the grids and their leads in turn, until the leads fit in the height that was left for them.
    fn build(&self, shape: Shape) -> Option<Lattice> {
        let plans = self.plan_rows(shape.columns);
        let mut lead_heights = vec![Length::ZERO; plans.len()];
        for _ in 0..MAX_ROUNDS {
            let mut lattice = self.set_grids(shape, &plans, &lead_heights)?;
            self.set_leads(&mut lattice, &plans)?;
            if lattice.rows.iter().zip(&lead_heights).all(|(row, &left)| row.lead_height <= left) {
                return Some(lattice);
            }
            for (row, left) in lattice.rows.iter().zip(&mut lead_heights) {
                *left = left.max(row.lead_height);
            }
        }
        None
    }

    fn aside_width(&self) -> Length {
        self.flow.style.small().size * ASIDE_WIDTH
    }

    fn set_grids(&self, shape: Shape, plans: &[RowPlan], lead_heights: &[Length]) -> Option<Lattice> {
        let gap = self.gap();
        let is_short = self.capacity > puzzles_in(self.pieces);
        let empty_rows = if is_short { self.capacity.div_ceil(shape.columns) - plans.len() } else { 0 };
        let all_rows = (plans.len() + empty_rows) as f32;
        let height =
            self.flow.height_under(self.text) - lead_heights.iter().copied().sum() - gap * (all_rows - 1.0);
        let weights =
            plans.iter().map(|plan| plan.weight).sum::<Length>() + plans[0].weight * empty_rows as f32;
        let aside = if shape.has_aside { self.aside_width() + gap } else { Length::ZERO };
        let room = |plan: &RowPlan| {
            let own = height * (plan.weight / weights);
            let height = self.limits.like.map_or(own, |(_, other)| own.min(other));
            Extent::new(self.column_width(plan.columns) - aside, height)
        };
        let fit = |plan: &RowPlan, block: &Block, widest: Option<Length>| {
            let widest =
                widest.into_iter().chain(self.limits.widths.get(block.piece).copied()).reduce(Length::min);
            self.flow.grids[block.section].arranger.fit_one(room(plan), widest)
        };
        let mut widths = Vec::new();
        for plan in plans {
            let mut own = Vec::new();
            for blocks in plan.blocks.chunk_by(|a, b| a.piece == b.piece) {
                own.push(fit(plan, &blocks[0], None)?.width);
            }
            widths.push(own.into_iter().reduce(Length::min)?);
        }
        let mut rows = Vec::new();
        for plan in plans {
            // Rows that are alike have grids of one width, so that their columns line up.
            let alike = plans
                .iter()
                .zip(&widths)
                .filter(|(it, _)| (it.columns, it.weight) == (plan.columns, plan.weight));
            let width = alike.map(|(_, &width)| width).reduce(Length::min);
            let mut cells = Vec::new();
            for blocks in plan.blocks.chunk_by(|a, b| a.piece == b.piece) {
                let arrangement = fit(plan, &blocks[0], width)?;
                let cell = |block: &Block| Cell {
                    section: block.section,
                    arrangement: arrangement.clone(),
                    lead: None,
                };
                cells.extend(blocks.iter().map(cell));
            }
            rows.push(Row { cells, columns: plan.columns, lead_height: Length::ZERO });
        }
        let width = self.flow.style.width() - aside;
        Some(Lattice { rows, empty_rows, shape, block_height: room(&plans[0]).height, width, gap })
    }

    /// Gives the first cell of each piece its lead. Returns `None` if a lead is higher than the grid beside it.
    fn set_leads(&self, lattice: &mut Lattice, plans: &[RowPlan]) -> Option<()> {
        let (style, parts) = (&self.flow.style, self.flow.parts);
        let has_aside = lattice.shape.has_aside;
        for (number, plan) in plans.iter().enumerate() {
            let (_, pitch) = lattice.spacing(&lattice.rows[number]);
            let row = &mut lattice.rows[number];
            // The row is read from its end, since a lead reaches as far as the next lead or the next part.
            let mut end = plan.blocks.len();
            for (place, block) in plan.blocks.iter().enumerate().rev() {
                let is_in_part = |next: &Block| parts.siblings(block.section).contains(&next.section);
                if !plan.blocks.get(place + 1).is_some_and(is_in_part) {
                    end = place + 1;
                }
                let span = pitch * (end - 1 - place) as f32 + row.cells[end - 1].arrangement.block().width;
                let width = if has_aside { self.aside_width() } else { span };
                let lead = block.is_first.then(|| self.text.leads[block.piece].set(style, width)).flatten();
                let Some(lead) = lead else { continue };
                if !has_aside {
                    row.lead_height = row.lead_height.max(lead.extent.height);
                } else if lead.extent.height > row.cells[place].arrangement.block().height {
                    return None;
                }
                row.cells[place].lead = Some(lead);
                end = place;
            }
        }
        Some(())
    }
}
