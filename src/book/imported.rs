//! The user's own puzzles, or a record's, divided into sections.

use std::path::Path;

use rayon::prelude::*;

use super::imported_series::{Arrival, ImportedSeries};
use super::vetting::Vetting;
use crate::error::{Error, Result};
use crate::fix::Fix;
use crate::formats::{self, Record, Written};
use crate::generate::Seen;
use crate::grade::Grade;
use crate::input::{Input, KeptFile};
use crate::monitor::{Monitor, Tally, Task};
use crate::settings::{Files, Key, Layer, MOST_IN_A_BOOK, MOST_SECTIONS, Role, Template, too_many};
use crate::spec::{LayoutSource, Purpose, Recorded, SectionList};
use crate::sudoku::Puzzle;

/// What decides how a file's puzzles are used.
pub(super) struct Import<'a> {
    pub flags: &'a Layer,
    pub files: &'a Files,
    pub template: &'a Template,
    pub purpose: Purpose,
    pub excluded: &'a Seen,
    pub monitor: &'a dyn Monitor,
}

/// A puzzle with the number of its section.
pub(super) type Placed = (usize, Puzzle);

/// Sections as they grow.
#[derive(Default)]
struct Division {
    sections: Vec<Layer>,
    puzzles: Vec<Arrival>,
}

impl Import<'_> {
    /// On the current thread pool.
    pub fn read(&self, input: &Input) -> Result<(SectionList, Vec<Placed>)> {
        let flags = self.flags;
        if let Some(key) = flags.keys().find(|key| key.role() == Role::Search).map(Key::name) {
            return Err(Error::request(format!(
                "--{key} chooses puzzles to generate, and --from brings its own"
            ))
            .with_detail("--count takes the first puzzles of the file, and --sort orders them by level")
            .about(key)
            .with_fix(Fix::unset(key)));
        }
        let top = flags.over(&self.template.top);
        let collection = formats::read(input, top.variant.unwrap_or_default(), self.monitor)?;
        let series = ImportedSeries::new([flags, &top], self.files, input, &collection, self.monitor)?;
        let found = &collection.found[series.span.clone()];
        let counted = series.counted_flags(found.len())?;
        let wanted = counted.count.unwrap_or(found.len());
        if self.purpose == Purpose::Book && wanted > MOST_IN_A_BOOK {
            return Err(too_many(wanted, MOST_IN_A_BOOK));
        }
        let may_skip = top.skip_invalid == Some(true);
        let usable = Vetting::new(&counted, self.excluded).usable(input, found, may_skip, self.monitor)?;
        let grades = if top.sort == Some(true) { self.grades(&usable)? } else { vec![None; usable.len()] };
        let graded = usable.into_iter().zip(grades).map(|((index, puzzle), grade)| Usable {
            index: series.span.start + index,
            puzzle,
            grade,
        });
        let (recorded, division) = match &collection.record {
            Some(record) => (
                layer_of(&record.settings, input)?.book_keys(),
                as_recorded(record, graded.collect(), input)?,
            ),
            None => (Layer::default(), by_kind(graded.collect(), input)?),
        };
        let own = Template { top: recorded, sections: division.sections };
        let mut list = match flags.template {
            Some(_) => SectionList::for_imported(
                &look_of(flags),
                &self.restyled(&own),
                LayoutSource::Template,
                self.purpose,
            )?,
            None => SectionList::for_imported(&look_of(flags), &own, LayoutSource::Record, self.purpose)?,
        };
        let counts = series.arrange(&mut list, &division.puzzles)?;
        if let Some(record) = collection.record {
            // A file that a flag names is wanted as it is now.
            let is_named = |file: &KeptFile| flags.input_files().any(|(_, path)| file.name.starts_with(path));
            list.recorded = Recorded {
                folder: input.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).into(),
                files: record.files.into_iter().filter(|file| !is_named(file)).collect(),
            };
        }
        let sections =
            counts.into_iter().enumerate().flat_map(|(section, count)| std::iter::repeat_n(section, count));
        Ok((list, sections.zip(division.puzzles.into_iter().map(|arrival| arrival.puzzle)).collect()))
    }

    fn grades(&self, puzzles: &[(usize, Puzzle)]) -> Result<Vec<Option<Grade>>> {
        let tally = Tally::new(self.monitor, Task::Checking, puzzles.len());
        puzzles.par_iter().map(|(_, puzzle)| tally.advance(1).map(|()| Some(puzzle.grade()))).collect()
    }

    /// The content of `own` in the look of the template.
    fn restyled(&self, own: &Template) -> Template {
        if !self.template.sections.is_empty() {
            self.monitor
                .warning("a template's sections choose puzzles, so only its top applies to those of --from");
        }
        let content = |layer: &Layer| layer.only(|key| key.role() != Role::Look);
        let mut top = content(&own.top);
        // A title in braces came with the old template, and goes with it.
        if top.title.as_ref().is_some_and(|title| title.starts_with('{')) {
            top = top.without("title");
        }
        Template {
            top: top.over(&look_of(&self.template.top)),
            sections: own.sections.iter().map(content).collect(),
        }
    }
}

