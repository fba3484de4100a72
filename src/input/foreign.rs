//! Naming the files that are neither text nor a workbook that we read, each with its way out.

use crate::error::{Error, Result};
use crate::workbook::{self, Fault, Sheet, Zip};

const SAVE_AS_WORKBOOK: &str = "open it, and save it as .xlsx, .ods or CSV";
const COPY_OUT: &str = "save it as plain text, or copy its tables into a spreadsheet";
const UNPACK: &str = "unpack it, and name the file that is inside";
const TYPE_IN: &str = "digits are not read from pictures; type the puzzle in, a row a line, with . for empty";
const COPY_OR_TYPE: &str =
    "name the book's record if you have one, or else copy or type the puzzles into a text file";

const LONGEST_CAUSE: usize = 120;

/// Word and Excel kept their files so until 2007, and still do if there is a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

/// Where a file has which bytes, what it then is, and the way out.
const SIGNATURES: [(usize, &[u8], &str, &str); 18] = [
    (0, b"%PDF-", "a PDF", COPY_OR_TYPE),
    (0, b"\x89PNG", "a picture (PNG)", TYPE_IN),
    (0, b"\xff\xd8\xff", "a picture (JPEG)", TYPE_IN),
    (0, b"GIF87a", "a picture (GIF)", TYPE_IN),
    (0, b"GIF89a", "a picture (GIF)", TYPE_IN),
    (0, b"II*\0", "a picture (TIFF)", TYPE_IN),
    (0, b"MM\0*", "a picture (TIFF)", TYPE_IN),
    (8, b"WEBPVP8", "a picture (WebP)", TYPE_IN),
    (4, b"ftyphei", "a picture (HEIC)", TYPE_IN),
    (4, b"ftypmif1", "a picture (HEIF)", TYPE_IN),
    (4, b"ftypavif", "a picture (AVIF)", TYPE_IN),
    (0, b"\x1f\x8b", "a gzip archive", UNPACK),
    (4, b"1AY&SY", "a bzip2 archive", UNPACK),
    (0, b"\xfd7zXZ", "an xz archive", UNPACK),
    (0, b"\x28\xb5\x2f\xfd", "a zstd archive", UNPACK),
    (0, b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (0, b"Rar!\x1a", "a RAR archive", UNPACK),
    (257, b"ustar\0", "a tar archive", UNPACK),
];

fn refusal(name: &str, what: &str, way_out: &str) -> Error {
    Error::request(format!("{name} is {what}, not a text file")).with_hint(way_out)
}

fn locked(name: &str) -> Error {
    Error::request(format!("{name} is locked with a password"))
        .with_hint("open it, and save a copy without one")
}

/// What a file that is no text is, and the way out for one who wanted its puzzles.
fn by_signature(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    let has = |at: usize, signature: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
    if has(0, b"BM") && has(6, &[0; 4]) {
        return Some(("a picture (BMP)", TYPE_IN));
    }
    let found = SIGNATURES.into_iter().find(|&(at, signature, ..)| has(at, signature));
    found.map(|(.., what, way_out)| (what, way_out))
}

/// Such as "a PDF", if its first bytes say that it is no plain text.
pub(crate) fn kind_of_file(bytes: &[u8]) -> Option<&'static str> {
    if bytes.starts_with(COMPOUND_FILE) || workbook::is_zip(bytes) {
        Some("an office document or an archive")
    } else if bytes.starts_with(b"{\\rtf") {
        Some("a word processor's document (RTF)")
    } else {
        by_signature(bytes).map(|(what, _)| what)
    }
}

pub(super) fn check_signature(name: &str, bytes: &[u8]) -> Result<()> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(compound_file(name, bytes));
    }
    by_signature(bytes).map_or(Ok(()), |(what, way_out)| Err(refusal(name, what, way_out)))
}

/// Its directory names its streams in UTF-16, at the start of entries of one size.
fn compound_file(name: &str, bytes: &[u8]) -> Error {
    const ENTRY: usize = 128;
    let has_stream = |stream: &str| {
        let stream: Vec<u8> = stream.bytes().chain([0]).flat_map(|byte| [byte, 0]).collect();
        bytes.chunks(ENTRY).any(|entry| entry.starts_with(&stream))
    };
    if has_stream("EncryptedPackage") {
        locked(name)
    } else if has_stream("WordDocument") {
        refusal(name, "a Word document (.doc)", COPY_OUT)
    } else if has_stream("Workbook") || has_stream("Book") {
        Error::request(format!("{name} is a workbook in Excel's old format (.xls)"))
            .with_hint(SAVE_AS_WORKBOOK)
    } else {
        refusal(
            name,
            "an old Office file such as .xls or .doc",
            "open it, and save it as .xlsx or plain text",
        )
    }
}

/// The sheets, if the zip file is a workbook.
pub(super) fn sheets_of(name: &str, bytes: &[u8]) -> Result<Vec<Sheet>> {
    match workbook::open(bytes).map_err(|fault| unopened(name, fault))? {
        Zip::Workbook(sheets) => Ok(sheets),
        Zip::OtherWorkbook(what) => Err(refusal(name, what, SAVE_AS_WORKBOOK)),
        Zip::Locked => Err(locked(name)),
        Zip::Document(what) => Err(refusal(name, what, COPY_OUT)),
        Zip::Archive => Err(refusal(name, "a zip archive", UNPACK)),
    }
}

pub(super) fn unopened(name: &str, fault: Fault) -> Error {
    match fault {
        Fault::TooLarge => Error::request(format!("{name} is too large a workbook, once it is unpacked"))
            .with_hint("check that it is the right file, and save the sheet that you need as CSV"),
        Fault::Damaged(cause) => {
            // It may quote the file at any length.
            let cause: String = cause.chars().filter(|mark| !mark.is_control()).take(LONGEST_CAUSE).collect();
            Error::request(format!("{name} is a damaged workbook or zip archive: {cause}"))
                .with_hint("copy it again, or open it and save it anew")
        }
    }
}
