//! The sections that a request for new puzzles comes to.

use super::{Purpose, SectionList};
use crate::error::Result;
use crate::settings::{Layer, Template};

impl SectionList {
    pub fn requested(flags: &Layer, template: &Template, purpose: Purpose) -> Result<Self> {
        let mut list = Self::dated(flags, template, purpose)?;
        if list.goes_by_month(flags)? {
            list.divide_by_month(&list.counts_without_pages()?)?;
        }
        Ok(list)
    }
}
