//! Converts colours to the four inks of a press.
//!
//! No colour profile may be shipped, so a small model stands in for one: the colour of a mix of inks is
//! interpolated from those of the solid inks and their overprints on coated paper. A search inverts the model
//! once, to fill a lookup table.

use std::sync::LazyLock;

use crate::render::canvas::Color;

/// The limit on total ink. It is just under the 240% that the strictest shop allows, so that rounding cannot
/// pass it.
const MAX_INK: f32 = 2.38;
/// How each overprint looks in sRGB. From the lowest bit up, the index says whether it has cyan, magenta and
/// yellow.
const OVERPRINTS: [[f32; 3]; 8] = [
    [255.0, 255.0, 255.0],
    [0.0, 174.0, 239.0],
    [236.0, 0.0, 140.0],
    [46.0, 49.0, 146.0],
    [255.0, 242.0, 0.0],
    [0.0, 166.0, 81.0],
    [237.0, 28.0, 36.0],
    [54.0, 54.0, 57.0],
];
/// The share of the light that solid black takes.
const BLACK_DEPTH: f32 = 0.87;
/// The darkness at which black begins to be added to the other inks. Lighter colours would look dirty with
/// it.
const BLACK_START: f32 = 0.2;
const ROUNDS: usize = 24;
/// The lookup table's steps along each of red, green and blue.
const STEPS: usize = 16;

/// Returns cyan, magenta, yellow and black, each from 0 to 1. A grey takes black alone, so that type stays
/// sharp.
pub(super) fn inks_of(color: Color) -> [f32; 4] {
    match color {
        Color::Grey(level) => [0.0, 0.0, 0.0, 1.0 - level],
        Color::Rgb(channels) => inks_of_pixel(channels).map(|ink| f32::from(ink) / 255.0),
    }
}

/// Returns cyan, magenta, yellow and black, each from 0 to 255.
pub(super) fn inks_of_pixel(channels: [u8; 3]) -> [u8; 4] {
    const SIDE: usize = STEPS + 1;
    static TABLE: LazyLock<Vec<[f32; 4]>> = LazyLock::new(|| {
        let level = |step: usize| (step % SIDE) as f32 * 255.0 / STEPS as f32;
        (0..SIDE.pow(3)).map(|at| separate([level(at), level(at / SIDE), level(at / SIDE / SIDE)])).collect()
    });
    let places = channels.map(|channel| f32::from(channel) * STEPS as f32 / 255.0);
    let [red, green, blue] = places.map(|place| (place as usize).min(STEPS - 1));
    let shares = [places[0] - red as f32, places[1] - green as f32, places[2] - blue as f32];
    let table = &TABLE[red + SIDE * (green + SIDE * blue)..];
    let corner = |bits: usize| table[(bits & 1) + SIDE * ((bits >> 1 & 1) + SIDE * (bits >> 2))];
    blend(std::array::from_fn(corner), shares).map(|ink| (ink * 255.0 + 0.5) as u8)
}

/// Interpolates the value at a point within a cube from the values at its corners.
fn blend<const N: usize>(corners: [[f32; N]; 8], [x, y, z]: [f32; 3]) -> [f32; N] {
    let between = |from: [f32; N], to: [f32; N], share: f32| -> [f32; N] {
        std::array::from_fn(|part| from[part] + (to[part] - from[part]) * share)
    };
    let edge = |first: usize| between(corners[first], corners[first + 1], x);
    between(between(edge(0), edge(2), y), between(edge(4), edge(6), y), z)
}

/// Searches for the inks that come closest to an sRGB colour.
fn separate(wanted: [f32; 3]) -> [f32; 4] {
    let darkness = 1.0 - wanted.into_iter().fold(0.0, f32::max) / 255.0;
    let black = ((darkness - BLACK_START) / (1.0 - BLACK_START)).max(0.0);
    let printed = |inks| blend(OVERPRINTS, inks).map(|channel| channel * (1.0 - black * BLACK_DEPTH));
    let mut inks = [0.0; 3];
    // With the other two inks fixed, one ink moves the colour along a line. Each round takes the point on it
    // that is nearest to the wanted colour.
    for ink in (0..ROUNDS).flat_map(|_| 0..3) {
        let [none, solid] = [0.0, 1.0].map(|share| {
            inks[ink] = share;
            printed(inks)
        });
        let along = |to: [f32; 3]| (0..3).map(|at| (to[at] - none[at]) * (solid[at] - none[at])).sum::<f32>();
        inks[ink] = (along(wanted) / along(solid)).clamp(0.0, 1.0);
    }
    let kept = ((MAX_INK - black) / inks.iter().sum::<f32>()).min(1.0);
    [inks[0] * kept, inks[1] * kept, inks[2] * kept, black]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_takes_more_than_240_percent_and_the_inks_are_themselves() {
        let levels = || (0..=255).step_by(5);
        for color in levels().flat_map(|r| levels().flat_map(move |g| levels().map(move |b| [r, g, b]))) {
            assert!(inks_of_pixel(color).iter().map(|&ink| u32::from(ink)).sum::<u32>() <= 612, "{color:?}");
        }
        assert_eq!(inks_of_pixel([255; 3]), [0; 4]);
        for (color, ink) in [([0, 174, 239], 0), ([236, 0, 140], 1), ([255, 242, 0], 2)] {
            let inks = inks_of_pixel(color);
            assert!((0..4).all(|at| if at == ink { inks[at] > 240 } else { inks[at] < 15 }), "{inks:?}");
        }
    }
}
