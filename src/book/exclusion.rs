//! The puzzles of earlier volumes.

use super::blocks::blocks_of;
use super::solving::solve_each;
use crate::base::{Monitor, Result, Tally, Task, Workers};
use crate::formats::{self, Unsolved};
use crate::generate::Seen;
use crate::input::Input;
use crate::solve::Solutions;
use crate::sudoku::Variants;

/// Adds the puzzles of one file to those that must not be generated again.
pub(super) fn exclude(
    input: &Input,
    seen: &mut Seen,
    workers: &Workers,
    monitor: &dyn Monitor,
) -> Result<()> {
    let grids = formats::read(input, Variants::CLASSIC, monitor)?.readable(input)?;
    let tally = Tally::new(monitor, Task::Checking, grids.len());
    for block in blocks_of(&grids) {
        let grids: Vec<&Unsolved> = block.iter().map(|(_, grid)| grid).collect();
        let solved = workers.install(|| solve_each(&grids, monitor))?;
        let mut known = Vec::with_capacity(grids.len());
        for (grid, solutions) in grids.into_iter().zip(solved) {
            known.push(match solutions {
                Solutions::One(solution) => Ok(grid.solved(solution)),
                // This may be a variant's puzzle in a format that does not name the variant.
                _ => Err(&grid.givens),
            });
        }
        seen.exclude(&known, workers);
        tally.advance(block.len())?;
    }
    Ok(())
}
