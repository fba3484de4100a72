use std::cell::Cell;
use std::sync::Mutex;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::render::canvas::{Frame, Item, Length, Paint, Placing, Primitive, Rect, mm, pt};
use crate::testing::{seeded, settings};
use crate::{Book, ErrorKind, Monitor, Task};

/// Unless the user sets a margin, only a section's tab comes this near the edge.
pub(super) const TAB_EDGE: Length = mm(6.5);

pub(super) fn book(flags: &str) -> Book {
    Book::new(&settings(&format!("seed=1 {flags}")), &()).unwrap_or_else(|error| panic!("{flags}: {error}"))
}

/// A line that encloses more than this each way is a border, which may have other things inside it. So may a dashed
/// line to cut along.
const MIN_BORDER: Length = mm(25.0);

#[derive(Debug, Clone, Copy, PartialEq)]
struct Thing {
    ink: Rect,
    hollow: Option<Rect>,
}

impl Thing {
    fn overlaps(self, other: Self) -> bool {
        let holds = |outer: Self, inner: Self| outer.hollow.is_some_and(|it| it.union(inner.ink) == it);
        let (a, b) = (self.ink, other.ink);
        let meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        meet && !holds(self, other) && !holds(other, self)
    }
}

/// Returns the bounds of each thing on a page. A drawing, with all that is in it, counts as one thing.
fn things(frame: &Frame, place: &dyn Fn(Rect) -> Rect) -> Vec<Thing> {
    let is_drawing = |frame: &Frame| {
        let is_solid = |item: &Item| {
            matches!(item, Item::Stamp(_) | Item::Primitive(Primitive::Path(_, Paint::Fill(_))))
        };
        // This finds an example's lines and walls. A horizontal rule has no height, so it does not count.
        let is_ruling = |item: &&Item| matches!(item, Item::Primitive(it @ Primitive::Path(..)) if it.ink().is_some_and(|ink| ink.height() > mm(4.0)));
        // In a lesson's legend, a ring or a stroke lies on its digit.
        let is_a_sample = frame.extent.width < frame.extent.height * 2.0
            && frame.extent.height < mm(8.0)
            && frame.items.iter().any(|item| matches!(item, Item::Primitive(Primitive::Path(..))));
        frame.items.iter().any(is_solid) || frame.items.iter().filter(is_ruling).count() > 1 || is_a_sample
    };
    let of_item = |item: &Item| match item {
        Item::Primitive(primitive) => Vec::from_iter(primitive.ink().map(place).map(|ink| {
            let is_large = ink.width().min(ink.height()) > MIN_BORDER;
            let hollow = match primitive {
                Primitive::Path(_, Paint::Stroke(pen)) if is_large || pen.dashes.is_some() => {
                    Some(ink.inset(pen.width))
                }
                _ => None,
            };
            Thing { ink, hollow }
        })),
        Item::Group(placing, inner) if is_drawing(inner) => {
            Vec::from_iter(inner.ink().map(|ink| Thing { ink: place(placing.rect(ink)), hollow: None }))
        }
        Item::Group(placing, inner) => things(inner, &|rect| place(placing.rect(rect))),
        Item::Stamp(_) => unreachable!("a stamp is part of a drawing"),
        Item::Begin(_) | Item::End => Vec::new(),
    };
    frame.items.iter().flat_map(of_item).collect()
}

pub(super) fn assert_tidy(pages: &[Frame], margin: Length, min_type: Length) {
    for (number, page) in (1..).zip(pages) {
        let things = things(page, &|rect| rect);
        let allowed = Rect::of(page.extent).inset(margin - pt(0.05));
        for (index, a) in things.iter().enumerate() {
            assert_eq!(allowed.union(a.ink), allowed, "page {number}: ink leaves the margins");
            assert_eq!(
                things[..index].iter().find(|b| a.overlaps(**b)),
                None,
                "page {number}: {a:?} overlaps"
            );
        }
        page.walk(&mut |_: Placing, primitive| {
            assert!(!matches!(primitive, Primitive::Text(run) if run.style.size.falls_short_of(min_type)))
        });
    }
}

pub(super) fn text_of(page: &Frame) -> String {
    let mut text = String::new();
    page.walk(&mut |_, primitive| {
        if let Primitive::Text(run) = primitive {
            text.extend([&run.text, "\n"]);
        }
    });
    text
}

