//! Chooses which examples can show a section's rules, and in what symbols.

use super::grids::{JIGSAW_ROWS, excerpt, is_stored_whole};
use crate::puzzle::sudoku::{Family, Kind, Size, Variant};
use crate::typeset::layout::board::Excerpt;
use crate::typeset::layout::choices::RuleAids;
use crate::typeset::spec::{SectionSpec, Symbols};

/// The largest side at which a whole grid is shown beside the rules.
const MAX_WHOLE_SIDE: usize = 9;
/// The largest board that is shown whole, which helps where its grids are hard to tell apart.
const MAX_WHOLE_EXTENT: usize = 15;
const MIN_SIDE: usize = 4;
/// The number of rows and columns that hold a windoku's first window.
const WINDOKU_EXAMPLE_SIDE: usize = 4;
/// The number of rows and columns that hold every chess move from the corner of the first box.
const CHESS_EXAMPLE_SIDE: usize = 6;

/// A solved grid, or for a combination one for each of its rules.
pub(super) type Example = Vec<Excerpt>;

/// Returns the examples that could show a section's rules, the best first.
pub(super) fn examples(section: &SectionSpec, aids: RuleAids) -> Vec<Example> {
    // A whole grid would have to spell the word, and so give it away.
    let wants_whole = aids == RuleAids::LargeExample && !section.symbols.spells_word();
    let kind = section.kind;
    // A rule is shown at the section's own size, or else at the next smaller size that has an example.
    let of_rule = |variant: Variant| {
        let mut kinds = Vec::from_iter(Kind::sizes_of(variant.into()).filter(|it| it.side() <= kind.side()));
        kinds.reverse();
        kinds.into_iter().map(|it| excerpts(it, wants_whole && it == kind)).find(|it| !it.is_empty())
    };
    match kind.variant().only() {
        Some(variant) => of_rule(variant).unwrap_or_default().into_iter().map(|it| vec![it]).collect(),
        None => {
            let smallest =
                kind.variant().in_order().into_iter().filter_map(|variant| of_rule(variant)?.pop());
            Vec::from_iter(Some(Vec::from_iter(smallest)).filter(|example| !example.is_empty()))
        }
    }
}

/// Like [`examples`], but for a page of their own, where a whole grid of any variant comes first.
pub(super) fn showpieces(section: &SectionSpec) -> Vec<Example> {
    let (kind, side) = (section.kind, section.kind.side());
    let is_shown_whole = !section.symbols.spells_word() && is_stored_whole(kind);
    let whole = is_shown_whole.then(|| excerpt(kind, side, side)).flatten();
    whole.map(|it| vec![it]).into_iter().chain(examples(section, RuleAids::LargeExample)).collect()
}

/// Returns the excerpts for a kind with one rule, from the largest to the smallest.
fn excerpts(kind: Kind, wants_whole: bool) -> Vec<Excerpt> {
    use Variant::*;
    let side = kind.side();
    let (box_height, box_width) = kind.size().box_shape();
    let own = |rows, columns| excerpt(kind, rows, columns);
    let smaller = |side, rows| excerpt(Kind::new(Size::new(side)?, kind.variant()).ok()?, rows, side);
    let smallest = smaller(MIN_SIDE, MIN_SIDE);
    let whole = own(side, side).filter(|_| wants_whole && side <= MAX_WHOLE_SIDE);
    let excerpts = match kind.variant().only().unwrap_or(Classic) {
        Classic => vec![whole, own(box_height, side), smallest],
        Diagonal | FallingDiagonal | RisingDiagonal | ExtraRegions => vec![whole, smallest],
        Windoku => {
            vec![whole, own(WINDOKU_EXAMPLE_SIDE, side), own(WINDOKU_EXAMPLE_SIDE, WINDOKU_EXAMPLE_SIDE)]
        }
        Jigsaw => vec![own(JIGSAW_ROWS, side), smaller(side.min(2 * JIGSAW_ROWS), JIGSAW_ROWS)],
        Killer if box_height == box_width => vec![own(box_height, side), own(box_height, box_width)],
        Killer => vec![own(box_height, side), smaller(MIN_SIDE, box_height)],
        _ if kind.is_overlapping() => {
            let extent = kind.extent();
            let is_shown_whole =
                wants_whole && kind.topology().has_wide_overlaps() && extent <= MAX_WHOLE_EXTENT;
            vec![own(extent, extent).filter(|_| is_shown_whole), own(side, side)]
        }
        AntiKnight | AntiKing => vec![own(CHESS_EXAMPLE_SIDE, CHESS_EXAMPLE_SIDE)],
        Disjoint => vec![whole, smallest],
        variant if !variant.areas().is_empty() => vec![own(side, side)],
        variant if variant.marks().iter().any(|mark| mark.form().is_outside()) => vec![own(box_height, side)],
        _ => vec![own(box_height, side), own(box_height, 2 * box_width)],
    };
    let excerpts = Vec::from_iter(excerpts.into_iter().flatten());
    // Some lines find no place in one row of boxes.
    if excerpts.is_empty() && kind.variant().has_marks() { Vec::from_iter(own(side, side)) } else { excerpts }
}

/// Returns the symbols for an example. A word's letters are reordered so that no row that is shown spells the word.
pub(super) fn symbols_for(section: &SectionSpec, example: &Excerpt) -> Symbols {
    let Symbols::Word(word) = &section.symbols else { return section.symbols.clone() };
    let mut letters = section.symbols.alphabet(word.len());
    let rows = example.solution.cells().chunks(example.solution.extent()).take(example.rows);
    for _ in 0..letters.len() {
        let mut lettered = rows.clone().map(|row| row.iter().flatten().map(|digit| &letters[digit.index()]));
        if !lettered.any(|row| row.eq(word)) {
            break;
        }
        letters.rotate_left(1);
    }
    Symbols::Run(letters)
}

/// Returns the key of the phrase that says what the example is.
pub(super) fn caption_key(section: &SectionSpec, example: &[Excerpt]) -> &'static str {
    let ([example], Some(variant)) = (example, section.kind.variant().only()) else {
        return "rules.example-each";
    };
    if section.kind.topology().has_wide_overlaps() {
        "rules.example-overlaps"
    } else if section.kind.is_overlapping() {
        "rules.example-shared"
    } else if !variant.moves().is_empty() {
        "rules.example-moves"
    } else if variant == Variant::Disjoint {
        "rules.example-group"
    } else if variant.descriptor().family == Family::Outside && variant != Variant::Sandwich {
        "rules.example-counted"
    } else if example.rules.kind != section.kind {
        "rules.example-smaller"
    } else if example.rows < section.kind.side() {
        "rules.example-part"
    } else {
        "rules.example-whole"
    }
}
