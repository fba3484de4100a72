//! A giant count above the title, with a hand of puzzles that rises from the foot.

use crate::render::canvas::{Align, Element, Extent, FontRole, Frame, Length, Point, TextStyle, pt};
use crate::typeset::layout::cover::art::{Pose, cropped, posed};
use crate::typeset::layout::cover::badge::Shape;
use crate::typeset::layout::cover::card::card;
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::layout::cover::lettering::Lettering;
use crate::typeset::layout::cover::title::Effect;
use crate::typeset::layout::cover::wording::FrontWords;
use crate::typeset::layout::featured::count;

/// For each card of the hand, from the back to the front: its sample, its offset and drop in sides, and its slope.
const HAND: [(usize, f32, f32, f32); 3] = [(1, -0.5, 0.16, -0.18), (2, 0.5, 0.16, 0.18), (0, 0.0, 0.0, 0.0)];

pub(super) fn draw(cover: &CoverContext, panel: &Panel, scale: f32) -> Option<Front> {
    let (spec, entries) = (cover.style.spec, &cover.content.entries);
    let (unit, area) = (panel.unit(), panel.safe());
    let counted = count(spec, entries);
    let mut words = FrontWords::besides(&counted, spec, entries, &cover.kinds);
    // If the user's own words have the count, it is their number that grows, so that it is not printed twice.
    let mut take_from = |part: fn(&mut FrontWords) -> &mut String| {
        let pieces = around_number(part(&mut words), entries.len())?;
        part(&mut words).clear();
        Some(pieces)
    };
    let in_title = take_from(|words| &mut words.title);
    let [before, number, after] = in_title
        .clone()
        .or_else(|| take_from(|words| &mut words.badge))
        .or_else(|| take_from(|words| &mut words.subtitle))
        .or_else(|| around_number(&counted, entries.len()))
        .unwrap_or_else(|| [String::new(), entries.len().to_string(), String::new()]);
    let is_title = in_title.is_some();
    // "100 sudokus" above the title "Sudoku" would say that word twice.
    let repeats_title =
        !is_title && words.title.to_lowercase().contains(after.to_lowercase().trim_end_matches('s'));
    let after = if repeats_title && counted.ends_with(&after) { String::new() } else { after };

    let set = Lettering { words: &words, ..Lettering::new(cover, unit * scale, area.width(), Align::Centre) };
    let giant = giant(set, &number, unit * 46.0 * scale)?;
    let title = match is_title {
        true => {
            let [before, after] = [(&before, 9.0), (&after, 32.0)]
                .map(|(text, units)| set.display(text, set.unit * units, Effect::None));
            [set.stack([before?, giant, after?]).tagged(Element::Heading(1)), Frame::default()]
        }
        false => {
            let close = Lettering { unit: set.unit * 0.3, ..set };
            let mut number = close.stack([set.capitals(&before, 6.0), giant, set.capitals(&after, 6.0)]);
            number.extent.height += set.unit * 2.0;
            [number.tagged(Element::Paragraph), set.title(set.unit * 32.0, Effect::None)?]
        }
    };
    let lesser = [set.subtitle(), set.kinds(2), set.badge(Shape::Pill), set.volume()];
    let head = set.stack([set.author()].into_iter().chain(title).chain(lesser));
    let free = panel.visible.bottom - area.top - head.extent.height - unit * 6.0;
    if free < unit * 27.0 * scale || head.extent.height > area.height() {
        return None;
    }

    let shown = free.min(unit * 46.0);
    let side = (unit * 48.0).min(panel.for_art().width() * 0.42).max(shown * 1.08);
    let middle = Point::new(area.centre().x, panel.visible.bottom - shown + side / 2.0);
    let mut frame = Frame::default();
    let samples = cover.samples(HAND.len());
    // The outer cards stop short of the fold.
    let max_reach = middle.x - panel.for_art().left.max(panel.visible.left + unit * 2.0) - side * 0.58;
    for (place, across, down, slope) in HAND {
        let Some(card) = samples.get(place).and_then(|entry| card(cover, entry, side, place)) else {
            continue;
        };
        let centre = middle.moved((side * 1.5).min(max_reach * 2.0), across, 0.0).moved(side, 0.0, down);
        frame.place(
            Point::ORIGIN,
            cropped(&posed(&card, Pose::of(&card, centre, slope), cover.style.fonts), panel.outer),
        );
    }
    frame.place(area.corner().moved(free - shown, 0.0, 0.5), head);
    Some(Front::of(frame))
}

/// Splits text at a word that is this number, with or without marks between its thousands.
fn around_number(text: &str, number: usize) -> Option<[String; 3]> {
    let words = Vec::from_iter(text.split([' ', '\n']));
    let is_number = |words: &[&str]| {
        let is_mark = |c: char| ",.'’+\u{a0}\u{202f}".contains(c);
        words.concat().replace(is_mark, "") == number.to_string()
    };
    let spans = (0..words.len()).flat_map(|start| [start..start + 1, start..start + 2]);
    let span = spans.filter(|span| span.end <= words.len()).find(|span| is_number(&words[span.clone()]))?;
    Some([&words[..span.start], &words[span.clone()], &words[span.end..]].map(|part| part.join(" ")))
}

/// Sets the number as large as it goes, with a long shadow.
fn giant(set: Lettering, number: &str, height: Length) -> Option<Frame> {
    const SHADOW_STEPS: usize = 8;
    let fonts = set.cover.style.fonts;
    let ruler = TextStyle::new(FontRole::Title, pt(100.0));
    let ink = fonts.line(number, ruler, Point::ORIGIN).ink?;
    let factor = (set.width / ink.width()).min(height / ink.height());
    let style = ruler.sized(ruler.size * factor).colored(set.palette.highlight_at(ruler.size * factor));
    let start = Point::new(set.width / 2.0 - ink.centre().x * factor, set.unit - ink.top * factor);
    let run = fonts.line(number, style, start);
    let mut frame = Frame::new(Extent::new(set.width, ink.height() * factor + set.unit * 2.0));
    let outline = fonts.outline(&run);
    let offset = |step: usize| outline.map(|point| point.moved(set.unit * 0.17 * step as f32, 1.0, 1.0));
    frame.fill((1..=SHADOW_STEPS).map(offset).collect(), set.palette.shadow());
    frame.text(run);
    (style.size >= set.cover.style.min_type()).then_some(frame)
}
