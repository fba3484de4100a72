//! Each kind of plain text by example, between two other puzzles, where a lost one would not be missed.

use crate::formats::input::Input;
use crate::formats::puzzle_files::read;
use crate::puzzle::sudoku::Variants;
use crate::testing::puzzles;

const BEFORE: &str = ".86.4....2...6...83.7..9.4...5..6.1.8.3...5.4.9.4..3...7.5..9.61...9...2....7.43.";
const PUZZLE: &str = "..1...65..9..518.33...6..2.6...2.5.7.7.....8.5.3.7...6.6..3...49.764..3..35...9..";
const AFTER: &str = "....47......52.864.5.1..9..17...562..6.....4..237...91..6..1.8.287.93......65....";
const CAGES: &str = "AAABCDDEEFFABCGDHIJJKKLGMHIJJNKLLOOIPPNNQQORISTNUQQVRWSTXUUYVVWSXXZYYaaWbbbZZZccc";

fn outcome(text: &str) -> Result<Vec<String>, String> {
    let input = Input::text(format!("{BEFORE}\n\n{text}\n\n{AFTER}"));
    let grids = read(&input, Variants::CLASSIC, &()).and_then(|found| found.readable(&input));
    Ok(grids.map_err(|error| error.to_string())?.iter().map(|(_, grid)| grid.givens.to_string()).collect())
}

#[track_caller]
fn assert_reads(text: &str, puzzle: &str) {
    assert_eq!(outcome(text), Ok(vec![BEFORE.into(), puzzle.into(), AFTER.into()]), "{text}");
}

#[track_caller]
fn assert_refuses(text: &str, words: &str) {
    let outcome = outcome(text);
    assert!(outcome.as_ref().is_err_and(|error| error.contains(words)), "{outcome:?} of\n{text}");
}

/// Each line is the pattern, with the row's cells for `@` and its number for `$`.
fn square(cells: &[String], between: &str, pattern: &str) -> String {
    let line = |(index, row): (usize, &[String])| {
        pattern.replace('$', &(index + 1).to_string()).replace('@', &row.join(between))
    };
    Vec::from_iter(cells.chunks(cells.len().isqrt()).enumerate().map(line)).join("\n")
}

fn cells(puzzle: &str, blank: &str) -> Vec<String> {
    puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect()
}

fn rows(blank: &str, between: &str, pattern: &str) -> String {
    square(&cells(PUZZLE, blank), between, pattern)
}

/// With spaces for blanks, and `bar` around each box.
fn framed(label: &str, bar: &str, remark: &str) -> String {
    let line = |row: &[String]| {
        let boxes = Vec::from_iter(row.chunks(3).map(|cells| cells.join(" ")));
        format!("{label}{bar} {} {bar}{remark}", boxes.join(&format!(" {bar} ")))
    };
    Vec::from_iter(cells(PUZZLE, " ").chunks(9).map(line)).join("\n")
}

#[test]
fn labels_dates_and_remarks_may_surround_a_puzzle() {
    for pattern in [
        "Puzzle #2: @",
        "# 2 @",
        "Sudoku #12 (easy),@",
        "«@»",
        "2026-03-01 10:15:00 @ 00:04:12",
        "01/03/2026;@;3,5",
        "Saved 2026-03-15 18:22:41\n@",
        "15. 3. 2026\n@",
        "20260315182241\n@",
        "@\n\nI075\nI333\nI124\nE47004\nE48014\nE20008\nE66018\nE03006\nI056\nE68004\nI685",
    ] {
        for blank in [".", "0", "?"] {
            assert_reads(&pattern.replace('@', &PUZZLE.replace('.', blank)), PUZZLE);
        }
    }
}

