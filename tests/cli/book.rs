//! The book, read back from its PDF.

use std::collections::HashSet;

use lopdf::decode_text_string;

use crate::Desk;
use crate::naive::Naive;
use crate::pdf::Pdf;

const MAIN_JOB: &str = "make --count 100 --clues 44..26 --per-page 4 -o book.pdf --seed 1";

pub fn assert_answers_solve_puzzles(puzzles: &Pdf, answers: &Pdf, variant: &str) {
    let ([puzzles, _], [_, answers]) = (puzzles.grids(), answers.grids());
    assert!(!puzzles.is_empty() && puzzles.len() == answers.len());
    for ((_, puzzle), (_, answer)) in puzzles.iter().zip(answers) {
        assert_eq!(
            Naive::new(puzzle.cells.len().isqrt(), variant, &[], &[]).solutions(&puzzle.cells),
            [&*answer.cells]
        );
        assert_eq!(answer.bold, puzzle.cells);
    }
}

#[test]
fn the_main_job_prints_right_answers_and_the_clues_asked_for() {
    let desk = Desk::new();
    assert_eq!(desk.ok(MAIN_JOB).err, "Wrote book.pdf: 100 puzzles, 36 pages, A4, seed 1\n");
    assert!(desk.read("book.pdf").len() < 300_000);
    let book = desk.pdf("book.pdf");
    assert_answers_solve_puzzles(&book, &book, "classic");
    assert_eq!(book.puzzles().into_iter().collect::<HashSet<_>>().len(), 100);

    let [puzzles, answers] = book.grids();
    for (index, ((page, puzzle), (answer_page, _))) in puzzles.iter().zip(&answers).enumerate() {
        let clues = (44.0 - 0.75 * (index / 4) as f32).round() as usize;
        assert_eq!((*page, 81 - puzzle.cells.matches('.').count()), (3 + index / 4, clues));
        let (own, answers) = (&book.pages[page - 1], &book.pages[answer_page - 1]);
        let caption = own
            .texts
            .windows(4)
            .rfind(|texts| texts[0] == (index + 1).to_string() && texts[2].ends_with("clues"))
            .unwrap();
        assert_eq!(caption[2..], [format!("{clues} clues"), format!("Answer p. {answer_page}")]);
        assert_eq!(
            caption[1].to_lowercase(),
            desk.ok(&format!("rate --format csv {}", puzzle.cells))
                .out
                .lines()
                .nth(1)
                .unwrap()
                .split(',')
                .nth(6)
                .unwrap()
        );
        assert!(
            answers
                .texts
                .windows(2)
                .any(|texts| *texts == [format!("Puzzle {}", index + 1), format!("p. {page}")])
        );
        assert_eq!((own.links[index % 4], answers.links[index % 12]), (*answer_page, *page));
    }
}

