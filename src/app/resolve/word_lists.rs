//! Reads lists of words, and sizes the sections in which each puzzle spells one of them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::listing::any_of;
use crate::app::settings::{Files, Layer, Template};
use crate::base::{Argument, Diagnostic, Error, Message, Monitor, Result, Setting, message, quoted};
use crate::formats::lists::read_words;
use crate::puzzle::sudoku::{Kind, Size};
use crate::typeset::spec::Symbols;

/// The most words that one message lists.
const MAX_LISTED: usize = 200;

/// The lists of words that a book names, by their paths.
#[derive(Debug, Clone, Default)]
pub(crate) struct WordLists(BTreeMap<PathBuf, Arc<[ListedWord]>>);

#[derive(Debug)]
struct ListedWord {
    written: String,
    /// The word as a puzzle's symbols, or the reason why it cannot be used.
    word: std::result::Result<Symbols, Message>,
}

impl ListedWord {
    fn side(&self) -> Option<usize> {
        Some(self.word.as_ref().ok()?.letters().len())
    }
}

impl WordLists {
    pub fn named_in<'a>(
        layers: impl Iterator<Item = &'a Layer>,
        files: &Files,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let mut lists = BTreeMap::new();
        for layer in layers {
            if let Some(path) = layer.words.as_ref().filter(|path| !lists.contains_key(*path)) {
                let entries = files.list(path).and_then(|input| read_words(&input, monitor));
                let entries = entries
                    .map_err(|error| error.about(Setting::Words).within(layer.place_of(Setting::Words)))?;
                let listed = entries
                    .into_iter()
                    .map(|written| ListedWord { word: Symbols::parse_word(&written), written });
                lists.insert(path.clone(), listed.collect());
            }
        }
        Ok(Self(lists))
    }

    /// Returns a list's words that fit a grid of this side, in order.
    pub(super) fn fitting(&self, path: &PathBuf, side: usize) -> impl Iterator<Item = &Symbols> {
        let listed = self.0.get(path).into_iter().flat_map(|list| list.iter());
        listed.filter(move |it| it.side() == Some(side)).flat_map(|it| &it.word)
    }

    /// Returns the template with a puzzle for each word, wherever it names no amount. If it has no sections and
    /// names no size, there is a section for each length of word.
    pub(super) fn size_sections(&self, flags: &Layer, template: &Template) -> Result<Template> {
        let merged = |own: &Layer| flags.over(&own.over(&template.top));
        let mut parts = template.sections.clone();
        if parts.is_empty() {
            let top = merged(&Layer::default());
            let Some(path) = &top.words else { return Ok(template.clone()) };
            parts = self.parts_by_length(path, &top)?;
        }
        let demands: Vec<Option<(PathBuf, usize)>> = parts
            .iter()
            .map(merged)
            .map(|it| Some((it.words.clone()?, it.size.unwrap_or(Size::NINE).side())))
            .collect();
        let mut sections = Vec::new();
        for (place, (own, demand)) in parts.iter().zip(&demands).enumerate() {
            let is_counted = [Setting::Count, Setting::Pages]
                .into_iter()
                .any(|key| merged(own).has(key) && !flags.has(key));
            let Some((path, side)) = demand.as_ref().filter(|_| !is_counted) else {
                sections.push(own.clone());
                continue;
            };
            // Sections of one size share the words.
            let sharers = |others: &[_]| others.iter().filter(|other| *other == demand).count();
            let (words, all) = (self.fitting(path, *side).count(), sharers(&demands));
            let count = words / all + usize::from(sharers(&demands[..place]) < words % all);
            if count > 0 {
                let mut own = own.without(Setting::Pages);
                own.set(Setting::Count, &count.to_string(), None)?;
                sections.push(own);
            }
        }
        if sections.is_empty() {
            return Err(
                self.no_usable_word_error(&demands.into_iter().flatten().map(|(_, side)| side).collect())
            );
        }
        Ok(Template { top: template.top.clone(), sections })
    }

    fn parts_by_length(&self, path: &PathBuf, top: &Layer) -> Result<Vec<Layer>> {
        let is_possible = |size: &Size| Kind::new(*size, top.variant.unwrap_or_default()).is_ok();
        let sizes = match top.size {
            Some(size) => vec![size],
            None => Size::ALL.into_iter().filter(is_possible).collect(),
        };
        let mut parts = Vec::new();
        for side in
            sizes.iter().map(|size| size.side()).filter(|&side| self.fitting(path, side).next().is_some())
        {
            let mut part = Layer::default();
            part.set(Setting::Size, &side.to_string(), None)?;
            parts.push(part);
        }
        if parts.is_empty() {
            return Err(self.no_usable_word_error(&sizes.into_iter().map(Size::side).collect()));
        }
        Ok(parts)
    }

    fn no_usable_word_error(&self, sides: &BTreeSet<usize>) -> Error {
        let files = any_of(self.0.keys());
        let error = Error::request(message!("word-puzzle.no-usable-word", files)).about(Setting::Words);
        let error = self.reasons(&[], sides).into_iter().fold(error, Error::with_detail);
        error.with_hint(message!("word-puzzle.use-lengths", lengths = either(sides)))
    }

    /// Warns of every word that is not among those `used` on grids of these sides.
    pub(super) fn warn_of_unused(&self, used: &[&Symbols], sides: &BTreeSet<usize>, monitor: &dyn Monitor) {
        let reasons = self.reasons(used, sides);
        if !reasons.is_empty() {
            let warning = Diagnostic::new(message!("word-puzzle.unused")).about(Setting::Words);
            monitor.warn(reasons.into_iter().fold(warning, Diagnostic::with_detail));
        }
    }

    fn reasons(&self, used: &[&Symbols], sides: &BTreeSet<usize>) -> Vec<Message> {
        let used: BTreeSet<&[char]> = used.iter().map(|word| word.letters()).collect();
        let reason = |ListedWord { written, word }: &ListedWord| match word.as_ref().map(Symbols::letters) {
            Err(flaw) => Some(flaw.clone()),
            Ok(letters) if used.contains(letters) => None,
            Ok(letters) if sides.contains(&letters.len()) => {
                Some(message!("word-puzzle.after-last", word = quoted(written)))
            }
            Ok(letters) => Some(message!(
                "word-puzzle.wrong-length",
                word = quoted(written),
                count = letters.len(),
                lengths = either(sides)
            )),
        };
        let mut reasons: Vec<Message> =
            self.0.values().flat_map(|list| list.iter()).filter_map(reason).collect();
        if reasons.len() > MAX_LISTED {
            let more = reasons.split_off(MAX_LISTED).len();
            reasons.push(message!("word-puzzle.more", more));
        }
        reasons
    }
}

/// Lists the sides, as in "4, 6 or 9".
fn either(sides: &BTreeSet<usize>) -> Argument {
    match Vec::from_iter(sides).split_last() {
        Some((&last, others)) if !others.is_empty() => any_of([Argument::list(others), last.into()]),
        _ => Argument::list(sides),
    }
}
