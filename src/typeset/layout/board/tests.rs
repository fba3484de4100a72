use serde_json::{Value, json};

use crate::Book;
use crate::render::canvas::{Color, Primitive};
use crate::testing::settings;

const SOLUTION: &str = "428963715369517284571284396614832957953176428782459163836721549297645831145398672";
const EVERY_RULE: &str = "killer+thermo+arrow+renban+whispers+odd-even+kropki-pairs+xv-pairs+greater-than+\
    sandwich+extra-regions+rising-diagonal";

/// Returns a puzzle with two marks of each family, so that it keeps its kind without any one. All cells but one are
/// given.
fn with_every_mark(empty: usize) -> Value {
    let marks: [(&str, &[usize]); 18] = [
        ("thermo", &[1, 0, 10]),
        ("thermo", &[28, 29]),
        ("arrow", &[3, 12, 13, 5]),
        ("arrow", &[2, 1, 10]),
        ("renban", &[0, 9, 18]),
        ("renban", &[4, 12]),
        ("whisper", &[1, 2]),
        ("whisper", &[6, 7]),
        ("odd", &[3]),
        ("even", &[2]),
        ("white-dot", &[0, 9]),
        ("black-dot", &[0, 1]),
        ("x", &[1, 2]),
        ("v", &[28, 29]),
        ("less", &[2, 3]),
        ("less", &[4, 3]),
        ("extra-region", &[0, 40]),
        ("extra-region", &[60, 61]),
    ];
    let mut marks = Vec::from_iter(marks.map(|(kind, cells)| json!({"kind": kind, "cells": cells})));
    for (step, sum) in [(1, 16), (9, 17)] {
        marks.push(
            json!({"kind": "sandwich", "cells": Vec::from_iter((0..9).map(|nth| nth * step)), "sum": sum}),
        );
    }
    let puzzle = format!("{}.{}", &SOLUTION[..empty], &SOLUTION[empty + 1..]);
    let cages = json!([{"sum": 6, "cells": [0, 1]}, {"cells": [79, 80]}]);
    json!({"puzzle": puzzle, "variant": EVERY_RULE, "marks": marks, "cages": cages})
}

fn book(puzzles: &Value, flags: &str) -> Book {
    let settings =
        settings(&format!("from=mine.json {flags}")).with_file("mine.json", puzzles.to_string().into_bytes());
    Book::new(&settings, &()).unwrap_or_else(|error| panic!("{flags}: {error}"))
}

#[test]
fn every_mark_and_cage_shows_in_the_puzzle_and_in_the_answer() {
    let pages = |puzzle: &Value| {
        let book = book(puzzle, "title-page=false rules=never theme=plain");
        let [puzzle, answer] = book.frames() else { panic!("{} pages", book.frames().len()) };
        [puzzle, answer].map(|page| format!("{page:?}"))
    };
    let whole = with_every_mark(0);
    let all = pages(&whole);
    for key in ["marks", "cages"] {
        for place in 0..whole[key].as_array().unwrap().len() {
            let mut fewer = whole.clone();
            let gone = fewer[key].as_array_mut().unwrap().remove(place);
            assert!(pages(&fewer).iter().zip(&all).all(|(without, with)| without != with), "{gone}");
        }
    }
}

/// The preflight refuses thin lines, pale greys, small type and ink in the margins.
#[test]
fn marks_keep_a_shops_rules_and_to_black_ink_in_every_theme() {
    let puzzles: Value = (0..24).map(with_every_mark).collect();
    for ((theme, _), printer) in crate::themes().zip(["kdp", "ingram", "lulu"].into_iter().cycle()) {
        for page in
            book(&puzzles, &format!("theme={theme} printer={printer} paper=8.5x11in per-page=1")).frames()
        {
            page.walk(&mut |_, primitive| {
                if let Primitive::Path(_, paint) = primitive {
                    assert!(matches!(paint.color(), Color::Grey(_)), "{theme}");
                }
            });
        }
    }
}
