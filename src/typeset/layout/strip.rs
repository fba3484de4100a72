//! Fills the spare height under a puzzle with a *strip* of rows: symbols to tick off, the time taken, a target
//! time, and lines for notes.

use std::sync::Arc;

use super::board::{GridMetrics, SymbolWriter, shape};
use super::facts::WIDEST_MINUTES;
use super::style::Style;
use crate::render::canvas::{
    Element, Extent, FontRole, Frame, Length, Path, Pen, Point, Rect, TextStyle, mm,
};
use crate::typeset::spec::{Below, SectionSpec, Symbols};

// These lengths are shares of a cell.
const TICK_RADIUS: f32 = 0.27;
const MAX_TICK_RADIUS: f32 = 0.46;
/// The radius of the ring round a symbol, as a share of its type size.
const RING_RADIUS: f32 = 0.76;
/// The widest that a symbol in a ring may be, in radii.
const MAX_WIDTH_IN_RING: f32 = 1.4;
// These lengths are multiples of the small type size.
const MAX_TICK_TYPE: f32 = 1.3;
const GAP_ABOVE_TICKS: f32 = 0.7;
const TIME_HEIGHT: f32 = 2.2;
const TIME_LINE: f32 = 8.0;
const MIN_TIME_LINE: f32 = 3.0;
const NOTE_PITCH: Length = mm(8.5);
const NOTE_LINES: std::ops::RangeInclusive<usize> = 2..=5;

/// The rows that may stand under a section's puzzles.
pub(super) struct Strip {
    width: Length,
    ticks: Option<Frame>,
    time: Option<Frame>,
    has_target: bool,
}

/// The rows of a [`Strip`] that one page has room for.
pub(super) struct FittedStrip {
    rows: Arc<Frame>,
    /// The baseline of the target time, whose text differs from puzzle to puzzle.
    target_baseline: Option<Length>,
}

impl Strip {
    pub fn new(style: &Style, metrics: &GridMetrics, section: &SectionSpec) -> Self {
        let is_against_the_clock = |row| matches!(row, Below::Time | Below::Target);
        let wants = |row| {
            style.spec.theme.captions.below.contains(&row)
                && !(section.is_gentle() && is_against_the_clock(row))
        };
        let width = metrics.width;
        // Small grids get no target: they are mostly for children, and effort is a practised player's time.
        let is_timed = section.kind.side() > 6;
        if section.symbols == Symbols::Spelling {
            let time = line_to_write_on(style, "book.word", width, width);
            return Self { width, ticks: None, time, has_target: false };
        }
        let time =
            |style: &Style, room| line_to_write_on(style, "book.time", style.small().size * TIME_LINE, room);
        let target = style.fonts.width(&target_text(style, WIDEST_MINUTES), style.small_italic());
        let time_beside_target = time(style, width - target - style.small().size);
        let has_target = wants(Below::Target) && is_timed && time_beside_target.is_some();
        let time = if has_target { time_beside_target } else { time(style, width) };
        Self {
            width,
            ticks: if wants(Below::Ticks) { ticks(style, metrics, section) } else { None },
            time: time.filter(|_| wants(Below::Time)),
            has_target,
        }
    }

    /// Returns the height of the row of symbols to tick off, which is zero if there is none.
    pub fn ticks_height(&self) -> Length {
        self.ticks.as_ref().map_or(Length::ZERO, |ticks| ticks.extent.height)
    }

    /// Chooses the rows that fit. `spare` is the height that each grid has to spare.
    pub fn fitted(&self, style: &Style, mut spare: Length) -> FittedStrip {
        let time_height = style.small().size * TIME_HEIGHT;
        let mut chosen = Vec::new();
        let mut note_lines = 0;
        for &row in &style.spec.theme.captions.below {
            let shares_a_line = chosen.contains(&Below::Time) || chosen.contains(&Below::Target);
            let height = match row {
                Below::Ticks => self.ticks.as_ref().map(|ticks| ticks.extent.height),
                Below::Time if self.time.is_none() => None,
                Below::Target if !self.has_target => None,
                Below::Time | Below::Target => Some(if shares_a_line { Length::ZERO } else { time_height }),
                Below::Notes => {
                    // One line's worth stays empty, so that the notes belong to the grid above them.
                    note_lines = ((spare / NOTE_PITCH) as usize).saturating_sub(1).min(*NOTE_LINES.end());
                    NOTE_LINES.contains(&note_lines).then_some(NOTE_PITCH * note_lines as f32)
                }
            };
            if let Some(height) = height.filter(|&height| height <= spare && !chosen.contains(&row)) {
                spare = spare - height;
                chosen.push(row);
            }
        }
        self.stacked(style, &chosen, note_lines)
    }

