//! Distributes blocks over pages. The first page begins with a heading, and the others have a running head.

use super::furniture::{page_for_heading, page_with_header};
use crate::base::{Result, message};
use crate::render::canvas::{Extent, Frame, Length, Point};
use crate::typeset::layout::facts::Facts;
use crate::typeset::layout::style::Style;

/// The gap above a heading that shares a page with what comes before it, in ems.
const GAP_BETWEEN_TOPICS: f32 = 2.4;

#[derive(Default)]
pub(super) struct Flow {
    /// The blocks of each page, stacked.
    pub pages: Vec<Frame>,
    /// The page that each block is on, counted from the first of these pages.
    pub page_of_block: Vec<usize>,
}

pub(crate) struct FlowedPage {
    pub blocks: Frame,
    /// The title in the page's header. It is `None` on the first page.
    pub running_head: Option<String>,
}

/// Fills pages with the blocks in order, without splitting any block.
pub(super) fn paginate(style: &Style, blocks: Vec<Frame>) -> Flow {
    let empty = || Frame::new(Extent::new(style.width(), Length::ZERO));
    let mut flow = Flow::default();
    let mut page = empty();
    let mut room = style.area_without_head(0).height();
    for block in blocks {
        if !page.is_empty() && page.extent.height + block.extent.height > room {
            flow.pages.push(std::mem::replace(&mut page, empty()));
            room = style.area_under_head(0).height();
        }
        flow.page_of_block.push(flow.pages.len());
        let top = page.extent.height;
        page.extent.height += block.extent.height;
        page.place(Point::new(Length::ZERO, top), block);
    }
    flow.pages.push(page);
    flow
}

impl Flow {
    /// Adds another topic below, if everything then fits on one page. Returns whether it did.
    pub fn add_if_room(&mut self, style: &Style, topic: &Frame) -> bool {
        let [page] = &mut self.pages[..] else { return false };
        let top = page.extent.height + style.em * GAP_BETWEEN_TOPICS;
        let bottom = top + topic.extent.height;
        if bottom > style.area_without_head(0).height() {
            return false;
        }
        page.place(Point::new(Length::ZERO, top), topic.clone());
        page.extent.height = bottom;
        true
    }

    pub fn into_pages(self, title: &str) -> impl Iterator<Item = FlowedPage> {
        let pages = self.pages.into_iter().enumerate();
        pages.map(move |(number, blocks)| FlowedPage {
            blocks,
            running_head: (number > 0).then(|| title.into()),
        })
    }
}

pub(super) fn draw(style: &Style, number: usize, flowed: &FlowedPage) -> Result<Frame> {
    draw_with(style, Facts::of_page(style.spec, number), flowed)
}

/// Like [`draw`], but with the facts of the section that the page belongs to.
pub(super) fn draw_with<'a>(style: &Style, facts: Facts<'a>, flowed: &'a FlowedPage) -> Result<Frame> {
    let number = facts.page;
    let (mut page, area) = match &flowed.running_head {
        Some(head) => {
            (page_with_header(style, &Facts { topic: Some(head), ..facts })?, style.area_under_head(number))
        }
        None => (page_for_heading(style, &facts)?, style.area_without_head(number)),
    };
    // The gap under the last block may hang over.
    if flowed.blocks.extent.height > area.height() + style.body().size {
        return Err(style.too_long_error(style.setting_to_blame(), |paper, points| {
            message!("fit.paragraph", paper, points)
        }));
    }
    page.place(area.corner(), flowed.blocks.clone());
    Ok(page)
}
