//! Defines what a lesson can be about, and which lessons a puzzle needs.

use crate::puzzle::grade::{Rating, Technique, TechniqueSet};
use crate::puzzle::sudoku::{Kind, MarkKind, Size, Variant};
use crate::typeset::lang::Lang;

const MAX_CHILDS_SIDE: usize = 6;

/// A technique, and the grid to show it on: a classic one, or a 9x9 with one variant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Subject {
    pub(super) technique: Technique,
    pub(super) kind: Kind,
}

impl Subject {
    /// Returns the subjects needed for a puzzle of this kind that uses these techniques, in the order to learn
    /// them.
    pub fn needed_by(kind: Kind, used: TechniqueSet) -> Vec<Self> {
        let mut subjects = Vec::new();
        for technique in used.iter().map(Technique::topic) {
            if !technique.needs_a_variant() {
                subjects.push(Self { technique, kind: classic_grid(technique, kind) });
                continue;
            }
            let variants = kind.variant().iter().filter(|&variant| technique.applies_to(variant.into()));
            subjects.extend(variants.filter_map(|variant| Self::on(technique, variant)));
        }
        // Where a variant only changes which cells see each other, a hidden single shows its rule at work.
        let rules = kind.variant().iter().filter(|it| Variant::GENERATED.contains(it) && !it.is_arithmetic());
        subjects.extend(rules.filter_map(|variant| Self::on(Technique::HiddenSingle, variant)));
        subjects.sort_by_key(|subject| subject.teaching_order());
        subjects
    }

    fn on(technique: Technique, variant: Variant) -> Option<Self> {
        Some(Self { technique, kind: Kind::new(Size::NINE, variant).ok()? })
    }

    /// Returns the key by which lessons are sorted. The hidden single comes first, since the others build on it.
    fn teaching_order(self) -> (bool, Rating) {
        (self.technique != Technique::HiddenSingle, self.technique.lowest())
    }

    /// Returns whether the lesson teaches a variant's rule, and not a technique.
    pub(super) fn is_a_rule(self) -> bool {
        self.technique == Technique::HiddenSingle && self.kind.variant() != Variant::Classic
    }

    /// Returns the subject's name. Subjects with the same name share their text, so a book has only the first of
    /// them.
    pub fn name(self) -> &'static str {
        let variant = self.kind.variant();
        let rule = variant.only().expect("a subject has at most one variant").name();
        match self.technique {
            _ if self.is_a_rule() => rule,
            Technique::OnMark(MarkKind::WhiteDot) if !variant.draws(MarkKind::BlackDot) => "white-dot",
            Technique::NoMark if variant == Variant::Kropki => "no-dot",
            Technique::NoMark if variant == Variant::Consecutive => "no-white-dot",
            Technique::NoMark if variant == Variant::Xv => "no-letter",
            Technique::NoMark => rule,
            technique => technique.name(),
        }
    }

    pub(super) fn title(self, lang: &Lang) -> &str {
        if self.is_a_rule() {
            lang.word(&format!("variant.{}", self.name()))
        } else {
            lang.technique(self.technique)
        }
    }

    /// Returns the general explanation of the subject, if there is a lesson on it.
    pub(super) fn idea(self, lang: &Lang) -> Option<&str> {
        // Variants that differ only in where their grids or their shaded cells lie share a text.
        let shared = match self.kind {
            kind if kind.is_overlapping() => Some("lesson.overlapping"),
            kind => kind.has_shaded_areas().then_some("lesson.shaded-cells"),
        };
        lang.find(&format!("lesson.{}", self.name())).or_else(|| lang.find(shared?))
    }
}

/// Chooses the classic grid on which to teach a technique. A child's small grid is kept if it has room for the
/// technique, and otherwise it is a 9x9.
fn classic_grid(technique: Technique, needed_in: Kind) -> Kind {
    let side = needed_in.side();
    let stays_small = match technique {
        Technique::HiddenSingle => side <= MAX_CHILDS_SIDE,
        Technique::NakedSingle => side == MAX_CHILDS_SIDE,
        _ => false,
    };
    Kind::new(needed_in.size(), Variant::Classic).ok().filter(|_| stays_small).unwrap_or(Kind::CLASSIC)
}
