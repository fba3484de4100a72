//! A key that is given changes the output, or is refused or warned of by name.

use std::sync::{LazyLock, Mutex};

use sudokubook::{Book, Command, Diagnostic, Key, Monitor, Settings, ValueKind, keys};

use crate::library::{settings, with_flags};
use crate::pictures::png;

/// These state a limit or a remedy, which a book may not need. Their own tests show them at work.
const MAY_ALREADY_HOLD: [&str; 7] =
    ["threads", "skip-invalid", "fallback-font", "only-taught", "encoding", "solutions", "min-type"];

/// Two values that should give different output. `-` leaves the key out.
fn two_values(key: &Key) -> [&str; 2] {
    match key.name() {
        "count" | "pages" | "per-page" | "answers-per-page" => ["1", "2"],
        "seed" | "signature" | "first-number" | "first-page" | "name-column" => ["1", "3"],
        "copyright-year" => ["2030", "2031"],
        "clues" => ["36", "38"],
        "technique" => ["hidden-single", "last-cell"],
        "rating" => ["1.2", "1.5"],
        "cycle" => ["easy", "medium"],
        "size" => ["4", "6"],
        "style" => ["crafted", "random"],
        "symmetry" => ["none", "mirror"],
        "pattern" => ["heart", "star"],
        "answers" => ["next", "none"],
        "rules" => ["every-page", "never"],
        "template" => ["pocket", "booklet"],
        "exclude" => ["-", "all.txt"],
        "from" => ["-", "more.txt"],
        "names" => ["-", "others.csv"],
        "group" => ["A", "B"],
        "group-column" => ["2", "none"],
        "skip-rows" => ["2", "3"],
        "group-as" => ["A=C", "A=D"],
        "words" => ["-", "words.txt"],
        "front" | "intro" | "back" => ["-", "page.md"],
        "logo" | "cover-image" => ["-", "art.png"],
        "font" | "bold-font" | "title-font" => ["-", "font.ttf"],
        "start-date" | "end-date" | "file-date" => ["2027-01-04", "2027-01-11"],
        "every" => ["day", "week"],
        "bleed" => ["3mm", "5mm"],
        "paper" | "print-on" => ["a4", "letter"],
        "margin" | "gutter" | "spine-width" => ["14mm", "18mm"],
        "width" => ["40mm", "50mm"],
        "line-width" => ["1pt", "1.4pt"],
        "dpi" => ["40", "50"],
        "binding" => ["paperback", "coil"],
        "ink" => ["black", "premium-color"],
        "price" => ["8usd", "9usd"],
        "isbn" => ["-", "9780306406157"],
        "cover" => ["-", "cover.pdf"],
        "preview" => ["-", "preview.png"],
        "record" => ["-", "record.json"],
        _ if key.kind() == ValueKind::Switch => ["false", "true"],
        _ if key.choices().len() > 1 => [&key.choices()[0], &key.choices()[1]],
        _ => ["One", "Two"],
    }
}

#[derive(Default)]
struct Warnings(Mutex<Vec<String>>);

impl Monitor for Warnings {
    fn warning(&self, warning: &Diagnostic) {
        self.0.lock().unwrap().push(warning.to_string());
    }
}

/// Everything that a run gives the user. A record is left out, since it lists idle keys too.
fn output(command: Command, settings: &Settings, monitor: &dyn Monitor) -> sudokubook::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let files = match command {
        Command::Make => {
            let book = Book::new(settings, monitor)?;
            bytes.extend(format!("{:?}", book.printing()).bytes());
            book.files("book.pdf", monitor)?
        }
        Command::Export => sudokubook::pictures(settings, monitor)?,
        _ => sudokubook::write_puzzles(settings, &mut bytes, monitor).map(|()| Vec::new())?,
    };
    for file in files {
        bytes.extend(file.name().to_string_lossy().bytes());
        bytes.extend(if file.name().ends_with("record.json") { &[] } else { file.bytes() });
    }
    Ok(bytes)
}

static FILES: LazyLock<Settings> = LazyLock::new(|| {
    let mut mine = Vec::new();
    sudokubook::write_puzzles(&settings("seed=2 count=4 difficulty=medium,easy"), &mut mine, &()).unwrap();
    let base = settings("seed=3 count=4 clues=28 order=as-found");
    let book = Book::new(&base, &()).unwrap();
    let recorded: String = book.puzzles().map(|puzzle| puzzle.givens() + "\n").collect();
    Settings::new()
        .with_file("all.txt", [mine.clone(), recorded.into_bytes()].concat())
        .with_file("mine.txt", mine)
        .with_file("more.txt", "1.3.3..22..3.3.1".as_bytes())
        .with_file("others.csv", "Cara".as_bytes())
        .with_file("old.json", book.record().unwrap())
        .with_file("names.csv", "Name,Group,Nickname\nAna,A,Annie\nBen,B,Benny\nCal,C,Cally\n".as_bytes())
        .with_file("words.txt", "workplace\nbirthdays\ndangerous\nimportance\nspherical\n".as_bytes())
        .with_file("page.md", "Hello".as_bytes())
        .with_file("art.png", png(8, 8, |_, _| [200, 0, 0, 255]))
        .with_file("font.ttf", &include_bytes!("../../fonts/Fredoka-Regular.ttf")[..])
});

fn assert_no_key_is_silently_idle(command: Command, flags: &str) {
    let base = with_flags(FILES.clone(), &format!("threads=1 {flags}"));
    output(command, &base, &()).unwrap();
    let mut idle = Vec::new();
    for key in keys(command).iter().filter(|key| !MAY_ALREADY_HOLD.contains(&key.name())) {
        let warnings = Warnings::default();
        let [one, other] = two_values(key).map(|value| match value {
            "-" => output(command, &base, &warnings),
            _ => output(command, &base.clone().set(key.name(), value).unwrap(), &warnings),
        });
        let flag = format!("--{} ", key.name());
        let is_named = warnings.0.into_inner().unwrap().iter().any(|warning| warning.contains(&flag));
        if matches!((one, other), (Ok(one), Ok(other)) if one == other) && !is_named {
            idle.push(key.name());
        }
    }
    assert!(idle.is_empty(), "{flags}: {idle:?}");
}

macro_rules! books {
    ($($name:ident: $command:ident $flags:literal,)+) => {
        $(#[test]
        fn $name() {
            assert_no_key_is_silently_idle(Command::$command, $flags);
        })+
    };
}

books! {
    in_a_book: Make "seed=1 count=6 clues=38..34",
    in_a_booklet_with_a_cover: Make "seed=1 count=8 difficulty=easy fold cover=c.pdf",
    in_a_zine: Make "seed=1 template=zine difficulty=easy",
    in_a_shops_book: Make "seed=1 count=4 difficulty=easy printer=lulu",
    on_worksheets: Make "seed=1 template=worksheet name-line=false pages=2 answers=none",
    on_named_sheets: Make "seed=1 template=class names=names.csv",
    on_gentle_sheets: Make "seed=1 template=gentle count=3 start-date=2027-01-04",
    on_empty_grids: Make "seed=1 template=blank",
    in_a_book_from_a_file: Make "from=mine.txt",
    in_a_reprint: Make "from=old.json",
    in_pictures: Export "seed=1 count=3 width=30mm",
    in_pngs_of_empty_grids: Export "seed=1 blank format=png dpi=40",
    in_pdfs_from_a_record: Export "from=old.json format=pdf answers=none",
    in_a_stream: Generate "seed=1 count=3",
}
