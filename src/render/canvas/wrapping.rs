//! Breaks a paragraph into lines, where Unicode's rules allow.

use super::characters::{LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, runs_right_to_left};
use super::{Fonts, Length, TextStyle};

/// The factor by which each step of shrinking multiplies the type size.
const SHRINK_STEP: f32 = 0.94;

impl Fonts {
    /// Breaks text into lines that fit `width`. A word is split only if it is wider than a whole line.
    pub fn wrap(&self, text: &str, style: TextStyle, width: Length) -> Vec<String> {
        let mut lines = Vec::new();
        for text in text.split('\n').map(|paragraph| paragraph.trim_matches(' ')) {
            let paragraph = Paragraph { fonts: self, text, style, width };
            if text.is_empty() || paragraph.fits(0, text.len()) {
                lines.push(text.into());
            } else {
                lines.extend(paragraph.lines());
            }
        }
        lines
    }

    /// Returns the width of the widest stretch of text in which no line may end.
    pub fn widest_word(&self, text: &str, style: TextStyle) -> Length {
        let mut start = 0;
        let words = breaks(text).into_iter().map(|end| &text[std::mem::replace(&mut start, end)..end]);
        words
            .map(|word| self.width(word.trim_end_matches([' ', '\n']), style))
            .fold(Length::ZERO, Length::max)
    }

    /// Returns the largest style, from `style` down to `min_size`, in which the text fits in `max_lines`
    /// without splitting a word. If none does, returns the smallest.
    pub fn shrink(
        &self,
        text: &str,
        style: TextStyle,
        min_size: Length,
        width: Length,
        max_lines: usize,
    ) -> TextStyle {
        let mut tried = style;
        while self.widest_word(text, tried) > width || self.wrap(text, tried, width).len() > max_lines {
            if tried.size <= min_size {
                return style.sized(min_size.min(style.size));
            }
            tried = tried.sized((tried.size * SHRINK_STEP).max(min_size));
        }
        tried
    }
}

/// Returns the byte offsets at which a line may end, including the end of the text. A range such as 1–20
/// stays whole.
pub(super) fn breaks(text: &str) -> Vec<usize> {
    let is_digit = |character: char| character.is_ascii_digit();
    let is_in_range = |at: usize| text[..at].ends_with('–') && text[at..].starts_with(is_digit);
    unicode_linebreak::linebreaks(text).map(|(at, _)| at).filter(|&at| !is_in_range(at)).collect()
}

struct Paragraph<'a> {
    fonts: &'a Fonts,
    text: &'a str,
    style: TextStyle,
    width: Length,
}

impl Paragraph<'_> {
    fn line(&self, start: usize, end: usize) -> &str {
        self.text[start..end].trim_matches(' ')
    }

    fn fits(&self, start: usize, end: usize) -> bool {
        !self.width.falls_short_of(self.fonts.width(self.line(start, end), self.style))
    }

    fn lines(&self) -> Vec<String> {
        let breaks = breaks(self.text);
        let is_right_to_left = runs_right_to_left(self.text);
        let direction_mark = if is_right_to_left { RIGHT_TO_LEFT_MARK } else { LEFT_TO_RIGHT_MARK };
        let mut lines = Vec::new();
        let mut start = 0;
        while start < self.text.len() {
            let end = self.end_of_line(start, &breaks[breaks.partition_point(|&at| at <= start)..]);
            let line = self.line(start, end);
            // A direction mark keeps a line in its paragraph's direction, even if it begins with a word of
            // another script.
            if runs_right_to_left(line) != is_right_to_left {
                lines.push(format!("{direction_mark}{line}"));
            } else if !line.is_empty() {
                lines.push(line.into());
            }
            start = end;
        }
        lines
    }

    /// Returns where the line that begins at `start` ends. `breaks` has the possible ends after `start`.
    fn end_of_line(&self, start: usize, breaks: &[usize]) -> usize {
        // The sum of the words' widths is a close guess, which measuring whole lines then corrects.
        let (mut from, mut sum) = (start, Length::ZERO);
        let has_room = |&&end: &&usize| {
            sum += self.fonts.width(&self.text[std::mem::replace(&mut from, end)..end], self.style);
            sum <= self.width
        };
        let mut taken = breaks.iter().take_while(has_room).count();
        while breaks.get(taken).is_some_and(|&end| self.fits(start, end)) {
            taken += 1;
        }
        let last_that_fits = breaks[..taken].iter().copied().rfind(|&end| self.fits(start, end));
        last_that_fits
            .unwrap_or_else(|| self.end_within_word(start, *breaks.first().unwrap_or(&self.text.len())))
    }

    /// Returns where to split a word that is too wide. A line takes at least one cluster (the characters
    /// that are shaped together), however narrow the line is.
    fn end_within_word(&self, start: usize, end: usize) -> usize {
        let mut ends = vec![end];
        // `first` is the word's byte offset within the text that is laid out.
        self.fonts.lay_out(&self.text[start..end], self.style, |word, first, _| {
            let starts = word.glyphs.iter().map(|glyph| start + first + glyph.bytes.start);
            ends.extend(starts.filter(|&at| at > start));
        });
        ends.sort_unstable();
        ends.iter().copied().take_while(|&end| self.fits(start, end)).last().unwrap_or(ends[0])
    }
}
