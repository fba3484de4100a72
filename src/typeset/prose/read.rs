//! Turns pulldown-cmark's events into blocks.

use std::sync::Arc;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use unicode_normalization::UnicodeNormalization;

use super::block::{Block, Content, Span};
use super::braces::{Braces, attributes_at_the_end, check_braces, escaped_brace};
use super::directives::{Markup, Prepared, markup};
use crate::base::{Error, Message, Result, message, quoted};
use crate::render::canvas::Image;

const MAX_DEPTH: usize = 4;
const BULLETS: [&str; 2] = ["•", "–"];
const UNLISTED: &str = ".unlisted";
const PAGE_BREAKS: [&str; 2] = ["\\newpage", "\\pagebreak"];
/// The parser's options. Tables and the like are parsed only so that an error can name them.
const OPTIONS: Options = Options::ENABLE_SMART_PUNCTUATION
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_OLD_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);

type PictureLoader<'a> = &'a mut dyn FnMut(&str) -> Result<Arc<Image>>;

/// A Markdown file that has been decoded to text.
pub(crate) struct Source<'a> {
    pub name: &'a Message,
    pub text: &'a str,
    /// Whether the file turned out to be a spreadsheet, which is refused.
    pub is_workbook: bool,
    /// Names a line of the file for an error.
    pub place: &'a dyn Fn(usize) -> Message,
    /// Refuses a piece of text on the given line if it holds bytes that could not be decoded.
    pub check_decoded: &'a dyn Fn(&str, usize) -> Result<()>,
}

