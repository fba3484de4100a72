//! Says how the generator treats each variant, and refuses the combinations that it cannot make well. A puzzle
//! from a file may still have them.

use crate::base::{Argument, Error, Fix, Message, Result, Setting, message};
use crate::puzzle::sudoku::{Kind, MarkForm, Symmetry, Variant, no_such_combination};

pub(crate) fn check(kind: Kind) -> Result<()> {
    let variants = kind.variant();
    if let Some(foreign) = variants.iter().find(|variant| !Variant::GENERATED.contains(variant)) {
        return Err(Error::request(message!("kind.only-imported", variant = foreign))
            .about(Setting::Variant)
            .with_fix(Fix::set(Setting::Variant, variants.without(foreign)))
            .with_hint(message!("kind.print-your-own")));
    }
    for first in variants.iter() {
        for second in variants.iter().filter(|&second| second != first) {
            if let Some(why) = why_not_generated(first, second) {
                return Err(no_such_combination(variants, [first, second], why));
            }
        }
    }
    check_a_grid_exists(kind)
}

/// Refuses a symmetry that the kind's marks or regions cannot have.
pub(crate) fn check_symmetry(kind: Kind, symmetry: Symmetry) -> Result<()> {
    let variants = kind.variant();
    let follows_the_digits = |variant: &Variant| shows_all_marks(*variant) && !variant.denied().is_empty();
    let refusal = if let Some(variant) =
        variants.iter().find(follows_the_digits).filter(|_| symmetry != Symmetry::None)
    {
        let chosen =
            Variant::GENERATED.iter().filter(|&&it| has_chosen_marks(it) && it.marks() == variant.marks());
        Error::request(message!("impossible.marks-with-symmetry", variant, symmetry))
            .with_first_of(chosen.map(|&it| Fix::set(Setting::Variant, variants.without(variant).with(it))))
    } else if variants.has_regions() && !regions_can_have(symmetry, kind.side()) {
        Error::request(message!("impossible.regions-with-symmetry", kind, symmetry))
            .with_fix(Fix::set(Setting::Symmetry, Symmetry::Rotational.name()))
    } else {
        return Ok(());
    };
    Err(refusal
        .about(Setting::Symmetry)
        .with_fix(Fix::unset(Setting::Symmetry))
        .with_hint(message!("impossible.leave-symmetry-out")))
}

fn regions_can_have(symmetry: Symmetry, side: usize) -> bool {
    match symmetry {
        // Regions come in fours, but for one around the centre.
        Symmetry::Quarter => side % 4 <= 1,
        // Every way to cut a 5x5 into regions that mirror each other has a straight one.
        Symmetry::Mirror | Symmetry::Diagonal if side == 5 => false,
        // On a 6x6, three regions must lie across the diagonal, which leaves one and a half on each side.
        Symmetry::Diagonal => side != 6,
        _ => true,
    }
}

/// For each side, the sets of rules that no full grid with boxes satisfies. The solver has proved this by
/// trying every grid.
pub(crate) const UNSOLVABLE_COMBINATIONS: &[(usize, &[Variant])] = {
    use Variant::*;
    &[
        (6, &[Diagonal, AntiKnight]),
        (6, &[Diagonal, AntiKing]),
        (6, &[Diagonal, NonConsecutive]),
        (6, &[AntiKnight, AntiKing]),
        (6, &[AntiKnight, NonConsecutive]),
        (6, &[AntiKing, NonConsecutive]),
        (6, &[Diagonal, Disjoint]),
        (6, &[NonConsecutive, Disjoint]),
        (8, &[AntiKing, NonConsecutive]),
        (8, &[AntiKnight, AntiKing, Disjoint]),
        (8, &[Diagonal, AntiKnight, AntiKing]),
        (8, &[Diagonal, AntiKnight, NonConsecutive]),
        (9, &[Diagonal, Windoku, AntiKnight]),
        (9, &[Diagonal, AntiKnight, AntiKing]),
        (9, &[Windoku, AntiKnight, AntiKing]),
        (9, &[AntiKnight, AntiKing, Asterisk]),
        (9, &[AntiKnight, AntiKing, Girandola]),
        (9, &[Diagonal, AntiKnight, Girandola]),
    ]
};

fn check_a_grid_exists(kind: Kind) -> Result<()> {
    let variants = kind.variant();
    let applies = |(side, rules): &&(usize, &[Variant])| {
        *side == kind.side() && !variants.has_regions() && rules.iter().all(|&rule| variants.has(rule))
    };
    let Some((_, rules)) = UNSOLVABLE_COMBINATIONS.iter().find(applies) else { return Ok(()) };
    let larger = Kind::sizes_of(variants).filter(|other| other.side() > kind.side());
    Err(Error::request(message!("kind.no-solution", kind))
        .about(Setting::Variant)
        .with_detail(message!("kind.no-full-grid", size = kind.size(), rules = Argument::list(*rules)))
        .with_first_of(larger.map(|other| Fix::set(Setting::Size, other.side())))
        .with_first_of(rules.iter().rev().map(|&rule| Fix::set(Setting::Variant, variants.without(rule))))
        .with_hint(message!("kind.leave-one-out")))
}

/// Returns why two variants are not generated together, if they are not. The caller tries both orders.
fn why_not_generated(first: Variant, second: Variant) -> Option<Message> {
    use Variant::*;
    let draws = |variant: Variant, form| variant.marks().iter().any(|mark| mark.form() == form);
    let is_outside = |variant: Variant| variant.marks().iter().any(|mark| mark.form().is_outside());
    match (first, second) {
        _ if draws(first, MarkForm::Edge) && draws(second, MarkForm::Edge) => {
            Some(message!("kind.same-edges"))
        }
        (OddEven, _)
            if second == Thermo || second.marks().iter().any(|it| !it.descriptor().rings.is_empty()) =>
        {
            Some(message!("kind.same-circles"))
        }
        _ if is_outside(first) && is_outside(second) => Some(message!("kind.same-margins")),
        (Killer, _) if draws(second, MarkForm::Corner) => Some(message!("kind.same-corners")),
        (Disjoint, CentreDot) => Some(message!("kind.rule-within-rule", first, second)),
        (GreaterThan, _) if draws(second, MarkForm::Line) => Some(message!("kind.lines-cross-signs")),
        (Kropki, OddEven) => Some(message!("kind.dots-decide-parity", other = KropkiPairs)),
        (Windoku, NonConsecutive) => Some(message!("kind.no-grid-found")),
        _ => None,
    }
}

/// Returns whether each of a puzzle's rules must be needed to solve it. The kinds of release 1.0.0 are exempt,
/// so that they are made as they always were.
pub(crate) fn requires_every_rule(kind: Kind) -> bool {
    kind.variant().only().is_none_or(|variant| variant > Variant::Killer)
}

/// Returns whether the variant shows every mark that fits, so that the solution decides its marks.
pub(crate) fn shows_all_marks(variant: Variant) -> bool {
    variant.descriptor().shows_all_marks
}

/// Returns whether the generator chooses the variant's marks, and so must leave out those that are redundant.
pub(crate) fn has_chosen_marks(variant: Variant) -> bool {
    !variant.marks().is_empty() && !shows_all_marks(variant)
}
