//! Reading a finished PDF back: its operators for text and grids, and hayro's rendering for ink.

use std::collections::HashMap;

use lopdf::{Dictionary, Document, Object};

pub struct Pdf {
    bytes: Vec<u8>,
    pub document: Document,
    pub pages: Vec<Page>,
}

/// In points from the page's bottom left.
#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub character: char,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub is_bold: bool,
}

#[derive(Debug, Default)]
pub struct Page {
    pub size: [f32; 2],
    pub glyphs: Vec<Glyph>,
    /// Each piece of text, in drawing order.
    pub texts: Vec<String>,
    /// The text of each piece of tagged content, by its identifier.
    pub pieces: Vec<String>,
    pub grids: Vec<Grid>,
    /// The page that each link leads to, counted from 1.
    pub links: Vec<usize>,
    pub line_widths: Vec<f32>,
}

#[derive(Debug)]
pub struct Grid {
    /// The top left corner.
    pub corner: (f32, f32),
    pub cell: f32,
    pub cells: String,
    /// The bold cells alone.
    pub bold: String,
}

struct Font {
    characters: HashMap<u16, String>,
    widths: HashMap<u16, f32>,
    is_bold: bool,
}

fn number(object: &Object) -> f32 {
    object.as_float().unwrap()
}

impl Font {
    fn read(document: &Document, font: &Dictionary) -> Self {
        let map =
            font.get_deref(b"ToUnicode", document).unwrap().as_stream().unwrap().get_plain_content().unwrap();
        let pair = |line: &str| {
            let (id, code) = line.trim().strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
            let unit = |at| u16::from_str_radix(&code[at..at + 4], 16).unwrap();
            let units: Vec<u16> = (0..code.len()).step_by(4).map(unit).collect();
            Some((u16::from_str_radix(id, 16).ok()?, String::from_utf16_lossy(&units)))
        };
        let descendant = document
            .dereference(&font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0])
            .unwrap()
            .1
            .as_dict()
            .unwrap();
        let runs = descendant.get(b"W").unwrap().as_array().unwrap().chunks(2);
        Self {
            characters: String::from_utf8_lossy(&map).lines().filter_map(pair).collect(),
            widths: runs
                .flat_map(|run| (number(&run[0]) as u16..).zip(run[1].as_array().unwrap().iter().map(number)))
                .collect(),
            is_bold: font.get(b"BaseFont").unwrap().as_name().unwrap().ends_with(b"Bold"),
        }
    }
}

impl Pdf {
    pub fn read(bytes: Vec<u8>) -> Self {
        let document = Document::load_mem(&bytes).unwrap();
        let ids: Vec<_> = document.page_iter().collect();
        let pages = ids.iter().map(|&id| read_page(&document, id, &ids)).collect();
        Self { bytes, document, pages }
    }

    /// Each grid that has some symbols, with its page counted from 1: the puzzles, and then the answers.
    pub fn grids(&self) -> [Vec<(usize, &Grid)>; 2] {
        let all = (1..)
            .zip(&self.pages)
            .flat_map(|(number, page)| page.grids.iter().map(move |grid| (number, grid)));
        let (puzzles, answers) = all
            .filter(|(_, grid)| grid.cells.contains(|cell| cell != '.'))
            .partition(|(_, grid)| grid.cells.contains('.'));
        [puzzles, answers]
    }

    pub fn puzzles(&self) -> Vec<String> {
        self.grids()[0].iter().map(|(_, grid)| grid.cells.clone()).collect()
    }

    pub fn smallest_type(&self) -> f32 {
        self.pages.iter().flat_map(|page| &page.glyphs).map(|glyph| glyph.size).fold(f32::MAX, f32::min)
    }

    /// As a renderer that is not ours draws it, with so many pixels a point.
    pub fn picture(&self, page: usize, scale: f32) -> Picture {
        let pdf = hayro::hayro_syntax::Pdf::new(self.bytes.clone()).unwrap();
        let pages = Some(page - 1..=page - 1);
        let pixmap =
            hayro::render_pdf(&pdf, scale, Default::default(), &Default::default(), pages).unwrap().remove(0);
        let pixels =
            pixmap.data().iter().map(|it| [it.r, it.g, it.b].map(|part| part + (255 - it.a))).collect();
        Picture { width: pixmap.width().into(), height: pixmap.height().into(), pixels }
    }

