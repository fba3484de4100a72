//! Defines what a book needs in order to be sold: its ISBN and its price.

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Isbn {
    pub digits: [u8; 13],
    /// The number with the user's hyphens, whose places only the issuing agency knows.
    pub written: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Currency {
    Usd,
    Gbp,
    Eur,
}

impl Currency {
    pub const ALL: [Self; 3] = [Self::Usd, Self::Gbp, Self::Eur];

    pub fn code(self) -> &'static str {
        ["USD", "GBP", "EUR"][self as usize]
    }

    pub fn sign(self) -> &'static str {
        ["$", "£", "€"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Price {
    pub cents: u64,
    pub currency: Currency,
}
