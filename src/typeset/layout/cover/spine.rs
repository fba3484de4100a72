//! Draws the spine: the title from the top down, then the author if there is room, and the volume at the foot.

use super::context::{Band, CoverContext, between};
use crate::base::{Diagnostic, Monitor, Setting, message};
use crate::render::canvas::{Element, FontRole, Frame, Length, Point, Rect, TextStyle, Turn, inches, pt};
use crate::typeset::layout::said::Said;

/// The folds may land this far from where they should.
const FOLD_TOLERANCE: Length = inches(0.0625);
const FROM_THE_ENDS: Length = inches(0.55);
const FROM_A_BAND: Length = inches(0.2);
/// The smallest type that can be read on a shelf. A spine is too narrow for a larger `min-type` to hold there.
const MIN_TYPE: Length = pt(7.0);
/// The largest type size, in ems.
const MAX_TYPE: f32 = 2.6;
/// The size at which text is measured.
const MEASURING_SIZE: Length = pt(100.0);
/// The space between the title, the author and the volume, in multiples of their type size.
const SPACE: f32 = 1.5;
/// The author is left out if the title would have to shrink below this share of its size to make room.
const MIN_SHARE_BESIDE_AUTHOR: f32 = 0.55;
/// That share, where the title would also shrink below `min-type`.
const MIN_SHARE_IN_LARGE_PRINT: f32 = 0.85;

/// Returns the part of the spine in which its words may stand.
pub(super) fn room(spine: Rect, bands: &[Band]) -> Rect {
    between(bands, Rect { bottom: spine.bottom - FROM_THE_ENDS, ..spine.below(FROM_THE_ENDS) }, FROM_A_BAND)
}

pub(super) fn draw(cover: &CoverContext, frame: &mut Frame, spine: Rect, monitor: &dyn Monitor) {
    let spec = cover.style.spec;
    let length = spine.height();
    let size_of = |title: &str, author: &str| {
        let line = line(cover, [title, author], MEASURING_SIZE, Length::ZERO);
        // The size is fitted to the ink itself, since an accent or a descender takes more room than a capital does.
        let across = MEASURING_SIZE
            * ((spine.width() - FOLD_TOLERANCE * 2.0) / line.ink().unwrap_or_default().height());
        across.min(MEASURING_SIZE * (length / line.extent.width)).min(cover.style.em * MAX_TYPE)
    };
    let least = spec.min_type.min(MIN_TYPE);
    // Capitals have no descenders, so they fit a thinner spine.
    let title = if size_of(&spec.title, "") < least { spec.title.to_uppercase() } else { spec.title.clone() };
    let size_with = |author: &str| size_of(&title, author);
    let alone = size_with("");
    let wanted =
        (alone * MIN_SHARE_BESIDE_AUTHOR).max(spec.min_type.min(alone * MIN_SHARE_IN_LARGE_PRINT)).max(least);
    let has_room = |author: &&str| size_with(author) >= wanted;
    let author = spec.author.as_deref().filter(has_room).unwrap_or_default();
    let size = size_with(author);
    if size < least {
        let warning = Diagnostic::new(message!("fit.blank-spine", points = least.pt()));
        return monitor.warn(warning.about(Setting::Title));
    }
    let line = line(cover, [&title, author], size, length);
    let ink = line.ink().unwrap_or_default();
    let middle = spine.left + (spine.width() + ink.top + ink.bottom) / 2.0;
    frame.place_turned(Point::new(middle, spine.top), Turn::Quarter, line.tagged(Element::Ornament));
}

/// Sets the spine's text on a horizontal baseline through the origin. The line is `length` long, or longer if the
/// text needs more.
fn line(cover: &CoverContext, [title, author]: [&str; 2], size: Length, length: Length) -> Frame {
    let (spec, fonts) = (cover.style.spec, cover.style.fonts);
    let bold = TextStyle::new(FontRole::Title, size).colored(cover.palette.ink);
    let volume = spec
        .volume
        .as_deref()
        .filter(|volume| !Said::new(&spec.lang, [spec.title.as_str()]).has_volume(volume));
    let parts = [
        (title, bold),
        (author, TextStyle::regular(size).colored(cover.palette.ink)),
        (volume.unwrap_or_default(), bold.colored(cover.palette.highlight())),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|(text, _)| !text.is_empty()).collect();
    let widths = parts.iter().map(|(text, style)| fonts.width(text, *style) + size * SPACE);
    let needed = widths.sum::<Length>() - size * SPACE;
    let mut line = Frame::default();
    let mut left = Length::ZERO;
    for (index, (text, style)) in parts.into_iter().enumerate() {
        line.text(fonts.line(text, style, Point::new(left, Length::ZERO)));
        let spare = if index == 0 { (length - needed).max(Length::ZERO) } else { Length::ZERO };
        left += fonts.width(text, style) + size * SPACE + spare;
    }
    line.extent.width = needed.max(length);
    line
}
