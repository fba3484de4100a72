//! Positions a picture in a frame.

use std::sync::Arc;

use super::picture::Image;
use crate::canvas::{Color, Extent, Point, Rect};

#[derive(Debug, Clone)]
pub(crate) struct PlacedImage {
    pub image: Arc<Image>,
    /// The area that the whole picture covers.
    pub area: Rect,
    /// The part of `area` that is visible.
    pub window: Rect,
    /// The colour that transparent parts get in a file that allows no transparency.
    pub ground: Color,
}

impl PlacedImage {
    /// Centres the whole picture in `room`, as large as it fits.
    pub fn within(image: &Arc<Image>, room: Rect) -> Self {
        let area = centred(image.fitted(Extent::new(room.width(), room.height())), room);
        Self { image: image.clone(), area, window: area, ground: Color::WHITE }
    }

    /// Fills `window` with the picture, cropping the excess equally from both sides.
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
