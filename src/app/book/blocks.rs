//! Handles long lists of puzzles a block at a time, so that results can be streamed.

use std::io::Write;

use crate::base::{Error, Result, message};

const TARGET_BLOCK_COUNT: usize = 50;
const MIN_BLOCK_LEN: usize = 32;
const MAX_BLOCK_LEN: usize = 2048;

pub(super) fn blocks_of<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    items.chunks((items.len() / TARGET_BLOCK_COUNT).clamp(MIN_BLOCK_LEN, MAX_BLOCK_LEN))
}

pub(super) fn write_block(out: &mut dyn Write, texts: &[Vec<u8>]) -> Result<()> {
    out.write_all(&texts.concat())
        .and_then(|()| out.flush())
        .map_err(|cause| Error::writing(message!("loose.output"), &cause))
}
