//! Designs a run of pages whose grids are alike: one section's puzzles.

use std::ops::Range;

use super::annex::Annex;
use super::arrangement::Arrangement;
use super::arranger::Arranger;
use super::board::{GridPainter, GridRole, GridStyle};
use super::headings::{GAP_UNDER_HEADING, add_heading, add_name_line};
use super::qr_code::CodeRoom;
use super::rules::{add_letters, add_rules, opens_with_rules};
use super::style::Style;
use super::titles::SEPARATOR;
use super::widest::widest_caption;
use crate::base::Result;
use crate::render::canvas::{Align, Column, Frame, Length};
use crate::typeset::spec::{GridsPerPage, RulesShown, SectionSpec};

/// The number of puzzles that captions get room for, while the book's own number is not known.
pub(super) const LIKELY_TOTAL: usize = 100;

/// Grids under a heading count as crowded if they are no longer comfortable and keep less than this share of their
/// width.
const MIN_UNCROWDED_SHARE: f32 = 0.88;

/// The arrangement, painters and headings that a run of pages shares.
pub(super) struct GridPages<'a> {
    pub sections: Range<usize>,
    pub arrangement: Arrangement,
    /// A painter for each of the sections.
    pub painters: Vec<GridPainter<'a>>,
    /// Whether the heading has a page to itself.
    pub has_opener: bool,
    /// What stands above the grids on the first page, in place of the running head.
    opening: Option<Frame>,
    /// Whether every page has the opening, because each is handed out by itself.
    repeats_opening: bool,
    /// What stands under the running head on the other pages.
    pub continuation: Frame,
}

/// The blocks that stand above the grids, on the first page and on later ones.
struct Headers {
    opening: Frame,
    continuation: Frame,
    opener: OpenerUse,
}

/// When the opening moves to a page of its own, which is called an opener.
#[derive(Clone, Copy)]
enum OpenerUse {
    Always,
    IfGridsAreCrowded,
    IfGridsDoNotFit,
}

impl<'a> GridPages<'a> {
    /// Designs the pages of a section's puzzles. Captions get room for the numbers in a book of `total` puzzles.
    pub fn for_puzzles(
        style: Style<'a>,
        index: usize,
        title: Option<&str>,
        wanted: GridsPerPage,
        total: usize,
    ) -> Result<Self> {
        let spec = style.spec;
        let section = &spec.sections[index];
        let has_opening_rules = opens_with_rules(&style, index);
        let has_later_rules = section.rules == RulesShown::EveryPage;
        let opener = if (spec.printer.is_shop() || spec.theme.openers.are_always_pages && !spec.is_handout())
            && title.is_some()
        {
            OpenerUse::Always
        } else if has_opening_rules && !has_later_rules && spec.title_page {
            // With the rules under it, the heading is enough to fill a page.
            OpenerUse::IfGridsAreCrowded
        } else {
            OpenerUse::IfGridsDoNotFit
        };
        let heading = section_heading(&style, index, title);
        let has_opening = heading.height() > Length::ZERO || has_opening_rules || spec.name_line;
        let headers = Headers {
            opening: if has_opening {
                header(&style, heading, section, has_opening_rules)
            } else {
                Frame::default()
            },
            continuation: header(&style, style.column(Align::Left), section, has_later_rules),
            opener,
        };
        let arranger = Arranger {
            style,
            grid_style: GridStyle::of(section, GridRole::Puzzle),
            widest_caption: widest_caption(&style, spec.caption_of(section), index..index + 1, total),
            widest_grid: None,
            code: CodeRoom::of(&style, index),
            annex: Annex::of(&style, index),
            has_pictures: section.symbols.are_pictures(),
            tight_cell: None,
        };
        Self::new(arranger, index..index + 1, wanted, headers)
    }

    pub fn opening_on(&self, is_first_page: bool) -> Option<&Frame> {
        self.opening.as_ref().filter(|_| is_first_page || self.repeats_opening)
    }

    fn new(
        arranger: Arranger<'a>,
        sections: Range<usize>,
        wanted: GridsPerPage,
        headers: Headers,
    ) -> Result<Self> {
        let style = arranger.style;
        let spec = style.spec;
        let role = arranger.grid_style.role;
        let height = style.area_under_head(0).height() - headers.continuation.extent.height;
        let tight_cell = |it: &SectionSpec| GridStyle::of(it, role).tight_cell_for_type(spec, &it.symbols);
        let tight_cell =
            spec.sections[sections.clone()].iter().map(tight_cell).fold(Length::ZERO, Length::max);
        let arranger = arranger.with_tight_cell_if_needed(tight_cell, height);
        let alone = arranger.choose(wanted, height)?;
        let under_opening = style.area_without_head(0).height() - headers.opening.extent.height;
        let shared =
            arranger.fit(alone.grids, height.min(under_opening)).filter(|shared| match headers.opener {
                OpenerUse::Always => false,
                OpenerUse::IfGridsAreCrowded => {
                    shared.width / alone.width >= MIN_UNCROWDED_SHARE || arranger.is_comfortable(shared)
                }
                OpenerUse::IfGridsDoNotFit => true,
            });
        let has_heading = !headers.opening.is_empty();
        let has_opener = has_heading && shared.is_none();
        let arrangement = shared.unwrap_or(alone);
        let painter = |section| GridPainter::new(spec, GridStyle::of(section, role), arrangement.width);
        Ok(Self {
            painters: spec.sections[sections.clone()].iter().map(painter).collect(),
            sections,
            arrangement,
            has_opener,
            opening: if has_heading && !has_opener { Some(headers.opening) } else { None },
            repeats_opening: spec.is_handout() && role == GridRole::Puzzle,
            continuation: headers.continuation,
        })
    }
}

/// Returns a section's heading, which may be empty. In a book without a title page, the first section shows the
/// book's title.
fn section_heading<'a>(style: &Style<'a>, index: usize, title: Option<&str>) -> Column<'a> {
    let spec = style.spec;
    let subtitle = spec.sections[index].subtitle.as_deref();
    let mut column = style.column(Align::Left);
    if spec.are_sheets || spec.sections[index].owner.is_some() || index == 0 && !spec.title_page {
        let name =
            spec.sections[index].owner.as_ref().filter(|_| !spec.name_line).map(|owner| owner.name.as_str());
        let all = [name, spec.subtitle.as_deref(), spec.author.as_deref(), title, subtitle];
        let said: Vec<&str> = all.into_iter().flatten().filter(|words| !words.is_empty()).collect();
        let line = said.join(SEPARATOR);
        add_heading(style, &mut column, &spec.title, if line.is_empty() { None } else { Some(&line) });
    } else if title.is_some() || subtitle.is_some() {
        add_heading(style, &mut column, title.unwrap_or(&spec.title), subtitle);
    }
    column
}

/// Adds what stands under a heading: the line for a name if the book has one, and the section's rules or letters.
fn header(style: &Style, mut heading: Column, section: &SectionSpec, has_rules: bool) -> Frame {
    if style.spec.name_line {
        add_name_line(style, &mut heading, section.owner.as_ref().map(|owner| owner.name.as_str()));
    }
    if has_rules {
        add_rules(style, heading.gap(style.em * 0.6), section);
    } else {
        add_letters(style, &mut heading, section);
    }
    if heading.height() > Length::ZERO {
        heading.gap(style.em * GAP_UNDER_HEADING);
    }
    heading.finish()
}
