//! How puzzles, sections and parts fall on pages.

use sudokubook::{Book, Plan, Puzzles, Settings};

use crate::Desk;
use crate::library::{settings, with_flags};
use crate::pdf::Pdf;

const FOUR_KINDS: &str = "count = 1\ndifficulty = 'easy'\n[[section]]\n[[section]]\nvariant = 'killer'\n\
    [[section]]\nsize = 6\n[[section]]\nvariant = 'jigsaw'";

fn with_template(template: &str, flags: &str) -> Settings {
    settings(&format!("seed=1 style=random template=t.toml {flags}")).with_file("t.toml", template.as_bytes())
}

fn made(settings: &Settings) -> Book {
    Book::new(settings, &()).unwrap_or_else(|error| panic!("{error}"))
}

fn book(flags: &str) -> Book {
    made(&settings(&format!("seed=1 style=random {flags}")))
}

fn pdf_of(book: &Book) -> Pdf {
    Pdf::read(book.files("book.pdf", &()).unwrap()[0].bytes().to_vec())
}

/// Returns the clues of each puzzle, page by page.
fn clues(book: &Book) -> Vec<Vec<usize>> {
    let pages = book.puzzle_pages();
    let shares = pages.chunk_by(|a, b| a.page == b.page);
    shares.map(|shares| shares.iter().flat_map(|share| share.clues.clone()).collect()).collect()
}

fn per_page(book: &Book) -> Vec<usize> {
    clues(book).iter().map(Vec::len).collect()
}

/// Returns the pages that have this text, counted from 0.
fn pages_with(pdf: &Pdf, text: &str) -> Vec<usize> {
    (0..pdf.pages.len()).filter(|&page| pdf.pages[page].texts.iter().any(|it| it == text)).collect()
}

#[test]
fn a_small_job_has_only_its_puzzles_and_their_answers() {
    for (flags, puzzles) in [
        ("count=1", &[1][..]),
        ("count=2", &[2]),
        ("count=4", &[4]),
        ("count=7", &[4, 3]),
        ("count=12 per-page=6", &[6, 6]),
        ("template=one-sheet", &[4]),
        ("template=one-sheet per-page=6 difficulty=easy,medium", &[6]),
        ("template=one-sheet size=4 paper=a5", &[4]),
        ("template=magazine", &[4]),
    ] {
        let book = book(flags);
        assert_eq!((per_page(&book), book.pages()), (puzzles.to_vec(), puzzles.len() + 1), "{flags}");
    }
    for flags in ["count=4 title-page", "count=4 volume=2", "count=24"] {
        assert_eq!(book(flags).puzzle_pages()[0].page, 2, "{flags}");
    }
}

#[test]
fn a_lone_puzzle_is_large_but_a_section_keeps_its_size() {
    let cells = |flags| Vec::from_iter(pdf_of(&book(flags)).grids()[0].iter().map(|(_, grid)| grid.cell));
    let five = cells("count=5 difficulty=easy");
    assert_eq!(five, [five[0]; 5]);
    assert!(cells("count=1")[0] > 1.5 * five[0]);
    let pdf = pdf_of(&book("count=5 difficulty=easy"));
    let (_, last) = pdf.grids()[0][4];
    assert!((last.corner.0 + 4.5 * last.cell - pdf.pages[1].size[0] / 2.0).abs() < 1.0);
}

#[test]
fn short_sections_share_pages_and_long_ones_start_their_own() {
    for (flags, expected) in [
        ("count=12", &[4, 4, 4][..]),
        ("count=12 new-page=always", &[4, 2, 4, 2]),
        ("count=28", &[4, 4, 4, 2, 4, 4, 4, 2]),
        ("count=28 new-page=never", &[4; 7]),
        // One puzzle would leave its page nearly empty.
        ("count=26", &[4, 4, 4, 4, 4, 4, 2]),
    ] {
        assert_eq!(per_page(&book(&format!("size=6 difficulty=easy,medium {flags}"))), expected, "{flags}");
    }
}

#[test]
fn four_kinds_share_a_page_with_their_rules() {
    for flags in ["", "paper=letter lang=de", "theme=playful"] {
        let book = made(&with_template(FOUR_KINDS, flags));
        assert_eq!((per_page(&book), book.pages()), (vec![4], 2), "{flags}");
    }
    let words = pdf_of(&made(&with_template(FOUR_KINDS, ""))).pages[0].texts.join(" ");
    for expected in
        ["Killer sudoku", "dashed cage", "Sudoku 6×6", "1 to 6", "Jigsaw sudoku", "irregular region"]
    {
        assert!(words.contains(expected), "{expected}");
    }
    let own = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let template = FOUR_KINDS.replacen("[[section]]\n", "[[section]]\nfrom = 'mine.txt'\n", 1);
    let book = made(&with_template(&template, "").with_file("mine.txt", own.as_bytes()));
    assert_eq!((per_page(&book), book.pages()), (vec![4], 2));
    assert_eq!(book.puzzles().next().unwrap().givens(), own);
    assert_eq!(per_page(&made(&with_template(FOUR_KINDS, "paper=a5"))), [2, 2]);
}

