//! The puzzles or pages that some sections are to share.

use crate::base::{Error, Fix, Result, Setting, message};
use crate::settings::{CluePlan, Layer};

/// A number of puzzles, a number of pages, or both. If both are given, they must agree.
#[derive(Debug, Clone, Copy)]
pub(super) struct Amount {
    pub puzzles: Option<usize>,
    pub pages: Option<usize>,
    /// A default number of puzzles is raised until it fills this many pages.
    pub least_pages: usize,
}

impl Amount {
    pub fn puzzles(count: usize) -> Self {
        Self { puzzles: Some(count), pages: None, least_pages: 0 }
    }

    pub fn of(layer: &Layer) -> Result<Option<Self>> {
        let planned = layer.clues.as_ref().and_then(CluePlan::pages);
        if let (Some(pages), Some(planned)) = (layer.pages, planned)
            && pages != planned
        {
            return Err(Error::request(message!("resolve.planned-pages-differ", planned, pages))
                .about(Setting::Pages)
                .with_fix(Fix::unset(Setting::Pages))
                .with_hint(message!("resolve.count-pages-once"))
                .within(layer.place_of(Setting::Pages)));
        }
        let amount = Self { puzzles: layer.count, pages: layer.pages.or(planned), least_pages: 0 };
        Ok((amount.puzzles.is_some() || amount.pages.is_some()).then_some(amount))
    }
}

/// An amount that some sections share.
#[derive(Debug, Clone)]
pub(super) struct Quota {
    pub sections: Vec<usize>,
    pub amount: Amount,
}
