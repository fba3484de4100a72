//! `--from`, `--record` and `--exclude`.

use serde_json::Value;

use crate::Desk;

/// Written by release 1.0. It must open in every later release, so it is never edited.
const RECORD_V1: &str = include_str!("../fixtures/record-v1.json");

fn lines(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

#[test]
fn a_file_keeps_its_order_unless_it_is_sorted() {
    let desk = Desk::new();
    let puzzles = lines(&desk.ok("generate --seed 1 --difficulty hard,easy,medium").out);
    assert_eq!(desk.run_on("make --from - -o kept.pdf", &puzzles.join("\r\n")).code, Some(0));
    assert_eq!(desk.pdf("kept.pdf").puzzles(), puzzles);
    assert_eq!(desk.run_on("make --from - --sort -o sorted.pdf", &puzzles.join("\n")).code, Some(0));
    assert_eq!(desk.pdf("sorted.pdf").puzzles(), [1, 2, 0].map(|index| puzzles[index].clone()));
}

#[test]
fn unusable_puzzles_are_all_listed_or_all_skipped() {
    let desk = Desk::new();
    let good = lines(&desk.ok("generate --count 2").out);
    let stuck = format!("12345678.{}9{}", ".".repeat(8), ".".repeat(63));
    let file =
        [&good[0], &format!("5.5{}", ".".repeat(78)), &stuck, &".".repeat(81), &good[0], "4.3E+80", &good[1]];
    desk.write("mine.txt", file.join("\n"));
    let faults = [
        "line 2: r1c1 (row 1, column 1) and r1c3",
        "line 3: it has no solution",
        "line 4: it has multiple solutions",
        "line 5: it repeats the puzzle of line 1",
        "line 6: a spreadsheet",
    ];
    desk.refuses("make --from mine.txt", &[&faults[..], &["--skip-invalid"]].concat());
    assert!(desk.ok("make --from mine.txt --skip-invalid").err.contains("skipped 5 of the 7 puzzles"));
    assert_eq!(desk.pdf("sudoku.pdf").puzzles(), good);
    desk.refuses("make --from mine.txt --skip-invalid --count 3", &["has 2 to use"]);
    desk.refuses("make --from mine.txt --clues 30", &["--clues"]);
}

#[test]
fn a_typed_grid_that_lacks_a_row_takes_no_other_with_it() {
    let desk = Desk::new();
    let puzzles = lines(&desk.ok("generate --count 3 --seed 1").out);
    let typed = desk.ok("generate --count 3 --seed 1 --format grid").out;
    for between in ["\n\n", "\nThe next one\n", "\n\nPuzzle 2\n"] {
        for broken in 0..3 {
            let mut grids = Vec::from_iter(typed.trim().split("\n\n").map(lines));
            grids[broken].remove(2);
            desk.write("typed.txt", Vec::from_iter(grids.iter().map(|it| it.join("\n"))).join(between));
            desk.refuses("generate --from typed.txt", &["8 of its 9 rows"]);
            let mut others = puzzles.clone();
            others.remove(broken);
            assert_eq!(
                lines(&desk.ok("generate --from typed.txt --skip-invalid").out),
                others,
                "{between:?}"
            );
        }
    }
}

#[test]
fn solve_and_rate_can_skip_what_cannot_be_used() {
    let desk = Desk::new();
    let good = lines(&desk.ok("generate --count 2").out);
    desk.write("good.txt", good.join("\n"));
    desk.write("mine.txt", [&good[0], &good[0][1..], &".".repeat(81), &good[1]].join("\n"));
    for command in ["solve", "rate"] {
        desk.refuses(&format!("{command} mine.txt"), &["line 2", "--skip-invalid"]);
        let run = desk.ok(&format!("{command} mine.txt --skip-invalid"));
        assert_eq!(run.out, desk.ok(&format!("{command} good.txt")).out);
        assert!(
            run.err.contains("line 2: there are 80") && run.err.contains("line 3: multiple"),
            "{}",
            run.err
        );
    }
    desk.refuses("solve 11.............. --skip-invalid", &["no puzzle in"]);
}

#[test]
fn a_setters_words_are_kept_and_drawings_get_a_warning() {
    let desk = Desk::new();
    let mut puzzle: Value =
        serde_json::from_str(include_str!("../fixtures/cases/solved/rulewords.json")).unwrap();
    puzzle["title"] = "Lanterns".into();
    puzzle["author"] = "Ada Pell".into();
    puzzle["circle"] = serde_json::json!([{"cells": ["R1C1"]}]);
    desk.write("mine.json", puzzle.to_string());
    let link = desk.ok("rate mine.json --format fpuzzles");
    assert!(link.err.contains("left out") && link.err.contains("circle"), "{}", link.err);
    desk.write("link.txt", link.out);
    desk.write("rated.json", desk.ok("rate link.txt --format json").out);
    let rated: Value = serde_json::from_str(&desk.ok("rate rated.json --format json").out).unwrap();
    for key in ["title", "author", "ruleset"] {
        assert_eq!(rated[key], puzzle[key]);
    }
}

/// The rule of 45 must not count a cell twice, in the solver or in the grader.
#[test]
fn cages_that_overlap_are_solved_and_graded() {
    let desk = Desk::new();
    for line in desk.ok("generate --seed 1 --count 6 --variant killer --size 6 --format json").out.lines() {
        let mut puzzle: Value = serde_json::from_str(line).unwrap();
        let solution = puzzle["solution"].as_str().unwrap().to_string();
        let digit = |cell: usize| usize::from(solution.as_bytes()[cell] - b'0');
        for first in (0..36).step_by(3) {
            let cage =
                serde_json::json!({"sum": digit(first) + digit(first + 1), "cells": [first, first + 1]});
            puzzle["cages"].as_array_mut().unwrap().insert(first % 2, cage);
        }
        desk.write("mine.json", puzzle.to_string());
        let explained = desk.ok("solve mine.json --explain").out;
        assert_eq!(explained.split_whitespace().last(), Some(&*solution));
        let rated: Value = serde_json::from_str(&desk.ok("rate mine.json --format json").out).unwrap();
        assert!(rated["rating"].as_f64().unwrap() < 7.0, "{rated}");
    }
}

#[test]
fn a_16x16_may_be_a_jigsaw_or_a_killer_though_none_is_generated() {
    let desk = Desk::new();
    let classic: Value =
        serde_json::from_str(&desk.ok("generate --seed 1 --size 16 --format json").out).unwrap();
    let [givens, solution] = ["puzzle", "solution"].map(|key| classic[key].as_str().unwrap());
    let digit = |cell: usize| char::from(solution.as_bytes()[cell]).to_digit(17).unwrap();

    // Two boxes trade a pair of cells that hold the same digit, one at each end of their border.
    let mut regions = Vec::from_iter((0..256).map(|cell| cell / 64 * 4 + cell % 16 / 4));
    let borders = (0..256).filter(|cell| cell % 4 == 3 && cell % 16 < 15);
    let pairs =
        borders.flat_map(|left| (0..4).map(move |row| (left, left / 64 * 64 + row * 16 + left % 16 + 1)));
    let (left, right) = { pairs }.find(|&(left, right)| digit(left) == digit(right)).unwrap();
    regions.swap(left, right);
    let cage = |first: usize| serde_json::json!({"sum": digit(first) + digit(first + 1), "cells": [first, first + 1]});
    let cages = Vec::from_iter((0..256).step_by(2).map(cage));
    // Each cage that had a given keeps one, in its first cell.
    let has_given = |cell: usize| cell.is_multiple_of(2) && &givens[cell..cell + 2] != "..";
    let sparse: String =
        solution.char_indices().map(|(cell, it)| if has_given(cell) { it } else { '.' }).collect();
    let files = [
        ("jigsaw", serde_json::json!({"puzzle": givens, "regions": regions})),
        ("killer", serde_json::json!({"puzzle": sparse, "cages": cages})),
    ];
    for (variant, puzzle) in files {
        desk.write("mine.json", puzzle.to_string());
        let rated: Value = serde_json::from_str(&desk.ok("rate mine.json --format json").out).unwrap();
        assert_eq!((&rated["variant"], &rated["solution"]), (&variant.into(), &solution.into()));
        assert!(rated["rating"].is_number(), "{rated}");
        desk.ok("make --from mine.json --hints");
        desk.refuses(&format!("generate --size 16 --variant {variant}"), &["there is no 16x16"]);
    }
}

#[test]
fn solutions_among_the_puzzles_are_passed_over() {
    let desk = Desk::new();
    desk.write("mine.txt", desk.ok("generate --count 3 --solutions").out.replace(' ', "\n"));
    assert!(desk.ok("make --from mine.txt").err.contains("3 puzzles"));
    desk.refuses("make --from mine.txt --size 6", &["unlike the --size"]);
}

#[test]
fn a_record_gives_the_same_book_byte_for_byte() {
    let desk = Desk::new();
    for flags in [
        "--count 30",
        "--clues 40x2,30x1 --title Invierno --lang es --paper a5 --fold --symbols workplace",
        "--template variety --hints",
        "--template kids --lessons",
        "--template paperback --count 40 --author Someone",
        "--template worksheet --difficulty easy,medium",
    ] {
        desk.ok(&format!("make {flags} -o first.pdf --record first.json"));
        desk.ok("make --from first.json -o second.pdf --record second.json");
        desk.ok("make --from second.json -o third.pdf");
        assert!(
            desk.read("first.pdf") == desk.read("second.pdf")
                && desk.read("first.pdf") == desk.read("third.pdf"),
            "{flags}"
        );
    }
}

#[test]
fn a_record_takes_a_new_layout() {
    let desk = Desk::new();
    desk.ok("make --count 8 --per-page 4 --title Winter --title-page -o small.pdf --record book.json");
    for flags in ["--template large-print", "--min-type 18pt"] {
        desk.ok(&format!("make --from book.json {flags} -o large.pdf"));
        let large = desk.pdf("large.pdf");
        assert_eq!(
            (large.puzzles(), large.smallest_type(), &*large.pages[0].texts[0]),
            (desk.pdf("small.pdf").puzzles(), 18.0, "Winter")
        );
    }
}

#[test]
fn a_version_1_record_opens_whole() {
    let desk = Desk::new();
    desk.write("old.json", RECORD_V1);
    assert!(desk.ok("make --from old.json --record new.json").err.contains("7 puzzles"));
    let [mut old, new] =
        ["old.json", "new.json"].map(|name| serde_json::from_slice::<Value>(&desk.read(name)).unwrap());
    old["settings"]["theme"] = "plain".into();
    assert_eq!(old["settings"], new["settings"]);
    let puzzles = |record: &Value| {
        record["sections"]
            .as_array()
            .unwrap()
            .iter()
            .map(|section| section["puzzles"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(puzzles(&old), puzzles(&new));
    let book = desk.pdf("sudoku.pdf");
    assert_eq!(book.pages[0].size.map(f32::round), [420.0, 595.0]);
    let texts: Vec<&String> = book.pages.iter().flat_map(|page| &page.texts).collect();
    assert!(
        ["Segundo tomo", "Para empezar", "Ayudas", "MESA"]
            .iter()
            .all(|words| texts.iter().any(|text| text.contains(words))
                || book.grids()[1][0].1.cells.contains(words))
    );
}

#[test]
fn a_record_from_a_newer_release_says_so() {
    let desk = Desk::new();
    desk.write("new.json", r#"{"format": "sudokubook-record", "version": 99, "chapters": []}"#);
    desk.refuses("make --from new.json", &["version 99", "upgrade"]);
    desk.write("cut.json", &RECORD_V1[..RECORD_V1.len() / 2]);
    desk.refuses("make --from cut.json", &["cut.json, line", "damaged"]);
}

#[test]
fn a_second_volume_shuns_the_first_even_in_disguise() {
    let desk = Desk::new();
    let first = lines(&desk.ok("generate --seed 1 --count 4 --clues 30").out);
    let disguise = |puzzle: &String| {
        let cell = |index: usize| puzzle.as_bytes()[index % 9 * 9 + (index / 9 + 3) % 9];
        (0..81)
            .map(|index| if cell(index) == b'.' { '.' } else { char::from(b'1' + (cell(index) - b'0') % 9) })
            .collect::<String>()
    };
    desk.write("a.txt", disguise(&first[0]));
    desk.write("b.txt", format!("{}\n{}", first[1], disguise(&first[3])));
    let second =
        lines(&desk.ok("generate --seed 1 --count 4 --clues 30 --exclude a.txt --exclude b.txt").out);
    assert!(second.iter().all(|puzzle| !first.contains(puzzle)));
    desk.write("first.txt", first.join("\n"));
    assert_eq!(
        lines(&desk.ok("generate --from first.txt --skip-invalid --exclude a.txt --exclude b.txt").out),
        [first[2].as_str()]
    );

    for kind in ["--variant diagonal", "--variant killer --size 4 --format json"] {
        let first = desk.ok(&format!("generate --seed 1 {kind}")).out;
        desk.write("first.txt", &first);
        assert_ne!(desk.ok(&format!("generate --seed 1 {kind} --exclude first.txt")).out, first);
    }
}

#[test]
fn a_table_whose_digits_are_pictures_is_not_passed_over() {
    let table = |cell: &dyn Fn(char) -> String| {
        let cells = Vec::from_iter("1.3.3..22..3.3.1".chars().map(|it| format!("<td>{}</td>", cell(it))));
        format!(
            "<table>{}</table>\n",
            String::from_iter(cells.chunks(4).map(|row| format!("<tr>{}</tr>", row.concat())))
        )
    };
    let desk = Desk::new();
    desk.write("page.html", table(&|digit| digit.into()) + &table(&|digit| format!("<img src={digit}.gif>")));
    desk.refuses("make --from page.html", &["line 2", "digits are pictures"]);
}
