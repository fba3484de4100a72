//! Reads a photograph's orientation from its Exif block, and maps between stored and upright pixels.

use super::orientation::Orientation;

const ORIENTATION_TAG: u16 = 0x112;
// The size of a directory entry, and the offset of its value, in bytes.
const ENTRY: usize = 12;
const VALUE_IN_ENTRY: usize = 8;

/// Reads the orientation from a block that begins with its byte order. If the block is damaged, the picture
/// is left as it is stored, which is what viewers do.
pub(super) fn orientation(block: &[u8]) -> Orientation {
    number_in(block).map(Orientation::numbered).unwrap_or_default()
}

fn number_in(block: &[u8]) -> Option<u16> {
    let is_big_endian = block.starts_with(b"MM");
    let short = |at: usize| {
        let bytes = *block.get(at..)?.first_chunk()?;
        Some(if is_big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
    };
    // An offset has four bytes, but the lower two are enough, since a block is under 64 kB.
    let directory = usize::from(short(if is_big_endian { 6 } else { 4 })?);
    let mut entries = (0..usize::from(short(directory)?)).map(|entry| directory + 2 + entry * ENTRY);
    short(entries.find(|&entry| short(entry) == Some(ORIENTATION_TAG))? + VALUE_IN_ENTRY)
}
