//! Defines [`Settings`], through which a caller sets keys and hands over files.

use std::path::Path;
use std::sync::Arc;

use super::{Files, Key, Layer, ValueKind};
use crate::base::{Diagnostic, Error, Fix, Host, Monitor, Result, Setting, message, quoted};
use crate::formats::input::Input;
use crate::puzzle::generate::SharedSearch;

/// The settings of a book or of a batch of puzzles.
///
/// Keys and values are the command line's flags without their dashes, and a template's keys. A switch
/// takes `true` or `false`.
///
/// ```
/// use sudokubook::Settings;
///
/// let settings = Settings::new().set("count", 100)?.set("clues", "44..26")?.set("hints", true)?;
/// let typo = settings.set("per-pgae", 4).unwrap_err();
/// assert!(typo.to_string().contains("per-page"));
/// # Ok::<(), sudokubook::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Settings {
    pub(crate) flags: Layer,
    pub(crate) files: Files,
    /// The record that [`Self::keeping`] was given.
    pub(crate) lock: Option<Arc<[u8]>>,
    pub(crate) shared: Option<SharedSearch>,
}

impl Settings {
    /// Returns settings in which every key has its default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets one key, replacing an earlier value. A repeatable key, such as `from` or `exclude`, adds to its values.
    ///
    /// An unknown key or an unreadable value is refused here. Whether the settings go together is checked
    /// when they are used.
    pub fn set(mut self, key: &str, value: impl ToString) -> Result<Self> {
        let setting = Key::named(key)?.setting;
        self.flags
            .set(setting, &value.to_string(), None)
            .map_err(|error| error.at(message!("place.flag", setting)))?;
        Ok(self)
    }

    /// Sets a key from all the values that a command line gives for it.
    ///
    /// Several levels or groups make one list. Two different files or kinds of puzzle are refused, since both
    /// may be meant. Of any other key the last value holds, so that a script can override its own defaults,
    /// and the monitor is warned.
    pub fn set_from_flags(self, key: &str, values: &[&str], monitor: &dyn Monitor) -> Result<Self> {
        let key = Key::named(key)?;
        let (name, setting) = (key.name(), key.setting);
        let Some((last, earlier)) = values.split_last() else { return Ok(self) };
        if key.is_repeatable() {
            return values.iter().try_fold(self, |settings, value| settings.set(name, value));
        } else if let Some(other) = earlier.iter().find(|value| *value != last) {
            if matches!(setting, Setting::Difficulty | Setting::Group) {
                return self.set(name, values.join(","));
            }
            let twice = message!("key.given-twice", setting, first = quoted(other), last = quoted(last));
            if key.chooses_puzzles() || key.kind() == ValueKind::InputFile {
                let hint = match setting {
                    Setting::Variant => message!("key.join-variants"),
                    Setting::Clues | Setting::Cycle => message!("key.write-one-list"),
                    _ if key.is_for_sections() => message!("key.keep-one-or-use-sections"),
                    _ => message!("key.keep-one"),
                };
                return Err(Error::request(twice).about(setting).with_hint(hint));
            }
            monitor.warn(Diagnostic::new(message!("key.last-holds", twice)).about(setting));
        }
        self.set(name, last)
    }

    /// Makes the changes that an error offers.
    pub fn with_fix(mut self, fix: &Fix) -> Result<Self> {
        for (key, value) in fix.changes() {
            match value {
                Some(value) => self = self.set(key, value)?,
                None => self.flags = self.flags.without(Key::named(key)?.setting),
            }
        }
        Ok(self)
    }

    /// Hands a file over as bytes: a font, a template, puzzles or a record. Wherever a setting or a template
    /// names that file, these bytes are used and the disk is not.
    ///
    /// ```
    /// use sudokubook::{Book, Settings};
    ///
    /// let settings = Settings::new()
    ///     .with_file("mine.toml", "from = 'mine.txt'".as_bytes())
    ///     .with_file("mine.txt", "1.3.3..22..3.3.1".as_bytes())
    ///     .set("template", "mine.toml")?;
    /// assert_eq!(Book::new(&settings, &())?.puzzles().len(), 1);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn with_file(mut self, name: impl AsRef<Path>, bytes: impl Into<Arc<[u8]>>) -> Self {
        self.files.hand_over(name.as_ref(), bytes.into());
        self
    }

    /// Keeps each puzzle of this record whose request still holds, as a template keeps those of its own record.
    /// Another `seed`, or `new-puzzles`, draws them all afresh.
    ///
    /// ```
    /// use sudokubook::{Book, Settings};
    ///
    /// let settings = Settings::new().set("difficulty", "easy")?.set("count", 4)?;
    /// let first = Book::new(&settings, &())?;
    /// let longer = Book::new(&settings.set("count", 6)?.keeping(first.record()?), &())?;
    /// assert!(longer.puzzles().take(4).eq(first.puzzles()));
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn keeping(mut self, record: impl Into<Arc<[u8]>>) -> Self {
        self.lock = Some(record.into());
        self
    }

    /// Reads a file that was handed over or is on the disk, or standard input if the path is `-`. Text is read in
    /// the encoding that these settings name.
    ///
    /// ```
    /// use sudokubook::{Settings, Template};
    ///
    /// let settings = Settings::new().with_file("mine.toml", &b"title = 'Jos\xe9'"[..]);
    /// let input = settings.set("encoding", "windows-1252")?.input("mine.toml")?;
    /// assert_eq!(Template::parse(&input)?.top(), [("title", "José")]);
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn input(&self, path: impl AsRef<Path>) -> Result<Input> {
        self.files.in_encoding_of(&self.flags).read_puzzles(path.as_ref())
    }

    /// Lets the search for these settings' puzzles be handed out, during each [`SharedSearch::pass`].
    pub fn sharing(self, search: &SharedSearch) -> Self {
        Self { shared: Some(search.clone()), ..self }
    }

    pub(crate) fn on(host: &'static dyn Host) -> Self {
        Self { flags: Layer::default(), files: Files::on(host), lock: None, shared: None }
    }
}

impl Files {
    /// Returns the same files, to be read in the encoding that these settings name.
    pub fn in_encoding_of(&self, layer: &Layer) -> Self {
        let mut files = self.clone();
        files.encoding = layer.encoding.unwrap_or(encoding_rs::UTF_8);
        files
    }
}
