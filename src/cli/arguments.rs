//! The commands as clap sees them, and its matches as the library's settings.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;
use sudokubook::{Result, Settings};

use super::flags::{self, Flag, Takes};

const MAKE: &str = "Examples:
  sudokubook make
  sudokubook make --count 100 --clues 44..26 --per-page 4 -o book.pdf
  sudokubook make --difficulty easy,hard --hints --lang es --paper a5 --fold
  sudokubook make --template paperback --title \"Winter Sudoku\" --cover cover.pdf
  sudokubook make --from mine.txt --template large-print

A switch is turned off with =false, as in --title-page=false.";

const GENERATE: &str = "Examples:
  sudokubook generate --clues 30 --solutions
  sudokubook generate --count 1000 --difficulty hard --format csv > hard.csv";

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
            .value_name(name)
            .value_parser(value_parser!(PathBuf))
            .help(help)
    };
    let input = Arg::new("input")
        .value_name("FILE|PUZZLE|-")
        .value_parser(value_parser!(PathBuf))
        .allow_hyphen_values(true);
    let input = input.help("A file of puzzles, or the cells of one [default: standard input]");
    let commands = [
        Command::new("make")
            .about("Make a PDF book")
            .after_help(MAKE)
            .arg(output("FILE", "The book [default: sudoku.pdf, or sudoku-2.pdf if that exists]")),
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
        Command::new("completions")
            .about("Print a shell's completions")
            .arg(Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell))),
    ];
    let with_flags = |command: Command| {
        let groups = flags::of(command.get_name()).iter();
        command.args_override_self(true).args(
            groups
                .flat_map(|(heading, flags)| flags.iter().map(|flag| argument(flag).help_heading(*heading))),
        )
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
                .help("Say nothing but errors"),
        )
        .subcommands(commands.map(with_flags))
}

fn argument(flag: &Flag) -> Arg {
    let argument = Arg::new(flag.name).long(flag.name).help(flag.help);
    let argument = if flag.name == "cover-color" { argument.alias("cover-colour") } else { argument };
    match flag.takes {
        Takes::Switch => {
            argument.value_name("false").num_args(0..=1).require_equals(true).default_missing_value("true")
        }
        Takes::Value(name) => argument.value_name(name).allow_negative_numbers(true),
        Takes::Text => argument.value_name("TEXT"),
        Takes::File => argument.value_name("FILE").value_hint(ValueHint::FilePath),
        Takes::Files => argument.value_name("FILE").value_hint(ValueHint::FilePath).action(ArgAction::Append),
        Takes::OneOf(name, choices) => argument.value_name(name).value_parser(Suggesting(choices)),
    }
}

/// Offers choices to help and completion, and lets any value through.
#[derive(Clone)]
struct Suggesting(&'static [&'static str]);

impl TypedValueParser for Suggesting {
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
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

pub fn settings(command: &str, matches: &ArgMatches) -> Result<Settings> {
    let flags = flags::of(command).iter().flat_map(|(_, flags)| *flags);
    let mut values = flags.flat_map(|flag| {
        matches.get_many::<String>(flag.name).into_iter().flatten().map(|value| (flag.name, value))
    });
    values.try_fold(Settings::new(), |settings, (key, value)| settings.set(key, value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flag_is_a_setting_that_takes_the_choices_offered() {
        command().debug_assert();
        for command in command().get_subcommands() {
            for flag in flags::of(command.get_name()).iter().flat_map(|(_, flags)| *flags) {
                let refusal = Settings::new().set(flag.name, "1").err().map(|error| error.to_string());
                assert!(!refusal.is_some_and(|message| message.contains("unknown key")), "{}", flag.name);
                if let Takes::OneOf(_, choices) = flag.takes {
                    assert!(
                        choices.iter().all(|choice| Settings::new().set(flag.name, choice).is_ok()),
                        "{}",
                        flag.name
                    );
                }
            }
        }
    }
}
