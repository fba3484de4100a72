//! Lays out a paragraph that mixes several text styles.

use std::ops::Range;

use super::characters::runs_right_to_left;
use super::wrapping::breaks;
use super::{Align, Extent, Fonts, Frame, Length, Point, TextStyle};

pub(crate) struct MixedText<'a> {
    fonts: &'a Fonts,
    text: String,
    /// Each style, with the byte offset at which it ends.
    styles: Vec<(usize, TextStyle)>,
}

impl<'a> MixedText<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, text: String::new(), styles: Vec::new() }
    }

    pub fn push(&mut self, text: &str, style: TextStyle) {
        self.text += text;
        self.styles.push((self.text.len(), style));
    }

    /// Wraps the text and returns a frame for each line, of which there is at least one. The style `usual`
    /// decides the height of a line.
    pub fn lines(&self, width: Length, align: Align, usual: TextStyle) -> Vec<Frame> {
        let is_right_to_left = runs_right_to_left(&self.text);
        let lay_out = |bytes: Range<usize>| {
            let mut pieces: Vec<_> = self.pieces(self.trimmed(bytes)).collect();
            let spare = width - pieces.iter().map(|(text, style)| self.fonts.advance(text, *style)).sum();
            let mut left = match align {
                Align::Centre => spare / 2.0,
                Align::Left if is_right_to_left => spare,
                Align::Left => Length::ZERO,
            };
            if is_right_to_left {
                pieces.reverse();
            }
            let mut line = Frame::new(Extent::new(width, usual.height()));
            let mut runs = Vec::new();
            for (text, style) in pieces {
                runs.push(self.fonts.line(text, style, Point::new(left, usual.ascent())));
                left += self.fonts.advance(text, style);
            }
            // The runs are drawn in the order in which they are read.
            if is_right_to_left {
                runs.reverse();
            }
            runs.iter_mut().rev().skip(1).for_each(|run| run.is_continued = true);
            runs.into_iter().for_each(|run| line.text(run));
            line
        };
        self.line_ranges(width).into_iter().map(lay_out).collect()
    }

    fn line_ranges(&self, width: Length) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let (mut line, mut used) = (0..0, Length::ZERO);
        for end in self.break_offsets(width) {
            let word = line.end..end;
            if !line.is_empty() && used + self.width_of(self.trimmed(word.clone())) > width {
                lines.push(line);
                (line, used) = (word.start..word.start, Length::ZERO);
            }
            line.end = end;
            used += self.pieces(word).map(|(text, style)| self.fonts.advance(text, style)).sum();
            if self.text[..end].ends_with('\n') {
                lines.push(line);
                (line, used) = (end..end, Length::ZERO);
            }
        }
        if !line.is_empty() || lines.is_empty() {
            lines.push(line);
        }
        lines
    }

    /// Returns the byte offsets at which a line may end. A word is split only if it is wider than a whole
    /// line.
    fn break_offsets(&self, width: Length) -> Vec<usize> {
        let mut places = Vec::new();
        for end in breaks(&self.text) {
            let start = places.last().copied().unwrap_or(0);
            let word = self.trimmed(start..end);
            if self.width_of(word.clone()) > width {
                places.extend(self.text[word.clone()].char_indices().skip(1).map(|(at, _)| word.start + at));
            }
            places.push(end);
        }
        places
    }

    fn trimmed(&self, bytes: Range<usize>) -> Range<usize> {
        let text = self.text[bytes.clone()].trim_end_matches([' ', '\n']);
        let end = bytes.start + text.len();
        end - text.trim_start_matches(' ').len()..end
    }

    fn width_of(&self, bytes: Range<usize>) -> Length {
        self.pieces(bytes).map(|(text, style)| self.fonts.width(text, style)).sum()
    }

    fn pieces(&self, bytes: Range<usize>) -> impl Iterator<Item = (&str, TextStyle)> {
        let first = self.styles.partition_point(|&(end, _)| end <= bytes.start);
        self.styles[first..].iter().scan(bytes.start, move |start, &(end, style)| {
            let piece = std::mem::replace(start, end)..end.min(bytes.end);
            (piece.start < bytes.end).then(|| (&self.text[piece], style))
        })
    }
}
