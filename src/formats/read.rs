//! Telling a file's format from its content.

use super::collection::{Findings, MOST_FAULTS, Record};
use super::json::Outcome;
use super::opening::{Structure, opening};
use super::solutions::drop_solutions;
use super::symbols::{has_clash, is_plausible};
use super::{Collection, Unsolved, html, json, large, listed, literals, record, sheets, table, text, xml};
use crate::base::{Error, Monitor, Result};
use crate::input::{Input, LineCounter};
use crate::sudoku::{Size, Variant, Variants};

/// In bytes. A longer text is judged by so much of its start before the rest is read.
const SAMPLE: usize = 1 << 19;
/// Lines of figures are slow to read, and so many are enough to judge them by.
const GLANCE: usize = 1 << 17;
/// A sample with fewer puzzles than this share of what looks like one is of something else.
const SOUND_SHARE: usize = 10;

/// The one reader. Grids that do not name their variant are taken to be of this one.
pub(crate) fn read(input: &Input, variant: Variants, monitor: &dyn Monitor) -> Result<Collection> {
    let are_samurais = variant.has(Variant::Samurai);
    // A samurai is known by its shape, and the five grids that may make one are read one by one.
    let variant = variant.without(Variant::Samurai);
    let opening = input.sheets.is_empty().then(|| opening(&input.text, variant)).flatten();
    check_start(input, opening, variant, monitor)?;
    let (mut findings, record) = read_as(opening, input, variant, monitor)?;
    if findings.is_swamped() {
        return Err(something_else(
            input,
            format!("it has more than {MOST_FAULTS} lines that cannot be read"),
            &findings,
        ));
    }
    for warning in listed(input, &findings.warnings) {
        monitor.warn(format!("{}, {warning}", input.name));
    }
    if findings.found.is_empty() {
        return Err(Error::request(format!("found no puzzle in {}", input.name)).with_hint(WHAT_IS_READ));
    }
    if record.is_none() {
        if are_samurais {
            findings.found = large::join_in_fives(findings.found);
        }
        drop_solutions(&mut findings.found);
    }
    Ok(Collection { found: findings.found, record })
}

const WHAT_IS_READ: &str = "give a puzzle a line (81 cells, with . or 0 for empty), or a row a line";

fn read_as(
    opening: Option<(usize, Structure)>,
    input: &Input,
    variant: Variants,
    monitor: &dyn Monitor,
) -> Result<(Findings, Option<Record>)> {
    let mut findings = Findings::default();
    match opening {
        Some((_, Structure::Rtf)) => {
            return Err(Error::request(format!("{} is RTF, a word processor's format", input.name))
                .with_hint("save it as plain text; in TextEdit, choose Format, then Make Plain Text"));
        }
        Some((start, Structure::Xml)) => xml::read(input, start, variant, &mut findings)?,
        Some((start, Structure::Html)) => html::read(&input.text, start, variant, &mut findings),
        Some((start, Structure::Json)) => match json::read(input, start, variant, &mut findings)? {
            Outcome::Record(record) => return Ok((findings, Some(record))),
            Outcome::Puzzles => {}
            Outcome::OtherText => findings = read_lines(&input.text, variant, monitor)?,
            Outcome::UnclearLists => {
                let lines = read_lines(&input.text, variant, monitor)?;
                if findings.found.is_empty() || lines.are_all_readable() {
                    findings = lines;
                }
            }
        },
        None if input.sheets.is_empty() => findings = read_lines(&input.text, variant, monitor)?,
        None => findings = sheets::read(input, |text| read_lines(text, variant, monitor))?,
    }
    Ok((findings, None))
}

fn read_lines(text: &str, variant: Variants, monitor: &dyn Monitor) -> Result<Findings> {
    let mut findings = Findings::default();
    if !table::read(text, variant, &mut findings) {
        match literals::rule_in(text) {
            Some((at, fault)) => findings.add(LineCounter::new(text).line_at(at), Err(fault)),
            None => text::read(table::below_cell_names(text), variant, &mut findings, monitor)?,
        }
    }
    Ok(findings)
}

/// Gives up early on a large file that is plainly something else.
fn check_start(
    input: &Input,
    opening: Option<(usize, Structure)>,
    variant: Variants,
    monitor: &dyn Monitor,
) -> Result<()> {
    let is_large = input.text.len() > 2 * SAMPLE;
    // A smaller file may well be a list of puzzles that break the rules.
    let counts = |grid: &&Unsolved| !is_large || is_sound(grid);
    for (length, name) in [(GLANCE, "128 kB"), (SAMPLE, "512 kB")] {
        let is_worth_it = is_large || input.text.len() > 2 * length && opening.is_none();
        let Some(sample) = is_worth_it.then(|| sample_of(input, length, opening)).flatten() else { continue };
        let (findings, _) = read_as(opening, &sample, variant, monitor)?;
        let sound = findings.found.iter().filter_map(|found| found.grid.as_ref().ok()).filter(counts).count();
        if sound > 0 && sound * SOUND_SHARE >= findings.found.len() {
            break;
        }
        // A long preface may come before the puzzles.
        if length == SAMPLE || !findings.found.is_empty() {
            let how_many = if sound == 0 { "no" } else { "hardly a" };
            let detail = format!("its first {name} holds {how_many} puzzle, so the rest was not read");
            return Err(something_else(input, detail, &findings));
        }
    }
    Ok(())
}

/// The start of a file, as a file of its own, unless it cannot be judged by that.
fn sample_of(input: &Input, length: usize, opening: Option<(usize, Structure)>) -> Option<Input> {
    let sample = &input.text[..input.text.floor_char_boundary(length)];
    let text = match opening {
        Some((start, _)) if start >= sample.len() / 2 => return None,
        Some((_, Structure::Json)) if record::begins_in(sample) => return None,
        Some((start, Structure::Json)) => {
            format!("{}{}", &sample[..start], json::completed(&sample[start..]))
        }
        Some((start, Structure::Xml)) => format!("{}{}", &sample[..start], xml::completed(&sample[start..])),
        _ => sample.into(),
    };
    let mut sample = Input::text(text);
    sample.name.clone_from(&input.name);
    Some(sample)
}

/// Whether it is more than what a table of other numbers gives by chance.
fn is_sound(grid: &Unsolved) -> bool {
    let Unsolved { rules, givens } = grid;
    let has_marks = !rules.regions.is_empty() || !rules.cages.is_empty() || !rules.marks.is_empty();
    let is_nine = givens.side() == Size::NINE.side();
    has_marks || is_plausible(givens) || is_nine && givens.clue_count() > 1 && !has_clash(givens)
}

fn something_else(input: &Input, detail: String, findings: &Findings) -> Error {
    let mut error =
        Error::request(format!("{} does not seem to be a file of puzzles", input.name)).with_detail(detail);
    if let Some((line, fault)) =
        findings.found.iter().find_map(|found| Some((found.line, found.grid.as_ref().err()?)))
    {
        error = error.with_detail(format!("{}: {fault}", input.line_name(line)));
    }
    error.with_hint(format!("check that it is the right file, and {WHAT_IS_READ}"))
}
