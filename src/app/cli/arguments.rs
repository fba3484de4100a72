//! Builds clap's commands from the library's keys, and turns clap's matches into settings.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;
use sudokubook::{Key, Monitor, Result, Settings, ValueKind};

use super::edits;

/// The help lists at most this many choices for a flag. An error still lists them all.
const MAX_CHOICES_SHOWN: usize = 12;

const MAKE: &str = "Examples:
  sudokubook make
  sudokubook make --count 100 --clues 44..26 --per-page 4 -o book.pdf
  sudokubook make --difficulty \"easy,hard\" --hints --lang es --paper a5 --fold
  sudokubook make --template paperback --title \"Winter Sudoku\" --cover cover.pdf
  sudokubook make --from mine.txt --template large-print

A switch is turned off with =false, as in --title-page=false.";

const EDIT: &str = "Examples:
  sudokubook edit winter.json --replace \"57,60-62\" --swap \"3,9\"
  sudokubook edit winter.json --insert \"5:mine.txt\" --set \"front=dedication.md\"
  sudokubook edit winter.json --set \"title=Winter Sudoku II\" --unset isbn -o second.json

Puzzles go by the numbers that they have before the edits. Print the result with make --from.";

const NEXT: &str = "Example:
  sudokubook next winter.json --set \"title=Spring Sudoku\" -o spring.json

The new book has the same look, no ISBN, and no puzzle or solution of any earlier one.";

const GENERATE: &str = "Examples:
  sudokubook generate --clues 30 --solutions
  sudokubook generate --count 1000 --difficulty hard --format csv > hard.csv

On a terminal, the format is grid unless you name another.";

const SOLVE: &str = "Examples:
  sudokubook solve puzzles.txt
  sudokubook generate --difficulty hard | sudokubook solve --explain --lang es";

const RATE: &str = "Example:
  sudokubook rate puzzles.txt --format csv";

const EXPORT: &str = "Example:
  sudokubook export --count 12 --difficulty medium --format png --width 80mm -o newsletter";

pub fn command() -> Command {
    let output = |name, help| {
        Arg::new("output")
            .short('o')
            .long("output")
            .action(ArgAction::Append)
            .value_name(name)
            .value_parser(value_parser!(PathBuf))
            .help(help)
    };
    let input = Arg::new("input")
        .value_name("FILE|PUZZLE|-")
        .value_parser(value_parser!(PathBuf))
        .allow_hyphen_values(true);
    let input = input.help("A file of puzzles, or the cells or link of one [default: standard input]");
    let commands = [
        Command::new("make")
            .about("Make a PDF book")
            .after_help(MAKE)
            .arg(output("FILE", "The book [default: sudoku.pdf, or sudoku-2.pdf if that exists]")),
        Command::new("edit")
            .about("Correct a book's record: replace or move puzzles, or change its settings")
            .after_help(EDIT)
            .arg(edits::record_argument())
            .args(edits::puzzle_flags())
            .args(edits::key_flags())
            .arg(output("FILE", "The new record, as JSON or a .zip [default: replace RECORD]")),
        Command::new("next")
            .about("Write the record of the following volume, week or year")
            .after_help(NEXT)
            .arg(edits::record_argument())
            .args(edits::key_flags())
            .arg(output(
                "FILE",
                "The new record, as JSON or a .zip [default: NAME-2.json, or the next free number]",
            )),
        Command::new("generate").about("Print puzzles as text").after_help(GENERATE),
        Command::new("solve").about("Solve puzzles, and explain how").after_help(SOLVE).arg(input.clone()),
        Command::new("rate").about("Grade puzzles as a person would solve them").after_help(RATE).arg(input),
        Command::new("export")
            .about("Write a picture of each puzzle and each answer")
            .after_help(EXPORT)
            .arg(output("DIR", "The folder, which is made if need be").required(true)),
        Command::new("templates")
            .about("List the built-in templates, or print one to start from")
            .arg(Arg::new("name").value_name("NAME")),
        Command::new("themes")
            .about("List the built-in themes, or print one to start from")
            .arg(Arg::new("name").value_name("NAME")),
        Command::new("languages")
            .about("List the built-in languages, or print one to translate")
            .arg(Arg::new("name").value_name("NAME")),
        Command::new("completions")
            .about("Print a shell's completions")
            .arg(Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell))),
    ];
    let with_flags = |command: Command| {
        let flags = keys_of(command.get_name());
        command.args(flags.iter().map(flag))
    };
    Command::new("sudokubook")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(MAKE)
        .max_term_width(110)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(
            Arg::new("quiet")
                .short('q')
                .long("quiet")
                .global(true)
                .action(ArgAction::SetTrue)
                .overrides_with("quiet")
                .help("Say nothing but errors"),
        )
        .subcommands(commands.map(with_flags))
}

fn keys_of(command: &str) -> Vec<Key> {
    use sudokubook::Command::*;
    sudokubook::keys(match command {
        "make" => Make,
        "generate" => Generate,
        "export" => Export,
        "solve" => Solve,
        "rate" => Rate,
        _ => return Vec::new(),
    })
}

fn flag(key: &Key) -> Arg {
    let help = match key.default() {
        Some(default) => format!("{} [default: {default}]", key.help()),
        None => key.help().into(),
    };
    let mut flag = Arg::new(key.name())
        .long(key.name())
        .action(ArgAction::Append)
        .help(help)
        .help_heading(key.group().to_string())
        .value_name(key.placeholder().to_string());
    if key.name().contains("color") {
        flag = flag.alias(key.name().replace("color", "colour"));
    }
    if !key.choices().is_empty() {
        flag = flag
            .value_parser(SuggestingParser(key.choices().to_vec()))
            .hide_possible_values(key.choices().len() > MAX_CHOICES_SHOWN);
    }
    match key.kind() {
        ValueKind::Switch => flag.num_args(0..=1).require_equals(true).default_missing_value("true"),
        ValueKind::InputFile | ValueKind::NameOrFile | ValueKind::OutputFile => {
            flag.value_hint(ValueHint::FilePath)
        }
        ValueKind::NameOrFolder => flag.value_hint(ValueHint::DirPath),
        // The library's refusal says more than clap's would.
        _ => flag.allow_negative_numbers(true),
    }
}

/// Offers choices to help and completion, and lets any value through.
#[derive(Clone)]
struct SuggestingParser(Vec<String>);

impl TypedValueParser for SuggestingParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().cloned().map(PossibleValue::new)))
    }
}

pub fn settings(command: &str, matches: &ArgMatches, monitor: &dyn Monitor) -> Result<Settings> {
    let mut settings = Settings::new();
    for key in keys_of(command) {
        let values: Vec<&str> =
            matches.get_many::<String>(key.name()).into_iter().flatten().map(String::as_str).collect();
        values.iter().try_for_each(|value| key.check(value))?;
        settings = settings.set_from_flags(key.name(), &values, monitor)?;
    }
    Ok(settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flag_takes_the_choices_that_it_offers() {
        command().debug_assert();
        let mut offered = 0;
        for key in command().get_subcommands().flat_map(|command| keys_of(command.get_name())) {
            for choice in key.choices() {
                assert!(key.check(choice).is_ok() && Settings::new().set(key.name(), choice).is_ok());
                offered += 1;
            }
        }
        assert!(offered > 200, "{offered}");
    }
}
