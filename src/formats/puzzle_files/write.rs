//! Writes puzzles and their grades as text: lines, grids, CSV, JSON, links and a table.

use std::borrow::Cow;

use serde::Serialize;

use super::grid_text::grid_text;
use super::hint_json::HintFields;
use super::links::{check_linkable, fpuzzles_link};
use super::puzzle_json::{CageFields, MarkFields, PuzzleFields};
use super::{About, Format, LinkText, Unsolved};
use crate::base::{Argument, Error, Result, Setting, message};
use crate::formats::input::escape_formula;
use crate::puzzle::sudoku::{Grid, Kind, Puzzle, Rules, Variant};

const COLUMNS: &str = "puzzle,solution,clues,size,variant,rating,level,technique,effort";
/// CSV has each of these columns only if some puzzle needs it.
const OPTIONAL_COLUMNS: [&str; 5] = ["regions", "cages", "marks", "title", "author"];

/// The fields of one row of output, in their order.
#[derive(Serialize)]
struct Fields {
    puzzle: String,
    solution: Option<String>,
    clues: usize,
    size: usize,
    variant: Cow<'static, str>,
    rating: Option<f64>,
    level: Option<&'static str>,
    technique: Option<&'static str>,
    effort: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageFields>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<MarkFields>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruleset: Option<String>,
    #[serde(flatten)]
    hint: Option<HintFields>,
    /// The reason why `rate` has no grade to give.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'static str>,
}

impl Fields {
    fn ungraded(rules: &Rules, givens: &Grid, about: Option<&About>) -> Self {
        let About { title, author, ruleset, .. } = about.cloned().unwrap_or_default();
        let PuzzleFields { puzzle, regions, cages, marks, .. } = PuzzleFields::new(rules, givens, None);
        Self {
            puzzle,
            solution: None,
            clues: givens.clue_count(),
            size: rules.kind.side(),
            variant: rules.kind.variant().name(),
            rating: None,
            level: None,
            technique: None,
            effort: None,
            regions,
            cages,
            marks,
            title,
            author,
            ruleset,
            hint: None,
            error: None,
        }
    }

    fn graded(puzzle: &Puzzle, about: Option<&About>, with_hint: bool) -> Self {
        let grade = puzzle.grade();
        Self {
            solution: Some(puzzle.solution()),
            rating: grade.rating(),
            level: Some(grade.level().name()),
            technique: grade.technique(),
            effort: Some(grade.effort()),
            hint: with_hint.then(|| HintFields::new(puzzle, &grade)).flatten(),
            ..Self::ungraded(&puzzle.rules, &puzzle.givens, about)
        }
    }
}

/// Formats puzzles one at a time, in one format.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Writer {
    format: Format,
    with_solutions: bool,
    with_hints: bool,
    /// Gives the title and the rules for a link.
    describe: fn(Kind) -> LinkText,
    /// Whether CSV has each of the [`OPTIONAL_COLUMNS`].
    has_column: [bool; OPTIONAL_COLUMNS.len()],
}

impl Writer {
    /// Returns the plainest format from which puzzles of these kinds are read back with all their rules.
    pub fn default_format(mut kinds: impl Iterator<Item = Kind>) -> Format {
        if kinds.all(is_known_by_its_cells) { Format::Line } else { Format::Json }
    }

    /// Creates a writer for puzzles of these kinds, and refuses any kind that the format cannot hold.
    pub fn new(
        format: Format,
        with_solutions: bool,
        kinds: impl Iterator<Item = Kind>,
        describe: fn(Kind) -> LinkText,
    ) -> Result<Self> {
        let mut writer =
            Self { format, with_solutions, with_hints: false, describe, has_column: Default::default() };
        for kind in kinds {
            if format == Format::Fpuzzles {
                check_linkable(kind).map_err(|error| {
                    error.about(Setting::Format).with_hint(message!("write-puzzles.use-json"))
                })?;
            }
            if format == Format::Line && kind.variant().has_drawn_rules() {
                return Err(Error::request(message!("write-puzzles.line-loses-rules", kind))
                    .with_detail(message!("write-puzzles.line-has-no-room"))
                    .about(Setting::Format)
                    .with_hint(message!("loose.use-json")));
            }
            let [regions, cages, marks, ..] = &mut writer.has_column;
            *regions |= kind.variant().has_regions();
            *cages |= kind.variant().has_cages();
            *marks |= kind.variant().has_marks();
        }
        Ok(writer)
    }

    pub fn with_hints(self, with_hints: bool) -> Result<Self> {
        if with_hints && self.format != Format::Json {
            return Err(Error::request(message!(
                "write-puzzles.no-room-for-hints",
                format = Argument::value(Setting::Format, self.format.name())
            ))
            .about(Setting::Hints)
            .with_hint(message!("write-puzzles.add-json")));
        }
        Ok(Self { with_hints, ..self })
    }

