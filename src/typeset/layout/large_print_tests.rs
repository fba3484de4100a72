use std::collections::BTreeSet;

use super::tests::{TAB_EDGE, assert_tidy, book, text_of};
use crate::puzzle::grade::Technique;
use crate::puzzle::sudoku::Variant;
use crate::render::canvas::{Frame, Length, Paint, Path, Primitive, Rect, Segment, pt};
use crate::testing::settings;
use crate::typeset::spec::BookSpec;
use crate::typeset::teach::Subject;
use crate::{Book, Plan, Puzzles};

const LARGE: Length = pt(18.0);
/// The smallest gap between a figure in a grid and anything else.
const MIN_GAP_TO_FIGURE: Length = pt(0.5);

/// Returns the bounds of each figure in a page's grids, with the number of its glyph run.
fn figures_in_grids(spec: &BookSpec, page: &Frame, lines: &[Rect]) -> Vec<(usize, Rect)> {
    let Some(grids) = lines.iter().copied().reduce(Rect::union) else { return Vec::new() };
    let (mut figures, mut runs) = (Vec::new(), 0);
    page.walk(&mut |placing, primitive| {
        let Primitive::Text(run) = primitive else { return };
        runs += 1;
        for glyph in run.glyphs.iter().filter(|_| run.text.chars().all(|it| it.is_ascii_digit())) {
            let own = spec.fonts.all()[usize::from(glyph.font)].metrics(glyph.id);
            let corners = [(own.left, own.top), (own.right, own.bottom)];
            let ink = Rect::around(corners.map(|(x, y)| glyph.origin.moved(run.style.size, x, -y)));
            figures.extend(ink.map(|ink| (runs, placing.rect(ink))).filter(|(_, ink)| meet(*ink, grids)));
        }
    });
    figures
}

/// Returns the bounds of each horizontal or vertical line that is longer than a figure. Those belong to grids and
/// cages.
fn ruled_lines(page: &Frame) -> Vec<Rect> {
    let mut lines = Vec::new();
    page.walk(&mut |placing, primitive| {
        let Primitive::Path(Path(segments), Paint::Stroke(pen)) = primitive else { return };
        for piece in segments.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
            if piece.iter().any(|segment| matches!(segment, Segment::Curve(_))) {
                continue;
            }
            let mut points = Vec::from_iter(piece.iter().flat_map(Segment::points).copied());
            if piece.last() == Some(&Segment::Close) {
                points.push(points[0]);
            }
            let is_ruled = |it: &Rect| {
                it.width().min(it.height()) == Length::ZERO && it.width().max(it.height()) > LARGE
            };
            let ruled =
                points.windows(2).filter_map(|ends| Rect::around(ends.iter().copied())).filter(is_ruled);
            lines.extend(ruled.map(|line| placing.rect(line.inset(-pen.width / 2.0))));
        }
    });
    lines
}

