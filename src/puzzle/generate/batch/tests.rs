use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use proptest::prelude::*;

use super::canonical::canonical;
use crate::base::{ErrorKind, Monitor, Phases, Result, Workers};
use crate::puzzle::generate::Style;
use crate::puzzle::generate::*;
use crate::puzzle::grade::{Level, TechniqueSet};
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::{Cell, Digit, Grid, Kind, Puzzle, Size, Symmetry, Variant};
use crate::testing::{puzzles, seeded};

fn classic(clues: Clues, symmetry: Option<Symmetry>, level: Option<Level>) -> Recipe {
    Recipe {
        kind: Kind::CLASSIC,
        clues,
        symmetry,
        target: Target { level, ..Target::ANY },
        style: Style::Random,
    }
}

fn quick() -> Recipe {
    classic(Clues::Exactly(30), None, None)
}

fn hopeless() -> Recipe {
    classic(Clues::Exactly(78), None, Some(Level::Diabolical))
}

/// There are 4,608 such puzzles, so among some hundreds many are repeats.
fn scarce() -> Recipe {
    let kind = Kind::new(Size::new(4).unwrap(), Variant::Classic).unwrap();
    Recipe { kind, ..classic(Clues::Exactly(15), None, None) }
}

fn batch<'a>(workers: &'a Workers, monitor: &'a dyn Monitor) -> Batch<'a> {
    let backend = Backend::fastest();
    Batch { seed: 5, backend, workers, monitor, seen: Seen::default(), known: Known::default(), memory: None }
}

fn run_with<T: Send>(
    mut batch: Batch,
    recipes: &[Recipe],
    prepare: impl Fn(Puzzle) -> T + Sync,
) -> Result<Vec<T>> {
    let requests = recipes.iter().zip(0..).map(|(&recipe, index)| PuzzleRequest {
        recipe,
        section: 0,
        stream: 0,
        index,
    });
    let mut made = Vec::new();
    let keep = |block| {
        made.extend(block);
        Ok(())
    };
    batch.run(requests, recipes.len(), |_, puzzle| prepare(puzzle), keep)?;
    Ok(made)
}

fn run(batch: Batch, recipes: &[Recipe]) -> Result<Vec<Puzzle>> {
    run_with(batch, recipes, |puzzle| puzzle)
}

/// Notes each report, and asks for a stop after so many.
struct Watcher {
    reports: Mutex<Vec<usize>>,
    patience: usize,
}

impl Watcher {
    fn stopping_after(patience: usize) -> Self {
        Self { reports: Mutex::default(), patience }
    }
}

impl Monitor for Watcher {
    fn working(&self, _: crate::base::Task, done: usize, _: usize) {
        self.reports.lock().unwrap().push(done);
    }

    fn should_stop(&self) -> bool {
        self.reports.lock().unwrap().len() >= self.patience
    }
}

#[test]
fn every_backend_and_all_workers_give_the_same_puzzles() {
    let recipes = [
        classic(Clues::Minimal, None, None),
        quick(),
        classic(Clues::Exactly(19), None, None),
        classic(Clues::Exactly(21), Some(Symmetry::Rotational), None),
        classic(Clues::Exactly(20), None, Some(Level::Expert)),
        classic(Clues::Usual, None, Some(Level::Hard)),
    ]
    .map(|recipe| [recipe; 3])
    .concat();
    let made = |backend, workers| run(Batch { backend, ..batch(&workers, &()) }, &recipes).unwrap();
    let expected = made(Backend::General, Workers::pool_of(1));
    assert_eq!(expected.len(), 18);
    assert_eq!(made(Backend::fastest(), Workers::CallingThread), expected);
    for (backend, threads) in Backend::all().into_iter().zip([2, 3, 7, 4]) {
        assert_eq!(made(backend, Workers::pool_of(threads)), expected, "{backend:?}");
    }
}

#[test]
fn without_a_pool_everything_happens_on_the_calling_thread_puzzle_by_puzzle() {
    let watcher = Watcher::stopping_after(usize::MAX);
    let thread = |_| std::thread::current().id();
    let threads = run_with(batch(&Workers::CallingThread, &watcher), &[quick(); 30], thread).unwrap();
    assert_eq!(threads, [std::thread::current().id(); 30]);
    let mut reports = watcher.reports.into_inner().unwrap();
    reports.dedup();
    assert_eq!(reports, Vec::from_iter(1..=30));
}

#[test]
fn progress_never_goes_backwards_and_quick_puzzles_are_not_each_reported() {
    let watcher = Watcher::stopping_after(usize::MAX);
    run(batch(&Workers::pool_of(3), &watcher), &vec![quick(); 10_000]).unwrap();
    let reports = watcher.reports.into_inner().unwrap();
    assert!(reports.is_sorted() && reports.len() < 300, "{}", reports.len());
    assert_eq!(reports.last(), Some(&10_000));
}

