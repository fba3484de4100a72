//! Implements the command line: its arguments, progress and exit codes. The library does all the work.

mod arguments;
mod console;
mod progress;
mod run;
mod typed;

pub use run::main;
