//! Shares out the room that a page has to spare, and gives each puzzle and each lead its place.

use std::sync::Arc;

use super::context::Flow;
use super::lattice::{Cell, Lattice, Row};
use super::text::PageText;
use crate::render::canvas::{Frame, Length, Point, Rect};
use crate::typeset::layout::arrangement::{Arrangement, SPACE_ABOVE};
use crate::typeset::layout::board::GridPainter;
use crate::typeset::layout::last_answer::LastAnswers;
use crate::typeset::layout::strip::{FittedStrip, Strip};

/// All of a page of puzzles that does not depend on the puzzles. Places are measured from the header's corner.
pub(in crate::typeset::layout) struct PageDesign<'a> {
    /// Whether the header takes the place of the running head.
    pub has_heading: bool,
    pub header: Frame,
    pub slots: Vec<Slot<'a>>,
}

/// The place of one puzzle.
pub(in crate::typeset::layout) struct Slot<'a> {
    /// The upper left corner of the grid.
    corner: Point,
    /// The lead that is read before the puzzle, with its corner.
    pub lead: Option<(Point, Frame)>,
    pub kit: Arc<Kit<'a>>,
}

/// What draws the puzzles of one section at one size.
pub(in crate::typeset::layout) struct Kit<'a> {
    pub arrangement: Arrangement,
    pub painter: GridPainter<'a>,
    pub strip: FittedStrip,
    /// The previous answers, if the book has them by the puzzles.
    pub last_answers: Option<LastAnswers<'a>>,
}

impl Slot<'_> {
    /// Returns the grid's square, on a page whose header begins at `origin`.
    pub fn square(&self, origin: Point) -> Rect {
        Rect::square(origin + self.corner, self.kit.arrangement.width)
    }
}

impl Row {
    /// Returns the height of the captions above the grids, whose tops line up.
    fn above_grids(&self) -> Length {
        self.cells.iter().map(|cell| cell.arrangement.caption.above()).fold(Length::ZERO, Length::max)
    }

    fn block_height(&self) -> Length {
        let under_caption = |it: &Cell| it.arrangement.block().height - it.arrangement.caption.above();
        self.above_grids() + self.cells.iter().map(under_caption).fold(Length::ZERO, Length::max)
    }
}

impl<'a> Flow<'a, '_> {
    /// Spreads the rows evenly over the page. Those of a short page stand where they would on a full one, and their
    /// strips may grow into the empty rows.
    pub(super) fn place(&self, mut lattice: Lattice, text: PageText) -> PageDesign<'a> {
        let gap = lattice.gap;
        let all_rows = (lattice.rows.len() + lattice.empty_rows) as f32;
        let empty = (lattice.rows[0].block_height() + gap) * lattice.empty_rows as f32;
        let used: Length = lattice.rows.iter().map(|row| row.lead_height + row.block_height() + gap).sum();
        let spare = (self.height_under(&text) + gap - used - empty) / all_rows;
        let extra = empty / lattice.rows.len() as f32;

        let mut top = text.header.extent.height;
        let mut design = PageDesign { has_heading: text.has_heading, header: text.header, slots: Vec::new() };
        for (number, row) in std::mem::take(&mut lattice.rows).into_iter().enumerate() {
            let (beside, pitch) = lattice.spacing(&row);
            let strip_height =
                |kits: &[Arc<Kit>]| kits.iter().map(|it| it.strip.height()).fold(Length::ZERO, Length::max);
            let mut kits = self.kits(&row, spare);
            let between = (spare - strip_height(&kits)) * (all_rows / (all_rows + SPACE_ABOVE));
            if lattice.empty_rows > 0 {
                kits = self.kits(&row, strip_height(&kits) + extra);
            }
            top += if number == 0 { between * SPACE_ABOVE } else { Length::ZERO };
            let grid_top = top + row.lead_height + row.above_grids();
            let next_top = top + row.lead_height + row.block_height() + strip_height(&kits) + gap + between;
            // The cells of a short row stand in the middle.
            let mut left = beside + pitch * ((row.columns - row.cells.len()) as f32 / 2.0);
            for (cell, kit) in row.cells.into_iter().zip(kits) {
                let lead_corner = match lattice.shape.has_aside {
                    true => Point::new(left + cell.arrangement.block().width + gap, top),
                    false => Point::new(left, top),
                };
                let lead = cell.lead.map(|lead| (lead_corner, lead));
                design.slots.push(Slot { corner: Point::new(left, grid_top), lead, kit });
                left += pitch;
            }
            top = next_top;
        }
        design
    }

    /// Returns a kit for each cell of a row. `spare` is the height that each has to spare.
    fn kits(&self, row: &Row, spare: Length) -> Vec<Arc<Kit<'a>>> {
        let runs = row.cells.chunk_by(|a, b| a.section == b.section);
        runs.flat_map(|cells| std::iter::repeat_n(Arc::new(self.kit(&cells[0], spare)), cells.len()))
            .collect()
    }

    fn kit(&self, cell: &Cell, spare: Length) -> Kit<'a> {
        let (style, arrangement) = (&self.style, cell.arrangement.clone());
        let section = &style.spec.sections[cell.section];
        let spare = if section.cut_outs { Length::ZERO } else { spare };
        let painter = GridPainter::new(style.spec, self.grids[cell.section].grid_style(), arrangement.width);
        Kit {
            strip: Strip::new(style, &painter.metrics, section).fitted(style, spare),
            last_answers: LastAnswers::new(style, cell.section, arrangement.annex, arrangement.width),
            painter,
            arrangement,
        }
    }
}
