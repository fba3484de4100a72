//! Works out what each section's answers need, and whether answers of several sections fit a lattice together.
//!
//! Nothing here depends on a puzzle's digits, so replacing a puzzle moves no answer.

use std::ops::Range;

use super::answer_lattice::{Lattice, Room};
use super::arranger::MIN_GAP;
use super::board::{GridRole, GridStyle};
use super::caption::{CaptionLayout, CaptionPart};
use super::headings::heading_block;
use super::parts::in_section;
use super::style::Style;
use super::widest::widest_caption;
use crate::base::{Argument, Error, Fix, Result, Setting, message};
use crate::render::canvas::{Extent, Frame, Length, mm, pt};
use crate::typeset::spec::{Answers, GridsPerPage, SectionSpec};

/// The smallest cell for answers that are spread over more pages than they need.
const ROOMY_CELL: Length = mm(4.5);
/// The smallest cell in which pictures can be told apart at a glance.
const PICTURE_CELL: Length = mm(5.0);
/// An error suggests a smaller `--min-type` only if the present one is above this.
const SMALL_PRINT: Length = pt(7.0);

#[derive(Default)]
pub(super) struct AnswerPlan {
    /// The groups that have pages of answers, in order.
    pub groups: Vec<AnswerGroup>,
    /// The size of a cell in each section's puzzles.
    pub puzzle_cells: Vec<Length>,
    /// Whether a page holds fewer answers than the book's record says.
    pub departs_from_record: bool,
}

/// Neighbouring sections whose answers are alike.
pub(super) struct AnswerGroup {
    pub sections: Range<usize>,
    /// The number of answers on a page, unless the layout chooses it.
    pub per_page: Option<usize>,
    /// The width under which an answer cannot be read.
    pub min_width: Length,
    /// The smallest width that the layout chooses by itself.
    pub comfortable_width: Length,
    /// The width at which an answer is as large as its puzzle.
    pub max_width: Length,
    /// The style of the answers at their smallest.
    pub grid_style: GridStyle,
    widest_caption: Vec<CaptionPart>,
}

/// How the answers of some groups sit on one page.
#[derive(Clone)]
pub(super) struct Fit {
    pub lattice: Lattice,
    /// The width of the lattice's squares. An answer is narrower only if its puzzle is.
    pub width: Length,
    /// A layout for each group's captions.
    pub captions: Vec<CaptionLayout>,
}

impl AnswerPlan {
    /// Makes the plan. `puzzle_cells` holds the size of a cell in each section's puzzles, which its answers never
    /// exceed. Captions get room for the numbers in a book of `total` puzzles.
    pub fn new(style: Style, puzzle_cells: &[Length], total: usize) -> Result<Self> {
        let spec = style.spec;
        let mut plan = Self { puzzle_cells: puzzle_cells.to_vec(), ..Self::default() };
        if spec.answers == Answers::None || spec.has_class_key() {
            return Ok(plan);
        }
        // If each answer stands by the next puzzle, only the last puzzle needs an answer page.
        let mut first = if spec.answers == Answers::Next { spec.sections.len() - 1 } else { 0 };
        for members in spec.sections[first..].chunk_by(have_like_answers) {
            let mut group = AnswerGroup::new(&style, first..first + members.len(), puzzle_cells, total);
            match members[0].answers_per_page {
                GridsPerPage::Open => {}
                GridsPerPage::Remembered(grids) if !group.fits(&style, grids) => {
                    plan.departs_from_record = true
                }
                GridsPerPage::Firm(grids) | GridsPerPage::Remembered(grids) => group.per_page = Some(grids),
            }
            let grids = group.per_page.unwrap_or(1);
            if !group.fits(&style, grids) {
                return Err(group.no_fit_error(&style, grids));
            }
            plan.groups.push(group);
            first += members.len();
        }
        Ok(plan)
    }
}

/// Returns the heading of the answers. In a file of their own, it names the book.
pub(super) fn heading(style: &Style) -> Frame {
    let book = (style.spec.answers == Answers::Separate).then_some(style.spec.title.as_str());
    heading_block(style, style.lang.word("book.answers"), book)
}

/// Returns the room for answers under this heading, or else under the running head.
pub(super) fn room(style: &Style, heading: Option<&Frame>) -> Room {
    let height = match heading {
        Some(heading) => style.area_without_head(0).height() - heading.extent.height,
        None => style.area_under_head(0).height(),
    };
    let gap = (style.em * style.spec.theme.spacing.between_answers).max(MIN_GAP);
    Room { extent: Extent::new(style.width(), height), gap }
}

