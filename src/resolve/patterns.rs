//! Giving each section the places of its clues, if it names a pattern.

use super::{SectionList, SectionRequest};
use crate::base::{Error, Fix, Result, Setting, message};
use crate::settings::{Files, Pattern};
use crate::sudoku::{CellSet, Variant};

impl SectionList {
    /// Only for puzzles that are to be generated, so that a record opens without its pattern's file.
    pub fn load_patterns(&mut self, files: &Files) -> Result<()> {
        for index in 0..self.sections.len() {
            let places = places_of(&self.sections[index], files);
            self.sections[index].pattern =
                places.map_err(|error| self.locate(index, error.about(Setting::Pattern)))?;
        }
        Ok(())
    }
}

fn places_of(section: &SectionRequest, files: &Files) -> Result<Option<CellSet>> {
    let Some(source) = &section.layer.pattern else { return Ok(None) };
    if section.kind.has(Variant::Samurai) {
        return Err(Error::request(message!("resolve.pattern-on-samurai"))
            .with_hint(message!("resolve.other-variant")));
    }
    let places = Pattern::load(source, files)?.clues_on(section.kind.size())?;
    match section.layer.text(Setting::Clues) {
        Some(clues) if clues.trim() != places.len().to_string() => {
            Err(Error::request(message!("resolve.pattern-clues-differ", count = places.len(), clues))
                .about(Setting::Clues)
                .with_fix(Fix::unset(Setting::Clues))
                .with_hint(message!("resolve.pattern-or-clues")))
        }
        _ => Ok(Some(places)),
    }
}
