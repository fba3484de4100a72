//! Each shop's own rules, measured in the files. The figures are those that the shops publish.

use lopdf::{Dictionary, Object};

use crate::Desk;
use crate::pdf::Pdf;
use crate::pictures::{JPEG, QUARTERS, images, png};

/// A page for each puzzle, and about four more.
fn book(pages: usize) -> String {
    format!(
        "make --seed 1 --size 4 --clues 8 --order as-found --per-page 1 --answers none --count {} -o b.pdf",
        pages - 4
    )
}

/// In thousandths of an inch.
fn page_box(pdf: &Pdf, page: usize, name: &str) -> Vec<i32> {
    let page = pdf.document.get_dictionary(pdf.document.page_iter().nth(page - 1).unwrap()).unwrap();
    let sides = page.get(name.as_bytes()).unwrap().as_array().unwrap();
    sides.iter().map(|side| (side.as_float().unwrap() / 0.072).round() as i32).collect()
}

/// Of the tenth page, which is a left-hand one, in inches from the spine.
fn inside_margin(pdf: &Pdf) -> f32 {
    let (picture, trim) = (pdf.picture(10, 1.0), page_box(pdf, 10, "TrimBox"));
    let last_ink =
        (0..picture.width).rfind(|&x| (0..picture.height).any(|y| picture.grey(x, y) < 200)).unwrap();
    trim[2] as f32 / 1000.0 - (last_ink + 1) as f32 / 72.0
}

#[test]
fn kdp_has_custom_trims_a_hardcover_case_and_colour() {
    let desk = Desk::new();
    assert!(desk.ok(&format!("{} --printer kdp --paper a5", book(24))).err.contains("custom trim size"));
    desk.ok(&format!("{} --printer kdp --binding hardcover --cover c.pdf", book(104)));
    let cover = desk.pdf("c.pdf");
    // KDP's own figure for 103 pages is 13.996 by 10.417.
    assert_eq!(page_box(&cover, 1, "MediaBox"), [0, 0, 13_998, 10_417]);
    assert_eq!(page_box(&cover, 1, "BleedBox"), [0, 0, 13_998, 10_417]);
    assert_eq!(page_box(&cover, 1, "TrimBox"), [591, 591, 13_407, 9827]);
    for (pages, saying) in [
        (100, "standard colour, no bleed, white paper, a spine of 0.225"),
        (40, "premium colour, no bleed, white paper, a spine of 0.094"),
    ] {
        let said = desk.ok(&format!("{} --printer kdp --color teal", book(pages))).err;
        assert!(said.contains(saying) && said.contains("No prices of KDP"), "{said}");
    }
    for (flags, saying) in [
        ("--paper a6", "4x6 to 8.5x11.69"),
        ("--paper a5 --binding hardcover", "5.5x8.5, 6x9"),
        ("--binding hardcover", "needs 75"),
        ("--binding coil", "--printer lulu"),
        ("--ink standard-color", "needs 72"),
        ("--color teal --stock cream", "white paper alone"),
        ("--color teal --ink black", "black ink"),
    ] {
        desk.refuses(&format!("{} --printer kdp {flags}", book(24)), &[saying]);
    }
}

#[test]
fn a_picture_of_the_pages_shape_bleeds_on_three_edges() {
    let desk = Desk::new();
    desk.write("page.png", png(60, 90, |_, _| [0, 0, 0, 255]));
    assert!(desk.ok(&format!("{} --printer kdp --front page.png", book(24))).err.contains("with bleed"));
    let pdf = desk.pdf("b.pdf");
    assert_eq!(page_box(&pdf, 3, "MediaBox"), [0, 0, 6125, 9250]);
    assert_eq!(
        [3, 4].map(|page| page_box(&pdf, page, "TrimBox")),
        [[0, 125, 6000, 9125], [125, 125, 6125, 9125]]
    );
    let picture = pdf.picture(3, 0.5);
    assert_eq!([picture.grey(0, 0), picture.grey(picture.width - 2, picture.height - 2)], [0, 0]);
    desk.refuses(&format!("{} --printer kdp --front page.png --margin 0.3in", book(24)), &["needs 0.375in"]);
}