fn have_like_answers(a: &SectionSpec, b: &SectionSpec) -> bool {
    GridStyle::of(a, GridRole::Answer) == GridStyle::of(b, GridRole::Answer)
        && a.symbols == b.symbols
        && a.answers_per_page == b.answers_per_page
        && a.answer_caption == b.answer_caption
}

impl AnswerGroup {
    fn new(style: &Style, sections: Range<usize>, puzzle_cells: &[Length], total: usize) -> Self {
        let spec = style.spec;
        let section = &spec.sections[sections.start];
        let full = GridStyle::of(section, GridRole::Answer);
        let grid_style = GridStyle { hides_sums: true, ..full };
        let puzzle_cell = puzzle_cells[sections.clone()].iter().copied().fold(style.width(), Length::min);
        let max_width = grid_style.width_with(spec, puzzle_cell);
        let width_for = |cell: Length| grid_style.width_with(spec, cell).min(max_width);
        let for_type = grid_style.cell_for_type(spec);
        let mut comfortable = grid_style.comfortable_cell(spec).max(for_type);
        if spec.is_zine() {
            // A zine has no pages to spare, so its answers are as small as can be read.
            comfortable = for_type.max(grid_style.min_cell());
        }
        if section.symbols.are_pictures() {
            comfortable = comfortable.max(PICTURE_CELL);
        }
        if style.spreads_answers {
            let with_sums = full.comfortable_cell(spec).max(full.cell_for_type(spec));
            comfortable = comfortable.max(ROOMY_CELL).max(with_sums);
        }
        let mut group = Self {
            widest_caption: widest_caption(style, spec.answer_caption_of(section), sections.clone(), total),
            sections,
            per_page: None,
            min_width: width_for(for_type.max(grid_style.min_cell())),
            comfortable_width: width_for(comfortable),
            max_width,
            grid_style,
        };
        // Type may fill more of its cell, but only if not even one answer would fit otherwise.
        if !group.fits(style, 1) {
            let tight = grid_style.tight_cell_for_type(spec, &section.symbols);
            group.min_width = width_for(tight.max(grid_style.min_cell()));
        }
        group
    }

    /// Returns the style of an answer of this width. A cage keeps its sum if that can be read.
    pub fn style_at(&self, style: &Style, width: Length) -> GridStyle {
        let full = GridStyle { hides_sums: false, ..self.grid_style };
        if full.cell_in(style.spec, width) < full.cell_for_type(style.spec) { self.grid_style } else { full }
    }

    /// Returns the room for the caption in each of its forms, the best first.
    pub fn caption_forms(&self, style: &Style) -> impl Iterator<Item = CaptionLayout> {
        CaptionLayout::forms(style, style.em * style.spec.theme.sizes.answer_caption, &self.widest_caption)
    }

    fn fits(&self, style: &Style, grids: usize) -> bool {
        Fit::widest(style, std::slice::from_ref(self), grids, room(style, None)).is_some()
    }

    /// Returns the error for a number of answers that does not fit on a page.
    pub fn no_fit_error(&self, style: &Style, count: usize) -> Error {
        let (spec, room) = (style.spec, room(style, None));
        let origins = &spec.sections[self.sections.start].origins;
        let caption = self.caption_forms(style).next().map_or(Length::ZERO, |form| form.height());
        let width = Lattice::holding(count).map(|it| it.width(room, caption)).fold(Length::ZERO, Length::max);
        let cell_in = |width| self.grid_style.cell_in(spec, width).max(Length::ZERO);
        let (cell, min_cell, points) = (cell_in(width), self.grid_style.min_cell(), style.min_type().pt());
        let is_caption_to_blame = width >= self.min_width;
        if is_caption_to_blame && origins.is_given(Setting::AnswerCaption) {
            let error = Error::request(message!("fit.caption"))
                .about(Setting::AnswerCaption)
                .with_fix(Fix::unset(Setting::AnswerCaption))
                .with_hint(message!("fit.shorten-caption"));
            return in_section(error, spec, self.sections.start);
        }
        let detail = if is_caption_to_blame {
            message!("fit.captions", points)
        } else if cell < min_cell {
            let (width, min) = (Argument::decimal(cell.mm(), 1), min_cell.mm());
            message!("fit.cell-too-small-to-read", width, min)
        } else {
            // The two lengths are rounded in opposite directions, so that they never read the same.
            let width = Argument::decimal((cell.mm() * 10.0).floor() / 10.0, 1);
            let min = Argument::decimal((cell_in(self.min_width).mm() * 10.0).ceil() / 10.0, 1);
            message!("fit.cell-too-small-for-type", width, min, points)
        };
        let has_own_margins = spec.margin.is_some() || spec.gutter.is_some();
        let hint = match (has_own_margins, cell >= min_cell && spec.min_type > SMALL_PRINT) {
            (true, true) => message!("fit.use-margins-type-or-paper"),
            (true, false) => message!("fit.use-margins-or-paper"),
            (false, true) => message!("fit.use-type-or-paper"),
            (false, false) => message!("fit.use-larger-paper"),
        };
        let (kind, paper) = (self.grid_style.kind, spec.paper);
        let reason = match count {
            1 => message!("fit.answer", kind, paper),
            _ => message!("fit.answers", count, paper),
        };
        let fewer = (1..count).rev().filter(|&fewer| self.fits(style, fewer));
        let error = Error::request(reason)
            .about(Setting::AnswersPerPage)
            .with_detail(detail)
            .with_first_of(fewer.map(|fewer| Fix::set(Setting::AnswersPerPage, fewer)))
            .with_hint(hint);
        in_section(error, spec, self.sections.start).within(origins.place_of(Setting::AnswersPerPage))
    }
}

