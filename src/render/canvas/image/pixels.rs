//! Holds decoded pixels, and converts, flattens, reduces and turns them.

use super::exif::Orientation;
use crate::render::canvas::Color;

/// A pixel counts as grey if its channels differ by no more than this, which allows for a scanner's noise.
const GREY_SPREAD: u8 = 12;

/// Pixels, row by row from the top left, with one byte for each channel. The channels are grey, or red, green
/// and blue, and may be followed by opacity.
#[derive(Clone)]
pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub samples: Vec<u8>,
}

impl Pixels {
    pub fn has_opacity(&self) -> bool {
        self.channels.is_multiple_of(2)
    }

    /// Returns the number of channels without opacity, which is 1 or 3.
    pub fn color_channels(&self) -> usize {
        self.channels - usize::from(self.has_opacity())
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.samples.chunks_exact(self.channels)
    }

    /// Returns the red, green, blue and opacity of each pixel.
    pub fn rgba(&self) -> impl Iterator<Item = [u8; 4]> {
        self.iter().map(|pixel| match *pixel {
            [red, green, blue, opacity] => [red, green, blue, opacity],
            [red, green, blue] => [red, green, blue, u8::MAX],
            [grey, opacity] => [grey, grey, grey, opacity],
            _ => [pixel[0], pixel[0], pixel[0], u8::MAX],
        })
    }

    pub fn is_opaque(&self) -> bool {
        !self.has_opacity() || self.rgba().all(|[.., opacity]| opacity == u8::MAX)
    }

    pub fn has_color(&self) -> bool {
        self.rgba().any(|[red, green, blue, opacity]| {
            opacity > 0 && red.max(green).max(blue) - red.min(green).min(blue) > GREY_SPREAD
        })
    }

    /// Returns a copy with `channels` channels, in which `write` has converted each pixel from RGBA.
    pub fn converted(&self, channels: usize, mut write: impl FnMut([u8; 4], &mut Vec<u8>)) -> Self {
        let mut samples = Vec::with_capacity(self.width * self.height * channels);
        self.rgba().for_each(|pixel| write(pixel, &mut samples));
        Self { width: self.width, height: self.height, channels, samples }
    }

    pub fn into_grey(self) -> Self {
        if self.color_channels() == 1 {
            return self;
        }
        let has_opacity = self.has_opacity();
        self.converted(self.channels - 2, |[red, green, blue, opacity], samples| {
            samples.push(Color::Rgb([red, green, blue]).luma().round() as u8);
            samples.extend(has_opacity.then_some(opacity));
        })
    }

    /// Removes the opacity by blending the pixels onto a background of this colour.
    pub fn flattened(self, ground: Color) -> Self {
        if !self.has_opacity() {
            return self;
        }
        let channels = if matches!(ground, Color::Grey(_)) { self.color_channels() } else { 3 };
        let ground = ground.rgb().map(u32::from);
        self.converted(channels, |pixel, samples| {
            let opacity = u32::from(pixel[3]);
            for channel in 0..channels {
                let sum = u32::from(pixel[channel]) * opacity + ground[channel] * (255 - opacity);
                samples.push(((sum + 127) / 255) as u8);
            }
        })
    }

    /// Scales the picture down, replacing each square of `factor` by `factor` pixels with its mean.
    pub fn reduced(self, factor: usize) -> Self {
        if factor <= 1 {
            return self;
        }
        let [width, height] = [self.width, self.height].map(|side| side.div_ceil(factor));
        let mut samples = Vec::with_capacity(width * height * self.channels);
        let row_length = self.width * self.channels;
        for band in self.samples.chunks(row_length * factor) {
            let mut means = vec![Mean::default(); width];
            for row in band.chunks_exact(row_length) {
                for (mean, run) in means.iter_mut().zip(row.chunks(factor * self.channels)) {
                    run.chunks_exact(self.channels).for_each(|pixel| mean.add(pixel, self.color_channels()));
                }
            }
            for mean in means {
                let colors = mean.colors[..self.color_channels()].iter();
                samples.extend(colors.map(|sum| ((sum + mean.opacity / 2) / mean.opacity.max(1)) as u8));
                samples.extend(self.has_opacity().then_some((mean.opacity / mean.pixels) as u8));
            }
        }
        Self { width, height, channels: self.channels, samples }
    }

    pub(super) fn upright(self, orientation: Orientation) -> Self {
        if orientation == Orientation::default() {
            return self;
        }
        let [width, height] = orientation.size([self.width, self.height]);
        let mut samples = Vec::with_capacity(self.samples.len());
        for place in (0..height).flat_map(|y| (0..width).map(move |x| [x, y])) {
            let [x, y] = orientation.stored(place, [width, height]);
            samples.extend_from_slice(&self.samples[(y * self.width + x) * self.channels..][..self.channels]);
        }
        Self { width, height, channels: self.channels, samples }
    }
}

/// The running mean of some pixels. Colours are weighted by opacity, or invisible pixels would fringe every
/// edge.
#[derive(Clone, Default)]
struct Mean {
    colors: [u64; 3],
    opacity: u64,
    pixels: u64,
}

impl Mean {
    fn add(&mut self, pixel: &[u8], color_channels: usize) {
        let opacity = u64::from(pixel.get(color_channels).copied().unwrap_or(u8::MAX));
        for (sum, &sample) in self.colors.iter_mut().zip(&pixel[..color_channels]) {
            *sum += u64::from(sample) * opacity;
        }
        self.opacity += opacity;
        self.pixels += 1;
    }
}
