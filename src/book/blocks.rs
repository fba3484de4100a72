//! Long lists of puzzles, a block at a time, so that results stream.

use std::io::Write;

use crate::base::{Error, Result, message};

const USUAL_BLOCKS: usize = 50;
const SMALLEST_BLOCK: usize = 32;
const LARGEST_BLOCK: usize = 2048;

pub(super) fn blocks_of<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    items.chunks((items.len() / USUAL_BLOCKS).clamp(SMALLEST_BLOCK, LARGEST_BLOCK))
}

pub(super) fn write_block(out: &mut dyn Write, texts: &[Vec<u8>]) -> Result<()> {
    out.write_all(&texts.concat())
        .and_then(|()| out.flush())
        .map_err(|cause| Error::writing(message!("loose.output"), &cause))
}
