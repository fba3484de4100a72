//! Describes one key, both for the code that merges settings and for a front end.

use super::name_or_file::is_file_name;
use super::values;
use crate::base::Setting;

/// A job that takes settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Makes a book.
    Make,
    /// Prints puzzles as text.
    Generate,
    /// Writes a picture of each puzzle.
    Export,
    /// Solves the puzzles of a file.
    Solve,
    /// Grades the puzzles of a file.
    Rate,
}

/// The sort of value that a key takes, from which a front end picks a control.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ValueKind {
    /// `true` or `false`.
    Switch,
    /// One of [`Key::choices`].
    Choice,
    /// Some of [`Key::choices`], with commas between them.
    Choices,
    /// A whole number.
    Number,
    /// A number with a unit.
    Length,
    /// A day, as in `2027-01-04`.
    Date,
    /// A line of the user's own words.
    Text,
    /// Paragraphs of the user's own words.
    LongText,
    /// A line of the user's own words, with fields such as `{number}`. Empty means none.
    Wording,
    /// A value in a notation of its own, of which [`Key::choices`] may give examples.
    Notation,
    /// The name of a file to read.
    InputFile,
    /// One of [`Key::choices`], or the name of a file to read, which has a dot or a slash in it.
    NameOrFile,
    /// One of [`Key::choices`], or the name of a folder to read. Its files are handed over as `FOLDER/NAME`.
    NameOrFolder,
    /// The name of a file to write.
    OutputFile,
}

/// Where a key may stand, from the widest choice of places to the narrowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    /// The key may stand in a `[[section]]`, or at the top, from where every section inherits it.
    Section,
    /// The key applies to a section when it stands in one, and to the book when it stands at the top. Sections do
    /// not inherit it.
    Heading,
    /// The key may stand at the top of a template, and a record keeps it.
    Book,
    /// The key may stand at the top of a template. It concerns one run, so a record leaves it out.
    Run,
    /// The key can only be given as a flag.
    Flag,
}

/// The aspect of a book that a key controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The key says which puzzles to generate. It makes no sense beside `from`, which supplies the puzzles.
    Search,
    /// The key says how many puzzles there are, or of what kind. Beside `from`, it picks among the file's puzzles
    /// or describes them.
    Selection,
    /// The key sets what the book says. A record keeps it when a template gives the book a new look.
    Content,
    /// The key sets how the book is laid out and printed, or concerns only one run.
    Look,
}

/// What a list in a template, or a flag that comes again, means for a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Plurality {
    /// The key has one value, and a list is an error.
    Single,
    /// The key has one value with commas in it, which a template may write as a list.
    Joined,
    /// Each value adds to those before.
    Repeated,
}

/// The syntax of a key's value, and the choices to offer for it.
#[derive(Debug, Clone)]
pub(super) struct Form {
    pub kind: ValueKind,
    pub placeholder: &'static str,
    pub choices: Vec<String>,
    pub plurality: Plurality,
    /// The extension that the file must have in a template, if the key names an output file.
    pub extension: Option<&'static str>,
}

/// One setting, as [`keys`](crate::keys) lists it for flags, help and forms.
#[derive(Debug, Clone)]
pub struct Key {
    pub(super) setting: Setting,
    pub(super) group: &'static str,
    pub(super) form: Form,
    pub(super) scope: Scope,
    pub(super) role: Role,
    pub(super) commands: &'static [Command],
    pub(super) help: &'static str,
    pub(super) default: Option<String>,
}

impl Key {
    /// Returns the flag without its dashes, such as `per-page`.
    pub fn name(&self) -> &'static str {
        self.setting.name()
    }

    pub(crate) fn setting(&self) -> Setting {
        self.setting
    }

    /// Returns the heading under which the key is listed.
    pub fn group(&self) -> &str {
        self.group
    }

    /// Returns a line of English that says what the key does.
    pub fn help(&self) -> &str {
        self.help
    }

    /// Returns the key's default in words, or `None` if it is simply off or empty.
    pub fn default(&self) -> Option<&str> {
        self.default.as_deref()
    }

    /// Returns the sort of value that the key takes.
    pub fn kind(&self) -> ValueKind {
        self.form.kind
    }

    /// Returns what stands for the value in a usage line, such as `LENGTH`.
    pub fn placeholder(&self) -> &str {
        self.form.placeholder
    }

    /// Returns the values to offer.
    pub fn choices(&self) -> &[String] {
        &self.form.choices
    }

    /// Returns whether setting the key again adds to its values.
    pub fn is_repeatable(&self) -> bool {
        self.form.plurality == Plurality::Repeated
    }

    /// Returns whether a template's `[[section]]` may set the key.
    pub fn is_for_sections(&self) -> bool {
        self.scope <= Scope::Heading
    }

    /// Returns whether every section inherits the key's value from the top of a template.
    pub fn is_inherited(&self) -> bool {
        self.scope == Scope::Section
    }

    /// Returns whether this value of the key is a file to read.
    pub(crate) fn reads_file(&self, text: &str) -> bool {
        match self.kind() {
            ValueKind::InputFile => true,
            ValueKind::NameOrFile => is_file_name(text),
            ValueKind::NameOrFolder => {
                values::one_of(text, &Vec::from_iter(self.choices()), String::as_str).is_err()
            }
            _ => false,
        }
    }

    /// Returns whether the key's value at the top also applies to the pages that are in no section.
    pub(crate) fn reaches_beyond_sections(&self) -> bool {
        matches!(self.setting, Setting::Header | Setting::Footer)
    }

    /// Returns whether the key says what sort of puzzles there are, and not only how many.
    pub(crate) fn chooses_puzzles(&self) -> bool {
        matches!(self.role, Role::Search | Role::Selection) && self.kind() != ValueKind::Number
    }

    pub(crate) fn scope(&self) -> Scope {
        self.scope
    }

    pub(crate) fn role(&self) -> Role {
        self.role
    }
}
