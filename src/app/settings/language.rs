//! Lists the built-in languages, and loads the language that the settings ask for.

use std::path::Path;

use super::name_or_file::is_file_name;
use super::{Files, Layer, NameOrFile, translation, values};
use crate::base::{Error, Fix, Monitor, Result, Setting, SizeLimit, message};
use crate::typeset::lang::{BuiltInLang, Lang};

const MAX_FILE_SIZE: SizeLimit = SizeLimit { megabytes: 1 };

/// Returns each built-in language's value of `lang`, with its name in that language.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    BuiltInLang::ALL.into_iter().map(|name| (name.code(), Lang::built_in(name).word("language.name")))
}

/// Returns a built-in language's TOML, from which a user can start a translation.
///
/// ```
/// use sudokubook::{Book, Settings};
///
/// let mine = sudokubook::language("en")?.replace("\"Answers\"", "\"Solutions\"");
/// let settings = Settings::new().with_file("mine.toml", mine.as_bytes()).set("lang", "mine.toml")?;
/// Book::new(&settings.set("count", 2)?, &())?;
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn language(name: &str) -> Result<&'static str> {
    let named = values::one_of(values::without_region(name), &BuiltInLang::ALL, BuiltInLang::code);
    named.map(BuiltInLang::toml).map_err(|error| error.at(message!("translation.place")))
}

/// Returns whether the text is a locale such as `en-US` or `en_US.UTF-8`, and not a file's name.
fn is_american(text: &str) -> bool {
    !is_file_name(text) && values::normalize_name(text).starts_with("en-us")
}

impl Layer {
    pub fn language(&self, files: &Files, monitor: &dyn Monitor) -> Result<Lang> {
        match &self.lang {
            None => Ok(Lang::default()),
            Some(_) if self.text(Setting::Lang).is_some_and(is_american) => {
                Ok(Lang::english().with_month_first())
            }
            Some(NameOrFile::BuiltIn(name)) => Ok(Lang::built_in(*name).clone()),
            Some(NameOrFile::File(path)) => {
                let input = files.in_encoding_of(self).input(path, MAX_FILE_SIZE);
                input
                    .map_err(|error| self.with_missing_file_advice(error, path, files))
                    .and_then(|input| translation::read(&input, monitor))
                    .map_err(|error| error.about(Setting::Lang))
            }
        }
    }

    /// Adds advice to the error for a missing translation, since a record or a template may outlive the file that
    /// it names.
    fn with_missing_file_advice(&self, error: Error, path: &Path, files: &Files) -> Error {
        match self.place_of(Setting::Lang) {
            Some(place) if !files.has(path) => error
                .with_detail(message!("translation.missing-file"))
                .with_fix(Fix::set(Setting::Lang, BuiltInLang::ENGLISH.code()))
                .with_hint(message!("translation.name-file"))
                .at(place),
            _ => error,
        }
    }
}
