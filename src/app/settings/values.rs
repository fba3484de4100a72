//! Parses the simple sorts of value, such as switches, numbers, lengths and colours, as people write them.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;

use crate::base::{Error, Result, message, quoted};
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Size, Symmetry, Variant, Variants};
use crate::render::canvas::{Color, Length, inches, mm, pt};

/// The score that a suggestion must exceed, since a worse guess would mislead. A score is the sum of two measures
/// of similarity, each from 0 to 1.
const MIN_SIMILARITY: f64 = 1.05;
const MAX_NAME_LENGTH: usize = 40;
const MAX_LEVELS: usize = 100;
/// The limit on a heading, in characters.
const MAX_HEADING_LENGTH: usize = 500;
const MAX_TEXT_LENGTH: usize = 10_000;

/// Normalises a name to lower case, with hyphens for spaces and underscores.
pub(super) fn normalize_name(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' '], "-")
}

/// Spells a key as the built-in files do. A user may write capitals, underscores or British spelling.
pub(crate) fn normalize_key(key: &str) -> String {
    normalize_name(key).replace("colour", "color")
}

/// Returns the name that `wrong` is most likely a typo of, if any is close.
pub(super) fn closest_name<'a>(wrong: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wrong: String = wrong.chars().take(MAX_NAME_LENGTH).collect();
    let similarity =
        |name| strsim::jaro_winkler(&wrong, name) + strsim::normalized_damerau_levenshtein(&wrong, name);
    let best = names.map(|name| (similarity(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|&(similarity, _)| similarity > MIN_SIMILARITY).map(|(_, name)| name)
}

pub(super) fn one_of<'a, T: Copy>(text: &str, choices: &[T], name: impl Fn(T) -> &'a str) -> Result<T> {
    let plain = normalize_name(text);
    let without_dashes = |name: &str| name.replace('-', "");
    if let Some(&choice) =
        choices.iter().find(|&&choice| without_dashes(name(choice)) == without_dashes(&plain))
    {
        return Ok(choice);
    }
    let names: Vec<&str> = choices.iter().copied().map(name).collect();
    let all = names.join(", ");
    let error = Error::request(message!("value.not-a-choice", text = quoted(text)));
    Err(match closest_name(&plain, names.into_iter()) {
        Some(near) => error
            .with_detail(message!("value.choices-are", all))
            .with_hint(message!("value.did-you-mean", near)),
        None => error.with_hint(message!("value.use-one-of", all)),
    })
}

pub(super) fn switch(text: &str) -> Result<bool> {
    match normalize_name(text).as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(Error::request(message!("value.not-a-switch", text = quoted(text)))
            .with_hint(message!("value.use-true-or-false"))),
    }
}

pub(super) fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize> {
    let plain = text.trim().replace('_', "");
    match plain.strip_suffix(".0").unwrap_or(&plain).parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(Error::request(message!(
            "value.integer-out-of-range",
            text = quoted(text),
            min = range.start(),
            max = range.end()
        ))
        .with_hint(message!("value.use-integer-in-range"))),
    }
}

pub(super) fn count(text: &str) -> Result<usize> {
    match text.trim() {
        "0" => Err(Error::request(message!("value.zero-count")).with_hint(message!("value.ask-for-one"))),
        // The limit depends on the command, and is told once there is a number.
        _ if number(text, 0..=usize::MAX).is_err() => {
            Err(Error::request(message!("value.not-an-integer", text = quoted(text)))
                .with_hint(message!("value.use-digits")))
        }
        _ => number(text, 1..=super::MAX_STREAM_PUZZLES),
    }
}

pub(super) fn seed(text: &str) -> Result<u64> {
    text.trim().parse().map_err(|_| {
        Error::request(message!("value.not-a-seed", text = quoted(text)))
            .with_hint(message!("value.seed-range", max = u64::MAX))
    })
}

pub(super) fn path(text: &str) -> Result<PathBuf> {
    if text.trim().is_empty() {
        return Err(Error::request(message!("value.empty-name")).with_hint(message!("value.name-a-file")));
    }
    Ok(text.into())
}

/// Splits `12,5 mm` into its number and its unit, if it has one.
pub(super) fn measure(text: &str) -> Option<(f32, Option<Length>)> {
    let text = text.trim().to_lowercase();
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').unwrap_or(text.len()));
    let unit = match unit.trim() {
        "" => None,
        "mm" => Some(mm(1.0)),
        "cm" => Some(mm(10.0)),
        "in" | "inch" | "inches" | "\"" => Some(inches(1.0)),
        "pt" => Some(pt(1.0)),
        _ => return None,
    };
    Some((number.replace(',', ".").parse().ok().filter(|number: &f32| *number < 1e9)?, unit))
}

pub(crate) fn length_within(text: &str, min: Length, max: Length) -> Result<Length> {
    let length = match measure(text) {
        Some((number, Some(unit))) => unit * number,
        Some((0.0, None)) => Length::ZERO,
        Some((number, None)) => {
            return Err(Error::request(message!("value.no-unit", text = quoted(text)))
                .with_hint(message!("value.add-unit", number)));
        }
        None => {
            return Err(Error::request(message!("value.not-a-length", text = quoted(text)))
                .with_hint(message!("value.write-length")));
        }
    };
    if length.falls_short_of(min) || max.falls_short_of(length) {
        let show = |bound: Length| {
            if max > pt(200.0) { format!("{:.0}mm", bound.mm()) } else { format!("{}pt", bound.pt()) }
        };
        return Err(Error::request(message!("value.out-of-range", text = quoted(text))).with_hint(message!(
            "value.use-range",
            min = show(min),
            max = show(max)
        )));
    }
    Ok(length)
}

