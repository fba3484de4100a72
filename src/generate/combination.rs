//! Refusing the rules that a puzzle from a file may have, but that cannot be set well.

use crate::error::{Error, Result};
use crate::fix::Fix;
use crate::sudoku::{Kind, MarkForm, Variant, no_such_combination};

pub(super) fn check(kind: Kind) -> Result<()> {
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
    Ok(())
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
        _ => None,
    }
}
