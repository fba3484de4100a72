//! Solving and rating the user's puzzles.

use std::io::Write;

use rayon::prelude::*;

use super::blocks::{blocks_of, write_block};
use super::solving::{clash_of, mismatch, solve_each};
use super::turned::{refuse_turned, turned_boxes};
use crate::base::{Error, Fix, Monitor, Result, Tally, Task};
use crate::formats::{self, Format, Unsolved, Writer};
use crate::input::Input;
use crate::lang::Lang;
use crate::settings::{Command, Settings};
use crate::solve::Solutions;
use crate::sudoku::Puzzle;
use crate::teach;

/// What the solver makes of a grid.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solved {
    /// It has exactly one solution.
    One(Puzzle),
    /// It has none.
    NoSolution,
    /// It has two or more.
    MultipleSolutions,
    /// The search reached its bound, which only a large and nearly empty grid can make it do.
    Undecided,
}

impl Solved {
    fn new(grid: &Unsolved, solutions: Solutions) -> Self {
        match solutions {
            Solutions::One(solution) => Self::One(grid.solved(solution)),
            Solutions::None => Self::NoSolution,
            Solutions::Many => Self::MultipleSolutions,
            Solutions::Undecided => Self::Undecided,
        }
    }

    fn puzzle(&self) -> std::result::Result<&Puzzle, &'static str> {
        match self {
            Self::One(puzzle) => Ok(puzzle),
            Self::NoSolution => Err("no solution"),
            Self::MultipleSolutions => Err("multiple solutions"),
            Self::Undecided => Err("undecided"),
        }
    }
}

fn grids_of(input: &Input, settings: &Settings, monitor: &dyn Monitor) -> Result<Vec<(usize, Unsolved)>> {
    let mut collection = formats::read(input, settings.flags.variant.unwrap_or_default(), monitor)?;
    for found in &mut collection.found {
        if let Some(fault) = found.grid.as_ref().ok().and_then(|grid| mismatch(&settings.flags, grid)) {
            found.grid = Err(fault);
        }
    }
    refuse_turned(&mut collection.found, settings, monitor)?;
    let (grids, faults) = collection.partition();
    if faults.is_empty() {
        return Ok(grids);
    }
    let error = formats::faults_error(input, &faults, "mend or remove each such line");
    if grids.is_empty() {
        return Err(error);
    } else if settings.flags.skip_invalid != Some(true) {
        return Err(error.with_fix(Fix::set("skip-invalid", true)));
    }
    for fault in formats::listed(input, &faults) {
        monitor.warn(format!("skipped {}, {fault}", input.name));
    }
    Ok(grids)
}

/// Solves each puzzle of the input. Of the settings, `size`, `variant` and `threads` apply, and
/// `skip-invalid` passes over what cannot be read.
///
/// ```
/// use sudokubook::{Input, Level, Settings, Solved};
///
/// let input = Input::text("1.3.3..22..3.3.1\n11..............");
/// let solved = sudokubook::solve(&input, &Settings::new())?;
/// let [Solved::One(puzzle), Solved::NoSolution] = &solved[..] else { panic!("{solved:?}") };
/// assert_eq!(puzzle.solution(), "1234341221434321");
/// assert_eq!(puzzle.grade().level(), Level::Easy);
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn solve(input: &Input, settings: &Settings) -> Result<Vec<Solved>> {
    let grids = grids_of(input, settings, &())?;
    let grids: Vec<&Unsolved> = grids.iter().map(|(_, grid)| grid).collect();
    let solutions =
        settings.files.host.workers(settings.flags.threads)?.install(|| solve_each(&grids, &()))?;
    Ok(grids.into_iter().zip(solutions).map(|(grid, solutions)| Solved::new(grid, solutions)).collect())
}

/// Writes a line for each puzzle: its solution, `no solution` or `multiple solutions`. With `explain`, each
/// solution is walked through first, in `lang`. Gives the number of puzzles with no single solution.
pub fn write_solutions(
    input: &Input,
    settings: &Settings,
    out: &mut dyn Write,
    monitor: &dyn Monitor,
) -> Result<usize> {
    let is_explained = settings.flags.explain == Some(true);
    let lang = &settings.flags.language(&settings.files, monitor)?;
    let report = Report { input, settings, monitor, is_slow: is_explained };
    report.write(&grids_of(input, settings, monitor)?, out, |_, solved| match solved.puzzle() {
        Ok(puzzle) if is_explained => explanation(puzzle, lang).into_bytes(),
        Ok(puzzle) => {
            let mut line = Vec::with_capacity(puzzle.solution.cells().len() + 1);
            puzzle.solution.write_line(&mut line);
            line.push(b'\n');
            line
        }
        Err(fault) => format!("{fault}\n").into_bytes(),
    })
}

