//! Checks the regions, cages and marks that come from a user's file.

use std::collections::BTreeSet;

use super::{
    Cage, Cell, Constraint, DigitSet, Grid, Label, Mark, MarkForm, MarkKind, Reach, Rules, Shape, Size,
    Variant,
};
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
                DigitSet::combinations_for(side, count, sum)
                    .iter()
                    .any(|set| set.is_within(DigitSet::all(side)))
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
            if let Some(flaw) = check_mark(mark, self.kind.size(), label) {
                return Some(flaw);
            }
            let place = match mark.kind.form() {
                MarkForm::Cells | MarkForm::Line => continue,
                MarkForm::Edge | MarkForm::Corner => (None, Vec::from_iter(mark.set().iter())),
                MarkForm::Outside(Reach::EitherEnd) => (Some(mark.kind), Vec::from_iter(mark.set().iter())),
                MarkForm::Outside(_) => (Some(mark.kind), mark.cells.clone()),
            };
            if !taken.insert(place) {
                return Some(message!("rules.mark-overlaps", mark = label()));
            }
        }
        self.impossible_label()
    }

    /// Reports the first mark whose number or digits no filling of its cells gives.
    fn impossible_label(&self) -> Option<Message> {
        let marks = (1..).zip(&self.marks).filter(|(_, mark)| mark.kind.has_label());
        marks.clone().next()?;
        let shape = Shape::new(Rules {
            marks: marks.clone().map(|(_, mark)| mark.clone()).collect(),
            ..self.clone()
        });
        let empty = Grid::empty_on(self.kind.topology());
        // A mark with a label is one constraint.
        let ((number, mark), _) =
            marks.zip(shape.constraints()).find(|(_, constraint)| !constraint.allows(&empty))?;
        Some(message!(
            "rules.mark-impossible",
            mark = message!("rules.mark", number, name = mark.kind.name())
        ))
    }
}

/// Returns why one mark cannot be used. `label` gives what the message calls the mark.
fn check_mark(mark: &Mark, size: Size, label: impl Fn() -> Message) -> Option<Message> {
    let (cells, side, descriptor) = (&mark.cells[..], size.side(), mark.kind.descriptor());
    let is_split = mark.kind.whole_rule().is_none_or(|rule| rule.split.is_some());
    let max = if is_split || descriptor.is_short { MAX_MARK_CELLS } else { Constraint::MAX_CELLS };
    if cells.is_empty() || cells.len() > max || cells.iter().any(|it| it.index() >= side * side) {
        return Some(message!("rules.mark-cells", mark = label(), max, last = side * side - 1));
    }
    let has_number = matches!(descriptor.label, Label::Sum(_) | Label::Count(_));
    let lists_digits = matches!(descriptor.label, Label::Digits(_));
    if mark.number.is_some() != has_number || mark.digits.is_empty() == lists_digits {
        return Some(match descriptor.label.field() {
            Some(field) => message!("rules.mark-needs-label", mark = label(), field),
            None => message!("rules.mark-has-label", mark = label()),
        });
    }
    let different = mark.set().len();
    let is_a_loop = descriptor.may_close && cells.first() == cells.last();
    Some(match mark.kind.form() {
        _ if different + usize::from(is_a_loop) < cells.len() && !descriptor.may_return => {
            message!("rules.mark-repeats-cell", mark = label())
        }
        _ if different > side && descriptor.is_short => message!("rules.mark-too-large", mark = label()),
        MarkForm::Edge if cells.len() != 2 || !cells[0].neighbours(side).any(|next| next == cells[1]) => {
            message!("rules.mark-not-on-edge", mark = label())
        }
        MarkForm::Line if !is_a_line(mark, side) => message!("rules.mark-not-a-line", mark = label()),
        form @ (MarkForm::Corner | MarkForm::Outside(_)) if !form.places(size).contains(&mark.cells) => {
            match form {
                MarkForm::Outside(Reach::Diagonal) => message!("rules.mark-not-a-diagonal", mark = label()),
                MarkForm::Outside(Reach::NearestBox) => message!("rules.mark-not-in-a-box", mark = label()),
                MarkForm::Outside(_) => message!("rules.mark-not-a-house", mark = label()),
                _ => message!("rules.mark-not-at-corner", mark = label()),
            }
        }
        _ if mark.digits.len() > cells.len() => message!("rules.mark-impossible", mark = label()),
        _ => return None,
    })
}

/// Returns whether each cell touches the one before. A line may leave a ring of two cells from either of them.
fn is_a_line(mark: &Mark, side: usize) -> bool {
    let touch = |a: Cell, b: Cell| matches!(a.distance(b, side), (0, 1) | (1, 0) | (1, 1));
    let is_joined = |cells: &[Cell]| cells.windows(2).all(|pair| touch(pair[0], pair[1]));
    match (mark.kind.descriptor().rings, &mark.cells[..]) {
        ([0, 1], &[tens, ones, first, ..]) => {
            let is_a_ring = tens < ones && tens.neighbours(side).any(|next| next == ones);
            is_a_ring && (touch(tens, first) || touch(ones, first)) && is_joined(&mark.cells[2..])
        }
        ([0, 1], _) => false,
        (_, cells) => cells.len() >= 2 && is_joined(cells),
    }
}
