//! Checks every design on many papers, in many colours, and with short and long words.

use std::sync::Mutex;

use super::sheet::in_design;
use crate::Book;
use crate::base::{Diagnostic, Monitor};
use crate::render::canvas::{
    Color, Document, Element, Frame, Item, Length, Paint, Path, Point, Primitive, Rect, Segment, inches, pt,
};
use crate::testing::settings;
use crate::typeset::spec::CoverDesign;

const SHORT: &[(&str, &str)] = &[("title", "Sudoku")];
const USUAL: &[(&str, &str)] = &[("title", "The Big Book of Sudoku"), ("author", "Ann Lee"), ("volume", "2")];
const LONG: &[(&str, &str)] = &[
    ("title", "Ägypten: The Absolutely Enormous Collection of Sudoku for Rainy Sunday Afternoons"),
    ("subtitle", "Brain teasers to keep the mind sharp, with all the answers and a page for notes"),
    ("author", "Margaret Featherstonehaugh"),
    ("badge", "Happy birthday, dear Grandad"),
    ("volume", "12"),
];
const MIXED: &str = "[[section]]\nvariant = 'killer'\n[[section]]\nvariant = 'samurai'\n[[section]]\nvariant = 'sandwich'\n\
                     [[section]]\nsize = 6\n[[section]]";

#[derive(Default)]
struct Warnings(Mutex<Vec<String>>);

impl Monitor for Warnings {
    fn warning(&self, warning: &Diagnostic) {
        self.0.lock().unwrap().push(warning.to_string());
    }
}

fn book(flags: &str, words: &[(&str, &str)]) -> Book {
    let base = settings(&format!("seed=1 style=random difficulty=easy cover=c.pdf {flags}"))
        .with_file("mixed.toml", MIXED.as_bytes());
    let settings = words.iter().fold(base, |settings, (key, text)| settings.set(key, text).unwrap());
    Book::new(&settings, &()).unwrap_or_else(|error| panic!("{flags}: {error}"))
}

fn cover(book: &Book, design: CoverDesign) -> Document {
    let warnings = Warnings::default();
    let cover = in_design(design, book.spec(), book.content(), book.frames(), &warnings).unwrap();
    assert_eq!(warnings.0.into_inner().unwrap(), [""; 0]);
    cover
}

/// What is drawn on a sheet, in order.
enum Drawn {
    Words { text: String, ink: Rect, color: Color, size: Length },
    Fill { corners: Vec<Vec<Point>>, bounds: Rect, color: Color },
    Other(Rect),
}

/// Lists what a frame draws. The type in an ornament, such as a puzzle's digits, does not count as words.
fn list(frame: &Frame, place: &dyn Fn(Point) -> Point, is_ornament: bool, drawn: &mut Vec<Drawn>) {
    let rect = |rect: Rect| Rect::around(rect.corners().map(place)).unwrap();
    let mut open = vec![is_ornament];
    for item in &frame.items {
        let is_ornament = open.contains(&true);
        match item {
            Item::Begin(element) => open.push(matches!(element, Element::Ornament | Element::Figure(..))),
            Item::End => drop(open.pop()),
            Item::Group(placing, inner) => {
                list(inner, &|point| place(placing.point(point)), is_ornament, drawn)
            }
            Item::Stamp(inner) => list(inner, place, true, drawn),
            Item::Primitive(Primitive::Text(run)) if !is_ornament => {
                drawn.extend(run.ink.map(|ink| Drawn::Words {
                    text: run.text.clone(),
                    ink: rect(ink),
                    color: run.style.color,
                    size: run.style.size,
                }))
            }
            Item::Primitive(Primitive::Path(path, Paint::Fill(color))) => {
                let path = path.map(place);
                drawn.push(Drawn::Fill {
                    corners: polygons(&path),
                    bounds: path.bounds().unwrap(),
                    color: *color,
                });
            }
            Item::Primitive(primitive) => drawn.extend(primitive.ink().map(|ink| Drawn::Other(rect(ink)))),
        }
    }
}

