//! Parses a record's settings, and notices where they have been edited to ask for other puzzles.

use std::path::{Path, PathBuf};

use super::paths::make_relative;
use crate::app::settings::{Files, Key, Layer, Role, Scope};
use crate::base::{Error, Message, Result, Setting, digest, message};
use crate::formats::input::{Input, KeptFile};
use crate::formats::puzzle_files::{Attachment, EarlierPuzzle, History, Record, Written};

/// These keys say where a run reads and writes its book, which a record cannot say of itself.
const NOT_IN_RECORDS: [Setting; 4] = [Setting::From, Setting::Template, Setting::Record, Setting::NewPuzzles];
/// At the top of a record these keys give a total, where in a template they hold for each section.
const TOTALS: [Setting; 2] = [Setting::Count, Setting::Pages];

/// A record without its puzzles. Its paths lead from the current folder.
#[derive(Debug, Clone, Default)]
pub(crate) struct Outline {
    /// Where the record was read from.
    pub path: PathBuf,
    pub top: Layer,
    pub sections: Vec<OutlineSection>,
    pub history: History,
    pub files: Vec<KeptFile>,
    /// The pictures and fonts that came in the record's zip.
    pub attachments: Vec<Attachment>,
    pub earlier: Vec<EarlierPuzzle>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct OutlineSection {
    /// The keys that the section does not inherit from the top.
    pub own: Layer,
    /// A hash of the requests of all its slots, as they were before any edit.
    pub request: Option<String>,
    /// Whether the settings that choose its puzzles have been edited since those were made.
    pub is_changed: bool,
}

impl Outline {
    pub fn new(input: &Input, record: &Record, files: &Files) -> Result<Self> {
        let path = input.path.clone().unwrap_or_default();
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut settings = record.settings.clone();
        let mut sections =
            Vec::from_iter(record.sections.iter().map(|(section, _)| section.settings.clone()));
        let (mut kept, mut history) = (record.files.clone(), record.history.clone());
        if record.is_old {
            NOT_IN_RECORDS.iter().for_each(|key| _ = settings.remove(key.name()));
            make_relative(sections.iter_mut().chain([&mut settings]), &mut kept, folder, files);
        }
        let names = kept.iter_mut().chain(&mut history.outputs).map(|file| &mut file.name);
        for name in names.chain(&mut history.template) {
            *name = folder.join(&*name);
        }
        let attachments =
            files.attachments(&path)?.into_iter().map(|(name, bytes)| (folder.join(name), bytes));
        let mut outline = Self {
            top: parse(&settings, input, folder)?,
            sections: Vec::new(),
            history,
            files: kept,
            attachments: attachments.collect(),
            earlier: record.earlier.clone(),
            path: path.clone(),
        };
        for (settings, (section, _)) in sections.iter().zip(&record.sections) {
            let own = parse(settings, input, folder)?;
            outline.sections.push(OutlineSection {
                own,
                request: section.request.clone(),
                is_changed: false,
            });
        }
        if record.is_old {
            outline.migrate();
        }
        outline.let_added_keys_win();
        for (index, (section, _)) in record.sections.iter().enumerate() {
            let keys = outline.keys_digest(index);
            outline.sections[index].is_changed = section.keys.as_ref().is_some_and(|stored| *stored != keys);
        }
        Ok(outline)
    }

    /// Brings a record of version 1 or 2 up to date. It has no history, and each section repeats the plan of
    /// clues that runs through them all.
    fn migrate(&mut self) {
        self.history.seed = self.top.seed.map(|seed| seed.to_string());
        let cover_keys = [Setting::CoverColor, Setting::CoverImage, Setting::Badge, Setting::SpineWidth];
        self.history.has_cover = cover_keys.iter().any(|key| self.top.has(*key))
            || self.top.printer.is_some_and(|printer| printer.is_shop());
        let clues = |section: &OutlineSection| section.own.only(|key| key.setting() == Setting::Clues);
        let Some(shared) = self.sections.first().map(clues) else { return };
        let is_shared = |section: &OutlineSection| {
            section.own.text(Setting::Clues) == shared.text(Setting::Clues) && !section.own.has(Setting::Step)
        };
        if self.sections.iter().all(is_shared) {
            self.top = self.top.over(&shared);
            self.sections.iter_mut().for_each(|section| section.own = section.own.without(Setting::Clues));
        }
    }

