//! From settings to one validated description of the work, whether they came as flags, a template or a record.

mod book;
mod fonts;
mod look;
mod lots;
mod patterns;
mod quota;
mod section;
mod section_list;
mod steps;

pub(crate) use book::BookSpec;
pub(crate) use look::ink_on;
pub(crate) use lots::Lot;
pub(crate) use section::{GridsPerPage, RuleAids, SectionSpec};
pub(crate) use section_list::{LEVEL_KEYS, LayoutSource, Purpose, SectionList};

#[cfg(test)]
mod tests;
