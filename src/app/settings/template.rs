//! Reads templates, which are TOML files whose keys are the flags' names.

use std::path::{Component, Path};

use toml::Spanned;
use toml::de::DeValue;

use super::key::{Plurality, ValueKind};
use super::{Files, Key, Layer, MAX_SECTIONS, Scope, values};
use crate::base::{Error, Message, Result, Setting, SizeLimit, message, quoted};
use crate::formats::input::{Input, LineCounter, TomlKey, in_order, text_of};
use crate::formats::puzzle_files::is_zip_name;

const MAX_FILE_SIZE: SizeLimit = SizeLimit { megabytes: 1 };

macro_rules! built_in {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("../../../templates/", $name, ".toml")))),+] };
}

static BUILT_IN: &[(&str, &str)] = built_in!(
    "classic",
    "one-sheet",
    "pocket",
    "booklet",
    "zine",
    "large-print",
    "worksheet",
    "paperback",
    "kids",
    "variety",
    "magazine",
    "samurai",
    "overlapping",
    "modern-variants",
    "outside-clues",
    "course",
    "class",
    "gentle",
    "daily",
    "blank"
);

/// Returns each built-in template's name, with a line that says what it is for.
pub fn templates() -> impl Iterator<Item = (&'static str, &'static str)> {
    BUILT_IN
        .iter()
        .map(|(name, text)| (*name, text.lines().next().unwrap_or_default().trim_start_matches("# ")))
}

/// Returns a built-in template's TOML, from which a user can start their own.
pub fn template(name: &str) -> Result<&'static str> {
    values::one_of(name, BUILT_IN, |(name, _)| name)
        .map(|(_, text)| text)
        .map_err(|error| error.at(message!("template.place")))
}

/// What a template says: settings for a whole book, and for each of its sections.
///
/// ```
/// use sudokubook::{Input, Template};
///
/// let template = Template::parse(&Input::text("Per_Page = 2\n[[section]]\nclues = [40, 30]"))?;
/// assert_eq!(template.top(), [("per-page", "2")]);
/// assert_eq!(template.sections(), [[("clues", "40,30")]]);
/// # Ok::<(), sudokubook::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Template {
    pub(crate) top: Layer,
    pub(crate) sections: Vec<Layer>,
}

impl Template {
    /// Returns the keys above the first section, with their values as flags would give them.
    pub fn top(&self) -> Vec<(&str, &str)> {
        self.top.pairs()
    }

    /// Returns the keys and values of each section.
    pub fn sections(&self) -> Vec<Vec<(&str, &str)>> {
        self.sections.iter().map(Layer::pairs).collect()
    }

    /// Returns whether the name stands for the user's own file, not a built-in template.
    pub(crate) fn is_own(name: &str, files: &Files) -> bool {
        template(name).is_err() && (name.contains(['.', '/', '\\']) || files.has(Path::new(name)))
    }

    pub(crate) fn load(name: &str, files: &Files) -> Result<Self> {
        let input = if Self::is_own(name, files) {
            files.input(Path::new(name), MAX_FILE_SIZE)?
        } else {
            Input { name: message!("input.built-in-template", name), ..Input::text(template(name)?) }
        };
        Self::parse(&input)
    }

    /// Reads TOML, and checks each key and value by itself.
    pub fn parse(input: &Input) -> Result<Self> {
        let mut reader = Reader { input, lines: LineCounter::new(&input.text) };
        let table = input.toml()?;
        let mut template = Self::default();
        for (key, value) in in_order(&table) {
            if !["section", "sections"].contains(&values::normalize_name(key.get_ref()).as_str()) {
                reader.set(&mut template.top, Scope::Run, key, value)?;
                continue;
            }
            for section in value.get_ref().as_array().map_or(std::slice::from_ref(value), |sections| sections)
            {
                let place = reader.place(section.span().start);
                let Some(table) = section.get_ref().as_table() else {
                    return Err(Error::request(message!("template.section-is-a-value"))
                        .with_hint(message!("template.write-section"))
                        .at(place));
                };
                if template.sections.len() == MAX_SECTIONS {
                    return Err(Error::request(message!("template.too-many-sections", max = MAX_SECTIONS))
                        .with_hint(message!("template.make-several-books"))
                        .at(place));
                }
                let mut layer = Layer::default();
                in_order(table)
                    .into_iter()
                    .try_for_each(|(key, value)| reader.set(&mut layer, Scope::Heading, key, value))?;
                template.sections.push(layer);
            }
        }
        Ok(template)
    }
}

