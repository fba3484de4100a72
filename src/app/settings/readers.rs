//! Builds a [`Reader`] for each sort of value, which pairs its parser with the way that it is offered to users.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use encoding_rs::Encoding;
use time::Date;

use super::key::{Form, Plurality, ValueKind};
use super::name_or_file::is_file_name;
use super::quantities::parse_rating_range;
use super::{CluePlan, CodeTarget, NameOrFile, PictureSource, parse_date, values};
use crate::base::{Error, Result, message, quoted};
use crate::formats::input::{COMMON_ENCODINGS, parse_encoding};
use crate::puzzle::grade::{Level, RatingRange};
use crate::puzzle::sudoku::{Size, Symmetry, Variant, Variants};
use crate::render::canvas::{Color, Length};
use crate::typeset::lang::BuiltInLang;
use crate::typeset::spec::{CoverDesign, Isbn, Paper, PictureSet, Price, Symbols, Wording};

type Parser<T> = Box<dyn Fn(&str) -> Result<T>>;

pub(super) struct Reader<T> {
    pub form: Form,
    pub read: Parser<T>,
}

impl<T> Reader<T> {
    fn new(kind: ValueKind, placeholder: &'static str, read: impl Fn(&str) -> Result<T> + 'static) -> Self {
        let form =
            Form { kind, placeholder, choices: Vec::new(), plurality: Plurality::Single, extension: None };
        Self { form, read: Box::new(read) }
    }

    fn offering(mut self, choices: impl IntoIterator<Item = impl ToString>) -> Self {
        self.form.choices = choices.into_iter().map(|choice| choice.to_string()).collect();
        self
    }

    pub fn taking(mut self, plurality: Plurality) -> Self {
        self.form.plurality = plurality;
        self
    }
}

pub(super) fn switch() -> Reader<bool> {
    Reader::new(ValueKind::Switch, "false", values::switch)
}

pub(super) fn one_of<T: Copy>(
    placeholder: &'static str,
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> Reader<T> {
    Reader::new(ValueKind::Choice, placeholder, move |text| values::one_of(text, choices, name))
        .offering(choices.iter().copied().map(name))
}

pub(super) fn name_or_file<T: Copy>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> Reader<NameOrFile<T>> {
    Reader::new(ValueKind::NameOrFile, "NAME|FILE", move |text| NameOrFile::parse(text, choices, name))
        .offering(choices.iter().copied().map(name))
}

pub(super) fn number(range: RangeInclusive<usize>) -> Reader<usize> {
    Reader::new(ValueKind::Number, "N", move |text| values::number(text, range.clone()))
}

pub(super) fn count() -> Reader<usize> {
    Reader::new(ValueKind::Number, "N", values::count)
}

pub(super) fn seed() -> Reader<u64> {
    Reader::new(ValueKind::Number, "N", values::seed)
}

pub(super) fn length(min: Length, max: Length) -> Reader<Length> {
    Reader::new(ValueKind::Length, "LENGTH", move |text| values::length_within(text, min, max))
}

pub(super) fn date() -> Reader<Date> {
    Reader::new(ValueKind::Date, "DATE", parse_date)
}

/// Reads levels in the user's own order, in which one may repeat.
pub(super) fn cycle() -> Reader<Vec<Level>> {
    Reader::new(ValueKind::Notation, "LEVELS", values::levels).taking(Plurality::Joined)
}

pub(super) fn heading() -> Reader<String> {
    Reader::new(ValueKind::Text, "TEXT", values::heading)
}

pub(super) fn groups() -> Reader<Vec<String>> {
    Reader::new(ValueKind::Text, "NAMES", values::groups).taking(Plurality::Joined)
}

pub(super) fn wording() -> Reader<Wording> {
    Reader::new(ValueKind::Wording, "TEXT", Wording::parse)
}

pub(super) fn paragraphs() -> Reader<String> {
    Reader::new(ValueKind::LongText, "TEXT", values::paragraphs)
}

pub(super) fn input_file() -> Reader<PathBuf> {
    Reader::new(ValueKind::InputFile, "FILE", values::path)
}

pub(super) fn encoding() -> Reader<&'static Encoding> {
    Reader::new(ValueKind::Notation, "NAME", parse_encoding)
        .offering(["utf-8"].iter().chain(&COMMON_ENCODINGS))
}

/// Reads the heading or the number of a list's column.
pub(super) fn column() -> Reader<String> {
    Reader::new(ValueKind::Notation, "COLUMN", values::heading)
}

