//! A range of ratings, as people write it.

use crate::base::{Error, Result, message, quoted};
use crate::grade::{Rating, RatingRange};

/// No sudoku is known to be rated higher.
const HIGHEST: Rating = Rating(119);

/// Such as `8.0..8.5`, `8,0-8,5`, `8.3`, `9..` or `..2.3`.
pub(super) fn parse_rating_range(text: &str) -> Result<RatingRange> {
    let ends = ["..", "-", "–"].into_iter().find_map(|mark| text.split_once(mark)).unwrap_or((text, text));
    let end = |text: &str, open| if text.trim().is_empty() { Some(open) } else { rating(text.trim()) };
    let has_a_figure = text.contains(|c: char| c.is_ascii_digit()) && !text.trim_start().starts_with('-');
    match (end(ends.0, Rating::ZERO), end(ends.1, Rating::TOP)) {
        (Some(one), Some(other)) if has_a_figure => {
            Ok(RatingRange { least: one.min(other), most: one.max(other) })
        }
        _ => Err(Error::request(message!("value.not-a-rating-range", text = quoted(text)))
            .with_detail(message!("value.rating-form", max = HIGHEST.to_string()))
            .with_hint(message!("value.write-rating-range"))),
    }
}

fn rating(text: &str) -> Option<Rating> {
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let tenths = format!("{:0<1}", decimals.trim_end_matches('0'));
    let figures = Some(format!("{whole}{tenths}")).filter(|_| !whole.is_empty() && tenths.len() == 1)?;
    figures.parse().ok().map(Rating).filter(|&rating| rating <= HIGHEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_as_people_write_them() {
        let texts = ["8.0..8.5", "8,5 - 8,0", "8.30", "9..", "..2.3", "4"];
        let read = texts.map(|text| parse_rating_range(text).unwrap().to_string());
        assert_eq!(read, ["8.0..8.5", "8.0..8.5", "8.3", "9.0..", "0.0..2.3", "4.0"]);
        for text in ["", "..", "hard", "8.25", "12", "-3", "1..2..3", "8...9", "99999999999"] {
            assert!(parse_rating_range(text).is_err(), "{text}");
        }
    }
}
