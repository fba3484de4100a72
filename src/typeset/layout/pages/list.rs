//! Puts all of a book's pages in order, which gives each its number.

use super::context::PageIndex;
use super::front::Front;
use super::page::Page;
use super::{back_cover, contents, lesson, own, puzzles};
use crate::base::{Monitor, Result, check_cancelled};
use crate::render::canvas::Bookmark;
use crate::typeset::layout::content::BookContent;
use crate::typeset::layout::plan::PagePlan;
use crate::typeset::layout::style::Style;
use crate::typeset::layout::titles::range_title;
use crate::typeset::spec::BookSpec;
use crate::typeset::teach::Lesson;

const PAGES_A_FOLDED_SHEET: usize = 4;
const PAGES_A_LEAF: usize = 2;

#[derive(Default)]
pub(crate) struct PageList {
    pub pages: Vec<Page>,
    /// The answers' pages, if they are a file of their own.
    pub separate_answers: Vec<Page>,
    /// A bookmark for each part of the book that the contents list.
    pub bookmarks: Vec<Bookmark>,
    pub index: PageIndex,
}

impl PageList {
    /// Lists the pages. `counts` holds the number of puzzles in each section. While `content` is still empty, the
    /// list has no lessons or hints, and is otherwise the same.
    pub fn new(
        plan: &PagePlan,
        counts: &[usize],
        content: &BookContent,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let mut list = Self::default();
        let mut first = 0;
        for count in counts {
            list.index.sections.push(first..first + count);
            first += count;
        }
        // The front matter is set twice: first for its length, and again once the contents' page numbers are known.
        let mut lines = contents::lines(plan, &list.index.sections);
        let front = Front::new(&plan.style, &lines, &content.entries);
        let front_length = front.pages.len();
        (list.pages, list.bookmarks) = (front.pages, front.bookmarks);

        for (section, line) in lines[list.bookmarks.len()..].iter().enumerate().take(counts.len()) {
            check_cancelled(monitor)?;
            list.add_section(plan, content, section, &line.title)?;
        }
        list.add_hints(plan, content, monitor)?;
        list.add_answers(plan)?;
        list.add_back(&plan.style);

        for (line, bookmark) in lines.iter_mut().zip(&list.bookmarks) {
            line.page = bookmark.page;
        }
        list.pages.splice(..front_length, Front::new(&plan.style, &lines, &content.entries).pages);
        let spec = plan.style.spec;
        let last_blank = spec.press.shop.filter(|shop| shop.ends_with_blank_page).map(|_| Page::Blank);
        pad(&mut list.pages, spec, back_cover::is_wanted(spec).then_some(Page::BackCover).or(last_blank));
        pad(&mut list.separate_answers, spec, None);
        Ok(list)
    }

    /// Starts a part that the contents list. In a shop's book, each part opens on a right-hand page.
    pub(super) fn begin_part(&mut self, spec: &BookSpec, title: &str) {
        if spec.printer.is_shop() && self.pages.len() % 2 == 1 {
            self.pages.push(if self.index.puzzle_pages.is_empty() { Page::Blank } else { Page::Notes });
        }
        self.bookmarks.push(Bookmark::new(title.into(), self.pages.len()));
    }

    fn push_with_bookmark(&mut self, page: Page, title: String) {
        if let Some(part) = self.bookmarks.last_mut() {
            part.children.push(Bookmark::new(title, self.pages.len()));
        }
        self.pages.push(page);
    }

    fn add_section(
        &mut self,
        plan: &PagePlan,
        content: &BookContent,
        section: usize,
        title: &str,
    ) -> Result<()> {
        self.begin_part(plan.style.spec, title);
        if plan.puzzles[section].has_opener {
            self.pages.push(Page::SectionOpener { section });
        }
        for (page, title) in
            plan.style.spec.matter.intros[section].iter().flat_map(|it| own::paginate(&plan.style, it))
        {
            match title {
                Some(title) => self.push_with_bookmark(Page::Own(page), title),
                None => self.pages.push(Page::Own(page)),
            }
        }
        for page in puzzles::paginate(plan, section, self.index.sections[section].clone()) {
            for (_, lesson) in
                content.lessons.iter().filter(|(first_need, _)| page.entries.contains(first_need))
            {
                self.add_lesson(&plan.style, lesson, section)?;
            }
            self.index.puzzle_pages.resize(page.entries.end, self.pages.len());
            let title = range_title(plan.style.spec, &page.entries);
            self.push_with_bookmark(Page::Puzzles(page), title);
        }
        Ok(())
    }

    fn add_lesson(&mut self, style: &Style, lesson: &Lesson, section: usize) -> Result<()> {
        let mut pages = lesson::paginate(style, lesson, section)?.into_pages(&lesson.title);
        if let Some(page) = pages.next() {
            let title = format!("{}: {}", style.lang.word("book.lesson"), lesson.title);
            self.push_with_bookmark(Page::Lesson { section, page }, title);
        }
        self.pages.extend(pages.map(|page| Page::Lesson { section, page }));
        Ok(())
    }

    fn add_back(&mut self, style: &Style) {
        for (page, title) in style.spec.matter.back.iter().flat_map(|file| own::paginate(style, file)) {
            self.bookmarks.extend(title.map(|title| Bookmark::new(title, self.pages.len())));
            self.pages.push(Page::Own(page));
        }
    }
}

/// Adds filler pages to complete the last sheet or leaf, and then the page that must be `last`.
fn pad(pages: &mut Vec<Page>, spec: &BookSpec, last: Option<Page>) {
    let multiple = if spec.folding.is_some() {
        PAGES_A_FOLDED_SHEET
    } else if spec.printer.is_shop() {
        PAGES_A_LEAF
    } else {
        return;
    };
    let taken = pages.len() + usize::from(last.is_some());
    let missing = taken.next_multiple_of(multiple) - taken;
    for pages_after in (0..missing).rev() {
        pages.push(if pages_after == 1 { Page::SpareGrids } else { Page::Notes });
    }
    pages.extend(last);
}
