//! The resolver: turns flags, a template and a record into the puzzles to make and a typed `BookSpec`.

mod back_text;
mod book;
mod calendar;
mod clue_plans;
mod counts;
mod folding;
mod fonts;
mod groups;
mod idle_keys;
mod listing;
mod look;
mod new_puzzles;
mod own_files;
mod picture_folder;
mod press;
mod printer_checks;
mod qr_codes;
mod recorded;
mod request;
mod section;
mod section_list;
mod series;
mod tags;
mod word_lists;

pub(crate) use book::ResolvedBook;
pub(crate) use calendar::Calendar;
pub(crate) use clue_plans::PuzzleRun;
pub(crate) use folding::default_paper;
pub(crate) use groups::{choices_of, roster_of, section_for_group};
pub(crate) use listing::joined;
pub(crate) use own_files::{PICTURE_ENDINGS, is_picture_file};
pub(crate) use qr_codes::english_link_text;
pub(crate) use recorded::Recorded;
pub(crate) use request::{Request, content_and_look};
pub(crate) use section::SectionRequest;
pub(crate) use section_list::{LEVEL_KEYS, LayoutSource, Purpose, SectionList};
pub(crate) use series::check_count;
pub(crate) use word_lists::WordLists;

#[cfg(test)]
mod tests;
