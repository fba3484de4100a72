//! Describes a book in the lines of the command's summary.

use crate::app::book::plan::Planned;
use crate::app::book::typeset::Book;
use crate::app::resolve::{PuzzleRun, ResolvedBook, SectionList};
use crate::puzzle::generate::Clues;

/// Returns a count with its English noun, as in "1 page" or "2 pages".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says where each value of a list of clues went, since a list stretches over as many pages as there are.
/// `number_of` gives the number of an entry's page, or of its puzzle, as `noun` says.
pub(in crate::app::book) fn clue_summary(
    list: &SectionList,
    runs: &[PuzzleRun],
    noun: &str,
    number_of: impl Fn(usize) -> usize,
) -> Option<String> {
    if !list.has_list_of_clues() {
        return None;
    }
    let mut values = Vec::new();
    let mut first = 0;
    for runs in runs.chunk_by(|a, b| a.recipe.clues == b.recipe.clues) {
        let end = first + runs.iter().map(|run| run.count).sum::<usize>();
        let [from, to] = [first, end - 1].map(&number_of);
        first = end;
        let places = if from == to { format!("{noun} {from}") } else { format!("{noun}s {from}-{to}") };
        match runs[0].recipe.clues {
            Clues::Exactly(clues) => values.push(format!("{clues} on {places}")),
            Clues::Minimal => values.push(format!("minimal on {places}")),
            Clues::Usual | Clues::At(_) => {}
        }
    }
    Some(format!("Clues: {}", values.join(", ")))
}

impl Book {
    /// Says which pages got which value of a list of clues.
    pub(crate) fn clues_by_page(&self) -> Option<String> {
        let Planned { job, book: ResolvedBook { spec, .. }, runs, .. } = self.plan();
        clue_summary(&job.list, runs, "page", |entry| spec.page_number(self.typeset.puzzle_pages[entry]))
    }

    /// Describes the book, as in "100 puzzles, 36 pages, A4".
    pub(crate) fn description(&self) -> String {
        let noun = if self.plan().book.spec.is_blank { "empty grid" } else { "puzzle" };
        let puzzles = counted(self.puzzles().len(), noun);
        format!("{puzzles}, {}, {}", counted(self.pages(), "page"), self.plan().book.spec.paper)
    }
}