#[test]
fn grids_are_read_from_frames_tables_and_programs() {
    let numbered_on =
        (10..).zip(rows("", ",", "@").lines()).map(|(at, row)| format!("{at},{row}\n")).collect();
    for text in [
        framed("", "|", ""),
        framed("", "#", ""),
        framed("", "!", ""),
        framed("r1 ", "║", "  ok"),
        rows(" ", "][", "[@]"),
        rows("&nbsp;", " | ", "| @ |"),
        rows("⬜", "\u{fe0f}\u{20e3}", "@"),
        rows(".", "", "@ (1)"),
        rows(".", " ", "@    2026-03-15"),
        rows("", ",", "$,@"),
        rows("", ",", "7,@"),
        numbered_on,
        rows("-1", ", ", "  {@}, /* row $ */"),
        format!("[{}]", rows("0", ". ", "[@.]")),
        format!("grid = [{}]", rows("", "', '", "['@']").replace('\n', ", ")),
        rows(" ", "}{", "\\setrow {@}"),
        rows("{}", ",", "\\setrow{$}{@}"),
        rows("\\phantom{5}", " & ", "@ \\\\[2pt]"),
        format!(
            "\\begin{{tabular}}{{|c|c|c||c|c|c||c|c|c|}}\n{}\n\\end{{tabular}}",
            rows("~", "&", "@ \\\\ % row $\n\\cline{1-9}")
        ),
    ] {
        assert_reads(&text, PUZZLE);
    }
}

#[test]
fn a_16x16_is_read_in_every_alphabet() {
    let puzzle = puzzles("size=16").remove(0).givens();
    let spelled = |blank: &str, symbol: fn(u32) -> String| {
        Vec::from_iter(puzzle.chars().map(|cell| cell.to_digit(17).map_or(blank.into(), symbol)))
    };
    for cells in [
        spelled("-", |digit| format!("{:X}", digit - 1)),
        spelled("*", |digit| format!("{:x}", digit - 1)),
        spelled(".", |digit| char::from(b'@' + digit as u8).into()),
        spelled("00", |digit| format!("{digit:02}")),
        spelled("xx", |digit| format!("{digit:02}")),
    ] {
        for between in ["", " ", ","] {
            assert_reads(&cells.join(between), &puzzle);
            assert_reads(&square(&cells, between, "@"), &puzzle);
        }
    }
}

#[test]
fn what_could_be_a_puzzle_is_never_passed_over() {
    let given_at = |(at, cell): (usize, char)| format!("r{}c{}={cell}", at / 9 + 1, at % 9 + 1);
    let listed = Vec::from_iter(PUZZLE.char_indices().filter(|(_, cell)| *cell != '.').map(given_at));
    for (text, words) in [
        (PUZZLE.replace('.', "$"), "line 3: cell 1 is '$'"),
        ("Monday3021100340022104".into(), "line 3"),
        (format!("# 2: {}", &PUZZLE[1..]), "line 3: there are 80 cells"),
        (cells(PUZZLE, "empty").join(","), "line 3"),
        (rows("empty", ",", "@"), "line 3"),
        (cells(PUZZLE, "0").join("\n"), "a row a line"),
        (square(&cells(PUZZLE, "[2,4,7]"), " ", "@"), "line 3"),
        (listed.join("\n"), "a row a line"),
        (listed.join(" "), "a row a line"),
        (rows(".", "", "@    @"), "side by side"),
        (rows(".", "", "@  and  @"), "side by side"),
        (rows(".", "", "@  # @"), "side by side"),
    ] {
        assert_refuses(&text, words);
    }
}

#[test]
fn the_numbers_of_the_columns_are_no_row() {
    let text = "  1 2 3 4\n1: - 4 - -\n2: 3 - - -\n3: - - - 1\n4: - - - -";
    assert_reads(text, ".4..3......1....");
}

#[test]
fn bullets_and_remarks_are_no_cells() {
    assert_reads("- _ _ _ _ - ok\n- _ 3 4 _ - ok\n- _ _ _ _\n- 2 _ _ 1  2.6 medium", ".....34.....2..1");
}

#[test]
fn neighbouring_grids_lend_each_other_no_rows() {
    let (small, large) = (".....34.....2..1", puzzles("size=16").remove(0).givens());
    let line = cells(small, "0").join("\t");
    let text = format!("{line}\n{} - check this", square(&cells(&large, "x"), " ", "@"));
    assert_eq!(outcome(&text), Ok([BEFORE, small, &large, AFTER].map(String::from).into()));
    assert_reads("1. 0000\n2. 0340\n3. 0000\n4. 2001\n\n1. 42|13\n2. 13|42\n\n3. 31|24\n4. 24|31", small);
    let stacked = ",,,,,\n,,4,,,\n4,,2,1,,\n3,2,,4,,\n,4,,,,\n\n2,1,4,3,,\n4,3,2,1,,\n3,2,1,4,,\n1,4,3,2,,";
    assert_refuses(stacked, "unclear which empty rows");
    let six = ",,,,,,\n,3,,,1,6,\n,5,,,3,,\n,1,4,,,,\n,,,6,,,4\n,,,,,3,\n,,,,,,";
    let nine = square(&cells(&puzzles("size=9").remove(0).givens(), ""), ",", "@");
    assert_refuses(&format!("{six}\n{nine}"), "unclear which empty rows");
    assert_refuses("1,2,3,4\n ,3, , \n , ,4, \n3,4,2,1\n,,,", "unclear which empty rows");
}