#[test]
fn the_summary_has_kdps_costs_and_their_date() {
    let desk = Desk::new();
    for (pages, flags, cost, least, earned) in [
        (110, "--price 9.99usd", "2.30 USD", "4.60 USD", "earns you 3.69 USD"),
        (112, "--price $9.98", "2.34 USD", "4.68 USD", "earns you 2.65 USD"),
        (120, "--price '7,99 €' --paper a4", "2.67 EUR", "5.34 EUR", "earns you 1.33 EUR"),
        (24, "--price £3.85", "1.93 GBP", "3.86 GBP", "3.85 GBP is under that least price"),
        (76, "--price 20USD --binding hardcover", "6.80 USD", "11.34 USD", "earns you 5.20 USD"),
    ] {
        let said = desk.ok(&format!("{} --printer kdp {flags}", book(pages))).err;
        let costs =
            format!("prices of 2026-12, a copy costs {cost} to print, and its least price is {least}");
        assert!(said.contains(&costs) && said.contains(earned), "{said}");
    }
    for price in ["9.99", "9.999usd", "-1usd", "9yen", "usd", "1.2.3eur"] {
        desk.refuses(&format!("make --price={price}"), &["is not a price"]);
    }
}

#[test]
fn lulu_has_its_own_margins_tints_and_spine_and_a_coil() {
    let desk = Desk::new();
    let said = desk.ok(&format!("{} --printer lulu", book(20))).err;
    assert!(said.contains("Lulu binds 32 to 800") && !said.contains("Checked"), "{said}");
    assert!(
        desk.ok(&format!("{} --printer lulu --binding coil --cover c.pdf", book(20))).err.contains("Checked")
    );
    assert_eq!(page_box(&desk.pdf("c.pdf"), 1, "MediaBox"), [0, 0, 12_250, 9250]);
    assert!(inside_margin(&desk.pdf("b.pdf")) > 0.86);

    desk.ok(&format!("{} --printer lulu --theme modern", book(160)));
    let pdf = desk.pdf("b.pdf");
    assert!(inside_margin(&pdf) > 0.985);
    let greys: Vec<f32> =
        colors(&pdf).into_iter().map(|(_, parts)| parts[0]).filter(|&grey| grey < 1.0).collect();
    assert_eq!(greys.into_iter().reduce(f32::max), Some(0.8));
    assert!(
        desk.ok(&format!("{} --printer lulu --gutter 0.2in", book(160))).err.contains("Lulu advises 1in")
    );

    for (pages, has_spine_text) in [(80, false), (82, true)] {
        desk.ok(&format!("{} --printer lulu --title Winter --cover c.pdf", book(pages)));
        assert_eq!(desk.pdf("c.pdf").pages[0].texts.last().unwrap() == "Winter", has_spine_text);
    }
}

/// Each operator that sets a colour, on any page or in any form, with its numbers.
fn colors(pdf: &Pdf) -> Vec<(String, Vec<f32>)> {
    let is_form = |stream: &&lopdf::Stream| stream.dict.get(b"Subtype").ok() == Some(&Object::from("Form"));
    let forms = pdf.document.objects.values().filter_map(|object| object.as_stream().ok()).filter(is_form);
    let forms =
        forms.map(|form| lopdf::content::Content::decode(&form.get_plain_content().unwrap()).unwrap());
    let pages = pdf.document.page_iter().map(|page| pdf.document.get_and_decode_page_content(page).unwrap());
    let operations = pages.chain(forms).flat_map(|content| content.operations);
    operations
        .filter(|it| {
            ["g", "rg", "k", "cs", "sc", "scn", "gs", "sh"].contains(&it.operator.to_lowercase().as_str())
        })
        .map(|it| {
            (it.operator.to_lowercase(), it.operands.iter().map(|part| part.as_float().unwrap()).collect())
        })
        .collect()
}

