//! Sets a title so that it can be read in a thumbnail: each line fills the width, as far as the height allows.

use super::lettering::Lettering;
use super::palette::BRIGHTS;
use crate::render::canvas::{
    Align, Color, Element, Extent, FontRole, Frame, GlyphRun, Length, Pen, Point, TextStyle, pt,
};

const MAX_LINES: usize = 5;
/// The limit for a title that is too long for `MAX_LINES`.
const MAX_LINES_OF_A_LONG_TITLE: usize = 8;
/// The size at which text is measured.
const MEASURING_SIZE: Length = pt(100.0);
/// The largest ratio between the type sizes of the key line and the others.
const MAX_SIZE_RATIO: f32 = 2.8;
/// A line of smaller type than this, in units, is too thin for the cartoon effect.
const MIN_CARTOON_TYPE: f32 = 9.5;
/// A very short line gets the type size of a line that is this many ems long.
const MIN_LINE_LENGTH: f32 = 1.9;
// These lengths are in ems.
const CAPITALS: f32 = 0.72;
const GAP_BETWEEN_LINES: f32 = 0.22;
/// The part of a descender that may hang into the gap under its line.
const OVERHANG: f32 = 0.1;
const SHADOW_OFFSET: f32 = 0.05;
const OUTLINE: f32 = 0.05;
/// The number of widths at which the title is broken into lines, to find the best breaks.
const TRIES: usize = 30;
/// The word that buyers look for. The *key line* has it, or else is a number, and may be larger than the others.
const KEY_WORD: &str = "sudoku";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    None,
    Shadow,
    /// Each letter has a bright colour of its own, within an outline in the ink.
    Cartoon,
}

struct Line {
    text: String,
    size: Length,
    // These three lengths are in ems.
    width: f32,
    above: f32,
    below: f32,
}

impl Lettering<'_> {
    /// Sets the title in at most this height. Returns `None` if it would be under the minimum type size.
    pub fn title(self, height: Length, effect: Effect) -> Option<Frame> {
        Some(self.display(&self.words.title, height, effect)?.tagged(Element::Heading(1)))
    }

    /// Sets text as large as it goes in this height. Returns `None` if it would be under the minimum type size.
    pub fn display(self, text: &str, height: Length, effect: Effect) -> Option<Frame> {
        if text.is_empty() {
            return Some(Frame::default());
        }
        let room = Extent::new(self.width * if effect == Effect::None { 1.0 } else { 0.97 }, height);
        let ways = self.ways_to_break(text);
        let best_within = |max_lines: usize| {
            let ways = ways.iter().filter(|way| way.len() <= max_lines);
            let sized = ways.map(|way| sized(way.iter().map(|line| self.measured(line)).collect(), room));
            let legible =
                sized.filter(|lines| lines.iter().all(|line| line.size >= self.cover.style.min_type()));
            legible.max_by(|a, b| merit(a).total_cmp(&merit(b)))
        };
        let lines = best_within(MAX_LINES).or_else(|| best_within(MAX_LINES_OF_A_LONG_TITLE))?;

        let mut frame = Frame::new(Extent::new(self.width, height_of(&lines)));
        let mut top = Length::ZERO;
        for (place, line) in lines.iter().enumerate() {
            let spare = self.width - line.size * line.width;
            let left = if self.align == Align::Centre { spare / 2.0 } else { Length::ZERO };
            let start = Point::new(left, top + line.size * line.above);
            let style = TextStyle::new(FontRole::Title, line.size).colored(self.palette.ink);
            self.draw(&mut frame, self.cover.style.fonts.line(&line.text, style, start), effect, place);
            top = start.y + depth_of(&lines, place);
        }
        Some(frame.tagged(Element::Paragraph))
    }

    /// Draws a line. Its effect is made of outlines, so that the text itself is in the file only once.
    fn draw(self, frame: &mut Frame, run: GlyphRun, effect: Effect, place: usize) {
        let (fonts, size) = (self.cover.style.fonts, run.style.size);
        let mut letters = Frame::default();
        match effect {
            Effect::None => {}
            Effect::Cartoon if size < self.unit * MIN_CARTOON_TYPE => {}
            Effect::Shadow => {
                let shadow =
                    fonts.outline(&run).map(|point| point.moved(size, SHADOW_OFFSET / 2.0, SHADOW_OFFSET));
                frame.fill(shadow, self.palette.shadow());
            }
            Effect::Cartoon => {
                for (color, ems) in [(Color::WHITE, OUTLINE * 4.2), (self.palette.ink, OUTLINE * 2.0)] {
                    frame.stroke(fonts.outline(&run), Pen { color, ..Pen::new(size * ems).round() });
                }
                let clusters = run.clusters().filter(|(_, text)| !text.trim().is_empty());
                for ((glyphs, _), &color) in clusters.zip(BRIGHTS.iter().cycle().skip(place * 2)) {
                    letters.fill(fonts.outline(&GlyphRun { glyphs: glyphs.to_vec(), ..run.clone() }), color);
                }
            }
        }
        frame.text(run);
        frame.place(Point::ORIGIN, letters);
    }

    /// Returns the text wrapped at many widths, and also with the key word on a line of its own.
    fn ways_to_break(self, text: &str) -> Vec<Vec<String>> {
        let mut ways = self.wrappings(text);
        let words = Vec::from_iter(text.split(' '));
        let key = words.iter().position(|word| word.to_lowercase().contains(KEY_WORD));
        if let Some(key) = key.filter(|_| !text.contains('\n')) {
            let [before, after] =
                [&words[..key], &words[key + 1..]].map(|part| self.wrappings(&part.join(" ")));
            for (before, after) in
                before.iter().flat_map(|before| after.iter().map(move |after| (before, after)))
            {
                let lines = before
                    .iter()
                    .map(String::as_str)
                    .chain([words[key]])
                    .chain(after.iter().map(String::as_str));
                ways.push(lines.filter(|line| !line.is_empty()).map(String::from).collect());
            }
        }
        ways
    }

    fn wrappings(self, text: &str) -> Vec<Vec<String>> {
        let (fonts, ruler) = (self.cover.style.fonts, TextStyle::new(FontRole::Title, MEASURING_SIZE));
        let narrowest = fonts.widest_word(text, ruler);
        let widest = fonts.width(text, ruler).max(narrowest);
        let widths = (0..=TRIES).map(|step| narrowest + (widest - narrowest) * (step as f32 / TRIES as f32));
        let mut ways = Vec::from_iter(widths.map(|width| fonts.wrap(text, ruler, width + pt(1.0))));
        ways.dedup();
        ways
    }

    fn measured(self, text: &str) -> Line {
        let (fonts, ruler) = (self.cover.style.fonts, TextStyle::new(FontRole::Title, MEASURING_SIZE));
        let ink = fonts.line(text, ruler, Point::ORIGIN).ink.unwrap_or_default();
        Line {
            text: text.into(),
            size: MEASURING_SIZE,
            width: fonts.width(text, ruler) / MEASURING_SIZE,
            above: (-ink.top / MEASURING_SIZE).max(CAPITALS),
            below: (ink.bottom / MEASURING_SIZE).max(0.0),
        }
    }
}

