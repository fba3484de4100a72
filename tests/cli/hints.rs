//! An error's way out can be followed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use sudokubook::{Book, Error, ErrorKind, Settings};

use crate::Desk;
use crate::library::settings;

/// Each is fine by itself, or with some of the others. None leaves the search to run to its bound,
/// and the slow kinds are small, since a fix may ask for a hundred puzzles.
const FLAGS: [&[&str]; 17] = [
    &[
        "template=variety",
        "template=kids",
        "template=paperback count=30",
        "template=booklet",
        "template=pocket",
    ],
    &[
        "template=large-print",
        "template=worksheet",
        "difficulty=easy,medium",
        "count=1",
        "count=9",
        "pages=2",
    ],
    &[
        "size=4 clues=3",
        "clues=41",
        "clues=81",
        "clues=30",
        "clues=36x2,34x1",
        "clues=44..34",
        "clues=40,38,36,34",
    ],
    &["symmetry=quarter", "symmetry=rotational", "symmetry=mirror"],
    &["size=4", "size=6", "size=7", "size=8", "size=4 difficulty=hard"],
    &["variant=windoku", "variant=jigsaw", "variant=killer size=4", "variant=diagonal"],
    &[
        "technique=naked-single difficulty=easy",
        "technique=cage-combination size=4",
        "difficulty=expert only-taught",
    ],
    &["symbols=shapes", "symbols=mesa", "symbols=letters"],
    &["paper=a6", "paper=a5", "paper=100x150mm", "paper=5x8in", "landscape"],
    &["per-page=6", "per-page=12", "per-page=40", "answers-per-page=30", "answers-per-page=90"],
    &["min-type=12pt", "min-type=18pt", "candidates", "line-width=0.5pt"],
    &["margin=0.2in", "margin=0.3in gutter=0", "margin=40mm"],
    &["fold", "flip=long", "signature=2", "manual-duplex"],
    &["printer=kdp size=6", "printer=lulu", "printer=kdp count=40"],
    &["cover=cover.pdf count=22 per-page=1", "stock=cream count=22 per-page=1"],
    &["skip-invalid", "from=mine.txt"],
    &["hints", "answers=separate", "name-line"],
];

fn random_request(rng: &mut impl Rng) -> String {
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let mut flags = String::from("seed=1 threads=1 count=2");
    for _ in 0..2 + below(3) {
        let group = FLAGS[below(FLAGS.len())];
        let more = group[below(group.len())];
        // A second size would leave the first one's clues behind, which may take long to find.
        if !(flags.contains("size=") && more.contains("size=")) {
            flags += &format!(" {more}");
        }
    }
    flags
}

/// Words may name a flag, but a value to use belongs in a fix, where this test finds it.
fn assert_names_no_value(error: &Error) {
    let hint = error.hint().map(ToString::to_string).unwrap_or_default();
    let words: Vec<&str> = hint.split(' ').collect();
    for pair in words.windows(2).filter(|pair| pair[0].starts_with("--")) {
        assert!(!pair[0].contains('=') && !pair[1].starts_with(char::is_numeric), "{error}");
    }
}

/// Follows every fix, and theirs in turn. Says whether some way ends in a book.
fn follow(settings: &Settings, error: &Error, blamed: &[Option<&str>], story: &str) -> bool {
    assert_eq!(error.kind(), ErrorKind::Request, "{story}\n{error}");
    assert!(error.to_string().contains("hint: "), "{story}\n{error}");
    assert!(!blamed.contains(&error.key()), "back at {:?}: {story}\n{error}", error.key());
    assert_names_no_value(error);
    let blamed = [blamed, &[error.key()]].concat();
    let mut ends_in_a_book = false;
    for fix in error.fixes() {
        let fixed = settings.clone().with_fix(fix).unwrap();
        ends_in_a_book |= match Book::new(&fixed, &()) {
            Ok(_) => true,
            Err(next) => follow(&fixed, &next, &blamed, &format!("{story}\n{}: {fix}", error.reason())),
        };
    }
    ends_in_a_book
}

#[test]
fn a_fix_leads_to_a_book_or_to_another_key_and_never_back() {
    let wanted: usize = std::env::var("PROPTEST_CASES").map_or(100, |cases| cases.parse().unwrap());
    let seed = std::env::var("PROPTEST_RNG_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut refused = std::collections::HashSet::new();
    let mut mended = 0;
    for _ in 0..10 * wanted {
        let flags = random_request(&mut rng);
        let request = settings(&flags).with_file("mine.txt", "1.3.3..22..3.3.1".as_bytes());
        if let Err(error) = sudokubook::Plan::new(&request, &())
            && refused.insert(flags.clone())
        {
            mended += usize::from(follow(&request, &error, &[], &flags));
        }
        if refused.len() == wanted {
            break;
        }
    }
    assert_eq!(refused.len(), wanted);
    println!("{mended} of {wanted} refusals led to a book");
    assert!(mended * 10 >= wanted * 9, "only {mended} of {wanted} refusals led to a book");
}

#[test]
fn a_fix_suits_every_section_and_the_error_names_the_one_at_fault() {
    let desk = Desk::new();
    for (flags, saying) in [
        ("--template variety --per-page 12", &["section ", "hint: use --per-page 4;"][..]),
        ("--template variety --clues 41", &["section 22", "killer+diagonal", "hint: leave --clues out"]),
        ("--template course --difficulty easy", &["naked-single", "hint: leave --difficulty out"]),
        ("--difficulty hard --only-taught", &["leave --only-taught out"]),
        ("--difficulty extreme --only-taught --count 4 --seed 1", &["leave --only-taught out"]),
        ("--size 4 --technique naked-pair", &["naked-pair", "leave --technique out"]),
        ("--clues 78 --difficulty diabolical --count 1 --seed 1", &["found no puzzle", "leave --clues out"]),
    ] {
        desk.refuses(&format!("make {flags}"), saying);
    }
}

#[test]
fn an_error_in_a_file_gives_its_own_way_out_and_keeps_the_file() {
    for (key, contents, way_out) in [
        ("names", "Ana\nBen & Cy", "write each name on a line of its own"),
        ("names", "Nombre;Grupo\nAna;A\nBen;B", "use --group-column none"),
        ("words", "1\n2", "write one word a line"),
        ("words", "%PDF-1.7", "open it, and save it as plain text"),
        ("front", "a\0b", "a PDF or a picture cannot be read here"),
        ("pattern", "a\0b", "a PDF or a picture cannot be read here"),
        ("theme", "a = ", "write key = value"),
        ("from", "a\0b", "a PDF or a picture cannot be read here"),
        ("from", "%PDF-1.7", "to reprint or correct a book, use its record"),
    ] {
        let template = if key == "names" { "template=class" } else { "" };
        let request =
            settings(&format!("seed=1 {key}=mine.txt {template}")).with_file("mine.txt", contents.as_bytes());
        let said = Book::new(&request, &()).unwrap_err().to_string();
        assert!(said.contains(&format!("hint: {way_out}")), "{key}: {said}");
        assert!(!said.contains(&format!("leave --{key} out")), "{key}: {said}");
    }
}

#[test]
fn a_command_offers_only_its_own_formats() {
    let refusal = Desk::new().run_on("export --format eps -o pictures", "").err;
    assert!(refusal.contains("svg, png, pdf") && !refusal.contains("csv"), "{refusal}");
}

#[test]
fn a_fix_is_tried_on_puzzles_from_standard_input_too() {
    let refusal = Desk::new().run_on("make --from - --per-page 90", "1.3.3..22..3.3.1").err;
    assert!(refusal.contains("hint: use --per-page "), "{refusal}");
}
