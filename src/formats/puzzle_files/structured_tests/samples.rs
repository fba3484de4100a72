//! Puzzles to write, and ways to write them and to check what is read.

use crate::formats::input::Input;
use crate::formats::puzzle_files::{Unsolved, read};
use crate::puzzle::sudoku::Variants;

pub(super) const A: &str =
    "..1...65..9..518.33...6..2.6...2.5.7.7.....8.5.3.7...6.6..3...49.764..3..35...9..";
pub(super) const B: &str =
    "....47......52.864.5.1..9..17...562..6.....4..237...91..6..1.8.287.93......65....";

/// Each puzzle as its line, its cells and any variant but the classic; or every fault with its line.
pub(super) fn outcome(text: &str) -> Result<Vec<(usize, String)>, String> {
    let input = Input::text(text);
    let grids = read(&input, Variants::CLASSIC, &()).and_then(|it| it.readable(&input));
    let shown = |(line, grid): (usize, Unsolved)| match grid.rules.kind.variant() {
        Variants::CLASSIC => (line, grid.givens.to_string()),
        variant => (line, format!("{} {}", grid.givens, variant.name())),
    };
    Ok(grids.map_err(|error| error.to_string())?.into_iter().map(shown).collect())
}

pub(super) fn solution_of(puzzle: &str) -> String {
    let input = Input::text(puzzle);
    let (_, grid) = read(&input, Variants::CLASSIC, &()).unwrap().readable(&input).unwrap().remove(0);
    crate::testing::naive_solutions(&grid.rules, &grid.givens).remove(0)
}

/// The puzzle with its first row filled in.
pub(super) fn played(puzzle: &str, solution: &str) -> String {
    let side = puzzle.len().isqrt();
    format!("{}{}", &solution[..side], &puzzle[side..])
}

pub(super) fn rows(
    puzzle: &str,
    cell: impl Fn(usize, char) -> String,
    row: impl Fn(Vec<String>) -> String,
) -> Vec<String> {
    let cells: Vec<String> = puzzle.chars().enumerate().map(|(index, mark)| cell(index, mark)).collect();
    cells.chunks(puzzle.len().isqrt()).map(|cells| row(cells.to_vec())).collect()
}

pub(super) fn nested(puzzle: &str, blank: &str) -> String {
    let cell = |_, mark: char| mark.to_string().replace('.', blank);
    format!("[{}]", rows(puzzle, cell, |cells| format!("[{}]", cells.join(", "))).join(",\n"))
}

pub(super) fn html_table(puzzle: &str, cell: impl Fn(usize, char) -> String) -> String {
    format!("<table>\n{}</table>", rows(puzzle, cell, |cells| format!("<tr>{}\n", cells.concat())).concat())
}

pub(super) fn plain_td(_: usize, mark: char) -> String {
    format!("<td>{mark}").replace('.', "&nbsp;")
}

/// The first row is played.
pub(super) fn opensudoku_data(version: usize) -> String {
    let notes = "0|".repeat(version.max(3) - 2);
    let state = played(A, &solution_of(A)).replace('.', "0");
    let cells = state
        .chars()
        .zip(A.chars())
        .map(|(digit, given)| format!("{digit}|{notes}{}|", u8::from(given == '.')));
    format!("version: {version}&#10;{}", cells.collect::<String>())
}

/// `$A` and `$B` are the puzzles, `$S` the first one's solution, and `$P` the first one partly played.
pub(super) fn filled_in(text: &str) -> String {
    let solution = solution_of(A);
    text.replace("$A", A).replace("$B", B).replace("$S", &solution).replace("$P", &played(A, &solution))
}

#[track_caller]
pub(super) fn assert_reads(text: &str, expected: &[(usize, &str)]) {
    let expected = expected.iter().map(|&(line, puzzle)| (line, filled_in(puzzle))).collect();
    assert_eq!(outcome(&filled_in(text)), Ok(expected), "{text}");
}

#[track_caller]
pub(super) fn assert_refuses(text: &str, words: &[&str]) {
    let outcome = outcome(&filled_in(text));
    assert!(
        outcome.as_ref().is_err_and(|it| words.iter().all(|word| it.contains(word))),
        "{outcome:?}\n{text}"
    );
}
