//! The plain types that describe a book. The resolver fills them in from the settings, and the layout reads them.

mod book;
mod matter;
mod press;
mod section;

pub(crate) use book::{BookSpec, Folding, LARGE_PRINT, MAX_DARK_LUMA, ink_on};
pub(crate) use matter::{Matter, OwnPages, has_shape_of};
pub(crate) use press::Press;
pub(crate) use section::{GridsPerPage, Origins, Owner, QrCodes, SectionSpec, Tag, week_of};
