//! Lists and draws the pages of a book. A [`PageList`] puts them in order, and [`Page::draw`] sends each to the
//! file that draws its kind, with a [`PageContext`].

mod answer_parts;
mod answers;
mod back_cover;
mod class_key;
mod columns;
mod combinations;
mod contents;
mod context;
mod copyright;
mod flow;
mod front;
mod furniture;
mod hints;
mod how_to_play;
mod lesson;
mod list;
mod notes;
mod opener;
mod own;
mod page;
mod puzzles;
mod title;

pub(super) use context::PageContext;
pub(super) use furniture::page_with_header;
pub(super) use lesson::check_lesson_width;
pub(super) use list::PageList;
pub(super) use page::{Page, samples};
