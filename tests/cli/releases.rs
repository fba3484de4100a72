//! What users stored with a release opens, whole, in every later one. The fixtures are never edited.

use std::path::{Path, PathBuf};

use serde_json::Value;
use sudokubook::{Plan, Settings};

use crate::{Desk, KINDS};

fn stored(folder: &str) -> Vec<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(folder);
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn json(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

fn sections(record: &Value) -> &[Value] {
    record["sections"].as_array().unwrap()
}

/// A section may inherit a key from the record's `top`.
fn assert_keeps_settings(old: &Value, new: &Value, top: &Value) {
    for (key, value) in old["settings"].as_object().unwrap() {
        assert_eq!(new["settings"].get(key).unwrap_or(&top["settings"][key]), value, "{key}");
    }
}

/// The stored record, and that of its reprint, which has all its settings and puzzles.
fn reprinted(path: &Path) -> (Value, Value) {
    let desk = Desk::new();
    desk.write("old.json", std::fs::read(path).unwrap());
    desk.ok("make --from old.json --record new.json");
    let (old, new) = (json(&desk.read("old.json")), json(&desk.read("new.json")));
    assert_keeps_settings(&old, &new, &new);
    assert_eq!(sections(&old).len(), sections(&new).len());
    for (old_section, new_section) in sections(&old).iter().zip(sections(&new)) {
        assert_keeps_settings(old_section, new_section, &new);
        assert_eq!(old_section["puzzles"], new_section["puzzles"], "{}", path.display());
    }
    (old, new)
}

#[test]
fn a_record_of_each_kind_from_1_0_0_reprints_its_puzzles() {
    let mut kinds = std::collections::HashSet::new();
    for path in stored("1.0.0/records") {
        let (old, new) = reprinted(&path);
        assert_eq!(new["settings"]["theme"], "plain");
        for section in sections(&old) {
            let first = &section["puzzles"][0];
            kinds.insert((first["variant"].to_string(), first["puzzle"].as_str().unwrap().len()));
        }
    }
    assert_eq!(kinds.len(), KINDS.iter().map(|(_, sizes)| sizes.len()).sum::<usize>());
}

#[test]
fn the_variety_template_needs_a_puzzle_for_each_section() {
    let desk = Desk::new();
    desk.refuses(
        "make --seed 1 --template variety --count 7 --difficulty easy",
        &["--count 7 is too few for 15 sections", "use --count 15"],
    );
    assert!(desk.ok("make --seed 1 --template variety --count 20").err.contains("20 puzzles"));
    for flags in ["--per-page 4", "--paper a5"] {
        desk.ok(&format!(
            "make --seed 1 --template variety --count 15 --difficulty easy {flags} -o book.pdf"
        ));
    }
}

#[test]
fn every_template_from_1_0_0_makes_its_book() {
    let books = [
        ("booklet", 48),
        ("classic", 100),
        ("course", 96),
        ("kids", 44),
        ("large-print", 40),
        ("paperback", 200),
        ("pocket", 60),
        ("variety", 60),
        ("worksheet", 20),
    ];
    assert_eq!(stored("1.0.0/templates").len(), books.len());
    for path in stored("1.0.0/templates") {
        let (name, puzzles) =
            books.into_iter().find(|(name, _)| path.ends_with(format!("{name}.toml"))).unwrap();
        let desk = Desk::new();
        desk.write("old.toml", std::fs::read(&path).unwrap());
        let summary = desk.ok("make --template old.toml --seed 1").err;
        assert!(summary.contains(&format!(": {puzzles} puzzles")), "{name}: {summary}");
    }
}

#[test]
fn the_records_and_templates_of_1_1_0_open() {
    let (records, templates) = (stored("1.1.0/records"), stored("1.1.0/templates"));
    assert_eq!((records.len(), templates.len()), (6, 15));
    for path in records {
        reprinted(&path);
    }
    for path in templates {
        let settings = Settings::new().set("template", path.display()).unwrap();
        assert!(Plan::new(&settings, &()).is_ok(), "{}", path.display());
    }
}

#[test]
fn the_records_of_2_0_0_reprint_their_puzzles() {
    let records = stored("2.0.0/records");
    assert_eq!(records.len(), 7);
    for path in records {
        reprinted(&path);
    }
}

#[test]
fn a_zipped_record_of_2_0_0_has_its_pages_and_pictures() {
    let desk = Desk::new();
    desk.write("old.zip", std::fs::read(&stored("2.0.0/zips")[0]).unwrap());
    let run = desk.ok("make --from old.zip --cover cover.pdf -o book.pdf");
    assert!(run.err.contains("24 puzzles") && !run.err.contains("warning"), "{}", run.err);
    assert!(desk.pdf("book.pdf").pages.iter().any(|page| page.texts.concat().contains("teapot")));
}

#[test]
fn the_templates_themes_and_language_file_of_2_0_0_open() {
    for (key, folder, count) in
        [("template", "templates", 20), ("theme", "themes", 5), ("lang", "languages", 1)]
    {
        let paths = stored(&format!("2.0.0/{folder}"));
        assert_eq!(paths.len(), count);
        for path in paths {
            let settings = Settings::new().set(key, path.display()).unwrap();
            assert!(Plan::new(&settings, &()).is_ok(), "{}", path.display());
        }
    }
}
