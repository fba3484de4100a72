//! `generate`, `solve`, `rate`, and the small commands.

use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::Desk;
use crate::naive::Naive;

#[test]
fn generate_gives_one_line_and_reports_its_seed() {
    let desk = Desk::new();
    let first = desk.ok("generate");
    let again = desk.ok(&format!("generate --quiet --solutions --{}", first.err));
    let (puzzle, solution) = again.out.trim_end().split_once(' ').unwrap();
    assert_eq!((first.out.trim_end(), again.err.as_str()), (puzzle, ""));
    assert_eq!(Naive::new(9, "classic", &[], &[]).solutions(puzzle), [solution]);
}

#[test]
fn json_and_csv_carry_every_variant_through_solve_and_rate() {
    let desk = Desk::new();
    for (variant, extra) in
        [("classic", ""), ("diagonal", ""), ("windoku", ""), ("jigsaw", ",regions"), ("killer", ",cages")]
    {
        let [json, csv] = ["json", "csv"].map(|format| {
            desk.ok(&format!("generate --seed 2 --variant {variant} --difficulty medium --format {format}"))
                .out
        });
        let (row, fields) = (
            serde_json::from_str::<Value>(&json).unwrap(),
            format!("puzzle,solution,clues,size,variant,rating,level,technique,effort{extra}"),
        );
        assert!(
            fields.split(',').all(|field| !row[field].is_null())
                && row.as_object().unwrap().len() == fields.split(',').count()
        );
        assert_eq!(csv.lines().next(), Some(&*fields));
        let solutions = Naive::of_json(&row).solutions(row["puzzle"].as_str().unwrap());
        assert_eq!(solutions, [row["solution"].as_str().unwrap()]);
        assert_eq!(desk.run_on("solve", &json).out.trim_end(), solutions[0]);
        assert_eq!(
            [desk.run_on("rate - --format json", &csv).out, desk.run_on("rate --format csv", &json).out],
            [json, csv]
        );
    }
}

#[test]
fn solve_and_rate_report_every_puzzle_and_then_fail() {
    let desk = Desk::new();
    let puzzles = format!("{}\n11{}\n1.3.3..22..3.3.1\n", ".".repeat(81), ".".repeat(79));
    let solved = desk.run_on("solve", &puzzles);
    assert_eq!(
        (solved.code, solved.out.as_str()),
        (Some(1), "multiple solutions\nno solution\n1234341221434321\n")
    );
    assert!(solved.err.contains("line 2: r1c1 (row 1, column 1) and r1c2"));
    let rated = desk.run_on("rate", &puzzles);
    assert!(
        rated.code == Some(1)
            && rated
                .out
                .lines()
                .zip(["level", "multiple solutions", "no solution", "easy"])
                .filter(|(line, word)| line.contains(word))
                .count()
                == 4
    );
    assert_eq!(desk.ok("solve -2-4-41--14-4-2-").out, "1234341221434321\n");
    desk.refuses("solve missing.txt", &["missing.txt"]);
    desk.refuses(&format!("solve {}", "1".repeat(80)), &["80 cells"]);
}

#[test]
fn explain_speaks_the_language_and_ends_in_the_solution() {
    let explained = Desk::new().ok("solve 1.3.3..22..3.3.1 --explain --lang es").out;
    assert!(
        explained.contains(
            "  1. Última casilla (1.0): En la columna 1 solo queda una casilla vacía. Por tanto, f4c1 es 4."
        ),
        "{explained}"
    );
    assert!(explained.ends_with("\n1234341221434321\n"));
}

#[test]
fn a_closed_pipe_ends_generate_quietly() {
    let mut child = Desk::new().command("generate -q --count 10000000").current_dir(".").spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().len(), 81);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_printed_template_makes_the_same_book_as_its_name() {
    let desk = Desk::new();
    assert_eq!(desk.ok("templates").out.lines().count(), 20);
    desk.write("mine.toml", desk.ok("templates kids").out);
    desk.ok("make --seed 1 --template kids -o a.pdf");
    desk.ok("make --seed 1 --template mine.toml -o b.pdf");
    assert!(desk.read("a.pdf") == desk.read("b.pdf"));
}

#[test]
fn help_has_examples_and_completions_have_the_flags() {
    let desk = Desk::new();
    assert!(desk.ok("make --help").out.contains("sudokubook make --count 100 --clues 44..26"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(desk.ok(&format!("completions {shell}")).out.contains("answers-per-page"));
    }
}
