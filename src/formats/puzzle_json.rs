//! One puzzle as JSON.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::symbols::Reading;
use super::{Found, Unsolved, cells, text};
use crate::base::quoted;
use crate::input::{Input, LineCounter};
use crate::sudoku::{Cage, Cell, CellSet, Grid, Mark, MarkKind, Rules, Variant, Variants};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct CageFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<usize>,
    pub cells: Vec<usize>,
}

impl CageFields {
    pub fn new(cage: &Cage) -> Self {
        Self { sum: cage.stated_sum(), cells: cage.cells() }
    }
}

/// A field that we do not know may change the rule, as another difference on a dot would.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MarkFields {
    kind: String,
    cells: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<usize>,
}

impl MarkFields {
    pub fn new(mark: &Mark) -> Self {
        Self {
            kind: mark.kind.name().into(),
            cells: mark.cells.iter().map(|cell| cell.index()).collect(),
            sum: mark.sum,
        }
    }

    fn mark(self, cell_count: usize) -> Reading<Mark> {
        let kind = MarkKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(self.kind.trim()));
        let kind = kind.ok_or(format!("{} is not a kind of mark", quoted(&self.kind)))?;
        if self.cells.iter().any(|&cell| cell >= cell_count) {
            return Err(format!("a mark names a cell outside 0 to {}", cell_count - 1));
        }
        Ok(Mark { kind, cells: self.cells.into_iter().map(Cell::at).collect(), sum: self.sum })
    }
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

    fn unsolved(self, usual: Variants) -> Reading<Unsolved> {
        let givens = text::grid_of(&self.puzzle)?;
        let named = |name: String| {
            Variants::named(&name).map_err(|part| format!("{} is not a variant", quoted(part)))
        };
        let variant = self.variant.map(named).transpose()?;
        with_rules(
            givens,
            variant,
            self.regions.unwrap_or_default(),
            self.cages.unwrap_or_default(),
            self.marks.unwrap_or_default(),
            usual,
        )
    }
}

/// Without a name, the variant follows from the regions, cages and marks, or is the usual one.
pub(super) fn with_rules(
    givens: Grid,
    named: Option<Variants>,
    mut regions: Vec<u8>,
    cages: Vec<CageFields>,
    marks: Vec<MarkFields>,
    usual: Variants,
) -> Reading<Unsolved> {
    let marks: Vec<Mark> =
        marks.into_iter().map(|mark| mark.mark(givens.cells().len())).collect::<Reading<_>>()?;
    let implied = [(Variant::Killer, !cages.is_empty()), (Variant::Jigsaw, !regions.is_empty())];
    let implied = implied.into_iter().filter(|&(_, is_implied)| is_implied).map(|(variant, _)| variant);
    let unexplained =
        marks.iter().filter(|mark| !usual.draws(mark.kind)).map(|mark| Variant::drawing(mark.kind));
    let variant = named.unwrap_or_else(|| implied.chain(unexplained).chain(usual.iter()).collect());
    if !regions.contains(&0) {
        regions.iter_mut().for_each(|counted_from_one| *counted_from_one -= 1);
    }
    let cage = |CageFields { sum, cells }: CageFields| {
        let set: CellSet =
            cells.iter().filter(|&&cell| cell < givens.cells().len()).map(|&cell| Cell::at(cell)).collect();
        let fault = || format!("a cage names a cell twice, or one outside 0 to {}", givens.cells().len() - 1);
        if sum == Some(Cage::NO_SUM) {
            return Err("no digits add up to 0; a cage without a sum leaves the field out".into());
        }
        let sum = sum.unwrap_or(Cage::NO_SUM);
        (set.len() == cells.len()).then_some(Cage { sum, cells: set }).ok_or_else(fault)
    };
    let cages = cages.into_iter().map(cage).collect::<Reading<_>>()?;
    cells::unsolved(givens, variant, regions, cages, marks)
}

/// Reads values that lie within one input, and knows their lines.
pub(super) struct JsonReader<'a> {
    pub input: &'a Input,
    lines: LineCounter<'a>,
    variant: Variants,
}

impl<'a> JsonReader<'a> {
    pub fn new(input: &'a Input, variant: Variants) -> Self {
        Self { input, lines: LineCounter::new(&input.text), variant }
    }

    pub fn line_of(&mut self, value: &RawValue) -> usize {
        self.lines.line_at(value.get().as_ptr() as usize - self.input.text.as_ptr() as usize)
    }

    /// An object with a puzzle's fields, or just its cells as a string.
    pub fn puzzle(&mut self, value: &RawValue) -> Found {
        let row = match serde_json::from_str(value.get()) {
            Ok(puzzle) => Ok(PuzzleFields { puzzle, ..PuzzleFields::default() }),
            Err(_) if value.get().starts_with('{') => serde_json::from_str(value.get()).map_err(|cause| {
                format!(
                    "a field cannot be read: {}",
                    without_position(&cause).replace("usize", "a whole number")
                )
            }),
            Err(_) => Err("this is neither an object with a \"puzzle\" field nor a string of cells".into()),
        };
        Found {
            line: self.line_of(value),
            grid: row.and_then(|row: PuzzleFields| row.unsolved(self.variant)),
        }
    }
}

/// serde counts lines from the start of what it was given, which is seldom the start of the file.
pub(super) fn without_position(cause: &serde_json::Error) -> String {
    let message = cause.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message).into()
}
