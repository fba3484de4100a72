//! Tags the items of frames.
//!
//! Things are read in the order in which they are drawn. Text that has no tag is a paragraph, and a path or a
//! picture outside a figure is an ornament.

use super::{Description, Element, Frame, Item, Rect};

impl Element {
    /// Tags frames that are drawn one after another, such as a paragraph's lines, as one element.
    pub fn across<'a>(self, frames: impl IntoIterator<Item = &'a mut Frame>) {
        let mut frames = frames.into_iter().filter(|frame| !frame.is_empty());
        let Some(first) = frames.next() else { return };
        first.items.insert(0, Item::Begin(self));
        frames.last().unwrap_or(first).end();
    }
}

impl Frame {
    /// Tags all that `draw` adds to the frame.
    pub fn tag<T>(&mut self, element: Element, draw: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.items.len();
        self.begin(element);
        let outcome = draw(self);
        self.end_from(start);
        outcome
    }

    /// Tags all that the frame holds.
    pub fn tagged(mut self, element: Element) -> Self {
        self.items.insert(0, Item::Begin(element));
        self.end_from(0);
        self
    }

    /// Makes the whole frame a figure.
    pub fn described(self, description: impl Into<Description>) -> Self {
        let area = Rect::of(self.extent);
        self.tagged(Element::figure(area, description))
    }

    /// Draws something that is read before all that the frame holds already.
    pub fn prepend(&mut self, draw: impl FnOnce(&mut Self)) {
        let mut later = std::mem::take(&mut self.items);
        draw(self);
        self.items.append(&mut later);
    }

    /// Begins an element that may end in another frame, or on a later page. A figure, an ornament and furniture
    /// must end in this frame.
    pub fn begin(&mut self, element: Element) {
        self.items.push(Item::Begin(element));
    }

    /// Ends the innermost element that is still open.
    pub fn end(&mut self) {
        self.items.push(Item::End);
    }

    /// Ends the element that begins at item `start`, or removes it if it is empty, so that an empty frame stays
    /// empty.
    pub(super) fn end_from(&mut self, start: usize) {
        if self.items.len() == start + 1 { self.items.truncate(start) } else { self.end() }
    }
}
