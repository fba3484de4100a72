//! Exposes the library to the browser page. No rule of sudoku or layout belongs here.
//!
//! Requests and replies are JSON, with the types in `protocol.rs`.

mod book;
mod catalogue;
mod diagnostic;
mod engine;
mod list;
mod monitor;
mod protocol;
mod sharing;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every map in the protocol has strings as its keys")
}
