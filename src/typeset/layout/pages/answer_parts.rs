//! Adds what follows the puzzles to the list of pages: a killer's combinations, the hints and the answers.

use super::list::PageList;
use super::page::Page;
use super::{answers, class_key, combinations, hints};
use crate::base::{Monitor, Result};
use crate::render::canvas::Bookmark;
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
        if combinations::is_wanted(style.spec) {
            // The table takes whichever page comes next, which in a shop's book might otherwise stay empty.
            self.bookmarks.push(Bookmark::new(style.lang.word("book.combinations").into(), self.pages.len()));
            self.pages.extend(combinations::paginate(style).into_iter().map(Page::Flowed));
        }
        self.index.hint_pages = vec![None; self.index.puzzle_pages.len()];
        if !hints::are_wanted(style.spec) {
            return Ok(());
        }
        let title = style.lang.word("book.hints");
        self.begin_part(title);
        let (pages, first_pages) =
            hints::paginate(style, &content.entries, &self.index.puzzle_pages, monitor)?;
        for (hint_page, page) in self.index.hint_pages.iter_mut().zip(first_pages) {
            *hint_page = page.map(|page| self.pages.len() + page);
        }
        self.pages.extend(pages.into_iter().map(Page::Flowed));
        Ok(())
    }

    pub(super) fn add_answers(&mut self, plan: &PagePlan) -> Result<()> {
        let pages = if plan.style.spec.answers.are_in_the_book() {
            self.begin_part(plan.style.lang.word("book.answers"));
            &mut self.pages
        } else {
            &mut self.separate_answers
        };
        let answers = answers::paginate(plan, &self.index.sections)?;
        if answers.first().is_some_and(|first| !first.has_heading) {
            pages.push(Page::AnswersOpener);
        }
        for page in answers {
            self.index.answer_pages.resize(page.entries.end, pages.len());
            pages.push(Page::Answers(page));
        }
        if plan.style.spec.has_class_key() {
            for page in class_key::paginate(plan, &self.index.sections)? {
                self.index.answer_pages.resize(page.entries().end, pages.len());
                pages.push(Page::ClassKey(page));
            }
        }
        Ok(())
    }
}
