//! Reads and writes files. Nothing else in the library touches the file system.

mod edit;
mod export;
mod make;
mod naming;
mod outputs;
mod own_files;
mod paths;
mod reading;
mod renames;
mod staged;
mod stale;
mod summary;

pub use edit::{edit, next};
pub use export::export;
pub use make::make;
pub(crate) use reading::{files_in, full_name, is_file, read, read_standard_input};
pub use summary::Summary;
