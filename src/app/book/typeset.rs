//! The third stage of a book, which lays its puzzles out on pages.

use std::fmt;

use super::fixes::{Failed, FixTester, Trial};
use super::plan::{Plan, Planned};
use super::puzzles::Puzzles;
use crate::app::resolve::ResolvedBook;
use crate::app::settings::{Command, Settings};
use crate::base::{Monitor, Result};
use crate::puzzle::sudoku::Puzzle;
use crate::typeset::layout::{self, Keep, TypesetBook};

/// A book of more puzzles than this does not keep its pages' drawings, if only its PDFs need them.
const MAX_PUZZLES_KEPT_DRAWN: usize = 2000;
/// Nor does one whose QR codes hold more bytes than this. Each byte takes about 500 to draw.
const MAX_QR_BYTES_KEPT_DRAWN: usize = 150_000;

/// A finished book, in memory. To write one to disk, use [`make`](crate::make).
pub struct Book {
    pub(super) puzzles: Puzzles,
    pub(super) typeset: TypesetBook,
}

impl Book {
    /// Makes the puzzles and lays them out: all three stages in one.
    pub fn new(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        Self::typeset(&Puzzles::for_one_use(&Plan::new(settings, monitor)?, monitor)?, monitor)
    }

    /// Makes a book that is only to be written to disk. It may not be able to show its pages in any other way.
    pub(crate) fn for_disk(plan: &Plan, monitor: &dyn Monitor) -> Result<Self> {
        let puzzles = Puzzles::for_one_use(plan, monitor)?;
        let Planned { job, book: ResolvedBook { spec, .. }, .. } = &*plan.0;
        let top = &job.list.top;
        let needs_drawings = spec.folding.is_some()
            || spec.press.has_crop_marks
            || top.cover.is_some()
            || top.preview.is_some();
        let addresses: usize =
            puzzles.content.entries.iter().flat_map(|entry| &entry.address).map(String::len).sum();
        let is_long =
            puzzles.content.entries.len() > MAX_PUZZLES_KEPT_DRAWN || addresses > MAX_QR_BYTES_KEPT_DRAWN;
        Self::keeping(
            if is_long && !needs_drawings { Keep::SizesAndGlyphs } else { Keep::Drawings },
            &puzzles,
            monitor,
        )
    }

    /// Lays the puzzles out, as their plan says.
    pub fn typeset(puzzles: &Puzzles, monitor: &dyn Monitor) -> Result<Self> {
        Self::keeping(Keep::Drawings, puzzles, monitor)
    }

    fn keeping(keep: Keep, puzzles: &Puzzles, monitor: &dyn Monitor) -> Result<Self> {
        Self::with_untested_fixes(keep, puzzles, monitor).map_err(|error| {
            let trial: Trial = &|settings, monitor| {
                let plan = Plan::with_untested_fixes(settings, monitor)?;
                Self::with_untested_fixes(
                    keep,
                    &Puzzles::with_untested_fixes(&plan, Some(puzzles), None, monitor)?,
                    monitor,
                )?;
                // Nothing is left to search for.
                Ok(Vec::new())
            };
            let tester = FixTester { command: Command::Make, failed: Failed::Otherwise, trial, monitor };
            tester.test_fixes(error, &puzzles.plan.0.job.settings)
        })
    }

    fn with_untested_fixes(keep: Keep, puzzles: &Puzzles, monitor: &dyn Monitor) -> Result<Self> {
        let Planned { job, book: ResolvedBook { spec, .. }, choices, .. } = &*puzzles.plan.0;
        let typeset =
            job.workers.install(|| layout::lay_out(spec, choices, &puzzles.content, keep, monitor))?;
        Ok(Self { puzzles: puzzles.clone(), typeset })
    }

    /// Returns the puzzles, in the book's order.
    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = &Puzzle> {
        self.puzzles.iter()
    }

    /// Returns the number of pages as the book is read: before any folding, and without separate answers.
    pub fn pages(&self) -> usize {
        self.typeset.book.pages.len()
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.puzzles.seed()
    }

    pub(super) fn plan(&self) -> &Planned {
        &self.puzzles.plan.0
    }

    #[cfg(test)]
    pub(crate) fn frames(&self) -> &[crate::render::canvas::Frame] {
        &self.typeset.book.pages
    }

    #[cfg(test)]
    pub(crate) fn content(&self) -> &layout::BookContent {
        &self.puzzles.content
    }

    #[cfg(test)]
    pub(crate) fn entry_sections(&self) -> Vec<usize> {
        self.puzzles.content.entries.iter().map(|entry| entry.section).collect()
    }

    #[cfg(test)]
    pub(crate) fn spec(&self) -> &crate::typeset::spec::BookSpec {
        &self.plan().book.spec
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("title", &self.plan().book.spec.title)
            .field("pages", &self.pages())
            .finish_non_exhaustive()
    }
}
