//! A grid that a search has come upon, before all that stands around it is known.

use super::roles::Role;
use crate::formats::Unsolved;
use crate::formats::puzzle_json::{CageFields, MarkFields, with_rules};
use crate::formats::symbols::{Reading, is_plausible};
use crate::sudoku::{Grid, Variants};

pub(super) const ENTRIES: &str = "this is a game in progress, whose givens cannot be told from the player's entries; save the givens alone";

#[derive(Debug, Clone, Default)]
pub(super) struct NamedRules {
    pub variant: Option<Variants>,
    pub regions: Vec<u8>,
    pub cages: Vec<CageFields>,
    pub marks: Vec<MarkFields>,
}

#[derive(Debug)]
pub(super) struct Candidate {
    pub at: usize,
    pub role: Role,
    pub givens: Reading<Grid>,
    pub rules: NamedRules,
}

impl Candidate {
    pub fn new(at: usize, role: Role, givens: Reading<Grid>) -> Self {
        Self { at, role, givens, rules: NamedRules::default() }
    }

    pub fn of_unsolved(at: usize, role: Role, grid: Reading<Unsolved>) -> Self {
        let mut rules = NamedRules::default();
        let givens = grid.map(|Unsolved { rules: own, givens }| {
            rules.variant = Some(own.kind.variant()).filter(|&variant| variant != Variants::CLASSIC);
            rules.cages = own.cages.iter().map(CageFields::new).collect();
            rules.marks = own.marks.iter().map(MarkFields::new).collect();
            rules.regions = own.regions;
            givens
        });
        Self { at, role, givens, rules }
    }

    pub fn is_plausible(&self) -> bool {
        let needs_no_givens = !self.rules.cages.is_empty() || !self.rules.marks.is_empty();
        self.givens.as_ref().is_ok_and(|givens| needs_no_givens || is_plausible(givens))
    }

    /// Whether its name says that it is no puzzle.
    pub fn is_secondary(&self) -> bool {
        self.role >= Role::Solution
    }

    /// The first fault stays.
    pub fn refuse(&mut self, fault: &str) {
        if self.givens.is_ok() {
            self.givens = Err(fault.into());
        }
    }

    pub fn unsolved(self, usual: Variants) -> Reading<Unsolved> {
        let NamedRules { variant, regions, cages, marks } = self.rules;
        match (self.givens?, self.role) {
            (_, Role::Solution) => Err("this is called a solution, and no puzzle stands beside it".into()),
            (_, Role::Progress) => Err(ENTRIES.into()),
            (givens, _) => with_rules(givens, variant, regions, cages, marks, usual),
        }
    }
}
