//! Puts the front matter in order: the pages before the first section.

use super::contents::ContentsLine;
use super::flow::Flow;
use super::page::Page;
use super::{contents, copyright, flow, how_to_play, own};
use crate::render::canvas::Bookmark;
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::OwnPages;

#[derive(Default)]
pub(super) struct Front {
    pub pages: Vec<Page>,
    /// A bookmark for each of the user's headings.
    pub bookmarks: Vec<Bookmark>,
}

impl Front {
    /// Lists the front pages. Their number does not depend on the page numbers in `lines`, or on the entries.
    /// `has_rules` says whether they include how to play.
    pub fn new(style: &Style, lines: &[ContentsLine], entries: &[Entry], has_rules: bool) -> Self {
        let spec = style.spec;
        let mut front = Self::default();
        if spec.title_page {
            front.pages.push(Page::Title);
        }
        if copyright::is_wanted(spec) {
            front.pages.push(Page::Copyright);
        }
        // A dedication or a frontispiece comes before the contents, and pages that the contents list come after.
        let is_unlisted = |file: &&OwnPages| own::titles(std::slice::from_ref(file)).next().is_none();
        let (before, after) =
            spec.matter.front.split_at(spec.matter.front.iter().take_while(is_unlisted).count());
        front.add_own(style, before);

        let mut contents = if spec.contents {
            flow::paginate(style, contents::blocks(style, lines))
        } else {
            Flow::default()
        };
        let mut rules =
            if has_rules { flow::paginate(style, how_to_play::blocks(style)) } else { Flow::default() };
        // At home, where paper counts, the contents and how to play share a page if they can.
        let last = if !spec.printer.is_shop()
            && after.is_empty()
            && rules.pages.len() == 1
            && contents.add_if_room(style, &rules.pages[0])
        {
            rules = Flow::default();
            &mut contents
        } else {
            &mut rules
        };
        if let Some(levels) = how_to_play::key_to_levels(style, entries) {
            last.add_if_room(style, &levels);
        }
        if spec.contents {
            front.turn_to_the_right(style);
        }
        front.pages.extend(contents.into_pages(style.lang.word("book.contents")).map(Page::Flowed));
        front.add_own(style, after);
        front.pages.extend(rules.into_pages(style.lang.word("book.how-to-play")).map(Page::Flowed));
        front
    }

    /// Adds the user's own pages. In a shop's book, text starts on the right, but a picture stays where it falls so
    /// that it can face what follows.
    fn add_own(&mut self, style: &Style, files: &[OwnPages]) {
        for file in files {
            if matches!(file, OwnPages::Text(_)) {
                self.turn_to_the_right(style);
            }
            for (page, title) in own::paginate(style, file) {
                self.bookmarks.extend(title.map(|title| Bookmark::new(title, self.pages.len())));
                self.pages.push(Page::Own(page));
            }
        }
    }

    fn turn_to_the_right(&mut self, style: &Style) {
        if style.spec.printer.is_shop() && self.pages.len() % 2 == 1 {
            self.pages.push(Page::Blank);
        }
    }
}
