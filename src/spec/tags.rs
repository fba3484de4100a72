//! What belongs to a puzzle's place in the book, whichever puzzle stands there.

use time::Date;

use super::SectionList;
use crate::error::Result;

#[derive(Debug, Clone, Default)]
pub(crate) struct Tag {
    pub date: Option<Date>,
}

impl SectionList {
    /// One for each puzzle, given how many each section has. The settings overrule a record.
    pub fn tags(&self, counts: &[usize]) -> Result<Vec<Tag>> {
        let mut tags = self.recorded_tags.clone();
        tags.resize(counts.iter().sum(), Tag::default());
        if let Some(calendar) = self.calendar {
            let days = calendar.first_days(tags.len())?;
            for (tag, date) in tags.iter_mut().zip(days) {
                tag.date = Some(date);
            }
        }
        Ok(tags)
    }
}
