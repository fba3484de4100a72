//! A program's literals, which look like JSON and are read as text.

use super::tree::{Role, is_beyond_classic};
use crate::base::quoted;

/// The quoted names that stand before a colon.
fn keys_in(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(':').filter_map(|part| {
        let name = part.strip_suffix(':')?.trim_end().strip_suffix(['"', '\''])?;
        name.rsplit(['"', '\'']).next()
    })
}

/// The text reader knows no keys, so it gets nothing with a key that could change a puzzle.
pub(super) fn is_other_text(text: &str, cause: &serde_json::Error) -> bool {
    let mut keys = keys_in(text).peekable();
    if keys.peek().is_none() {
        return !cause.is_eof() || !text.contains('"');
    }
    let line = text.lines().nth(cause.line().saturating_sub(1)).unwrap_or("");
    let stumbled_on = line.as_bytes().get(cause.column().saturating_sub(1));
    let is_literal = !cause.is_eof() && stumbled_on.is_some_and(|byte| b"'NTF(#/;]}`".contains(byte));
    let mut seen = std::collections::HashSet::new();
    is_literal && keys.filter(|key| seen.insert(*key)).map(Role::of).all(|role| role <= Role::Solution)
}

/// The place of the first rule that an object in the text names, and why that is a fault.
pub(super) fn rule_in(text: &str) -> Option<(usize, String)> {
    const QUOTES: [char; 2] = ['"', '\''];
    let start = text.find('{')?;
    text[start..].match_indices(':').find_map(|(offset, _)| {
        let (before, after) = text.split_at(start + offset);
        let before = before.trim_end().trim_end_matches(QUOTES);
        let key = before.rsplit(|mark: char| !mark.is_alphanumeric() && !"_-+".contains(mark)).next()?;
        let follows = before[..before.len() - key.len()].trim_end_matches(QUOTES).trim_end();
        let value = Some(after[1..].trim_start()).filter(|_| follows.ends_with(['{', ',']))?;
        let name = match value.strip_prefix(QUOTES) {
            Some(rest) => {
                let is_a_kind = matches!(key, "variant" | "type" | "rules");
                is_a_kind.then(|| rest.split(QUOTES).next()).flatten().filter(|it| is_beyond_classic(it))?
            }
            None => {
                let items = value.strip_prefix(['[', '{']).map(str::trim_start);
                let is_set = value.starts_with("true")
                    || value.starts_with("True")
                    || items.is_some_and(|items| !items.starts_with([']', '}']));
                let is_a_rule = is_set && matches!(Role::of(key), Role::Rule | Role::Cages | Role::Regions);
                is_a_rule.then_some(key)?
            }
        };
        let fault =
            format!("{} names a rule, and rules are read only from a file of plain JSON", quoted(name));
        Some((before.len(), fault))
    })
}
