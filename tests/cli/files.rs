//! Bad requests, and files that appear whole or not at all.

use std::path::Path;
use std::sync::Once;

use sudokubook::{ErrorKind, Monitor, Settings};

use crate::Desk;

/// Another program, which acts once a run has written so many temporary files and before it names them.
struct Bystander<'a, F> {
    folder: &'a Path,
    temporary_files: usize,
    act: F,
    once: Once,
}

impl<F: Fn() + Sync> Monitor for Bystander<'_, F> {
    fn should_stop(&self) -> bool {
        let names = self.folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        if names.filter(|name| name.to_string_lossy().starts_with(".sudokubook-")).count()
            == self.temporary_files
        {
            self.once.call_once(&self.act);
        }
        false
    }
}

fn put_a_full_folder_at(path: &Path) {
    std::fs::remove_file(path).ok();
    std::fs::create_dir_all(path.join("inside")).unwrap();
}

#[test]
fn a_bad_request_names_its_cause_and_changes_nothing() {
    let desk = Desk::new();
    desk.write("book.pdf", "an earlier book");
    desk.write("typo.toml", "title = 'x'\nper-pgae = 2");
    for (flags, saying) in [
        ("--clues 16", &["17"][..]),
        ("--clues 81", &["80"]),
        ("--count 0", &["--count"]),
        ("--count 50001", &["50000"]),
        ("--clues 30 --symmetry quarter", &["--clues 29 or --clues 32"]),
        ("--per-page 12 --paper a6", &["A6", "--per-page 2"]),
        ("--template typo.toml", &["typo.toml, line 2", "\"per-page\""]),
        ("--title 数独", &["U+6570", "--font"]),
        ("--title שלום", &["U+05E9", "--fallback-font"]),
        ("--margin 10", &["unit"]),
        ("--margin 100mm", &["no room"]),
        ("--symbols sudoku", &["twice"]),
        ("--variant windoku --size 6", &["--size 9"]),
        ("--cover cover.pdf --isbn 978-0-306-40615-0", &["wrong digit"]),
        ("--signature 4", &["--fold"]),
        ("--record nowhere/book.json", &["nowhere does not exist"]),
        ("--record book.pdf", &["two of this run's outputs"]),
    ] {
        desk.refuses(&format!("make -o book.pdf {flags}"), saying);
    }
    desk.refuses("make -o .", &["folder"]);
    desk.refuses("generate --count 10000001", &["10000000"]);
    desk.refuses("export --width 12mm -o pictures", &["--width"]);
}

#[test]
fn with_no_name_given_no_earlier_book_is_lost() {
    let desk = Desk::new();
    desk.write("sudoku-2-answers.pdf", "mine");
    desk.ok("make --count 1");
    desk.ok("make --count 1 --answers separate");
    desk.ok("make --count 1 --answers none");
    assert_eq!(
        desk.files(),
        ["sudoku-2-answers.pdf", "sudoku-3-answers.pdf", "sudoku-3.pdf", "sudoku-4.pdf", "sudoku.pdf"]
    );
    assert!(desk.pdf("sudoku-4.pdf").grids()[1].is_empty());
}

#[test]
fn a_template_without_a_record_makes_a_second_set_of_files() {
    let desk = Desk::new();
    desk.write("mine.toml", "count = 1\npreview = 'look.png'");
    assert!(!desk.ok("make --template mine.toml").err.contains("warning"));
    let said = desk.ok("make --template mine.toml").err;
    assert!(said.contains("line 2: the preview is look-2.png, since look.png is taken"), "{said}");
    std::fs::remove_file(desk.path("look.png")).unwrap();
    let said = desk.ok("make --template mine.toml").err;
    assert!(said.contains("line 2: the preview is look-3.png, not look.png"), "{said}");
    assert!(said.contains("Wrote sudoku-3.pdf, look-3.png:"), "{said}");

    desk.write("mine.toml", "count = 1\nrecord = 'record.json'");
    desk.ok("make --template mine.toml");
    let first = desk.read("record.json");
    desk.ok("make --template mine.toml --from record.json --title Other");
    assert!(desk.read("record.json") == first && desk.path("record-2.json").exists());
}

