//! Holds IngramSpark's rules. Its limit of 240% of ink applies to every file that we write in CMYK.

use super::rules::*;
use crate::render::canvas::{Extent, Length, inches};

pub(crate) const INGRAM: ShopRules = ShopRules {
    name: "IngramSpark",
    bindings: &[PAPERBACK],
    insists_on_page_counts: true,
    page_sizes: Some([Extent::new(inches(4.0), inches(6.0)), Extent::new(inches(8.5), inches(11.7))]),
    min_type: Length::ZERO,
    min_line: Length::ZERO,
    min_tint: 0.0,
    max_blanks_in_a_row: usize::MAX,
    ends_with_blank_page: true,
    needs_odd_right_pages: false,
    min_margin: inches(0.5),
    min_margin_with_bleed: inches(0.5),
    page_bleed: PageBleed::Outside,
    file: FileKind::PdfX,
    pages_for_spine_text: 48,
    prices: &[],
};

const PAPERBACK: BindingRules = BindingRules {
    binding: Binding::Paperback,
    inks: &[(InsideInk::Black, 18..=1200)],
    trims: &[],
    has_all_trims: false,
    custom_trims: None,
    min_inside: &[(1200, inches(0.5))],
    advised_inside: &[(1200, inches(0.5))],
    easy_inside: &[(150, inches(0.75)), (300, inches(0.875)), (500, inches(1.0)), (1200, inches(1.125))],
    cover: Some(CoverRules::soft(Spine::FromTemplate)),
};
