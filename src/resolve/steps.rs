//! What each step within the easiest level asks of a puzzle.

use crate::generate::{Clues, Target};
use crate::grade::{Level, Technique};
use crate::settings::EasyStep;
use crate::sudoku::Kind;

const SMALLEST_SIDE: usize = 4;
/// The clues of a 4x4 at the third step. With its usual number, it would be hardly harder than at the second.
const CLUES_OF_A_TRICKY_4X4: usize = 6;

pub(super) fn step_target(step: EasyStep, kind: Kind) -> Target {
    let technique = match step {
        EasyStep::First | EasyStep::Second => Some(Technique::LastCell),
        // Reading a cage or a mark cannot be avoided, and is rated a little above a hidden single.
        EasyStep::Third if kind.variant().is_arithmetic() => None,
        EasyStep::Third => Some(Technique::HiddenSingle),
    };
    Target { level: Some(Level::Easy), technique, ..Target::ANY }
}

/// Returns a step's clues, for settings that name none.
pub(super) fn step_clues(step: EasyStep, kind: Kind) -> Clues {
    match step {
        EasyStep::First => Clues::Exactly(kind.cell_count() - kind.side()),
        EasyStep::Third if kind.side() == SMALLEST_SIDE && kind.variant().is_houses_alone() => {
            Clues::Exactly(CLUES_OF_A_TRICKY_4X4)
        }
        EasyStep::Second | EasyStep::Third => Clues::Usual,
    }
}