#[test]
fn a_plan_of_clues_gives_each_printed_page_one_value() {
    for (flags, expected) in [
        ("count=12 clues=44..36", &[[44; 4], [40; 4], [36; 4]][..]),
        ("count=12 clues=44x1,38", &[[44; 4], [38; 4], [38; 4]]),
        ("count=12 clues=44,40,36", &[[44; 4], [40; 4], [36; 4]]),
        ("count=4 clues=42..36", &[[42, 40, 38, 36]]),
    ] {
        let settings = settings(&format!("seed=1 style=random difficulty=easy,medium {flags}"));
        let book = made(&settings);
        assert_eq!(clues(&book), expected, "{flags}");
        let template = Plan::new(&settings, &()).unwrap().template().unwrap();
        let toml = |pairs: Vec<(&str, &str)>| {
            String::from_iter(pairs.iter().map(|(key, it)| format!("{key} = '{it}'\n")))
        };
        let sections = template.sections().into_iter().map(|own| format!("[[section]]\n{}", toml(own)));
        let text = toml(template.top()) + &String::from_iter(sections);
        assert_eq!(clues(&made(&with_template(&text, ""))), expected, "{text}");
    }
    // With a value for each section, each has pages of its own.
    let clues = clues(&book("difficulty=easy,medium count=6 clues=44,36"));
    assert_eq!(clues, [[44; 3], [36; 3]]);
}

#[test]
fn a_record_breaks_its_pages_where_the_book_did() {
    let template = "size = 6\ndifficulty = 'easy'\n[[section]]\ncount = 3\n[[section]]\npages = 1\n\
        [[section]]\ncount = 1\n[[section]]\ncount = 2\nsize = 4\npart = 'Small'";
    let first = made(&with_template(template, ""));
    assert_eq!(per_page(&first), [3, 4, 1, 2]);
    let again =
        made(&with_flags(Settings::new().with_file("r.json", first.record().unwrap()), "from=r.json"));
    let [first, again] = [first, again].map(|book| book.files("book.pdf", &()).unwrap().remove(0));
    assert!(first.bytes() == again.bytes());
}

#[test]
fn a_part_holds_the_sections_that_name_it_under_one_opener() {
    let template = "size = 6\ncount = 8\ndifficulty = 'easy'\n[[section]]\npart = 'Morning'\n\
        [[section]]\npart = 'Evening'\nvariant = 'killer'\n[[section]]\npart = 'Morning'\nvariant = 'diagonal'";
    let book = made(&with_template(template, ""));
    let kinds = Vec::from_iter(book.puzzles().step_by(8).map(|puzzle| puzzle.variant().to_string()));
    assert_eq!(kinds, ["classic", "diagonal", "killer"]);
    let pdf = pdf_of(&book);
    assert_eq!([pages_with(&pdf, "PART 1"), pages_with(&pdf, "PART 2")], [[2], [7]]);
    assert_eq!(pages_with(&pdf, "Evening"), [1, 7, 8, 9]);
    assert!(pdf.pages[7].texts.join(" ").contains("dashed cage"));
}

#[test]
fn a_shops_variety_book_is_mostly_puzzles_and_answers() {
    let sections = ["classic", "killer", "jigsaw", "diagonal", "thermo", "kropki"].map(|kind| {
        format!("[[section]]\nvariant = '{kind}'\ndifficulty = ['easy', 'medium']\ncount = 10\n")
    });
    let template = format!("printer = 'kdp'\n{}", sections.concat());
    let plan = |flags| Plan::new(&with_template(&template, flags), &()).unwrap();
    let puzzles = Puzzles::new(&plan(""), &()).unwrap();
    for (flags, openers) in [("", 6), ("per-page=2", 6), ("paper=letter", 0), ("paper=letter per-page=4", 0)]
    {
        let book = Book::typeset(&Puzzles::reusing(&puzzles, &plan(flags), &()).unwrap(), &()).unwrap();
        let pdf = pdf_of(&book);
        let has_answer = |page: &&crate::pdf::Page| page.texts.iter().any(|text| text.starts_with("p. "));
        let with_grids = per_page(&book).len() + pdf.pages.iter().filter(has_answer).count();
        assert!(4 * (book.pages() - with_grids) <= book.pages(), "{flags}: {with_grids} of {}", book.pages());
        let numbered = Vec::from_iter((1..=7).flat_map(|part| pages_with(&pdf, &format!("PART {part}"))));
        assert!(numbered.len() == openers && numbered.is_sorted(), "{flags}: {numbered:?}");
    }
}

#[test]
fn a_booklet_can_be_stapled_unless_its_settings_say_otherwise() {
    let booklet = |flags| book(&format!("fold difficulty=easy clues=50 {flags}")).printing().booklet.unwrap();
    let usual = booklet("count=110");
    assert!(usual.sheets <= 15 && usual.bundle.is_none(), "{usual:?}");
    let roomy = booklet("count=110 per-page=2");
    assert_eq!((roomy.bundle, roomy.is_too_thick), (Some(roomy.sheets.div_ceil(2)), false));
}

#[test]
fn a_thin_book_reaches_its_shops_page_count_with_larger_grids_before_notes() {
    let desk = Desk::new();
    let said = desk.ok("make --template paperback --count 20 --seed 1").err;
    assert!(!said.contains("warning") && desk.pdf("sudoku.pdf").pages[4].grids.len() == 1, "{said}");
    let said = desk.ok("make --template paperback --count 12 --seed 1").err;
    assert!(said.contains("pages for notes were added") && said.contains("24 pages"), "{said}");
}
