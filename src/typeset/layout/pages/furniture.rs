//! Starts a page with its *furniture*: the header and the footer.

use crate::base::{Error, Fix, Result, Setting, message};
use crate::render::canvas::{Element, FontRole, Frame, Length, Point, Rect, TextStyle};
use crate::typeset::layout::facts::Facts;
use crate::typeset::layout::label::{Label, LabelContent, Line, MIDDLE_OF_FIGURES};
use crate::typeset::layout::ornament::rule;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::{Field, Phrase, Side, Wording};

/// The smallest share of its usual size that a phrase shrinks to.
const MIN_SCALE: f32 = 0.75;
/// Keeps a phrase that is shrunk to fit from overrunning through rounding.
const JUST_UNDER: f32 = 0.999;
/// The space between phrases, as a multiple of the small type size.
const SPACE: f32 = 1.2;

#[derive(Clone, Copy)]
enum Edge {
    Head,
    Foot,
}

pub(super) fn blank_page(style: &Style) -> Frame {
    Frame::new(style.spec.paper.0)
}

/// Starts a page that begins with a heading, which replaces the theme's header but not the user's.
pub(super) fn page_for_heading(style: &Style, facts: &Facts) -> Result<Frame> {
    furnished(style, facts, own_wording(facts, Edge::Head).is_some())
}

/// Starts a page that has a header.
pub(in crate::typeset::layout) fn page_with_header(style: &Style, facts: &Facts) -> Result<Frame> {
    furnished(style, facts, true)
}

fn furnished(style: &Style, facts: &Facts, has_header: bool) -> Result<Frame> {
    let area = style.type_area(facts.page);
    let small = style.small();
    let line = |baseline| {
        let space = small.size * SPACE;
        Line { left: area.left, right: area.right, baseline, space, left_space: space }
    };
    let mut page = blank_page(style);
    let foot = match style.spec.theme.ornaments.page_number {
        Some(_) => area.bottom - style.footer_height() / 2.0 + small.size * MIDDLE_OF_FIGURES,
        None => area.bottom - small.size * 0.3,
    };
    line(foot).draw(style, &mut page, &labels(style, facts, Edge::Foot)?);
    if has_header && !wording(facts, Edge::Head).phrases.is_empty() {
        line(area.top + small.size).draw(style, &mut page, &labels(style, facts, Edge::Head)?);
        let rule = rule(style, style.spec.theme.ornaments.header_rule, area.width());
        page.place(Point::new(area.left, area.top + small.height() + style.em * 0.13), rule);
    }
    Ok(page.tagged(Element::Furniture))
}

fn own_wording<'a>(facts: &Facts<'a>, edge: Edge) -> Option<&'a Wording> {
    match (facts.section(), edge) {
        (Some(section), Edge::Head) => section.header.as_ref(),
        (Some(section), Edge::Foot) => section.footer.as_ref(),
        (None, Edge::Head) => facts.spec.header.as_ref(),
        (None, Edge::Foot) => facts.spec.footer.as_ref(),
    }
}

fn wording<'a>(facts: &Facts<'a>, edge: Edge) -> &'a Wording {
    let themes = &facts.spec.theme.captions;
    own_wording(facts, edge).unwrap_or(match edge {
        Edge::Head => &themes.header,
        Edge::Foot => &themes.footer,
    })
}

/// Fills in the header or the footer, and shrinks it to fit. If it is still too long, a phrase of the theme's is
/// left out whole, never cut. The user's own words are never left out, so they give an error.
fn labels(style: &Style, facts: &Facts, edge: Edge) -> Result<Vec<Label>> {
    let is_own = own_wording(facts, edge).is_some();
    let small = style.small().size;
    let least = (small * MIN_SCALE).max(style.min_type()).min(small);
    let phrases = &wording(facts, edge).phrases;
    let mut labels: Vec<Label> = phrases.iter().map(|phrase| label(style, facts, phrase, edge)).collect();
    labels.retain(|label| !label.content.is_empty());
    let shrunk_to_fit = |labels: &[Label]| {
        let room = style.width() - small * SPACE * labels.len().saturating_sub(1) as f32;
        let needed: Length = labels.iter().map(|label| label.width(style)).sum();
        if needed <= room { small } else { small * (room / needed) * JUST_UNDER }
    };
    while shrunk_to_fit(&labels) < least {
        let widest = (0..labels.len()).max_by_key(|&place| labels[place].width(style).pt() as u32);
        match widest {
            Some(place) if !is_own => drop(labels.remove(place)),
            _ => return Err(too_long_error(style, edge)),
        }
    }
    let size = shrunk_to_fit(&labels);
    let is_mirrored = !is_own && style.spec.theme.captions.are_mirrored && !facts.page.is_multiple_of(2);
    for label in &mut labels {
        label.text_style = label.text_style.sized(size);
        label.side = match (label.side, is_mirrored) {
            (Side::Left, true) => Side::Right,
            (Side::Right, true) => Side::Left,
            (side, _) => side,
        };
    }
    Ok(labels)
}

fn label(style: &Style, facts: &Facts, phrase: &Phrase, edge: Edge) -> Label {
    let is_number = phrase.is_only(Field::Page);
    let role = if is_number || phrase.is_only(Field::Section) { FontRole::Bold } else { FontRole::Italic };
    let content = match (facts.puzzle, style.spec.theme.ornaments.page_number, edge) {
        (Some(puzzle), ..) if phrase.has(Field::Stars) => LabelContent::Stars(puzzle.level),
        (_, Some(outline), Edge::Foot) if is_number => LabelContent::Badge(facts.say(phrase), outline),
        _ => LabelContent::Text(facts.say(phrase)),
    };
    Label { content, text_style: TextStyle::new(role, style.small().size), side: phrase.side, link: None }
}

fn too_long_error(style: &Style, edge: Edge) -> Error {
    let paper = style.spec.paper;
    let (setting, reason) = match edge {
        Edge::Head => (Setting::Header, message!("fit.header", paper)),
        Edge::Foot => (Setting::Footer, message!("fit.footer", paper)),
    };
    Error::request(reason).about(setting).with_fix(Fix::unset(setting)).with_hint(message!("fit.shorten"))
}

/// Puts a block in the middle of an area's width, with `above` of the spare height above it.
pub(super) fn place_centred(page: &mut Frame, area: Rect, above: f32, block: Frame) {
    let left = area.left + (area.width() - block.extent.width) / 2.0;
    let top = area.top + (area.height() - block.extent.height) * above;
    page.place(Point::new(left, top), block);
}
