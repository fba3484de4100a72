//! The types that pass between the engine and the page, as JSON.
//!
//! `web/bind` compiles this file too, and writes the page's TypeScript declarations from it. So it must not import
//! the library, and a new type must be listed there.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Request {
    pub command: Command,
    pub flags: Vec<(String, String)>,
    /// The name of the book's PDF.
    pub name: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub puzzles: usize,
    #[cfg_attr(feature = "typescript", ts(type = "[Part, ...Part[]]"))]
    pub parts: Vec<Part>,
    /// The names of a book's files, in the order in which they are made.
    pub files: Vec<String>,
    pub puzzle_pages: Vec<PuzzlePage>,
    /// The size of a page. Pictures have no paper, theme or outline.
    pub paper: Option<String>,
    /// The size of the sheets that go into the printer, if they are folded into pages.
    pub sheet: Option<String>,
    /// The number of pages on each side of a sheet.
    pub pages_a_side: usize,
    pub theme: Option<String>,
    /// A template that gives the same book without any flag.
    pub outline: Option<Outline>,
    /// Whether the fronts and backs of the sheets are separate files.
    pub has_separate_sides: bool,
    /// A hash of the puzzles in their order, by which two builds can be compared.
    pub fingerprint: String,
    /// The first page that looks different, if one of the visitor's own front pages has changed.
    pub changed_page: Option<usize>,
    pub warnings: Vec<Diagnostic>,
}

/// A run of pages that the preview can show.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Part {
    pub name: PartName,
    pub pages: usize,
    /// A page's width divided by its height.
    pub aspect: f32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PartName {
    Pages,
    Answers,
    Sheets,
    Cover,
    Pictures,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzlePage {
    pub page: usize,
    /// An index into the sections of the summary's outline.
    pub section: usize,
    pub puzzles: Vec<PlacedPuzzle>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlacedPuzzle {
    /// The number that is printed with the puzzle.
    pub number: usize,
    pub clues: usize,
    pub level: String,
    /// Whether its kind has a lower level than its own, and a higher one.
    pub can_be_easier: bool,
    pub can_be_harder: bool,
    /// The grid's left, top, width and height, as shares of the page's width and height.
    pub area: [f32; 4],
}

/// A change to the puzzle with a printed number.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Edit {
    Replace { number: usize },
    Easier { number: usize },
    Harder { number: usize },
    Remove { number: usize },
    Move { number: usize, to: usize },
    Swap { number: usize, to: usize },
    Paste { number: usize, text: String },
    Insert { number: usize, text: String },
}

/// What a record says of its book, apart from its puzzles and files.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RecordSettings {
    pub outline: Outline,
    pub has_cover: bool,
    /// The keys that only flags can give, such as `format`, if the record is of loose pictures.
    pub export_flags: Vec<(String, String)>,
    /// What the library warned of as it made the record.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PrintingStep {
    pub message: Message,
    pub picture: Option<&'static str>,
    /// Names a change to the settings that the page may offer beside this step.
    pub offer: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Diagnostic {
    /// The key of the setting that is most to blame.
    pub key: Option<&'static str>,
    /// Where the cause lies, from the outside in.
    pub places: Vec<Message>,
    pub message: Message,
    pub details: Vec<Message>,
    /// Each fix lists keys with their new values, or with null if they are to be left out.
    pub fixes: Vec<Vec<(String, Option<String>)>>,
    pub hint: Option<Message>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message {
    pub code: &'static str,
    pub arguments: BTreeMap<&'static str, String>,
    /// The message in every language, so that the page can change its language without asking again.
    pub wordings: BTreeMap<&'static str, Vec<Piece>>,
}

/// A part of a worded message. The page shows settings and values by their labels.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Piece {
    Text { text: String },
    Setting { key: &'static str, value: Option<String> },
    Value { key: &'static str, value: String },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    #[cfg_attr(feature = "typescript", ts(type = "Record<Command, Key[]>"))]
    pub keys: BTreeMap<Command, Vec<Key>>,
    /// The name and the contents of each built-in template.
    pub templates: Vec<(&'static str, Outline)>,
    /// The name of each family of variants, with those of its variants.
    pub variant_families: Vec<(&'static str, Vec<&'static str>)>,
    pub usual_papers: Vec<UsualPaper>,
    pub picture_extensions: Vec<&'static str>,
    pub markdown_extensions: Vec<&'static str>,
    pub max_file_megabytes: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Make,
    Export,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Key {
    pub name: &'static str,
    pub group: String,
    /// The command line's help, in English.
    pub help: String,
    /// The value that holds when the key is left out, if that is always the same one.
    pub default_value: Option<String>,
    /// Whether the key has a default that depends on the other settings.
    pub has_varying_default: bool,
    pub kind: ValueKind,
    pub choices: Vec<String>,
    /// The keys that should give way when this one is chosen.
    pub rivals: Vec<&'static str>,
    pub is_repeatable: bool,
    pub is_for_sections: bool,
    /// Whether a section takes the book's value if it has none of its own.
    pub is_inherited: bool,
}

/// What a template says. Each key has its value as a flag would give it, and a repeated key has a line for each value.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outline {
    #[cfg_attr(feature = "typescript", ts(type = "Readonly<Record<string, string>>"))]
    pub top: BTreeMap<String, String>,
    #[cfg_attr(feature = "typescript", ts(type = "readonly Readonly<Record<string, string>>[]"))]
    pub sections: Vec<BTreeMap<String, String>>,
}

/// The paper that the library chooses for a printer and a value of `fold`, if the settings name no paper.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct UsualPaper {
    pub printer: String,
    pub fold: bool,
    pub paper: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NameList {
    pub columns: Vec<ListColumn>,
    pub name_columns: Vec<usize>,
    pub group_column: Option<usize>,
    pub rows: Vec<ListRow>,
    pub groups: Vec<ListGroup>,
    /// How many rows the workbook hides.
    pub hidden_rows: usize,
    pub other_sheets: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListColumn {
    /// Columns are counted from 1.
    pub number: usize,
    pub heading: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListRow {
    /// What `skip-rows` calls the row.
    pub id: String,
    /// The text of each column, or a single text if the row is a note.
    pub cells: Vec<String>,
    pub is_note: bool,
    pub name: Option<String>,
    pub is_skipped: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListGroup {
    pub name: Option<String>,
    pub people: usize,
    /// The index of the template's section for this group, if it has one.
    pub section: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ValueKind {
    Switch,
    Choice,
    Choices,
    Number,
    Length,
    Date,
    Text,
    LongText,
    Wording,
    Notation,
    InputFile,
    NameOrFile,
    NameOrFolder,
    OutputFile,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FileKind {
    Template,
    Theme,
    Language,
    Font,
    Picture,
    Record,
    NameList,
    Puzzles,
    Unknown,
}
