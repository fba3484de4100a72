//! Which lines of a text are meant, and which are put aside: comments, and a player's progress.

use super::reader::Reader;
use crate::base::{Monitor, Result, go_on};
use crate::formats::collection::Findings;
use crate::sudoku::Variants;

const LINES_BETWEEN_CHECKS: usize = 8192;
/// Those of SadMan's sections that hold a player's progress.
const PROGRESS_SECTIONS: [&str; 5] = ["[state]", "[pencilmarks]", "[colours]", "[colors]", "[solution]"];

pub(in crate::formats) fn read(
    text: &str,
    variant: Variants,
    findings: &mut Findings,
    monitor: &dyn Monitor,
) -> Result<()> {
    let mut reader = Reader::new(variant, findings);
    let mut comments = Findings::default();
    let mut comment_reader = Reader::new(variant, &mut comments);
    let mut is_in_progress_section = false;
    let mut has_puzzle_section = false;
    let mut lines = text.lines();
    let mut number = 0;
    let mut taken_up_to = 0;
    while let Some(line) = lines.next() {
        number += 1;
        if number % LINES_BETWEEN_CHECKS == 0 {
            go_on(monitor)?;
            if reader.findings.is_swamped() {
                break;
            }
        }
        if line.starts_with('[')
            && line.trim_end().ends_with(']')
            && line[1..].starts_with(char::is_alphabetic)
        {
            let name = line.trim_end().to_ascii_lowercase();
            has_puzzle_section |= name == "[puzzle]";
            is_in_progress_section = has_puzzle_section && PROGRESS_SECTIONS.contains(&name.as_str());
        }
        if is_in_progress_section || number <= taken_up_to {
            continue;
        }
        let taken = reader.take_whole(number, line, &lines);
        taken_up_to = number + taken - 1;
        if taken == 0
            && let Some(comment) = reader.take(number, line)
        {
            comment_reader.take_line(number, &comment);
        }
    }
    comment_reader.finish();
    reader.finish();
    account_for_comments(comments, findings);
    Ok(())
}

/// A puzzle in a comment was put aside on purpose, unless the file has no other.
fn account_for_comments(comments: Findings, findings: &mut Findings) {
    let mut puzzles = comments.found;
    puzzles
        .retain(|found| found.grid.as_ref().is_ok_and(|grid| grid.is_plausible() && !grid.givens.is_full()));
    if findings.found.is_empty() {
        findings.found = puzzles;
    } else {
        let is_reported = |line| findings.found.binary_search_by_key(&line, |found| found.line).is_ok();
        puzzles.retain(|found| !is_reported(found.line));
        findings.warnings.extend(
            puzzles.iter().map(|found| (found.line, "the puzzle in this comment is left out".into())),
        );
    }
}
