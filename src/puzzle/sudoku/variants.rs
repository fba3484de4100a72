//! Defines a set of variants, such as `killer+diagonal`.

use std::borrow::Cow;
use std::fmt;

use super::{MarkKind, Variant, bits};
use crate::base::{Argument, message};

/// A set of variants. Classic is the empty set.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Variants(u64);

const _: () = assert!(Variant::KNOWN.len() <= u64::BITS as usize, "each variant needs a bit");

impl Variants {
    pub const CLASSIC: Self = Self(0);

    /// Parses names joined by `+`, in any order and any case. The error is the part that is not a name.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let variant = |name: &str| Variant::KNOWN.iter().find(|it| it.name().eq_ignore_ascii_case(name));
        text.split('+').map(str::trim).map(|name| variant(name).copied().ok_or(name)).collect()
    }

    pub const fn with(self, variant: Variant) -> Self {
        Self((self.0 | 1 << variant as u32) & !(1 << Variant::Classic as u32))
    }

    pub fn without(self, variant: Variant) -> Self {
        Self(self.0 & !(1 << variant as u32))
    }

    pub fn has(self, variant: Variant) -> bool {
        self.0 >> variant as u32 & 1 != 0
    }

    /// Returns the variants in the set, of which classic has none.
    pub fn iter(self) -> impl Iterator<Item = Variant> + Clone {
        bits(self.0).map(|index| Variant::KNOWN[index])
    }

    /// Returns the only variant, which may be classic, or `None` if there are several.
    pub fn only(self) -> Option<Variant> {
        (self.0.count_ones() <= 1).then(|| self.iter().next().unwrap_or(Variant::Classic))
    }

    /// Returns the variants in the order of their joined name, which starts with the one that a reader notices
    /// most.
    pub fn in_order(self) -> Vec<Variant> {
        let mut variants = Vec::from_iter(self.iter());
        variants.sort_by_key(|&it| match it {
            _ if it == Variant::Killer || !it.descriptor().corners.is_empty() => 0,
            _ if !it.marks().is_empty() => 1,
            Variant::Jigsaw => 2,
            _ => 3,
        });
        variants
    }

    /// Returns the names joined by `+`, or `classic` for the empty set. Only a combination allocates.
    pub fn name(self) -> Cow<'static, str> {
        match self.only() {
            Some(variant) => variant.name().into(),
            None => Vec::from_iter(self.in_order().into_iter().map(Variant::name)).join("+").into(),
        }
    }

    /// Returns whether each puzzle has regions of its own in place of boxes.
    pub fn has_regions(self) -> bool {
        self.has(Variant::Jigsaw)
    }

    /// Returns the variant that lays out several grids, if there is one.
    pub fn board(self) -> Option<Variant> {
        self.iter().find(|variant| !variant.corners().is_empty())
    }

    pub fn has_cages(self) -> bool {
        self.has(Variant::Killer)
    }

    pub fn has_marks(self) -> bool {
        self.iter().any(|variant| !variant.marks().is_empty())
    }

    /// Returns whether each puzzle has regions, cages or marks of its own.
    pub fn has_drawn_rules(self) -> bool {
        self.has_regions() || self.has_cages() || self.has_marks()
    }

    pub fn draws(self, mark: MarkKind) -> bool {
        self.iter().any(|variant| variant.marks().contains(&mark))
    }

    /// Returns whether neighbours without this mark are known not to fit it.
    pub fn denies(self, mark: MarkKind) -> bool {
        self.iter().any(|variant| variant.denied().contains(&mark))
    }

    /// Returns whether a rule uses the digits' values, so that no other symbols can stand for them.
    pub fn is_arithmetic(self) -> bool {
        self.iter().any(Variant::is_arithmetic)
    }

    /// Returns whether the only rule is that each house holds each digit once. Only then can two digits be
    /// swapped wherever the houses allow, which the uniqueness techniques rely on.
    pub fn has_only_houses(self) -> bool {
        self.iter().all(Variant::has_only_houses)
    }
}

impl fmt::Display for Variants {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name())
    }
}

impl From<Variant> for Variants {
    fn from(variant: Variant) -> Self {
        Self::CLASSIC.with(variant)
    }
}

/// Keeps the variants of a combination apart, so that a form can show the label of each.
impl From<Variants> for Argument {
    fn from(variants: Variants) -> Self {
        let join = |first: Self, second: Self| Self::from(message!("kind.combined", first, second));
        let each = variants.in_order().into_iter().map(Self::from);
        each.reduce(join).unwrap_or_else(|| Variant::Classic.into())
    }
}

impl FromIterator<Variant> for Variants {
    fn from_iter<I: IntoIterator<Item = Variant>>(variants: I) -> Self {
        variants.into_iter().fold(Self::CLASSIC, Self::with)
    }
}

/// A set equals a variant if it holds that variant alone.
impl PartialEq<Variant> for Variants {
    fn eq(&self, variant: &Variant) -> bool {
        *self == Self::from(*variant)
    }
}
