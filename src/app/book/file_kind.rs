//! Tells what a file is, for a front end that takes files without being told which setting they are for.

use std::path::Path;

use crate::app::resolve::{PICTURE_ENDINGS, is_picture_file};
use crate::app::settings::{language, normalize_key, theme};
use crate::formats::input::{Input, MAX_PUZZLE_FILE_SIZE};
use crate::formats::puzzle_files;
use crate::puzzle::sudoku::Variants;

/// How TrueType, OpenType, collections and web fonts begin. Reading the font says which of them can be used.
const FONT_SIGNATURES: [&[u8]; 6] = [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2"];

/// The codes of the errors which mean that a file holds no puzzle at all, not even a damaged one.
const NO_PUZZLE_CODES: [&str; 2] = ["puzzle-file.no-puzzle", "puzzle-file.something-else"];

/// What a file seems to hold. A damaged file still has its kind, so that reading it gives the right error.
///
/// ```
/// use sudokubook::FileKind;
///
/// assert_eq!(FileKind::of("mine.toml", b"title-page = false\n[[section]]"), FileKind::Template);
/// assert_eq!(FileKind::of("mine.toml", b"[title-page]\nbroken"), FileKind::Theme);
/// assert_eq!(FileKind::of("mine.toml.txt", b"based_on = 'plain'"), FileKind::Theme);
/// assert_eq!(FileKind::of("nl.toml", b"[level]\neasy = 'makkelijk'"), FileKind::Language);
/// assert_eq!(FileKind::of("class.txt", b"Ana Ruiz\nSam Lee"), FileKind::NameList);
/// assert_eq!(FileKind::of("mine.txt", b"1.3.3..22..3.3.1"), FileKind::Puzzles);
/// assert_eq!(FileKind::of("note.txt", b"Dear all, we are off to the museum on Monday."), FileKind::Unknown);
/// assert_eq!(FileKind::of("book.pdf", b"%PDF-1.7\n\0"), FileKind::Unknown);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A file for `template`.
    Template,
    /// A file for `theme`.
    Theme,
    /// A file for `lang`.
    Language,
    /// A file for `font` and the other keys that take a font.
    Font,
    /// A picture for a page or the cover.
    Picture,
    /// A record, for `from`.
    Record,
    /// A list for `names`.
    NameList,
    /// Puzzles for `from`, of which some may be damaged.
    Puzzles,
    /// Anything else, such as a PDF or a letter.
    Unknown,
}

impl FileKind {
    /// The extensions that mark a file as a picture, whether or not its format can be drawn.
    pub const PICTURE_EXTENSIONS: &[&str] = &PICTURE_ENDINGS;
    /// The extensions of Markdown. Such a file may be a page of the book, whatever else it seems to hold.
    pub const MARKDOWN_EXTENSIONS: &[&str] = &["md", "markdown"];
    /// No file of any kind may be larger than this.
    pub const MAX_MEGABYTES: u64 = MAX_PUZZLE_FILE_SIZE.megabytes;

    /// Returns the kind of a file, from its name and its contents.
    pub fn of(name: &str, bytes: &[u8]) -> Self {
        let name = name.to_lowercase();
        let input = || Input::bytes(&name, bytes).ok();
        // Notepad adds .txt to whatever it saves.
        if name.ends_with(".toml") || name.ends_with(".toml.txt") {
            input().map_or(Self::Template, |input| Self::of_toml(&input.text))
        } else if puzzle_files::is_zip_name(Path::new(&name)) {
            Self::Record
        } else if FONT_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
            Self::Font
        } else if is_picture_file(Path::new(&name), bytes) {
            Self::Picture
        } else {
            match input() {
                Some(input) if input.is_list() => Self::NameList,
                Some(input) => Self::of_puzzles(&input),
                None => Self::Unknown,
            }
        }
    }

    fn of_puzzles(input: &Input) -> Self {
        match puzzle_files::read(input, Variants::CLASSIC, &()) {
            Ok(collection) if collection.record.is_some() => Self::Record,
            Err(error) if NO_PUZZLE_CODES.contains(&error.message().code()) => Self::Unknown,
            _ => Self::Puzzles,
        }
    }

    /// Compares the file's tables with those of a built-in theme and language. The text is not parsed, since it
    /// may have a syntax error.
    fn of_toml(text: &str) -> Self {
        let shares_a_table_with = |built_in: &str| {
            let known =
                Vec::from_iter(built_in.lines().filter(|line| line.starts_with('[')).filter_map(table_of));
            text.lines().filter_map(table_of).any(|table| known.contains(&table))
        };
        let names_a_base =
            |line: &str| line.split_once('=').is_some_and(|(key, _)| normalize_key(key) == "based-on");
        if text.lines().any(names_a_base) || theme("plain").is_ok_and(shares_a_table_with) {
            Self::Theme
        } else if language("en").is_ok_and(shares_a_table_with) {
            Self::Language
        } else {
            Self::Template
        }
    }
}

/// Returns the table that a line of TOML opens, as `[fonts]` does, or sets a key in, as `fonts.body = ...` does.
fn table_of(line: &str) -> Option<String> {
    match line.trim_start().strip_prefix('[') {
        Some(heading) => heading.split(['.', ']']).next().map(normalize_key),
        None => line.split_once('=')?.0.split_once('.').map(|(table, _)| normalize_key(table)),
    }
}
