//! Defines the tags that tell a screen reader what the things in a frame are.

use std::sync::Arc;

use super::Rect;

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
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', self.text.as_bytes()).chain([self.text.len()]);
        ends.map(move |end| &self.text[std::mem::replace(&mut start, end + 1)..end])
    }

    pub fn line_count(&self) -> usize {
        memchr::memchr_iter(b'\n', self.text.as_bytes()).count() + 1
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
}
