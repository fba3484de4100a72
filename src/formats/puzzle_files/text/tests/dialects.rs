//! Known puzzles in random dialects, among random titles and notes, give those puzzles or a refusal.

use proptest::test_runner::TestRunner;

use super::material::{GAP, KNOWN, Known, NOTES};
use super::writer::Writer;
use crate::formats::input::Input;
use crate::formats::puzzle_files::read;
use crate::formats::puzzle_files::text::is_comment;
use crate::formats::puzzle_files::text::normalize::normalize;
use crate::puzzle::sudoku::{Cell, Variants};
use crate::testing::seeded;

impl Writer {
    pub fn choose_puzzles(&mut self) -> Vec<&'static Known> {
        let first = self.below(KNOWN.len());
        (0..=self.below(3)).map(|step| &KNOWN[(first + step * 37) % KNOWN.len()]).collect()
    }

    /// A file, and the puzzles in it.
    fn file(&mut self) -> (String, Vec<&'static Known>) {
        let chosen = self.choose_puzzles();
        let mut parts: Vec<String> = Vec::new();
        for known in &chosen {
            for _ in 0..self.below(3) {
                parts.push(self.pick(&NOTES).into());
            }
            let mut text = self.puzzle(known);
            if self.chance(20) {
                let widened = |mark: char| {
                    char::from_u32(mark as u32 + 0xfee0).filter(|_| mark.is_ascii_digit() || mark == '.')
                };
                text = text.chars().map(|mark| widened(mark).unwrap_or(mark)).collect();
            }
            parts.push(text);
            parts.extend(vec![String::new(); self.below(3)]);
        }
        if self.chance(3) {
            parts.push(self.pick(&NOTES).into());
        }
        (parts.join("\n"), chosen)
    }
}

fn shown(grids: &[Vec<usize>]) -> Vec<String> {
    let symbol = |&digit: &usize| char::from(b".123456789ABCDEFGHIJKLMNOP "[digit]);
    grids.iter().map(|grid| grid.iter().map(symbol).collect()).collect()
}

/// The givens, or the first refusal.
pub fn givens_of(input: &Input) -> Result<Vec<Vec<usize>>, String> {
    let grids = read(input, Variants::CLASSIC, &()).and_then(|found| found.readable(input));
    let numbers = |(_, grid): (_, crate::formats::puzzle_files::Unsolved)| {
        let cells = grid.givens.topology().cells();
        let number = |cell| {
            grid.givens[cell].map_or(if cells.contains(cell) { 0 } else { GAP }, |digit| digit.value())
        };
        Cell::all(grid.givens.extent()).map(number).collect()
    };
    Ok(grids.map_err(|error| error.to_string())?.into_iter().map(numbers).collect())
}

/// Counts what became of the random files.
#[derive(Default)]
pub struct Tally {
    cases: usize,
    refused: usize,
    misread: Vec<String>,
}

impl Tally {
    pub fn add(&mut self, found: Result<Vec<Vec<usize>>, String>, expected: &[Vec<usize>], text: &str) {
        match found {
            Ok(found) if found == expected => {}
            Ok(found) => {
                self.misread.push(format!("case {}, read as {:?}:\n{text}", self.cases, shown(&found)))
            }
            Err(_) => self.refused += 1,
        }
        self.cases += 1;
    }

    /// Asserts that no file was misread, and that fewer than so many in a hundred were refused.
    pub fn check(&self, percent: usize) {
        println!("{} of {} were refused, and {} misread", self.refused, self.cases, self.misread.len());
        assert!(self.misread.is_empty(), "{}", self.misread.join("\n\n"));
        assert!(self.refused * 100 < self.cases * percent, "too many were refused");
    }
}

#[test]
fn fuzz_dialects_give_their_puzzles_exactly_or_a_refusal() {
    let mut runner = TestRunner::new(seeded(3000));
    let mut writer = Writer(runner.new_rng());
    let mut tally = Tally::default();
    for _ in 0..runner.config().cases {
        let (text, known) = writer.file();
        let expected = Vec::from_iter(known.iter().map(|known| known[0].clone()));
        tally.add(givens_of(&Input::text(&text)), &expected, &text);
    }
    tally.check(10);
}

/// A slip may turn a puzzle into another, which the solver then refuses. It must not make one vanish.
#[test]
fn fuzz_dialects_with_a_slip_never_lose_a_puzzle() {
    let mut runner = TestRunner::new(seeded(2000));
    let mut writer = Writer(runner.new_rng());
    for case in 0..runner.config().cases {
        let (text, known) = writer.file();
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let at = writer.below(lines.len());
        let was_comment = is_comment(&normalize(&lines[at]));
        let mut marks: Vec<char> = lines[at].chars().collect();
        let place = writer.below(marks.len() + 1);
        match writer.below(4) {
            0 => marks.insert(place, writer.pick(&['5', '.', 'o', ' ', ',', 'Z'])),
            1 if place < marks.len() => drop(marks.remove(place)),
            2 if place < marks.len() => marks[place] = writer.pick(&['o', 'l', 'é', '$']),
            _ => lines.insert(at, lines[at].clone()),
        }
        lines[at] = marks.into_iter().collect();
        let text = lines.join("\n");
        // A label that has become a comment leaves its puzzle out, but with a warning.
        if is_comment(&normalize(&lines[at])) && !was_comment {
            continue;
        }
        let is_lost = givens_of(&Input::text(&text)).is_ok_and(|found| found.len() < known.len());
        assert!(!is_lost, "case {case}, after a slip in line {}:\n{text}", at + 1);
    }
}
