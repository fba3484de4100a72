//! Sets the front's title so that it can be read in a thumbnail: each line fills the width, as far as the height
//! allows.

use super::context::CoverContext;
use crate::render::canvas::{Align, Color, Extent, FontRole, Frame, Length, Point, TextStyle, pt};

const MAX_LINES: usize = 3;
/// The limit for a title that is too long for `MAX_LINES`.
const MAX_LINES_OF_A_LONG_TITLE: usize = 8;
/// The size at which text is measured.
const MEASURING_SIZE: Length = pt(100.0);
/// The largest ratio between the type sizes of two lines.
const MAX_SIZE_RATIO: f32 = 2.3;
/// A very short line gets the type size of a line that is this many ems long.
const MIN_LINE_LENGTH: f32 = 2.8;
// These lengths are in ems.
const CAPITALS: f32 = 0.72;
const GAP_BETWEEN_LINES: f32 = 0.16;
const SHADOW_OFFSET: f32 = 0.045;
/// The number of widths at which the title is broken into lines, to find the best breaks.
const TRIES: usize = 40;

struct Line {
    text: String,
    // These three lengths are in ems.
    width: f32,
    above: f32,
    below: f32,
}

/// Sets the title in `room`, or returns `None` if it would be under the minimum type size.
pub(super) fn title(cover: &CoverContext, room: Extent, shadow: Option<Color>) -> Option<Frame> {
    let fonts = cover.style.fonts;
    let text = &cover.style.spec.title;
    let ruler = TextStyle::new(FontRole::Title, MEASURING_SIZE);
    let narrowest = fonts.widest_word(text, ruler);
    let widest = fonts.width(text, ruler).max(narrowest);
    let ways = (0..=TRIES).map(|step| narrowest + (widest - narrowest) * (step as f32 / TRIES as f32));
    let mut ways: Vec<Vec<String>> = ways.map(|width| fonts.wrap(text, ruler, width + pt(1.0))).collect();
    ways.dedup();
    let best_within = |max_lines: usize| {
        let ways = ways.iter().filter(|way| way.len() <= max_lines);
        let sized = ways.map(|way| sized(way.iter().map(|line| measured(cover, line)).collect(), room));
        let legible = sized.filter(|lines| lines.iter().all(|(_, size)| *size >= cover.style.min_type()));
        legible.max_by(|a, b| ink_of(a).total_cmp(&ink_of(b)))
    };
    let lines = best_within(MAX_LINES).or_else(|| best_within(MAX_LINES_OF_A_LONG_TITLE))?;

    let mut frame = Frame::new(Extent::new(room.width, height_of(&lines)));
    let mut top = Length::ZERO;
    for (line, size) in &lines {
        let spare = room.width - *size * line.width;
        let left = if cover.align() == Align::Centre { spare / 2.0 } else { Length::ZERO };
        let start = Point::new(left, top + *size * line.above);
        let style = cover.text_style(FontRole::Title, *size);
        if let Some(color) = shadow {
            frame.text(fonts.line(
                &line.text,
                style.colored(color),
                start.moved(*size, SHADOW_OFFSET / 2.0, SHADOW_OFFSET),
            ));
        }
        frame.text(fonts.line(&line.text, style, start));
        top = start.y + *size * line.below + gap_of(&lines);
    }
    Some(frame)
}

fn measured(cover: &CoverContext, text: &str) -> Line {
    let ruler = TextStyle::new(FontRole::Title, MEASURING_SIZE);
    let ink = cover.style.fonts.line(text, ruler, Point::ORIGIN).ink.unwrap_or_default();
    let width = cover.style.fonts.width(text, ruler) / MEASURING_SIZE;
    Line {
        text: text.into(),
        width,
        above: (-ink.top / MEASURING_SIZE).max(CAPITALS),
        below: (ink.bottom / MEASURING_SIZE).max(0.0),
    }
}

/// Chooses a type size for each line, so that together they fit `room`.
fn sized(lines: Vec<Line>, room: Extent) -> Vec<(Line, Length)> {
    let longest = lines.iter().map(|line| line.width).fold(MIN_LINE_LENGTH, f32::max);
    let size_of = |line: &Line| room.width / line.width.max(MIN_LINE_LENGTH).max(longest / MAX_SIZE_RATIO);
    // No line is larger than the one with "sudoku", which is the word that buyers look for.
    let key_line = lines.iter().find(|line| line.text.to_lowercase().contains("sudoku"));
    let largest = key_line.map_or(room.width, size_of);
    let sizes: Vec<Length> = lines.iter().map(|line| size_of(line).min(largest)).collect();
    let lines: Vec<(Line, Length)> = lines.into_iter().zip(sizes).collect();
    let scale = (room.height / height_of(&lines)).min(1.0);
    lines.into_iter().map(|(line, size)| (line, size * scale)).collect()
}

fn gap_of(lines: &[(Line, Length)]) -> Length {
    lines.iter().map(|(_, size)| *size).sum::<Length>() / lines.len() as f32 * GAP_BETWEEN_LINES
}

fn height_of(lines: &[(Line, Length)]) -> Length {
    let own: Length = lines.iter().map(|(line, size)| *size * (line.above + line.below)).sum();
    own + gap_of(lines) * (lines.len() - 1) as f32
}

/// Returns the area of the letters, in square points.
fn ink_of(lines: &[(Line, Length)]) -> f32 {
    lines.iter().map(|(line, size)| line.width * size.pt() * size.pt()).sum()
}