/// Parses Markdown into blocks. `quotes` are the language's opening and closing marks, which straight ones become.
pub(crate) fn parse(
    file: &Source,
    quotes: [&str; 2],
    braces: Braces,
    load: PictureLoader,
) -> Result<Vec<Block>> {
    if file.text.starts_with("{\\rtf") || file.text.starts_with("%PDF-") || file.is_workbook {
        return Err(Error::request(message!("markdown.document", file = file.name))
            .with_hint(message!("markdown.save-as-text")));
    }
    let prepared = Prepared::new(file.text);
    let mut reader = Reader::default();
    let mut events = Parser::new_ext(&prepared.text, OPTIONS).into_offset_iter();
    let definitions = events.reference_definitions().iter().map(|(_, definition)| definition);
    if let Some(start) =
        definitions.filter(|it| !it.dest.contains(['.', '/', '#'])).map(|it| it.span.start).min()
    {
        let error = cannot_set(message!("markdown.link-definition"), message!("markdown.escape-bracket"));
        return Err(error.at((file.place)(prepared.line_at(start))));
    }
    while let Some((event, range)) = events.next() {
        reader.line = prepared.line_at(range.start);
        let before = &prepared.text[..range.start];
        let follows_a_figure = before.ends_with(|character: char| character.is_ascii_digit());
        let source = &prepared.text[range];
        if matches!(event, Event::Text(_) | Event::Start(Tag::Image { .. })) {
            (file.check_decoded)(source, reader.line)?;
        }
        if let Event::Start(Tag::Link { dest_url, .. }) = &event {
            (file.check_decoded)(dest_url, reader.line)?;
        }
        let outcome = match event {
            Event::Start(Tag::Image { dest_url, title, .. }) => {
                let description = description(events.by_ref().map(|(event, _)| event), &title);
                let picture = |image| Content::Picture { image, width: None, description };
                load(&dest_url).map(|image| reader.add_alone(picture(image)))
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => reader.html(source),
            // A straight quote after a digit means inches, as in 5".
            Event::Text(text) if source == "\"" && &*text == "“" && follows_a_figure => reader.text(source),
            Event::Text(text) if source == "\"" => reader.text(quotes[usize::from(&*text == "”")]),
            Event::Text(text) if source.starts_with(['{', '}']) && before.ends_with('\\') => {
                reader.text(&(escaped_brace(&text[..1]).to_string() + &text[1..]))
            }
            event => reader.event(event),
        };
        outcome.map_err(|error| error.at((file.place)(reader.line)))?;
    }
    if reader.blocks.iter().all(|block| matches!(block.content, Content::PageBreak)) {
        return Err(Error::request(message!("markdown.empty", file = file.name))
            .with_hint(message!("markdown.write-and-save")));
    }
    for block in &mut reader.blocks {
        if let Content::Heading { spans, .. } | Content::Paragraph(spans) = &mut block.content {
            check_braces(spans, braces).map_err(|(markup, error)| {
                let lines = file.text.lines().skip(block.line - 1).position(|line| line.contains(&markup));
                error.at((file.place)(block.line + lines.unwrap_or(0)))
            })?;
        }
    }
    Ok(reader.blocks)
}

/// Reads the events within a picture's brackets. Returns their text or, if there is none, the picture's title.
fn description<'a>(events: impl Iterator<Item = Event<'a>>, title: &str) -> String {
    let mut text = String::new();
    for event in events.take_while(|event| *event != Event::End(TagEnd::Image)) {
        match event {
            Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => text += &words,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    if text.trim().is_empty() { title } else { &text }.trim().nfc().collect()
}

fn cannot_set(what: Message, hint: Message) -> Error {
    Error::request(message!("markdown.cannot-set", what)).with_hint(hint)
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    line: usize,
    /// The text that is not yet a block, and the line that it began on.
    spans: Vec<Span>,
    first_line: usize,
    heading: Option<usize>,
    // These count the open tags of each sort.
    bold: usize,
    italic: usize,
    /// The depth of each open quotation.
    quotations: Vec<usize>,
    /// Each open list's next number, if it has numbers.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    /// The address of an open link, unless that is its text.
    link: Option<String>,
    is_centred: bool,
}

impl Reader {
    fn event(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Start(tag) => return self.start(tag),
            Event::Text(text) => return self.text(&text),
            Event::End(tag) => self.end(tag),
            // Centred text keeps its line breaks.
            Event::SoftBreak => self.push(if self.is_centred { "\n" } else { " " }),
            Event::HardBreak => self.push("\n"),
            Event::Rule => self.add_alone(Content::Divider),
            Event::Code(_) => {
                return Err(cannot_set(
                    message!("markdown.inline-code"),
                    message!("markdown.remove-backticks"),
                ));
            }
            Event::FootnoteReference(_) => {
                return Err(cannot_set(message!("markdown.footnote"), message!("markdown.move-footnote")));
            }
            Event::TaskListMarker(_) => {
                return Err(cannot_set(message!("markdown.checkbox"), message!("markdown.use-plain-list")));
            }
            // A block of HTML is taken whole at its start, and the rest is not parsed.
            Event::Html(_) | Event::InlineHtml(_) | Event::InlineMath(_) | Event::DisplayMath(_) => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag) -> Result<()> {
        if !matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Link { .. }) {
            self.end_text();
        }
        match tag {
            Tag::Paragraph => {}
            Tag::Emphasis => self.italic += 1,
            Tag::Strong => self.bold += 1,
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => self.link = Some(dest_url.to_string()),
            Tag::Heading { level, .. } => self.heading = Some(level as usize),
            Tag::List(_) | Tag::BlockQuote(_) if self.depth() == MAX_DEPTH => {
                return Err(cannot_set(
                    message!("markdown.too-deep", max = MAX_DEPTH),
                    message!("markdown.indent-less"),
                ));
            }
            Tag::BlockQuote(_) => self.quotations.push(self.depth() + 1),
            Tag::List(first) => self.lists.push(first),
            Tag::Item => self.marker = Some(self.next_marker()),
            Tag::CodeBlock(_) => {
                let hint = message!("markdown.remove-code-marks");
                return Err(cannot_set(message!("markdown.code-block"), hint));
            }
            Tag::Table(_) => {
                return Err(cannot_set(message!("markdown.table"), message!("markdown.use-text-or-picture")));
            }
            Tag::Strikethrough => {
                return Err(cannot_set(
                    message!("markdown.strikethrough"),
                    message!("markdown.remove-tildes"),
                ));
            }
            Tag::FootnoteDefinition(_) => {
                return Err(cannot_set(message!("markdown.footnote"), message!("markdown.move-footnote")));
            }
            _ => {
                return Err(cannot_set(
                    message!("markdown.other-markdown"),
                    message!("markdown.use-text-or-picture"),
                ));
            }
        }
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis => self.italic = self.italic.saturating_sub(1),
            TagEnd::Strong => self.bold = self.bold.saturating_sub(1),
            TagEnd::Link => self.spell_link_out(),
            _ => self.end_text(),
        }
        match tag {
            TagEnd::Heading(_) => self.heading = None,
            TagEnd::BlockQuote(_) => drop(self.quotations.pop()),
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Item if self.marker.is_some() => self.add(Content::Paragraph(Vec::new()), self.line),
            _ => {}
        }
    }

    fn html(&mut self, html: &str) -> Result<()> {
        let step = |open: usize, begins: bool| if begins { open + 1 } else { open.saturating_sub(1) };
        match markup(html) {
            Some(Markup::Comment) => {}
            Some(Markup::LineBreak) => self.push("\n"),
            Some(Markup::PageBreak) => self.add_alone(Content::PageBreak),
            Some(Markup::Centre(begins)) => self.is_centred = begins,
            Some(Markup::Bold(begins)) => self.bold = step(self.bold, begins),
            Some(Markup::Italic(begins)) => self.italic = step(self.italic, begins),
            None if html.to_lowercase().contains("center>") => {
                return Err(cannot_set(
                    message!("markdown.inline-centring"),
                    message!("markdown.centre-whole-lines"),
                ));
            }
            None => {
                let hint = message!("markdown.replace-html");
                return Err(cannot_set(message!("markdown.html", html = quoted(html.trim())), hint));
            }
        }
        Ok(())
    }

    fn text(&mut self, mut text: &str) -> Result<()> {
        if self.spans.is_empty()
            && let Some(Block { content: Content::Picture { width, .. }, .. }) = self.blocks.last_mut()
            && let Some(rest) = text.trim_start().strip_prefix('{')
            && let Some(rest) = rest.trim_start().strip_prefix("width")
        {
            let percent = rest.split_once('}').and_then(|(value, rest)| {
                Some((value.trim_matches([' ', '=']).strip_suffix('%')?.parse::<u8>().ok()?, rest))
            });
            let Some((percent @ 1..=100, rest)) = percent else {
                return Err(Error::request(message!("markdown.picture-width"))
                    .with_hint(message!("markdown.write-width")));
            };
            (*width, text) = (Some(f32::from(percent) / 100.0), rest);
        }
        if PAGE_BREAKS.iter().any(|command| text.contains(command)) {
            return Err(cannot_set(
                message!("markdown.inline-page-break"),
                message!("markdown.use-own-line"),
            ));
        }
        self.push(text);
        Ok(())
    }

    fn push(&mut self, text: &str) {
        let is_seen = |character: &char| !['\u{ad}', '\u{200b}', '\u{feff}'].contains(character);
        let text: String = text.replace('\t', " ").nfc().filter(is_seen).collect();
        let (is_bold, is_italic) = (self.bold > 0, self.italic > 0 || !self.quotations.is_empty());
        match self.spans.last_mut() {
            Some(last) if (last.is_bold, last.is_italic) == (is_bold, is_italic) => last.text += &text,
            Some(_) => self.spans.push(Span { text, is_bold, is_italic }),
            None if text.trim_matches(' ').is_empty() => {}
            None => (self.spans, self.first_line) = (vec![Span { text, is_bold, is_italic }], self.line),
        }
    }

    /// Prints a link's address after its text, since paper cannot be clicked.
    fn spell_link_out(&mut self) {
        let Some(address) = self.link.take() else { return };
        let schemes = ["https://", "http://", "mailto:"].into_iter();
        let address = schemes
            .fold(address.as_str(), |rest, scheme| rest.trim_start_matches(scheme))
            .trim_end_matches('/');
        let is_said =
            self.spans.last().is_some_and(|span| span.text.trim_end_matches('/').ends_with(address));
        if !is_said && !address.starts_with('#') {
            self.push(&format!(" ({address})"));
        }
    }

    fn next_marker(&mut self) -> String {
        let bullet = BULLETS[(self.lists.len() + 1) % BULLETS.len()];
        let Some(Some(number)) = self.lists.last_mut() else { return bullet.into() };
        *number += 1;
        format!("{}.", *number - 1)
    }

    fn end_text(&mut self) {
        let mut spans = std::mem::take(&mut self.spans);
        let Some(last) = spans.last_mut() else { return };
        let content = match self.heading {
            Some(level) => {
                let attributes = attributes_at_the_end(&last.text);
                let is_listed = !attributes.contains(UNLISTED);
                last.text = last.text[..last.text.len() - attributes.len()].trim_end().into();
                Content::Heading { level, spans, is_listed }
            }
            None => Content::Paragraph(spans),
        };
        self.add(content, self.first_line);
    }

    fn add_alone(&mut self, content: Content) {
        self.end_text();
        self.add(content, self.line);
    }

    fn add(&mut self, content: Content, line: usize) {
        let (is_centred, depth, marker) = (self.is_centred, self.depth(), self.marker.take());
        let is_quotation = self.quotations.last() == Some(&depth);
        self.blocks.push(Block { content, line, is_centred, depth, is_quotation, marker });
    }

    fn depth(&self) -> usize {
        self.lists.len() + self.quotations.len()
    }
}
