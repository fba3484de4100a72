//! Chooses the words of the front. The user's own are printed as they are, and each fact about the book is added
//! only if they do not state it already.

use crate::puzzle::sudoku::Kind;
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::featured::count;
use crate::typeset::layout::said::Said;
use crate::typeset::layout::titles::{SEPARATOR, levels_title, volume_title};
use crate::typeset::spec::{BookSpec, LARGE_PRINT};

/// Each part of the front's text. A part that is empty is left out.
#[derive(Clone, Default)]
pub(super) struct FrontWords {
    pub title: String,
    pub subtitle: String,
    pub badge: String,
    pub volume: String,
    pub author: String,
    /// The kinds that are still to be named.
    pub kinds: Vec<Kind>,
}

impl FrontWords {
    pub fn new(spec: &BookSpec, entries: &[Entry], kinds: &[&Entry]) -> Self {
        Self::besides("", spec, entries, kinds)
    }

    /// Like [`Self::new`], but also leaves out what `shown` says, which the design prints by itself.
    pub fn besides(shown: &str, spec: &BookSpec, entries: &[Entry], kinds: &[&Entry]) -> Self {
        let lang = &spec.lang;
        let own = [Some(&spec.title), spec.subtitle.as_ref(), spec.badge.as_ref()];
        let said = Said::new(lang, own.into_iter().flatten().map(String::as_str).chain([shown]));
        let is_large_print = spec.min_type >= LARGE_PRINT && !said.has_large_print();
        let has_new_levels = !spec.is_blank && !said.has_levels(entries.iter().map(|it| it.grade.level()));
        let facts = [
            is_large_print.then(|| lang.word("book.large-print").to_string()),
            (!said.has_count(entries.len())).then(|| count(spec, entries)),
            levels_title(lang, entries).filter(|_| has_new_levels),
        ];
        let mut facts = facts.into_iter().flatten();
        let badge = spec.badge.clone().or_else(|| facts.next()).unwrap_or_default();
        let subtitle = spec.subtitle.clone().unwrap_or_else(|| Vec::from_iter(facts).join(SEPARATOR));
        let volume =
            volume_title(spec).filter(|_| !spec.volume.as_ref().is_some_and(|it| said.has_volume(it)));
        let mut kinds = Vec::from_iter(kinds.iter().map(|entry| entry.puzzle.kind()));
        if kinds == [Kind::CLASSIC] {
            kinds.clear();
        }
        kinds.retain(|&kind| !said.has_kind(kind));
        let (title, author) = (spec.title.clone(), spec.author.clone().unwrap_or_default());
        Self { title, subtitle, badge, volume: volume.unwrap_or_default(), author, kinds }
    }
}
