//! What each step within the easiest level asks of a puzzle.

use crate::generate::{Clues, Target};
use crate::grade::{Level, Technique};
use crate::settings::EasyStep;
use crate::sudoku::Kind;

const SMALLEST_SIDE: usize = 4;
/// With its usual clues, a 4x4 is hardly harder than at the second step.
const CLUES_OF_A_TRICKY_4X4: usize = 6;

pub(super) fn target_of(step: EasyStep, kind: Kind) -> Target {
    let technique = match step {
        EasyStep::First | EasyStep::Second => Some(Technique::LastCell),
        // Reading a cage or a mark is rated a little above a look along the rows, and cannot be done without.
        EasyStep::Third if kind.variant().is_arithmetic() => None,
        EasyStep::Third => Some(Technique::HiddenSingle),
    };
    Target { level: Some(Level::Easy), technique, ..Target::ANY }
}

/// Where the user names none.
pub(super) fn clues_of(step: EasyStep, kind: Kind) -> Clues {
    match step {
        EasyStep::First => Clues::Exactly(kind.cell_count() - kind.side()),
        EasyStep::Third if kind.side() == SMALLEST_SIDE && kind.variant().is_houses_alone() => {
            Clues::Exactly(CLUES_OF_A_TRICKY_4X4)
        }
        EasyStep::Second | EasyStep::Third => Clues::Usual,
    }
}
