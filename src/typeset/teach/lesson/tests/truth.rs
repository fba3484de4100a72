//! Grades each stored position afresh, and checks it against its solution.

use super::all_subjects;
use super::textbook::is_textbook;
use crate::puzzle::grade::{Technique, TechniqueSet};
use crate::puzzle::sudoku::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, Kind, MarkKind, Puzzle, Shape, Size, Variants,
};
use crate::testing::naive_solutions;
use crate::typeset::lang::{BuiltInLang, Lang};
use crate::typeset::teach::lesson::diagram::Link;
use crate::typeset::teach::lesson::example::Example;
use crate::typeset::teach::lesson::positions::{POSITIONS, Position};
use crate::typeset::teach::lesson::{Diagram, Lesson, Subject};

fn own_positions(subject: Subject) -> Vec<Position> {
    Position::all_for(subject).into_iter().filter(|it| it.rules.kind == subject.kind).collect()
}

fn solved(position: &Position) -> Puzzle {
    let [solution] = &naive_solutions(&position.rules, &position.givens)[..] else { panic!() };
    let digits = solution.chars().map(Digit::from_symbol);
    Puzzle {
        rules: position.rules.clone(),
        givens: position.givens.clone(),
        solution: Grid::from_listed(position.givens.topology(), digits).unwrap(),
    }
}

#[test]
fn each_position_has_its_step_and_agrees_with_its_solution() {
    let mut checked = 0;
    for subject in all_subjects() {
        for position in own_positions(subject) {
            let puzzle = solved(&position);
            let shape = puzzle.shape();
            let example = Example::find(&shape, &puzzle.givens, subject.technique, position.rating);
            let example = example.unwrap_or_else(|| panic!("{subject:?} has lost its step"));
            let diagram = example.diagram();
            let is_true = |it: &Candidate| puzzle.solution[it.cell] == Some(it.digit);
            assert!(
                is_true(&diagram.follows) && puzzle.givens[diagram.follows.cell].is_none(),
                "{subject:?}"
            );
            assert!(!diagram.struck.iter().any(is_true), "{subject:?}");
            for link in &diagram.links {
                let true_ends = link.ends.iter().filter(|end| is_true(end)).count();
                assert!(if link.is_strong { true_ends >= 1 } else { true_ends <= 1 }, "{subject:?}");
                assert!(is_real(link, &shape, &diagram), "{subject:?} {link:?}");
            }
            assert!(can_be_read_off(&shape, &diagram), "{subject:?}");
            assert!(is_textbook(subject, &example, &diagram), "{subject:?}");
            assert_pattern(subject.technique, &shape, &diagram);
            checked += 1;
        }
    }
    assert_eq!(checked, POSITIONS.lines().count());
}

/// Returns the empty cells in which no written digit rules out the candidate's digit. It does not use the grader.
fn places(shape: &Shape, position: &Grid, of: Candidate) -> CellSet {
    let is_free = |&cell: &Cell| shape.peers(cell).iter().all(|peer| position[peer] != Some(of.digit));
    (shape.cells() - position.filled()).iter().filter(is_free).collect()
}

fn is_real(link: &Link, shape: &Shape, diagram: &Diagram) -> bool {
    let [a, b] = link.ends;
    let cells = CellSet::from_iter([a.cell, b.cell]);
    match (link.is_strong, a.cell == b.cell) {
        (true, true) => diagram.shown.iter().filter(|it| it.cell == a.cell).count() == 2,
        (true, false) => {
            shape.houses().iter().any(|house| house.set & places(shape, &diagram.position, a) == cells)
        }
        (false, true) => a.digit != b.digit,
        (false, false) => a.digit == b.digit && shape.peers(a.cell).contains(b.cell),
    }
}

/// Returns whether every marked candidate is shown, and striking leaves the digit that follows alone in a cell or a
/// house.
fn can_be_read_off(shape: &Shape, diagram: &Diagram) -> bool {
    let Diagram { shown, struck, follows, .. } = diagram;
    let left = Vec::from_iter(shown.iter().filter(|it| !struck.contains(it) && *it != follows));
    let is_alone_in =
        |cells: CellSet| !left.iter().any(|it| it.digit == follows.digit && cells.contains(it.cell));
    let is_alone = left.iter().all(|it| it.cell != follows.cell)
        || shape.houses_of(follows.cell).iter().any(|house| is_alone_in(shape.houses()[house].set));
    shown.iter().all(|&it| places(shape, &diagram.position, it).contains(it.cell))
        && diagram.ringed.iter().chain(struck).all(|it| shown.contains(it))
        && (struck.is_empty() || shown.contains(follows) && is_alone)
}

