//! Parses and checks a theme's entries, and builds a [`Theme`] from them.

use std::ops::RangeInclusive;
use std::path::Path;

use super::BuiltInTheme;
use super::entries::Entries;
use crate::app::settings::name_or_file::NameOrFile;
use crate::app::settings::{Files, values};
use crate::base::{Error, Result, SizeLimit, message, quoted};
use crate::render::canvas::{Align, BuiltInFont, FontSource, Length, mm, pt};
use crate::typeset::spec::Wording;
use crate::typeset::spec::theme::*;

const MAX_FILE_SIZE: SizeLimit = SizeLimit { megabytes: 1 };

const ALIGNS: [(&str, Align); 3] =
    [("left", Align::Left), ("centre", Align::Centre), ("center", Align::Centre)];
const BELOW: [(&str, Below); 4] =
    [("ticks", Below::Ticks), ("time", Below::Time), ("target", Below::Target), ("notes", Below::Notes)];
const RULES: [(&str, Rule); 8] = [
    ("none", Rule::None),
    ("line", Rule::Line),
    ("bar", Rule::Bar),
    ("heavy", Rule::Heavy),
    ("double", Rule::Double),
    ("diamond", Rule::Diamond),
    ("wave", Rule::Wave),
    ("dots", Rule::Dots),
];
const OUTLINES: [(&str, Option<Outline>); 3] =
    [("none", None), ("square", Some(Outline::Square)), ("round", Some(Outline::Round))];
const BORDERS: [(&str, Option<Border>); 3] =
    [("none", None), ("double", Some(Border::Double)), ("dots", Some(Border::Dots))];
const EMBLEMS: [(&str, Option<Emblem>); 5] = [
    ("none", None),
    ("box", Some(Emblem::Box)),
    ("lozenge", Some(Emblem::Lozenge)),
    ("field", Some(Emblem::Field)),
    ("bubbles", Some(Emblem::Bubbles)),
];

/// The shares of ink allowed for what must be read (`STRONG`) and for backgrounds (`PALE`).
const STRONG: RangeInclusive<f32> = 0.3..=1.0;
const PALE: RangeInclusive<f32> = 0.0..=0.4;
/// Without its shading, a diagonal or a windoku would have a rule that cannot be seen.
const SEEN_BUT_PALE: RangeInclusive<f32> = 0.1..=0.4;

impl Theme {
    pub fn load(source: &NameOrFile<BuiltInTheme>, files: &Files) -> Result<Self> {
        match source {
            NameOrFile::BuiltIn(theme) => Entries::built_in(*theme)?.theme(Path::new("")),
            NameOrFile::File(path) => {
                let entries = Entries::own(&files.input(path, MAX_FILE_SIZE)?)?;
                entries.theme(path.parent().unwrap_or(Path::new("")))
            }
        }
    }
}

impl Entries {
    /// Builds the theme. The paths of its font files are relative to `folder`.
    fn theme(&self, folder: &Path) -> Result<Theme> {
        let font = |role: &str| self.read(&format!("fonts.{role}"), |text| font(text, folder));
        Ok(Theme {
            fonts: [
                font("text")?,
                font("bold")?,
                font("italic")?,
                font("titles")?,
                font("givens")?,
                font("digits")?,
            ],
            sizes: Sizes {
                text: self.factor("sizes.text", 0.6..=2.5)?,
                small: self.factor("sizes.small", 0.5..=1.2)?,
                heading: self.factor("sizes.heading", 1.0..=4.0)?,
                caption: self.factor("sizes.caption", 0.5..=2.0)?,
                answer_caption: self.factor("sizes.answer-caption", 0.5..=2.0)?,
                digit: self.factor("sizes.digit", 0.4..=0.9)?,
            },
            pens: self.pens()?,
            spacing: Spacing {
                margin: self.read("spacing.margin", margin)?,
                between_puzzles: self.factor("spacing.puzzles", 0.5..=8.0)?,
                between_answers: self.factor("spacing.answers", 0.5..=8.0)?,
                answer_cell: self
                    .read("spacing.answer-cell", |text| values::length_within(text, mm(3.0), mm(80.0)))?,
            },
            inks: self.inks()?,
            captions: Captions {
                puzzle: self.read("captions.puzzle", Wording::parse)?,
                answer: self.read("captions.answer", Wording::parse)?,
                header: self.read("captions.header", Wording::parse)?,
                footer: self.read("captions.footer", Wording::parse)?,
                are_mirrored: self.read("captions.mirror", values::switch)?,
                below: self.read("captions.below", below)?,
            },
            ornaments: self.ornaments()?,
            title_page: TitlePage {
                align: self.choice("title-page.align", &ALIGNS)?,
                size: self.factor("title-page.size", 0.04..=0.3)?,
                border: self.choice("title-page.border", &BORDERS)?,
                emblem: self.choice("title-page.emblem", &EMBLEMS)?,
                has_owner_line: self.read("title-page.owner", values::switch)?,
            },
            openers: Openers {
                are_always_pages: self.read("openers.always", values::switch)?,
                have_numbers: self.read("openers.number", values::switch)?,
                border: self.choice("openers.border", &BORDERS)?,
                emblem: self.choice("openers.emblem", &EMBLEMS)?,
            },
            cover: Cover {
                design: self.read("cover.design", |text| {
                    values::one_of(text, &CoverDesign::ALL, CoverDesign::name)
                })?,
                color: self.read("cover.color", values::color)?,
            },
        })
    }

