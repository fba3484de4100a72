//! Tells how to print a book: the facts, and from them the command's advice and a front end's steps.

mod advice;
mod costs;
mod facts;
mod steps;

pub use costs::Costs;
pub use facts::{Booklet, Printing, Shop, Trimming};
pub use steps::PrintingStep;