    /// How dark a page is at a point, from 0 to 255.
    pub fn render(&self, page: usize) -> impl Fn(f32, f32) -> u8 {
        const SCALE: f32 = 3.0;
        let (picture, height) = (self.picture(page, SCALE), self.pages[page - 1].size[1]);
        move |x, y| 255 - picture.grey((x * SCALE) as usize, ((height - y) * SCALE) as usize)
    }
}

/// On white paper.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn grey(&self, x: usize, y: usize) -> u8 {
        self.pixels[y * self.width + x][1]
    }

    /// At shares of the width and the height, from the top left.
    pub fn color_at(&self, across: f32, down: f32) -> [u8; 3] {
        self.pixels[(down * self.height as f32) as usize * self.width + (across * self.width as f32) as usize]
    }
}

fn read_page(document: &Document, id: lopdf::ObjectId, ids: &[lopdf::ObjectId]) -> Page {
    let dictionary = document.get_dictionary(id).unwrap();
    let resolve = |within: &Dictionary, key: &[u8]| within.get_deref(key, document).unwrap().clone();
    let resources = resolve(dictionary, b"Resources");
    let [fonts, forms] = [&b"Font"[..], b"XObject"]
        .map(|key| resolve(resources.as_dict().unwrap(), key).as_dict().unwrap().clone());
    let fonts: HashMap<_, _> = fonts
        .iter()
        .map(|(name, _)| (name, Font::read(document, resolve(&fonts, name).as_dict().unwrap())))
        .collect();
    let media = dictionary.get(b"MediaBox").unwrap().as_array().unwrap();
    let mut page = Page { size: [number(&media[2]), number(&media[3])], ..Page::default() };
    for link in document.get_page_annotations(id).unwrap_or_default() {
        let target = resolve(link, b"Dest").as_array().unwrap()[0].as_reference().unwrap();
        page.links.push(1 + ids.iter().position(|&id| id == target).unwrap());
    }

    // The origin, whether the axes are turned about, and the letter spacing.
    let (mut state, mut saved) = (((0.0, 0.0), 1.0, 0.0), Vec::new());
    let (mut font, mut size, mut cursor, mut blanks) = (None, 0.0, (0.0, 0.0), Vec::new());
    let (mut is_in_span, mut is_in_piece) = (false, false);
    for operation in document.get_and_decode_page_content(id).unwrap().operations {
        let (operands, ((left, bottom), sign, spacing)) = (&operation.operands, state);
        match operation.operator.as_str() {
            "q" => saved.push(state),
            "Q" => state = saved.pop().unwrap(),
            "cm" => {
                state = (
                    (left + sign * number(&operands[4]), bottom + sign * number(&operands[5])),
                    sign * number(&operands[0]),
                    spacing,
                )
            }
            "w" => page.line_widths.push(number(&operands[0])),
            "Tc" => state.2 = number(&operands[0]),
            "Tf" => {
                (font, size) = (fonts.get(&operands[0].as_name().unwrap().to_vec()), number(&operands[1]))
            }
            "Td" => cursor = (cursor.0 + number(&operands[0]), cursor.1 + number(&operands[1])),
            "BDC" if operands[1].as_dict().unwrap().has(b"MCID") => {
                let piece = operands[1].as_dict().unwrap().get(b"MCID").unwrap();
                assert_eq!(number(piece) as usize, page.pieces.len());
                page.pieces.push(String::new());
                is_in_piece = operands[0].as_name().unwrap() == b"Span";
            }
            "BDC" if operands[0].as_name().unwrap() == b"Span" => {
                let actual = operands[1].as_dict().unwrap().get(b"ActualText").unwrap();
                page.texts.last_mut().unwrap().push_str(&lopdf::decode_text_string(actual).unwrap());
                is_in_span = true;
            }
            "EMC" if is_in_span => is_in_span = false,
            // The space that ends a piece is only for screen readers.
            "EMC" if std::mem::take(&mut is_in_piece) => {
                let text = page.texts.last_mut().unwrap();
                page.pieces.last_mut().unwrap().clone_from(text);
                if page.glyphs.pop_if(|glyph| glyph.character == ' ').is_some() {
                    text.pop();
                }
            }
            // So are the spaces, of size 1, that stand for a grid's rows.
            "ET" if size == 1.0 => drop(page.texts.pop()),
            "Tj" if size == 1.0 => {}
            "BT" => {
                cursor = (0.0, 0.0);
                page.texts.push(String::new());
            }
            "Tj" | "TJ" => {
                let (font, mut x) = (font.unwrap(), cursor.0);
                for item in operands[0].as_array().unwrap_or(operands) {
                    x -= item.as_float().unwrap_or(0.0) / 1000.0 * size;
                    for glyph in item
                        .as_str()
                        .unwrap_or_default()
                        .chunks(2)
                        .map(|pair| u16::from_be_bytes([pair[0], pair[1]]))
                    {
                        let (text, width) = (&font.characters[&glyph], font.widths[&glyph] / 1000.0 * size);
                        page.glyphs.push(Glyph {
                            character: text.chars().next().unwrap_or(' '),
                            x: left + sign * (x + width / 2.0),
                            y: bottom + sign * cursor.1,
                            size,
                            is_bold: font.is_bold,
                        });
                        if !is_in_span {
                            // A reader sees no difference between the two spaces.
                            page.texts.last_mut().unwrap().push_str(&text.replace('\u{a0}', " "));
                        }
                        x += width + spacing;
                    }
                }
            }
            // The user's pictures are no grids.
            "Do" if operands[0].as_name().unwrap().starts_with(b"I") => {}
            "Do" => {
                let form = resolve(&forms, operands[0].as_name().unwrap())
                    .as_stream()
                    .unwrap()
                    .get_plain_content()
                    .unwrap();
                let form = lopdf::content::Content::decode(&form).unwrap().operations;
                page.line_widths
                    .extend(form.iter().filter(|it| it.operator == "w").map(|it| number(&it.operands[0])));
                // A row of rings to tick off is no grid, and nor are stars.
                if form.iter().any(|it| it.operator == "c") || form.iter().all(|it| it.operator != "S") {
                    continue;
                }
                let mut xs: Vec<f32> = form
                    .iter()
                    .filter(|it| it.operator == "l")
                    .map(|it| number(&it.operands[0]))
                    .filter(|&x| x > 1.0)
                    .collect();
                xs.sort_by(f32::total_cmp);
                xs.dedup_by(|a, b| (*a - *b).abs() < 0.1);
                blanks.push(((left, bottom), sign * xs[0], xs.len()));
            }
            _ => {}
        }
    }
    page.grids =
        blanks.into_iter().map(|(corner, cell, side)| read_grid(&page.glyphs, corner, cell, side)).collect();
    page
}

