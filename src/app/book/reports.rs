//! Solves and rates the user's puzzles, for the `solve` and `rate` commands.

use std::io::Write;

use rayon::prelude::*;

use super::blocks::{blocks_of, write_block};
use super::solving::{describe_clash, describe_mismatch, solve_each};
use super::turned::{describe_turned_boxes, refuse_turned};
use crate::app::resolve::english_link_text;
use crate::app::settings::{Command, Settings};
use crate::base::{Diagnostic, Error, Fix, Message, Monitor, Result, Setting, Tally, Task, message};
use crate::formats::input::Input;
use crate::formats::puzzle_files::{self, Format, Unsolved, Writer};
use crate::puzzle::solve::Solutions;
use crate::puzzle::sudoku::Puzzle;
use crate::typeset::lang::Lang;
use crate::typeset::teach;

/// The outcome of solving a grid.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solved {
    /// The grid has exactly one solution.
    One(Puzzle),
    /// The grid has no solution.
    NoSolution,
    /// The grid has two or more solutions.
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

    fn puzzle(&self) -> std::result::Result<&Puzzle, Failure> {
        match self {
            Self::One(puzzle) => Ok(puzzle),
            Self::NoSolution => Err(Failure::NoSolution),
            Self::MultipleSolutions => Err(Failure::MultipleSolutions),
            Self::Undecided => Err(Failure::Undecided),
        }
    }
}

/// Why a grid has no single solution.
#[derive(Clone, Copy)]
enum Failure {
    NoSolution,
    MultipleSolutions,
    Undecided,
}

impl Failure {
    /// Returns what the output has in place of a solution. Programs read this, so it is never translated.
    fn label(self) -> &'static str {
        match self {
            Self::NoSolution => "no solution",
            Self::MultipleSolutions => "multiple solutions",
            Self::Undecided => "undecided",
        }
    }

    fn message(self) -> Message {
        match self {
            Self::NoSolution => message!("vetting.no-solution-in-short"),
            Self::MultipleSolutions => message!("vetting.many-solutions-in-short"),
            Self::Undecided => message!("vetting.undecided-in-short"),
        }
    }
}