    /// A key at the top that every section overrides was not written by us, so someone has added it.
    fn let_added_keys_win(&mut self) {
        let is_overridden = |key: &Key| {
            let alone = self.top.only(|it| it.setting() == key.setting());
            self.sections.iter().all(|section| !alone.yielding_to(&section.own).has(key.setting()))
        };
        let added =
            self.top.only(|key| key.is_inherited() && !key.reaches_beyond_sections() && is_overridden(key));
        self.override_sections(&added);
    }

    /// Removes from each section whatever would override these keys of the top.
    pub fn override_sections(&mut self, keys: &Layer) {
        let keys = keys.only(|key| key.is_inherited() && !TOTALS.contains(&key.setting()));
        for section in &mut self.sections {
            section.own = section.own.yielding_to(&keys);
        }
    }

    /// Returns the `count` and `pages` that have been set for the whole book.
    pub fn totals(&self) -> Layer {
        self.top.only(|key| TOTALS.contains(&key.setting()))
    }

    /// Returns a hash of the settings that choose a section's puzzles.
    pub fn keys_digest(&self, section: usize) -> String {
        use Setting::*;
        let chooses = |key: &Key| {
            matches!(key.role(), Role::Search | Role::Selection)
                || [Seed, Names, EndDate, Exclude, Words, From].contains(&key.setting())
        };
        let merged = self.sections[section].own.over(&self.top).only(chooses);
        let totals = self.top.only(|key| key.setting() == EndDate).over(&self.totals());
        let mut pairs = [merged.pairs(), totals.pairs()].concat();
        pairs.sort_unstable();
        // A file's folder is left out, since it depends on where the command is run.
        let line = |(key, value): (&str, &str)| {
            format!("{key}={}\n", value.rsplit(['/', '\\']).next().unwrap_or(value)).into_bytes()
        };
        format!("{:016x}", digest(pairs.into_iter().flat_map(line)))
    }

    pub fn is_changed(&self) -> bool {
        self.sections.iter().any(|section| section.is_changed)
    }

    pub fn mark_as_changed(&mut self) {
        self.sections.iter_mut().for_each(|section| section.is_changed = true);
    }

    /// Returns whether `export` wrote the record.
    pub fn is_export(&self) -> bool {
        self.top.has(Setting::Format)
    }

    /// Returns the keys of the top that a template's top would keep for a reprint.
    pub fn lasting_keys(&self) -> Layer {
        self.top.only(|key| key.scope() <= Scope::Book || key.setting() == Setting::Every)
    }

    /// Refuses a key that a record cannot hold.
    pub fn check_key(key: &Key, text: &str) -> Result<()> {
        if NOT_IN_RECORDS.contains(&key.setting()) {
            return Err(Error::request(message!("record.not-a-key", name = key.name()))
                .with_hint(message!("record.give-to-make", setting = key.setting())));
        }
        key.check_output_name(text)
    }
}

/// Parses the settings that a record holds for its book or for one section.
fn parse(written: &Written, input: &Input, folder: &Path) -> Result<Layer> {
    let mut layer = Layer::default();
    let file = input.name.clone();
    for (key, value) in written.iter().filter(|(_, value)| !value.is_null()) {
        let key = Key::named(key).map_err(|error| error.at(&file))?;
        if value.is_object() {
            return Err(Error::request(message!("template.not-a-single-value"))
                .with_hint(message!("template.write-value"))
                .at(Message::verbatim(key.name()))
                .at(&file));
        }
        // Someone who edits a record will write 4 as readily as "4", and a list as a template has it.
        let text_of = |value: &serde_json::Value| value.as_str().map_or(value.to_string(), String::from);
        let texts = match value.as_array() {
            Some(list) if key.is_repeatable() => list.iter().map(text_of).collect(),
            Some(list) => vec![Vec::from_iter(list.iter().map(text_of)).join(",")],
            None => vec![text_of(value)],
        };
        for mut text in texts {
            if key.reads_file(&text) && !text.trim().is_empty() {
                text = folder.join(&text).to_string_lossy().into_owned();
            }
            Outline::check_key(key, &text)
                .and_then(|()| layer.set(key.setting(), &text, Some(file.clone())))
                .map_err(|error| error.at(Message::verbatim(key.name())).at(&file))?;
        }
    }
    Ok(layer)
}
