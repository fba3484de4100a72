//! Sets lists in columns, each under a title that spans the page.

use std::ops::Range;

use super::flow::FlowedPage;
use crate::render::canvas::{Align, Column, Element, Extent, Frame, Length, Point, Rect, TextStyle, pt};
use crate::typeset::layout::headings::{GAP_UNDER_HEADING, Rank, add_heading};
use crate::typeset::layout::style::Style;

// These lengths are multiples of the lists' type size.
const MIN_COLUMN: f32 = 15.0;
/// The narrowest column for items of one short line. Most such lists need no more, so a changed item seldom moves
/// the others.
const MIN_SHORT_COLUMN: f32 = 11.0;
const GUTTER: f32 = 1.6;
const GAP_AFTER_NUMBER: f32 = 0.8;
const GAP_ABOVE_TITLE: f32 = 1.4;
/// A list begins on a new page unless it has at least this much room under its title, or ends within less.
const MIN_UNDER_TITLE: f32 = 6.0;
// These are the type sizes of the key and of the lists, in ems.
const KEY_SIZE: f32 = 0.88;
const TYPE_SIZE: f32 = 0.78;
const MIN_TYPE: Length = pt(7.5);
/// An item of up to this many lines is never divided.
const MAX_UNDIVIDED_LINES: usize = 5;
/// The fewest lines of an item that stand at the foot or the head of a column.
const MIN_LINES_TOGETHER: usize = 2;
/// The number of times that the search for the columns' height halves its range.
const BALANCING_STEPS: usize = 16;

fn type_size(style: &Style) -> Length {
    style.size(TYPE_SIZE).max(MIN_TYPE)
}

/// What an item is to a screen reader.
#[derive(Clone, Copy)]
pub(super) enum ItemRole {
    /// An item of a list, whose number leads to this page.
    Linked(usize),
    /// A row of a table, whose number is its header.
    Row,
}

/// The measurements of a list's columns.
#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub text: TextStyle,
    pub width: Length,
    columns: usize,
}

impl Measure {
    /// Returns the measure for running text.
    pub fn new(style: &Style) -> Self {
        Self::with_columns_of(style, type_size(style) * MIN_COLUMN)
    }

