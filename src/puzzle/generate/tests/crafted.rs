//! Tests the crafted style: each kind of figure that docs/development/crafting.md gives, on a few puzzles.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::variants::assert_each_rule_matters;
use super::{assert_advice, assert_sound, at_level, of_kind, refusal};
use crate::puzzle::generate::attempt::context::AttemptContext;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::attempt::work::{FIRST_BUDGET, Heartbeat};
use crate::puzzle::generate::craft::run::craft;
use crate::puzzle::generate::{Recipe, Style};
use crate::puzzle::grade::{self, Level, Rating, Technique};
use crate::puzzle::solve::Backend;
use crate::puzzle::sudoku::{Cell, CellSet, MarkKind, Puzzle, Variant};
use crate::testing::{puzzles, settings};
use crate::{Plan, Puzzles};

type Places = Vec<(usize, usize)>;
type Image = fn((usize, usize), usize) -> (usize, usize);

const SYMMETRIES: [(&str, Image); 4] = [
    ("rotational", |(row, column), last| (last - row, last - column)),
    ("quarter", |(row, column), last| (column, last - row)),
    ("mirror", |(row, column), last| (row, last - column)),
    ("diagonal", |(row, column), _| (column, row)),
];

fn crafted(flags: &str) -> Vec<Puzzle> {
    puzzles(&format!("style=crafted {flags}"))
}

fn book(flags: &str) -> Vec<Puzzle> {
    let plan = Plan::new(&settings(&format!("seed=1 {flags}")), &()).unwrap();
    Puzzles::new(&plan, &()).unwrap().iter().cloned().collect()
}

fn places(cells: CellSet, puzzle: &Puzzle) -> Places {
    let extent = puzzle.kind().extent();
    cells.iter().map(|cell| (cell.row(extent), cell.column(extent))).collect()
}

/// Returns the cages, regions and marks, or the clues if there are none of those.
fn pieces(puzzle: &Puzzle) -> Vec<Places> {
    let rules = &puzzle.rules;
    let mut sets = Vec::from_iter(rules.cages.iter().map(|cage| cage.cells));
    sets.extend(rules.marks.iter().map(|mark| mark.set()));
    sets.extend(rules.region_cells().into_iter().filter(|_| !rules.regions.is_empty()));
    if sets.is_empty() {
        sets.push(puzzle.givens.filled());
    }
    sets.into_iter().map(|cells| places(cells, puzzle)).collect()
}

fn is_kept(pieces: &[Places], image: Image, puzzle: &Puzzle) -> bool {
    pieces.iter().all(|piece| {
        let mut turned = Vec::from_iter(piece.iter().map(|&it| image(it, puzzle.kind().extent() - 1)));
        turned.sort_unstable();
        pieces.contains(&turned)
    })
}

fn symmetries(puzzle: &Puzzle) -> usize {
    SYMMETRIES.iter().filter(|(_, image)| is_kept(&pieces(puzzle), *image, puzzle)).count()
}

/// Returns, for each place where easy steps run out, or above medium all singles, the percentage of the digits placed before it
/// and the cells of the step that gets past it.
fn stalls(puzzle: &Puzzle, level: Level) -> Vec<(usize, CellSet)> {
    let empty = puzzle.kind().cell_count() - puzzle.clues();
    let mut stalls = Vec::new();
    grade::solve_stepwise(&puzzle.shape(), &puzzle.givens, Rating::MAX, |board, step| {
        let needs_more_than_singles =
            step.technique != Technique::HiddenSingle && board.cells_with(1).is_empty();
        if step.rating.level() > Level::Easy && (level == Level::Medium || needs_more_than_singles) {
            stalls.push((empty - board.empty().len(), step.cells));
        }
        true
    });
    stalls.dedup_by_key(|(placed, _)| *placed);
    stalls.into_iter().map(|(placed, cells)| (100 * placed / empty, cells)).collect()
}