#[test]
fn a_remark_makes_up_for_no_lost_cell_or_row() {
    assert_refuses("Row 1: 3 2 ? ?\nRow 2: ? ? ? ?\nRow 3: ? ? $ 4\nRow 4: ? ? ? ?", "line");
    assert_refuses("0a1b2c , , , , 3, 4, , , , , , 2, , , 1 - check this", "line 3");
    let damaged = rows(".", " ", "@").replace(". 3 5 . . . 9", ". 3 S . . . 9");
    assert_refuses(&format!("1 2 3 4 5 6 7 8 9\n{damaged}"), "more than 9 rows");
    let sparse = ".3...26........5....641.4.......164.";
    let read = outcome(&format!("4\t{} ; note", cells(sparse, "").join("\t")));
    assert!(read.as_ref().map_or(true, |puzzles| puzzles[1] == sparse), "{read:?}");
    assert_refuses("* * * * * 3l4 * * * * * 2 * * 1 - check this", "line 3");
}

#[test]
fn givens_that_count_up_are_no_header() {
    assert_refuses("1 2   3 4\n. 3   . .\n\n. .  o4 .\n3 4   2 1", "line 6");
    assert_refuses("r1 1 2 3 4\nr2 ? 3 ? ?\nr3 ? ? 4 ?\nr4 3 4 o2 1", "line");
    assert_refuses("12,, , , , , 3, 4, , , , , , 2, , , 1 - check this", "line 3");
}

#[test]
fn a_rule_takes_the_place_of_no_row() {
    let row = |(index, row): (usize, &[String])| {
        let boxes = Vec::from_iter(row.chunks(3).map(|cells| cells.join(" ")));
        format!("Row {}: {}", index + 1, boxes.join("|"))
    };
    let grid = Vec::from_iter(cells(PUZZLE, "-").chunks(9).enumerate().map(row)).join("\n");
    let read = outcome(&format!("---------\n{grid} - check this"));
    assert!(read.as_ref().is_err() || read.as_ref().is_ok_and(|puzzles| puzzles[1] == PUZZLE), "{read:?}");
}

#[test]
fn eight_rows_of_a_9x9_are_no_8x8() {
    let sparse = "6.....2..4.8.........1......1.5...7......43...75..........26...2...3...........5.";
    assert_refuses(&square(&cells(sparse, " "), " || ", "|-\n| @"), "line");
}

#[test]
fn pencil_marks_and_maps_of_cages_are_named() {
    let marked = |marks: &str, given: fn(&str) -> String| {
        Vec::from_iter(
            cells(PUZZLE, "").iter().map(|it| if it.is_empty() { marks.into() } else { given(it) }),
        )
    };
    let in_place = |given: &str| "123456789".replace(|mark| !given.contains(mark), ".");
    for text in [
        square(&marked("247", |given| given.into()), " ", "r$ | @"),
        square(&marked("247", |given| format!("u{given}")), " ", "@"),
        square(&marked(".2.4..7..", in_place), " ", "@"),
    ] {
        assert_refuses(&text, "pencil marks");
    }
    let numbered = Vec::from_iter(CAGES.bytes().map(|name| (name - b'@').to_string()));
    for text in [
        CAGES.into(),
        format!("{}\nA = 27   B = 9   C = 11", square(&cells(CAGES, ""), "", "@")),
        square(&numbered, " ", "@"),
    ] {
        assert_refuses(&text, "killer");
    }
    assert_refuses(&numbered.join(","), "line 3");
}

#[test]
fn a_line_that_is_a_grid_without_either_end_is_refused() {
    assert_refuses("4\t1\t\t\t\t\t\t4\t\t\t\t3\t\t2\t\t\t - check this", "line 3");
    assert_refuses("4,1,,,,,,4,,,,3,,2,,, easy", "line 3");
}

