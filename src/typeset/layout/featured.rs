//! Chooses and names the kinds of puzzle that a cover shows.

use super::board::{GridRole, GridStyle};
use super::content::Entry;
use super::said::short_name;
use crate::puzzle::sudoku::{Kind, MarkForm, Variant};
use crate::typeset::lang::Lang;
use crate::typeset::spec::BookSpec;

/// The most kinds that are named in a list, which then says how many more there are.
const MAX_KINDS_NAMED: usize = 8;

/// Returns words such as "200 puzzles".
pub(super) fn count(spec: &BookSpec, entries: &[Entry]) -> String {
    spec.lang.count(if spec.is_blank { "cover-text.empty-grids" } else { "book.puzzles" }, entries.len())
}

/// Returns the names for lists of the kinds, from the longest list to the shortest. A list that leaves some out ends
/// with their number.
pub(super) fn lists_of(lang: &Lang, kinds: &[Kind]) -> impl Iterator<Item = Vec<String>> {
    let mut names = Vec::from_iter(kinds.iter().map(|&kind| kind_label(lang, kind, kinds)));
    names.dedup();
    let counts = (1..=names.len().min(MAX_KINDS_NAMED)).rev();
    let leaves_out_one = move |count: &usize| count + 1 == kinds.len();
    counts.filter(move |count| !leaves_out_one(count)).map(move |count| {
        let more = (count < names.len()).then(|| lang.count("cover-text.more-kinds", names.len() - count));
        names[..count].iter().cloned().chain(more).collect()
    })
}

/// Names a kind briefly among `all`. If they differ only in size, the classic one goes by its size too.
pub(super) fn kind_label(lang: &Lang, kind: Kind, all: &[Kind]) -> String {
    let differ_in_size = all.len() > 1 && all.iter().all(|it| it.variant() == Kind::CLASSIC.variant());
    if differ_in_size { format!("{0}×{0}", kind.side()) } else { short_name(lang, kind) }
}

/// Returns the first puzzle of each kind. A kind that has most of the puzzles comes first. The others follow so that
/// the first few look as unlike each other, and as unlike a plain grid, as they can.
pub(super) fn featured(entries: &[Entry]) -> Vec<&Entry> {
    let mut firsts: Vec<(&Entry, usize)> = Vec::new();
    for entry in entries {
        match firsts.iter_mut().find(|(first, _)| first.puzzle.kind() == entry.puzzle.kind()) {
            Some((_, count)) => *count += 1,
            None => firsts.push((entry, 1)),
        }
    }
    let looks = Vec::from_iter(firsts.iter().map(|(entry, _)| look(entry.puzzle.kind())));
    let mut order = Vec::from_iter(0..firsts.len());
    order.sort_by_key(|&at| {
        let alike_before = looks[..at].iter().filter(|look| **look == looks[at]).count();
        (firsts[at].1 * 2 <= entries.len(), alike_before, looks[at])
    });
    order.into_iter().map(|at| firsts[at].0).collect()
}

/// What strikes the eye in a kind of puzzle, from the most striking to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Cages,
    Regions,
    SeveralGrids,
    Lines,
    Shading,
    Marks,
    Plain,
}

fn look(kind: Kind) -> Look {
    let style = GridStyle::plain(kind, GridRole::Puzzle);
    let draws_lines = || kind.variant().iter().flat_map(Variant::marks).any(|it| it.form() == MarkForm::Line);
    match kind.variant() {
        _ if kind.extent() > kind.side() => Look::SeveralGrids,
        variant if variant.has_cages() => Look::Cages,
        variant if variant.has_regions() => Look::Regions,
        _ if draws_lines() => Look::Lines,
        variant if variant == Kind::CLASSIC.variant() => Look::Plain,
        _ if style.has_marks_inside() => Look::Marks,
        _ => Look::Shading,
    }
}
