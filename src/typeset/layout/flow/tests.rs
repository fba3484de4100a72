//! A seeded sweep of counts, sections, kinds, papers and themes.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::render::canvas::{Rect, pt};
use crate::testing::{seeded, settings};
use crate::typeset::layout::parts::Parts;
use crate::typeset::layout::plan::{LIKELY_TOTAL, measure_sections};
use crate::typeset::layout::style::Style;
use crate::typeset::layout::tests::{TAB_EDGE, assert_tidy};
use crate::typeset::spec::GridsPerPage;
use crate::{Book, ErrorKind};

/// One of these lines, or with twice the chance none.
fn sometimes(lines: &'static str) -> impl Strategy<Value = String> {
    prop_oneof![2 => Just(String::new()), 1 => lines]
}

fn any_section() -> impl Strategy<Value = String> {
    let kind = "|||size=4|size=6|size=12|variant='(killer|jigsaw|diagonal|thermo|sandwich|samurai)'";
    let more = [
        "title='(Monday|A longer title for a section)'|subtitle='With a few more words'",
        "part='(First|Second)'|new-page='(always|never)'",
        "rules='(every-page|never)'|coordinates=true|qr='https://example[.]org/\\{number\\}'",
    ];
    let count = "count=([1-4]|[1-9]|1[2-5])";
    (kind, count, more.map(sometimes))
        .prop_map(|(kind, count, more)| format!("[[section]]\n{kind}\n{count}\n{}\n", more.join("\n")))
}

fn any_template() -> impl Strategy<Value = String> {
    let top = [
        "paper='(a3|a4|a4|a5|letter|half-letter|6x9in)'",
        "theme='(plain|elegant|modern|playful|clear)'",
        "lang='(en|es|fr|de|pt|it)'",
    ];
    let more = [
        "per-page=(2|3|4|6)",
        "landscape=true|printer='lulu'|title-page=(true|false)|answers='next'|min-type='10pt'",
    ];
    (top, more.map(sometimes), prop::collection::vec(any_section(), 1..6)).prop_map(
        |(top, more, sections)| {
            format!("difficulty='easy'\n{}\n{}\n{}", top.join("\n"), more.join("\n"), sections.concat())
        },
    )
}

/// Checks that every puzzle is printed once, that no page has more than was asked for, and that only the last page
/// of a part is under half full. A page is half full if it has half of a full page's puzzles, or if its grids reach
/// over half of its height.
fn assert_flows(book: &Book) {
    let spec = book.spec();
    let (style, parts) = (Style::new(spec, 0), Parts::new(spec));
    let grids = measure_sections(style, LIKELY_TOTAL, None).unwrap();
    let pages =
        book.frames().iter().map(|page| &page.regions).zip(1..).filter(|(puzzles, _)| !puzzles.is_empty());
    let pages = Vec::from_iter(pages);
    let printed = pages.iter().flat_map(|(puzzles, _)| puzzles.iter().map(|(entry, _)| *entry));
    assert!(printed.eq(0..book.puzzles().len()));
    let sections = book.entry_sections();
    for (puzzles, number) in pages {
        let last = puzzles[puzzles.len() - 1].0;
        let section = sections[last];
        let per_page = grids[section].per_page();
        if spec.sections[section].per_page != GridsPerPage::Open {
            assert!(puzzles.len() <= per_page, "page {number} has too many");
        }
        let next = sections.get(last + 1);
        let is_inside_a_section = next == Some(&section) && sections[puzzles[0].0] == section;
        assert!(!is_inside_a_section || puzzles.len() == per_page, "page {number} has too few");
        let ends_part = next.is_none_or(|next| !parts.siblings(section).contains(next));
        let reach = puzzles.iter().map(|(_, square)| *square).reduce(Rect::union).unwrap().height();
        let is_half_full = 2 * puzzles.len() >= per_page || reach * 2.0 >= style.area_under_head(0).height();
        assert!(ends_part || is_half_full, "page {number} is under half full");
    }
}

#[test]
fn any_sections_flow_without_an_overlap_or_a_page_under_half_full() {
    let books = Cell::new(0);
    let mut runner = TestRunner::new(seeded(150));
    let outcome = runner.run(&any_template(), |template| {
        let settings = settings("seed=1 style=random threads=1 template=t.toml")
            .with_file("t.toml", template.as_bytes());
        match Book::new(&settings, &()) {
            Ok(book) => {
                assert_tidy(book.frames(), TAB_EDGE, pt(5.0));
                assert_flows(&book);
                books.update(|count| count + 1);
            }
            // Only grids that are too large for the page are a reason to refuse.
            Err(error) => prop_assert!(
                error.kind() == ErrorKind::Request && error.to_string().contains("not fit on"),
                "{}",
                error
            ),
        }
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    println!("{} books", books.get());
    assert!(books.get() >= runner.config().cases * 2 / 3, "{} books", books.get());
}
