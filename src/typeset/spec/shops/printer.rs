//! Names the places where a book can be printed, and finds the rules of each.

use super::ingram::INGRAM;
use super::kdp::KDP;
use super::lulu::LULU;
use super::rules::{FileKind, ShopRules};
use crate::render::canvas::Length;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Printer {
    Home,
    Kdp,
    Lulu,
    Ingram,
}

impl Printer {
    pub const ALL: [Self; 4] = [Self::Home, Self::Kdp, Self::Lulu, Self::Ingram];

    pub fn name(self) -> &'static str {
        ["home", "kdp", "lulu", "ingram"][self as usize]
    }

    pub fn shop(self) -> Option<&'static ShopRules> {
        [None, Some(&KDP), Some(&LULU), Some(&INGRAM)][self as usize]
    }

    pub fn is_shop(self) -> bool {
        self != Self::Home
    }

    pub fn wants_pdf_x(self) -> bool {
        self.shop().is_some_and(|shop| shop.file == FileKind::PdfX)
    }

    pub fn min_type(self) -> Length {
        self.shop().map_or(Length::ZERO, |shop| shop.min_type)
    }

    pub fn min_line(self) -> Length {
        self.shop().map_or(Length::ZERO, |shop| shop.min_line)
    }

    /// Returns the lightest grey that the printer can print, as a share of ink.
    pub fn min_tint(self) -> f32 {
        self.shop().map_or(0.0, |shop| shop.min_tint)
    }
}
