//! Assembles the cover as a document. For a print shop it is one piece: back, spine and front, with bleed all
//! round. At home it is a page for the front and one for the back, or one sheet to fold round a booklet.

use super::barcode::barcode;
use super::context::{CoverContext, Panel};
use super::{back, backgrounds, front, spine};
use crate::base::{Monitor, Result, message};
use crate::render::canvas::{Bleed, ColorModel, Document, Extent, Frame, Length, Point, Rect};
use crate::typeset::layout::book::bare_document;
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::preflight;
use crate::typeset::spec::BookSpec;

pub(crate) fn cover(
    spec: &BookSpec,
    entries: &[Entry],
    pages: usize,
    monitor: &dyn Monitor,
) -> Result<Document> {
    let cover = CoverContext::new(spec, entries, pages);
    let rules = spec.press.cover();
    let bleed = spec.press.cover_bleed();
    let hinge = rules.map_or(spec.press.coil_bite(), |rules| rules.hinge);
    let overhang = rules.map(|rules| rules.overhang).unwrap_or_default();
    let board =
        Rect::of(Extent::new(spec.paper.0.width + overhang.width, spec.paper.0.height + overhang.height));
    let outer = board.inset(-bleed);
    let front_panel =
        Panel { visible: Rect { left: hinge, ..board }, outer: Rect { left: board.left, ..outer } };
    let back_panel = Panel {
        visible: Rect { right: board.right - hinge, ..board },
        outer: Rect { right: board.right, ..outer },
    };

    let front = front::draw(&cover, &front_panel)?;
    let mut back = back::draw(&cover, &back_panel)?;
    for side in [&front, &back] {
        preflight::check_type(spec, side).map_err(|error| error.at(message!("preflight.cover")))?;
    }
    // The barcode is added after the check: its digits are for machines and clerks, and keep their size in large
    // print.
    if let Some(isbn) = &spec.isbn {
        back.place(back::barcode_corner(&cover, &back_panel), barcode(isbn, &spec.fonts));
    }

    let on_background = |width: Length, sides: Vec<(Length, Frame)>| {
        let mut sheet = Frame::new(Extent::new(width, board.height()));
        let with_bleed = Rect::of(sheet.extent).inset(-bleed);
        backgrounds::draw_under_all(&cover, &mut sheet, with_bleed);
        sides.into_iter().for_each(|(left, side)| sheet.place(Point::new(left, Length::ZERO), side));
        sheet
    };
    let sheets = if rules.is_some() {
        let spine = Rect {
            left: board.right,
            right: board.right + spec.press.spine(pages).unwrap_or_default(),
            ..board
        };
        let mut sheet =
            on_background(spine.right + board.width(), vec![(Length::ZERO, back), (spine.right, front)]);
        if spine.width() > Length::ZERO
            && spec.press.shop.is_none_or(|shop| pages >= shop.pages_for_spine_text)
        {
            spine::draw(&cover, &mut sheet, spine, monitor);
        }
        vec![sheet]
    } else if let Some(folding) = spec.folding {
        let fold = folding.tiling.piece.width / 2.0;
        vec![on_background(fold * 2.0, vec![(fold - board.width(), back), (fold, front)])]
    } else {
        [front, back].map(|side| on_background(board.width(), vec![(Length::ZERO, side)])).into()
    };
    preflight::warn_of_coarse_pictures(&sheets, monitor);
    Ok(Document {
        bleed: Some(Bleed { outside: bleed, at_spine: bleed }),
        colors: if spec.press.pdf_x.is_some() { ColorModel::Cmyk } else { ColorModel::AsDrawn },
        ..bare_document(spec, entries, spec.title.clone(), sheets)
    })
}
