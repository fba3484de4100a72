//! From settings to one validated description of the work, whether they came as flags, a template or a record.

mod book;
mod calendar;
mod captions;
mod clue_runs;
mod codes;
mod fonts;
mod groups;
mod idle_keys;
mod look;
mod lots;
mod matter;
mod own_files;
mod own_pages;
mod patterns;
mod picture_folder;
mod press;
mod printer_checks;
mod quota;
mod recorded;
mod request;
mod section;
mod section_list;
mod series;
mod spelling;
mod steps;
mod tag;
mod tagging;

pub(crate) use book::BookSpec;
pub(crate) use calendar::{Calendar, week_of};
pub(crate) use clue_runs::Lot;
pub(crate) use groups::{choices_of, roster_of, section_for_group};
pub(crate) use idle_keys::GivenKeys;
pub(crate) use look::{LARGE_PRINT, ink_on};
pub(crate) use own_pages::{OwnPages, has_shape_of};
pub(crate) use recorded::Recorded;
pub(crate) use section::{GridsPerPage, Owner, RuleAids, SectionSpec};
pub(crate) use section_list::{LEVEL_KEYS, LayoutSource, Purpose, SectionList};
pub(crate) use series::check_count;
pub(crate) use spelling::WordLists;
pub(crate) use tag::Tag;

#[cfg(test)]
mod tests;
