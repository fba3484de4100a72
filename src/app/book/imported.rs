//! Reads the user's own puzzles, or a record's, and divides them into sections.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use super::imported_series::{ImportedPuzzle, ImportedSeries};
use super::sources::{CheckedPuzzle, RecordedSection, Source, pick_by_date, usable_puzzles};
use crate::app::resolve::{LayoutSource, Purpose, Recorded, Request, SectionList, joined};
use crate::app::settings::{Key, Layer, MAX_BOOK_PUZZLES, MAX_SECTIONS, Role, Template, too_many};
use crate::base::{
    Argument, Diagnostic, Error, Fix, Message, Monitor, Result, Setting, Tally, Task, message,
};
use crate::formats::input::{Input, KeptFile};
use crate::formats::puzzle_files::Written;
use crate::puzzle::generate::Seen;
use crate::puzzle::sudoku::Puzzle;

/// One reading of the files that `from` names.
pub(super) struct Import<'a> {
    pub request: &'a Request,
    pub excluded: &'a Seen,
    pub monitor: &'a dyn Monitor,
}

/// A puzzle with the index of its section.
pub(super) type PlacedPuzzle = (usize, Puzzle);

/// Imported puzzles, and the settings of the sections that they are divided into.
#[derive(Default)]
struct SectionedPuzzles {
    sections: Vec<Layer>,
    puzzles: Vec<ImportedPuzzle>,
}

impl Import<'_> {
    /// Reads the files, one after another, on the current thread pool.
    pub fn read(&self, inputs: &[Arc<Input>]) -> Result<(SectionList, Vec<PlacedPuzzle>)> {
        let Request { flags, top, files, purpose, .. } = self.request;
        if let Some(key) = flags.keys().find(|key| key.role() == Role::Search).map(Key::setting) {
            return Err(Error::request(message!("own-puzzles.search-setting", setting = key))
                .with_detail(message!("own-puzzles.count-and-sort"))
                .about(key)
                .with_fix(Fix::unset(key)));
        }
        let read = |input| Source::read(input, top.variant.unwrap_or_default(), self.monitor);
        let mut sources: Vec<Source> = inputs.iter().map(|input| read(input)).collect::<Result<_>>()?;
        let dating = pick_by_date(&mut sources, flags, self.monitor)?;
        let names = Vec::from_iter(inputs.iter().map(|input| Argument::from(&input.name)));
        let names = joined(&names, |first, second| message!("own-puzzles.with", first, second));
        let name = message!("common.verbatim", text = names);
        let series = ImportedSeries::new([flags, top], files, &name, dating, self.monitor)?;
        let found = sources.iter().map(|source| source.found.len()).sum();
        let count = series.count(found)?;
        if *purpose == Purpose::Book && count.unwrap_or(found) > MAX_BOOK_PUZZLES {
            return Err(too_many(count.unwrap_or(found), MAX_BOOK_PUZZLES));
        }
        let may_skip = top.skip_invalid == Some(true);
        let mut usable = usable_puzzles(&sources, count, flags, self.excluded, may_skip, self.monitor)?;
        if top.sort == Some(true) {
            self.sort(&mut usable)?;
        }
        let division = divide(usable, &sources, &name)?;

        // The first record gives the book its settings.
        let records = || sources.iter().filter_map(|source| Some((source.input, source.record.as_ref()?)));
        let recorded =
            records().next().map(|(input, record)| parse_recorded(&record.settings, input)).transpose()?;
        let own = Template { top: recorded.unwrap_or_default().book_keys(), sections: division.sections };
        let mut list = match flags.template {
            Some(_) => SectionList::for_imported(
                &content_and_look(flags),
                &self.restyled(&own),
                LayoutSource::Template,
                *purpose,
            )?,
            None => {
                SectionList::for_imported(&content_and_look(flags), &own, LayoutSource::Record, *purpose)?
            }
        };
        let counts = series.arrange(&mut list, &division.puzzles)?;
        if let Some((input, _)) = records().next() {
            // A file that a flag names is read afresh, and not taken from the record.
            let is_named =
                |file: &&KeptFile| flags.input_files().any(|(_, path)| file.name.starts_with(path));
            list.recorded = Recorded {
                settings: own.top,
                folder: input.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).into(),
                files: records()
                    .flat_map(|(_, it)| &it.files)
                    .filter(|file| !is_named(file))
                    .cloned()
                    .collect(),
            };
        }
        let sections =
            counts.into_iter().enumerate().flat_map(|(section, count)| std::iter::repeat_n(section, count));
        Ok((list, sections.zip(division.puzzles.into_iter().map(|imported| imported.puzzle)).collect()))
    }

    /// Sorts a record's puzzles within their sections, and other puzzles by kind. Easier ones come first.
    fn sort(&self, puzzles: &mut [CheckedPuzzle]) -> Result<()> {
        let tally = Tally::new(self.monitor, Task::Checking, puzzles.len());
        let grade = |it: &mut CheckedPuzzle| tally.advance(1).map(|()| it.grade = Some(it.puzzle.grade()));
        puzzles.par_iter_mut().try_for_each(grade)?;
        for run in puzzles.chunk_by_mut(|a, b| a.recorded_in == b.recorded_in) {
            run.sort_by_key(|CheckedPuzzle { puzzle, grade, .. }| {
                grade.map(|grade| (puzzle.kind().variant(), puzzle.size(), grade.level(), grade.effort))
            });
        }
        Ok(())
    }

    /// Returns the content of `own`, with the look of the request's template.
    fn restyled(&self, own: &Template) -> Template {
        if !self.request.template.sections.is_empty() {
            self.monitor
                .warn(Diagnostic::new(message!("own-puzzles.sections-ignored")).about(Setting::Template));
        }
        let content = |layer: &Layer| layer.only(|key| key.role() != Role::Look);
        let mut top = content(&own.top);
        // A title in braces came with the old template, and goes with it.
        if top.title.as_ref().is_some_and(|title| title.starts_with('{')) {
            top = top.without(Setting::Title);
        }
        Template {
            top: top.over(&content_and_look(&self.request.template.top)),
            sections: own.sections.iter().map(content).collect(),
        }
    }
}

