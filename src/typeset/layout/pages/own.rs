//! Lays out the user's own pages: Markdown that runs from page to page, or a picture.

use crate::typeset::layout::spoken;
use std::sync::Arc;

use super::flow::{self, FlowedPage};
use super::furniture::{blank_page, place_centred};
use crate::base::Result;
use crate::render::canvas::{Extent, Frame, Image, Length, PlacedImage, Point, Rect};
use crate::typeset::layout::prose::{Piece, all_pieces};
use crate::typeset::layout::style::Style;
use crate::typeset::prose::{Block, Content, plain_text};
use crate::typeset::spec::{OwnPages, has_shape_of};

/// The share of the spare height that goes above a dedication.
const SPACE_ABOVE_DEDICATION: f32 = 0.3;

pub(crate) enum OwnPage {
    Text(FlowedPage),
    /// Centred text with no heading, which has no page number.
    Dedication(Frame),
    Picture(Arc<Image>),
}

/// Returns the headings that the contents list, in order.
pub(super) fn titles(files: &[OwnPages]) -> impl Iterator<Item = String> {
    files.iter().flat_map(blocks_of).filter_map(listed_title)
}

fn blocks_of(file: &OwnPages) -> &[Block] {
    match file {
        OwnPages::Text(blocks) => blocks,
        OwnPages::Picture(_) => &[],
    }
}

fn listed_title(block: &Block) -> Option<String> {
    let Content::Heading { level: 1, spans, is_listed: true } = &block.content else { return None };
    Some(plain_text(spans))
}

/// Returns a file's pages, each with the listed heading that it begins with, if any.
pub(super) fn paginate(style: &Style, file: &OwnPages) -> Vec<(OwnPage, Option<String>)> {
    if let OwnPages::Picture(image) = file {
        return vec![(OwnPage::Picture(image.clone()), None)];
    }
    let begins_page =
        |block: &Block| matches!(block.content, Content::PageBreak | Content::Heading { level: 1, .. });
    let mut pages = Vec::new();
    let mut running_head = None;
    for mut run in blocks_of(file).chunk_by(|_, next| !begins_page(next)) {
        let mut head = running_head.clone();
        match &run[0].content {
            Content::PageBreak => run = &run[1..],
            Content::Heading { level: 1, spans, .. } => {
                (head, running_head) = (None, Some(plain_text(spans)))
            }
            _ => {}
        }
        let Some(first) = run.first() else { continue };
        let mut stacks = stack(style, run, head.is_some());
        if stacks.len() == 1 && !begins_page(first) && run.iter().all(|block| block.is_centred) {
            pages.push((OwnPage::Dedication(stacks.remove(0)), None));
        }
        let mut title = listed_title(first);
        for blocks in stacks {
            let running_head = std::mem::replace(&mut head, running_head.clone());
            pages.push((OwnPage::Text(FlowedPage { blocks, running_head }), title.take()));
        }
    }
    pages
}

/// Sets the blocks and distributes them over pages. Returns a frame for each page.
fn stack(style: &Style, blocks: &[Block], begins_under_head: bool) -> Vec<Frame> {
    let all = all_pieces(style, blocks);
    let later_room = style.area_under_head(0).height();
    let mut room = if begins_under_head { later_room } else { style.area_without_head(0).height() };
    let empty = || Frame::new(Extent::new(style.width(), Length::ZERO));
    let height_of = |piece: &Piece| piece.gap_above + piece.frame.extent.height;
    let mut pages = Vec::new();
    let mut page = empty();
    for together in all.chunk_by(|piece, _| piece.stays_with_next) {
        for (index, piece) in together.iter().enumerate() {
            // Pieces that should stay together are split only if no page can hold them all.
            let needed = if index == 0 { together.iter().map(height_of).sum() } else { height_of(piece) };
            if !page.is_empty() && page.extent.height + needed > room {
                pages.push(std::mem::replace(&mut page, empty()));
                room = later_room;
            }
            let is_at_top = page.extent.height == Length::ZERO;
            let top = if is_at_top { Length::ZERO } else { page.extent.height + piece.gap_above };
            page.extent.height = (top + piece.frame.extent.height).min(room.max(piece.frame.extent.height));
            page.place(Point::new(Length::ZERO, top), piece.frame.clone());
        }
    }
    pages.push(page);
    pages
}

pub(super) fn draw(style: &Style, number: usize, own: &OwnPage) -> Result<Frame> {
    let mut page = blank_page(style);
    match own {
        OwnPage::Text(flowed) => return flow::draw(style, number, flowed),
        OwnPage::Dedication(words) => {
            place_centred(&mut page, style.type_area(number), SPACE_ABOVE_DEDICATION, words.clone());
            return Ok(page);
        }
        OwnPage::Picture(image) if has_shape_of(image, page.extent) => {
            let bleed = style.spec.press.bleed().unwrap_or_default();
            page.image(PlacedImage::covering(image, bleed.around(Rect::of(page.extent), number)));
        }
        OwnPage::Picture(image) => page.image(PlacedImage::within(image, style.type_area(number))),
    }
    Ok(page.described(spoken::phrase(style.lang, "spoken.picture", &[])))
}