fn assert_is_pdf_x(pdf: &Pdf, date: &str) {
    let document = &pdf.document;
    let text = |within: &Dictionary, key: &str| {
        lopdf::decode_text_string(within.get(key.as_bytes()).unwrap()).unwrap()
    };
    let info = document.trailer.get_deref(b"Info", document).unwrap().as_dict().unwrap();
    assert_eq!(document.version, "1.3");
    assert_eq!(
        ["GTS_PDFXVersion", "GTS_PDFXConformance", "Title", "CreationDate", "ModDate"]
            .map(|key| text(info, key)),
        ["PDF/X-1:2001", "PDF/X-1a:2001", "Sudoku", date, date]
    );
    assert!(*info.get(b"Trapped").unwrap() == Object::Name(b"False".into()) && document.trailer.has(b"ID"));
    let intent =
        document.catalog().unwrap().get(b"OutputIntents").unwrap().as_array().unwrap()[0].as_dict().unwrap();
    assert_eq!(*intent.get(b"S").unwrap(), "GTS_PDFX".into());
    assert_eq!(text(intent, "OutputConditionIdentifier"), "CGATS TR 001");
    assert!((1..=pdf.pages.len()).all(|page| page_box(pdf, page, "TrimBox").len() == 4));
    let mut written = Vec::new();
    document.clone().save_to(&mut written).unwrap();
    for forbidden in ["/SMask", "/Annots", "/ICCBased", "/DeviceRGB", "/OpenType", "/ExtGState", "/Group"] {
        assert!(memchr::memmem::find(&written, forbidden.as_bytes()).is_none(), "{forbidden}");
    }
}

#[test]
fn ingram_gets_pdf_x_in_grey_and_within_its_ink_limit() {
    let desk = Desk::new();
    desk.write("art.jpg", JPEG);
    desk.write("logo.png", png(64, 64, |x, y| [x as u8, 0, y as u8, 255 - QUARTERS[x % 4][1]]));
    desk.write("font.otf", include_bytes!("../fixtures/fonts/japanese.otf"));
    let ingram = format!("{} --printer ingram --logo logo.png --front art.jpg --cover c.pdf", book(20));
    desk.refuses(&ingram, &["--spine-width"]);
    desk.refuses(&format!("{} --printer ingram --color teal", book(20)), &["cannot have colour"]);
    desk.ok(&format!(
        "{ingram} --spine-width 0.2in --cover-image art.jpg --cover-color #000033 --file-date 2027-01-04 --subtitle 数独 --fallback-font font.otf"
    ));
    let (pages, cover) = (desk.pdf("b.pdf"), desk.pdf("c.pdf"));
    for pdf in [&pages, &cover] {
        assert_is_pdf_x(pdf, "D:20270104000000Z");
    }
    assert!(pages.pages.len() % 2 == 0 && pages.pages.last().unwrap().texts.is_empty());
    assert!(colors(&pages).iter().all(|(operator, _)| operator == "g"));
    assert!(
        images(&pages).iter().all(|image| *image.dict.get(b"ColorSpace").unwrap() == "DeviceGray".into())
    );
    assert_eq!(page_box(&cover, 1, "TrimBox"), [125, 125, 12_325, 9125]);

    let mut totals: Vec<f32> = Vec::new();
    for (operator, parts) in colors(&cover) {
        assert!(operator == "g" || operator == "k");
        totals.push(parts.iter().sum());
    }
    for image in images(&cover) {
        assert_eq!(*image.dict.get(b"ColorSpace").unwrap(), "DeviceCMYK".into());
        let mut plain = image.clone();
        plain.dict.remove(b"Subtype");
        let samples = plain.decompressed_content().unwrap();
        totals.extend(
            samples.chunks(4).map(|inks| inks.iter().map(|&ink| f32::from(ink) / 255.0).sum::<f32>()),
        );
    }
    assert!(totals.len() > 64 * 96 && (2.3..=2.4).contains(&totals.into_iter().fold(0.0, f32::max)));
}

