//! The little HTML that is understood among Markdown.

use super::directives::{CENTRE, END_OF_CENTRE, PAGE_BREAK};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Markup {
    Comment,
    LineBreak,
    PageBreak,
    // Each says whether it begins or ends.
    Centre(bool),
    Bold(bool),
    Italic(bool),
}

/// A tag, or a block of HTML. `None` if there is anything else in it.
pub(super) fn markup(html: &str) -> Option<Markup> {
    let html = html.trim();
    let comment = html.strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
    Some(match html.to_lowercase().replace(' ', "").as_str() {
        CENTRE => Markup::Centre(true),
        END_OF_CENTRE => Markup::Centre(false),
        PAGE_BREAK => Markup::PageBreak,
        "<br>" | "<br/>" => Markup::LineBreak,
        "<b>" | "<strong>" => Markup::Bold(true),
        "</b>" | "</strong>" => Markup::Bold(false),
        "<i>" | "<em>" => Markup::Italic(true),
        "</i>" | "</em>" => Markup::Italic(false),
        _ if comment.is_some_and(|words| !words.contains("-->")) => Markup::Comment,
        _ => return None,
    })
}
