//! Measures the blocks of one section, and arranges a page that holds nothing else.

use super::header::running_header;
use crate::base::{Error, Result, Setting};
use crate::render::canvas::{Length, mm};
use crate::typeset::layout::annex::Annex;
use crate::typeset::layout::arrangement::Arrangement;
use crate::typeset::layout::arranger::Arranger;
use crate::typeset::layout::board::{GridRole, GridStyle};
use crate::typeset::layout::parts::in_section;
use crate::typeset::layout::qr_code::CodeRoom;
use crate::typeset::layout::style::Style;
use crate::typeset::layout::widest::widest_caption;
use crate::typeset::spec::GridsPerPage;

/// The share of a comfortable cell that can still be written in.
const TIGHT_SHARE: f32 = 0.62;
/// The cell of a newspaper's killer. No kind is squeezed below this to share a page.
pub(super) const NEWSPAPER_CELL: Length = mm(7.4);
/// The largest cell of a puzzle that has a page to spare, as a multiple of a comfortable cell.
const MAX_ENLARGEMENT: f32 = 2.0;
/// On a large page, such a puzzle may take this share of the height whatever its cells.
const LONE_SHARE: f32 = 0.55;

/// How one section's puzzles fit on a page.
pub(in crate::typeset::layout) struct SectionGrids<'a> {
    pub(super) arranger: Arranger<'a>,
    /// The arrangement of a full page without a heading.
    pub full_page: Arrangement,
    /// The height that such a page has for its grids.
    height: Length,
}

impl<'a> SectionGrids<'a> {
    /// Measures a section. Captions get room for the numbers in a book of `total` puzzles.
    pub fn new(style: Style<'a>, index: usize, wanted: GridsPerPage, total: usize) -> Result<Self> {
        let spec = style.spec;
        let section = &spec.sections[index];
        let grid_style = GridStyle::of(section, GridRole::Puzzle);
        let height = style.area_under_head(0).height() - running_header(&style, section).extent.height;
        let arranger = Arranger {
            style,
            grid_style,
            widest_caption: widest_caption(&style, spec.caption_of(section), index..index + 1, total),
            widest_grid: None,
            code: CodeRoom::of(&style, index),
            annex: Annex::of(&style, index),
            tight_cell: None,
        }
        .with_tight_cell_if_needed(grid_style.tight_cell_for_type(spec, &section.symbols), height);
        let full_page = arranger.choose(wanted, height).map_err(|error| located(error, &style, index))?;
        Ok(Self { arranger, full_page, height })
    }

    pub fn per_page(&self) -> usize {
        self.full_page.grids
    }

    /// Returns twice the number of puzzles a page, if their cells could still be written in.
    pub fn closer(&self) -> Option<usize> {
        let closer = self.arranger.fit(2 * self.per_page(), self.height)?;
        (self.cell_in(closer.width) >= self.comfortable_cell() * TIGHT_SHARE).then_some(closer.grids)
    }

    pub fn grid_style(&self) -> GridStyle {
        self.arranger.grid_style
    }

    pub fn cell_in(&self, width: Length) -> Length {
        self.grid_style().cell_in(self.arranger.style.spec, width)
    }

    fn comfortable_cell(&self) -> Length {
        self.grid_style().comfortable_cell(self.arranger.style.spec)
    }

    pub(super) fn width_with(&self, cell: Length) -> Length {
        self.grid_style().width_with(self.arranger.style.spec, cell)
    }

    /// Returns the smallest width that the layout chooses by itself so that kinds can share a page.
    pub(super) fn sharing_width(&self) -> Length {
        let comfortable = self.comfortable_cell();
        let cell = (comfortable * TIGHT_SHARE).max(NEWSPAPER_CELL).min(comfortable);
        self.width_with(cell).min(self.full_page.width)
    }

    /// Returns the largest width for a puzzle that has more room than on a full page.
    pub(super) fn largest_width(&self) -> Length {
        let widest = self.width_with(self.comfortable_cell() * MAX_ENLARGEMENT);
        widest.max(self.height * LONE_SHARE).max(self.full_page.width)
    }

    /// Returns the error for a page on which these grids have no room.
    pub(super) fn no_room_error(&self, index: usize) -> Error {
        located(self.arranger.no_fit_error(self.per_page(), self.height), &self.arranger.style, index)
    }
}

fn located(error: Error, style: &Style, index: usize) -> Error {
    in_section(error, style.spec, index).within(style.spec.sections[index].origins.place_of(Setting::PerPage))
}
