//! Arranges pages on sheets, two to a side, for folding and stapling into a booklet.

use crate::render::canvas::{Extent, Flip, Frame, Length, Point, Turn, mm};

/// The thickness of office paper, by which each sheet pushes out those folded inside it.
const CREEP: Length = mm(0.1);
const PAGES_PER_SHEET: usize = 4;

/// How a booklet's pages are put on its sheets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Imposition {
    pub sheet: Extent,
    pub flip: Flip,
    /// How many sheets are folded together, or `None` to fold them all as one.
    pub signature: Option<usize>,
    /// How far a page may move towards the fold before its ink gets lost in it.
    pub max_creep: Length,
}

/// Returns the front and then the back of each sheet. If the pages do not fill the last sheet, the rest stays
/// blank.
pub(crate) fn impose(pages: Vec<Frame>, imposition: Imposition) -> Vec<Frame> {
    let Imposition { sheet, flip, signature, max_creep } = imposition;
    let mut pages: Vec<Option<Frame>> = pages.into_iter().map(Some).collect();
    pages.resize(pages.len().next_multiple_of(PAGES_PER_SHEET), None);
    let sheets_per_signature = signature.unwrap_or(pages.len() / PAGES_PER_SHEET).max(1);
    let mut sides = Vec::new();
    for signature in pages.chunks_mut(sheets_per_signature * PAGES_PER_SHEET) {
        for depth in 0..signature.len() / PAGES_PER_SHEET {
            let creep = (CREEP * depth as f32).min(max_creep);
            let first = 2 * depth;
            let last = signature.len() - 1 - first;
            sides.push(spread(sheet, creep, signature[last].take(), signature[first].take()));
            let back = spread(sheet, creep, signature[first + 1].take(), signature[last - 1].take());
            sides.push(match flip {
                Flip::Short => back,
                Flip::Long => upside_down(back),
            });
        }
    }
    sides
}

fn spread(sheet: Extent, creep: Length, left: Option<Frame>, right: Option<Frame>) -> Frame {
    let mut side = Frame::new(sheet);
    let fold = sheet.width / 2.0;
    let top = |page: &Frame| (sheet.height - page.extent.height) / 2.0;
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
    use crate::render::canvas::{Primitive, Rect};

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
            Imposition { sheet: SHEET, flip, signature, max_creep: mm(5.0) },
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
