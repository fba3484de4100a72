//! A lesson's pages: the idea, a marked-up position with its legend, and what follows in it.

mod legend;
mod markup;
mod pages;
mod picture;
mod routes;
mod spots;
mod view;

pub(crate) use pages::check_lesson_width;
pub(super) use pages::deal;
