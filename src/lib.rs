//! x
#![allow(dead_code, unused_imports, missing_docs)]
mod error; mod sudoku; mod solve; mod grade; mod generate; mod monitor; pub mod lab;
