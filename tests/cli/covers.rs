//! Covers and codes, read back from rendered pages.

use std::collections::{BTreeSet, HashSet};

use crate::Desk;
use crate::pdf::Pdf;
use crate::pictures::{JPEG, images};

const SMALL: &str = "make --seed 1 --count 2 --clues 40 --cover c.pdf -o b.pdf";

fn texts(pdf: &Pdf, page: usize) -> Vec<&str> {
    pdf.pages[page - 1].texts.iter().map(String::as_str).collect()
}

#[test]
fn a_gift_has_a_front_and_a_back_in_each_themes_own_design() {
    let desk = Desk::new();
    let mut thumbnails = HashSet::new();
    for theme in ["plain", "elegant", "modern", "playful", "clear"] {
        desk.ok(&format!(
            "{SMALL} --theme {theme} --cover-color navy --title Winter --volume 2 --badge 'For you'"
        ));
        let cover = desk.pdf("c.pdf");
        assert!(cover.pages.len() == 2 && cover.pages[0].size == desk.pdf("b.pdf").pages[0].size);
        assert!(
            ["Winter", "VOLUME 2", "FOR YOU"].iter().all(|words| texts(&cover, 1).contains(words)),
            "{theme}"
        );
        // In a thumbnail 100 pixels wide, the title is 15 high.
        assert!(
            cover.pages[0].glyphs.iter().any(|it| it.character == 'W' && it.size > 0.15 * 595.0),
            "{theme}"
        );
        let picture = cover.picture(1, 0.2);
        let edge: Vec<[u8; 3]> = (1..20).map(|step| picture.color_at(0.945, step as f32 / 20.0)).collect();
        assert!(thumbnails.insert(edge), "{theme}");
    }
    desk.ok(&format!("{SMALL} --paper a5"));
    assert_eq!(desk.pdf("c.pdf").puzzles(), desk.pdf("b.pdf").puzzles());
    desk.ok(&format!("{SMALL} --fold"));
    assert_eq!(
        Vec::from_iter(desk.pdf("c.pdf").pages.iter().map(|page| page.size.map(f32::round))),
        [[842.0, 595.0]]
    );
}

#[test]
fn the_cover_names_and_shows_the_kinds_that_are_inside() {
    let desk = Desk::new();
    desk.write(
        "t.toml",
        "count = 1\ndifficulty = 'easy'\n[[section]]\nvariant = 'diagonal'\n[[section]]\nsize = 6",
    );
    desk.ok("make --template t.toml --paper a5 --cover-design chequer --cover c.pdf -o b.pdf");
    let (cover, puzzles) = (desk.pdf("c.pdf"), desk.pdf("b.pdf").puzzles());
    assert!(texts(&cover, 1).contains(&"Diagonal · 6×6"), "{:?}", texts(&cover, 1));
    assert_eq!(cover.puzzles(), [0, 1, 1, 0].map(|at| puzzles[at].clone()));
}

#[test]
fn the_title_stands_on_a_plate_over_the_users_art() {
    let desk = Desk::new();
    desk.write("art.jpg", JPEG);
    let run = desk.ok(&format!("{SMALL} --cover-image art.jpg --cover-color black --title Winter"));
    assert!(run.err.contains("art.jpg has 3 pixels an inch"), "{}", run.err);
    let cover = desk.pdf("c.pdf");
    assert!(images(&cover)[0].content == JPEG);
    let (picture, [width, height]) = (cover.picture(1, 0.5), cover.pages[0].size);
    for letter in cover.pages[0].glyphs.iter().filter(|glyph| glyph.size > 60.0) {
        assert_eq!(picture.color_at(letter.x / width, 1.0 - (letter.y - 5.0) / height), [0x16; 3]);
    }
    assert!(picture.color_at(0.02, 0.3)[0] > 200 && picture.color_at(0.02, 0.7)[2] > 200);
}

#[test]
fn an_accent_leaves_no_spine_blank() {
    let desk = Desk::new();
    for theme in ["plain", "elegant"] {
        // The spine of 138 white pages.
        let run = desk.ok(&format!(
            "{SMALL} --spine-width 0.311in --title 'Über Sudoku' --volume 12 --min-type 7pt --theme {theme}"
        ));
        assert!(!run.err.contains("warning"), "{}", run.err);
        let cover = desk.pdf("c.pdf");
        assert!(texts(&cover, 1).ends_with(&["Über Sudoku", "12"]));
        let (picture, width) = (cover.picture(1, 2.0), cover.pages[0].size[0]);
        // A sixteenth of an inch from each fold, less a pixel.
        for across in [-7.4, 7.4].map(|points| 0.5 + points / width) {
            assert!((50..950).all(|step| picture.color_at(across, step as f32 / 1000.0) == picture.color_at(0.5, 0.01)));
        }
    }
    assert!(desk.ok(&format!("{SMALL} --spine-width 0.15in")).err.contains("the spine is left blank"));
}

