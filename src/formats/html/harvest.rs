//! Reading a page's tables and lines as puzzles.

use std::collections::HashSet;

use super::table::{Line, Table, TableCell};
use crate::formats::collection::Findings;
use crate::formats::symbols::{Reading, Symbol, is_plausible};
use crate::formats::{Found, cells, table, text};
use crate::sudoku::{Grid, Variants};

/// So many lines in a row with one cell on each are a grid that is drawn without a table.
const MOST_LONE_CELLS: usize = 16;

pub(super) struct Harvest<'a> {
    variant: Variants,
    pub findings: &'a mut Findings,
    /// Puzzles that may only repeat one that the page shows.
    repeats: Vec<Found>,
}

impl<'a> Harvest<'a> {
    pub fn new(variant: Variants, findings: &'a mut Findings) -> Self {
        Self { variant, findings, repeats: Vec::new() }
    }

    pub fn read_table(&mut self, table: &Table) {
        if let Some((line, fault)) = table.uneven_row() {
            return self.add(line, Err(fault));
        }
        match table.grids() {
            // An answer may mark its givens too.
            Some((Ok(all), Ok(givens))) if all.is_full() && all != givens => {
                self.repeats
                    .push(Found { line: table.line, grid: cells::without_marks(givens, self.variant) });
            }
            Some((_, givens)) => self.add(table.line, givens),
            None if table.cells().any(|cell| cell.texts().nth(1).is_some()) && !table.resembles_a_grid() => {
                table.cells().for_each(|cell| self.read_lines(&cell.lines));
            }
            None => {
                let text_of =
                    |cell: &TableCell| Vec::from_iter(cell.texts()).join(" ").replace(['\t', '"'], " ");
                let line_of = |(line, cells): &(usize, Vec<_>)| {
                    (*line, Vec::from_iter(cells.iter().map(text_of)).join("\t"))
                };
                let before = self.findings.found.len();
                self.read_lines(&Vec::from_iter(table.rows.iter().map(line_of)));
                if self.findings.found.len() == before && table.resembles_a_grid() {
                    self.add(table.line, Err("this table is not a square of digits and empty cells".into()));
                }
            }
        }
    }

    pub fn add(&mut self, line: usize, grid: Reading<Grid>) {
        self.findings.add(line, grid.and_then(|givens| cells::without_marks(givens, self.variant)));
    }

    pub fn read_flow(&mut self, lines: &[Line]) {
        let is_lone = |(_, text): &Line| Symbol::of_field(text.trim()).is_some();
        let is_a_grid =
            |run: &&[Line]| run.iter().filter(|(_, text)| !text.trim().is_empty()).count() > MOST_LONE_CELLS;
        let before = self.findings.found.len();
        self.read_lines(lines);
        for run in lines.split(|line| !is_lone(line)).filter(is_a_grid) {
            let span = run[0].0..=run[run.len() - 1].0;
            if !self.findings.found[before..].iter().any(|found| span.contains(&found.line)) {
                self.add(
                    run[0].0,
                    Err("the cells that begin here are in no table, so their places are unclear".into()),
                );
            }
        }
    }

    fn read_lines(&mut self, lines: &[Line]) {
        let text: String = lines.iter().flat_map(|(_, text)| [text, "\n"]).collect();
        let mut inner = Findings::default();
        if !table::read(&text, self.variant, &mut inner) {
            let _never_stopped = text::read(&text, self.variant, &mut inner, &());
        }
        let true_line = |number: usize| lines.get(number - 1).map_or(1, |(line, _)| *line);
        inner.found.into_iter().for_each(|found| self.findings.add(true_line(found.line), found.grid));
        self.findings.warnings.extend(inner.warnings.into_iter().map(|(line, it)| (true_line(line), it)));
    }

    /// Scripts and attributes are full of numbers, so only a sound puzzle counts there.
    fn sound_puzzles(&self, first: usize, text: &str) -> impl Iterator<Item = Found> + use<> {
        let mut inner = Findings::default();
        let _never_stopped = text::read(text, self.variant, &mut inner, &());
        let is_sound = |found: &Found| {
            found.grid.as_ref().is_ok_and(|it| is_plausible(&it.givens) && !it.givens.is_full())
        };
        inner
            .found
            .into_iter()
            .filter(is_sound)
            .map(move |found| Found { line: first + found.line - 1, ..found })
    }

    pub fn take_unseen(&mut self, line: usize, text: &str) {
        self.repeats.extend(self.sound_puzzles(line, text));
    }

    pub fn take_comment(&mut self, line: usize, text: &str) {
        let left_out = self.sound_puzzles(line, text);
        self.findings
            .warnings
            .extend(left_out.map(|it| (it.line, "the puzzle in this comment is left out".into())));
    }

    pub fn finish(self) {
        let found = &mut self.findings.found;
        let mut seen: HashSet<_> = found.iter().filter_map(|it| it.grid.clone().ok()).collect();
        let is_new = |it: &Found| it.grid.clone().map_or(true, |grid| seen.insert(grid));
        found.extend(self.repeats.into_iter().filter(is_new));
        found.sort_by_key(|found| found.line);
    }
}
