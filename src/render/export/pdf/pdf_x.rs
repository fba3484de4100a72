//! Adds what PDF/X-1a:2001 requires, apart from its limits on colour and transparency.

use lopdf::{Dictionary, Object, Stream, dictionary};
use time::Date;

pub(super) const VERSION: &str = "1.3";
/// The printing condition of American book printers. It is a registered name, so the file needs no profile.
const PRINTING_CONDITION: &str = "CGATS TR 001";

pub(super) fn add_to_info(info: &mut Dictionary, date: Date) {
    let date = format!("D:{:04}{:02}{:02}000000Z", date.year(), u8::from(date.month()), date.day());
    info.extend(&dictionary! {
        "GTS_PDFXVersion" => Object::string_literal("PDF/X-1:2001"),
        "GTS_PDFXConformance" => Object::string_literal("PDF/X-1a:2001"),
        "CreationDate" => Object::string_literal(date.as_str()),
        "ModDate" => Object::string_literal(date),
        "Trapped" => "False",
    });
}

pub(super) fn output_intents() -> Vec<Object> {
    vec![Object::Dictionary(dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal(PRINTING_CONDITION),
        "OutputCondition" => Object::string_literal("SWOP"),
        "RegistryName" => Object::string_literal("http://www.color.org"),
    })]
}

/// Replaces each OpenType font stream with its CFF table, since PDF 1.3 has no OpenType streams. Call this
/// before the fonts are compressed.
pub(super) fn unwrap_fonts(file: &mut lopdf::Document) {
    for stream in file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if let Some(outlines) = outlines_in(stream) {
            stream.dict.set("Subtype", "CIDFontType0C");
            stream.set_content(outlines);
        }
    }
}

fn outlines_in(stream: &Stream) -> Option<Vec<u8>> {
    stream.dict.get(b"Subtype").and_then(Object::as_name).ok().filter(|&name| name == b"OpenType")?;
    let font = ttf_parser::RawFace::parse(&stream.content, 0).ok()?;
    Some(font.table(ttf_parser::Tag::from_bytes(b"CFF "))?.to_vec())
}
