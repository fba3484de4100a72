//! One file of each kind that users bring. `expected.tsv` has a line for each: the file, a verdict, and its value.

use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use serde_json::Value;
use sudokubook::{Book, ErrorKind, Input, Settings, write_solutions};

use crate::Desk;
use crate::damage::damaged;
use crate::pdf::Pdf;

const EXPECTED: &str = include_str!("../fixtures/cases/expected.tsv");

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/cases")
}

fn cases() -> impl Iterator<Item = [&'static str; 3]> {
    EXPECTED.lines().map(|line| Vec::from_iter(line.split('\t')).try_into().unwrap())
}

#[test]
fn every_file_gives_its_puzzles_or_names_its_fault() {
    assert_eq!(cases().count() + 2, folder().read_dir().unwrap().count(), "each file needs its line");
    let desk = Desk::new();
    for [name, verdict, value] in cases() {
        // Under another name, which a message cannot borrow its words from.
        desk.write("mine", std::fs::read(folder().join(name)).unwrap());
        let run = desk.run_on("rate mine --format json", "");
        let puzzle = |line| serde_json::from_str::<Value>(line).unwrap()["puzzle"].as_str().map(String::from);
        let puzzles = Vec::from_iter(run.out.lines().filter_map(puzzle));
        let is_read = run.code == Some(0) && puzzles.join(" ") == value;
        let is_right = match verdict {
            "read" => is_read,
            "read-or-refuse" => is_read || run.code == Some(2),
            "name" => run.code == Some(2) && run.err.contains(value),
            _ => panic!("{name} has the unknown verdict {verdict}"),
        };
        assert!(is_right, "{name} gave {puzzles:?} and {}", run.err);
    }
}

/// These files are checked by their solutions, since their rules matter as much as their givens.
#[test]
fn every_file_with_rules_gives_its_solution_or_names_its_fault() {
    let folder = folder().join("solved");
    let expected = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expected.lines().count() + 1, folder.read_dir().unwrap().count(), "each file needs its line");
    let desk = Desk::new();
    for line in expected.lines() {
        let [name, verdict, value] = Vec::from_iter(line.split('\t')).try_into().unwrap();
        desk.write("mine", std::fs::read(folder.join(name)).unwrap());
        match verdict {
            "solve" => {
                assert_eq!(desk.ok("solve mine").out.trim(), value, "{name}");
                // What `rate` writes, and a book's record, give the same puzzle again.
                desk.ok("make --from mine --hints --record book.json");
                desk.write("rated", desk.ok("rate mine --format json").out);
                desk.write("link", desk.ok("rate mine --format fpuzzles").out);
                for copy in ["book.json", "rated", "link"] {
                    assert_eq!(desk.ok(&format!("solve {copy}")).out.trim(), value, "{name} as {copy}");
                }
            }
            "solve-or-name" => {
                desk.refuses("solve mine", &["--skip-invalid"]);
                assert_eq!(desk.ok("solve mine --skip-invalid").out.trim(), value, "{name}");
            }
            "name" => desk.refuses("solve mine", &[value]),
            _ => panic!("{name} has the unknown verdict {verdict}"),
        }
    }
}

#[test]
fn titles_and_authors_survive_csv_and_json() {
    let desk = Desk::new();
    let credits = |file: &str| {
        let credit = |line| {
            let fields: Value = serde_json::from_str(line).unwrap();
            format!("{} by {}", fields["title"], fields["author"])
        };
        Vec::from_iter(desk.ok(&format!("rate {file} --format json")).out.lines().map(credit))
    };
    let rows = "Title;Setter;Puzzle\n\"No, \"\"Two\"\"\";=Ada;$\n;;$\nNone;;https://sudokupad.app/scf$\n";
    desk.write(
        "mine",
        rows.replace(
            '$',
            "001000650090051803300060020600020507070000080503070006060030004907640030035000900",
        ),
    );
    let expected = [r#""No, \"Two\"" by "=Ada""#, "null by null", r#""None" by null"#];
    assert_eq!(credits("mine"), expected);
    let written = desk.ok("rate mine --format csv").out;
    assert!(written.contains(",effort,title,author\n") && written.contains(",\"'=Ada\"\n"), "{written}");
    desk.write("again", written);
    assert_eq!(credits("again"), expected);
    desk.write(
        "list",
        r#"{"title": "May", "author": "Ada", "all": ["1.3.3..22..3.3.1", "1.3.3..22..3.3.1"]}"#,
    );
    assert_eq!(credits("list"), [r#"null by "Ada""#; 2]);
}

/// A file or two of those, with some stretches cut out, doubled or overwritten.
fn mangled() -> impl Strategy<Value = String> {
    let texts =
        Vec::from_iter(cases().map(|[name, ..]| std::fs::read_to_string(folder().join(name)).unwrap()));
    let new = prop::option::of("[0-9.,;:#&\t\n\"|<>{}\\[\\]\\\\xAGP +E-]{0,2}|\\PC");
    let edit = (any::<Index>(), prop_oneof![0..3usize, 0..100usize], new);
    (prop::collection::vec(select(texts), 1..3), prop::collection::vec(edit, 1..4))
        .prop_map(|(texts, edits)| damaged(&texts.join("\n"), edits))
}

/// Says whether the file made a book.
fn solve_and_print(path: &Path) -> bool {
    let solved =
        Input::file(path).and_then(|it| write_solutions(&it, &Settings::new(), &mut Vec::new(), &()));
    let settings = Settings::new().set("from", path.display()).and_then(|it| it.set("skip-invalid", true));
    let book = Book::new(&settings.unwrap(), &());
    for error in [solved.as_ref().err(), book.as_ref().err()].into_iter().flatten() {
        assert!(error.kind() == ErrorKind::Request && error.to_string().contains("hint: "), "{error}");
    }
    let Ok(book) = book else { return false };
    for puzzle in book.puzzles() {
        let (givens, solution) = (puzzle.givens(), puzzle.solution());
        assert!(givens.chars().zip(solution.chars()).all(|(given, digit)| given == '.' || given == digit));
    }
    let printed = Pdf::read(book.pdf().unwrap()).puzzles();
    assert_eq!(printed, Vec::from_iter(book.puzzles().map(|puzzle| puzzle.givens())));
    true
}

#[test]
fn fuzz_damaged_files_through_solving_and_layout() {
    let mut runner = TestRunner::new(crate::seeded(150));
    let desk = Desk::new();
    let books = std::cell::Cell::new(0);
    let outcome = runner.run(&mangled(), |text| {
        desk.write("mine", text);
        books.set(books.get() + u32::from(solve_and_print(&desk.path("mine"))));
        Ok(())
    });
    outcome.unwrap();
    println!("{} files made a book", books.get());
    assert!(books.get() * 5 > runner.config().cases, "too few files got as far as the layout");
}
