//! The user's own translation, and the advice on printing, which stays in English.

use crate::Desk;

const SMALL_BOOK: &str = "make --count 2 --size 4 --seed 1 -o book.pdf";

/// English, but for its code and the heading of the answers.
fn dutch(desk: &Desk) -> String {
    desk.ok("languages en")
        .out
        .replace("code = \"en\"", "code = \"nl\"")
        .replace("\"Answers\"", "\"Oplossingen\"")
}

pub fn says(desk: &Desk, book: &str, words: &str) -> bool {
    desk.pdf(book).pages.iter().flat_map(|page| &page.texts).any(|text| text.contains(words))
}

#[test]
fn a_printed_language_gives_the_same_book_as_its_name() {
    let desk = Desk::new();
    let list = desk.ok("languages").out;
    assert_eq!(list.lines().count(), 6);
    assert!(list.contains("de           Deutsch"), "{list}");
    for code in list.lines().map(|line| &line[..2]) {
        desk.write("own.toml", desk.ok(&format!("languages {code}")).out);
        desk.ok(&format!("{SMALL_BOOK} --hints --lang {code}"));
        let built_in = desk.read("book.pdf");
        let run = desk.ok(&format!("{SMALL_BOOK} --hints --lang own.toml"));
        assert!(!run.err.contains("warning") && desk.read("book.pdf") == built_in, "{code}: {}", run.err);
    }
    desk.refuses("languages nl", &["en, es, fr, de, pt, it"]);
    desk.refuses("make --lang dutch", &["en, es, fr, de, pt, it", "mine.toml"]);
    desk.ok(&format!("{SMALL_BOOK} --lang de_DE.UTF-8"));
    assert!(says(&desk, "book.pdf", "Lösungen"));
}

#[test]
fn a_translation_without_the_covers_phrases_gets_no_english_selling_points() {
    let desk = Desk::new();
    let whole = dutch(&desk).replace("All the answers at the back", "Alle oplossingen achterin");
    let older =
        Vec::from_iter(whole.split("\n[").filter(|table| !table.starts_with("cover-text"))).join("\n[");
    for (text, has_points) in [(&whole, true), (&older, false)] {
        desk.write("nl.toml", text);
        desk.ok(&format!("{SMALL_BOOK} --lang nl.toml --cover cover.pdf"));
        assert_eq!(says(&desk, "cover.pdf", "Puzzle digits of"), has_points);
    }
}

#[test]
fn a_missing_phrase_is_named_and_printed_in_english() {
    let desk = Desk::new();
    let text = dutch(&desk).replace("hints = \"Hints\"\n", "").replace("\"Notes\"", "\"\"");
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    desk.write("nl.toml", Vec::from_iter(utf16.flat_map(u16::to_le_bytes)));
    let warnings = desk.ok(&format!("{SMALL_BOOK} --hints --lang nl.toml")).err;
    assert_eq!(warnings.matches("warning").count(), 2, "{warnings}");
    assert!(warnings.contains("nl.toml lacks book.hints") && warnings.contains("nl.toml lacks book.notes"));
    assert!(says(&desk, "book.pdf", "Oplossingen") && says(&desk, "book.pdf", "Hints"));
    let pdf = desk.pdf("book.pdf");
    assert_eq!(pdf.document.catalog().unwrap().get(b"Lang").unwrap().as_str().unwrap(), b"nl");
}

#[test]
fn many_missing_phrases_get_one_warning() {
    let desk = Desk::new();
    desk.write("own.toml", "[language]\ncode = 'en-NZ'\n[book]\nanswers = 'Solutions'");
    let warnings = desk.ok(&format!("{SMALL_BOOK} --lang own.toml")).err;
    assert_eq!(warnings.matches("warning").count(), 1, "{warnings}");
    assert!(warnings.contains("phrases, such as about.diabolical, about.easy"), "{warnings}");
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    let desk = Desk::new();
    let too_long = format!("[book]\nanswers = '{}'", "a".repeat(500));
    for (text, saying) in [
        ("[book]\nanswers = Svar", "cannot read"),
        ("[book]\nanswers = “Svar”", "straight quotes"),
        ("[book]\nanswres = 'Svar'", "\"answers\", under [book]"),
        ("[bok]\nanswers = 'Svar'", "\"answers\", under [book]"),
        ("\neasy = 'Lätt'", "\"easy\", under [about] or [level]"),
        ("[book]\nzzz = 'Svar'", "sudokubook languages en"),
        ("[book]\nanswers = 3", "not a single text"),
        ("[book]\npuzzle = 'Pussel {nummer}'", "no slot \"{nummer}\""),
        ("[book]\npuzzle = 'Pussel'", "{n} is missing"),
        ("[book]\npuzzle = 'Pussel {n'", "no partner"),
        ("[book]\npuzzle = '{n}{n}{n}{n}{n}'", "too often"),
        ("[book]\nanswers = \"a\\u0007\"", "control character"),
        ("[language]\ncode = 'Swedish'", "not a language's code"),
        (&too_long, "longer than"),
    ] {
        desk.write("sv.toml", text);
        desk.refuses("make --lang sv.toml", &["sv.toml, line 2", saying]);
    }
    desk.write("sv.toml", "# Nothing yet");
    desk.refuses("make --lang sv.toml", &["holds no phrase"]);
    desk.write("sv.toml", "#".repeat(2 << 20));
    desk.refuses("make --lang sv.toml", &["limit of 1 MB"]);
}

