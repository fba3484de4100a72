//! The first stage of a book, which checks that its settings go together and that its layout fits.

use std::fmt;
use std::sync::Arc;

use super::filling::Filling;
use super::fixes::{Failed, FixTester, Trial};
use super::job::Job;
use super::keeping::Changes;
use crate::app::resolve::{Purpose, PuzzleRun, Request, ResolvedBook, SectionList, default_paper};
use crate::app::settings::{BuiltInTheme, Command, NameOrFile, Settings};
use crate::base::{Diagnostic, Error, ErrorKind, HeldWarnings, Monitor, OnlyStops, Result, Setting, message};
use crate::render::export;
use crate::typeset::layout::{self, LayoutChoices, PageBreaks};

/// A book whose settings are checked and whose layout is known to fit, with no puzzle made yet.
/// [`Puzzles`](crate::Puzzles) are the next stage. It is cheap to clone.
#[derive(Clone)]
pub struct Plan(pub(super) Arc<Planned>);

pub(super) struct Planned {
    pub job: Job,
    pub book: ResolvedBook,
    pub choices: LayoutChoices,
    /// The runs that the settings ask for, and where their pages break.
    pub runs: Vec<PuzzleRun>,
    pub breaks: PageBreaks,
    pub filling: Filling,
}

impl Plan {
    /// Reads the files that the settings name, and refuses at once whatever can be seen to be impossible.
    pub fn new(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        Self::with_untested_fixes(settings, monitor)
            .map_err(|error| test_book_fixes(error, Failed::Otherwise, settings, monitor))
    }

    /// Returns the theme that the book is set in, as `theme` would name it, even if the settings name none.
    ///
    /// ```
    /// use sudokubook::{Plan, Settings};
    ///
    /// let plan = Plan::new(&Settings::new(), &())?;
    /// assert_eq!([plan.theme(), plan.paper()], ["elegant", "a4"]);
    /// assert_eq!(Plan::new(&Settings::new().set("printer", "kdp")?, &())?.paper(), "6x9in");
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn theme(&self) -> String {
        match &self.0.book.theme_source {
            NameOrFile::BuiltIn(theme) => theme.name().into(),
            NameOrFile::File(path) => path.display().to_string(),
        }
    }

    /// Returns the book's paper, as `paper` would name it, even if the settings name none. This is the size
    /// before `landscape` turns it.
    pub fn paper(&self) -> String {
        let top = &self.0.job.list.top;
        match top.text(Setting::Paper) {
            Some(text) => text.to_lowercase(),
            None => default_paper(top, self.0.book.spec.printer).name(),
        }
    }

    /// Returns what becomes of the puzzles of the record that the book keeps them from, if there is one.
    pub fn changes(&self) -> Option<Changes> {
        self.0.filling.changes
    }

    /// Like [`Self::new`], but does not test the fixes that an error suggests.
    pub(super) fn with_untested_fixes(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        let job = Job::new(settings, Command::Make, monitor)?;
        let mut warnings = HeldWarnings::of(monitor);
        let mut outcome = fit(&job, None, &warnings);
        // The plain theme needs the least room. A book that fits in it is not refused for a theme that nobody
        // asked for.
        if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::Request) && has_default_theme(&job)
        {
            warnings = HeldWarnings::of(monitor);
            <dyn Monitor>::warn(
                &warnings,
                Diagnostic::new(message!("resolve.plain-theme")).about(Setting::Theme),
            );
            outcome = fit(&job, Some(BuiltInTheme::Plain), &warnings);
        }
        let (Arranged { book, runs, breaks, filling }, choices) = outcome?;
        warnings.pass_on();
        Ok(Self(Arc::new(Planned { job, book, choices, runs, breaks, filling })))
    }
}

/// Resolves the book, in `theme` if one is given, and settles how its puzzles fill its pages.
fn fit(job: &Job, theme: Option<BuiltInTheme>, monitor: &dyn Monitor) -> Result<(Arranged, LayoutChoices)> {
    let mut book = load_book(job, &job.list, theme, monitor)?;
    let breaks = break_pages(&mut book, job, &|per_page| job.planned_counts(per_page), monitor)?;
    let mut arranged = Arranged::new(job, book, breaks, monitor)?;
    let counts = arranged.filling.counts();
    let mut breaks = arranged.breaks.clone();
    if let Some(list) = &arranged.filling.regrouped {
        let quiet = &OnlyStops(monitor);
        arranged.book = load_book(job, list, theme, quiet)?;
        breaks = break_pages(&mut arranged.book, job, &|_| Ok(counts.clone()), quiet)?;
    }
    let choices = job.workers.install(|| layout::settle(&arranged.book.spec, &counts, breaks))?;
    Ok((arranged, choices))
}