#[test]
fn a_templates_cover_takes_a_name_that_nothing_else_has() {
    for (cover, flags, written) in [
        ("thesis.pdf", "-o book.pdf", "book.pdf, thesis-2.pdf"),
        ("folder.pdf", "-o book.pdf", "book.pdf, folder-2.pdf"),
        ("Book.pdf", "-o book.pdf", "book.pdf, Book-2.pdf"),
        ("\u{e9}.pdf", "-o e\u{301}.pdf", "e\u{301}.pdf, \u{e9}-2.pdf"),
        ("Sudoku.pdf", "", "sudoku-2.pdf, Sudoku.pdf"),
        ("cover.pdf", "--cover SUDOKU.PDF", "sudoku-2.pdf, SUDOKU.PDF"),
    ] {
        let desk = Desk::new();
        desk.write("thesis.pdf", "years of work");
        std::fs::create_dir(desk.path("folder.pdf")).unwrap();
        let book = "printer = 'kdp'\npaper = '6x9in'\ndifficulty = 'easy'\ncount = 24\nper-page = 1";
        desk.write("mine.toml", format!("{book}\ncover = '{cover}'"));
        let said = desk.ok(&format!("make --template mine.toml {flags}")).err;
        assert!(said.contains(&format!("Wrote {written}:")), "{said}");
        assert_eq!(desk.read("thesis.pdf"), b"years of work");
        assert_eq!(desk.files().len(), 5);
    }
}

/// Fresh names lie in the current folder, which a test may not change, so this one runs again in another.
#[test]
fn a_fresh_name_that_is_taken_at_the_last_moment_is_given_up() {
    const IS_AT_THE_DESK: &str = "SUDOKUBOOK_TEST_IS_AT_THE_DESK";
    if std::env::var_os(IS_AT_THE_DESK).is_some() {
        let act = || std::fs::write("record.json", "theirs").unwrap();
        let bystander = Bystander { folder: Path::new("."), temporary_files: 3, act, once: Once::new() };
        let settings =
            Settings::new().set("template", "mine.toml").unwrap().set("preview", "look.png").unwrap();
        let summary = sudokubook::make(&settings, None, &bystander).unwrap();
        assert_eq!(summary.files(), ["sudoku.pdf", "record-2.json", "look.png"].map(Path::new));
        return;
    }
    let desk = Desk::new();
    desk.write("mine.toml", "count = 1\nrecord = 'record.json'");
    desk.write("look.png", "old");
    let output = std::process::Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "files::a_fresh_name_that_is_taken_at_the_last_moment_is_given_up"])
        .env(IS_AT_THE_DESK, "1")
        .current_dir(&desk.0)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    assert_eq!(desk.files(), ["look.png", "mine.toml", "record-2.json", "record.json", "sudoku.pdf"]);
    assert_eq!(desk.read("record.json"), b"theirs");
    assert!(desk.read("look.png").starts_with(b"\x89PNG"));
}

#[test]
fn an_output_never_replaces_an_input() {
    let desk = Desk::new();
    desk.write("mine.txt", desk.ok("generate").out);
    desk.write("mine.toml", "count = 1");
    desk.write("puzzle-001.svg", desk.read("mine.txt"));
    for line in [
        "make --from mine.txt -o ./mine.txt",
        "make --exclude mine.txt --record mine.txt",
        "make --template mine.toml --preview mine.toml",
        "export --from puzzle-001.svg -o .",
    ] {
        desk.refuses(line, &["inputs"]);
    }
}

#[test]
fn an_input_is_known_under_another_name() {
    let desk = Desk::new();
    desk.write("mine.txt", desk.ok("generate").out);
    std::fs::hard_link(desk.path("mine.txt"), desk.path("answer-001.svg")).unwrap();
    for line in [
        "make --from mine.txt -o answer-001.svg",
        "make --exclude answer-001.svg --record mine.txt",
        "export --from mine.txt -o .",
        "export --exclude mine.txt -o .",
    ] {
        desk.refuses(line, &["inputs"]);
    }
}

