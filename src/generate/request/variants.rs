//! Refusing the rules that a puzzle from a file may have, but that cannot be set well.

use crate::base::{Error, Fix, Result};
use crate::sudoku::{Kind, MarkForm, Variant, no_such_combination};

pub(crate) fn check(kind: Kind) -> Result<()> {
    let variants = kind.variant();
    if let Some(foreign) = variants.iter().find(|variant| !Variant::ALL.contains(variant)) {
        return Err(Error::request(format!(
            "{} puzzles can be read from a file, but not generated",
            foreign.name()
        ))
        .about("variant")
        .with_fix(Fix::set("variant", variants.without(foreign).name()))
        .with_hint("print your own with --from"));
    }
    for first in variants.iter() {
        for second in variants.iter().filter(|&second| second != first) {
            if let Some(why) = objection(first, second) {
                return Err(no_such_combination(variants, [first, second], why));
            }
        }
    }
    check_a_grid_exists(kind)
}

/// By side, the rules that no full grid with boxes keeps together. The solver has tried every grid.
pub(crate) const WITHOUT_A_GRID: &[(usize, &[Variant])] = {
    use Variant::*;
    &[
        (6, &[Diagonal, AntiKnight]),
        (6, &[Diagonal, AntiKing]),
        (6, &[Diagonal, NonConsecutive]),
        (6, &[AntiKnight, AntiKing]),
        (6, &[AntiKnight, NonConsecutive]),
        (6, &[AntiKing, NonConsecutive]),
        (8, &[AntiKing, NonConsecutive]),
        (8, &[Diagonal, AntiKnight, AntiKing]),
        (8, &[Diagonal, AntiKnight, NonConsecutive]),
        (9, &[Diagonal, Windoku, AntiKnight]),
        (9, &[Diagonal, AntiKnight, AntiKing]),
        (9, &[Windoku, AntiKnight, AntiKing]),
    ]
};

fn check_a_grid_exists(kind: Kind) -> Result<()> {
    let variants = kind.variant();
    let applies = |(side, rules): &&(usize, &[Variant])| {
        *side == kind.side() && !variants.has_regions() && rules.iter().all(|&rule| variants.has(rule))
    };
    let Some((_, rules)) = WITHOUT_A_GRID.iter().find(applies) else { return Ok(()) };
    let names = Vec::from_iter(rules.iter().map(|rule| rule.name())).join(", ");
    let larger = Kind::sizes_of(variants).filter(|other| other.side() > kind.side());
    Err(Error::request(format!("a {kind} sudoku has no solution"))
        .about("variant")
        .with_detail(format!("no full {} grid keeps these rules together: {names}", kind.size()))
        .with_first_of(larger.map(|other| Fix::set("size", other.side())))
        .with_first_of(rules.iter().rev().map(|&rule| Fix::set("variant", variants.without(rule).name())))
        .with_hint("leave one of them out"))
}

/// It is asked both ways round.
fn objection(first: Variant, second: Variant) -> Option<&'static str> {
    use Variant::*;
    let draws = |variant: Variant, form| variant.marks().iter().any(|mark| mark.form() == form);
    match (first, second) {
        _ if draws(first, MarkForm::Edge) && draws(second, MarkForm::Edge) => {
            Some("their marks want the same edges")
        }
        (OddEven, Thermo | Arrow) => Some("the circle of an odd cell looks like the one that starts a line"),
        (GreaterThan, _) if draws(second, MarkForm::Line) => Some("the lines would run through the signs"),
        (Kropki, OddEven) => {
            Some("a kropki's dots leave odd and even cells next to nothing to decide; kropki-pairs has fewer")
        }
        (Windoku, NonConsecutive) => Some("long searches have found no full grid that keeps both"),
        _ => None,
    }
}

/// The kinds of release 1.0.0 are made as they were, whether or not their rule decides anything.
pub(crate) fn is_asked_of(kind: Kind) -> bool {
    kind.variant().only().is_none_or(|variant| variant > Variant::Killer)
}

/// Whether the solution decides the variant's marks.
pub(crate) fn gives_all(variant: Variant) -> bool {
    matches!(variant, Variant::GreaterThan | Variant::Sandwich)
        || !variant.marks().is_empty() && !variant.denied().is_empty()
}

/// Whether a setter picks the variant's marks, and so should leave out those that are idle.
pub(crate) fn is_chosen(variant: Variant) -> bool {
    !variant.marks().is_empty() && !gives_all(variant)
}