impl Fit {
    /// Fits answers of these groups to a lattice, in squares of at most `max_width`. Returns `None` if an answer
    /// could not be read, or a caption is too wide.
    pub fn new(
        style: &Style,
        groups: &[AnswerGroup],
        lattice: Lattice,
        room: Room,
        max_width: Length,
    ) -> Option<Self> {
        let needed = groups.iter().map(|group| group.min_width).fold(Length::ZERO, Length::max);
        // The squares are no larger than the smallest puzzle, unless another answer needs them to be.
        let wanted = groups.iter().map(|group| group.max_width).fold(max_width, Length::min);
        let wanted = groups.iter().map(|group| group.comfortable_width).fold(wanted, Length::max);
        let mut forms = Vec::from_iter(groups.iter().map(|group| group.caption_forms(style)));
        // All the captions of a page take the same form, so that their type has one size.
        while let Some(reserved) = forms.iter_mut().map(Iterator::next).collect::<Option<Vec<_>>>() {
            let width = lattice.width(room, caption_height(&reserved)).min(wanted);
            if width.falls_short_of(needed) {
                continue;
            }
            let fitted = |(form, group): (CaptionLayout, &AnswerGroup)| {
                form.fitted(style, &group.widest_caption, width.min(group.max_width))
            };
            if let Some(captions) = reserved.into_iter().zip(groups).map(fitted).collect() {
                return Some(Self { lattice, width, captions });
            }
        }
        None
    }

    /// Fits exactly so many answers, in the lattice that makes them largest.
    pub fn widest(style: &Style, groups: &[AnswerGroup], grids: usize, room: Room) -> Option<Self> {
        let needed = groups.iter().map(|group| group.min_width).fold(Length::ZERO, Length::max);
        let possible =
            Lattice::holding(grids).filter(|it| !it.width(room, Length::ZERO).falls_short_of(needed));
        let fits = possible.filter_map(|lattice| Self::new(style, groups, lattice, room, room.extent.width));
        // Where the puzzles' size limits the answers, the lattice with the most room to spare is the most even.
        let merit = |fit: &Self| (fit.width, fit.lattice.width(room, caption_height(&fit.captions)));
        fits.reduce(|best, fit| if merit(&fit) > merit(&best) { fit } else { best })
    }

    /// Returns whether the answers are large enough for the layout to choose this fit by itself.
    pub fn is_comfortable(&self, groups: &[AnswerGroup]) -> bool {
        groups.iter().all(|group| !self.width.falls_short_of(group.comfortable_width))
    }

    /// Returns the height that captions take above each row of grids.
    pub fn above(&self) -> Length {
        tallest(&self.captions, CaptionLayout::above)
    }

    /// Returns the size of a square together with its caption.
    pub fn block(&self) -> Extent {
        Extent::new(self.width, self.width + caption_height(&self.captions))
    }
}

fn tallest(captions: &[CaptionLayout], height: fn(&CaptionLayout) -> Length) -> Length {
    captions.iter().map(height).fold(Length::ZERO, Length::max)
}

fn caption_height(captions: &[CaptionLayout]) -> Length {
    tallest(captions, CaptionLayout::above) + tallest(captions, CaptionLayout::below)
}