/// `cell` is negative on a sheet that is upside down.
fn read_grid(glyphs: &[Glyph], corner: (f32, f32), cell: f32, side: usize) -> Grid {
    let (mut cells, mut bold) = (vec!['.'; side * side], vec!['.'; side * side]);
    let mut by_cell = vec![Vec::new(); side * side];
    for glyph in glyphs.iter().filter(|glyph| glyph.size > 0.4 * cell.abs()) {
        let (across, down) = ((glyph.x - corner.0) / cell, (corner.1 - glyph.y) / cell);
        if [across, down].iter().all(|at| (0.0..side as f32).contains(at)) {
            by_cell[down as usize * side + across as usize].push((glyph, across.fract()));
        }
    }
    for (index, own) in by_cell.into_iter().enumerate() {
        let (glyph, character, middle) = match own[..] {
            [] => continue,
            [(glyph, middle)] => (glyph, glyph.character, middle),
            // 10 and above, as figures.
            [(ten, left), (unit, right)] if side > 9 && ten.character == '1' => {
                (ten, (b'A' + unit.character.to_digit(10).unwrap() as u8) as char, left.midpoint(right))
            }
            _ => panic!("one cell has {own:?}"),
        };
        assert!((middle - 0.5).abs() < 0.05, "{glyph:?} is off centre");
        cells[index] = character;
        bold[index] = if glyph.is_bold { character } else { '.' };
    }
    Grid { corner, cell, cells: String::from_iter(cells), bold: String::from_iter(bold) }
}
