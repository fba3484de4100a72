//! Verifies a finished puzzle against its recipe, from its grids alone.
//!
//! Nothing is taken on trust from the search: the solutions are counted afresh, and the puzzle is graded from
//! its givens with no step barred. Minimality is not checked, since that takes a solve for each clue, which is
//! most of the cost of making the puzzle.

use crate::puzzle::generate::attempt::draft::Draft;
use crate::puzzle::generate::difficulty::necessity::NecessityCheck;
use crate::puzzle::generate::layouts::group::{Group, layers_of};
use crate::puzzle::generate::request::recipe::{Clues, Recipe, Target, lacks_a_digit};
use crate::puzzle::generate::request::style::Style;
use crate::puzzle::generate::request::variants::requires_every_rule;
use crate::puzzle::grade::{self, Level};
use crate::puzzle::solve::{Backend, Solutions};
use crate::puzzle::sudoku::{Cell, Digit, Grid, Shape, Symmetry};

/// A puzzle to verify, with the recipe that it should meet.
pub(crate) struct Submission<'a> {
    pub recipe: &'a Recipe,
    pub shape: &'a Shape,
    pub givens: &'a Grid,
    pub solution: &'a Grid,
}

/// The part of the request that a puzzle does not meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    Kind,
    /// The solution is not full, or breaks a rule.
    Solution,
    /// A given differs from the solution.
    Givens,
    Uniqueness,
    /// The solver reached its guess limit. This is the only fault that does not show a bug in the search.
    Undecided,
    ClueCount,
    Symmetry,
    Level,
    Technique,
    Topics,
    /// The puzzle does not need one of its rules or chosen marks.
    Redundant,
}

/// Returns a verdict on each puzzle. Classic 9x9s share the SIMD lanes, so it is quicker to verify many at
/// once.
pub(crate) fn verify(submissions: &[Submission], backend: Backend) -> Vec<Result<(), Fault>> {
    let grids: Vec<_> = submissions.iter().map(|it| (it.shape, it.givens)).collect();
    let counted = backend.solve_all(&grids);
    submissions.iter().zip(&counted).map(|(submission, solutions)| submission.verify(solutions)).collect()
}