/// Returns each subpath as a polygon, with eight sides for a curve.
fn polygons(path: &Path) -> Vec<Vec<Point>> {
    let mut polygons: Vec<Vec<Point>> = Vec::new();
    for segment in &path.0 {
        match (*segment, polygons.last_mut()) {
            (Segment::Move(point), _) => polygons.push(vec![point]),
            (Segment::Curve([b, c, d]), Some(corners)) => {
                let points = [corners[corners.len() - 1], b, c, d];
                corners.extend((1..=8).map(|step| step as f32 / 8.0).map(|t| {
                    let weights =
                        [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
                    points.iter().zip(weights).fold(Point::ORIGIN, |sum, (it, weight)| {
                        sum + Point::new(it.x * weight, it.y * weight)
                    })
                }));
            }
            (other, corners) => corners.unwrap().extend(other.points()),
        }
    }
    polygons
}

impl Drawn {
    fn color_at(&self, at: Point) -> Option<Color> {
        let Self::Fill { corners, bounds, color } = self else { return None };
        if !bounds.holds(Rect::square(at, Length::ZERO)) {
            return None;
        }
        let sides = corners.iter().flat_map(|corners| corners.iter().zip(corners.iter().cycle().skip(1)));
        let crossing = sides.filter(|(a, b)| {
            (a.y <= at.y) != (b.y <= at.y) && a.x + (b.x - a.x) * ((at.y - a.y) / (b.y - a.y)) > at.x
        });
        (crossing.map(|(a, b)| if a.y < b.y { 1 } else { -1 }).sum::<i32>() != 0).then_some(*color)
    }

    fn bounds(&self) -> Rect {
        match self {
            Self::Words { ink: bounds, .. } | Self::Fill { bounds, .. } | Self::Other(bounds) => *bounds,
        }
    }
}

/// Returns the ratio of contrast by WCAG's own formula.
fn contrast(colors: [Color; 2]) -> f32 {
    let linear =
        |level: f32| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
    let [one, other] = colors.map(|color| {
        let parts = color.rgb().into_iter().zip([0.2126, 0.7152, 0.0722]);
        parts.map(|(level, weight)| linear(f32::from(level) / 255.0) * weight).sum::<f32>() + 0.05
    });
    one.max(other) / one.min(other)
}

fn meet(a: Rect, b: Rect) -> bool {
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

/// Returns the faults of a sheet whose panels are `width` wide and lie at its two ends.
fn faults(sheet: &Frame, width: Length, bleed: Length) -> Vec<String> {
    let mut drawn = Vec::new();
    list(sheet, &|point| point, false, &mut drawn);
    let whole = Rect::of(sheet.extent);
    let panels = [Rect { right: width, ..whole }, Rect { left: whole.right - width, ..whole }];
    let mut faults = Vec::new();
    for (place, thing) in drawn.iter().enumerate() {
        if !whole.inset(-bleed - pt(0.1)).holds(thing.bounds()) {
            faults.push(format!("{:?} runs past the bleed", thing.bounds()));
        }
        let Drawn::Words { text, ink, color, size } = thing else { continue };
        let mut fault = |what: &str| faults.push(format!("{text:?} {what}"));
        if !panels.iter().any(|panel| panel.inset(inches(0.28)).holds(*ink)) {
            fault("leaves the safe area");
        }
        if drawn[..place]
            .iter()
            .any(|other| matches!(other, Drawn::Words { .. }) && meet(other.bounds(), ink.inset(pt(0.5))))
        {
            fault("overlaps other words");
        }
        // Shapes that lie just where the words do are their own shadow or colouring.
        let is_near = |other: &&Drawn| {
            let is_own =
                ink.inset(-*size * 0.1).holds(other.bounds()) && other.bounds().height() > *size * 0.1;
            !is_own && meet(other.bounds(), *ink)
        };
        let [under, over] =
            [&drawn[..place], &drawn[place..]].map(|part| Vec::from_iter(part.iter().filter(is_near)));
        let shares = |steps: usize| (0..=steps).map(move |step| 0.01 + 0.98 * step as f32 / steps as f32);
        let points = Vec::from_iter(shares(10).flat_map(|x| {
            shares(2).map(move |y| ink.corner() + Point::new(ink.width() * x, ink.height() * y))
        }));
        let ground = |at: Point| under.iter().rev().find_map(|it| it.color_at(at)).unwrap();
        let least = points.iter().map(|&at| contrast([*color, ground(at)])).fold(f32::MAX, f32::min);
        if least < if *size >= pt(18.0) { 3.0 } else { 4.5 } {
            fault(&format!("has a contrast of {least}"));
        }
        if points.iter().any(|&at| over.iter().any(|it| it.color_at(at).is_some())) {
            fault("is covered");
        }
    }
    assert!(drawn.iter().any(|it| matches!(it, Drawn::Words { .. })));
    faults
}

#[test]
fn every_designs_words_are_safe_apart_and_legible() {
    let books = [
        ("count=4 paper=a6 theme=modern", USUAL),
        ("count=4 paper=a6 cover-color=yellow lang=de isbn=9780306406157", LONG),
        ("count=4 paper=a5 fold theme=playful cover-color=orange", SHORT),
        ("count=4 paper=a5 min-type=18pt cover-color=pink lang=fr", USUAL),
        ("count=4 paper=letter min-type=18pt spine-width=0.3in", LONG),
        ("count=4 paper=letter landscape theme=plain cover-color=#ffffff lang=it", USUAL),
        ("count=4 paper=8.5x8.5in binding=coil cover-color=#777777 lang=pt", LONG),
        ("count=80 size=4 per-page=1 printer=kdp binding=hardcover cover-color=black lang=es", USUAL),
        ("template=mixed.toml count=5 paper=a4 theme=playful", LONG),
        ("template=mixed.toml count=5 paper=6x9in spine-width=0.5in theme=modern lang=de", USUAL),
    ];
    let mut all = Vec::new();
    for (flags, words) in books {
        let book = book(flags, words);
        for design in CoverDesign::ALL {
            let cover = cover(&book, design);
            let bleed = cover.bleed.unwrap().outside;
            let width = book.spec().paper.0.width
                + book.spec().press.cover().map_or(Length::ZERO, |it| it.overhang.width);
            let found = cover.pages.iter().flat_map(|sheet| faults(sheet, width, bleed));
            all.extend(found.map(|fault| format!("{} with {flags}: {fault}", design.name())));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

/// Returns the lines of words on the front and on the back.
fn lines(book: &Book, design: CoverDesign) -> [Vec<String>; 2] {
    let cover = cover(book, design);
    [0, 1].map(|page| {
        let mut drawn = Vec::new();
        list(&cover.pages[page], &|point| point, false, &mut drawn);
        let mut lines: Vec<(String, Rect)> = Vec::new();
        for thing in drawn {
            let Drawn::Words { text, ink, .. } = thing else { continue };
            match lines.last_mut() {
                Some((line, last))
                    if ink.top < last.centre().y && last.centre().y < ink.bottom && ink.left > last.left =>
                {
                    *line += &text
                }
                _ => lines.push((text, ink)),
            }
        }
        lines.into_iter().map(|(line, _)| line.replace('\u{a0}', " ")).collect()
    })
}

#[test]
fn no_design_repeats_what_the_title_says() {
    for (flags, title, said_once) in [
        ("min-type=18pt", "Large Print Sudoku", &["large print"][..]),
        ("min-type=18pt", "12 Easy Sudoku in Big Print", &["print", "12", "easy"]),
        ("min-type=18pt lang=es", "12 sudokus fáciles con letras grandes", &["grande", "12", "fácil"]),
        ("min-type=18pt lang=fr", "12 grilles faciles en gros caractères", &["gros", "12", "facile"]),
        ("min-type=18pt lang=de", "12 leichte Sudokus: Großdruckausgabe", &["druck", "12", "leicht"]),
        ("min-type=18pt lang=pt", "Sudoku em letras grandes: 12 desafios fáceis", &["grande", "12", "fác"]),
        ("min-type=18pt lang=it", "12 schemi facili a caratteri grandi", &["grandi", "12", "facil"]),
        ("variant=jigsaw volume=3", "Jigsaw Sudoku, Vol. 3", &["jigsaw", "3"]),
        ("variant=diagonal lang=de", "Diagonal-Sudoku", &["diagonal"]),
        ("size=6", "Sudoku 6 x 6", &["6 x 6"]),
    ] {
        let book = book(&format!("count=12 {flags}"), &[("title", title)]);
        for design in CoverDesign::ALL {
            let [front, back] =
                lines(&book, design).map(|lines| lines.join(" ").to_lowercase().replace('×', " x "));
            // The back's figures also give sizes of type.
            let on_back = said_once.iter().filter(|words| words.parse::<usize>().is_err());
            for (side, words) in said_once.iter().map(|it| (&front, it)).chain(on_back.map(|it| (&back, it)))
            {
                assert_eq!(side.matches(words).count(), 1, "{}: {side}", design.name());
            }
        }
    }
}

#[test]
fn every_design_says_what_the_title_does_not() {
    let book =
        book("count=12 min-type=18pt variant=jigsaw volume=3", &[("title", "Two Hundred Winter Evenings")]);
    for design in CoverDesign::ALL {
        let front = lines(&book, design)[0].join(" ").to_lowercase();
        for fact in ["large print", "12 puzzles", "easy", "jigsaw sudoku", "volume 3"] {
            assert_eq!(front.matches(fact).count(), 1, "{}: {front}", design.name());
        }
    }
}

#[test]
fn no_blurb_ends_on_a_lone_word() {
    const WORDS: &str = "Sharpen a pencil and settle in with a well-earned cup of tea , for these are puzzles to \
                         take slowly on long winter evenings by the fire !";
    let words = Vec::from_iter(WORDS.split(' '));
    let paragraphs = Vec::from_iter((7..=words.len()).map(|count| words[..count].join(" ") + "§"));
    for half in paragraphs.chunks(6) {
        let book = book("count=1 paper=a5", &[("back-text", &half.join("\n\n"))]);
        for design in [CoverDesign::Frame, CoverDesign::Quiet] {
            let [_, back] = lines(&book, design);
            let ends = Vec::from_iter(back.iter().filter(|line| line.ends_with('§')));
            assert_eq!(ends.len(), half.len());
            for end in ends {
                assert!(
                    end.split(' ').filter(|word| word.contains(char::is_alphabetic)).count() > 1,
                    "{back:?}"
                );
            }
        }
    }
}
