//! Packs a PDF's small objects into compressed streams, which makes the tags a quarter of their size.

use lopdf::{Stream, dictionary};
use rayon::prelude::*;

use super::deflate::deflated;
use super::syntax::Syntax;
use crate::render::export::zlib::QUICKEST;

/// A viewer unpacks a whole stream to get at one object, so the streams are kept small.
const OBJECTS_PER_PACK: usize = 500;

/// A compressed stream of objects.
pub(super) struct Pack {
    /// The objects' numbers.
    pub members: Vec<u32>,
    pub stream: Stream,
}

#[derive(Default)]
struct OpenPack {
    members: Vec<u32>,
    /// Each object's number and its offset in `bodies`.
    index: Vec<u8>,
    bodies: Vec<u8>,
}

impl OpenPack {
    fn with_same_room(&self) -> Self {
        Self {
            members: Vec::with_capacity(OBJECTS_PER_PACK),
            index: Vec::with_capacity(self.index.capacity()),
            bodies: Vec::with_capacity(self.bodies.len() * 5 / 4),
        }
    }

    fn compressed(self) -> Pack {
        let mut stream = deflated(&[&self.index[..], &self.bodies].concat(), QUICKEST);
        let (count, first) = (self.members.len() as i64, self.index.len() as i64);
        stream.dict.extend(&dictionary! { "Type" => "ObjStm", "N" => count, "First" => first });
        Pack { members: self.members, stream }
    }
}

/// Numbers objects, and collects them once they are written out, in any order.
pub(super) struct Packer {
    /// The highest object number that is in use.
    pub last_number: u32,
    pack: OpenPack,
    full: Vec<OpenPack>,
    /// The packs that are compressed.
    finished: Vec<Pack>,
}

impl Packer {
    pub fn after(last_number: u32) -> Self {
        Self { last_number, pack: OpenPack::default(), full: Vec::new(), finished: Vec::new() }
    }

    pub fn new_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }

    pub fn add(&mut self, number: u32, body: &[u8]) {
        if self.pack.members.len() == OBJECTS_PER_PACK {
            let next = self.pack.with_same_room();
            self.full.push(std::mem::replace(&mut self.pack, next));
        }
        self.pack.members.push(number);
        self.pack.index.integer(number).integer(self.pack.bodies.len());
        self.pack.bodies.raw(body).raw("\n");
    }

    /// Compresses the packs that are full, in parallel.
    pub fn compress(&mut self) {
        self.finished.par_extend(self.full.par_drain(..).map(OpenPack::compressed));
    }

    /// Compresses all that is left.
    pub fn close(&mut self) {
        self.full.push(std::mem::take(&mut self.pack));
        self.compress();
    }

    pub fn take_finished(&mut self) -> Vec<Pack> {
        std::mem::take(&mut self.finished)
    }
}
