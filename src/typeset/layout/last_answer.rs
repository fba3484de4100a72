//! Draws the answer to the previous puzzle, small, in a puzzle's annex.

use super::annex::{Annex, Place};
use super::board::{GridPainter, GridRole, GridStyle};
use super::content::Entry;
use super::facts::Facts;
use super::style::Style;
use crate::render::canvas::{Align, Column, FontRole, Frame, Length, Point, Rect, TextStyle};
use crate::typeset::lang::capitalised;

const MAX_LINES: usize = 2;

/// Draws the previous answers that stand by one section's puzzles.
pub(super) struct LastAnswers<'a> {
    annex: Annex,
    /// The painters for the previous section's answers and for this section's.
    painters: [GridPainter<'a>; 2],
}

impl<'a> LastAnswers<'a> {
    /// Returns `None` if the book has its answers elsewhere. `grid` is the width of the section's puzzles.
    pub fn new(style: &Style<'a>, section: usize, annex: Annex, grid: Length) -> Option<Self> {
        let (spec, width) = (style.spec, annex.answer_width(grid)?);
        let painter = |index: usize| {
            GridPainter::new(spec, GridStyle::of(&spec.sections[index], GridRole::Answer), width)
        };
        Some(Self { annex, painters: [section.saturating_sub(1), section].map(painter) })
    }

    /// Draws the answer to the entry with this index by the next one's puzzle. `facts` are those of the answer.
    pub fn draw(
        &self,
        style: &Style,
        page: &mut Frame,
        area: Rect,
        entries: &[Entry],
        index: usize,
        facts: &Facts,
    ) {
        let (earlier, entry) = (&entries[index], &entries[index + 1]);
        let painter = &self.painters[usize::from(earlier.section == entry.section)];
        let side = painter.metrics.width;
        let corner = Point::new(area.left, area.bottom - side);
        let gap = self.annex.gap() / 2.0;
        let is_under = self.annex.place == Place::Under;
        let mut column =
            Column::new(style.fonts, if is_under { area.width() - side - gap } else { side }, Align::Left);
        for (line, words) in words_for(style, [earlier, entry], facts).iter().enumerate() {
            let role = if line == 0 { FontRole::Bold } else { FontRole::Italic };
            column.title(words, TextStyle::new(role, style.small().size), style.min_type(), MAX_LINES);
        }
        let origin = match is_under {
            true => Point::new(area.left + side + gap, area.top),
            false => Point::new(area.left, corner.y - gap - column.height()),
        };
        page.place(origin, column.finish());
        painter.draw_entry(page, corner, index, earlier);
    }
}

/// Returns the user's caption for the answer, or else words that say which puzzle it belongs to.
fn words_for(style: &Style, [earlier, entry]: [&Entry; 2], facts: &Facts) -> Vec<String> {
    let lang = style.lang;
    if let Some(own) = &style.spec.sections[earlier.section].answer_caption {
        return own
            .phrases
            .iter()
            .map(|phrase| facts.say(phrase))
            .filter(|words| !words.is_empty())
            .collect();
    }
    match earlier.tag.date {
        Some(date) => {
            let key = if date.next_day() == entry.tag.date { "date.yesterday" } else { "date.previous" };
            vec![lang.word(key).into(), capitalised(&lang.day(date, false))]
        }
        None => Vec::from_iter(facts.puzzle.map(|puzzle| lang.count("book.answer", puzzle.number))),
    }
}
