//! Compresses data to the same bytes in every program. The output of flate2, and so of lopdf and png, changes when
//! any other crate in the program turns on another of its back ends.

use std::cell::RefCell;

use zlib_rs::{Deflate, DeflateFlush, Status};

/// The level for a PDF's pages and tags. They are so repetitive that it does well, and the next takes twice as long.
pub(super) const QUICKEST: u8 = 1;
/// The first level that fits its codes to the data, which fonts and pictures need. They gain little from a higher one.
pub(super) const QUICK: u8 = 2;
const WINDOW_BITS: u8 = 15;
/// Data passes to the compressor, and back, in pieces of about this many bytes.
const PIECE: usize = 32 << 10;

/// Compresses the contents at a level from 1 to 9.
pub(super) fn compressed(contents: &[u8], level: u8) -> Vec<u8> {
    thread_local! {
        /// A compressor's tables take 400 KB, and new ones for every page would leave the heap full of holes.
        static FOR_PAGES: RefCell<Compressor> = RefCell::new(Compressor::new(QUICKEST));
    }
    match level {
        QUICKEST => FOR_PAGES.with_borrow_mut(|compressor| {
            compressor.deflate.reset();
            compressor.finish(contents)
        }),
        _ => Compressor::new(level).finish(contents),
    }
}

struct Compressor {
    deflate: Deflate,
    output: Vec<u8>,
}

impl Compressor {
    fn new(level: u8) -> Self {
        Self { deflate: Deflate::new(level.into(), true, WINDOW_BITS), output: Vec::new() }
    }

    fn write(&mut self, mut input: &[u8], flush: DeflateFlush) {
        let mut piece = [0; PIECE];
        loop {
            let (read, written) = (self.deflate.total_in(), self.deflate.total_out());
            let status =
                self.deflate.compress(input, &mut piece, flush).expect("any bytes can be compressed");
            input = &input[(self.deflate.total_in() - read) as usize..];
            self.output.extend_from_slice(&piece[..(self.deflate.total_out() - written) as usize]);
            if status == Status::StreamEnd || flush == DeflateFlush::NoFlush && input.is_empty() {
                return;
            }
        }
    }

    fn finish(&mut self, last: &[u8]) -> Vec<u8> {
        self.write(last, DeflateFlush::Finish);
        std::mem::take(&mut self.output)
    }
}

/// Compresses rows of one length, each as its difference from the row above. That is a PNG's "up" filter, which
/// PDF has too.
pub(super) struct RowCompressor {
    compressor: Compressor,
    above: Vec<u8>,
    waiting: Vec<u8>,
}

impl RowCompressor {
    pub fn new(row_length: usize, level: u8) -> Self {
        let waiting = Vec::with_capacity(PIECE + row_length + 1);
        Self { compressor: Compressor::new(level), above: vec![0; row_length], waiting }
    }

    pub fn push(&mut self, row: &[u8]) {
        const UP_FILTER: u8 = 2;
        self.waiting.push(UP_FILTER);
        self.waiting.extend(row.iter().zip(&self.above).map(|(byte, above)| byte.wrapping_sub(*above)));
        self.above.copy_from_slice(row);
        if self.waiting.len() >= PIECE {
            self.compressor.write(&self.waiting, DeflateFlush::NoFlush);
            self.waiting.clear();
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.compressor.finish(&self.waiting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_thread_compressed_before_changes_nothing() {
        let text = |count: usize| {
            Vec::from_iter((0..count).flat_map(|n| format!("{} Td\n", n * n % 977).into_bytes()))
        };
        for count in [40_000, 3, 0, 9000, 500, 499] {
            assert_eq!(compressed(&text(count), QUICKEST), Compressor::new(QUICKEST).finish(&text(count)));
        }
    }
}
