//! Lays out the beginning of a book whose search is still going on.

use std::fmt;

use super::entries::EntryBuilder;
use super::job::RunContext;
use super::output::Drawings;
use super::plan::{Plan, Planned};
use super::puzzles::Puzzles;
use crate::base::Result;
use crate::typeset::layout::{self, BookContent};

/// The first puzzles of a book, as far as its [`SharedSearch`](crate::SharedSearch) has come. They are provisional:
/// the finished book drops repeats, trades and sorts its puzzles by difficulty, and adds its lessons.
///
/// ```
/// use sudokubook::{FirstPuzzles, Pass, Plan, Puzzles, Settings, SharedSearch};
///
/// let search = SharedSearch::default();
/// let plan = Plan::new(&Settings::new().set("count", 40)?.set("per-page", 2)?.sharing(&search), &())?;
/// let Pass::Waiting { errands, .. } = search.pass(1, &(), |monitor| Puzzles::new(&plan, monitor))? else {
///     panic!("nothing has been found yet");
/// };
/// errands.into_iter().take(3).for_each(|errand| search.add(errand.run()));
/// let (pages, puzzle_pages) = FirstPuzzles::new(&plan, None, 3)?.draw()?;
/// let first = puzzle_pages[0];
/// assert_eq!(puzzle_pages[..4], [first, first, first + 1, first + 1]);
/// assert_eq!(pages.len(), first + 2);
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub struct FirstPuzzles {
    plan: Plan,
    content: BookContent,
}

impl FirstPuzzles {
    /// Collects up to `max` puzzles, and searches for none. `earlier` is what [`Puzzles::reusing`] is given.
    pub fn new(plan: &Plan, earlier: Option<&Puzzles>, max: usize) -> Result<Self> {
        let Planned { job, book, filling, .. } = &*plan.0;
        let context = RunContext {
            earlier: earlier.map(|puzzles| &*puzzles.memory),
            ..RunContext::streaming(job.seed(earlier.and_then(Puzzles::seed)), &())
        };
        let builder = EntryBuilder { job, spec: &book.spec, filling };
        let mut entries = builder.first_entries(max, context);
        builder.add_addresses(&mut entries)?;
        Ok(Self { plan: plan.clone(), content: BookContent { entries, lessons: Vec::new() } })
    }

    /// Returns the number of puzzles, which may be 0.
    pub fn count(&self) -> usize {
        self.content.entries.len()
    }

    /// Returns the book's pages up to the first puzzle that is missing, and the page of each of its puzzles,
    /// found or not.
    pub fn draw(&self) -> Result<(Drawings, Vec<usize>)> {
        let Planned { book, filling, choices, .. } = &*self.plan.0;
        let (frames, puzzle_pages) =
            layout::first_pages(&book.spec, choices, &filling.counts(), &self.content)?;
        Ok((Drawings::new(&self.plan, frames), puzzle_pages))
    }
}

impl fmt::Debug for FirstPuzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FirstPuzzles").field("count", &self.count()).finish_non_exhaustive()
    }
}
