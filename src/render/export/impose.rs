//! Arranges pages on sheets, in order for folding into a booklet or a zine.
//!
//! A *spread* is two pages side by side. A *piece* is the paper that is folded once, with a spread on each side. A
//! sheet is one piece, or is cut into several.

use super::marks::{MARK_PEN, blank_around};
use super::tiling::Tiling;
use crate::render::canvas::{Extent, Flip, Frame, Length, Path, Pen, Point, Rect, Turn, mm};

/// The thickness of office paper, by which each piece pushes out those folded inside it.
const CREEP: Length = mm(0.1);
const PAGES_PER_PIECE: usize = 4;
/// The pages of a zine's four spreads, counted from 1, in the spreads' reading order on the sheet. The first two
/// spreads stand on their heads.
const ZINE_SPREADS: [[usize; 2]; 4] = [[4, 5], [2, 3], [6, 7], [8, 1]];
const SLIT_DASHES: [Length; 2] = [mm(2.0), mm(2.0)];

/// How a booklet's pages are put on its sheets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Imposition {
    pub tiling: Tiling,
    pub flip: Flip,
    /// How many pieces are folded together, or `None` to fold them all as one.
    pub signature: Option<usize>,
    /// How far a page may move towards the fold before its ink gets lost in it.
    pub max_creep: Length,
}

/// Returns the front and then the back of each sheet. If the pages do not fill the last sheet, the rest stays
/// blank.
///
/// The pieces run down through the stack of sheets before they move on to the next place. So the whole stack is cut
/// at once, and each pile is put under the one before it.
pub(crate) fn impose(pages: Vec<Frame>, imposition: Imposition) -> Vec<Frame> {
    let Imposition { tiling, flip, .. } = imposition;
    let pieces = pieces(pages, imposition);
    let count = pieces.len().div_ceil(tiling.places());
    let mut sheets = vec![[Frame::new(tiling.sheet), Frame::new(tiling.sheet)]; count];
    for (index, [outside, inside]) in pieces.into_iter().enumerate() {
        let ([front, back], place) = (&mut sheets[index % count], index / count);
        front.place(tiling.area(place).corner(), outside);
        back.place(tiling.area(tiling.behind(place)).corner(), inside);
    }
    let finished = |[mut front, back]: [Frame; 2]| {
        tiling.draw_cut_marks(&mut front);
        [front, if flip == tiling.upright_flip() { back } else { upside_down(back) }]
    };
    sheets.into_iter().flat_map(finished).collect()
}

/// Returns the outer and the inner spread of each piece, in the order in which the pieces are stacked.
fn pieces(pages: Vec<Frame>, imposition: Imposition) -> Vec<[Frame; 2]> {
    let Imposition { tiling, signature, max_creep, .. } = imposition;
    let mut pages: Vec<Option<Frame>> = pages.into_iter().map(Some).collect();
    pages.resize(pages.len().next_multiple_of(PAGES_PER_PIECE), None);
    let pieces_per_signature = signature.unwrap_or(pages.len() / PAGES_PER_PIECE).max(1);
    let mut pieces = Vec::new();
    for signature in pages.chunks_mut(pieces_per_signature * PAGES_PER_PIECE) {
        for depth in 0..signature.len() / PAGES_PER_PIECE {
            let creep = (CREEP * depth as f32).min(max_creep);
            let first = 2 * depth;
            let last = signature.len() - 1 - first;
            let sides = [[last, first], [first + 1, last - 1]];
            pieces
                .push(sides.map(|side| spread(tiling.piece, creep, side.map(|page| signature[page].take()))));
        }
    }
    pieces
}

/// Returns one side of a sheet for every eight pages, with a dashed line where it is slit. `tiling` has two rows of
/// two spreads.
pub(crate) fn impose_zine(pages: Vec<Frame>, tiling: Tiling) -> Vec<Frame> {
    let sheet_of = |pages: &[Frame]| {
        let mut side = Frame::new(tiling.sheet);
        for (place, numbers) in ZINE_SPREADS.into_iter().enumerate() {
            let spread = spread(tiling.piece, Length::ZERO, numbers.map(|it| pages.get(it - 1).cloned()));
            let spread = if place < tiling.columns { upside_down(spread) } else { spread };
            side.place(tiling.area(place).corner(), spread);
        }
        let Extent { width, height } = tiling.sheet;
        let slit = Path::through([0.25, 0.75].map(|share| Point::new(width * share, height / 2.0)));
        side.stroke(slit, Pen { dashes: Some(SLIT_DASHES), ..MARK_PEN });
        side
    };
    pages.chunks(ZINE_SPREADS.len() * 2).map(sheet_of).collect()
}

