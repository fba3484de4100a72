//! A samurai that is kept as five grids, one after another.

use super::cells::{DISAGREEMENT, SAMURAI};
use crate::formats::symbols::Reading;
use crate::formats::{Found, Unsolved, cells};
use crate::sudoku::{Grid, Topology};

/// Only the user can say that a file's 9x9 grids are meant so.
pub(in crate::formats) fn join_in_fives(found: Vec<Found>) -> Vec<Found> {
    let is_a_part = |found: &Found| {
        found.grid.as_ref().is_ok_and(|it| it.givens.topology() == Topology::Square(SAMURAI.side()))
    };
    let mut joined = Vec::new();
    for run in found.chunk_by(|a, b| is_a_part(a) && is_a_part(b)) {
        if is_a_part(&run[0]) {
            let samurais = run.chunks(SAMURAI.corners().len());
            joined.extend(samurais.map(|parts| Found { line: parts[0].line, grid: samurai_of(parts) }));
        } else {
            joined.extend_from_slice(run);
        }
    }
    joined
}

fn samurai_of(parts: &[Found]) -> Reading<Unsolved> {
    let grids = Vec::from_iter(parts.iter().flat_map(|part| &part.grid));
    if grids.len() < SAMURAI.corners().len() {
        return Err(format!("the samurai that starts here has {} of its five grids", grids.len()));
    }
    let listed = grids.iter().flat_map(|grid| grid.givens.cells()).copied().collect();
    let variant = grids.iter().flat_map(|grid| grid.rules.kind.variant().iter()).collect();
    cells::without_marks(Grid::from_listed(listed).ok_or(DISAGREEMENT)?, variant)
}
