//! JSON, XML, HTML and CSV, by example and in random dialects.

mod dialects;
mod keys;
mod markup;
mod samples;
