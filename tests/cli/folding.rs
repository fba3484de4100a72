//! Cuts and folds the sheets of finished PDFs as the advice says, and reads the book that comes of it.
//!
//! Each page bears its number between two `@`s. The paper is modelled as layers with such labels on either face.

use crate::Desk;
use crate::pdf::{Page, Pdf};

const MM: f32 = 72.0 / 25.4;
/// The title page and the back cover have no footer. The back cover is labelled 0.
const LABELLED: &str =
    "make --seed 1 --style random --difficulty easy --subtitle @1@ --footer @{page}@ --back-text @0@";

/// A page's number as it lies on the table, in points from the bottom left.
#[derive(Debug, Clone, Copy)]
struct Label {
    number: usize,
    x: f32,
    y: f32,
    is_face_up: bool,
    /// Whether the tops of its letters point away from the person at the table.
    is_upright: bool,
}

#[derive(Debug, Clone)]
struct Paper {
    size: [f32; 2],
    labels: Vec<Label>,
}

impl Paper {
    fn printed_with(page: &Page) -> Self {
        let signs = Vec::from_iter((0..page.glyphs.len()).filter(|&at| page.glyphs[at].character == '@'));
        let label = |pair: &[usize]| {
            let [first, last] = [pair[0], pair[1]].map(|at| page.glyphs[at]);
            let digits = String::from_iter(page.glyphs[pair[0] + 1..pair[1]].iter().map(|it| it.character));
            let (number, is_upright) = (digits.parse().unwrap(), first.x < last.x);
            Label { number, x: first.x.midpoint(last.x), y: first.y, is_face_up: true, is_upright }
        };
        Self { size: page.size, labels: signs.chunks(2).map(label).collect() }
    }

    /// Turns the paper over from left to right, like a page.
    fn turned_sideways(mut self) -> Self {
        for label in &mut self.labels {
            (label.x, label.is_face_up) = (self.size[0] - label.x, !label.is_face_up);
        }
        self
    }

    /// Turns the paper over from top to bottom, like a calendar.
    fn turned_upwards(mut self) -> Self {
        for label in &mut self.labels {
            (label.y, label.is_face_up, label.is_upright) =
                (self.size[1] - label.y, !label.is_face_up, !label.is_upright);
        }
        self
    }

    /// Cuts the paper into equal parts, and returns them in reading order.
    fn cut(&self, columns: usize, rows: usize) -> Vec<Self> {
        let size = [self.size[0] / columns as f32, self.size[1] / rows as f32];
        let mut parts = vec![Self { size, labels: Vec::new() }; columns * rows];
        for &label in &self.labels {
            let (column, row) = ((label.x / size[0]) as usize, rows - 1 - (label.y / size[1]) as usize);
            parts[row * columns + column].labels.push(Label {
                x: label.x % size[0],
                y: label.y % size[1],
                ..label
            });
        }
        parts
    }

    /// Returns the number that shows, which must be the only one and upright.
    fn read(&self) -> usize {
        let showing = Vec::from_iter(self.labels.iter().filter(|label| label.is_face_up));
        assert!(showing.len() == 1 && showing[0].is_upright, "{showing:?}");
        showing[0].number
    }
}

/// Prints a sheet on both sides, and returns it with its front up.
fn print(front: &Page, back: &Page, flips_on_long_edge: bool) -> Paper {
    let (mut sheet, back) = (Paper::printed_with(front), Paper::printed_with(back));
    let is_upright = sheet.size[0] < sheet.size[1];
    let back = if is_upright == flips_on_long_edge { back.turned_sideways() } else { back.turned_upwards() };
    sheet.labels.extend(back.labels);
    sheet
}

/// Cuts the whole stack at once, puts each pile under the one before, and leaves out the blank paper at the bottom.
fn cut_and_gather(sheets: &[Paper], [columns, rows]: [usize; 2]) -> Vec<Paper> {
    let pile = |place: usize| sheets.iter().map(move |sheet| sheet.cut(columns, rows).swap_remove(place));
    let mut pieces = Vec::from_iter((0..columns * rows).flat_map(pile));
    while pieces.pop_if(|piece| piece.labels.is_empty()).is_some() {}
    pieces
}

/// Folds the left half of a stack round behind the right half, and turns the leaves one by one.
fn fold_and_read(pieces: &[Paper]) -> Vec<usize> {
    let halves = Vec::from_iter(pieces.iter().map(|piece| piece.cut(2, 1)));
    let behind = halves.iter().rev().map(|it| it[0].clone().turned_sideways());
    let leaves = halves.iter().map(|it| it[1].clone()).chain(behind);
    leaves.flat_map(|leaf| [leaf.read(), leaf.turned_sideways().read()]).collect()
}