#[test]
fn a_file_on_standard_input_is_an_input() {
    let desk = Desk::new();
    let puzzle = desk.ok("generate").out;
    desk.write("puzzle-001.svg", &puzzle);
    let run = |line: &str| {
        let file = std::fs::File::open(desk.path("puzzle-001.svg")).unwrap();
        desk.command(line).stdin(file).output().unwrap()
    };
    for line in [
        "make --from - -o puzzle-001.svg",
        "make --exclude - --record puzzle-001.svg",
        "export --from - -o .",
        "export --exclude - -o .",
    ] {
        let output = run(line);
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("one of this run's inputs"), "{line}");
        assert_eq!(desk.files(), ["puzzle-001.svg"]);
        assert_eq!(desk.read("puzzle-001.svg"), puzzle.as_bytes());
    }
    desk.write("book.pdf", "an earlier book");
    assert!(run("make --from - -o book.pdf").status.success());
    assert!(desk.read("book.pdf").starts_with(b"%PDF"));
}

#[test]
fn outputs_that_some_system_takes_for_one_are_refused_on_all() {
    let desk = Desk::new();
    for flags in [
        "-o book.pdf --record BOOK.PDF",
        "-o book.pdf --answers separate --preview ./Book-Answers.pdf",
        "--record caf\u{e9} --preview cafe\u{301}",
        "--record \u{c9}t\u{e9} --preview e\u{301}tE\u{301}",
        "--record ΟΔΟΣ.x --preview οδος.x",
    ] {
        desk.refuses(&format!("make --count 1 {flags}"), &["two of this run's outputs", "Windows or macOS"]);
    }
    desk.ok("make --count 1 --record cafe --preview caf\u{e9}");
    assert_eq!(desk.files().len(), 3);
}

#[test]
fn a_failed_rename_leaves_every_file_as_it_was() {
    for blocked in ["book.pdf", "book-answers.pdf", "book.json", "book.png"] {
        let desk = Desk::new();
        let mut old = vec!["book.json", "book.pdf", "book.png"];
        for name in &old {
            desk.write(name, name);
        }
        let mut settings = Settings::new().set("count", 1).unwrap().set("answers", "separate").unwrap();
        for (key, name) in [("record", "book.json"), ("preview", "book.png")] {
            settings = settings.set(key, desk.path(name).display()).unwrap();
        }
        let act = || put_a_full_folder_at(&desk.path(blocked));
        let bystander = Bystander { folder: desk.0.path(), temporary_files: 4, act, once: Once::new() };
        let error = sudokubook::make(&settings, Some(&desk.path("book.pdf")), &bystander).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Failure);
        assert!(error.to_string().contains(blocked), "{error}");

        std::fs::remove_dir(desk.path(blocked).join("inside")).unwrap();
        std::fs::remove_dir(desk.path(blocked)).unwrap();
        old.retain(|name| *name != blocked);
        assert_eq!(desk.files(), old);
        for name in old {
            assert_eq!(desk.read(name), name.as_bytes());
        }
    }
}

