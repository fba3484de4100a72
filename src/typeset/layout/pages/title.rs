//! Draws the title page.

use super::context::PageContext;
use super::furniture::{blank_page, place_centred};
use crate::base::{Result, Setting, message};
use crate::render::canvas::{Align, Color, Column, Extent, FontRole, Frame, Length, Point, Rect, TextStyle};
use crate::typeset::layout::emblem::emblem;
use crate::typeset::layout::headings::{Rank, add_divider, add_owner_line};
use crate::typeset::layout::logo::logo;
use crate::typeset::layout::ornament::draw_border;
use crate::typeset::layout::spoken;
use crate::typeset::layout::style::Style;
use crate::typeset::layout::titles::{subtitle, volume_title};

/// The designs to try in turn, from the largest to the smallest.
const DESIGNS: [Design; 7] = [
    Design { scale: 1.0, emblem_scale: Some(1.0) },
    Design { scale: 0.8, emblem_scale: Some(1.0) },
    Design { scale: 0.8, emblem_scale: Some(0.75) },
    Design { scale: 0.6, emblem_scale: Some(0.6) },
    Design { scale: 0.8, emblem_scale: None },
    Design { scale: 0.5, emblem_scale: None },
    Design { scale: 0.2, emblem_scale: None },
];
/// The largest that other type may be, as a share of the title's.
const UNDER_TITLE: f32 = 0.8;
/// The narrowest room for the text, in multiples of the minimum type size.
const MIN_WIDTH: f32 = 6.0;
// These give the room for a logo, as shares of the page's.
const LOGO_WIDTH: f32 = 0.4;
const LOGO_HEIGHT: f32 = 0.09;
/// The share of the spare height that goes above the text.
const SPACE_ABOVE: f32 = 0.42;

struct Design {
    scale: f32,
    /// The emblem's scale. `None` leaves out the emblem, the border and the owner's line.
    emblem_scale: Option<f32>,
}

pub(super) fn draw(context: &PageContext) -> Result<Frame> {
    let style = &context.plan.style;
    for design in DESIGNS {
        let mut page = blank_page(style);
        let border = style.spec.theme.title_page.border.filter(|_| design.emblem_scale.is_some());
        let area = draw_border(style, &mut page, border, style.type_area(0));
        if area.width() < style.min_type() * MIN_WIDTH {
            continue;
        }
        let area = draw_logo(style, &mut page, area);
        let block = block(context, area, design);
        if block.extent.height <= area.height() {
            place_centred(&mut page, area, SPACE_ABOVE, block);
            return Ok(page);
        }
    }
    Err(style.too_long_error(Setting::Title, |paper, points| message!("fit.title-page", paper, points)))
}

/// Draws the logo at the foot, where a publisher's mark stands. Returns the area that is left above it.
fn draw_logo(style: &Style, page: &mut Frame, area: Rect) -> Rect {
    let Some(image) = &style.spec.matter.logo else { return area };
    let room = Extent::new(area.width() * LOGO_WIDTH, area.height().max(Length::ZERO) * LOGO_HEIGHT);
    let mut column = Column::new(style.fonts, area.width(), style.spec.theme.title_page.align);
    let logo = logo(image, room, Color::WHITE).described(spoken::phrase(style.lang, "spoken.logo", &[]));
    let top = area.bottom - column.frame(logo).height();
    page.place(Point::new(area.left, top), column.finish());
    Rect { bottom: top - style.em, ..area }
}

fn block(context: &PageContext, area: Rect, Design { scale, emblem_scale }: Design) -> Frame {
    let style = &context.plan.style;
    let spec = style.spec;
    let entries = &context.content.entries;
    let design = &spec.theme.title_page;
    let least = style.min_type();
    let is_inset = emblem_scale.is_some() && design.align == Align::Centre && design.border.is_none();
    let width = if is_inset { area.width() * 0.9 } else { area.width() };
    let largest = (area.width().min(area.height()) * design.size * scale).max(least);
    let title = style.fonts.shrink(&spec.title, style.title(largest), least, width, 3);
    let lesser = |role: FontRole, ems: f32| {
        TextStyle::new(role, style.size(ems * scale).min((title.size * UNDER_TITLE).max(least)))
    };

    let mut column = Column::new(style.fonts, width, design.align);
    column
        .tag(Rank::Title.heading(), |it| it.title(&spec.title, title, least, 3))
        .gap(style.em * 1.2 * scale);
    add_divider(style, &mut column, area.width()).gap(style.em * 1.4 * scale);
    column.title(&subtitle(spec, entries), lesser(FontRole::Italic, 1.55), least, 4);
    if let Some(volume) = volume_title(spec) {
        column.gap(style.em * 0.7 * scale).title(&volume, lesser(FontRole::Bold, 1.25), least, 2);
    }
    if let Some((kind, share)) = design.emblem.zip(emblem_scale)
        && let Some(emblem) =
            emblem(style, kind, entries.first(), Extent::new(area.width(), area.height() * share))
    {
        column.gap(area.height() * 0.09 * share).frame(emblem);
        // Where the block fills the page, this gap would only push it off centre.
        if spec.author.is_some() || design.align == Align::Centre {
            column.gap(area.height() * 0.08 * share);
        }
    }
    if let Some(author) = &spec.author {
        column.gap(style.em * scale).title(author, lesser(FontRole::Regular, 1.35), least, 3);
    }
    if design.has_owner_line && emblem_scale.is_some() {
        add_owner_line(style, &mut column);
    }
    column.finish()
}
