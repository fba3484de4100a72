use crate::formats::input::Input;
use crate::formats::puzzle_files::{grid_text, read};
use crate::puzzle::sudoku::{Cell, Digit, Grid, Kind, Rules, Size, Topology, Variant, Variants};

const NINE: &str = "..1...65..9..518.33...6..2.6...2.5.7.7.....8.5.3.7...6.6..3...49.764..3..35...9..";

/// About a third of a grid whose digits never clash.
fn givens(topology: Topology) -> Grid {
    let (side, extent, band) = (topology.side(), topology.extent(), topology.side().isqrt());
    let given = |cell: Cell| {
        let (row, column) = (cell.row(extent), cell.column(extent));
        let is_given = topology.cells().contains(cell) && (row * row + 7 * column + column / 4) % 5 < 2;
        is_given.then(|| Digit::at((row % band * band + row / band + column) % side))
    };
    Grid::on(topology, Cell::all(extent).map(given))
}

fn outcome(text: &str, variant: Variants) -> Result<Vec<Grid>, String> {
    let input = Input::text(text);
    let grids = read(&input, variant, &()).and_then(|it| it.readable(&input));
    Ok(grids.map_err(|error| error.to_string())?.into_iter().map(|(_, grid)| grid.givens).collect())
}

fn rows(grid: &Grid, symbol: impl Fn(Digit) -> String, [blank, gap, between]: [&str; 3]) -> Vec<String> {
    let written = |cell: Cell| match grid[cell] {
        Some(digit) => symbol(digit),
        None => String::from(if grid.topology().cells().contains(cell) { blank } else { gap }),
    };
    let cells = Vec::from_iter(Cell::all(grid.extent()).map(written));
    cells.chunks(grid.extent()).map(|row| row.join(between)).collect()
}

fn figures(digit: Digit) -> String {
    digit.value().to_string()
}

#[track_caller]
fn assert_reads(text: &str, grid: &Grid) {
    assert_eq!(outcome(text, Variants::CLASSIC), Ok(vec![grid.clone()]), "{text}");
    if !text.starts_with(['{', '[']) {
        let among_others = format!("Monday\n{NINE}\n\nThe large one\n{text}\n\n{text}\n{NINE}\n");
        let nine = Grid::from_line(NINE);
        let all = vec![nine.clone(), grid.clone(), grid.clone(), nine];
        assert_eq!(outcome(&among_others, Variants::CLASSIC), Ok(all), "{text}");
    }
}

#[test]
fn a_samurai_is_read_whatever_fills_its_gaps() {
    let grid = givens(Topology::of_board(Variant::Samurai).unwrap());
    for marks in [
        [".", " ", ""],
        [".", ".", ""],
        [".", "", ""],
        ["0", "0", " "],
        ["-", " ", " "],
        [".", "#", ""],
        ["0", "*", ""],
        ["", "", ","],
        ["0", "", "\t"],
    ] {
        assert_reads(&rows(&grid, figures, marks).join("\n"), &grid);
    }
    let kind = Kind::new(Size::NINE, Variant::Samurai).unwrap();
    let in_a_sheet = rows(&grid, figures, ["", "", ";"]).iter().map(|row| format!(";;{row};\n")).collect();
    for text in [
        grid_text(&Rules::plain(kind), &grid),
        in_a_sheet,
        format!("No. 7: {grid}  hard"),
        rows(&grid, figures, [".", ".", ""]).concat(),
        rows(&grid, figures, ["0", "", ""]).concat(),
        format!("{{\"grid\": [[{}]]}}", rows(&grid, figures, ["0", "null", ", "]).join("], [")),
        format!("{{\"q\": [\"{}\"]}}", rows(&grid, figures, [".", " ", ""]).join("\", \"")),
    ] {
        assert_reads(&text, &grid);
    }
}

#[test]
fn every_board_is_read_from_rows_tables_and_lists() {
    for board in Topology::boards() {
        let grid = givens(board);
        let kind = Kind::new(Size::NINE, board.board().unwrap()).unwrap();
        for text in [
            rows(&grid, figures, [".", " ", ""]).join("\n"),
            rows(&grid, figures, [".", "#", ""]).join("\n"),
            rows(&grid, figures, ["0", "0", " "]).join("\n"),
            rows(&grid, figures, ["", "", ","]).join("\n"),
            rows(&grid, figures, ["0", "", "\t"]).join("\n"),
            grid_text(&Rules::plain(kind), &grid),
            format!("{{\"grid\": [[{}]]}}", rows(&grid, figures, ["0", "null", ", "]).join("], [")),
            format!("{{\"q\": [\"{}\"]}}", rows(&grid, figures, [".", "", ""]).join("\", \"")),
            format!("{{\"q\": [\"{}\"]}}", rows(&grid, figures, [" ", " ", ""]).join("\", \"")),
        ] {
            assert_reads(&text, &grid);
        }
    }
}

