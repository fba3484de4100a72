//! A record is whole: it reprints the same bytes, obeys its settings, and needs nothing that it could hold.

use std::fs;
use std::path::Path;

use sudokubook::{Book, Settings, open_record, templates};

use crate::Desk;
use crate::keeping::MINE;

const LOGO: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>"#;

fn assert_reprints(desk: &Desk, flags: &str) {
    desk.ok(&format!("make {flags} --seed 1 --record a.json -o a.pdf"));
    desk.ok("make --from a.json --record b.json -o b.pdf");
    assert!(desk.read("a.pdf") == desk.read("b.pdf"), "{flags}");
    assert_eq!(desk.record("a.json"), desk.record("b.json"), "{flags}");
    assert_opens_as_a_template(&desk.read("a.json"), &desk.read("a.pdf"), flags);
    ["a.json", "b.json"].iter().for_each(|name| fs::remove_file(desk.path(name)).unwrap());
}

/// Opens a record as the browser page does, and builds its template twice.
fn assert_opens_as_a_template(record: &[u8], pdf: &[u8], name: &str) {
    let opened = open_record(&Settings::new().with_file("a.json", record), "a.json", &()).unwrap();
    let table = |keys: &[(&str, &str)]| {
        let values = |key| Vec::from_iter(keys.iter().filter(|it| it.0 == key).map(|it| it.1));
        let line = |key| match values(key)[..] {
            [value] => format!("{key} = {value:?}\n"),
            ref list => format!("{key} = {list:?}\n"),
        };
        String::from_iter(std::collections::BTreeSet::from_iter(keys.iter().map(|it| line(it.0))))
    };
    let sections =
        opened.template.sections().into_iter().map(|keys| format!("[[section]]\n{}", table(&keys)));
    let toml = table(&opened.template.top()) + &String::from_iter(sections);
    let mut settings =
        Settings::new().with_file("a.toml", toml.into_bytes()).set("template", "a.toml").unwrap();
    for file in &opened.files {
        settings = settings.with_file(file.name(), file.bytes());
    }
    let first = Book::new(&settings.clone().keeping(opened.record), &())
        .unwrap_or_else(|error| panic!("{name}: {error}"));
    let second = Book::new(&settings.keeping(first.record().unwrap()), &()).unwrap();
    assert!(first.puzzles().eq(second.puzzles()), "{name}");
    assert!(second.files("a.pdf", &()).unwrap()[0].bytes() == pdf, "{name}");
}

#[test]
fn every_template_reprints_the_same_bytes() {
    for (name, _) in templates() {
        let fewer = match name {
            "samurai" => "--count 4 --difficulty easy",
            "daily" => "--start-date 2027-01-28 --count 9",
            "course" => "--count 24",
            "classic" | "pocket" | "booklet" | "large-print" | "gentle" => "--count 12",
            "paperback" => "--count 48",
            _ => "",
        };
        assert_reprints(&Desk::new(), &format!("--template {name} {fewer}"));
    }
}

#[test]
fn every_sort_of_book_reprints_the_same_bytes() {
    let desk = Desk::new();
    desk.write("names.txt", "Ana\nSam\nSam");
    desk.write("words.txt", "bird\nfish\nplanet");
    desk.write("mine.txt", format!("{MINE}\n1.3.3..22..3.3.1"));
    for flags in [
        "--pattern heart --cut-outs --count 2",
        "--clues 40x1,30 --count 7 --per-page 2 --hints",
        "--clues 40..30 --difficulty easy,medium --count 8",
        "--technique naked-pair --count 2 --lessons",
        "--names names.txt --count 2 --start-date 2027-01-04",
        "--words words.txt",
        "--start-date 2027-01-04 --count 1 --template gentle",
        "--start-date 2027-01-04 --count 3 --every week --step 1 --size 6",
        "--from mine.txt --sort",
    ] {
        assert_reprints(&desk, flags);
    }
}