/// Sets one piece, such as a cover, in the middle of the tiling's sheet. The sheet lies on its side if the piece then
/// fits, which keeps the piece furthest from the edges that a printer cannot reach.
pub(crate) fn impose_alone(piece: Frame, tiling: Tiling) -> Frame {
    let turned = tiling.sheet.turned();
    let has_room = !turned.height.falls_short_of(piece.extent.height + tiling.bleed * 2.0);
    let sheet = if turned.width > turned.height && has_room { turned } else { tiling.sheet };
    let alone = Tiling { sheet, piece: piece.extent, columns: 1, rows: 1, ..tiling };
    let mut side = Frame::new(sheet);
    side.place(alone.area(0).corner(), piece);
    blank_around(&mut side, alone.area(0).inset(-alone.bleed), Rect::of(sheet));
    alone.draw_cut_marks(&mut side);
    side
}

fn spread(piece: Extent, creep: Length, [left, right]: [Option<Frame>; 2]) -> Frame {
    let mut side = Frame::new(piece);
    let fold = piece.width / 2.0;
    let top = |page: &Frame| (piece.height - page.extent.height) / 2.0;
    if let Some(page) = left {
        side.place(Point::new(fold - page.extent.width + creep, top(&page)), page);
    }
    if let Some(page) = right {
        side.place(Point::new(fold - creep, top(&page)), page);
    }
    side
}

fn upside_down(side: Frame) -> Frame {
    let mut turned = Frame::new(side.extent);
    turned.place_turned(Point::new(side.extent.width, side.extent.height), Turn::Half, side);
    turned
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::canvas::Primitive;

    const PAGE: Extent = Extent::new(mm(148.0), mm(210.0));
    const SHEET: Extent = Extent::new(mm(297.0), mm(210.0));

    /// What shows on one half of a sheet's face: the page's number, and its distance from the fold.
    type Half = Option<(usize, Length)>;

    /// Returns the left and right halves of a side, as a reader sees them who holds it turned by `held`.
    fn look_at(side: &Frame, held: Turn) -> [Half; 2] {
        let mut halves = [None; 2];
        side.walk(&mut |placing, primitive| {
            let Primitive::Link(area, number) = *primitive else { panic!("only labels are drawn") };
            assert_eq!(placing.turn, held, "page {number} is upside down");
            let area = placing.rect(area);
            let fold = SHEET.width / 2.0;
            let is_left = area.left + area.right < SHEET.width;
            let gap = if is_left { fold - area.right } else { area.left - fold };
            assert!(halves[usize::from(is_left == (held == Turn::Half))].replace((number, gap)).is_none());
        });
        halves
    }

    /// Nests the sheets, folds them, and turns the leaves one by one.
    fn fold_and_read(sheets: &[Frame], flip: Flip) -> Vec<Half> {
        // A sheet that the printer turned about its long edge shows its back upside down when it is
        // turned like a page, about the fold.
        let back_held = if flip == Flip::Long { Turn::Half } else { Turn::None };
        let Some(([front, back], inner)) = sheets.split_first_chunk() else { return Vec::new() };
        let [outside_left, outside_right] = look_at(front, Turn::None);
        let [inside_left, inside_right] = look_at(back, back_held);
        [vec![outside_right, inside_left], fold_and_read(inner, flip), vec![inside_right, outside_left]]
            .concat()
    }

    fn imposed(count: usize, flip: Flip, signature: Option<usize>) -> Vec<Frame> {
        let labelled = |number| {
            let mut page = Frame::new(PAGE);
            page.link(Rect::of(PAGE), number);
            page
        };
        impose(
            (1..=count).map(labelled).collect(),
            Imposition { tiling: Tiling::whole(SHEET), flip, signature, max_creep: mm(5.0) },
        )
    }

    #[test]
    fn folded_sheets_read_in_order() {
        for count in 1..=64usize {
            for flip in [Flip::Short, Flip::Long] {
                for signature in (1..=17).map(Some).chain([None]) {
                    let sides = imposed(count, flip, signature);
                    assert_eq!(sides.len(), count.div_ceil(4) * 2);
                    let bundles = sides.chunks(signature.map_or(sides.len(), |sheets| 2 * sheets));
                    let read: Vec<_> = bundles
                        .flat_map(|bundle| fold_and_read(bundle, flip))
                        .map(|half| half.map(|it| it.0))
                        .collect();
                    let expected: Vec<_> =
                        (1..=count.next_multiple_of(4)).map(|n| (n <= count).then_some(n)).collect();
                    assert_eq!(read, expected, "{count} pages, {flip:?}, {signature:?}");
                }
            }
        }
    }

    #[test]
    fn inner_sheets_move_towards_the_fold() {
        let gaps: Vec<f32> = fold_and_read(&imposed(12, Flip::Long, None), Flip::Long)
            .iter()
            .map(|half| half.unwrap().1.mm())
            .collect();
        let expected = [0.0, 0.0, -0.1, -0.1, -0.2, -0.2, -0.2, -0.2, -0.1, -0.1, 0.0, 0.0];
        assert!(gaps.iter().zip(expected).all(|(gap, expected)| (gap - expected).abs() < 0.001), "{gaps:?}");
    }
}
