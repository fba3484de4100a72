//! Sets the page on how to play, and the key to what the levels mean.

use super::copyright;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::Kind;
use crate::render::canvas::{Align, Column, Element, Extent, Frame, Length, Point, TextStyle, mm};
use crate::typeset::layout::board::{DIGIT, miniature};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::headings::{Rank, heading_block};
use crate::typeset::layout::label::{Label, LabelContent, Line};
use crate::typeset::layout::rules::{add_rules, add_rules_in_words};
use crate::typeset::layout::spoken;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::{Field, SectionSpec, Side, Symbols};

/// The rows that the phrase `book.example` talks through.
const EXAMPLE: [&str; 3] = ["57..2...4", "..17...9.", "8....32?6"];
/// A grid that begins with those rows, solved.
const SOLVED: [&str; 9] = [
    "573629184",
    "621784593",
    "849153276",
    "196372458",
    "457918632",
    "382465917",
    "718296345",
    "964537821",
    "235841769",
];
// The examples' cells take this share of the text's width, within these bounds.
const EXAMPLE_SHARE: f32 = 0.052;
const MIN_EXAMPLE_CELL: Length = mm(4.4);
const MAX_EXAMPLE_CELL: Length = mm(7.0);
/// The largest share of a page's height for the solved grid.
const MAX_SOLVED_SHARE: f32 = 0.45;
// These widths are multiples of the body type size.
const MAX_ILLUSTRATED_WIDTH: f32 = 48.0;
const MIN_TEXT_WIDTH: f32 = 12.0;
const GAP_BESIDE: f32 = 1.4;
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
    blocks.extend(with_first_step(style, section).unwrap_or_else(|| {
        let mut rules = illustrated_column(style);
        add_rules(style, &mut rules, section);
        vec![rules.gap(style.body().size).finish()]
    }));
    if !copyright::is_wanted(style.spec) && !style.spec.is_zine() {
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
    let set = |line: &String| column().text(line, body).gap(body.size * Column::LEADING).finish();
    let paragraph = |text| {
        let mut lines = Vec::from_iter(style.fonts.wrap(text, body, column().width()).iter().map(set));
        Element::Paragraph.across(&mut lines);
        lines
    };
    text.split('\n').flat_map(paragraph).collect()
}

/// Returns the rules with a solved grid, and a first step with the top of that grid at the same size. Returns
/// `None` if those do not look like the section's puzzles, or do not fit.
fn with_first_step(style: &Style, section: &SectionSpec) -> Option<Vec<Frame>> {
    let (body, width) = (style.body(), illustrated_column(style).width());
    let least = MIN_EXAMPLE_CELL.max(style.min_type() / DIGIT.usual * JUST_OVER);
    let cell = (width * EXAMPLE_SHARE).min(MAX_EXAMPLE_CELL).max(least);
    if section.kind != Kind::CLASSIC || section.symbols != Symbols::Digits || cell * EXAMPLE_WIDTH > width {
        return None;
    }
    let example = |rows: &[&str]| {
        miniature(style.spec, rows, cell, true).described(spoken::miniature(style.lang, rows))
    };
    let solved = example(&SOLVED);
    let has_room = solved.extent.height <= style.area_under_head(0).height() * MAX_SOLVED_SHARE;
    let solved = (has_room && !section.is_gentle()).then_some(solved);
    let has_solved = solved.is_some();
    let rules = illustrated(style, solved, |column| {
        add_rules_in_words(style, column, section);
        if has_solved {
            column.gap(body.size * 0.35).text(style.lang.word("rules.example-whole"), style.small());
        }
    });
    let first_step = illustrated(style, Some(example(&EXAMPLE)), |column| {
        column.text(style.lang.word("book.example"), body);
    });
    Some([rules, first_step].concat())
}

/// Returns text with a picture at its right or, where the text would be too narrow, under it.
fn illustrated(style: &Style, picture: Option<Frame>, write: impl Fn(&mut Column)) -> Vec<Frame> {
    let size = style.body().size;
    let mut column = illustrated_column(style);
    let beside = picture.as_ref().map(|picture| column.width() - picture.extent.width - size * GAP_BESIDE);
    let Some(beside) = beside.filter(|&beside| beside >= size * MIN_TEXT_WIDTH) else {
        write(&mut column);
        let under = picture.map(|picture| illustrated_column(style).frame(picture).gap(size).finish());
        return [column.gap(size * 0.6).finish()].into_iter().chain(under).collect();
    };
    let picture = picture.unwrap_or_default();
    let mut words = Column::new(style.fonts, beside, Align::Left);
    write(&mut words);
    let mut row = Frame::new(Extent::new(column.width(), picture.extent.height.max(words.height())));
    row.place(Point::ORIGIN, words.finish());
    row.place(Point::new(column.width() - picture.extent.width, Length::ZERO), picture);
    vec![column.frame(row).gap(size).finish()]
}

/// Explains the levels that the book holds, if its captions show them.
pub(super) fn key_to_levels(style: &Style, entries: &[Entry]) -> Option<Frame> {
    let sections = &style.spec.sections;
    let has_stars = style.spec.captions_have(Field::Stars);
    let is_shown = has_stars || style.spec.captions_have(Field::Level);
    let is_held = |level: &Level| is_shown && entries.iter().any(|entry| entry.grade.level() == *level);
    let levels: Vec<Level> = Level::ALL.into_iter().filter(is_held).collect();
    let is_usual = |it: &SectionSpec| it.kind.side() > 6 && it.kind.variant().has_only_houses();
    if levels.len() < 2
        || style.spec.how_to_play.is_some()
        || style.spec.omits_how_to_play
        || !sections.iter().all(is_usual)
    {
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
    line.tagged(Rank::Topic.heading())
}
