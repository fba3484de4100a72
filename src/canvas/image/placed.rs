//! A picture in a frame.

use std::sync::Arc;

use super::picture::Image;
use crate::canvas::{Color, Extent, Point, Rect};

#[derive(Debug, Clone)]
pub(crate) struct PlacedImage {
    pub image: Arc<Image>,
    /// Where the whole of it lies.
    pub area: Rect,
    /// The part of that which shows.
    pub window: Rect,
    /// What its transparent parts become, where a file may have none.
    pub ground: Color,
}

impl PlacedImage {
    /// All of it, as large as the room allows and in its middle.
    pub fn within(image: &Arc<Image>, room: Rect) -> Self {
        let area = centred(image.fitted(Extent::new(room.width(), room.height())), room);
        Self { image: image.clone(), area, window: area, ground: Color::WHITE }
    }

    /// Filling the window, with what is over cut from both sides alike.
    pub fn covering(image: &Arc<Image>, window: Rect) -> Self {
        let width = window.width().max(window.height() * image.aspect());
        let area = centred(Extent::new(width, width / image.aspect()), window);
        Self { image: image.clone(), area, window, ground: Color::WHITE }
    }
}

fn centred(extent: Extent, room: Rect) -> Rect {
    let left = room.left + (room.width() - extent.width) / 2.0;
    Rect::new(Point::new(left, room.top + (room.height() - extent.height) / 2.0), extent)
}