/// Reads the numbers of rows, or the addresses of cells where several people share a row.
pub(super) fn rows() -> Reader<Vec<String>> {
    let row = |text: &str| {
        let number = text.trim().trim_start_matches(|c: char| c.is_ascii_alphabetic());
        values::number(number, 1..=usize::from(u16::MAX)).map(|_| text.trim().to_string())
    };
    Reader::new(ValueKind::Notation, "ROWS", move |text| text.split(',').map(row).collect())
        .taking(Plurality::Joined)
}

pub(super) fn group_as() -> Reader<(String, String)> {
    let read = |text: &str| match values::heading(text)?
        .rsplit_once('=')
        .map(|(own, other)| (own.trim(), other.trim()))
    {
        Some((own, other)) if !own.is_empty() && !other.is_empty() => Ok((own.into(), other.into())),
        _ => Err(Error::request(message!("value.not-a-group-pair", text = quoted(text)))
            .with_hint(message!("value.write-group-pair"))),
    };
    Reader::new(ValueKind::Notation, "OWN=GROUP", read).taking(Plurality::Repeated)
}

pub(super) fn output_file(extension: &'static str) -> Reader<PathBuf> {
    let mut reader = Reader::new(ValueKind::OutputFile, "FILE", values::path);
    reader.form.extension = Some(extension);
    reader
}

pub(super) fn template_name() -> Reader<String> {
    Reader::new(ValueKind::Notation, "NAME|FILE", |text| values::path(text).map(|_| text.to_string()))
}

pub(super) fn clue_plan() -> Reader<CluePlan> {
    Reader::new(ValueKind::Notation, "PLAN", CluePlan::parse).taking(Plurality::Joined)
}

pub(super) fn levels() -> Reader<Vec<Level>> {
    Reader::new(ValueKind::Choices, "LEVELS", values::levels).offering(Level::ALL).taking(Plurality::Joined)
}

pub(super) fn rating_range() -> Reader<RatingRange> {
    Reader::new(ValueKind::Notation, "RANGE", parse_rating_range)
}

/// Reads a symmetry, where `None` stands for `auto`.
pub(super) fn symmetry() -> Reader<Option<Symmetry>> {
    let names = ["auto"].into_iter().chain(Symmetry::ALL.map(Symmetry::name));
    Reader::new(ValueKind::Choice, "KIND", values::symmetry).offering(names)
}

/// Reads a cover's design, where `None` stands for `auto`.
pub(super) fn cover_design() -> Reader<Option<CoverDesign>> {
    let choices = Vec::from_iter([None].into_iter().chain(CoverDesign::ALL.map(Some)));
    let name = |choice: Option<CoverDesign>| choice.map_or("auto", CoverDesign::name);
    let names = Vec::from_iter(choices.iter().copied().map(name));
    Reader::new(ValueKind::Choice, "NAME", move |text| values::one_of(text, &choices, name)).offering(names)
}

pub(super) fn size() -> Reader<Size> {
    Reader::new(ValueKind::Choice, "N", values::size).offering(Size::ALL.map(Size::side))
}

pub(super) fn variants() -> Reader<Variants> {
    Reader::new(ValueKind::Choice, "NAME", values::variants)
        .offering(Variant::GENERATED.iter().map(|it| it.name()))
}

/// Reads a language, which may have a region, as in `pt-BR`.
pub(super) fn lang() -> Reader<NameOrFile<BuiltInLang>> {
    let Reader { form, read } = name_or_file(&BuiltInLang::ALL, BuiltInLang::code);
    let read = move |text: &str| read(if is_file_name(text) { text } else { values::without_region(text) });
    Reader { form, read: Box::new(read) }
}

pub(super) fn paper() -> Reader<Paper> {
    Reader::new(ValueKind::Notation, "SIZE", Paper::parse).offering(Paper::names())
}

pub(super) fn pictures() -> Reader<PictureSource> {
    Reader::new(ValueKind::NameOrFolder, "SET|FOLDER", PictureSource::parse)
        .offering(PictureSet::ALL.map(PictureSet::name))
}

pub(super) fn symbols() -> Reader<Symbols> {
    Reader::new(ValueKind::Notation, "SET", Symbols::parse)
        .offering(Symbols::NAMED.map(|(name, _)| name).into_iter().chain(["0..F"]))
}

pub(super) fn color() -> Reader<Color> {
    Reader::new(ValueKind::Notation, "COLOR", values::color).offering(values::COLORS.map(|(name, _)| name))
}

pub(super) fn isbn() -> Reader<Isbn> {
    Reader::new(ValueKind::Notation, "ISBN", Isbn::parse)
}

pub(super) fn price() -> Reader<Price> {
    Reader::new(ValueKind::Notation, "PRICE", Price::parse)
}

pub(super) fn code_target() -> Reader<CodeTarget> {
    Reader::new(ValueKind::Notation, "ADDRESS", CodeTarget::parse).offering(CodeTarget::NAMES)
}