fn key_line(lines: &[Line]) -> Option<usize> {
    let is_number = |line: &Line| line.text.chars().all(|character| character.is_ascii_digit());
    lines
        .iter()
        .position(|line| line.text.to_lowercase().contains(KEY_WORD))
        .or_else(|| lines.iter().position(is_number))
}

/// Chooses a type size for the key line and one for the others, so that together they fit `room`.
fn sized(mut lines: Vec<Line>, room: Extent) -> Vec<Line> {
    let key = key_line(&lines);
    let longest = lines.iter().map(|line| line.width).fold(MIN_LINE_LENGTH, f32::max);
    for (place, line) in lines.iter_mut().enumerate() {
        let length = if key == Some(place) { line.width.max(longest / MAX_SIZE_RATIO) } else { longest };
        line.size = room.width / length.max(MIN_LINE_LENGTH);
    }
    let scale = (room.height / height_of(&lines)).min(1.0);
    lines.iter_mut().for_each(|line| line.size = line.size * scale);
    lines
}

/// Returns the distance from a line's baseline to the top of the next line, or to the foot of the title.
fn depth_of(lines: &[Line], place: usize) -> Length {
    let line = &lines[place];
    let Some(next) = lines.get(place + 1) else { return line.size * line.below };
    (line.size + next.size) / 2.0 * GAP_BETWEEN_LINES + line.size * (line.below - OVERHANG).max(0.0)
}

fn height_of(lines: &[Line]) -> Length {
    lines.iter().enumerate().map(|(place, line)| line.size * line.above + depth_of(lines, place)).sum()
}

/// Rates a way to set the title by the area of its letters and the size of its largest line. Of two ways that are
/// otherwise alike, the one whose shortest line is longer wins.
fn merit(lines: &[Line]) -> f32 {
    let area: f32 = lines.iter().map(|line| line.width * line.size.pt() * line.size.pt()).sum();
    let largest = lines.iter().map(|line| line.size.pt()).fold(0.0, f32::max);
    let lengths = || lines.iter().map(|line| line.width * line.size.pt());
    let evenness = lengths().fold(f32::MAX, f32::min) / lengths().fold(1.0, f32::max);
    area * largest * (1.0 + evenness)
}
