//! A template's record is its lock file: puzzles stay unless the user changes them.

use serde_json::Value;
use sudokubook::{Book, Plan, Settings};

use crate::Desk;

pub const MINE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

impl Desk {
    pub fn record(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// Each section's puzzles.
    pub fn sections(&self, record: &str) -> Vec<Vec<String>> {
        let puzzles = |section: &Value| {
            let rows = section["puzzles"].as_array().unwrap().iter();
            rows.map(|row| format!("{} {}", row["puzzle"].as_str().unwrap(), row["solution"])).collect()
        };
        self.record(record)["sections"].as_array().unwrap().iter().map(puzzles).collect()
    }

    pub fn puzzles(&self, record: &str) -> Vec<String> {
        self.sections(record).concat()
    }
}

const EASY: &str = "[[section]]\ntitle = 'One'\ndifficulty = 'easy'\ncount = 4\n";
const ALSO_EASY: &str = "[[section]]\ntitle = 'Two'\ndifficulty = 'easy'\ncount = 4\n";
const RAMP: &str = "[[section]]\ntitle = 'Three'\nclues = '36..30'\ncount = 8\nper-page = 2\n";
const SMALL: &str = "[[section]]\nsize = 6\ndifficulty = 'easy'\ncount = 3\n";

fn run(desk: &Desk, parts: &[&str]) -> String {
    desk.write("book.toml", format!("record = 'book.json'\n{}", parts.concat()));
    desk.ok("make --template book.toml").err
}

#[test]
fn a_second_run_keeps_the_puzzles_and_rewrites_the_set() {
    let desk = Desk::new();
    run(&desk, &["author = 'Anna'\ncover = 'cover.pdf'\n", EASY, RAMP]);
    let (puzzles, files, cover) = (desk.puzzles("book.json"), desk.files(), desk.read("cover.pdf"));
    let summary = run(&desk, &["author = 'Hanna'\ncover = 'cover.pdf'\ntheme = 'modern'\n", EASY, RAMP]);
    assert!(summary.contains("Kept 12 puzzles") && !summary.contains("warning"), "{summary}");
    assert_eq!((desk.puzzles("book.json"), desk.files()), (puzzles, files));
    assert_ne!(desk.read("cover.pdf"), cover);
}

#[test]
fn a_file_that_the_book_did_not_write_is_never_replaced() {
    let desk = Desk::new();
    desk.write("book.json", "{\"shopping\": []}");
    run(&desk, &["cover = 'cover.pdf'\n", EASY]);
    let puzzles = desk.puzzles("book-2.json");
    desk.write("cover.pdf", "drawn by hand");
    for _ in 0..2 {
        run(&desk, &["cover = 'cover.pdf'\n", EASY]);
        let files = [
            "book-2.json",
            "book.json",
            "book.toml",
            "cover-2.pdf",
            "cover.pdf",
            "sudoku-2.pdf",
            "sudoku.pdf",
        ];
        assert_eq!(desk.files(), files);
    }
    assert_eq!(
        (desk.read("cover.pdf"), desk.read("book.json")),
        (b"drawn by hand".into(), b"{\"shopping\": []}".into())
    );
    assert_eq!(desk.puzzles("book-2.json"), puzzles);
}

#[test]
fn a_copied_template_leaves_the_first_books_files_alone() {
    let desk = Desk::new();
    run(&desk, &[EASY]);
    let first = [desk.read("book.json"), desk.read("sudoku.pdf")];
    desk.write("copy.toml", desk.read("book.toml"));
    desk.ok("make --template copy.toml");
    assert!(desk.ok("make --template copy.toml").err.contains("Kept 4 puzzles (from book-2.json)"));
    assert!(first == [desk.read("book.json"), desk.read("sudoku.pdf")]);
}

#[test]
fn adding_moving_and_removing_sections_keeps_the_others() {
    let desk = Desk::new();
    run(&desk, &[EASY, ALSO_EASY, RAMP]);
    let old = desk.sections("book.json");
    let summary = run(&desk, &[SMALL, RAMP, ALSO_EASY]);
    assert_eq!(desk.sections("book.json")[1..], [old[2].clone(), old[1].clone()]);
    assert!(summary.contains("Kept 12 puzzles, replaced 3, removed 1"), "{summary}");
    let summary = run(&desk, &[SMALL, RAMP, &ALSO_EASY.replace("count = 4", "count = 6")]);
    assert_eq!(desk.sections("book.json")[2][..4], old[1]);
    assert!(summary.contains("Kept 15 puzzles, added 2"), "{summary}");
    let summary = run(&desk, &[SMALL, &RAMP.replace("30'", "29'"), ALSO_EASY]);
    assert!(summary.contains("this change replaces"), "{summary}");
    assert_eq!(desk.sections("book.json")[1][..2], old[2][..2]);
}

#[test]
fn with_a_seed_alone_a_section_keeps_its_puzzles_wherever_it_stands() {
    let puzzles = |parts: &[&str]| {
        let settings = Settings::new().with_file("a.toml", parts.concat().into_bytes());
        let book =
            Book::new(&settings.set("template", "a.toml").unwrap().set("seed", 1).unwrap(), &()).unwrap();
        Vec::from_iter(book.puzzles().cloned())
    };
    assert_eq!(puzzles(&[EASY, SMALL, RAMP])[4..], [puzzles(&[SMALL]), puzzles(&[RAMP])].concat());
}

#[test]
fn new_puzzles_are_new_even_with_a_seed_and_the_old_record_is_kept() {
    let desk = Desk::new();
    run(&desk, &["seed = 7\n", EASY]);
    let (old, record) = (desk.puzzles("book.json"), desk.read("book.json"));
    desk.ok("make --template book.toml --new-puzzles");
    let new = desk.puzzles("book.json");
    assert!(new.iter().all(|puzzle| !old.contains(puzzle)));
    assert!(desk.read("book-old.json") == record);
    desk.ok("make --template book.toml");
    assert_eq!(desk.puzzles("book.json"), new);
    desk.ok("make --template book.toml --seed 8");
    assert_eq!(desk.puzzles("book-old-2.json"), new);
}

#[test]
fn edits_outlive_the_templates_next_runs() {
    let desk = Desk::new();
    run(&desk, &[EASY, SMALL]);
    desk.write("mine.txt", MINE);
    desk.ok("edit book.json --replace 1 --swap 2,6 --remove 3 --insert 5:mine.txt");
    let edited = desk.puzzles("book.json");
    run(&desk, &["title = 'Winter'\n", EASY, SMALL]);
    assert_eq!(desk.puzzles("book.json"), edited);
    run(&desk, &[EASY, &SMALL.replace("count = 3", "count = 4")]);
    assert!(edited.iter().all(|puzzle| desk.puzzles("book.json").contains(puzzle)));
}

#[test]
fn pupils_and_days_keep_their_own_puzzles() {
    let desk = Desk::new();
    let class = |names: &str| {
        desk.write("names.txt", names);
        desk.ok("make --template worksheet --names names.txt --count 2 --record class.json -o class.pdf");
        desk.sections("class.json")
    };
    let old = class("Ana\nBen\nCarra");
    let new = class("Zoe\nBen\nCara\nAna");
    assert_eq!([&new[1], &new[3]], [&old[1], &old[0]]);
    assert!(new.contains(&old[2]));

    let days = |dates: &str| {
        desk.ok(&format!(
            "make --template daily {dates} --size 6 --cycle easy --record days.json -o days.pdf"
        ));
        desk.puzzles("days.json")
    };
    let old = days("--start-date 2027-01-25 --end-date 2027-02-07");
    assert_eq!(days("--start-date 2027-02-01 --end-date 2027-02-14")[..7], old[7..]);
}

#[test]
fn a_record_of_an_earlier_release_serves_as_a_lock() {
    let desk = Desk::new();
    run(&desk, &[EASY, RAMP]);
    let (puzzles, mut record) = (desk.puzzles("book.json"), desk.record("book.json"));
    record["version"] = 2.into();
    record.as_object_mut().unwrap().remove("history");
    for section in record["sections"].as_array_mut().unwrap() {
        section.as_object_mut().unwrap().retain(|key, _| key == "settings" || key == "puzzles");
        for row in section["puzzles"].as_array_mut().unwrap() {
            row.as_object_mut().unwrap().remove("request").unwrap();
        }
    }
    desk.write("book.json", record.to_string());
    assert!(run(&desk, &[EASY, RAMP]).contains("Kept 12 puzzles ("));
    assert_eq!(desk.puzzles("book.json"), puzzles);
}

#[test]
fn a_damaged_lock_stops_the_run() {
    let desk = Desk::new();
    run(&desk, &[EASY]);
    desk.write("book.json", &desk.read("book.json")[..300]);
    desk.refuses("make --template book.toml", &["book.json"]);
}

#[test]
fn a_section_takes_its_puzzles_from_a_file() {
    let desk = Desk::new();
    let small = "1.3.3..22..3.3.1";
    desk.write("mine.json", format!(r#"[{{"puzzle": "{MINE}", "title": "First light", "author": "A. Setter"}}, {{"puzzle": "{small}"}}]"#));
    let own = "[[section]]\nfrom = 'mine.json'\n";
    run(&desk, &["clues = 32\n", EASY, own]);
    let record = desk.record("book.json");
    let row = &record["sections"][1]["puzzles"][0];
    assert_eq!([&row["puzzle"], &row["title"], &row["author"]], [MINE, "First light", "A. Setter"]);
    assert_eq!(record["sections"][1]["puzzles"][1]["puzzle"], small);
    assert!(desk.ok("make --template book.toml --count 9").err.contains("Kept 6 puzzles, added 3"));
    desk.refuses("make --template book.toml --count 2", &["your own puzzles have 2"]);
    assert!(desk.ok("generate --from book.json --format json").out.contains("First light"));
    desk.write("bad.toml", format!("{own}difficulty = 'hard'"));
    desk.refuses("make --template bad.toml", &["--difficulty", "line 2"]);
}

#[test]
fn the_library_says_what_a_change_replaces() {
    let settings = Settings::new().set("count", 8).unwrap().set("per-page", 4).unwrap();
    let book = Book::new(&settings.clone().set("clues", "40,30").unwrap(), &()).unwrap();
    let changed = settings.set("clues", "40,31").unwrap().keeping(book.record().unwrap());
    let changes = Plan::new(&changed, &()).unwrap().changes().unwrap();
    assert_eq!([changes.kept, changes.replaced, changes.added, changes.removed], [4, 4, 0, 0]);
}

#[test]
fn a_new_look_keeps_all_the_puzzles_of_the_default_levels() {
    let settings = Settings::new().set("count", 50).unwrap();
    let record = Book::new(&settings, &()).unwrap().record().unwrap();
    for (key, value) in [("per-page", "6"), ("per-page", "1"), ("paper", "a5"), ("theme", "clear")] {
        let changed = settings.clone().set(key, value).unwrap().keeping(record.clone());
        assert_eq!(Plan::new(&changed, &()).unwrap().changes().unwrap().kept, 50, "{key} {value}");
    }
}

#[test]
fn a_puzzles_title_and_setter_are_printed_and_reprinted() {
    let desk = Desk::new();
    desk.write("mine.json", include_bytes!("../fixtures/credit.json"));
    desk.ok("make --from mine.json --record a.json -o a.pdf");
    desk.ok("make --from a.json -o b.pdf");
    let text = desk.pdf("b.pdf").pages[0].texts.join(" ");
    assert!(text.contains("Paper Lanterns") && text.contains("Ada Pell"), "{text}");
}

#[test]
fn a_reprint_under_the_books_own_name_stays_in_its_set() {
    let desk = Desk::new();
    let parts = ["cover = 'cover.pdf'\n", EASY, RAMP];
    run(&desk, &parts);
    let files = desk.files();
    desk.ok("edit book.json --remove 3");
    desk.ok("make --from book.json -o sudoku.pdf --cover cover.pdf");
    desk.ok("edit book.json --replace 1 --set author=Ana");
    desk.ok("make --from book.json -o sudoku.pdf");
    assert!(run(&desk, &parts).contains("Changed since the record: author"));
    assert_eq!(desk.files(), files);
}
