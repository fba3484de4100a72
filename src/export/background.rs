//! What lies behind a picture.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Background {
    White,
    Transparent,
}
