//! Lays out a lesson: the idea, a marked-up position with its legend, and the reasoning in that position.

mod legend;
mod markup;
mod pages;
mod picture;
mod routes;
mod spots;
mod view;

pub(crate) use pages::check_lesson_width;
pub(super) use pages::paginate;
