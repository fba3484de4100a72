//! The sentences that a kind's variants add to the classic rule.

use super::board::has_ruled_diagonals;
use crate::lang::Lang;
use crate::sudoku::Variant::{self, *};
use crate::sudoku::{Kind, MarkKind};

pub(super) fn sentences(lang: &Lang, kind: Kind) -> Vec<String> {
    let mut variants = kind.variant().in_order();
    // "The same goes for" must follow the classic rule, and a rule about unmarked edges that about the marks.
    variants.sort_by_key(|variant| match variant {
        Samurai => 0,
        Windoku | Diagonal | FallingDiagonal | RisingDiagonal => 1,
        KropkiPairs | ConsecutivePairs => 3,
        NonConsecutive | NonDouble => 4,
        _ => 2,
    });
    let keys = variants.into_iter().flat_map(|variant| phrases_of(variant, kind));
    keys.map(|key| lang.say(&format!("rules.{key}"), &[("from", &1), ("to", &kind.side())])).collect()
}

fn phrases_of(variant: Variant, kind: Kind) -> Vec<&'static str> {
    let denies_a_dot = kind.variant().denies(MarkKind::WhiteDot) || kind.variant().denies(MarkKind::BlackDot);
    match variant {
        // Its regions are part of the classic rule's sentence.
        Classic | Jigsaw => vec![],
        Diagonal if kind.has(Samurai) => vec!["samurai-diagonal"],
        Diagonal if has_ruled_diagonals(kind) => vec!["ruled-diagonals"],
        FallingDiagonal | RisingDiagonal if has_ruled_diagonals(kind) => vec!["ruled-diagonal"],
        FallingDiagonal | RisingDiagonal => vec!["one-diagonal"],
        Consecutive => vec!["white-dot", "all-white-dots"],
        Kropki => vec!["white-dot", "black-dot", "all-dots"],
        KropkiPairs if denies_a_dot => vec!["white-dot", "black-dot"],
        KropkiPairs => vec!["white-dot", "black-dot", "some-dots"],
        ConsecutivePairs if denies_a_dot => vec!["white-dot"],
        ConsecutivePairs => vec!["white-dot", "some-dots"],
        Xv => vec!["xv", "all-letters"],
        XvPairs => vec!["xv", "some-letters"],
        NonConsecutive if kind.has(KropkiPairs) => vec!["all-white-dots"],
        NonDouble if kind.variant().draws(MarkKind::WhiteDot) => vec!["all-black-dots"],
        _ => vec![variant.name()],
    }
}
