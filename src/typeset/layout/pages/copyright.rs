//! Draws the copyright page.

use super::furniture::blank_page;
use crate::base::{Result, Setting, message};
use crate::render::canvas::{Align, Frame, Point, TextStyle};
use crate::typeset::layout::style::Style;
use crate::typeset::spec::BookSpec;

pub(super) fn is_wanted(spec: &BookSpec) -> bool {
    spec.copyright.is_some() || spec.has_default_copyright()
}

pub(super) fn draw(style: &Style, number: usize) -> Result<Frame> {
    let area = style.type_area(number);
    let small = style.small();
    let mut column = style.narrow_column(Align::Left);
    if let Some(own) = &style.spec.copyright {
        column.text(own, small);
    } else {
        column.text(&style.spec.title, TextStyle::bold(small.size)).gap(small.size);
        column.text(&notice(style.spec), small).gap(small.size);
        column.text(style.lang.word("book.promise"), small);
    }
    if column.height() > area.height() {
        let setting =
            if style.spec.copyright.is_some() { Setting::Copyright } else { style.setting_to_blame() };
        return Err(style.too_long_error(setting, |paper, points| message!("fit.copyright", paper, points)));
    }
    let mut page = blank_page(style);
    page.place(Point::new(area.left, area.bottom - column.height()), column.finish());
    Ok(page)
}

/// Returns the default notice.
fn notice(spec: &BookSpec) -> String {
    let claim = [spec.copyright_year.map(|year| year.to_string()), spec.author.clone()];
    let claim = Vec::from_iter(claim.into_iter().flatten()).join(" ");
    let owner = (!claim.is_empty()).then(|| format!("© {claim}"));
    let isbn = spec.isbn.as_ref().map(|isbn| format!("ISBN {}", isbn.written));
    let lines = [owner, Some(spec.lang.word("book.rights").into()), isbn];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}
