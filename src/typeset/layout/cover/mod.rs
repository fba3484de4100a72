//! Draws a book's cover. `sheet.rs` puts the back, spine and front together as the printer wants them. The back and
//! the front are each drawn in a panel of their own.

mod back;
mod backgrounds;
mod badge;
mod barcode;
mod card;
mod context;
mod front;
mod sheet;
mod spine;
mod title;

pub(crate) use sheet::cover;
