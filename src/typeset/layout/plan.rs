//! Decides how each section's puzzles, and the answers, sit on their pages.

use super::answer_plan::AnswerPlan;
use super::grid_pages::{GridPages, LIKELY_TOTAL};
use super::last_answer::LastAnswers;
use super::strip::Strip;
use super::style::Style;
use super::titles::{in_section, section_title};
use crate::base::{Diagnostic, Error, Monitor, Result, Setting, message};
use crate::typeset::spec::{BookSpec, GridsPerPage};

// A page must have room for at least this many letters of a heading, and this many lines of text.
const LETTERS_OF_A_HEADING: f32 = 3.0;
const LINES_OF_TEXT: f32 = 5.0;

pub(crate) struct PagePlan<'a> {
    pub(super) style: Style<'a>,
    /// The title of each section.
    pub(super) titles: Vec<Option<String>>,
    /// The design of each section's puzzle pages.
    pub(super) puzzles: Vec<GridPages<'a>>,
    /// The rows under each section's puzzles.
    pub(super) strips: Vec<Strip>,
    /// The previous answers by each section's puzzles, if the book has them there.
    pub(super) last_answers: Vec<Option<LastAnswers<'a>>>,
    pub(super) answers: AnswerPlan,
}

impl<'a> PagePlan<'a> {
    /// Returns each section's number of puzzles a page, which is all that must be settled before they are made.
    pub fn per_page(spec: &BookSpec, monitor: &dyn Monitor) -> Result<Vec<usize>> {
        let plan = PagePlan::new(Style::new(spec, 0), LIKELY_TOTAL, None)?;
        let section_of = |pages: &GridPages| &spec.sections[pages.sections.start];
        let has_fewer_puzzles =
            plan.puzzles.iter().any(|pages| departs_from_record(pages, section_of(pages).per_page));
        let has_fewer_answers = plan.answers.departs_from_record(&plan.style);
        if has_fewer_puzzles || has_fewer_answers {
            let setting = if has_fewer_puzzles { Setting::PerPage } else { Setting::AnswersPerPage };
            monitor.warn(Diagnostic::new(message!("fit.fewer-than-record")).about(setting));
        }
        Ok(plan.puzzles.iter().map(|pages| pages.arrangement.grids).collect())
    }

    /// Makes the plan. Captions get room for the numbers in a book of `total` puzzles. `per_page` is the result of
    /// [`Self::per_page`], if that has run.
    pub(super) fn new(style: Style<'a>, total: usize, per_page: Option<&[usize]>) -> Result<Self> {
        check_room(&style)?;
        let spec = style.spec;
        let mut plan = Self {
            style,
            titles: Vec::new(),
            puzzles: Vec::new(),
            strips: Vec::new(),
            last_answers: Vec::new(),
            answers: AnswerPlan::default(),
        };
        for (index, section) in spec.sections.iter().enumerate() {
            let title = section_title(spec, index);
            let wanted = match per_page {
                Some(settled) => GridsPerPage::Firm(settled[index]),
                None => section.per_page,
            };
            let pages =
                GridPages::for_puzzles(style, index, title.as_deref(), wanted, total).map_err(|error| {
                    in_section(error, spec, index).within(section.origins.place_of(Setting::PerPage))
                })?;
            plan.titles.push(title);
            plan.strips.push(Strip::new(&style, &pages.painters[0].metrics, section));
            plan.last_answers.push(LastAnswers::new(
                &style,
                index,
                pages.arrangement.annex,
                pages.arrangement.width,
            ));
            plan.puzzles.push(pages);
        }
        let cells = Vec::from_iter(plan.puzzles.iter().map(|pages| pages.painters[0].metrics.cell));
        plan.answers = AnswerPlan::new(style, &cells, total)?;
        Ok(plan)
    }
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

fn departs_from_record(pages: &GridPages, wanted: GridsPerPage) -> bool {
    matches!(wanted, GridsPerPage::Remembered(grids) if grids != pages.arrangement.grids)
}
