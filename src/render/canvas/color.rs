//! Defines grey and RGB colours, and converts between them.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Color {
    /// A level from 0 for black to 1 for white. Pages use only greys, so that they print with black ink
    /// alone.
    Grey(f32),
    Rgb([u8; 3]),
}

impl Color {
    pub const BLACK: Self = Self::Grey(0.0);
    pub const WHITE: Self = Self::Grey(1.0);

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Grey(level) => [(level * 255.0).round() as u8; 3],
            Self::Rgb(channels) => channels,
        }
    }

    /// Blends this colour with another. `share` is the other colour's part, from 0 to 1.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let own = self.rgb().map(f32::from);
        let other = other.rgb().map(f32::from);
        Self::Rgb(
            [0, 1, 2].map(|channel| (own[channel] + (other[channel] - own[channel]) * share).round() as u8),
        )
    }

    pub fn in_grey(self) -> Self {
        match self {
            Self::Grey(_) => self,
            Self::Rgb(_) => Self::Grey(self.luma().round() / 255.0),
        }
    }

    /// Returns the ratio of contrast between two colours, from 1 to 21, as WCAG defines it.
    pub fn contrast(self, other: Self) -> f32 {
        let [own, other] = [self, other].map(|color| {
            let [red, green, blue] = color.rgb().map(|channel| linear(f32::from(channel) / 255.0));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        own.max(other) / own.min(other)
    }

    /// Returns the perceived lightness, from 0 to 255, using the weights of ITU-R BT.601.
    pub fn luma(self) -> f32 {
        let [red, green, blue] = self.rgb().map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    }
}

/// Converts a level of sRGB, from 0 to 1, to linear light.
fn linear(level: f32) -> f32 {
    if level <= 0.04045 {
        return level / 12.92;
    }
    // The power 2.4 is made from square roots, which are the same on every machine. It is 2 + 1/4 + 1/8 + 1/64 + 1/128,
    // to within 0.002.
    let base = (level + 0.055) / 1.055;
    let root = |times: usize| (0..times).fold(base, |value, _| value.sqrt());
    base * base * root(2) * root(3) * root(6) * root(7)
}
