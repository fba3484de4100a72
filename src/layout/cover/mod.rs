//! A book's cover. `sheet.rs` puts back, spine and front together as the printer wants them, and each of
//! those is drawn in a [`Panel`](panel::Panel) of its own.

mod back;
mod badge;
mod barcode;
mod card;
mod face;
mod front;
mod grounds;
mod panel;
mod sheet;
mod spine;
mod title;

pub(crate) use sheet::cover;