struct Reader<'a> {
    input: &'a Input,
    lines: LineCounter<'a>,
}

impl Reader<'_> {
    fn place(&mut self, offset: usize) -> Message {
        self.input.place(self.lines.line_at(offset))
    }

    /// Checks one key of the template and sets it in `layer`. `narrowest` is the last [`Scope`] that the layer
    /// accepts.
    fn set(
        &mut self,
        layer: &mut Layer,
        narrowest: Scope,
        name: &TomlKey,
        value: &Spanned<DeValue>,
    ) -> Result<()> {
        let place = self.place(name.span().start);
        let key = Key::named(name.get_ref()).map_err(|error| error.at(&place))?;
        let outcome = check_place(key, layer, narrowest).and_then(|()| {
            for text in texts_for(key, value.get_ref())? {
                let text = self.resolve_path(key, text)?;
                layer
                    .set(key.setting, &text, Some(place.clone()))
                    .map_err(|error| error.at(Message::verbatim(key.name())))?;
            }
            Ok(())
        });
        outcome.map_err(|error| error.about(key.setting).at(&place))
    }

    /// Resolves a value that names a file. An input is relative to the template.
    fn resolve_path(&self, key: &Key, text: String) -> Result<String> {
        let path = Path::new(&text);
        if key.reads_file(&text)
            && !text.trim().is_empty()
            && let Some(folder) = self.input.path.as_deref().and_then(Path::parent)
        {
            return Ok(folder.join(path).to_string_lossy().into_owned());
        }
        key.check_output_name(&text).map(|()| text)
    }
}

impl Key {
    /// Checks the name of an output that a template or a record gives. Either may come from a stranger, so the
    /// output must have the key's extension and lie in the current folder or below it.
    pub(crate) fn check_output_name(&self, text: &str) -> Result<()> {
        let Some(extension) = self.form.extension else { return Ok(()) };
        let path = Path::new(text);
        let stays_here =
            path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let has_extension = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
        if stays_here && (has_extension || self.setting == Setting::Record && is_zip_name(path)) {
            return Ok(());
        }
        let name = self.name();
        Err(Error::request(message!("template.output-elsewhere", name, extension)).with_hint(message!(
            "template.write-with-flag",
            file = quoted(text),
            setting = self.setting
        )))
    }
}

fn check_place(key: &Key, layer: &Layer, narrowest: Scope) -> Result<()> {
    let name = key.name();
    if key.scope == Scope::Flag {
        Err(Error::request(message!("template.flag-only", name))
            .with_hint(message!("template.give-as-flag", setting = key.setting)))
    } else if key.scope > narrowest {
        Err(Error::request(message!("template.book-only", name)).with_hint(message!("template.move-to-top")))
    } else if layer.has(key.setting) {
        Err(Error::request(message!("key.set-twice", name)).with_hint(message!("key.keep-one")))
    } else {
        Ok(())
    }
}

/// Converts a TOML value to what the flags would give, with one text for each use of the flag.
fn texts_for(key: &Key, value: &DeValue) -> Result<Vec<String>> {
    let is_printed = matches!(key.form.kind, ValueKind::Text | ValueKind::LongText | ValueKind::Wording)
        && key.setting != Setting::Group;
    let texts: Option<Vec<String>> = match value {
        // Nobody means these words to be printed. `false` asks for no text, and `true` for the usual one.
        DeValue::Boolean(is_on) if is_printed && key.setting != Setting::HowToPlay => {
            return Ok(Vec::from_iter((!is_on).then(String::new)));
        }
        DeValue::Array(items) if key.form.plurality != Plurality::Single => {
            items.iter().map(|item| text_of(item.get_ref())).collect()
        }
        single => text_of(single).map(|text| vec![text]),
    };
    let texts = texts.ok_or_else(|| {
        Error::request(message!("template.not-a-single-value"))
            .with_hint(message!("template.write-value"))
            .at(Message::verbatim(key.name()))
    })?;
    Ok(if key.is_repeatable() { texts } else { vec![texts.join(",")] })
}
