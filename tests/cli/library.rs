//! The library, as another program meets it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use sudokubook::*;

use crate::Desk;

/// Every public name of 1.0.0, with its type. This only has to compile, and is never edited.
#[allow(clippy::type_complexity)]
const _: () = {
    let _: fn(&Settings, Option<&Path>, &dyn Monitor) -> Result<Summary> = make;
    let _: fn(&Settings, &Path, &dyn Monitor) -> Result<Summary> = export;
    let _: fn(&Settings, &dyn Monitor, fn(Puzzle)) -> Result<()> = generate;
    let _: fn(&Input, &Settings) -> Result<Vec<Solved>> = solve;
    let _: fn(&Settings, &mut dyn Write, &dyn Monitor) -> Result<()> = write_puzzles;
    let _: [fn(&Input, &Settings, &mut dyn Write, &dyn Monitor) -> Result<usize>; 2] =
        [write_solutions, write_grades];
    let _: fn(&str) -> Result<&'static str> = template;
    let _: fn() -> Vec<(&'static str, &'static str)> = || templates().collect();
    let _: fn() -> Result<Settings> = || Settings::new().set("count", 1);
    let _: fn(&Settings, &dyn Monitor) -> Result<Book> = Book::new;
    let _: fn(&Book) -> (usize, usize, Result<Vec<u8>>) = |it| (it.puzzles().len(), it.pages(), it.pdf());
    let _: fn(&Book) -> Option<&Puzzle> = |it| it.puzzles().next();
    let _: fn(&Summary) -> (&[PathBuf], usize, Option<u64>) = |it| (it.files(), it.puzzles(), it.seed());
    let _: fn(&Puzzle) -> (String, String, usize, usize, &str, Grade) =
        |it| (it.givens(), it.solution(), it.clues(), it.size(), it.variant(), it.grade());
    let _: fn(&Grade) -> (Level, Option<f64>, Option<&'static str>, f64) =
        |it| (it.level(), it.rating(), it.technique(), it.effort());
    let _: fn() -> (Result<Input>, Input) = || (Input::file("name"), Input::text("text"));
    let _: fn(&Error) -> ErrorKind = Error::kind;
    let _ = [ErrorKind::Request, ErrorKind::Failure, ErrorKind::Stopped];
    let _ = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Diabolical, Level::Extreme];
    let _: fn(Puzzle) -> [Solved; 4] =
        |it| [Solved::One(it), Solved::NoSolution, Solved::MultipleSolutions, Solved::Undecided];

    const fn shared<T: Debug + Send + Sync + Unpin + 'static>() {}
    const fn plain<T: Debug + Clone + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    const fn compared<T: Eq>() {}
    const fn shown<T: Display>() {}
    const fn ordered<T: Copy + Ord + Hash>() {}
    const fn copied<T: Copy + PartialEq>() {}
    const fn failure<T: std::error::Error>() {}
    const fn defaulted<T: Default>() {}
    shared::<Book>();
    plain::<(Settings, Input, Puzzle, Grade, Level, Solved, Summary, Error, ErrorKind)>();
    compared::<(Puzzle, Solved, ErrorKind)>();
    shown::<Summary>();
    shown::<Level>();
    ordered::<Level>();
    copied::<(Grade, ErrorKind)>();
    failure::<Error>();
    defaulted::<Settings>();
};

/// A monitor as 1.0.0 knew it.
#[derive(Default)]
struct Diary(Mutex<Vec<String>>);

impl Diary {
    fn note(&self, line: String) {
        self.0.lock().unwrap().push(line);
    }
}

impl Monitor for Diary {
    fn progress(&self, done: usize, total: usize) {
        self.note(format!("{done} of {total}"));
    }

    fn seed(&self, seed: u64) {
        self.note(format!("seed {seed}"));
    }

    fn warning(&self, message: &str) {
        self.note(message.into());
    }

    fn writing(&self) {
        self.note("writing".into());
    }

    fn should_stop(&self) -> bool {
        false
    }
}

pub fn settings(flags: &str) -> Settings {
    with_flags(Settings::new(), flags)
}

pub fn with_flags(settings: Settings, flags: &str) -> Settings {
    let pairs = flags.split_whitespace().map(|flag| flag.split_once('=').unwrap_or((flag, "true")));
    pairs.fold(settings, |settings, (key, value)| settings.set(key, value).unwrap())
}

#[test]
fn a_monitor_hears_of_warnings_the_seed_the_puzzles_and_the_writing() {
    let (desk, diary) = (Desk::new(), Diary::default());
    make(&settings("seed=7 count=4 margin=3mm lessons"), Some(&desk.path("book.pdf")), &diary).unwrap();
    let mut lines = diary.0.into_inner().unwrap();
    lines.dedup();
    assert!(lines[0].contains("outer 6 mm") && lines[1] == "seed 7", "{lines:?}");
    assert_eq!(lines.last().unwrap(), "writing");
    let counts: Vec<&String> = lines.iter().filter(|line| line.starts_with(char::is_numeric)).collect();
    assert!(counts.is_sorted() && counts.iter().all(|line| line.ends_with(" of 4")), "{counts:?}");
    assert_eq!(counts[counts.len() - 1], "4 of 4");
}

#[test]
fn a_book_in_memory_reads_the_files_that_its_settings_name() {
    let desk = Desk::new();
    desk.write("mine.txt", "1.3.3..22..3.3.1");
    desk.write("mine.toml", "from = 'mine.txt'");
    let settings = Settings::new().set("template", desk.path("mine.toml").display()).unwrap();
    let book = Book::new(&settings, &()).unwrap();
    assert_eq!(Vec::from_iter(book.puzzles().map(Puzzle::solution)), ["1234341221434321"]);
}
