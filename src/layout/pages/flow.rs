//! Blocks that run on from page to page, under a heading on the first and a running head on the rest.

use super::furniture::{headed_page, numbered_page};
use crate::base::Result;
use crate::canvas::{Extent, Frame, Length, Point};
use crate::layout::facts::Facts;
use crate::layout::style::Style;

/// In ems, above a heading that shares a page with what comes before it.
const GAP_BETWEEN_TOPICS: f32 = 2.4;

#[derive(Default)]
pub(super) struct Flow {
    /// The blocks of each page, stacked.
    pub pages: Vec<Frame>,
    /// Counted from the first of these pages.
    pub page_of_block: Vec<usize>,
}

pub(crate) struct FlowedPage {
    pub blocks: Frame,
    /// `None` on the first page.
    pub running_head: Option<String>,
}

/// No block is split.
pub(super) fn deal(style: &Style, blocks: Vec<Frame>) -> Flow {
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
    /// Adds another topic below, if that leaves all on one page. Says whether it did.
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
        self.into_pages_under(move |_| title)
    }

    /// Each page takes the running head of its first block.
    pub fn into_pages_under<'a>(
        self,
        head_of_block: impl Fn(usize) -> &'a str,
    ) -> impl Iterator<Item = FlowedPage> {
        self.pages.into_iter().enumerate().map(move |(number, blocks)| {
            let first_block = self.page_of_block.partition_point(|&page| page < number);
            FlowedPage { blocks, running_head: (number > 0).then(|| head_of_block(first_block).into()) }
        })
    }
}

pub(super) fn draw(style: &Style, number: usize, flowed: &FlowedPage) -> Result<Frame> {
    draw_with(style, Facts::of_page(style.spec, number), flowed)
}

/// For a page that belongs to a section.
pub(super) fn draw_with<'a>(style: &Style, facts: Facts<'a>, flowed: &'a FlowedPage) -> Result<Frame> {
    let number = facts.page;
    let (mut page, area) = match &flowed.running_head {
        Some(head) => {
            (headed_page(style, &Facts { topic: Some(head), ..facts })?, style.area_under_head(number))
        }
        None => (numbered_page(style, &facts)?, style.area_without_head(number)),
    };
    // The gap under the last block may hang over.
    if flowed.blocks.extent.height > area.height() + style.body().size {
        return Err(style.too_long(style.key_to_room(), "a heading or a paragraph does"));
    }
    page.place(area.corner(), flowed.blocks.clone());
    Ok(page)
}
