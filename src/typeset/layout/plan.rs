//! Decides how the puzzles and the answers sit on their pages.

use super::answer_plan::AnswerPlan;
use super::flow::{Flow, PuzzlePages, SectionGrids};
use super::page_breaks::PageBreaks;
use super::parts::Parts;
use super::style::Style;
use super::tabs::Tabs;
use crate::base::{Error, Result, message};
use crate::typeset::spec::GridsPerPage;

/// The number of puzzles that captions get room for, while the book's own number is not known.
pub(super) const LIKELY_TOTAL: usize = 100;

// A page must have room for at least this many letters of a heading, and this many lines of text.
const LETTERS_OF_A_HEADING: f32 = 3.0;
const LINES_OF_TEXT: f32 = 5.0;

pub(crate) struct PagePlan<'a> {
    pub(super) style: Style<'a>,
    pub(super) parts: Parts,
    pub(super) tabs: Option<Tabs>,
    /// How each section's puzzles fill a page.
    pub(super) grids: Vec<SectionGrids<'a>>,
    pub(super) puzzles: PuzzlePages<'a>,
    pub(super) answers: AnswerPlan,
    /// Whether the pages hold other numbers of puzzles than usual, for the binding's sake.
    pub(super) suits_the_binding: bool,
}

impl<'a> PagePlan<'a> {
    /// Makes the plan. `counts` holds the number of puzzles in each section.
    pub(super) fn new(style: Style<'a>, counts: &[usize], breaks: &PageBreaks) -> Result<Self> {
        let total = counts.iter().sum();
        let parts = Parts::new(style.spec);
        let grids = measure_sections(style, total, Some(&breaks.per_page))?;
        let puzzles = Flow::new(style, &parts, &grids, counts).pages(breaks)?;
        let answers = AnswerPlan::new(style, &puzzles.cells, total)?;
        let tabs = Tabs::new(&style, &parts, puzzles.pages.len());
        Ok(Self { style, parts, tabs, grids, puzzles, answers, suits_the_binding: breaks.suits_the_binding })
    }
}

/// Measures every section, for a book of `total` puzzles. `per_page` has their numbers a page, once those are
/// settled.
pub(super) fn measure_sections<'a>(
    style: Style<'a>,
    total: usize,
    per_page: Option<&[usize]>,
) -> Result<Vec<SectionGrids<'a>>> {
    check_room(&style)?;
    let sections = style.spec.sections.iter().enumerate();
    let wanted = sections
        .map(|(index, it)| (index, per_page.map_or(it.per_page, |all| GridsPerPage::Firm(all[index]))));
    wanted.map(|(index, wanted)| SectionGrids::new(style, index, wanted, total)).collect()
}

fn check_room(style: &Style) -> Result<()> {
    if style.width() < style.heading().size * LETTERS_OF_A_HEADING
        || style.area_under_head(0).height() < style.body().height() * LINES_OF_TEXT
    {
        return Err(Error::request(message!("fit.no-room", paper = style.spec.paper))
            .about(style.setting_to_blame())
            .with_hint(message!("fit.make-room")));
    }
    Ok(())
}
