//! Lends a request the files and the keys that a record holds.

use std::path::{Path, PathBuf};

use path_clean::PathClean;

use super::outline::Outline;
use crate::app::resolve::{Purpose, Recorded, Request, is_picture_file};
use crate::app::settings::{Files, Layer, Scope};
use crate::base::{Diagnostic, Monitor, Result, Setting, message};
use crate::formats::input::{Kept, MAX_PUZZLE_FILE_SIZE};

/// With this in front, a text is read as UTF-8 whatever `encoding` says.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Outline {
    /// Returns the files with the record's own in place of those on the disk.
    pub fn with_own_files(&self, files: &Files) -> Files {
        let mut files = files.clone();
        for (name, bytes) in &self.attachments {
            files.hand_over(name, bytes.clone());
        }
        for file in &self.files {
            if let Some(text) = file.contents.text() {
                files.hand_over(&file.name, [BYTE_ORDER_MARK, text].concat().into_bytes().into());
            }
        }
        files
    }

    /// Forgets the record's copies of the files that these settings name, so that they are read afresh.
    pub fn forget_files_of(&mut self, layer: &Layer, files: &Files) {
        let named = Vec::from_iter(layer.input_files().map(|(_, path)| files.full_name(&path)));
        let is_named = |name: &Path| named.iter().any(|path| files.full_name(name).starts_with(path));
        self.files.retain(|file| !is_named(&file.name));
        self.attachments.retain(|(name, _)| !is_named(name));
    }

    /// Gives the request the record's files, but for those that a flag names, and warns of any that differs from
    /// the one on the disk.
    pub fn lend_files(&mut self, request: &mut Request, monitor: &dyn Monitor) {
        self.forget_files_of(&request.flags, &request.files);
        let on_disk = request.files.in_encoding_of(&request.flags.over(&self.top));
        request.files = self.with_own_files(&request.files);
        for file in self.files.iter().filter(|file| on_disk.has(&file.name)) {
            let name = &file.name;
            let warning = match &file.contents {
                Kept::Text(text) => {
                    let now = on_disk.input(name, MAX_PUZZLE_FILE_SIZE).map(|input| input.text);
                    (now.ok().as_ref() != Some(text)).then(|| message!("own-file.changed-text", file = name))
                }
                // A picture is compared when it is loaded, since it may have moved.
                Kept::Fingerprint(_) if is_picture_file(name, &[]) => None,
                recorded => {
                    let now = request.files.read(name, MAX_PUZZLE_FILE_SIZE).ok();
                    now.filter(|bytes| {
                        !is_picture_file(name, bytes) && Kept::fingerprint_of(bytes) != *recorded
                    })
                    .map(|_| message!("own-file.changed-font", file = name))
                }
            };
            if let Some(warning) = warning {
                monitor.warn(Diagnostic::new(warning).about(Setting::From));
            }
        }
    }

    /// Lets the record's keys for one run, such as `format`, stand in for flags, and adds the pages that the flags
    /// name to the record's own.
    pub fn lend_keys(&mut self, request: &mut Request) -> Result<()> {
        self.add_pages(&request.flags, None)?;
        let is_for_export = request.purpose == Purpose::Loose && self.is_export();
        let for_one_run = self.top.only(|key| match key.scope() {
            Scope::Run => true,
            Scope::Flag => is_for_export,
            _ => is_for_export && key.setting() == Setting::Answers,
        });
        let without_pages = |layer: &Layer| layer.only(|key| !PAGE_KEYS.contains(&key.setting()));
        request.flags = without_pages(&request.flags).over(&for_one_run.without(Setting::Every));
        request.top = request.flags.over(&for_one_run.over(&request.template.top));
        Ok(())
    }

    /// Adds the pages that these settings name. An introduction replaces one of its name in any section, or else
    /// goes to the first, unless `section` says which it is for.
    pub fn add_pages(&mut self, layer: &Layer, section: Option<usize>) -> Result<()> {
        self.top = self.top.with_paths(Setting::Front, &merged_pages(&self.top.front, &layer.front))?;
        self.top = self.top.with_paths(Setting::Back, &merged_pages(&self.top.back, &layer.back))?;
        for page in &layer.intro {
            let has_it = |own: &Layer| own.intro.iter().any(|it| it.file_name() == page.file_name());
            let index = section.or_else(|| self.sections.iter().position(|it| has_it(&it.own))).unwrap_or(0);
            if let Some(section) = self.sections.get_mut(index) {
                let pages = merged_pages(&section.own.intro, std::slice::from_ref(page));
                section.own = section.own.with_paths(Setting::Intro, &pages)?;
            }
        }
        Ok(())
    }

    /// Returns what the resolver must know of the record.
    pub fn recorded(&self) -> Recorded {
        Recorded {
            folder: self.path.parent().unwrap_or(Path::new("")).into(),
            files: self.files.clone(),
            settings: self.lasting_keys(),
            old_pages: self.texts(),
        }
    }

    pub fn texts(&self) -> Vec<String> {
        self.files.iter().filter_map(|file| file.contents.text()).map(String::from).collect()
    }
}

/// The keys whose values add to a record's, where any other key replaces its value.
pub(in crate::app::book) const PAGE_KEYS: [Setting; 3] = [Setting::Front, Setting::Intro, Setting::Back];

/// Returns the old pages with the new ones added. A new page takes the place of an old one of its name. If the new
/// ones include all the old, they also give the order.
fn merged_pages(old: &[PathBuf], new: &[PathBuf]) -> Vec<PathBuf> {
    let is_among =
        |pages: &[PathBuf], page: &PathBuf| pages.iter().any(|it| it.file_name() == page.file_name());
    if old.iter().all(|page| is_among(new, page)) && new.len() >= old.len() {
        return new.to_vec();
    }
    let mut pages = old.to_vec();
    for page in new {
        let same_path = old.iter().position(|it| it.clean() == page.clean());
        match same_path.or_else(|| old.iter().position(|it| it.file_name() == page.file_name())) {
            Some(index) => pages[index] = page.clone(),
            None => pages.push(page.clone()),
        }
    }
    pages
}
