//! What there is to know about one key: for the code that merges settings, and for a front end.

use super::name_or_file::is_file_name;
use super::values;
use crate::base::Setting;

/// A job that takes settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// A book.
    Make,
    /// Puzzles as text.
    Generate,
    /// A picture of each puzzle.
    Export,
    /// The solutions of a file's puzzles.
    Solve,
    /// Their grades.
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
    /// Paragraphs of them.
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
    /// In a `[[section]]`; or at the top, from where every section inherits it.
    Section,
    /// In a `[[section]]` for the section, and at the top for the book. It is not inherited.
    Heading,
    /// At the top of a template, and in a record.
    Book,
    /// At the top of a template. It concerns one run, so a record leaves it out.
    Run,
    /// In the flags alone.
    Flag,
}

/// What a key has a say in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Which puzzles to generate. It makes no sense beside `from`, which brings its own.
    Search,
    /// How many puzzles, and of what kind. Beside `from` it picks among the file's, or describes them.
    Selection,
    /// What the book says. A record keeps it when a template gives it a new look.
    Content,
    /// How the book is set and printed, and all that concerns one run alone.
    Look,
}

/// What a list in a template, or a flag that comes again, means for a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Plurality {
    /// It has one value, and a list is a mistake.
    Single,
    /// It has one value, which a template may write as a list.
    Joined,
    /// Each value adds to those before.
    Repeated,
}

/// How a key's value is written.
#[derive(Debug, Clone)]
pub(super) struct Form {
    pub kind: ValueKind,
    pub placeholder: &'static str,
    pub choices: Vec<String>,
    pub plurality: Plurality,
    /// Of an output file.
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
    /// The flag without its dashes, such as `per-page`.
    pub fn name(&self) -> &'static str {
        self.setting.name()
    }

    pub(crate) fn setting(&self) -> Setting {
        self.setting
    }

    /// The heading that it stands under.
    pub fn group(&self) -> &str {
        self.group
    }

    /// What it does, in a line of English.
    pub fn help(&self) -> &str {
        self.help
    }

    /// What holds without it, in words, unless that is plainly nothing.
    pub fn default(&self) -> Option<&str> {
        self.default.as_deref()
    }

    /// The sort of value that it takes.
    pub fn kind(&self) -> ValueKind {
        self.form.kind
    }

    /// What stands for the value in a usage line, such as `LENGTH`.
    pub fn placeholder(&self) -> &str {
        self.form.placeholder
    }

    /// The values to offer.
    pub fn choices(&self) -> &[String] {
        &self.form.choices
    }

    /// Whether setting it again adds to its values.
    pub fn is_repeatable(&self) -> bool {
        self.form.plurality == Plurality::Repeated
    }

    /// Whether a template's `[[section]]` may set it.
    pub fn is_for_sections(&self) -> bool {
        self.scope <= Scope::Heading
    }

    /// Whether this value of the key is a file to read.
    pub(crate) fn reads_file(&self, text: &str) -> bool {
        match self.kind() {
            ValueKind::InputFile => true,
            ValueKind::NameOrFile => is_file_name(text),
            ValueKind::NameOrFolder => {
                values::named(text, &Vec::from_iter(self.choices()), String::as_str).is_err()
            }
            _ => false,
        }
    }

    /// Whether its value at the top also holds for the pages that are in no section.
    pub(crate) fn reaches_beyond_sections(&self) -> bool {
        matches!(self.setting, Setting::Header | Setting::Footer)
    }

    /// Whether it says what sort of puzzles there are, and not only how many.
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
