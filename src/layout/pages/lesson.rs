//! A lesson's page: the idea, a marked-up position, and what follows in it.

use super::context::PageContext;
use super::furniture::numbered_page;
use super::lesson_diagram::{diagram, label_margin};
use crate::canvas::{Align, Frame, Length, TextStyle, mm};
use crate::error::{Error, Result};
use crate::fix::Fix;
use crate::layout::board::{GridPainter, GridRole, GridStyle};
use crate::layout::headings::add_heading;
use crate::layout::style::Style;
use crate::layout::titles::in_section;
use crate::sudoku::Kind;
use crate::teach::Lesson;

/// The words give way until the grid is large enough to read: each size of text, in ems, with the
/// smallest cell that is worth keeping it for.
const TEXT_SIZES: [(f32, Length); 5] =
    [(1.1, mm(15.0)), (1.0, mm(11.0)), (0.9, mm(9.0)), (0.8, mm(7.5)), (0.7, LEAST_CELL)];
const LEAST_CELL: Length = mm(6.0);
const LARGEST_CELL: Length = mm(19.0);
/// A grid's width over that of its cells alone, at most.
const WITH_WALLS: f32 = 1.05;

pub(super) fn draw(context: &PageContext, number: usize, index: usize) -> Result<Frame> {
    let style = &context.plan.style;
    let (first_need, lesson) = &context.content.lessons[index];
    let section = context.content.entries[*first_need].section;
    let area = style.area_without_head(number);
    let grid_style = grid_style(lesson.puzzle.kind());
    let least_cell = least_cell(style, grid_style);
    let widest = LARGEST_CELL.max(least_cell * WITH_WALLS) * grid_style.kind.side() as f32;
    for (ems, wanted_cell) in TEXT_SIZES {
        let body = TextStyle::regular(style.size(ems));
        let small = TextStyle::regular(style.size(ems * style.spec.theme.sizes.small));
        let above = idea(style, lesson, body, small);
        let below = reasoning(style, lesson, body, small);
        let labels = label_margin(small);
        let spare_height = area.height() - above.extent.height - below.extent.height - labels;
        let width = (area.width() - labels * 2.0).min(spare_height).min(widest);
        if grid_style.cell_in(style.spec, width) >= wanted_cell.max(least_cell) {
            let diagram = diagram(lesson, &GridPainter::new(style.spec, grid_style, width), small);
            let mut page = numbered_page(style, &context.facts_of_section(section, number))?;
            page.place(
                area.corner(),
                style.column(Align::Centre).frame(above).frame(diagram).frame(below).finish(),
            );
            return Ok(page);
        }
    }
    Err(in_section(no_room(style, least_cell), style.spec, section))
}

/// What can be known before there are lessons.
pub(crate) fn check_lesson_width(style: &Style) -> Result<()> {
    let sections = &style.spec.sections;
    let least_cell = least_cell(style, grid_style(Kind::CLASSIC));
    if let Some(index) = sections.iter().position(|section| section.lessons && section.kind.side() > 6)
        && least_cell * Kind::CLASSIC.side() as f32 > style.width()
    {
        return Err(in_section(no_room(style, least_cell), style.spec, index));
    }
    Ok(())
}

fn idea(style: &Style, lesson: &Lesson, body: TextStyle, small: TextStyle) -> Frame {
    let mut column = style.column(Align::Left);
    let mut kicker = style.column(style.spec.theme.ornaments.heading_align);
    kicker.text(&style.lang.word("book.lesson").to_uppercase(), TextStyle::bold(small.size).spaced());
    column.frame(kicker.finish()).gap(style.heading().size * 0.15);
    add_heading(style, &mut column, style.lang.technique(lesson.topic), None);
    column.gap(body.size * 0.6).text(&lesson.idea, body).gap(body.size).finish()
}

fn reasoning(style: &Style, lesson: &Lesson, body: TextStyle, small: TextStyle) -> Frame {
    let lang = style.lang;
    let mut column = style.column(Align::Left);
    column.gap(body.size).text(lang.word("lesson.here"), TextStyle::bold(body.size)).gap(body.size * 0.2);
    column.text(&lesson.sentences, body).gap(body.size * 0.8);
    column.text(&format!("{} {}", lang.word("lesson.key"), lang.word("place.key")), small).finish()
}

fn grid_style(kind: Kind) -> GridStyle {
    GridStyle { kind, role: GridRole::Puzzle, has_pencil_marks: true, shows_pattern: false }
}

fn least_cell(style: &Style, grid_style: GridStyle) -> Length {
    grid_style.cell_for_type(style.spec).max(LEAST_CELL)
}

fn no_room(style: &Style, least_cell: Length) -> Error {
    Error::request(format!("a lesson does not fit on {}", style.spec.paper))
        .with_detail(format!(
            "its pencil marks need cells of {:.1} mm at {} pt, besides the text",
            least_cell.mm(),
            style.least_type().pt()
        ))
        .about("lessons")
        .with_fix(Fix::set("lessons", false))
        .with_hint("use a larger --paper or a smaller --min-type")
}
