//! `edit` and `next`: only what an edit names changes, and a record always reprints its book.

use proptest::prelude::*;
use sudokubook::{Book, Edit, Input, Part, Puzzle, Settings};

use crate::keeping::MINE;
use crate::{Desk, seeded};

fn book(flags: &[(&str, &str)]) -> Book {
    let settings =
        flags.iter().fold(Settings::new(), |settings, (key, value)| settings.set(key, value).unwrap());
    Book::new(&settings, &()).unwrap()
}

fn reprinted(book: &Book) -> Book {
    let settings = Settings::new().with_file("a.json", book.record().unwrap());
    Book::new(&settings.set("from", "a.json").unwrap(), &()).unwrap()
}

const MIXED: &str = "seed = 3\n\
    [[section]]\nclues = '40..32'\ncount = 6\nper-page = 2\n\
    [[section]]\nsize = 6\ndifficulty = 'easy'\ncount = 3\n\
    [[section]]\nvariant = 'diagonal'\ndifficulty = 'medium'\ncount = 2\n";

/// Makes one edit of the model, where `None` is a puzzle that must be new, and returns it.
fn step(model: &mut Vec<Option<Puzzle>>, (choice, one, other): (u8, usize, usize), own: &Puzzle) -> Edit {
    let [one, other] = [one, other].map(|index| index % model.len());
    let is_new = !model.contains(&Some(own.clone()));
    match choice {
        0 => {
            model.swap(one, other);
            Edit::Swap(one + 1, other + 1)
        }
        1 => {
            let moved = model.remove(one);
            model.insert(other, moved);
            Edit::Move { from: one + 1, to: other + 1 }
        }
        2 if model.len() > 1 => {
            model.remove(one);
            Edit::Remove(one + 1)
        }
        3 if is_new => {
            model.insert(one, Some(own.clone()));
            Edit::Insert {
                at: one + 1,
                puzzles: Input::text(format!(r#"{{"variant": "classic", "puzzle": "{MINE}"}}"#)),
            }
        }
        4 => {
            let keys = [
                ("title", "Winter"),
                ("paper", "letter"),
                ("theme", "modern"),
                ("lang", "es"),
                ("hints", "true"),
            ];
            let (key, value) = keys[one % keys.len()];
            Edit::Set { key: key.into(), value: value.into() }
        }
        _ => {
            model[one] = None;
            Edit::Replace(one + 1)
        }
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn random_edits_touch_only_the_puzzles_that_they_name(steps in prop::collection::vec((0..6u8, 0..99usize, 0..99usize), 8)) {
        let settings = Settings::new().with_file("a.toml", MIXED.as_bytes()).set("template", "a.toml")?;
        let own = Book::new(&Settings::new().with_file("mine.txt", MINE.as_bytes()).set("from", "mine.txt")?, &())?;
        let own = own.puzzles().next().unwrap();
        let mut book = Book::new(&settings, &())?;
        // The browser page's way: the settings stay, and the edited record is their lock.
        let mut locked = Book::new(&settings, &())?;
        for choice in steps {
            let old = Vec::from_iter(book.puzzles().cloned());
            let mut model = Vec::from_iter(old.iter().cloned().map(Some));
            let edit = [step(&mut model, choice, own)];
            book = book.edit(&edit, &())?;
            prop_assert_eq!(book.puzzles().len(), model.len());
            for (index, (puzzle, expected)) in book.puzzles().zip(model).enumerate() {
                match expected {
                    Some(expected) => prop_assert_eq!(puzzle, &expected),
                    None => {
                        let facts = |it: &Puzzle| (it.clues(), it.grade().level(), it.size(), it.variant());
                        prop_assert!(!old.contains(puzzle));
                        prop_assert_eq!(facts(puzzle), facts(&old[index]));
                    }
                }
            }
            prop_assert!(reprinted(&book).pdf()? == book.pdf()?);
            if !matches!(edit, [Edit::Set { .. }]) {
                locked = Book::new(&settings.clone().keeping(locked.edited_record(&edit, &())?), &())?;
            }
            prop_assert!(locked.puzzles().eq(book.puzzles()));
            prop_assert!(reprinted(&locked).pdf()? == locked.pdf()?);
        }
    }
}

#[test]
fn replacing_one_puzzle_of_200_changes_two_pages_and_keeps_the_climb() {
    let old = book(&[("count", "200"), ("clues", "44..26"), ("per-page", "4"), ("seed", "1")]);
    let efforts = Vec::from_iter(old.puzzles().map(|puzzle| puzzle.grade().effort()));
    let pages = |book: &Book| {
        let drawings = book.drawings(Part::Pages, &()).unwrap();
        Vec::from_iter((0..drawings.len()).map(|page| drawings.svg(page)))
    };
    let old_pages = pages(&old);
    for number in [57, 190] {
        let new = old.edit(&[Edit::Replace(number)], &()).unwrap();
        assert_eq!(new.pages(), old.pages());
        assert_eq!(pages(&new).iter().zip(&old_pages).filter(|(new, old)| new != old).count(), 2);
        let effort = new.puzzles().nth(number - 1).unwrap().grade().effort();
        assert!((efforts[number - 2]..=efforts[number]).contains(&effort), "{number}: {effort}");
    }
}

#[test]
fn a_replacement_still_meets_its_sections_request() {
    let places = |puzzle: &Puzzle| Vec::from_iter(puzzle.givens().chars().map(|cell| cell == '.'));
    let replaced = |flags: &[(&str, &str)]| {
        let old = book(&[&[("count", "2"), ("seed", "1")], flags].concat());
        let new = old.edit(&[Edit::Replace(1)], &()).unwrap();
        [old, new].map(|book| book.puzzles().next().unwrap().clone())
    };
    let [old, new] = replaced(&[("pattern", "heart")]);
    assert!(old != new && places(&old) == places(&new));
    let [old, new] = replaced(&[("technique", "x-wing")]);
    assert_eq!((new.grade().technique(), new.clues()), (Some("x-wing"), old.clues()));
    let [old, new] = replaced(&[("clues", "minimal")]);
    assert_eq!((new.grade().level(), new.clues()), (old.grade().level(), old.clues()));
    let [_, new] = replaced(&[("symmetry", "quarter"), ("difficulty", "medium")]);
    assert!((0..81).all(|cell| places(&new)[cell] == places(&new)[cell % 9 * 9 + 8 - cell / 9]));
    let [old, new] = replaced(&[("variant", "killer"), ("difficulty", "easy")]);
    assert!(old != new && !new.cages().is_empty() && new.clues() == old.clues());
}

#[test]
fn easier_and_harder_go_one_level() {
    let old = book(&[("count", "2"), ("difficulty", "medium"), ("seed", "1")]);
    let new = old.edit(&[Edit::Easier(1), Edit::Harder(2)], &()).unwrap();
    assert_eq!(Vec::from_iter(new.puzzles().map(|it| it.grade().level().to_string())), ["easy", "hard"]);
    assert!(new.edit(&[Edit::Easier(1)], &()).unwrap_err().to_string().contains("no level below easy"));
}

#[test]
fn puzzles_go_by_the_numbers_of_the_proof() {
    let desk = Desk::new();
    desk.ok("make --count 8 --difficulty easy --first-number 101 --record a.json -o a.pdf");
    desk.write("mine.txt", MINE);
    let old = desk.puzzles("a.json");
    desk.ok("edit a.json --remove 101-102 --swap 103,108 --move 104:106 --insert 109:mine.txt --set first-number=1 -o b.json");
    let new = desk.puzzles("b.json");
    assert_eq!(new[..6], [7, 4, 5, 3, 6, 2].map(|index| old[index].clone()));
    assert!(new.len() == 7 && new[6].starts_with(MINE));
    assert_eq!(desk.puzzles("a.json"), old);
}

#[test]
fn a_wrong_edit_is_refused_and_changes_nothing() {
    let desk = Desk::new();
    desk.ok("make --count 4 --difficulty easy --record a.json -o a.pdf");
    desk.write("open.txt", format!(".{}", &MINE[1..]).replace('8', "."));
    desk.write("two.txt", format!("{MINE}\n1.3.3..22..3.3.1"));
    for (edit, saying) in [
        ("--replace 1,5", "no puzzle 5"),
        ("--swap 0,1", "from 1 to 4"),
        ("--move 1:9", "no puzzle 9"),
        ("--insert 6:two.txt", "no puzzle 6"),
        ("--insert 1:open.txt", "multiple solutions"),
        ("--insert 1:two.txt --insert 2:two.txt", "has already"),
        ("--paste 1:two.txt", "the place is for one"),
        ("--remove 1-4", "no puzzle left"),
        ("--remove 2 --replace 2", "both removed"),
        ("--set titel=A", "title"),
        ("--set 2.title=A", "no section 2"),
        ("--set 1.paper=a5", "paper"),
        ("--set per-page=900", "900 puzzles a page"),
        ("--set front=missing.md", "missing.md"),
        ("--set from=two.txt", "cannot hold"),
        ("--set cover=../c.pdf", "current folder"),
        ("--unset isbn", "does not have"),
        ("", "nothing to edit"),
        ("--replace 1 -o a.pdf", "a.pdf is not a record"),
        ("--replace 1 -o two.txt", "two.txt is not a record"),
    ] {
        desk.refuses(&format!("edit a.json {edit}"), &[saying]);
    }
    desk.refuses("edit two.txt --remove 1", &["not a sudokubook record"]);
    desk.refuses("next a.json -o a.json", &["inputs"]);
}

#[test]
fn a_key_that_asks_for_other_puzzles_replaces_only_those() {
    let desk = Desk::new();
    desk.ok("make --count 8 --difficulty easy,medium --record a.json -o a.pdf");
    let old = desk.sections("a.json");
    let summary = desk.ok("edit a.json --set 2.difficulty=hard --set 2.title=Tough").err;
    assert!(summary.contains("Kept 4 puzzles, replaced 4"), "{summary}");
    assert_eq!(desk.sections("a.json")[0], old[0]);
    assert_eq!(desk.ok("rate a.json --format csv").out.matches(",hard,").count(), 4);
    assert!(desk.ok("edit a.json --set count=12").err.contains("Kept 8 puzzles, added 4"));
    assert!(!desk.ok("make --from a.json -o a.pdf").err.contains("Kept"));
}

#[test]
fn a_removed_day_moves_the_later_ones_up() {
    let desk = Desk::new();
    desk.ok("make --template daily --start-date 2027-01-30 --count 4 --size 4 --cycle easy --record a.json -o a.pdf");
    let dates = || {
        let record = desk.record("a.json");
        let rows =
            record["sections"].as_array().unwrap().iter().flat_map(|it| it["puzzles"].as_array().unwrap());
        Vec::from_iter(rows.map(|row| row["date"].as_str().unwrap()[5..].to_string())).join(" ")
    };
    desk.ok("edit a.json --remove 1");
    assert_eq!(dates(), "01-30 01-31 02-01");
    desk.ok(&format!("edit a.json --insert 1:{MINE} --move 1:3"));
    assert_eq!(dates(), "01-30 01-31 02-01 02-02");
    let puzzles = desk.puzzles("a.json");
    desk.ok("edit a.json --set start-date=2027-01-31");
    assert_eq!((dates(), desk.puzzles("a.json")), ("01-31 02-01 02-02 02-03".into(), puzzles));
}

#[test]
fn next_moves_the_volume_on_and_repeats_no_solution() {
    let desk = Desk::new();
    desk.write("hello.md", "# Hello");
    desk.ok("make --size 4 --difficulty easy --count 60 --seed 1 --title-page --theme playful --front hello.md --isbn 978-0-00-000000-2 --record v.json -o v.pdf");
    desk.ok("next v.json");
    desk.ok("next v-2.json --set title=Third -o third.zip");
    desk.ok("edit third.zip --replace 1-9 -o v-3.json");
    let settings = &desk.record("v-3.json")["settings"];
    assert_eq!([&settings["volume"], &settings["title"], &settings["theme"]], ["3", "Third", "playful"]);
    assert!(settings["isbn"].is_null() && settings["front"].is_array());
    let all = ["v.json", "v-2.json", "v-3.json"].map(|name| desk.puzzles(name)).concat();
    assert_eq!(std::collections::HashSet::<_>::from_iter(all.iter().map(|it| &it[17..])).len(), 180);
}

#[test]
fn next_keeps_the_pupils_and_moves_the_dates_on() {
    let desk = Desk::new();
    desk.write("names.csv", "name,group\nAna,A\nSam,B\nSam,B\nBen,C");
    desk.ok("make --template class --names names.csv --record a.json -o a.pdf");
    std::fs::remove_file(desk.path("names.csv")).unwrap();
    desk.ok("next a.json -o b.json");
    let [old, new] =
        ["a.json", "b.json"].map(|name| desk.record(name)["sections"].as_array().unwrap().clone());
    assert_eq!(old.len(), new.len());
    for (old, new) in old.iter().zip(&new) {
        assert_eq!(
            [&old["settings"], &old["puzzles"][0]["name"]],
            [&new["settings"], &new["puzzles"][0]["name"]]
        );
        assert_ne!(old["puzzles"][0]["solution"], new["puzzles"][0]["solution"]);
    }

    desk.ok("make --template daily --start-date 2027-01-01 --end-date 2027-02-28 --size 6 --cycle easy --record c.json -o c.pdf");
    assert!(desk.ok("next c.json").err.contains("from 2027-03-01 to 2027-04-30"));
    desk.ok("export --start-date 2027-01-04 --count 3 --format pdf --answers none --record d.json -o week");
    desk.ok("next d.json");
    desk.ok("export --from d-2.json -o later");
    assert_eq!(desk.path("later").read_dir().unwrap().count(), 4);
    assert!(desk.path("later/puzzle-2027-01-11.pdf").exists());
}

#[test]
fn the_next_sheet_gets_no_volume_and_no_title_page() {
    let first = book(&[("template", "one-sheet")]);
    assert_eq!(first.next(&[], &()).unwrap().pages(), first.pages());
}

#[test]
fn a_count_or_an_end_date_that_is_set_is_met_after_other_edits() {
    let desk = Desk::new();
    desk.ok("make --count 8 --difficulty easy --record a.json -o a.pdf");
    for (edit, count) in [
        ("--remove 2", 7),
        ("--set count=8", 8),
        (&format!("--remove 1 --insert 3:{MINE}"), 8),
        ("--set difficulty=medium", 8),
        ("--set count=4", 4),
    ] {
        desk.ok(&format!("edit a.json {edit}"));
        assert_eq!(desk.puzzles("a.json").len(), count, "{edit}");
    }
    assert!(desk.puzzles("a.json").iter().any(|puzzle| puzzle.starts_with(MINE)));
    desk.ok("make --start-date 2027-01-04 --end-date 2027-01-10 --size 4 --difficulty easy --record b.json -o b.pdf");
    let summary = desk.ok("edit b.json --set end-date=2027-01-12").err;
    assert!(summary.contains("Kept 7 puzzles, added 2") && summary.contains("to 2027-01-12"), "{summary}");
}

#[test]
fn a_record_that_would_lose_work_is_kept_under_another_name() {
    let desk = Desk::new();
    desk.ok("make --count 4 --difficulty easy --record a.json -o a.pdf");
    desk.ok("next a.json -o b.json");
    desk.ok(&format!("edit b.json --insert 1:{MINE}"));
    let corrected = desk.read("b.json");
    desk.ok("next a.json -o b.json");
    assert!(desk.read("b-old.json") == corrected);
    let first = desk.read("a.json");
    desk.ok("edit a.json --set seed=4");
    assert!(desk.read("a-old.json") == first);
}

#[test]
fn a_moved_puzzle_goes_with_its_kind_and_does_not_stand_in_for_the_whole_book() {
    for (change, moved_ones_left) in [("size=6", 0), ("symmetry=none", 1)] {
        let desk = Desk::new();
        desk.ok("make --count 8 --difficulty easy,medium --record a.json -o a.pdf");
        desk.ok("edit a.json --move 2:7");
        let (before, moved) = (desk.read("a.json"), desk.puzzles("a.json").remove(6));
        desk.ok(&format!("edit a.json --set {change}"));
        let puzzles = desk.puzzles("a.json");
        assert_eq!(puzzles.len(), 8, "{change}");
        assert_eq!(puzzles.iter().filter(|&puzzle| *puzzle == moved).count(), moved_ones_left, "{change}");
        assert!(desk.read("a-old.json") == before, "{change}");
    }
}

#[test]
fn a_reprint_for_a_changed_class_gives_each_pupil_their_own_puzzles() {
    let desk = Desk::new();
    desk.write("names.csv", "name,group\nAna,A\nBen,B\nCara,C");
    desk.ok("make --template class --names names.csv --record a.json -o a.pdf");
    desk.write("names.csv", "name,group\nBen,B\nCara,C");
    desk.ok("make --from a.json --names names.csv --record b.json -o b.pdf");
    assert_eq!(desk.sections("b.json"), desk.sections("a.json")[1..]);
}
