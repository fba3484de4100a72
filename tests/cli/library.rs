//! The library, as another program meets it.

use std::sync::Mutex;

use sudokubook::*;

use crate::Desk;

#[derive(Default)]
struct Diary(Mutex<Vec<String>>);

impl Diary {
    fn note(&self, line: String) {
        self.0.lock().unwrap().push(line);
    }
}

impl Monitor for Diary {
    fn working(&self, task: Task, done: usize, total: usize) {
        if task == Task::Puzzles {
            self.note(format!("{done} of {total}"));
        }
    }

    fn seed(&self, seed: u64) {
        self.note(format!("seed {seed}"));
    }

    fn warning(&self, warning: &Diagnostic) {
        self.note(warning.to_string());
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
