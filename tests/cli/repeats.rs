//! A puzzle or a solution that the user has had does not come again unasked.

use std::collections::HashSet;

use serde_json::Value;

use crate::Desk;

/// Returns one field of each puzzle of a record.
fn recorded(desk: &Desk, record: &str, field: &str) -> Vec<String> {
    let record: Value = serde_json::from_slice(&desk.read(record)).unwrap();
    let puzzles =
        record["sections"].as_array().unwrap().iter().flat_map(|it| it["puzzles"].as_array().unwrap());
    puzzles.map(|puzzle| puzzle[field].as_str().unwrap().into()).collect()
}

fn different_solutions(desk: &Desk, records: &[&str]) -> usize {
    HashSet::<String>::from_iter(records.iter().flat_map(|name| recorded(desk, name, "solution"))).len()
}

#[test]
fn an_excluded_solution_does_not_return_while_unused_ones_remain() {
    let desk = Desk::new();
    for (first, second, count) in
        [("--difficulty easy", "--difficulty medium", 20), ("--size 4", "--size 4", 140)]
    {
        desk.ok(&format!("make --seed 7 --count {count} {first} --record one.json"));
        desk.ok(&format!("make --seed 7 --count {count} {second} --record two.json --exclude one.json"));
        assert_eq!(different_solutions(&desk, &["one.json", "two.json"]), 2 * count, "{first}");
    }
    desk.ok("make --seed 7 --count 40 --size 4 --record three.json --exclude one.json --exclude two.json");
    assert_eq!(different_solutions(&desk, &["one.json", "two.json", "three.json"]), 288);
}

#[test]
fn other_dates_give_other_puzzles_for_the_same_seed() {
    let desk = Desk::new();
    for (date, record) in [("2027-01-04", "one.json"), ("2027-03-29", "two.json")] {
        desk.ok(&format!("make --template gentle --count 4 --seed 1 --start-date {date} --record {record}"));
    }
    assert_eq!(different_solutions(&desk, &["one.json", "two.json"]), 8);
}

#[test]
fn dates_within_a_records_own_pick_its_puzzles_for_those_days() {
    let desk = Desk::new();
    desk.ok("make --seed 1 --size 4 --start-date 2027-01-04 --count 21 --record year.json");
    let [puzzles, dates] = ["puzzle", "date"].map(|field| recorded(&desk, "year.json", field));
    for (flags, days) in [
        ("--start-date 2027-01-11 --count 7", 7..14),
        ("--start-date 2027-01-11 --end-date 2027-01-12", 7..9),
        ("--start-date 2027-01-18", 14..21),
        ("--end-date 2027-01-05", 0..2),
    ] {
        let said = desk.ok(&format!("export --from year.json {flags} --record week.json -o week")).err;
        assert!(!said.contains("warning"), "{said}");
        assert_eq!(recorded(&desk, "week.json", "puzzle"), puzzles[days.clone()], "{flags}");
        assert_eq!(recorded(&desk, "week.json", "date"), dates[days], "{flags}");
    }
    let export = "export --from year.json -o other";
    desk.refuses(&format!("{export} --start-date 2027-01-22 --count 7"), &["has 3 to use"]);
    desk.refuses(
        &format!("{export} --start-date 2027-01-22 --end-date 2027-01-28"),
        &["--end-date 2027-01-24"],
    );
    desk.refuses(
        &format!("{export} --start-date 2027-01-01 --end-date 2027-01-07"),
        &["--start-date 2027-01-04"],
    );
    desk.refuses(&format!("{export} --start-date 2027-01-11 --every weekday"), &["--every"]);
    assert!(desk.ok(&format!("{export} --start-date 2028-01-03 --count 1")).err.contains("get new dates"));
}

#[test]
fn old_answers_do_not_stay_beside_new_puzzles() {
    let desk = Desk::new();
    desk.ok("make --count 2 --answers separate -o book.pdf");
    assert!(desk.ok("make --count 2 --answers none -o book.pdf").err.contains("Removed book-answers.pdf"));
    desk.ok("export --count 2 -o .");
    desk.ok("export --count 2 --answers none -o .");
    assert_eq!(desk.files(), ["book.pdf", "index.csv", "puzzle-001.svg", "puzzle-002.svg"]);

    for name in ["book-answers.pdf", "answer-001.svg", "sudoku-answers.pdf"] {
        desk.write(name, "the user's own");
    }
    desk.refuses("make --count 2 -o book.pdf", &["book-answers.pdf would pass for"]);
    desk.refuses("export --answers none -o .", &["answer-001.svg would pass for"]);
    assert!(desk.ok("make --count 2").err.contains("Wrote sudoku-2.pdf"));
}