#[test]
fn an_export_replaces_all_its_files_or_none() {
    let desk = Desk::new();
    desk.write("puzzle-001.svg", "old");
    let settings = Settings::new().set("count", 2).unwrap();
    let act = || put_a_full_folder_at(&desk.path("puzzle-002.svg"));
    let bystander = Bystander { folder: desk.0.path(), temporary_files: 4, act, once: Once::new() };
    sudokubook::export(&settings, desk.0.path(), &bystander).unwrap_err();
    assert_eq!(desk.files(), ["puzzle-001.svg", "puzzle-002.svg"]);
    assert_eq!(desk.read("puzzle-001.svg"), b"old");

    std::fs::remove_dir_all(desk.path("puzzle-002.svg")).unwrap();
    sudokubook::export(&settings, desk.0.path(), &()).unwrap();
    assert_eq!(
        desk.files(),
        ["answer-001.svg", "answer-002.svg", "index.csv", "puzzle-001.svg", "puzzle-002.svg"]
    );
    assert!(desk.read("puzzle-001.svg").starts_with(b"<"));
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    let desk = Desk::new();
    std::fs::File::create(desk.path("huge.txt")).unwrap().set_len(257 << 20).unwrap();
    assert!(desk.run_on("solve huge.txt", "").err.contains("limit of 256 MB"));
    assert!(desk.run_on("make --template huge.txt", "").err.contains("limit of 1 MB"));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Command;
    use std::time::Duration;

    use crate::Desk;

    #[test]
    fn a_failed_write_leaves_every_file_as_it_was() {
        let desk = Desk::new();
        desk.write("book.pdf", "an earlier book");
        // The limit lets the small book through, and stops the preview that follows it.
        let script =
            "ulimit -f 80; exec \"$0\" make --count 4 -o book.pdf --record book.json --preview book.png";
        let output = Command::new("sh")
            .args(["-c", script, env!("CARGO_BIN_EXE_sudokubook")])
            .current_dir(&desk.0)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("hint: free some space"));
        assert_eq!(
            (desk.files(), desk.read("book.pdf")),
            (vec!["book.pdf".into()], b"an earlier book".into())
        );
    }

    #[test]
    fn ctrl_c_in_the_middle_of_writing_leaves_nothing() {
        let desk = Desk::new();
        let mut child =
            desk.command("export --count 2000 --difficulty easy --format png -o pictures").spawn().unwrap();
        while desk.path("pictures").read_dir().map_or(true, |files| files.count() < 3) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        assert!(
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
        );
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(desk.files(), [""; 0]);
    }

    #[test]
    fn a_link_takes_up_a_templates_name() {
        let desk = Desk::new();
        let elsewhere = Desk::new();
        elsewhere.write("precious", "mine");
        symlink(elsewhere.path("precious"), desk.path("record.json")).unwrap();
        symlink(elsewhere.path("missing"), desk.path("record-2.json")).unwrap();
        desk.write("mine.toml", "count = 1\nrecord = 'record.json'");
        assert!(desk.ok("make --template mine.toml").err.contains("Wrote sudoku.pdf, record-3.json:"));
        assert!(desk.path("record.json").is_symlink() && desk.path("record-2.json").is_symlink());
        assert_eq!(elsewhere.files(), ["precious"]);
        assert_eq!(elsewhere.read("precious"), b"mine");
    }

    #[test]
    fn a_linked_folder_does_not_lead_a_templates_file_away() {
        let desk = Desk::new();
        let elsewhere = Desk::new();
        std::fs::create_dir(elsewhere.path("deep")).unwrap();
        symlink(&elsewhere.0, desk.path("out")).unwrap();
        desk.write("mine.toml", "count = 1\nrecord = 'out/deep/record.json'");
        desk.refuses("make --template mine.toml", &["mine.toml, line 2", "a link leads", "--record"]);
        assert_eq!(elsewhere.path("deep").read_dir().unwrap().count(), 0);
        desk.ok("make --template mine.toml --record out/deep/record.json");
        assert!(elsewhere.path("deep/record.json").exists());

        std::fs::create_dir(desk.path("records")).unwrap();
        symlink("records", desk.path("in")).unwrap();
        desk.write("mine.toml", "count = 1\nrecord = 'in/record.json'");
        desk.ok("make --template mine.toml -o book.pdf");
        assert!(desk.path("records/record.json").exists());
    }

    #[test]
    fn a_link_is_written_through() {
        let desk = Desk::new();
        desk.write("real.pdf", "old");
        symlink("real.pdf", desk.path("link.pdf")).unwrap();
        desk.ok("make --count 1 -o link.pdf");
        assert!(desk.path("link.pdf").is_symlink() && desk.read("real.pdf").starts_with(b"%PDF"));
    }
}
