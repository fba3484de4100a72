//! Parses paper sizes.

use super::values;
use crate::base::{Error, Result, message, quoted};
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
                .map_err(|it| it.with_detail(message!("value.own-paper")));
        };
        let (Some((width, own_unit)), Some((height, Some(unit)))) =
            (values::measure(sides.0), values::measure(sides.1))
        else {
            return Err(Error::request(message!("value.not-a-paper", text = quoted(text)))
                .with_hint(message!("value.write-paper")));
        };
        let extent = Extent::new(own_unit.unwrap_or(unit) * width, unit * height);
        if [extent.width, extent.height]
            .iter()
            .any(|side| side.falls_short_of(SHORTEST_SIDE) || LONGEST_SIDE.falls_short_of(*side))
        {
            return Err(Error::request(message!("value.paper-out-of-range", text = quoted(text)))
                .with_hint(message!("value.paper-range")));
        }
        Ok(Self(extent))
    }
}
