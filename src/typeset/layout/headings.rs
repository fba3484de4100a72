//! Draws headings, and the lines on which the solver writes a name and a date.

use super::ornament::rule;
use super::style::{SHORT_BAR, Style};
use crate::render::canvas::{Align, Column, Element, Extent, Frame, Length, Point, TextStyle};
use crate::typeset::spec::Rule;

/// The gap under a heading, in ems.
pub(super) const GAP_UNDER_HEADING: f32 = 0.9;
// These lengths are multiples of the body type size.
const NAME_LINE_HEIGHT: f32 = 2.3;
const WRITTEN_NAME: f32 = 1.5;
const OWNER_LINE: f32 = 20.0;
const ROOM_FOR_NAME_AND_DATE: f32 = 26.0;
// These positions are shares of a line that holds both the name and the date.
const NAME_ENDS: f32 = 0.62;
const DATE_BEGINS: f32 = 0.66;

/// How high a heading stands in the outline that a screen reader gives.
#[derive(Clone, Copy)]
pub(super) enum Rank {
    Title = 1,
    /// A part of the book, such as its contents, one kind of puzzle or the answers.
    Part,
    Topic,
    Subtopic,
    Puzzle,
}

impl Rank {
    pub fn heading(self) -> Element {
        Element::Heading(self as u8)
    }
}

/// Adds a part's heading above the theme's rule, and the subtitle under it.
pub(super) fn add_heading(style: &Style, column: &mut Column, title: &str, subtitle: Option<&str>) {
    add_ranked_heading(style, column, Rank::Part, title, subtitle);
}

pub(super) fn add_ranked_heading(
    style: &Style,
    column: &mut Column,
    rank: Rank,
    title: &str,
    subtitle: Option<&str>,
) {
    let ornaments = &style.spec.theme.ornaments;
    let mut heading = Column::new(style.fonts, column.width(), ornaments.heading_align);
    heading
        .tag(rank.heading(), |it| it.title(title, style.heading(), style.min_type(), 2))
        .gap(style.em * 0.2);
    column.frame(heading.frame(rule(style, ornaments.heading_rule, column.width())).finish());
    if let Some(subtitle) = subtitle {
        column.gap(style.em * 0.5).text(subtitle, style.body());
    }
}

/// Adds the short rule that stands under a large title, on a page of this width.
pub(super) fn add_divider<'a, 'b>(
    style: &Style,
    column: &'a mut Column<'b>,
    width: Length,
) -> &'a mut Column<'b> {
    let kind = style.spec.theme.ornaments.divider;
    // A patterned rule must be longer than a plain bar for its pattern to show.
    let share =
        if matches!(kind, Rule::Diamond | Rule::Wave | Rule::Dots) { SHORT_BAR * 2.0 } else { SHORT_BAR };
    column.frame(rule(style, kind, (width * share).min(column.width())))
}

/// Adds the line "This book belongs to ______".
pub(super) fn add_owner_line(style: &Style, column: &mut Column) {
    let length = (style.body().size * OWNER_LINE).min(column.width());
    column
        .gap(style.em)
        .text(style.lang.word("book.owner"), style.body())
        .gap(style.body().size * NAME_LINE_HEIGHT);
    column.rule(length, style.hairline());
}

/// Returns a heading across the page, including the gap under it.
pub(super) fn heading_block(style: &Style, title: &str, subtitle: Option<&str>) -> Frame {
    let mut column = style.column(Align::Left);
    add_heading(style, &mut column, title, subtitle);
    column.gap(style.em * GAP_UNDER_HEADING).finish()
}

/// Adds "Name ______ Date ____", on two lines if one would leave no room to write.
pub(super) fn add_name_line(style: &Style, column: &mut Column, name: Option<&str>) {
    let width = column.width();
    let size = style.body().size;
    let mut line = Frame::new(Extent::new(width, size * NAME_LINE_HEIGHT));
    if width < size * ROOM_FOR_NAME_AND_DATE {
        let mut first = line.clone();
        draw_name(style, &mut first, width, name);
        draw_field(style, &mut line, "book.date", Length::ZERO, width);
        column.frame(first);
    } else {
        draw_name(style, &mut line, width * NAME_ENDS, name);
        draw_field(style, &mut line, "book.date", width * DATE_BEGINS, width);
    }
    column.frame(line);
}

/// Draws the name field, filled in if there is a name. A long name gets smaller type, and then a second line above
/// the first.
fn draw_name(style: &Style, line: &mut Frame, right: Length, name: Option<&str>) {
    let start = draw_field(style, line, "book.name", Length::ZERO, right);
    let Some(name) = name else { return };
    let body = style.body().size;
    let room = (right - start.x - body / 2.0).max(body);
    let least = style.small().size;
    let mut column = Column::new(style.fonts, room, Align::Left);
    column.title(name, TextStyle::regular(body * WRITTEN_NAME), least, 1);
    // Descenders stay clear of the line.
    column.gap(body * 0.1);
    let rise = (column.height() - start.y).max(Length::ZERO);
    let mut lower = Frame::new(Extent::new(line.extent.width, line.extent.height + rise));
    lower.place(Point::new(Length::ZERO, rise), std::mem::take(line));
    lower.place(Point::new(start.x + body / 2.0, start.y + rise - column.height()), column.finish());
    *line = lower;
}

/// Draws a label and a line to write on. Returns the point where the line begins.
fn draw_field(style: &Style, line: &mut Frame, key: &str, left: Length, right: Length) -> Point {
    let label = style.lang.word(key);
    let bold = TextStyle::bold(style.body().size);
    let baseline = line.extent.height - bold.size * 0.3;
    let after_label = left + style.fonts.width(label, bold) + bold.size * 0.4;
    line.text(style.fonts.line(label, bold, Point::new(left, baseline)));
    line.rule([after_label.min(right), right], baseline, style.hairline());
    Point::new(after_label, baseline)
}
