//! Lists a book's slots. A slot is a place for a puzzle: it has a request, and may hold a puzzle already.
//!
//! A slot's random numbers come from the seed, its recipe and its place among the slots with that recipe. So
//! adding, moving or removing a section with other recipes changes nothing for it.

use std::collections::HashMap;

use crate::app::resolve::{PuzzleRun, SectionList};
use crate::app::settings::Order;
use crate::base::digest;
use crate::formats::puzzle_files::About;
use crate::puzzle::generate::{Clues, PuzzleRequest, Recipe, Style};
use crate::puzzle::sudoku::Puzzle;
use crate::typeset::spec::Tag;

#[derive(Clone)]
pub(super) struct Slot {
    /// The index of its section among those that the settings ask for.
    pub source: usize,
    /// The index of its section in the book, where a puzzle of another kind has a section of its own.
    pub section: usize,
    /// What to generate for it. A slot for one of the user's own puzzles has nothing.
    pub request: Option<PuzzleRequest>,
    /// A hash of what the slot asks for, by which a record's puzzle finds it again. Old records have none.
    pub id: Option<String>,
    pub tag: Tag,
    pub kept: Option<KeptPuzzle>,
}

/// A puzzle that needs no search, since a record or the user's file has it.
#[derive(Clone)]
pub(super) struct KeptPuzzle {
    pub puzzle: Puzzle,
    pub about: Option<Box<About>>,
    /// Whether it is the user's own, and was not generated for this book.
    pub is_own: bool,
}

impl Slot {
    pub fn wanting(request: PuzzleRequest, id: String) -> Self {
        let section = request.section;
        Self {
            source: section,
            section,
            request: Some(request),
            id: Some(id),
            tag: Tag::default(),
            kept: None,
        }
    }

    pub fn holding(section: usize, kept: KeptPuzzle, id: Option<String>) -> Self {
        Self { source: section, section, request: None, id, tag: Tag::default(), kept: Some(kept) }
    }
}

impl KeptPuzzle {
    /// Returns the id of a slot that asks for just this puzzle, with its title and its setter.
    pub fn id(&self) -> String {
        let About { title, author, .. } = self.about.as_deref().cloned().unwrap_or_default();
        let parts = [self.puzzle.givens(), self.puzzle.solution(), self.puzzle.variant().into()];
        hash(&[parts.join("\n"), title.unwrap_or_default(), author.unwrap_or_default()].join("\n"))
    }
}

fn hash(text: &str) -> String {
    format!("{:016x}", digest(text.bytes()))
}

/// Returns the id of the slots of a run.
pub(super) fn id_of(run: &PuzzleRun, list: &SectionList) -> String {
    let is_as_found = list.sections[run.section].layer.order == Some(Order::AsFound);
    hash(&(describe(&run.recipe) + if is_as_found { " as-found" } else { "" }))
}

/// Returns a hash of all that a section's slots ask for.
pub(super) fn section_request(slots: &[Slot]) -> String {
    let line =
        |slot: &Slot| format!("{} {}", slot.id.as_deref().unwrap_or_default(), describe_tag(&slot.tag));
    hash(&String::from_iter(slots.iter().map(line)))
}

/// Like [`section_request`], for sections that share a total as the layout finds best. Their own counts are left out,
/// so that a change of look moves no puzzles from one level to another.
pub(super) fn shared_requests(sections: &[Vec<Slot>]) -> Vec<String> {
    let all = String::from_iter(sections.iter().flatten().map(|slot| describe_tag(&slot.tag)));
    let first_id = |slots: &[Slot]| slots.first().and_then(|slot| slot.id.clone()).unwrap_or_default();
    sections.iter().map(|slots| hash(&format!("{} of {all}", first_id(slots)))).collect()
}

fn describe_tag(tag: &Tag) -> String {
    let date = tag.date.map(|date| date.to_string()).unwrap_or_default();
    format!("{date} {}\n", String::from_iter(tag.word.iter().flat_map(|word| word.letters())))
}

/// Describes a recipe in the names that users know. Records hold hashes of this text, so it must stay the same
/// for the same recipe: a new field adds nothing while it has the value that older releases implied.
fn describe(recipe: &Recipe) -> String {
    let Recipe { kind, clues, symmetry, target, style } = recipe;
    let mut parts = vec![format!("{} {}", kind.variant(), kind.side())];
    parts.extend(match clues {
        Clues::Usual => None,
        Clues::Exactly(count) => Some(count.to_string()),
        Clues::Minimal => Some("minimal".into()),
        Clues::At(cells) => Some(cells.iter().map(|cell| format!("c{}", cell.index())).collect()),
    });
    parts.extend(symmetry.map(|symmetry| symmetry.name().into()));
    parts.extend(target.level.map(|level| level.name().into()));
    parts.extend(target.technique.map(|technique| technique.name().into()));
    parts.extend(target.rating.map(|rating| rating.to_string()));
    if target.is_limited_to_taught() {
        parts.extend(target.topics.iter().map(|topic| format!("+{}", topic.name())));
    }
    parts.extend((*style != Style::Random).then(|| style.name().into()));
    parts.join(" ")
}

/// Returns the requests of each run. Each recipe of each section has a stream of random numbers of its own.
pub(super) fn requests_by_run(
    runs: &[PuzzleRun],
) -> impl Iterator<Item = impl Iterator<Item = PuzzleRequest> + use<>> {
    // For each recipe, these are the last section with it, the number of earlier ones, and the next index.
    let mut met: HashMap<Recipe, (usize, usize, u64)> = HashMap::new();
    runs.iter().map(move |&PuzzleRun { section, recipe, count }| {
        let (last, earlier, next) = met.entry(recipe).or_insert((section, 0, 0));
        if *last != section {
            (*last, *earlier, *next) = (section, *earlier + 1, 0);
        }
        let stream = digest(format!("{} {earlier}", describe(&recipe)).bytes());
        let indexes = *next..*next + count as u64;
        *next = indexes.end;
        indexes.map(move |index| PuzzleRequest { recipe, section, stream, index })
    })
}
