//! The command line, as a user or a script meets it. One binary, so that the suite links once.

mod answer_pages;
mod answers;
mod architecture;
mod beside_the_grid;
mod book;
mod captions;
mod cases;
mod class_sets;
mod climb;
mod clue_plans;
mod cover_designs;
mod covers;
#[path = "../common/damage.rs"]
mod damage;
mod defaults;
mod docs;
mod edits;
mod files;
mod flow;
mod folding;
mod hint_replay;
mod hints;
mod idle_keys;
mod keeping;
mod languages;
mod library;
mod links;
#[path = "../common/naive.rs"]
mod naive;
mod overlapping;
mod own_pages;
mod own_puzzles;
mod patterns;
mod pdf;
mod pencil;
mod pictures;
mod pins;
mod printing;
mod ratings;
mod records;
mod releases;
mod repeats;
mod scripts;
mod series;
mod shops;
mod small_grids;
mod stages;
mod tags;
mod text;
mod themes;
mod trimming;
mod turned_boxes;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed, contextualize_config};

/// Each variant of 1.0.0 with its sizes.
const KINDS: [(&str, &[usize]); 5] = [
    ("classic", &[4, 6, 8, 9, 12, 16]),
    ("diagonal", &[4, 6, 8, 9, 12, 16]),
    ("windoku", &[9]),
    ("jigsaw", &[6, 7, 8, 9]),
    ("killer", &[4, 6, 8, 9]),
];

/// For a property test, unless PROPTEST_CASES or PROPTEST_RNG_SEED say otherwise.
fn seeded(cases: u32) -> Config {
    contextualize_config(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })
}

/// An empty folder to run in.
struct Desk(tempfile::TempDir);

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

/// Splits at spaces, but not within quotes.
fn words(line: &str) -> Vec<&str> {
    line.split(['"', '\''])
        .enumerate()
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudokubook"));
        command
            .args(words(line))
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn run_on(&self, line: &str, input: &str) -> Run {
        let mut child = self.command(line).spawn().unwrap();
        // A command that reads nothing may be gone already.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code(), out, err }
    }

    fn ok(&self, line: &str) -> Run {
        let run = self.run_on(line, "");
        assert_eq!(run.code, Some(0), "{line}: {}", run.err);
        run
    }

    /// Asserts a refusal that says all this, gives a way out, and leaves the folder as it was.
    fn refuses(&self, line: &str, saying: &[&str]) {
        let contents = || {
            self.files()
                .iter()
                .map(|name| (name.clone(), std::fs::read(self.path(name)).ok()))
                .collect::<Vec<_>>()
        };
        let (before, run) = (contents(), self.run_on(line, ""));
        assert_eq!(run.code, Some(2), "{line}: {}", run.err);
        assert!(
            saying.iter().chain(&["error: ", "hint: "]).all(|words| run.err.contains(words)),
            "{line}: {}",
            run.err
        );
        assert!(contents() == before, "{line} changed the folder");
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn files(&self) -> Vec<String> {
        let mut names: Vec<String> = self
            .0
            .path()
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn pdf(&self, name: &str) -> pdf::Pdf {
        pdf::Pdf::read(self.read(name))
    }
}
