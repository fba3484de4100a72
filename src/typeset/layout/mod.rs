//! Turns puzzles into pages. Nothing here solves: grades, hints and lessons arrive ready.
//!
//! [`break_pages`] and [`settle`] decide which puzzles stand on which page. They run before any puzzle is made, so
//! that a book that cannot fit fails at once. [`lay_out`] then lists the pages and draws each one.
//!
//! An *em* is the body type size before `--min-type` raises it, and a *share* is a fraction. A *wall* is the heavy
//! line round a box or region, and *ink* is whatever is printed.

mod annex;
mod answer_lattice;
mod answer_plan;
mod arrangement;
mod arranger;
mod blurb;
mod board;
mod book;
mod breaking;
mod caption;
mod choices;
mod content;
mod cover;
mod credits;
mod cut_outs;
mod emblem;
mod example;
mod facts;
mod featured;
mod first_pages;
mod flow;
mod headings;
mod label;
mod last_answer;
mod logo;
mod ornament;
mod page_breaks;
mod pages;
mod parts;
mod picture;
mod plan;
mod preflight;
mod prose;
mod qr_code;
mod rule_aids;
mod rules;
mod said;
mod selling_points;
mod spoken;
mod strip;
mod style;
mod tabs;
mod titles;
mod widest;

pub(crate) use book::{Keep, TypesetBook, lay_out, redrawn_pdfs, settle};
pub(crate) use breaking::break_pages;
pub(crate) use choices::LayoutChoices;
pub(crate) use content::{BookContent, Entry};
pub(crate) use cover::{cover, cover_front};
pub(crate) use example::example_alone;
pub(crate) use first_pages::first_pages;
pub(crate) use page_breaks::PageBreaks;
pub(crate) use picture::{GridPictures, min_picture_width};

#[cfg(test)]
mod large_print_tests;
#[cfg(test)]
mod tests;
