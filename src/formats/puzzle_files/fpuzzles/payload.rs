//! Packs and unpacks the JSON in a link, which is compressed with lz-string and written in Base64.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::base::message;
use crate::formats::puzzle_files::Reading;

/// The limit for the unpacked JSON, in characters. A puzzle with every pencil character takes a tenth of it.
const MAX_UNPACKED_LENGTH: usize = 1 << 19;
const BASE64: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_PER_CHARACTER: usize = 6;

pub(in crate::formats::puzzle_files) fn pack(json: &Value) -> String {
    let packed = lz_str::compress_to_base64(json.to_string().as_str());
    packed.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F")
}

pub(in crate::formats::puzzle_files) fn unpack(payload: &str) -> Reading<Value> {
    let damaged = || message!("fpuzzles.damaged");
    // Some sites write a dash for each plus, which an address could lose.
    let text = percent_decode_str(payload).decode_utf8_lossy().replace('-', "+");
    let mut packed = String::from_iter(text.chars().take_while(|&character| BASE64.contains(character)));
    // lz-str reads a character ahead.
    packed.push('A');
    if unpacked_length(&packed).ok_or_else(damaged)? > MAX_UNPACKED_LENGTH {
        return Err(message!("fpuzzles.too-long"));
    }
    let json = String::from_utf16_lossy(&lz_str::decompress_from_base64(&packed).ok_or_else(damaged)?);
    serde_json::from_str(&json).map_err(|_| damaged())
}

/// Measures the output without building it, and stops once it passes the limit. This is needed because lz-str
/// has no limit, and its output can grow with the square of its input.
fn unpacked_length(packed: &str) -> Option<usize> {
    // These codes mean that a byte follows, that two bytes follow, and that the data ends. Any higher code stands
    // for an earlier phrase.
    const BYTE: usize = 0;
    const TWO_BYTES: usize = 1;
    const END: usize = 2;
    let values = packed.chars().filter_map(|character| BASE64.find(character));
    let mut bits =
        values.flat_map(|value| (0..BITS_PER_CHARACTER).rev().map(move |place| value >> place & 1));
    let mut number = |width: u32| (0..width).try_fold(0, |sum, place| Some(sum | bits.next()? << place));
    let mut lengths = vec![0; END + 1];
    let mut previous = None;
    let mut total = 0;
    while total <= MAX_UNPACKED_LENGTH {
        // A code is wide enough for the phrase that is about to be added.
        let length = match number(lengths.len().ilog2() + 1)? {
            END => break,
            code @ (BYTE | TWO_BYTES) => {
                number(u8::BITS << code)?;
                lengths.push(1);
                1
            }
            code if code == lengths.len() => previous? + 1,
            code => *lengths.get(code)?,
        };
        lengths.extend(previous.map(|previous| previous + 1));
        previous = Some(length);
        total += length;
    }
    Some(total)
}
