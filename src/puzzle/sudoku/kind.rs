//! Defines a puzzle's kind, and says which sizes and variants go together.

use std::fmt;

use super::{Label, MarkForm, MarkKind, Reach, Size, Topology, Variant, Variants};
use crate::base::{Argument, Error, Fix, Message, Result, Setting, message};

/// A size and variants that go together. Not every kind can be generated: see `generate::Recipe::check`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Kind {
    size: Size,
    variant: Variants,
    /// This follows from the other two, and is kept because hot loops ask for it.
    topology: Topology,
}

impl Kind {
    pub const CLASSIC: Self = Self { size: Size::NINE, variant: Variants::CLASSIC, topology: Topology::NINE };

    fn unchecked(size: Size, variant: Variants) -> Self {
        let topology = variant.iter().find_map(Topology::of_board).unwrap_or(Topology::square(size.side()));
        Self { size, variant, topology }
    }

    pub fn new(size: Size, variant: impl Into<Variants>) -> Result<Self> {
        let variant = variant.into();
        for first in variant.iter() {
            for second in variant.iter().filter(|&second| second != first) {
                if let Some(why) = conflict(first, second) {
                    return Err(no_such_combination(variant, [first, second], why));
                }
            }
        }
        let exists = variant.iter().all(|it| is_read_in(it, size)) && has_blocks(variant, size);
        if exists { Ok(Self::unchecked(size, variant)) } else { Err(no_such_kind(size, variant)) }
    }

    /// Refuses a size in which the variant can be read from a file, but not generated.
    pub fn check_generated_size(self) -> Result<()> {
        if has_size(self.variant, self.size) { Ok(()) } else { Err(no_such_kind(self.size, self.variant)) }
    }

    /// Returns each variant that can be generated, by itself, in each of its sizes.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::GENERATED.iter().flat_map(|&variant| Self::sizes_of(variant.into()))
    }

    pub fn sizes_of(variant: Variants) -> impl Iterator<Item = Self> {
        Size::ALL
            .into_iter()
            .filter(move |&size| has_size(variant, size))
            .map(move |size| Self::unchecked(size, variant))
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// Returns the number of digits. A board of overlapping grids is larger: see [`Self::extent`].
    pub fn side(self) -> usize {
        self.size.side()
    }

    pub fn variant(self) -> Variants {
        self.variant
    }

    pub fn has(self, variant: Variant) -> bool {
        self.variant.has(variant)
    }

    /// Returns whether the kind has windows, extra regions or wide overlaps. Those are shaded, so its diagonals
    /// are drawn as lines.
    pub fn has_shaded_areas(self) -> bool {
        self.has(Variant::ExtraRegions)
            || self.variant.iter().any(|it| !it.areas().is_empty())
            || self.topology.has_wide_overlaps()
    }

    /// Returns the letter that stands before the numbers of such marks, if the kind has other plain numbers
    /// outside its grid that they could be taken for.
    pub fn letter_of(self, mark: MarkKind) -> Option<char> {
        let is_plain = |it: &MarkKind| {
            matches!(it.form(), MarkForm::Outside(reach) if reach != Reach::Diagonal)
                && !matches!(it.descriptor().label, Label::Digits(_))
        };
        let mut plain = self.variant.iter().flat_map(Variant::marks).copied().filter(is_plain).zip('A'..);
        plain.clone().nth(1)?;
        plain.find(|&(it, _)| it == mark).map(|(_, letter)| letter)
    }

    /// Returns the same size with one rule fewer. A 7x7 that is no jigsaw has only its rows and columns.
    pub fn without(self, variant: Variant) -> Self {
        Self::unchecked(self.size, self.variant.without(variant))
    }

    pub fn topology(self) -> Topology {
        self.topology
    }

    pub fn is_overlapping(self) -> bool {
        self.topology.is_overlapping()
    }

    /// Returns the number of rows of the whole board, which is also its number of columns.
    pub fn extent(self) -> usize {
        self.topology().extent()
    }

    pub fn cell_count(self) -> usize {
        self.topology().cell_count()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.variant == Variants::CLASSIC {
            self.size.fmt(f)
        } else {
            write!(f, "{} {}", self.size, self.variant)
        }
    }
}

/// Gives the same English as `Display`, such as "9x9" or "9x9 killer", with variants that a form can label.
impl From<Kind> for Argument {
    fn from(kind: Kind) -> Self {
        if kind.variant == Variants::CLASSIC {
            kind.size.into()
        } else {
            message!("kind.with-variant", size = kind.size, variant = kind.variant).into()
        }
    }
}

