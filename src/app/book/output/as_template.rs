//! Writes a plan out as a template that needs no flag.

use crate::app::book::plan::{Plan, Planned};
use crate::app::resolve::{LEVEL_KEYS, PuzzleRun};
use crate::app::settings::{CluePlan, ClueRun, Key, Layer, Role, Scope, Template};
use crate::base::{Result, Setting};
use crate::puzzle::generate::Clues;
use crate::typeset::layout::PageBreaks;
use crate::typeset::spec::NewPage;

/// These keys stay in each section, since they would mean something else at the top of a template.
const KEPT_IN_SECTIONS: [Setting; 8] = [
    Setting::Group,
    Setting::Count,
    Setting::Clues,
    Setting::Title,
    Setting::Subtitle,
    Setting::Header,
    Setting::Footer,
    Setting::Intro,
];

impl Plan {
    /// Returns a template that gives this book with no flag beside it. Each section has its count, and each
    /// level its section. With puzzles from a file it has only the book's look.
    ///
    /// ```
    /// use sudokubook::{Plan, Settings};
    ///
    /// let settings = Settings::new().set("difficulty", "easy,hard")?.set("count", 10)?;
    /// let template = Plan::new(&settings, &())?.template()?;
    /// assert_eq!(template.sections()[1], [("difficulty", "hard"), ("count", "5")]);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn template(&self) -> Result<Template> {
        let Planned { job, book: resolved, .. } = &*self.0;
        let mut everything = job.settings.flags.over(&job.list.top);
        // IngramSpark's files bear a date, which the template must keep in order to give the same bytes.
        if let Some(date) = resolved.spec.press.pdf_x {
            everything.set(Setting::FileDate, &date.to_string(), None)?;
        }
        if let Some(year) = resolved.spec.copyright_year.filter(|_| resolved.spec.has_default_copyright()) {
            everything.set(Setting::CopyrightYear, &year.to_string(), None)?;
        }
        if everything.has(Setting::From) {
            let sections: Vec<Layer> =
                job.list.sections.iter().map(|section| section.layer.clone()).collect();
            let look = shared_by(&sections).only(|key| matches!(key.role(), Role::Look | Role::Content));
            let top = everything.over(&look).only(|key| key.scope() != Scope::Flag);
            return Ok(Template { top, sections: Vec::new() });
        }
        let book = everything.only(|key| {
            !matches!(key.scope(), Scope::Section | Scope::Flag) || key.reaches_beyond_sections()
        });
        let mut origins: Vec<usize> = job.list.sections.iter().map(|section| section.origin).collect();
        origins.sort_unstable();
        origins.dedup();
        let sections = origins.into_iter().map(|origin| self.explicit_section(origin));
        let sections: Vec<Layer> = sections.collect::<Result<_>>()?;
        if let [only] = &sections[..]
            && can_be_the_whole_book(only, &book)
        {
            return Ok(Template { top: only.over(&book), sections: Vec::new() });
        }
        let shared = shared_by(&sections);
        let is_the_books = |own: &Layer, key: &Key| {
            key.reaches_beyond_sections() && own.text(key.setting()) == book.text(key.setting())
        };
        let sections = sections
            .iter()
            .map(|own| own.only(|key| !shared.has(key.setting()) && !is_the_books(own, key)))
            .collect();
        Ok(Template { top: shared.over(&book), sections })
    }

    /// Returns a section's settings, with the count and the clues that it was given.
    fn explicit_section(&self, origin: usize) -> Result<Layer> {
        let Planned { job, breaks, runs, .. } = &*self.0;
        let section = job.list.sections.iter().position(|it| it.origin == origin).unwrap_or(origin);
        let own = &job.list.sections[section];
        let is_part = |run: &&PuzzleRun| {
            run.section == section || own.month.is_some() && job.list.sections[run.section].origin == origin
        };
        let runs: Vec<_> = runs.iter().filter(is_part).collect();
        // In a series, a run of puzzles does not fill whole pages.
        let is_series = own.month.is_some() || own.owner.is_some() || own.layer.has(Setting::Cycle);
        let mut layer = job.list.sections[section].layer.without(Setting::Pages);
        layer.set(Setting::Count, &runs.iter().map(|run| run.count).sum::<usize>().to_string(), None)?;
        if layer.has(Setting::Clues) && !is_series && !job.list.has_own_uncounted_clues(section) {
            layer.set(Setting::Clues, &clue_plan(&runs, breaks).to_string(), None)?;
            // A plan that counts its pages would otherwise start one.
            if breaks.joining[section] > 0 {
                layer.set(Setting::NewPage, NewPage::Never.name(), None)?;
            }
        }
        if breaks.suits_the_binding || layer.per_page.is_some_and(|it| it != breaks.per_page[section]) {
            layer.set(Setting::PerPage, &breaks.per_page[section].to_string(), None)?;
        }
        Ok(layer)
    }
}

/// Returns a plan with a value for each run, since the puzzles of a run are ordered together. Their pages are
/// counted only if they differ, so that the plan stretches with the count where it can.
fn clue_plan(runs: &[&PuzzleRun], breaks: &PageBreaks) -> CluePlan {
    let mut taken = 0;
    let run_of = |run: &&PuzzleRun| {
        let before = breaks.pages_for(run.section, taken);
        taken += run.count;
        ClueRun { clues: run.recipe.clues, pages: breaks.pages_for(run.section, taken) - before }
    };
    let clue_runs: Vec<ClueRun> = runs.iter().map(run_of).collect();
    // Only a ramp puts several values on one page.
    if let [
        ClueRun { clues: Clues::Exactly(first), .. },
        ..,
        ClueRun { clues: Clues::Exactly(last), pages: 0 },
    ] = clue_runs[..]
    {
        CluePlan::Ramp(first, last)
    } else if clue_runs.iter().all(|clue_run| clue_run.pages == clue_runs[0].pages) {
        CluePlan::List(clue_runs.iter().map(|clue_run| clue_run.clues).collect())
    } else {
        CluePlan::Counted(clue_runs)
    }
}

/// Returns whether a lone section's keys mean the same at the top of a template. There a title would be the
/// book's, and naming no level would give a section for each default level.
fn can_be_the_whole_book(section: &Layer, book: &Layer) -> bool {
    let has_any = |keys: &[Setting]| keys.iter().any(|key| section.has(*key));
    (&section.header, &section.footer) == (&book.header, &book.footer)
        && !has_any(&[Setting::Title, Setting::Subtitle, Setting::Group])
        && has_any(&LEVEL_KEYS)
}

/// Returns the keys that have the same value in every section, and may move to the top.
fn shared_by(sections: &[Layer]) -> Layer {
    let Some(first) = sections.first() else { return Layer::default() };
    first.only(|key| {
        let name = key.setting();
        !KEPT_IN_SECTIONS.contains(&name) && sections.iter().all(|other| other.text(name) == first.text(name))
    })
}
