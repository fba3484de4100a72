use std::io::Write;

use proptest::prelude::*;

use super::Input;
use super::decoding::{Undecoded, decode};
use crate::formats::read;
use crate::sudoku::Variants;
use crate::testing::seeded;

const A: &str = "....3...5...64...3.2...5.147.24.3.9...9...8...3.2.87.684.5...6.2...16...5...8....";
const B: &str = ".9265.8......2.95......72.3.1....6...4.715.2...3....1.2.41......79.6......6.4317.";

/// `make.py` beside them says what each holds.
fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/workbooks/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each puzzle or fault, after its place.
fn found_in(name: &str) -> Vec<String> {
    let input = Input::bytes("mine", fixture(name)).unwrap();
    let found = read(&input, Variants::CLASSIC, &()).unwrap().found.into_iter();
    let text =
        |grid: Result<crate::formats::Unsolved, _>| grid.map_or_else(|it| it, |it| it.givens.to_string());
    found.map(|found| format!("{}: {}", input.line_name(found.line), text(found.grid))).collect()
}

fn at(sheet: &str, row: usize, what: &str) -> String {
    format!("sheet \"{sheet}\", row {row}: {what}")
}

fn assert_begin_so(found: &[String], expected: &[String]) {
    let agree = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
    assert!(agree && found.len() == expected.len(), "{found:#?}");
}

fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for &(name, contents) in parts {
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(contents).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn ods(content: &str) -> Vec<u8> {
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", content.as_bytes()),
    ])
}

fn xlsx(sheet: &str) -> Vec<u8> {
    zip(&[
        ("xl/workbook.xml", b"<sheet name='S' r:id='1'/>"),
        ("xl/_rels/workbook.xml.rels", b"<Relationship Id='1' Type='sheet' Target='s.xml'/>"),
        ("xl/s.xml", sheet.as_bytes()),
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
    assert_begin_so(&found_in("openpyxl.xlsx"), &expected);
    expected.push(at("Link", 1, B));
    assert_begin_so(&found_in("xlsxwriter.xlsx"), &expected);
    assert_begin_so(&found_in("odfpy.ods"), &expected);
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
        at("Beside", 1, rounded),
    ];
    assert_begin_so(&found_in("faults.xlsx"), &faults);
    let uncalculated = [at("Inline", 1, A), at("Inline", 2, "the formula in A2 has no saved value")];
    assert_begin_so(&found_in("uncalculated.xlsx"), &uncalculated);
    let repeats = [(1, A), (2, A), (4, B), (4, B), (6, rounded)].map(|(row, it)| at("Twice", row, it));
    assert_begin_so(&found_in("repeats.ods"), &repeats);
}

#[test]
fn a_file_that_cannot_be_read_is_named_for_what_it_is() {
    let workbook = fixture("openpyxl.xlsx");
    let mut overstated = xlsx("<row/>");
    let last_entry = overstated.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    overstated[last_entry + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    let files = [
        (fixture("old.xls"), "(.xls)"),
        (fixture("text.odt"), "(.odt)"),
        (zip(&[("word/document.xml", b"")]), "(.docx)"),
        (zip(&[("mine.txt", A.as_bytes())]), "a zip archive"),
        (b"%PDF-1.7\n".into(), "a PDF"),
        (b"\x89PNG\r\n".into(), "a picture"),
        (b"\xff\xd8\xff\xe0".into(), "a picture"),
        (b"1\0\0\0\0\0\0\0\0\0".into(), "not a text file"),
        (workbook[..workbook.len() / 2].into(), "damaged"),
        (xlsx("<row><c><v>1</v></c>"), "cut short"),
        (fixture("endless.ods"), "too large"),
        (
            ods("<table><table-row><table-cell><p><s c='99999999999'/></p></table-cell></table-row></table>"),
            "too large",
        ),
        (overstated, "too large"),
    ];
    for (bytes, what) in files {
        let error = Input::bytes("mine", bytes).unwrap_err();
        assert!(error.reason().contains(what) && error.hint().is_some(), "{what}: {error}");
    }
}

#[test]
fn a_text_is_decoded_across_blocks_and_up_to_a_limit() {
    let text = "é€\r\n".repeat(30_000);
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let ansi = b"\xe9\x80\r\n".repeat(30_000);
    for bytes in [text.clone().into_bytes(), utf16, ansi.clone()] {
        assert!(decode(bytes, text.len()) == Ok(text.replace('\r', "")));
    }
    assert_eq!(decode(ansi, text.len() - 1), Err(Undecoded::TooLong));
    assert_eq!(Input::text("\u{feff}a\r\r\nb\r\rc\u{1a}").text, "a\nb\n\nc");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn fuzz_workbooks(
        cells in prop::collection::vec(("[A-C]{0,3}", "[0-9]{1,2}|[1-9][0-9]{8,21}", "[sbne]?", "[0-9.E#\"\t]{0,4}"), 0..12)
    ) {
        let (mut sheet, mut table) = (String::new(), String::new());
        for (column, number, kind, value) in cells {
            sheet += &format!("<c r='{column}{number}' t='{kind}'><v>{value}</v></c>");
            table += &format!(
                "<table-row number-rows-repeated='{number}'><table-cell><p>{value}</p></table-cell></table-row>"
            );
        }
        for bytes in [xlsx(&sheet), ods(&format!("<table>{table}</table>"))] {
            match Input::bytes("mine", bytes).and_then(|input| Ok((read(&input, Variants::CLASSIC, &())?, input))) {
                Ok((collection, input)) => {
                    prop_assert!(collection.found.iter().all(|found| input.line_name(found.line).starts_with("sheet")));
                }
                Err(error) => prop_assert!(error.hint().is_some()),
            }
        }
    }
}