/// Returns the grids of the input, each with its line. A line that cannot be read is an error, unless
/// `skip-invalid` makes it a warning.
fn read_grids(input: &Input, settings: &Settings, monitor: &dyn Monitor) -> Result<Vec<(usize, Unsolved)>> {
    let mut collection = puzzle_files::read(input, settings.flags.variant.unwrap_or_default(), monitor)?;
    for found in &mut collection.found {
        if let Some(fault) =
            found.grid.as_ref().ok().and_then(|grid| describe_mismatch(&settings.flags, grid))
        {
            found.grid = Err(fault);
        }
    }
    refuse_turned(&mut collection.found, settings, monitor)?;
    let (grids, faults) = collection.partition();
    if faults.is_empty() {
        return Ok(grids);
    }
    let error = puzzle_files::faults_error(input, &faults, message!("puzzle-file.mend-each-line"));
    if grids.is_empty() {
        return Err(error);
    } else if settings.flags.skip_invalid != Some(true) {
        return Err(error.with_fix(Fix::set(Setting::SkipInvalid, true)));
    }
    let (listed, count) = puzzle_files::limit_faults(&faults);
    for (line, fault) in listed {
        monitor.warn(message!("own-puzzles.skipped", place = input.place(*line), fault));
    }
    if count > 0 {
        monitor.warn(message!("vetting.skipped-more", file = &input.name, count));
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
    let grids = read_grids(input, settings, &())?;
    let grids: Vec<&Unsolved> = grids.iter().map(|(_, grid)| grid).collect();
    let solutions =
        settings.files.host.workers(settings.flags.threads)?.install(|| solve_each(&grids, &()))?;
    Ok(grids.into_iter().zip(solutions).map(|(grid, solutions)| Solved::new(grid, solutions)).collect())
}

/// Writes a line for each puzzle: its solution, `no solution` or `multiple solutions`. With `explain`, each
/// solution is walked through first, in `lang`. Returns the number of puzzles with no single solution.
pub fn write_solutions(
    input: &Input,
    settings: &Settings,
    out: &mut dyn Write,
    monitor: &dyn Monitor,
) -> Result<usize> {
    let is_explained = settings.flags.explain == Some(true);
    let lang = &settings.flags.language(&settings.files, monitor)?;
    let report = Report { input, settings, monitor, counts_each_grid: is_explained };
    report.write(&read_grids(input, settings, monitor)?, out, |_, solved| match solved.puzzle() {
        Ok(puzzle) if is_explained => explanation(puzzle, lang).into_bytes(),
        Ok(puzzle) => {
            let mut line = Vec::with_capacity(puzzle.solution.cells().len() + 1);
            puzzle.solution.write_line(&mut line);
            line.push(b'\n');
            line
        }
        Err(failure) => format!("{}\n", failure.label()).into_bytes(),
    })
}

fn explanation(puzzle: &Puzzle, lang: &Lang) -> String {
    let grid = puzzle_files::grid_text(&puzzle.rules, &puzzle.givens);
    format!("{grid}{}\n{}\n", teach::walkthrough(puzzle, lang).join("\n"), puzzle.solution)
}

/// Writes each puzzle's grade in the `format` `table`, `csv` or `json`, or its link as `fpuzzles`. With `hints`,
/// JSON has each one's hint too. Returns the number of puzzles with no single solution.
pub fn write_grades(
    input: &Input,
    settings: &Settings,
    out: &mut dyn Write,
    monitor: &dyn Monitor,
) -> Result<usize> {
    let format = settings.flags.format_for(Command::Rate)?;
    let grids = read_grids(input, settings, monitor)?;
    let writer = Writer::new(format, true, grids.iter().map(|(_, grid)| grid.rules.kind), english_link_text)?;
    let writer = writer.with_hints(settings.flags.hints == Some(true))?;
    let writer = writer.with_credits(grids.iter().filter_map(|(_, grid)| grid.about.as_deref()));
    for (line, grid) in grids.iter().filter(|_| format != Format::Table) {
        let texts = grid.about.iter().flat_map(|about| [&about.title, &about.author, &about.ruleset]);
        texts.flatten().try_for_each(|text| input.check_decoded(text, *line))?;
    }
    write_block(out, &[writer.header().into_bytes()])?;
    let report = Report { input, settings, monitor, counts_each_grid: true };
    report.write(&grids, out, |grid, solved| match solved.puzzle() {
        Ok(puzzle) => writer.imported(puzzle, grid.about.as_deref()),
        Err(failure) => writer.faulty(grid, failure.label()),
    })
}

/// Solves the grids of a file in blocks, and writes a text for each.
struct Report<'a> {
    input: &'a Input,
    settings: &'a Settings,
    monitor: &'a dyn Monitor,
    /// Whether progress is reported for each grid, and not for each block. That would slow plain solving down.
    counts_each_grid: bool,
}

impl Report<'_> {
    /// Writes the texts, and returns the number of grids that have no single solution. With `skip-invalid`, it
    /// leaves those grids out with a warning, and returns 0.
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
            if self.counts_each_grid {
                tally.advance(1)?;
            }
            Ok((text, solved.puzzle().err()))
        };
        let may_skip = self.settings.flags.skip_invalid == Some(true);
        let mut faulty = 0;
        for block in blocks_of(grids) {
            let described: Vec<(Vec<u8>, Option<Failure>)> = workers.install(|| {
                let grids: Vec<&Unsolved> = block.iter().map(|(_, grid)| grid).collect();
                let solutions = solve_each(&grids, self.monitor)?;
                grids.into_par_iter().zip(solutions).map(describe).collect::<Result<_>>()
            })?;
            let mut texts = Vec::with_capacity(block.len());
            for ((line, grid), (text, failure)) in block.iter().zip(described) {
                if let Some(failure) = failure {
                    faulty += 1;
                    let (place, cause) = (
                        self.input.place(*line),
                        describe_turned_boxes(grid).or_else(|| describe_clash(grid)),
                    );
                    if may_skip {
                        let fault = cause.unwrap_or_else(|| failure.message());
                        self.monitor.warn(message!("own-puzzles.skipped", place, fault));
                        continue;
                    } else if let Some(cause) = cause {
                        self.monitor.warn(Diagnostic::new(cause).at(place));
                    }
                }
                texts.push(text);
            }
            write_block(out, &texts)?;
            tally.advance(if self.counts_each_grid { 0 } else { block.len() })?;
        }
        if may_skip && faulty == grids.len() {
            let reason = message!("vetting.none-solved", file = &self.input.name);
            return Err(Error::request(reason).with_hint(message!("vetting.name-variant")));
        }
        Ok(if may_skip { 0 } else { faulty })
    }
}
