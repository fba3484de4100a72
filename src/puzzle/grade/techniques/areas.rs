//! Lists the areas whose sum the rule of 45 gives. An area is a few houses that do not overlap.

use crate::puzzle::sudoku::{HouseSet, Shape};

const MAX_LINES: usize = 4;
const MAX_BLOCKS: usize = 3;

pub(super) fn single_houses(shape: &Shape) -> impl Iterator<Item = HouseSet> + use<> {
    (0..shape.houses().len()).map(HouseSet::of)
}

/// Returns each group of two to `most` neighbouring rows, and likewise of columns.
pub(super) fn neighbouring_lines(shape: &Shape, most: usize) -> impl Iterator<Item = HouseSet> {
    (2..=most).flat_map(move |count| {
        let firsts = shape.lines().flatten().flat_map(move |lines| lines.start..=lines.end - count);
        firsts.map(move |first| (first..first + count).collect())
    })
}

/// Returns every area that a person tries: a house, a few neighbouring lines, or a few touching boxes.
pub(super) fn all(shape: &Shape) -> Vec<HouseSet> {
    let mut areas = Vec::from_iter(single_houses(shape).chain(neighbouring_lines(shape, MAX_LINES)));
    areas.extend(touching_blocks(shape));
    areas.sort_by_key(|area| area.iter().count());
    areas
}

fn touching_blocks(shape: &Shape) -> Vec<HouseSet> {
    let count = shape.lines().next().map_or(0, |[rows, _]| rows.start);
    let blocks: HouseSet = (0..count).collect();
    let mut touching = vec![HouseSet::EMPTY; count];
    for (own, house) in touching.iter_mut().zip(shape.houses()) {
        for next in house.cells.iter().flat_map(|cell| cell.neighbours(shape.extent())) {
            *own |= shape.houses_of(next) & blocks;
        }
    }
    let mut groups = Vec::from_iter((0..count).map(HouseSet::of));
    let mut next = 0;
    while let Some(&group) = groups.get(next).filter(|group| group.iter().count() < MAX_BLOCKS) {
        for other in group.iter().flat_map(|block| touching[block].iter()) {
            let grown = group.iter().chain([other]).collect();
            if !groups.contains(&grown) {
                groups.push(grown);
            }
        }
        next += 1;
    }
    groups.split_off(count)
}
