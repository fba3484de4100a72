//! Finds where a web address ends in a text, and splits it into its parts.

use percent_encoding::percent_decode_str;

const SCHEME_SEPARATOR: &str = "://";
const MAX_SCHEME_LENGTH: usize = 16;
const MAX_HOST_LENGTH: usize = 100;

pub(super) struct Address {
    /// The host, in lower case.
    pub host: String,
    pub path: String,
    /// The text after the first `?`, `&` or `#`.
    pub query: String,
}

impl Address {
    pub fn new(text: &str) -> Self {
        let text = percent_decode_str(text).decode_utf8_lossy().replace("&amp;", "&");
        // A mail filter or an archive puts its own address in front.
        let outer = text.split_once(SCHEME_SEPARATOR).map_or(&*text, |(_, rest)| rest);
        let is_wrapper =
            |before: &str| !before.split(['/', '=', '&']).any(|part| super::link::damage_in(part).is_some());
        let inner = outer.split_once(SCHEME_SEPARATOR).filter(|(before, _)| is_wrapper(before));
        let text = inner.map_or(outer, |(_, inner)| inner);
        let (place, query) = text.split_once(['?', '&', '#']).unwrap_or((text, ""));
        let (host, path) = place.split_once('/').unwrap_or((place, ""));
        Self { host: host.to_ascii_lowercase(), path: path.into(), query: query.into() }
    }

    /// Returns whether the host is this site, or a subdomain of it.
    pub fn is_at(&self, site: &str) -> bool {
        self.host.strip_suffix(site).is_some_and(|before| before.is_empty() || before.ends_with('.'))
    }

    pub fn segments(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.path.split('/').filter(|segment| !segment.is_empty())
    }

    /// Returns each parameter's name and value. A value that stands alone has an empty name.
    pub fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        let parts = self.query.split(['&', '?', '#']).filter(|part| !part.is_empty());
        parts.map(|part| part.split_once('=').unwrap_or(("", part)))
    }

    pub fn parameter(&self, wanted: &str) -> Option<&str> {
        let mut parameters = self.parameters();
        parameters.find(|(name, value)| name.eq_ignore_ascii_case(wanted) && !value.is_empty()).map(|it| it.1)
    }
}

/// Returns whether the text begins with a web address, which need not have a scheme.
pub(crate) fn begins_with_address(text: &str) -> bool {
    let scheme = text.bytes().take(MAX_SCHEME_LENGTH).take_while(u8::is_ascii_alphabetic).count();
    scheme > 0 && text[scheme..].starts_with(SCHEME_SEPARATOR) || begins_with_host(text)
}

/// Returns whether the text begins with a host's name and then a path or a query. The test is strict, since
/// a puzzle's cells may have letters, dots and slashes too.
fn begins_with_host(text: &str) -> bool {
    let is_host_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
    let (host, rest) = text.split_at(text.bytes().take(MAX_HOST_LENGTH).take_while(is_host_byte).count());
    let Some((_, ending)) = host.rsplit_once('.').filter(|_| rest.starts_with(['/', '?'])) else {
        return false;
    };
    let cannot_be_cell = |character: char| matches!(character.to_ascii_lowercase(), 'q'..='w' | 'y' | 'z');
    let has_parameter = || rest[..end_of_word(rest)].contains('=');
    ending.len() >= 2
        && ending.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !host.contains("..")
        && (host.contains(cannot_be_cell) || ["com", "app", "io", "gd"].contains(&ending) || has_parameter())
}

/// Returns the length of the link at the start of the text. Spaces, brackets, quotes
/// and the delimiters of a table end a link.
pub(super) fn end_of_word(text: &str) -> usize {
    let ends_link = |&(at, character): &(usize, char)| match character {
        ';' => !text[..at].ends_with("&amp"),
        _ => character.is_whitespace() || "\"'`<>[](){}|,«»。".contains(character),
    };
    text.char_indices().find(ends_link).map_or(text.len(), |(at, _)| at)
}
