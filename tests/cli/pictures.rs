//! Users' pictures, as a renderer that is not ours shows them.

use lopdf::{Object, Stream};
use proptest::prelude::*;

use crate::Desk;
use crate::pdf::Pdf;

/// From the top left, row by row. The JPEGs have the same.
pub const QUARTERS: [[u8; 4]; 4] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];
pub const JPEG: &[u8] = include_bytes!("../fixtures/pictures/quarters.jpg");
const PROGRESSIVE: &[u8] = include_bytes!("../fixtures/pictures/quarters-progressive.jpg");
const CMYK: &[u8] = include_bytes!("../fixtures/pictures/quarters-cmyk.jpg");
const SVG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><path d="M0 0h2v1H0z" fill="red"/>
    <path d="M2 .5h2" stroke="lime"/><g transform="translate(0 1)"><path d="M0 0h2v1H0z" fill="blue"/></g></svg>"##;
/// The picture fills the first page, or its middle.
const SMALL: &str = "make --seed 1 --count 1 --size 4 --title-page=false --answers none --paper 100x100mm";

pub fn png(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let samples: Vec<u8> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

fn with_orientation(orientation: u8) -> Vec<u8> {
    let exif = b"\xff\xe1\0\x28Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    [&JPEG[..2], exif, &[orientation], b"\0\0\0\0\0\0secret", &JPEG[2..]].concat()
}

pub fn images(pdf: &Pdf) -> Vec<&Stream> {
    let is_image = |stream: &&Stream| stream.dict.get(b"Subtype").ok() == Some(&Object::from("Image"));
    pdf.document.objects.values().filter_map(|object| object.as_stream().ok()).filter(is_image).collect()
}

/// Which of the four colours is nearest, at four places round the middle of the first page.
fn quarters(color_at: impl Fn(f32, f32) -> [u8; 3]) -> [usize; 4] {
    [(0.42, 0.42), (0.58, 0.42), (0.42, 0.58), (0.58, 0.58)].map(|(x, y)| {
        let distance =
            |color: [u8; 4]| (0..3).map(|at| u32::from(color[at].abs_diff(color_at(x, y)[at]))).sum::<u32>();
        (0..4).min_by_key(|&quarter| distance(QUARTERS[quarter])).unwrap()
    })
}

fn quarters_of_page(pdf: &Pdf) -> [usize; 4] {
    let picture = pdf.picture(1, 0.5);
    quarters(|x, y| picture.color_at(x, y))
}

fn quarters_of_svg(svg: &str) -> [usize; 4] {
    // The renderer here draws no embedded picture, so the first is read by hand.
    let data = svg.split("base64,").nth(1).unwrap().split('"').next().unwrap();
    let bytes = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, data).unwrap();
    quarters_of_png(bytes)
}

fn quarters_of_png(bytes: Vec<u8>) -> [usize; 4] {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut samples).unwrap();
    quarters(|x, y| {
        let pixel =
            (y * frame.height as f32) as usize * frame.width as usize + (x * frame.width as f32) as usize;
        samples[pixel * frame.color_type.samples()..][..3].try_into().unwrap()
    })
}

