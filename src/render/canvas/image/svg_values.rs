//! Finds the colours, lengths and transforms in an SVG that the renderer cannot read. It would paint such a
//! colour black, and leave a shape with such a length out.

use std::borrow::Cow;
use std::str::FromStr;

use roxmltree::Node;
use simplecss::{DeclarationTokenizer, StyleSheet};
use svgtypes::{Color, Length, Paint, Transform};

const LENGTHS: [&str; 17] = [
    "x",
    "y",
    "width",
    "height",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
    "fx",
    "fy",
    "x1",
    "y1",
    "x2",
    "y2",
    "stroke-width",
    "stroke-dashoffset",
];

/// Drops the print colour that may follow an sRGB one, as in `#e07a1f icc-color(Coated, 0, 0.6, 0.95, 0.05)`.
/// By the standard, a reader without the profile uses the sRGB colour.
pub(super) fn without_icc_colors(text: &str) -> Cow<'_, str> {
    let mut parts = text.split("icc-color(");
    let mut kept = Cow::from(parts.next().unwrap_or_default());
    for part in parts {
        let (profile, rest) = part.split_once(')').unwrap_or(("", part));
        // The line breaks stay, so that messages name the right lines.
        kept.to_mut().extend(profile.matches('\n').chain([rest]));
    }
    kept
}

/// Returns the first of an element's attributes or styles that cannot be read, as `name: value`.
pub(super) fn unreadable_value(element: Node) -> Option<String> {
    let attributes =
        element.attributes().filter(|it| it.namespace().is_none()).map(|it| (it.name(), it.value()));
    let mut declarations =
        Vec::from_iter(DeclarationTokenizer::from(element.attribute("style").unwrap_or_default()));
    if element.has_tag_name("style") {
        let sheet = StyleSheet::parse(element.text().unwrap_or_default());
        declarations.extend(sheet.rules.into_iter().flat_map(|rule| rule.declarations));
    }
    let mut values = attributes.chain(declarations.iter().map(|it| (it.name, it.value)));
    let (name, value) = values.find(|(name, value)| !is_readable(element, name, value.trim()))?;
    Some(format!("{name}: {value}"))
}

fn is_readable(element: Node, name: &str, value: &str) -> bool {
    match name {
        _ if matches!(value, "" | "inherit") => true,
        "fill" | "stroke" if !element.tag_name().name().starts_with("animate") => {
            Paint::from_str(value).is_ok()
        }
        "color" | "stop-color" => value == "currentColor" || Color::from_str(value).is_ok(),
        "transform" | "gradientTransform" => value == "none" || Transform::from_str(value).is_ok(),
        _ if LENGTHS.contains(&name) && has_lengths_that_matter(element) => {
            value == "auto" || Length::from_str(value).is_ok()
        }
        _ => true,
    }
}

/// Returns whether an element's lengths matter. They do not on an outermost element that can take its size
/// from its `viewBox`, or on text, which is allowed only if it is empty.
fn has_lengths_that_matter(element: Node) -> bool {
    let is_outermost = element.parent_element().is_none() && element.has_attribute("viewBox");
    !is_outermost && !matches!(element.tag_name().name(), "text" | "tspan")
}
