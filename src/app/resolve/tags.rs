//! Gives each puzzle's place in the book its date and its word.

use std::collections::BTreeMap;

use super::{SectionList, SectionRequest};
use crate::base::{Error, Fix, Monitor, Result, Setting, message};
use crate::typeset::spec::{Symbols, Tag};

impl SectionList {
    /// Returns a tag for each puzzle. `counts` has each section's number of puzzles. The settings overrule a
    /// record, and dates and words begin again with each person.
    pub fn tags(&self, counts: &[usize]) -> Result<Vec<Tag>> {
        let mut tags = self.recorded_tags.clone();
        tags.resize(counts.iter().sum(), Tag::default());
        let counted: Vec<(&SectionRequest, usize)> =
            self.sections.iter().zip(counts.iter().copied()).collect();
        let mut rest = &mut tags[..];
        for sections in counted.chunk_by(|(a, _), (b, _)| a.owner == b.owner) {
            let own = rest.split_off_mut(..sections.iter().map(|(_, count)| count).sum()).unwrap_or_default();
            if let Some(calendar) = self.calendar {
                let days = calendar.first_days(own.len())?;
                for (tag, date) in own.iter_mut().zip(days) {
                    tag.date = Some(date);
                }
            }
            self.add_words(sections, own)?;
        }
        Ok(tags)
    }

    /// Warns of the words that are left out, and returns the letters of those that these tags use.
    pub fn check_words(&self, tags: &[&Tag], monitor: &dyn Monitor) -> String {
        let used: Vec<&Symbols> = tags.iter().flat_map(|tag| &tag.word).collect();
        let spelled = self.sections.iter().filter(|section| section.layer.has(Setting::Words));
        self.words.warn_of_unused(&used, &spelled.map(|section| section.kind.side()).collect(), monitor);
        used.into_iter().flat_map(Symbols::letters).collect()
    }

    fn add_words(&self, sections: &[(&SectionRequest, usize)], mut tags: &mut [Tag]) -> Result<()> {
        let mut taken = BTreeMap::new();
        for &(section, count) in sections {
            let own = tags.split_off_mut(..count).unwrap_or_default();
            let Some(path) = &section.layer.words else { continue };
            let side = section.kind.side();
            let taken: &mut usize = taken.entry((path, side)).or_default();
            let words: Vec<&Symbols> = self.words.fitting(path, side).collect();
            if *taken + count > words.len() {
                return Err(Error::request(message!(
                    "word-puzzle.too-few",
                    wanted = *taken + count,
                    side,
                    file = path,
                    found = words.len()
                ))
                .about(Setting::Words)
                .with_first_of([
                    Fix::unset(Setting::Count),
                    Fix::unset(Setting::Pages),
                    Fix::unset(Setting::EndDate),
                ])
                .with_hint(message!("word-puzzle.add-words")));
            }
            for (tag, &word) in own.iter_mut().zip(&words[*taken..]) {
                tag.word = Some(word.clone());
            }
            *taken += count;
        }
        Ok(())
    }
}