    /// Gives CSV the columns `title` and `author`, if any of these puzzles has one.
    pub fn with_credits<'a>(mut self, puzzles: impl Iterator<Item = &'a About>) -> Self {
        let [.., title, author] = &mut self.has_column;
        for about in puzzles {
            *title |= about.title.is_some();
            *author |= about.author.is_some();
        }
        self
    }

    /// Keeps the values of the optional columns that are written.
    fn optional<T>(&self, values: [T; OPTIONAL_COLUMNS.len()]) -> impl Iterator<Item = T> {
        values.into_iter().zip(self.has_column).filter_map(|(value, is_written)| is_written.then_some(value))
    }

    pub fn header(&self) -> String {
        match self.format {
            Format::Csv => {
                self.optional(OPTIONAL_COLUMNS).fold(String::from(COLUMNS), |all, name| all + "," + name)
                    + "\n"
            }
            Format::Table => table_row(["clues", "rating", "level", "technique", "effort", "puzzle"]),
            _ => String::new(),
        }
    }

    /// Writes a puzzle from a file. JSON and links keep its title, author and rules in words, and CSV the first two.
    pub fn imported(&self, puzzle: &Puzzle, about: Option<&About>) -> Vec<u8> {
        match self.format {
            Format::Line => self.line(puzzle),
            Format::Grid => self.grids(puzzle).into_bytes(),
            Format::Fpuzzles => self.link(
                &puzzle.rules,
                &puzzle.givens,
                self.with_solutions.then_some(&puzzle.solution),
                about,
            ),
            _ => self.row(&Fields::graded(puzzle, about, self.with_hints)),
        }
    }

    /// Returns the row for a grid that has no single solution.
    pub fn faulty(&self, grid: &Unsolved, fault: &'static str) -> Vec<u8> {
        let (rules, givens, about) = (&grid.rules, &grid.givens, grid.about.as_deref());
        if self.format == Format::Fpuzzles {
            return self.link(rules, givens, None, about);
        }
        self.row(&Fields { error: Some(fault), ..Fields::ungraded(rules, givens, about) })
    }

    fn link(&self, rules: &Rules, givens: &Grid, solution: Option<&Grid>, about: Option<&About>) -> Vec<u8> {
        (fpuzzles_link(rules, givens, solution, about, self.describe) + "\n").into_bytes()
    }

    fn line(&self, puzzle: &Puzzle) -> Vec<u8> {
        let mut line = Vec::with_capacity(2 * puzzle.givens.cells().len() + 2);
        puzzle.givens.write_line(&mut line);
        if self.with_solutions {
            line.push(b' ');
            puzzle.solution.write_line(&mut line);
        }
        line.push(b'\n');
        line
    }

    fn grids(&self, puzzle: &Puzzle) -> String {
        let mut text = String::new();
        if !is_known_by_its_cells(puzzle.kind()) {
            text = format!("# {} sudoku\n", puzzle.variant());
        }
        text += &(grid_text(&puzzle.rules, &puzzle.givens) + "\n");
        if self.with_solutions {
            let bare = Rules { cages: Vec::new(), marks: Vec::new(), ..puzzle.rules.clone() };
            text += &format!("Solution\n{}\n", grid_text(&bare, &puzzle.solution));
        }
        text
    }

    fn row(&self, fields: &Fields) -> Vec<u8> {
        match self.format {
            Format::Csv => self.csv_row(fields),
            Format::Table => {
                let columns = [
                    &fields.clues.to_string(),
                    &one_decimal(fields.rating),
                    fields.level.unwrap_or(""),
                    fields.error.or(fields.technique).unwrap_or(""),
                    &one_decimal(fields.effort),
                    &fields.puzzle,
                ];
                table_row(columns.map(|column| if column.is_empty() { "-" } else { column })).into_bytes()
            }
            _ => (json(fields) + "\n").into_bytes(),
        }
    }

    fn csv_row(&self, fields: &Fields) -> Vec<u8> {
        let mut columns = vec![
            fields.puzzle.clone(),
            fields.solution.as_deref().or(fields.error).unwrap_or("").into(),
            fields.clues.to_string(),
            fields.size.to_string(),
            fields.variant.to_string(),
            one_decimal(fields.rating),
            fields.level.unwrap_or("").into(),
            fields.technique.unwrap_or("").into(),
            one_decimal(fields.effort),
        ];
        let optional = [
            fields.regions.as_ref().map(json),
            fields.cages.as_ref().map(json),
            fields.marks.as_ref().map(json),
            fields.title.as_deref().map(escape_formula),
            fields.author.as_deref().map(escape_formula),
        ];
        // Only these fields can hold commas or quotes.
        let in_quotes = |text: String| format!("\"{}\"", text.replace('"', "\"\""));
        columns.extend(self.optional(optional).map(|text| text.map(in_quotes).unwrap_or_default()));
        (columns.join(",") + "\n").into_bytes()
    }
}

/// Returns whether the cells tell a reader all the rules.
fn is_known_by_its_cells(kind: Kind) -> bool {
    kind.variant() == kind.topology().board().unwrap_or(Variant::Classic)
}

/// Formats a number with one decimal place. `None` gives an empty text.
fn one_decimal(number: Option<f64>) -> String {
    number.map(|number| format!("{number:.1}")).unwrap_or_default()
}

/// Serialises plain data, which cannot fail. If it ever did, the output would hold the error.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|cause| cause.to_string())
}

fn table_row([clues, rating, level, technique, effort, puzzle]: [&str; 6]) -> String {
    format!("{clues:>5}  {rating:>6}  {level:<10}  {technique:<20}  {effort:>6}  {puzzle}\n")
}
