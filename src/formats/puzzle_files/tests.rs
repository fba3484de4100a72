use proptest::prelude::*;

use super::*;
use crate::formats::input::Input;
use crate::puzzle::sudoku::Variants;
use crate::testing::{damaged, puzzles, seeded};

const FIRST: &str = "..1...65..9..518.33...6..2.6...2.5.7.7.....8.5.3.7...6.6..3...49.764..3..35...9..";
const SECOND: &str = "....47......52.864.5.1..9..17...562..6.....4..237...91..6..1.8.287.93......65....";

fn rows(puzzle: &str, empty: &str, between: &str) -> Vec<String> {
    let row = |row: &[u8]| {
        row.iter()
            .map(|&cell| char::from(cell).to_string().replace('.', empty))
            .collect::<Vec<_>>()
            .join(between)
    };
    puzzle.as_bytes().chunks(puzzle.len().isqrt()).map(row).collect()
}

/// Rows in threes, with `bar` between the boxes and `rule` between the bands.
fn boxed(puzzle: &str, empty: &str, (edge, bar, rule): (&str, &str, &str)) -> String {
    let rows: Vec<String> = rows(puzzle, empty, "")
        .iter()
        .map(|row| format!("{edge}{}{bar}{}{bar}{}{edge}\n", &row[..3], &row[3..6], &row[6..]))
        .collect();
    rows.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(&format!("{rule}\n"))
}

/// Files that each hold [`FIRST`] and then [`SECOND`].
fn samples() -> Vec<String> {
    let both =
        |write: &dyn Fn(&str) -> String, between: &str| format!("{}{between}{}", write(FIRST), write(SECOND));
    let zeros = |puzzle: &str| puzzle.replace('.', "0");
    let solution = "123456789".repeat(9);
    let mut samples = vec![
        both(&|it| format!("0a1b2c3d4e5f {}  2.6", zeros(it)), "\n"),
        both(&|it| format!("{it} {solution} # 30 clues"), "\n\n"),
        both(&|it| it.into(), " "),
        both(&|it| format!("17. {it}"), "\n"),
        both(&|it| format!("#17 {it}"), "\n****************\n"),
        both(&|it| format!("17){it}"), "\n=========\n"),
        both(&|it| format!("https://example.org/play?grid={}", zeros(it)), "\n"),
        both(&|it| format!("1;{solution};{it}"), "\n"),
        both(&|it| rows(it, " ", " | ").iter().map(|row| format!("| {row} |\n+---+---+\n")).collect(), "\n"),
        both(&|it| format!("[[{}]]", rows(it, "0", ",").join("],[")), "\n"),
        both(&|it| rows(it, "0", "").join(" "), "\n"),
        both(&|it| rows(it, "0", ",").join(","), "\n"),
        both(&|it| it.replace("...", "…"), "\n"),
        both(&|it| format!("Grid 01\n{}", rows(it, "0", "").join("\n")), "\n"),
        both(&|it| format!("12\n{}", rows(it, ".", " ").join("\n\n")), "\n\n"),
        both(&|it| format!("2026-12-25\n{}", rows(it, "-", " ").join("\n")), "\n"),
        both(&|it| boxed(it, ".", ("", " | ", "-------|-------|-------")), "\n"),
        both(&|it| boxed(it, "_", ("", " ", "")), "\n"),
        both(
            &|it| format!("┌───┬───┬───┐\n{}└───┴───┴───┘", boxed(it, ".", ("│", "│", "├───┼───┼───┤"))),
            "\n",
        ),
        both(
            &|it| {
                format!(
                    " *-----------*\n{} *-----------*\n\nI388\nE78007\n",
                    boxed(it, "X", ("|", "|", "|---+---+---|"))
                )
            },
            "",
        ),
        both(
            &|it| {
                format!(
                    "#A Someone\n#B 27/08/2009\n[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n,29,29,145,,,,,",
                    rows(it, ".", "").join("\n"),
                    rows(&solution, "", "").join("\n")
                )
            },
            "\n",
        ),
        format!("quizzes,solutions\n{}", both(&|it| format!("{},{solution}", zeros(it)), "\n")),
        format!("puzzle,note\n{FIRST},\"never closed\n{SECOND},x"),
        format!("id;solution;Puzzle;clues\n{}", both(&|it| format!("1;{solution};\"{it}\";30"), "\n")),
        format!("Puzzle,Solution,Difficulty,\n{}", both(&|it| format!("{it},{solution},Easy,"), "\n")),
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku><name>Mine</name>\n{}</opensudoku>",
            both(&|it| format!("<game data=\"{}\"/>", zeros(it)), "\n")
        ),
        format!(
            "<opensudoku version=\"2\"><folder name=\"a &amp; b\">{}</folder></opensudoku>",
            both(&|it| format!("<game state=\"1\" data=\"{}\"></game>", zeros(it)), "")
        ),
        both(&|it| format!("{{\"puzzle\": \"{it}\", \"mine\": 1}}"), "\n"),
        format!("[\n{}\n]", both(&|it| format!("\"{it}\""), ",\n")),
    ];
    samples.extend([".", "0", "x", "X", "*", "_", "-"].map(|empty| both(&|it| it.replace('.', empty), "\n")));
    samples.extend([",", ";", "\t"].map(|mark| both(&|it| rows(it, "", mark).join("\n"), "\n\n")));
    samples
        .push(both(&|it| rows(it, "", ",").iter().map(|row| format!(",{row},\n")).collect(), ",,,,,,,,,,\n"));
    samples
}

