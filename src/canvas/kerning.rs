//! Pair kerning, from a font's GPOS table or else its older kern table.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// The GPOS lookups that the `kern` feature names, in any script.
pub(super) fn lookups(face: &Face) -> Vec<u16> {
    let features = face.tables().gpos.into_iter().flat_map(|table| table.features);
    let kern = features.filter(|feature| feature.tag == Tag::from_bytes(b"kern"));
    let mut lookups: Vec<u16> = kern.flat_map(|feature| feature.lookup_indices).take(4096).collect();
    lookups.sort_unstable();
    lookups.dedup();
    lookups
}

/// In font units.
pub(super) fn between(face: &Face, lookups: &[u16], left: GlyphId, right: GlyphId) -> f32 {
    let Some(gpos) = face.tables().gpos.filter(|_| !lookups.is_empty()) else {
        let tables = face.tables().kern.into_iter().flat_map(|kern| kern.subtables);
        return tables
            .filter(|table| table.horizontal)
            .find_map(|table| table.glyphs_kerning(left, right))
            .map_or(0.0, f32::from);
    };
    let in_subtable = |subtable| {
        let PositioningSubtable::Pair(pairs) = subtable else { return None };
        let index = pairs.coverage().get(left)?;
        let (first, _) = match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(left), classes.1.get(right)))?
            }
        };
        Some(f32::from(first.x_advance))
    };
    let in_lookup = |&index: &u16| gpos.lookups.get(index)?.subtables.into_iter().find_map(in_subtable);
    lookups.iter().filter_map(in_lookup).sum()
}
