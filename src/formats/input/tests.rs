use std::io::Write;

use encoding_rs::{UTF_8, UTF_16BE, WINDOWS_1252};
use proptest::prelude::*;

use super::{Input, Row, Table, delimited_rows};
use crate::base::Message;
use crate::formats::puzzle_files::read;
use crate::puzzle::sudoku::Variants;
use crate::testing::seeded;

const A: &str = "....3...5...64...3.2...5.147.24.3.9...9...8...3.2.87.684.5...6.2...16...5...8....";
const B: &str = ".9265.8......2.95......72.3.1....6...4.715.2...3....1.2.41......79.6......6.4317.";

/// Reads a test workbook. `make.py`, in the same folder, says what each one holds.
fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/workbooks/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Returns each puzzle or fault in a test workbook, after its place.
fn found_in(name: &str) -> Vec<String> {
    let input = Input::bytes("mine", fixture(name)).unwrap();
    let found = read(&input, Variants::CLASSIC, &()).unwrap().found.into_iter();
    let text = |grid: Result<crate::formats::puzzle_files::Unsolved, crate::base::Message>| {
        grid.map_or_else(|it| it.to_string(), |it| it.givens.to_string())
    };
    found.map(|found| format!("{}: {}", input.line_name(found.line), text(found.grid))).collect()
}

fn at(sheet: &str, row: usize, what: &str) -> String {
    format!("sheet \"{sheet}\", row {row}: {what}")
}

fn assert_each_starts_with(found: &[String], expected: &[String]) {
    let agree = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
    assert!(agree && found.len() == expected.len(), "{found:#?}");
}

/// Returns each row as "sheet!A1=text B1=text".
fn cells_of(bytes: Vec<u8>) -> Vec<String> {
    let tables = Input::bytes("mine", bytes).unwrap().tables;
    let row_text = |table: &Table, row: &Row| {
        let cells = row.cells.iter().map(|cell| format!("{}={}", row.address(cell), cell.text));
        format!("{}!{}", table.sheet.as_deref().unwrap(), Vec::from_iter(cells).join(" "))
    };
    tables.iter().flat_map(|table| table.rows.iter().map(|row| row_text(table, row))).collect()
}

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for &(name, contents) in parts {
        archive.start_file(name, stored).unwrap();
        archive.write_all(contents.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Builds an .ods file. Each row is given as its repeat count and the XML of its cells.
fn ods(rows: &[(&str, String)]) -> Vec<u8> {
    let rows = rows.iter().map(|(repeats, cells)| {
        format!("<table:table-row table:number-rows-repeated='{repeats}'>{cells}</table:table-row>")
    });
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &format!("<table:table table:name='S'>{}</table:table>", String::from_iter(rows))),
    ])
}

fn ods_cell(repeats: &str, text: &str) -> String {
    let contents = if text.is_empty() {
        ">".into()
    } else {
        format!(" office:value-type='string'><text:p>{text}</text:p>")
    };
    format!("<table:table-cell table:number-columns-repeated='{repeats}'{contents}</table:table-cell>")
}

fn xlsx(rows: &str) -> Vec<u8> {
    xlsx_with(rows, "")
}

