//! Sets a killer's table of combinations: the sets of digits that can fill a cage, by its size and its sum.

use crate::typeset::layout::headings::Rank;
use std::collections::{BTreeMap, BTreeSet};

use super::columns::{ColumnPages, ItemRole, Measure, stack};
use super::flow::FlowedPage;
use crate::render::canvas::{Align, Column, Element, Frame};
use crate::typeset::layout::style::Style;
use crate::typeset::spec::{BookSpec, RulesShown};

/// The largest side at which every number is a single figure.
const MAX_SIDE_IN_DIGITS: usize = 9;
/// The table always goes up to cages of this many cells, and further as long as that takes no more pages.
const USUAL_CELLS: usize = 4;
/// A grid with more than nine digits has thousands of combinations, so its table stops at cages of this many cells.
const MAX_CELLS_IN_LARGE_GRIDS: usize = 3;

/// Returns the sides of the killers that get a table. Only a book with a title page has one.
fn sides(spec: &BookSpec) -> BTreeSet<usize> {
    let is_book = spec.title_page && !spec.is_blank && !spec.is_handout();
    let killers = spec.sections.iter().filter(|it| is_book && it.kind.variant().has_cages());
    killers.filter(|it| it.rules != RulesShown::Never).map(|it| it.kind.side()).collect()
}

pub(super) fn is_wanted(spec: &BookSpec) -> bool {
    // The table would take half of a zine's pages.
    !sides(spec).is_empty() && !spec.is_zine()
}

pub(super) fn paginate(style: &Style) -> Vec<FlowedPage> {
    let mut pages = pages_up_to(style, USUAL_CELLS);
    for cells in USUAL_CELLS + 1..MAX_SIDE_IN_DIGITS {
        let longer = pages_up_to(style, cells);
        if longer.len() > pages.len() {
            break;
        }
        pages = longer;
    }
    pages
}

fn pages_up_to(style: &Style, max_cells: usize) -> Vec<FlowedPage> {
    let (lang, sides) = (style.lang, sides(style.spec));
    let title = lang.word("book.combinations");
    let mut pages = ColumnPages::new(style, title, lang.word("book.combinations-key"));
    for &side in &sides {
        let most = if side > MAX_SIDE_IN_DIGITS { MAX_CELLS_IN_LARGE_GRIDS } else { max_cells.min(side - 1) };
        let blocks = (2..=most).flat_map(|cells| blocks(style, side, cells)).collect();
        let size = (sides.len() > 1).then(|| format!("{side}×{side}"));
        pages.add_list(Measure::new(style), size.as_deref(), title, blocks);
    }
    pages.finish()
}

/// Returns the blocks for cages of one size. Their heading is one block with the first sums.
fn blocks(style: &Style, side: usize, cells: usize) -> Vec<Frame> {
    let measure = Measure::new(style);
    let size = measure.text.size;
    let number_width = measure.number_width(style, side * (side + 1) / 2);
    let joint = if side > MAX_SIDE_IN_DIGITS { "+" } else { "" };
    let written = |digits: &Vec<usize>| Vec::from_iter(digits.iter().map(usize::to_string)).join(joint);
    let rows = combinations(side, cells).into_iter().flat_map(|(sum, sets)| {
        measure.item(
            style,
            (sum, ItemRole::Row),
            number_width,
            &[Vec::from_iter(sets.iter().map(written)).join(", ")],
        )
    });
    let mut rows = Vec::from_iter(rows);
    Element::Table.across(&mut rows);
    let mut rows = rows.into_iter();
    let mut heading = Column::new(style.fonts, measure.width, Align::Left);
    let title = style.lang.count("book.cage-cells", cells);
    heading.tag(Rank::Subtopic.heading(), |it| it.text(&title, measure.bold())).gap(size * 0.1);
    let mut first = heading.rule(measure.width, style.hairline()).gap(size * 0.3).finish();
    rows.by_ref().take(2).for_each(|row| stack(&mut first, row));
    let mut blocks = Vec::from_iter([first].into_iter().chain(rows));
    if let Some(last) = blocks.last_mut() {
        last.extent.height += size * 0.8;
    }
    blocks
}

/// Returns every set of so many different digits from 1 to `side`, by sum and then in order.
fn combinations(side: usize, cells: usize) -> BTreeMap<usize, Vec<Vec<usize>>> {
    let mut sets = vec![Vec::new()];
    for _ in 0..cells {
        let longer = |set: Vec<usize>| {
            (set.last().map_or(1, |last| last + 1)..=side).map(move |digit| [&set[..], &[digit]].concat())
        };
        sets = sets.into_iter().flat_map(longer).collect();
    }
    let mut by_sum: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for set in sets {
        by_sum.entry(set.iter().sum()).or_default().push(set);
    }
    by_sum
}