/// Returns whether a grid of this size has boxes, or regions in their place.
fn has_blocks(variant: Variants, size: Size) -> bool {
    size.box_shape().0 > 1 || variant.has_regions()
}

fn has_size(variant: Variants, size: Size) -> bool {
    has_blocks(variant, size) && variant.iter().all(|it| it.descriptor().sides.contains(&size.side()))
}

/// Returns whether a puzzle from a file may have the variant in this size. A 5x5 may have all that a 7x7 may.
fn is_read_in(variant: Variant, size: Size) -> bool {
    let side = if size.side() == 5 { 7 } else { size.side() };
    variant.descriptor().sides.contains(&side) || variant.descriptor().imported_sides.contains(&side)
}

/// Returns why no puzzle can have both rules, if none can. The caller tries both orders.
fn conflict(first: Variant, second: Variant) -> Option<Message> {
    use Variant::*;
    let is_board = |variant: Variant| !variant.corners().is_empty();
    match (first, second) {
        _ if is_board(first) && is_board(second) => Some(message!("kind.two-boards")),
        (_, Diagonal | Killer) if is_board(first) => None,
        _ if is_board(first) => Some(message!("kind.overlapping-too-small")),
        (Diagonal, FallingDiagonal | RisingDiagonal) | (FallingDiagonal, RisingDiagonal) => {
            Some(message!("kind.both-diagonals", variant = Diagonal))
        }
        (Consecutive | Kropki | ConsecutivePairs, NonConsecutive) | (Kropki, NonDouble) => {
            Some(message!("kind.marks-forbidden-neighbours"))
        }
        (Jigsaw, _) if second.needs_boxes() => Some(message!("kind.needs-boxes", variant = second)),
        // Extra regions have outlines, which tell them from windows but not from cells that lie apart.
        _ if !first.areas().is_empty() && !second.areas().is_empty()
            || first.areas().len() == 1 && second == ExtraRegions =>
        {
            Some(message!("kind.same-shading"))
        }
        _ if first.marks().iter().any(|mark| second.marks().contains(mark)) => {
            Some(message!("kind.same-marks"))
        }
        _ => None,
    }
}

/// Builds the error for two variants that do not go together. Its fixes leave out either one.
pub(crate) fn no_such_combination(variant: Variants, pair: [Variant; 2], why: Message) -> Error {
    let [first, second] = pair;
    Error::request(message!("kind.conflict", first, second))
        .about(Setting::Variant)
        .with_detail(why)
        .with_fix(Fix::set(Setting::Variant, variant.without(second)))
        .with_fix(Fix::set(Setting::Variant, variant.without(first)))
        .with_hint(message!("kind.leave-one-out"))
}

fn no_such_kind(size: Size, variant: Variants) -> Error {
    let mut sides: Vec<usize> = Kind::sizes_of(variant).map(Kind::side).collect();
    let sizes = Argument::list(&sides);
    sides.sort_by_key(|side| side.abs_diff(size.side()));
    let others: Vec<Variants> =
        Kind::all().filter(|kind| kind.size == size).map(|kind| kind.variant).collect();
    // The user may not have named the default variant, so the size is blamed then.
    let setting = if variant == Variants::CLASSIC { Setting::Size } else { Setting::Variant };
    Error::request(message!("kind.unknown", size, variant))
        .about(setting)
        .with_detail(message!("kind.sizes", variant, sizes))
        .with_detail(message!("kind.variants", size, variants = Argument::list(&others)))
        .with_first_of(sides.iter().map(|side| Fix::set(Setting::Size, side)))
        .with_first_of(others.iter().map(|other| Fix::set(Setting::Variant, other)))
        .with_hint(message!("kind.choose-another"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fixes(error: &Error) -> Vec<String> {
        error.fixes().map(Fix::to_string).collect()
    }

    #[test]
    fn a_kind_that_does_not_exist_offers_the_nearest_size_and_the_first_variant() {
        let error =
            Kind::new(Size::new(12).unwrap(), Variant::Killer).unwrap().check_generated_size().unwrap_err();
        assert_eq!(error.key(), Some("variant"));
        assert_eq!(fixes(&error), ["use --size 9", "use --variant classic"]);
        assert_eq!(
            Vec::from_iter(error.details().iter().map(ToString::to_string)),
            ["sizes of killer: 4, 6, 8, 9", "variants at 12x12: classic, diagonal, anti-knight, anti-king"]
        );

        let error = Kind::new(Size::new(7).unwrap(), Variant::Classic).unwrap_err();
        assert_eq!(error.key(), Some("size"));
        assert_eq!(fixes(&error), ["use --size 6", "use --variant jigsaw"]);
    }
}
