//! Defines the fields of our own JSON, which records and CSV have too.

use serde::{Deserialize, Serialize};

use super::Reading;
use crate::base::{message, quoted};
use crate::puzzle::sudoku::{
    Cage, Cell, CellSet, Digit, Grid, Label, Mark, MarkForm, MarkKind, Rules, Topology,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct CageFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<usize>,
    cells: Vec<usize>,
}

impl CageFields {
    pub fn new(cage: &Cage) -> Self {
        Self { sum: cage.stated_sum(), cells: cage.cells() }
    }

    pub fn cage(&self, topology: Topology) -> Reading<Cage> {
        let cells: CellSet = self.cells.iter().filter_map(|&number| topology.cell_numbered(number)).collect();
        if self.sum == Some(Cage::NO_SUM) {
            Err(message!("rules.zero-sum-field"))
        } else if cells.len() != self.cells.len() {
            Err(message!("rules.cage-cells", last = topology.listed_count() - 1))
        } else {
            Ok(Cage::new(self.sum.unwrap_or(Cage::NO_SUM), cells).on(topology))
        }
    }
}

/// A mark in JSON. An unknown field is refused, since it may change the rule, as another difference on a dot would.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MarkFields {
    kind: String,
    cells: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<usize>>,
}

impl MarkFields {
    pub fn new(mark: &Mark) -> Self {
        let is_a_count = matches!(mark.kind.descriptor().label, Label::Count(_));
        Self {
            kind: mark.kind.name().into(),
            cells: mark.cells.iter().map(|cell| cell.index()).collect(),
            sum: mark.number.filter(|_| !is_a_count),
            count: mark.number.filter(|_| is_a_count),
            digits: (!mark.digits.is_empty())
                .then(|| mark.digits.iter().map(|digit| digit.value()).collect()),
        }
    }

    pub fn mark(&self, cell_count: usize) -> Reading<Mark> {
        let kind = MarkKind::named(self.kind.trim());
        let kind = kind.ok_or_else(|| message!("rules.unknown-mark", name = quoted(&self.kind)))?;
        if self.cells.iter().any(|&cell| cell >= cell_count) {
            return Err(message!("rules.mark-outside", last = cell_count - 1));
        }
        let mut mark = Mark::new(kind, self.cells.iter().copied().map(Cell::at));
        if kind.form() == MarkForm::Corner {
            mark.cells.sort();
        }
        let field = kind.descriptor().label.field();
        for (name, number) in
            [("sum", self.sum), ("count", self.count)].into_iter().filter(|(_, it)| it.is_some())
        {
            if field != Some(name) {
                return Err(message!("rules.mark-field", kind = kind.name(), field = name));
            }
            mark.number = number;
        }
        mark.digits = listed_digits(self.digits.iter().flatten().copied())?;
        Ok(mark)
    }
}

/// Turns the values that a mark lists into digits, in rising order.
pub(super) fn listed_digits(values: impl Iterator<Item = usize>) -> Reading<Vec<Digit>> {
    let digit = |value| match value {
        1..=9 => Ok(Digit::at(value - 1)),
        _ => Err(message!("rules.not-a-digit", value)),
    };
    let mut digits = values.map(digit).collect::<Reading<Vec<Digit>>>()?;
    digits.sort();
    Ok(digits)
}

/// The fields that make a puzzle. The solution is written for others, and worked out anew when read.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct PuzzleFields {
    pub puzzle: String,
    #[serde(skip_deserializing)]
    pub solution: Option<String>,
    pub variant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cages: Option<Vec<CageFields>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Vec<MarkFields>>,
}

impl PuzzleFields {
    pub fn new(rules: &Rules, givens: &Grid, solution: Option<&Grid>) -> Self {
        Self {
            puzzle: givens.to_string(),
            solution: solution.map(Grid::to_string),
            variant: Some(rules.kind.variant().name().into()),
            regions: Some(rules.regions.clone()).filter(|regions| !regions.is_empty()),
            cages: Some(&rules.cages)
                .filter(|cages| !cages.is_empty())
                .map(|cages| cages.iter().map(CageFields::new).collect()),
            marks: (!rules.marks.is_empty()).then(|| rules.marks.iter().map(MarkFields::new).collect()),
        }
    }
}

/// Words an error of serde's. Its position is left out, since serde seldom starts at the top of the file.
pub(super) fn without_position(cause: &serde_json::Error) -> String {
    let message = cause.to_string().replace("usize", "a whole number");
    message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message).into()
}
