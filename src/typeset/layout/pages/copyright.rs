//! Draws the copyright page.

use super::furniture::blank_page;
use crate::base::{Result, Setting, message};
use crate::render::canvas::{Align, Frame, Point, TextStyle};
use crate::typeset::layout::style::Style;
use crate::typeset::spec::BookSpec;

pub(super) fn is_wanted(spec: &BookSpec) -> bool {
    spec.copyright.is_some() || (spec.printer.is_shop() || spec.isbn.is_some()) && spec.title_page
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

/// Returns the default notice. It names no year, since the same seed must always give the same book.
fn notice(spec: &BookSpec) -> String {
    let author = spec.author.as_ref().map(|author| format!("© {author}"));
    let isbn = spec.isbn.as_ref().map(|isbn| format!("ISBN {}", isbn.written));
    let lines = [author, Some(spec.lang.word("book.rights").into()), isbn];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}
