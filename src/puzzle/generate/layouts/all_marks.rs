//! Derives the marks of the variants that show every mark that fits the solution.

use super::labelled_marks::places;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::request::variants::has_chosen_marks;
use crate::puzzle::sudoku::{Cell, Digit, Grid, Mark, MarkKind, Rules, Variant};

pub(crate) fn all_marks(rules: &Rules, solution: &Grid, rng: &mut SeededRng) -> Vec<Mark> {
    let mut marks = Vec::new();
    for variant in rules.kind.variant().iter().filter(|&variant| !has_chosen_marks(variant)) {
        match variant.marks() {
            [MarkKind::Less] => marks.extend(signs(rules, solution)),
            &[kind] if kind.has_label() => {
                let places = places(kind, rules.kind.size()).into_iter();
                marks.extend(places.map(|cells| Mark::new(kind, cells).labelled(solution)));
            }
            _ => marks
                .extend(edges(solution.extent()).filter_map(|edge| on_edge(variant, edge, solution, rng))),
        }
    }
    marks
}

pub(crate) fn value(solution: &Grid, cell: Cell) -> usize {
    solution[cell].map_or(0, Digit::value)
}

fn edges(side: usize) -> impl Iterator<Item = [Cell; 2]> {
    Cell::all(side).flat_map(move |cell| {
        cell.neighbours(side).filter(move |&next| next > cell).map(move |next| [cell, next])
    })
}

/// Returns the variant's mark for this edge, if one fits. Between 1 and 2, either dot does.
pub(crate) fn on_edge(
    variant: Variant,
    edge: [Cell; 2],
    solution: &Grid,
    rng: &mut SeededRng,
) -> Option<Mark> {
    let [first, second] = edge.map(|cell| value(solution, cell));
    let fitting = variant.marks().iter().filter(|kind| kind.fits(first, second));
    let kind = *fitting.clone().nth(rng.below(fitting.count()))?;
    Some(Mark::new(kind, edge))
}

/// Returns a greater-than sign for every edge inside a box or region.
fn signs<'a>(rules: &Rules, solution: &'a Grid) -> impl Iterator<Item = Mark> + 'a {
    let regions = Vec::from_iter(rules.region_numbers());
    edges(solution.extent()).filter(move |[a, b]| regions[a.index()] == regions[b.index()]).map(|mut edge| {
        edge.sort_by_key(|&cell| solution[cell]);
        Mark::new(MarkKind::Less, edge)
    })
}