#[test]
fn every_template_is_tidy_in_every_language() {
    for (name, _) in crate::templates().filter(|(name, _)| *name != "course") {
        for lang in crate::typeset::lang::BuiltInLang::ALL.map(crate::typeset::lang::BuiltInLang::code) {
            // A zine has room for its own four puzzles only, and narrower margins.
            let (more, margin) = if name == "zine" { ("", mm(6.0)) } else { ("count=28 hints", TAB_EDGE) };
            let book = book(&format!("template={name} lang={lang} fold=false {more}"));
            assert_tidy(
                book.frames(),
                margin,
                pt(if ["large-print", "gentle"].contains(&name) { 18.0 } else { 5.0 }),
            );
        }
    }
}

#[test]
fn named_sheets_and_series_are_tidy_in_every_theme() {
    let list = "Name,Group\nAl,A\nMaximiliana Wilhelmina Wolfeschlegelsteinhausen-Bergerdorff,C\nZoë,D";
    for ((theme, _), lang) in crate::themes().zip(["de", "fr", "pt", "es", "it"]) {
        for flags in [
            "template=class names=class.csv answers=back",
            "template=class names=class.csv answers=back pictures=fruit cut-outs paper=letter",
            "template=class names=class.csv answers=back group=a words=words.txt paper=a5",
            "template=daily start-date=2027-09-27 count=6 difficulty=easy answers=next",
            "start-date=2027-09-27 count=3 size=6 cycle=easy answers=next cut-outs paper=a5",
        ] {
            let settings = settings(&format!("seed=1 theme={theme} lang={lang} {flags}"))
                .with_file("class.csv", list.as_bytes())
                .with_file("words.txt", "cart\nwomb".as_bytes());
            let book = Book::new(&settings, &()).unwrap_or_else(|error| panic!("{theme} {flags}: {error}"));
            println!("{theme} {lang} {flags}");
            assert_tidy(book.frames(), TAB_EDGE, pt(5.0));
        }
    }
}

#[test]
fn every_theme_is_tidy_on_every_paper_and_passes_both_shops() {
    for (theme, _) in crate::themes() {
        for paper in ["a6", "a5", "half-letter", "letter", "a3 landscape"] {
            let flags =
                format!("theme={theme} paper={paper} count=6 difficulty=easy,medium hints author=Ann");
            assert_tidy(book(&flags).frames(), TAB_EDGE, pt(5.0));
        }
        for printer in ["kdp", "lulu"] {
            let book =
                book(&format!("theme={theme} printer={printer} count=40 difficulty=easy,medium cover=c.pdf"));
            assert_tidy(book.frames(), mm(6.35), pt(7.0));
            assert_eq!(book.files("inside.pdf", &()).unwrap().len(), 2);
        }
    }
}

#[test]
fn a_lesson_comes_before_the_page_that_first_needs_it() {
    for paper in ["a4", "a6"] {
        let book = book(&format!("difficulty=easy,hard count=4 per-page=1 lessons lang=de paper={paper}"));
        assert_tidy(book.frames(), TAB_EDGE, pt(5.0));
        let pages: Vec<String> = book.frames().iter().map(text_of).collect();
        let page_of = |start: &str| {
            pages
                .iter()
                .position(|page| page.replace("-\n", "-").contains(start))
                .unwrap_or_else(|| panic!("no page has {start:?}"))
        };
        for (number, puzzle) in (1..).zip(book.puzzles()) {
            let german = settings("lang=de");
            let lang = german.flags.language(&german.files, &()).unwrap();
            let own_page = page_of(&format!("\n{number}\n{}\n", lang.level(puzzle.grade().level())));
            assert!(
                puzzle
                    .grade()
                    .used
                    .iter()
                    .all(|it| page_of(&format!("LEKTION\n{}\n", lang.technique(it.topic()))) < own_page)
            );
        }
    }
}

#[test]
fn a_long_title_is_printed_whole() {
    let title = "Donaudampfschifffahrtsgesellschaftskapitäns Rätsel für lange Winterabende ".repeat(4);
    let book = Book::new(&settings("count=4 paper=a6").set("title", &title).unwrap(), &()).unwrap();
    assert!(text_of(&book.frames()[0]).replace('\n', " ").contains(title.trim()));
    assert_tidy(book.frames(), TAB_EDGE, pt(5.0));
}

