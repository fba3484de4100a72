//! Going through a text line by line, and gathering what each turns out to be.

use super::as_number::rounded_puzzle_in;
use super::beside::{is_beside_cells, outside};
use super::diagnosis::{fault_of_tokens, faults_of};
use super::fields::fields_of;
use super::leftovers::suspects;
use super::line::Line;
use super::lookalikes::{CAGE_MAP, PENCIL_MARKS, is_a_row_of_candidates, is_in_patches};
use super::plain::normalised;
use super::tiling::tile;
use super::tokens::{Token, comment_in, tokens_of};
use super::usual::usual_puzzle;
use super::weight::holds_a_puzzles_worth;
use super::whole::{SMALLEST, WholeGrid, whole_grid_in_fields, whole_grids};
use crate::formats::cells;
use crate::formats::collection::Findings;
use crate::formats::grid_text::{CAGE_LABEL, MARK_LABEL};
use crate::formats::symbols::{Reading, is_plausible};
use crate::formats::{large, links};
use crate::sudoku::{Grid, Variants};

/// Lines that wait to be divided into grids. Past it, all but the last few are settled.
const MOST_WAITING: usize = 4096;
/// More than the largest grid has, with rules and blank lines between its rows.
const KEPT_WAITING: usize = 256;
/// In bytes. A 16x16 and its solution, with a word for each blank, take a tenth of it.
const LONGEST_LINE: usize = 32_768;

pub(super) struct Reader<'a> {
    variant: Variants,
    pub findings: &'a mut Findings,
    /// Since the last whole puzzle.
    waiting: Vec<Line>,
}

impl<'a> Reader<'a> {
    pub fn new(variant: Variants, findings: &'a mut Findings) -> Self {
        Self { variant, findings, waiting: Vec::new() }
    }

    pub fn finish(mut self) {
        self.settle(usize::MAX);
    }

