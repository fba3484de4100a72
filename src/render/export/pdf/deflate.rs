//! Compresses streams to the same bytes in every program. The output of flate2, and so of lopdf, changes when
//! any other crate in the program turns on another of its back ends.

use lopdf::{Object, Stream, dictionary};
use miniz_oxide::deflate::compress_to_vec_zlib;

/// A book has few fonts, so the slowest compression level costs little.
const FONT_LEVEL: u8 = 9;

/// Returns a stream of these contents, compressed at a level from 1 to 9.
pub(super) fn deflated(contents: &[u8], level: u8) -> Stream {
    Stream::new(dictionary! { "Filter" => "FlateDecode" }, compress_to_vec_zlib(contents, level))
}

/// Compresses each stream that gets smaller by it. At this stage the file holds only fonts.
pub(super) fn compress_fonts(file: &mut lopdf::Document) {
    const FILTER_ENTRY: &str = "/Filter/FlateDecode";
    for object in file.objects.values_mut() {
        if let Object::Stream(stream) = object
            && stream.allows_compression
            && !stream.dict.has(b"Filter")
        {
            let compressed = compress_to_vec_zlib(&stream.content, FONT_LEVEL);
            if compressed.len() + FILTER_ENTRY.len() < stream.content.len() {
                stream.dict.set("Filter", "FlateDecode");
                stream.set_content(compressed);
            }
        }
    }
}