    fn stacked(&self, style: &Style, chosen: &[Below], note_lines: usize) -> FittedStrip {
        let mut rows = Frame::new(Extent::new(self.width, Length::ZERO));
        let mut target_baseline = None;
        if let Some(ticks) = self.ticks.as_ref().filter(|_| chosen.contains(&Below::Ticks)) {
            rows.place(Point::ORIGIN, ticks.clone());
            rows.extent.height = ticks.extent.height;
        }
        if chosen.contains(&Below::Time) || chosen.contains(&Below::Target) {
            rows.extent.height += style.small().size * TIME_HEIGHT;
            let baseline = rows.extent.height - style.small().size * 0.3;
            if let Some(time) = self.time.as_ref().filter(|_| chosen.contains(&Below::Time)) {
                rows.place(Point::new(Length::ZERO, baseline), time.clone());
            }
            target_baseline = chosen.contains(&Below::Target).then_some(baseline);
        }
        for _ in 0..if chosen.contains(&Below::Notes) { note_lines } else { 0 } {
            let pen = writing_pen(style);
            rows.extent.height += NOTE_PITCH;
            rows.rule([Length::ZERO, self.width], rows.extent.height - pen.width / 2.0, pen);
        }
        FittedStrip { rows: Arc::new(rows), target_baseline }
    }
}

impl FittedStrip {
    pub fn height(&self) -> Length {
        self.rows.extent.height
    }

    /// Draws the rows under a grid. `below` is the height of what stands between, such as the caption's lower
    /// lines.
    pub fn draw(&self, style: &Style, page: &mut Frame, grid: Rect, below: Length, minutes: usize) {
        let corner = Point::new(grid.left, grid.bottom + below);
        page.place(corner, self.rows.clone());
        if let Some(baseline) = self.target_baseline {
            let end = corner + Point::new(self.rows.extent.width, baseline);
            page.text(style.fonts.line_to(&target_text(style, minutes), style.small_italic(), end));
        }
    }
}

fn writing_pen(style: &Style) -> Pen {
    Pen { color: style.spec.colors.writing, ..style.hairline() }
}

fn target_text(style: &Style, minutes: usize) -> String {
    style.lang.count("book.target", minutes)
}

/// Draws a label and a line to write on, with the origin on their baseline. Returns `None` if the line would be too
/// short.
fn line_to_write_on(style: &Style, key: &str, length: Length, room: Length) -> Option<Frame> {
    let italic = style.small_italic();
    let label = style.lang.word(key);
    let start = style.fonts.width(label, italic) + italic.size * 0.5;
    let end = (start + length).min(room);
    if end - start < italic.size * MIN_TIME_LINE {
        return None;
    }
    let mut frame = Frame::default();
    frame.text(style.fonts.line(label, italic, Point::ORIGIN));
    frame.rule([start, end], Length::ZERO, writing_pen(style));
    Some(frame)
}

/// Draws each symbol in a ring, in a row under the grid.
fn ticks(style: &Style, metrics: &GridMetrics, section: &SectionSpec) -> Option<Frame> {
    let small = style.small().size;
    let size = (metrics.cell * TICK_RADIUS / RING_RADIUS).min(small * MAX_TICK_TYPE).max(style.min_type());
    let radius = size * RING_RADIUS;
    if radius > metrics.cell * MAX_TICK_RADIUS {
        return None;
    }
    let pen = writing_pen(style);
    let middle = small * GAP_ABOVE_TICKS + radius;
    let centre = |place: usize| {
        let from_middle = place as f32 - (metrics.side() - 1) as f32 / 2.0;
        Point::new(metrics.middle() + metrics.cell * from_middle, middle)
    };
    let columns = 0..metrics.side();
    let extent = Extent::new(metrics.width, middle + radius + pen.width);
    let mut outlines = Frame::new(extent);
    // A picture needs no ring, and fills the ring's room.
    let is_ringed = !section.symbols.are_drawn();
    let text_style =
        TextStyle::new(FontRole::Digits, if is_ringed { size } else { radius * 2.0 }).colored(pen.color);
    let mut symbols = SymbolWriter::new(style.spec, &section.symbols, text_style)
        .within(radius * MAX_WIDTH_IN_RING, metrics.side());
    if section.symbols == Symbols::Shapes {
        outlines
            .stroke(columns.map(|column| shape(column, centre(column), radius * 0.8)).collect(), pen.round());
    } else {
        outlines.stroke(
            columns.filter(|_| is_ringed).map(|column| Path::circle(centre(column), radius)).collect(),
            pen,
        );
        for (column, symbol) in section.symbols.alphabet(metrics.side()).into_iter().enumerate() {
            symbols.put(symbol, centre(column));
        }
    }
    let mut frame = Frame::new(extent);
    if !outlines.is_empty() {
        frame.stamp(&Arc::new(outlines));
    }
    symbols.finish(&mut frame, pen.width);
    Some(frame.tagged(Element::Ornament))
}