fn meet(a: Rect, b: Rect) -> bool {
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

/// Checks that no sum, digit or pencil mark touches another, or a line of the grid or of a cage.
#[track_caller]
fn assert_figures_stand_clear(book: &Book, flags: &str) {
    let mut seen = 0;
    for (number, page) in (1..).zip(book.frames()) {
        let lines = ruled_lines(page);
        let figures = figures_in_grids(book.spec(), page, &lines);
        for &(run, ink) in &figures {
            let others = figures.iter().filter(|other| other.0 != run).map(|other| &other.1);
            let touched = others.chain(&lines).find(|&&other| meet(ink.inset(-MIN_GAP_TO_FIGURE), other));
            assert_eq!(touched, None, "{flags}: page {number}: {ink:?}");
        }
        seen += figures.len();
    }
    assert!(seen > 81, "{flags}");
}

fn pages_with(book: &Book, words: &str) -> usize {
    book.frames().iter().filter(|page| text_of(page).replace('\n', " ").contains(words)).count()
}

#[test]
fn lessons_set_at_18_pt_on_a4() {
    for flags in
        ["difficulty=diabolical count=8 lang=de", "variant=sandwich+thermo difficulty=medium count=1"]
    {
        let book = book(&format!("{flags} lessons paper=a4 min-type=18pt"));
        assert_tidy(book.frames(), TAB_EDGE, LARGE);
        assert!(pages_with(&book, "LESSON ") + pages_with(&book, "LEKTION ") > 2);
    }
}

#[test]
fn every_variant_has_its_lessons_at_18_pt_on_a4() {
    for variant in Variant::GENERATED.iter().map(|variant| variant.name()) {
        let book = book(&format!("variant={variant} difficulty=medium count=1 lessons hints min-type=18pt"));
        assert_tidy(book.frames(), TAB_EDGE, LARGE);
        let needed = book.puzzles().flat_map(|puzzle| Subject::needed_by(puzzle.kind(), puzzle.grade().used));
        assert_eq!(
            pages_with(&book, "LESSON "),
            BTreeSet::from_iter(needed.map(Subject::name)).len(),
            "{variant}"
        );
    }
}

/// Runs `check` on a book in each theme and on both papers. `flags` must name two levels, so that a theme's tabs
/// take some of the width.
fn in_every_theme_on_a4_and_letter(flags: &str, check: impl Fn(&Book)) {
    let plan = |look: &str| {
        let flags = format!("seed=1 {flags} lessons hints min-type=18pt {look}");
        Plan::new(&settings(&flags), &()).unwrap_or_else(|error| panic!("{flags}: {error}"))
    };
    let puzzles = Puzzles::new(&plan(""), &()).unwrap();
    for ((theme, _), lang) in crate::themes().zip(["de", "fr", "pt", "es", "it"]) {
        for look in [format!("theme={theme} paper=a4"), format!("theme={theme} paper=letter lang={lang}")] {
            let puzzles = Puzzles::reusing(&puzzles, &plan(&look), &()).unwrap();
            let book = Book::typeset(&puzzles, &()).unwrap_or_else(|error| panic!("{look}: {error}"));
            assert_tidy(book.frames(), TAB_EDGE, LARGE);
            assert_figures_stand_clear(&book, &look);
            check(&book);
        }
    }
}

fn parts_shown(book: &Book) -> usize {
    pages_with(book, book.spec().lang.word("legend.part"))
}

#[test]
fn a_killer_with_all_its_lessons_sets_at_18_pt() {
    in_every_theme_on_a4_and_letter("variant=killer difficulty=medium,hard count=12", |book| {
        for &technique in Technique::all().iter().filter(|technique| technique.needs_cages()) {
            let title = format!("\n{}\n", book.spec().lang.technique(technique));
            assert!(book.frames().iter().any(|page| text_of(page).contains(&title)), "{title}");
        }
        // Four of the lessons have pencil marks, and so show only a part of their grid.
        assert_eq!(parts_shown(book), 4);
    });
}

#[test]
fn a_samurai_sets_at_18_pt_with_its_lesson_on_two_grids() {
    in_every_theme_on_a4_and_letter("variant=samurai difficulty=easy,medium count=2", |book| {
        assert_eq!(parts_shown(book), 1);
    });
}

#[test]
fn a_lesson_shows_its_whole_grid_where_there_is_room() {
    for flags in ["variant=killer", "variant=samurai", "variant=killer min-type=18pt paper=a3"] {
        let book = book(&format!("{flags} difficulty=medium count=1 lessons"));
        assert_eq!(parts_shown(&book), 0, "{flags}");
    }
}

#[test]
fn cells_are_tight_only_for_one_grid_a_page_with_room_to_spare() {
    for flags in [
        "variant=killer min-type=14pt per-page=2",
        "variant=killer+xv min-type=18pt",
        "variant=killer min-type=18pt candidates",
        "variant=killer min-type=18pt theme=clear line-width=3pt",
        "variant=samurai min-type=18pt theme=clear line-width=3pt",
        "variant=samurai min-type=18pt symbols=workplace",
        "variant=samurai min-type=18pt paper=b5",
    ] {
        let refusal = Plan::new(&settings(flags), &()).unwrap_err().to_string();
        assert!(refusal.contains("to hold its type") && refusal.contains("a larger --paper"), "{refusal}");
    }
}
