//! Names a kind of sudoku, and states the rules that its variants add to the classic one.

use super::{Lang, NO_BREAK_SPACE};
use crate::puzzle::sudoku::Variant::{self, *};
use crate::puzzle::sudoku::{ExtraHouses, Kind, MarkKind, Size};

impl Lang {
    /// Names the kind, with its size unless that is 9x9.
    pub fn kind_name(&self, kind: Kind) -> String {
        if kind.size() == Size::NINE { self.variant_name(kind) } else { self.kind_name_with_size(kind) }
    }

    pub fn kind_name_with_size(&self, kind: Kind) -> String {
        let side = kind.side();
        format!("{} {side}×{side}", self.variant_name(kind))
    }

    /// Names the kind without its size. A combination is named after its first variant, "with" the others.
    /// Overlapping grids always come first, and with cages they are a killer samurai or the like.
    pub fn variant_name(&self, kind: Kind) -> String {
        let is_killer_board = kind.is_overlapping() && kind.has(Killer);
        let variants = if is_killer_board { kind.without(Killer) } else { kind }.variant().in_order();
        let (first, others) = variants.split_first().unwrap_or((&Classic, &[]));
        let mut name = self.word(&format!("variant.{}", first.name())).to_string();
        if is_killer_board {
            name = self.say("addition.killer-board", &[("variant", &name)]);
        }
        if others.is_empty() {
            return name;
        }
        let additions =
            self.all_of(others.iter().map(|other| self.word(&format!("addition.{}", other.name()))));
        self.say("addition.with", &[("variant", &name), ("additions", &additions)])
    }

    /// Returns the sentences that follow the classic rule in print.
    pub fn variant_rules(&self, kind: Kind) -> Vec<String> {
        let say = |name: &'static str| {
            let rule = self.say_rule(&format!("rules.{name}"), kind);
            let mark = kind.variant().iter().find(|it| it.name() == name).and_then(|it| it.marks().first());
            match mark.and_then(|&mark| kind.letter_of(mark)) {
                Some(letter) => self.say("rules.lettered", &[("letter", &letter), ("rule", &rule)]),
                None => rule,
            }
        };
        rule_names(kind).map(say).collect()
    }

    /// Returns all the rules for a SudokuPad link. Some are worded differently, since SudokuPad draws them
    /// differently.
    pub fn link_rules(&self, kind: Kind) -> String {
        let classic = if kind.variant().has_regions() { "regions" } else { "boxes" };
        let mut sentences = Vec::new();
        for name in std::iter::once(classic).chain(rule_names(kind)) {
            let name = if name.contains("diagonal") { "diagonal" } else { name };
            let for_links = format!("link.{name}");
            let key = if self.find(&for_links).is_some() { for_links } else { format!("rules.{name}") };
            sentences.push(self.say_rule(&key, kind));
        }
        sentences.dedup();
        sentences.join(" ").replace(NO_BREAK_SPACE, " ")
    }

    /// Returns the sentence that explains the names of cells. A board of overlapping grids may have its own.
    pub fn cell_key(&self, kind: Kind) -> &str {
        let Some(board) = kind.topology().board() else { return self.word("place.key") };
        self.find(&format!("place.{}-key", board.name()))
            .unwrap_or_else(|| self.word("place.overlapping-key"))
    }

    fn say_rule(&self, key: &str, kind: Kind) -> String {
        self.say(key, &[("from", &1), ("to", &kind.side())])
    }
}

/// Lists the phrases that state a kind's variant rules, in the order in which they are read.
fn rule_names(kind: Kind) -> impl Iterator<Item = &'static str> {
    let mut variants = kind.variant().in_order();
    // The order matters: "The same goes for ..." must follow the classic rule, and a rule about unmarked edges must
    // follow the rule about the marks.
    variants.sort_by_key(|variant| match variant {
        _ if !variant.corners().is_empty() => 0,
        _ if matches!(variant.descriptor().houses, ExtraHouses::Diagonals(_) | ExtraHouses::Areas(_)) => 1,
        KropkiPairs | ConsecutivePairs => 3,
        NonConsecutive | NonDouble => 4,
        _ => 2,
    });
    variants.into_iter().flat_map(move |variant| phrases_of(variant, kind))
}

fn phrases_of(variant: Variant, kind: Kind) -> Vec<&'static str> {
    let denies_a_dot = kind.variant().denies(MarkKind::WhiteDot) || kind.variant().denies(MarkKind::BlackDot);
    match variant {
        // A jigsaw's regions are mentioned in the classic rule's sentence.
        Classic | Jigsaw => vec![],
        Diagonal if kind.topology().has_wide_overlaps() => vec!["ruled-diagonals-of-grids"],
        Diagonal if kind.is_overlapping() => vec!["diagonals-of-grids"],
        _ if variant.areas().len() == 1 => vec!["shaded-cells"],
        Diagonal if kind.has_shaded_areas() => vec!["ruled-diagonals"],
        FallingDiagonal | RisingDiagonal if kind.has_shaded_areas() => vec!["ruled-diagonal"],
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
