//! Sets the page on how to play, and the key to what the levels mean.

use super::copyright;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::Kind;
use crate::render::canvas::{Align, Column, Extent, Frame, Length, Point, TextStyle, mm};
use crate::typeset::layout::board::{DIGIT, miniature};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::headings::heading_block;
use crate::typeset::layout::label::{Label, LabelContent, Line};
use crate::typeset::layout::rules::add_rules;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::{Field, SectionSpec, Side, Symbols};

/// The rows that the phrase `book.example` talks through.
const EXAMPLE: [&str; 3] = ["57..2...4", "..17...9.", "8....32?6"];
const EXAMPLE_CELL: Length = mm(8.5);
// These widths are multiples of the body type size.
const MAX_ILLUSTRATED_WIDTH: f32 = 48.0;
const MIN_TEXT_WIDTH: f32 = 12.0;
/// The example's width in cells, with room for the walls.
const EXAMPLE_WIDTH: f32 = 9.5;
/// Keeps type that is raised to the least size from falling short of it through rounding.
const JUST_OVER: f32 = 1.001;

/// Returns the page's blocks to flow.
pub(super) fn blocks(style: &Style) -> Vec<Frame> {
    let mut blocks = vec![heading_block(style, style.lang.word("book.how-to-play"), None)];
    if let Some(text) = &style.spec.how_to_play {
        blocks.extend(line_by_line(style, text));
        return blocks;
    }
    let section = &style.spec.sections[0];
    let mut rules = illustrated_column(style);
    add_rules(style, &mut rules, section);
    blocks.push(rules.gap(style.body().size).finish());
    blocks.extend(example(style, section));
    if !copyright::is_wanted(style.spec) {
        blocks.extend(line_by_line(style, style.lang.word("book.promise")));
    }
    blocks
}

/// Returns a column that is wider than one for text alone, since pictures stand at its right.
fn illustrated_column<'a>(style: &Style<'a>) -> Column<'a> {
    Column::new(style.fonts, style.width().min(style.body().size * MAX_ILLUSTRATED_WIDTH), Align::Left)
}

/// Sets text as a block for each line, so that a page may end after any.
fn line_by_line(style: &Style, text: &str) -> Vec<Frame> {
    let body = style.body();
    let column = || style.narrow_column(Align::Left);
    let lines = style.fonts.wrap(text, body, column().width());
    lines.iter().map(|line| column().text(line, body).gap(body.size * Column::LEADING).finish()).collect()
}

/// Returns the worked example, if it looks like the section's puzzles and fits.
fn example(style: &Style, section: &SectionSpec) -> Option<Frame> {
    let body = style.body();
    let mut column = illustrated_column(style);
    let wanted_cell = EXAMPLE_CELL.max(style.min_type() / DIGIT.usual * JUST_OVER);
    let cell = (column.width() / EXAMPLE_WIDTH).min(wanted_cell);
    if section.kind != Kind::CLASSIC
        || section.symbols != Symbols::Digits
        || cell * DIGIT.usual < style.min_type()
    {
        return None;
    }
    let words = style.lang.word("book.example");
    let picture = miniature(style.spec, EXAMPLE, cell);
    let beside = column.width() - picture.extent.width - body.size * 2.0;
    if beside < body.size * MIN_TEXT_WIDTH {
        return Some(column.frame(picture).gap(body.size * 0.6).text(words, body).gap(body.size).finish());
    }
    let words = Column::new(style.fonts, beside, Align::Left).text(words, body).finish();
    let mut row = Frame::new(Extent::new(column.width(), picture.extent.height.max(words.extent.height)));
    row.place(Point::ORIGIN, words);
    row.place(Point::new(column.width() - picture.extent.width, Length::ZERO), picture);
    Some(column.frame(row).gap(body.size).finish())
}

/// Explains the levels that the book holds, if its captions show them.
pub(super) fn key_to_levels(style: &Style, entries: &[Entry]) -> Option<Frame> {
    let sections = &style.spec.sections;
    let has_stars = style.spec.captions_have(Field::Stars);
    let is_shown = has_stars || style.spec.captions_have(Field::Level);
    let is_held = |level: &Level| is_shown && entries.iter().any(|entry| entry.grade.level() == *level);
    let levels: Vec<Level> = Level::ALL.into_iter().filter(is_held).collect();
    let is_usual = |it: &SectionSpec| it.kind.side() > 6 && it.kind.variant().has_only_houses();
    if levels.len() < 2 || style.spec.how_to_play.is_some() || !sections.iter().all(is_usual) {
        return None;
    }
    let body = style.body();
    let mut column = style.column(Align::Left);
    column.frame(heading_block(style, style.lang.word("book.the-levels"), None));
    for level in levels {
        column.frame(name_of_level(style, level, has_stars)).gap(body.size * 0.15);
        column.text(style.lang.word(&format!("about.{level}")), body).gap(body.size * 0.7);
    }
    Some(column.finish())
}

fn name_of_level(style: &Style, level: Level, has_stars: bool) -> Frame {
    let bold = TextStyle::bold(style.body().size);
    let contents = [
        Some(LabelContent::Text(style.lang.level(level).into())),
        has_stars.then_some(LabelContent::Stars(level)),
    ];
    let labels: Vec<Label> = contents
        .into_iter()
        .flatten()
        .map(|content| Label { content, text_style: bold, side: Side::Left, link: None })
        .collect();
    let space = bold.size * 0.6;
    let mut line = Frame::new(Extent::new(style.width(), bold.height()));
    let needed: Length = labels.iter().map(|label| label.width(style) + space).sum();
    let fitting = if needed <= style.width() { &labels[..] } else { &labels[..1] };
    Line { left: Length::ZERO, right: style.width(), baseline: bold.ascent(), space, left_space: space }
        .draw(style, &mut line, fitting);
    line
}
