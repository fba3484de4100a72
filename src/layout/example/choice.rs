//! Which examples can show a section's rules, and in what symbols.

use super::grids::{JIGSAW_ROWS, excerpt};
use crate::layout::board::Excerpt;
use crate::settings::Symbols;
use crate::spec::{RuleAids, SectionSpec};
use crate::sudoku::{Kind, Size, Variant};

/// A whole grid with a longer side is no small example.
const LARGEST_WHOLE: usize = 9;
const SMALLEST_SIDE: usize = 4;
/// So many rows and columns hold a windoku's first window.
const TO_FIRST_WINDOW: usize = 4;

/// The best comes first.
pub(super) fn examples(section: &SectionSpec) -> Vec<Excerpt> {
    let kind = section.kind;
    let side = kind.side();
    let (box_height, box_width) = kind.size().box_shape();
    let own = |rows, columns| excerpt(kind, rows, columns);
    let smaller = |side, rows| excerpt(Kind::new(Size::new(side)?, kind.variant()).ok()?, rows, side);
    let smallest = smaller(SMALLEST_SIDE, SMALLEST_SIDE);
    // A whole grid would have to spell the word, and so give it away.
    let wants_whole = section.aids == RuleAids::LargeExample && !section.symbols.spells_word();
    let whole = own(side, side).filter(|_| wants_whole && side <= LARGEST_WHOLE);
    let examples = match kind.variant().only().unwrap_or(Variant::Classic) {
        Variant::Classic => vec![whole, own(box_height, side), smallest],
        Variant::Diagonal => vec![whole, smallest],
        Variant::Windoku => vec![whole, own(TO_FIRST_WINDOW, side), own(TO_FIRST_WINDOW, TO_FIRST_WINDOW)],
        Variant::Jigsaw => vec![own(JIGSAW_ROWS, side), smaller(2 * JIGSAW_ROWS, JIGSAW_ROWS)],
        Variant::Killer if box_height == box_width => vec![own(box_height, side), own(box_height, box_width)],
        Variant::Killer => vec![own(box_height, side), smaller(SMALLEST_SIDE, box_height)],
        _ => Vec::new(),
    };
    examples.into_iter().flatten().collect()
}

/// The section's symbols, with a word's letters in an order in which no row that is shown spells it.
pub(super) fn symbols_for(section: &SectionSpec, example: &Excerpt) -> Symbols {
    let Symbols::Word(word) = &section.symbols else { return section.symbols.clone() };
    let mut letters = section.symbols.alphabet(word.len());
    let rows = example.solution.cells().chunks(example.solution.side()).take(example.rows);
    for _ in 0..letters.len() {
        let mut lettered = rows.clone().map(|row| row.iter().flatten().map(|digit| &letters[digit.index()]));
        if !lettered.any(|row| row.eq(word)) {
            break;
        }
        letters.rotate_left(1);
    }
    Symbols::Run(letters)
}

/// The key of the phrase that says what the example is.
pub(super) fn caption_key(section: &SectionSpec, example: &Excerpt) -> &'static str {
    if example.rules.kind != section.kind {
        "rules.example-smaller"
    } else if example.rows < section.kind.side() {
        "rules.example-part"
    } else {
        "rules.example-whole"
    }
}
