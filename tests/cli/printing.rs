//! The five kinds of user, and their own fonts.

use crate::Desk;
use crate::book::assert_answers_solve_puzzles;

const LATO: &[u8] = include_bytes!("../../fonts/Lato-Regular.ttf");

#[test]
fn a_booklet_has_the_same_grids_on_sheets_of_twice_the_size() {
    let desk = Desk::new();
    desk.ok("make --seed 1 --count 16 --paper a5 -o flat.pdf");
    assert!(
        desk.ok("make --seed 1 --count 16 --paper a5 --fold --flip long -o folded.pdf")
            .err
            .contains("A4 landscape, on both sides, flipped on the long edge")
    );
    desk.ok("make --seed 1 --count 16 --paper a5 --fold --flip long --manual-duplex -o one.pdf");
    let [flat, folded, fronts, backs] =
        ["flat.pdf", "folded.pdf", "one-fronts.pdf", "one-backs.pdf"].map(|name| desk.pdf(name));
    // With a back cover.
    assert_eq!(folded.pages.len(), (flat.pages.len() + 1).div_ceil(4) * 2);
    assert!(
        folded.pages.iter().all(|page| page.size.map(f32::round) == [842.0, 595.0] && page.links.is_empty())
    );
    let sorted = |mut grids: Vec<String>| {
        grids.sort();
        grids
    };
    assert_eq!(sorted(folded.puzzles()), sorted(flat.puzzles()));
    let interleaved =
        fronts.pages.iter().zip(&backs.pages).flat_map(|(front, back)| [&front.texts, &back.texts]);
    assert!(interleaved.eq(folded.pages.iter().map(|page| &page.texts)));
    assert!(desk.ok("make --fold --count 200 --clues 40").err.contains("Fold every"));
    assert!(desk.ok("make --fold --count 200 --clues 40 --signature 99").err.contains("too many to staple"));
}

#[test]
fn large_print_has_nothing_under_18_points() {
    let desk = Desk::new();
    desk.ok("make --template large-print --count 4 --hints --lang de");
    let book = desk.pdf("sudoku.pdf");
    assert_eq!(book.smallest_type(), 18.0);
    assert_answers_solve_puzzles(&book, &book, "classic");
    desk.refuses("make --min-type 18pt --per-page 6", &["18 pt", "--per-page 2"]);
}

#[test]
fn each_worksheet_stands_alone_and_the_answers_are_apart() {
    let desk = Desk::new();
    desk.ok("make --template worksheet -o class.pdf");
    let (sheets, answers) = (desk.pdf("class.pdf"), desk.pdf("class-answers.pdf"));
    assert!(sheets.grids()[1].is_empty() && sheets.pages.len() == 5);
    for page in &sheets.pages {
        assert!(
            page.grids.len() == 4
                && ["Name", "Date", "Fill the grid"]
                    .iter()
                    .all(|words| page.texts.iter().any(|text| text.starts_with(words)))
        );
    }
    assert_answers_solve_puzzles(&sheets, &answers, "classic");
}

#[test]
fn a_kdp_paperback_keeps_the_shops_rules() {
    let desk = Desk::new();
    for (count, stock, thickness, has_spine_text) in
        [(28, "white", 0.002_252, false), (160, "cream", 0.0025, true)]
    {
        desk.ok(&format!("make --template paperback --count {count} --clues 34 --stock {stock} --title Winter --cover cover.pdf --cover-color yellow -o book.pdf"));
        let (book, cover) = (desk.pdf("book.pdf"), desk.pdf("cover.pdf"));
        assert!(book.pages.len() % 2 == 0 && book.smallest_type() >= 7.0);
        assert!(book.pages.iter().all(|page| page.size == [432.0, 648.0]
            && page.links.is_empty()
            && page.line_widths.iter().all(|&width| width >= 0.75)));
        assert!(!book.document.trailer.has(b"Info") && !book.document.catalog().unwrap().has(b"Outlines"));
        assert!(book.pages[1].texts.contains(&"All rights reserved.".into()));

        let ([width, height], spine) = (cover.pages[0].size, book.pages.len() as f32 * thickness);
        assert!((width / 72.0 - (2.0 * 6.125 + spine)).abs() < 0.001 && height == 9.25 * 72.0);
        assert_eq!(cover.puzzles(), [0, count / 2].map(|at| book.puzzles()[at].clone()));
        assert_eq!(
            cover.pages[0].texts.iter().filter(|text| *text == "Winter").count(),
            2 + usize::from(has_spine_text)
        );
        let darkness = cover.render(1);
        let mut barcode = (0..=144)
            .flat_map(|x| (0..=87).map(move |y| (6.125 * 72.0 - 18.0 - x as f32, 9.0 + 18.0 + y as f32)));
        assert!(barcode.all(|(x, y)| darkness(x, y) == darkness(2.0, 2.0)));
    }
}

