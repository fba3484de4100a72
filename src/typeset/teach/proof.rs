//! Words a forcing step's proof as one would follow it with a pencil. It names each digit that an assumption
//! forces, and in brackets what rules out each of the other choices.

use super::narrator::Narrator;
use crate::puzzle::grade::{Branch, Cases, Proof, Reason, Statement};
use crate::puzzle::sudoku::{Candidate, HouseSet};
use crate::typeset::lang::Slots;

impl Narrator<'_> {
    pub fn proof(&self, proof: &Proof) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.cases(proof));
        for branch in &proof.branches {
            let mut told = 0;
            for lines in branch.chunk_by(|a, b| a.1 == b.1 && a.0.candidate.cell == b.0.candidate.cell) {
                told += lines.len();
                sentences.extend(lines.iter().filter_map(|&line| self.line_of_proof(line, branch)));
                sentences.extend(self.narrowing(lines, &branch[told..]));
            }
            let Some(&(end, reason)) = branch.last() else { continue };
            if proof.cases == Cases::Contradiction {
                let denial = denials(branch).find(|&(candidate, _)| candidate == end.candidate);
                sentences.extend(denial.map(|denial| self.denial("proof.absurd", denial)));
            } else if !end.is_true && reason != Reason::Assumed {
                sentences.push(self.denial("proof.ruled-out", (end.candidate, reason)));
            }
        }
        if proof.cases != Cases::Contradiction {
            sentences.push(self.lang.word("proof.all-agree").into());
        }
        sentences
    }

    fn cases(&self, proof: &Proof) -> Option<String> {
        let assumed = || proof.branches.iter().filter_map(|branch| Some(branch.first()?.0.candidate));
        let first = assumed().next()?;
        Some(match proof.cases {
            Cases::Contradiction => return None,
            Cases::TrueOrFalse => self.say_about(first, "proof.true-or-false", &[]),
            Cases::DigitsOf(_) => {
                let either = self.lang.one_of(assumed().map(|it| self.digit(it.digit)));
                self.say_about(first, "proof.digits-of", &[("either", &either)])
            }
            Cases::PlacesOf(_, house) => {
                let either = self.lang.one_of(assumed().map(|it| self.cell(it.cell)));
                let houses = self.houses(HouseSet::of(house));
                self.say_about(first, "proof.places-of", &[("either", &either), ("houses", &houses)])
            }
        })
    }

    /// Words one line of a proof. A line that only rules a candidate out gives `None`, and is told where it is
    /// used.
    fn line_of_proof(&self, (statement, reason): (Statement, Reason), branch: &Branch) -> Option<String> {
        let Statement { candidate, is_true } = statement;
        let others = || denials(branch).filter(|&(other, _)| other != candidate);
        let with_cause = |name: &str, reason| format!("{name} ({})", self.cause(reason));
        Some(match reason {
            Reason::Assumed if is_true => self.say_about(candidate, "proof.suppose", &[]),
            Reason::Assumed => self.say_about(candidate, "proof.suppose-not", &[]),
            Reason::LastDigit => {
                let digits = others().filter(|(other, _)| other.cell == candidate.cell);
                let digits = digits.map(|(other, reason)| with_cause(self.digit(other.digit), reason));
                self.say_about(candidate, "proof.last-digit", &[("others", &self.lang.one_of(digits))])
            }
            Reason::LastPlace(house) => {
                let cells = self.shape.houses()[house].set;
                let places = others()
                    .filter(|(other, _)| other.digit == candidate.digit && cells.contains(other.cell));
                let places = places.map(|(other, reason)| with_cause(&self.cell(other.cell), reason));
                let slots: Slots =
                    &[("others", &self.lang.one_of(places)), ("houses", &self.houses(HouseSet::of(house)))];
                self.say_about(candidate, "proof.last-place", slots)
            }
            Reason::Rival(_) | Reason::Pattern(..) => return None,
        })
    }

    /// Words the candidates that a pattern strikes from one cell, if a `later` pattern depends on that and no
    /// other sentence tells it.
    fn narrowing(&self, lines: &[(Statement, Reason)], later: &[(Statement, Reason)]) -> Option<String> {
        let &(Statement { candidate: Candidate { cell, .. }, .. }, reason @ Reason::Pattern(..)) =
            lines.first()?
        else {
            return None;
        };
        let depends =
            |other| other != reason && matches!(other, Reason::Pattern(_, cells) if cells.contains(cell));
        let is_filled =
            later.iter().any(|(it, reason)| *reason == Reason::LastDigit && it.candidate.cell == cell);
        let digits = self.lang.one_of(lines.iter().map(|(it, _)| self.digit(it.candidate.digit)));
        let slots: Slots = &[("cell", &self.cell(cell)), ("digit", &digits), ("cause", &self.cause(reason))];
        (!is_filled && later.iter().any(|it| depends(it.1))).then(|| self.lang.say("proof.ruled-out", slots))
    }

    fn denial(&self, key: &str, (candidate, reason): (Candidate, Reason)) -> String {
        self.say_about(candidate, key, &[("cause", &self.cause(reason))])
    }

    /// Says why a candidate is false.
    fn cause(&self, reason: Reason) -> String {
        match reason {
            Reason::Rival(rival) => format!("{}={}", self.cell(rival.cell), self.digit(rival.digit)),
            Reason::Pattern(technique, cells) => {
                let slots: Slots =
                    &[("technique", &self.lang.technique(technique)), ("cells", &self.cells(cells))];
                self.lang.say("proof.pattern", slots)
            }
            Reason::Assumed | Reason::LastDigit | Reason::LastPlace(_) => {
                self.lang.word("proof.supposed").into()
            }
        }
    }

    fn say_about(&self, Candidate { cell, digit }: Candidate, key: &str, extra: Slots) -> String {
        let common: Slots = &[("cell", &self.cell(cell)), ("digit", &self.digit(digit))];
        self.lang.say(key, &[extra, common].concat())
    }
}

/// Returns the candidates that are false in the branch, each with its reason.
fn denials(branch: &Branch) -> impl Iterator<Item = (Candidate, Reason)> {
    branch
        .iter()
        .filter(|(statement, _)| !statement.is_true)
        .map(|&(statement, reason)| (statement.candidate, reason))
}