#[test]
fn a_long_shop_book_opens_each_part_on_the_right_and_widens_its_gutter() {
    let template =
        "printer = 'kdp'\ndifficulty = 'easy'\n[[section]]\npart = 'One'\n[[section]]\npart = 'Two'";
    for (count, min_inside) in [(76, 0.375), (260, 0.5), (520, 0.625)] {
        let flags = format!("seed=1 template=t.toml count={count}");
        let book = Book::new(&settings(&flags).with_file("t.toml", template.as_bytes()), &()).unwrap();
        let pages = book.frames();
        assert_eq!(pages.len() % 2, 0);
        for (index, page) in pages.iter().enumerate() {
            let Some(ink) = page.ink() else { continue };
            assert!(
                if index % 2 == 0 { ink.left } else { page.extent.width - ink.right }.inches()
                    >= min_inside + 0.37
            );
        }
        let openers: Vec<usize> =
            (0..pages.len()).filter(|&index| text_of(&pages[index]).contains("\nPART ")).collect();
        assert!(openers.len() == 2 && openers.iter().all(|index| index % 2 == 0), "{openers:?}");
    }
}

#[test]
fn the_preflight_names_the_page_and_the_fix() {
    let refusal = |flags: &str| {
        Book::new(&settings(&format!("template=paperback {flags}")), &()).unwrap_err().to_string()
    };
    for (flags, cause, fix) in [
        ("margin=0.3in gutter=0", "of the spine", "--gutter 0.075in"),
        ("margin=0.2in", "of the edge", "--margin 0.25in"),
        ("line-width=0.5pt", "a line of 0.50 pt", "--line-width 0.75pt"),
    ] {
        let message = refusal(flags);
        assert!(
            message.starts_with("page ") && message.contains(cause) && message.contains(fix),
            "{message}"
        );
    }
    assert!(refusal("count=8").contains("needs 24 or more"));
    assert!(refusal("count=2000").contains("828 at most"));
    assert!(refusal("paper=a3").contains("--paper 8.27x11.69in"));
}

#[test]
fn a_refusal_blames_a_key_and_its_first_fix_suffices() {
    for (flags, key) in [
        ("template=paperback count=60 margin=7mm gutter=0", "gutter"),
        ("template=paperback count=60 margin=7.1mm gutter=1mm", "gutter"),
        ("template=paperback count=60 margin=3mm", "margin"),
        ("template=paperback count=60 margin=3mm gutter=0", "margin"),
        ("template=paperback count=60 line-width=0.5pt", "line-width"),
        ("count=2 difficulty=hard lessons paper=a6 min-type=12pt", "lessons"),
    ] {
        let refused = settings(&format!("seed=1 difficulty=easy {flags}"));
        let error = Book::new(&refused, &()).unwrap_err();
        assert_eq!(error.key(), Some(key), "{flags}: {error}");
        let changes = error.fixes().next().unwrap().changes();
        let fixed = changes.fold(refused, |fixed, (key, value)| fixed.set(key, value.unwrap()).unwrap());
        assert!(Book::new(&fixed, &()).is_ok(), "{flags}: {error}");
    }
}

#[test]
fn the_width_offered_for_pictures_suits_every_section() {
    let folder = tempfile::tempdir().unwrap();
    let narrow = settings("seed=1 template=variety count=15 width=10mm");
    let error = crate::export(&narrow, folder.path(), &()).unwrap_err();
    assert_eq!(error.key(), Some("width"));
    let (key, value) = error.fixes().next().unwrap().changes().next().unwrap();
    crate::export(&narrow.set(key, value.unwrap()).unwrap(), folder.path(), &()).unwrap();
}

#[test]
fn a_refusal_names_its_section_if_there_are_several() {
    let place = |flags| Book::new(&settings(flags), &()).unwrap_err().place();
    assert_eq!(place("template=variety per-page=12").unwrap(), "section 19 (Killer sudoku · Easy)");
    assert_eq!(place("difficulty=easy,hard answers-per-page=500").unwrap(), "section 1 (Easy)");
    assert_eq!(place("difficulty=easy per-page=500"), None);

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    std::fs::write(&file, "[[section]]\n[[section]]\ntitle = \"Tiny\"\nper-page = 500\n").unwrap();
    let error = Book::new(&settings("seed=1").set("template", file.display()).unwrap(), &()).unwrap_err();
    assert!(error.place().unwrap().ends_with("line 4: section 2 (Tiny)"), "{error}");
}

/// Records each progress report about pages, and asks for a stop after `patience` of them.
struct PageWatcher {
    reports: Mutex<Vec<(usize, usize)>>,
    patience: usize,
}

impl Monitor for PageWatcher {
    fn working(&self, task: Task, done: usize, total: usize) {
        if task == Task::Pages {
            self.reports.lock().unwrap().push((done, total));
        }
    }

    fn should_stop(&self) -> bool {
        self.reports.lock().unwrap().len() >= self.patience
    }
}

