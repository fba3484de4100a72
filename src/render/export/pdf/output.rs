//! Writes a PDF's objects to its bytes as they are finished, and its cross-reference table last. lopdf's own writer
//! needs all the objects in memory, and compresses them with flate2.

use std::io::{self, Write};

use lopdf::{Dictionary, Object, Writer, dictionary};

use super::deflate::deflated_rows;
use super::packing::{Pack, Packer};
use crate::render::export::zlib::QUICKEST;

// An entry of the cross-reference table has one of these types, and then two numbers.
const FREE: u8 = 0;
const AT_OFFSET: u8 = 1;
const PACKED: u8 = 2;
const ENTRY_WIDTHS: [i64; 3] = [1, 4, 2];

type Entry = [u8; 7];

fn entry(kind: u8, first: u32, second: u16) -> Entry {
    let ([a, b, c, d], [e, f]) = (first.to_be_bytes(), second.to_be_bytes());
    [kind, a, b, c, d, e, f]
}

pub(super) struct Output {
    bytes: Vec<u8>,
    /// The cross-reference table, by object number.
    entries: Vec<Entry>,
}

impl Output {
    pub fn new(version: &str) -> Self {
        // The comment's high bytes tell other programs that the file is binary.
        let bytes = format!("%PDF-{version}\n%\u{e2}\u{e3}\n").into_bytes();
        Self { bytes, entries: vec![entry(FREE, 0, u16::MAX)] }
    }

    pub fn write(&mut self, number: u32, object: impl Into<Object>) -> io::Result<()> {
        self.set(number, entry(AT_OFFSET, self.offset()?, 0));
        writeln!(self.bytes, "{number} 0 obj")?;
        Writer::write_object(&mut self.bytes, &object.into())?;
        writeln!(self.bytes, "\nendobj")
    }

    /// Writes the packs that the packer has finished.
    pub fn write_packs(&mut self, packer: &mut Packer) -> io::Result<()> {
        for Pack { members, stream } in packer.take_finished() {
            let pack = packer.new_number();
            self.write(pack, stream)?;
            (0..).zip(members).for_each(|(place, number)| self.set(number, entry(PACKED, pack, place)));
        }
        Ok(())
    }

    /// Adds all of `file`, and ends with a plain table, which any version of PDF may have.
    pub fn finish_plain(mut self, file: lopdf::Document) -> io::Result<Vec<u8>> {
        file.objects.into_iter().try_for_each(|((number, _), object)| self.write(number, object))?;
        let start = self.bytes.len();
        writeln!(self.bytes, "xref\n0 {}", self.entries.len())?;
        for &[kind, a, b, c, d, ..] in &self.entries {
            let rest = if kind == FREE { "65535 f" } else { "00000 n" };
            writeln!(self.bytes, "{:010} {rest} ", u32::from_be_bytes([a, b, c, d]))?;
        }
        writeln!(self.bytes, "trailer")?;
        let trailer = self.trailer(&file.trailer);
        Writer::write_object(&mut self.bytes, &trailer.into())?;
        write!(self.bytes, "\nstartxref\n{start}\n%%EOF")?;
        Ok(self.bytes)
    }

    /// Adds all of `file` with its small objects packed, and ends with a compressed table. The file's numbers must
    /// follow the packer's.
    pub fn finish_packed(mut self, file: lopdf::Document, mut packer: Packer) -> io::Result<Vec<u8>> {
        packer.last_number = file.max_id;
        let mut body = Vec::new();
        for ((number, _), object) in file.objects {
            if let Object::Stream(stream) = object {
                self.write(number, stream)?;
            } else {
                body.clear();
                Writer::write_object(&mut body, &object)?;
                packer.add(number, &body);
            }
        }
        packer.close();
        self.write_packs(&mut packer)?;

        let (number, start) = (packer.new_number(), self.bytes.len());
        self.set(number, entry(AT_OFFSET, self.offset()?, 0));
        let mut table = deflated_rows(self.entries.as_flattened(), size_of::<Entry>(), 1, QUICKEST);
        table
            .dict
            .extend(&dictionary! { "Type" => "XRef", "W" => Vec::from(ENTRY_WIDTHS.map(Object::from)) });
        table.dict.extend(&self.trailer(&file.trailer));
        self.write(number, table)?;
        write!(self.bytes, "startxref\n{start}\n%%EOF")?;
        Ok(self.bytes)
    }

    fn trailer(&self, entries: &Dictionary) -> Dictionary {
        let mut trailer = dictionary! { "Size" => self.entries.len() as i64 };
        trailer.extend(entries);
        trailer
    }

    fn offset(&self) -> io::Result<u32> {
        self.bytes.len().try_into().map_err(io::Error::other)
    }

    fn set(&mut self, number: u32, value: Entry) {
        self.entries.resize(self.entries.len().max(number as usize + 1), entry(FREE, 0, 0));
        self.entries[number as usize] = value;
    }
}
