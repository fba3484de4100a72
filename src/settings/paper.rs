//! Parses paper sizes.

use super::values;
use crate::base::{Error, Result, quoted};
use crate::canvas::{Extent, Length, mm};
use crate::spec::{NAMED_PAPERS, Paper};

const SHORTEST_SIDE: Length = mm(50.0);
const LONGEST_SIDE: Length = mm(1200.0);

impl Paper {
    pub fn parse(text: &str) -> Result<Self> {
        let plain = text.trim().to_lowercase();
        let Some(sides) =
            plain.split_once(['x', '×']).filter(|_| plain.starts_with(|c: char| c.is_ascii_digit()))
        else {
            let named = values::named(text, &NAMED_PAPERS, |(name, ..)| name);
            return named
                .map(|(.., extent)| Self(extent))
                .map_err(|it| it.with_detail("a size such as 6x9in or 148x210mm also serves"));
        };
        let (Some((width, own_unit)), Some((height, Some(unit)))) =
            (values::measure(sides.0), values::measure(sides.1))
        else {
            return Err(Error::request(format!("{} is not a paper size", quoted(text)))
                .with_hint("write the width, the height and a unit, such as 6x9in or 148x210mm"));
        };
        let extent = Extent::new(own_unit.unwrap_or(unit) * width, unit * height);
        if [extent.width, extent.height]
            .iter()
            .any(|side| side.falls_short_of(SHORTEST_SIDE) || LONGEST_SIDE.falls_short_of(*side))
        {
            return Err(Error::request(format!("{} is too small or too large for a page", quoted(text)))
                .with_hint("use sides from 50mm to 1200mm"));
        }
        Ok(Self(extent))
    }
}