pub(super) fn levels(text: &str) -> Result<Vec<Level>> {
    let names = text.split([',', ';', ' ']).filter(|name| !name.is_empty());
    let levels: Vec<Level> =
        names.map(|name| one_of(name, &Level::ALL, Level::name)).collect::<Result<_>>()?;
    match levels.len() {
        0 => one_of("", &Level::ALL, Level::name).map(|level| vec![level]),
        1..=MAX_LEVELS => Ok(levels),
        _ => Err(Error::request(message!("value.too-many-levels", max = MAX_LEVELS))
            .with_hint(message!("value.use-fewer"))),
    }
}

pub(super) fn symmetry(text: &str) -> Result<Option<Symmetry>> {
    let choices: Vec<Option<Symmetry>> = [None].into_iter().chain(Symmetry::ALL.map(Some)).collect();
    one_of(text, &choices, |choice| choice.map_or("auto", Symmetry::name))
}

/// Parses variants joined by `+`. Those that can be read but not generated are accepted, but never suggested.
pub(super) fn variants(text: &str) -> Result<Variants> {
    let variant = |name| {
        one_of(name, Variant::KNOWN, Variant::name)
            .or_else(|_| one_of(name, Variant::GENERATED, Variant::name))
    };
    text.split('+').map(variant).collect()
}

pub(super) fn size(text: &str) -> Result<Size> {
    let plain = normalize_name(text);
    let side = plain.split_once(['x', '×']).filter(|(a, b)| a == b).map_or(plain.as_str(), |(side, _)| side);
    side.parse().ok().and_then(Size::new).ok_or_else(|| {
        Error::request(message!("value.not-a-size", text = quoted(text))).with_hint(message!("value.sizes"))
    })
}

/// Strips the region from a language's code, so that `pt-BR` gives `pt`.
pub(super) fn without_region(language: &str) -> &str {
    language.split(['-', '_']).next().unwrap_or(language)
}

pub(super) const COLORS: [(&str, u32); 12] = [
    ("navy", 0x1b3a63),
    ("blue", 0x1f63b0),
    ("teal", 0x0f6b70),
    ("green", 0x26693f),
    ("yellow", 0xf4c430),
    ("orange", 0xe0701c),
    ("red", 0xb3282d),
    ("pink", 0xe889a9),
    ("purple", 0x5b3787),
    ("brown", 0x64432c),
    ("grey", 0x545b64),
    ("black", 0x161616),
];

pub(super) fn color(text: &str) -> Result<Color> {
    let plain = normalize_name(text).replace("gray", "grey");
    let digits =
        Some(plain.trim_start_matches('#')).filter(|digits| digits.chars().all(|c| c.is_ascii_hexdigit()));
    let hex = digits.and_then(|digits| match digits.len() {
        3 => u32::from_str_radix(&digits.chars().flat_map(|c| [c, c]).collect::<String>(), 16).ok(),
        6 => u32::from_str_radix(digits, 16).ok(),
        _ => None,
    });
    let value = hex.or(COLORS.iter().find(|(name, _)| *name == plain).map(|&(_, value)| value));
    let [_, red, green, blue] = value.map(u32::to_be_bytes).ok_or_else(|| {
        let names = COLORS.map(|(name, _)| name).join(", ");
        Error::request(message!("value.not-a-color", text = quoted(text)))
            .with_hint(message!("value.colors", names))
    })?;
    Ok(Color::Rgb([red, green, blue]))
}

pub(super) fn heading(text: &str) -> Result<String> {
    clean_text(text, MAX_HEADING_LENGTH)
}

pub(super) fn groups(text: &str) -> Result<Vec<String>> {
    let text = heading(text)?;
    let groups: Vec<String> =
        text.split(',').map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect();
    if groups.is_empty() {
        return Err(Error::request(message!("value.unnamed-group")).with_hint(message!("value.write-group")));
    }
    Ok(groups)
}

pub(super) fn paragraphs(text: &str) -> Result<String> {
    clean_text(text, MAX_TEXT_LENGTH)
}

/// Cleans up text for printing: it composes accents, drops invisible characters and refuses control characters.
pub(super) fn clean_text(text: &str, max: usize) -> Result<String> {
    let spaced = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
    let text: String =
        spaced.trim().nfc().filter(|c| !['\u{ad}', '\u{200b}', '\u{feff}'].contains(c)).collect();
    if text.chars().count() > max {
        return Err(Error::request(message!("value.text-too-long", max)).with_hint(message!("value.shorten")));
    }
    match text.chars().find(|&c| c.is_control() && c != '\n') {
        Some(c) => {
            let code = format!("U+{:04X}", c as u32);
            Err(Error::request(message!("value.control-character", text = quoted(&text), code))
                .with_hint(message!("value.remove-character")))
        }
        None => Ok(text),
    }
}

/// Returns whether the text turns a switch on.
pub(crate) fn is_on(text: &str) -> bool {
    switch(text).is_ok_and(|is_on| is_on)
}
