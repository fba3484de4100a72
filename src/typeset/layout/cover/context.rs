//! Defines what all parts of a cover share: its design, colours and words, and the panels that they are drawn in.

use super::palette::Palette;
use super::wording::FrontWords;
use crate::render::canvas::{Color, Frame, Length, Rect, inches};
use crate::typeset::layout::content::{BookContent, Entry};
use crate::typeset::layout::featured::featured;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::{BookSpec, CoverDesign};

/// The distance between the words and any cut or fold.
const SAFETY: Length = inches(0.55);
/// That distance on a small cover, in units.
const SMALL_SAFETY: f32 = 9.0;
const MIN_SAFETY: Length = inches(0.3);
/// Art stops this far from a fold, whose position varies in print.
const FOLD_CLEARANCE: Length = inches(0.25);
/// On a wide, low cover, the unit is derived from this share of the height.
const HEIGHT_SHARE: f32 = 0.68;

pub(super) struct CoverContext<'a> {
    pub style: Style<'a>,
    pub content: &'a BookContent,
    pub design: CoverDesign,
    pub palette: Palette,
    pub words: FrontWords,
    /// A puzzle of each kind in the book, in the order in which they deserve a place on the cover.
    pub kinds: Vec<&'a Entry>,
}

impl<'a> CoverContext<'a> {
    pub fn new(spec: &'a BookSpec, content: &'a BookContent, design: CoverDesign, pages: usize) -> Self {
        let kinds = featured(&content.entries);
        Self {
            style: Style::new(spec, pages),
            content,
            design,
            palette: Palette::new(spec, design),
            words: FrontWords::new(spec, &content.entries, &kinds),
            kinds,
        }
    }

    /// Returns so many puzzles to show: one of each kind, and then others from all through the book.
    pub fn samples(&self, count: usize) -> Vec<&'a Entry> {
        let entries = &self.content.entries;
        let others = count.saturating_sub(self.kinds.len());
        let spread = (1..=others).filter_map(|place| entries.get(entries.len() * place / (others + 1)));
        self.kinds.iter().copied().take(count).chain(spread).collect()
    }
}

/// The area of the front or the back, measured from its own top left corner.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    /// What shows flat on the closed book, without the bleed and without a hinge or a coil.
    pub visible: Rect,
    /// The area with the bleed and the hinge, up to the fold.
    pub outer: Rect,
    /// Whether the panel meets the spine or the other panel at a fold, rather than being cut all round.
    pub has_fold: bool,
}

impl Panel {
    /// Returns a hundredth of the visible width. The designs are measured in this unit, so that they suit any size.
    pub fn unit(&self) -> Length {
        self.visible.width().min(self.visible.height() * HEIGHT_SHARE) / 100.0
    }

    /// Returns the area in which words may stand.
    pub fn safe(&self) -> Rect {
        let usual = SAFETY.min(self.unit() * SMALL_SAFETY).max(self.unit() * (SMALL_SAFETY - 1.0));
        self.visible.inset(usual.max(MIN_SAFETY))
    }

    /// Returns the part of the front that bold art may cover. It runs off every edge but the fold.
    pub fn for_art(&self) -> Rect {
        match self.has_fold {
            true => Rect { left: self.visible.left.max(self.outer.left + FOLD_CLEARANCE), ..self.outer },
            false => self.outer,
        }
    }
}

/// A strip of colour at the head or the foot, which runs on round the spine and across the back.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub top: Length,
    pub bottom: Length,
    pub color: Color,
}

/// A finished front.
#[derive(Default)]
pub(super) struct Front {
    pub frame: Frame,
    /// The bands that lie under the frame, in the order in which they are drawn.
    pub bands: Vec<Band>,
}

impl Front {
    pub fn of(frame: Frame) -> Self {
        Self { frame, bands: Vec::new() }
    }
}

/// Returns the part of `area` that stays this far from all the bands.
pub(super) fn between(bands: &[Band], area: Rect, clearance: Length) -> Rect {
    bands.iter().fold(area, |rest, band| match band.top < area.centre().y {
        true => Rect { top: rest.top.max(band.bottom + clearance), ..rest },
        false => Rect { bottom: rest.bottom.min(band.top - clearance), ..rest },
    })
}
