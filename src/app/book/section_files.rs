//! Reads the files that sections name with `from`, and deals their puzzles out.
//!
//! Sections that name the same files share their puzzles: each takes the next so many.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::slots::KeptPuzzle;
use super::sources::{Source, usable_puzzles};
use crate::app::resolve::Request;
use crate::app::settings::{Key, Layer, Role};
use crate::base::{Argument, Diagnostic, Error, Monitor, Result, Setting, message};
use crate::puzzle::generate::Seen;

/// The puzzles of each list of files.
#[derive(Default)]
pub(super) struct SectionFiles(HashMap<Vec<PathBuf>, Vec<KeptPuzzle>>);

pub(super) struct Dealer<'a> {
    files: &'a SectionFiles,
    dealt: HashMap<&'a [PathBuf], usize>,
}

impl SectionFiles {
    /// Reads the files of the request's sections, and gives each such section its count and its kind.
    pub fn read(request: &mut Request, excluded: &Seen, monitor: &dyn Monitor) -> Result<Self> {
        let mut files = Self::default();
        let mut dealt: HashMap<Vec<PathBuf>, usize> = HashMap::new();
        let mut met = HashSet::new();
        let mut sections = std::mem::take(&mut request.template.sections);
        for own in sections.iter_mut().filter(|own| !own.from.is_empty()) {
            let place = own.place_of(Setting::From).cloned();
            let locate = |error: Error| error.about(Setting::From).within(place.as_ref());
            if !files.0.contains_key(&own.from) {
                let puzzles = read(own, request, excluded, monitor).map_err(locate)?;
                if !puzzles.iter().all(|kept| met.insert(kept.puzzle.clone())) {
                    let repeat = Error::request(message!("edit.repeat", file = Argument::list(&own.from)));
                    return Err(locate(repeat.with_hint(message!("key.keep-one"))));
                }
                files.0.insert(own.from.clone(), puzzles);
            }
            let first = dealt.entry(own.from.clone()).or_default();
            let rest = &files.0[&own.from][*first..];
            let count = own.count.unwrap_or(rest.len().max(1));
            let Some(puzzle) = rest.first().filter(|_| count <= rest.len()) else {
                return Err(locate(too_few(own, *first + count, *first + rest.len())));
            };
            *first += count;
            own.set(Setting::Count, &count.to_string(), place)?;
            own.set_kind(puzzle.puzzle.kind())?;
        }
        for own in sections.iter().filter(|_| !request.top.has(Setting::Names)) {
            let count = dealt.remove(&own.from).map_or(0, |dealt| files.0[&own.from].len() - dealt);
            if count > 0 {
                let warning = message!("vetting.left-out", count, file = Argument::list(&own.from));
                monitor
                    .warn(Diagnostic::new(warning).about(Setting::Count).within(own.place_of(Setting::From)));
            }
        }
        request.template.sections = sections;
        Ok(files)
    }

    pub fn dealer(&self) -> Dealer<'_> {
        Dealer { files: self, dealt: HashMap::new() }
    }
}

impl<'a> Dealer<'a> {
    /// Returns the next puzzles of the section's files.
    pub fn deal(&mut self, section: &'a Layer, count: usize) -> Result<&'a [KeptPuzzle]> {
        let puzzles = self.files.0.get(&section.from).map_or(&[][..], Vec::as_slice);
        let dealt = self.dealt.entry(&section.from).or_default();
        *dealt += count;
        puzzles.get(*dealt - count..*dealt).ok_or_else(|| too_few(section, *dealt, puzzles.len()))
    }
}

fn read(own: &Layer, request: &Request, excluded: &Seen, monitor: &dyn Monitor) -> Result<Vec<KeptPuzzle>> {
    if let Some(key) = own.keys().find(|key| key.role() == Role::Search).map(Key::setting) {
        return Err(Error::request(message!("own-puzzles.search-setting", setting = key))
            .with_hint(message!("record.drop-from-section", name = key.name())));
    }
    let Request { top, files, .. } = request;
    let inputs: Vec<_> = own.from.iter().map(|path| files.puzzles(path)).collect::<Result<_>>()?;
    let read = |input| Source::read(input, own.variant.unwrap_or_default(), monitor);
    let sources: Vec<Source> = inputs.iter().map(|input| read(input)).collect::<Result<_>>()?;
    let may_skip = top.skip_invalid == Some(true);
    let mut puzzles = usable_puzzles(&sources, None, own, excluded, may_skip, monitor)?;
    if top.sort == Some(true) {
        puzzles.sort_by_cached_key(|it| {
            let grade = it.puzzle.grade();
            (it.puzzle.kind().variant(), it.puzzle.size(), grade.level(), grade.effort)
        });
    }
    Ok(puzzles
        .into_iter()
        .map(|it| KeptPuzzle { puzzle: it.puzzle, about: it.about, is_own: true })
        .collect())
}

fn too_few(section: &Layer, wanted: usize, found: usize) -> Error {
    let files = Argument::list(&section.from);
    Error::request(message!("own-puzzles.too-few", setting = Setting::Count, wanted, files, found))
        .about(Setting::From)
        .with_hint(message!("own-puzzles.add-puzzles"))
}
