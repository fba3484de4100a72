//! The first stage: settings that go together, and a layout that is known to fit.

use std::fmt;
use std::sync::Arc;

use super::fixes::{Adviser, Failed, Trial};
use super::job::Job;
use crate::base::{Error, ErrorKind, HeldWarnings, Monitor, Result};
use crate::export;
use crate::layout::{self, PagePlan};
use crate::settings::{BuiltInTheme, Command, Printer, Settings, Template};
use crate::spec::{BookSpec, Lot, Purpose};

/// A book whose settings are checked and whose layout is known to fit, with no puzzle made yet.
/// [`Puzzles`](crate::Puzzles) are the next stage. It is cheap to clone.
#[derive(Clone)]
pub struct Plan(pub(super) Arc<Planned>);

pub(super) struct Planned {
    pub job: Job,
    pub spec: BookSpec,
    /// The puzzles a page of each section.
    pub per_page: Vec<usize>,
    pub lots: Vec<Lot>,
}

impl Plan {
    /// Reads the files that the settings name, and refuses at once whatever can be seen to be impossible.
    pub fn new(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        Self::unadvised(settings, monitor)
            .map_err(|error| advise_on_book(error, Failed::Otherwise, settings, monitor))
    }

    /// Its error's fixes are untried.
    pub(super) fn unadvised(settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        let mut job = Job::new(settings, Purpose::Book, monitor)?;
        // As a setting it reaches the record, so that a reprint has the same bytes.
        if job.list.top.printer.is_some_and(Printer::wants_pdf_x) && job.list.top.file_date.is_none() {
            job.list.top.set("file-date", &settings.files.host.today().to_string(), None)?;
        }
        let mut warnings = HeldWarnings::of(monitor);
        let mut outcome = fit(&job, &warnings);
        // Plain needs the least room, so whatever fits in it is not refused for a theme that nobody asked for.
        if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::Request) && has_theme_of_ours(&job)
        {
            job.list.top.set("theme", BuiltInTheme::Plain.name(), None)?;
            warnings = HeldWarnings::of(monitor);
            <dyn Monitor>::warn(
                &warnings,
                "the usual theme has no room in this layout, so the book is set in plain",
            );
            outcome = fit(&job, &warnings);
        }
        let (spec, per_page, lots) = outcome?;
        warnings.pass_on();
        Ok(Self(Arc::new(Planned { job, spec, per_page, lots })))
    }
}

fn fit(job: &Job, monitor: &dyn Monitor) -> Result<(BookSpec, Vec<usize>, Vec<Lot>)> {
    let mut spec = book_spec(job, monitor)?;
    let per_page = PagePlan::per_page(&spec, monitor)?;
    let lots = job.lots(&per_page, monitor)?;
    check_tags(job, &spec, &job.counts(&lots), monitor)?;
    job.workers.install(|| fit_with_rule_aids(&mut spec, &job.counts(&lots), &per_page))?;
    Ok((spec, per_page, lots))
}

/// Refuses dates and words that cannot be had, or cannot be printed.
pub(super) fn check_tags(job: &Job, spec: &BookSpec, counts: &[usize], monitor: &dyn Monitor) -> Result<()> {
    spec.fonts.require(&job.list.check_tags(counts, monitor)?)
}

/// The usual one, or that of a built-in template.
fn has_theme_of_ours(job: &Job) -> bool {
    let Settings { flags, files } = &job.settings;
    let is_built_in = flags.template.as_ref().is_some_and(|name| !Template::is_own(name, files));
    !job.list.top.has("theme") || is_built_in && !flags.has("theme")
}

/// An example is never the reason that a book is refused.
fn fit_with_rule_aids(spec: &mut BookSpec, counts: &[usize], per_page: &[usize]) -> Result<()> {
    layout::choose_rule_aids(spec, per_page);
    loop {
        let outcome = layout::check_fit(spec, counts, per_page);
        if outcome.is_ok() || !layout::lessen_rule_aids(spec) {
            return outcome;
        }
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan").field("title", &self.0.spec.title).finish_non_exhaustive()
    }
}

pub(super) fn advise_on_book(
    error: Error,
    failed: Failed,
    settings: &Settings,
    monitor: &dyn Monitor,
) -> Error {
    let trial: Trial = &|settings, monitor| Ok(Plan::unadvised(settings, monitor)?.0.lots.clone());
    Adviser { command: Command::Make, failed, trial, monitor }.advise(error, settings)
}

/// The book's settings, with the user's fonts tried.
pub(super) fn book_spec(job: &Job, monitor: &dyn Monitor) -> Result<BookSpec> {
    let spec = BookSpec::new(&job.list, &job.settings, monitor)?;
    for font in spec.fonts.all().iter().filter(|font| job.list.top.has(font.setting.name())) {
        export::check_embedding(font)?;
    }
    job.given.warn_for_drawing(&job.list, &spec, monitor);
    Ok(spec)
}
