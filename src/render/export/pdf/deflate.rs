//! Compresses a PDF's streams.

use lopdf::{Object, Stream, dictionary};
use rayon::prelude::*;

use crate::render::export::zlib::{QUICK, RowCompressor, compressed};

/// Returns a stream of these contents, compressed at a level from 1 to 9.
pub(super) fn deflated(contents: &[u8], level: u8) -> Stream {
    Stream::new(dictionary! { "Filter" => "FlateDecode" }, compressed(contents, level))
}

/// Like [`deflated`], but stores each row as its difference from the row above. A row has `colors` bytes in each of
/// its `columns`.
pub(super) fn deflated_rows(rows: &[u8], columns: usize, colors: usize, level: u8) -> Stream {
    const UP_PREDICTOR: i64 = 12;
    let mut compressor = RowCompressor::new(columns * colors, level);
    rows.chunks_exact(columns * colors).for_each(|row| compressor.push(row));
    let layout =
        dictionary! { "Predictor" => UP_PREDICTOR, "Colors" => colors as i64, "Columns" => columns as i64 };
    Stream::new(dictionary! { "Filter" => "FlateDecode", "DecodeParms" => layout }, compressor.finish())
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
