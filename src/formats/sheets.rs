//! Reading each sheet of a workbook as a text of its own.

use std::ops::Range;

use super::collection::Findings;
use super::symbols::Symbol;
use super::{Found, Unsolved};
use crate::base::Result;
use crate::input::Input;

/// In bytes. A larger sheet was not laid out by hand, and is not read a second time.
const LARGEST_CUT: usize = 1 << 17;
/// The empty columns that part two strips: wide gaps are tried first, since a grid may have a narrow one.
const GAPS: [usize; 3] = [3, 2, 1];
/// The smallest grid's side.
const NARROWEST_STRIP: usize = 4;

pub(super) fn read(input: &Input, read: impl Fn(&str) -> Result<Findings>) -> Result<Findings> {
    let mut findings = Findings::default();
    for sheet in &input.sheets {
        let text = &input.text[sheet.bytes.clone()];
        let mut own = read(text)?;
        if !own.found.iter().all(is_sound) && text.len() <= LARGEST_CUT {
            own.found = in_strips(text, &read)?.unwrap_or(own.found);
        }
        let lacking =
            sheet.faults.iter().map(|(line, fault)| Found { line: *line, grid: Err(fault.clone()) });
        own.found.extend(lacking);
        own.found.sort_by_key(|found| found.line);
        for Found { line, grid } in own.found {
            findings.add(sheet.lines_before + line, grid);
        }
        findings.warnings.extend(own.warnings.into_iter().map(|(line, it)| (sheet.lines_before + line, it)));
        if findings.is_swamped() {
            break;
        }
    }
    Ok(findings)
}

fn is_sound(found: &Found) -> bool {
    found.grid.as_ref().is_ok_and(Unsolved::is_plausible)
}

/// Grids that stand side by side may begin on different rows, or differ in size. They are then read a strip
/// of columns at a time, if that puts every digit of the sheet in a sound grid.
fn in_strips(text: &str, read: impl Fn(&str) -> Result<Findings>) -> Result<Option<Vec<Found>>> {
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let is_digit = |field: &&&str| Symbol::of_field(field).is_some_and(Symbol::is_filled);
    let digits = rows.iter().flatten().filter(is_digit).count();
    for gap in GAPS {
        let strips = strips(&rows, gap);
        if strips.len() < 2 {
            continue;
        }
        let mut found = Vec::new();
        for strip in strips {
            // The empty field in front keeps a row from being a blank line.
            let line = |row: &Vec<&str>| format!("\"\"\t{}\n", row[strip.clone()].join("\t"));
            found.extend(read(&String::from_iter(rows.iter().map(line)))?.found);
        }
        let clues: usize = found.iter().flat_map(|found| &found.grid).map(|it| it.givens.clue_count()).sum();
        if clues == digits && found.iter().all(is_sound) {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// Each runs from a column that holds something to the empty one after its last. The rows are equally long.
fn strips(rows: &[Vec<&str>], gap: usize) -> Vec<Range<usize>> {
    let is_used = |&column: &usize| rows.iter().any(|row| !row[column].trim_matches('"').is_empty());
    let mut strips: Vec<Range<usize>> = Vec::new();
    for column in (0..rows[0].len() - 1).filter(is_used) {
        match strips.last_mut() {
            Some(strip) if column + 1 < strip.end + gap || strip.len() < NARROWEST_STRIP => {
                strip.end = column + 2
            }
            _ => strips.push(column..column + 2),
        }
    }
    strips
}
