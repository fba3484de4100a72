//! Giving each section the places of its clues, if it names a pattern.

use super::{SectionList, SectionRequest};
use crate::base::{Error, Fix, Result, Setting, message};
use crate::settings::{Files, Pattern};
use crate::sudoku::{CellSet, Variant};

impl SectionList {
    /// Loads the pattern of each section that names one. Imported puzzles skip this, so that a record opens
    /// without its pattern's file.
    pub fn load_patterns(&mut self, files: &Files) -> Result<()> {
        for index in 0..self.sections.len() {
            let cells = clue_cells(&self.sections[index], files);
            self.sections[index].pattern =
                cells.map_err(|error| self.locate(index, error.about(Setting::Pattern)))?;
        }
        Ok(())
    }
}

fn clue_cells(section: &SectionRequest, files: &Files) -> Result<Option<CellSet>> {
    let Some(source) = &section.layer.pattern else { return Ok(None) };
    if section.kind.has(Variant::Samurai) {
        return Err(Error::request(message!("resolve.pattern-on-samurai"))
            .with_hint(message!("resolve.other-variant")));
    }
    let cells = Pattern::load(source, files)?.clues_on(section.kind.size())?;
    match section.layer.text(Setting::Clues) {
        Some(clues) if clues.trim() != cells.len().to_string() => {
            Err(Error::request(message!("resolve.pattern-clues-differ", count = cells.len(), clues))
                .about(Setting::Clues)
                .with_fix(Fix::unset(Setting::Clues))
                .with_hint(message!("resolve.pattern-or-clues")))
        }
        _ => Ok(Some(cells)),
    }
}
