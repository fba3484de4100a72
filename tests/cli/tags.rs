//! What a screen reader gets from a PDF's tags. `.ci/accessibility` has veraPDF check the same sorts of file.

use std::collections::HashSet;

use lopdf::{Dictionary, Object, ObjectId};
use serde_json::{Value, json};

use crate::Desk;
use crate::pdf::Pdf;
use crate::pictures::JPEG;

#[derive(Debug, Default)]
struct Tag {
    name: String,
    /// What is said for the tag and all that is in it.
    text: String,
    language: Option<String>,
    kids: Vec<Tag>,
}

impl Tag {
    /// Reads the tree, and checks that it has each piece of the pages' content exactly once.
    fn of(pdf: &Pdf) -> Self {
        let root = pdf.document.catalog().unwrap().get_deref(b"StructTreeRoot", &pdf.document).unwrap();
        let mut seen = HashSet::new();
        let tree = Self::read(pdf, root.as_dict().unwrap().get(b"K").unwrap(), &mut seen);
        assert_eq!(seen.len(), pdf.pages.iter().map(|page| page.pieces.len()).sum::<usize>());
        tree
    }

    fn read(pdf: &Pdf, reference: &Object, seen: &mut HashSet<(ObjectId, i64)>) -> Self {
        let element = pdf.document.get_dictionary(reference.as_reference().unwrap()).unwrap();
        let string = |key: &[u8]| Some(lopdf::decode_text_string(element.get(key).ok()?).unwrap());
        let name = String::from_utf8_lossy(element.get(b"S").unwrap().as_name().unwrap()).into();
        let mut tag = Self { name, language: string(b"Lang"), ..Self::default() };
        let kids = element.get(b"K").unwrap();
        for kid in kids.as_array().map_or(std::slice::from_ref(kids), Vec::as_slice) {
            let (holder, piece): (&Dictionary, _) = match kid {
                Object::Integer(piece) => (element, *piece),
                Object::Dictionary(far) if far.has(b"MCID") => {
                    (far, far.get(b"MCID").unwrap().as_i64().unwrap())
                }
                Object::Dictionary(_) => continue,
                _ => {
                    let kid = Self::read(pdf, kid, seen);
                    tag.text += &kid.text;
                    tag.kids.push(kid);
                    continue;
                }
            };
            let page = holder.get(b"Pg").unwrap().as_reference().unwrap();
            assert!(seen.insert((page, piece)));
            let number = pdf.document.page_iter().position(|other| other == page).unwrap();
            tag.text += &pdf.pages[number].pieces[piece as usize];
        }
        tag.text = string(b"Alt").or(string(b"ActualText")).unwrap_or(tag.text).replace('\u{a0}', " ");
        tag
    }

    fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.kids.iter().flat_map(Self::all)).collect()
    }

    fn texts(&self, name: &str) -> Vec<&str> {
        self.all().iter().filter(|tag| tag.name == name).map(|tag| tag.text.trim_end()).collect()
    }

    /// Returns the tag in a short form, such as `LI(Lbl[1.] LBody(P[First]))`.
    fn outline(&self) -> String {
        match self.kids[..] {
            [] => format!("{}[{}]", self.name, self.text.trim_end()),
            _ => format!("{}({})", self.name, Vec::from_iter(self.kids.iter().map(Self::outline)).join(" ")),
        }
    }
}

