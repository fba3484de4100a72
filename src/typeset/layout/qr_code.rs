//! Draws a puzzle's QR code, and measures the room that it takes under the grid or beside it.

use super::spoken;
use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use super::annex::Place;
use super::content::Entry;
use super::style::Style;
use crate::base::{Error, Fix, Result, Setting, message};
use crate::render::canvas::{Align, Color, Column, Element, Extent, Frame, Length, Path, Point, Rect, mm};
use crate::typeset::spec::{BookSpec, QrCodes};

/// The smallest module (one square of a code) that a phone reads reliably from paper.
const MIN_MODULE: Length = mm(0.35);
const MIN_SIDE: Length = mm(14.0);
/// The side of the largest QR code, in modules.
const MAX_MODULES: i32 = 177;
/// A longer link to SudokuPad holds a compressed puzzle. Its bits are as good as random, so every mask suits it equally.
const MAX_LENGTH_TO_TRY_MASKS: usize = 400;
/// The white that a scanner needs all round a code: four modules of the coarsest code.
const CLEARANCE: Length = mm(2.7);

/// The size and place of the QR code by each of a section's puzzles. The default has no code.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct CodeRoom {
    side: Option<Length>,
    pub place: Place,
}

impl CodeRoom {
    pub fn of(style: &Style, section: usize) -> Self {
        let longest = style.longest_addresses.get(section).copied().unwrap_or(0);
        let side = style.spec.sections[section].qr_codes.map(|codes| {
            let modules = encoded(&"x".repeat(codes.likely_length.max(longest)), Some(Mask::new(0)))
                .map_or(MAX_MODULES, |code| code.size());
            (MIN_MODULE * modules as f32).max(MIN_SIDE)
        });
        Self { side, place: Place::Under }
    }

    /// Returns this room moved beside the grid, or `None` if there is no code.
    pub fn beside(self) -> Option<Self> {
        self.side.map(|_| Self { place: Place::Beside, ..self })
    }

    /// Returns what the code adds to the width and the height of a grid.
    pub fn room(self) -> Extent {
        let depth = self.side.map_or(Length::ZERO, |side| side + CLEARANCE);
        match self.place {
            Place::Under => Extent::new(Length::ZERO, depth),
            Place::Beside => Extent::new(depth, Length::ZERO),
        }
    }

    pub fn suits(self, grid: Length) -> bool {
        self.side.is_none_or(|side| side <= grid)
    }

    /// Draws the code at the grid's lower right corner. `below` is the height that the caption takes under the
    /// grid.
    pub fn draw(
        self,
        style: &Style,
        page: &mut Frame,
        (grid, below): (Rect, Length),
        (codes, address): (QrCodes, &str),
    ) -> Result<()> {
        let Some(side) = self.side else { return Ok(()) };
        let code = encoded(
            address,
            (codes.open_the_puzzle && address.len() > MAX_LENGTH_TO_TRY_MASKS).then(|| Mask::new(0)),
        )
        .ok_or_else(|| {
            Error::request(message!("qr-code.too-long", count = address.len()))
                .about(Setting::Qr)
                .with_fix(Fix::unset(Setting::Qr))
                .with_hint(message!("qr-code.use-own-address", field = "{number}"))
        })?;
        let area = match self.place {
            Place::Under => {
                Rect::square(Point::new(grid.right - side, grid.bottom + below + CLEARANCE), side)
            }
            Place::Beside => Rect::square(Point::new(grid.right + CLEARANCE, grid.bottom - side), side),
        };
        let key = if codes.open_the_puzzle { "spoken.qr-code" } else { "spoken.qr-code-to" };
        let figure = Element::figure(area, spoken::phrase(style.lang, key, &[("address", &address)]));
        page.tag(figure, |page| page.fill(modules(&code, area), Color::BLACK));
        // A publisher's own address gets no label, since only the publisher knows where it leads.
        if codes.open_the_puzzle {
            self.label(style, page, grid, area);
        }
        Ok(())
    }

    /// Draws the code's label, unless a word of it would not fit.
    fn label(self, style: &Style, page: &mut Frame, grid: Rect, code: Rect) {
        let (words, italic) = (style.lang.word("book.scan"), style.small_italic());
        match self.place {
            Place::Under if style.fonts.width(words, italic) + CLEARANCE <= code.left - grid.left => {
                let end = Point::new(code.left - CLEARANCE, code.top + italic.ascent());
                page.text(style.fonts.line_to(words, italic, end));
            }
            Place::Beside if style.fonts.widest_word(words, italic) <= code.width() => {
                let label =
                    Column::new(style.fonts, code.width(), Align::Centre).text(words, italic).finish();
                let top = code.top - CLEARANCE * 0.7 - label.extent.height;
                if top >= grid.top {
                    page.place(Point::new(code.left, top), label);
                }
            }
            Place::Under | Place::Beside => {}
        }
    }
}

/// Measures the longest address of each section, so that its codes get room enough.
pub(super) fn longest_addresses(spec: &BookSpec, entries: &[Entry]) -> Vec<usize> {
    let mut longest = vec![0; spec.sections.len()];
    for Entry { section, address, .. } in entries {
        longest[*section] = longest[*section].max(address.as_ref().map_or(0, String::len));
    }
    longest
}

/// Encodes the text in the smallest code, with as much error correction as that size has room for. Without a
/// `mask`, all eight are tried for the most even pattern, which takes most of the time.
fn encoded(text: &str, mask: Option<Mask>) -> Option<QrCode> {
    let segments = QrSegment::make_segments(text);
    QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, Version::MAX, mask, true).ok()
}

/// Returns the black modules as one path, with a rectangle for each run in a row, so that no seams show.
fn modules(code: &QrCode, area: Rect) -> Path {
    let module = area.width() / code.size() as f32;
    let mut path = Path::default();
    for y in 0..code.size() {
        // `get_module` treats whatever lies outside the code as white.
        let starts = (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y));
        for start in starts {
            let length = (start..).take_while(|&x| code.get_module(x, y)).count();
            let corner = area.corner().moved(module, start as f32, y as f32);
            path.push_rect(Rect::new(corner, Extent::new(module * length as f32, module)));
        }
    }
    path
}