#[test]
fn a_photograph_stands_upright_in_every_export_and_is_not_encoded_again() {
    let upright = [
        [0, 1, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [2, 0, 3, 1],
        [3, 1, 2, 0],
        [1, 3, 0, 2],
    ];
    for (orientation, expected) in (1..).zip(upright) {
        let settings =
            crate::library::settings("count=1 size=4 title-page=false paper=100x100mm front=a.jpg");
        let book =
            sudokubook::Book::new(&settings.with_file("a.jpg", with_orientation(orientation)), &()).unwrap();
        let pdf = Pdf::read(book.pdf().unwrap());
        assert_eq!(quarters_of_page(&pdf), expected, "{orientation}");
        assert!(images(&pdf)[0].content == JPEG, "the camera's notes are gone, and nothing else");
        let drawings = book.drawings(sudokubook::Part::Pages, &()).unwrap();
        let thumbnail = drawings.thumbnail(0, 100).unwrap();
        assert_eq!(quarters_of_png(thumbnail), expected, "{orientation}");
        assert_eq!(quarters_of_svg(&drawings.svg(0).unwrap()), expected, "{orientation}");
    }
}

#[test]
fn each_format_is_told_by_its_content_and_embedded_once() {
    let desk = Desk::new();
    let half_seen = SVG.replace("fill=\"red\"", "fill=\"red\" opacity=\"0.9\"");
    let plain = png(40, 20, |x, y| QUARTERS[x / 20 + y / 10 * 2]);
    for (bytes, streams) in
        [(PROGRESSIVE, 1), (CMYK, 1), (&plain, 1), (SVG.as_bytes(), 0), (half_seen.as_bytes(), 2)]
    {
        desk.write("a.png", bytes);
        desk.write("page.md", "![](a.png)\n\n![](a.png){width=10%}");
        desk.ok(&format!("{SMALL} --front a.png --back page.md -o a.pdf"));
        let pdf = desk.pdf("a.pdf");
        assert_eq!((quarters_of_page(&pdf), images(&pdf).len()), ([0, 1, 2, 3], streams));
    }
}

#[test]
fn a_shop_gets_no_transparency_and_colour_only_if_it_is_ordered() {
    let desk = Desk::new();
    desk.write("a.png", png(40, 20, |x, _| if x < 20 { QUARTERS[0] } else { [0; 4] }));
    for (ink, space, pixels) in [
        ("black", "DeviceGray", [[76; 3], [255; 3]]),
        ("premium-color", "DeviceRGB", [[255, 0, 0], [255; 3]]),
    ] {
        let run = desk.ok(&format!("make --printer kdp --count 20 --size 4 --per-page 1 --title-page=false --front a.png --ink {ink} -o a.pdf"));
        assert_eq!(run.err.contains("a.png is set in grey"), ink == "black");
        assert!(
            run.err.contains("a.png has 8 pixels an inch") && run.err.contains("1425 x 713"),
            "{}",
            run.err
        );
        let pdf = desk.pdf("a.pdf");
        let [image] = images(&pdf)[..] else { panic!("a mask is a second picture") };
        assert_eq!(*image.dict.get(b"ColorSpace").unwrap(), space.into());
        let page = pdf.picture(1, 0.3);
        assert_eq!([0.3, 0.7].map(|x| page.color_at(x, 0.5)), pixels);
    }
}

fn wrong_pictures() -> Vec<(Vec<u8>, &'static str)> {
    let svg = |inside: &str| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>\n{inside}</svg>").into_bytes()
    };
    let noise = png(64, 64, |x, y| [(x * y) as u8, (x * 7) as u8, (y * 13) as u8, 255]);
    let mut huge_png = Vec::new();
    png::Encoder::new(&mut huge_png, 29_000, 29_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 9])
        .unwrap();
    let mut huge_jpeg = JPEG.to_vec();
    let frame = JPEG.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    huge_jpeg[frame + 5..frame + 9].fill(0xf0);
    let doubling: String =
        (0..40).map(|n| format!("<g id='g{}'><use href='#g{n}'/><use href='#g{n}'/></g>", n + 1)).collect();
    let laughs = "<!DOCTYPE svg [<!ENTITY a 'aaaaaaaa'><!ENTITY b '&a;&a;&a;&a;'>]>";
    vec![
        (Vec::new(), "is empty"),
        (b"Dear reader".to_vec(), "not a PNG, JPEG or SVG"),
        (b"\0\0\0\x18ftypheic".to_vec(), "not a PNG, JPEG or SVG"),
        (b"%PDF-1.7".to_vec(), "not a PNG, JPEG or SVG"),
        (noise[..noise.len() / 2].to_vec(), "damaged"),
        (JPEG[..JPEG.len() - 20].to_vec(), "cut short"),
        (huge_png, "29000 x 29000"),
        (huge_jpeg, "61680 x 61680"),
        (png(1000, 1, |_, _| QUARTERS[0]), "times as long"),
        (svg("<path"), "damaged"),
        (svg(""), "is empty"),
        (svg("<text>Hi</text>"), "line 2: the picture holds text"),
        (svg("<rect width='2rem' height='5'/>"), "line 2: the picture holds \"width: 2rem\""),
        (svg("<style>path { fill: var(--sun) }</style><path d='M0 0h5v5z'/>"), "fill: var(--sun)"),
        (svg("<path d='M0 0h5v5z' style='stroke:oklch(70% 0.1 50)'/>"), "stroke: oklch"),
        (svg("<image href='secret.png'/>"), "another picture"),
        (svg("<filter id='f'/><path d='M0 0h5v5z' filter='url(#f)'/>"), "a shadow or a blur"),
        (svg(&format!("<path id='g0' d='M0 0h5v5z'/>{doubling}")), "too intricate"),
        (svg(&"<g>".repeat(50_000)), "too intricate"),
        ([laughs.as_bytes(), &svg("<title>&b;</title>")].concat(), "too intricate"),
    ]
}

