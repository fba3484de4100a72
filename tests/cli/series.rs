//! A care home's sheets, a newspaper's dated puzzles, and empty grids.

use serde_json::Value;

use crate::Desk;

fn text_of(desk: &Desk, name: &str) -> String {
    desk.pdf(name).pages.iter().map(|page| page.texts.join("\n")).collect::<Vec<_>>().join("\n")
}

/// A field of each puzzle.
fn recorded(desk: &Desk, name: &str, field: &str) -> Vec<String> {
    let record: Value = serde_json::from_slice(&desk.read(name)).unwrap();
    let puzzles =
        record["sections"].as_array().unwrap().iter().flat_map(|it| it["puzzles"].as_array().unwrap());
    puzzles.map(|puzzle| puzzle[field].as_str().unwrap().into()).collect()
}

fn is_solved_by_last_cells(puzzle: &str) -> bool {
    let mut empty: Vec<usize> = puzzle.match_indices('.').map(|(cell, _)| cell).collect();
    let houses: [fn(usize) -> usize; 3] =
        [|cell| cell / 9, |cell| cell % 9, |cell| cell / 27 * 3 + cell % 9 / 3];
    let is_last = |cell: usize, empty: &[usize]| {
        houses.iter().any(|house| empty.iter().filter(|&&other| house(other) == house(cell)).count() == 1)
    };
    while let Some(place) = empty.iter().position(|&cell| is_last(cell, &empty)) {
        empty.remove(place);
    }
    empty.is_empty()
}

#[test]
fn a_gentle_sheet_is_large_has_its_home_and_week_and_no_level() {
    let desk = Desk::new();
    desk.ok("make --template gentle --title 'Rose House' --start-date 2027-01-04 --count 4 -o home.pdf");
    let pdf = desk.pdf("home.pdf");
    assert!(pdf.pages.len() == 4 && pdf.smallest_type() >= 18.0);
    for (page, day) in pdf.pages.iter().zip([4, 11, 18, 25]) {
        let (text, puzzle) = (page.texts.join("\n"), &page.grids[0].cells);
        assert!(
            text.contains("Rose House") && text.contains(&format!("Week of {day} January 2027")),
            "{text}"
        );
        assert!(!["Easy", "clues", "Time"].iter().any(|word| text.contains(word)), "{text}");
        assert!(
            ('1'..='9').all(|digit| puzzle.contains(digit)) && is_solved_by_last_cells(puzzle),
            "{puzzle}"
        );
    }
}

#[test]
fn months_have_headings_and_a_week_rises_by_level_and_effort() {
    let desk = Desk::new();
    let dates = "--start-date 2028-02-02 --end-date 2028-03-12";
    let cycle = "--cycle easy,easy,easy,medium,medium,medium,medium";
    desk.ok(&format!("make --template daily {dates} {cycle} --seed 1 --record days.json -o days.pdf"));
    let text = text_of(&desk, "days.pdf");
    assert!(
        ["February 2028", "March 2028", "Tuesday 29 February"].iter().all(|it| text.contains(it)),
        "{text}"
    );
    assert_eq!(desk.pdf("days.pdf").grids()[0].chunk_by(|a, b| a.0 == b.0).count(), 7 + 3);
    let rated = desk.ok("rate days.json --format json").out;
    let grades: Vec<Value> = rated.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(grades.len(), 40);
    // The first is a Wednesday.
    for (day, pair) in (2..).zip(grades.windows(2)) {
        assert_eq!(pair[0]["level"], if day % 7 < 3 { "easy" } else { "medium" });
        assert!(day % 7 == 6 || pair[0]["effort"].as_f64().unwrap() <= pair[1]["effort"].as_f64().unwrap());
    }
    desk.ok("make --from days.json -o again.pdf");
    assert!(desk.read("again.pdf") == desk.read("days.pdf"));
}

#[test]
fn the_daily_template_runs_for_a_year_from_any_start() {
    for (flags, days) in
        [(&[][..], "365"), (&[("start-date", "2028-02-29")], "366"), (&[("every", "weekday")], "261")]
    {
        let mut settings = sudokubook::Settings::new().set("template", "daily").unwrap();
        for (key, value) in flags {
            settings = settings.set(key, value).unwrap();
        }
        let template = sudokubook::Plan::new(&settings, &()).unwrap().template().unwrap();
        assert!(
            [template.top(), template.sections().concat()].concat().contains(&("count", days)),
            "{flags:?}"
        );
    }
}

#[test]
fn a_date_is_written_as_its_language_does() {
    for (lang, expected) in [
        ("en", "Monday 1 March 2027"),
        ("en-US", "Monday, March 1, 2027"),
        ("es", "Lunes, 1 de marzo de 2027"),
        ("fr", "Lundi 1er mars 2027"),
        ("de", "Montag, 1. März 2027"),
        ("pt", "Segunda-feira, 1º de março de 2027"),
        ("it", "Lunedì 1º marzo 2027"),
    ] {
        let desk = Desk::new();
        desk.ok(&format!(
            "make --size 4 --count 1 --start-date 2027-02-27 --every weekday --lang {lang} --sheets -o a.pdf"
        ));
        assert!(text_of(&desk, "a.pdf").lines().any(|line| line == expected), "{lang}");
    }
}

#[test]
fn each_answer_comes_with_the_next_puzzle_and_the_last_at_the_end() {
    let desk = Desk::new();
    desk.ok("make --start-date 2027-01-01 --count 5 --difficulty easy --answers next --per-page 1 --sheets --record a.json -o a.pdf");
    let (pdf, solutions) = (desk.pdf("a.pdf"), recorded(&desk, "a.json", "solution"));
    let [puzzles, answers] = pdf.grids();
    let shown = Vec::from_iter(answers.iter().map(|(page, grid)| (*page, grid.cells.clone())));
    assert_eq!(shown, Vec::from_iter((2..).zip(solutions)));
    assert!(answers[0].1.cell < puzzles[1].1.cell / 2.0);
    assert!(pdf.pages[1].texts.join("\n").contains("Yesterday’s answer\nFriday 1 January"));
}