/// As a scanner does: by the widths of the bars and spaces along one line, with a table from the standard.
fn scan_ean(is_dark: &[bool]) -> Option<String> {
    const WIDTHS: [&str; 10] =
        ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
    const PARITIES: [&str; 10] =
        ["LLLLLL", "LLGLGG", "LLGGLG", "LLGGGL", "LGLLGG", "LGGLLG", "LGGGLL", "LGLGLG", "LGLGGL", "LGGLGL"];
    let runs: Vec<f32> = is_dark.chunk_by(|a, b| a == b).map(|run| run.len() as f32).collect();
    let read = |runs: &[f32]| {
        let module = runs[1..60].iter().sum::<f32>() / 95.0;
        let widths: String =
            runs[1..60].iter().map(|run| (run / module).round().min(9.0).to_string()).collect();
        let has_guards = [&widths[..3], &widths[27..32], &widths[56..]].concat() == "1".repeat(11);
        (has_guards && runs[0] >= 11.0 * module && runs[60] >= 7.0 * module).then_some(())?;
        let (mut digits, mut parities) = (String::new(), String::new());
        for start in (3..27).step_by(4).chain((32..56).step_by(4)) {
            let forwards = WIDTHS.iter().position(|it| *it == &widths[start..start + 4]);
            let backwards =
                WIDTHS.iter().position(|it| it.chars().rev().eq(widths[start..start + 4].chars()));
            digits += &forwards.or(backwards)?.to_string();
            parities.push(if forwards.is_some() { 'L' } else { 'G' });
        }
        let first = PARITIES.iter().position(|it| parities == format!("{it}LLLLLL"))?;
        Some(format!("{first}{digits}"))
    };
    runs.windows(61).find_map(read)
}

#[test]
fn the_barcode_reads_back_as_the_isbn() {
    let desk = Desk::new();
    for (isbn, digits) in [("0-306-40615-2", "9780306406157"), ("979-10-9283-456-7", "9791092834567")] {
        desk.ok(&format!("{SMALL} --paper a6 --isbn {isbn}"));
        let picture = desk.pdf("c.pdf").picture(2, 5.0);
        let is_dark: Vec<bool> =
            (0..picture.width).map(|x| picture.grey(x, picture.height * 85 / 100) < 128).collect();
        assert_eq!(scan_ean(&is_dark).as_deref(), Some(digits));
    }
    desk.refuses(&format!("{SMALL} --isbn 978-0-306-40615-8"), &["wrong digit"]);
    desk.refuses(&format!("{SMALL} --isbn 12345"), &["not an ISBN"]);
}

/// Returns the codes on the first page. The scanner misses a code at some scales, so it tries a few, as a hand does.
fn scan_qr(book: &Pdf) -> Vec<String> {
    let mut found = BTreeSet::new();
    for scale in [3.5, 4.0, 5.0] {
        let picture = book.picture(1, scale);
        let grey = |x, y| picture.grey(x, y);
        let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(picture.width, picture.height, grey);
        found.extend(prepared.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)));
    }
    Vec::from_iter(found)
}

#[test]
fn each_qr_code_opens_its_own_puzzle() {
    let desk = Desk::new();
    let sheet = "make --seed 1 --title-page=false --rules never --answers none --difficulty easy --record r.json -o b.pdf";
    for flags in ["--count 2 --per-page 2 --paper a5", "--count 1 --variant killer --size 6 --paper a6"] {
        desk.ok(&format!("{sheet} {flags} --qr sudokupad"));
        let links = scan_qr(&desk.pdf("b.pdf"));
        assert!(links.iter().all(|link| link.starts_with("https://sudokupad.app/")));
        desk.write("links.txt", links.join("\n"));
        let [scanned, printed] = ["links.txt", "r.json"].map(|name| {
            // A link also has a title and the rules in words.
            let without_words = |line: &str| {
                let mut fields: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
                fields.retain(|key, _| !["title", "ruleset"].contains(&key.as_str()));
                fields
            };
            HashSet::<_>::from_iter(
                desk.ok(&format!("generate --from {name} --format json")).out.lines().map(without_words),
            )
        });
        assert_eq!(scanned, printed, "{flags}");
    }
    desk.ok(&format!(
        "{sheet} --count 1 --paper a6 --first-number 7 --qr https://example.com/{{number}}?p={{puzzle}}"
    ));
    let book = desk.pdf("b.pdf");
    assert_eq!(scan_qr(&book), [format!("https://example.com/7?p={}", book.puzzles()[0].replace('.', "0"))]);

    desk.refuses("make --qr example.com/{number}", &["https://"]);
    desk.refuses("make --qr https://example.com/", &["{number}"]);
    desk.refuses("make --variant killer --qr https://example.com/{puzzle}", &["only the givens"]);
}
