//! A book in memory: its stages, its files, and stopping it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use sudokubook::{Book, ErrorKind, Monitor, Plan, Puzzles, Settings, Task};

use crate::Desk;
use crate::library::settings;
use crate::pdf::Pdf;

const LATO: &[u8] = include_bytes!("../../fonts/Lato-Regular.ttf");

#[test]
fn every_file_that_make_writes_can_be_had_in_memory() {
    for (flags, files) in [
        ("template=worksheet record=book.json preview=book.png", 4),
        ("template=paperback count=40 cover=cover.pdf preview=book.png", 3),
        ("count=6 fold manual-duplex answers=separate", 4),
    ] {
        let desk = Desk::new();
        desk.ok(&format!("make --seed 1 -o book.pdf --{}", flags.replace(' ', " --")));
        let book = Book::new(&settings(&format!("seed=1 {flags}")), &()).unwrap();
        let in_memory = book.files("book.pdf", &()).unwrap();
        assert_eq!((in_memory.len(), desk.files().len()), (files, files));
        for file in in_memory {
            assert!(desk.read(file.name().to_str().unwrap()) == file.bytes(), "{:?}", file.name());
        }
        assert_eq!(Pdf::read(book.pdf().unwrap()).puzzles().len(), book.puzzles().len());
    }
}

#[test]
fn files_handed_over_give_the_book_that_they_give_from_disk() {
    let desk = Desk::new();
    let puzzles = desk.ok("generate --seed 1 --count 3").out;
    let files: [(&str, &[u8]); 4] = [
        ("mine.toml", b"from = 'mine.txt'\nfont = './mine.ttf'\nexclude = ['old.txt']\nskip-invalid = true"),
        ("mine.txt", puzzles.as_bytes()),
        ("old.txt", &puzzles.as_bytes()[..81]),
        ("mine.ttf", LATO),
    ];
    let mut handed_over = settings("template=mine.toml");
    for (name, bytes) in files {
        desk.write(name, bytes);
        handed_over = handed_over.with_file(name, bytes);
    }
    assert!(desk.ok("make --template mine.toml --record book.json").err.contains(": 2 puzzles"));
    assert!(Book::new(&handed_over, &()).unwrap().pdf().unwrap() == desk.read("sudoku.pdf"));

    // The record names the font in a folder that is gone.
    let reprint = settings("from=book.json").with_file("book.json", desk.read("book.json"));
    let first_print = desk.read("sudoku.pdf");
    drop(desk);
    assert_eq!(Book::new(&reprint, &()).unwrap_err().key(), Some("font"));
    assert!(Book::new(&reprint.with_file("mine.ttf", LATO), &()).unwrap().pdf().unwrap() == first_print);
}

#[test]
fn reused_puzzles_give_the_book_that_a_fresh_run_gives() {
    let new_look = "paper=letter lang=es hints lessons";
    for (order, change, kept) in [
        ("as-found", new_look, Some(12)),
        ("as-found", "per-page=6", Some(8)),
        ("as-found", "clues=40,37,30", Some(8)),
        ("climb", new_look, Some(12)),
        ("climb", "per-page=6", None),
        ("climb", "clues=40,37,30", None),
    ] {
        let plan = |flags: &str| {
            Plan::new(&settings(&format!("count=12 clues=40..34 per-page=4 order={order} {flags}")), &())
                .unwrap()
        };
        let first = Puzzles::new(&plan("lessons"), &()).unwrap();
        let reused = Puzzles::reusing(&first, &plan(change), &()).unwrap();
        if let Some(kept) = kept {
            assert_eq!(
                reused.iter().filter(|new| first.iter().any(|old| old == *new)).count(),
                kept,
                "{change}"
            );
        }
        let fresh = Puzzles::new(&plan(&format!("{change} seed={}", first.seed().unwrap())), &()).unwrap();
        let [reused, fresh] = [reused, fresh].map(|it| Book::typeset(&it, &()).unwrap().pdf().unwrap());
        assert!(reused == fresh, "{change}");
    }
}

