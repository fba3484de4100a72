//! Books that get harder as their clues get fewer.

use std::sync::Mutex;

use sudokubook::{Grade, Level, Monitor, Plan, Puzzle, Puzzles, Settings, Task};

use crate::Desk;
use crate::library::settings;
use crate::naive::Naive;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn puzzles_of(settings: &Settings) -> Vec<Puzzle> {
    Puzzles::new(&Plan::new(settings, &()).unwrap(), &()).unwrap().iter().cloned().collect()
}

fn book(flags: &str) -> Vec<Puzzle> {
    puzzles_of(&settings(&format!("seed=1 per-page=4 {flags}")))
}

fn grades(puzzles: &[Puzzle]) -> Vec<Grade> {
    puzzles.iter().map(Puzzle::grade).collect()
}

fn levels(puzzles: &[Puzzle]) -> Vec<Level> {
    grades(puzzles).iter().map(Grade::level).collect()
}

fn clues(puzzles: &[Puzzle]) -> Vec<usize> {
    puzzles.iter().map(Puzzle::clues).collect()
}

/// Of effort against place. Equal efforts share the mean of their ranks.
fn spearman(grades: &[Grade]) -> f64 {
    let middle = (grades.len() - 1) as f64 / 2.0;
    let rank = |grade: &Grade| {
        let below = grades.iter().filter(|other| other.effort() < grade.effort()).count();
        let level_with = grades.iter().filter(|other| other.effort() == grade.effort()).count();
        below as f64 + (level_with - 1) as f64 / 2.0 - middle
    };
    let ranks: Vec<f64> = grades.iter().map(rank).collect();
    let places: Vec<f64> = (0..grades.len()).map(|place| place as f64 - middle).collect();
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&ranks, &places) / (dot(&ranks, &ranks) * dot(&places, &places)).sqrt()
}

#[test]
fn the_readmes_book_climbs_for_twenty_seeds() {
    let planned = clues(&book("count=100 clues=44..26 order=as-found"));
    let mut within_levels = [0.0; 4];
    for seed in 1..=20 {
        let puzzles = book(&format!("count=100 clues=44..26 seed={seed}"));
        let grades = grades(&puzzles);
        assert_eq!(clues(&puzzles), planned);
        assert!(grades.is_sorted_by_key(Grade::level), "seed {seed}");
        for (level, mean) in LEVELS.into_iter().zip(&mut within_levels) {
            let own: Vec<Grade> = grades.iter().copied().filter(|grade| grade.level() == level).collect();
            assert!((10..=40).contains(&own.len()), "seed {seed}: {} are {level}", own.len());
            *mean += spearman(&own) / 20.0;
        }
        assert!(spearman(&grades) >= 0.95, "seed {seed}: {}", spearman(&grades));
    }
    let [easy, medium, hard, expert] = within_levels;
    assert!(easy.min(medium) > 0.9 && hard.min(expert) > 0.5, "{within_levels:?}");
}

#[test]
fn every_sort_of_plan_keeps_its_counts_and_never_steps_back() {
    use Level::*;
    for (flags, first, last) in [
        ("count=24 clues=40,34,28", Easy, Expert),
        ("clues=40x3,30x5", Easy, Expert),
        ("count=16 clues=50..46", Easy, Easy),
        ("count=16 clues=30..24 symmetry=none", Medium, Expert),
        ("count=8 clues=21..19", Medium, Expert),
        ("count=16 clues=44..28 symmetry=quarter", Easy, Expert),
        ("count=16 clues=40..24 variant=diagonal", Easy, Expert),
        ("count=16 clues=40..26 variant=jigsaw", Easy, Expert),
        ("count=16 clues=10..5 size=4", Easy, Easy),
        ("count=8 clues=8..0 size=6 variant=killer", Easy, Hard),
        ("count=16 clues=44..26 only-taught", Easy, Medium),
        ("count=16 clues=34..26 difficulty=hard", Hard, Hard),
        ("count=1 clues=44..26", Easy, Easy),
    ] {
        let puzzles = book(flags);
        let levels = levels(&puzzles);
        assert_eq!(clues(&puzzles), clues(&book(&format!("{flags} order=as-found"))), "{flags}");
        assert!(levels.is_sorted(), "{flags}: {levels:?}");
        assert_eq!([levels[0], levels[levels.len() - 1]], [first, last], "{flags}");
        for puzzle in puzzles {
            let cages: Vec<_> = puzzle.cages().iter().map(|cage| (cage.sum(), cage.cells())).collect();
            let naive = Naive::new(puzzle.size(), &puzzle.variant(), &puzzle.regions(), &cages);
            assert_eq!(naive.solutions(&puzzle.givens()), [puzzle.solution()], "{flags}");
        }
    }
}