struct Usable {
    /// Among all the grids of the file.
    index: usize,
    puzzle: Puzzle,
    /// Only if the puzzles are to be sorted.
    grade: Option<Grade>,
}

/// The keys that have a say over puzzles which exist already.
fn look_of(layer: &Layer) -> Layer {
    layer.only(|key| matches!(key.role(), Role::Content | Role::Look))
}

fn layer_of(written: &Written, input: &Input) -> Result<Layer> {
    let mut layer = Layer::default();
    for (key, value) in written {
        let key = Key::named(key).map_err(|error| error.at(&input.name))?;
        let list = value.as_array().filter(|_| key.is_repeatable());
        for value in list.map_or(std::slice::from_ref(value), Vec::as_slice) {
            // Someone who edits a record will write 4 as readily as "4".
            let text = value.as_str().map_or(value.to_string(), String::from);
            layer
                .set(key.name(), &text, Some(&input.name))
                .map_err(|error| error.at(key.name()).at(&input.name))?;
        }
    }
    Ok(layer)
}

/// A section for each run of puzzles of one kind and with one label. `settings_for` gives a label's settings.
fn divide<Label: PartialEq>(
    puzzles: Vec<Usable>,
    input: &Input,
    label_of: impl Fn(&Usable) -> Label,
    settings_for: impl Fn(&Label) -> Result<Layer>,
) -> Result<Division> {
    let mut division = Division::default();
    let mut current = None;
    for usable in puzzles {
        let kind = usable.puzzle.kind();
        let run = (label_of(&usable), kind);
        if current.as_ref() != Some(&run) {
            if division.sections.len() == MOST_SECTIONS {
                let reason =
                    format!("the puzzles of {} change in kind more than {MOST_SECTIONS} times", input.name);
                return Err(Error::request(reason).about("from").with_fix(Fix::set("sort", true)));
            }
            let mut section = settings_for(&run.0)?;
            section.set("size", &kind.side().to_string(), None)?;
            section.set("variant", kind.variant().name(), None)?;
            division.sections.push(section);
            current = Some(run);
        }
        division.puzzles.push(Arrival {
            section: division.sections.len() - 1,
            index: usable.index,
            puzzle: usable.puzzle,
        });
    }
    Ok(division)
}

fn as_recorded(record: &Record, mut puzzles: Vec<Usable>, input: &Input) -> Result<Division> {
    let mut section_of = Vec::new();
    for (section, (_, count)) in record.sections.iter().enumerate() {
        section_of.extend(std::iter::repeat_n(section, *count));
    }
    puzzles.sort_by_key(|it| (section_of[it.index], it.grade.map(|grade| (grade.level(), grade.effort))));
    divide(puzzles, input, |it| section_of[it.index], |&section| layer_of(&record.sections[section].0, input))
}

fn by_kind(mut puzzles: Vec<Usable>, input: &Input) -> Result<Division> {
    puzzles.sort_by_key(|Usable { puzzle, grade, .. }| {
        grade.map(|grade| (puzzle.kind().variant(), puzzle.size(), grade.level(), grade.effort))
    });
    divide(
        puzzles,
        input,
        |it| it.grade.map(|grade| grade.level()),
        |level| {
            let mut section = Layer::default();
            if let Some(level) = level {
                section.set("difficulty", level.name(), None)?;
            }
            Ok(section)
        },
    )
}
