//! Ordinary requests, with everything else left at its default.

use sudokubook::{Book, Command, Input, Plan, Settings, Solved, keys};

use crate::Desk;
use crate::languages::says;
use crate::library::settings;

fn choices_of(name: &str) -> Vec<String> {
    keys(Command::Make).iter().find(|key| key.name() == name).unwrap().choices().to_vec()
}

/// Returns the flags of each variant, at each size that it has.
fn every_kind() -> Vec<String> {
    let sizes = choices_of("size");
    let flags = choices_of("variant").into_iter().flat_map(|variant| {
        Vec::from_iter(sizes.iter().map(|size| format!("seed=1 variant={variant} size={size}")))
    });
    let exists = |flags: &String| match Plan::new(&settings(&format!("{flags} count=4")), &()) {
        Ok(_) => true,
        Err(error) if error.reason().starts_with("there is no ") => false,
        Err(error) => panic!("{flags}: {error}"),
    };
    flags.filter(exists).collect()
}

#[test]
fn every_variant_makes_a_small_book_at_every_size_that_it_has() {
    let kinds = every_kind();
    assert!(kinds.len() > 75, "{}", kinds.len());
    for flags in kinds {
        // Four puzzles reach every level of the default book.
        let book = Book::new(&settings(&format!("{flags} count=4")), &());
        assert_eq!(book.unwrap_or_else(|error| panic!("{flags}: {error}")).puzzles().len(), 4);
    }
}

#[test]
fn what_generate_writes_by_default_reads_back_as_the_same_puzzle() {
    for flags in every_kind() {
        let request = settings(&format!("{flags} difficulty=easy"));
        let (mut text, mut puzzles) = (Vec::new(), Vec::new());
        sudokubook::write_puzzles(&request, &mut text, &()).unwrap();
        sudokubook::generate(&request, &(), |puzzle| puzzles.push(Solved::One(puzzle))).unwrap();
        let read = sudokubook::solve(&Input::text(String::from_utf8(text).unwrap()), &Settings::new());
        assert_eq!(read.unwrap(), puzzles, "{flags}");
    }
    let desk = Desk::new();
    for variant in ["killer", "jigsaw", "thermo"] {
        desk.refuses(
            &format!("generate --variant {variant} --format line"),
            &["lose the rules", "--format json"],
        );
    }
    assert!(desk.ok("generate --variant diagonal --format line").err.contains("--variant diagonal"));
}

#[test]
fn no_default_is_refused_for_a_flag_that_was_never_given() {
    let mut requests =
        ["variant=kropki size=4", "rating=1.0 count=2", "rating=5.2 count=1"].map(String::from).to_vec();
    requests.extend(choices_of("variant").iter().map(|variant| format!("variant={variant} step=3 count=1")));
    for flags in requests {
        let book = Book::new(&settings(&format!("seed=1 {flags}")), &());
        assert!(book.is_ok(), "{flags}: {}", book.unwrap_err());
    }
    Desk::new().refuses("make --variant thermo --step 1 --count 2", &["no use for the rules", "--step 3"]);
}

#[test]
fn a_flag_that_comes_twice_is_never_dropped_in_silence() {
    let desk = Desk::new();
    let levels = desk.ok("generate --count 2 --difficulty easy --difficulty hard --format csv").out;
    assert!(levels.contains(",easy,") && levels.contains(",hard,"), "{levels}");
    desk.refuses("make -o one.pdf -o two.pdf", &["--output is given twice"]);
    desk.refuses("generate --variant killer --variant thermo", &["--variant is given twice"]);
    let run = desk.ok("generate --count 3 --count 2");
    assert!(run.out.lines().count() == 2 && run.err.contains("--count is given twice"), "{}", run.err);

    let [one, two] = [1, 2].map(|seed| desk.ok(&format!("generate --count 2 --seed {seed}")).out);
    desk.write("one.txt", &one);
    desk.write("two.txt", &two);
    let both = one + &two;
    assert_eq!(desk.ok("generate --from one.txt --from two.txt").out, both);
    assert_eq!(desk.ok("generate --from one.txt --from two.txt --count 3").out, both[..3 * 82]);
    desk.refuses("generate --from one.txt --from one.txt", &["repeats a puzzle of one.txt"]);
    desk.ok("make --from one.txt --title First --record one.json");
    desk.ok("make --from one.json --from two.txt --record both.json");
    assert_eq!(desk.ok("generate --from both.json").out, both);
}

#[test]
fn names_of_files_are_kept_whole_and_shown_safely() {
    let desk = Desk::new();
    desk.ok("make --count 1 --answers separate -o 'Vol. 1'");
    assert_eq!(desk.files(), ["Vol. 1", "Vol. 1-answers.pdf"]);
    for line in ["solve a\u{1b}[2J.txt", "make --\u{1b}[2J"] {
        let said = desk.run_on(line, "").err;
        assert!(said.contains("error") && !said.contains('\u{1b}'), "{said}");
    }
}

#[test]
fn a_daily_sheet_names_its_day_and_a_week_its_monday() {
    let desk = Desk::new();
    let daily = "make --template gentle --size 4 --count 2 --every day --start-date 2027-01-06 -o days.pdf";
    desk.ok(daily);
    assert!(says(&desk, "days.pdf", "Thursday 7 January 2027"));
    assert!(!says(&desk, "days.pdf", "Week of"));
    desk.ok(&format!("{daily} --footer {{week}}"));
    assert!(says(&desk, "days.pdf", "Week of 4 January 2027"));
}
