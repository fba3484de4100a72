//! The JSON as a link holds it: through lz-string, into Base64.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::base::message;
use crate::formats::Reading;

/// In characters. A puzzle with every pencil mark takes a tenth of it.
const LONGEST_UNPACKED: usize = 1 << 19;
const BASE64: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_A_CHARACTER: usize = 6;

pub(in crate::formats) fn pack(json: &Value) -> String {
    let packed = lz_str::compress_to_base64(json.to_string().as_str());
    packed.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F")
}

pub(in crate::formats) fn unpack(payload: &str) -> Reading<Value> {
    let damaged = || message!("fpuzzles.damaged");
    // Sites that lose no plus write a dash for it.
    let text = percent_decode_str(payload).decode_utf8_lossy().replace('-', "+");
    let mut packed = String::from_iter(text.chars().take_while(|&mark| BASE64.contains(mark)));
    // lz-str reads a character ahead.
    packed.push('A');
    if unpacked_length(&packed).ok_or_else(damaged)? > LONGEST_UNPACKED {
        return Err(message!("fpuzzles.too-long"));
    }
    let json = String::from_utf16_lossy(&lz_str::decompress_from_base64(&packed).ok_or_else(damaged)?);
    serde_json::from_str(&json).map_err(|_| damaged())
}

/// lz-str has no limit, and its output can grow with the square of its input. So the codes are gone through
/// first for their lengths alone, until they end or pass the limit.
fn unpacked_length(packed: &str) -> Option<usize> {
    // A byte follows, two bytes follow, or the end. Any higher code is a phrase that came before.
    const BYTE: usize = 0;
    const TWO_BYTES: usize = 1;
    const END: usize = 2;
    let values = packed.chars().filter_map(|mark| BASE64.find(mark));
    let mut bits = values.flat_map(|value| (0..BITS_A_CHARACTER).rev().map(move |place| value >> place & 1));
    let mut number = |width: u32| (0..width).try_fold(0, |sum, place| Some(sum | bits.next()? << place));
    let mut lengths = vec![0; END + 1];
    let mut previous = None;
    let mut total = 0;
    while total <= LONGEST_UNPACKED {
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
