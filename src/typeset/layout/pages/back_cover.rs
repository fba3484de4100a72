//! Draws the last page of a folded booklet, which faces outwards like the title page.

use super::context::PageContext;
use super::furniture::{blank_page, place_centred};
use crate::base::{Result, Setting, message};
use crate::render::canvas::{Column, Element, Extent, Frame, Rect, TextStyle};
use crate::typeset::layout::blurb::Blurb;
use crate::typeset::layout::emblem::emblem;
use crate::typeset::layout::headings::add_divider;
use crate::typeset::layout::ornament::draw_border;
use crate::typeset::layout::selling_points::back_text;
use crate::typeset::spec::{BookSpec, Folding};

/// The designs to try in turn: the type size in ems, and whether there are ornaments.
const DESIGNS: [(f32, bool); 4] = [(1.25, true), (1.0, true), (1.0, false), (0.7, false)];
/// The emblem's room, as a share of the page's.
const EMBLEM_SCALE: f32 = 0.6;
/// The longest line, in multiples of the type size.
const MAX_LINE_LENGTH: f32 = 24.0;
/// The share of the spare height that goes above the text.
const SPACE_ABOVE: f32 = 0.42;

/// Returns whether a book with so many other pages gets a back cover.
pub(super) fn is_wanted(spec: &BookSpec, pages: usize) -> bool {
    let has_room = !spec.is_zine() || pages < Folding::ZINE_PAGES;
    spec.folding.is_some() && (spec.title_page && has_room || spec.back_text.is_some())
}

pub(super) fn draw(context: &PageContext, number: usize) -> Result<Frame> {
    let style = &context.plan.style;
    for (ems, has_ornaments) in DESIGNS {
        let mut page = blank_page(style);
        let border = style.spec.theme.title_page.border.filter(|_| has_ornaments);
        let area = draw_border(style, &mut page, border, style.type_area(number));
        let block = block(context, area, ems, has_ornaments);
        if block.extent.height <= area.height() {
            place_centred(&mut page, area, SPACE_ABOVE, block);
            return Ok(page);
        }
    }
    match style.spec.back_text {
        Some(_) => Err(style
            .too_long_error(Setting::BackText, |paper, points| message!("fit.back-cover", paper, points))),
        // The default text is no reason to refuse a book, so the page stays blank.
        None => Ok(blank_page(style)),
    }
}

fn block(context: &PageContext, area: Rect, ems: f32, has_ornaments: bool) -> Frame {
    let style = &context.plan.style;
    let spec = style.spec;
    let design = &spec.theme.title_page;
    let words = TextStyle::regular(style.size(ems));
    let mut column = Column::new(style.fonts, area.width().min(words.size * MAX_LINE_LENGTH), design.align);
    column
        .tag(Element::Heading(1), |column| column.title(&spec.title, style.heading(), style.min_type(), 3))
        .gap(style.em * 0.8);
    add_divider(style, &mut column, area.width()).gap(style.em * 1.4);
    let blurb =
        Blurb { style, text: words, accent: spec.colors.titles, width: column.width(), align: design.align };
    column.frame(blurb.set(&back_text(spec, context.content, &[&spec.title], &[])));
    let room = Extent::new(column.width(), area.height() * EMBLEM_SCALE);
    let kind = design.emblem.filter(|_| has_ornaments);
    if let Some(emblem) = kind.and_then(|kind| emblem(style, kind, context.content.entries.last(), room)) {
        column.gap(style.em * 3.0).frame(emblem.tagged(Element::Ornament));
    }
    column.finish()
}
