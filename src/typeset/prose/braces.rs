//! Checks for markup in braces, as Pandoc, Leanpub and templating programs write it. Unsupported markup is refused,
//! so that it is never printed as text.

use super::block::{Span, plain_text};
use crate::base::{Error, message, quoted};

/// These noncharacters stand for `\{` and `\}` until the page has been checked for markup.
const ESCAPED_BRACES: [(char, &str); 2] = [('\u{fdd0}', "{"), ('\u{fdd1}', "}")];

/// What to do with unsupported markup in braces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Braces {
    Refused,
    /// A record may keep a page that an earlier release printed with its braces, and must still open.
    Printed,
}

pub(super) fn escaped_brace(brace: &str) -> char {
    ESCAPED_BRACES[usize::from(brace == "}")].0
}

/// Returns the attributes that end a heading, such as Pandoc's `{-}` or `{#about .unlisted}`.
pub(super) fn attributes_at_the_end(heading: &str) -> &str {
    let braces = heading.rfind('{').map_or("", |start| &heading[start..]);
    let are_attributes =
        braces.ends_with('}') && braces.trim_start_matches(['{', ' ', ':']).starts_with(['-', '.', '#']);
    if are_attributes { braces } else { "" }
}

/// Refuses the first markup in a block's text, and returns its first word with the error. If there is none, puts
/// the escaped braces back. Digits in braces, such as the candidates {1, 2}, are text.
pub(super) fn check_braces(spans: &mut [Span], braces: Braces) -> Result<(), (String, Error)> {
    let text = plain_text(spans);
    let is_candidate = |c: char| c.is_ascii_digit() || ", ".contains(c);
    let pairs = text.split_inclusive('}').filter_map(|part| part.strip_suffix('}')?.split_once('{'));
    if let Some(inside) = pairs.map(|(_, inside)| inside).find(|inside| !inside.chars().all(is_candidate))
        && braces == Braces::Refused
    {
        let markup = format!("{{{inside}}}");
        let what = message!("markdown.markup", markup = quoted(&markup));
        let error = Error::request(message!("markdown.cannot-set", what))
            .with_hint(message!("markdown.escape-brace"));
        return Err((markup.split_whitespace().take(1).collect(), error));
    }
    for span in spans {
        span.text =
            ESCAPED_BRACES.iter().fold(span.text.clone(), |text, (mark, brace)| text.replace(*mark, brace));
    }
    Ok(())
}
