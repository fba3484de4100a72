//! Defines the tags that tell a screen reader what the things in a frame are.
//!
//! Things are read in the order in which they are drawn. Text that has no tag is a paragraph, and a path or a
//! picture outside a figure is an ornament.

use std::sync::Arc;

use super::{Frame, Item, Rect};

/// What a stretch of a frame's items is to a reader.
#[derive(Debug, Clone)]
pub(crate) enum Element {
    /// Elements that belong together, such as a puzzle and its caption.
    Section,
    /// A heading with its rank, of which 1 is the highest. Ranks may have gaps, which the PDF closes.
    Heading(u8),
    /// A paragraph. Within a heading or other running text, it is only a part of that text.
    Paragraph,
    Quotation,
    List {
        is_numbered: bool,
    },
    /// A list's item, which holds a `Label` if it has one, and then a `ListBody`.
    ListItem,
    Label,
    ListBody,
    Table,
    TableRow,
    RowHeader,
    TableCell,
    Contents,
    ContentsItem,
    /// Text together with the clickable area over it.
    Link,
    /// A drawing in this area, whose description is read in place of all that is in it.
    Figure(Rect, Arc<Description>),
    /// Decoration, which is not read even if it has text.
    Ornament,
    /// A running head, a page number or a tab, which is not read either.
    Furniture,
}

/// The words that are read for a figure.
#[derive(Debug, Clone, Default)]
pub(crate) struct Description {
    /// The words, in lines that a reader steps through one at a time.
    pub text: String,
    /// The code of the words' language, if that is not the document's.
    pub language: Option<&'static str>,
}

impl Description {
    /// Returns the lines, of which there is at least one.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split('\n')
    }
}

impl From<&str> for Description {
    fn from(text: &str) -> Self {
        Self { text: text.replace('\n', " "), language: None }
    }
}

impl Element {
    pub fn figure(area: Rect, description: impl Into<Description>) -> Self {
        Self::Figure(area, Arc::new(description.into()))
    }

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
