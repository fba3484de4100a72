//! Defines the blocks and spans that a user's page is made of.

use std::sync::Arc;

use crate::render::canvas::Image;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Span {
    /// The text, in which `\n` breaks the line on the page.
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Content {
    /// A heading. One of level 1 begins a page, and appears in the contents if `is_listed` is set.
    Heading {
        level: usize,
        spans: Vec<Span>,
        is_listed: bool,
    },
    Paragraph(Vec<Span>),
    /// A picture, whose `width` is a share of the width of the text.
    Picture {
        image: Arc<Image>,
        width: Option<f32>,
        /// What a screen reader says for it, which may be empty.
        description: String,
    },
    Divider,
    PageBreak,
}

#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub content: Content,
    /// The line of the file on which the block begins, counted from 1.
    pub line: usize,
    pub is_centred: bool,
    /// The number of lists and quotations that enclose the block.
    pub depth: usize,
    /// Whether the innermost of those is a quotation.
    pub is_quotation: bool,
    /// The bullet or number, if the block begins a list item.
    pub marker: Option<String>,
}

impl Block {
    /// Returns a paragraph that prints the text as it is.
    pub fn paragraph(text: &str) -> Self {
        let spans = vec![Span { text: text.into(), is_bold: false, is_italic: false }];
        Self {
            content: Content::Paragraph(spans),
            line: 1,
            is_centred: false,
            depth: 0,
            is_quotation: false,
            marker: None,
        }
    }
}

/// Returns the text of the spans on one line, without emphasis.
pub(crate) fn plain_text(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.replace('\n', " ")).collect()
}
