//! Draws an ISBN as an EAN-13 barcode, in black on white.

use crate::render::canvas::{
    Color, Extent, FontRole, Fonts, Frame, GlyphRun, Length, Path, Point, Rect, TextStyle, inches, pt,
};
use crate::typeset::spec::Isbn;

/// The area that print shops keep clear for the barcode.
pub(super) const EXTENT: Extent = Extent::new(inches(2.0), inches(1.2));
/// The width of the narrowest bar. It is a whole number of dots at 600 an inch, and 115% of the standard's usual
/// size.
const MODULE: Length = inches(0.015);
const MODULES: usize = 95;
const MODULES_A_DIGIT: usize = 7;
const TYPE: Length = pt(9.0);
// These distances are measured from the top.
const LABEL_BASELINE: Length = inches(0.2);
const BARS: [Length; 2] = [inches(0.26), inches(0.98)];
const GUARDS_END: Length = inches(1.05);
const DIGITS_MIDDLE: Length = inches(1.06);

/// Each digit's modules in the left half's odd set, from the highest bit. The other two sets follow from it.
const ODD_SET: [u8; 10] = [
    0b0001101, 0b0011001, 0b0010011, 0b0111101, 0b0100011, 0b0110001, 0b0101111, 0b0111011, 0b0110111,
    0b0001011,
];
/// The first digit has no bars, and is encoded by which of the next six use the even set. An ISBN's first digit is
/// always 9, and this is its pattern.
const TAKES_EVEN_SET: [bool; 6] = [false, true, true, false, true, false];
const EDGE_GUARD: [bool; 3] = [true, false, true];
const MIDDLE_GUARD: [bool; 5] = [false, true, false, true, false];

pub(super) fn barcode(isbn: &Isbn, fonts: &Fonts) -> Frame {
    let left = (EXTENT.width - MODULE * MODULES as f32) / 2.0 + MODULE * 2.0;
    let x_of = |module: f32| left + MODULE * module;
    let mut frame = Frame::new(EXTENT);
    frame.fill(Path::rect(Rect::of(EXTENT)), Color::WHITE);

    let mut bars = Vec::new();
    let mut start = 0;
    for run in modules(isbn).chunk_by(|a, b| a == b) {
        let is_guard = matches!(start, 0..=2 | 45..=49 | 92..);
        let [left, right] = [start, start + run.len()].map(|module| x_of(module as f32));
        if run[0] {
            bars.push(Path::rect(Rect {
                left,
                right,
                top: BARS[0],
                bottom: if is_guard { GUARDS_END } else { BARS[1] },
            }));
        }
        start += run.len();
    }
    frame.fill(bars.into_iter().collect(), Color::BLACK);

    let style = TextStyle::new(FontRole::Digits, TYPE);
    let mut digits = GlyphRun::new(style);
    for (place, &digit) in isbn.digits.iter().enumerate() {
        // This is the width of the guards to the left of the digit. It is negative for the first digit, which
        // stands before them all.
        let guards = [-1.0, EDGE_GUARD.len() as f32, (EDGE_GUARD.len() + MIDDLE_GUARD.len()) as f32]
            [place.div_ceil(6)];
        let middle = guards + MODULES_A_DIGIT as f32 * (place as f32 - 0.5);
        digits.push_centred(
            &fonts[FontRole::Digits],
            char::from(b'0' + digit),
            Point::new(x_of(middle), DIGITS_MIDDLE),
        );
    }
    frame.text(digits);
    let label = format!("ISBN {}", isbn.written);
    let style = fonts.shrink(&label, style, pt(7.0), MODULE * MODULES as f32, 1);
    let start = x_of(MODULES as f32 / 2.0) - fonts.width(&label, style) / 2.0;
    frame.text(fonts.line(&label, style, Point::new(start, LABEL_BASELINE)));
    frame
}

/// Returns whether each module is black, from left to right.
fn modules(isbn: &Isbn) -> Vec<bool> {
    let odd =
        |digit: u8| (0..MODULES_A_DIGIT).rev().map(move |bit| ODD_SET[usize::from(digit)] >> bit & 1 == 1);
    let right = |digit: u8| odd(digit).map(|is_black| !is_black);
    let mut modules = EDGE_GUARD.to_vec();
    for (&digit, takes_even_set) in isbn.digits[1..7].iter().zip(TAKES_EVEN_SET) {
        if takes_even_set { modules.extend(right(digit).rev()) } else { modules.extend(odd(digit)) }
    }
    modules.extend(MIDDLE_GUARD);
    modules.extend(isbn.digits[7..].iter().flat_map(|&digit| right(digit)));
    modules.extend(EDGE_GUARD);
    modules
}
