//! The `sudokubook` command: arguments, progress and exit codes. The work is all the library's.

mod arguments;
mod console;
mod edits;
mod progress;
mod run;
mod typed;

fn main() -> std::process::ExitCode {
    run::main()
}