#[test]
fn the_numbers_of_a_solutions_rows_are_no_puzzle() {
    let puzzle = ",1,2,3,4,\n1,,,,,by Ann\n2,1,,4,,\n3,2,,,3,\n4,,,,,Monday";
    let solution = ";;;1;4;2;3;1\n;;;2;1;3;4;2\n;;;3;2;4;1;3\n;;;4;3;1;2;4";
    assert_reads(&format!("{puzzle}\nSolution\n{solution}"), "....1.4.2..3....");
}

#[test]
fn a_9x9_with_its_numbers_is_no_10x10() {
    for corner in ["0", ".", "x"] {
        assert_reads(&format!("{corner} 1 2 3 4 5 6 7 8 9\n{}", rows(".", " ", "$ @")), PUZZLE);
    }
    assert_reads(&format!("Seed 1234567890\n{}", rows("0", " ", "$ @")), PUZZLE);
    for length in [25, 100] {
        assert_reads(&format!("{}\n{PUZZLE}", ".".repeat(length)), PUZZLE);
    }
}

#[test]
fn a_table_may_have_givens_that_count_up_at_its_edge() {
    let puzzle = "1234.........89....................5.7.....6.............5...........1..6.......4";
    assert_reads(&square(&cells(puzzle, ""), ",", "@"), puzzle);
}

#[test]
fn labels_say_which_empty_row_belongs_to_a_grid() {
    assert_reads(",,,,\n1,,,,\n2,1,,4,\n3,2,,,3\n4,,,,\n,,,,", "....1.4.2..3....");
    assert_reads(",,,,\n1,,,,\n2,4,2,,\n3,1,,,2\n4,,,3,\n,,,,", "....42..1..2..3.");
}

#[test]
fn a_row_may_be_empty_where_the_others_are_full() {
    for blank in [".", "0", "?"] {
        assert_reads(&square(&cells("4231........3124", blank), " ", "@"), "4231........3124");
    }
}

#[test]
fn an_array_may_begin_with_an_empty_cell_after_a_call() {
    assert_reads(&format!("puzzle = np.array([{}])", rows("", "', '", "['@'],")), PUZZLE);
}

#[test]
fn padded_boxes_make_no_15x15() {
    let padded = |row: &[u8]| Vec::from_iter(row.chunks(3).map(|it| str::from_utf8(it).unwrap())).join(" | ");
    let [first, second] = [PUZZLE, AFTER].map(|puzzle| {
        Vec::from_iter(
            puzzle.replace('.', "0").as_bytes().chunks(9).map(|row| format!("| {} |", padded(row))),
        )
    });
    let text = [first.join("\n"), second[..6].join("\n"), second[6..].join("\n")].join("\n\n");
    assert_eq!(outcome(&text), Ok([BEFORE, PUZZLE, AFTER, AFTER].map(String::from).into()));
}

#[test]
fn a_solution_stands_in_for_no_puzzle_and_lends_it_no_rows() {
    let solution = "\n\n4 2|3 1\n1 3|4 2\n\n2 4|1 3\n3 1|2 4";
    for blank in ["....", "----"] {
        assert_reads(&format!("4231\n{blank}\n{blank}\n3124{solution}"), "4231........3124");
    }
    assert_refuses("4.3 1./.3 4./2.1./31.4 4231134224133124", "line 3");
    let puzzle = "4073000201 00019507A0 0030640000 250080A107 1800000A00 \
        0020000086 605801002A 0000160500 09802A4000 A010005809";
    let from_zero = "4A7358629182619537A4713A648952254983A1671896472A35\
        3725A91486645871932A93A216754859872A4613A614325879";
    let from_zero = Vec::from_iter(from_zero.chars().map(|it| (it.to_digit(11).unwrap() - 1).to_string()));
    assert_refuses(
        &format!("0a1b2c3d4e5f {puzzle} {}", square(&from_zero, "", "@").replace('\n', " ")),
        "line 3",
    );
}

#[test]
fn an_empty_cell_before_another_delimiter_or_a_short_first_row_is_not_lost() {
    let (puzzle, solution) = (cells("4231........312.", ""), cells("4231134224133124", ""));
    assert_reads(&format!("{},{}", puzzle.join("\t"), solution.join("\t")), "4231........312.");
    assert_refuses("Row 1: 3 2  0\nRow 2: 0 0 0 0\n\nRow 3: 0 0 2 4\nRow 4: 0 0 0 0", "line 3");
}
