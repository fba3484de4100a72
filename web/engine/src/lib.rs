//! The library, as the browser page calls it. Requests and answers are JSON, in the shapes of
//! `web/src/engine/protocol.ts`. No rule of sudoku or layout belongs here.

mod catalogue;
mod engine;
mod list;
mod refusal;
mod summary;
mod watcher;