fn found_in(text: &str) -> Vec<(usize, std::result::Result<String, String>)> {
    let found = read(&Input::text(text), Variants::CLASSIC, &())
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
        .found;
    let text =
        |found: super::Found| found.grid.map(|grid| grid.givens.to_string()).map_err(|it| it.to_string());
    found.into_iter().map(|found| (found.line, text(found))).collect()
}

#[test]
fn every_format_in_every_everyday_form_gives_the_same_puzzles() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for sample in samples() {
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{sample}\r\n").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let forms = [
            sample.clone().into_bytes(),
            format!("\u{feff}{}\r\n", sample.replace('\n', "\r\n")).into_bytes(),
            sample.replace('\n', "\r").into_bytes(),
            format!("Sudokus de invierno, año 2026\n\n{sample}\n\n\n").into_bytes(),
            encoding_rs::WINDOWS_1252
                .encode(&format!(
                    "Año nuevo\n{}",
                    sample
                        .replace(['│', '┌', '┬', '┐', '├', '┼', '┤', '└', '┴', '┘', '─'], "|")
                        .replace('…', "...")
                ))
                .0
                .into_owned(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
        ];
        for (number, bytes) in forms.iter().enumerate() {
            std::fs::write(file.path(), bytes).unwrap();
            let grids: Vec<_> =
                found_in(&Input::file(file.path()).unwrap().text).into_iter().map(|(_, grid)| grid).collect();
            assert_eq!(grids, [Ok(FIRST.into()), Ok(SECOND.into())], "form {number} of\n{sample}");
        }
    }
}

#[test]
fn what_cannot_be_read_is_named_by_its_line() {
    let typed = rows(FIRST, ".", "");
    let sheet = rows(FIRST, "", ",");
    for (text, line, expected) in [
        (format!("{FIRST}\n4.3E+80\n{SECOND}"), 2, "a spreadsheet has rounded"),
        (format!("id;puzzle\n1;{FIRST}\n\n2;4,30081E+80"), 4, "a spreadsheet has rounded"),
        (format!("{FIRST}\n{}", &SECOND.replace('.', "0")[4..]), 2, "leading zeros"),
        (format!("{}\n{SECOND}", &FIRST[1..]), 1, "there are 80 cells"),
        (format!("{FIRST}\n{}", SECOND.replacen('.', "o", 1)), 2, "has no O"),
        (format!("{FIRST}\n{}", SECOND.replace('.', "o")), 2, "has no O"),
        (format!("{FIRST}\n{}", rows(SECOND, "o", "").join("\n")), 2, "'o'"),
        (format!("{FIRST}\n{}", SECOND.replacen('.', "A", 1)), 2, "which has no A"),
        (format!("{}\n\n{}", typed[..8].join("\n"), typed.join("\n")), 1, "8 of its 9 rows"),
        (
            format!("{}\n{}\n{}", typed[..4].join("\n"), &typed[4][1..], typed[5..].join("\n")),
            5,
            "this row has 8 cells",
        ),
        (
            format!("{}\n{},\n{}", sheet[..4].join("\n"), sheet[4], sheet[5..].join("\n")),
            1,
            "line 5 has 10 fields",
        ),
        (format!(",,,,,,,,\n{}\n,,,,,,,,", sheet[..8].join("\n")), 2, "unclear which empty rows"),
        (format!("<opensudoku>\n<game data=\"{FIRST}\"/>\n<game/></opensudoku>"), 3, "no data"),
        (
            format!("{{\"puzzle\":\"{FIRST}\"}}\n{{\"puzzle\":\"{FIRST}\",\"variant\":\"jigsaw\"}}"),
            2,
            "needs its regions",
        ),
        (
            format!("{{\"puzzle\":\"{FIRST}\",\"cages\":[{{\"sum\":3,\"cells\":[0,81]}}]}}"),
            1,
            "outside 0 to 80",
        ),
    ] {
        let faults: Vec<_> =
            found_in(&text).into_iter().filter_map(|(line, grid)| Some((line, grid.err()?))).collect();
        assert!(
            matches!(&faults[..], [(at, fault)] if *at == line && fault.contains(expected)),
            "{faults:?} in\n{text}"
        );
    }
}

