//! Lists the kinds of page, sends each to the code that draws it, and picks a sample of each for a preview.

use std::collections::HashSet;
use std::mem::discriminant;

use super::answers::PageOfAnswers;
use super::class_key::{self, KeyPage};
use super::context::PageContext;
use super::flow::FlowedPage;
use super::own::OwnPage;
use super::{answers, back_cover, copyright, flow, furniture, notes, opener, own, puzzles, title};
use crate::base::Result;
use crate::render::canvas::{Element, Frame};
use crate::typeset::layout::flow::PageOfPuzzles;
use crate::typeset::layout::titles::look_alike;
use crate::typeset::spec::BookSpec;

pub(crate) enum Page {
    Title,
    Copyright,
    /// A page of the contents, of how to play, or of the hints.
    Flowed(FlowedPage),
    Own(OwnPage),
    SectionOpener {
        section: usize,
        /// Whether it opens the section's whole division.
        opens_division: bool,
    },
    AnswersOpener,
    Lesson {
        section: usize,
        page: FlowedPage,
    },
    Puzzles(PageOfPuzzles),
    Answers(PageOfAnswers),
    /// The answers to sheets that bear people's names.
    ClassKey(KeyPage),
    Notes,
    SpareGrids,
    Blank,
    BackCover,
}

impl Page {
    /// Draws the page. `number` counts from 0, here and in everything that this calls.
    pub fn draw(&self, context: &PageContext, number: usize) -> Result<Frame> {
        let plan = context.plan;
        let mut page = self.draw_without_tab(context, number)?;
        if let Some((tabs, section)) = plan.tabs.as_ref().zip(self.section()) {
            page.tag(Element::Furniture, |page| {
                tabs.draw(&plan.style, page, number, plan.parts.index_of(section))
            });
        }
        page.items.shrink_to_fit();
        Ok(page)
    }

    /// Returns the section whose tab the page bears. Of several, it is the last to begin.
    fn section(&self) -> Option<usize> {
        match self {
            Self::SectionOpener { section, .. } | Self::Lesson { section, .. } => Some(*section),
            Self::Puzzles(page) => Some(page.sections[1]),
            _ => None,
        }
    }

    fn draw_without_tab(&self, context: &PageContext, number: usize) -> Result<Frame> {
        let style = &context.plan.style;
        match self {
            Self::Title => title::draw(context),
            Self::Copyright => copyright::draw(style, number),
            Self::Flowed(page) => flow::draw(style, number, page),
            Self::Own(page) => own::draw(style, number, page),
            Self::SectionOpener { section, opens_division } => {
                opener::draw_for_section(context, number, *section, *opens_division)
            }
            Self::AnswersOpener => opener::draw_for_answers(style, number),
            Self::Lesson { section, page } => {
                flow::draw_with(style, context.facts_of_section(*section, number), page)
            }
            Self::Puzzles(page) => puzzles::draw(context, number, page),
            Self::Answers(page) => answers::draw(context, number, page),
            Self::ClassKey(page) => class_key::draw(context, number, page),
            Self::Notes => notes::draw_ruled(style, number),
            Self::SpareGrids => notes::draw_spare_grids(context.plan, number),
            Self::BackCover => back_cover::draw(context, number),
            Self::Blank => Ok(furniture::blank_page(style)),
        }
    }
}

const MAX_SAMPLES: usize = 30;

/// Returns one page of each kind, for a preview.
pub(crate) fn samples<'a>(spec: &BookSpec, pages: impl Iterator<Item = (&'a Page, &'a Frame)>) -> Vec<Frame> {
    let mut seen = HashSet::new();
    let mut samples = Vec::new();
    for (page, frame) in pages {
        let kind = match page {
            Page::AnswersOpener => discriminant(&Page::SectionOpener { section: 0, opens_division: true }),
            _ => discriminant(page),
        };
        // This tells apart pages of one kind that do not look alike.
        let variety = match page {
            Page::Puzzles(puzzles) => {
                spec.sections.iter().position(|it| look_alike(it, &spec.sections[puzzles.sections[1]]))
            }
            Page::Flowed(flowed) if flowed.running_head.is_none() => Some(flowed.blocks.items.len()),
            Page::Own(OwnPage::Text(flowed)) if flowed.running_head.is_some() => continue,
            Page::Own(_) => Some(samples.len()),
            Page::Flowed(_) | Page::Blank => continue,
            _ => None,
        };
        if samples.len() < MAX_SAMPLES && seen.insert((kind, variety)) {
            samples.push(frame.clone());
        }
    }
    samples
}
