//! Defines what a theme decides. Sizes are in ems, the size of running text, unless they say otherwise.

use super::Wording;
use crate::render::canvas::{Align, Color, FontSource, Length};

#[derive(Debug, Clone)]
pub(crate) struct Theme {
    /// The fonts for text, bold, italic, titles, givens and other digits, in that order.
    pub fonts: [FontSource; 6],
    pub sizes: Sizes,
    pub pens: Pens,
    pub spacing: Spacing,
    pub inks: Inks<Ink>,
    pub captions: Captions,
    pub ornaments: Ornaments,
    pub title_page: TitlePage,
    pub openers: Openers,
    pub cover: Cover,
}

#[derive(Debug, Clone)]
pub(crate) struct Sizes {
    /// The size of running text, as a multiple of the size that suits the paper.
    pub text: f32,
    pub small: f32,
    pub heading: f32,
    pub caption: f32,
    pub answer_caption: f32,
    /// The size of a digit, as a share of its cell.
    pub digit: f32,
}

#[derive(Debug, Clone)]
pub(crate) struct Pens {
    pub line: Length,
    // These two are multiples of `line`.
    pub thinnest_wall: f32,
    pub thickest_wall: f32,
    pub bar: f32,
}

#[derive(Debug, Clone)]
pub(crate) struct Spacing {
    pub margin: Option<Length>,
    pub between_puzzles: f32,
    pub between_answers: f32,
    /// The smallest cell that the layout chooses by itself for an answer.
    pub answer_cell: Length,
}

/// How much of an ink covers the paper, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Black(f32),
    Accent(f32),
}

/// The ink of each part of a page. `T` is an [`Ink`] as the theme names it, or a colour once the book's accent is
/// known.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Inks<T> {
    pub titles: T,
    pub ornaments: T,
    pub tint: T,
    pub tabs: T,
    pub walls: T,
    pub lines: T,
    pub boxes: T,
    pub shade: T,
    pub writing: T,
}

#[derive(Debug, Clone)]
pub(crate) struct Captions {
    pub puzzle: Wording,
    pub answer: Wording,
    pub header: Wording,
    pub footer: Wording,
    /// Whether left-hand pages swap the sides of that header and footer.
    pub are_mirrored: bool,
    /// What to put under a puzzle, with the most wanted first.
    pub below: Vec<Below>,
}

/// What may stand in the spare height under a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Below {
    Ticks,
    Time,
    Target,
    Notes,
}

#[derive(Debug, Clone)]
pub(crate) struct Ornaments {
    pub heading_align: Align,
    pub heading_rule: Rule,
    pub header_rule: Rule,
    pub divider: Rule,
    pub number: Option<Outline>,
    pub page_number: Option<Outline>,
    pub tabs: Option<Outline>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    None,
    Line,
    Bar,
    Heavy,
    Double,
    Diamond,
    Wave,
    Dots,
}

/// The shape of a badge or a tab.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outline {
    Square,
    Round,
}

#[derive(Debug, Clone)]
pub(crate) struct TitlePage {
    /// The alignment of the title page, which openers and a booklet's back also follow.
    pub align: Align,
    /// The size of the title, as a share of the type area's shorter side.
    pub size: f32,
    pub border: Option<Border>,
    pub emblem: Option<Emblem>,
    pub has_owner_line: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Openers {
    pub are_always_pages: bool,
    pub have_numbers: bool,
    pub border: Option<Border>,
    pub emblem: Option<Emblem>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Border {
    Double,
    Dots,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emblem {
    Box,
    Lozenge,
    Field,
    Bubbles,
}

#[derive(Debug, Clone)]
pub(crate) struct Cover {
    pub design: CoverDesign,
    /// The cover's colour, unless the user names one or has a picture to take one from.
    pub color: Color,
}

/// The composition of a cover's front.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CoverDesign {
    Count,
    Closeup,
    Collage,
    Quiet,
    Balloons,
    Frame,
    Rays,
    Bands,
    Discs,
    Chequer,
}

impl CoverDesign {
    pub const ALL: [Self; 10] = [
        Self::Count,
        Self::Closeup,
        Self::Collage,
        Self::Quiet,
        Self::Balloons,
        Self::Frame,
        Self::Rays,
        Self::Bands,
        Self::Discs,
        Self::Chequer,
    ];

    pub fn name(self) -> &'static str {
        ["count", "closeup", "collage", "quiet", "balloons", "frame", "rays", "bands", "discs", "chequer"]
            [self as usize]
    }
}