#[test]
fn a_killer_drawn_as_a_grid_is_not_taken_for_a_classic_puzzle() {
    let killer = puzzles("variant=killer clues=50").remove(0);
    let found = found_in(&format!("{FIRST}\n{}", grid_text(&killer.rules, &killer.givens)));
    assert!(matches!(&found[..], [(1, Ok(_)), (3, Err(fault))] if fault.contains("cages")), "{found:?}");
}

#[test]
fn a_large_grid_may_write_its_digits_as_figures() {
    let puzzle = puzzles("size=16").remove(0).givens();
    for between in [" ", ","] {
        let text =
            ('A'..='G').zip(10..).fold(rows(&puzzle, ".", between).join("\n"), |text, (letter, number)| {
                text.replace(letter, &number.to_string())
            });
        assert_eq!(found_in(&text), [(1, Ok(puzzle.clone()))]);
    }
}

#[test]
fn a_large_file_may_have_a_comment_for_each_puzzle_but_not_numbers_alone() {
    let commented = format!("# {}\n{FIRST}\n", "a remark ".repeat(30)).repeat(4000);
    assert_eq!(found_in(&commented).len(), 4000);
    let error = read(&Input::text("123456789\n".repeat(120_000)), Variants::CLASSIC, &()).unwrap_err();
    assert!(error.to_string().contains("first 512 kB"), "{error}");
}

#[test]
fn hostile_files_get_an_error() {
    let laughs = "<!DOCTYPE a [<!ENTITY b \"cc\"><!ENTITY d \"&b;&b;\">]><opensudoku>&d;</opensudoku>";
    for text in [
        "",
        "words alone",
        laughs,
        &"<a>".repeat(100_000),
        &"[".repeat(100_000),
        "{\"puzzle\": ",
        "<opensudoku><game",
    ] {
        assert!(read(&Input::text(text), Variants::CLASSIC, &()).unwrap_err().to_string().contains("hint: "));
    }
}

/// A sample with some stretches cut out, doubled or overwritten.
fn mangled() -> impl Strategy<Value = String> {
    let record = include_str!("../../../tests/fixtures/record-v1.json").to_string();
    let edit = (
        any::<prop::sample::Index>(),
        0..30usize,
        prop::option::of("[0-9.,;\t\n\"|<>{}\\[\\]xAG +E-]{0,4}|\\PC"),
    );
    (prop::sample::select([samples(), vec![record]].concat()), prop::collection::vec(edit, 1..6))
        .prop_map(|(sample, edits)| damaged(&sample, edits))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn fuzz_readers(text in mangled()) {
        let input = Input::text(text);
        match read(&input, Variants::CLASSIC, &()) {
            Ok(collection) => prop_assert!(collection.found.iter().all(|found| (1..=input.text.lines().count()).contains(&found.line))),
            Err(error) => prop_assert!(error.to_string().contains("hint: ")),
        }
    }

    /// With one character changed, a file of two puzzles never quietly becomes a file of one.
    #[test]
    fn fuzz_for_dropped_puzzles(sample in prop::sample::select(samples()), at: prop::sample::Index, new in "[0-9a-z. ]?") {
        let cells: Vec<usize> = sample.char_indices().filter(|(_, mark)| mark.is_ascii_digit()).map(|(offset, _)| offset).collect();
        let (mut text, at) = (sample.clone(), *at.get(&cells));
        text.replace_range(at..=at, &new);
        // A "#17" that loses its number is a comment, whose puzzle is left out with a warning.
        prop_assume!(!text[..at].trim_end_matches('1').ends_with('#'));
        if let Ok(collection) = read(&Input::text(&text), Variants::CLASSIC, &()) {
            prop_assert!(collection.found.len() >= 2 || collection.found.iter().any(|found| found.grid.is_err()), "{}", text);
        }
    }
}
