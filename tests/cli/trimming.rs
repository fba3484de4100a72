//! Bleed and crop marks, for a printer that is not built in.

use crate::Desk;
use crate::pdf::Pdf;

const MM: f32 = 72.0 / 25.4;
const BOOK: &str =
    "make -o sudoku.pdf --seed 1 --style random --paper a5 --count 12 --per-page 1 --difficulty easy,medium";

/// Returns a page's trim, bleed and media boxes in millimetres, rounded to a tenth. `page` counts from 1.
fn boxes(pdf: &Pdf, page: u32) -> [[f32; 4]; 3] {
    let page = pdf.document.get_dictionary(pdf.document.get_pages()[&page]).unwrap();
    [&b"TrimBox"[..], b"BleedBox", b"MediaBox"].map(|name| {
        let sides = page.get(name).unwrap().as_array().unwrap();
        [0, 1, 2, 3].map(|side| (sides[side].as_float().unwrap() / MM * 10.0).round() / 10.0)
    })
}

/// Returns whether a page has ink at a point, in millimetres from the bottom left of the file's page.
fn ink_of(pdf: &Pdf, page: usize) -> impl Fn(f32, f32) -> bool {
    let darkness = pdf.render(page);
    move |x, y| [-0.2, 0.2].into_iter().any(|by| darkness(x * MM + by, y * MM + by) > 0)
}

#[test]
fn the_boxes_of_pages_and_cover_say_where_to_trim() {
    let desk = Desk::new();
    for (flags, expected) in [
        ("--bleed 3mm", [[3.0, 3.0, 151.0, 213.0], [0.0, 0.0, 154.0, 216.0], [0.0, 0.0, 154.0, 216.0]]),
        ("--crop-marks", [[10.0, 10.0, 158.0, 220.0], [10.0, 10.0, 158.0, 220.0], [0.0, 0.0, 168.0, 230.0]]),
        (
            "--bleed 5mm --crop-marks",
            [[12.0, 12.0, 160.0, 222.0], [7.0, 7.0, 165.0, 227.0], [0.0, 0.0, 172.0, 234.0]],
        ),
        (
            "--bleed 3mm --crop-marks --fold",
            [[10.0, 10.0, 306.0, 220.0], [7.0, 7.0, 309.0, 223.0], [0.0, 0.0, 316.0, 230.0]],
        ),
    ] {
        let said = desk.ok(&format!("{BOOK} {flags} --cover cover.pdf")).err;
        assert!(said.contains("trim the pages to A5"), "{said}");
        let (book, cover) = (desk.pdf("sudoku.pdf"), desk.pdf("cover.pdf"));
        assert_eq!([boxes(&book, 1), boxes(&book, 2), boxes(&cover, 1)], [expected; 3], "{flags}");
    }
    let said = desk.ok(&format!("{BOOK} --bleed 5mm --spine-width 4mm --cover cover.pdf")).err;
    assert!(said.contains("5 mm of bleed, and no crop marks"), "{said}");
    assert_eq!(boxes(&desk.pdf("cover.pdf"), 1)[..2], [[5.0, 5.0, 305.0, 215.0], [0.0, 0.0, 310.0, 220.0]]);
}

#[test]
fn a_cover_fills_its_bleed_and_the_marks_stand_outside_it() {
    let desk = Desk::new();
    desk.ok(&format!("{BOOK} --bleed 3mm --crop-marks --cover cover.pdf --cover-color navy --theme playful"));
    let cover = desk.pdf("cover.pdf");
    for page in [1, 2] {
        let has_ink = ink_of(&cover, page);
        let round = |inset: f32| {
            let across = (15..150).flat_map(move |x| [(x as f32, inset), (x as f32, 230.0 - inset)]);
            across.chain((15..215).flat_map(move |y| [(inset, y as f32), (168.0 - inset, y as f32)]))
        };
        assert!(round(7.5).all(|(x, y)| has_ink(x, y)) && !round(6.5).any(|(x, y)| has_ink(x, y)));
        for (x, y) in [(10.0, 10.0), (158.0, 10.0), (10.0, 220.0), (158.0, 220.0)] {
            let outwards = |at: f32| if at < 100.0 { at - 5.5 } else { at + 5.5 };
            assert!(has_ink(outwards(x), y) && has_ink(x, outwards(y)) && !has_ink(outwards(x), outwards(y)));
        }
    }
}

#[test]
fn tabs_run_into_the_bleed_at_the_outer_edge() {
    let desk = Desk::new();
    for theme in ["modern", "playful"] {
        desk.ok(&format!("{BOOK} --bleed 3mm --theme {theme}"));
        let book = desk.pdf("sudoku.pdf");
        for &(page, _) in &book.grids()[0][1..3] {
            let has_ink = ink_of(&book, page);
            let edges = [0.3, 153.7].map(|x| (5..210).filter(|&y| has_ink(x, y as f32)).count() > 20);
            assert_eq!(edges, [page % 2 == 0, page % 2 == 1], "{theme}, page {page}");
        }
    }
}

#[test]
fn the_cover_of_a_pocket_booklet_is_on_the_same_paper() {
    let desk = Desk::new();
    desk.ok("make --seed 1 --count 4 --fold --print-on a4 --cover cover.pdf --cover-color navy");
    let cover = desk.pdf("cover.pdf");
    assert_eq!(cover.pages[0].size.map(|side| (side / MM).round()), [297.0, 210.0]);
    let has_ink = ink_of(&cover, 1);
    assert!(has_ink(44.5, 32.0) && has_ink(252.5, 178.0) && !has_ink(42.5, 100.0) && has_ink(43.5, 25.0));
}

#[test]
fn a_shop_that_is_built_in_takes_neither() {
    let desk = Desk::new();
    desk.refuses("make --template paperback --bleed 3mm", &["KDP sets its own bleed", "--bleed 0"]);
    desk.refuses("make --template paperback --crop-marks", &["no crop marks"]);
}
