//! Describes each sort of figure that a book has.

use super::speaker::{Speaker, name_of};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, Digit, Grid, Kind, Rules};
use crate::render::canvas::{Description, Element, Frame, Point, Rect};
use crate::typeset::lang::{Lang, Slots};
use crate::typeset::layout::board::{Excerpt, GridMetrics, GridPainter, GridRole, pencil_marks};
use crate::typeset::layout::content::Entry;
use crate::typeset::spec::{BookSpec, Field, Symbols};
use crate::typeset::teach::Diagram;

/// Returns one phrase as a description.
pub(crate) fn phrase(lang: &Lang, key: &str, slots: Slots) -> Description {
    let (lang, language) = lang.spoken();
    Description { language, ..lang.say(key, slots).as_str().into() }
}

/// Lists some of the symbols' alphabet in a phrase.
pub(crate) fn symbols(lang: &Lang, key: &str, symbols: &Symbols, shown: &[char]) -> Description {
    let (spoken, _) = lang.spoken();
    phrase(lang, key, &[("symbols", &spoken.all_of(shown.iter().map(|&it| name_of(spoken, symbols, it))))])
}

impl GridPainter<'_> {
    /// Draws the puzzle or the answer of the entry with this index, as a figure with its description.
    pub(crate) fn draw_entry(&self, page: &mut Frame, corner: Point, index: usize, entry: &Entry) {
        let GridMetrics { spec, style, width, .. } = self.metrics;
        let description = match style.role {
            GridRole::Puzzle => puzzle(&self.metrics, index, entry),
            GridRole::Answer => answer(spec, index, entry),
        };
        page.tag(Element::figure(Rect::square(corner, width), description), |page| {
            self.draw(page, corner, &entry.puzzle, entry.symbols(spec))
        });
    }
}

fn speaker_of<'a>(spec: &'a BookSpec, entry: &Entry) -> Speaker<'a> {
    let symbols = entry.symbols(spec);
    Speaker::new(&spec.lang, entry.puzzle.kind(), symbols, &symbols.characters(&entry.puzzle))
}

fn speaker_in_digits(lang: &Lang, kind: Kind) -> Speaker<'_> {
    Speaker::new(lang, kind, &Symbols::Digits, &Symbols::Digits.alphabet(kind.side()))
}

/// Describes the puzzle of the entry with this index, as it is drawn with these metrics.
fn puzzle(metrics: &GridMetrics, index: usize, entry: &Entry) -> Description {
    let (spec, puzzle) = (metrics.spec, &entry.puzzle);
    if spec.is_blank {
        return empty_grid(&spec.lang, &puzzle.rules);
    }
    let mut speaker = speaker_of(spec, entry);
    speaker.line("spoken.puzzle", &[("n", &spec.puzzle_number(index))]);
    // A teacher who leaves the levels off named sheets does not want a class to compare them.
    let section = &spec.sections[entry.section];
    if section.owner.is_none()
        || [Field::Level, Field::Stars].iter().any(|&it| spec.caption_of(section).has(it))
    {
        speaker.sentence("spoken.level", &[("level", &speaker.lang.level(entry.grade.level()))]);
    }
    speaker.kind();
    let board = puzzle.kind().topology().cells();
    speaker.rows(&puzzle.givens, board);
    speaker.rules(&puzzle.rules, board);
    if metrics.style.has_pencil_marks {
        speaker.pencil_marks(&pencil_marks(puzzle));
    }
    speaker.finish()
}

/// Describes the answer of the entry with this index. Its cages and marks were said with the puzzle.
fn answer(spec: &BookSpec, index: usize, entry: &Entry) -> Description {
    let mut speaker = speaker_of(spec, entry);
    speaker.line("spoken.answer", &[("n", &spec.puzzle_number(index))]);
    speaker.rows(&entry.puzzle.solution, entry.puzzle.kind().topology().cells());
    speaker.finish()
}

pub(crate) fn empty_grid(lang: &Lang, rules: &Rules) -> Description {
    let mut speaker = speaker_in_digits(lang, rules.kind);
    speaker.line("spoken.empty", &[]);
    speaker.kind();
    speaker.rules(rules, rules.kind.topology().cells());
    speaker.finish()
}

pub(crate) fn example(lang: &Lang, example: &Excerpt, symbols: &Symbols) -> Description {
    let (shown, cells) = (example.shown(), example.cells());
    let mut speaker = Speaker::new(lang, shown.kind(), symbols, &symbols.characters(&shown));
    speaker.line("spoken.example", &[]);
    speaker.kind();
    speaker.rows(&shown.solution, cells);
    speaker.rules(&shown.rules, cells);
    speaker.about("spoken.bold", example.bold & cells);
    speaker.about("spoken.shaded", example.shaded & cells);
    speaker.finish()
}

/// Describes the top rows of a classic grid, in which `?` is a shaded blank.
pub(crate) fn miniature(lang: &Lang, rows: &[&str]) -> Description {
    let side = Kind::CLASSIC.side();
    let (mut grid, mut shown, mut shaded) = (Grid::empty(side), CellSet::EMPTY, CellSet::EMPTY);
    for (cell, symbol) in Cell::all(side).zip(rows.concat().chars()) {
        grid[cell] = symbol.to_digit(10).map(|value| Digit::at(value as usize - 1));
        shown.insert(cell);
        if symbol == '?' {
            shaded.insert(cell);
        }
    }
    let mut speaker = speaker_in_digits(lang, Kind::CLASSIC);
    speaker.line("spoken.example", &[]);
    speaker.kind();
    speaker.rows(&grid, shown);
    speaker.about("spoken.shaded", shaded);
    speaker.finish()
}

/// Describes the `shown` cells of a lesson's position, and its signs in the words of its legend.
pub(crate) fn diagram(lang: &Lang, diagram: &Diagram, shown: CellSet) -> Description {
    let mut speaker = speaker_in_digits(lang, diagram.rules.kind);
    speaker.line("spoken.position", &[]);
    speaker.kind();
    speaker.rows(&diagram.position, shown);
    speaker.rules(&diagram.rules, shown);
    speaker.pencil_marks(&diagram.shown);
    speaker.about("spoken.shaded", diagram.base);

    let (lang, names) = (speaker.lang, speaker.cells);
    let candidates = |marks: &[Candidate]| {
        let say = |mark: &Candidate| {
            lang.say("spoken.candidate", &[("digit", &mark.digit), ("cell", &names.one(mark.cell))])
        };
        Vec::from_iter(marks.iter().map(say)).join("; ")
    };
    let witnesses = diagram.position.keeping(diagram.witnesses);
    let ringed =
        witnesses.digits().map(|(cell, digit)| Candidate { cell, digit }).chain(diagram.ringed.clone());
    let mut signs = vec![
        ("legend.pivot", names.all(diagram.pivot)),
        ("legend.ringed", candidates(&Vec::from_iter(ringed))),
    ];
    // The lines from a single's witnesses are no links.
    for link in diagram.links.iter().filter(|_| diagram.crossed.is_empty()) {
        signs.push((if link.is_strong { "spoken.strong" } else { "spoken.weak" }, candidates(&link.ends)));
    }
    signs.extend([
        ("legend.crossed", names.all(diagram.crossed.iter())),
        ("legend.struck", candidates(&diagram.struck)),
        ("legend.follows", candidates(&[diagram.follows])),
    ]);
    for (key, places) in signs.into_iter().filter(|(_, places)| !places.is_empty()) {
        speaker.line("spoken.sign", &[("sign", &lang.word(key)), ("places", &places)]);
    }
    speaker.finish()
}
