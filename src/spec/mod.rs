//! From settings to one validated description of the work, whether they came as flags, a template or a record.

mod book;
mod fonts;
mod look;
mod lots;
mod matter;
mod own_files;
mod own_pages;
mod patterns;
mod press;
mod printer_checks;
mod quota;
mod recorded;
mod section;
mod section_list;
mod steps;

pub(crate) use book::BookSpec;
pub(crate) use look::{LARGE_PRINT, ink_on};
pub(crate) use lots::Lot;
pub(crate) use own_pages::{OwnPages, has_shape_of};
pub(crate) use recorded::Recorded;
pub(crate) use section::{GridsPerPage, RuleAids, SectionSpec};
pub(crate) use section_list::{LEVEL_KEYS, LayoutSource, Purpose, SectionList};

#[cfg(test)]
mod tests;
