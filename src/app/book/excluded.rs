//! Collects the puzzles of earlier volumes, which must not appear again.

use std::collections::HashSet;

use super::blocks::blocks_of;
use super::solving::solve_each;
use crate::app::resolve::Request;
use crate::base::{Monitor, OnlyStops, Result, Setting, Tally, Task, Workers};
use crate::formats::input::Input;
use crate::formats::puzzle_files::{self, EarlierPuzzle, Unsolved};
use crate::puzzle::generate::Seen;
use crate::puzzle::solve::Solutions;
use crate::puzzle::sudoku::Variants;

pub(super) struct Excluded {
    pub seen: Seen,
    /// Those of the puzzles that came from records. The book's own record lists them, so that the next volume
    /// leaves them out too. Other files may be too long for that.
    pub earlier: Vec<EarlierPuzzle>,
}

/// Returns the puzzles of earlier volumes as a set.
pub(super) fn seen_of(earlier: &[EarlierPuzzle], workers: &Workers, monitor: &dyn Monitor) -> Result<Seen> {
    let mut excluded = Excluded { seen: Seen::new(!earlier.is_empty(), false), earlier: earlier.to_vec() };
    excluded.add_earlier(workers, monitor).map(|()| excluded.seen)
}

impl Excluded {
    /// Reads the files that `exclude` names, and adds the `earlier` puzzles of the book's own record.
    pub fn read(
        request: &Request,
        earlier: &[EarlierPuzzle],
        workers: &Workers,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let Request { top, files, .. } = request;
        let seen = Seen::new(!top.exclude.is_empty() || !earlier.is_empty(), request.spells_words());
        let mut excluded = Self { seen, earlier: earlier.to_vec() };
        for path in &top.exclude {
            let outcome = files.puzzles(path).and_then(|input| excluded.add_file(&input, workers, monitor));
            outcome.map_err(|error| error.about(Setting::Exclude))?;
        }
        excluded.add_earlier(workers, monitor).map(|()| excluded)
    }

    fn add_earlier(&mut self, workers: &Workers, monitor: &dyn Monitor) -> Result<()> {
        let mut listed = HashSet::new();
        self.earlier.retain(|puzzle| listed.insert(puzzle.json().to_string()));
        let grids: Vec<Unsolved> = self.earlier.iter().map(EarlierPuzzle::parse).collect::<Result<_>>()?;
        self.add(&Vec::from_iter(&grids), workers, &OnlyStops(monitor))
    }

    fn add_file(&mut self, input: &Input, workers: &Workers, monitor: &dyn Monitor) -> Result<()> {
        let mut collection = puzzle_files::read(input, Variants::CLASSIC, monitor)?;
        let record = collection.record.take();
        let grids = collection.readable(input)?;
        let Some(record) = record else {
            return self.add(&Vec::from_iter(grids.iter().map(|(_, grid)| grid)), workers, monitor);
        };
        self.earlier.extend(record.earlier);
        for (_, grid) in grids {
            self.earlier.push(EarlierPuzzle::new(&grid.rules, &grid.givens)?);
        }
        Ok(())
    }

    fn add(&mut self, grids: &[&Unsolved], workers: &Workers, monitor: &dyn Monitor) -> Result<()> {
        let tally = Tally::new(monitor, Task::Checking, grids.len());
        for block in blocks_of(grids) {
            let solved = workers.install(|| solve_each(block, monitor))?;
            let mut known = Vec::with_capacity(block.len());
            for (grid, solutions) in block.iter().zip(solved) {
                known.push(match solutions {
                    Solutions::One(solution) => Ok(grid.solved(solution)),
                    // This may be a variant's puzzle in a format that does not name the variant.
                    _ => Err(&grid.givens),
                });
            }
            self.seen.exclude(&known, workers);
            tally.advance(block.len())?;
        }
        Ok(())
    }
}
