//! Compresses streams to the same bytes in every program. The output of flate2, and so of lopdf, changes when
//! any other crate in the program turns on another of its back ends.

use lopdf::{Object, Stream, dictionary};
use rayon::prelude::*;
use zlib_rs::{DeflateConfig, ReturnCode, compress_bound, compress_slice};

/// The level for pages and tags. They are so repetitive that it does well, and the next takes twice as long.
pub(super) const QUICKEST: u8 = 1;
/// The first level that fits its codes to the data, which fonts and pictures need. They gain little from a higher one.
pub(super) const QUICK: u8 = 2;

fn compressed(contents: &[u8], level: u8) -> Vec<u8> {
    let mut room = vec![0; compress_bound(contents.len())];
    let (bytes, outcome) = compress_slice(&mut room, contents, DeflateConfig::new(level.into()));
    assert_eq!(outcome, ReturnCode::Ok, "the bound leaves room for any contents");
    bytes.to_vec()
}

/// Returns a stream of these contents, compressed at a level from 1 to 9.
pub(super) fn deflated(contents: &[u8], level: u8) -> Stream {
    Stream::new(dictionary! { "Filter" => "FlateDecode" }, compressed(contents, level))
}

/// Like [`deflated`], but stores each row as its difference from the row above. A row has `colors` bytes in each of
/// its `columns`.
pub(super) fn deflated_rows(rows: &[u8], columns: usize, colors: usize, level: u8) -> Stream {
    const UP_FILTER: u8 = 2;
    const UP_PREDICTOR: i64 = 12;
    let width = columns * colors;
    let mut differences = Vec::with_capacity(rows.len() + rows.len() / width);
    let mut above = &vec![0; width][..];
    for row in rows.chunks(width) {
        differences.push(UP_FILTER);
        differences.extend(row.iter().zip(above).map(|(byte, above)| byte.wrapping_sub(*above)));
        above = row;
    }
    let mut stream = deflated(&differences, level);
    let layout =
        dictionary! { "Predictor" => UP_PREDICTOR, "Colors" => colors as i64, "Columns" => columns as i64 };
    stream.dict.set("DecodeParms", layout);
    stream
}

/// Compresses each stream that gets smaller by it. At this stage the file holds only fonts.
pub(super) fn compress_fonts(file: &mut lopdf::Document) {
    const FILTER_ENTRY: &str = "/Filter/FlateDecode";
    file.objects.par_iter_mut().for_each(|(_, object)| {
        if let Object::Stream(stream) = object
            && stream.allows_compression
            && !stream.dict.has(b"Filter")
        {
            let compressed = compressed(&stream.content, QUICK);
            if compressed.len() + FILTER_ENTRY.len() < stream.content.len() {
                stream.dict.set("Filter", "FlateDecode");
                stream.set_content(compressed);
            }
        }
    });
}
