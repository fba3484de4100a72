use serde_json::{Value, json};

use super::{json_of, pack, unpack};
use crate::formats::input::Input;
use crate::formats::puzzle_files::{About, Unsolved, read, sudokupad_link};

use crate::puzzle::sudoku::{Grid, Rules, Variants};
use crate::testing::{english_link_text, puzzles};

/// Made by another lz-string: a 4x4 with a 1 given at the top left, and a player's 2 beside it.
const PACKED: &str = "N4IgzglgXgpiBcAWANCALhNAbO8QDEAfgOwDMACQAyJyA3CGAJxFQHMGIATBAbW9BoCGWAK64AjKwg0YxBGgaiAvsn5DRCAEzLg2xQF1kfXSt0GjJizrM7LpvYqA";

fn outcome(text: &str) -> Result<Vec<Unsolved>, String> {
    let input = Input::text(text);
    let grids = read(&input, Variants::CLASSIC, &()).and_then(|it| it.readable(&input));
    Ok(grids.map_err(|error| error.to_string())?.into_iter().map(|(_, grid)| grid).collect())
}

/// An empty 9x9 but for one given, with these fields besides.
fn with(fields: &str) -> Value {
    let mut puzzle: Value = serde_json::from_str(&format!("{{{fields}}}")).unwrap();
    puzzle["size"] = 9.into();
    puzzle["grid"] = json!(vec![vec![json!({}); 9]; 9]);
    puzzle["grid"][8][8] = json!({"value": 7, "given": true});
    puzzle
}

/// The same as a file and as a link.
#[track_caller]
fn read_both(puzzle: &Value) -> Result<Unsolved, String> {
    let as_file = outcome(&format!("{puzzle:#}"));
    assert_eq!(as_file, outcome(&format!("https://f-puzzles.com/?load={}", pack(puzzle))));
    as_file.map(|mut grids| grids.remove(0))
}

fn written_and_read(grid: &Unsolved) -> (Rules, Grid) {
    let read = read_both(&json_of(&grid.rules, &grid.givens, None, None, english_link_text)).unwrap();
    (read.rules, read.givens)
}

const WHITE: &str = r#""difference": [{"cells": ["R1C1", "R1C2"]}]"#;
const BLACK: &str = r#""ratio": [{"cells": ["R2C1", "R3C1"], "value": "2"}]"#;
const THERMO: &str = r#""thermometer": [{"lines": [["R1C1", "R2C2"], ["R1C1", "R1C2"]]}]"#;
const WHISPER: &str = r#""whispers": [{"lines": [["R5C5", "R5C6", "R6C7"]]}]"#;