#[test]
fn the_records_of_earlier_releases_open_as_templates() {
    for release in ["1.0.0", "1.1.0", "2.0.0"] {
        let folder =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release).join("records");
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let settings = Settings::new().set("from", path.display()).unwrap();
            let files = Book::new(&settings, &()).unwrap().files("a.pdf", &()).unwrap();
            assert_opens_as_a_template(
                &fs::read(&path).unwrap(),
                files[0].bytes(),
                &path.display().to_string(),
            );
        }
    }
}

#[test]
fn an_export_keeps_its_format_width_and_answers() {
    let desk = Desk::new();
    desk.ok("export --count 2 --format png --dpi 50 --width 40mm --transparent --answers none --record a.json -o a");
    desk.ok("export --from a.json -o b");
    assert_eq!(desk.path("b").read_dir().unwrap().count(), 3);
    assert!(
        ["puzzle-001.png", "index.csv"]
            .iter()
            .all(|it| desk.read(&format!("a/{it}")) == desk.read(&format!("b/{it}")))
    );
}

#[test]
fn a_key_that_is_edited_into_a_record_takes_effect() {
    let desk = Desk::new();
    desk.write("names.txt", "Ana\nBen");
    desk.ok("make --count 8 --difficulty easy --per-page 4 --seed 1 --title-page --record a.json -o a.pdf");
    let keys = "per-page=2 answers-per-page=2 hints=true lessons=true candidates=true symbols=letters caption={number} \
        pictures=fruit qr=sudokupad title=Winter paper=a5 theme=modern start-date=2027-01-04 names=names.txt \
        difficulty=medium clues=31 size=6 variant=diagonal count=4 seed=2 symmetry=none first-number=9";
    for (key, value) in keys.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        let mut record = desk.record("a.json");
        record["settings"][key] = value.into();
        desk.write("b.json", record.to_string());
        let summary = desk.ok("make --from b.json --record c.json -o b.pdf").err;
        assert!(desk.read("b.pdf") != desk.read("a.pdf"), "{key}");
        let chooses = ["difficulty", "clues", "size", "variant", "count", "seed", "symmetry"].contains(&key);
        assert_eq!(summary.contains("this change re"), chooses, "{key}: {summary}");
        let new = desk.puzzles("c.json");
        assert!(chooses || desk.puzzles("a.json").iter().all(|puzzle| new.contains(puzzle)), "{key}");
    }
}

/// Returns a desk with a book in the folder `book`, which has a file of each sort.
fn desk_with_files() -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("book/art")).unwrap();
    desk.write("book/art/logo.svg", LOGO);
    desk.write("book/art/map.svg", LOGO.replace("r=\"4\"", "r=\"2\""));
    desk.write("book/dedication.md", "For Ana");
    desk.write("book/hello.md", "# Hello\n\n![A map](art/map.svg)");
    desk.write("book/look.toml", "based-on = 'plain'\n[fonts]\ntitles = 'own.ttf'");
    desk.write("book/words.toml", sudokubook::language("es").unwrap());
    desk.write(
        "book/own.ttf",
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fonts/Lato-Bold.ttf")).unwrap(),
    );
    desk.write(
        "book/book.toml",
        "count = 4\ntitle-page = true\nfront = ['dedication.md', 'hello.md']\nlogo = 'art/logo.svg'\ntheme = 'look.toml'\nlang = 'words.toml'",
    );
    desk.ok(&format!(
        "make --template {} --record book/a.json -o a.pdf",
        desk.path("book/book.toml").display()
    ));
    desk
}

#[test]
fn a_record_holds_the_text_files_and_names_the_others_from_its_folder() {
    let desk = desk_with_files();
    let record = String::from_utf8(desk.read("book/a.json")).unwrap();
    assert!(
        !record.contains(desk.0.path().file_name().unwrap().to_str().unwrap()) && !record.contains("book/")
    );
    fs::rename(desk.path("book"), desk.path("moved")).unwrap();
    for name in ["dedication.md", "hello.md", "look.toml", "words.toml"] {
        fs::remove_file(desk.path("moved").join(name)).unwrap();
    }
    assert!(!desk.ok("make --from moved/a.json -o b.pdf").err.contains("warning"));
    assert!(desk.read("a.pdf") == desk.read("b.pdf"));
    desk.ok("edit moved/a.json -o b.json");
    desk.ok("make --from b.json -o b.pdf");
    assert!(desk.read("a.pdf") == desk.read("b.pdf"));
    fs::remove_file(desk.path("moved/art/logo.svg")).unwrap();
    desk.refuses("make --from b.json -o b.pdf", &["logo.svg has gone"]);
    desk.ok("edit b.json --unset logo");
}

