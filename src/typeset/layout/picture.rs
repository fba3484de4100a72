//! Draws single grids without a page, for use in another program.

use super::annex::Annex;
use super::board::{GridPainter, GridRole, GridStyle};
use super::caption::{CaptionLayout, caption};
use super::content::Entry;
use super::credits;
use super::facts::{Facts, PuzzleFacts};
use super::last_answer::LastAnswers;
use super::parts::in_section;
use super::style::Style;
use super::widest::widest_caption;
use crate::base::{Argument, Error, Fix, Result, Setting, message};
use crate::render::canvas::{Extent, Frame, Length, Point, Rect, mm, pt};
use crate::typeset::spec::{BookSpec, Wording};

/// The smallest cell. A picture may be enlarged where it is used, so it need only be legible.
const MIN_CELL: Length = mm(2.5);
// These bound the search for a width to suggest. Widths are in millimetres.
const MAX_MILLIMETRES: usize = 1000;
const WIDER_BY: usize = 5;
const MAX_OFFERS: usize = 8;
/// The body type size, as a share of the picture's width.
const EM: f32 = 0.044;
const MIN_EM: Length = pt(8.0);

/// Draws each puzzle and each answer by itself, all at exactly the same width.
pub(crate) struct GridPictures<'a> {
    style: Style<'a>,
    width: Length,
    /// For each section, the design of its puzzles and that of its answers.
    designs: Vec<[Design<'a>; 2]>,
}

struct Design<'a> {
    painter: GridPainter<'a>,
    wording: &'a Wording,
    caption: CaptionLayout,
    annex: Annex,
    last_answers: Option<LastAnswers<'a>>,
}

impl<'a> GridPictures<'a> {
    /// Designs the pictures of every section. Captions get room for the numbers of `total` puzzles.
    /// `entries` is empty until there are puzzles.
    pub fn new(spec: &'a BookSpec, total: usize, entries: &'a [Entry], width: Length) -> Result<Self> {
        let mut style = Style::new(spec, 0);
        style.em = (width * EM).max(MIN_EM);
        credits::with_room(style, entries, |style| Self::with_style(style, total, width))
    }

    fn with_style(style: Style<'a>, total: usize, width: Length) -> Result<Self> {
        let spec = style.spec;
        let mut grid_pictures = Self { style, width, designs: Vec::new() };
        for index in 0..spec.sections.len() {
            let design = |role| {
                grid_pictures.design(index, role, total).map_err(|error| in_section(error, spec, index))
            };
            let designs = [design(GridRole::Puzzle)?, design(GridRole::Answer)?];
            grid_pictures.designs.push(designs);
        }
        Ok(grid_pictures)
    }

    pub fn draw(&self, entries: &[Entry], index: usize, is_answer: bool) -> Frame {
        let (style, entry) = (&self.style, &entries[index]);
        let design = &self.designs[entry.section][usize::from(is_answer)];
        let facts_of = |index: usize| Facts {
            section: Some(entries[index].section),
            puzzle: Some(PuzzleFacts::of(style.spec, index, &entries[index])),
            letters: entries[index].symbols(style.spec).letters(),
            ..Facts::of_page(style.spec, 0)
        };
        let height = self.width + design.caption.height() + design.annex.room(self.width).height;
        let mut frame = Frame::new(Extent::new(self.width, height));
        let grid = Rect::square(Point::new(Length::ZERO, design.caption.above()), self.width);
        design.caption.draw(style, &mut frame, grid, &caption(design.wording, &facts_of(index), None));
        design.painter.draw_entry(&mut frame, grid.corner(), index, entry);
        if let Some(answers) = &design.last_answers
            && let Some(area) = design.annex.answer_area(grid, design.caption.below())
            && let Some(earlier) = index.checked_sub(1)
        {
            answers.draw(style, &mut frame, area, entries, earlier, &facts_of(earlier));
        }
        frame
    }

    fn design(&self, index: usize, role: GridRole, total: usize) -> Result<Design<'a>> {
        let Self { style, width, .. } = *self;
        let (spec, section) = (style.spec, &style.spec.sections[index]);
        let grid_style = GridStyle::of(section, role);
        if grid_style.cell_in(spec, width).falls_short_of(min_cell(spec, grid_style)) {
            return Err(too_narrow(spec, grid_style, width));
        }
        let (setting, wording, annex) = match role {
            GridRole::Puzzle => {
                (Setting::Caption, spec.caption_of(section), Annex::of(&style, index).without_cut_outs())
            }
            GridRole::Answer => (Setting::AnswerCaption, spec.answer_caption_of(section), Annex::default()),
        };
        if !annex.suits(width) {
            let wider = (width.mm() as usize..MAX_MILLIMETRES).filter(|&it| annex.suits(mm(it as f32)));
            return Err(Error::request(message!(
                "fit.picture-answer",
                width = Argument::decimal(width.mm(), 0)
            ))
            .about(Setting::Width)
            .with_first_of(
                wider
                    .step_by(WIDER_BY)
                    .take(MAX_OFFERS)
                    .map(|it| Fix::set(Setting::Width, format!("{it}mm"))),
            )
            .with_fix(Fix::unset(Setting::Answers)));
        }
        let widest_caption = widest_caption(&style, wording, index..index + 1, total);
        let sizes = &spec.theme.sizes;
        let size = style.em * if role == GridRole::Puzzle { sizes.caption } else { sizes.answer_caption };
        let caption = CaptionLayout::forms(&style, size, &widest_caption)
            .find_map(|form| form.fitted(&style, &widest_caption, width))
            .ok_or_else(|| {
                Error::request(message!("fit.caption"))
                    .about(setting)
                    .with_hint(message!("fit.shorten-caption"))
            })?;
        let last_answers = LastAnswers::new(&style, index, annex, width);
        Ok(Design {
            painter: GridPainter::new(spec, grid_style, width),
            wording,
            caption,
            annex,
            last_answers,
        })
    }
}

fn min_cell(spec: &BookSpec, grid_style: GridStyle) -> Length {
    grid_style.cell_for_type(spec).max(MIN_CELL)
}

fn too_narrow(spec: &BookSpec, grid_style: GridStyle, width: Length) -> Error {
    let cell = grid_style.cell_in(spec, width).max(Length::ZERO);
    let least = min_cell(spec, grid_style);
    let error = Error::request(message!(
        "fit.picture",
        kind = grid_style.kind,
        width = Argument::decimal(width.mm(), 0)
    ))
    .about(Setting::Width)
    .with_detail(message!(
        "fit.cell-too-small",
        width = Argument::decimal(cell.mm(), 1),
        min = Argument::decimal(least.mm(), 1)
    ))
    .with_fix(Fix::set(Setting::Width, format!("{}mm", min_picture_width(spec).mm().round())));
    if least > MIN_CELL { error.with_hint(message!("fit.use-smaller-type")) } else { error }
}

/// Returns a width in whole millimetres that is enough for the puzzles and the answers of every section.
pub(crate) fn min_picture_width(spec: &BookSpec) -> Length {
    let mut width = Length::ZERO;
    for section in &spec.sections {
        for role in [GridRole::Puzzle, GridRole::Answer] {
            let grid_style = GridStyle::of(section, role);
            width = width.max(grid_style.width_for(spec, min_cell(spec, grid_style)));
        }
    }
    mm(width.mm().ceil())
}
