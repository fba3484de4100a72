//! Adds the hints and the answers to the list of pages.

use super::list::PageList;
use super::page::Page;
use super::{answers, class_key, flow, hints};
use crate::base::{Monitor, Result};
use crate::typeset::layout::content::BookContent;
use crate::typeset::layout::plan::PagePlan;

impl PageList {
    pub(super) fn add_hints(
        &mut self,
        plan: &PagePlan,
        content: &BookContent,
        monitor: &dyn Monitor,
    ) -> Result<()> {
        let style = &plan.style;
        self.index.hint_pages = vec![None; self.index.puzzle_pages.len()];
        if !hints::are_wanted(style.spec) {
            return Ok(());
        }
        let title = style.lang.word("book.hints");
        self.begin_part(style.spec, title);
        let (blocks, heads) = hints::blocks(style, &content.entries, &self.index.puzzle_pages, monitor)?;
        let flow = flow::paginate(style, blocks);
        let hinted = (0..content.entries.len()).filter(|&entry| content.entries[entry].hint.is_some());
        // The first block is the heading.
        for (entry, page) in hinted.zip(&flow.page_of_block[1..]) {
            self.index.hint_pages[entry] = Some(self.pages.len() + page);
        }
        self.pages.extend(flow.into_pages_under(|block| &heads[block]).map(Page::Flowed));
        Ok(())
    }

    pub(super) fn add_answers(&mut self, plan: &PagePlan) -> Result<()> {
        let pages = if plan.style.spec.answers.are_in_the_book() {
            self.begin_part(plan.style.spec, plan.style.lang.word("book.answers"));
            &mut self.pages
        } else {
            &mut self.separate_answers
        };
        if plan.answers.runs.first().is_some_and(|first| first.has_opener) {
            pages.push(Page::AnswersOpener);
        }
        for page in answers::paginate(plan, &self.index.sections) {
            self.index.answer_pages.resize(page.entries().end, pages.len());
            pages.push(Page::Answers(page));
        }
        if plan.style.spec.has_class_key() {
            for page in class_key::paginate(&plan.style, &self.index.sections)? {
                self.index.answer_pages.resize(page.entries().end, pages.len());
                pages.push(Page::ClassKey(page));
            }
        }
        Ok(())
    }
}
