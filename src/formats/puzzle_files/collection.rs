//! Defines what the readers return, and turns their faults into errors.

use super::record_fields::Record;
use crate::base::{Argument, Error, Message, Result, message};
use crate::formats::input::Input;
use crate::puzzle::solve::{self, Solutions};
use crate::puzzle::sudoku::{Cage, Grid, Kind, Mark, Puzzle, Rules, Shape, Size, Topology, Variants};

/// The most faults that one message lists.
const MAX_FAULTS_LISTED: usize = 1000;

/// A value that was read, or the fault that says why it cannot be.
pub(crate) type Reading<T> = std::result::Result<T, Message>;

/// A grid as a file gives it, which may have any number of solutions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Unsolved {
    pub rules: Rules,
    pub givens: Grid,
    /// Few puzzles have this, so it is boxed.
    pub about: Option<Box<About>>,
}

/// What a file says about a puzzle, apart from its grid and its rules.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub title: Option<String>,
    pub author: Option<String>,
    /// The rules in the setter's words. They are for people, and are never parsed.
    pub ruleset: Option<String>,
    /// The kinds of drawing that the file has and we leave out, such as `circle`.
    pub drawings: Vec<&'static str>,
}

impl About {
    /// The one kind of drawing that is not named after a key of the file.
    pub(super) const CELL_COLOUR: &str = "cell colour";
}

impl Unsolved {
    /// Joins a grid to its rules, if those are valid. Overlapping grids need not be named.
    pub(super) fn new(
        givens: Grid,
        variant: Variants,
        regions: Vec<u8>,
        cages: Vec<Cage>,
        marks: Vec<Mark>,
    ) -> Reading<Self> {
        let variant = with_board_of(&givens, variant)?;
        let size = Size::new(givens.topology().side()).ok_or_else(|| message!("cells.unknown-size"))?;
        let kind = Kind::new(size, variant).map_err(|error| error.message().clone())?;
        let rules = Rules { kind, regions, cages, marks };
        match rules.flaw() {
            Some(flaw) => Err(flaw),
            None => Ok(Self { rules, givens, about: None }),
        }
    }

    /// Like [`new`](Self::new), for a format that has no room for regions, cages or marks.
    pub(super) fn plain(givens: Grid, variant: Variants) -> Reading<Self> {
        Self::new(givens, variant, Vec::new(), Vec::new(), Vec::new())
    }

    pub(super) fn with_about(self, about: About) -> Self {
        Self { about: (about != About::default()).then(|| about.into()), ..self }
    }

    /// Returns whether a full grid keeps the givens and obeys the rules.
    pub(super) fn is_solved_by(&self, full: &Grid) -> bool {
        full.keeping(self.givens.filled()) == self.givens
            && matches!(solve::solve_within(&Shape::new(self.rules.clone()), full, 1), Solutions::One(_))
    }

    pub fn solved(&self, solution: Grid) -> Puzzle {
        Puzzle { rules: self.rules.clone(), givens: self.givens.clone(), solution }
    }
}

/// Returns the variant with the board that the givens lie on, unless it names another.
fn with_board_of(givens: &Grid, variant: Variants) -> Reading<Variants> {
    match variant.board().and_then(Topology::of_board) {
        Some(named) if named != givens.topology() => Err(message!(
            "cells.other-board",
            board = Argument::list(named.board()),
            grids = named.corners().len(),
            count = named.listed_count()
        )),
        _ => Ok(givens.topology().board().map_or(variant, |board| variant.with(board))),
    }
}

/// What a file holds at a line: a grid, or the reason why what looks like one cannot be read.
#[derive(Debug, Clone)]
pub(crate) struct Found {
    pub line: usize,
    pub grid: Reading<Unsolved>,
}

#[derive(Debug)]
pub(crate) struct Collection {
    pub found: Vec<Found>,
    /// If the file is a record, this holds its settings and says how `found` divides into sections.
    pub record: Option<Record>,
}

/// Items with their line numbers.
type ByLine<T> = Vec<(usize, T)>;

impl Collection {
    /// Returns the grids and the faults, each with its line.
    pub fn partition(self) -> (ByLine<Unsolved>, ByLine<Message>) {
        let mut grids = Vec::with_capacity(self.found.len());
        let mut faults = Vec::new();
        for Found { line, grid } in self.found {
            match grid {
                Ok(grid) => grids.push((line, grid)),
                Err(fault) => faults.push((line, fault)),
            }
        }
        (grids, faults)
    }

    /// Returns the grids with their lines, or an error if any cannot be read.
    pub fn readable(self, input: &Input) -> Result<ByLine<Unsolved>> {
        match self.partition() {
            (grids, faults) if faults.is_empty() => Ok(grids),
            (_, faults) => Err(faults_error(input, &faults, message!("puzzle-file.mend-each-line"))),
        }
    }
}

/// Makes one error of all the faulty lines of a file.
pub(crate) fn faults_error(input: &Input, faults: &[(usize, Message)], hint: Message) -> Error {
    if let [(line, fault)] = faults {
        return Error::request(fault).at(input.place(*line)).with_hint(hint);
    }
    let error = Error::request(message!("puzzle-file.unusable", count = faults.len(), file = &input.name));
    fault_details(input, faults).fold(error, Error::with_detail).with_hint(hint)
}

/// Returns a detail for each fault up to the limit, and then one that counts the rest.
pub(crate) fn fault_details(input: &Input, faults: &[(usize, Message)]) -> impl Iterator<Item = Message> {
    let (listed, count) = limit_faults(faults);
    let details = listed.iter().map(|(line, fault)| fault_detail(input, *line, fault));
    details.chain((count > 0).then(|| message!("puzzle-file.more", count)))
}

pub(super) fn fault_detail(input: &Input, line: usize, fault: &Message) -> Message {
    message!("puzzle-file.fault-at", place = input.line_name(line), fault)
}

/// Returns as many of the faults as may be listed, and the number of those that are left.
pub(crate) fn limit_faults(faults: &[(usize, Message)]) -> (&[(usize, Message)], usize) {
    let (listed, rest) = faults.split_at(faults.len().min(MAX_FAULTS_LISTED));
    (listed, rest.len())
}
