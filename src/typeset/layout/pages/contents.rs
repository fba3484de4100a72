//! Builds the table of contents.

use std::ops::Range;

use super::{combinations, hints, own};
use crate::render::canvas::{Align, Column, Element, Extent, Frame, Length, Point, Rect, TextStyle};
use crate::typeset::layout::headings::add_heading;
use crate::typeset::layout::parts::Division;
use crate::typeset::layout::plan::PagePlan;
use crate::typeset::layout::style::Style;
use crate::typeset::layout::titles::range_title;

const WIDEST_PAGE: usize = 88_887;
/// If details and page numbers would take this share of the width, each detail goes under its title.
const MAX_SHARE_BESIDE_TITLES: f32 = 0.55;
/// A table with more lines than this is set closer.
const MAX_OPEN_LINES: usize = 8;
/// A close row's height, as a multiple of the body type size.
const CLOSE_ROW: f32 = 1.9;
/// The shares of a page within which parts list their levels: in a shop's book, and at home, where how to play
/// shares the page.
const SHARE_WITH_LEVELS: [f32; 2] = [0.9, 0.5];
/// The indent of a section under its part, as a multiple of the body type size.
const INDENT: f32 = 1.2;

pub(super) struct ContentsLine {
    pub title: String,
    detail: Option<String>,
    /// The page's index, counted from 0.
    pub page: usize,
    /// The section, if the line is one of those that are indented under a part.
    pub section: Option<usize>,
}

/// The measurements that all rows share.
struct Table {
    title_width: Length,
    /// Where the details begin, if they stand beside the titles.
    details_left: Option<Length>,
    padding: Length,
}

/// Returns a line for each part, in the order in which the page list begins them, with no page numbers yet.
pub(super) fn lines(plan: &PagePlan, sections: &[Range<usize>]) -> Vec<ContentsLine> {
    let Style { spec, lang, .. } = plan.style;
    let line = |title: &str, detail| ContentsLine { title: title.into(), detail, page: 0, section: None };
    let mut lines = Vec::from_iter(own::titles(&spec.matter.front).map(|title| line(&title, None)));
    let parts = &plan.parts;
    let room =
        plan.style.area_without_head(0).height() * SHARE_WITH_LEVELS[usize::from(!spec.printer.is_shop())];
    let rows = lines.len() + parts.divisions.len() + sections.len();
    let lists_sections = plan.style.body().size * CLOSE_ROW * rows as f32 <= room;
    for Division { sections: members, title } in &parts.divisions {
        let range = range_title(spec, &(sections[members.start].start..sections[members.end - 1].end));
        lines.push(
            match spec.sections[members.start].owner.as_ref().map(|owner| &owner.name).or(title.as_ref()) {
                Some(title) => line(title, Some(range)),
                None => line(&range, None),
            },
        );
        for index in members.clone().filter(|_| members.len() > 1) {
            // The user's own titles are listed however many they are.
            let is_titled = spec.sections[index].title.is_some() && spec.sections[index].title != *title;
            if let Some(heading) = parts.headings[index].as_ref().filter(|_| lists_sections || is_titled) {
                let range = range_title(spec, &sections[index]);
                lines.push(ContentsLine { section: Some(index), ..line(heading, Some(range)) });
            }
        }
    }
    if combinations::is_wanted(spec) {
        lines.push(line(lang.word("book.combinations"), None));
    }
    if hints::are_wanted(spec) {
        lines.push(line(lang.word("book.hints"), None));
    }
    if spec.answers.are_in_the_book() {
        lines.push(line(lang.word("book.answers"), None));
    }
    lines.extend(own::titles(&spec.matter.back).map(|title| line(&title, None)));
    lines
}

/// Returns the heading and the rows as blocks to flow. Their heights do not depend on the page numbers.
pub(super) fn blocks(style: &Style, lines: &[ContentsLine]) -> Vec<Frame> {
    let mut heading = style.column(Align::Left);
    add_heading(style, &mut heading, style.lang.word("book.contents"), None);
    let table = table(style, lines);
    let mut blocks = vec![heading.finish()];
    blocks.extend(lines.iter().map(|line| row(style, &table, line)));
    Element::Contents.across(&mut blocks[1..]);
    blocks
}

fn table(style: &Style, lines: &[ContentsLine]) -> Table {
    let body = style.body();
    let numbers =
        style.fonts.width(&(WIDEST_PAGE + style.spec.page_number(0)).to_string(), TextStyle::bold(body.size));
    let details = lines.iter().flat_map(|line| &line.detail);
    let details = details.map(|detail| style.fonts.width(detail, body)).fold(Length::ZERO, Length::max);
    let padding = body.size * if lines.len() > MAX_OPEN_LINES { 0.3 } else { 0.5 };
    let room = style.width() - numbers;
    if details + numbers < style.width() * MAX_SHARE_BESIDE_TITLES {
        Table { title_width: room - (details + body.size), details_left: Some(room - details), padding }
    } else {
        Table { title_width: room, details_left: None, padding }
    }
}

fn row(style: &Style, table: &Table, line: &ContentsLine) -> Frame {
    let body = style.body();
    let (weight, indent) = match line.section {
        Some(_) => (body, body.size * INDENT),
        None => (TextStyle::bold(body.size), Length::ZERO),
    };
    let hairline = style.hairline();
    let baseline = table.padding + body.ascent();
    let mut row = Frame::new(Extent::new(style.width(), Length::ZERO));
    let mut column = Column::new(style.fonts, table.title_width - indent, Align::Left);
    column.gap(table.padding).title(&line.title, weight, style.min_type(), 3);
    if let (Some(detail), None) = (&line.detail, table.details_left) {
        column.text(detail, style.small());
    }
    row.extent.height = column.gap(table.padding).height() + hairline.width;
    row.place(Point::new(indent, Length::ZERO), column.finish());
    if let (Some(detail), Some(left)) = (&line.detail, table.details_left) {
        row.text(style.fonts.line(detail, body, Point::new(left, baseline)));
    }
    row.text(style.fonts.line_to(
        &style.spec.page_number(line.page).to_string(),
        weight,
        Point::new(style.width(), baseline),
    ));
    row.rule([Length::ZERO, style.width()], row.extent.height - hairline.width / 2.0, hairline);
    row.link(Rect::of(row.extent), line.page);
    row.tagged(Element::Link).tagged(Element::ContentsItem)
}
