//! Adds clues to a draft, one orbit at a time.

use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::draft::{Draft, can_add_up_to};
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::difficulty::nearness::is_on_target;
use crate::puzzle::sudoku::{CellSet, Kind, Orbit, Symmetry};

/// Returns `wanted_clues` random cells that have the symmetry.
pub(crate) fn anywhere(
    kind: Kind,
    symmetry: Symmetry,
    wanted_clues: usize,
    rng: &mut SeededRng,
) -> Option<CellSet> {
    let mut orbits = symmetry.orbits(kind.topology()).to_vec();
    rng.shuffle(&mut orbits);
    add_orbits(CellSet::EMPTY, &orbits, symmetry, wanted_clues, |_| true)
}

/// Adds clues that leave the draft on target, up to `wanted_clues`.
pub(crate) fn on_target(
    mut draft: Draft,
    wanted_clues: usize,
    context: &mut AttemptContext,
) -> Option<Draft> {
    let mut spare = draft.empty_orbits(context.symmetry);
    context.rng.shuffle(&mut spare);
    draft.clues = add_orbits(draft.clues, &spare, context.symmetry, wanted_clues, |clues| {
        draft.clues = clues;
        is_on_target(&draft, context)
    })?;
    Some(draft)
}

/// Adds each of the `spare` orbits for which `accept` is true, until there are exactly `wanted_clues` cells.
fn add_orbits(
    mut cells: CellSet,
    spare: &[Orbit],
    symmetry: Symmetry,
    wanted_clues: usize,
    mut accept: impl FnMut(CellSet) -> bool,
) -> Option<CellSet> {
    let mut lone_cells = spare.iter().filter(|orbit| orbit.len() == 1).count();
    for orbit in spare {
        lone_cells -= usize::from(orbit.len() == 1);
        let grown = cells | orbit.set();
        if grown.len() <= wanted_clues
            && can_add_up_to(wanted_clues - grown.len(), symmetry.order(), lone_cells)
            && accept(grown)
        {
            cells = grown;
        }
    }
    if cells.len() == wanted_clues { Some(cells) } else { None }
}
