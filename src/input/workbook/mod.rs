//! Workbooks as tables. calamine reads the cells. The modules for each format add what it does not report,
//! such as hidden rows, and bound the memory that it takes.

mod fault;
mod ods;
mod package;
mod read;
mod sheet;
mod xls;
mod xlsx;

pub(super) use read::read;
