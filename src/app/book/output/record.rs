//! Chooses what a book's record keeps.

use std::path::Path;

use crate::app::book::filling::Filling;
use crate::app::book::job::Job;
use crate::app::book::record::{Document, Outline, OutlineSection, Row};
use crate::app::book::slots::Slot;
use crate::app::resolve::{Purpose, ResolvedBook, SectionRequest};
use crate::app::settings::{Command, Every, Files, Key, Layer, NameOrFile, Scope};
use crate::base::{Result, Setting};
use crate::formats::input::{Input, Kept, KeptFile, MAX_PUZZLE_FILE_SIZE};
use crate::formats::puzzle_files::{self, History, Note};
use crate::puzzle::sudoku::Variants;
use crate::render::canvas::FontSource;
use crate::typeset::layout::Entry;

impl Input {
    /// Returns whether this is a record, which brings a book's settings besides its puzzles.
    pub fn is_record(&self) -> bool {
        puzzle_files::read(self, Variants::CLASSIC, &()).is_ok_and(|collection| collection.record.is_some())
    }
}

/// A book or an export whose puzzles are all there.
pub(in crate::app::book) struct Finished<'a> {
    pub job: &'a Job,
    pub book: &'a ResolvedBook,
    pub filling: &'a Filling,
    pub entries: &'a [Entry],
    pub seed: Option<u64>,
}

impl Finished<'_> {
    pub fn document(&self) -> Result<Document> {
        let Self { job, filling, entries, .. } = *self;
        let mut counts = vec![0; job.list.sections.len()];
        filling.slots.iter().for_each(|slot| counts[slot.source] += 1);
        let layers: Vec<Layer> =
            job.list.sections.iter().zip(counts).map(section_keys).collect::<Result<_>>()?;
        let top = self.book_keys()?.over(&shared_keys(&job.list.top, &layers));
        let section = |(layer, request): (&Layer, &Option<String>)| OutlineSection {
            own: own_keys(layer, &top),
            request: request.clone(),
            is_changed: false,
        };
        let source = job.source.as_ref();
        let outline = Outline {
            sections: layers.iter().zip(&filling.requests).map(section).collect(),
            history: History {
                seed: self.seed.map(|seed| seed.to_string()),
                has_cover: job.list.top.cover.is_some() || source.is_some_and(|it| it.history.has_cover),
                ..History::default()
            },
            files: self.files(&top, &layers)?,
            attachments: source.map(|it| it.attachments.clone()).unwrap_or_default(),
            earlier: job.earlier.clone(),
            path: source.map(|it| it.path.clone()).unwrap_or_default(),
            top,
        };
        let previous = [None].into_iter().chain(filling.slots.iter().map(Some));
        let rows = filling.slots.iter().zip(previous).zip(entries);
        Ok(Document {
            outline,
            rows: rows.map(|((slot, previous), entry)| self.row(slot, previous, entry)).collect(),
        })
    }

    /// Returns the keys of the whole book, with every choice that a later day or release might make otherwise.
    fn book_keys(&self) -> Result<Layer> {
        let Self { job, book, .. } = *self;
        let mut keys = job.list.top.book_keys().without(Setting::Group);
        if let NameOrFile::BuiltIn(theme) = book.theme_source {
            keys.set(Setting::Theme, theme.name(), None)?;
        }
        if let Some(date) = book.spec.press.pdf_x {
            keys.set(Setting::FileDate, &date.to_string(), None)?;
        }
        if let Some(year) = book.spec.copyright_year.filter(|_| book.spec.has_default_copyright()) {
            keys.set(Setting::CopyrightYear, &year.to_string(), None)?;
        }
        if let Some(seed) = self.seed {
            keys.set(Setting::Seed, &seed.to_string(), None)?;
        }
        let every = job.request.top.every.or(job.list.calendar.map(|_| Every::Day));
        if let Some(every) = every.filter(|_| book.spec.is_dated) {
            keys.set(Setting::Every, every.name(), None)?;
        }
        if job.request.purpose == Purpose::Loose {
            let flags = &job.request.flags;
            keys = flags.only(|key| key.scope() == Scope::Flag).without(Setting::Template).over(&keys);
            keys.set(Setting::Format, flags.format_for(Command::Export)?.name(), None)?;
        }
        // A record names a file to write only if someone has edited that into it.
        let is_an_output = |key: &Key| [Setting::Cover, Setting::Preview].contains(&key.setting());
        Ok(keys.over(&job.source.as_ref().map(|it| it.top.only(is_an_output)).unwrap_or_default()))
    }

    /// Returns the text of each of the user's text files, and a fingerprint of each picture and font.
    fn files(&self, top: &Layer, sections: &[Layer]) -> Result<Vec<KeptFile>> {
        let files = self.job.request.files.in_encoding_of(top);
        let mut kept = self.book.kept_files.clone();
        let theme_fonts = self.book.spec.theme.fonts.iter().filter_map(|font| match font {
            FontSource::File(path) => Some((Setting::Font, path.clone())),
            _ => None,
        });
        for (key, name) in sections.iter().chain([top]).flat_map(Layer::input_files).chain(theme_fonts) {
            // An old record's pattern may have gone, and a theme's font may be overridden. Neither is needed.
            if kept.iter().any(|file| file.name == name) || !files.has(&name) {
                continue;
            }
            let contents = match key {
                Setting::Theme | Setting::Lang | Setting::Pattern => Kept::Text(text_of(&name, &files)?),
                Setting::Font | Setting::BoldFont | Setting::TitleFont | Setting::FallbackFont => {
                    Kept::fingerprint_of(&files.read(&name, MAX_PUZZLE_FILE_SIZE)?)
                }
                _ => continue,
            };
            kept.push(KeptFile { name, contents });
        }
        kept.sort_by_cached_key(|file| files.full_name(&file.name));
        kept.dedup_by_key(|file| files.full_name(&file.name));
        Ok(kept)
    }

    fn row(&self, slot: &Slot, previous: Option<&Slot>, entry: &Entry) -> Row {
        let owner_of = |slot: &Slot| self.job.list.sections[slot.source].owner.as_ref();
        let owners = owner_of(slot).zip(previous.and_then(owner_of));
        let note = Note {
            date: entry.tag.date.map(|date| date.to_string()),
            name: owner_of(slot).map(|owner| owner.name.clone()),
            namesake: owners.is_some_and(|(one, other)| one.name == other.name && one != other),
            word: entry.tag.word.as_ref().map(|word| String::from_iter(word.letters())),
            request: slot.id.clone(),
            own: slot.kept.as_ref().is_some_and(|kept| kept.is_own),
        };
        let about = slot.kept.as_ref().and_then(|kept| kept.about.clone());
        Row { section: slot.source, puzzle: entry.puzzle.clone(), about, note }
    }
}

