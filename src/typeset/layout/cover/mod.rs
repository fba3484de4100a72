//! Draws a book's cover. `sheet.rs` puts the back, spine and front together as the printer wants them. The back and
//! the front are each drawn in a *panel* of their own.
//!
//! A *design* is a composition of the front, and each has a file in `designs/`. It takes its words from `wording.rs`,
//! sets them with `lettering.rs`, and shows the book's puzzles on the *cards* of `card.rs`. The *ground* is the colour
//! that lies behind the words. Lengths are in *units*, which are hundredths of the panel's width.

mod art;
mod back;
mod badge;
mod barcode;
mod card;
mod context;
mod designs;
mod front;
mod lettering;
mod palette;
mod sheet;
mod spine;
mod title;
mod wording;

pub(crate) use sheet::{cover, cover_front};

#[cfg(test)]
mod tests;