#[test]
fn a_zip_holds_the_pictures_and_fonts_too() {
    let desk = desk_with_files();
    desk.ok("edit book/a.json -o a.zip");
    fs::remove_dir_all(desk.path("book")).unwrap();
    desk.ok("make --from a.zip --record b.zip -o b.pdf");
    assert!(desk.read("a.pdf") == desk.read("b.pdf") && desk.read("a.zip") == desk.read("b.zip"));
    desk.ok("edit a.zip --replace 1 --set title=Two");
    desk.ok("next a.zip");
    desk.ok("make --from a-2.zip --exclude a.zip -o c.pdf");
    desk.refuses("edit a.zip -o c.json", &["only in the zip", "c.zip"]);
    let zip = desk.read("a.zip");
    let mut flipped = zip.clone();
    flipped[zip.len() / 2] ^= 1;
    for damaged in [&zip[..zip.len() / 2], &flipped, b"PK"] {
        desk.write("a.zip", damaged);
        desk.refuses("edit a.zip --remove 1", &["a.zip", "damaged"]);
    }
}

#[test]
fn correcting_one_page_keeps_the_others() {
    let desk = desk_with_files();
    let texts = |name: &str| {
        let record = desk.record(name);
        let text_of = |name: &serde_json::Value| {
            let file = record["files"].as_array().unwrap().iter().find(|file| file["name"] == *name);
            file.unwrap()["text"].as_str().unwrap()[..7].to_string()
        };
        Vec::from_iter(record["settings"]["front"].as_array().unwrap().iter().map(text_of))
    };
    desk.write("dedication.md", "For Ben");
    desk.write("thanks.md", "Thanks.");
    desk.ok("make --from book/a.json --front dedication.md --record b.json -o b.pdf");
    assert_eq!(texts("b.json"), ["For Ben", "# Hello"]);
    desk.write("dedication.md", "For Eva");
    desk.ok("edit b.json --set front=thanks.md --set front=dedication.md");
    assert_eq!(texts("b.json"), ["For Eva", "# Hello", "Thanks."]);
    desk.ok("edit b.json --unset front=hello.md");
    assert_eq!(texts("b.json"), ["For Eva", "Thanks."]);
}

#[test]
fn the_full_paths_of_version_2_are_found_again_and_not_passed_on() {
    let desk = Desk::new();
    fs::create_dir(desk.path("art")).unwrap();
    desk.write("art/logo.svg", LOGO);
    for folder in ["/home/ana/books/", "C:\\Users\\ana\\"] {
        let [page, logo] = ["hello.md", "art/logo.svg"].map(|name| format!("{folder}{name}"));
        let record = serde_json::json!({
            "format": "sudokubook-record", "version": 2, "generator": 3,
            "settings": { "theme": "plain", "title-page": "true", "front": [page], "logo": logo },
            "files": [{ "name": page, "text": "Hello {there}" }, { "name": logo, "fingerprint": "0" }],
            "sections": [{ "settings": {}, "puzzles": [MINE] }],
        });
        desk.write("old.json", record.to_string());
        desk.ok("edit old.json --set title=New -o new.json");
        assert_eq!(desk.record("new.json")["settings"]["logo"], "art/logo.svg");
        assert!(!String::from_utf8(desk.read("new.json")).unwrap().contains("ana"));
        desk.ok("make --from new.json -o new.pdf");
    }
}

#[test]
fn a_null_in_a_record_is_a_key_that_is_not_set() {
    let desk = Desk::new();
    desk.ok("make --count 1 --title Winter --record a.json -o a.pdf");
    let mut record = desk.record("a.json");
    record["settings"]["title"] = serde_json::Value::Null;
    desk.write("a.json", record.to_string());
    desk.ok("edit a.json -o b.json");
    assert!(desk.record("b.json")["settings"].get("title").is_none());
}
