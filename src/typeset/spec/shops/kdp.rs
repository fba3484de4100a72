//! Holds the rules and prices of Amazon KDP.

use super::rules::*;
use crate::render::canvas::{Extent, Length, inches, mm, pt};
use crate::typeset::spec::Currency;

pub(crate) const KDP: ShopRules = ShopRules {
    name: "KDP",
    bindings: &[PAPERBACK, HARDCOVER],
    insists_on_page_counts: true,
    page_sizes: None,
    min_type: pt(7.0),
    min_line: pt(0.75),
    min_tint: 0.1,
    max_blanks_in_a_row: 4,
    ends_with_blank_page: false,
    needs_odd_right_pages: true,
    min_margin: inches(0.25),
    min_margin_with_bleed: inches(0.375),
    page_bleed: PageBleed::OutsideIfNeeded,
    file: FileKind::WithoutMetadata,
    pages_for_spine_text: 80,
    prices: &[DOLLARS, POUNDS, EUROS, HARDCOVER_DOLLARS],
};

const MIN_INSIDE: ByPages = &[
    (150, inches(0.375)),
    (300, inches(0.5)),
    (500, inches(0.625)),
    (700, inches(0.75)),
    (828, inches(0.875)),
];
const EASY_INSIDE: ByPages = &[
    (150, inches(0.75)),
    (300, inches(0.875)),
    (500, inches(1.0)),
    (700, inches(1.125)),
    (828, inches(1.25)),
];
const SPINE_PER_PAGE: [Length; 3] = [inches(0.002_252), inches(0.0025), inches(0.002_347)];
const MAX_PAGES: [usize; 4] = [828, 776, 828, 600];

const PAPERBACK: BindingRules = BindingRules {
    binding: Binding::Paperback,
    inks: &[
        (InsideInk::Black, 24..=828),
        (InsideInk::StandardColor, 72..=600),
        (InsideInk::PremiumColor, 24..=828),
    ],
    trims: &[
        trim(5.0, 8.0, MAX_PAGES),
        trim(5.06, 7.81, MAX_PAGES),
        trim(5.25, 8.0, MAX_PAGES),
        trim(5.5, 8.5, MAX_PAGES),
        trim(6.0, 9.0, MAX_PAGES),
        trim(6.14, 9.21, MAX_PAGES),
        trim(6.69, 9.61, MAX_PAGES),
        trim(7.0, 10.0, MAX_PAGES),
        trim(7.44, 9.69, MAX_PAGES),
        trim(7.5, 9.25, MAX_PAGES),
        trim(8.0, 10.0, MAX_PAGES),
        trim(8.25, 6.0, [800, 750, 800, 600]),
        trim(8.25, 8.25, [800, 750, 800, 600]),
        trim(8.5, 8.5, [590, 550, 590, 600]),
        trim(8.5, 11.0, [590, 550, 590, 600]),
        trim(8.27, 11.69, [780, 730, 590, 0]),
    ],
    has_all_trims: true,
    custom_trims: Some([Extent::new(inches(4.0), inches(6.0)), Extent::new(inches(8.5), inches(11.69))]),
    min_inside: MIN_INSIDE,
    advised_inside: MIN_INSIDE,
    easy_inside: EASY_INSIDE,
    cover: Some(CoverRules::soft(Spine::Formula { a_page: SPINE_PER_PAGE, added: Length::ZERO })),
};

const HARDCOVER: BindingRules = BindingRules {
    binding: Binding::Hardcover,
    inks: &[(InsideInk::Black, 75..=550), (InsideInk::PremiumColor, 75..=550)],
    trims: &[
        trim(5.5, 8.5, [550; 4]),
        trim(6.0, 9.0, [550; 4]),
        trim(6.14, 9.21, [550; 4]),
        trim(7.0, 10.0, [550; 4]),
        trim(8.25, 11.0, [550; 4]),
    ],
    custom_trims: None,
    cover: Some(CoverRules {
        bleed: mm(15.0),
        overhang: Extent::new(mm(5.0), mm(6.0)),
        hinge: mm(10.0),
        under_barcode: inches(0.375),
        spine: Spine::Formula { a_page: SPINE_PER_PAGE, added: mm(4.8) },
    }),
    ..PAPERBACK
};

const DOLLARS: PriceList = PriceList {
    date: "2026-12",
    currency: Currency::Usd,
    binding: Binding::Paperback,
    largest_regular: Extent::new(inches(6.12), inches(9.0)),
    max_pages_at_flat_price: 110,
    flat: [2300, 2840],
    fixed: 1000,
    a_page: [12, 17],
    shares: [50, 60],
    threshold: 9990,
};
const POUNDS: PriceList = PriceList {
    currency: Currency::Gbp,
    flat: [1930, 2150],
    fixed: 850,
    a_page: [10, 12],
    threshold: 7990,
    ..DOLLARS
};
const EUROS: PriceList =
    PriceList { currency: Currency::Eur, flat: [2050, 2480], fixed: 750, a_page: [12, 16], ..DOLLARS };
const HARDCOVER_DOLLARS: PriceList = PriceList {
    binding: Binding::Hardcover,
    max_pages_at_flat_price: 108,
    flat: [6800, 7490],
    fixed: 5650,
    ..DOLLARS
};
