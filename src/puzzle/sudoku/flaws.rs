//! Checks the regions, cages and marks that come from a user's file.

use std::collections::BTreeSet;

use super::{Cage, Cell, DigitSet, Mark, MarkForm, MarkKind, Rules, Variant};
use crate::base::{Message, message};

/// The limit for marks and for cages. It is far more than a page can show, but it bounds the work on them.
const MAX_MARKS: usize = 500;
const MAX_MARK_CELLS: usize = 200;
/// Each extra region may be a house, and a set of houses has a fixed capacity.
const MAX_EXTRA_REGIONS: usize = 32;

impl Rules {
    /// Returns the reason why these regions, cages or marks cannot be used, if there is one.
    pub fn flaw(&self) -> Option<Message> {
        let variant = self.kind.variant();

        if variant.has_regions() && self.regions.is_empty() {
            Some(message!("rules.needs-regions", variant))
        } else if variant.has_cages() && self.cages.is_empty() {
            Some(message!("rules.needs-cages", variant))
        } else if !variant.has_regions() && !self.regions.is_empty() {
            Some(message!("rules.no-regions", variant))
        } else if !variant.has_cages() && !self.cages.is_empty() {
            Some(message!("rules.no-cages", variant))
        } else {
            self.region_flaw().or_else(|| self.cage_flaw()).or_else(|| self.mark_flaw())
        }
    }

    fn region_flaw(&self) -> Option<Message> {
        let side = self.kind.side();
        if self.regions.is_empty() {
            return None;
        }
        if self.regions.len() != side * side || self.regions.iter().any(|&n| usize::from(n) >= side) {
            return Some(message!("rules.region-numbers", count = side * side, last = side - 1));
        }
        let regions = self.region_cells();
        let bad = regions.iter().position(|cells| cells.len() != side || !cells.is_connected(side))?;
        Some(message!("rules.region-shape", number = bad, side))
    }

    fn cage_flaw(&self) -> Option<Message> {
        let (side, board) = (self.kind.side(), self.kind.topology());
        if self.cages.len() > MAX_MARKS {
            return Some(message!("rules.too-many-cages", max = MAX_MARKS));
        }
        (1..).zip(&self.cages).find_map(|(number, cage)| {
            let count = cage.cells.len();
            let is_possible = |sum| {
                Cage::combinations_for(side, count, sum).iter().any(|set| set.is_within(DigitSet::all(side)))
            };
            Some(match cage.stated_sum() {
                _ if count > side => message!("rules.cage-too-large", number),
                _ if count == 0
                    || !cage.cells.is_within(board.cells())
                    || !cage.is_connected(board.extent()) =>
                {
                    message!("rules.cage-shape", number)
                }
                Some(sum) if !is_possible(sum) => {
                    message!("rules.cage-sum", number, count, sum)
                }
                Some(_) if count > Cage::MAX_CELLS => {
                    message!("rules.summed-cage-too-large", max = Cage::MAX_CELLS, number, count)
                }
                _ => return None,
            })
        })
    }

    fn mark_flaw(&self) -> Option<Message> {
        let variants = self.kind.variant();
        // An XV puzzle without marks says that no neighbours add up to 5 or 10.
        for variant in variants.iter().filter(|&it| !it.marks().is_empty() && it != Variant::Xv) {
            if !self.marks.iter().any(|mark| variant.marks().contains(&mark.kind)) {
                return Some(message!("rules.needs-marks", variant));
            }
        }
        if self.marks.len() > MAX_MARKS {
            return Some(message!("rules.too-many-marks", max = MAX_MARKS));
        }
        if self.marks.iter().filter(|mark| mark.kind == MarkKind::ExtraRegion).count() > MAX_EXTRA_REGIONS {
            return Some(message!("rules.too-many-extra-regions", max = MAX_EXTRA_REGIONS));
        }
        let mut taken = BTreeSet::new();
        for (number, mark) in (1..).zip(&self.marks) {
            let name = mark.kind.name();
            if !variants.draws(mark.kind) {
                return Some(message!("rules.no-such-marks", variant = variants, name));
            }
            let label = || message!("rules.mark", number, name);
            if let Some(flaw) = check_mark(mark, self.kind.side(), label) {
                return Some(flaw);
            }
            let has_one_place = matches!(mark.kind.form(), MarkForm::Edge | MarkForm::Outside);
            if has_one_place && !taken.insert(Vec::from_iter(mark.set().iter())) {
                return Some(message!("rules.mark-overlaps", mark = label()));
            }
        }
        None
    }
}

/// Returns why one mark cannot be used. `label` gives what the message calls the mark.
fn check_mark(mark: &Mark, side: usize, label: impl Fn() -> Message) -> Option<Message> {
    let cells = &mark.cells[..];
    if cells.is_empty() || cells.len() > MAX_MARK_CELLS || cells.iter().any(|it| it.index() >= side * side) {
        return Some(message!(
            "rules.mark-cells",
            mark = label(),
            max = MAX_MARK_CELLS,
            last = side * side - 1
        ));
    }
    if mark.number.is_some() != mark.kind.has_label() {
        return Some(if mark.number.is_some() {
            message!("rules.mark-has-sum", mark = label())
        } else {
            message!("rules.mark-needs-sum", mark = label())
        });
    }
    let touch = |pair: &[Cell]| matches!(pair[0].distance(pair[1], side), (0, 1) | (1, 0) | (1, 1));
    let different = mark.set().len();
    let descriptor = mark.kind.descriptor();
    let max_cells = if descriptor.is_short { side } else { side * side };
    Some(match mark.kind.form() {
        _ if different < cells.len() && !descriptor.may_return => {
            message!("rules.mark-repeats-cell", mark = label())
        }
        _ if different > max_cells => message!("rules.mark-too-large", mark = label()),
        MarkForm::Edge if cells.len() != 2 || !cells[0].neighbours(side).any(|next| next == cells[1]) => {
            message!("rules.mark-not-on-edge", mark = label())
        }
        MarkForm::Line if cells.len() < 2 || !cells.windows(2).all(touch) => {
            message!("rules.mark-not-a-line", mark = label())
        }
        MarkForm::Outside if !is_whole_line(cells, side) => {
            message!("rules.mark-not-a-house", mark = label())
        }
        MarkForm::Outside if !is_sandwich_sum(mark.number?, side) => {
            message!("rules.mark-impossible-sum", mark = label())
        }
        _ => return None,
    })
}

fn is_whole_line(cells: &[Cell], side: usize) -> bool {
    let row = (0..side).map(|column| Cell::new(cells[0].row(side), column, side));
    let column = (0..side).map(|row| Cell::new(row, cells[0].column(side), side));
    row.eq(cells.iter().copied()) || column.eq(cells.iter().copied())
}

/// Returns whether some of the digits between the lowest and the highest add up to the sum.
fn is_sandwich_sum(sum: usize, side: usize) -> bool {
    let inner = DigitSet::all(side - 1) - DigitSet::all(1);
    (0..side).flat_map(|count| Cage::combinations(count, sum)).any(|set| set.is_within(inner))
}
