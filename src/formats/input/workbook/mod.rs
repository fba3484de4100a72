//! Reads .xlsx, .ods and .xls workbooks into tables. The calamine crate reads the cells. The module for each
//! format adds what calamine does not report, such as hidden rows, and bounds the memory that it takes.

mod fault;
mod ods;
mod package;
mod read;
mod sheet;
mod xls;
mod xlsx;

pub(super) use read::read;
