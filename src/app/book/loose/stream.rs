//! Generates puzzles without a book, as values or as text.

use std::collections::BTreeSet;
use std::io::Write;

use crate::app::book::blocks::write_block;
use crate::app::book::fixes::{Failed, FixTester, Trial};
use crate::app::book::job::{Job, RunContext};
use crate::app::book::slots::{KeptPuzzle, requests_by_run};
use crate::app::resolve::{PuzzleRun, english_link_text};
use crate::app::settings::{Command, Settings};
use crate::base::{Diagnostic, Error, Monitor, Result, Setting, message};
use crate::formats::puzzle_files::{About, Format, Writer};
use crate::puzzle::generate::Style;
use crate::puzzle::sudoku::{Kind, Puzzle};

/// Makes the puzzles that the settings ask for, one by default, and hands each to `take` in order.
///
/// ```
/// use sudokubook::{Level, Settings};
///
/// let settings = Settings::new().set("count", 3)?.set("difficulty", "hard")?.set("clues", 27)?;
/// let mut puzzles = Vec::new();
/// sudokubook::generate(&settings, &(), |puzzle| puzzles.push(puzzle))?;
/// assert_eq!(puzzles.len(), 3);
/// assert!(puzzles.iter().all(|puzzle| puzzle.clues() == 27 && puzzle.grade().level() == Level::Hard));
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn generate(settings: &Settings, monitor: &dyn Monitor, mut take: impl FnMut(Puzzle)) -> Result<()> {
    Stream::plan(settings, monitor)?.run(
        monitor,
        |puzzle, _| puzzle,
        |block| {
            for puzzle in block {
                take(puzzle);
            }
            Ok(())
        },
    )
}

/// Streams puzzles as text, in the `format` `line`, `grid`, `csv`, `json` or `fpuzzles`. The default is `line`,
/// or `json` for a variant whose rules a line would lose.
///
/// ```
/// let settings = sudokubook::Settings::new().set("size", 4)?.set("solutions", true)?;
/// let mut text = Vec::new();
/// sudokubook::write_puzzles(&settings, &mut text, &())?;
/// assert_eq!(text.len(), 16 + 1 + 16 + 1);
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn write_puzzles(settings: &Settings, out: &mut dyn Write, monitor: &dyn Monitor) -> Result<()> {
    let named = settings.flags.format.map(|_| settings.flags.format_for(Command::Generate)).transpose()?;
    let stream = Stream::plan(settings, monitor)?;
    let kinds = stream.kinds();
    let kinds = kinds.iter().copied();
    let lossless = Writer::default_format(kinds.clone());
    let format = named.unwrap_or(lossless);
    let kept = stream.job.imported.iter().flatten().flat_map(|slot| &slot.kept);
    let writer =
        Writer::new(format, settings.flags.solutions == Some(true), kinds.clone(), english_link_text)?
            .with_credits(kept.filter_map(|kept| kept.about.as_deref()));
    if format == Format::Line && lossless != Format::Line {
        check_one_variant(kinds, monitor)?;
    }
    // The header is held back until there is a puzzle to go under it.
    let mut header = Some(writer.header().into_bytes());
    stream.run(
        monitor,
        |puzzle, about| writer.imported(&puzzle, about),
        |mut block| {
            if let Some(header) = header.take() {
                block.insert(0, header);
            }
            write_block(out, &block)
        },
    )
}

/// Checks that all the puzzles have one variant. A line does not name its variant, so a reader must be told it
/// with `--variant`, which can name only one.
fn check_one_variant(kinds: impl Iterator<Item = Kind>, monitor: &dyn Monitor) -> Result<()> {
    let variants = BTreeSet::from_iter(kinds.map(Kind::variant));
    let [variant] = Vec::from_iter(variants)[..] else {
        return Err(Error::request(message!("loose.line-loses-rules"))
            .about(Setting::Format)
            .with_hint(message!("loose.use-json")));
    };
    monitor.warn(Diagnostic::new(message!("loose.read-with-variant", variant)).about(Setting::Format));
    Ok(())
}

struct Stream {
    job: Job,
    runs: Vec<PuzzleRun>,
}

impl Stream {
    fn plan(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        Self::with_untested_fixes(settings, monitor)
            .map_err(|error| Self::test_fixes(error, Failed::Otherwise, settings, monitor))
    }

    fn with_untested_fixes(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        let mut job = Job::new(settings, Command::Generate, monitor)?;
        // A stream is wanted for its speed, so its puzzles are crafted only on request.
        for section in &mut job.list.sections {
            section.style = section.layer.style.unwrap_or(Style::Random);
        }
        Ok(Self { runs: job.runs(&job.loose_breaks(), monitor)?, job })
    }

    fn test_fixes(error: Error, failed: Failed, settings: &Settings, monitor: &dyn Monitor) -> Error {
        let trial: Trial = &|settings, monitor| Ok(Self::with_untested_fixes(settings, monitor)?.runs);
        FixTester { command: Command::Generate, failed, trial, monitor }.test_fixes(error, settings)
    }

    /// Returns the kinds of the puzzles. An edit may have put several in one of a record's sections.
    fn kinds(&self) -> Vec<Kind> {
        let mut kinds = match &self.job.imported {
            Some(slots) => {
                Vec::from_iter(slots.iter().flat_map(|slot| &slot.kept).map(|it| it.puzzle.kind()))
            }
            None => Vec::from_iter(self.job.list.sections.iter().map(|section| section.kind)),
        };
        kinds.dedup();
        kinds
    }

    /// Generates the puzzles. `prepare` runs on a worker thread, and `deliver` gets its results in order.
    fn run<T: Send>(
        &self,
        monitor: &dyn Monitor,
        prepare: impl Fn(Puzzle, Option<&About>) -> T + Sync,
        deliver: impl FnMut(Vec<T>) -> Result<()>,
    ) -> Result<()> {
        let context = RunContext::streaming(self.job.seed(None), monitor);
        if let Some(seed) = context.seed {
            monitor.seed(seed);
        }
        if let Some(slots) = &self.job.imported {
            let kept = Vec::from_iter(slots.iter().flat_map(|slot| &slot.kept));
            let prepare = |kept: &&KeptPuzzle| prepare(kept.puzzle.clone(), kept.about.as_deref());
            return self.job.prepare_all(&kept, monitor, prepare, deliver);
        }
        let (requests, total) =
            (requests_by_run(&self.runs).flatten(), self.runs.iter().map(|run| run.count).sum());
        let mut batch = self.job.batch(context, self.job.excluded.clone());
        let outcome = batch.run(requests, total, |_, puzzle| prepare(puzzle, None), deliver);
        outcome.map_err(|error| Self::test_fixes(error, Failed::InTheSearch, &self.job.settings, monitor))
    }
}
