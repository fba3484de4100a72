//! Sets the Markdown of a back cover as one block of text, in which no paragraph ends on a line of one word.

use super::style::{SHORT_BAR, Style};
use crate::render::canvas::{
    Align, Color, Column, Element, Extent, FontRole, Frame, Length, MixedText, Path, Pen, Point, Primitive,
    TextStyle,
};
use crate::typeset::prose::{Block, Content, Span};

// These lengths are multiples of the type size.
const LEADING: f32 = 0.16;
const GAP_BETWEEN_PARAGRAPHS: f32 = 0.95;
const GAP_BETWEEN_ITEMS: f32 = 0.45;
const INDENT: f32 = 1.25;
const BULLET_RADIUS: f32 = 0.19;
const HEADINGS: [f32; 3] = [1.45, 1.25, 1.0];
/// More lines than this are hard to read when they are centred.
const MAX_CENTRED_LINES: usize = 5;
/// The shares of the width at which a paragraph is tried in turn, until its last line has two words.
const NARROWINGS: [f32; 9] = [1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6];

/// How the text of a back cover is set.
#[derive(Clone, Copy)]
pub(super) struct Blurb<'a> {
    pub style: &'a Style<'a>,
    pub text: TextStyle,
    /// The colour of headings and bullets.
    pub accent: Color,
    pub width: Length,
    pub align: Align,
}

