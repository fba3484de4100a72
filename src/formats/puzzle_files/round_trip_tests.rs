//! What is written is read back as it was, or refused if the format has no room for its rules.

use super::{Format, Writer, read};

use crate::formats::input::Input;
use crate::puzzle::sudoku::{Cage, CellSet, Kind, Mark, MarkKind, Rules, Size, Variant, Variants};
use crate::testing::{english_link_text, puzzles};

fn assert_round_trips(kind: Kind, flags: &str) {
    let variant = kind.variant();
    let puzzles = puzzles(&format!("threads=1 size={} variant={} {flags}", kind.side(), variant.name()));
    let is_drawn = variant.has_regions() || variant.has_cages() || variant.has_marks();
    for format in [Format::Line, Format::Grid, Format::Csv, Format::Json, Format::Fpuzzles] {
        let is_bare = matches!(format, Format::Line | Format::Grid);
        for with_solutions in [false, true] {
            let Ok(writer) = Writer::new(format, with_solutions, [kind].into_iter(), english_link_text)
            else {
                let has_no_link = kind.side() > 16
                    || kind.is_overlapping()
                    || [Variant::GreaterThan, Variant::Frame, Variant::Outside]
                        .iter()
                        .any(|&it| kind.has(it));
                assert!(if format == Format::Line { is_drawn } else { has_no_link }, "{kind}");
                continue;
            };
            let rows = puzzles.iter().flat_map(|puzzle| writer.imported(puzzle, None)).collect();
            let input = Input::text(writer.header() + &String::from_utf8(rows).unwrap());
            let named = if is_bare { variant } else { Variants::CLASSIC };
            let grids = read(&input, named, &()).and_then(|found| found.readable(&input));
            if is_bare && is_drawn {
                assert!(grids.is_err(), "{}", input.text);
                continue;
            }
            let grids = grids.unwrap_or_else(|error| panic!("{error}\n{}", input.text));
            assert_eq!(grids.len(), puzzles.len(), "{}", input.text);
            for ((_, grid), puzzle) in grids.iter().zip(&puzzles) {
                assert_eq!((&grid.givens, asked(&grid.rules)), (&puzzle.givens, asked(&puzzle.rules)));
                assert!(format == Format::Fpuzzles || grid.rules == puzzle.rules, "{}", input.text);
            }
        }
    }
}

/// What the rules come to. A link has a mark for each odd cell, and no name for white kropki dots alone.
fn asked(rules: &Rules) -> (Vec<Mark>, &[Cage], Vec<CellSet>, Variants, [bool; 3]) {
    let one_by_one = |mark: &Mark| match mark.kind {
        MarkKind::Odd | MarkKind::Even => {
            mark.cells.iter().map(|&cell| Mark::new(mark.kind, [cell])).collect()
        }
        _ => vec![mark.clone()],
    };
    let mut marks = Vec::from_iter(rules.marks.iter().flat_map(one_by_one));
    marks.sort();
    let variants = rules.kind.variant();
    let unmarked = variants.iter().filter(|variant| variant.marks().is_empty()).collect();
    let denied = [MarkKind::WhiteDot, MarkKind::BlackDot, MarkKind::X].map(|mark| variants.denies(mark));
    (marks, &rules.cages, rules.region_cells(), unmarked, denied)
}

#[test]
fn every_kind_survives_writing_and_reading() {
    let is_tried =
        |kind: &Kind| kind.variant().has_only_houses() || kind.side() == 9 || kind.has(Variant::Killer);
    for kind in Kind::all().filter(is_tried) {
        assert_round_trips(
            kind,
            if kind.extent() <= 9 { "count=2 difficulty=easy" } else { "difficulty=easy" },
        );
    }
}

#[test]
fn sparse_puzzles_and_combinations_survive_too() {
    let is_tried = |kind: &Kind| kind.variant().has_only_houses() && kind.extent() <= 9;
    for kind in Kind::all().filter(is_tried) {
        assert_round_trips(kind, "count=6 clues=minimal");
    }
    for name in
        ["killer+diagonal", "thermo+jigsaw", "windoku+diagonal", "renban+whispers", "samurai+diagonal"]
    {
        assert_round_trips(Kind::new(Size::NINE, Variants::parse(name).unwrap()).unwrap(), "difficulty=easy");
    }
}
