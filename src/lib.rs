//! Printable sudoku books: puzzles with exactly one solution and exactly the clues asked for, graded as a
//! person solves them, and set as a PDF with the answers at the back.
//!
//! Everything starts from [`Settings`], whose keys are the command line's flags. Long work reports to a
//! [`Monitor`]; pass `&()` for none.
//!
//! | To | Call |
//! | --- | --- |
//! | write a book, with its cover, record and preview | [`make`] |
//! | have a book and its files in memory | [`Book::new`], [`Book::files`] |
//! | change a book's look, and keep its puzzles | [`Plan`], [`Puzzles::reusing`], [`Book::typeset`] |
//! | correct a book, or make its next volume | [`Book::edit`], [`Book::next`]; on disk [`edit()`], [`next()`] |
//! | keep its puzzles through any change of settings | [`Settings::keeping`], [`Plan::changes`], [`open_record`] |
//! | show its pages, sheets or cover | [`Book::drawings`] |
//! | search on workers that share no memory, and show pages meanwhile | [`SharedSearch`], [`FirstPuzzles`] |
//! | list the settings for a form, and fill it | [`keys`], [`Template`], [`Plan::template`] |
//! | have puzzles, or write them as text | [`generate()`], [`write_puzzles`] |
//! | have a picture of each puzzle, or write them | [`pictures`], [`export()`] |
//! | solve or rate puzzles that you have | [`solve()`], [`Puzzle::grade`], [`write_solutions`], [`write_grades`] |
//!
//! ```
//! use sudokubook::{Book, Settings};
//!
//! let settings = Settings::new().set("count", 8)?.set("clues", "40,30")?.set("per-page", 4)?;
//! let book = Book::new(&settings, &())?;
//! let clues: Vec<usize> = book.puzzles().map(|puzzle| puzzle.clues()).collect();
//! assert_eq!(clues, [40, 40, 40, 40, 30, 30, 30, 30]);
//! assert!(book.pdf()?.starts_with(b"%PDF"));
//! # Ok::<(), sudokubook::Error>(())
//! ```

// What only `disk` and `machine` use has no caller in a browser.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
mod base;
mod formats;
mod puzzle;
mod render;
#[cfg(test)]
mod testing;
mod typeset;

pub use app::book::{
    Book, Booklet, Changes, Costs, Drawings, Edit, FileKind, FirstPuzzles, ListGroup, ListRow, NameList,
    OpenedRecord, OutputFile, Part, Plan, Printing, PrintingStep, PuzzlePage, Puzzles, Shop, Solved,
    Trimming, generate, open_record, pictures, solve, variant_families, variant_picture, write_grades,
    write_puzzles, write_solutions,
};
#[cfg(not(target_family = "wasm"))]
pub use app::disk::{Summary, edit, export, make, next};
pub use app::settings::{
    Command, Key, Settings, Template, ValueKind, keys, language, languages, template, templates, theme,
    themes,
};
pub use base::{Diagnostic, Error, ErrorKind, Fix, Message, Monitor, Piece, Result, Task, message_languages};
pub use formats::input::Input;
pub use puzzle::generate::{Errand, Findings, Pass, SharedSearch};
pub use puzzle::grade::{Grade, Level};
pub use puzzle::sudoku::{Cage, Puzzle};
