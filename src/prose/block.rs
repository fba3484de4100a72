//! What a user's page is made of.

use std::sync::Arc;

use crate::canvas::Image;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Span {
    /// A line end in it is one on the page.
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Content {
    /// One of the first level begins a page, and stands in the contents if it is listed.
    Heading {
        level: usize,
        spans: Vec<Span>,
        is_listed: bool,
    },
    Paragraph(Vec<Span>),
    /// `width` is a share of the text's.
    Picture {
        image: Arc<Image>,
        width: Option<f32>,
    },
    Divider,
    PageBreak,
}

#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub content: Content,
    /// In the file, counted from 1.
    pub line: usize,
    pub is_centred: bool,
    /// The lists and quotations that it stands in.
    pub depth: usize,
    /// The bullet or number of the item that it begins.
    pub marker: Option<String>,
}

/// On one line.
pub(crate) fn plain_text(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.replace('\n', " ")).collect()
}
