//! Holds Lulu's rules. It states no minimum size of type or width of line.

use super::rules::*;
use crate::render::canvas::{Length, inches};

pub(crate) const LULU: ShopRules = ShopRules {
    name: "Lulu",
    bindings: &[PAPERBACK, HARDCOVER, COIL],
    // It has further bindings for thin books, which take the same pages.
    insists_on_page_counts: false,
    page_sizes: None,
    min_type: Length::ZERO,
    min_line: Length::ZERO,
    min_tint: 0.2,
    max_blanks_in_a_row: usize::MAX,
    ends_with_blank_page: false,
    needs_odd_right_pages: false,
    min_margin: inches(0.5),
    min_margin_with_bleed: inches(0.5),
    page_bleed: PageBleed::AllRound,
    file: FileKind::Usual,
    pages_for_spine_text: 81,
    prices: &[],
};

const MAX_PAGES: [usize; 4] = [800; 4];
/// Lulu's page sizes. The first is that of a comic, which comes only as a paperback.
const TRIMS: &[Trim] = &[
    trim(6.625, 10.25, MAX_PAGES),
    trim(4.25, 6.875, MAX_PAGES),
    trim(5.0, 8.0, MAX_PAGES),
    trim(5.5, 8.5, MAX_PAGES),
    trim(5.83, 8.27, MAX_PAGES),
    trim(6.0, 9.0, MAX_PAGES),
    trim(6.14, 9.21, MAX_PAGES),
    trim(7.0, 10.0, MAX_PAGES),
    trim(7.44, 9.68, MAX_PAGES),
    trim(7.5, 7.5, MAX_PAGES),
    trim(8.5, 8.5, MAX_PAGES),
    trim(8.27, 11.69, MAX_PAGES),
    trim(8.5, 11.0, MAX_PAGES),
    trim(9.0, 7.0, MAX_PAGES),
    trim(11.0, 8.5, MAX_PAGES),
];
const TRIMS_BUT_COMIC: &[Trim] = TRIMS.split_at(1).1;

const PAPERBACK: BindingRules = BindingRules {
    binding: Binding::Paperback,
    inks: &[
        (InsideInk::Black, 32..=800),
        (InsideInk::StandardColor, 32..=800),
        (InsideInk::PremiumColor, 32..=800),
    ],
    trims: TRIMS,
    has_all_trims: false,
    custom_trims: None,
    min_inside: &[(800, inches(0.7))],
    advised_inside: &[(150, inches(0.7)), (400, inches(1.0)), (600, inches(1.125)), (800, inches(1.25))],
    easy_inside: &[(150, inches(0.75)), (400, inches(1.0)), (600, inches(1.125)), (800, inches(1.25))],
    cover: Some(CoverRules::soft(Spine::Formula { a_page: [inches(1.0 / 444.0); 3], added: inches(0.06) })),
};

const HARDCOVER: BindingRules = BindingRules {
    binding: Binding::Hardcover,
    inks: &[
        (InsideInk::Black, 24..=800),
        (InsideInk::StandardColor, 24..=800),
        (InsideInk::PremiumColor, 24..=800),
    ],
    trims: TRIMS_BUT_COMIC,
    cover: None,
    ..PAPERBACK
};

/// The margin, and a gutter for the coil to bite into. The pages lie flat, however many they are.
const BESIDE_THE_COIL: ByPages = &[(470, inches(0.5 + 0.375))];

const COIL: BindingRules = BindingRules {
    binding: Binding::Coil,
    inks: &[
        (InsideInk::Black, 2..=470),
        (InsideInk::StandardColor, 2..=470),
        (InsideInk::PremiumColor, 2..=470),
    ],
    trims: TRIMS_BUT_COMIC,
    min_inside: BESIDE_THE_COIL,
    advised_inside: BESIDE_THE_COIL,
    easy_inside: BESIDE_THE_COIL,
    cover: Some(CoverRules { hinge: inches(0.375), ..CoverRules::soft(Spine::None) }),
    ..PAPERBACK
};
