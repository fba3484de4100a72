//! Declares the flags of `edit` and `next`, and turns them into the library's edits.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use sudokubook::{Edit, Result, Settings};

use super::typed::puzzles_in;

/// No book has more puzzles than this, so a longer range is a slip.
const MAX_RANGE: usize = 50_000;

/// What one flag asks for. Files are read only once all the flags are known to be right.
#[derive(Clone)]
enum Asked {
    Edits(Vec<Edit>),
    Insert(usize, PathBuf),
    Paste(usize, PathBuf),
}

type Parsed<T> = std::result::Result<T, String>;

pub fn record_argument() -> Arg {
    Arg::new("record")
        .value_name("RECORD")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help("A record, as --record wrote it")
}

pub fn puzzle_flags() -> [Arg; 8] {
    [
        flag("replace", "NUMBERS", "Other puzzles with the same clues and level, as in 57,60-62", |text| {
            each(text, Edit::Replace)
        }),
        flag("easier", "NUMBERS", "Puzzles of the next lower level", |text| each(text, Edit::Easier)),
        flag("harder", "NUMBERS", "Puzzles of the next higher level", |text| each(text, Edit::Harder)),
        flag("remove", "NUMBERS", "Take puzzles out", |text| each(text, Edit::Remove)),
        flag("swap", "A,B", "Let two puzzles change places", |text| {
            let (one, other) = text.split_once([',', ':']).ok_or("write two numbers, as in 3,9")?;
            Ok(Asked::Edits(vec![Edit::Swap(number(one)?, number(other)?)]))
        }),
        flag("move", "FROM:TO", "Move a puzzle to another's place", |text| {
            let (from, to) = text.split_once(':').ok_or("write two numbers, as in 12:40")?;
            Ok(Asked::Edits(vec![Edit::Move { from: number(from)?, to: number(to)? }]))
        }),
        flag("insert", "NUMBER:FILE", "Add your own puzzles, from this number on", |text| {
            numbered_file(text).map(|(at, file)| Asked::Insert(at, file))
        }),
        flag("paste", "NUMBER:FILE", "Put your own puzzle in the place of this one", |text| {
            numbered_file(text).map(|(number, file)| Asked::Paste(number, file))
        }),
    ]
}

pub fn key_flags() -> [Arg; 2] {
    [
        flag("set", "KEY=VALUE", "Set any key of make; 2.title is the second section's title", |text| {
            let (key, value) = text.split_once('=').ok_or("write a key and its value, as in title=Winter")?;
            Ok(Asked::Edits(vec![Edit::Set { key: key.into(), value: value.into() }]))
        }),
        flag("unset", "KEY[=FILE]", "Remove a key, or one of its files, as in front=dedication.md", |text| {
            let (key, value) =
                text.split_once('=').map_or((text, None), |(key, file)| (key, Some(file.into())));
            Ok(Asked::Edits(vec![Edit::Unset { key: key.into(), value }]))
        }),
    ]
}

fn flag(
    name: &'static str,
    value: &'static str,
    help: &'static str,
    parse: fn(&str) -> Parsed<Asked>,
) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).action(ArgAction::Append).value_parser(parse)
}

fn number(text: &str) -> Parsed<usize> {
    text.trim().parse().map_err(|_| format!("{:?} is not a puzzle's number", text.trim()))
}

fn range(text: &str) -> Parsed<RangeInclusive<usize>> {
    let (first, last) = text.split_once("..").or_else(|| text.split_once(['-', '–'])).unwrap_or((text, text));
    let (first, last) = (number(first)?, number(last)?);
    match last.checked_sub(first) {
        Some(..MAX_RANGE) => Ok(first..=last),
        Some(_) => Err(format!("no book has the puzzles from {first} to {last}")),
        None => Err(format!("write the lower number first, as in {last}-{first}")),
    }
}

/// Returns an edit for each number of a list such as `57,60-62`. A number that comes twice counts once.
fn each(text: &str, edit: fn(usize) -> Edit) -> Parsed<Asked> {
    let mut numbers = std::collections::BTreeSet::new();
    for part in text.split(',') {
        numbers.extend(range(part)?);
    }
    Ok(Asked::Edits(numbers.into_iter().map(edit).collect()))
}

fn numbered_file(text: &str) -> Parsed<(usize, PathBuf)> {
    let (at, file) = text.split_once(':').ok_or("write a number and a file, as in 5:mine.txt")?;
    Ok((number(at)?, file.into()))
}

/// Returns the edits, in the order in which they were typed.
pub fn edits(matches: &ArgMatches, settings: &Settings) -> Result<Vec<Edit>> {
    let mut asked = Vec::new();
    for name in matches.ids().map(|id| id.as_str()) {
        if let (Ok(Some(values)), Some(places)) =
            (matches.try_get_many::<Asked>(name), matches.indices_of(name))
        {
            asked.extend(places.zip(values));
        }
    }
    asked.sort_by_key(|(place, _)| *place);
    let mut edits = Vec::new();
    for (_, asked) in asked {
        match asked {
            Asked::Edits(more) => edits.extend(more.iter().cloned()),
            Asked::Insert(at, file) => {
                edits.push(Edit::Insert { at: *at, puzzles: puzzles_in(file, settings)? })
            }
            Asked::Paste(number, file) => {
                edits.push(Edit::Paste { number: *number, puzzle: puzzles_in(file, settings)? })
            }
        }
    }
    Ok(edits)
}
