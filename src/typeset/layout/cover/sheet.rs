//! Assembles the cover as a document. For a print shop it is one piece: back, spine and front, with bleed all
//! round. At home it is a page for the front and one for the back, or one sheet to fold round a booklet.

use super::barcode::barcode;
use super::context::{Band, CoverContext, Front, Panel};
use super::{back, front, spine};
use crate::base::{Monitor, Result, message};
use crate::render::canvas::{Bleed, ColorModel, Document, Extent, Frame, Length, Path, Point, Rect};
use crate::typeset::layout::book::bare_document;
use crate::typeset::layout::content::BookContent;
use crate::typeset::layout::preflight;
use crate::typeset::spec::{BookSpec, CoverDesign};

/// Draws the cover for a `book` of these pages.
pub(crate) fn cover(
    spec: &BookSpec,
    content: &BookContent,
    book: &[Frame],
    monitor: &dyn Monitor,
) -> Result<Document> {
    in_design(spec.cover_design, spec, content, book, monitor)
}

pub(super) fn in_design(
    design: CoverDesign,
    spec: &BookSpec,
    content: &BookContent,
    book: &[Frame],
    monitor: &dyn Monitor,
) -> Result<Document> {
    let pages = book.len();
    let cover = CoverContext::new(spec, content, design, pages);
    let rules = spec.press.cover();
    let bleed = spec.press.cover_bleed();
    let hinge = rules.map_or(spec.press.coil_bite(), |rules| rules.hinge);
    let overhang = rules.map(|rules| rules.overhang).unwrap_or_default();
    let board =
        Rect::of(Extent::new(spec.paper.0.width + overhang.width, spec.paper.0.height + overhang.height));
    let outer = board.inset(-bleed);
    let has_fold = rules.is_some() || spec.folding.is_some();
    let inner_bleed = if has_fold { Length::ZERO } else { bleed };
    let front_panel = Panel {
        visible: Rect { left: hinge, ..board },
        outer: Rect { left: board.left - inner_bleed, ..outer },
        has_fold,
    };
    let back_panel = Panel {
        visible: Rect { right: board.right - hinge, ..board },
        outer: Rect { right: board.right + inner_bleed, ..outer },
        has_fold,
    };

    let Front { frame: mut front, mut bands } = front::draw(&cover, &front_panel, monitor)?;
    let mut back = back::draw(&cover, &back_panel, &bands, book).or_else(|_| {
        // A long text needs the whole back, so the bands stay on the front.
        let mut with_bands = Frame::default();
        draw_bands(&mut with_bands, &std::mem::take(&mut bands), front_panel.for_art());
        with_bands.place(Point::ORIGIN, std::mem::take(&mut front));
        front = with_bands;
        back::draw(&cover, &back_panel, &[], book)
    })?;
    for side in [&front, &back] {
        preflight::check_type(spec, side).map_err(|error| error.at(message!("preflight.cover")))?;
    }
    // The barcode is added after the check: its digits are for machines and clerks, and keep their size in large
    // print.
    if let Some(isbn) = &spec.isbn {
        back.place(
            back::barcode_corner(&cover, &back_panel),
            barcode(isbn, &spec.fonts).described(format!("ISBN {}", isbn.written).as_str()),
        );
    }

    let on_background = |width: Length, sides: Vec<(Length, Frame)>| {
        let mut sheet = Frame::new(Extent::new(width, board.height()));
        let with_bleed = Rect::of(sheet.extent).inset(-bleed);
        sheet.fill(Path::rect(with_bleed), cover.palette.ground);
        draw_bands(&mut sheet, &bands, with_bleed);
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
            on_background(spine.right + board.width(), vec![(spine.right, front), (Length::ZERO, back)]);
        if spine.width() > Length::ZERO
            && spec.press.shop.is_none_or(|shop| pages >= shop.pages_for_spine_text)
        {
            let room = spine::room(spine, &bands);
            spine::draw(&cover, &mut sheet, room, monitor);
        }
        vec![sheet]
    } else if let Some(folding) = spec.folding {
        let fold = folding.tiling.piece.width / 2.0;
        vec![on_background(fold * 2.0, vec![(fold, front), (fold - board.width(), back)])]
    } else {
        [front, back].map(|side| on_background(board.width(), vec![(Length::ZERO, side)])).into()
    };
    preflight::warn_of_coarse_pictures(sheets.iter().flat_map(preflight::pictures_on), monitor);
    Ok(Document {
        bleed: Some(Bleed { outside: bleed, at_spine: bleed }),
        colors: if spec.press.pdf_x.is_some() { ColorModel::Cmyk } else { ColorModel::AsDrawn },
        ..bare_document(spec, &content.entries, spec.title.clone(), sheets)
    })
}

/// Draws the front alone in this design, as it shows on the closed book.
pub(crate) fn cover_front(spec: &BookSpec, content: &BookContent, design: CoverDesign) -> Result<Frame> {
    let cover = CoverContext::new(spec, content, design, 0);
    let area = Rect::of(spec.paper.0);
    let has_fold = spec.press.cover().is_some() || spec.folding.is_some();
    let Front { frame, bands } = front::draw(&cover, &Panel { visible: area, outer: area, has_fold }, &())?;
    let mut page = Frame::new(spec.paper.0);
    page.fill(Path::rect(area), cover.palette.ground);
    draw_bands(&mut page, &bands, area);
    page.place(Point::ORIGIN, frame);
    Ok(page)
}

fn draw_bands(frame: &mut Frame, bands: &[Band], across: Rect) {
    for band in bands {
        frame.fill(Path::rect(Rect { top: band.top, bottom: band.bottom, ..across }), band.color);
    }
}
