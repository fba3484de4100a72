//! What every other layer needs: diagnostics, progress, threads, and the machine that the program runs on.

mod catalogue;
mod digest;
mod error;
mod fix;
mod host;
pub(crate) mod message;
mod monitor;
mod setting;
mod workers;

pub use catalogue::{Piece, message_languages};
pub(crate) use digest::digest;
pub use error::{Diagnostic, Error, ErrorKind, Result};
pub use fix::Fix;
pub(crate) use host::{Host, SizeLimit};
pub use message::Message;
pub(crate) use message::{Argument, message, quoted};
pub(crate) use monitor::{HeldWarnings, OnlyStops, Phases, Tally, check_cancelled};
pub use monitor::{Monitor, Task};
pub(crate) use setting::Setting;
pub(crate) use workers::Workers;

#[cfg(test)]
mod tests;
