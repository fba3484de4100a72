//! Reads themes, which are TOML files that say how a book looks. docs/reference/themes.md describes each key.

mod built_in;
mod entries;
mod read;

pub(crate) use built_in::BuiltInTheme;
pub use built_in::{theme, themes};

#[cfg(test)]
mod tests;