/// Keeps the keys that apply to imported puzzles, which are those for content and look.
fn content_and_look(layer: &Layer) -> Layer {
    layer.only(|key| matches!(key.role(), Role::Content | Role::Look))
}

/// Parses the settings that a record holds for its book or for one section.
fn parse_recorded(written: &Written, input: &Input) -> Result<Layer> {
    let mut layer = Layer::default();
    let file = input.name.clone();
    for (key, value) in written {
        let key = Key::named(key).map_err(|error| error.at(&file))?;
        let list = value.as_array().filter(|_| key.is_repeatable());
        for value in list.map_or(std::slice::from_ref(value), Vec::as_slice) {
            // Someone who edits a record will write 4 as readily as "4".
            let text = value.as_str().map_or(value.to_string(), String::from);
            layer
                .set(key.setting(), &text, Some(file.clone()))
                .map_err(|error| error.at(Message::verbatim(key.name())).at(&file))?;
        }
    }
    Ok(layer)
}

/// Makes a section for each run of puzzles of one kind that share a section of a record or, if they come from
/// other files and are sorted, a level.
fn divide(puzzles: Vec<CheckedPuzzle>, sources: &[Source], name: &Message) -> Result<SectionedPuzzles> {
    let mut division = SectionedPuzzles::default();
    let mut current = None;
    for CheckedPuzzle { puzzle, note, recorded_in, grade } in puzzles {
        let kind = puzzle.kind();
        let level = grade.filter(|_| recorded_in.is_none()).map(|grade| grade.level());
        if current.replace((recorded_in, level, kind)) != Some((recorded_in, level, kind)) {
            if division.sections.len() == MAX_SECTIONS {
                let reason = message!("own-puzzles.too-many-kinds", files = name, max = MAX_SECTIONS);
                return Err(Error::request(reason)
                    .about(Setting::From)
                    .with_fix(Fix::set(Setting::Sort, true)));
            }
            let mut section = Layer::default();
            if let Some(RecordedSection { source, number }) = recorded_in
                && let Source { input, record: Some(record), .. } = &sources[source]
            {
                section = parse_recorded(&record.sections[number].0, input)?;
            } else if let Some(level) = level {
                section.set(Setting::Difficulty, level.name(), None)?;
            }
            section.set(Setting::Size, &kind.side().to_string(), None)?;
            section.set(Setting::Variant, &kind.variant().to_string(), None)?;
            division.sections.push(section);
        }
        division.puzzles.push(ImportedPuzzle { section: division.sections.len() - 1, puzzle, note });
    }
    Ok(division)
}