fn mean(puzzles: &[Puzzle], measure: impl Fn(&Puzzle) -> usize) -> f64 {
    puzzles.iter().map(measure).sum::<usize>() as f64 / puzzles.len() as f64
}

#[test]
fn books_are_crafted_and_streams_are_random_unless_the_style_is_named() {
    let flags = "count=3 difficulty=easy";
    assert_eq!(book(flags), book(&format!("{flags} style=crafted")));
    assert_ne!(book(flags), book(&format!("{flags} style=random")));
    assert_eq!(puzzles(flags), puzzles(&format!("{flags} style=random")));
    assert_ne!(puzzles(flags), crafted(flags));
}

#[test]
fn a_crafted_book_is_the_same_on_any_number_of_threads() {
    for flags in ["count=12 clues=40..28 per-page=1", "count=3 variant=killer difficulty=easy"] {
        assert_eq!(book(&format!("{flags} threads=1")), book(&format!("{flags} threads=3")));
    }
}

#[test]
fn a_classic_has_a_regular_pattern_and_shows_its_level_early_and_often() {
    for (level, fewest_stalls, latest) in [(Level::Medium, 5.0, 25.0), (Level::Hard, 2.0, 35.0)] {
        let puzzles = book(&format!("count=30 difficulty={level}"));
        let windows = |puzzle: &Puzzle| {
            let is_clue = |row, column| puzzle.givens[Cell::new(row, column, 9)].is_some();
            let window = |at: usize| [0, 1, 2].map(|y| [0, 1, 2].map(|x| is_clue(at / 7 + y, at % 7 + x)));
            HashSet::<_>::from_iter((0..49).map(window)).len()
        };
        assert!(puzzles.iter().all(|puzzle| puzzle.grade().level() == level && symmetries(puzzle) > 0));
        assert!(mean(&puzzles, windows) <= 34.0);
        assert!(mean(&puzzles, |puzzle| usize::from(symmetries(puzzle) > 1)) >= 0.25);
        assert!(mean(&puzzles, |puzzle| stalls(puzzle, level).len()) >= fewest_stalls, "{level}");
        assert!(mean(&puzzles, |puzzle| stalls(puzzle, level)[0].0) < latest, "{level}");
    }
}

#[test]
fn hard_puzzles_that_show_every_mark_need_not_fall_back_on_the_random_style() {
    for variant in [Variant::Kropki, Variant::Consecutive, Variant::Xv] {
        let recipe = &Recipe { style: Style::Crafted, ..of_kind(9, variant, at_level(Level::Hard)) };
        let (halt, mut budget) = (AtomicBool::new(false), FIRST_BUDGET);
        let context = &mut AttemptContext {
            recipe,
            symmetry: recipe.chosen_symmetry(),
            backend: Backend::fastest(),
            rng: SeededRng::new(1, [0; 3]),
            budget: &mut budget,
            heartbeat: &Heartbeat::new(&|| {}, &halt),
        };
        assert!(craft(None, context).is_some(), "{variant:?}");
    }
}

#[test]
fn no_two_layouts_of_a_book_are_alike() {
    // A quarter turn leaves so few tidy patterns that some would come twice by chance.
    let puzzles = book("count=60 clues=36 symmetry=quarter");
    assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(pieces)).len(), puzzles.len());
}

#[test]
fn cages_are_large_and_regions_are_compact() {
    for puzzle in crafted("variant=killer count=3 difficulty=hard") {
        assert!(symmetries(&puzzle) > 0 && puzzle.rules.cages.len() <= 24);
        assert!(puzzle.rules.cages.iter().all(|cage| cage.cells.len() > 1));
    }
    let jigsaws = crafted("variant=jigsaw count=10 difficulty=easy");
    let perimeters = |puzzle: &Puzzle| {
        let region = |cell: Cell| puzzle.rules.regions[cell.index()];
        let inner_sides = |cell: Cell| cell.neighbours(9).filter(|&it| region(it) == region(cell)).count();
        Cell::all(9).map(|cell| 4 - inner_sides(cell)).sum()
    };
    assert!(jigsaws.iter().all(|puzzle| symmetries(puzzle) > 0));
    assert!(mean(&jigsaws, perimeters) <= 9.0 * 17.0);
}

