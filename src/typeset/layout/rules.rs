//! Sets a section's rules, in words and with an example.

use super::board::SymbolWriter;
use super::choices::RuleAids;
use super::example::{add_with_example, example_within};
use super::spoken;
use super::style::Style;
use super::titles::look_alike;
use crate::render::canvas::{Align, Column, Extent, FontRole, Frame, Length, Point, TextStyle};
use crate::typeset::lang::Lang;

use crate::puzzle::sudoku::{Digit, Variant};
use crate::typeset::spec::{LARGE_PRINT, RulesShown, SectionSpec, Symbols};

// These are the distances from one symbol of the key to the next, in multiples of the body type size.
const SHAPE_PITCH: f32 = 2.6;
const PICTURE_PITCH: f32 = 3.2;
// These lengths are shares of that distance.
const KEY_HEIGHT: f32 = 0.8;
const KEY_SHAPE: f32 = 0.66;
const KEY_LINE: f32 = 0.045;

/// Returns whether a section begins with its rules. By default it does, unless the reader has just met the same
/// rules.
pub(super) fn opens_with_rules(style: &Style, index: usize) -> bool {
    let spec = style.spec;
    let section = &spec.sections[index];
    match section.rules {
        RulesShown::EveryPage => true,
        RulesShown::Never => false,
        RulesShown::Auto if spec.are_sheets => true,
        RulesShown::Auto if index > 0 => !look_alike(&spec.sections[index - 1], section),
        // The user's own text on how to play may not mention a variant, and a reader who needs none may not know one.
        RulesShown::Auto if spec.how_to_play.is_some() || spec.omits_how_to_play => {
            section.kind.variant() != Variant::Classic
        }
        RulesShown::Auto => !style.has_how_to_play(),
    }
}

pub(super) fn add_rules(style: &Style, column: &mut Column, section: &SectionSpec) {
    match suits_an_example(style, section) {
        true => {
            add_with_example(style, column, section, &|column| add_rules_in_words(style, column, section))
        }
        false => add_rules_in_words(style, column, section),
    }
}

/// Returns a solved example that fills `room`, with its caption, if the section can have one.
pub(super) fn large_example(
    style: &Style,
    section: &SectionSpec,
    room: Extent,
    align: Align,
) -> Option<Frame> {
    suits_an_example(style, section).then(|| example_within(style, section, room, align)).flatten()
}

/// An example in any letters would mislead where each puzzle has its own, and in large print a second grid would
/// crowd a gentle one.
fn suits_an_example(style: &Style, section: &SectionSpec) -> bool {
    section.symbols != Symbols::Spelling && !(section.is_gentle() && style.min_type() >= LARGE_PRINT)
}

pub(super) fn add_rules_in_words(style: &Style, column: &mut Column, section: &SectionSpec) {
    add_words(style, column, section, style.body());
}

/// Adds the rules in small type, for a puzzle that shares its page with other kinds.
pub(super) fn add_brief_rules(style: &Style, column: &mut Column, section: &SectionSpec) {
    add_words(style, column, section, style.small());
}

fn add_words(style: &Style, column: &mut Column, section: &SectionSpec, text_style: TextStyle) {
    column.text(&rules_text(style.lang, section), text_style);
    if section.symbols.are_drawn() {
        add_key(style, column.gap(style.em * 0.4), section);
    }
}

/// Adds the list of a section's letters or pictures. A puzzle's givens may lack one, and nobody could guess which.
pub(super) fn add_letters(style: &Style, column: &mut Column, section: &SectionSpec) {
    let has_pictures = section.symbols.are_pictures();
    if style.rule_aids_of(section) == RuleAids::None
        || !has_pictures && !matches!(section.symbols, Symbols::Word(_) | Symbols::Run(_))
    {
        return;
    }
    if column.height() > Length::ZERO {
        column.gap(style.em * 0.6);
    }
    if has_pictures {
        return add_key(style, column, section);
    }
    let letters = Vec::from_iter(section.symbols.alphabet(section.kind.side()).iter().map(char::to_string));
    column.text(&style.lang.say("rules.letter-list", &[("letters", &letters.join(", "))]), style.body());
}

fn rules_text(lang: &Lang, section: &SectionSpec) -> String {
    let side = section.kind.side();
    let variant = section.kind.variant();
    let symbols = match &section.symbols {
        Symbols::Digits => {
            let key = match side {
                ..=9 => "rules.digits",
                10 => "rules.ten-symbols",
                _ => "rules.symbols",
            };
            lang.say(key, &[("from", &1), ("to", &Digit::at(side - 1))])
        }
        Symbols::Shapes => lang.word("rules.shapes").into(),
        symbols if symbols.are_drawn() => lang.word("rules.pictures").into(),
        Symbols::Spelling => lang.word("rules.own-letters").into(),
        Symbols::Figures(_) => lang.say("rules.numbers", &[("from", &1), ("to", &side)]),
        Symbols::Numerals(run) => {
            let (from, to) = (run[0], run[side - 1]);
            let key = match from {
                _ if to.is_ascii_digit() => "rules.digits",
                '0' => "rules.symbols-from-zero",
                _ if to == 'A' => "rules.ten-symbols",
                _ => "rules.symbols",
            };
            lang.say(key, &[("from", &from), ("to", &to)])
        }
        _ => lang.say("rules.letters", &[("letters", &lang.all_of(section.symbols.alphabet(side)))]),
    };
    let houses = if variant.has_regions() { "rules.regions" } else { "rules.boxes" };
    let houses = lang.say(houses, &[("symbols", &symbols)]);
    let mut sentences = vec![houses.as_str()];
    let added = lang.variant_rules(section.kind);
    sentences.extend(added.iter().map(String::as_str));
    if section.symbols.spells_word() {
        sentences.push(lang.word("rules.word"));
    }
    if section.cut_outs {
        sentences.push(lang.word("rules.cut-outs"));
    } else if section.is_gentle() {
        sentences.push(lang.word("rules.last-cell"));
    }
    sentences.join(" ")
}

/// Adds a row of all the shapes or pictures, since a puzzle's givens may lack one altogether.
fn add_key(style: &Style, column: &mut Column, section: &SectionSpec) {
    let symbols = &section.symbols;
    let count = section.kind.side();
    let (ems, share) =
        if *symbols == Symbols::Shapes { (SHAPE_PITCH, KEY_SHAPE) } else { (PICTURE_PITCH, KEY_HEIGHT) };
    let pitch = (style.body().size * ems).min(column.width() / count as f32);
    let size = (pitch * share).max(style.min_type());
    let mut writer = SymbolWriter::new(style.spec, symbols, TextStyle::new(FontRole::Givens, size));
    for (place, symbol) in symbols.alphabet(count).into_iter().enumerate() {
        writer.put(symbol, Point::ORIGIN.moved(pitch, place as f32 + KEY_HEIGHT / 2.0, KEY_HEIGHT / 2.0));
    }
    let mut key = Frame::new(Extent::new(pitch * count as f32, pitch * KEY_HEIGHT));
    writer.finish(&mut key, (pitch * KEY_LINE).max(style.spec.line_width));
    column.frame(key.described(spoken::symbols(style.lang, "spoken.key", symbols, &symbols.alphabet(count))));
}
