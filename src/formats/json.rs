//! JSON: one value or a value a line, with puzzles anywhere in it; or a record.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::collection::{Findings, Record};
use super::literals::{is_other_text, rule_in};
use super::puzzle_json::{JsonReader, without_position};
use super::record;
use super::tree::{Node, Search};
use crate::base::{Error, Result};
use crate::input::{Input, LineCounter};
use crate::sudoku::Variants;

/// Values one after another. More would be no puzzles, in a file that is small enough to be read.
const MOST_VALUES: usize = 8_000_000;

pub(super) enum Outcome {
    Puzzles,
    Record(Record),
    /// A program's literal, or text with brackets, which only begins as JSON does.
    OtherText,
    /// Lists without keys that are not all puzzles, and may be rows of text.
    UnclearLists,
}

pub(super) fn read(
    input: &Input,
    start: usize,
    variant: Variants,
    findings: &mut Findings,
) -> Result<Outcome> {
    let text = &input.text[start..];
    let stream = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let values: Vec<&RawValue> = match stream.take(MOST_VALUES).collect() {
        Ok(values) => values,
        Err(cause) if is_other_text(text, &cause) => return Ok(Outcome::OtherText),
        Err(cause) => {
            let line = LineCounter::new(&input.text).line_at(start) + cause.line().saturating_sub(1);
            let mut error = Error::request(format!("the JSON is damaged: {}", without_position(&cause)));
            if let Some((_, fault)) = rule_in(text) {
                error = error.with_detail(fault);
            }
            return Err(error.with_hint("mend it, or save the file again").at(input.place(line)));
        }
    };
    if values.len() == MOST_VALUES {
        return Err(Error::request(format!("{} has too many values", input.name))
            .with_hint("split it into several files"));
    }
    if let [only] = values[..]
        && is_record(only)
    {
        let collection = record::read(only, &mut JsonReader::new(input, variant))?;
        findings.found = collection.found;
        return Ok(collection.record.map_or(Outcome::Puzzles, Outcome::Record));
    }
    let mut search = Search::new(&input.text, variant);
    search.read(&Node::of_json_values(start, text, values), findings);
    search.finish(findings);
    let is_clear = findings.are_all_readable() || text.contains('"');
    Ok(if is_clear { Outcome::Puzzles } else { Outcome::UnclearLists })
}

/// One with a damaged label is still known by its sections, and must not be read without its settings.
fn is_record(value: &RawValue) -> bool {
    #[derive(Deserialize)]
    struct Glimpse<'a> {
        #[serde(borrow)]
        format: &'a RawValue,
        sections: Option<&'a RawValue>,
    }
    value.get().starts_with('{')
        && serde_json::from_str(value.get())
            .is_ok_and(|it: Glimpse| it.sections.is_some() || it.format.get().contains(record::FORMAT))
}

/// The start of a text, ended after its last whole value so that it can be read by itself.
pub(super) fn completed(text: &str) -> String {
    let mut closers = Vec::new();
    let (mut is_quoted, mut is_escaped) = (false, false);
    // Every bracket moves the end, so the brackets that are open at last were open there.
    let mut end = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b',' => end = at,
            b'[' | b'{' | b']' | b'}' => {
                match byte {
                    b'[' => closers.push(']'),
                    b'{' => closers.push('}'),
                    _ => drop(closers.pop()),
                }
                end = at + 1;
            }
            _ => {}
        }
    }
    text[..end].chars().chain(closers.into_iter().rev()).collect()
}