fn in_order(pages: usize) -> Vec<usize> {
    (1..pages).chain([0]).collect()
}

fn pages_in(summary: &str) -> usize {
    summary.split_once(" pages").unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn every_booklet_reads_in_order_once_it_is_cut_and_folded() {
    let desk = Desk::new();
    let mut has_had_blank_paper = false;
    for (flags, sheet, cuts) in [
        ("--paper a5", [297.0, 210.0], [1, 1]),
        ("--paper 90x240mm", [180.0, 240.0], [1, 1]),
        ("--paper a6 --print-on a4", [210.0, 297.0], [1, 2]),
        ("--paper quarter-letter --print-on letter", [215.9, 279.4], [1, 2]),
        ("--paper a7 --print-on a4", [297.0, 210.0], [2, 2]),
        ("--paper a6 --print-on letter", [279.4, 215.9], [1, 1]),
        ("--paper a6 --print-on 320x450mm --bleed 3mm", [450.0, 320.0], [2, 2]),
    ] {
        for (count, printer) in [(7, ""), (11, "--flip long --manual-duplex"), (3, "--flip short")] {
            let line = format!("{LABELLED} --fold --per-page 1 --count {count} {flags} {printer} -o b.pdf");
            let said = desk.ok(&line).err;
            let is_long = said.contains("the long edge");
            let sheets: Vec<Paper> = if printer.contains("manual") {
                let [fronts, backs] = ["b-fronts.pdf", "b-backs.pdf"].map(|name| desk.pdf(name).pages);
                assert_eq!(fronts.len(), backs.len());
                fronts.iter().zip(&backs).map(|(front, back)| print(front, back, is_long)).collect()
            } else {
                desk.pdf("b.pdf").pages.chunks(2).map(|sides| print(&sides[0], &sides[1], is_long)).collect()
            };
            assert!(
                sheets[0].size.iter().zip(sheet).all(|(found, mm)| (found / MM - mm).abs() < 0.1),
                "{line}"
            );
            assert!(said.contains(&format!("on {} sheet", sheets.len())), "{line}: {said}");
            let pieces = cut_and_gather(&sheets, cuts);
            assert_eq!(fold_and_read(&pieces), in_order(pages_in(&said)), "{line}");
            let has_blank_paper = pieces.len() < sheets.len() * cuts[0] * cuts[1];
            assert_eq!(said.contains("blank paper"), has_blank_paper, "{line}: {said}");
            has_had_blank_paper |= has_blank_paper;
        }
    }
    assert!(has_had_blank_paper);
}

#[test]
fn a_pocket_booklet_in_bundles_reads_in_order() {
    let desk = Desk::new();
    let said = desk.ok(&format!("{LABELLED} --fold --print-on a4 --count 22 --signature 3")).err;
    assert!(said.contains(", A6,") && said.contains("the long edge") && said.contains("in half"), "{said}");
    let sides = desk.pdf("sudoku.pdf").pages;
    let sheets = Vec::from_iter(sides.chunks(2).map(|sides| print(&sides[0], &sides[1], true)));
    let read = Vec::from_iter(cut_and_gather(&sheets, [1, 2]).chunks(3).flat_map(fold_and_read));
    assert_eq!(read, in_order(pages_in(&said)));
}

/// Folds a zine's upper row behind its lower one, pushes the ends together into a cross, and goes round its arms.
fn fold_zine(sheet: &Paper) -> Vec<usize> {
    let rows = sheet.cut(1, 2);
    let (near, far) = (rows[1].clone(), rows[0].clone().turned_upwards());
    // Seen from outside, the strip runs along the near row and back along the far one.
    let mut ring =
        Vec::from_iter([near, far.turned_sideways()].iter().flat_map(|it| it.cut(4, 1)).map(|it| it.read()));
    // Each arm is a leaf. Two are the strip's ends, and two are the pairs of pages beside the slit.
    let first = ring.iter().position(|&number| number == 1).unwrap();
    assert!(first % 2 == 1, "the first page is on the back of a leaf");
    ring.rotate_left(first);
    ring
}

#[test]
fn a_zine_reads_in_order_once_it_is_slit_and_folded() {
    let desk = Desk::new();
    for (flags, size) in [
        ("", [297.0, 210.0]),
        ("--paper letter", [279.4, 215.9]),
        ("--print-on letter", [279.4, 215.9]),
        ("--paper a6", [420.0, 297.0]),
        ("--count 2", [297.0, 210.0]),
    ] {
        let said = desk.ok(&format!("{LABELLED} --template zine {flags} -o sudoku.pdf")).err;
        assert!(said.contains("one side of one sheet") && !said.contains("warning"), "{said}");
        let pdf = desk.pdf("sudoku.pdf");
        let [side] = &pdf.pages[..] else { panic!("{flags}: {} sides", pdf.pages.len()) };
        assert!(side.size.iter().zip(size).all(|(found, mm)| (found / MM - mm).abs() < 0.1), "{flags}");
        assert_eq!(fold_zine(&Paper::printed_with(side)), in_order(8), "{flags}");
    }
}

#[test]
fn a_zine_marks_its_slit_and_keeps_off_the_edges() {
    let desk = Desk::new();
    desk.ok("make --template zine --seed 1");
    let pdf = desk.pdf("sudoku.pdf");
    let (darkness, [width, height]) = (pdf.render(1), pdf.pages[0].size);
    let has_line = |quarter: usize| {
        let mut along = (10..90).map(|step| width / 4.0 * (quarter as f32 + step as f32 / 100.0));
        along.any(|x| darkness(x, height / 2.0) > 0)
    };
    assert_eq!([0, 1, 2, 3].map(has_line), [false, true, true, false]);
    let edge = 5.5 * MM;
    assert!(
        (1..width as usize).all(|x| darkness(x as f32, edge) == 0 && darkness(x as f32, height - edge) == 0)
    );
    assert!(
        (1..height as usize).all(|y| darkness(edge, y as f32) == 0 && darkness(width - edge, y as f32) == 0)
    );
}

fn has_text(pdf: &Pdf, text: &str) -> bool {
    pdf.pages[0].texts.iter().any(|it| it.starts_with(text))
}

#[test]
fn a_zine_gives_up_its_rules_and_back_for_puzzles_and_then_refuses() {
    let desk = Desk::new();
    for (flags, grids, has_rules) in
        [("", [4, 4], true), ("--count 5", [5, 5], false), ("--count 7 --answers none", [7, 0], false)]
    {
        desk.ok(&format!("make --template zine --seed 1 --difficulty easy {flags} -o sudoku.pdf"));
        let pdf = desk.pdf("sudoku.pdf");
        assert_eq!(pdf.grids().map(|it| it.len()), grids, "{flags}");
        assert_eq!(has_text(&pdf, "How to play"), has_rules, "{flags}");
        assert!(has_text(&pdf, "Pocket") && !has_text(&pdf, "Notes"), "{flags}");
    }
    desk.ok("make --template zine --seed 1 --variant killer --difficulty easy");
    desk.refuses("make --template zine --count 6", &["8 pages", "takes 9", "--count 5", "--answers none"]);
}

#[test]
fn the_zine_fits_in_every_language_and_theme() {
    let desk = Desk::new();
    let themes = ["modern", "elegant", "playful", "plain", "clear", "modern"];
    for (lang, theme) in ["en", "es", "fr", "pt", "it", "de"].into_iter().zip(themes) {
        let flags = format!("--lang {lang} --theme {theme} --paper letter --difficulty easy --style random");
        let said = desk.ok(&format!("make --template zine --seed 1 {flags}")).err;
        assert!(said.contains("4 puzzles, 8 pages") && !said.contains("warning"), "{flags}: {said}");
    }
}

#[test]
fn sheets_that_cannot_be_folded_are_refused() {
    let desk = Desk::new();
    desk.refuses("make --template pocket --print-on a4", &["--print-on is for a folded booklet", "--fold"]);
    desk.refuses("make --template booklet --print-on letter", &["do not fit", "--paper quarter-letter"]);
    desk.refuses("make --template booklet --print-on a4 --bleed 3mm", &["no room", "--bleed"]);
    desk.refuses("make --template zine --print-on a6", &["too small", "--print-on a4"]);
    desk.refuses("make --template zine --printer kdp", &["single pages"]);
    desk.refuses("make --template zine --bleed 3mm", &["not trimmed"]);
}

#[test]
fn a_record_keeps_the_sheets() {
    let desk = Desk::new();
    for flags in [
        "--template zine --paper letter",
        "--fold --print-on a4 --count 4",
        "--count 2 --bleed 3mm --crop-marks",
    ] {
        desk.ok(&format!("make --seed 1 --difficulty easy {flags} --record r.json -o first.pdf"));
        desk.ok("make --from r.json -o again.pdf");
        assert!(desk.read("first.pdf") == desk.read("again.pdf"), "{flags}");
        std::fs::remove_file(desk.path("r.json")).unwrap();
    }
}
