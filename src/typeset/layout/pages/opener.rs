//! Draws an *opener*: the title of a part on a page of its own, with its rules and a large solved example. A
//! heading that has no room above its grids gets an opener too.

use std::ops::Range;

use super::context::PageContext;
use super::furniture::{page_for_heading, place_centred};
use crate::base::{Result, message};
use crate::render::canvas::{Align, Column, Extent, FontRole, Frame, Length, TextStyle};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::emblem::emblem;
use crate::typeset::layout::facts::Facts;
use crate::typeset::layout::headings::{Rank, add_divider};
use crate::typeset::layout::ornament::{draw_border, stars};
use crate::typeset::layout::parts::in_section;
use crate::typeset::layout::rules::{add_rules_in_words, large_example};
use crate::typeset::layout::style::Style;
use crate::typeset::layout::titles::{SEPARATOR, range_title};
use crate::typeset::spec::{Field, RulesShown, SectionSpec};

/// The title's size, as a multiple of a heading's.
const TITLE_SIZE: f32 = 1.5;
/// A title shrinks to this share of its size before it takes a second line.
const ONE_LINE_SHARE: f32 = 0.75;
/// The emblem's room, as a share of the page's.
const EMBLEM_SCALE: f32 = 0.6;
/// The share of the spare height that goes above the text.
const SPACE_ABOVE: f32 = 0.38;
/// The gap above the example or the emblem, in ems.
const GAP_ABOVE_PICTURE: f32 = 1.8;

/// What an opener shows under its text.
#[derive(Clone, Copy, Default)]
struct Pictures<'a> {
    /// The section whose rules are shown by an example.
    example: Option<&'a SectionSpec>,
    /// The puzzle that the emblem is made of, if there is no example.
    emblem: Option<&'a Entry>,
}

/// Draws the opener of a division, given as its first section, or else of that section alone.
pub(super) fn draw_for_section(
    context: &PageContext,
    number: usize,
    index: usize,
    opens_division: bool,
) -> Result<Frame> {
    let (style, parts) = (&context.plan.style, &context.plan.parts);
    let spec = style.spec;
    let section = &spec.sections[index];
    let division = parts.division_of(index);
    let (sections, title) = match opens_division {
        true => (division.sections.clone(), &division.title),
        false => (index..index + 1, &parts.titles[index]),
    };
    let title = title.as_deref().unwrap_or(&spec.title);
    let entries = context.index.sections[index].start..context.index.sections[sections.end - 1].end;
    let has_rules = section.rules != RulesShown::Never;
    let write = |column: &mut Column| {
        let body = style.body();
        // Without a title page, nothing before this page has named the book.
        let book = (!spec.title_page && index == 0 && title != spec.title).then(|| spec.title.clone());
        let is_numbered = opens_division && spec.theme.openers.have_numbers && parts.divisions.len() > 1;
        let part = Some(style.lang.count("book.part", parts.index_of(index) + 1))
            .filter(|part| is_numbered && part != title && section.month.is_none());
        let above = Vec::from_iter(book.into_iter().chain(part.map(|it| it.to_uppercase()))).join(SEPARATOR);
        if !above.is_empty() {
            column.text(&above, TextStyle::bold(body.size).spaced()).gap(style.em * 0.5);
        }
        add_title(style, column, title);
        add_facts(style, column, &spec.sections[sections.clone()], &entries);
        if has_rules {
            add_rules_in_words(style, column.gap(style.em * 1.4), section);
        }
    };
    let pictures = Pictures {
        example: has_rules.then_some(section),
        emblem: context.content.entries.get(entries.start),
    };
    let facts = Facts { part: Some(title), ..context.facts_of_section(index, number) };
    page_of(style, &facts, pictures, write).map_err(|error| in_section(error, spec, index))
}

pub(super) fn draw_for_answers(style: &Style, number: usize) -> Result<Frame> {
    let title = style.lang.word("book.answers");
    page_of(style, &Facts::of_page(style.spec, number).in_part(title), Pictures::default(), |column| {
        add_title(style, column, title)
    })
}

/// Adds the range of the puzzles with their levels and, for a single section, its description.
fn add_facts(style: &Style, column: &mut Column, sections: &[SectionSpec], entries: &Range<usize>) {
    let (spec, body) = (style.spec, style.body());
    let levels: Option<Vec<_>> = sections.iter().map(|section| section.target.level).collect();
    let levels = levels.and_then(|all| all.iter().copied().min().zip(all.iter().copied().max()));
    let mut facts = range_title(spec, entries);
    match levels {
        Some((from, to)) if from < to => {
            let [from, to] = [from, to].map(|level| style.lang.level(level));
            facts = [facts, style.lang.say("book.levels", &[("from", &from), ("to", &to)])].join(SEPARATOR);
        }
        Some((level, _)) if spec.caption_of(&sections[0]).has(Field::Stars) => {
            column
                .frame(stars(style, level, (body.size * 1.4).min(column.width() / 7.0)))
                .gap(style.em * 0.6);
        }
        _ => {}
    }
    column.text(&facts, TextStyle::bold(body.size));
    if let [section] = sections
        && let Some(words) = description(style, section)
    {
        column.gap(style.em * 0.6).title(
            words,
            TextStyle::new(FontRole::Italic, body.size),
            body.size,
            usize::MAX,
        );
    }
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
    let large = style.title(style.heading().size * TITLE_SIZE);
    let is_nearly_one_line = style.fonts.width(title, large) * ONE_LINE_SHARE <= column.width();
    let lines = if is_nearly_one_line && !title.contains('\n') { 1 } else { 3 };
    column
        .tag(Rank::Part.heading(), |it| it.title(title, large, style.min_type(), lines))
        .gap(style.em * 0.8);
    add_divider(style, column, style.width()).gap(style.em * 1.2);
}

/// Draws an opener with the text that `write` adds. The theme's border and the picture are left out if the text
/// needs their room, and the border goes first if the example needs it.
fn page_of(style: &Style, facts: &Facts, pictures: Pictures, write: impl Fn(&mut Column)) -> Result<Frame> {
    let theme = &style.spec.theme;
    for (has_border, needs_example) in [(true, true), (false, true), (true, false), (false, false)] {
        let mut page = page_for_heading(style, facts)?;
        let border = theme.openers.border.filter(|_| has_border);
        let area = draw_border(style, &mut page, border, style.area_without_head(facts.page));
        let width = area.width().min(style.narrow_column(Align::Left).width());
        if has_border && width < style.heading().size * 4.0 {
            continue;
        }
        let mut column = Column::new(style.fonts, width, theme.title_page.align);
        write(&mut column);
        let gap = style.em * GAP_ABOVE_PICTURE;
        let left = Extent::new(width, area.height() - column.height() - gap);
        let picture = if needs_example {
            let example = pictures.example.and_then(|it| large_example(style, it, left, column.align()));
            let Some(example) = example else { continue };
            Some(example)
        } else {
            let room = Extent::new(width, area.height().max(Length::ZERO) * EMBLEM_SCALE);
            let kind = theme.openers.emblem.filter(|_| pictures.emblem.is_some());
            kind.and_then(|kind| emblem(style, kind, pictures.emblem, room))
        };
        if let Some(picture) = picture.filter(|picture| picture.extent.height <= left.height) {
            column.gap(gap).frame(picture);
        }
        if column.height() <= area.height() {
            place_centred(&mut page, area, SPACE_ABOVE, column.finish());
            return Ok(page);
        }
    }
    Err(style.too_long_error(style.setting_to_blame(), |paper, points| message!("fit.opener", paper, points)))
}
