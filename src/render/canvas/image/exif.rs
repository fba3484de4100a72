//! Reads a photograph's orientation from its Exif block, and maps between stored and upright pixels.

const ORIENTATION_TAG: u16 = 0x112;
// The size of a directory entry, and the offset of its value, in bytes.
const ENTRY: usize = 12;
const VALUE_IN_ENTRY: usize = 8;

/// Reads the orientation from a block that begins with its byte order. If the block is damaged, the picture
/// is left as it is stored, which is what viewers do.
pub(super) fn orientation(block: &[u8]) -> Orientation {
    orientation_number(block).map(Orientation::from_exif).unwrap_or_default()
}

fn orientation_number(block: &[u8]) -> Option<u16> {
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

/// How a camera's stored pixels are to be turned. The fields are the steps, in order, that lead from a
/// position in the upright picture to the same position among the stored pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    mirrors_across: bool,
    mirrors_down: bool,
    swaps_axes: bool,
}

impl Orientation {
    /// Converts Exif's orientation number, from 1 to 8. Any other number leaves the picture as it is.
    pub(super) fn from_exif(number: u16) -> Self {
        Self {
            mirrors_across: matches!(number, 2 | 3 | 6 | 7),
            mirrors_down: matches!(number, 3 | 4 | 7 | 8),
            swaps_axes: matches!(number, 5..=8),
        }
    }

    /// Returns the upright width and height for a stored width and height.
    pub(super) fn size(self, [width, height]: [usize; 2]) -> [usize; 2] {
        if self.swaps_axes { [height, width] } else { [width, height] }
    }

    /// Returns the stored pixel that shows at this column and row of an upright picture of this size.
    pub(super) fn stored(self, [x, y]: [usize; 2], [width, height]: [usize; 2]) -> [usize; 2] {
        let x = if self.mirrors_across { width - 1 - x } else { x };
        let y = if self.mirrors_down { height - 1 - y } else { y };
        self.size([x, y])
    }

    /// Returns where a stored position appears in the upright picture. Both positions are fractions of the
    /// sides, from the top left.
    pub fn shown(self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [x, y] = if self.swaps_axes { [y, x] } else { [x, y] };
        [if self.mirrors_across { 1.0 - x } else { x }, if self.mirrors_down { 1.0 - y } else { y }]
    }
}
