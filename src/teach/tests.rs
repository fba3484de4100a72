use std::sync::Mutex;

use super::explain::tips_of;
use super::*;
use crate::error::ErrorKind;
use crate::generate::{Batch, Seen};
use crate::grade::{self, Marks, Technique, Unlocking};
use crate::lang::{BuiltInLang, Lang};
use crate::monitor::{Monitor, Task};
use crate::settings::Symbols;
use crate::solve::Backend;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, HouseKind, Kind};
use crate::testing::{naive_solutions, puzzles};
use crate::workers::Workers;

#[test]
fn every_technique_is_explained_in_every_language() {
    for (technique, _, puzzle) in grade::tests::examples() {
        for lang in BuiltInLang::ALL.map(Lang::built_in) {
            let lines = walkthrough(&puzzle, lang);
            assert!(lines.iter().any(|line| line.contains(lang.technique(technique))));
            for line in &lines {
                let is_whole = line.ends_with('.')
                    && !["{", " .", " ,", ",,", "(): "].iter().any(|gap| line.contains(gap))
                    && !line.trim().contains("  ");
                assert!(is_whole, "{line}");
            }
        }
    }
}

#[test]
fn an_explanation_names_each_placement_truly() {
    let puzzle = puzzles("difficulty=expert").remove(0);
    let mut grid = puzzle.givens.clone();
    for line in walkthrough(&puzzle, Lang::english()) {
        if let Some([row, b'c', column, b' ', b'i', b's', b' ', digit, b'.']) =
            line.rsplit_once("So r").map(|(_, rest)| rest.as_bytes())
        {
            assert_eq!(
                grid[Cell::new((row - b'1').into(), (column - b'1').into(), 9)]
                    .replace(Digit::at((digit - b'1').into())),
                None
            );
        }
    }
    assert_eq!(grid, puzzle.solution);
}

#[test]
fn a_hint_names_the_symbols_that_the_page_shows() {
    let puzzle = puzzles("size=4").remove(0);
    let single = Unlocking::of(&puzzle, &puzzle.shape(), &puzzle.grade()).unwrap().single;
    let digit = single.placement.unwrap().digit.index();
    let sought = |symbols| {
        let symbols = Symbols::parse(symbols).unwrap();
        hint(&puzzle, &puzzle.grade(), &symbols, Lang::english()).unwrap().what_to_look_for.remove(0)
    };
    assert!(sought("letters").ends_with(["A.", "B.", "C.", "D."][digit]));
    assert!(sought("shapes").ends_with(["circle.", "cross.", "square.", "triangle."][digit]));
}

/// Checks what the lesson's words claim against its own pencil marks, without the grader's help.
fn assert_pattern(lesson: &Lesson) {
    use Technique::*;
    let (shape, step) = (lesson.puzzle.shape(), &lesson.step);
    let marks = |cell: Cell| lesson.candidates[cell.index()];
    let holding = |digits: DigitSet, among: CellSet| {
        among.iter().filter(|&cell| marks(cell).meets(digits)).collect::<CellSet>()
    };
    let in_all = |cells: CellSet| cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | marks(cell));
    let (base, cover, struck) = (
        shape.cells_of(step.houses),
        shape.cells_of(step.cover),
        step.eliminations.iter().map(|it| it.cell).collect::<CellSet>(),
    );
    match lesson.topic {
        HiddenSingle => {
            assert_eq!(holding(step.digits, base), step.cells);
            let others = (base - lesson.position.filled() - step.cells).iter();
            assert!(
                others.clone().count() > 1
                    && others.clone().all(|cell| shape.peers(cell).meets(lesson.witnesses))
            );
        }
        NakedSingle => assert_eq!(
            lesson.witnesses.iter().filter_map(|cell| lesson.position[cell]).collect::<DigitSet>(),
            shape.digits() - step.digits
        ),
        Pointing | Claiming | XWing | Swordfish => {
            let lines =
                [(XWing, 2), (Swordfish, 3)].iter().find(|it| it.0 == lesson.topic).map_or(1, |it| it.1);
            assert_eq!((step.houses.iter().count(), step.cover.iter().count()), (lines, lines));
            assert!(holding(step.digits, base) == step.cells && step.cells.is_within(cover));
            assert_eq!(holding(step.digits, cover - base), struck);
        }
        NakedPair | NakedTriple => {
            assert!(in_all(step.cells) == step.digits && step.digits.len() == step.cells.len());
            assert_eq!(holding(step.digits, base - step.cells), struck);
        }
        HiddenPair | HiddenTriple => {
            assert!(holding(step.digits, base) == step.cells && step.digits.len() == step.cells.len());
            assert_eq!(step.struck_digits(), in_all(step.cells) - step.digits);
        }
        Skyscraper | Kite | TurbotFish => {
            let [a, b, c, d] = step.chain.iter().map(|node| node.cell).collect::<Vec<_>>()[..] else {
                panic!()
            };
            let links: Vec<CellSet> =
                step.houses.iter().map(|house| holding(step.digits, shape.houses()[house].set)).collect();
            assert!(
                links.contains(&CellSet::from_iter([a, b]))
                    && links.contains(&CellSet::from_iter([c, d]))
                    && shape.peers(b).contains(c)
            );
            assert!(struck.is_within(shape.peers(a) & shape.peers(d)));
        }
        XyWing | XyzWing => {
            let tips = tips_of(step, &Marks::new(&shape, &lesson.position));
            let (pivot, z) = ((step.cells - tips).only().unwrap(), step.struck_digits());
            assert!(
                tips.is_within(shape.peers(pivot))
                    && tips.iter().all(|tip| marks(tip).len() == 2 && z.is_within(marks(tip)))
            );
            assert_eq!(marks(pivot), if lesson.topic == XyWing { in_all(tips) - z } else { in_all(tips) });
            assert!(struck.is_within(shape.seeing_all(holding(z, step.cells))));
        }
        UniqueRectangle => {
            let houses_met = |kind| {
                shape
                    .houses()
                    .iter()
                    .filter(|house| house.kind == kind && house.set.meets(step.cells))
                    .count()
            };
            assert_eq!([HouseKind::Box, HouseKind::Row, HouseKind::Column].map(houses_met), [2; 3]);
            assert!(step.digits.len() == 2 && (step.cells - struck).iter().map(marks).eq([step.digits; 3]));
        }
        other => panic!("nothing checks the lesson on {other:?}"),
    }
}