fn text_of(path: &Path, files: &Files) -> Result<String> {
    Ok(files.input(path, MAX_PUZZLE_FILE_SIZE)?.text)
}

/// Returns all of a section's keys. The record has its puzzles and their words, so it needs neither's file.
fn section_keys((section, count): (&SectionRequest, usize)) -> Result<Layer> {
    let mut layer =
        section.layer.only(|key| ![Setting::Pages, Setting::Words, Setting::From].contains(&key.setting()));
    layer.set(Setting::Count, &count.to_string(), None)?;
    if section.kind != layer.kind()? {
        layer.set_kind(section.kind)?;
    }
    Ok(layer)
}

/// Returns the keys that the sections inherit from the top. They stay there, so that each can be edited in one
/// place.
fn shared_keys(top: &Layer, sections: &[Layer]) -> Layer {
    top.only(|key| {
        let setting = key.setting();
        key.is_inherited()
            && ![Setting::Count, Setting::Intro].contains(&setting)
            && sections.iter().all(|section| section.has(setting))
            && sections.iter().any(|section| section.text(setting) == top.text(setting))
    })
}

/// Returns the keys that a section must have itself, to come to `layer` under this top.
fn own_keys(layer: &Layer, top: &Layer) -> Layer {
    let differing =
        layer.only(|key| !key.is_inherited() || layer.text(key.setting()) != top.text(key.setting()));
    let merged = differing.over(top);
    layer.only(|key| differing.has(key.setting()) || !merged.has(key.setting()))
}