#[test]
fn lines_repeat_a_few_shapes_among_few_givens() {
    for (flags, most_givens) in [
        ("variant=thermo difficulty=medium", 6),
        ("variant=arrow difficulty=hard", 10),
        ("variant=renban difficulty=easy", 24),
        ("variant=whispers difficulty=easy", 20),
    ] {
        let puzzles = crafted(&format!("count=6 {flags}"));
        let shapes = |puzzle: &Puzzle| {
            // The distances between a line's cells do not change when it is turned or moved.
            let shape = |cells: &Vec<Cell>| {
                let all = cells.iter().flat_map(|a| cells.iter().map(|&b| a.distance(b, 9)));
                let mut distances = Vec::from_iter(all.map(|(down, across)| down * down + across * across));
                distances.sort_unstable();
                distances
            };
            HashSet::<_>::from_iter(puzzle.rules.marks.iter().map(|mark| shape(&mark.cells))).len()
        };
        assert!(mean(&puzzles, shapes) <= 3.0, "{flags}");
        for puzzle in puzzles {
            assert!(symmetries(&puzzle) > 0 && puzzle.clues() <= most_givens, "{flags}");
            let marks = puzzle.rules.marks.iter();
            let mut on_lines = marks.flat_map(|it| &it.cells[usize::from(it.kind == MarkKind::Arrow)..]);
            assert!(on_lines.all(|&cell| puzzle.givens[cell].is_none()), "{flags}");
        }
    }
}

#[test]
fn thermos_range_from_no_givens_to_six() {
    let clues = HashSet::<_>::from_iter(
        crafted("variant=thermo difficulty=medium count=30").iter().map(Puzzle::clues),
    );
    assert!(clues.contains(&0) && clues.contains(&6), "{clues:?}");
}

#[test]
fn whispers_close_into_loops_and_arrows_share_rings() {
    let whispers = crafted("variant=whispers difficulty=easy count=30");
    assert!(
        whispers.iter().flat_map(|it| &it.rules.marks).any(|mark| mark.cells.first() == mark.cells.last())
    );
    let arrows = crafted("variant=arrow difficulty=easy count=30");
    let rings = |puzzle: &Puzzle| CellSet::from_iter(puzzle.rules.marks.iter().map(|mark| mark.cells[0]));
    assert!(arrows.iter().any(|puzzle| rings(puzzle).len() < puzzle.rules.marks.len()));
    assert!(arrows.iter().any(|puzzle| rings(puzzle).is_within(puzzle.givens.filled())));
}

#[test]
fn many_classics_have_givens_that_count_up() {
    let has_run = |puzzle: &Puzzle| {
        let value = |cell: Option<Cell>| Some(puzzle.givens[cell?]?.value());
        let counts_up = |cell: Cell, (down, right): (isize, isize)| {
            let values = [0, 1, 2].map(|nth| value(cell.shifted((nth * down, nth * right), 9)));
            matches!(values, [Some(a), Some(b), Some(c)] if a + 1 == b && b + 1 == c)
        };
        usize::from(Cell::all(9).any(|cell| counts_up(cell, (0, 1)) || counts_up(cell, (1, 0))))
    };
    let flags = "count=60 difficulty=medium";
    assert!(mean(&crafted(flags), has_run) >= 0.3);
    assert!(mean(&puzzles(flags), has_run) < 0.2);
}

#[test]
fn a_small_diabolical_killer_is_found_in_either_style() {
    for style in ["random", "crafted"] {
        let puzzle =
            puzzles(&format!("seed=8 size=6 variant=killer difficulty=diabolical style={style}")).remove(0);
        assert_eq!(puzzle.grade().level(), Level::Diabolical);
    }
}