#[test]
fn typesetting_reports_its_pages_and_can_be_stopped() {
    let settings = settings("seed=1 size=4 difficulty=easy count=200 per-page=1 hints");
    let patient = PageWatcher { reports: Mutex::default(), patience: usize::MAX };
    let pages = Book::new(&settings, &patient).unwrap().pages();
    let reports = patient.reports.into_inner().unwrap();
    assert!(reports.len() > 2 && reports.is_sorted(), "{reports:?}");
    assert_eq!(reports.last(), Some(&(pages, pages)));

    let hasty = PageWatcher { reports: Mutex::default(), patience: 1 };
    assert_eq!(Book::new(&settings, &hasty).unwrap_err().kind(), ErrorKind::Stopped);
    assert_eq!(hasty.reports.into_inner().unwrap(), reports[..1]);
}

fn any_settings() -> impl Strategy<Value = Vec<String>> {
    let extras = [
        "landscape",
        "size=(4|6|12|16)",
        "variant=(diagonal|jigsaw|killer|windoku)",
        "symbols=(letters|shapes|workplace)",
        "answers=(none|separate)",
        "answers-per-page=[1-9][05]?",
        "min-type=(7|12|18|30)pt",
        "gutter=[0-9]{1,2}mm",
        "line-width=[1-3]pt",
        "hints",
        "lessons",
        "clues=(16|[2-8][0-9]|44\\.\\.36|40,36)",
        "candidates",
        "name-line",
        "title-page=false",
        "contents",
        "rules=(never|every-page)",
        "printer=(kdp|lulu)",
        "title=[A-Zgjy]{1,60}",
        "author=[A-Za-z]{1,40}",
        "how-to-play=[a-z]{1,300}",
        "copyright=[a-z]{1,300}",
        "difficulty=easy,medium",
        "fold",
        "color=(yellow|navy)",
        "first-number=(0|99|999999)",
        "first-page=(0|998)",
        "caption=(\\{(number|level|stars|minutes|title|puzzles)\\}|[a-z]{1,9}|\\|){1,4}",
        "header=(\\{(number|stars|title|section)\\}|[A-Zgjy]{1,20}|\\|){1,4}",
        "footer=(\\{(page|stars|author)\\}|[A-Zgjy]{1,20}|\\|){1,4}",
    ];
    let extra = prop::sample::select(extras.to_vec()).prop_flat_map(|pattern| pattern);
    let basics = (
        "paper=(a[3-6]|b5|letter|legal|half-letter|6x9in|[12]?[5-9][0-9]x[12]?[5-9][0-9]mm)",
        "count=[12]?[1-9]",
        "(per-page=([1-9]|1[0-9]))?",
        "theme=(plain|elegant|modern|playful|clear)",
        "lang=(en|es|fr|de|pt|it)",
    );
    (basics, prop::collection::vec(extra, 0..5)).prop_map(|(basics, extras)| {
        [vec![basics.0, basics.1, basics.2, basics.3, basics.4], extras].concat()
    })
}

#[test]
fn any_settings_give_a_tidy_book_or_a_clear_error() {
    let books = Cell::new(0);
    let refusals = Cell::new(0);
    let mut runner = TestRunner::new(seeded(600));
    let outcome = runner.run(&(any_settings(), 0..25u8), |(flags, margin)| {
        // A random wording may have too many bars.
        let flags =
            flags.into_iter().filter(|flag| flag.matches('|').count() < 3).collect::<Vec<_>>().join(" ");
        let settings = settings(&format!("seed=1 threads=1 difficulty=easy margin={margin}mm {flags}"));
        match Book::new(&settings, &()) {
            Ok(book) => {
                prop_assert_eq!(Some(book.puzzles().len()), settings.flags.count);
                assert_tidy(book.frames(), mm(margin.into()), settings.flags.min_type.unwrap_or(pt(5.0)));
                books.update(|count| count + 1);
            }
            Err(error) => {
                prop_assert!(
                    error.kind() == ErrorKind::Request && error.to_string().contains("hint: "),
                    "{}",
                    error
                );
                refusals.update(|count| count + 1);
            }
        }
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let [books, refusals] = [books, refusals].map(Cell::into_inner);
    println!("{books} books, {refusals} refusals");
    assert!(books.min(refusals) >= runner.config().cases / 4, "{books} books, {refusals} refusals");
}

#[test]
fn a_section_is_named_for_its_shapes_only_if_it_has_them() {
    let template = "template=tests/fixtures/1.0.0/templates/kids.toml";
    let contents = |flags| text_of(&book(&format!("{template} {flags}")).frames()[1]);
    assert!(contents("").contains("\nShapes\n"));
    let with_digits = contents("symbols=digits");
    assert!(with_digits.contains("Sudoku 4×4") && !with_digits.contains("Shapes"));
}
