//! The `sudokubook` command: arguments, progress and exit codes. The work is all the library's.

mod arguments;
mod console;
mod edits;
mod progress;
mod run;
mod typed;

/// A book is made of many small allocations, which glibc's allocator takes longer over.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    run::main()
}