#[test]
fn an_export_goes_by_date_with_an_index_and_a_record_for_next_year() {
    let desk = Desk::new();
    desk.write("mine.toml", "[level]\neasy = '=SUM(1,1)'\n");
    let series = "export --size 4 --seed 1 --lang mine.toml --start-date 2027-12-31 --end-date 2028-01-01";
    desk.ok(&format!(
        "{series} --format pdf --answers next --caption '{{weekday}} {{date}}' --record old.json -o old"
    ));
    assert_eq!(
        String::from_utf8(desk.read("old/index.csv")).unwrap(),
        "\u{feff}number,date,level,@puzzle,@answer\n\
         1,2027-12-31,\"'=SUM(1,1)\",puzzle-2027-12-31.pdf,answer-2027-12-31.pdf\n\
         2,2028-01-01,\"'=SUM(1,1)\",puzzle-2028-01-01.pdf,answer-2028-01-01.pdf\n"
    );
    assert_eq!(recorded(&desk, "old.json", "date"), ["2027-12-31", "2028-01-01"]);
    let [first, second] = ["2027-12-31", "2028-01-01"].map(|day| desk.pdf(&format!("old/puzzle-{day}.pdf")));
    let grids = Vec::from_iter(second.pages[0].grids.iter().map(|grid| &grid.cells));
    assert_eq!(
        grids,
        [&recorded(&desk, "old.json", "puzzle")[1], &recorded(&desk, "old.json", "solution")[0]]
    );
    assert_eq!(
        (&second.pages[0].texts[0][..], second.pages[0].size),
        ("Saturday 1 January 2028", first.pages[0].size)
    );

    desk.ok(&format!(
        "{series} --exclude old.json --transparent --format png --dpi 60 --record new.json -o new"
    ));
    let old = recorded(&desk, "old.json", "puzzle");
    assert!(recorded(&desk, "new.json", "puzzle").iter().all(|puzzle| !old.contains(puzzle)));
    let mut png =
        png::Decoder::new(std::io::Cursor::new(desk.read("new/puzzle-2028-01-01.png"))).read_info().unwrap();
    let mut pixels = vec![0; png.output_buffer_size().unwrap()];
    assert_eq!(png.next_frame(&mut pixels).unwrap().color_type, png::ColorType::Rgba);
    assert!(pixels.chunks(4).filter(|pixel| pixel[3] == 0).count() > pixels.len() / 4 / 2);
    desk.ok("export --from old.json --format svg --transparent -o svg");
    assert!(!String::from_utf8(desk.read("svg/answer-2027-12-31.svg")).unwrap().contains("#ffffff"));
}

#[test]
fn impossible_dates_are_named() {
    let desk = Desk::new();
    desk.refuses("make --start-date 2027-02-29", &["2027-02-29", "28 days"]);
    desk.refuses("make --start-date 4/1/2027", &["4/1/2027", "2027-01-04"]);
    desk.refuses(
        "make --start-date 2027-03-01 --end-date 2027-02-01",
        &["2027-02-01 is before", "2027-03-01"],
    );
    desk.refuses("make --end-date 2027-02-01", &["--start-date"]);
    desk.refuses("make --start-date 2027-01-02 --end-date 2027-01-03 --every weekday", &["no weekday"]);
    desk.refuses("make --start-date 2027-01-01 --end-date 2027-01-05 --count 3", &["5 puzzles"]);
    desk.refuses("export --start-date 2027-01-01 --end-date 2040-01-01 -o out", &["limit of 3660"]);
}

#[test]
fn blank_grids_are_empty_and_large_grids_count_in_figures_or_from_zero() {
    let desk = Desk::new();
    desk.ok("make --template blank --size 6 -o blank.pdf");
    let pdf = desk.pdf("blank.pdf");
    assert_eq!(pdf.pages.len(), 1);
    assert_eq!(
        Vec::from_iter(pdf.pages[0].grids.iter().map(|grid| grid.cells.clone())),
        vec![".".repeat(36); 4]
    );

    desk.write("large.txt", desk.ok("generate --size 16 --clues 240").out);
    desk.ok("export --from large.txt --symbols 0..F --format pdf -o hex");
    let mut row = Vec::from_iter(desk.pdf("hex/answer-001.pdf").pages[0].grids[0].cells.chars().take(16));
    row.sort();
    assert_eq!(String::from_iter(row), "0123456789ABCDEF");
    desk.ok("make --from large.txt --symbols 1..16 --sheets -o figures.pdf");
    let document = text_of(&desk, "figures.pdf").replace('\n', " ");
    assert!(document.contains("numbers 1 to 16"), "{document}");
    let printed = &desk.pdf("figures.pdf").pages[0].grids[0].cells;
    assert_eq!(printed.as_bytes(), desk.read("large.txt").trim_ascii());
}

#[test]
fn dates_within_a_record_pick_its_puzzles_for_those_days() {
    let desk = Desk::new();
    desk.ok("make --seed 1 --size 6 --start-date 2028-01-01 --count 20 --record year.json");
    desk.ok(
        "export --from year.json --start-date 2028-01-10 --end-date 2028-01-12 --record week.json -o week",
    );
    for field in ["puzzle", "date"] {
        assert_eq!(recorded(&desk, "week.json", field), recorded(&desk, "year.json", field)[9..12]);
    }
}