#[test]
fn a_lulu_book_has_bleed_on_every_side() {
    let desk = Desk::new();
    desk.ok("make --printer lulu --count 60 --cover cover.pdf --how-to-play \"My own rules.\" --copyright \"Mine, 2027.\"");
    let book = desk.pdf("sudoku.pdf");
    assert!(book.pages.iter().all(|page| page.size == [450.0, 666.0]));
    assert!(
        book.pages[1].texts.contains(&"Mine, 2027.".into())
            && book.pages[3].texts.contains(&"My own rules.".into())
    );
    assert!(
        (desk.pdf("cover.pdf").pages[0].size[0] / 72.0 - (12.25 + book.pages.len() as f32 / 444.0 + 0.06))
            .abs()
            < 0.001
    );
}

#[test]
fn pictures_have_the_exact_width_and_agree() {
    let desk = Desk::new();
    for format in ["svg", "png", "pdf"] {
        desk.ok(&format!(
            "export --seed 1 --count 2 --format {format} --width 2in --dpi 150 --title \"<a> & b\" -o out/new"
        ));
    }
    assert_eq!(desk.path("out/new").read_dir().unwrap().count(), 13);
    let svg = String::from_utf8(desk.read("out/new/answer-002.svg")).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(svg.root_element().attribute("width"), Some("50.8mm"));
    assert_eq!(svg.descendants().find(|node| node.has_tag_name("title")).unwrap().text(), Some("<a> & b"));
    assert!(!svg.descendants().any(|node| node.has_tag_name("text")));

    let (puzzle, answer) = (desk.pdf("out/new/puzzle-002.pdf"), desk.pdf("out/new/answer-002.pdf"));
    assert_eq!(puzzle.pages[0].size, [144.0; 2]);
    assert_answers_solve_puzzles(&puzzle, &answer, "classic");

    let mut png =
        png::Decoder::new(std::io::Cursor::new(desk.read("out/new/puzzle-002.png"))).read_info().unwrap();
    assert_eq!((png.info().size(), png.info().pixel_dims.unwrap().xppu), ((300, 300), 5906));
    let mut pixels = vec![0; 300 * 300];
    png.next_frame(&mut pixels).unwrap();
    let is_inked = |cell: usize| {
        (10..24).any(|y| (10..24).any(|x| pixels[(cell / 9 * 33 + y) * 300 + cell % 9 * 33 + x] < 128))
    };
    assert!((0..81).map(is_inked).eq(puzzle.puzzles()[0].chars().map(|cell| cell != '.')));
    assert_eq!([pixels[0], pixels[300 * 300 - 1]], [0; 2], "the frame reaches the picture's edge");
}

#[test]
fn the_preview_is_a_picture_of_the_pages() {
    let desk = Desk::new();
    desk.ok("make --count 8 --preview pages.png");
    let mut png = png::Decoder::new(std::io::Cursor::new(desk.read("pages.png"))).read_info().unwrap();
    let mut pixels = vec![0; png.output_buffer_size().unwrap()];
    assert_eq!(png.next_frame(&mut pixels).unwrap().width, 2000);
    assert!([0, 209, 255].iter().all(|grey| pixels.iter().filter(|&pixel| pixel == grey).count() > 5000));
}

/// Where a table of the font begins.
fn table(tag: &[u8; 4]) -> usize {
    let face = ttf_parser::RawFace::parse(LATO, 0).unwrap();
    face.table_records.into_iter().find(|record| record.tag.to_bytes() == *tag).unwrap().offset as usize
}

#[test]
fn digits_of_uneven_width_are_centred() {
    let (desk, mut font) = (Desk::new(), LATO.to_vec());
    let one = ttf_parser::Face::parse(LATO, 0).unwrap().glyph_index('1').unwrap().0;
    let advance = table(b"hmtx") + 4 * usize::from(one);
    font[advance..advance + 2].copy_from_slice(&1240u16.to_be_bytes());
    desk.write("uneven.ttf", font);
    desk.ok("make --count 4 --font uneven.ttf --bold-font uneven.ttf");
    // The reader asserts that each digit is in the middle of its cell.
    assert_eq!(desk.pdf("sudoku.pdf").grids().map(|grids| grids.len()), [4, 4]);
}

#[test]
fn with_one_font_an_answer_shows_its_filled_in_digits_in_grey() {
    let desk = Desk::new();
    desk.write("one.ttf", LATO);
    let said = desk.ok("export --font one.ttf -o .").err;
    let has_grey = |name| String::from_utf8(desk.read(name)).unwrap().contains("#737373");
    assert!(!said.contains("warning") && has_grey("answer-001.svg") && !has_grey("puzzle-001.svg"), "{said}");
}

#[test]
fn a_damaged_font_is_an_error() {
    let desk = Desk::new();
    let scrambled =
        |start: usize, length: usize| [&LATO[..start], &vec![0xfe; length], &LATO[start + length..]].concat();
    for font in [
        b"not a font".to_vec(),
        LATO[..LATO.len() / 2].to_vec(),
        scrambled(table(b"loca"), 4000),
        scrambled(table(b"cmap"), 200),
        scrambled(table(b"head"), 54),
    ] {
        desk.write("bad.ttf", font);
        desk.refuses("make --font bad.ttf", &["bad.ttf"]);
    }
}