#[test]
fn separated_cells_are_several_9x9s_unless_the_user_names_a_board() {
    let grid = givens(Topology::of_board(Variant::Twodoku).unwrap());
    let listed = grid.to_string();
    let text = Vec::from_iter(listed.chars().map(String::from)).join(",");
    let apart = vec![Grid::from_line(&listed[..81]), Grid::from_line(&listed[81..])];
    assert_eq!(outcome(&text, Variants::CLASSIC), Ok(apart));
    assert_eq!(outcome(&text, Variant::Twodoku.into()), Ok(vec![grid]));
}

#[test]
fn two_figures_for_each_cell_of_a_12x12_are_no_sohei() {
    let puzzle = crate::testing::puzzles("size=12").remove(0).givens;
    assert_reads(&rows(&puzzle, |digit| format!("{:02}", digit.value()), ["00", "", ""]).concat(), &puzzle);
}

#[test]
fn a_5x5_is_read_only_with_its_regions() {
    let (cells, regions) = ("1...5..2......3.4.....1..", "0001100111222223334433444");
    assert!(outcome(cells, Variants::CLASSIC).unwrap_err().contains("5x5"));
    let rows = Vec::from_iter(cells.as_bytes().chunks(5).map(|row| str::from_utf8(row).unwrap()));
    for text in [
        format!("{{\"puzzle\": \"{cells}\", \"regions\": \"{regions}\"}}"),
        format!("{{\"puzzle\": {rows:?}, \"regions\": \"{regions}\"}}"),
        format!("puzzle,regions\n{cells},{regions}"),
    ] {
        assert_eq!(outcome(&text, Variants::CLASSIC), Ok(vec![Grid::from_line(cells)]), "{text}");
    }
}

#[test]
fn a_damaged_samurai_is_named() {
    let grid = givens(Topology::of_board(Variant::Samurai).unwrap());
    let mut lines = rows(&grid, figures, [".", " ", ""]);
    lines[7].pop();
    assert!(outcome(&lines.join("\n"), Variants::CLASSIC).unwrap_err().contains("make no grid"));
    assert!(outcome(&rows(&grid, figures, ["", "", ","])[..20].join("\n"), Variants::CLASSIC).is_err());
    lines.remove(7);
    assert!(outcome(&lines.join("\n"), Variants::CLASSIC).is_err());
    assert!(outcome(&format!("{NINE}\n{}", &grid.to_string()[1..]), Variants::CLASSIC).is_err());
}

#[test]
fn a_samurai_without_its_last_row_is_blamed_where_it_starts() {
    let grid = givens(Topology::of_board(Variant::Samurai).unwrap());
    for marks in [[".", " ", ""], [".", ".", ""], ["0", "", " "]] {
        let lines = rows(&grid, figures, marks);
        let (whole, short) = (lines.join("\n"), lines[..20].join("\n"));
        for (text, line) in
            [(short.clone(), 1), (format!("{whole}\n\n{short}\n"), 23), (format!("{short}\n\n{whole}\n"), 1)]
        {
            let fault = outcome(&text, Variants::CLASSIC).unwrap_err();
            let wanted = format!("line {line}: the");
            assert!(fault.contains(&wanted), "{fault}\n{text}");
        }
    }
}

#[test]
fn five_grids_are_a_samurai_if_the_user_says_so() {
    let grid = givens(Topology::of_board(Variant::Samurai).unwrap());
    let listed = grid.to_string();
    let five = Vec::from_iter((0..5).map(|nth| &listed[81 * nth..][..81]));
    let samurai = Variant::Samurai.into();
    assert_eq!(outcome(&format!("{}\n{listed}", five.join("\n")), samurai), Ok(vec![grid.clone(), grid]));
    assert!(outcome(&five[..4].join("\n"), samurai).unwrap_err().contains("4 of its 5"));
}

#[test]
fn a_25x25_is_read_in_figures_or_in_letters() {
    let grid = givens(Topology::square(25));
    let letters = |digit: Digit| char::from(b'A' + digit.index() as u8).to_string();
    let from_zero = |digit: Digit| char::from_digit(digit.index() as u32, 25).unwrap().to_string();
    for text in [
        grid.to_string(),
        grid_text(&Rules::plain(Kind::new(Size::new(25).unwrap(), Variant::Classic).unwrap()), &grid),
        rows(&grid, letters, [".", "", ""]).join("\n"),
        format!("ABCDEFGHIJKLMNOPQRSTUVWXY\n{}", rows(&grid, letters, ["-", "", " "]).join("\n")),
        rows(&grid, letters, ["0", "", ""]).concat(),
        rows(&grid, from_zero, ["-", "", " "]).join("\n"),
        rows(&grid, figures, ["0", "", " "]).join("\n"),
        rows(&grid, figures, [".", "", " "]).join(" "),
        rows(&grid, figures, ["", "", ","]).join("\n"),
        rows(&grid, |digit| format!("{}.0", digit.value()), ["", "", ","]).join("\n"),
        rows(&grid, |digit| format!("{:02}", digit.value()), ["..", "", " | "]).join("\n"),
        format!("[[{}]]", rows(&grid, figures, ["0", "", ", "]).join("],\n[")),
    ] {
        assert_reads(&text, &grid);
        let short = text.replacen(['7', 'G'], "", 1);
        assert!(
            text.contains([',', ' ']) || outcome(&format!("{NINE}\n{short}"), Variants::CLASSIC).is_err()
        );
    }
}