/// Breaks the pages, and does so again if the job turns out to be a small one.
fn break_pages(
    book: &mut ResolvedBook,
    job: &Job,
    counts_for: &dyn Fn(&[usize]) -> Result<Vec<usize>>,
    monitor: &dyn Monitor,
) -> Result<PageBreaks> {
    let (breaks, counts) = layout::break_pages(&book.spec, counts_for, monitor)?;
    if book.reduce_if_small(&job.list.top, breaks.pages(&counts)) {
        return Ok(layout::break_pages(&book.spec, counts_for, &())?.0);
    }
    Ok(breaks)
}

/// A book's look and its slots, which a book and loose pictures both need.
pub(super) struct Arranged {
    pub book: ResolvedBook,
    pub runs: Vec<PuzzleRun>,
    pub breaks: PageBreaks,
    pub filling: Filling,
}

impl Arranged {
    fn new(job: &Job, book: ResolvedBook, breaks: PageBreaks, monitor: &dyn Monitor) -> Result<Self> {
        job.request.given_keys().warn_for_drawing(&job.list, &book, monitor);
        let runs = job.runs(&breaks, monitor)?;
        let filling = Filling::new(job, &runs, monitor)?;
        let tags = Vec::from_iter(filling.slots.iter().map(|slot| &slot.tag));
        book.spec.fonts.require(&job.list.check_words(&tags, monitor))?;
        Ok(Self { book, runs, breaks, filling })
    }

    /// Arranges puzzles that get a picture each, and no pages. A template gives the puzzles of its book, whose counts
    /// and clues depend on how that book's pages break.
    pub fn loose(settings: &Settings, monitor: &dyn Monitor) -> Result<(Job, Self)> {
        let is_of_a_book = settings.flags.template.is_some() && settings.flags.from.is_empty();
        let mut job =
            Job::new(settings, if is_of_a_book { Command::Make } else { Command::Export }, monitor)?;
        let breaks =
            if is_of_a_book { breaks_of_book(&job, &OnlyStops(monitor))? } else { job.loose_breaks() };
        (job.request.purpose, job.list.purpose) = (Purpose::Loose, Purpose::Loose);
        let mut arranged = Self::new(&job, load_book(&job, &job.list, None, monitor)?, breaks, monitor)?;
        if let Some(list) = &arranged.filling.regrouped {
            arranged.book = load_book(&job, list, None, &OnlyStops(monitor))?;
        }
        Ok((job, arranged))
    }
}

/// Returns the page breaks that the job's book would have.
fn breaks_of_book(job: &Job, monitor: &dyn Monitor) -> Result<PageBreaks> {
    let in_theme = |theme| {
        let mut book = load_book(job, &job.list, theme, monitor)?;
        break_pages(&mut book, job, &|per_page| job.planned_counts(per_page), monitor)
    };
    in_theme(None).or_else(|error| {
        if has_default_theme(job) { in_theme(Some(BuiltInTheme::Plain)) } else { Err(error) }
    })
}

/// Returns whether the theme is the default or a built-in template's, and so not the user's choice.
fn has_default_theme(job: &Job) -> bool {
    let Request { flags, has_own_template, .. } = &job.request;
    let is_built_in = flags.template.is_some() && !has_own_template;
    job.list.top.theme.is_none() || is_built_in && flags.theme.is_none()
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan").field("title", &self.0.book.spec.title).finish_non_exhaustive()
    }
}

pub(super) fn test_book_fixes(
    error: Error,
    failed: Failed,
    settings: &Settings,
    monitor: &dyn Monitor,
) -> Error {
    let trial: Trial =
        &|settings, monitor| Ok(Plan::with_untested_fixes(settings, monitor)?.0.filling.open_runs());
    FixTester { command: Command::Make, failed, trial, monitor }.test_fixes(error, settings)
}

/// Resolves the book's look, and tries the user's fonts.
fn load_book(
    job: &Job,
    list: &SectionList,
    theme: Option<BuiltInTheme>,
    monitor: &dyn Monitor,
) -> Result<ResolvedBook> {
    let book = ResolvedBook::new(&job.request, list, theme, monitor)?;
    for font in book.spec.fonts.all().iter().filter(|font| job.list.top.has(font.setting)) {
        export::check_embedding(font)?;
    }
    Ok(book)
}