fn require(holds: bool, otherwise: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Submission<'_> {
    fn verify(&self, solutions: &Solutions) -> Result<(), Fault> {
        require(self.is_of_its_kind(), Fault::Kind)?;
        require(self.obeys_the_rules(), Fault::Solution)?;
        require(self.givens_agree(), Fault::Givens)?;
        require(*solutions != Solutions::Undecided, Fault::Undecided)?;
        require(matches!(solutions, Solutions::One(only) if only == self.solution), Fault::Uniqueness)?;
        require(self.has_its_clues(), Fault::ClueCount)?;
        require(self.has_its_symmetry(), Fault::Symmetry)?;
        require(self.needs_all_that_it_shows(), Fault::Redundant)?;
        require(!lacks_a_digit(self.recipe, || self.givens.clone()), Fault::Technique)?;
        if self.recipe.target == Target::ANY { Ok(()) } else { self.verify_grade() }
    }

    fn needs_all_that_it_shows(&self) -> bool {
        !requires_every_rule(self.recipe.kind) || {
            let draft = Draft {
                shape: self.shape.clone(),
                solution: self.solution.clone(),
                clues: self.givens.filled(),
            };
            let mut check = NecessityCheck::THOROUGH;
            match self.recipe.style {
                // A design keeps marks for the sake of its pattern.
                Style::Crafted => check.count_redundant_rules(&draft) == 0,
                Style::Random => check.count_redundant_parts(&draft) == 0,
            }
        }
    }

    fn is_of_its_kind(&self) -> bool {
        let rules = self.shape.rules();
        let cells = self.recipe.kind.extent().pow(2);
        rules.kind == self.recipe.kind
            && rules.flaw().is_none()
            && self.givens.cells().len() == cells
            && self.solution.cells().len() == cells
    }

    fn obeys_the_rules(&self) -> bool {
        let Self { shape, solution, .. } = *self;
        // An empty cell becomes a bit that no digit has, which avoids a branch.
        let bits = Vec::from_iter(solution.cells().iter().map(|digit| 1u32 << digit.map_or(0, Digit::value)));
        let is_whole = |cells: &[Cell]| {
            cells.iter().fold(0, |all, cell| all | bits[cell.index()]) == shape.digits().0 << 1
        };
        shape.houses().iter().all(|house| is_whole(&house.cells))
            && (shape.has_only_houses() || shape.clash(solution).is_none())
            && shape.cages().all(|cage| cage.is_met_by(solution))
            && shape.constraints().iter().all(|constraint| constraint.allows(solution))
    }

    fn givens_agree(&self) -> bool {
        // This avoids a branch, since the processor cannot predict which cells are clues.
        let mut agree = true;
        for (given, digit) in self.givens.cells().iter().zip(self.solution.cells()) {
            agree &= given.is_none() | (given == digit);
        }
        agree
    }

    fn has_its_clues(&self) -> bool {
        let clues = self.pattern().filter(|&is_clue| is_clue).count();
        if let Clues::At(places) = self.recipe.clues {
            return self.givens.filled() == places;
        }
        let is_met = |recipe: Recipe| {
            let Some(counts) = recipe.clue_counts() else { return true };
            // Where the symmetry allows none of the usual counts, the next that it allows will do.
            counts.contains(&clues)
                || recipe.clues == Clues::Usual
                    && clues == counts.end().next_multiple_of(recipe.chosen_symmetry().order())
        };
        // Where crafting fails, the random style takes over with its own usual counts.
        is_met(*self.recipe) || is_met(Recipe { style: Style::Random, ..*self.recipe })
    }

    fn has_its_symmetry(&self) -> bool {
        match (self.recipe.style, self.recipe.symmetry) {
            (Style::Random, _) => self.has_symmetric_clues(),
            (Style::Crafted, None) => true,
            (Style::Crafted, Some(symmetry)) => {
                let is_kept = |pieces: &Vec<_>| Group::of(symmetry).keeps(pieces, self.shape.extent());
                self.has_symmetric_clues() && layers_of(self.shape.rules()).iter().all(is_kept)
            }
        }
    }

    fn has_symmetric_clues(&self) -> bool {
        let side = self.shape.extent();
        let last = side - 1;
        let image: fn(usize, usize, usize) -> (usize, usize) = match self.recipe.chosen_symmetry() {
            Symmetry::None => return true,
            Symmetry::Rotational => {
                return self.pattern().zip(self.pattern().rev()).fold(true, |same, (a, b)| same & (a == b));
            }
            Symmetry::Quarter => |row, column, last| (column, last - row),
            Symmetry::Mirror => |row, column, last| (row, last - column),
            Symmetry::Diagonal => |row, column, _| (column, row),
        };
        self.givens.digits().all(|(cell, _)| {
            let (row, column) = image(cell.row(side), cell.column(side), last);
            self.givens[Cell::new(row, column, side)].is_some()
        })
    }

    /// Returns, for each cell, whether it is a clue.
    fn pattern(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.givens.cells().iter().map(Option::is_some)
    }

    fn verify_grade(&self) -> Result<(), Fault> {
        let Target { level, technique, rating, topics } = self.recipe.target;
        let ascent =
            grade::solve_stepwise(self.shape, self.givens, self.recipe.target.ceiling(), |_, _| true);
        let is_solved = ascent.empty == 0;
        let (found_level, found_technique) = match ascent.hardest {
            Some((rating, technique)) if is_solved => (rating.level(), Some(technique)),
            _ => (Level::Extreme, None),
        };
        require(technique.is_none() || technique == found_technique, Fault::Technique)?;
        require(level.is_none_or(|level| level == found_level), Fault::Level)?;
        let is_in_range =
            ascent.hardest.is_some_and(|(found, _)| self.recipe.target.ratings().contains(&found));
        require(rating.is_none() || is_solved && is_in_range, Fault::Level)?;
        let is_taught = is_solved && ascent.used.iter().all(|used| topics.contains(used.topic()));
        require(is_taught || !self.recipe.target.is_limited_to_taught(), Fault::Topics)
    }
}