#[test]
fn a_translation_lies_beside_its_template_and_lasts_in_a_record() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("club")).unwrap();
    desk.write("club/nl.toml", dutch(&desk));
    desk.write("club/book.toml", "lang = 'nl.toml'");
    desk.ok(&format!("{SMALL_BOOK} --template club/book.toml --record book.json"));
    desk.ok("make --from book.json -o again.pdf");
    assert!(says(&desk, "again.pdf", "Oplossingen"));
    desk.refuses("make --template club/book.toml -o club/nl.toml", &["nl.toml"]);

    std::fs::rename(desk.path("club/nl.toml"), desk.path("moved.toml")).unwrap();
    desk.ok("make --from book.json -o held.pdf");
    assert!(desk.read("held.pdf") == desk.read("again.pdf"));
    // A record of version 2 names its language file, and does not hold it.
    let mut old = desk.record("book.json");
    old.as_object_mut().unwrap().remove("files");
    desk.write("old.json", old.to_string());
    desk.refuses("make --from old.json", &["old.json", "nl.toml", "use --lang en", "--lang FILE"]);
    desk.ok("make --from old.json --lang moved.toml -o moved.pdf");
    assert!(desk.read("moved.pdf") == desk.read("again.pdf"));
}

#[test]
fn the_advice_on_printing_is_in_english_whatever_the_books_language() {
    let desk = Desk::new();
    let folded = desk.ok(&format!("{SMALL_BOOK} --fold --lang es")).err;
    assert!(folded.contains("A4 landscape, on both sides, flipped on the short edge."), "{folded}");
    let shop = desk.ok("make --count 30 --size 4 --per-page 1 --printer kdp --lang de").err;
    assert!(shop.contains("no bleed, white paper, a spine of 0."), "{shop}");
}

#[test]
fn the_advice_on_printing_in_an_older_language_file_is_ignored() {
    let desk = Desk::new();
    let older = "[print]\nsheets = \"{n} vellen\"\nshort-edge = \"de korte zijde\"\n";
    let text = dutch(&desk).replace("[print]\n", older);
    assert!(text.contains("vellen"));
    desk.write("nl.toml", text);
    let summary = desk.ok(&format!("{SMALL_BOOK} --fold --lang nl.toml")).err;
    assert!(!summary.contains("warning") && summary.contains("flipped on the short edge"), "{summary}");
    assert!(says(&desk, "book.pdf", "Oplossingen"));
}

#[test]
fn the_steps_of_printing_are_worded_in_any_language() {
    let steps = |pairs: &[(&str, &str)]| {
        let small = [("count", "30"), ("size", "4"), ("per-page", "1"), ("seed", "1")];
        let set =
            |settings: sudokubook::Settings, (key, value): &(&str, &str)| settings.set(key, value).unwrap();
        let settings = small.iter().chain(pairs).fold(sudokubook::Settings::new(), set);
        sudokubook::Book::new(&settings, &()).unwrap().printing_steps()
    };
    let folded = steps(&[("fold", "true"), ("manual-duplex", "true")]);
    let pictures = Vec::from_iter(folded.iter().filter_map(|step| step.picture));
    assert_eq!(pictures, ["actual-size", "fronts", "short-edge", "backs", "fold", "staple"]);
    assert_eq!(steps(&[])[1].offer, Some("fold"));

    let shop = steps(&[("printer", "kdp"), ("price", "9.99usd")]);
    assert_eq!(shop[2].offer, Some("cover"));
    let costs = &shop[3].message;
    assert!(costs.to_string().contains("prices of December 2026, a copy costs $2.30"), "{costs}");
    let spanish = String::from_iter(costs.in_language("es").iter().map(ToString::to_string));
    assert!(spanish.contains("diciembre de 2026") && spanish.contains("2,30\u{a0}US$"), "{spanish}");
}
