//! Runs each command by calling the library, and turns the outcome into an exit code.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;
use clap_complete::Shell;
use sudokubook::{ErrorKind, Input, Result, Settings};

use super::console::{Console, printable};
use super::typed::puzzles_in;
use super::{arguments, edits};

const FAILED: u8 = 1;
const REFUSED: u8 = 2;

pub fn main() -> ExitCode {
    let matches = match arguments::command().try_get_matches() {
        Ok(matches) => matches,
        // clap would quote the argument as it is, escape codes and all.
        Err(error) if error.use_stderr() && has_control_characters() => {
            eprint!("{}", printable(error.render()));
            return ExitCode::from(REFUSED);
        }
        Err(error) => error.exit(),
    };
    let Some((command, matches)) = matches.subcommand() else { return ExitCode::from(REFUSED) };
    let console = Console::new(matches.get_flag("quiet"), command == "generate");
    let outcome = run(command, matches, &console);
    console.finish();
    match outcome {
        Ok(code) => code,
        // The reader of a pipe has all it wanted, unless a signal was the cause.
        Err(error) if error.kind() == ErrorKind::Stopped => console.signal_exit_code().unwrap_or(0).into(),
        Err(error) => {
            console.error(&error);
            ExitCode::from(if error.kind() == ErrorKind::Request { REFUSED } else { FAILED })
        }
    }
}

fn has_control_characters() -> bool {
    std::env::args_os().any(|argument| argument.to_string_lossy().contains(char::is_control))
}

fn run(command: &str, matches: &ArgMatches, console: &Console) -> Result<ExitCode> {
    let mut settings = arguments::settings(command, matches, console)?;
    let names =
        Vec::from_iter(matches.try_get_many::<PathBuf>("output").ok().flatten().into_iter().flatten());
    if names.iter().any(|name| *name != names[0]) {
        console.error(&"--output is given twice, with different names\n  hint: keep one of the two");
        return Ok(ExitCode::from(REFUSED));
    }
    let output = || names.first().map(|name| name.as_path());
    match command {
        "make" => console.summary(&sudokubook::make(&settings, output(), console)?),
        "edit" | "next" => {
            let revise = if command == "edit" { sudokubook::edit } else { sudokubook::next };
            let record = matches.get_one::<PathBuf>("record").map_or(Path::new(""), PathBuf::as_path);
            console.summary(&revise(record, &edits::edits(matches, &settings)?, output(), console)?)
        }
        "export" => {
            console.summary(&sudokubook::export(&settings, output().unwrap_or(Path::new(".")), console)?)
        }
        "generate" => {
            if !matches.contains_id("format") && io::stdout().is_terminal() {
                settings = settings.set("format", "grid")?;
            }
            sudokubook::write_puzzles(&settings, &mut console.output(), console)?;
        }
        "solve" | "rate" => return solve_or_rate(command, matches, &settings, console),
        "templates" => return Ok(print(templates(matches.get_one("name"))?.as_bytes(), console)),
        "themes" => return Ok(print(themes(matches.get_one("name"))?.as_bytes(), console)),
        "languages" => return Ok(print(languages(matches.get_one("name"))?.as_bytes(), console)),
        _ => return Ok(print(&completions(matches), console)),
    }
    Ok(ExitCode::SUCCESS)
}

fn solve_or_rate(
    command: &str,
    matches: &ArgMatches,
    settings: &Settings,
    console: &Console,
) -> Result<ExitCode> {
    let Some(input) = input(matches.get_one("input"), settings)? else {
        console.error(&format!(
            "no puzzle to {command}\n  hint: name a file, give the cells as one word, or pipe them in"
        ));
        return Ok(ExitCode::from(REFUSED));
    };
    let write = if command == "solve" { sudokubook::write_solutions } else { sudokubook::write_grades };
    let without_one_solution = write(&input, settings, &mut console.output(), console)?;
    Ok(if without_one_solution == 0 { ExitCode::SUCCESS } else { ExitCode::from(FAILED) })
}

/// Returns the template of that name, or else a list of them all.
fn templates(name: Option<&String>) -> Result<String> {
    match name {
        Some(name) => Ok(sudokubook::template(name)?.into()),
        None => Ok(listed(sudokubook::templates())),
    }
}

fn themes(name: Option<&String>) -> Result<String> {
    match name {
        Some(name) => Ok(sudokubook::theme(name)?.into()),
        None => Ok(listed(sudokubook::themes())),
    }
}

fn listed(built_in: impl Iterator<Item = (&'static str, &'static str)>) -> String {
    built_in.map(|(name, purpose)| format!("{name:<12} {purpose}\n")).collect()
}

fn languages(name: Option<&String>) -> Result<String> {
    match name {
        Some(name) => Ok(sudokubook::language(name)?.into()),
        None => Ok(listed(sudokubook::languages())),
    }
}

fn completions(matches: &ArgMatches) -> Vec<u8> {
    let mut script = Vec::new();
    let shell = matches.get_one::<Shell>("shell").copied().unwrap_or(Shell::Bash);
    clap_complete::generate(shell, &mut arguments::command(), "sudokubook", &mut script);
    script
}

fn print(bytes: &[u8], console: &Console) -> ExitCode {
    match console.output().write_all(bytes) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            console.error(&format!("cannot write the output: {cause}"));
            ExitCode::from(FAILED)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Reads a file, a puzzle typed in place of one, or standard input. Returns `None` if there is no argument and
/// standard input is a terminal.
fn input(argument: Option<&PathBuf>, settings: &Settings) -> Result<Option<Input>> {
    match argument {
        Some(path) => puzzles_in(path, settings).map(Some),
        None if io::stdin().is_terminal() => Ok(None),
        None => settings.input("-").map(Some),
    }
}