    /// Takes the line if it is the usual kind, or if a large grid begins with it. Says how many lines it took.
    #[inline]
    pub fn take_whole<'t>(&mut self, number: usize, line: &'t str, below: &std::str::Lines<'t>) -> usize {
        // Nearly all lines are this, and reading them the careful way would cost more than solving them.
        let usual = usual_puzzle(line).map(|grid| (1, Ok(grid)));
        let large = || large::grid_at(std::iter::once(line).chain(below.clone()));
        let Some((lines, grid)) = usual.or_else(large) else { return 0 };
        self.settle(usize::MAX);
        self.add(number, grid);
        lines
    }

    /// Gives a comment's text back.
    pub fn take(&mut self, number: usize, line: &str) -> Option<String> {
        if line.len() > LONGEST_LINE {
            if !line.contains(char::is_numeric) {
                return self.take(number, "Words");
            }
            self.fail(
                number,
                "this line is too long to be a puzzle; give each puzzle a line of its own".into(),
            );
            return None;
        }
        let line = normalised(line);
        if line.trim_start().starts_with(CAGE_LABEL) {
            self.refuse_last("a killer's cages are read only from JSON or CSV; use --format json");
            return None;
        }
        if line.trim_start().starts_with(MARK_LABEL) {
            self.refuse_last("marks are read only from JSON, CSV or a link; use --format json");
            return None;
        }
        match comment_in(&line) {
            Some(comment) if !self.is_numbered_puzzle(number, &line, comment) => {
                // It may stand between a grid's rows, as a rule does.
                self.waiting.push(Line::new(number, "#", &[], Vec::new(), None));
                Some(comment.into())
            }
            _ => {
                self.take_line(number, &line);
                None
            }
        }
    }

    /// `# 12` numbers a puzzle, and `#` between cells is no comment's mark either.
    fn is_numbered_puzzle(&mut self, number: usize, line: &str, comment: &str) -> bool {
        let tokens = tokens_of(comment);
        if links::split_off(comment, self.variant).is_some_and(|links| !links.puzzles.is_empty()) {
            return line.trim_start().starts_with('#')
                && comment.trim_start().starts_with(|mark: char| mark.is_ascii_digit());
        }
        if !line.trim_start().starts_with('#') || !holds_a_puzzles_worth(&tokens) {
            return false;
        }
        let is_label = |token: &Token| {
            token.width < SMALLEST / 2 && token.text.starts_with(|mark: char| mark.is_ascii_digit())
        };
        let first_grid = whole_grids(&tokens).first().map_or(tokens.len(), |whole| whole.tokens.start);
        match &tokens[..first_grid] {
            [only] if is_label(only) => true,
            // Its puzzle is damaged.
            [first, next, ..] if is_label(first) && next.width >= SMALLEST => true,
            [.., last] if first_grid < tokens.len() && is_label(last) => {
                let fault =
                    "it is unclear whether this # makes a comment or a heading; remove the #, or the line";
                self.fail(number, fault.into());
                false
            }
            _ => {
                comment.matches('#').count() > tokens.len() / 2
                    && comment.contains('#')
                    && first_grid == tokens.len()
            }
        }
    }

    pub fn take_line(&mut self, number: usize, line: &str) {
        let Some(links) = links::split_off(line, self.variant) else {
            return self.take_cells(number, line);
        };
        for puzzle in links.puzzles {
            self.settle(usize::MAX);
            self.findings.add(number, puzzle);
        }
        for fault in links.pages {
            self.settle(usize::MAX);
            if self.findings.found.is_empty() {
                self.findings.warnings.push((number, fault));
            } else {
                self.fail(number, fault);
            }
        }
        self.findings.warnings.extend(links.warnings.into_iter().map(|warning| (number, warning)));
        self.take_cells(number, &links.rest);
    }

    fn take_cells(&mut self, number: usize, line: &str) {
        if let Some((grids, rest)) = large::split_off(line) {
            self.settle(usize::MAX);
            for grid in grids {
                self.add(number, grid);
            }
            return self.take_cells(number, &rest);
        }
        let tokens = tokens_of(line);
        let fields = fields_of(line);
        let mut wholes = whole_grids(&tokens);
        if let Some(grid) = whole_grid_in_fields(&fields) {
            wholes = vec![WholeGrid { grid: Ok(grid), tokens: 0..tokens.len() }];
        }
        let is_small =
            |whole: &WholeGrid| whole.grid.as_ref().is_ok_and(|grid| grid.cells().len() == SMALLEST);
        if wholes.iter().any(|whole| !is_small(whole)) {
            // Beside a larger puzzle, sixteen low figures are more likely a number than a 4x4.
            wholes.retain(|whole| !is_small(whole) || whole.grid.as_ref().is_ok_and(is_plausible));
        }
        let rounded = rounded_puzzle_in(line);
        let is_puzzle = |whole: &WholeGrid| whole.grid.as_ref().is_ok_and(|grid| !grid.is_full());
        // Beside a puzzle it may be the solution, but not if a cell among its first figures is empty.
        let has_empty_cells = |field: &str| {
            rounded_puzzle_in(field).is_some()
                && field.split(['E', 'e']).next().is_some_and(|it| it.contains('0'))
        };
        let is_lost = || !wholes.iter().any(is_puzzle) || line.split(['\t', ';', ',']).any(has_empty_cells);
        if let Some(fault) = rounded.filter(|_| is_lost()) {
            return self.fail(number, fault);
        }
        match &wholes[..] {
            [] => self.wait(Line::new(number, line, &tokens, fields, None)),
            [only] if is_small(only) && !is_beside_cells(&tokens, &wholes) => {
                self.wait(Line::new(number, line, &tokens, fields, only.grid.clone().ok()));
            }
            _ => self.take_wholes(number, &tokens, wholes),
        }
    }

    fn take_wholes(&mut self, number: usize, tokens: &[Token], wholes: Vec<WholeGrid>) {
        self.settle(usize::MAX);
        if is_beside_cells(tokens, &wholes) {
            let fault = fault_of_tokens(&outside(tokens, &wholes));
            return self.fail(number, format!("beside the puzzle, this line has more cells: {fault}"));
        }
        let grids: Vec<Reading<Grid>> = wholes
            .into_iter()
            .map(|whole| whole.grid.map_err(|_| fault_of_tokens(&tokens[whole.tokens])))
            .collect();
        if grids
            .iter()
            .flatten()
            .any(|grid| grid.clue_count() + grid.side() >= grid.cells().len() && is_in_patches(grid.cells()))
        {
            return self.fail(number, CAGE_MAP.into());
        }
        if grids.iter().flatten().any(is_a_row_of_candidates) {
            return self.fail(number, PENCIL_MARKS.into());
        }
        let puzzle_sides: Vec<usize> =
            grids.iter().flatten().filter(|grid| !grid.is_full()).map(Grid::side).collect();
        for grid in grids {
            let is_solution =
                grid.as_ref().is_ok_and(|grid| grid.is_full() && puzzle_sides.contains(&grid.side()));
            if !is_solution {
                self.add(number, grid);
            }
        }
    }

    fn add(&mut self, number: usize, grid: Reading<Grid>) {
        self.findings.add(number, grid.and_then(|givens| cells::without_marks(givens, self.variant)));
    }

    fn fail(&mut self, number: usize, fault: String) {
        self.settle(usize::MAX);
        self.findings.add(number, Err(fault));
    }

    /// Without its cages or marks, the grid above them would pass for another puzzle.
    fn refuse_last(&mut self, fault: &str) {
        self.settle(usize::MAX);
        if let Some(found) = self.findings.found.last_mut() {
            found.grid = Err(fault.into());
        }
    }

    fn wait(&mut self, line: Line) {
        // Tabs alone may be an empty row of a sheet.
        if line.is_blank() && line.fields.is_empty() && self.waiting.last().is_none_or(Line::is_blank) {
            return;
        }
        self.waiting.push(line);
        if self.waiting.len() >= MOST_WAITING {
            self.settle(MOST_WAITING - KEPT_WAITING);
        }
    }

    /// Divides the waiting lines into grids and notes, up to `limit` or the end of the grid that lies across it.
    #[inline]
    fn settle(&mut self, limit: usize) {
        if !self.waiting.is_empty() {
            self.settle_waiting(limit);
        }
    }

    fn settle_waiting(&mut self, limit: usize) {
        let mut lines = std::mem::take(&mut self.waiting);
        let tiling = tile(&lines);
        let mut settled = 0;
        for tile in tiling.tiles.into_iter().take_while(|tile| tile.lines.start < limit) {
            self.report(&lines[settled..tile.lines.start], &tiling.is_in_doubt[settled..tile.lines.start]);
            for grid in tile.grids {
                self.add(lines[tile.lines.start].number, Ok(grid));
            }
            settled = tile.lines.end;
        }
        let end = limit.clamp(settled, lines.len());
        self.report(&lines[settled..end], &tiling.is_in_doubt[settled..end]);
        lines.drain(..end);
        self.waiting = lines;
    }

    fn report(&mut self, lines: &[Line], is_in_doubt: &[bool]) {
        for group in suspects(lines, is_in_doubt) {
            let index_of = |line: &&Line| lines.partition_point(|other| other.number < line.number);
            let is_in_doubt = group.iter().any(|line| is_in_doubt[index_of(line)]);
            for (number, fault) in faults_of(&group, is_in_doubt) {
                self.findings.add(number, Err(fault));
            }
        }
    }
}