#[test]
fn a_record_keeps_the_date_of_ingrams_files() {
    let desk = Desk::new();
    desk.ok(&format!("{} --printer ingram --record r.json", book(20)));
    let record: serde_json::Value = serde_json::from_slice(&desk.read("r.json")).unwrap();
    let today = record["settings"]["file-date"].as_str().unwrap();
    assert_is_pdf_x(&desk.pdf("b.pdf"), &format!("D:{}000000Z", today.replace('-', "")));
    desk.write("old.json", record.to_string().replace(today, "2020-02-29"));
    desk.ok("make --from old.json -o old.pdf");
    assert_is_pdf_x(&desk.pdf("old.pdf"), "D:20200229000000Z");
}

#[test]
fn a_size_or_a_spine_that_the_shop_would_not_make_is_named() {
    let desk = Desk::new();
    let told = desk.ok("make --size 4 --count 40 --per-page 1 --printer lulu --paper 13x19in").err;
    assert!(told.contains("Lulu lists no book of 13x19in") && !told.contains("Checked"), "{told}");
    let told =
        desk.ok("make --size 4 --count 40 --per-page 1 --printer kdp --spine-width 1in --cover c.pdf").err;
    assert!(told.contains("pages make a spine of 0.041in to 0.166in"), "{told}");
}

#[test]
fn checked_is_said_only_of_what_was_checked() {
    let desk = Desk::new();
    let said = |flags: &str| desk.ok(&format!("{} {flags}", book(80))).err;
    assert!(said("--printer kdp --paper a4 --color teal").contains("premium colour"));
    desk.refuses(
        &format!("{} --printer kdp --paper a4 --ink standard-color", book(80)),
        &["standard colour on A4"],
    );
    desk.refuses(&format!("{} --printer kdp --first-page 2", book(80)), &["right-hand", "--first-page 3"]);
    for flags in [
        "--printer lulu --paper 6.5x9.5in",
        "--printer lulu --paper 6.625x10.25in --binding coil",
        "--printer ingram --cover c.pdf --spine-width 1.5in",
        "--printer kdp --cover c.pdf --spine-width 0.5in",
    ] {
        let said = said(flags);
        assert!(
            said.contains("warning") && said.contains("Not ready") && !said.contains("Checked"),
            "{said}"
        );
    }
    assert!(said("--printer lulu --paper a5").contains("Checked"));
    let said = said("--printer ingram --cover c.pdf --spine-width 0.17in");
    assert!(said.contains("no published rule covers: the trim size and the spine’s width"), "{said}");
}

#[test]
fn a_record_that_breaks_a_shops_rule_still_opens() {
    let desk = Desk::new();
    desk.ok(&format!("{} --printer lulu --first-page 2 --record r.json", book(40)));
    let said = desk.ok("make --from r.json --printer kdp").err;
    assert!(said.contains("right-hand") && said.contains("Not ready"), "{said}");
}

#[test]
fn a_hardcovers_barcode_stays_clear_of_the_boards_foot() {
    let desk = Desk::new();
    desk.ok(&format!("{} --printer kdp --binding hardcover --isbn 9780306406157 --cover c.pdf", book(80)));
    let picture = desk.pdf("c.pdf").picture(1, 1.0);
    // In points: 15 mm of wrap, and the barcode's white plate, which ends 0.25 in from the hinge.
    let (wrap, within_plate) = (42.5, 42 + 432 + 14 - 28 - 18 - 4);
    let plate_ends = (0..picture.height).rfind(|&y| picture.grey(within_plate, y) == 255).unwrap();
    let clearance = (picture.height - plate_ends - 1) as f32 - wrap;
    assert!((26.0..29.0).contains(&clearance), "{clearance}");
}
