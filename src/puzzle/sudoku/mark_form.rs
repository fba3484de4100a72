//! Defines the ways in which a mark's cells can be arranged.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkForm {
    /// Two neighbours, with the mark on their edge.
    Edge,
    /// Any cells, each marked by itself.
    Cells,
    /// Each cell touches the one before, at an edge or a corner.
    Line,
    /// A whole row from the left, or a whole column from the top.
    Outside,
}