fn xlsx_with(rows: &str, styles: &str) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationships><Relationship Id='1' Type='{kind}' Target='{target}'/></Relationships>")
    };
    zip(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='S' r:id='1'/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/s.xml")),
        ("xl/styles.xml", &format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>")),
        ("xl/worksheets/s.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

#[test]
fn every_sheet_gives_its_puzzles_wherever_they_lie() {
    let no_top = format!("{0}{1}{0}", ".".repeat(9), &A[9..72]);
    let no_sides: String = (0..9).map(|row| format!(".{}.", &B[row * 9 + 1..row * 9 + 8])).collect();
    let mut expected = vec![
        at("Corner", 1, &no_top),
        at("Side by side", 5, A),
        at("Side by side", 5, B),
        at("Side by side", 501, &no_sides),
        at("Staggered", 1, A),
        at("Staggered", 4, B),
        at("Staggered", 6, "1.3.3..22..3.3.1"),
        at("Table", 2, B),
        at("Table", 3, A),
        at("Cells", 2, A),
        at("Cells", 2, B),
        at("Cells", 3, B),
    ];
    assert_each_starts_with(&found_in("openpyxl.xlsx"), &expected);
    expected.push(at("Link", 1, B));
    assert_each_starts_with(&found_in("xlsxwriter.xlsx"), &expected);
    assert_each_starts_with(&found_in("odfpy.ods"), &expected);
}

#[test]
fn what_a_workbook_has_lost_is_named_by_its_sheet_and_row() {
    let rounded = "a spreadsheet has rounded this puzzle";
    let faults = [
        at("Good", 1, A),
        at("Bad", 3, rounded),
        at("Bad", 5, "the formula in B5 has no saved value"),
        at("Bad", 7, "there are 80 cells"),
        at("Bad", 9, "the formula in B9 gives \"#REF!\""),
        at("Bad", 11, rounded),
        at("Beside", 1, A),
        at("Beside", 1, rounded),
    ];
    assert_each_starts_with(&found_in("faults.xlsx"), &faults);
    let uncalculated = [at("Inline", 1, A), at("Inline", 2, "the formula in A2 has no saved value")];
    assert_each_starts_with(&found_in("uncalculated.xlsx"), &uncalculated);
    let repeats = [(1, A), (2, A), (4, B), (4, B), (6, rounded)].map(|(row, it)| at("Twice", row, it));
    assert_each_starts_with(&found_in("repeats.ods"), &repeats);
}

#[test]
fn hidden_sheets_and_rows_are_not_read() {
    for name in ["hidden.xlsx", "hidden.ods", "hidden.xls"] {
        let expected = ["Class!A1=Name B1=Group", "Class!A2=Zoë & Co B2=1", "Class!A4=Theo B4=2"];
        assert_eq!(cells_of(fixture(name)), expected, "{name}");
        assert_eq!(Input::bytes("mine", fixture(name)).unwrap().tables[0].hidden_rows, [3], "{name}");
    }
    assert_eq!(cells_of(fixture("old.xls")), [format!("Old!A1={A}")]);
}

#[test]
fn an_xls_that_makes_calamine_panic_is_refused_as_damaged() {
    let mut bytes = fixture("hidden.xls");
    for (offset, byte) in [(2838, 229), (34, 0), (2037, 172)] {
        bytes[offset] = byte;
    }
    assert!(Input::bytes("mine", bytes).unwrap_err().reason().contains("a part of it is cut short"));
}

#[test]
fn cells_that_lie_far_apart_take_no_memory() {
    let corners = xlsx("<row><c r='A1'><v>1</v></c></row><row><c r='XFD1048576'><v>2.5</v></c></row>");
    assert_eq!(cells_of(corners), ["S!A1=1", "S!XFD1048576=2.5"]);
}

#[test]
fn delimited_rows_know_their_lines() {
    let rows = Vec::from_iter(delimited_rows("\n\na; \"b\n;\n\n\"c\nd\";;e\nf", b';'));
    let rows = rows.iter().map(|row| (row.number, row.width, row.text(0), row.text(2)));
    assert_eq!(Vec::from_iter(rows), [(3, 2, "a", ""), (4, 2, "", ""), (6, 3, "c\nd", "e"), (8, 1, "f", "")]);
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_a_way_out() {
    let workbook = fixture("openpyxl.xlsx");
    let far_corner = ods_cell("999", "") + &ods_cell("1", "b");
    let files = [
        (fixture("text.odt"), "not a text file or a workbook"),
        (zip(&[("mine.txt", A)]), "not a text file or a workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0".into(), "not a text file or a workbook"),
        (workbook[..workbook.len() / 2].into(), "damaged"),
        (xlsx("<row><c><v>1</v>"), "damaged"),
        (fixture("endless.ods"), "too large"),
        (ods(&[("1", ods_cell("1", "<text:s text:c='999999999'/>"))]), "too large"),
        (ods(&[("1", ods_cell("1", "a")), ("90000", ods_cell("1", "")), ("1", far_corner)]), "too large"),
        (zip(&[("xl/workbook.xml", &" ".repeat(65 << 20))]), "too large"),
        (xlsx_with("", &"<xf/>".repeat(1_100_000)), "too large"),
    ];
    for (bytes, what) in files {
        let error = Input::bytes("mine", bytes).unwrap_err();
        assert!(error.reason().contains(what) && error.hint().is_some(), "{what}: {error}");
    }
}

#[test]
fn text_is_utf8_unless_its_mark_or_the_user_says_otherwise() {
    let text = |bytes: &[u8], encoding| {
        Input::decode(Message::verbatim("mine"), bytes.into(), encoding).unwrap().text
    };
    let marked = Vec::from_iter("\u{feff}é€\r\n".encode_utf16().flat_map(u16::to_be_bytes));
    assert_eq!(text(&marked, UTF_8), "é€\n");
    assert_eq!(text(&marked, WINDOWS_1252), "é€\n");
    assert_eq!(text(&marked[2..], UTF_16BE), "é€\n");
    assert_eq!(text(b"\xe9\x80\r\n", WINDOWS_1252), "é€\n");
    assert_eq!(text(b"\xe9 \r\n", UTF_8), "\u{fffd} \n");
    let swollen =
        Input::decode(Message::verbatim("mine"), vec![0x80; 5 << 20], WINDOWS_1252).map(drop).unwrap_err();
    assert!(swollen.reason().contains("too large to convert"));
    assert_eq!(Input::text("\u{feff}a\r\r\nb\r\rc\u{1a}").text, "a\nb\n\nc");
}

#[test]
fn undecodable_bytes_are_refused_in_a_value_and_not_in_a_comment() {
    let toml = |bytes: &[u8]| Input::bytes("mine", bytes).unwrap().toml().map(drop);
    toml(b"# A\xf1o\na = 1 # \xe9").unwrap();
    let error = toml(b"# A\xf1o\n[[b]]\nc = ['x', \"\"\"\nby \xa3ukasz\"\"\"]").unwrap_err();
    assert_eq!((error.place().as_deref(), error.key()), (Some("mine, line 4"), Some("encoding")));
    assert!(error.to_string().contains("--encoding windows-1250 reads \"Ańo Łukasz"), "{error}");
    let mislabelled = Input::decode(Message::verbatim("mine"), "a = 'José'".into(), WINDOWS_1252).unwrap();
    assert!(mislabelled.toml().unwrap_err().reason().contains("is UTF-8"));
}

fn assert_read_or_refused(bytes: Vec<u8>) {
    match Input::bytes("mine", bytes) {
        Ok(input) => {
            for table in input.tables {
                assert!(table.rows.is_sorted_by(|one, other| one.number < other.number));
                assert!(
                    table.rows.iter().all(|row| row.cells.iter().all(|it| row.text(it.column) == it.text))
                );
            }
        }
        Err(error) => assert!(error.hint().is_some()),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn fuzz_workbooks(
        cells in prop::collection::vec(("[A-C]{0,3}", "[0-9]{1,2}|[1-9][0-9]{8,21}", "[sbne]?", "[0-9.E#\"\t]{0,4}"), 0..6)
    ) {
        let (mut sheet, mut rows) = (String::new(), Vec::new());
        for (column, number, kind, value) in &cells {
            sheet += &format!("<c r='{column}{number}' t='{kind}'><v>{value}</v></c>");
            rows.push((number.as_str(), ods_cell(number, "") + &ods_cell(&column.len().to_string(), value)));
        }
        assert_read_or_refused(xlsx(&sheet));
        assert_read_or_refused(ods(&rows));
    }

    #[test]
    fn fuzz_damaged_xls(changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..8)) {
        let mut bytes = fixture("hidden.xls");
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        assert_read_or_refused(bytes);
    }
}
