//! What a book prints by its grids and about them: coordinates, ticks, setters, combinations and the year.

use crate::Desk;
use crate::pdf::{Glyph, Grid, Page};

fn first_puzzle_page(desk: &Desk, flags: &str) -> Page {
    desk.ok(&format!("make --difficulty easy --title-page=false --rules never --seed 1 {flags} -o book.pdf"));
    desk.pdf("book.pdf").pages.remove(0)
}

/// Returns the figures of 7 pt within a rectangle, which is given in cells from the grid's top left corner.
fn figures_in(page: &Page, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> String {
    let Grid { corner, cell, .. } = page.grids[0];
    let is_within = |glyph: &&Glyph| {
        (left..right).contains(&((glyph.x - corner.0) / cell))
            && (top..bottom).contains(&((corner.1 - glyph.y) / cell))
    };
    page.glyphs
        .iter()
        .filter(|glyph| glyph.size == 7.0)
        .filter(is_within)
        .map(|glyph| glyph.character)
        .collect()
}

#[test]
fn hints_bring_the_numbers_of_rows_and_columns() {
    let desk = Desk::new();
    for (flags, is_numbered) in
        [("--hints", true), ("--coordinates", true), ("--hints --coordinates=false", false), ("", false)]
    {
        let page = first_puzzle_page(&desk, &format!("--count 1 {flags}"));
        for line in 0..9u8 {
            let along = [f32::from(line), f32::from(line + 1)];
            let expected = if is_numbered { (line + 1).to_string() } else { String::new() };
            assert_eq!(figures_in(&page, [-0.4, 0.0], along), expected, "{flags}");
            assert_eq!(figures_in(&page, along, [-0.2, 0.0]), expected, "{flags}");
        }
    }
}

#[test]
fn a_sandwichs_numbers_stand_opposite_its_sums() {
    let page = first_puzzle_page(&Desk::new(), "--count 1 --variant sandwich --coordinates");
    assert_eq!(figures_in(&page, [9.0, 9.5], [0.0, 9.0]), "123456789");
    assert_eq!(figures_in(&page, [0.0, 9.0], [9.0, 9.5]), "123456789");
    assert_eq!(figures_in(&page, [-1.0, 9.0], [-1.0, 9.0]), "");
}

#[test]
fn a_samurai_is_numbered_across_its_five_grids() {
    let page = first_puzzle_page(&Desk::new(), "--count 1 --variant samurai --coordinates");
    assert_eq!(figures_in(&page, [-1.0, 0.0], [12.0, 21.0]), "131415161718192021");
    assert_eq!(figures_in(&page, [5.0, 6.0], [9.0, 12.0]), "101112");
    assert_eq!(figures_in(&page, [9.0, 12.0], [5.0, 6.0]), "101112");
}

#[test]
fn the_digits_to_tick_off_stand_under_their_columns() {
    for per_page in [1, 2, 4, 6] {
        let desk = Desk::new();
        let flags = "--difficulty easy --title-page --answers none";
        desk.ok(&format!("make {flags} --count {per_page} --per-page {per_page} -o book.pdf"));
        let page = desk.pdf("book.pdf").pages.pop().unwrap();
        assert_eq!(page.grids.len(), per_page);
        for Grid { corner: (left, top), cell, .. } in &page.grids {
            let is_beside = |glyph: &Glyph| {
                (9.0..9.8).contains(&((glyph.x - left) / cell))
                    && (0.0..9.0).contains(&((top - glyph.y) / cell))
            };
            assert!(!page.glyphs.iter().any(is_beside), "{per_page} a page");
            // Six grids would have to shrink too much to make room for the row.
            if per_page == 6 {
                continue;
            }
            let is_under = |glyph: &&Glyph| (9.0..10.0).contains(&((top - glyph.y) / cell));
            let ticked = (0..9u8).flat_map(|column| {
                let middle = left + cell * (f32::from(column) + 0.5);
                page.glyphs.iter().filter(is_under).find(move |glyph| (glyph.x - middle).abs() < 1.0)
            });
            assert_eq!(
                String::from_iter(ticked.map(|glyph| glyph.character)),
                "123456789",
                "{per_page} a page"
            );
        }
    }
}

#[test]
fn both_grids_of_how_to_play_have_one_size() {
    let desk = Desk::new();
    for paper in ["a6", "a5", "6x9in", "a4"] {
        desk.ok(&format!("make --count 1 --difficulty easy --title-page --paper {paper} -o book.pdf"));
        let pages = desk.pdf("book.pdf").pages;
        let page = pages.iter().find(|page| page.texts.iter().any(|it| it == "How to play")).unwrap();
        let digits =
            Vec::from_iter(page.glyphs.iter().filter(|it| it.is_bold && it.character.is_ascii_digit()));
        let (solved, step) = digits[digits.len() - 92..].split_at(81);
        // Both grids begin with a 5 and a 7.
        assert_eq!(
            [solved[0].x, solved[1].x, solved[0].size],
            [step[0].x, step[1].x, step[0].size],
            "{paper}"
        );
    }
}

fn with_credit(desk: &Desk, title: &str, setter: &str) {
    let puzzles = desk.ok("generate --count 2 --difficulty easy --seed 1").out;
    let [one, other] = Vec::from_iter(puzzles.lines())[..] else { panic!("{puzzles}") };
    desk.write("mine.csv", format!("puzzle,title,author\n{one},{title},{setter}\n{other},,\n"));
}

fn text_of(desk: &Desk, flags: &str) -> String {
    desk.ok(&format!("make {flags} -o book.pdf"));
    Vec::from_iter(desk.pdf("book.pdf").pages.into_iter().flat_map(|page| page.texts)).join(" ")
}

#[test]
fn a_setters_title_and_name_are_printed_whole() {
    let desk = Desk::new();
    with_credit(&desk, "Frühling", "Zoë Ångström");
    assert!(text_of(&desk, "--from mine.csv --record mine.json").contains("Frühling, by Zoë Ångström"));
    assert!(text_of(&desk, "--from mine.json --lang de").contains("Frühling, von Zoë Ångström"));
    desk.ok("export --from mine.csv -o pictures");
    assert!(
        String::from_utf8(desk.read("pictures/index.csv")).unwrap().contains(".svg,Frühling,Zoë Ångström")
    );
    let own = text_of(&desk, "--from mine.csv --caption '{puzzle-title} | set by {setter}'");
    assert!(own.contains("Frühling set by Zoë Ångström") && own.matches("set by").count() == 1, "{own}");

    let long = ["A title that goes on and on"; 4].join(" ");
    with_credit(&desk, &long, "Ann");
    for flags in ["", "--per-page 6", "--paper a6", "--caption '{number} {puzzle-title}'"] {
        assert!(text_of(&desk, &format!("--from mine.csv {flags}")).contains(&long), "{flags}");
    }
}

#[test]
fn a_title_that_cannot_be_printed_is_refused_by_its_puzzle() {
    let desk = Desk::new();
    with_credit(&desk, &"word ".repeat(60), "Ann");
    desk.refuses(
        "make --from mine.csv --paper a6 --min-type 12pt -o book.pdf",
        &["setter of puzzle 1", "too many"],
    );
    with_credit(&desk, "数独", "Ann");
    desk.refuses("make --from mine.csv -o book.pdf", &["setter of puzzle 1", "U+6570", "--caption"]);
    desk.ok("make --from mine.csv --caption '{number} {setter}' -o book.pdf");
}

#[test]
fn a_killer_book_lists_the_combinations_of_its_size() {
    let desk = Desk::new();
    let killer = "--variant killer --difficulty easy --count 1 --seed 1";
    let nine = text_of(&desk, &format!("{killer} --title-page"));
    assert!(nine.contains("2 cells 3 12 4 13 5 14, 23 6 15, 24 7 16, 25, 34"), "{nine}");
    assert!(nine.contains("23 689 24 789 4 cells 10 1234") && nine.contains("30 6789"));
    let six = text_of(&desk, &format!("{killer} --title-page --size 6 --lang es"));
    assert!(six.contains("10 46 11 56 3 casillas") && six.contains("20 23456"), "{six}");
    for flags in ["--title-page=false", "--title-page --rules never"] {
        assert!(!text_of(&desk, &format!("{killer} --size 6 {flags}")).contains("combinations"), "{flags}");
    }
}

#[test]
fn the_copyright_year_is_this_year_and_a_record_keeps_it() {
    let desk = Desk::new();
    let book = "--count 1 --difficulty easy --title-page --isbn 9780306406157 --author Ann";
    let year = time::OffsetDateTime::now_utc().year();
    assert!(text_of(&desk, &format!("{book} --record book.json")).contains(&format!("© {year} Ann")));
    let record = String::from_utf8(desk.read("book.json")).unwrap();
    let older = record.replace(&format!("\"{year}\""), "\"1999\"");
    assert_ne!(older, record);
    desk.write("old.json", older);
    assert!(text_of(&desk, "--from old.json").contains("© 1999 Ann"));
    assert!(text_of(&desk, &format!("{book} --template classic --record old.json")).contains("© 1999 Ann"));
    desk.ok("next old.json -o next.json");
    assert!(!String::from_utf8(desk.read("next.json")).unwrap().contains("\"1999\""));
}

#[test]
fn large_prints_zero_has_no_slash() {
    let desk = Desk::new();
    let page = first_puzzle_page(&desk, "--count 1 --theme clear --caption 2027");
    let zero = page.glyphs.iter().find(|glyph| glyph.character == '0').unwrap();
    let book = desk.pdf("book.pdf");
    let darkness = book.render(1);
    assert!(darkness(zero.x, zero.y + zero.size * 0.335) < 20);
    assert!(darkness(zero.x, zero.y + zero.size * 0.03) > 200);
}

#[test]
fn export_draws_the_puzzles_of_a_templates_book() {
    let desk = Desk::new();
    let template = "seed = 4\nrecord = 'book.json'\nhints = true\npaper = 'a5'\n[[section]]\npages = 2\nclues = '40,36'\n\
                    [[section]]\nsize = 6\ncount = 3\ndifficulty = 'easy'\n";
    desk.write("book.toml", template);
    let exported = |name: &str| {
        desk.ok(&format!("export --template book.toml --format pdf -o {name}"));
        let files = (1..).map(|number| format!("{name}/puzzle-{number:03}.pdf"));
        Vec::from_iter(files.take_while(|it| desk.path(it).exists()).flat_map(|it| desk.pdf(&it).puzzles()))
    };
    let printed = || {
        desk.ok("make --template book.toml -o book.pdf");
        desk.pdf("book.pdf").puzzles()
    };
    let fresh = exported("first");
    assert!(!desk.path("book.json").exists());
    assert_eq!(fresh, printed());

    desk.ok("edit book.json --replace 2");
    let record = desk.read("book.json");
    let edited = exported("second");
    assert!(desk.read("book.json") == record && edited != fresh);
    assert_eq!(edited, printed());

    desk.ok(
        "export --template daily --start-date 2027-01-04 --end-date 2027-01-05 --format png --dpi 50 -o days",
    );
    assert!(
        desk.path("days/puzzle-2027-01-05.png").exists() && !desk.path("days/puzzle-2027-01-06.png").exists()
    );
}