fn batch<'a>(workers: &'a Workers, monitor: &'a dyn Monitor) -> Batch<'a> {
    let backend = Backend::fastest();
    Batch { seed: 3, backend, workers, monitor, seen: Seen::default(), earlier: None, memory: None }
}

#[test]
fn the_search_for_lessons_reports_lessons_alone_and_stops_when_asked() {
    struct Watcher {
        settled: Mutex<Vec<usize>>,
        stops: bool,
    }
    impl Monitor for Watcher {
        fn working(&self, task: Task, done: usize, total: usize) {
            assert_eq!((task, total), (Task::Lessons, 2));
            self.settled.lock().unwrap().push(done);
        }

        fn should_stop(&self) -> bool {
            self.stops
        }
    }
    let topics = [Technique::NakedSingle, Technique::Pointing].map(|topic| (topic, Kind::CLASSIC));
    let find = |watcher: &Watcher| {
        find_lessons(&topics, |_| false, Lang::english(), batch(&Workers::CallingThread, watcher))
    };
    let watcher = Watcher { settled: Mutex::default(), stops: false };
    assert_eq!(find(&watcher).unwrap().len(), 2);
    let settled = watcher.settled.into_inner().unwrap();
    assert!(settled.is_sorted() && settled.starts_with(&[0]) && settled.ends_with(&[2]), "{settled:?}");
    let stopped = find(&Watcher { settled: Mutex::default(), stops: true });
    assert_eq!(stopped.err().map(|error| error.kind()), Some(ErrorKind::Stopped));
}

#[test]
fn each_lesson_is_true_of_its_position_and_its_solution() {
    let topics: Vec<_> = Technique::ALL
        .iter()
        .filter(|&&topic| Lesson::exists_for(topic))
        .map(|&topic| (topic, Kind::CLASSIC))
        .collect();
    assert_eq!(topics.len(), 16);
    let workers = Workers::pool_of(2);
    let lessons = find_lessons(&topics, |_| false, Lang::english(), batch(&workers, &())).unwrap();
    for (lesson, (topic, _)) in lessons.iter().zip(topics) {
        let solution = &lesson.puzzle.solution;
        assert_eq!(lesson.topic, topic);
        assert_eq!(naive_solutions(&lesson.puzzle.rules, &lesson.position), [solution.to_string()]);
        assert!(solution.digits().all(|(cell, digit)| lesson.position[cell].is_some()
            || lesson.candidates[cell.index()].contains(digit)));
        assert!(lesson.step.placement.is_none_or(|placed| solution[placed.cell] == Some(placed.digit)));
        for struck in &lesson.step.eliminations {
            assert_ne!(solution[struck.cell], Some(struck.digit));
            let removals = lesson.sentences.split_once("Remove").unwrap().1;
            assert!(removals.contains(&format!("r{}c{}", struck.cell.row(9) + 1, struck.cell.column(9) + 1)));
        }
        assert!(!lesson.ringed().is_empty());
        assert_pattern(lesson);
    }
}

#[test]
fn no_puzzle_of_the_course_needs_a_technique_before_its_lesson() {
    use Technique::*;
    let order = [
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        XWing,
        Swordfish,
        Skyscraper,
        XyWing,
    ];
    let course = puzzles("template=course count=24");
    assert_eq!(course.len(), 24);
    for (index, puzzle) in course.iter().enumerate() {
        let (grade, taught) = (puzzle.grade(), &order[..=index / 2]);
        assert_eq!(grade.hardest.map(|(_, technique)| technique).as_ref(), taught.last());
        assert!(grade.used.iter().all(|technique| taught.contains(&technique.topic())), "{index}");
    }
}
