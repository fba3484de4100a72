//! Defines every setting, parses its values, and reads the templates, themes and translations that users write.
//!
//! `table.rs` declares each key. A [`Layer`] holds the values from one source, such as the flags or a section of a
//! template, and the resolver stacks those layers.

mod choices;
mod clue_plan;
mod code_target;
mod counts;
mod files;
mod isbn;
mod key;
mod language;
mod layer;
mod lookup;
mod name_or_file;
mod pattern;
mod quantities;
mod readers;
mod request;
mod rivals;
mod symbols;
mod table;
mod template;
mod theme;
mod translation;
mod values;
mod wording;

pub(crate) use choices::{Every, Order};
pub(crate) use clue_plan::{CluePlan, ClueRun};
pub(crate) use code_target::CodeTarget;
pub(crate) use counts::{MAX_BOOK_PUZZLES, MAX_DATES, MAX_SECTIONS, MAX_STREAM_PUZZLES, apportion, too_many};
pub(crate) use files::Files;
pub use key::{Command, Key, ValueKind};
pub(crate) use key::{Role, Scope};
pub use language::{language, languages};
pub(crate) use layer::Layer;
pub use lookup::keys;
pub(crate) use name_or_file::NameOrFile;
pub(crate) use pattern::{BuiltInPattern, Pattern};
pub(crate) use quantities::parse_date;
pub use request::Settings;
pub(crate) use symbols::PictureSource;
pub use template::{Template, template, templates};
pub(crate) use theme::BuiltInTheme;
pub use theme::{theme, themes};
pub(crate) use values::{is_on, normalize_key};
#[cfg(test)]
pub(crate) use {table::KEYS, values::length_within};
