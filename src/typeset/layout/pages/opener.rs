//! Draws an *opener*: the heading of a section or of the answers, on a page of its own.

use super::context::PageContext;
use super::furniture::{page_for_heading, place_centred};
use crate::base::{Result, message};
use crate::render::canvas::{Align, Column, Extent, FontRole, Frame, Length, TextStyle};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::emblem::emblem;
use crate::typeset::layout::facts::Facts;
use crate::typeset::layout::headings::add_divider;
use crate::typeset::layout::ornament::{draw_border, stars};
use crate::typeset::layout::rules::{add_rules, opens_with_rules};
use crate::typeset::layout::style::Style;
use crate::typeset::layout::titles::{in_section, range_title};
use crate::typeset::spec::{Field, SectionSpec};

/// The title's size, as a multiple of a heading's.
const TITLE_SIZE: f32 = 1.5;
/// The emblem's room, as a share of the page's.
const EMBLEM_SCALE: f32 = 0.6;
/// The share of the spare height that goes above the text.
const SPACE_ABOVE: f32 = 0.38;

pub(super) fn draw_for_section(context: &PageContext, number: usize, index: usize) -> Result<Frame> {
    let plan = context.plan;
    let style = &plan.style;
    let spec = style.spec;
    let section = &spec.sections[index];
    let entries = &context.index.sections[index];
    let title = plan.titles[index].as_deref().unwrap_or(&spec.title);
    let write = |column: &mut Column| {
        let body = style.body();
        let part = style.lang.count("book.part", index + 1);
        if spec.theme.openers.have_numbers
            && spec.sections.len() > 1
            && part != title
            && section.month.is_none()
        {
            column.text(&part.to_uppercase(), TextStyle::bold(body.size).spaced()).gap(style.em * 0.5);
        }
        add_title(style, column, title);
        if let Some(level) = section.target.level.filter(|_| spec.caption_of(section).has(Field::Stars)) {
            column.frame(stars(style, level, (body.size * 1.4).min(column.width() / 7.0))).gap(style.em);
        }
        column.text(&range_title(spec, entries), TextStyle::bold(body.size));
        if let Some(words) = description(style, section) {
            column.gap(style.em).title(
                words,
                TextStyle::new(FontRole::Italic, body.size),
                body.size,
                usize::MAX,
            );
        }
        if opens_with_rules(style, index) {
            add_rules(style, column.gap(style.em * 2.0), section);
        }
    };
    let facts = context.facts_of_section(index, number);
    page_of(style, &facts, context.content.entries.get(entries.start), write)
        .map_err(|error| in_section(error, spec, index))
}

pub(super) fn draw_for_answers(style: &Style, number: usize) -> Result<Frame> {
    let title = style.lang.word("book.answers");
    page_of(style, &Facts::of_page(style.spec, number).in_part(title), None, |column| {
        add_title(style, column, title)
    })
}

/// Returns the user's subtitle, or else a description of the level. That description is true only of variants whose
/// rules are all houses.
fn description<'a>(style: &Style<'a>, section: &'a SectionSpec) -> Option<&'a str> {
    if let Some(subtitle) = &section.subtitle {
        return Some(subtitle);
    }
    if !section.kind.variant().has_only_houses() {
        return None;
    }
    Some(style.lang.word(&format!("about.{}", section.target.level?)))
}

fn add_title(style: &Style, column: &mut Column, title: &str) {
    column
        .title(title, style.title(style.heading().size * TITLE_SIZE), style.min_type(), 3)
        .gap(style.em * 0.8);
    add_divider(style, column, style.width()).gap(style.em * 1.2);
}

/// Draws an opener with the text that `write` adds. The theme's border and emblem are left out if the text needs
/// their room.
fn page_of(
    style: &Style,
    facts: &Facts,
    entry: Option<&Entry>,
    write: impl Fn(&mut Column),
) -> Result<Frame> {
    let theme = &style.spec.theme;
    for (has_border, has_emblem) in [(true, true), (true, false), (false, false)] {
        let mut page = page_for_heading(style, facts)?;
        let border = theme.openers.border.filter(|_| has_border);
        let area = draw_border(style, &mut page, border, style.area_without_head(facts.page));
        let width = area.width().min(style.narrow_column(Align::Left).width());
        if has_border && width < style.heading().size * 4.0 {
            continue;
        }
        let mut column = Column::new(style.fonts, width, theme.title_page.align);
        write(&mut column);
        let room = Extent::new(width, area.height().max(Length::ZERO) * EMBLEM_SCALE);
        let kind = theme.openers.emblem.filter(|_| has_emblem && entry.is_some());
        if let Some(emblem) = kind.and_then(|kind| emblem(style, kind, entry, room)) {
            column.gap(style.em * 3.0).frame(emblem);
        }
        if column.height() <= area.height() {
            place_centred(&mut page, area, SPACE_ABOVE, column.finish());
            return Ok(page);
        }
    }
    Err(style.too_long_error(style.setting_to_blame(), |paper, points| message!("fit.opener", paper, points)))
}
