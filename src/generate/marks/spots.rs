//! Chosen marks on one cell or one edge.

use super::all::{on_edge, value};
use crate::generate::draft::Draft;
use crate::generate::rng::SeededRng;
use crate::sudoku::{Cell, CellSet, Mark, MarkKind, Variant};

pub(super) fn parity(draft: &Draft, cell: Cell) -> Mark {
    let is_even = value(&draft.solution, cell).is_multiple_of(2);
    Mark::new(if is_even { MarkKind::Even } else { MarkKind::Odd }, [cell])
}

/// On an edge of the cell that has no mark yet, and does not lead onto a line.
pub(super) fn dot_or_letter(
    variant: Variant,
    draft: &Draft,
    cell: Cell,
    lines: CellSet,
    rng: &mut SeededRng,
) -> Option<Mark> {
    let marks = &draft.shape.rules().marks;
    let edges = cell
        .neighbours(draft.shape.side())
        .filter(|&next| !lines.contains(next))
        .map(|next| [cell.min(next), cell.max(next)]);
    let bare = edges.filter(|edge| marks.iter().all(|mark| mark.cells != edge));
    let mut fitting: Vec<Mark> =
        bare.filter_map(|edge| on_edge(variant, edge, &draft.solution, rng)).collect();
    (!fitting.is_empty()).then(|| fitting.swap_remove(rng.below(fitting.len())))
}