#[test]
fn a_long_search_beats_and_can_be_stopped() {
    for workers in [Workers::CallingThread, Workers::pool_of(2)] {
        let watcher = Watcher::stopping_after(3);
        let mut memory = SearchCache::default();
        let stopped = run(Batch { memory: Some(&mut memory), ..batch(&workers, &watcher) }, &[hopeless()]);
        assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
        assert_eq!(watcher.reports.into_inner().unwrap()[..3], [0; 3]);
        assert!(memory.outcomes.is_empty(), "a search that was cut short has no outcome");
    }
}

#[test]
fn after_a_stop_no_puzzle_is_prepared() {
    struct Switch(AtomicBool);
    impl Monitor for Switch {
        fn should_stop(&self) -> bool {
            self.0.load(Relaxed)
        }
    }
    for workers in [Workers::CallingThread, Workers::pool_of(1)] {
        let switch = Switch(AtomicBool::new(false));
        let prepared = AtomicUsize::new(0);
        let prepare = |_| switch.0.store(prepared.fetch_add(1, Relaxed) >= 2, Relaxed);
        let stopped = run_with(batch(&workers, &switch), &[quick(); 30], prepare);
        assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
        assert_eq!(prepared.into_inner(), 3);
    }
}

#[test]
fn a_probe_finds_what_is_near_and_can_be_stopped() {
    struct Impatient(AtomicUsize);
    impl Monitor for Impatient {
        fn should_stop(&self) -> bool {
            self.0.fetch_add(1, Relaxed) > 0
        }
    }
    assert!(is_soon_found(&quick(), &()).unwrap());
    assert!(!is_soon_found(&hopeless(), &()).unwrap());
    assert!(!is_soon_found(&classic(Clues::Exactly(16), None, None), &()).unwrap());
    let stopped = is_soon_found(&hopeless(), &Impatient(AtomicUsize::new(0)));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
}

#[test]
fn a_second_run_recalls_every_search_and_makes_none() {
    let workers = Workers::pool_of(2);
    let recipes = [scarce(); 400];
    let expected = run(batch(&workers, &()), &recipes).unwrap();
    let mut first = SearchCache::default();
    assert_eq!(run(Batch { memory: Some(&mut first), ..batch(&workers, &()) }, &recipes).unwrap(), expected);
    assert!(first.outcomes.len() > recipes.len(), "the retries are kept too");

    let longer = [scarce(); 500];
    let partly_recalled =
        run(Batch { known: Known { earlier: Some(&first), shared: None }, ..batch(&workers, &()) }, &longer)
            .unwrap();
    assert_eq!(partly_recalled, run(batch(&workers, &()), &longer).unwrap());

    // No search gives a classic puzzle regions, so this marks the ones that are recalled.
    let mark = |puzzle: &mut Puzzle| puzzle.rules.regions = (0..16).map(|cell| cell / 4).collect();
    first.outcomes.values_mut().for_each(|outcome| mark(outcome.puzzle.as_mut().unwrap()));
    let mut second = SearchCache::default();
    let recalling = Batch {
        known: Known { earlier: Some(&first), shared: None },
        memory: Some(&mut second),
        ..batch(&workers, &())
    };
    let mut marked = expected;
    marked.iter_mut().for_each(mark);
    assert_eq!(run(recalling, &recipes).unwrap(), marked);
    assert_eq!(second.outcomes.len(), first.outcomes.len());
}

#[test]
fn a_second_climb_recalls_every_replacement_and_makes_none() {
    let workers = Workers::pool_of(2);
    let request = |index: u64| {
        let recipe = classic(Clues::Exactly(44 - 6 * (index as usize / 6)), None, None);
        PuzzleRequest { recipe, section: 0, stream: 0, index }
    };
    let requests: Vec<PuzzleRequest> = (0..24).map(request).collect();
    let climb = |mut batch: Batch| {
        batch.climb(&requests, &vec![None; requests.len()], |_| true, &Phases::new(&(), 1, 1)).unwrap()
    };
    let mut first = SearchCache::default();
    let expected = climb(Batch { memory: Some(&mut first), ..batch(&workers, &()) });

    // No puzzle is solved without a technique, so this marks the ones that are recalled.
    for graded in first.replacements.values_mut() {
        graded.grade.used = TechniqueSet::default();
    }
    let mut second = SearchCache::default();
    let recalled = climb(Batch {
        known: Known { earlier: Some(&first), shared: None },
        memory: Some(&mut second),
        ..batch(&workers, &())
    });
    assert!(recalled.iter().map(|it| &it.puzzle).eq(expected.iter().map(|it| &it.puzzle)));
    assert!(second.replacements.values().all(|it| it.grade.used == TechniqueSet::default()));
    assert_eq!(second.replacements.len(), first.replacements.len());
}