#[test]
fn each_key_is_read_as_its_rule_and_written_back() {
    let both = format!("{WHITE}, {BLACK}");
    for (fields, variant) in [
        (r#""title": "Killer", "highlightConflicts": true, "odd": [], "antiking": false"#, "classic"),
        (r#""diagonal+": true"#, "rising-diagonal"),
        (r#""diagonal-": true, "antiknight": true"#, "anti-knight+falling-diagonal"),
        (r#""diagonal+": true, "diagonal-": true, "antiking": true"#, "diagonal+anti-king"),
        (
            r#""killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}, {"cells": ["R4C4", "R5C4"]}]"#,
            "killer",
        ),
        (r#""extraregion": [{"cells": ["R1C1", "R5C5"]}]"#, "extra-regions"),
        (r#""nonconsecutive": true"#, "non-consecutive"),
        (WHITE, "consecutive-pairs"),
        (&format!(r#"{WHITE}, "nonconsecutive": true"#), "consecutive"),
        (&both, "kropki-pairs"),
        (&format!(r#"{both}, "nonconsecutive": true"#), "kropki-pairs+non-consecutive"),
        (&format!(r#"{both}, "negative": ["ratio"]"#), "kropki-pairs+non-double"),
        (&format!(r#"{both}, "negative": ["ratio"], "nonconsecutive": true"#), "kropki"),
        (r#""xv": [{"cells": ["R1C1", "R1C2"], "value": "V"}]"#, "xv-pairs"),
        (r#""xv": [{"cells": ["R1C1", "R1C2"], "value": "X"}], "negative": ["xv"]"#, "xv"),
        (r#""negative": ["xv"]"#, "xv"),
        (r#""maxsum": 45, "history": [1, 2], "date": "2026-01-02", "type": "daily""#, "classic"),
        (r#""odd": [{"cell": "R1C1"}, {"cell": "R3C3"}], "even": [{"cell": "R2C1"}]"#, "odd-even"),
        (&format!("{THERMO}, {WHISPER}"), "thermo+whispers"),
        (r#""arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R2C2", "R2C3"]]}]"#, "arrow"),
        (r#""renban": [{"lines": [["R1C1", "R1C2"]]}], "line": [{"lines": [["R1C2", "R1C1"]]}]"#, "renban"),
        (r#""sandwichsum": [{"cell": "R0C3", "value": "0"}, {"cell": "R2C0", "value": "35"}]"#, "sandwich"),
    ] {
        let grid = read_both(&with(fields)).unwrap();
        assert_eq!((&*grid.rules.kind.variant().name(), grid.givens.clue_count()), (variant, 1));
        assert_eq!(written_and_read(&grid), (grid.rules, grid.givens));
    }
}

#[test]
fn a_mark_has_the_cells_that_its_entry_names() {
    let grid = read_both(&with(&format!(r#"{THERMO}, "sandwichsum": [{{"cell": "R0C3", "value": "5"}}]"#)));
    let marks = grid.unwrap().rules.marks.into_iter();
    let cells = Vec::from_iter(marks.map(|mark| Vec::from_iter(mark.cells.iter().map(|cell| cell.index()))));
    assert_eq!(cells, [vec![0, 10], vec![0, 1], (2..81).step_by(9).collect()]);
}

#[test]
fn a_rule_that_we_lack_is_refused_by_name() {
    for (fields, name) in [
        (r#""littlekillersum": [{"cell": "R0C1", "value": "5"}]"#, "littlekillersum"),
        (r#""clone": [{"cells": ["R1C1"], "cloneCells": ["R5C5"]}]"#, "clone"),
        (r#""quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 1, 1]}]"#, "no digits"),
        (r#""skyscraper": [{"cell": "R10C3", "value": "10"}]"#, "no digits"),
        (r#""xsum": [{"cell": "R0C0", "value": "10"}]"#, "R0C0"),
        (r#""littlekillersum": [{"cells": ["R1C2", "R2C3"], "value": "5"}]"#, "whole diagonal"),
        (r#""difference": [{"cells": ["R1C1", "R1C2"], "value": "3"}]"#, "difference"),
        (r#""whispers": [{"lines": [["R1C1", "R1C2"]], "value": "4"}]"#, "whispers"),
        (
            r#""arrow": [{"cells": ["R1C1", "R1C2", "R1C3"], "lines": [["R1C3", "R1C4"]]}]"#,
            "three or more cells",
        ),
        (r#""killercage": [{"cells": ["R1C1", "R1C2"], "value": "<9"}]"#, "killercage"),
        (r#""thermometer": [{"lines": [["R9C9", "R10C9"]]}]"#, "R10C9"),
        (r#""negative": ["quadruple"]"#, "quadruple"),
        (r#""wobble": true"#, "wobble"),
        (r#""killercage": [{"cells": ["R1C1", "R1C3"], "value": "9"}]"#, "one piece"),
    ] {
        let outcome = read_both(&with(fields));
        assert!(outcome.as_ref().is_err_and(|fault| fault.contains(name)), "{fields}: {outcome:?}");
    }
    let mut puzzle = with("");
    puzzle["grid"][0][0]["givenPencilMarks"] = json!([1, 2]);
    assert!(read_both(&puzzle).unwrap_err().contains("givenPencilMarks"));
}

#[test]
fn drawings_are_noted_unless_they_only_show_a_rule() {
    let drawings =
        |puzzle: &Value| read_both(puzzle).unwrap().about.map_or(Vec::new(), |about| about.drawings);
    for (fields, kinds) in [
        (
            r#""circle": [{"cells": ["R1C1"]}], "text": [{"cells": ["R1C1"], "value": "A"}]"#,
            &["circle", "text"][..],
        ),
        (r#""line": [{"lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban"}]"#, &["line"]),
        (&format!(r#"{WHISPER}, "line": [{{"lines": [["R5C5", "R5C6", "R5C7"]]}}]"#), &["line"]),
        (&format!(r#"{WHISPER}, "line": [{{"lines": [["R5C6", "R5C5"]]}}]"#), &[]),
        (r#""cage": [{"value": "title: Monday"}]"#, &[]),
    ] {
        assert_eq!(drawings(&with(fields)), kinds, "{fields}");
    }
    let mut puzzle = with("");
    puzzle["grid"][0][0]["c"] = json!("#A8A8A8");
    assert_eq!(drawings(&puzzle), ["cell colour"]);
}

#[test]
fn title_author_and_ruleset_are_kept_and_never_parsed() {
    for ruleset in
        ["Some digits are given. No knight's move applies.", "Ziffern steigen vom Kolben aus an.", "Enjoy"]
    {
        let about = About {
            title: Some("1.50".into()),
            author: Some("Ada Pell".into()),
            ruleset: Some(ruleset.into()),
            drawings: Vec::new(),
        };
        let in_keys = format!(r#"{THERMO}, "title": "1.50", "author": "Ada Pell", "ruleset": "{ruleset}""#);
        let in_cages = format!(
            r#"{THERMO}, "cage": [{{"value": "title: 1.50"}}, {{"value": "author: Ada Pell"}}, {{"value": "rules: {ruleset}"}}]"#
        );
        for fields in [in_keys, in_cages] {
            let grid = read_both(&with(&fields)).unwrap();
            assert_eq!((&*grid.rules.kind.variant().name(), grid.about.as_deref()), ("thermo", Some(&about)));
            let written = json_of(&grid.rules, &grid.givens, None, Some(&about), english_link_text);
            assert_eq!(read_both(&written), Ok(grid));
        }
    }
}

#[test]
fn a_solution_in_the_file_must_obey_the_keys() {
    let puzzle = puzzles("variant=thermo size=6").remove(0);
    let mut json = json_of(&puzzle.rules, &puzzle.givens, Some(&puzzle.solution), None, english_link_text);
    assert_eq!(read_both(&json).unwrap().givens, puzzle.givens);
    json["solution"] = puzzle.solution().into();
    assert_eq!(read_both(&json).unwrap().givens, puzzle.givens);
    json["thermometer"][0]["lines"][0].as_array_mut().unwrap().reverse();
    assert!(read_both(&json).unwrap_err().contains("the solution in the file breaks"));
}

#[test]
fn a_link_is_read_however_it_was_copied() {
    let encoded = PACKED.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("https://www.f-puzzles.com/?load={PACKED}"),
        format!("See <https://sudokupad.app/fpuzzles{encoded}?setting-nogrid=0>."),
        format!("app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{}.", PACKED.trim_end_matches('=')),
        format!("{{\"link\": \"fpuzzles{encoded}\"}}"),
        PACKED.into(),
    ] {
        assert_eq!(outcome(&text).unwrap()[0].givens.to_string(), "1...............", "{text}");
    }
    for length in 20..PACKED.trim_end_matches('=').len() - 2 {
        assert!(unpack(&PACKED[..length]).unwrap_err().to_string().contains("cut short"));
    }
}

#[test]
fn a_short_link_cannot_unpack_without_limit() {
    let packed = pack(&"a".repeat(600_000).into());
    assert!(packed.len() < 3000 && unpack(&packed).unwrap_err().to_string().contains("far more"));
}

#[test]
fn the_shortest_link_gives_its_puzzle_back() {
    for (flags, form) in [
        ("clues=minimal", "/scf"),
        ("variant=diagonal", "*x"),
        ("variant=windoku", "*w"),
        ("variant=jigsaw size=7", "/fpuzzles"),
        ("variant=killer size=6", "/fpuzzles"),
        ("size=12", "/fpuzzles"),
    ] {
        let puzzle = puzzles(flags).remove(0);
        let link = sudokupad_link(&puzzle, english_link_text).unwrap();
        assert!(
            link.contains(form) && (form == "/fpuzzles" || link.contains(&puzzle.givens().replace('.', "0"))),
            "{link}"
        );
        let grid = Unsolved { rules: puzzle.rules, givens: puzzle.givens, about: None };
        assert_eq!(written_and_read(&grid), (grid.rules.clone(), grid.givens.clone()));
        let read = outcome(&link).unwrap().remove(0);
        assert_eq!((read.rules, read.givens), (grid.rules, grid.givens));
    }
}