impl Blurb<'_> {
    pub fn set(self, blocks: &[Block]) -> Frame {
        let is_long = |block: &Block| matches!(&block.content, Content::Paragraph(spans) if self.lines(spans, self.text, self.width, Align::Left).len() > MAX_CENTRED_LINES);
        let align = if blocks.iter().any(is_long) { Align::Left } else { self.align };
        let mut column = Column::new(self.style.fonts, self.width, align);
        // The items of a list are set flush left, and are centred together.
        for (place, group) in blocks
            .chunk_by(|a, b| {
                a.depth > 0 && b.depth > 0 && (a.marker.is_some() == b.marker.is_some() || a.depth != b.depth)
            })
            .enumerate()
        {
            let mut part = Column::new(self.style.fonts, self.width, Align::Left);
            for (number, block) in group.iter().enumerate() {
                let align = if block.is_centred {
                    Align::Centre
                } else if block.depth > 0 {
                    Align::Left
                } else {
                    align
                };
                part.gap(if number == 0 { Length::ZERO } else { self.text.size * GAP_BETWEEN_ITEMS });
                part.frame(self.block(block, align, group[0].marker.is_some()));
            }
            let mut part = part.finish();
            if let Some(marker) = &group[0].marker {
                part = part.tagged(Element::List { is_numbered: marker.ends_with('.') });
            }
            if let Some(ink) = part.ink().filter(|ink| group[0].depth > 0 && ink.left < self.width / 4.0) {
                part.extent.width = (ink.right + ink.left).min(self.width);
            }
            column
                .gap(if place == 0 { Length::ZERO } else { self.text.size * GAP_BETWEEN_PARAGRAPHS })
                .frame(part);
        }
        column.finish()
    }

    fn block(self, block: &Block, align: Align, is_in_list: bool) -> Frame {
        let fonts = self.style.fonts;
        let (spans, text) = match &block.content {
            Content::Paragraph(spans) => (spans, self.text),
            Content::Heading { level, spans, .. } => {
                let size = self.text.size * HEADINGS[(level - 1).min(HEADINGS.len() - 1)];
                (spans, TextStyle::new(FontRole::Title, size).colored(self.accent))
            }
            // The back is one page, and its text is read without pictures.
            Content::Divider | Content::PageBreak | Content::Picture { .. } => {
                let pen = Pen { color: self.accent, ..self.style.bar() };
                return Column::new(fonts, self.width, align).rule(self.width * SHORT_BAR, pen).finish();
            }
        };
        let marker = block.marker.as_deref().unwrap_or_default();
        let bold = TextStyle::bold(text.size).colored(self.accent);
        let step = (text.size * INDENT).min(self.width / 8.0);
        let before = step * block.depth.saturating_sub(1) as f32;
        let indent = (step * block.depth as f32).max(before + fonts.width(marker, bold) * 1.3);
        let mut frame = Frame::new(Extent::new(self.width, -text.size * LEADING));
        if marker == "•" {
            let centre = Point::new(before, text.ascent()).moved(text.size, BULLET_RADIUS, -0.3);
            frame.fill(Path::circle(centre, text.size * BULLET_RADIUS), self.accent);
        } else {
            let label = fonts.line(marker, bold, Point::new(before, text.ascent()));
            frame
                .tag(if is_in_list { Element::Label } else { Element::Paragraph }, |frame| frame.text(label));
        }
        frame.begin(match &block.content {
            _ if is_in_list => Element::ListBody,
            Content::Heading { .. } => Element::Heading(3),
            _ => Element::Paragraph,
        });
        for line in self.lines(spans, text, self.width - indent, align) {
            let top = frame.extent.height + text.size * LEADING;
            frame.extent.height = top + line.extent.height;
            let spare = if align == Align::Centre {
                (self.width - indent - line.extent.width) / 2.0
            } else {
                Length::ZERO
            };
            frame.place(Point::new(indent + spare, top), line);
        }
        frame.end();
        if is_in_list { frame.tagged(Element::ListItem) } else { frame }
    }

    /// Breaks text into lines, so that no line before a forced break or the end is one word that the line above left.
    fn lines(self, spans: &[Span], usual: TextStyle, width: Length, align: Align) -> Vec<Frame> {
        let mut stretches = vec![Vec::new()];
        for span in spans {
            let is_bold = span.is_bold && !usual.role.is_bold();
            let weighted = if is_bold { TextStyle { role: FontRole::Bold, ..usual } } else { usual };
            let style = if span.is_italic { self.style.fonts.emphasised(weighted) } else { weighted };
            for (place, text) in span.text.split('\n').enumerate() {
                stretches.extend((place > 0).then(Vec::new));
                if let Some(stretch) = stretches.last_mut() {
                    stretch.push((text.to_string(), style));
                }
            }
        }
        let set = |pieces: &[(String, TextStyle)], share: f32| {
            let mut text = MixedText::new(self.style.fonts);
            pieces.iter().for_each(|(piece, style)| text.push(piece, *style));
            text.lines(width * share, align, usual)
        };
        let best = |pieces: Vec<(String, TextStyle)>| {
            let usual = set(&pieces, 1.0);
            let widest = pieces
                .iter()
                .map(|(text, style)| self.style.fonts.widest_word(text, *style))
                .fold(Length::ZERO, Length::max);
            let mut ways = NARROWINGS
                .into_iter()
                .filter(|&share| width * share >= widest)
                .map(|share| set(&pieces, share));
            let is_good = |lines: &Vec<Frame>| !ends_on_lone_word(lines);
            let tied = || Some(set(&self.tied(&pieces, width)?, 1.0)).filter(is_good);
            let serves = |lines: &Vec<Frame>| lines.len() == usual.len() && is_good(lines);
            // Centred lines look best if they are of even length.
            let way = if align == Align::Centre { ways.rfind(serves) } else { ways.find(serves) };
            way.or_else(tied).unwrap_or(usual)
        };
        stretches.into_iter().flat_map(best).collect()
    }

    /// Joins the last two words with a no-break space. Returns `None` if together they are wider than a line.
    fn tied(self, pieces: &[(String, TextStyle)], width: Length) -> Option<Vec<(String, TextStyle)>> {
        let mut pieces = pieces.to_vec();
        let (mut has_word, mut is_done) = (false, false);
        for (text, _) in pieces.iter_mut().rev() {
            let mut characters = Vec::from_iter(text.chars());
            for character in characters.iter_mut().rev() {
                if *character == ' ' && !is_done {
                    (*character, is_done) = ('\u{a0}', has_word);
                }
                has_word |= character.is_alphanumeric();
            }
            *text = String::from_iter(characters);
        }
        let whole: String = pieces.iter().map(|(text, _)| text.as_str()).collect();
        let style = TextStyle { role: FontRole::Bold, ..pieces.last()?.1 };
        (self.style.fonts.width(whole.rsplit(' ').next()?, style) <= width).then_some(pieces)
    }
}

fn ends_on_lone_word(lines: &[Frame]) -> bool {
    let [_, .., last] = lines else { return false };
    let mut text = String::new();
    last.walk(&mut |_, primitive| {
        if let Primitive::Text(run) = primitive {
            text += &run.text;
        }
    });
    text.split_whitespace().filter(|word| word.chars().any(char::is_alphanumeric)).count() < 2
}
