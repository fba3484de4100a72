//! Finds the arrangement that makes a page's grids largest, or explains why none fits.

use super::annex::Annex;
use super::arrangement::Arrangement;
use super::board::GridStyle;
use super::caption::{CaptionLayout, CaptionPart};
use super::qr_code::CodeRoom;
use super::style::Style;
use crate::base::{Argument, Error, Fix, Message, Result, Setting, message};
use crate::render::canvas::{Extent, Length, mm, pt};
use crate::typeset::spec::GridsPerPage;

/// The smallest gap between grids.
pub(super) const MIN_GAP: Length = mm(3.0);
/// An error suggests a smaller `--min-type` only if the present one is above this.
const SMALL_PRINT: Length = pt(7.0);

// These are the numbers of grids a page to try in turn, if the user names none.
const PUZZLE_COUNTS: [usize; 2] = [4, 2];
/// With cut-outs a page has two puzzles, so that the pieces lie along an edge and are large enough for small
/// fingers.
const CUT_OUT_COUNTS: [usize; 1] = [2];

/// Arranges puzzles of one style across the page's width, within a height.
pub(super) struct Arranger<'a> {
    pub style: Style<'a>,
    pub grid_style: GridStyle,
    pub widest_caption: Vec<CaptionPart>,
    /// The limit on a grid's width, which keeps it like those on other pages.
    pub widest_grid: Option<Length>,
    pub annex: Annex,
    pub code: CodeRoom,
    /// The smaller cell that must hold the type, if the usual one is too large for the page.
    pub tight_cell: Option<Length>,
}

