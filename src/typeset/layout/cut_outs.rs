//! Draws a puzzle's cut-outs: each missing symbol in a square as large as a cell, for a child to cut out and stick
//! in.

use super::annex::{Annex, Place};
use super::board::{GridMetrics, draw_in_cells};
use super::content::Entry;
use super::spoken;
use super::style::Style;
use crate::base::{Error, Fix, Result, Setting, message};
use crate::render::canvas::{Element, FontRole, Frame, Length, Path, Pen, Point, Rect};

/// The lengths of a dash and of the gap after it, in line widths.
const DASHES: [f32; 2] = [5.0, 3.5];
// These draw the scissors, in multiples of the small type size. A pair is a distance along the cut and one across
// it.
const RING_RADIUS: f32 = 0.2;
const RING: (f32, f32) = (0.2, 0.32);
const BLADE: [(f32, f32); 2] = [(0.38, 0.22), (1.6, -0.34)];
const SCISSORS_OFFSET: f32 = 0.85;

pub(super) fn draw(
    style: &Style,
    page: &mut Frame,
    area: Rect,
    annex: Annex,
    metrics: &GridMetrics,
    entry: &Entry,
) -> Result<()> {
    let (puzzle, symbols) = (&entry.puzzle, entry.symbols(style.spec));
    let characters = symbols.characters(puzzle);
    let missing = puzzle.solution.digits().filter(|&(cell, _)| puzzle.givens[cell].is_none());
    let mut pieces: Vec<char> = missing.map(|(_, digit)| characters[digit.index()]).collect();
    // The pieces are in the order of the key, so that their order gives nothing away.
    let alphabet = symbols.alphabet(puzzle.size());
    pieces.sort_by_key(|piece| alphabet.iter().position(|symbol| symbol == piece));

    // Lines of pieces run along the grid's edge.
    let at = |along: Length, away: Length| match annex.place {
        Place::Under => area.corner() + Point::new(along, away),
        Place::Beside => area.corner() + Point::new(away, along),
    };
    let (cell, in_a_line) = (metrics.cell, puzzle.kind().extent());
    let inset = metrics.wall.width / 2.0;
    let corner = |along: usize, away: usize| at(inset + cell * along as f32, cell * away as f32);
    let lines: Vec<usize> = pieces.chunks(in_a_line).map(<[_]>::len).collect();
    if area.width().min(area.height()).falls_short_of(cell * lines.len() as f32) {
        return Err(Error::request(message!("fit.cut-outs", count = pieces.len()))
            .about(Setting::CutOuts)
            .with_fix(Fix::set(Setting::CutOuts, false))
            .with_hint(message!("fit.name-clues")));
    }
    // Each cut is drawn once, since dashes over dashes make a solid line.
    let mut cuts = Vec::new();
    for away in 0..=lines.len() {
        let length = lines.get(away.saturating_sub(1)).copied().unwrap_or(0);
        cuts.push(Path::through([corner(0, away), corner(length, away)]));
    }
    for along in 0..=lines.first().copied().unwrap_or(0) {
        let depth = lines.iter().filter(|&&length| length >= along).count();
        cuts.push(Path::through([corner(along, 0), corner(along, depth)]));
    }
    let line = metrics.thin.width;
    page.stroke(
        Path::from_iter(cuts),
        Pen { dashes: Some(DASHES.map(|widths| line * widths)), ..Pen::new(line) },
    );
    let centre = |place: usize| corner(place % in_a_line, place / in_a_line).moved(cell, 0.5, 0.5);
    let figure = Element::figure(area, spoken::symbols(style.lang, "spoken.cut-outs", symbols, &pieces));
    let placed = pieces.into_iter().enumerate().map(|(place, piece)| (piece, centre(place)));
    page.tag(figure, |page| draw_in_cells(page, metrics, symbols, FontRole::Givens, placed));

    let size = style.small().size;
    let mut scissors = Vec::new();
    for side in [-1.0, 1.0] {
        let point =
            |(along, across): (f32, f32)| at(inset + size * along, size * (across * side - SCISSORS_OFFSET));
        scissors.extend([Path::circle(point(RING), size * RING_RADIUS), Path::through(BLADE.map(point))]);
    }
    page.stroke(Path::from_iter(scissors), Pen::new(line).round());
    Ok(())
}