#[test]
fn one_page_is_an_svg_of_the_papers_size() {
    let book = Book::new(&settings("count=4 paper=a5 title-page title=<b>&"), &()).unwrap();
    let drawings = book.drawings(sudokubook::Part::Pages, &()).unwrap();
    let pages: Vec<String> = (0..book.pages()).map(|page| drawings.svg(page).unwrap()).collect();
    let svg = roxmltree::Document::parse(&pages[2]).unwrap();
    assert_eq!(svg.root_element().attribute("width"), Some("148mm"));
    assert_eq!(svg.descendants().find(|node| node.has_tag_name("title")).unwrap().text(), Some("<b>&"));
    assert!(pages[2] != pages[3] && drawings.svg(book.pages()).is_none());
}

/// Asks for a stop as soon as it hears of its task, and notes what it hears.
struct Impatient {
    stops_at: Option<Task>,
    has_heard: AtomicBool,
    tasks: Mutex<Vec<Task>>,
}

impl Monitor for Impatient {
    fn working(&self, task: Task, done: usize, total: usize) {
        assert!(done <= total);
        self.has_heard.fetch_or(Some(task) == self.stops_at, Ordering::Relaxed);
        self.tasks.lock().unwrap().push(task);
    }

    fn should_stop(&self) -> bool {
        self.has_heard.load(Ordering::Relaxed)
    }
}

#[test]
fn every_task_reports_and_can_be_stopped() {
    let request: Settings = settings("seed=1 count=8 lessons exclude=old.txt")
        .with_file("old.txt", "1.3.3..22..3.3.1".as_bytes());
    let run = |stops_at| {
        let desk = Desk::new();
        let monitor = Impatient { stops_at, has_heard: AtomicBool::new(false), tasks: Mutex::default() };
        let outcome = sudokubook::make(&request, Some(&desk.path("book.pdf")), &monitor);
        let mut tasks = monitor.tasks.into_inner().unwrap();
        tasks.dedup();
        (outcome.err().map(|error| error.kind()), tasks, desk.files().len())
    };
    let tasks = [Task::Checking, Task::Puzzles, Task::Lessons, Task::Pages, Task::Encoding];
    assert_eq!(run(None), (None, tasks.to_vec(), 1));
    for (index, task) in tasks.into_iter().enumerate() {
        assert_eq!(run(Some(task)), (Some(ErrorKind::Stopped), tasks[..=index].to_vec(), 0));
    }
}

#[test]
fn a_plans_template_gives_the_same_book_with_no_flag() {
    let toml = |pairs: &[(&str, &str)]| -> String {
        pairs.iter().map(|(key, value)| format!("{key} = {value:?}\n")).collect()
    };
    for flags in [
        "count=10",
        "count=9 clues=44..30 per-page=2",
        "count=9 clues=44..30 per-page=2 order=as-found",
        "count=12 clues=44..32 per-page=1 symmetry=quarter",
        "difficulty=easy,medium per-page=2 clues=40x2,33x4",
        "template=worksheet size=6 count=7",
        "template=kids count=12 clues=minimal size=4 per-page=1 title=Mine",
        "template=booklet count=8 fold=false technique=naked-pair hints",
        "template=sections.toml",
        "template=sections.toml pages=5 symmetry=mirror",
        "template=one.toml",
        "from=record.json",
    ] {
        let record =
            Book::new(&settings("seed=2 count=5 per-page=2 paper=a5 lang=es"), &()).unwrap().record();
        let request = settings(&format!("seed=1 {flags}"))
            .with_file(
                "sections.toml",
                &b"count = 6\nclues = '45..33'\n[[section]]\ntitle = 'A'\n[[section]]"[..],
            )
            .with_file("one.toml", &b"[[section]]\ncount = 3"[..])
            .with_file("record.json", record.as_deref().unwrap());
        let template = Plan::new(&request, &()).unwrap().template().unwrap();
        let mut text = toml(&template.top());
        for section in template.sections() {
            text += &format!("[[section]]\n{}", toml(&section));
        }
        let again = settings("template=again.toml")
            .with_file("again.toml", text.as_bytes())
            .with_file("record.json", record.unwrap());
        let [first, second] = [request, again].map(|it| Book::new(&it, &()).unwrap().pdf().unwrap());
        assert!(first == second, "{flags}\n{text}");
    }
}