#[test]
fn the_level_follows_a_plan_that_gains_clues() {
    let levels_by_page =
        |flags| levels(&book(flags)).chunks(4).map(|page| [page[0], page[3]]).collect::<Vec<_>>();
    let [easy, medium, hard, expert] = LEVELS.map(|level| [level; 2]);
    assert_eq!(
        levels_by_page("count=32 clues=26..44"),
        [expert, hard, medium, medium, medium, easy, easy, easy]
    );
    assert_eq!(levels_by_page("count=16 clues=42,28,42,28"), [easy, hard, easy, hard]);
}

#[test]
fn one_clue_value_runs_from_least_to_most_effort() {
    for value in ["30", "minimal"] {
        let grades = grades(&book(&format!("count=60 clues={value}")));
        assert!(grades.is_sorted_by_key(Grade::effort) && grades.is_sorted_by_key(Grade::level), "{value}");
        assert!(grades[0].level() < grades[59].level());
    }
}

#[test]
fn effort_rises_within_a_level_that_is_asked_for() {
    let [climbing, as_found] = ["climb", "as-found"].map(|order| {
        spearman(&grades(&book(&format!("count=40 clues=36..30 difficulty=medium order={order}"))))
    });
    assert!(climbing >= 0.95 && as_found < 0.9, "{climbing}, {as_found}");
    assert!(grades(&book("count=16")).is_sorted_by_key(|grade| (grade.level(), grade.effort())));
}

#[test]
fn a_plan_climbs_on_through_its_sections_but_for_one_that_is_as_found() {
    let from = |template: &str| {
        puzzles_of(
            &settings("seed=1 per-page=4 template=t.toml").with_file("t.toml", template.as_bytes().to_vec()),
        )
    };
    let through = levels(&from("count = 16\nclues = '44..26'\n[[section]]\n[[section]]"));
    assert!(through.is_sorted() && LEVELS.iter().all(|level| through.contains(level)), "{through:?}");
    let mixed =
        from("count = 16\n[[section]]\nclues = 28\norder = 'as-found'\n[[section]]\nclues = '44..26'");
    assert!(mixed[..16] == book("count=16 clues=28 order=as-found") && levels(&mixed[16..]).is_sorted());
}

#[test]
fn as_found_gives_the_puzzles_that_generate_streams() {
    let lines: String = book("count=8 clues=28 order=as-found").iter().map(|it| it.givens() + "\n").collect();
    assert_eq!(Desk::new().ok("generate --style crafted --seed 1 --count 8 --clues 28").out, lines);
}

#[test]
fn threads_and_vectors_change_nothing_and_export_climbs_too() {
    let desk = Desk::new();
    let request = "--seed 1 --count 12 --clues 44..26";
    desk.ok(&format!("make {request} --per-page 1 --threads 3 --record book.json"));
    let mut narrow = desk.command(&format!("export {request} --threads 1 -o ."));
    assert!(narrow.env("SUDOKUBOOK_VECTORS", "portable").output().unwrap().status.success());
    desk.ok("export --from book.json --theme plain -o again");
    for name in (1..=12).map(|number| format!("puzzle-{number:03}.svg")) {
        assert!(desk.read(&name) == desk.read(&format!("again/{name}")), "{name}");
    }
}

#[test]
fn an_excluded_book_shares_no_puzzle_with_the_next() {
    let first = book("count=24 clues=44..26");
    // As found they are new, so that only the trades could bring the old ones back.
    let traded = first.iter().filter(|puzzle| puzzle.grade().level() >= Level::Hard);
    let old: String = traded.map(|puzzle| puzzle.givens() + "\n").collect();
    let request = settings("seed=1 per-page=4 count=24 clues=44..26 exclude=old.txt");
    let next = puzzles_of(&request.with_file("old.txt", old.clone().into_bytes()));
    assert!(next.iter().all(|puzzle| !old.contains(&puzzle.givens())));
    assert_eq!(levels(&next), levels(&first));
}

/// Notes each count, and asks for a stop from one on.
struct Watcher {
    stops_at: usize,
    counts: Mutex<Vec<usize>>,
}

impl Monitor for Watcher {
    fn working(&self, task: Task, done: usize, total: usize) {
        assert_eq!(task, Task::Puzzles);
        assert_eq!(total, 40);
        self.counts.lock().unwrap().push(done);
    }

    fn should_stop(&self) -> bool {
        self.counts.lock().unwrap().last().is_some_and(|&done| done >= self.stops_at)
    }
}

#[test]
fn a_climb_counts_up_once_and_stops_in_any_phase() {
    let plan = Plan::new(&settings("seed=1 count=40 clues=44..26"), &()).unwrap();
    for stops_at in [4, 12, 20, 28, 36, usize::MAX] {
        let watcher = Watcher { stops_at, counts: Mutex::default() };
        let is_finished = Puzzles::new(&plan, &watcher).is_ok();
        let counts = watcher.counts.into_inner().unwrap();
        assert!(counts.is_sorted(), "{counts:?}");
        assert_eq!([is_finished, counts.last() == Some(&40)], [stops_at == usize::MAX; 2], "{counts:?}");
    }
}
