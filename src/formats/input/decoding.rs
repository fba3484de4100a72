//! Turns bytes into text. The encoding is never guessed.

use encoding_rs::{CoderResult, Encoding, REPLACEMENT, UTF_8, WINDOWS_1250, WINDOWS_1252};

use crate::base::{Argument, Error, Message, Result, Setting, message, quoted};

/// The encodings that an error suggests. It shows how each of them reads the undecodable line.
pub(crate) const COMMON_ENCODINGS: [&str; 5] =
    ["windows-1252", "macintosh", "windows-1250", "windows-1251", "shift_jis"];
/// A file up to this size is kept if it cannot be decoded, so that a message can show it in other encodings.
const MAX_KEPT_BYTES: usize = 4 << 20;
/// The most bytes that conversion to UTF-8 may add. One byte can become three, so this is enough for any file up
/// to `MAX_KEPT_BYTES`, and it bounds the memory that a larger one takes.
const MAX_GROWTH: usize = 2 * MAX_KEPT_BYTES;
const BLOCK_BYTES: usize = 1 << 16;

/// Why a file's text may not be what its author wrote.
#[derive(Debug, Clone)]
pub(crate) enum EncodingFault {
    /// Some bytes are not valid in the encoding, and became U+FFFD. `bytes` is empty for a large file.
    Undecodable { encoding: &'static Encoding, bytes: Vec<u8> },
    /// The file is valid UTF-8, and the user named this other encoding.
    IsUtf8(&'static Encoding),
}

pub(crate) fn parse_encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label(label.as_bytes()).filter(|&encoding| encoding != REPLACEMENT).ok_or_else(|| {
        Error::request(message!("encoding.unknown", name = quoted(label)))
            .with_hint(message!("encoding.use-known", others = Argument::list(COMMON_ENCODINGS)))
    })
}

/// Decodes a file in this encoding, or in the one that its byte-order mark names.
pub(super) fn decode(
    name: &Message,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
) -> Result<(String, Option<EncodingFault>)> {
    let mut decoder = encoding.new_decoder();
    let (mut text, mut block) = (String::with_capacity(bytes.len()), String::with_capacity(BLOCK_BYTES));
    let (mut read, mut has_errors) = (0, false);
    // Decoding goes by blocks, so that a large file of something else is refused at its start.
    loop {
        block.clear();
        let (result, length, replaced) = decoder.decode_to_string(&bytes[read..], &mut block, true);
        (read, has_errors) = (read + length, has_errors || replaced);
        text += &block;
        if block.contains('\0') {
            return Err(Error::request(message!("input.not-text", file = name))
                .with_hint(message!("input.save-as-text")));
        } else if text.len() > read + MAX_GROWTH {
            return Err(Error::request(message!("encoding.too-large", file = name))
                .with_hint(message!("encoding.save-or-split")));
        } else if result == CoderResult::InputEmpty {
            break;
        }
    }
    let encoding = decoder.encoding();
    let is_legacy = encoding != UTF_8 && encoding.is_ascii_compatible();
    let encoding_fault = if is_legacy && !bytes.is_ascii() && str::from_utf8(&bytes).is_ok() {
        Some(EncodingFault::IsUtf8(encoding))
    } else if has_errors {
        let bytes = if bytes.len() <= MAX_KEPT_BYTES { bytes } else { Vec::new() };
        Some(EncodingFault::Undecodable { encoding, bytes })
    } else {
        None
    };
    Ok((normalize_line_ends(text), encoding_fault))
}

impl EncodingFault {
    /// Returns an error if the fault affects `text`, which comes from the given line of the file.
    pub(super) fn error_in(&self, text: &str, line: usize) -> Option<Error> {
        let error = match self {
            Self::Undecodable { encoding, bytes } if text.contains(char::REPLACEMENT_CHARACTER) => {
                let error = Error::request(message!("encoding.invalid", encoding = encoding.name()))
                    .with_hint(message!("encoding.save-or-choose"));
                readings(bytes, line).into_iter().fold(error, |error, (label, reading)| {
                    error.with_detail(message!(
                        "encoding.reading",
                        encoding = label,
                        reading = quoted(&reading)
                    ))
                })
            }
            Self::IsUtf8(encoding) if !text.is_ascii() => {
                Error::request(message!("encoding.is-utf8", encoding = encoding.name()))
                    .with_hint(message!("encoding.save-all"))
            }
            _ => return None,
        };
        Some(error.about(Setting::Encoding))
    }
}

/// Decodes a line's non-ASCII words in each common encoding. Returns each distinct, printable result with the
/// label of its encoding.
fn readings(bytes: &[u8], line: usize) -> Vec<(&'static str, String)> {
    let decoded = |encoding: &'static Encoding| normalize_line_ends(encoding.decode(bytes).0.into_owned());
    // These two encodings share many letters, so a line on which they differ is shown as well.
    let (western, central) = (decoded(WINDOWS_1252), decoded(WINDOWS_1250));
    let differing_line = western.lines().zip(central.lines()).position(|(one, other)| one != other);
    let mut readings: Vec<(&str, String)> = Vec::new();
    for label in COMMON_ENCODINGS {
        let text = parse_encoding(label).map(decoded).unwrap_or_default();
        let later_lines = text.lines().enumerate().skip(line.saturating_sub(1));
        let own_line = later_lines.filter(|(_, text)| !text.is_ascii()).map(|(index, _)| index).next();
        let lines =
            text.lines().enumerate().filter(|(index, _)| [own_line, differing_line].contains(&Some(*index)));
        let words = lines.flat_map(|(_, text)| text.split([' ', '\t', ',', ';', '"', '\'']));
        let reading = Vec::from_iter(words.filter(|word| !word.is_ascii())).join(" ");
        let is_text = !reading.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER);
        if is_text && !reading.is_empty() && readings.iter().all(|(_, other)| *other != reading) {
            readings.push((label, reading));
        }
    }
    readings
}

/// Ends every line with `\n`. Also drops the byte-order marks that joining files leaves within a text, and
/// the Ctrl-Z that DOS leaves at its end.
pub(super) fn normalize_line_ends(mut text: String) -> String {
    for (old, new) in [("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", ""), ("\u{1a}", "")] {
        if memchr::memmem::find(text.as_bytes(), old.as_bytes()).is_some() {
            text = text.replace(old, new);
        }
    }
    text
}
