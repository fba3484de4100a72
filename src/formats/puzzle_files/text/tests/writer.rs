//! Random choices, and the ways to write a cell.

use proptest::prelude::*;
use proptest::test_runner::TestRng;

use super::material::{GAP, board_of};

pub struct Writer(pub TestRng);

#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    Usual,
    FromZero,
    Letters,
    Figures,
    PaddedFigures,
}

impl Writer {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn chance(&mut self, one_in: usize) -> bool {
        self.below(one_in) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Each cell's text. Figures and words for blanks need something between the cells.
    pub fn cells(&mut self, numbers: &[usize], is_spaced: bool, blanks: &[&str]) -> Vec<String> {
        use Alphabet::*;
        let side = board_of(numbers).map_or(numbers.len().isqrt(), |board| board.side());
        let mut blank = self.pick(blanks);
        let mut alphabet = match side {
            ..=9 => Usual,
            _ if is_spaced => self.pick(&[Usual, FromZero, Letters, Figures, PaddedFigures]),
            _ => self.pick(&[Usual, FromZero, Letters]),
        };
        // A grid that counts from 0 and shows no 0, or marks its blanks with one, is lost to any reader.
        if alphabet == FromZero && (blank == "0" || !numbers.contains(&1)) {
            alphabet = Usual;
        }
        if alphabet == PaddedFigures && blank == "0" {
            blank = "00";
        }
        let is_small = self.chance(6);
        let text = |&number: &usize| match alphabet {
            _ if number == GAP => String::new(),
            _ if number == 0 => blank.to_string(),
            Figures => number.to_string(),
            PaddedFigures => format!("{number:02}"),
            _ => {
                let symbols =
                    [".123456789ABCDEFG", ".0123456789ABCDEF", ".ABCDEFGHIJKLMNOP"][alphabet as usize];
                if is_small && blank != "X" {
                    symbols[number..=number].to_lowercase()
                } else {
                    symbols[number..=number].into()
                }
            }
        };
        numbers.iter().map(text).collect()
    }
}