    /// Returns the measure for items with these paragraphs. It has more columns than running text does if nine
    /// paragraphs in ten then still take one line.
    pub fn for_paragraphs<'a>(
        style: &Style,
        number_width: Length,
        paragraphs: impl Iterator<Item = &'a String>,
    ) -> Self {
        let Self { text, .. } = Self::new(style);
        let mut widths = Vec::from_iter(paragraphs.map(|it| style.fonts.width(it, text)));
        widths.sort_by(|a, b| b.pt().total_cmp(&a.pt()));
        let widest = widths.get(widths.len() / 10).copied().unwrap_or_default();
        let needed = number_width + text.size * GAP_AFTER_NUMBER + widest;
        Self::with_columns_of(style, needed.max(text.size * MIN_SHORT_COLUMN).min(text.size * MIN_COLUMN))
    }

    fn with_columns_of(style: &Style, min_width: Length) -> Self {
        let size = type_size(style);
        let gutter = size * GUTTER;
        let columns = (((style.width() + gutter) / (min_width + gutter)) as usize).max(1);
        Self {
            text: TextStyle::regular(size),
            width: (style.width() + gutter) / columns as f32 - gutter,
            columns,
        }
    }

    /// Returns the width of the widest number with as many figures as `largest`, in bold.
    pub fn number_width(self, style: &Style, largest: usize) -> Length {
        let figures = largest.to_string().len();
        let width_in = |figure: char| style.fonts.width(&figure.to_string().repeat(figures), self.bold());
        // Not every font's figures are equally wide.
        ('0'..='9').map(width_in).fold(Length::ZERO, Length::max)
    }

    pub fn bold(self) -> TextStyle {
        TextStyle::bold(self.text.size)
    }

    /// Sets an item, whose paragraphs are indented beside its number. The number ends `number_width` from the left.
    /// Returns the item's blocks, between which a column may end.
    pub fn item(
        self,
        style: &Style,
        (number, role): (usize, ItemRole),
        number_width: Length,
        paragraphs: &[String],
    ) -> Vec<Frame> {
        let size = self.text.size;
        let indent = number_width + size * GAP_AFTER_NUMBER;
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            let wrapped = style.fonts.wrap(paragraph, self.text, self.width - indent);
            let first = lines.len();
            for (place, words) in wrapped.iter().enumerate() {
                let mut text = Column::new(style.fonts, self.width - indent, Align::Left);
                text.text(words, self.text).gap(if place + 1 == wrapped.len() {
                    size * 0.15
                } else {
                    Length::ZERO
                });
                let mut line = Frame::new(Extent::new(self.width, text.height()));
                line.place(Point::new(indent, Length::ZERO), text.finish());
                lines.push(line);
            }
            Element::Paragraph.across(&mut lines[first..]);
        }
        let [item, label, body] = match role {
            ItemRole::Linked(_) => [Element::ListItem, Element::Label, Element::ListBody],
            ItemRole::Row => [Element::TableRow, Element::RowHeader, Element::TableCell],
        };
        body.across(&mut lines);
        if let Some(first) = lines.first_mut() {
            first.prepend(|line| {
                line.tag(label, |line| self.draw_number(style, line, (number, role), number_width))
            });
        }
        item.across(&mut lines);
        let count = lines.len();
        let may_begin_a_column = |line: usize| {
            count > MAX_UNDIVIDED_LINES && line >= MIN_LINES_TOGETHER && count - line >= MIN_LINES_TOGETHER
        };
        let mut blocks: Vec<Frame> = Vec::new();
        for (place, line) in lines.into_iter().enumerate() {
            match blocks.last_mut().filter(|_| !may_begin_a_column(place)) {
                Some(block) => stack(block, line),
                None => blocks.push(line),
            }
        }
        if let Some(last) = blocks.last_mut() {
            last.extent.height += size * if count > 1 { 0.3 } else { 0.1 };
        }
        blocks
    }

    fn draw_number(self, style: &Style, line: &mut Frame, (number, role): (usize, ItemRole), width: Length) {
        let run =
            style.fonts.line_to(&number.to_string(), self.bold(), Point::new(width, self.text.ascent()));
        let ItemRole::Linked(page) = role else { return line.text(run) };
        line.tag(Element::Link, |line| {
            line.text(run);
            line.link(Rect::of(Extent::new(width, self.text.height())), page);
        });
    }

    /// Returns the blocks that go in each of a page's columns, if these have this height.
    fn divide(self, heights: &[Length], height: Length) -> Vec<Range<usize>> {
        let mut end = 0;
        let column = |_| {
            let (start, mut used) = (end, Length::ZERO);
            while let Some(&next) = heights.get(end).filter(|&&next| used + next <= height) {
                (used, end) = (used + next, end + 1);
            }
            start..end
        };
        (0..self.columns).map(column).collect()
    }

    /// Returns the least height at which a page's columns hold all the blocks, or `room` if that is less.
    fn balanced(self, heights: &[Length], room: Length) -> Length {
        let holds_all =
            |height| self.divide(heights, height).last().is_some_and(|it| it.end == heights.len());
        let (mut low, mut high) = (Length::ZERO, room);
        for _ in 0..BALANCING_STEPS {
            let middle = (low + high) / 2.0;
            if holds_all(middle) { high = middle } else { low = middle }
        }
        high
    }
}

/// Puts a block under what a frame holds already.
pub(super) fn stack(frame: &mut Frame, block: Frame) {
    let top = frame.extent.height;
    frame.extent.height += block.extent.height;
    frame.place(Point::new(Length::ZERO, top), block);
}

