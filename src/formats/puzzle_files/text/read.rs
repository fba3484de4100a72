//! Takes a text apart from the top, trying each form in turn.

use super::delimited;
use super::leftovers::{self, Leftovers};
use super::lines::{Line, Lines, drawn_rules_fault};
use super::square::next_square;
use crate::base::{Result, message};
use crate::formats::input::{Cell, Table};
use crate::formats::puzzle_files::blocks;
use crate::formats::puzzle_files::conditions::Conditions;
use crate::formats::puzzle_files::findings::Findings;
use crate::formats::puzzle_files::links::Link;
use crate::formats::puzzle_files::symbols::{Symbol, decode, is_cell_count, is_plausible, plain_nine};
use crate::puzzle::sudoku::Grid;

/// Reads lines, each with its number.
pub(crate) fn read<'a>(
    mut source: impl Iterator<Item = (usize, &'a str)>,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let mut lines = Lines::new(&mut source, conditions.variant());
    read_lines(&mut lines, conditions, findings)?;
    read_comments(lines.comments.into_iter(), conditions, findings)
}

/// Reads the text of one value or cell, all of which counts as standing on one line.
pub(crate) fn read_value(
    line: usize,
    text: &str,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    if let Some(grid) = plain_nine(text) {
        findings.add_grid(line, Ok(grid), conditions);
    } else if text.bytes().all(|byte| matches!(byte, b'.' | b'0')) && is_cell_count(text.len()) {
        // A puzzle with cages or marks may have no givens.
        findings.add_grid(line, decode(&vec![Symbol::VOID; text.len()]), conditions);
    } else if may_hold_puzzle(text) {
        read(text.lines().map(|text| (line, text)), conditions, findings)?;
    }
    Ok(())
}

/// Rules out most words and numbers quickly.
fn may_hold_puzzle(text: &str) -> bool {
    text.contains([':', '#', '+', '/'])
        || text.len() >= 64
        || text.len() >= 12 && text.contains(|it: char| it.is_numeric() || it == '.')
}

/// Returns whether the text of a value or a cell holds a puzzle, be it a damaged one.
pub(crate) fn has_puzzle(text: &str) -> bool {
    let mut source = (1..).zip(text.lines());
    let mut lines = Lines::new(&mut source, Default::default());
    may_hold_puzzle(text)
        && (lines.get(0).is_some_and(leftovers::has_run) || next_square(&mut lines).is_some())
}

/// Notes the puzzles among the lines of comments or scripts. Nothing there is an error.
pub(crate) fn read_comments<'a>(
    mut source: impl Iterator<Item = (usize, &'a str)>,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let mut inside = findings.scratch();
    read_lines(&mut Lines::new(&mut source, conditions.variant()), conditions, &mut inside)?;
    let is_puzzle = |givens: &Grid| is_plausible(givens) && !givens.is_full();
    inside.found.retain(|found| found.grid.as_ref().is_ok_and(|it| is_puzzle(&it.givens)));
    findings.commented.append(&mut inside.found);
    Ok(())
}

/// Returns whether the line is a comment or a note, with nothing that a puzzle could start with.
pub(crate) fn is_title(text: &str) -> bool {
    let mut source = std::iter::once((1, text));
    let mut lines = Lines::new(&mut source, Default::default());
    lines.get(0).is_none_or(leftovers::is_title)
}

fn read_lines(lines: &mut Lines, conditions: &Conditions, findings: &mut Findings) -> Result<()> {
    let mut leftovers = Leftovers::default();
    loop {
        findings.check(lines.bytes_read)?;
        if let Some((number, grid)) = lines.next_plain_nine() {
            leftovers.report(findings);
            findings.add_grid(number, Ok(grid), conditions);
            continue;
        }
        let Some(line) = lines.get(0) else { break };
        let may_start = !line.has_sound_grid() && !leftovers.is_continued_by(&line);
        if may_start && let Some(square) = next_square(lines) {
            leftovers.report(findings);
            findings.add_grid(square.line, square.grid, conditions);
            lines.advance(square.length);
        } else if line.fault.is_some() || !line.grids.is_empty() || !line.links.is_empty() {
            leftovers.report(findings);
            read_line(&line, conditions, findings);
            lines.advance(1);
        } else if may_start && let Some(table) = delimited::take_table(lines) {
            leftovers.report(findings);
            match table {
                Ok(table) => read_table(&table, line.number, conditions, findings),
                Err(fault) => findings.add(line.number, Err(fault)),
            }
        } else {
            leftovers.push(line, findings);
            lines.advance(1);
        }
    }
    leftovers.report(findings);
    Ok(())
}

/// Reads what a line holds by itself: its fault, or its links and whole grids.
fn read_line(line: &Line, conditions: &Conditions, findings: &mut Findings) {
    if let Some(fault) = &line.fault {
        // The lines that list a drawn grid's cages are one fault with that grid.
        let last_fault = findings.found.last().and_then(|it| it.grid.as_ref().err());
        if *fault != drawn_rules_fault() || last_fault != Some(fault) {
            findings.add(line.number, Err(fault.clone()));
        }
    }
    // A page may show a link's cells as its text.
    let is_linked = |grid: &Grid| line.links.iter().any(|link| link.givens() == Some(grid));
    let grids = Vec::from_iter(line.grids.iter().filter(|grid| !grid.as_ref().is_ok_and(is_linked)));
    read_links(line, !grids.is_empty(), conditions, findings);
    grids.into_iter().for_each(|grid| findings.add_grid(line.number, grid.clone(), conditions));
}

fn read_table(table: &Table, line: usize, conditions: &Conditions, findings: &mut Findings) {
    let mut grids = blocks::find(table, 0..table.rows.len());
    let is_digit = |cell: &Cell| Symbol::parse(&cell.text).is_some_and(|it| it.is_filled() && it.fits(9));
    if grids.is_empty() && table.rows.iter().flat_map(|row| &row.cells).any(is_digit) {
        grids.push((line, Err(message!("cells.no-grid"))));
    }
    grids.into_iter().for_each(|(number, grid)| findings.add_grid(number, grid, conditions));
}

fn read_links(line: &Line, has_grids: bool, conditions: &Conditions, findings: &mut Findings) {
    // A link stands where a puzzle would if it is alone on its line, or has a label such as "Puzzle 2".
    let words = line.words.iter().filter(|word| word.text.contains(char::is_alphabetic)).count();
    let is_alone = words == 0 || words == 1 && line.text.contains(char::is_numeric);
    for link in &line.links {
        match link {
            Link::Puzzle(puzzle) => findings.add(line.number, conditions.apply_to_link(puzzle.clone())),
            Link::Elsewhere(fault) if !has_grids => findings.add(line.number, Err(fault.clone())),
            Link::Page(fault) if !has_grids && !findings.found.is_empty() && is_alone => {
                findings.add(line.number, Err(fault.clone()));
            }
            Link::Elsewhere(fault) | Link::Page(fault) => findings.warn(line.number, fault.clone()),
            Link::Site => {}
        }
    }
}