fn explanation(puzzle: &Puzzle, lang: &Lang) -> String {
    let grid = formats::grid_text(&puzzle.rules, &puzzle.givens);
    format!("{grid}{}\n{}\n", teach::walkthrough(puzzle, lang).join("\n"), puzzle.solution)
}

/// Writes each puzzle's grade in the `format` `table`, `csv` or `json`, or its link as `fpuzzles`. With `hints`,
/// JSON has each one's hint too. Gives the number of puzzles with no single solution.
pub fn write_grades(
    input: &Input,
    settings: &Settings,
    out: &mut dyn Write,
    monitor: &dyn Monitor,
) -> Result<usize> {
    let format = settings.flags.format_for(Command::Rate)?;
    let grids = grids_of(input, settings, monitor)?;
    let writer = Writer::new(format, true, grids.iter().map(|(_, grid)| grid.rules.kind))?;
    let writer = writer.with_hints(settings.flags.hints == Some(true))?;
    for (line, grid) in grids.iter().filter(|_| matches!(format, Format::Json | Format::Fpuzzles)) {
        let texts = grid.about.iter().flat_map(|about| [&about.title, &about.author, &about.ruleset]);
        texts.flatten().try_for_each(|text| input.check_decoded(text, *line))?;
    }
    write_block(out, &[writer.header().into_bytes()])?;
    let report = Report { input, settings, monitor, is_slow: true };
    report.write(&grids, out, |grid, solved| match solved.puzzle() {
        Ok(puzzle) => writer.imported(puzzle, grid.about.as_deref()),
        Err(fault) => writer.faulty(grid, fault),
    })
}

/// Some text for each grid of a file.
struct Report<'a> {
    input: &'a Input,
    settings: &'a Settings,
    monitor: &'a dyn Monitor,
    /// Whether a grid's text takes long enough to count each. Counting would slow plain solving down.
    is_slow: bool,
}

impl Report<'_> {
    /// Returns the number of grids with no single solution. With `skip-invalid`, those are left out instead.
    fn write(
        &self,
        grids: &[(usize, Unsolved)],
        out: &mut dyn Write,
        text_of: impl Fn(&Unsolved, &Solved) -> Vec<u8> + Sync,
    ) -> Result<usize> {
        let workers = self.settings.files.host.workers(self.settings.flags.threads)?;
        let tally = Tally::new(self.monitor, Task::Puzzles, grids.len());
        let describe = |(grid, solutions): (&Unsolved, Solutions)| {
            let solved = Solved::new(grid, solutions);
            let text = text_of(grid, &solved);
            if self.is_slow {
                tally.advance(1)?;
            }
            Ok((text, solved.puzzle().err()))
        };
        let may_skip = self.settings.flags.skip_invalid == Some(true);
        let mut faulty = 0;
        for block in blocks_of(grids) {
            let described: Vec<(Vec<u8>, Option<&str>)> = workers.install(|| {
                let grids: Vec<&Unsolved> = block.iter().map(|(_, grid)| grid).collect();
                let solutions = solve_each(&grids, self.monitor)?;
                grids.into_par_iter().zip(solutions).map(describe).collect::<Result<_>>()
            })?;
            let mut texts = Vec::with_capacity(block.len());
            for ((line, grid), (text, fault)) in block.iter().zip(described) {
                if let Some(fault) = fault {
                    faulty += 1;
                    let (place, cause) =
                        (self.input.place(*line), turned_boxes(grid).or_else(|| clash_of(grid)));
                    if may_skip {
                        self.monitor.warn(format!("skipped {place}: {}", cause.as_deref().unwrap_or(fault)));
                        continue;
                    } else if let Some(cause) = cause {
                        self.monitor.warn(format!("{place}: {cause}"));
                    }
                }
                texts.push(text);
            }
            write_block(out, &texts)?;
            tally.advance(if self.is_slow { 0 } else { block.len() })?;
        }
        if may_skip && faulty == grids.len() {
            let reason = format!("no puzzle in {} has exactly one solution", self.input.name);
            return Err(Error::request(reason).with_hint("mend the file, or name its --variant"));
        }
        Ok(if may_skip { 0 } else { faulty })
    }
}
