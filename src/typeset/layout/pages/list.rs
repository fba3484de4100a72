//! Puts all of a book's pages in order, which gives each its number.

use std::ops::Range;

use super::context::PageIndex;
use super::front::Front;
use super::page::Page;
use super::{back_cover, contents, lesson, own};
use crate::base::{Monitor, Result, check_cancelled};
use crate::puzzle::sudoku::Kind;
use crate::render::canvas::Bookmark;
use crate::typeset::layout::content::BookContent;
use crate::typeset::layout::flow::{PageOfPuzzles, SectionGrids};
use crate::typeset::layout::plan::PagePlan;
use crate::typeset::layout::style::Style;
use crate::typeset::layout::titles::range_title;
use crate::typeset::spec::{BookSpec, Folding};
use crate::typeset::teach::Lesson;

const PAGES_A_LEAF: usize = 2;
/// A shop's book turns to a right-hand page for each opener, and for its hints and answers, if it has so many pages
/// of puzzles for each turn. In a thinner book the pages that this leaves over would show.
const PAGES_PER_TURN: usize = 12;

#[derive(Default)]
pub(crate) struct PageList {
    pub pages: Vec<Page>,
    /// The answers' pages, if they are a file of their own.
    pub separate_answers: Vec<Page>,
    /// A bookmark for each part of the book that the contents list.
    pub bookmarks: Vec<Bookmark>,
    pub index: PageIndex,
    /// The pages of notes that were added to reach the shop's page count.
    pub pages_to_fill: usize,
    /// Whether openers, hints and answers begin on right-hand pages.
    opens_on_the_right: bool,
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
        let spec = plan.style.spec;
        let list = Self::with(plan, counts, content, plan.style.has_how_to_play(), monitor)?;
        // A zine that is too long does without the rules that everybody knows.
        let is_too_long = spec.is_zine() && list.pages.len() > Folding::ZINE_PAGES;
        if is_too_long
            && spec.how_to_play.is_none()
            && spec.sections[0].kind.variant() == Kind::CLASSIC.variant()
        {
            return Self::with(plan, counts, content, false, monitor);
        }
        Ok(list)
    }

    fn with(
        plan: &PagePlan,
        counts: &[usize],
        content: &BookContent,
        has_rules: bool,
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
        let front = Front::new(&plan.style, &lines, &content.entries, has_rules);
        let front_length = front.pages.len();
        (list.pages, list.bookmarks) = (front.pages, front.bookmarks);

        list.opens_on_the_right = opens_on_the_right(plan);
        let listed = lines.iter().filter(|line| line.section.is_none()).skip(list.bookmarks.len());
        let titles = Vec::from_iter(listed.map(|line| line.title.as_str()));
        for page in &plan.puzzles.pages {
            check_cancelled(monitor)?;
            list.add_puzzles(plan, content, page, &titles)?;
        }
        list.add_hints(plan, content, monitor)?;
        list.add_answers(plan)?;
        list.add_back(&plan.style);

        let mut bookmarks = list.bookmarks.iter();
        for line in &mut lines {
            line.page = match line.section {
                Some(section) => list.index.section_pages[section],
                None => bookmarks.next().map_or(0, |bookmark| bookmark.page),
            };
        }
        list.pages.splice(..front_length, Front::new(&plan.style, &lines, &content.entries, has_rules).pages);
        let spec = plan.style.spec;
        let last_blank = spec.press.shop.filter(|shop| shop.ends_with_blank_page).map(|_| Page::Blank);
        let last = back_cover::is_wanted(spec, list.pages.len()).then_some(Page::BackCover).or(last_blank);
        list.fill_for_the_shop(plan, usize::from(last.is_some()));
        pad(&mut list.pages, spec, last);
        pad(&mut list.separate_answers, spec, None);
        Ok(list)
    }

    /// Starts a part that the contents list.
    pub(super) fn begin_part(&mut self, title: &str) {
        self.turn_to_the_right();
        self.bookmarks.push(Bookmark::new(title.into(), self.pages.len()));
    }

    fn turn_to_the_right(&mut self) {
        if self.opens_on_the_right && self.pages.len() % 2 == 1 {
            self.pages.push(if self.index.puzzle_pages.is_empty() { Page::Blank } else { Page::Notes });
        }
    }

    fn push_with_bookmark(&mut self, page: Page, title: String) {
        if let Some(part) = self.bookmarks.last_mut() {
            part.children.push(Bookmark::new(title, self.pages.len()));
        }
        self.pages.push(page);
    }

    /// Adds a page of puzzles, after the opener, the introduction and the lessons that come before it. `titles`
    /// has each division's title in the contents.
    fn add_puzzles(
        &mut self,
        plan: &PagePlan,
        content: &BookContent,
        page: &PageOfPuzzles,
        titles: &[&str],
    ) -> Result<()> {
        let [first, last] = page.sections;
        if self.index.section_pages.len() == first {
            self.begin_section(plan, first, page.needs_opener, titles);
        }
        for (first_need, lesson) in
            content.lessons.iter().filter(|(first_need, _)| page.entries.contains(first_need))
        {
            self.add_lesson(&plan.style, lesson, content.entries[*first_need].section)?;
        }
        let number = self.pages.len();
        self.index.puzzle_pages.resize(page.entries.end, number);
        self.push_with_bookmark(Page::Puzzles(page.clone()), range_title(plan.style.spec, &page.entries));
        for section in first + 1..=last {
            self.index.section_pages.push(number);
            if plan.parts.starts_division(section) {
                self.bookmarks.push(Bookmark::new(titles[plan.parts.index_of(section)].into(), number));
            }
        }
        Ok(())
    }

    /// Begins a section that starts a page.
    fn begin_section(&mut self, plan: &PagePlan, section: usize, needs_opener: bool, titles: &[&str]) {
        if plan.parts.starts_division(section) {
            if plan.puzzles.has_openers || section == 0 {
                self.turn_to_the_right();
            }
            self.bookmarks.push(Bookmark::new(titles[plan.parts.index_of(section)].into(), self.pages.len()));
            if plan.puzzles.has_openers {
                self.pages.push(Page::SectionOpener { section, opens_division: true });
            }
        }
        self.index.section_pages.push(self.pages.len());
        if needs_opener {
            self.pages.push(Page::SectionOpener { section, opens_division: false });
        }
        for (page, title) in
            plan.style.spec.matter.intros[section].iter().flat_map(|it| own::paginate(&plan.style, it))
        {
            match title {
                Some(title) => self.push_with_bookmark(Page::Own(page), title),
                None => self.pages.push(Page::Own(page)),
            }
        }
    }

    /// Adds pages of notes to a book that is a little too thin for its shop, with `reserved` pages still to come.
    /// The book may gain what it saves by not giving each section an opener and whole leaves.
    fn fill_for_the_shop(&mut self, plan: &PagePlan, reserved: usize) {
        let leaves_of = |(entries, grids): (&Range<usize>, &SectionGrids)| {
            (1 + entries.len().div_ceil(grids.per_page())).next_multiple_of(PAGES_A_LEAF)
        };
        let sections = &self.index.sections;
        let saved = match plan.suits_the_binding {
            true => sections.len(),
            false => {
                sections.iter().zip(&plan.grids).map(leaves_of).sum::<usize>() - plan.puzzles.pages.len()
            }
        };
        let pages = (self.pages.len() + reserved).next_multiple_of(PAGES_A_LEAF);
        let missing = plan.style.spec.press.min_pages().saturating_sub(pages);
        if plan.style.spreads_answers && (1..=saved + PAGES_A_LEAF).contains(&missing) {
            self.pages_to_fill = missing;
            self.pages
                .extend((0..missing).map(|it| if it % 2 == 0 { Page::Notes } else { Page::SpareGrids }));
        }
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

fn opens_on_the_right(plan: &PagePlan) -> bool {
    let openers = if plan.puzzles.has_openers { plan.parts.divisions.len() } else { 0 };
    plan.style.spec.printer.is_shop() && plan.puzzles.pages.len() >= (openers + 1) * PAGES_PER_TURN
}

/// Adds filler pages to complete the last sheet or leaf, and then the page that must be `last`.
fn pad(pages: &mut Vec<Page>, spec: &BookSpec, last: Option<Page>) {
    let multiple = if let Some(folding) = spec.folding {
        folding.page_multiple()
    } else if spec.printer.is_shop() {
        PAGES_A_LEAF
    } else {
        return;
    };
    let taken = pages.len() + usize::from(last.is_some());
    // A zine with too many pages is refused, with their true number.
    let missing =
        if spec.is_zine() && taken > multiple { 0 } else { taken.next_multiple_of(multiple) - taken };
    for pages_after in (0..missing).rev() {
        pages.push(if pages_after == 1 { Page::SpareGrids } else { Page::Notes });
    }
    pages.extend(last);
}
