//! Reads a file of JSON or XML from the offset at which that starts.

use super::json::without_fence;
use super::search::{Search, Siblings};
use super::xml;
use crate::base::{Error, Result, message};
use crate::formats::input::{Input, LineCounter};
use crate::formats::puzzle_files::conditions::Conditions;
use crate::formats::puzzle_files::findings::Findings;
use crate::formats::puzzle_files::keys::Key;
use crate::formats::puzzle_files::puzzle_json::without_position;

pub(in crate::formats::puzzle_files) fn read_xml(
    start: usize,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let root = xml::parse(findings.input, start)?;
    Search::new(findings).read(&root, conditions).map(drop)
}

pub(in crate::formats::puzzle_files) fn read_json(
    start: usize,
    conditions: &Conditions,
    findings: &mut Findings,
) -> Result<()> {
    let input = findings.input;
    let mut search = Search::new(findings);
    let mut siblings = Siblings::default();
    for value in serde_json::Deserializer::from_str(without_fence(&input.text[start..])).into_iter() {
        let raw = value.map_err(|cause| damaged(input, start, &cause))?;
        search.read_raw(raw, Key::Puzzle, conditions, &mut siblings)?;
    }
    siblings.finish(search.findings);
    Ok(())
}

/// `start` is the offset of the text that serde was given.
fn damaged(input: &Input, start: usize, cause: &serde_json::Error) -> Error {
    let line = LineCounter::new(&input.text).line_at(start) + cause.line().saturating_sub(1);
    Error::request(message!("structured.damaged-json", cause = without_position(cause)))
        .with_hint(message!("structured.save-again"))
        .at(input.place(line))
}
