//! Saves a PDF with its small objects packed into compressed streams, which makes the tags a sixth of their size.
//! lopdf can pack objects too, but it needs them all in memory, and compresses them with flate2.

use std::io::{self, Write};

use lopdf::{Object, Stream, Writer, dictionary};
use rayon::prelude::*;

use super::deflate::{deflated, deflated_rows};
use super::syntax::Syntax;
use crate::render::export::zlib::QUICKEST;

/// A viewer unpacks a whole stream to get at one object, so the streams are kept small.
const OBJECTS_PER_PACK: usize = 500;
/// Packs are compressed in parallel, once there are this many for each thread.
const PACKS_PER_THREAD: usize = 2;
/// An object takes at most about this many bytes besides its stream's content.
const OBJECT_OVERHEAD: usize = 200;

#[derive(Default)]
struct Pack {
    numbers: Vec<u32>,
    /// Each object's number and its offset in `bodies`.
    index: Vec<u8>,
    bodies: Vec<u8>,
}

impl Pack {
    fn with_same_room(&self) -> Self {
        Self {
            numbers: Vec::with_capacity(OBJECTS_PER_PACK),
            index: Vec::with_capacity(self.index.capacity()),
            bodies: Vec::with_capacity(self.bodies.len() * 5 / 4),
        }
    }

    fn compressed(self) -> (Vec<u32>, Stream) {
        let mut stream = deflated(&[&self.index[..], &self.bodies].concat(), QUICKEST);
        let (count, first) = (self.numbers.len() as i64, self.index.len() as i64);
        stream.dict.extend(&dictionary! { "Type" => "ObjStm", "N" => count, "First" => first });
        (self.numbers, stream)
    }
}

/// Collects objects that are already written out, in any order.
#[derive(Default)]
pub(super) struct Packer {
    pack: Pack,
    full: Vec<Pack>,
    /// The compressed packs, each with the numbers of its objects.
    done: Vec<(Vec<u32>, Stream)>,
}

impl Packer {
    pub fn add(&mut self, number: u32, body: &[u8]) {
        if self.pack.numbers.len() == OBJECTS_PER_PACK {
            let next = self.pack.with_same_room();
            self.full.push(std::mem::replace(&mut self.pack, next));
            if self.full.len() >= PACKS_PER_THREAD * rayon::current_num_threads() {
                self.compress();
            }
        }
        self.pack.numbers.push(number);
        self.pack.index.integer(number).integer(self.pack.bodies.len());
        self.pack.bodies.extend_from_slice(body);
        self.pack.bodies.push(b'\n');
    }

    /// Compresses the packs that are full.
    pub fn compress(&mut self) {
        self.done.par_extend(self.full.par_drain(..).map(Pack::compressed));
    }

    /// Returns the bytes of `file` together with the objects that were added, whose numbers it has reserved.
    pub fn save(mut self, mut file: lopdf::Document) -> io::Result<Vec<u8>> {
        let (mut streams, mut body) = (Vec::new(), Vec::new());
        for ((number, _), object) in std::mem::take(&mut file.objects) {
            if let Object::Stream(stream) = object {
                streams.push((number, stream));
            } else {
                body.clear();
                Writer::write_object(&mut body, &object)?;
                self.add(number, &body);
            }
        }
        self.full.push(std::mem::take(&mut self.pack));
        self.compress();

        // A buffer that had to grow would hold a large book in memory once more.
        let all = streams.iter().map(|(_, stream)| stream).chain(self.done.iter().map(|(_, stream)| stream));
        let length = all.map(|stream| stream.content.len() + OBJECT_OVERHEAD).sum::<usize>();
        let objects = file.max_id as usize + self.done.len() + 2;
        let mut output = Output {
            bytes: Vec::with_capacity(length + objects * size_of::<Entry>()),
            entries: vec![entry(FREE, 0, 0); objects],
        };
        output.set(0, entry(FREE, 0, u16::MAX));
        // The comment's high bytes tell other programs that the file is binary.
        writeln!(output.bytes, "%PDF-{}\n%\u{e2}\u{e3}", file.version)?;
        for (number, stream) in streams {
            output.write(number, stream)?;
        }
        for (numbers, stream) in self.done {
            let pack = file.new_object_id().0;
            output.write(pack, stream)?;
            for (place, number) in (0..).zip(numbers) {
                output.set(number, entry(PACKED, pack, place));
            }
        }

        let (number, start) = (file.new_object_id().0, output.bytes.len());
        output.set(number, entry(AT_OFFSET, output.offset()?, 0));
        let mut table = deflated_rows(output.entries.as_flattened(), size_of::<Entry>(), 1, QUICKEST);
        let widths = Vec::from(ENTRY_WIDTHS.map(Object::from));
        table.dict.extend(&dictionary! { "Type" => "XRef", "Size" => number + 1, "W" => widths });
        table.dict.extend(&file.trailer);
        output.write(number, table)?;
        write!(output.bytes, "startxref\n{start}\n%%EOF")?;
        Ok(output.bytes)
    }
}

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

struct Output {
    bytes: Vec<u8>,
    /// The cross-reference table, by object number.
    entries: Vec<Entry>,
}

impl Output {
    fn offset(&self) -> io::Result<u32> {
        self.bytes.len().try_into().map_err(io::Error::other)
    }

    fn set(&mut self, number: u32, value: Entry) {
        self.entries[number as usize] = value;
    }

    fn write(&mut self, number: u32, stream: Stream) -> io::Result<()> {
        self.set(number, entry(AT_OFFSET, self.offset()?, 0));
        writeln!(self.bytes, "{number} 0 obj")?;
        Writer::write_object(&mut self.bytes, &stream.into())?;
        writeln!(self.bytes, "\nendobj")
    }
}