    fn pens(&self) -> Result<Pens> {
        // Any thinner, and a jigsaw's regions could not be told from its cells.
        let thinnest_wall = self.factor("pens.thinnest-wall", 1.5..=6.0)?;
        Ok(Pens {
            line: self.read("pens.line", |text| values::length_within(text, pt(0.1), pt(4.0)))?,
            thinnest_wall,
            thickest_wall: self.factor("pens.thickest-wall", thinnest_wall..=6.0)?,
            bar: self.factor("pens.bar", 0.02..=0.3)?,
        })
    }

    fn inks(&self) -> Result<Inks<Ink>> {
        let ink = |name: &str, shares| self.read(&format!("colors.{name}"), |text| ink(text, shares));
        Ok(Inks {
            titles: ink("titles", STRONG)?,
            ornaments: ink("ornaments", STRONG)?,
            tint: ink("tint", PALE)?,
            tabs: ink("tabs", 0.0..=1.0)?,
            walls: ink("walls", STRONG)?,
            lines: ink("lines", STRONG)?,
            boxes: ink("boxes", PALE)?,
            shade: ink("shade", SEEN_BUT_PALE)?,
            writing: ink("writing", STRONG)?,
        })
    }

    fn ornaments(&self) -> Result<Ornaments> {
        Ok(Ornaments {
            heading_align: self.choice("ornaments.heading-align", &ALIGNS)?,
            heading_rule: self.choice("ornaments.heading-rule", &RULES)?,
            header_rule: self.choice("ornaments.header-rule", &RULES)?,
            divider: self.choice("ornaments.divider", &RULES)?,
            number: self.choice("ornaments.number", &OUTLINES)?,
            page_number: self.choice("ornaments.page-number", &OUTLINES)?,
            tabs: self.choice("ornaments.tabs", &OUTLINES)?,
        })
    }

    fn choice<T: Copy>(&self, name: &str, choices: &[(&'static str, T)]) -> Result<T> {
        self.read(name, |text| chosen(text, choices))
    }

    fn factor(&self, name: &str, range: RangeInclusive<f32>) -> Result<f32> {
        self.read(name, |text| match values::measure(text) {
            Some((number, None)) if range.contains(&number) => Ok(number),
            _ => Err(Error::request(message!(
                "theme.number-out-of-range",
                text = quoted(text),
                min = range.start(),
                max = range.end()
            ))
            .with_hint(message!("theme.use-number"))),
        })
    }
}

fn chosen<T: Copy>(text: &str, choices: &[(&'static str, T)]) -> Result<T> {
    values::one_of(text, choices, |(name, _)| name).map(|(_, value)| value)
}

fn font(text: &str, folder: &Path) -> Result<FontSource> {
    Ok(match NameOrFile::parse(text, &BuiltInFont::ALL, BuiltInFont::name)? {
        NameOrFile::BuiltIn(font) => FontSource::BuiltIn(font),
        NameOrFile::File(path) => FontSource::File(folder.join(path)),
    })
}

fn margin(text: &str) -> Result<Option<Length>> {
    if values::normalize_name(text) == "auto" {
        Ok(None)
    } else {
        values::length_within(text, mm(6.0), mm(100.0)).map(Some)
    }
}

fn below(text: &str) -> Result<Vec<Below>> {
    text.split(',').filter(|item| !item.trim().is_empty()).map(|item| chosen(item, &BELOW)).collect()
}

fn ink(text: &str, shares: RangeInclusive<f32>) -> Result<Ink> {
    let plain = text.trim().to_lowercase();
    let (make, amount): (fn(f32) -> Ink, &str) = match plain.strip_prefix("accent") {
        Some(amount) => (Ink::Accent, amount.trim()),
        None => (Ink::Black, &plain),
    };
    let percent = match amount {
        "white" => Some(0),
        "black" => Some(100),
        "" if !plain.is_empty() => Some(100),
        _ => amount.strip_suffix('%').and_then(|number| number.trim().parse::<u8>().ok()),
    };
    let Some(share) = percent.map(|percent| f32::from(percent) / 100.0) else {
        return Err(Error::request(message!("theme.not-an-ink", text = quoted(text)))
            .with_hint(message!("theme.inks")));
    };
    if !shares.contains(&share) {
        let [min, max] = [shares.start(), shares.end()].map(|share| (share * 100.0).round());
        return Err(Error::request(message!("theme.ink-out-of-range", text = quoted(text)))
            .with_hint(message!("theme.ink-range", min, max)));
    }
    Ok(make(share))
}
