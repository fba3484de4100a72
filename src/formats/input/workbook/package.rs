//! Opens the zip file that holds an .xlsx or .ods workbook, and reads the XML files in it, which are called parts.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::fault::{Fault, MAX_UNPACKED_BYTES, shortened};
use crate::base::message;

pub(super) struct Package<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's index in the zip file, by its name in lower case.
    parts: HashMap<String, usize>,
    /// How many more bytes may be read. Many sheets may name one part, so the unpacked size alone is no bound.
    bytes_left: usize,
}

impl<'a> Package<'a> {
    /// Unpacks every part once to measure it, since the sizes that a zip file states may be false.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let mut zip = ZipArchive::new(Cursor::new(bytes))?;
        let mut parts = HashMap::new();
        let mut remaining = MAX_UNPACKED_BYTES as u64;
        for index in 0..zip.len() {
            let part = zip.by_index(index)?;
            let name = String::from_utf8_lossy(part.name_raw()).replace('\\', "/");
            parts.insert(name.to_ascii_lowercase(), index);
            if part.size() > remaining {
                return Err(Fault::TooLarge);
            }
            let size = io::copy(&mut part.take(remaining + 1), &mut io::sink())?;
            remaining = remaining.checked_sub(size).ok_or(Fault::TooLarge)?;
        }
        Ok(Self { zip, parts, bytes_left: MAX_UNPACKED_BYTES })
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(&name.to_ascii_lowercase())
    }

    pub fn text(&mut self, name: &str) -> Result<String, Fault> {
        let index = self.parts.get(&name.to_ascii_lowercase());
        let index =
            index.ok_or_else(|| Fault::Damaged(message!("workbook.part-missing", part = shortened(name))))?;
        let text = io::read_to_string(self.zip.by_index(*index)?)?;
        self.bytes_left = self.bytes_left.checked_sub(text.len()).ok_or(Fault::TooLarge)?;
        Ok(text)
    }

    /// Calls `visit` with each element of a part that has this name, whatever its prefix.
    pub fn visit(&mut self, part: &str, name: &str, mut visit: impl FnMut(&BytesStart)) -> Result<(), Fault> {
        let xml = self.text(part)?;
        let mut reader = Reader::from_str(&xml);
        loop {
            match reader.read_event()? {
                Event::Start(element) | Event::Empty(element)
                    if element.local_name().into_inner() == name =>
                {
                    visit(&element);
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

/// Returns the value of the attribute with this name, whatever its prefix.
pub(super) fn attribute<'a>(element: &'a BytesStart, name: &str) -> Option<Cow<'a, str>> {
    let mut attributes = element.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|attribute| attribute.key.local_name().into_inner() == name)?;
    found.normalized_value(XmlVersion::Explicit1_0).ok()
}