#[test]
fn kropki_pairs_have_many_dots_of_both_colours() {
    for puzzle in crafted("variant=kropki-pairs count=3 difficulty=easy") {
        assert!(symmetries(&puzzle) > 0 && puzzle.rules.marks.len() >= 18);
        for colour in [MarkKind::WhiteDot, MarkKind::BlackDot] {
            assert!(puzzle.rules.marks.iter().filter(|mark| mark.kind == colour).count() >= 3);
        }
        assert_sound(&puzzle);
    }
}

#[test]
fn a_samurai_has_a_quarter_turn_and_hard_steps_in_several_grids() {
    let puzzle = crafted("variant=samurai difficulty=hard symmetry=quarter").remove(0);
    assert!(is_kept(&pieces(&puzzle), SYMMETRIES[1].1, &puzzle));
    let stalls = stalls(&puzzle, Level::Hard);
    let grids = puzzle.kind().topology().grids();
    assert!(grids.filter(|&grid| stalls.iter().any(|(_, cells)| cells.is_within(grid))).count() >= 3);
    assert!(stalls[0].0 < 50);
}

#[test]
fn a_symmetry_binds_the_layout_in_either_style() {
    for kind in ["killer size=6", "jigsaw size=8", "thermo size=6", "xv-pairs size=6", "arrow+killer size=6"]
    {
        for ((name, image), style) in SYMMETRIES.into_iter().zip(["random", "crafted"].iter().cycle()) {
            let puzzle = puzzles(&format!("variant={kind} symmetry={name} style={style}")).remove(0);
            assert!(is_kept(&pieces(&puzzle), image, &puzzle), "{kind} {name}");
            assert!(is_kept(&[places(puzzle.givens.filled(), &puzzle)], image, &puzzle), "{kind} {name}");
            assert_sound(&puzzle);
        }
    }
}

#[test]
fn a_symmetry_that_marks_or_regions_cannot_have_is_refused() {
    let error = refusal("variant=kropki symmetry=mirror");
    assert_advice(
        &error,
        "symmetry",
        "shows every mark",
        &["use --variant kropki-pairs", "leave --symmetry out"],
    );
    let error = refusal("variant=jigsaw size=6 symmetry=quarter");
    assert_advice(&error, "symmetry", "regions", &["use --symmetry rotational", "leave --symmetry out"]);
}

#[test]
fn a_thermo_can_have_no_givens_and_a_sandwich_one() {
    for (variant, clues) in [("thermo", 0), ("sandwich", 1)] {
        let puzzle = puzzles(&format!("variant={variant} clues={clues}")).remove(0);
        assert_eq!(puzzle.clues(), clues);
        assert!(puzzle.grade().rating().is_some(), "{variant}");
    }
}

#[test]
fn an_easy_diagonal_or_windoku_needs_its_rule() {
    for variant in ["diagonal", "windoku"] {
        crafted(&format!("variant={variant} count=12 difficulty=easy"))
            .iter()
            .for_each(assert_each_rule_matters);
    }
}

#[test]
fn a_request_that_leaves_no_room_for_craft_is_still_met() {
    for (flags, clues) in
        [("clues=19", 19), ("clues=80", 80), ("clues=45 difficulty=hard", 45), ("size=4 clues=4", 4)]
    {
        let puzzle = crafted(flags).remove(0);
        assert_eq!(puzzle.clues(), clues);
        assert_sound(&puzzle);
    }
    assert_eq!(crafted("technique=swordfish")[0].grade().technique(), Some("swordfish"));
}

/// Tests have debug assertions, so a draft with a wrong solution would panic here and not just be passed over.
#[test]
fn a_crafted_draft_has_a_whole_solution() {
    for seed in [2, 3] {
        let flags =
            format!("seed={seed} style=crafted size=4 variant=kropki-pairs difficulty=medium count=25");
        puzzles(&flags).iter().for_each(assert_sound);
    }
}
