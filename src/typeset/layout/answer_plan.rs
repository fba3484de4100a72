//! Decides how the answers sit on their pages.

use std::ops::Range;

use super::annex::Annex;
use super::arrangement::Arrangement;
use super::arranger::Arranger;
use super::board::{GridPainter, GridRole, GridStyle};
use super::headings::heading_block;
use super::style::Style;
use super::titles::in_section;
use super::widest::widest_caption;
use crate::base::{Result, Setting};
use crate::render::canvas::{Frame, Length};
use crate::typeset::spec::{Answers, GridsPerPage, SectionSpec};

#[derive(Default)]
pub(super) struct AnswerPlan<'a> {
    pub runs: Vec<AnswerRun<'a>>,
}

/// The design of the answer pages for a run of sections whose answers are set alike.
pub(super) struct AnswerRun<'a> {
    pub sections: Range<usize>,
    pub arrangement: Arrangement,
    /// A painter for each of the sections.
    pub painters: Vec<GridPainter<'a>>,
    /// Whether the heading has a page to itself.
    pub has_opener: bool,
    /// What stands above the grids on the first page, in place of the running head.
    pub opening: Option<Frame>,
}

impl<'a> AnswerPlan<'a> {
    /// Makes the plan. `puzzle_cells` holds the size of a cell in each section's puzzles, which its answers never
    /// exceed. Captions get room for the numbers in a book of `total` puzzles.
    pub fn new(style: Style<'a>, puzzle_cells: &[Length], total: usize) -> Result<Self> {
        let spec = style.spec;
        let mut plan = Self::default();
        if spec.answers == Answers::None || spec.has_class_key() {
            return Ok(plan);
        }
        // If each answer stands by the next puzzle, only the last puzzle needs an answer page.
        let mut first = if spec.answers == Answers::Next { spec.sections.len() - 1 } else { 0 };
        for run in spec.sections[first..].chunk_by(have_like_answers) {
            let planned = AnswerRun::new(style, first..first + run.len(), puzzle_cells, total);
            plan.runs.push(planned.map_err(|error| {
                in_section(error, spec, first).within(run[0].origins.place_of(Setting::AnswersPerPage))
            })?);
            first += run.len();
        }
        Ok(plan)
    }

    /// Returns whether a page holds fewer answers than the book's record says.
    pub fn departs_from_record(&self, style: &Style) -> bool {
        self.runs.iter().any(|run| {
            let wanted = style.spec.sections[run.sections.start].answers_per_page;
            matches!(wanted, GridsPerPage::Remembered(grids) if grids != run.arrangement.grids)
        })
    }
}

impl<'a> AnswerRun<'a> {
    fn new(style: Style<'a>, sections: Range<usize>, puzzle_cells: &[Length], total: usize) -> Result<Self> {
        let spec = style.spec;
        let members = &spec.sections[sections.clone()];
        let section = &members[0];
        let is_first = sections.start == 0 || spec.answers == Answers::Next;
        let book = (spec.answers == Answers::Separate).then_some(spec.title.as_str());
        let heading = is_first.then(|| heading_block(&style, style.lang.word("book.answers"), book));
        let grid_style = GridStyle::of(section, GridRole::Answer);
        let puzzle_cell = puzzle_cells[sections.clone()].iter().copied().reduce(Length::min);
        let arranger = Arranger {
            style,
            grid_style,
            widest_caption: widest_caption(&style, spec.answer_caption_of(section), sections.clone(), total),
            widest_grid: puzzle_cell.map(|cell| grid_style.width_with(spec, cell)),
            annex: Annex::default(),
            has_pictures: members.iter().any(|it| it.symbols.are_pictures()),
            code: Default::default(),
            tight_cell: None,
        };
        let height = style.area_under_head(0).height();
        let style_of = |it: &SectionSpec| GridStyle::of(it, GridRole::Answer);
        let tight_cells = members.iter().map(|it| style_of(it).tight_cell_for_type(spec, &it.symbols));
        let arranger =
            arranger.with_tight_cell_if_needed(tight_cells.fold(Length::ZERO, Length::max), height);
        let alone = arranger.choose(section.answers_per_page, height)?;
        let heading_height = heading.as_ref().map_or(Length::ZERO, |it| it.extent.height);
        let wants_opener = is_first && spec.printer.is_shop() && spec.sections.len() > 1;
        let shared = arranger
            .fit(alone.grids, height.min(style.area_without_head(0).height() - heading_height))
            .filter(|_| !wants_opener);
        let has_opener = is_first && shared.is_none();
        let arrangement = shared.unwrap_or(alone);
        Ok(Self {
            painters: members
                .iter()
                .map(|it| GridPainter::new(spec, style_of(it), arrangement.width))
                .collect(),
            sections,
            arrangement,
            has_opener,
            opening: heading.filter(|_| !has_opener),
        })
    }

    pub fn height_for_grids(&self, style: &Style, is_first_page: bool) -> Length {
        match self.opening.as_ref().filter(|_| is_first_page) {
            Some(opening) => style.area_without_head(0).height() - opening.extent.height,
            None => style.area_under_head(0).height(),
        }
    }
}

/// Returns whether two sections' answers can share pages, on which the first section decides the size of all grids.
fn have_like_answers(a: &SectionSpec, b: &SectionSpec) -> bool {
    GridStyle::of(a, GridRole::Answer).is_sized_like(GridStyle::of(b, GridRole::Answer))
        && a.answers_per_page == b.answers_per_page
        && a.answer_caption == b.answer_caption
}
