//! The keys, their values, and the templates that hold them.

mod apportion;
mod choices;
mod clue_plan;
mod code_target;
mod date;
mod files;
mod isbn;
mod key;
mod language;
mod layer;
mod limits;
mod lookup;
mod money;
mod name_or_file;
mod paper;
mod pattern;
mod picture_set;
mod printer;
mod rating_range;
mod readers;
mod request;
mod rivals;
mod shops;
mod symbols;
mod table;
mod template;
mod theme;
mod translation;
mod values;
mod wording;

pub(crate) use apportion::apportion;
pub(crate) use choices::{Answers, EasyStep, Every, Format, Order, RulesShown};
pub(crate) use clue_plan::{CluePlan, ClueRun};
pub(crate) use code_target::CodeTarget;
pub(crate) use date::parse_date;
pub(crate) use files::Files;
pub(crate) use isbn::Isbn;
pub use key::{Command, Key, ValueKind};
pub(crate) use key::{Role, Scope};
pub use language::{language, languages};
pub(crate) use layer::Layer;
pub(crate) use limits::{MOST_DATES, MOST_IN_A_BOOK, MOST_IN_A_STREAM, MOST_SECTIONS, too_many};
pub use lookup::keys;
pub(crate) use money::{Currency, Price};
pub(crate) use name_or_file::NameOrFile;
pub(crate) use paper::Paper;
pub(crate) use pattern::{BuiltInPattern, Pattern};
pub(crate) use picture_set::{OwnPictures, PictureSet, PictureSource};
pub(crate) use printer::Printer;
pub use request::Settings;
pub(crate) use shops::{
    Binding, BindingRules, CoverRules, FileKind, InsideInk, PageBleed, PriceList, ShopRules, Spine, Stock,
    Trim, at_pages,
};
pub(crate) use symbols::Symbols;
pub use template::{Template, template, templates};
pub(crate) use theme::{Below, Border, BuiltInTheme, CoverDesign, Emblem, Ink, Inks, Outline, Rule, Theme};
pub use theme::{theme, themes};
pub(crate) use values::is_on;
pub(crate) use wording::{Field, Phrase, Piece, Side, Wording};
#[cfg(test)]
pub(crate) use {table::KEYS, values::length_within};
