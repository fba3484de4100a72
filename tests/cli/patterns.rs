//! Clues that stand in a picture.

use serde_json::Value;
use sudokubook::{Command, keys};

use crate::Desk;

const BUILT_IN: &str = include_str!("../../src/app/settings/patterns.txt");
const RING: &str = ".####.\n#....#\n#.##.#\n#.#..#\n#....#\n.####.\n";

fn mask_of(puzzle: &str) -> String {
    puzzle.replace(|mark| mark != '.', "#")
}

fn generated(desk: &Desk, flags: &str) -> Value {
    let run = desk.run_on(&format!("generate --seed 1 --format json {flags}"), "");
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{flags}: {}", run.err))
}

#[test]
fn every_built_in_pattern_gives_a_puzzle_with_its_clues_just_there() {
    let desk = Desk::new();
    let all = keys(Command::Generate);
    let names = all.iter().find(|key| key.name() == "pattern").unwrap().choices();
    assert!(names.len() >= 12 + 26);
    for (name, text) in names.iter().zip(BUILT_IN.split("\n\n")) {
        let puzzle = generated(&desk, &format!("--pattern {name}"));
        assert_eq!(mask_of(puzzle["puzzle"].as_str().unwrap()), String::from_iter(text.lines().skip(1)));
    }
}

#[test]
fn a_pattern_takes_a_level_and_a_variant() {
    let desk = Desk::new();
    let heart = String::from_iter(BUILT_IN.lines().skip(1).take(9));
    for (level, variant) in [("medium", "jigsaw"), ("easy", "killer"), ("hard", "classic")] {
        let puzzle = generated(&desk, &format!("--pattern heart --difficulty {level} --variant {variant}"));
        assert_eq!(
            (mask_of(puzzle["puzzle"].as_str().unwrap()), &puzzle["level"]),
            (heart.clone(), &level.into())
        );
    }
}

#[test]
fn a_mask_may_be_typed_or_come_from_a_spreadsheet_and_its_record_opens_without_it() {
    let desk = Desk::new();
    let sheet = RING.lines().map(|row| Vec::from_iter(row.chars().map(String::from)).join(",") + ",\r\n");
    for text in
        [RING.into(), RING.replace('\n', ""), String::from_iter(sheet).replace('.', "").replace('#', "x")]
    {
        desk.write("ring.txt", text);
        let puzzle = generated(&desk, "--size 6 --pattern ring.txt");
        assert_eq!(mask_of(puzzle["puzzle"].as_str().unwrap()), RING.replace('\n', ""));
    }
    assert_eq!(
        desk.run_on("make --count 2 --size 6 --pattern ring.txt --record r.json -o a.pdf", "").code,
        Some(0)
    );
    std::fs::remove_file(desk.path("ring.txt")).unwrap();
    assert_eq!(desk.run_on("make --from r.json -o b.pdf", "").code, Some(0));
    assert!(std::fs::read(desk.path("a.pdf")).unwrap() == std::fs::read(desk.path("b.pdf")).unwrap());
}

#[test]
fn a_mask_that_cannot_work_is_refused_with_the_reason() {
    let desk = Desk::new();
    let rows = |top: &str| format!("{}{}", top.repeat(2), "#.#.#.#.#\n.#.#.#.#.\n".repeat(3) + "#########\n");
    for (text, flags, reason) in [
        (rows(".........\n"), "", "no clue in rows 1 and 2"),
        (rows("....#...\n"), "", "line 1"),
        (rows("....?....\n"), "", "'?'"),
        ("#........\n".repeat(9), "", "has 9 clues"),
        (String::new(), "", "0 cells"),
        (RING.into(), "", "--size 6"),
        (RING.into(), "--size 6 --clues 20", "has 19 clues"),
        (RING.into(), "--size 6 --symmetry mirror", "mirror symmetry"),
    ] {
        desk.write("mask.txt", text);
        let run = desk.run_on(&format!("generate --pattern mask.txt {flags}"), "");
        assert!(run.code == Some(2) && run.err.contains(reason), "{reason}: {}", run.err);
    }
}
