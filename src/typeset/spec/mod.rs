//! The plain types that describe a book. The resolver fills them in from the settings, and the layout reads them.

mod book;
mod choices;
mod matter;
mod paper;
mod press;
mod section;
mod selling;
mod shops;
mod symbols;
pub(crate) mod theme;
mod wording;

pub(crate) use book::{BookSpec, Folding, LARGE_PRINT, MAX_DARK_LUMA, ink_on};
pub(crate) use choices::{Answers, EasyStep, NewPage, RulesShown};
pub(crate) use matter::{Matter, OwnPages, has_shape_of};
pub(crate) use paper::{NAMED_PAPERS, Paper};
pub(crate) use press::Press;
pub(crate) use section::{GridsPerPage, Origins, Owner, QrCodes, SectionSpec, Tag, week_of};
pub(crate) use selling::{Currency, Isbn, Price};
pub(crate) use shops::{
    Binding, BindingRules, CoverRules, FileKind, InsideInk, PageBleed, PriceList, Printer, ShopRules, Spine,
    Stock, Trim, length_for_pages,
};
pub(crate) use symbols::{NUMERALS, OwnPictures, PictureSet, Symbols};
pub(crate) use theme::{Below, Border, CoverDesign, Emblem, Ink, Inks, Outline, Rule, Theme};
pub(crate) use wording::{Field, Phrase, Piece, Side, Wording};
