//! Parses an ISBN, and verifies its check digit.

use crate::base::{Error, Result, message, quoted};
use crate::typeset::spec::Isbn;

const BOOK_PREFIXES: [[u8; 3]; 2] = [[9, 7, 8], [9, 7, 9]];

impl Isbn {
    /// Parses an ISBN-13, or an ISBN-10, which is converted.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let plain = text.trim().to_uppercase().replace(['‐', '‑', '–', '\u{a0}', ' '], "-");
        let label = ["ISBN-13:", "ISBN-10:", "ISBN:", "ISBN"].into_iter().find(|it| plain.starts_with(it));
        let written = plain[label.map_or(0, str::len)..].trim_matches('-');
        let value =
            |symbol: char| if symbol == 'X' { Some(10) } else { symbol.to_digit(10).map(|it| it as u8) };
        let values: Vec<u8> =
            written.chars().filter(|&c| c != '-').map(value).collect::<Option<_>>().unwrap_or_default();
        let not_one = || {
            Error::request(message!("value.not-an-isbn", text = quoted(text)))
                .with_hint(message!("value.copy-isbn"))
        };
        let (&last, body) =
            values.split_last().filter(|(_, body)| !body.contains(&10)).ok_or_else(not_one)?;
        let (check, body, written) = match body.len() {
            12 if BOOK_PREFIXES.iter().any(|prefix| body.starts_with(prefix)) => {
                (check_digit(body), body.to_vec(), written.to_string())
            }
            9 => {
                let hyphen = if written.contains('-') { "-" } else { "" };
                (old_check_digit(body), [&BOOK_PREFIXES[0], body].concat(), format!("978{hyphen}{written}"))
            }
            _ => return Err(not_one()),
        };
        if last != check {
            return Err(Error::request(message!("value.wrong-isbn-digit", text = quoted(text)))
                .with_detail(message!("value.isbn-check-digit"))
                .with_hint(message!("value.compare-isbn")));
        }
        let check = check_digit(&body);
        let digits = std::array::from_fn(|place| body.get(place).copied().unwrap_or(check));
        Ok(Self { digits, written: format!("{}{check}", &written[..written.len() - 1]) })
    }
}

fn weighted_sum(digits: &[u8], weights: impl Iterator<Item = u32>) -> u32 {
    digits.iter().zip(weights).map(|(&digit, weight)| u32::from(digit) * weight).sum()
}

fn check_digit(first_twelve: &[u8]) -> u8 {
    ((10 - weighted_sum(first_twelve, [1, 3].into_iter().cycle()) % 10) % 10) as u8
}

fn old_check_digit(first_nine: &[u8]) -> u8 {
    (weighted_sum(first_nine, 1..) % 11) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slip_of_one_digit_is_refused() {
        for right in ["9780306406157", "9791090636071", "0306406152", "080442957X"] {
            assert!(Isbn::parse(right).is_ok(), "{right}");
            for (place, digit) in (0..right.len()).flat_map(|place| ('0'..='9').map(move |it| (place, it))) {
                let slip = format!("{}{digit}{}", &right[..place], &right[place + 1..]);
                assert_eq!(Isbn::parse(&slip).is_ok(), slip == right, "{slip}");
            }
        }
    }

    #[test]
    fn an_old_number_gets_its_prefix_and_a_new_check_digit() {
        let isbn = Isbn::parse(" isbn 0-306-40615-2").unwrap();
        assert_eq!(isbn, Isbn::parse("ISBN-13: 978 0 306 40615 7").unwrap());
        assert_eq!(isbn.written, "978-0-306-40615-7");
        assert_eq!(isbn.digits, [9, 7, 8, 0, 3, 0, 6, 4, 0, 6, 1, 5, 7]);
    }
}
