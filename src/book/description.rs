//! Describes a book in the lines of the command's summary.

use super::plan::Planned;
use super::typeset::Book;
use crate::generate::Clues;
use crate::resolve::{Lot, ResolvedBook, SectionList};

/// "1 page", "2 pages".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Says where each value of a list of clues went, since a list stretches over as many pages as there are.
/// `number_of` gives the number of an entry's page, or of its puzzle, as `noun` says.
pub(super) fn clue_summary(
    list: &SectionList,
    lots: &[Lot],
    noun: &str,
    number_of: impl Fn(usize) -> usize,
) -> Option<String> {
    if !list.has_list_of_clues() {
        return None;
    }
    let mut runs = Vec::new();
    let mut first = 0;
    for lots in lots.chunk_by(|a, b| a.recipe.clues == b.recipe.clues) {
        let end = first + lots.iter().map(|lot| lot.count).sum::<usize>();
        let [from, to] = [first, end - 1].map(&number_of);
        first = end;
        let places = if from == to { format!("{noun} {from}") } else { format!("{noun}s {from}-{to}") };
        match lots[0].recipe.clues {
            Clues::Exactly(clues) => runs.push(format!("{clues} on {places}")),
            Clues::Minimal => runs.push(format!("minimal on {places}")),
            Clues::Usual | Clues::At(_) => {}
        }
    }
    Some(format!("Clues: {}", runs.join(", ")))
}

impl Book {
    /// Says which pages got which value of a list of clues.
    pub(crate) fn clues_by_page(&self) -> Option<String> {
        let Planned { job, book: ResolvedBook { spec, .. }, lots, .. } = self.plan();
        clue_summary(&job.list, lots, "page", |entry| spec.page_number(self.typeset.puzzle_pages[entry]))
    }

    /// "100 puzzles, 36 pages, A4".
    pub(crate) fn description(&self) -> String {
        let noun = if self.plan().book.spec.is_blank { "empty grid" } else { "puzzle" };
        let puzzles = counted(self.puzzles().len(), noun);
        format!("{puzzles}, {}, {}", counted(self.pages(), "page"), self.plan().book.spec.paper)
    }
}
