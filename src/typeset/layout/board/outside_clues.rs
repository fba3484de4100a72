//! Draws the clues that stand outside the grid, on any of its sides.

use super::metrics::GridMetrics;
use crate::puzzle::sudoku::{Mark, MarkForm, Outlook, Reach};
use crate::render::canvas::{FontRole, Frame, GlyphRun, Length, Path, Pen, Point, TextStyle};

// These lengths are shares of a cell.
/// The gap between the wall and a clue.
const GAP: f32 = 0.17;
/// How far a diagonal's arrow starts and ends from the wall, both across and down.
const ARROW: (f32, f32) = (0.29, 0.07);
const ARROW_HEAD: f32 = 0.12;
const ARROW_LINE: f32 = 0.028;
/// The distance from the wall to the middle of a diagonal's sum, both across and down.
const BEHIND_THE_ARROW: f32 = 0.56;
/// The room along the wall for several clues in one place.
const SHARED_WIDTH: f32 = 1.25;
/// The distance from one of a clue's digits to the next, as a share of the type size.
const DIGIT_PITCH: f32 = 0.9;

/// Returns where a mark is drawn, if it is an outside clue.
pub(super) fn outlook_of(mark: &Mark, metrics: &GridMetrics) -> Option<Outlook> {
    let is_turned = !metrics.style.has_clues_all_round() && mark.cells.first() > mark.cells.last();
    let cells = if is_turned { &Vec::from_iter(mark.cells.iter().rev().copied()) } else { &mark.cells };
    mark.kind.form().is_outside().then(|| Outlook::of(cells, metrics.side()))
}

pub(super) fn draw(frame: &mut Frame, metrics: &GridMetrics, marks: &[Mark]) {
    let clues = Vec::from_iter(marks.iter().filter_map(|mark| Some((mark, outlook_of(mark, metrics)?))));
    let mut arrows = Vec::new();
    for &(mark, outlook) in &clues {
        let (down, across) = (outlook.step.0 as f32, outlook.step.1 as f32);
        let (row, column) = (outlook.place.0 as f32, outlook.place.1 as f32);
        let centre = Point::ORIGIN.moved(metrics.cell, column + 0.5, row + 0.5);
        let at_the_wall = centre.moved((metrics.cell - metrics.wall.width) / 2.0, across, down);
        let behind = |by: f32| at_the_wall.moved(metrics.cell * -by, across, down);

        // Other people's puzzles may have several clues in one place. They then stand side by side.
        let mut sharing = Vec::from_iter(clues.iter().filter(|(_, other)| other.place == outlook.place));
        let is_beside_a_row = (0..metrics.side() as isize).contains(&outlook.place.0);
        sharing.sort_by_key(|(_, other)| if is_beside_a_row { other.step.0 } else { other.step.1 });
        let nth = sharing.iter().position(|(other, _)| *other == mark).unwrap_or(0);
        let aside = metrics.cell * SHARED_WIDTH * ((nth as f32 + 0.5) / sharing.len() as f32 - 0.5);
        let aside =
            if is_beside_a_row { Point::new(Length::ZERO, aside) } else { Point::new(aside, Length::ZERO) };

        let is_slanted = mark.kind.form() == MarkForm::Outside(Reach::Diagonal);
        let letter = metrics.style.kind.letter_of(mark.kind);
        let size = metrics.type_size(metrics.style.outside_type(mark.kind));
        let style = TextStyle::new(
            FontRole::Givens,
            (size / (sharing.len() as f32).sqrt()).max(metrics.spec.min_type),
        );
        let mut run = GlyphRun::new(style);
        let fonts = &metrics.spec.fonts;
        let half = |text: &str| Point::new(fonts.width(text, style) / 2.0, style.figure_height() / 2.0);
        let mut write = |text: &str, middle: Point| {
            run.append(fonts.line(text, style, middle + aside + Point::new(-half(text).x, half(text).y)));
        };
        let mut words = Vec::from_iter(mark.digits.iter().map(ToString::to_string));
        words.extend(mark.number.map(|number| format!("{}{number}", String::from_iter(letter))));
        // Digits read from the left or from the top, and are set from the wall outwards.
        if down + across > 0.0 {
            words.reverse();
        }
        for (nth, word) in words.iter().enumerate() {
            if is_slanted {
                write(word, behind(BEHIND_THE_ARROW));
            } else {
                let reach = if is_beside_a_row { half(word).x } else { half(word).y };
                write(
                    word,
                    behind(GAP).moved(-(reach + style.size * (DIGIT_PITCH * nth as f32)), across, down),
                );
            }
        }
        frame.text(run);
        if is_slanted {
            let tip = behind(ARROW.1);
            let barb = |across, down| tip.moved(metrics.cell * -ARROW_HEAD, across, down);
            arrows.push(Path::through([behind(ARROW.0), tip]));
            arrows.push(Path::through([barb(across, 0.0), tip, barb(0.0, down)]));
        }
    }
    frame.stroke(Path::from_iter(arrows), Pen::new(metrics.line(ARROW_LINE)).round());
}