/// Checks what the words claim about singles, sets and fish, going by the picture alone.
fn assert_pattern(technique: Technique, shape: &Shape, diagram: &Diagram) {
    use Technique::*;
    let Diagram { base, cover, shown, struck, ringed, follows, .. } = diagram;
    let cells_of = |candidates: &[Candidate]| CellSet::from_iter(candidates.iter().map(|it| it.cell));
    let digits_of = |candidates: &[Candidate]| DigitSet::from_iter(candidates.iter().map(|it| it.digit));
    let (cells, digits) = (cells_of(ringed), digits_of(ringed));
    let holds = match technique {
        HiddenSingle => {
            shown.is_empty()
                && *base & places(shape, &diagram.position, *follows) == CellSet::of(follows.cell)
        }
        NakedSingle => {
            let seen =
                (diagram.witnesses & shape.peers(follows.cell)).iter().filter_map(|it| diagram.position[it]);
            shown.is_empty() && shape.digits().without(follows.digit) == seen.collect()
        }
        Pointing | Claiming | XWing | Swordfish | Jellyfish => {
            let places = places(shape, &diagram.position, ringed[0]);
            base.len() == cover.len()
                && (places & *base).is_within(*cover)
                && places & (*cover - *base) == cells_of(struck)
        }
        NakedPair | NakedTriple | NakedQuad => {
            cells.len() == digits.len()
                && shown.iter().all(|it| !cells.contains(it.cell) || digits.contains(it.digit))
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            let stays_inside = |&it: &Candidate| {
                (places(shape, &diagram.position, it) & *base).is_within(cells | CellSet::of(follows.cell))
            };
            cells.len() == digits.len() && ringed.iter().all(stays_inside)
        }
        XyWing | XyzWing => {
            diagram.pivot.is_some_and(|pivot| cells.without(pivot).is_within(shape.peers(pivot)))
        }
        _ => true,
    };
    assert!(holds, "{technique:?}");
}

#[test]
fn every_subject_has_a_whole_lesson_in_every_language() {
    for subject in all_subjects() {
        for lang in BuiltInLang::ALL.map(Lang::built_in) {
            let lesson = Lesson::on(subject, &[], lang).unwrap_or_else(|| panic!("none on {subject:?}"));
            let Candidate { cell, digit } = lesson.diagram.follows;
            let extent = lesson.diagram.position.extent();
            let name = lang.say(
                "place.cell",
                &[("row", &(cell.row(extent) + 1)), ("column", &(cell.column(extent) + 1))],
            );
            let last = lesson.reasoning.rsplit(". ").next().unwrap();
            assert!(last.contains(&name) && last.replace(&name, "").contains(digit.symbol()), "{last}");
            assert!(
                !["{", " .", " ,", "  "].iter().any(|gap| lesson.reasoning.contains(gap)),
                "{}",
                lesson.reasoning
            );
        }
    }
}

#[test]
fn the_picture_shows_each_cell_and_line_that_the_words_name() {
    for subject in all_subjects() {
        let Lesson { idea, reasoning, diagram, .. } = Lesson::on(subject, &[], Lang::english()).unwrap();
        let extent = diagram.position.extent();
        let words = Vec::from_iter(reasoning.split(|it: char| !it.is_alphanumeric()));
        let in_sight = diagram.focus() | diagram.position.filled();
        for cell in Cell::all(extent) {
            let name = format!("r{}c{}", cell.row(extent) + 1, cell.column(extent) + 1);
            assert!(!words.contains(&name.as_str()) || in_sight.contains(cell), "{name} in {reasoning}");
        }
        // An idea that speaks of rows alone needs a picture in which whole rows are shaded.
        if idea.contains("rows in which") {
            let fills_its_row = |cell: Cell| {
                (0..extent).all(|column| diagram.base.contains(Cell::new(cell.row(extent), column, extent)))
            };
            assert!(
                diagram.base.iter().all(fills_its_row) && reasoning.starts_with("In rows"),
                "{reasoning}"
            );
        }
    }
}

#[test]
fn no_lesson_gives_away_a_puzzle_of_its_book() {
    let subject = Subject { technique: Technique::XWing, kind: Kind::CLASSIC };
    let [first, spare] = &Vec::from_iter(own_positions(subject).iter().map(solved))[..] else { panic!() };
    let shown =
        |puzzles: &[&Puzzle]| Lesson::on(subject, puzzles, Lang::english()).map(|it| it.diagram.position);
    let other_clues = Puzzle {
        givens: first.solution.keeping(first.shape().cells() - first.givens.filled()),
        ..first.clone()
    };
    assert_eq!(shown(&[spare]).as_ref(), Some(&first.givens));
    assert_eq!(shown(&[&other_clues]).as_ref(), Some(&spare.givens));
    assert_eq!(shown(&[first, spare]), None);
}

#[test]
fn a_puzzle_calls_for_the_lessons_of_its_own_rules() {
    use Technique::*;
    let names = |variant: &str, used: [Technique; 3]| {
        let kind = Kind::new(Size::NINE, Variants::parse(variant).unwrap()).unwrap();
        let used = used.into_iter().fold(TechniqueSet::default(), TechniqueSet::with);
        Vec::from_iter(Subject::needed_by(kind, used).into_iter().map(Subject::name))
    };
    assert_eq!(
        names("consecutive", [OnMark(MarkKind::WhiteDot), NoMark, LastCell]),
        ["hidden-single", "white-dot", "no-white-dot"]
    );
    assert_eq!(
        names("killer+diagonal", [CageRemainder, HiddenSingle, DirectPointing]),
        ["hidden-single", "diagonal", "cage-remainder", "pointing"]
    );
}
