//! The second stage of a book, which finds a plan's puzzles with their grades, hints and lessons.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::entries::EntryBuilder;
use super::fixes::Failed;
use super::job::RunContext;
use super::plan::{Plan, Planned, test_book_fixes};
use crate::app::resolve::ResolvedBook;
use crate::base::{Argument, Diagnostic, Monitor, Result, Setting, Tally, Task, message};
use crate::puzzle::generate::SearchCache;
use crate::puzzle::sudoku::Puzzle;
use crate::typeset::layout::{BookContent, Entry};
use crate::typeset::spec::BookSpec;
use crate::typeset::teach::{Lesson, Subject};

/// The puzzles of a [`Plan`]. [`Book::typeset`](crate::Book::typeset) is the next stage. It is cheap to clone.
///
/// ```
/// use sudokubook::{Book, Part, Plan, Puzzles, Settings};
///
/// let settings = Settings::new().set("count", 8)?.set("difficulty", "hard")?;
/// let puzzles = Puzzles::new(&Plan::new(&settings, &())?, &())?;
/// let restyled = Plan::new(&settings.set("paper", "letter")?.set("lang", "es")?, &())?;
/// let book = Book::typeset(&Puzzles::reusing(&puzzles, &restyled, &())?, &())?;
/// assert!(book.puzzles().eq(puzzles.iter()));
/// assert!(book.drawings(Part::Pages, &())?.svg(0).is_some_and(|svg| svg.contains("<svg")));
/// # Ok::<(), sudokubook::Error>(())
/// ```
#[derive(Clone)]
pub struct Puzzles {
    pub(super) plan: Plan,
    pub(super) content: Arc<BookContent>,
    seed: Option<u64>,
    pub(super) memory: Arc<SearchCache>,
}

impl Puzzles {
    /// Generates the plan's puzzles, or takes those of its file.
    pub fn new(plan: &Plan, monitor: &dyn Monitor) -> Result<Self> {
        Self::find(plan, None, Some(SearchCache::default()), monitor)
    }

    /// Gives what [`Self::new`] would, without searching again for any puzzle that `earlier` holds: after a
    /// change of look, that is all of them. A plan that names no seed takes that of `earlier`.
    pub fn reusing(earlier: &Self, plan: &Plan, monitor: &dyn Monitor) -> Result<Self> {
        Self::find(plan, Some(earlier), Some(SearchCache::default()), monitor)
    }

    /// Like [`Self::new`], but keeps no cache of the search, for a caller that will not reuse the puzzles.
    pub(super) fn for_one_use(plan: &Plan, monitor: &dyn Monitor) -> Result<Self> {
        Self::find(plan, None, None, monitor)
    }

    /// Returns the puzzles, in the book's order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Puzzle> {
        self.content.entries.iter().map(|entry| &entry.puzzle)
    }

    /// Returns the seed that gives these puzzles again, unless they came from a file that names none.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    fn find(
        plan: &Plan,
        earlier: Option<&Self>,
        memory: Option<SearchCache>,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        Self::with_untested_fixes(plan, earlier, memory, monitor)
            .map_err(|error| test_book_fixes(error, Failed::InTheSearch, &plan.0.job.settings, monitor))
    }

    /// Like `find`, but does not test the fixes that an error suggests.
    pub(super) fn with_untested_fixes(
        plan: &Plan,
        earlier: Option<&Self>,
        mut memory: Option<SearchCache>,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let Planned { job, book: ResolvedBook { spec, .. }, filling, .. } = &*plan.0;
        let seed = job.seed(earlier.and_then(Self::seed));
        let earlier_entries = earlier.iter().flat_map(|puzzles| &puzzles.content.entries);
        let grades = earlier_entries.map(|entry| (&entry.puzzle, entry.grade)).collect();
        let earlier = earlier.map(|puzzles| &*puzzles.memory);

        let builder = EntryBuilder { job, spec, filling };
        let mut entries =
            builder.entries(&grades, RunContext { seed, monitor, earlier, memory: memory.as_mut() })?;
        builder.sort(&mut entries);
        builder.add_addresses(&mut entries)?;
        let lessons = lessons_for(spec, &entries, monitor)?;
        let content = Arc::new(BookContent { entries, lessons });
        Ok(Self { plan: plan.clone(), content, seed, memory: Arc::new(memory.unwrap_or_default()) })
    }
}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").field("count", &self.iter().len()).field("seed", &self.seed).finish()
    }
}

/// Returns each lesson that the book needs, with the index of the entry that first needs it.
fn lessons_for(spec: &BookSpec, entries: &[Entry], monitor: &dyn Monitor) -> Result<Vec<(usize, Lesson)>> {
    let needs = first_needs(spec, entries);
    let puzzles = Vec::from_iter(entries.iter().map(|entry| &entry.puzzle));
    let tally = Tally::new(monitor, Task::Lessons, needs.len());
    let mut lessons = Vec::new();
    let mut untaught = Vec::new();
    for (entry, subject) in needs {
        match Lesson::on(subject, &puzzles, &spec.lang) {
            Some(lesson) => lessons.push((entry, lesson)),
            None => untaught.push(subject.name()),
        }
        tally.advance(1)?;
    }
    if !untaught.is_empty() {
        monitor.warn(
            Diagnostic::new(message!("resolve.no-lesson", techniques = Argument::list(untaught)))
                .about(Setting::Lessons),
        );
    }
    Ok(lessons)
}

/// Returns each subject with the first entry that needs it, among the sections that have lessons.
fn first_needs(spec: &BookSpec, entries: &[Entry]) -> Vec<(usize, Subject)> {
    let mut met = HashSet::new();
    let mut needs = Vec::new();
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| spec.sections[entry.section].lessons)
    {
        let subjects = Subject::needed_by(entry.puzzle.kind(), entry.grade.used).into_iter();
        needs.extend(subjects.filter(|subject| met.insert(subject.name())).map(|subject| (index, subject)));
    }
    needs
}
