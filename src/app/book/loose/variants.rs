//! Lists the variants for a front end's picker, and draws a picture of each.

use super::pictures::pictures;
use crate::app::book::plan::Arranged;
use crate::app::settings::{Key, Settings};
use crate::base::{Result, Setting};
use crate::puzzle::sudoku::{Family, Variant};
use crate::render::export;
use crate::typeset::layout;

/// The families in the order of a picker, each with its name.
const FAMILIES: [(Family, &str); 5] = [
    (Family::Regions, "regions"),
    (Family::Marks, "marks"),
    (Family::Lines, "lines"),
    (Family::Outside, "outside"),
    (Family::Overlapping, "overlapping"),
];
/// A variant is drawn at the first of these sizes that it has, so that it can be made out in a small picture. Marks
/// between cells need the largest cells.
const SMALL_SIDES: [usize; 2] = [4, 6];

/// Returns the name of each family of variants, with the values of `variant` that belong to it.
///
/// ```
/// use sudokubook::{Command, keys, variant_families};
///
/// let families = variant_families();
/// let key = keys(Command::Make).into_iter().find(|key| key.name() == "variant").unwrap();
/// assert_eq!(families.iter().map(|(_, names)| names.len()).sum::<usize>(), key.choices().len());
/// assert!(families.iter().any(|(family, names)| *family == "lines" && names.contains(&"thermo")));
/// ```
pub fn variant_families() -> Vec<(&'static str, Vec<&'static str>)> {
    let offered = Key::of(Setting::Variant).choices();
    let members = |family| {
        let variants = Variant::KNOWN.iter().filter(|it| it.descriptor().family == family);
        variants.map(|it| it.name()).filter(|name| offered.iter().any(|it| it == name)).collect()
    };
    FAMILIES.into_iter().map(|(family, name)| (name, members(family))).collect()
}

/// Returns a picture of a variant, as SVG that needs no font. The picture is a small puzzle, which takes a short
/// search. For a rule that draws nothing but forbids a chess move, it is the example that comes with the rules.
///
/// ```
/// assert!(sudokubook::variant_picture("thermo")?.contains("<svg"));
/// # Ok::<(), sudokubook::Error>(())
/// ```
pub fn variant_picture(name: &str) -> Result<String> {
    let mut settings = Settings::new().set("variant", name)?.set("seed", 1)?.set("theme", "plain")?;
    settings = settings.set("format", "svg")?.set("answers", "none")?.set("width", "90mm")?;
    settings = settings.set("line-width", "1.5pt")?;
    let variant = Variant::KNOWN.iter().find(|it| it.name() == name).copied().unwrap_or(Variant::Classic);
    let descriptor = variant.descriptor();
    if !descriptor.moves.is_empty() {
        let spec = Arranged::loose(&settings, &())?.1.book.spec;
        if let Some(example) = layout::example_alone(&spec) {
            return Ok(export::svg(&example, &spec.fonts, name));
        }
    }
    let small_sides = if descriptor.family == Family::Marks { &SMALL_SIDES[..] } else { &SMALL_SIDES[1..] };
    let side = small_sides.iter().find(|side| descriptor.sides.contains(side));
    if let Some(side) = side.filter(|_| variant != Variant::Classic) {
        settings = settings.set("size", side)?;
    }
    Ok(String::from_utf8_lossy(pictures(&settings, &())?[0].bytes()).into_owned())
}