#[test]
fn an_svg_colour_with_a_print_profile_is_drawn_in_its_srgb_value() {
    let desk = Desk::new();
    let style = "fill:#e07a1f icc-color(Press-Coated, 0, 0.6, 0.95, 0.05)";
    let shape = format!("<path style='{style}' d='M0 0h9v9H0z'/>");
    desk.write("a.svg", format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{shape}</svg>"));
    desk.ok("make --count 1 --title-page=false --front a.svg -o a.pdf");
    assert_eq!(desk.pdf("a.pdf").picture(1, 0.3).color_at(0.5, 0.5), [0xe0, 0x7a, 0x1f]);
}

#[test]
fn a_wrong_picture_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    for ((bytes, saying), key) in
        wrong_pictures().into_iter().zip(["logo", "cover-image", "front"].iter().cycle())
    {
        desk.write("a.png", bytes);
        desk.refuses(&format!("{SMALL} --cover c.pdf --{key} a.png"), &["a.png", saying]);
    }
    std::fs::File::create(desk.path("a.png")).unwrap().set_len(65 << 20).unwrap();
    assert!(desk.run_on(&format!("{SMALL} --logo a.png"), "").err.contains("limit of 64 MB"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux enforces this limit")]
fn a_wrong_picture_is_refused_within_200_megabytes() {
    let desk = Desk::new();
    for (bytes, saying) in wrong_pictures() {
        desk.write("a.png", bytes);
        let line = format!("ulimit -d 200000; exec \"$0\" {SMALL} --threads 1 --logo a.png");
        let mut shell = std::process::Command::new("sh");
        let run = shell
            .args(["-c", &line, env!("CARGO_BIN_EXE_sudokubook")])
            .current_dir(desk.path(""))
            .output()
            .unwrap();
        assert!(
            run.status.code() == Some(2) && String::from_utf8_lossy(&run.stderr).contains(saying),
            "{saying}"
        );
    }
}

#[test]
fn fuzz_a_damaged_picture_gives_a_book_or_a_refusal() {
    let samples = [
        with_orientation(6),
        PROGRESSIVE.to_vec(),
        CMYK.to_vec(),
        png(8, 8, |x, _| QUARTERS[x % 4]),
        SVG.into(),
    ];
    let changes = prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4);
    proptest!(crate::seeded(100), |(mut bytes in prop::sample::select(samples.to_vec()), changes in changes)| {
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        let settings = crate::library::settings("count=1 size=4 threads=1 paper=a6 ink=black logo=a");
        match sudokubook::Book::new(&settings.with_file("a", bytes), &()) {
            Ok(book) => prop_assert!(book.pdf().is_ok()),
            Err(error) => prop_assert!(error.key() == Some("logo") && error.hint().is_some(), "{}", error),
        }
    });
}
