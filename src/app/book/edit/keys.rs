//! Sets and removes a record's keys.

use std::path::{Path, PathBuf};

use super::change::Edit;
use crate::app::book::record::{Document, Outline, PAGE_KEYS};
use crate::app::settings::{Files, Key, Layer};
use crate::base::{Error, Message, Result, Setting, message, quoted};

impl Document {
    /// Makes the edits of keys, and marks each section that now asks for other puzzles. Removals come first.
    pub(super) fn edit_keys(&mut self, edits: &[Edit], files: &Files) -> Result<()> {
        let before = Vec::from_iter((0..self.outline.sections.len()).map(|it| self.outline.keys_digest(it)));
        let mut values: Vec<(Option<usize>, Layer)> = Vec::new();
        for edit in edits {
            match edit {
                Edit::Unset { key, value } => {
                    let (section, key) = self.outline.parse_key(key)?;
                    self.unset(section, key, value.as_deref())?;
                }
                Edit::Set { key, value } => {
                    let (section, key) = self.outline.parse_key(key)?;
                    let index = values.iter().position(|(its, _)| *its == section).unwrap_or(values.len());
                    values.extend((index == values.len()).then(|| (section, Layer::default())));
                    Outline::check_key(key, value)
                        .and_then(|()| values[index].1.set(key.setting(), value, None))
                        .map_err(|error| error.at(Message::verbatim(key.name())))?;
                }
                _ => {}
            }
        }
        // A key of the whole book overrides the sections, so theirs are set after it.
        values.sort_by_key(|(section, _)| *section);
        for (section, layer) in values {
            layer.check_rivals()?;
            self.outline.forget_files_of(&layer, files);
            self.set(section, &layer)?;
        }
        for (index, before) in before.into_iter().enumerate() {
            self.outline.sections[index].is_changed |= self.outline.keys_digest(index) != before;
        }
        Ok(())
    }

    fn set(&mut self, section: Option<usize>, layer: &Layer) -> Result<()> {
        let outline = &mut self.outline;
        outline.add_pages(layer, section)?;
        let layer = layer.only(|key| !PAGE_KEYS.contains(&key.setting()));
        if let Some(section) = section {
            let own = &mut outline.sections[section].own;
            *own = layer.over(&if layer.has(Setting::Pages) {
                own.without(Setting::Count)
            } else {
                own.clone()
            });
            return Ok(());
        }
        outline.override_sections(&layer);
        outline.top = layer.over(&outline.top);
        if [Setting::Symbols, Setting::Pictures, Setting::Words].iter().any(|key| layer.has(*key)) {
            self.rows.iter_mut().for_each(|row| row.note.word = None);
        }
        // New days for the same puzzles begin where the old ones did.
        if layer.has(Setting::Every)
            && !self.outline.top.has(Setting::StartDate)
            && let Some(first) = self.dates()?.first()
        {
            self.outline.top.set(Setting::StartDate, &first.to_string(), None)?;
        }
        Ok(())
    }

    fn unset(&mut self, section: Option<usize>, key: &Key, value: Option<&str>) -> Result<()> {
        let setting = key.setting();
        let mut was_set = section.is_none() && self.unset_in_notes(setting);
        let Outline { top, sections, .. } = &mut self.outline;
        if section.is_some() && key.is_inherited() && top.has(setting) {
            // The other sections keep what they inherited.
            let inherited = top.only(|it| it.setting() == setting);
            sections.iter_mut().for_each(|section| section.own = section.own.over(&inherited));
            *top = top.without(setting);
        }
        let is_meant = |index: usize| section.map_or(key.is_inherited(), |section| section == index);
        let layers =
            sections.iter_mut().enumerate().filter(|(index, _)| is_meant(*index)).map(|(_, it)| &mut it.own);
        for layer in layers.chain(section.is_none().then_some(top)) {
            let files = layer.input_files().filter(|(its, _)| *its == setting).map(|(_, path)| path);
            let is_named =
                |path: &PathBuf| value.is_none_or(|name| path.file_name() == Path::new(name).file_name());
            let (gone, staying): (Vec<_>, Vec<_>) = files.partition(is_named);
            if !gone.is_empty() || value.is_none() && layer.has(setting) {
                *layer = layer.with_paths(setting, &staying)?;
                was_set = true;
            }
        }
        if was_set {
            return Ok(());
        }
        let name = value.map_or(key.name().into(), |value| format!("{}={value}", key.name()));
        Err(Error::request(message!("edit.not-set", name = quoted(&name)))
            .with_hint(message!("edit.see-settings")))
    }

    /// Removes what the record keeps of a key outside its settings, and returns whether there was any.
    fn unset_in_notes(&mut self, setting: Setting) -> bool {
        let mut was_set = setting == Setting::Cover && std::mem::take(&mut self.outline.history.has_cover);
        for note in self.rows.iter_mut().map(|row| &mut row.note) {
            was_set |= match setting {
                Setting::StartDate => note.date.take(),
                Setting::Words => note.word.take(),
                Setting::Names => note.name.take().inspect(|_| note.namesake = false),
                _ => None,
            }
            .is_some();
        }
        was_set
    }
}

impl Outline {
    /// Parses `title`, or `2.title` for the second section's. Returns the section's index and the key.
    fn parse_key(&self, name: &str) -> Result<(Option<usize>, &'static Key)> {
        let numbered =
            name.split_once('.').and_then(|(number, key)| Some((number.trim().parse::<usize>().ok()?, key)));
        let Some((number, name)) = numbered else { return Ok((None, Key::named(name)?)) };
        let key = Key::named(name)?;
        if !(1..=self.sections.len()).contains(&number) {
            return Err(Error::request(message!("edit.no-such-section", number))
                .with_hint(message!("edit.sections-are", last = self.sections.len())));
        } else if !key.is_for_sections() {
            return Err(Error::request(message!("template.book-only", name = key.name()))
                .with_hint(message!("edit.drop-section-number")));
        }
        Ok((Some(number - 1), key))
    }
}
