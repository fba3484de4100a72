//! Why rules that came from a file cannot be used.

use std::collections::BTreeSet;

use super::{Cage, Cell, CellSet, DigitSet, Mark, MarkForm, MarkKind, Rules, Variant};

/// Far more than a page can show, and few enough to bound the work on them.
const MOST_MARKS: usize = 500;
const MOST_CELLS_IN_A_MARK: usize = 200;
/// Each may be a house, and a set of houses has its limit.
const MOST_EXTRA_REGIONS: usize = 32;

impl Rules {
    /// Why these regions, cages or marks cannot be used, if they cannot.
    pub fn flaw(&self) -> Option<String> {
        let variant = self.kind.variant();
        let name = variant.name();
        if variant.has_regions() && self.regions.is_empty() {
            Some(format!("a {name} needs its regions, which only JSON and CSV carry"))
        } else if variant.has_cages() && self.cages.is_empty() {
            Some(format!("a {name} needs its cages, which only JSON and CSV carry"))
        } else if !variant.has_regions() && !self.regions.is_empty() {
            Some(format!("{name} sudoku has no regions of its own"))
        } else if !variant.has_cages() && !self.cages.is_empty() {
            Some(format!("{name} sudoku has no cages"))
        } else {
            self.region_flaw().or_else(|| self.cage_flaw()).or_else(|| self.mark_flaw())
        }
    }

    fn region_flaw(&self) -> Option<String> {
        let side = self.kind.side();
        if self.regions.is_empty() {
            return None;
        }
        if self.regions.len() != side * side || self.regions.iter().any(|&n| usize::from(n) >= side) {
            return Some(format!("regions must be {} numbers from 0 to {}", side * side, side - 1));
        }
        let regions = self.region_cells();
        let bad = regions.iter().position(|cells| cells.len() != side || !cells.is_connected(side))?;
        Some(format!("region {bad} is not one piece of {side} cells"))
    }

    fn cage_flaw(&self) -> Option<String> {
        let side = self.kind.side();
        if self.cages.len() > MOST_MARKS {
            return Some(format!("a puzzle can have at most {MOST_MARKS} cages"));
        }
        (1..).zip(&self.cages).find_map(|(number, cage)| {
            let count = cage.cells.len();
            let is_possible = |sum| {
                Cage::combinations_for(side, count, sum).iter().any(|set| set.is_within(DigitSet::all(side)))
            };
            Some(match cage.stated_sum() {
                _ if count > side => format!("cage {number} has more cells than there are digits"),
                _ if count == 0 || !cage.cells.is_within(CellSet::all(side)) || !cage.is_connected(side) => {
                    format!("cage {number} must be one piece in the grid, joined at edges or corners")
                }
                Some(sum) if !is_possible(sum) => {
                    format!("in cage {number}, no {count} different digits add up to {sum}")
                }
                Some(_) if count > Cage::MOST_CELLS => {
                    format!(
                        "cage {number} has {count} cells, and one with a sum can have at most {}",
                        Cage::MOST_CELLS
                    )
                }
                _ => return None,
            })
        })
    }

    fn mark_flaw(&self) -> Option<String> {
        let variants = self.kind.variant();
        // An XV puzzle without marks says that no neighbours add up to 5 or 10.
        for variant in variants.iter().filter(|&it| !it.marks().is_empty() && it != Variant::Xv) {
            if !self.marks.iter().any(|mark| variant.marks().contains(&mark.kind)) {
                return Some(format!(
                    "{} sudoku needs its marks, which only JSON and CSV carry",
                    variant.name()
                ));
            }
        }
        if self.marks.len() > MOST_MARKS {
            return Some(format!("a puzzle can have at most {MOST_MARKS} marks"));
        }
        if self.marks.iter().filter(|mark| mark.kind == MarkKind::ExtraRegion).count() > MOST_EXTRA_REGIONS {
            return Some(format!("a puzzle can have at most {MOST_EXTRA_REGIONS} extra regions"));
        }
        let mut taken = BTreeSet::new();
        for (number, mark) in (1..).zip(&self.marks) {
            let name = mark.kind.name();
            if !variants.draws(mark.kind) {
                return Some(format!("{} sudoku has no {name} marks", variants.name()));
            }
            if let Some(flaw) = flaw_of(mark, self.kind.side()) {
                return Some(format!("mark {number} ({name}) {flaw}"));
            }
            let has_one_place = matches!(mark.kind.form(), MarkForm::Edge | MarkForm::Outside);
            if has_one_place && !taken.insert(Vec::from_iter(mark.set().iter())) {
                return Some(format!(
                    "mark {number} ({name}) stands where another does, so neither could be read"
                ));
            }
        }
        None
    }
}

fn flaw_of(mark: &Mark, side: usize) -> Option<String> {
    let cells = &mark.cells[..];
    if cells.is_empty()
        || cells.len() > MOST_CELLS_IN_A_MARK
        || cells.iter().any(|it| it.index() >= side * side)
    {
        return Some(format!(
            "must have from 1 to {MOST_CELLS_IN_A_MARK} cells, all from 0 to {}",
            side * side - 1
        ));
    }
    if mark.sum.is_some() != (mark.kind == MarkKind::Sandwich) {
        return Some(if mark.sum.is_some() { "cannot have a sum" } else { "needs its sum" }.into());
    }
    let touch = |pair: &[Cell]| matches!(pair[0].distance(pair[1], side), (0, 1) | (1, 0) | (1, 1));
    let different = mark.set().len();
    // A line that is a loop, or has branches, comes back to a cell.
    let may_return = matches!(mark.kind, MarkKind::Renban | MarkKind::Whisper);
    let most = match mark.kind {
        MarkKind::Thermo | MarkKind::Renban | MarkKind::ExtraRegion | MarkKind::Arrow => side,
        _ => side * side,
    };
    let flaw = match mark.kind.form() {
        _ if different < cells.len() && !may_return => "names a cell twice",
        _ if different > most => "has more cells than there are digits",
        MarkForm::Edge if cells.len() != 2 || !cells[0].neighbours(side).any(|next| next == cells[1]) => {
            "must be on two cells that share an edge"
        }
        MarkForm::Line if cells.len() < 2 || !cells.windows(2).all(touch) => {
            "must be a line of two or more cells, each touching the one before"
        }
        MarkForm::Outside if !is_whole_line(cells, side) => "must be a whole row or column, in order",
        MarkForm::Outside if !is_filling(mark.sum?, side) => "has a sum that no digits between the ends make",
        _ => return None,
    };
    Some(flaw.into())
}

fn is_whole_line(cells: &[Cell], side: usize) -> bool {
    let row = (0..side).map(|column| Cell::new(cells[0].row(side), column, side));
    let column = (0..side).map(|row| Cell::new(row, cells[0].column(side), side));
    row.eq(cells.iter().copied()) || column.eq(cells.iter().copied())
}

fn is_filling(sum: usize, side: usize) -> bool {
    let inner = DigitSet::all(side - 1) - DigitSet::all(1);
    (0..side).flat_map(|count| Cage::combinations(count, sum)).any(|set| set.is_within(inner))
}