#[test]
fn another_renderer_shows_the_lines_and_the_digits() {
    let desk = Desk::new();
    desk.ok(MAIN_JOB);
    let book = desk.pdf("book.pdf");
    for page in [3, 28] {
        let darkness = book.render(page);
        for grid in &book.pages[page - 1].grids {
            let at = |across: f32, down: f32| {
                darkness(grid.corner.0 + across * grid.cell, grid.corner.1 - down * grid.cell)
            };
            for line in (0..=9).map(|line| line as f32) {
                let least = if line % 3.0 == 0.0 { 250 } else { 40 };
                assert!(at(line, 0.5) > least && at(0.5, line) > least, "page {page}, line {line}");
            }
            for (index, cell) in grid.cells.chars().enumerate() {
                let samples = (0..144).map(|sample| {
                    at(
                        (index % 9) as f32 + 0.25 + (sample % 12) as f32 / 24.0,
                        (index / 9) as f32 + 0.25 + (sample / 12) as f32 / 24.0,
                    )
                });
                assert_eq!(samples.max().unwrap() > 128, cell != '.', "page {page}, cell {index}");
            }
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_bytes_on_any_threads_and_instructions() {
    let desk = Desk::new();
    let flags = "make --seed 9 --count 60 --difficulty easy,hard --hints";
    desk.ok(&format!("{flags} --threads 1 -o one.pdf"));
    let run_on = |vectors, threads| {
        let mut command = desk.command(&format!("{flags} --threads {threads} -o other.pdf"));
        command.env("SUDOKUBOOK_VECTORS", vectors).output().unwrap().status.code()
    };
    #[cfg(target_arch = "x86_64")]
    let has_avx2 = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_avx2 = false;
    for (vectors, threads, is_there) in
        [("portable", 2, true), ("avx2", 3, has_avx2), ("", 8, true), ("avx", 1, false)]
    {
        assert_eq!(run_on(vectors, threads), Some(if is_there { 0 } else { 2 }), "{vectors}");
        assert!(desk.read("one.pdf") == desk.read("other.pdf"));
    }
}

#[test]
fn the_users_words_are_text_on_the_page_and_in_the_metadata() {
    let (desk, title) = (Desk::new(), "Solución Судоку (1) \\ <b>");
    desk.ok(&format!("make --count 8 --title-page --contents --new-page always --lang es --title \"{title}\" --author \"A) /B (\""));
    let book = desk.pdf("sudoku.pdf");
    assert!(book.pages[0].texts.join(" ").starts_with(title));
    assert!(
        book.pages[1].texts.contains(&"Índice".into())
            && book.pages[2].texts.iter().any(|text| text.starts_with("Solución pág."))
    );
    let (document, catalog) = (&book.document, book.document.catalog().unwrap());
    let info = document.trailer.get_deref(b"Info", document).unwrap().as_dict().unwrap();
    assert_eq!(
        [&b"Title"[..], b"Author"].map(|key| decode_text_string(info.get(key).unwrap()).unwrap()),
        [title, "A) /B ("]
    );
    assert_eq!(
        catalog
            .get(b"ViewerPreferences")
            .unwrap()
            .as_dict()
            .unwrap()
            .get(b"PrintScaling")
            .unwrap()
            .as_name()
            .unwrap(),
        b"None"
    );
    let parts: Vec<_> = document
        .get_toc()
        .unwrap()
        .toc
        .into_iter()
        .filter(|entry| entry.level == 1)
        .map(|entry| (entry.title, entry.page))
        .collect();
    assert_eq!(
        parts,
        [("Fácil", 3), ("Medio", 4), ("Difícil", 5), ("Experto", 6), ("Soluciones", 7)]
            .map(|(title, page)| (title.to_string(), page))
    );
    assert_eq!(book.pages[1].links, [3, 4, 5, 6, 7]);
}

#[test]
fn every_size_and_extra_house_prints_its_answers() {
    let desk = Desk::new();
    for (size, variant) in
        [(4, "classic"), (6, "diagonal"), (8, "classic"), (9, "windoku"), (12, "classic"), (16, "diagonal")]
    {
        desk.ok(&format!(
            "make --seed 1 --count 3 --difficulty easy --size {size} --variant {variant} -o book.pdf"
        ));
        let book = desk.pdf("book.pdf");
        assert_answers_solve_puzzles(&book, &book, variant);
        let ((page, grid), darkness) = (book.grids()[0][0], book.render(1));
        let is_shaded = darkness(grid.corner.0 + 1.12 * grid.cell, grid.corner.1 - 1.12 * grid.cell) > 40;
        assert_eq!((page, is_shaded), (1, variant != "classic"));
    }
}

#[test]
fn a_word_reads_along_one_row_of_each_answer() {
    let desk = Desk::new();
    desk.ok("make --count 6 --symbols Workplace");
    let book = desk.pdf("sudoku.pdf");
    let [puzzles, answers] = book.grids();
    assert_eq!(answers.len(), 6);
    for ((_, puzzle), (_, answer)) in puzzles.iter().zip(answers) {
        assert!(answer.cells.as_bytes().chunks(9).any(|row| row == b"WORKPLACE"));
        let digits = |cells: &str| {
            cells
                .chars()
                .map(|letter| ".WORKPLACE".find(letter).unwrap().to_string())
                .collect::<String>()
                .replace('0', ".")
        };
        assert_eq!(
            Naive::new(9, "classic", &[], &[]).solutions(&digits(&puzzle.cells)),
            [digits(&answer.cells)]
        );
    }
}

#[test]
fn pencil_marks_are_the_digits_that_no_given_rules_out() {
    let desk = Desk::new();
    desk.ok("make --count 1 --candidates");
    let book = desk.pdf("sudoku.pdf");
    let (page, grid) = book.grids()[0][0];
    let cells = grid.cells.as_bytes();
    let sees =
        |a: usize, b: usize| a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
    for cell in 0..81 {
        let is_within = |x: f32, y: f32| {
            [(x - grid.corner.0) / grid.cell, (grid.corner.1 - y) / grid.cell].map(f32::floor)
                == [(cell % 9) as f32, (cell / 9) as f32]
        };
        let marks = book.pages[page - 1]
            .glyphs
            .iter()
            .filter(|it| it.size < grid.cell / 3.0 && is_within(it.x, it.y))
            .map(|it| it.character as u8);
        assert!(
            marks.eq((b'1'..=b'9').filter(|&digit| cells[cell] == b'.'
                && !(0..81).any(|other| sees(cell, other) && cells[other] == digit)))
        );
    }
}

#[test]
fn captions_name_the_page_of_their_hint() {
    let desk = Desk::new();
    desk.ok("make --count 70 --hints --paper a5 --seed 1");
    let book = desk.pdf("sudoku.pdf");
    let references = book
        .pages
        .iter()
        .flat_map(|page| &page.texts)
        .filter_map(|text| text.strip_prefix("Hint p. ")?.parse::<usize>().ok());
    let (pages, first_answer): (Vec<usize>, _) = (references.collect(), book.grids()[1][0].0);
    assert!(pages.len() == 70 && pages[0] < pages[69] && pages[69] < first_answer);
    for (number, page) in (1..).zip(pages) {
        assert!(
            book.pages[page - 1].texts.windows(2).any(|texts| texts[0] == format!("{number}")
                && (texts[1].starts_with("Start ") || texts[1].contains("Look "))),
            "{number}"
        );
    }
}

#[test]
fn a_section_by_difficulty_runs_from_least_to_most_effort() {
    let desk = Desk::new();
    desk.ok("make --count 24 --difficulty medium,hard");
    let rated = desk.run_on("rate --format json", &desk.pdf("sudoku.pdf").puzzles().join("\n")).out;
    let rows: Vec<serde_json::Value> =
        rated.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(rows.len(), 24);
    for (rows, level) in rows.chunks(12).zip(["medium", "hard"]) {
        assert!(
            rows.iter().all(|row| row["level"] == level)
                && rows.is_sorted_by_key(|row| row["effort"].as_f64())
        );
    }
}

#[test]
fn a_switch_in_place_of_a_text_is_not_printed() {
    let desk = Desk::new();
    let text_of = |keys: &str| {
        desk.write("own.toml", format!("count = 2\nsize = 4\nseed = 1\ntitle-page = true\n{keys}"));
        desk.ok("make --template own.toml -o book.pdf");
        desk.pdf("book.pdf").pages.iter().map(|page| page.texts.join(" ")).collect::<Vec<_>>().join(" ")
    };
    let usual = text_of("");
    assert!(usual.contains("How to play"), "{usual}");
    assert_eq!(text_of("how-to-play = true\nsubtitle = true\nfooter = true"), usual);
    let without = text_of("how-to-play = false\nsubtitle = false\nheader = false\ncopyright = false");
    assert!(["How to play", "Fill the grid", "false"].iter().all(|it| !without.contains(it)), "{without}");
}

#[test]
fn a_long_book_is_the_same_whether_or_not_its_pages_are_kept() {
    let desk = Desk::new();
    let mut settings = sudokubook::Settings::new();
    let mut command = String::from("make -o long.pdf");
    for (key, value) in [
        ("count", "2001"),
        ("size", "6"),
        ("clues", "24"),
        ("style", "random"),
        ("answers", "separate"),
        ("seed", "1"),
    ] {
        settings = settings.set(key, value).unwrap();
        command += &format!(" --{key} {value}");
    }
    desk.ok(&command);
    let files = sudokubook::Book::new(&settings, &()).unwrap().files("long.pdf", &()).unwrap();
    assert_eq!(files.len(), 2);
    assert!(files.iter().all(|file| desk.read(&file.name().to_string_lossy()) == file.bytes()));
}

#[test]
fn the_default_width_of_pictures_grows_to_fit_their_grids() {
    let desk = Desk::new();
    let export = "export --variant samurai --min-type 14pt --difficulty easy --style random --seed 1 -o out";
    let summary = desk.ok(export).err;
    assert!(summary.contains("mm wide") && !summary.contains(" 80 mm wide"), "{summary}");
    assert!(desk.ok("export --size 4 -o small").err.contains(" 80 mm wide"));
}
