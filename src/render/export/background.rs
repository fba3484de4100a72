//! Defines the background that the SVG and PNG writers share.

/// What lies behind an exported picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Background {
    White,
    Transparent,
}