/// Pages that begin with a heading, and are filled with lists.
pub(super) struct ColumnPages<'a> {
    style: &'a Style<'a>,
    done: Vec<FlowedPage>,
    page: FlowedPage,
    has_list: bool,
}

impl<'a> ColumnPages<'a> {
    /// Starts the first page with its heading, and a key to the lists.
    pub fn new(style: &'a Style<'a>, title: &str, key: &str) -> Self {
        let mut column = style.column(Align::Left);
        add_heading(style, &mut column, title, None);
        column.gap(style.em * 0.5).text(key, TextStyle::regular(style.size(KEY_SIZE).max(MIN_TYPE)));
        let blocks = column.gap(style.em * GAP_UNDER_HEADING).finish();
        let page = FlowedPage { blocks, running_head: None };
        Self { style, done: Vec::new(), page, has_list: false }
    }

    /// Adds a list, whose last columns are made equally long. Returns the page of each block, counted from the
    /// first of these pages.
    pub fn add_list(
        &mut self,
        measure: Measure,
        title: Option<&str>,
        running_head: &str,
        blocks: Vec<Frame>,
    ) -> Vec<usize> {
        let size = measure.text.size;
        let heights = Vec::from_iter(blocks.iter().map(|block| block.extent.height));
        let Some(&first) = heights.first() else { return Vec::new() };
        let title = title.map(|title| self.title_block(title)).unwrap_or_default();
        let gap = if self.has_list { size * GAP_ABOVE_TITLE } else { Length::ZERO };
        let start = first.max(measure.balanced(&heights, size * MIN_UNDER_TITLE));
        if self.room() < gap + title.extent.height + start {
            self.turn_page(running_head);
        } else {
            self.page.blocks.extent.height += gap;
        }
        stack(&mut self.page.blocks, title);
        self.has_list = true;

        let mut pages = Vec::new();
        let mut blocks = blocks.into_iter();
        loop {
            let left = &heights[pages.len()..];
            let mut columns = measure.divide(left, measure.balanced(left, self.room()));
            // A block that is taller than a page is placed all the same, and drawing that page reports it.
            columns[0].end = columns[0].end.max(1);
            let mut body = Frame::new(Extent::new(self.style.width(), Length::ZERO));
            for (place, range) in columns.into_iter().enumerate() {
                let mut column = Frame::new(Extent::new(measure.width, Length::ZERO));
                for block in blocks.by_ref().take(range.len()) {
                    stack(&mut column, block);
                    pages.push(self.done.len());
                }
                body.extent.height = body.extent.height.max(column.extent.height);
                body.place(Point::new((measure.width + size * GUTTER) * place as f32, Length::ZERO), column);
            }
            stack(&mut self.page.blocks, body);
            if pages.len() == heights.len() {
                return pages;
            }
            self.turn_page(running_head);
        }
    }

    pub fn finish(mut self) -> Vec<FlowedPage> {
        self.done.push(self.page);
        self.done
    }

    fn title_block(&self, title: &str) -> Frame {
        let (style, size) = (self.style, self.style.body().size);
        let mut column = style.column(Align::Left);
        column.tag(Rank::Topic.heading(), |it| it.text(title, TextStyle::bold(size * 1.1)));
        column.gap(size * 0.2).rule(style.width(), style.hairline());
        column.gap(size * 0.5).finish()
    }

    fn room(&self) -> Length {
        let area = if self.done.is_empty() {
            self.style.area_without_head(0)
        } else {
            self.style.area_under_head(0)
        };
        area.height() - self.page.blocks.extent.height
    }

    fn turn_page(&mut self, running_head: &str) {
        let blocks = Frame::new(Extent::new(self.style.width(), Length::ZERO));
        let next = FlowedPage { blocks, running_head: Some(running_head.into()) };
        self.done.push(std::mem::replace(&mut self.page, next));
    }
}