fn tags(desk: &Desk, flags: &str) -> Tag {
    desk.ok(&format!("make --seed 1 --style random -o book.pdf {flags}"));
    Tag::of(&desk.pdf("book.pdf"))
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Returns the cells of a list such as "row 1, columns 2 and 3; row 2, column 3".
fn cells(text: &str, side: usize) -> Vec<usize> {
    let in_row =
        |row: Vec<usize>| Vec::from_iter(row[1..].iter().map(|column| (row[0] - 1) * side + column - 1));
    text.split(';').map(numbers).flat_map(in_row).collect()
}

/// Returns the cells of a line such as "row 3, from the right".
fn line_of_cells(text: &str, side: usize) -> Vec<usize> {
    let (line, is_row) = (numbers(text)[0] - 1, text.starts_with("row"));
    let mut cells =
        Vec::from_iter((0..side).map(|it| if is_row { line * side + it } else { it * side + line }));
    if text.ends_with("right.") || text.ends_with("bottom.") {
        cells.reverse();
    }
    cells
}

/// Returns the digits of a grid's rows in a record's form.
fn digits(lines: &[&str]) -> String {
    let rows = lines.iter().filter_map(|line| line.strip_prefix("Row ")?.split_once(": "));
    let cells = rows.flat_map(|(_, cells)| cells.trim_end_matches('.').split([',', ';']));
    cells.map(|cell| if cell.trim() == "blank" { "." } else { cell.trim() }).collect()
}

/// Writes down a puzzle, as a listener would, with a record's keys.
fn rebuilt(lines: &[&str]) -> Value {
    let side = numbers(lines[0])[1];
    let (mut regions, mut cages, mut marks, mut clues) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for line in &lines[1..] {
        if let Some((smaller, larger)) = line.split_once(" is less than ") {
            marks.push(json!({ "kind": "less", "cells": cells(&format!("{smaller};{larger}"), side) }));
        }
        let Some((name, places)) = line.split_once(": ") else { continue };
        let mut mark = |kind: &str, cells: Vec<usize>| marks.push(json!({ "kind": kind, "cells": cells }));
        let mut clue = |kind: &str, cells: Vec<usize>, key: &str| {
            let label = if key == "digits" { json!(numbers(name)) } else { json!(numbers(name)[0]) };
            clues.push(json!({ "kind": kind, "cells": cells, key: label }));
        };
        match name.split([' ', ',']).next().unwrap() {
            "Row" => {}
            "Region" => {
                regions.resize(side * side, 0);
                cells(places, side).into_iter().for_each(|cell| regions[cell] = numbers(name)[0] - 1);
            }
            "Cage" => cages.push(json!({ "sum": numbers(name)[0], "cells": cells(places, side) })),
            "Sandwich" => clue("sandwich", line_of_cells(places, side), "sum"),
            "X-sum" => clue("x-sum", line_of_cells(places, side), "sum"),
            "Skyscraper" => clue("skyscrapers", line_of_cells(places, side), "count"),
            "Frame" => clue("frame", cells(places, side), "sum"),
            "Outside" => clue("outside", cells(places, side), "digits"),
            "Diagonal" => clue("little-killer", cells(places, side), "sum"),
            "Circle" => clue("quadruple", cells(places, side), "digits"),
            "Double" => mark("palindrome", cells(places, side)),
            "Line" if name.ends_with("beads") => mark("region-sum", cells(places, side)),
            "Line" => mark("between", cells(places, side)),
            "Arrow" => mark("arrow", cells(&format!("{name};{places}"), side)),
            "Thermometer" => mark("thermo", cells(places, side)),
            "Letter" => mark(&name["Letter ".len()..].to_lowercase(), cells(places, side)),
            word @ ("White" | "Black") => mark(&format!("{}-dot", word.to_lowercase()), cells(places, side)),
            word => mark(&word.to_lowercase(), cells(places, side)),
        }
    }
    marks.extend(clues);
    json!({ "puzzle": digits(lines), "regions": regions, "cages": cages, "marks": marks })
}

#[test]
fn every_puzzle_and_answer_of_a_mixed_book_is_rebuilt_from_its_tags() {
    let kinds = [
        ("classic", 9),
        ("classic", 12),
        ("samurai", 9),
        ("jigsaw+killer", 6),
        ("kropki+thermo", 6),
        ("xv", 6),
        ("greater-than", 6),
        ("odd-even", 6),
        ("arrow", 6),
        ("renban", 6),
        ("whispers", 9),
        ("sandwich", 6),
        ("little-killer", 9),
        ("skyscrapers", 9),
        ("x-sums", 9),
        ("frame", 9),
        ("outside", 9),
        ("quadruples", 9),
        ("between", 9),
        ("region-sum", 9),
        ("palindrome", 9),
    ];
    let section = |(variant, size)| format!("[[section]]\nvariant = '{variant}'\nsize = {size}\ncount = 1\n");
    let desk = Desk::new();
    desk.write("mixed.toml", kinds.map(section).concat());
    let book = tags(&desk, "--template mixed.toml --title-page --difficulty easy --record book.json");
    let record: Value = serde_json::from_slice(&desk.read("book.json")).unwrap();
    let grids =
        Vec::from_iter(book.kids.iter().filter(|tag| tag.name == "Sect").map(|it| it.texts("Figure")));
    let (puzzles, answers) = grids.split_at(kinds.len());
    assert_eq!(answers.len(), kinds.len());
    for (index, (lines, answer)) in puzzles.iter().zip(answers).enumerate() {
        let stored = &record["sections"][index]["puzzles"][0];
        assert!(lines[0].starts_with(&format!("Puzzle {}. Level: Easy. ", index + 1)), "{}", lines[0]);
        for (key, heard) in rebuilt(lines).as_object().unwrap() {
            assert_eq!(heard, stored.get(key).unwrap_or(&json!([])), "{key} of {lines:#?}");
        }
        assert_eq!(answer[0], format!("Answer to puzzle {}.", index + 1));
        assert_eq!(digits(answer), stored["solution"]);
    }
    assert!(puzzles[0][0].ends_with("Sudoku, 9 by 9. Each box has 3 rows and 3 columns."));
    assert_eq!(puzzles[2][21], "Grid 3, from row 7, column 7 to row 15, column 15.");
    assert!(book.texts("TR").contains(&"3 12"), "a killer's combinations are a table");
}

#[test]
fn the_readmes_book_is_read_in_order_without_its_furniture() {
    let book = tags(&Desk::new(), "--count 100 --clues 44..26 --per-page 4 --header 'Running head'");
    assert!(!book.text.contains("Running head"));
    assert_eq!(book.texts("H1"), ["Sudoku"]);
    assert_eq!(book.texts("H2").last(), Some(&"Answers"));
    let sections = Vec::from_iter(book.kids.iter().filter(|tag| tag.name == "Sect"));
    let headings = sections.iter().map(|section| numbers(&section.kids[0].text)[0]);
    assert_eq!(Vec::from_iter(headings), Vec::from_iter((1..=100).chain(1..=100)));
    assert!(sections.iter().all(|it| it.kids[0].name.starts_with('H') && it.texts("Link").len() == 1));
}

#[test]
fn hints_lessons_and_the_contents_have_their_tags() {
    let book =
        tags(&Desk::new(), "--count 8 --difficulty hard,expert --per-page 1 --hints --lessons --candidates");
    assert!(book.texts("TOCI").iter().any(|line| line.starts_with("Hints ")), "{:?}", book.texts("TOCI"));
    let hints = book.kids.iter().rfind(|tag| tag.name == "L").unwrap();
    assert!(hints.kids.iter().all(|hint| hint.outline().starts_with("LI(Lbl(Link[")), "{}", hints.outline());
    let figures = book.texts("Figure");
    let lesson = figures.iter().position(|line| line.starts_with("The lesson’s position.")).unwrap();
    assert_eq!(digits(&figures[lesson..lesson + 10]).len(), 81);
    assert!(figures[lesson..].iter().any(|line| line.starts_with("The digit that follows: ")));
    let first = book.kids.iter().find(|tag| tag.name == "Sect").unwrap().texts("Figure");
    let marked = first.iter().map(|line| line.matches(" has ").count()).skip(1).sum::<usize>();
    assert_eq!(marked, digits(&first).matches('.').count(), "{first:#?}");
}

#[test]
fn markdown_keeps_its_structure_and_its_pictures_descriptions() {
    let desk = Desk::new();
    desk.write("photo.jpg", JPEG);
    let long = "word ".repeat(900);
    let text = "# Hello\n\nUn**believ**able (yes)\n\n#### Deep\n\n1. One\n   - Inner\n\n   More\n2. Two\n\n> Said\n\n\
        - Dot\n\n![A *red* (square)](photo.jpg)\n\n![](photo.jpg)\n\n";
    desk.write("hello.md", format!("{text}{long}"));
    let book = tags(&desk, "--count 1 --size 4 --paper a5 --title-page --front hello.md");
    let start = book.kids.iter().position(|tag| tag.name == "H2" && tag.text == "Hello ").unwrap();
    assert_eq!(
        Vec::from_iter(book.kids[start + 1..start + 9].iter().map(Tag::outline)),
        [
            "P[Unbelievable (yes)]",
            "H3[Deep]",
            "L(LI(Lbl[1.] LBody(P[One] L(LI(Lbl[–] LBody(P[Inner]))) P[More])) LI(Lbl[2.] LBody(P[Two])))",
            "BlockQuote(P[Said])",
            "L(LI(Lbl[•] LBody(P[Dot])))",
            "Figure[A red (square)]",
            "Figure[Picture]",
            &format!("P[{}]", long.trim_end()),
        ]
    );
}

#[test]
fn symbols_are_named_in_the_books_language() {
    for (flags, start, words) in [
        ("--lang de --symbols shapes", "Zeile 1: ", ["Dreieck", "Kreis", "Kreuz", "Quadrat"]),
        ("--lang fr --pictures animals", "Ligne 1 : ", ["chat", "poisson", "tortue", "éléphant"]),
        ("--lang es --symbols letters", "Fila 1: ", ["A", "B", "C", "D"]),
    ] {
        let book = tags(&Desk::new(), &format!("--count 1 --size 4 {flags}"));
        let answer =
            book.texts("Figure").into_iter().rev().find_map(|line| line.strip_prefix(start)).unwrap();
        let mut said = Vec::from_iter(answer.trim_end_matches('.').split([',', ';']).map(str::trim));
        said.sort();
        assert_eq!(said, words);
    }
}

#[test]
fn a_language_file_without_the_spoken_phrases_still_works() {
    let desk = Desk::new();
    let english = desk.ok("languages en").out;
    let printed =
        Vec::from_iter(english.split("\n[").filter(|table| !table.starts_with("spoken"))).join("\n[");
    for (code, warnings, row, language) in [("nl", 1, "Row 1: ", Some("en")), ("pt-PT", 0, "Linha 1: ", None)]
    {
        desk.write("old.toml", printed.replace("code = \"en\"", &format!("code = \"{code}\"")));
        let run = desk.ok("make --count 1 --size 4 --lang old.toml -o book.pdf");
        assert_eq!(run.err.matches("warning").count(), warnings, "{}", run.err);
        let book = Tag::of(&desk.pdf("book.pdf"));
        let figure = book.all().into_iter().find(|tag| tag.name == "Figure" && tag.text.starts_with(row));
        assert_eq!(figure.unwrap().language.as_deref(), language);
    }
}

#[test]
fn right_to_left_text_is_read_in_its_own_order() {
    let desk = Desk::new();
    desk.write("hebrew.ttf", include_bytes!("../fixtures/fonts/hebrew.ttf"));
    let book = tags(&desk, "--count 1 --size 4 --fallback-font hebrew.ttf --title 'סודוקו לילדים'");
    assert_eq!(book.texts("H1"), ["סודוקו לילדים"]);
}

#[test]
fn single_pdfs_and_named_sheets_are_tagged_but_sheets_to_fold_and_a_shops_files_are_not() {
    let desk = Desk::new();
    desk.ok("export --count 1 --size 4 --difficulty easy --format pdf -o .");
    let single = Tag::of(&desk.pdf("puzzle-001.pdf"));
    assert!(single.text.starts_with("Puzzle 1. Level: Easy.") && digits(&single.texts("Figure")).len() == 16);

    desk.write("class.csv", "name,group\nAna,A\nBen,C\n");
    let sheets = tags(&desk, "--template class --names class.csv");
    assert!(sheets.text.contains("Name Ana ") && sheets.text.contains("Puzzle 1. "), "{}", sheets.text);
    assert!(!sheets.text.contains("Level"), "the sheets do not print their levels");

    for flags in ["--count 4 --fold", "--count 24 --per-page 1 --printer kdp"] {
        desk.ok(&format!("make --size 4 --style random -o book.pdf {flags}"));
        let pdf = desk.pdf("book.pdf");
        assert!(!pdf.document.catalog().unwrap().has(b"StructTreeRoot") && pdf.pages[0].pieces.is_empty());
    }
}
