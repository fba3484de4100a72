//! Reads the text for the back of the cover as Markdown.

use crate::base::{Diagnostic, Error, Message, Monitor, Result, Setting, message};
use crate::render::canvas::Fonts;
use crate::typeset::lang::Lang;
use crate::typeset::prose::{self, Block, Braces, Content};

/// Parses the text, in which each line break is kept. Earlier releases printed any text as it was typed, so one that
/// has unsupported markup is still printed so, with a warning.
pub(super) fn read(text: &str, lang: &Lang, fonts: &Fonts, monitor: &dyn Monitor) -> Result<Vec<Block>> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let source = prose::Source {
        name: &Message::verbatim(Setting::BackText.name()),
        text: &with_hard_breaks(text),
        is_workbook: false,
        place: &|line| message!("own-file.line-of-text", line),
        check_decoded: &|_, _| Ok(()),
    };
    let quotes = ["book.opening-quote", "book.closing-quote"].map(|key| lang.word(key));
    let mut refuse_picture = |_: &str| Err(Error::request(message!("own-file.picture-on-back")));
    let blocks =
        prose::parse(&source, quotes, Braces::Printed, &mut refuse_picture).unwrap_or_else(|error| {
            let warning =
                message!("own-file.printed-as-typed", setting = Setting::BackText, reason = error.message());
            monitor.warn(Diagnostic::new(warning).about(Setting::BackText).within(error.places().first()));
            vec![Block::paragraph(text)]
        });
    for block in &blocks {
        if let Content::Heading { spans, .. } | Content::Paragraph(spans) = &block.content {
            fonts.require(&prose::plain_text(spans)).map_err(|error| error.about(Setting::BackText))?;
        }
    }
    Ok(blocks)
}

/// Ends each line with Markdown's two spaces. It also removes an indent of four spaces or more that all lines share,
/// as they may in a template, since Markdown would take them for code. The first line has lost its own already.
fn with_hard_breaks(text: &str) -> String {
    const CODE_INDENT: usize = 4;
    let indent_of = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let indents = text.lines().skip(1).filter(|line| !line.trim().is_empty()).map(indent_of);
    let shared = indents.min().filter(|&indent| indent >= CODE_INDENT).unwrap_or(0);
    let with_break = |line: &str| {
        let line = line[indent_of(line).min(shared)..].trim_end();
        let has_break = line.ends_with('\\') || line.ends_with('>');
        format!("{line}{}\n", if has_break { "" } else { "  " })
    };
    text.lines().map(with_break).collect()
}