impl Arranger<'_> {
    /// Lets type fill more of its cell, but only if not even one grid would fit otherwise.
    pub fn with_tight_cell_if_needed(self, tight_cell: Length, height: Length) -> Self {
        Self { tight_cell: self.fit(1, height).is_none().then_some(tight_cell), ..self }
    }

    /// Arranges the number of grids that is wanted or, if that is open, the most that are comfortable.
    pub fn choose(&self, wanted: GridsPerPage, height: Length) -> Result<Arrangement> {
        let chosen = match wanted {
            GridsPerPage::Firm(grids) => {
                return self.fit(grids, height).ok_or_else(|| self.no_fit_error(grids, height));
            }
            GridsPerPage::Remembered(grids) => {
                self.fit(grids, height).or_else(|| self.max_comfortable(height))
            }
            GridsPerPage::Open => self.max_comfortable(height),
        };
        chosen.ok_or_else(|| self.no_fit_error(1, height))
    }

    /// Arranges exactly so many grids. Returns `None` if the cells would be too small, or the captions too wide.
    pub fn fit(&self, grids: usize, height: Length) -> Option<Arrangement> {
        self.fit_within(grids, self.across_the_page(height))
    }

    /// Like [`Self::fit`], but for one grid in `room`, and no wider than `widest_grid`.
    pub fn fit_one(&self, room: Extent, widest_grid: Option<Length>) -> Option<Arrangement> {
        Arranger { widest_grid, widest_caption: self.widest_caption.clone(), ..*self }.fit_within(1, room)
    }

    fn fit_within(&self, grids: usize, room: Extent) -> Option<Arrangement> {
        let least = self.grid_style.min_cell().max(self.cell_for_type());
        self.with_captions(grids, room)
            .filter(|it| self.cell(it) >= least && it.annex.suits(it.width) && it.code.suits(it.width))
    }

    fn across_the_page(&self, height: Length) -> Extent {
        Extent::new(self.style.width(), height)
    }

    /// Returns whether the cells are large enough for the layout to choose this arrangement by itself.
    pub fn is_comfortable(&self, arrangement: &Arrangement) -> bool {
        let (spec, cell) = (self.style.spec, self.cell(arrangement));
        cell >= self.grid_style.cell_for_type(spec) && cell >= self.grid_style.comfortable_cell(spec)
    }

    fn cell(&self, arrangement: &Arrangement) -> Length {
        self.grid_style.cell_in(self.style.spec, arrangement.width)
    }

    fn cell_for_type(&self) -> Length {
        self.tight_cell.unwrap_or_else(|| self.grid_style.cell_for_type(self.style.spec))
    }

    /// Arranges the most grids that are comfortable or, failing that, one grid.
    fn max_comfortable(&self, height: Length) -> Option<Arrangement> {
        let counts = if self.annex.has_cut_outs() { &CUT_OUT_COUNTS[..] } else { &PUZZLE_COUNTS };
        let mut fitting = counts.iter().filter_map(|&grids| self.fit(grids, height));
        fitting.find(|arrangement| self.is_comfortable(arrangement)).or_else(|| self.fit(1, height))
    }

    /// Arranges the grids with the first form of caption that is no wider than they are.
    fn with_captions(&self, grids: usize, room: Extent) -> Option<Arrangement> {
        for form in self.caption_forms() {
            let Arrangement { width, caption, .. } = self.largest(grids, room, form);
            if let Some(caption) = caption.fitted(&self.style, &self.widest_caption, width) {
                return Some(self.largest(grids, room, caption));
            }
        }
        None
    }

    fn caption_forms(&self) -> impl Iterator<Item = CaptionLayout> {
        let size = self.style.em * self.style.spec.theme.sizes.caption;
        CaptionLayout::forms(&self.style, size, &self.widest_caption)
    }

    fn largest(&self, grids: usize, room: Extent, caption: CaptionLayout) -> Arrangement {
        let under = self.largest_with(grids, room, caption.clone(), self.code);
        // A QR code can stand beside the grid only if there is no annex, which may take that side.
        let beside = self.code.beside().filter(|_| self.annex.is_empty());
        let beside = beside.map(|code| self.largest_with(grids, room, caption, code));
        beside.filter(|beside| beside.width > under.width).unwrap_or(under)
    }

    /// Chooses the columns and the annex's place that give the widest grids. In a tie, the fewest columns win.
    fn largest_with(
        &self,
        grids: usize,
        room: Extent,
        caption: CaptionLayout,
        code: CodeRoom,
    ) -> Arrangement {
        let gap = (self.style.em * self.style.spec.theme.spacing.between_puzzles).max(MIN_GAP);
        let share = |room: Length, count: usize| (room + gap) / count as f32 - gap;
        let width_with = |columns: usize, annex: Annex| {
            let height = share(room.height, grids.div_ceil(columns)) - caption.height() - code.room().height;
            let width =
                annex.grid_within(Extent::new(share(room.width, columns) - code.room().width, height));
            (annex.suits(width), width)
        };
        let (mut columns, mut annex) = (1, self.annex);
        for other in self.annex.choices() {
            for more in 1..=grids {
                if width_with(more, other) > width_with(columns, annex) {
                    (columns, annex) = (more, other);
                }
            }
        }
        let (_, width) = width_with(columns, annex);
        let width = self.widest_grid.map_or(width, |widest| widest.min(width));
        Arrangement { grids, columns, width, gap, caption, annex, code }
    }

    /// Returns the error for a number of grids that does not fit.
    pub fn no_fit_error(&self, grids: usize, height: Length) -> Error {
        if let Some(error) = self.long_caption_error(grids, height) {
            return error;
        }
        let spec = self.style.spec;
        let setting = Setting::PerPage;
        let (kind, paper) = (self.grid_style.kind, spec.paper);
        let reason = match grids {
            1 => message!("fit.puzzle", kind, paper),
            count => message!("fit.puzzles", count, paper),
        };
        let room = self.across_the_page(height);
        let regardless = || self.caption_forms().next().map(|form| self.largest(grids, room, form));
        let arrangement = self.with_captions(grids, room).or_else(regardless);
        let cell = arrangement.map_or(Length::ZERO, |it| self.cell(&it).max(Length::ZERO));
        let has_own_margins = spec.margin.is_some() || spec.gutter.is_some();
        let has_large_type = cell >= self.grid_style.min_cell() && spec.min_type > SMALL_PRINT;
        let hint = match (has_own_margins, has_large_type) {
            (true, true) => message!("fit.use-margins-type-or-paper"),
            (true, false) => message!("fit.use-margins-or-paper"),
            (false, true) => message!("fit.use-type-or-paper"),
            (false, false) => message!("fit.use-larger-paper"),
        };
        let fewer = (1..grids).rev().filter(|&fewer| self.fit(fewer, height).is_some());
        Error::request(reason)
            .about(setting)
            .with_detail(self.no_fit_detail(cell))
            .with_first_of(fewer.map(|fewer| Fix::set(setting, fewer)))
            .with_hint(hint)
    }

    /// Returns an error that blames the caption, if the user wrote it and the grids would fit without it.
    fn long_caption_error(&self, grids: usize, height: Length) -> Option<Error> {
        let spec = self.style.spec;
        let setting = Setting::Caption;
        let bare = Arranger { widest_caption: Vec::new(), ..*self };
        let is_to_blame = spec.sections.iter().any(|section| section.origins.is_given(setting))
            && bare.fit(grids, height).is_some()
            && self.with_captions(grids, self.across_the_page(height)).is_none();
        is_to_blame.then(|| {
            Error::request(message!("fit.caption"))
                .about(setting)
                .with_fix(Fix::unset(setting))
                .with_hint(message!("fit.shorten-caption"))
        })
    }

    fn no_fit_detail(&self, cell: Length) -> Message {
        let points = self.style.min_type().pt();
        let min_cell = self.grid_style.min_cell();
        let for_type = self.cell_for_type();
        if cell < min_cell {
            let (width, min) = (Argument::decimal(cell.mm(), 1), min_cell.mm());
            message!("fit.cell-too-small-to-write", width, min)
        } else if cell < for_type {
            // The two lengths are rounded in opposite directions, so that they never read the same.
            let width = Argument::decimal((cell.mm() * 10.0).floor() / 10.0, 1);
            let min = Argument::decimal((for_type.mm() * 10.0).ceil() / 10.0, 1);
            message!("fit.cell-too-small-for-type", width, min, points)
        } else if !self.code.suits(self.grid_style.width_with(self.style.spec, cell)) {
            message!("fit.qr-code")
        } else if self
            .annex
            .choices()
            .all(|annex| !annex.suits(self.grid_style.width_with(self.style.spec, cell)))
        {
            message!("fit.previous-answer")
        } else {
            message!("fit.captions", points)
        }
    }
}