#[test]
fn no_two_puzzles_share_a_grid_or_a_disguise() {
    for flags in ["count=300 clues=40", "count=30 clues=18"] {
        let puzzles = puzzles(flags);
        let bare = |puzzle: &Puzzle| canonical(&Puzzle { givens: Grid::empty(9), ..puzzle.clone() });
        assert_eq!(puzzles.iter().map(bare).collect::<HashSet<_>>().len(), puzzles.len());
    }
    let small = puzzles("size=4 clues=15 count=3000");
    assert_eq!(small.iter().map(Puzzle::givens).collect::<HashSet<_>>().len(), 3000);
}

fn lines() -> impl Strategy<Value = Vec<usize>> {
    let three = || Just(vec![0usize, 1, 2]).prop_shuffle();
    (three(), [three(), three(), three()]).prop_map(|(bands, within)| {
        (0..9).map(|line| 3 * bands[line / 3] + within[line / 3][line % 3]).collect()
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_disguise_does_not_change_the_canonical_form(
        seed in 0..1000u32, rows in lines(), columns in lines(), digits in Just(Vec::from_iter(0..9)).prop_shuffle(), is_turned: bool,
    ) {
        let puzzle = puzzles(&format!("seed={seed} threads=1")).remove(0);
        let source = |cell: Cell| {
            let (row, column) = (rows[cell.row(9)], columns[cell.column(9)]);
            if is_turned { Cell::new(column, row, 9) } else { Cell::new(row, column, 9) }
        };
        let disguise = |grid: &Grid| Cell::all(9).map(|cell| grid[source(cell)].map(|digit| Digit::at(digits[digit.index()]))).collect();
        let mut disguised = Puzzle { givens: disguise(&puzzle.givens), solution: disguise(&puzzle.solution), ..puzzle.clone() };
        prop_assert_eq!(canonical(&disguised), canonical(&puzzle));
        let first = disguised.givens.filled().first().unwrap();
        disguised.givens[first] = None;
        prop_assert_ne!(canonical(&disguised), canonical(&puzzle));
    }
}

/// Makes passes until the recipes' puzzles are found, and adds each round's findings backwards. Returns the outcome
/// with the number of errands.
fn share(recipes: &[Recipe], min_step: usize) -> (Result<Vec<Puzzle>>, usize) {
    let request = |(&recipe, index)| PuzzleRequest { recipe, section: 0, stream: 0, index };
    let requests = Vec::from_iter(recipes.iter().zip(0..).map(request));
    let (search, mut errands_run) = (SharedSearch::default(), 0);
    let collect = |monitor: &dyn Monitor| {
        let known = Known { earlier: None, shared: Some(&search) };
        Batch { known, ..batch(&Workers::CallingThread, monitor) }.collect(&requests, |_, puzzle| puzzle)
    };
    loop {
        let errands = match search.pass(min_step, &(), collect) {
            Ok(Pass::Waiting { errands, .. }) => errands,
            Ok(Pass::Finished(puzzles)) => return (Ok(puzzles), errands_run),
            Err(error) => return (Err(error), errands_run),
        };
        let mut all = Vec::new();
        for findings in errands.into_iter().map(Errand::run) {
            let has_failure = findings.has_failure();
            all.push(findings);
            if has_failure {
                break;
            }
        }
        errands_run += all.len();
        all.into_iter().rev().for_each(|findings| search.add(findings));
    }
}

#[test]
fn a_shared_search_gives_the_same_puzzles_through_its_repeats() {
    let recipes = [vec![quick(); 20], vec![scarce(); 200]].concat();
    let expected = run(batch(&Workers::CallingThread, &()), &recipes).unwrap();
    let errands = [1, 16, usize::MAX].map(|min_step| {
        let (puzzles, errands) = share(&recipes, min_step);
        assert_eq!(puzzles.unwrap(), expected, "{min_step}");
        errands
    });
    assert!(errands[0] > errands[1] && errands[1] > 0 && errands[2] == 0, "{errands:?}");
}

#[test]
fn a_shared_search_needs_nothing_after_its_first_failure() {
    let (outcome, errands) = share(&[hopeless(); 50], 1);
    assert_ne!(outcome.unwrap_err().kind(), ErrorKind::Stopped);
    assert_eq!(errands, 1);
}
