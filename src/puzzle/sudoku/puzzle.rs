//! Defines the library's public puzzle, which is known to have exactly one solution.

use std::borrow::Cow;

use super::{Cage, Cell, Digit, Grid, Kind, Rules, Shape};

/// A puzzle with exactly one solution.
///
/// Grids are given as text: the cells row by row, `1`-`9` then `A`-`P`, and `.` for an empty cell. Overlapping
/// grids follow each other in reading order, so a box that they share stands in each.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
}

impl Puzzle {
    /// Returns the grid as it is printed.
    pub fn givens(&self) -> String {
        self.givens.to_string()
    }

    /// Returns the full grid.
    pub fn solution(&self) -> String {
        self.solution.to_string()
    }

    /// Returns how many digits are printed.
    pub fn clues(&self) -> usize {
        self.givens.clue_count()
    }

    /// Returns the number of cells along a side; where grids overlap, along a side of one of them.
    pub fn size(&self) -> usize {
        self.kind().side()
    }

    /// Returns the name of the puzzle's rules, such as `classic`, `thermo` or `killer+diagonal`.
    pub fn variant(&self) -> Cow<'static, str> {
        self.kind().variant().name()
    }

    /// Returns a killer's cages. Other variants have none.
    ///
    /// ```
    /// let settings = sudokubook::Settings::new().set("variant", "killer")?.set("size", 4)?;
    /// sudokubook::generate(&settings, &(), |puzzle| {
    ///     let digits: Vec<usize> = puzzle.solution().bytes().map(|digit| usize::from(digit - b'0')).collect();
    ///     assert!(!puzzle.cages().is_empty());
    ///     for cage in puzzle.cages() {
    ///         assert_eq!(cage.sum(), cage.cells().iter().map(|&cell| digits[cell]).sum::<usize>());
    ///     }
    /// })?;
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn cages(&self) -> &[Cage] {
        &self.rules.cages
    }

    /// Returns each cell's region number, row by row. It counts, from 0, a jigsaw's own regions or else the boxes
    /// in reading order.
    ///
    /// ```
    /// let settings = sudokubook::Settings::new().set("size", 4)?;
    /// sudokubook::generate(&settings, &(), |puzzle| {
    ///     assert_eq!(puzzle.regions(), [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]);
    /// })?;
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn regions(&self) -> Vec<usize> {
        self.rules.region_numbers().collect()
    }

    pub(crate) fn kind(&self) -> Kind {
        self.rules.kind
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::new(self.rules.clone())
    }

    /// Returns the row that spells a word. It is the first grid's row with the fewest clues, which gives the least
    /// away.
    pub(crate) fn spelling_row(&self) -> Vec<Cell> {
        let first_grid = Vec::from_iter(self.kind().topology().listed().take(self.kind().size().cells()));
        let clues = |row: &&[Cell]| row.iter().filter(|&&cell| self.givens[cell].is_some()).count();
        first_grid.chunks(self.size()).min_by_key(clues).unwrap_or_default().to_vec()
    }

    /// Returns, for each digit, its column in the spelling row. Lettering the digits in this order spells the
    /// word.
    pub(crate) fn spelling(&self) -> [usize; Digit::MAX_COUNT] {
        let cells = self.spelling_row().into_iter();
        let mut columns = [0; Digit::MAX_COUNT];
        for (column, digit) in cells.filter_map(|cell| self.solution[cell]).enumerate() {
            columns[digit.index()] = column;
        }
        columns
    }

    /// Returns the givens as a reader sees them once they are lettered by [`Self::spelling`].
    pub(crate) fn spelled_givens(&self) -> Grid {
        let columns = self.spelling();
        let lettered =
            self.givens.cells().iter().map(|cell| cell.map(|digit| Digit::at(columns[digit.index()])));
        Grid::on(self.givens.topology(), lettered)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use serde_json::{Value, json};

    use crate::testing::{puzzles, settings};

    fn as_json(flags: &str) -> Value {
        let mut text = Vec::new();
        crate::write_puzzles(&settings(&format!("seed=1 format=json {flags}")), &mut text, &()).unwrap();
        serde_json::from_slice(&text).unwrap()
    }

    #[test]
    fn cages_and_regions_are_those_of_the_json_output() {
        let killer = puzzles("variant=killer size=6").remove(0);
        let cages: Value =
            killer.cages().iter().map(|cage| json!({"sum": cage.sum(), "cells": cage.cells()})).collect();
        assert_eq!(cages, as_json("variant=killer size=6")["cages"]);

        let jigsaw = puzzles("variant=jigsaw size=7").remove(0);
        assert_eq!(json!(jigsaw.regions()), as_json("variant=jigsaw size=7")["regions"]);
        assert_eq!(jigsaw.cages(), []);
    }

    #[test]
    fn without_regions_of_its_own_a_puzzle_has_its_boxes() {
        let bands = [[0, 0, 0, 1, 1, 1], [2, 2, 2, 3, 3, 3], [4, 4, 4, 5, 5, 5]];
        assert_eq!(puzzles("size=6")[0].regions(), bands.map(|row| row.repeat(2)).concat());
    }

    #[test]
    fn a_set_holds_each_puzzle_once() {
        let twice = [puzzles("count=3"), puzzles("count=3")].concat();
        assert_eq!(HashSet::<_>::from_iter(twice).len(), 3);
    }
}
